//! A finished tournament's ranking.

use push_your_luck::GameId;
use solver::lab::Subject;
use ui::Lang;

use super::TournamentAction;
use super::entry::Entry;
use super::field::Field;
use super::short_name::short_name;
use crate::lab::charts::{Bar, Cell, Figure, Sheet, bars};
use crate::lab::parts::hand_result;
use crate::words::{lab as lab_words, lab_tournament as words};

/// Scores closer than this differ only by rounding, and share a rank.
pub const TIE: f64 = 5e-7;

pub struct Standing<'a> {
    pub rank: usize,
    pub entry: &'a Entry,
    score: f64,
}

const LONGEST_NAME: usize = 30;

impl Standing<'_> {
    pub fn short_name(&self, all: &[Standing], room: usize) -> String {
        short_name(&self.entry.name, all.iter().map(|other| other.entry.name.as_str()), room)
    }
}

/// Best first. Empty if too few entries play.
pub fn of(field: &Field, game: GameId) -> Vec<Standing<'_>> {
    let players = field.players().count();
    match game {
        GameId::Greed if players < 2 => Vec::new(),
        GameId::Greed => rank(field, |entry| {
            let others = field.players().filter(|other| other.id != entry.id);
            let chances = others.map(|other| field.chance(entry, other).unwrap_or(0.5));
            chances.sum::<f64>() / (players - 1) as f64
        }),
        GameId::TenAndHalf => rank(field, |entry| entry.hand.map_or(0.0, |hand| hand.expected)),
    }
}

/// Who came first, where there was anyone to beat.
pub fn headline(lang: Lang, standings: &[Standing]) -> Option<String> {
    match standings.iter().take_while(|standing| standing.rank == 1).count() {
        _ if standings.len() < 2 => None,
        1 => Some(words::winner(lang, &standings[0].short_name(standings, LONGEST_NAME))),
        tied => Some(words::shared_win(lang, tied)),
    }
}

fn rank(field: &Field, score: impl Fn(&Entry) -> f64) -> Vec<Standing<'_>> {
    let mut standings: Vec<_> =
        field.players().map(|entry| Standing { rank: 1, entry, score: score(entry) }).collect();
    standings.sort_by(|a, b| b.score.total_cmp(&a.score));
    for place in 1..standings.len() {
        let is_tied = standings[place - 1].score - standings[place].score < TIE;
        standings[place].rank = if is_tied { standings[place - 1].rank } else { place + 1 };
    }
    standings.sort_by_key(|standing| (standing.rank, standing.entry.id));
    standings
}

/// Its table also lists the broken entries, so that a teacher's file has the whole class.
pub fn figure(
    lang: Lang,
    subject: &Subject,
    field: &Field,
    standings: &[Standing],
) -> Figure<TournamentAction> {
    let (note, scores, cell): (_, Vec<&str>, fn(f64) -> Cell) = match subject {
        Subject::Greed(_) => {
            (words::greed_ranking_note(lang), vec![words::average_chance(lang)], Cell::Chance)
        }
        Subject::Cards(_) => {
            (words::cards_ranking_note(lang), hand_result::head(lang).into(), Cell::Signed)
        }
    };
    let bar = |standing: &Standing| Bar {
        label: format!("{}. {}", standing.rank, standing.short_name(standings, LONGEST_NAME)),
        value: standing.score,
        shown: cell(standing.score).shown(),
        ..Bar::default()
    };
    let ranked = standings.iter().map(|&Standing { rank, entry, score }| {
        let scores = entry.hand.map_or(vec![cell(score)], |hand| hand_result::cells(&hand).into());
        [entry.name.as_str().into(), Cell::Plain(rank as f64)].into_iter().chain(scores).collect()
    });
    let broken = field.entries.iter().filter_map(|entry| {
        let mut row = vec![Cell::Empty; 2 + scores.len()];
        row[0] = entry.name.as_str().into();
        row.push(Cell::Text(entry.reason(lang, subject)?));
        Some(row)
    });
    let mut head = [vec![lab_words::player(lang), words::rank(lang)], scores.clone()].concat();
    head.extend((standings.len() < field.entries.len()).then(|| words::problem(lang)));
    let padded = |mut row: Vec<Cell>| {
        row.resize(head.len(), Cell::Empty);
        row
    };
    Figure {
        id: "ranking",
        title: words::ranking(lang).into(),
        note: note.into(),
        controls: None,
        drawing: bars(&standings.iter().map(bar).collect::<Vec<_>>(), 0.0, "", ""),
        sheet: Sheet::new(head.clone(), ranked.chain(broken).map(padded)),
    }
}
