//! A game with real dice, and what has been entered of its next move.

use push_your_luck::greed::{self, Dice, Phase, Points};
use push_your_luck::{Game, Move, MoveError, Referee, typed};
use serde::{Deserialize, Serialize};
use ui::Phrase;

use super::corrections::{self, Corrections};
use super::turns::{self, Turn};
use crate::board::{Picked, Prompt};
use crate::records;
use crate::words::score as words;

pub struct Entry {
    game: Game,
    turns: Vec<Turn>,
    /// Where the events of the latest entry begin.
    latest_events: usize,
    pub draft: Draft,
}

/// What is not among the moves, and is stored beside them.
#[derive(Clone, Default, Serialize, Deserialize)]
pub struct Draft {
    pub faces: Vec<u8>,
    pub picked: Picked,
    pub typed: String,
    #[serde(default)]
    corrections: Corrections,
    pub remark: Option<Remark>,
}

/// What there is to say about a correction, until anything else is entered.
#[derive(Clone, Serialize, Deserialize)]
pub enum Remark {
    /// It changed this many later turns too.
    Changed {
        first: usize,
        count: usize,
    },
    Undone,
}

impl Entry {
    pub fn new(game: Game) -> Self {
        let before = turns::rewound(&game, game.moves().len().saturating_sub(1));
        let mut entry = Self {
            turns: turns::of(&game),
            latest_events: before.events().len(),
            game,
            draft: Draft::default(),
        };
        // Most often all that scores is kept.
        if let (Phase::Keeping(thrown), Some(richest)) =
            (entry.referee().phase(), entry.referee().keeps().first())
        {
            entry.draft.picked = Picked::of(&thrown, &richest.dice);
        }
        entry
    }

    pub fn game(&self) -> &Game {
        &self.game
    }

    pub fn referee(&self) -> &greed::Referee {
        match self.game.referee() {
            Referee::Greed(referee) => referee,
            Referee::TenAndHalf(_) => unreachable!("real dice are for Greed"),
        }
    }

    pub fn turns(&self) -> &[Turn] {
        &self.turns
    }

    pub fn latest_events(&self) -> &[push_your_luck::Event] {
        &self.game.events()[self.latest_events..]
    }

    /// The dice that are being entered, or else the latest throw of the last entry.
    pub fn throw_in_view(&self) -> Option<Dice> {
        match self.game.moves().last() {
            _ if !self.draft.faces.is_empty() => Dice::new(&self.draft.faces),
            Some(Move::Greed(greed::Move::Throw(dice))) => Some(*dice),
            _ => None,
        }
    }

    /// The game at the choice that is pending, or else at the one that was made last, if no other
    /// turn has begun since.
    pub fn choice_in_view(&self) -> Option<Self> {
        use greed::Move::{Bank, Keep, Roll, Throw};
        let moves = self.game.moves();
        let chosen = match moves {
            _ if self.game.referee().chooser().is_some() => {
                return Some(Self { draft: self.draft.clone(), ..Self::new(self.game.clone()) });
            }
            [.., Move::Greed(Roll), Move::Greed(Throw(_))] => &moves[..moves.len() - 1],
            _ => moves,
        };
        let (back, kept) = match chosen {
            [.., Move::Greed(Keep(kept)), Move::Greed(Roll | Bank)] => (2, Some(kept)),
            [.., Move::Greed(Roll | Bank)] => (1, None),
            _ => return None,
        };
        let mut earlier = Self::new(turns::rewound(&self.game, chosen.len() - back));
        if let (Phase::Keeping(dice), Some(kept)) = (earlier.referee().phase(), kept) {
            earlier.draft.picked = Picked::of(&dice, kept);
        }
        Some(earlier)
    }

