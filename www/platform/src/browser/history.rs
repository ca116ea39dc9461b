use gloo::events::EventListener;

use crate::History;

pub struct TabHistory;

fn history() -> Option<web_sys::History> {
    web_sys::window()?.history().ok()
}

impl History for TabHistory {
    fn address(&self) -> String {
        let document = web_sys::window().and_then(|window| window.document());
        document.and_then(|document| document.url().ok()).unwrap_or_default()
    }

    fn state(&self) -> Option<String> {
        history()?.state().ok()?.as_string()
    }

    fn push(&self, address: &str, state: &str) {
        if let Some(history) = history() {
            let _ = history.push_state_with_url(&state.into(), "", Some(address));
        }
    }

    fn replace(&self, address: &str, state: &str) {
        if let Some(history) = history() {
            let _ = history.replace_state_with_url(&state.into(), "", Some(address));
        }
    }

    fn go_back(&self, entries: usize) {
        if let Some(history) = history() {
            let _ = history.go_with_delta(-(entries as i32));
        }
    }
}

/// Calls `listener` after Back, Forward, or a link that changes only the fragment.
pub fn on_address_change(listener: impl Fn() + 'static) -> Option<EventListener> {
    let window = web_sys::window()?;
    Some(EventListener::new(&window, "popstate", move |_| listener()))
}
