//! Sends students' code to a sandbox, and every other request to a worker. The parts of a
//! [`Request::Each`] get one each, so that they use several cores.

mod sandbox;

use std::cell::RefCell;
use std::rc::Rc;

use play::browser::{Listener, Solver, WorkerSolver};
use solver::{Gathering, Reply, Request};

use self::sandbox::Sandbox;

#[derive(Default)]
pub struct ClassroomSolver {
    lines: Vec<Line>,
    gathering: Rc<RefCell<Gathering>>,
}

/// Works on one request at a time.
#[derive(Default)]
struct Line {
    worker: WorkerSolver<Reply>,
    sandbox: Option<Sandbox>,
}

impl Solver for ClassroomSolver {
    fn ask(&mut self, ticket: u32, request: Option<&Request>, listener: Listener) {
        let parts = match request {
            Some(Request::Each(parts)) => parts,
            _ => request.map_or(&[][..], std::slice::from_ref),
        };
        // A single request ends the other workers, which frees their memory.
        let lines = if parts.len() == 1 { 1 } else { parts.len().max(self.lines.len()) };
        self.lines.resize_with(lines, Line::default);
        self.gathering.replace(Gathering::new(ticket, parts.len()));
        for (place, line) in self.lines.iter_mut().enumerate() {
            let (gathering, listener) = (self.gathering.clone(), listener.clone());
            let gather = move |ticket, news| {
                // The listener may ask anew, so the borrow ends first.
                let whole = gathering.borrow_mut().add(place, ticket, news);
                if let Some(news) = whole {
                    listener(ticket, news);
                }
            };
            line.ask(ticket, parts.get(place), Rc::new(gather));
        }
    }
}

impl Solver for Line {
    fn ask(&mut self, ticket: u32, request: Option<&Request>, listener: Listener) {
        // A request for either one cancels the other's.
        self.sandbox = request.and_then(|it| Sandbox::start(it, ticket, listener.clone()));
        self.worker.ask(ticket, request.filter(|_| self.sandbox.is_none()), listener);
    }
}
