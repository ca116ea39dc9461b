use gloo::events::EventListener;

/// Calls `listener` when the browser has a network again.
pub fn on_reconnect(listener: impl Fn() + 'static) -> Option<EventListener> {
    let window = web_sys::window()?;
    Some(EventListener::new(&window, "online", move |_| listener()))
}
