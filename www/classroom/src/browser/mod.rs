//! Sends students' code to the sandbox, and every other request to the solver's worker.

mod sandbox;

use play::browser::{Mailbox, Solver, WorkerSolver};
use solver::{Reply, Request};

use self::sandbox::Sandbox;

#[derive(Default)]
pub struct ClassroomSolver {
    worker: WorkerSolver<Reply>,
    sandbox: Option<Sandbox>,
}

impl Solver for ClassroomSolver {
    fn ask(&mut self, ticket: u32, request: Option<&Request>, mailbox: Mailbox) {
        // Only one request is pending, so a request for either one cancels the other's.
        self.sandbox = request.and_then(|it| Sandbox::start(it, ticket, mailbox.clone()));
        self.worker.ask(ticket, request.filter(|_| self.sandbox.is_none()), mailbox);
    }
}
