//! Corrections of earlier turns, each kept with the game that it replaced.

use std::ops::Range;
use std::slice::Iter;

use push_your_luck::greed::{self, Points};
use push_your_luck::{Game, Move, MoveError, Record};
use serde::{Deserialize, Serialize};

use super::turns::{self, Turn, ends_turn};

/// Each holds a whole record, and all are stored after every touch.
const MOST_KEPT: usize = 10;

/// Oldest first.
#[derive(Clone, Default, Serialize, Deserialize)]
pub struct Corrections(Vec<Correction>);

#[derive(Clone, Serialize, Deserialize)]
struct Correction {
    turn: usize,
    before: Record,
    /// How many moves the game had just after it.
    moves: usize,
}

/// The game as it stood before a correction, or as it stands now.
struct Version {
    game: Game,
    turns: Vec<Turn>,
    /// The turn whose correction replaced this version.
    corrected: Option<usize>,
}

impl Corrections {
    /// `game` with turn `number` given as its total. That may be the turn under way.
    pub fn correct(
        &mut self,
        game: &Game,
        number: usize,
        points: Points,
    ) -> Result<Game, MoveError> {
        let (versions, turns) = (self.versions(game), turns::of(game));
        let under_way = turns::under_way(game, &turns);
        let mut new =
            turns::rewound(game, turns.get(number).map_or(under_way.start, |it| it.moves.start));
        new.play(total(points))?;
        if number < turns.len() {
            for (old, turn) in (number + 1..).map_while(|later| as_entered(&versions, later)) {
                // Getting in sooner or later changes what the same throws mean.
                if !play_again(&mut new, old, turn.moves.clone(), true)
                    && new.play(total(turn.banked)).is_err()
                {
                    let _ = new.play(total(Points::ZERO));
                }
            }
            if let Some((old, moves)) = as_begun(&versions, turns::of(&new).len()) {
                play_again(&mut new, old, moves, false);
            }
        }
        // A total for a turn that has no throws yet replaces nothing.
        if number < turns.len() || !under_way.is_empty() {
            let before = game.record().clone();
            self.0.push(Correction { turn: number, before, moves: new.moves().len() });
            self.0.drain(..self.0.len().saturating_sub(MOST_KEPT));
        }
        Ok(new)
    }

    /// The game before the latest correction, if nothing has been played in `game` since.
    pub fn undo(&mut self, game: &Game) -> Option<Game> {
        let latest = self.0.pop_if(|latest| game.moves().len() <= latest.moves)?;
        Game::replay(&latest.before).ok()
    }

    fn versions(&self, now: &Game) -> Vec<Version> {
        let earlier =
            self.0.iter().filter_map(|it| Some((Game::replay(&it.before).ok()?, Some(it.turn))));
        let version = |(game, corrected)| Version { turns: turns::of(&game), game, corrected };
        earlier.chain([(now.clone(), None)]).map(version).collect()
    }
}

/// The turns after `number` that count differently in `new`, or that only one of the two has.
pub fn changed_after(number: usize, old: &[Turn], new: &[Turn]) -> Vec<usize> {
    let result = |turns: &[Turn], turn: usize| turns.get(turn).map(|it| (it.banked, it.penalty));
    let later = number + 1..old.len().max(new.len());
    later.filter(|&turn| result(old, turn) != result(new, turn)).collect()
}

/// Turn `number` as a person last gave it. Correcting another turn may have voided it since.
fn as_entered(versions: &[Version], number: usize) -> Option<(&Game, &Turn)> {
    since_corrected(versions, number).find_map(|it| Some((&it.game, it.turns.get(number)?)))
}

/// The same for a turn that has not ended.
fn as_begun(versions: &[Version], number: usize) -> Option<(&Game, Range<usize>)> {
    let at_turn = since_corrected(versions, number).filter(|it| it.turns.len() == number);
    at_turn.map(|it| (&it.game, turns::under_way(&it.game, &it.turns))).rfind(|it| !it.1.is_empty())
}

fn since_corrected(versions: &[Version], number: usize) -> Iter<'_, Version> {
    let latest = versions.rsplit(|version| version.corrected == Some(number)).next();
    latest.unwrap_or_default().iter()
}

fn total(points: Points) -> Move {
    Move::Greed(greed::Move::Turn(points))
}

/// Makes these moves of `old` in `game`, if they are still one turn, whole or not as `is_whole` says.
fn play_again(game: &mut Game, old: &Game, places: Range<usize>, is_whole: bool) -> bool {
    let mut referee = game.referee().clone();
    let fits = places.clone().all(|place| {
        let is_last = is_whole && place + 1 == places.end;
        referee.play(old.moves()[place]).is_ok_and(|events| ends_turn(&events) == is_last)
    });
    for place in places.filter(|_| fits) {
        if old.record().coach_seen.contains(&(place as u32)) {
            game.note_coach_seen();
        }
        let _ = game.play(old.moves()[place]);
    }
    fits
}
