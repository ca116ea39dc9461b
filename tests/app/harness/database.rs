use std::cell::{Cell, RefCell};
use std::collections::{BTreeMap, VecDeque};
use std::rc::{Rc, Weak};

use platform::database::{Answer, Database, Event, MemoryDatabase, Request};

type Events = RefCell<VecDeque<Event>>;

/// One tab's connection to a database that all the device's tabs share.
#[derive(Clone, Default)]
pub struct Connection {
    memory: Rc<MemoryDatabase>,
    tabs: Rc<RefCell<Vec<Weak<Events>>>>,
    events: Rc<Events>,
    pub state: Rc<Cell<DatabaseState>>,
    /// What this tab has asked of a slow database.
    held: Rc<RefCell<VecDeque<(u32, Request)>>>,
}

#[derive(Clone, Copy, Default, PartialEq)]
pub enum DatabaseState {
    #[default]
    Working,
    /// Carries out a request only when it is told to.
    Slow,
    Full,
    Denied,
}

impl Connection {
    pub(crate) fn for_new_tab(&self) -> Self {
        let connection = Self { events: Rc::default(), held: Rc::default(), ..self.clone() };
        self.tabs.borrow_mut().push(Rc::downgrade(&connection.events));
        connection
    }

    pub fn texts(&self) -> &RefCell<BTreeMap<String, String>> {
        &self.memory.texts
    }

    pub fn has_events(&self) -> bool {
        !self.events.borrow().is_empty()
    }

    /// Carries out the oldest request that is being held, and says whether there was one.
    pub fn release_one(&self) -> bool {
        let next = self.held.borrow_mut().pop_front();
        next.map(|(ticket, request)| self.carry_out(ticket, request)).is_some()
    }

    pub(crate) fn refuse(&self, ticket: u32) {
        self.events.borrow_mut().push_back(Event::Answer(ticket, Answer::Failed));
    }

    pub(crate) fn tell_other_tabs(&self, event: &Event) {
        self.tabs.borrow_mut().retain(|tab| tab.strong_count() > 0);
        for events in self.tabs.borrow().iter().filter_map(Weak::upgrade) {
            if !Rc::ptr_eq(&events, &self.events) {
                events.borrow_mut().push_back(event.clone());
            }
        }
    }

    fn carry_out(&self, ticket: u32, request: Request) {
        let (answer, changed) = self.memory.answer(request);
        self.events.borrow_mut().push_back(Event::Answer(ticket, answer));
        if !changed.is_empty() {
            let event = Event::Changed(changed);
            self.tell_other_tabs(&event);
            self.events.borrow_mut().push_back(event);
        }
    }
}

impl Database for Connection {
    fn send(&self, ticket: u32, request: Request) {
        match (self.state.get(), &request) {
            (DatabaseState::Denied, _) | (DatabaseState::Full, Request::Write(_)) => {
                self.refuse(ticket);
            }
            (DatabaseState::Slow, _) => self.held.borrow_mut().push_back((ticket, request)),
            _ => self.carry_out(ticket, request),
        }
    }

    fn next_event(&self) -> Option<Event> {
        self.events.borrow_mut().pop_front()
    }
}
