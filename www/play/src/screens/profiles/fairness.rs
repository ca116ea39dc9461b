//! "Are the dice fair?": what came to each side, beside what was expected and what chance allows.

use std::ops::RangeInclusive;

use push_your_luck::GameId;
use push_your_luck::ten_and_half::Rank;
use ui::{Lang, View, view};

use super::ProfileAction;
use crate::games::describe;
use crate::pieces;
use crate::store::Totals;
use crate::words::profiles as words;

/// The chance that fair luck leaves any range at all. It is shared out among the rows, since with
/// one chance in twenty for each of twelve, nearly half of all players would see a false alarm.
const FALSE_ALARM: f64 = 0.05;

struct Row {
    kind: usize,
    seen: u32,
    expected: f64,
    range: RangeInclusive<u32>,
}

pub fn view(
    lang: Lang,
    game: GameId,
    totals: &Totals,
    real_dice: &[[f64; 2]],
) -> View<ProfileAction> {
    let wording = &describe(game).fairness;
    let lucks = [&totals.own_luck[..], &totals.others_luck, real_dice];
    let row_count = lucks.iter().flat_map(|luck| luck.iter()).filter(|row| row[1] > 0.0).count();
    let tables = lucks.map(|luck| rows(luck, FALSE_ALARM / row_count as f64));
    let outside = tables.iter().flatten().filter(|row| !row.range.contains(&row.seen)).count();
    let names = wording.sides.into_iter().chain([words::real_dice as fn(Lang, u32) -> String]);
    let sides =
        tables.into_iter().zip(names).filter(|(rows, _)| !rows.is_empty()).map(|(rows, name)| {
            let draws = rows.iter().fold(0_u32, |sum, row| sum.saturating_add(row.seen));
            view!(FairnessSide {
                caption: name(lang, draws),
                kind: (wording.kind)(lang),
                seen: words::seen(lang),
                expected: words::expected(lang),
                range: words::range(lang),
                rows: rows.iter().map(|row| row_view(lang, game, row))
            })
        });
    view!(Fairness {
        verdict: match outside {
            _ if row_count == 0 => words::no_throws(lang).into(),
            0 => words::fair(lang).into(),
            _ => words::unusual(lang, outside),
        },
        sides,
        method: lang.sentences(
            &[words::fairness_method, words::replays_left_out].map(|say| say(lang).into())
        )
    })
}

fn rows(luck: &[[f64; 2]], alarm: f64) -> Vec<Row> {
    let draws: f64 = luck.iter().map(|[seen, _]| seen).sum();
    let row = |(kind, &[seen, expected]): (usize, &[f64; 2])| {
        let range = chance_range(draws as u32, expected / draws, alarm);
        (expected > 0.0).then_some(Row { kind, seen: seen as u32, expected, range })
    };
    luck.iter().enumerate().filter_map(row).collect()
}

/// The narrowest range that a binomial count leaves, at each end, with at most half of `alarm`.
pub fn chance_range(draws: u32, chance: f64, alarm: f64) -> RangeInclusive<u32> {
    if !(chance > 0.0 && chance < 1.0) {
        return 0..=draws;
    }
    // Chances relative to the likeliest count's, outwards from it until they are negligible.
    let (n, odds) = (f64::from(draws), chance / (1.0 - chance));
    let likeliest = (((n + 1.0) * chance) as u32).min(draws);
    let outwards = |ratios: &mut dyn Iterator<Item = f64>| -> Vec<f64> {
        let weights = ratios.scan(1.0, |weight, ratio| {
            *weight *= ratio;
            (*weight > 1e-15).then_some(*weight)
        });
        weights.collect()
    };
    let up_from = |count: u32| (n - f64::from(count)) / (f64::from(count) + 1.0) * odds;
    let below = outwards(&mut (0..likeliest).rev().map(|count| 1.0 / up_from(count)));
    let above = outwards(&mut (likeliest..draws).map(up_from));
    let tail = alarm / 2.0 * (1.0 + below.iter().chain(&above).sum::<f64>());
    let reach = |weights: &[f64]| {
        let mut beyond = 0.0;
        let inside = weights.iter().rev().skip_while(|&weight| {
            beyond += weight;
            beyond <= tail
        });
        inside.count() as u32
    };
    likeliest - reach(&below)..=likeliest + reach(&above)
}

fn row_view(lang: Lang, game: GameId, row: &Row) -> View<ProfileAction> {
    let (least, most) = (f64::from(*row.range.start()), f64::from(*row.range.end()));
    // The range is drawn across the middle three fifths of the bar.
    let place = |count: f64| {
        format!(
            "{}%",
            (20.0 + 60.0 * (count - least) / (most - least).max(1.0)).clamp(2.0, 98.0) as i32
        )
    };
    let tenths = (10.0 * row.expected).round() as u64;
    let is_die = game == GameId::Greed;
    let rank = Rank::all().nth(row.kind).filter(|&rank| rank != Rank::JOKER);
    view!(FairnessRow {
        die: (is_die && row.kind < 6).then(|| pieces::die(row.kind as u8 + 1)),
        spoken: is_die.then_some(row.kind + 1),
        name: (!is_die).then(|| rank.map_or(words::joker(lang), Rank::name)),
        seen: row.seen.to_string(),
        outside: (!row.range.contains(&row.seen)).then(|| words::outside(lang)),
        expected: format!("{}.{}", tenths / 10, tenths % 10),
        range: format!("{}–{}", row.range.start(), row.range.end()),
        seen_at: place(row.seen.into()),
        expected_at: place(row.expected)
    })
}
