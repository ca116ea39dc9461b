//! The teacher's table on the screen.

use play::{files, pieces};
use ui::{Lang, View, view};

use super::refusals::Refusal;
use super::row::Row;
use super::{Gradebook, GradebookAction, Terms, class};
use crate::assignment::format_score;
use crate::words::hand_in as words;

/// Drawing more rows for each mark would hold up the page.
const ROWS_A_PAGE: usize = 50;
/// A row with more games than this shows the rest on request.
const GAMES_SHOWN: usize = 4;

impl Gradebook {
    pub(super) fn flags(&self, lang: Lang) -> Vec<Vec<String>> {
        let Some(expected) = self.expected() else { return Vec::new() };
        (0..self.rows.len()).map(|index| class::flags(lang, &self.rows, index, expected)).collect()
    }

    pub(super) fn status(&self, lang: Lang) -> String {
        if self.intake.left() > 0 {
            return words::reading(lang, self.intake.left());
        }
        let waiting = self.rows.iter().filter(|row| row.is_waiting()).count();
        if waiting > 0 {
            return words::marking(lang, self.rows.len() - waiting, self.rows.len());
        }
        let flagged = self.flags(lang).iter().filter(|flags| !flags.is_empty()).count();
        let parts = [
            Some(words::count(lang, self.rows.len())),
            self.mean(lang),
            (flagged > 0).then(|| words::flagged(lang, flagged)),
        ];
        Vec::from_iter(parts.into_iter().flatten()).join(" · ")
    }

    /// Scores under other rules or another seed cannot be compared, and stay out of it.
    fn mean(&self, lang: Lang) -> Option<String> {
        let expected = self.expected()?;
        let alike = self.rows.iter().filter(|row| row.terms == *expected);
        let scores = Vec::from_iter(alike.filter_map(|row| Some(row.mark?.score)));
        let mean = format_score(scores.iter().sum::<f64>() / scores.len() as f64);
        match scores.len() {
            0 | 1 => None,
            all if all == self.rows.len() => Some(words::mean(lang, &mean)),
            some => Some(words::mean_of(lang, some, &mean)),
        }
    }

    /// What was just added. On a phone its row is a long way down.
    pub(super) fn news(&self, lang: Lang) -> Option<String> {
        let (latest, repeats) = (self.rows.latest(), self.rows.repeats());
        let &first = latest.first()?;
        if latest.iter().all(|&place| place == first) {
            let row = &self.rows[first];
            return Some(words::added_one(
                lang,
                &short_name(lang, row),
                self.mark_heading()(lang),
                &accuracy(row),
                first + 1,
            ));
        }
        let mut sentences = vec![words::added(lang, latest.len().saturating_sub(repeats))];
        sentences.extend((repeats > 0).then(|| words::repeats(lang, repeats)));
        Some(lang.sentences(&sentences))
    }

    fn pages(&self, lang: Lang, shown: usize) -> Option<View<GradebookAction>> {
        let chip = |page: usize| {
            let last = self.rows.len().min((page + 1) * ROWS_A_PAGE);
            let label = format!("{}–{last}", page * ROWS_A_PAGE + 1);
            pieces::chip(&label, page == shown, GradebookAction::Page(page))
        };
        let pages = self.rows.len().div_ceil(ROWS_A_PAGE);
        (pages > 1).then(|| pieces::chips(words::rows_shown(lang), (0..pages).map(chip)))
    }

