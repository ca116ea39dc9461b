//! The odds as large figures and as charts.

use play::pieces;
use play::pieces::figures::{percent, whole_percent};
use push_your_luck::Computer;
use solver::HandResult;
use solver::lab::odds::{CardOdds, Compared, DiceOdds, FirstSeat};
use ui::{Lang, View};

use super::OddsAction;
use crate::lab::charts::{Axis, Bar, Cell, Figure, Plot, Sheet, bars, signed};
use crate::lab::parts::{controls, labels};
use crate::words::{lab as lab_words, lab_odds as words};

fn tile<T>(
    lang: Lang,
    label: &str,
    odds: &Compared<T>,
    show: impl Fn(&T) -> String,
) -> View<OddsAction> {
    let standard = odds.1.as_ref().map(|standard| words::standard_is(lang, &show(standard)));
    controls::tile(label, show(&odds.0), standard)
}

pub fn dice_tiles(
    lang: Lang,
    odds: &Compared<DiceOdds>,
    first_seat: Option<&FirstSeat>,
) -> Vec<View<OddsAction>> {
    let first_seat = match first_seat {
        Some(FirstSeat { chance, exact }) => {
            let label = if *exact { words::first_seat } else { words::first_seat_estimate };
            tile(lang, label(lang), chance, |&chance| percent(chance))
        }
        None => controls::tile(words::first_seat(lang), "…".into(), None),
    };
    vec![
        tile(lang, words::entry(lang), odds, |odds| percent(odds.entry)),
        first_seat,
        tile(lang, words::average_turn(lang), odds, |odds| format!("{:.0}", odds.average_turn)),
    ]
}

pub fn card_tiles(lang: Lang, odds: &Compared<CardOdds>) -> Vec<View<OddsAction>> {
    let tile =
        |label, show: fn(HandResult) -> String| tile(lang, label, odds, |odds| show(odds.best));
    vec![
        tile(words::edge(lang), |it| signed(it.expected, 4)),
        tile(words::hands_won(lang), |it| percent(it.win)),
        tile(words::hands_drawn(lang), |it| percent(it.draw)),
        tile(words::hands_lost(lang), |it| percent(it.loss)),
    ]
}

/// Bars for `rows` of a name, a value and the value under `standard`.
fn compared(
    lang: Lang,
    (id, title, note): (&'static str, &str, &str),
    head: [&str; 2],
    rows: Vec<(String, f64, Option<f64>)>,
    cell: fn(f64) -> Cell,
) -> Figure<OddsAction> {
    let is_compared = rows.iter().any(|(_, _, standard)| standard.is_some());
    let bar = |(label, value, beside): &(String, f64, Option<f64>)| {
        let (label, shown) = (label.clone(), cell(*value).shown());
        Bar { label, value: *value, shown, beside: *beside, is_marked: false }
    };
    let row = |(label, value, standard): &(String, f64, Option<f64>)| {
        let standard = is_compared.then(|| standard.map_or(Cell::Empty, cell));
        [Cell::Text(label.clone()), cell(*value)].into_iter().chain(standard).collect()
    };
    let most = if matches!(cell(0.0), Cell::Chance(_)) { 1.0 } else { 0.0 };
    let head = head.into_iter().chain(is_compared.then(|| words::standard(lang)));
    Figure {
        id,
        title: title.into(),
        note: note.into(),
        controls: None,
        drawing: bars(&rows.iter().map(bar).collect::<Vec<_>>(), most, words::standard(lang), ""),
        sheet: Sheet::new(head, rows.iter().map(row)),
    }
}

pub fn dice_busts(lang: Lang, Compared(odds, standard): &Compared<DiceOdds>) -> Figure<OddsAction> {
    let row = |(index, &chance): (usize, &f64)| {
        let standard = standard.as_ref().and_then(|it| it.busts.get(index).copied());
        (labels::dice(lang, index + 1), chance, standard)
    };
    let about = ("bust", words::bust(lang), words::bust_note(lang));
    let head = [words::dice_thrown(lang), words::bust(lang)];
    compared(lang, about, head, odds.busts.iter().enumerate().map(row).collect(), Cell::Chance)
}

pub fn card_busts(lang: Lang, Compared(odds, standard): &Compared<CardOdds>) -> Figure<OddsAction> {
    let row = |(index, &(halves, chance)): (usize, &(u32, f64))| {
        (labels::card(lang, halves), chance, standard.as_ref().map(|it| it.busts[index].1))
    };
    let about = ("bust", words::card_bust(lang), words::card_bust_note(lang));
    let head = [words::first_card(lang), words::card_bust(lang)];
    compared(lang, about, head, odds.busts.iter().enumerate().map(row).collect(), Cell::Chance)
}

pub fn computers(lang: Lang, Compared(odds, standard): &Compared<CardOdds>) -> Figure<OddsAction> {
    let row = |(index, &computer): (usize, &Computer)| {
        let expected = |odds: &CardOdds| odds.results[index].expected;
        (
            pieces::computer_name(lang, computer).into(),
            expected(odds),
            standard.as_ref().map(expected),
        )
    };
    let about = ("computers", words::computers(lang), lab_words::expected(lang));
    let head = [lab_words::player(lang), lab_words::expected(lang)];
    compared(lang, about, head, Computer::ALL.iter().enumerate().map(row).collect(), Cell::Signed)
}

pub fn spread(lang: Lang, odds: &DiceOdds, chosen: Option<usize>) -> Figure<OddsAction> {
    let most = odds.spreads.len();
    let dice = chosen.unwrap_or(most).min(most);
    let spread = &odds.spreads[dice - 1];
    let mean: f64 = spread.iter().map(|(points, chance)| points * chance).sum();
    let scores = spread.iter().map(|&(points, _)| points).chain([0.0, 100.0]);
    let chances = spread.iter().map(|&(_, chance)| chance).chain([0.0]);
    let plot = Plot::new(
        Axis::covering(words::score(lang), scores, |points| points.to_string()),
        Axis::covering(lab_words::chance(lang), chances, whole_percent),
    );
    let row = |&(points, chance): &(f64, f64)| vec![Cell::Plain(points), Cell::Chance(chance)];
    Figure {
        id: "spread",
        title: words::spread(lang, &labels::dice(lang, dice)),
        note: String::new(),
        controls: Some(controls::dice_chips(
            words::dice_thrown(lang),
            most,
            dice,
            OddsAction::Dice,
        )),
        drawing: plot.stems(spread).point((mean, 0.0), &words::mean(lang, mean)).finish(),
        sheet: Sheet::new([words::score(lang), lab_words::chance(lang)], spread.iter().map(row)),
    }
}
