//! The loop that passes messages to an app and draws what it shows.

use std::cell::RefCell;
use std::collections::VecDeque;
use std::rc::{Rc, Weak};

use gloo::events::{EventListener, EventListenerOptions};
use web_sys::{Event, ShadowRoot};

use super::focus::Focus;
use super::input::{self, Input};
use super::motion;
use super::render::Rendered;
use crate::{AnyAction, Node};

/// An app, with whatever carries out its effects.
pub trait Program: 'static {
    type Message: From<AnyAction>;

    fn update(&mut self, message: Self::Message);

    fn view(&self) -> Node;

    /// How many screens wait under the one on show.
    fn depth(&self) -> usize;

    /// Called after each drawing.
    fn run_effects(&mut self, mailbox: &Mailbox<Self::Message>);
}

/// Dropping it drops the program and every listener.
pub struct Mount<P: Program>(Rc<Dispatcher<P>>);

/// How listeners, timers and jobs reach a program, without keeping it alive.
pub struct Mailbox<M>(Rc<dyn Fn(M)>);

struct Dispatcher<P: Program> {
    queue: RefCell<VecDeque<P::Message>>,
    running: RefCell<Running<P>>,
    mailbox: Mailbox<P::Message>,
    _listeners: [EventListener; input::EVENTS.len()],
}

struct Running<P> {
    program: P,
    rendered: Rendered,
    focus: Focus,
    input: Input,
}

impl<P: Program> Mount<P> {
    /// Replaces whatever `shadow` holds.
    pub fn new(shadow: &ShadowRoot, program: P) -> Self {
        let rendered = Rendered::new(&program.view());
        shadow.set_text_content(None);
        let _ = shadow.append_child(&rendered.root);

        let dispatcher = Rc::new_cyclic(|weak: &Weak<Dispatcher<P>>| {
            let listen = |name| {
                let (weak, options) =
                    (weak.clone(), EventListenerOptions::enable_prevent_default());
                EventListener::new_with_options(&rendered.root, name, options, move |event| {
                    if let Some(dispatcher) = weak.upgrade() {
                        dispatcher.post_event(event);
                    }
                })
            };
            let _listeners = input::EVENTS.map(listen);
            let weak = weak.clone();
            let mailbox = Mailbox(Rc::new(move |message| {
                if let Some(dispatcher) = weak.upgrade() {
                    dispatcher.post(message);
                }
            }));
            let focus = Focus::new(shadow.clone(), program.depth());
            let running = Running { program, rendered, focus, input: Input::default() };
            Dispatcher { queue: RefCell::default(), running: running.into(), mailbox, _listeners }
        });
        dispatcher.running.borrow_mut().program.run_effects(&dispatcher.mailbox);
        dispatcher.drain();
        Self(dispatcher)
    }

    pub fn mailbox(&self) -> &Mailbox<P::Message> {
        &self.0.mailbox
    }
}

impl<M> Mailbox<M> {
    pub fn post(&self, message: M) {
        self.0(message);
    }
}

impl<M> Clone for Mailbox<M> {
    fn clone(&self) -> Self {
        Self(self.0.clone())
    }
}

impl<P: Program> Dispatcher<P> {
    fn post(&self, message: P::Message) {
        self.queue.borrow_mut().push_back(message);
        self.drain();
    }

    fn post_event(&self, event: &Event) {
        // An event that our own drawing causes is not the player's.
        let Ok(mut running) = self.running.try_borrow_mut() else { return };
        let Running { input, rendered, .. } = &mut *running;
        let action = input.read(event, rendered);
        drop(running);
        if let Some(action) = action {
            self.post(action.into());
        }
    }

    /// Does nothing when called from within itself: the outer call takes the new message in turn.
    fn drain(&self) {
        let Ok(mut running) = self.running.try_borrow_mut() else { return };
        loop {
            let Some(message) = self.queue.borrow_mut().pop_front() else { break };
            running.program.update(message);
            running.draw();
            running.program.run_effects(&self.mailbox);
        }
    }
}

impl<P: Program> Running<P> {
    fn draw(&mut self) {
        let root = self.rendered.root.clone();
        let redraw = || motion::animate(&root, || self.rendered.update(&self.program.view()));
        self.focus.keep(self.program.depth(), self.input.pressed.take().as_ref(), redraw);
    }
}