    pub fn view(&self, lang: Lang) -> View<GradebookAction> {
        let waiting = self.rows.iter().filter(|row| row.is_waiting()).count();
        let option = |(place, terms): (usize, &Terms)| {
            pieces::option(&place.to_string(), &terms.describe(lang))
        };
        let expected = self.expected();
        let has_choice = self.known_terms().nth(1).is_some();
        let place = self.known_terms().position(|terms| Some(terms) == expected);
        let refusal = |Refusal { place, cause }: &Refusal| {
            view!(GradebookRefusal { source: place.say(lang), cause: cause.say(lang) })
        };
        let page = self.page.min(self.rows.len().saturating_sub(1) / ROWS_A_PAGE);
        let row = |index: usize| {
            let flags = expected.map(|terms| class::flags(lang, &self.rows, index, terms));
            let is_unfolded = self.unfolded.as_ref() == Some(&self.rows[index].entry.key);
            row_view(lang, index, &self.rows[index], flags.unwrap_or_default(), is_unfolded)
        };
        view!(Gradebook {
            news: self.news(lang),
            intake: view!(PasteOrOpen {
                paste_label: words::paste_here(lang),
                pasted: self.pasted.get(),
                paste: GradebookAction::Paste,
                add_label: words::add(lang),
                add: (!self.pasted.is_blank()).then_some(GradebookAction::Add),
                picker: files::picker(lang, words::open_files(lang))
            }),
            caution: words::can_be_forged(lang),
            refusals_label: words::not_read(lang, self.refusals.len()),
            refusals: self.refusals.iter().map(refusal),
            dismiss_label: words::dismiss(lang),
            dismiss_refusals: GradebookAction::DismissRefusals,
            status: self.status(lang),
            mark_label: words::mark_rest(lang),
            mark: (waiting > 0 && !self.is_marking()).then_some(GradebookAction::MarkAgain),
            csv_label: words::save_csv(lang),
            save_csv: self.is_complete().then_some(GradebookAction::SaveCsv),
            clear_label: words::clear(lang),
            clear_table: GradebookAction::Clear,
            terms_label: words::assignment_was(lang),
            has_choice,
            only_terms: expected.filter(|_| !has_choice).map(|terms| terms.describe(lang)),
            known_terms: self.known_terms().enumerate().map(option),
            terms_place: place.map(|place| place.to_string()),
            terms: GradebookAction::Pick,
            name_label: words::name(lang),
            accuracy_label: self.mark_heading()(lang),
            games_label: words::reviews(lang),
            flags_label: words::flags(lang),
            remove_label: words::remove(lang),
            pages: self.pages(lang, page),
            rows: (page * ROWS_A_PAGE..self.rows.len()).take(ROWS_A_PAGE).map(row)
        })
    }
}

fn name_of(lang: Lang, row: &Row) -> &str {
    if row.name.is_empty() { words::no_name(lang) } else { &row.name }
}

pub(super) fn short_name(lang: Lang, row: &Row) -> String {
    pieces::shorten(name_of(lang, row))
}

fn accuracy(row: &Row) -> String {
    match row.mark {
        Some(mark) => format!("{}{}", if mark.exact { "" } else { "≈ " }, format_score(mark.score)),
        None => if row.is_waiting() { "…" } else { "–" }.into(),
    }
}

fn row_view(
    lang: Lang,
    index: usize,
    row: &Row,
    flags: Vec<String>,
    is_unfolded: bool,
) -> View<GradebookAction> {
    let name = name_of(lang, row);
    let shown = if is_unfolded || row.games <= GAMES_SHOWN { row.games } else { GAMES_SHOWN - 1 };
    let game = |game: usize| {
        view!(GradebookGame {
            number: if row.puzzles.is_some() {
                words::answers(lang).into()
            } else {
                (game + 1).to_string()
            },
            label: if row.puzzles.is_some() {
                words::answers_of(lang, name)
            } else {
                words::review_game(lang, game + 1, name)
            },
            review: GradebookAction::Review { row: index, game }
        })
    };
    view!(GradebookRow {
        number: (index + 1).to_string(),
        name,
        attempt: row.attempt.filter(|&n| n > 1).map(|n| words::nth_attempt(lang, n)),
        accuracy: accuracy(row),
        share: row.mark.map(|mark| format!("{:.0}%", mark.score)),
        games_label: words::reviews(lang),
        games: (0..shown).map(game),
        more: format!("+{}", row.games - shown),
        more_label: words::all_games(lang, row.games, name),
        more_games: (shown < row.games).then_some(GradebookAction::Unfold(index)),
        flags: flags.into_iter().map(pieces::list_item),
        remove_label: words::remove_row(lang, name),
        remove: GradebookAction::Remove(index)
    })
    .key(index)
}
