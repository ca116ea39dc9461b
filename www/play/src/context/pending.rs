//! The one timer and the one solver request. Each has a ticket, so that stale news is dropped.

use solver::{News, Reply, Request};
use ui::Phrase;

use super::{AnyScreen, Context, Effect};
use crate::words::common;

#[derive(Default)]
pub(crate) struct Pending {
    timer_ticket: u32,
    solver_ticket: u32,
    request: RequestState,
}

#[derive(Clone, Copy, Default, PartialEq)]
enum RequestState {
    #[default]
    Idle,
    /// Nobody waits for it, so the player hears of neither its progress nor its failure.
    Background,
    /// `progress` is how far a slow request has got, from 0 to 1.
    Awaited {
        progress: Option<f32>,
    },
    Stalled,
    /// The screen is resumed if the solver comes back.
    Failed,
}

impl Pending {
    pub fn progress(&self) -> Option<f32> {
        match self.request {
            RequestState::Awaited { progress } => progress,
            _ => None,
        }
    }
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
        let progress = self.pending.progress();
        self.pending.request = RequestState::Awaited { progress };
        self.send(Some(Box::new(request)));
    }

    /// Like `ask`, for a reply that nobody waits for. If the solver is missing, none comes.
    pub fn ask_in_background(&mut self, request: Request) {
        self.pending.request = RequestState::Background;
        self.send(Some(Box::new(request)));
    }

    pub fn cancel_request(&mut self) {
        let state = std::mem::take(&mut self.pending.request);
        if !matches!(state, RequestState::Idle | RequestState::Failed) {
            self.send(None);
        }
    }

    /// Whether someone waits for a reply, and the solver's download has stopped.
    pub fn is_solver_stalled(&self) -> bool {
        self.pending.request == RequestState::Stalled
    }

    /// Whether the latest request got no reply, because the solver could not be loaded.
    pub fn is_solver_missing(&self) -> bool {
        self.pending.request == RequestState::Failed
    }

    fn send(&mut self, request: Option<Box<Request>>) {
        self.pending.solver_ticket += 1;
        self.emit(Effect::Solve { ticket: self.pending.solver_ticket, request });
    }

    /// Passes on to the top screen what it needs of the solver's news.
    pub(crate) fn receive(&mut self, ticket: u32, news: News, screen: &mut dyn AnyScreen) {
        let is_background = self.pending.request == RequestState::Background;
        match news {
            News::Available => self.on_solver_available(screen),
            _ if ticket != self.pending.solver_ticket => {}
            News::Progress(_) | News::Stalled if is_background => {}
            News::Progress(share) => {
                self.pending.request = RequestState::Awaited { progress: Some(share) };
            }
            News::Stalled => self.pending.request = RequestState::Stalled,
            News::Reply(Reply::Unavailable) if is_background => {
                self.pending.request = RequestState::Failed;
            }
            News::Reply(Reply::Unavailable) => self.report_unavailable(screen),
            News::Reply(reply) => {
                self.pending.request = RequestState::Idle;
                screen.on_reply(reply, self);
            }
        }
    }

    /// The player will not wait for a stalled download.
    pub(crate) fn go_on_without_solver(&mut self, screen: &mut dyn AnyScreen) {
        self.cancel_request();
        self.report_unavailable(screen);
    }

    fn report_unavailable(&mut self, screen: &mut dyn AnyScreen) {
        self.pending.request = RequestState::Failed;
        self.notify(Phrase::new(common::solver_unavailable));
        screen.on_reply(Reply::Unavailable, self);
    }

    fn on_solver_available(&mut self, screen: &mut dyn AnyScreen) {
        let outdated = Phrase::new(common::solver_unavailable);
        self.notices.retain(|notice| *notice != outdated);
        if self.pending.request == RequestState::Failed {
            self.pending.request = RequestState::Idle;
            screen.resume(self);
        }
    }
}
