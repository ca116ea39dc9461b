//! A position as a caller writes it, and what can be wrong with one.

use crate::greed::standing::{OUT, Standing, goal, lowest_score, runs};
use crate::greed::{EntryRule, Points, Referee, Rules};

/// A moment in a turn, as the mover sees it.
#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub struct Position {
    /// Each player's total in turn order from the mover; `None` for a player who is not in.
    pub scores: Vec<Option<u32>>,
    /// The points at risk.
    pub turn_points: u32,
    /// How many dice there are to throw. With hot dice it is the full count.
    pub dice: usize,
    /// In a final round, the turns after this one.
    pub turns_left: Option<usize>,
}

/// Why a position cannot occur.
#[derive(Clone, Copy, Debug, PartialEq, Eq, thiserror::Error)]
#[non_exhaustive]
pub enum PositionError {
    /// There must be this many scores.
    #[error("there must be {0} scores, one for each player")]
    ScoreCount(usize),
    /// This score or turn total is not a multiple of 50.
    #[error("scores and turn points are multiples of 50, and {0} is not")]
    UnevenPoints(u32),
    /// The rules have no entry, yet a player is not in.
    #[error("every player is in from the start under these rules")]
    EveryoneIsIn,
    /// The mover is not in, yet is past the throw that decides it.
    #[error("a player who is not in has only a first throw, with all the dice and no turn points")]
    NotIn,
    /// The number of dice must be from 1 to this.
    #[error("the number of dice must be from 1 to {0}")]
    DiceCount(usize),
    /// This score would have ended the game or begun the final round.
    #[error("a score of {0} has already ended the game, or its owner has had a last turn")]
    PastTheGoal(u32),
    /// Turns left were given, but the rules have no final round.
    #[error("turns left are given, but these rules have no final round")]
    NoFinalRound,
    /// There can be at most this many turns left.
    #[error("there can be at most {0} turns left after this one")]
    TurnsLeft(usize),
    /// The player who must have begun the final round is short of the goal.
    #[error("the player who began the final round must have passed the target")]
    NoOpener,
    /// The runs of busts are not one for each player, each 0, 1 or 2.
    #[error("there must be a run of busts for each player, and each is 0, 1 or 2")]
    Busts,
}

impl Position {
    /// The position that the mover at `referee`'s table is in.
    pub fn of(referee: &Referee) -> Self {
        let mut lines = referee.sheet().lines().to_vec();
        lines.rotate_left(referee.seat());
        Self {
            scores: lines.iter().map(|line| line.is_in.then_some(line.total.get())).collect(),
            turn_points: referee.turn_points().get(),
            dice: referee.dice_left(),
            turns_left: referee.turns_left(),
        }
    }

    /// The standing and the turn points in units, with `dice` to throw.
    pub(super) fn check(
        &self,
        rules: &Rules,
        players: usize,
        dice: usize,
        busts: &[u8],
    ) -> Result<(Standing, usize), PositionError> {
        let units = |points| match Points::new(points) {
            Some(points) => Ok(points.units() as i32),
            None => Err(PositionError::UnevenPoints(points)),
        };
        if self.scores.len() != players {
            return Err(PositionError::ScoreCount(players));
        }
        if busts.len() != players || busts.iter().any(|&run| run >= Rules::STRIKES) {
            return Err(PositionError::Busts);
        }
        let still_to_play = match self.turns_left {
            None => players,
            Some(_) if !rules.final_round() => return Err(PositionError::NoFinalRound),
            Some(left) if left > players - 2 => return Err(PositionError::TurnsLeft(players - 2)),
            Some(left) => left + 1,
        };
        let mut standing =
            Standing { seats: players, turns_left: self.turns_left, ..Standing::default() };
        for (seat, &score) in self.scores.iter().enumerate() {
            standing.scores[seat] = score.map_or(Ok(OUT), units)?;
            standing.set_busts(seat, busts[seat].min(runs(rules) - 1));
            let has_the_goal = standing.scores[seat] >= goal(rules);
            if standing.scores[seat] < lowest_score(rules) {
                return Err(PositionError::EveryoneIsIn);
            } else if seat < still_to_play && has_the_goal {
                return Err(PositionError::PastTheGoal(score.unwrap_or(0)));
            } else if seat == still_to_play && !has_the_goal {
                return Err(PositionError::NoOpener);
            }
        }

        let held = units(self.turn_points)? as usize;
        let all_scored = held > 0 && !rules.hot_dice();
        if dice > rules.dice() || (dice == 0 && !all_scored) {
            return Err(PositionError::DiceCount(rules.dice()));
        }
        if standing.enters_by_throw(rules) && (held > 0 || dice < rules.dice()) {
            // The sheet may be as it was before the throw that got the mover in.
            if rules.entry_rule() != EntryRule::Throw
                || self.turn_points < rules.entry_points().get()
            {
                return Err(PositionError::NotIn);
            }
            standing.scores[0] = 0;
        }
        Ok((standing, held))
    }
}
