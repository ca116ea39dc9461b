//! What each move is worth at one position.

use push_your_luck::{Analysis, Computer, Game, Move, Referee, greed, ten_and_half};
use serde::{Deserialize, Serialize};

/// Figures are chances of winning in Greed, and expected points in cards.
#[derive(Clone, Serialize, Deserialize)]
pub struct Advice {
    /// How many moves the record had.
    pub moves: usize,
    pub exact: bool,
    /// For each seat.
    pub values: Vec<f64>,
    /// Best first. Empty unless a choice is pending.
    pub options: Vec<Prospect>,
    /// The move that master makes here.
    pub master: Option<String>,
}

#[derive(Clone, Serialize, Deserialize)]
pub struct Prospect {
    /// As a record writes it.
    pub played: String,
    pub worth: f64,
    /// For a roll or a hit, the chance of a bust.
    pub risk: f64,
    /// For a keep, the options that follow it.
    pub then: Vec<Prospect>,
}

pub fn advise(analysis: &Analysis, game: &Game) -> Advice {
    let referee = game.referee();
    let options = prospects(analysis, referee);
    let master = match (analysis, referee) {
        (Analysis::Greed(solution), Referee::Greed(referee)) => {
            greed::Players::new(referee.rules())
                .choose(Computer::Master, referee, Some(solution))
                .map(|played| played.to_string())
        }
        _ => options.first().map(|best| best.played.clone()),
    };
    Advice {
        moves: game.moves().len(),
        exact: analysis.exact(referee),
        values: analysis.values(referee),
        options,
        master,
    }
}

fn prospects(analysis: &Analysis, referee: &Referee) -> Vec<Prospect> {
    let prospect = |(played, worth): (Move, f64)| {
        let (mut risk, mut then) = (0.0, Vec::new());
        match (played, referee) {
            (Move::Greed(greed::Move::Roll), Referee::Greed(referee)) => {
                risk = greed::bust_chance(referee.rules(), referee.dice_left());
            }
            (Move::Greed(keep @ greed::Move::Keep(_)), Referee::Greed(referee)) => {
                let mut after = referee.clone();
                if after.play(keep).is_ok() {
                    then = prospects(analysis, &Referee::Greed(after));
                }
            }
            (Move::TenAndHalf(ten_and_half::Move::Hit), Referee::TenAndHalf(referee)) => {
                risk = referee.bust_chance();
            }
            _ => {}
        }
        Prospect { played: played.to_string(), worth, risk, then }
    };
    analysis.options(referee).into_iter().map(prospect).collect()
}
