//! The teacher's table as a CSV file.

use ui::Lang;

use super::Gradebook;
use super::refusals::Refusal;
use super::row::Row;
use crate::csv::{self, Cell};
use crate::words::hand_in as words;

impl Gradebook {
    pub(super) fn csv(&self, lang: Lang) -> String {
        let headings = [
            words::row_number,
            words::name,
            words::games,
            words::choices,
            self.mark_heading(),
            words::attempt,
            words::flags,
            words::rules,
            words::source,
        ];
        let line = |((row, flags), number): ((&Row, Vec<String>), usize)| {
            let estimate =
                row.mark.filter(|mark| !mark.exact).map(|_| words::estimate(lang).into());
            vec![
                Cell::count(number),
                Cell::text(&row.name),
                if row.puzzles.is_some() { Cell::default() } else { Cell::count(row.games) },
                Cell::count(row.choices),
                row.mark.map(|mark| Cell::number(mark.score, 1)).unwrap_or_default(),
                row.attempt.map(|number| Cell::count(number as usize)).unwrap_or_default(),
                Cell::text(&lang.sentences(&Vec::from_iter(flags.into_iter().chain(estimate)))),
                Cell::text(&row.terms.describe(lang)),
                Cell::text(&row.source.describe(lang)),
            ]
        };
        // So that nobody drops out of the marks unnoticed.
        let refused = self.refusals.iter().map(|Refusal { place, cause }| {
            let mut cells = vec![Cell::default(); headings.len() - 3];
            cells.extend([cause.say(lang), "", place.say(lang)].map(Cell::text));
            cells
        });
        let lines = self.rows.iter().zip(self.flags(lang)).zip(1..).map(line).chain(refused);
        csv::write([headings.map(|say| Cell::text(say(lang))).into()].into_iter().chain(lines))
    }
}
