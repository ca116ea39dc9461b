//! One run of games: the wins so far, and how far off they may be.

use std::ops::Range;

use play::pieces::figures::whole_percent;
use ui::{Lang, View};

use super::SimulationAction;
use crate::lab::charts::{Axis, Cell, Figure, Plot, Sheet, percent};
use crate::lab::parts::controls;
use crate::words::lab_simulation as words;

const FIRST_BATCH: u32 = 10;
const LARGEST_BATCH: u32 = 2000;
/// A normal variable lies within this many standard deviations of its mean 95% of the time.
const Z: f64 = 1.959_964;

pub struct Run {
    pub seed: String,
    pub length: u32,
    pub is_stopped: bool,
    /// After each batch.
    tallies: Vec<Tally>,
}

#[derive(Clone, Copy, Default)]
struct Tally {
    games: u32,
    wins: u32,
}

impl Tally {
    fn rate(self) -> f64 {
        f64::from(self.wins) / f64::from(self.games)
    }

    /// Wilson's 95% interval, which stays honest for few games and for rates near 0 or 1.
    fn band(self) -> (f64, f64) {
        let (games, wins) = (f64::from(self.games), f64::from(self.wins));
        let reach = Z * (wins * (games - wins) / games + Z * Z / 4.0).sqrt();
        let end =
            |sign: f64| ((wins + Z * Z / 2.0 + sign * reach) / (games + Z * Z)).clamp(0.0, 1.0);
        (end(-1.0), end(1.0))
    }
}

impl Run {
    pub fn new(seed: String, length: u32) -> Self {
        Self { seed, length, is_stopped: false, tallies: Vec::new() }
    }

    fn tally(&self) -> Tally {
        self.tallies.last().copied().unwrap_or_default()
    }

    pub fn games(&self) -> u32 {
        self.tally().games
    }

    /// Batches grow, as the chart's axis does. They are even, so both seats have had as many
    /// games, and they stop at each power of ten.
    pub fn next_games(&self) -> Option<Range<u32>> {
        let games = self.games();
        let end = match games {
            0 => FIRST_BATCH,
            _ => (games + (games / 16 * 2).clamp(2, LARGEST_BATCH))
                .min(10_u32.pow(games.ilog10() + 1)),
        };
        (games < self.length).then_some(games..end)
    }

    /// Takes the wins of the next games.
    pub fn add(&mut self, wins: u32) {
        let tally = |games: Range<u32>| Tally { games: games.end, wins: self.tally().wins + wins };
        self.tallies.extend(self.next_games().map(tally));
    }

    pub fn tile<A>(&self, lang: Lang) -> View<A> {
        let tally = self.tallies.last();
        let band = tally.map(|it| it.band());
        let band = band.map(|(low, high)| words::band_is(lang, &percent(low), &percent(high)));
        controls::tile(
            words::simulated(lang),
            tally.map_or("–".into(), |it| percent(it.rate())),
            band,
        )
    }

    pub fn verdict(&self, lang: Lang, exact: f64) -> String {
        let (tally @ Tally { games, wins }, (low, high)) = (self.tally(), self.tally().band());
        let won = words::won(lang, wins, games, &percent(tally.rate()));
        let holds = if (low..=high).contains(&exact) { words::inside } else { words::outside };
        lang.sentences(&[won, holds(lang).into()])
    }

    pub fn figure(&self, lang: Lang, exact: f64, is_greed: bool) -> Figure<SimulationAction> {
        let played = if is_greed { words::games(lang) } else { words::hands(lang) };
        let tick = |power: u32| (power.into(), 10_u32.pow(power).to_string());
        let across =
            Axis { title: played.into(), ticks: (1..=self.length.ilog10()).map(tick).collect() };
        let rates = [(exact - 0.2).max(0.0), (exact + 0.2).min(1.0)];
        let up = Axis::covering(words::win_rate(lang), rates, whole_percent);
        let x = |tally: &Tally| f64::from(tally.games).log10();
        let band: Vec<_> = self.tallies.iter().map(|tally| (x(tally), tally.band())).collect();
        let plot = Plot::new(across, up)
            .band(&band, words::band(lang))
            .level(exact, words::exact(lang))
            .line(
                self.tallies.iter().map(|tally| (x(tally), tally.rate())),
                words::simulated(lang),
            );

        let head = [words::wins, words::win_rate, words::band_low, words::band_high, words::exact];
        let row = |tally: &Tally| {
            let chances = [tally.rate(), tally.band().0, tally.band().1, exact].map(Cell::Chance);
            [tally.games, tally.wins]
                .map(|it| Cell::Plain(it.into()))
                .into_iter()
                .chain(chances)
                .collect()
        };
        Figure {
            id: "simulation",
            title: words::running_rate(lang).into(),
            note: words::running_rate_note(lang).into(),
            controls: None,
            drawing: plot.finish(),
            sheet: Sheet::new(
                [played].into_iter().chain(head.map(|say| say(lang))),
                self.tallies.iter().map(row),
            ),
        }
    }
}

#[cfg(test)]
mod tests {
    use super::Tally;

    /// A 95% band must hold the true chance in about 95% of all runs, weighed by the binomial law.
    #[test]
    fn the_band_covers_the_true_chance_as_often_as_it_says() {
        for (games, chance) in [(100, 0.5), (400, 0.37), (1000, 0.05)] {
            let (mut likelihood, mut covered) = ((1.0_f64 - chance).powi(games as i32), 0.0);
            for wins in 0..=games {
                let (low, high) = Tally { games, wins }.band();
                covered += if (low..=high).contains(&chance) { likelihood } else { 0.0 };
                likelihood *=
                    f64::from(games - wins) / f64::from(wins + 1) * chance / (1.0 - chance);
            }
            assert!((covered - 0.95).abs() < 0.01, "{games} games cover {chance} in {covered}");
        }
    }
}