    pub fn prompt(&self) -> Prompt<'_> {
        Prompt { referee: self.game.referee(), picked: self.draft.picked, is_open: true }
    }

    pub fn play(&mut self, moves: &[Move], is_coached: bool) {
        let mut game = self.game.clone();
        for &played in moves {
            if is_coached {
                game.note_coach_seen();
            }
            let _ = game.play(played);
        }
        self.go_to(game);
    }

    /// Of the draft, only the corrections outlast a move.
    fn go_to(&mut self, game: Game) {
        let corrections = std::mem::take(&mut self.draft.corrections);
        *self = Self::new(game);
        self.draft.corrections = corrections;
    }

    /// The moves that lead to the next throw, since touching a face means "I threw on".
    pub fn way_to_throw(&self) -> Option<Vec<Move>> {
        let (mut referee, mut moves) = (self.referee().clone(), Vec::new());
        if let Phase::Keeping(thrown) = referee.phase() {
            moves.push(greed::Move::Keep(self.draft.picked.from(&thrown)));
        }
        if referee.phase() != Phase::Throwing {
            moves.push(greed::Move::Roll);
        }
        let is_legal = moves.iter().all(|&played| referee.play(played).is_ok());
        is_legal.then(|| moves.into_iter().map(Move::Greed).collect())
    }

    pub fn add_face(&mut self, face: u8, is_coached: bool) {
        let Some(moves) = self.way_to_throw() else { return };
        if !moves.is_empty() {
            self.play(&moves, is_coached);
        }
        self.draft.remark = None;
        self.draft.faces.push(face);
        if let Some(dice) =
            Dice::new(&self.draft.faces).filter(|it| it.len() == self.referee().dice_left())
        {
            self.play(&[Move::Greed(greed::Move::Throw(dice))], false);
        }
    }

    /// With a turn given as the total that `text` spells.
    pub fn corrected(&self, turn: usize, text: &str) -> Result<Self, Phrase> {
        let refuse = |error: MoveError| Phrase::new(|lang| records::explain_move(lang, error));
        let mut corrections = self.draft.corrections.clone();
        let mut entry =
            Self::new(corrections.correct(&self.game, turn, read_total(text)?).map_err(refuse)?);
        let mut changed = corrections::changed_after(turn, &self.turns, &entry.turns);
        if turn < self.turns.len() && self.is_mid_turn() && !entry.is_mid_turn() {
            changed.push(self.turns.len());
        }
        entry.draft.remark =
            changed.first().map(|&first| Remark::Changed { first, count: changed.len() });
        entry.draft.corrections = corrections;
        Ok(entry)
    }

    fn is_mid_turn(&self) -> bool {
        !turns::under_way(&self.game, &self.turns).is_empty()
    }

    pub fn can_undo(&self) -> bool {
        !self.game.moves().is_empty() || !self.draft.faces.is_empty()
    }

    pub fn undo(&mut self) {
        use greed::Move::{Bank, Keep, Roll, Throw};
        if self.draft.faces.pop().is_some() {
            return;
        }
        if let Some(game) = self.draft.corrections.undo(&self.game) {
            self.go_to(game);
            self.draft.remark = Some(Remark::Undone);
            return;
        }
        let (moves, mut faces) = match self.game.moves() {
            [.., Move::Greed(Keep(_)), Move::Greed(Roll | Bank)] => (2, Vec::new()),
            [.., Move::Greed(Throw(dice))] => (1, dice.faces().to_vec()),
            _ => (1, Vec::new()),
        };
        faces.pop();
        self.go_to(turns::rewound(&self.game, self.game.moves().len().saturating_sub(moves)));
        self.draft.faces = faces;
    }
}

fn read_total(text: &str) -> Result<Points, Phrase> {
    if ["bust", "farkle", "zilch", "x", "-", "爆", "没得分"]
        .iter()
        .any(|word| typed::is_name(text, word))
    {
        return Ok(Points::ZERO);
    }
    let whole =
        typed::number(text.trim().trim_start_matches('+')).filter(|number| number.fract() == 0.0);
    let points = whole.and_then(|number| Points::new(number as u32));
    let most = greed::Move::LARGEST_TURN;
    points
        .filter(|&points| points <= most)
        .ok_or_else(|| Phrase::new(|lang| words::bad_total(lang, most)))
}
