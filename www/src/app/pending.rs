//! The one timer and the one solver request. Each has a ticket, so that stale news is dropped.

use solver::{News, Reply, Request};

use super::{Context, Effect, words};
use crate::words::Phrase;

impl Context {
    /// Calls the top screen's `tick` after `ms`, unless the screen changes first.
    pub fn set_timer(&mut self, ms: u32) {
        self.cancel_timer();
        self.emit(Effect::Timer { ticket: self.timer_ticket, ms });
    }

    pub fn cancel_timer(&mut self) {
        self.timer_ticket += 1;
    }

    pub(super) fn is_current_timer(&self, ticket: u32) -> bool {
        ticket == self.timer_ticket
    }

    /// The top screen hears the reply, unless it asks again or the screen changes first.
    pub fn ask(&mut self, request: Request) {
        self.send(Some(Box::new(request)));
    }

    pub fn cancel_request(&mut self) {
        self.progress = None;
        if self.is_solving {
            self.send(None);
        }
    }

    fn send(&mut self, request: Option<Box<Request>>) {
        self.solver_ticket += 1;
        self.is_solving = request.is_some();
        self.emit(Effect::Solve { ticket: self.solver_ticket, request });
    }

    pub(super) fn hear(&mut self, ticket: u32, news: News) -> Option<Reply> {
        match news {
            _ if ticket != self.solver_ticket => None,
            News::Progress(share) => {
                self.progress = Some(share);
                None
            }
            News::Reply(reply) => {
                (self.progress, self.is_solving) = (None, false);
                if let Reply::Unavailable = reply {
                    self.notify(Phrase::new(words::solver_unavailable));
                }
                Some(reply)
            }
        }
    }
}
