//! Runs the app in an element.

mod effects;
mod files;
mod solving;

use std::cell::OnceCell;
use std::rc::Rc;

use gloo::events::EventListener;
use platform::Host;
use platform::browser::glue::Guest;
use ui::Node;
use ui::dom::{Mount, Program};
use wasm_bindgen::JsValue;
use web_sys::ShadowRoot;

use self::effects::Effects;
pub use self::solving::{Listener, Solver, WorkerSolver};
use crate::app::{App, Message, Site};
use crate::options::Parameters;

type Mailbox = ui::dom::Mailbox<Message>;

/// Dropping it ends every listener, timer and job that it started. Each bin exports it by itself,
/// since an export here would be in the decoder's wasm too.
pub struct Mounted {
    mount: Mount<Running>,
    _listeners: Vec<EventListener>,
}

struct Running {
    app: App,
    effects: Effects,
}

impl Mounted {
    pub fn new(
        site: &'static dyn Site,
        host: Box<dyn Host>,
        solver: Box<dyn Solver>,
        shadow: &ShadowRoot,
        guest: Guest,
        attributes: JsValue,
    ) -> Self {
        let app = App::new(site, host, &read_attributes(attributes));
        // The mailbox exists only once the app does, and the database answers later than both.
        let inbox = Rc::new(OnceCell::<Mailbox>::new());
        let wake = inbox.clone();
        app.host().database().listen(Box::new(move || {
            wake.get().inspect(|mailbox| mailbox.post(Message::Storage));
        }));
        let mount = Mount::new(shadow, Running { app, effects: Effects::new(guest, solver) });
        let mailbox = inbox.get_or_init(|| mount.mailbox().clone()).clone();
        let mut listeners = Vec::from(files::listen(shadow, &mailbox));
        listeners.extend(platform::browser::on_reconnect({
            let mailbox = mailbox.clone();
            move || mailbox.post(Message::Reconnected)
        }));
        listeners.extend(platform::browser::on_address_change(move || {
            mailbox.post(Message::AddressChanged);
        }));
        Self { mount, _listeners: listeners }
    }

    pub fn set_attributes(&self, attributes: JsValue) {
        self.mount.mailbox().post(Message::Attributes(read_attributes(attributes)));
    }
}

/// From a list of `[name, value]`.
fn read_attributes(attributes: JsValue) -> Parameters {
    serde_wasm_bindgen::from_value(attributes).unwrap_or_default()
}

impl Program for Running {
    type Message = Message;

    fn update(&mut self, message: Message) {
        if message.is_from_player() {
            self.effects.allow_sound();
        }
        self.app.update(message);
    }

    fn view(&self) -> Node {
        self.app.view()
    }

    fn depth(&self) -> usize {
        self.app.depth()
    }

    fn run_effects(&mut self, mailbox: &Mailbox) {
        for effect in self.app.take_effects() {
            self.effects.run(effect, mailbox.clone());
        }
    }
}
