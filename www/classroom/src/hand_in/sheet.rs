//! The teacher's table on the screen.

use play::{files, pieces};
use ui::{Lang, Phrase, View, view};

use super::class::{self, Row};
use super::{Gradebook, GradebookAction, Terms};
use crate::assignment::format_score;
use crate::words::hand_in as words;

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
        match self.rows.latest()[..] {
            [] => None,
            [place] => Some(words::added_one(
                lang,
                &pieces::shorten(name_of(lang, &self.rows[place])),
                &accuracy(&self.rows[place]),
                place + 1,
            )),
            ref rows => Some(words::added(lang, rows.len())),
        }
    }

    pub fn view(&self, lang: Lang) -> View<GradebookAction> {
        let waiting = self.rows.iter().filter(|row| row.is_waiting()).count();
        let option = |(place, terms): (usize, &Terms)| {
            pieces::option(&place.to_string(), &terms.describe(lang))
        };
        let expected = self.expected();
        let has_choice = self.known_terms().nth(1).is_some();
        let place = self.known_terms().position(|terms| Some(terms) == expected);
        let refusal = |(source, cause): &(Phrase, Phrase)| {
            view!(GradebookRefusal { source: source.say(lang), cause: cause.say(lang) })
        };
        let rows = self.rows.iter().zip(self.flags(lang)).enumerate();
        let clear = if self.asks_to_confirm { words::clear_for_good } else { words::clear };
        view!(Gradebook {
            news: self.news(lang),
            paste_label: words::paste_here(lang),
            pasted: &self.pasted,
            paste: GradebookAction::Paste,
            add_label: words::add(lang),
            add: (!self.pasted.trim().is_empty()).then_some(GradebookAction::Add),
            picker: files::picker(lang, words::open_files(lang)),
            caution: words::can_be_forged(lang),
            refusals_label: words::not_read(lang, self.refusals.len()),
            refusals: self.refusals.iter().map(refusal),
            dismiss_label: words::dismiss(lang),
            dismiss_refusals: GradebookAction::DismissRefusals,
            status: self.status(lang),
            mark_label: words::mark_rest(lang),
            mark: (waiting > 0 && self.marking.is_none()).then_some(GradebookAction::MarkAgain),
            csv_label: words::save_csv(lang),
            save_csv: (waiting == 0 && self.rows.is_loaded()).then_some(GradebookAction::SaveCsv),
            clear_label: clear(lang),
            clear_table: GradebookAction::Clear,
            terms_label: words::assignment_was(lang),
            has_choice,
            only_terms: expected.filter(|_| !has_choice).map(|terms| terms.describe(lang)),
            known_terms: self.known_terms().enumerate().map(option),
            terms_place: place.map(|place| place.to_string()),
            terms: GradebookAction::Pick,
            name_label: words::name(lang),
            accuracy_label: words::accuracy(lang),
            games_label: words::reviews(lang),
            flags_label: words::flags(lang),
            remove_label: words::remove(lang),
            rows: rows.map(|(index, (row, flags))| row_view(lang, index, row, flags))
        })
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

fn row_view(lang: Lang, index: usize, row: &Row, flags: Vec<String>) -> View<GradebookAction> {
    let (hand_in, name) = (&row.hand_in, name_of(lang, row));
    let game = |game: usize| {
        view!(GradebookGame {
            number: (game + 1).to_string(),
            label: words::review_game(lang, game + 1, name),
            review: GradebookAction::Review { row: index, game }
        })
    };
    view!(GradebookRow {
        number: (index + 1).to_string(),
        name,
        attempt: hand_in.attempt.filter(|&n| n > 1).map(|n| words::nth_attempt(lang, n)),
        accuracy: accuracy(row),
        share: row.mark.map(|mark| format!("{:.0}%", mark.score)),
        games_label: words::reviews(lang),
        games: (0..hand_in.games.len()).map(game),
        flags: flags.into_iter().map(pieces::list_item),
        remove_label: words::remove_row(lang, name),
        remove: GradebookAction::Remove(index)
    })
    .key(index)
}
