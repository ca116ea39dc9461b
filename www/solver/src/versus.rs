//! Two games on the same luck, each with its review.

use push_your_luck::{
    Analysis, Chance, Computer, Game, Move, Player, Record, Referee, Reviewer, Seed, Step, greed,
    ten_and_half,
};
use serde::{Deserialize, Serialize};

use crate::job::Job;
use crate::review::Review;

#[derive(Clone, Serialize, Deserialize)]
pub struct Versus {
    /// The other's game.
    pub other: Record,
    /// Of one's own game, and then of the other's.
    pub reviews: Vec<Review>,
}

pub(crate) fn review_both(own: &Game, other: &Game, analysis: &Analysis) -> Job<Versus> {
    let reviews = [own, other].map(|game| Job::of(Reviewer::new(game, analysis.clone())));
    let other = other.record().clone();
    Job::all(reviews).map(move |reviews| Versus {
        other: other.clone(),
        reviews: reviews.into_iter().map(Review::from).collect(),
    })
}

/// The table of the finished `game` before its first move, with master in `seat`, and its luck.
pub(crate) struct MastersGame {
    game: Game,
    seed: Seed,
    number: u32,
}

impl MastersGame {
    pub fn new(game: &Game, seat: usize) -> Option<Self> {
        let record = game.record();
        let mut players = record.players.clone();
        *players.get_mut(seat)? = Player::computer(Computer::Master);
        Some(Self {
            game: Game::new(game.id(), &record.rules, players).ok()?,
            seed: Seed::new(record.seed.as_ref()?),
            number: record.number?,
        })
    }

    pub fn play(mut self, analysis: Analysis) -> Job<Game> {
        let chance = Chance::new(&self.seed, self.number);
        let players = match &analysis {
            Analysis::Greed(solution) => Some(greed::Players::new(solution.rules())),
            Analysis::TenAndHalf(_) => None,
        };
        Job::new(move || {
            let choice = || choose(self.game.referee(), &analysis, players.as_ref());
            let next = self.game.outcome(&chance).or_else(choice);
            let has_room = self.game.moves().len() < Record::MOST_MOVES;
            if next.is_some_and(|played| has_room && self.game.play(played).is_ok()) {
                return Step::Working(0.0);
            }
            self.game.reveal_seed(&self.seed, self.number);
            Step::Done(self.game.clone())
        })
    }
}

/// Between hands it plays on. Another person's seat is played as calculator would.
fn choose(
    referee: &Referee,
    analysis: &Analysis,
    players: Option<&greed::Players>,
) -> Option<Move> {
    let Some(seat) = referee.chooser() else { return referee.legal_moves().first().copied() };
    let computer = referee.players()[seat].computer.unwrap_or(Computer::Calculator);
    match (referee, analysis) {
        (Referee::Greed(dice), Analysis::Greed(solution)) => {
            players?.choose(computer, dice, Some(solution)).map(Move::Greed)
        }
        (Referee::TenAndHalf(cards), Analysis::TenAndHalf(solution)) => {
            ten_and_half::choose(computer, cards, Some(solution)).map(Move::TenAndHalf)
        }
        _ => None,
    }
}
