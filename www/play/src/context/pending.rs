//! The one timer and the one solver request. Each has a ticket, so that stale news is dropped.

use solver::{News, Reply, Request};
use ui::Phrase;

use super::{Context, Effect};
use crate::words::common;

#[derive(Default)]
pub(crate) struct Pending {
    timer_ticket: u32,
    solver_ticket: u32,
    is_solving: bool,
    /// How far a slow request has got, from 0 to 1.
    pub progress: Option<f32>,
}

impl Context {
    /// Calls the top screen's `tick` after `ms`, unless the screen changes first.
    pub fn set_timer(&mut self, ms: u32) {
        self.cancel_timer();
        self.emit(Effect::Timer { ticket: self.pending.timer_ticket, ms });
    }

    pub fn cancel_timer(&mut self) {
        self.pending.timer_ticket += 1;
    }

    pub(crate) fn is_current_timer(&self, ticket: u32) -> bool {
        ticket == self.pending.timer_ticket
    }

    /// The top screen gets the reply, unless it asks again or the screen changes first.
    pub fn ask(&mut self, request: Request) {
        self.send(Some(Box::new(request)));
    }

    pub fn cancel_request(&mut self) {
        self.pending.progress = None;
        if self.pending.is_solving {
            self.send(None);
        }
    }

    fn send(&mut self, request: Option<Box<Request>>) {
        self.pending.solver_ticket += 1;
        self.pending.is_solving = request.is_some();
        self.emit(Effect::Solve { ticket: self.pending.solver_ticket, request });
    }

    /// Returns the reply, if the news is the reply to the current request.
    pub(crate) fn receive(&mut self, ticket: u32, news: News) -> Option<Reply> {
        if ticket != self.pending.solver_ticket {
            return None;
        }
        match news {
            News::Progress(share) => {
                self.pending.progress = Some(share);
                None
            }
            News::Reply(reply) => {
                self.pending.progress = None;
                self.pending.is_solving = false;
                if let Reply::Unavailable = reply {
                    self.notify(Phrase::new(common::solver_unavailable));
                }
                Some(reply)
            }
        }
    }
}
