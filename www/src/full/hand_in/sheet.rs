//! The teacher's table on the screen.

use super::class::{self, Row};
use super::{Gradebook, GradebookAction, Terms, words};
use crate::full::assignment::format_score;
use crate::full::files;
use crate::pieces;
use crate::view::View;
use crate::words::{Lang, Phrase};

impl Gradebook {
    pub(super) fn flags(&self, lang: Lang) -> Vec<Vec<String>> {
        let Some(expected) = self.expected() else { return Vec::new() };
        (0..self.rows.len()).map(|index| class::flags(lang, &self.rows, index, expected)).collect()
    }

    pub(super) fn status(&self, lang: Lang) -> String {
        let waiting = self.rows.iter().filter(|row| row.is_waiting()).count();
        if waiting > 0 {
            return words::marking(lang, self.rows.len() - waiting, self.rows.len());
        }
        let flagged = self.flags(lang).iter().filter(|flags| !flags.is_empty()).count();
        let scores = Vec::from_iter(self.rows.iter().filter_map(|row| Some(row.mark?.score)));
        let mean = format_score(scores.iter().sum::<f64>() / scores.len() as f64);
        let parts = [
            Some(words::count(lang, self.rows.len())),
            (scores.len() > 1).then(|| words::mean(lang, &mean)),
            (flagged > 0).then(|| words::flagged(lang, flagged)),
        ];
        Vec::from_iter(parts.into_iter().flatten()).join(" · ")
    }

    /// What was just added. On a phone its row is a long way down.
    pub(super) fn news(&self, lang: Lang) -> Option<String> {
        match &self.rows[self.latest.clone()] {
            [] => None,
            [row] => Some(words::added_one(
                lang,
                &pieces::shorten(name_of(lang, row)),
                &accuracy(row),
                self.latest.end,
            )),
            rows => Some(words::added(lang, rows.len())),
        }
    }

    pub fn view(&self, lang: Lang) -> View {
        let waiting = self.rows.iter().filter(|row| row.is_waiting()).count();
        let option = |(place, terms): (usize, &Terms)| {
            pieces::option(&place.to_string(), &terms.describe(lang))
        };
        let expected = self.expected();
        let has_choice = self.known_terms().nth(1).is_some();
        let place = self.known_terms().position(|terms| Some(terms) == expected);
        let refusal = |(source, cause): &(Phrase, Phrase)| {
            View::new("gradebook-refusal")
                .text("source", source.say(lang))
                .text("cause", cause.say(lang))
        };
        let rows = self.rows.iter().zip(self.flags(lang)).enumerate();
        let clear = if self.asks_to_confirm { words::clear_for_good } else { words::clear };
        View::new("gradebook")
            .text_if("news", self.news(lang))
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
            .text("status", self.status(lang))
            .text("mark-label", words::mark_rest(lang))
            .press_if("mark", waiting > 0 && self.marking.is_none(), GradebookAction::MarkAgain)
            .text("csv-label", words::save_csv(lang))
            .press_if("save-csv", waiting == 0, GradebookAction::SaveCsv)
            .text("clear-label", clear(lang))
            .press("clear-table", GradebookAction::Clear)
            .text("terms-label", words::assignment_was(lang))
            .flag("has-choice", has_choice)
            .text_if(
                "only-terms",
                expected.filter(|_| !has_choice).map(|terms| terms.describe(lang)),
            )
            .children("known-terms", self.known_terms().enumerate().map(option))
            .text_if("terms-place", place.map(|place| place.to_string()))
            .edit("terms", GradebookAction::Pick)
            .text("name-label", words::name(lang))
            .text("accuracy-label", words::accuracy(lang))
            .text("games-label", words::reviews(lang))
            .text("flags-label", words::flags(lang))
            .text("remove-label", words::remove(lang))
            .children("rows", rows.map(|(index, (row, flags))| row_view(lang, index, row, flags)))
    }
}

fn name_of(lang: Lang, row: &Row) -> &str {
    if row.hand_in.name.is_empty() { words::no_name(lang) } else { &row.hand_in.name }
}

fn accuracy(row: &Row) -> String {
    match row.mark {
        Some(mark) => format!("{}{}", if mark.exact { "" } else { "≈ " }, format_score(mark.score)),
        None => if row.is_waiting() { "…" } else { "–" }.into(),
    }
}

fn row_view(lang: Lang, index: usize, row: &Row, flags: Vec<String>) -> View {
    let (hand_in, name) = (&row.hand_in, name_of(lang, row));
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
        .text("accuracy", accuracy(row))
        .text_if("share", row.mark.map(|mark| format!("{:.0}%", mark.score)))
        .text("games-label", words::reviews(lang))
        .children("games", (0..hand_in.games.len()).map(game))
        .children("flags", flags.into_iter().map(pieces::list_item))
        .text("remove-label", words::remove_row(lang, name))
        .press("remove", GradebookAction::Remove(index))
}
