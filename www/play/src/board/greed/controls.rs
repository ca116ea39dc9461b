//! What a person is asked, and what the two buttons would do. Each answer comes from trying the
//! move on a copy of the referee.

use push_your_luck::Move as AnyMove;
use push_your_luck::greed::{Dice, Event, Keep, Move, Phase, Points, Referee};
use serde::{Deserialize, Serialize};
use ui::{Lang, View, view};

use crate::board::Voice;
use crate::words::greed as words;

/// Which dice of the throw the player has picked, by their place.
#[derive(Clone, Copy, Default, Serialize, Deserialize)]
pub struct Picked([bool; Dice::MOST]);

impl Picked {
    /// The first dice of `thrown` that make up `kept`.
    pub fn of(thrown: &Dice, kept: &Dice) -> Self {
        let mut picked = Self::default();
        for face in kept.faces() {
            let mut places = thrown.faces().iter().enumerate();
            if let Some((place, _)) =
                places.find(|&(place, shown)| shown == face && !picked.0[place])
            {
                picked.0[place] = true;
            }
        }
        picked
    }

    pub(super) fn has(self, place: usize) -> bool {
        self.0[place]
    }

    pub fn are(self, thrown: &Dice, kept: &Dice) -> bool {
        self.from(thrown).sorted() == kept.sorted()
    }

    fn from(self, thrown: &Dice) -> Dice {
        let faces = thrown.faces().iter().zip(self.0).filter(|(_, is_picked)| *is_picked);
        Dice::new(&faces.map(|(&face, _)| face).collect::<Vec<_>>()).unwrap_or_default()
    }
}

/// A person is choosing dice to keep.
pub struct Picking<A> {
    picked: Picked,
    keeps: Vec<Keep>,
    /// Makes the action for a new pick.
    pick: fn(Picked) -> A,
}

impl<A> Picking<A> {
    pub fn of(referee: &Referee, picked: Picked, pick: fn(Picked) -> A) -> Option<Self> {
        let keeps = referee.keeps();
        (is_persons_turn(referee) && !keeps.is_empty()).then_some(Self { picked, keeps, pick })
    }

    pub(super) fn is_picked(&self, die: usize) -> bool {
        self.picked.has(die)
    }

    pub(super) fn toggle(&self, die: usize) -> A {
        let mut picked = self.picked;
        picked.0[die] = !picked.0[die];
        (self.pick)(picked)
    }

    pub(super) fn can_keep(&self, face: u8) -> bool {
        self.keeps.iter().any(|keep| keep.dice.faces().contains(&face))
    }
}

fn is_persons_turn(referee: &Referee) -> bool {
    referee.players()[referee.seat()].computer.is_none()
}

/// The game once the picked dice are kept.
struct Preview {
    referee: Referee,
    keep: Option<Move>,
    events: Vec<Event>,
}

impl Preview {
    /// `None` if the picked dice are no legal keep.
    fn new(referee: &Referee, picked: Picked) -> Option<Self> {
        let mut referee = referee.clone();
        let Phase::Keeping(thrown) = referee.phase() else {
            return Some(Self { referee, keep: None, events: Vec::new() });
        };
        let keep = Move::Keep(picked.from(&thrown));
        let events = referee.play(keep).ok()?;
        Some(Self { referee, keep: Some(keep), events })
    }

    fn then(&self, next: Option<Move>) -> Vec<AnyMove> {
        self.keep.into_iter().chain(next).map(AnyMove::Greed).collect()
    }

    /// Keeping the last dice leaves no choice.
    fn ends_turn(&self) -> bool {
        self.keep.is_some() && self.referee.phase() != Phase::Deciding
    }

    fn turn_points(&self) -> Points {
        match self.events.first() {
            Some(Event::Scored { turn_points, .. }) => *turn_points,
            _ => self.referee.turn_points(),
        }
    }
}

/// What keeping the picked dice would score.
pub fn picked_score(referee: &Referee, picked: Picked) -> Option<Event> {
    Preview::new(referee, picked)?.events.first().copied()
}

/// `referee` is `None` while the table is busy.
pub fn buttons(lang: Lang, referee: Option<&Referee>, picked: Picked) -> View<Vec<AnyMove>> {
    let referee = referee.filter(|referee| is_persons_turn(referee));
    let preview = referee.and_then(|referee| Preview::new(referee, picked));
    let (roll_label, roll) = preview.as_ref().and_then(|it| roll_button(lang, it)).unzip();
    let (bank_label, bank) = preview.as_ref().and_then(|it| bank_button(lang, it)).unzip();
    view!(GreedButtons {
        roll_label: roll_label.as_deref().unwrap_or(words::throw(lang)),
        roll,
        bank_label: bank_label.as_deref().unwrap_or(words::bank(lang)),
        bank,
    })
}

/// Its label and its moves, if it can be pressed.
fn roll_button(lang: Lang, preview: &Preview) -> Option<(String, Vec<AnyMove>)> {
    if preview.ends_turn() {
        return None;
    }
    let is_deciding = preview.referee.phase() == Phase::Deciding;
    let label = match (is_deciding, preview.referee.dice_left()) {
        (false, dice) => words::throw_all(lang, dice),
        (true, 1) => words::throw_one(lang).into(),
        (true, dice) => words::throw_again(lang, dice),
    };
    Some((label, preview.then(is_deciding.then_some(Move::Roll))))
}

fn bank_button(lang: Lang, preview: &Preview) -> Option<(String, Vec<AnyMove>)> {
    let after = &preview.referee;
    let label = |wins| {
        if wins {
            words::bank_and_win(lang).into()
        } else {
            words::bank_points(lang, preview.turn_points())
        }
    };
    if !preview.ends_turn() {
        return after
            .can_bank()
            .then(|| (label(after.bank_wins()), preview.then(Some(Move::Bank))));
    }
    let banker = preview.events.iter().find_map(|event| match event {
        Event::Banked { seat, .. } => Some(*seat),
        _ => None,
    });
    let label = match banker {
        Some(seat) => label(after.phase() == Phase::Over(seat)),
        None => words::end_turn(lang).into(),
    };
    Some((label, preview.then(None)))
}

pub fn question(voice: &Voice, referee: &Referee, picked: Picked) -> Option<String> {
    let (lang, seat) = (voice.lang, referee.seat());
    let question = match (referee.phase(), Preview::new(referee, picked)) {
        _ if !is_persons_turn(referee) => return None,
        (Phase::Over(_), _) => return None,
        (Phase::Throwing, _) => match referee.to_beat() {
            Some(lead) => words::ask_last_turn(lang, lead),
            None => words::ask_throw(lang).into(),
        },
        (Phase::Keeping(thrown), None) if picked.from(&thrown).is_empty() => {
            words::ask_pick(lang).into()
        }
        (_, None) => words::ask_pick_scoring(lang).into(),
        (_, Some(preview)) if preview.ends_turn() => words::ask_last_dice(lang).into(),
        (_, Some(preview)) if preview.referee.can_bank() => words::ask_roll_or_bank(lang).into(),
        _ => words::ask_reach_entry(lang, referee.rules().entry_points()),
    };
    Some(voice.names.ask(lang, seat, &question))
}
