//! Joins the news of a request's parts into news of the whole.

use crate::message::{News, Reply};

#[derive(Default)]
pub struct Gathering {
    ticket: u32,
    replies: Vec<Option<Reply>>,
}

impl Gathering {
    pub fn new(ticket: u32, parts: usize) -> Self {
        Self { ticket, replies: (0..parts).map(|_| None).collect() }
    }

    /// Takes news of the part at `place`. Returns what there is to pass on.
    pub fn add(&mut self, place: usize, ticket: u32, news: News) -> Option<News> {
        if ticket != self.ticket || self.replies.len() < 2 {
            return Some(news);
        }
        match news {
            News::Reply(reply) => {
                self.replies[place] = Some(reply);
                let is_whole = self.replies.iter().all(Option::is_some);
                is_whole.then(|| News::Reply(joined(self.replies.drain(..).flatten().collect())))
            }
            // The first part that is still at work speaks for all.
            _ => (self.replies.iter().position(Option::is_none) == Some(place)).then_some(news),
        }
    }
}

/// The app tells the player of a missing solver, and asks again once it is back.
fn joined(replies: Vec<Reply>) -> Reply {
    let is_missing = replies.iter().any(|reply| matches!(reply, Reply::Unavailable));
    if is_missing { Reply::Unavailable } else { Reply::Each(replies) }
}

#[cfg(test)]
mod tests {
    use super::*;

    fn figure(value: f64) -> News {
        News::Reply(Reply::Figure(value))
    }

    #[test]
    fn replies_come_together_in_the_order_of_the_requests() {
        let mut gathering = Gathering::new(7, 2);
        assert!(gathering.add(1, 7, News::Progress(0.5)).is_none());
        assert!(gathering.add(1, 7, figure(2.0)).is_none());
        assert!(matches!(gathering.add(0, 7, News::Stalled), Some(News::Stalled)));
        let Some(News::Reply(whole)) = gathering.add(0, 7, figure(1.0)) else { panic!() };
        assert!(matches!(whole.into_each()[..], [Reply::Figure(1.0), Reply::Figure(2.0)]));
    }

    #[test]
    fn a_part_that_finds_no_solver_fails_the_whole() {
        let mut gathering = Gathering::new(7, 2);
        gathering.add(0, 7, News::Reply(Reply::Unavailable));
        assert!(matches!(gathering.add(1, 7, figure(2.0)), Some(News::Reply(Reply::Unavailable))));
    }

    #[test]
    fn a_reply_to_an_earlier_request_is_no_part_of_this_one() {
        let mut gathering = Gathering::new(7, 2);
        gathering.add(0, 6, figure(1.0));
        assert!(gathering.add(1, 7, figure(2.0)).is_none());
    }
}
