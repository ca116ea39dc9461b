//! How the answer to a line comes about, in a few words.

use play::board::combination_name;
use play::pieces::figures;
use push_your_luck::Player;
use push_your_luck::exercise::{Case, Exercise, Line};
use push_your_luck::greed::{Combination, Dice, Event, Pattern, Referee};
use push_your_luck::ten_and_half::Rank;
use ui::Lang;

use super::task::Task;
use crate::words::exercise as words;

/// The combinations that pay most.
pub fn combinations(task: &Task, dice: &Dice) -> Vec<Combination> {
    task.greed_rules().and_then(|rules| rules.split(&dice.score(&rules).dice)).unwrap_or_default()
}

pub fn name(lang: Lang, part: &Combination) -> String {
    match combination_name(lang, part) {
        _ if part.pattern == Pattern::NoScore => words::no_combination(lang).into(),
        Some(name) => name.to_lowercase(),
        None => words::one_die(lang, part.dice().faces()[0]),
    }
}

/// What happens at each of a game's lines.
pub fn events(task: &Task, lines: &[Line]) -> Vec<Vec<Event>> {
    let mut referee = None;
    let play = |line: &Line| match *line {
        Line::Game { players, .. } => {
            referee = Referee::new(task.greed_rules()?, vec![Player::person(""); players]).ok();
            None
        }
        Line::Move(played) => referee.as_mut()?.play(played).ok(),
        _ => None,
    };
    lines.iter().map(play).map(Option::unwrap_or_default).collect()
}

/// Such as "three 1s (1000) + a 5 (50)".
pub fn in_words(lang: Lang, task: &Task, cases: &Exercise, case: &Case, place: usize) -> String {
    let line = &case.lines[place];
    let rank_name =
        |&rank: &Rank| if rank == Rank::JOKER { words::joker(lang) } else { rank.name() };
    let ranks = |cards: &[Rank]| Vec::from_iter(cards.iter().map(rank_name)).join(" ");
    match (line, cases.deal(line)) {
        (_, Some(deal)) => words::hands(lang, &ranks(&deal.player), &ranks(&deal.dealer)),
        (Line::Throw(dice), _) => scored(lang, task, dice),
        (Line::Total(cards), _) => {
            Vec::from_iter(cards.iter().map(|rank| figures::halves(rank.value()))).join(" + ")
        }
        (Line::Game { players: ..2, .. }, _) => words::too_few_players(lang).into(),
        (Line::Game { .. }, _) if case.lines.len() == 1 => words::too_few_dice(lang).into(),
        _ => {
            let events = events(task, &case.lines[..=place]).pop().unwrap_or_default();
            lang.list(&Vec::from_iter(
                events.into_iter().filter_map(|event| tell(lang, task, event)),
            ))
        }
    }
}

fn scored(lang: Lang, task: &Task, dice: &Dice) -> String {
    let part = |part: &Combination| words::part(lang, &name(lang, part), part.points.get());
    let parts = Vec::from_iter(combinations(task, dice).iter().map(part));
    if parts.is_empty() { words::nothing_scores(lang).into() } else { parts.join(" + ") }
}

fn tell(lang: Lang, task: &Task, event: Event) -> Option<String> {
    Some(match event {
        Event::Scored { keep, .. } => scored(lang, task, &keep.dice),
        Event::MissedEntry { points, .. } => words::misses_entry(lang, points.get()),
        Event::Entered { .. } => words::gets_in(lang).into(),
        Event::Bust { .. } => words::busts(lang).into(),
        Event::UnderLeastBank { .. } => words::under_least_bank(lang).into(),
        Event::Penalty { points, .. } => words::penalty(lang, points.get()),
        Event::Banked { points, forced: true, .. } => words::is_banked(lang, points.get()),
        Event::Banked { points, .. } => words::banks(lang, points.get()),
        Event::FinalRound { .. } => words::final_round(lang).into(),
        Event::Won { .. } => words::game_over(lang).into(),
        _ => return None,
    })
}
