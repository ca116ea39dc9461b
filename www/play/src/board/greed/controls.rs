//! What a person is asked, and what the two buttons would do. Each answer comes from trying the
//! move on a copy of the referee.

use push_your_luck::Move as AnyMove;
use push_your_luck::greed::{Event, Move, MoveError, Phase, Points, Referee};
use ui::{Lang, View, view};

use super::Picked;
use crate::board::Voice;
use crate::words::greed as words;

fn is_persons_turn(referee: &Referee) -> bool {
    referee.players()[referee.seat()].computer.is_none()
}

/// The game once the picked dice are kept.
struct Preview {
    referee: Referee,
    keep: Option<Move>,
    events: Vec<Event>,
    /// In a last turn, how far the player was behind.
    lead_over_total: Option<Points>,
}

impl Preview {
    /// `None` if the picked dice are no legal keep.
    fn new(referee: &Referee, picked: Picked) -> Option<Self> {
        let total = referee.snapshot().sheet.line(referee.seat()).total;
        let lead_over_total = referee.to_beat().map(|lead| lead.saturating_sub(total));
        let mut referee = referee.clone();
        let Phase::Keeping(thrown) = referee.phase() else {
            return Some(Self { referee, keep: None, events: Vec::new(), lead_over_total });
        };
        let keep = Move::Keep(picked.from(&thrown));
        let events = referee.play(keep).ok()?;
        Some(Self { referee, keep: Some(keep), events, lead_over_total })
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
    let [(roll_label, roll), (bank_label, bank)] = roll_and_bank(lang, referee, picked);
    view!(GreedButtons { roll_label, roll, bank_label, bank })
}

/// The label of each button, and its moves if it can be pressed.
pub fn roll_and_bank(
    lang: Lang,
    referee: Option<&Referee>,
    picked: Picked,
) -> [(String, Option<Vec<AnyMove>>); 2] {
    let referee = referee.filter(|referee| is_persons_turn(referee));
    let preview = referee.and_then(|referee| Preview::new(referee, picked));
    let (roll_label, roll) = preview.as_ref().and_then(|it| roll_button(lang, it)).unzip();
    let (bank_label, bank) = preview.as_ref().and_then(|it| bank_button(lang, it)).unzip();
    [
        (roll_label.unwrap_or(words::throw(lang).into()), roll),
        (bank_label.unwrap_or(words::bank(lang).into()), bank),
    ]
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
    let label = |wins| match preview.turn_points() {
        _ if wins => words::bank_and_win(lang).into(),
        points if preview.lead_over_total.is_some_and(|lead| points <= lead) => {
            words::bank_and_lose(lang, points)
        }
        points => words::bank_points(lang, points),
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
        (_, Some(preview)) => match preview.referee.check_bank() {
            Err(MoveError::UnderEntry(least) | MoveError::UnderLeastBank(least)) => {
                words::ask_reach_entry(lang, least.max(referee.rules().least_bank()))
            }
            _ => words::ask_must_throw(lang).into(),
        },
    };
    Some(voice.names.ask(lang, seat, &question))
}
