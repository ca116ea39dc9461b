//! What screens ask of the solver, and what it answers.

use push_your_luck::{Computer, Overrides, Record};
use serde::{Deserialize, Serialize};

use crate::advice::Advice;
use crate::contender::Contender;
use crate::lab;
use crate::mark::{Mark, Marking};
use crate::posed::Posed;
use crate::puzzles::{PuzzleQuery, Puzzles};
use crate::refusal::Refusal;
use crate::review::Review;
use crate::versus::Versus;

#[derive(Clone, Serialize, Deserialize)]
pub enum Request {
    /// For the position at the end of the record.
    Advice(Record),
    /// The same, but an estimate will do while a long solve goes on between requests.
    QuickAdvice(Record),
    Review(Record),
    /// In Greed its chance against master; in cards its expected points.
    Strength {
        game: String,
        rules: Overrides,
        computer: Computer,
    },
    /// The accuracy of the first `choices` real choices of `seat`, in games at one table.
    Mark {
        records: Vec<Record>,
        seat: usize,
        choices: usize,
    },
    /// The same, with the accuracy of each choice.
    MarkEach {
        records: Vec<Record>,
        seat: usize,
        choices: usize,
    },
    /// A finished game beside another on the same luck, or else beside master's from `seat`.
    Versus {
        record: Record,
        seat: usize,
        other: Option<Record>,
    },
    Puzzles(PuzzleQuery),
    /// The choice at the end of the record, as a set of one puzzle.
    Puzzle(Record),
    /// The set as the JavaScript API gives it.
    PosePuzzles(PuzzleQuery),
    MarkPuzzles {
        set: PuzzleQuery,
        answers: Vec<String>,
    },
    /// A solution of Greed, to be used on another thread.
    Solution {
        rules: Overrides,
        players: usize,
    },
    /// The first side's chance at Greed.
    Compare {
        rules: Overrides,
        sides: [Contender; 2],
    },
    Lab(lab::Question),
    /// Requests that do not depend on each other, so several workers may share them.
    Each(Vec<Request>),
}

impl Request {
    /// One request for all of `requests`, if there are any.
    pub fn each(mut requests: Vec<Self>) -> Option<Self> {
        if requests.len() > 1 { Some(Self::Each(requests)) } else { requests.pop() }
    }
}

#[derive(Serialize, Deserialize)]
pub enum Reply {
    Advice(Advice),
    Review(Review),
    Figure(f64),
    Mark(Mark),
    Marking(Marking),
    Versus(Box<Versus>),
    Puzzles(Puzzles),
    #[serde(skip_deserializing)]
    Posed(Vec<Posed>),
    /// Crosses to JavaScript as a `Float32Array`.
    #[serde(skip)]
    Solution(Vec<f32>),
    Lab(Box<lab::Answer>),
    /// In the order of the requests.
    Each(Vec<Reply>),
    /// Why the request makes no sense, for programmers.
    Refused(String),
    /// The solver did not load, or crashed.
    Unavailable,
}

impl Reply {
    /// The reply to each of the requests that [`Request::each`] joined.
    pub fn into_each(self) -> Vec<Self> {
        match self {
            Self::Each(replies) => replies,
            reply => vec![reply],
        }
    }
}

/// The replies that a player's screens get. Reading only these keeps the lab out of their wasm.
#[derive(Deserialize)]
pub enum PlayReply {
    Advice(Advice),
    Review(Review),
    Figure(f64),
    Versus(Box<Versus>),
    Puzzles(Puzzles),
    Refused(String),
}

impl From<PlayReply> for Reply {
    fn from(reply: PlayReply) -> Self {
        match reply {
            PlayReply::Advice(advice) => Self::Advice(advice),
            PlayReply::Review(review) => Self::Review(review),
            PlayReply::Figure(figure) => Self::Figure(figure),
            PlayReply::Versus(versus) => Self::Versus(versus),
            PlayReply::Puzzles(puzzles) => Self::Puzzles(puzzles),
            PlayReply::Refused(cause) => Self::Refused(cause),
        }
    }
}

impl From<Refusal> for Reply {
    fn from(Refusal(cause): Refusal) -> Self {
        Self::Refused(cause)
    }
}

impl From<lab::Answer> for Reply {
    fn from(answer: lab::Answer) -> Self {
        Self::Lab(Box::new(answer))
    }
}

/// What a screen is told about its request.
pub enum News {
    /// The share done of a request that has proved slow.
    Progress(f32),
    /// The request waits, since the solver's download has stopped without failing.
    Stalled,
    /// The solver has arrived after a stall or a failure. This belongs to no request.
    Available,
    Reply(Reply),
}
