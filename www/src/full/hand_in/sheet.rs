//! The teacher's table on the screen, and as a spreadsheet.

use super::class::{self, Row};
use super::{Gradebook, GradebookAction, Terms, words};
use crate::full::assignment::format_score;
use crate::full::csv::{self, Cell};
use crate::full::files;
use crate::pieces;
use crate::view::View;
use crate::words::{Lang, Phrase};

impl Gradebook {
    fn flags(&self, lang: Lang) -> Vec<Vec<String>> {
        let Some(expected) = self.expected() else { return Vec::new() };
        (0..self.rows.len()).map(|index| class::flags(lang, &self.rows, index, expected)).collect()
    }

    pub(super) fn csv(&self, lang: Lang) -> String {
        let headings = [
            words::row_number,
            words::name,
            words::games,
            words::choices,
            words::accuracy,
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
                Cell::text(&row.hand_in.name),
                Cell::count(row.hand_in.games.len()),
                Cell::count(row.choices),
                row.mark.map(|mark| Cell::number(mark.score, 1)).unwrap_or_default(),
                row.hand_in.attempt.map(|number| Cell::count(number as usize)).unwrap_or_default(),
                Cell::text(&lang.sentences(&Vec::from_iter(flags.into_iter().chain(estimate)))),
                Cell::text(&row.terms.describe(lang)),
                Cell::text(&row.source.describe(lang)),
            ]
        };
        // So that nobody drops out of the marks unnoticed.
        let refused = self.refusals.iter().map(|(source, cause)| {
            let mut cells = vec![Cell::default(); headings.len() - 3];
            cells.extend([cause.say(lang), "", source.say(lang)].map(Cell::text));
            cells
        });
        let lines = self.rows.iter().zip(self.flags(lang)).zip(1..).map(line).chain(refused);
        csv::write([headings.map(|say| Cell::text(say(lang))).into()].into_iter().chain(lines))
    }

    pub fn view(&self, lang: Lang) -> View {
        let waiting = self.rows.iter().filter(|row| row.is_waiting()).count();
        let flags = self.flags(lang);
        let flagged = flags.iter().filter(|flags| !flags.is_empty()).count();
        let status = match (self.rows.len(), waiting) {
            (0, _) => String::new(),
            (all, 0) => words::summary(lang, all, flagged),
            (all, _) => words::marking(lang, all - waiting, all),
        };
        let option = |(place, terms): (usize, &Terms)| {
            pieces::option(&place.to_string(), &terms.describe(lang))
        };
        let expected = self.expected();
        let place = self.known_terms().position(|terms| Some(terms) == expected);
        let refusal = |(source, cause): &(Phrase, Phrase)| {
            View::new("gradebook-refusal")
                .text("source", source.say(lang))
                .text("cause", cause.say(lang))
        };
        let rows = self.rows.iter().zip(flags).enumerate();
        let clear = if self.asks_to_confirm { words::clear_for_good } else { words::clear };
        View::new("gradebook")
            .text("paste-label", words::paste_here(lang))
            .text("pasted", &self.pasted)
            .edit("paste", GradebookAction::Paste)
            .text("add-label", words::add(lang))
            .press_if("add", !self.pasted.trim().is_empty(), GradebookAction::Add)
            .child("picker", files::picker(lang, words::open_files(lang)))
            .text("caution", words::can_be_forged(lang))
            .text("refusals-label", words::not_read(lang, self.refusals.len()))
            .children("refusals", self.refusals.iter().map(refusal))
            .text("dismiss-label", words::dismiss(lang))
            .press("dismiss-refusals", GradebookAction::DismissRefusals)
            .text("status", status)
            .text("mark-label", words::mark_rest(lang))
            .press_if("mark", waiting > 0 && self.marking.is_none(), GradebookAction::MarkAgain)
            .text("csv-label", words::save_csv(lang))
            .press_if("save-csv", waiting == 0, GradebookAction::SaveCsv)
            .text("clear-label", clear(lang))
            .press("clear-table", GradebookAction::Clear)
            .text("terms-label", words::assignment_was(lang))
            .children("known-terms", self.known_terms().enumerate().map(option))
            .text_if("terms-place", place.map(|place| place.to_string()))
            .edit("terms", GradebookAction::Pick)
            .text("name-label", words::name(lang))
            .text("accuracy-label", words::accuracy(lang))
            .text("games-label", words::games(lang))
            .text("flags-label", words::flags(lang))
            .text("remove-label", words::remove(lang))
            .children("rows", rows.map(|(index, (row, flags))| row_view(lang, index, row, flags)))
    }
}

fn row_view(lang: Lang, index: usize, row: &Row, flags: Vec<String>) -> View {
    let hand_in = &row.hand_in;
    let name = if hand_in.name.is_empty() { words::no_name(lang) } else { &hand_in.name };
    let accuracy = match row.mark {
        Some(mark) => format!("{}{}", if mark.exact { "" } else { "≈ " }, format_score(mark.score)),
        None => if row.is_waiting() { "…" } else { "–" }.into(),
    };
    let game = |game: usize| {
        View::new("gradebook-game")
            .text("number", (game + 1).to_string())
            .text("label", words::review_game(lang, game + 1, name))
            .press("review", GradebookAction::Review { row: index, game })
    };
    View::new("gradebook-row")
        .key(index)
        .text("number", (index + 1).to_string())
        .text("name", name)
        .text_if("attempt", hand_in.attempt.filter(|&n| n > 1).map(|n| words::nth_attempt(lang, n)))
        .text("accuracy", accuracy)
        .text("games-label", words::games(lang))
        .children("games", (0..hand_in.games.len()).map(game))
        .children("flags", flags.into_iter().map(pieces::list_item))
        .text("remove-label", words::remove_row(lang, name))
        .press("remove", GradebookAction::Remove(index))
}
