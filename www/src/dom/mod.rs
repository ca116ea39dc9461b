//! One element's running table: events in, DOM and effects out.

mod cast;
#[cfg(feature = "full")]
mod files;
mod focus;
mod input;
mod render;

use std::cell::RefCell;
use std::collections::VecDeque;
use std::rc::{Rc, Weak};

use gloo::events::{EventListener, EventListenerOptions};
use wasm_bindgen::prelude::*;
use web_sys::{Element, Event, ShadowRoot};

use self::focus::Focus;
use self::input::Input;
use self::render::Rendered;
use crate::app::{App, Message};
use crate::host::glue::{self, Guest};
use crate::host::{Effects, host_of};

/// Freeing it drops every listener, timer and job that it started.
#[wasm_bindgen]
pub struct Mount(Rc<Dispatcher>);

#[wasm_bindgen]
impl Mount {
    #[wasm_bindgen(constructor)]
    pub fn new(shadow: ShadowRoot, guest: Guest, options: Vec<String>) -> Self {
        let app = App::new(host_of(&guest), &pairs(&options));
        let screen = Rendered::new(&app.view());
        shadow.set_text_content(None);
        let _ = shadow.append_child(&screen.root);

        let dispatcher = Rc::new_cyclic(|dispatcher| {
            let mailbox = Mailbox(dispatcher.clone());
            let listen = |name| {
                let mailbox = mailbox.clone();
                let options = EventListenerOptions::enable_prevent_default();
                EventListener::new_with_options(&screen.root, name, options, move |event| {
                    mailbox.post_event(event);
                })
            };
            let listeners = input::EVENTS.map(listen).into_iter();
            #[cfg(feature = "full")]
            let listeners = listeners.chain(files::listen(&screen.root, &mailbox));
            let _listeners = listeners.collect();
            let effects = Effects::new(guest, mailbox.clone());
            let focus = Focus::new(shadow, app.depth());
            let running =
                Running { app, focus, screen, input: Input::default(), effects, _listeners };
            Dispatcher { queue: RefCell::default(), running: RefCell::new(running) }
        });
        dispatcher.running.borrow_mut().run_effects();
        dispatcher.drain();
        Self(dispatcher)
    }

    #[wasm_bindgen(js_name = setOptions)]
    pub fn set_options(&self, options: Vec<String>) {
        Mailbox(Rc::downgrade(&self.0)).post(Message::Options(pairs(&options)));
    }
}

fn pairs(alternating: &[String]) -> Vec<(String, String)> {
    let pair = |pair: &[String]| (pair[0].clone(), glue::normalize(&pair[1]));
    alternating.chunks_exact(2).map(pair).collect()
}

struct Dispatcher {
    queue: RefCell<VecDeque<Message>>,
    running: RefCell<Running>,
}

struct Running {
    app: App,
    focus: Focus,
    screen: Rendered,
    input: Input,
    effects: Effects,
    _listeners: Vec<EventListener>,
}

/// How listeners, timers and jobs reach a table, without keeping it alive.
#[derive(Clone)]
pub struct Mailbox(Weak<Dispatcher>);

impl Mailbox {
    pub fn post(&self, message: Message) {
        if let Some(dispatcher) = self.0.upgrade() {
            dispatcher.queue.borrow_mut().push_back(message);
            dispatcher.drain();
        }
    }

    fn post_event(&self, event: &Event) {
        let action = self.0.upgrade().and_then(|dispatcher| {
            let running = &mut *dispatcher.running.try_borrow_mut().ok()?;
            running.input.read(event, &running.screen)
        });
        if let Some(action) = action {
            self.post(Message::Action(action));
        }
    }
}

impl Dispatcher {
    /// Does nothing when called from within itself: the outer call takes the new message in turn.
    fn drain(&self) {
        let Ok(mut running) = self.running.try_borrow_mut() else { return };
        loop {
            let Some(message) = self.queue.borrow_mut().pop_front() else { break };
            if matches!(message, Message::Action(_)) {
                running.effects.note_gesture();
            }
            running.app.update(message);
            running.render();
            running.run_effects();
        }
    }
}

impl Running {
    fn render(&mut self) {
        let redraw = || self.screen.update(&self.app.view());
        self.focus.keep(self.app.depth(), self.input.pressed.take().as_ref(), redraw);
    }

    fn run_effects(&mut self) {
        for effect in self.app.take_effects() {
            self.effects.run(effect);
        }
    }
}

fn is_shown(element: &Element) -> bool {
    matches!(element.closest("[hidden]"), Ok(None))
}
