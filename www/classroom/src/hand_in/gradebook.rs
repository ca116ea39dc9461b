//! The teacher's table: takes pasted text and files, and has each hand-in marked.

use play::context::Context;
use play::files::{self, OpenedFile};
use play::pieces;
use play::screens::review::ReviewScreen;
use push_your_luck::Game;
use solver::Reply;
use ui::Phrase;

use super::class;
use super::rows::Rows;
use super::source::Source;
use super::{Terms, read, split};
use crate::csv;
use crate::words::hand_in as words;

/// Rows, and apart from them refusals.
const MOST_ROWS: usize = 500;

#[derive(Default)]
pub struct Gradebook {
    pub(super) pasted: String,
    pub(super) rows: Rows,
    /// Where each came from, and why it was not read.
    pub(super) refusals: Vec<(Phrase, Phrase)>,
    /// Whether the table has changed since it was last announced.
    has_news: bool,
    /// The assignment that the page is set to, and the one that the teacher picked from the list.
    set: Option<Terms>,
    picked: Option<Terms>,
    /// The key of the row that the solver is working on.
    pub(super) marking: Option<String>,
    pub(super) asks_to_confirm: bool,
}

#[derive(Clone)]
pub enum GradebookAction {
    Paste(String),
    Add,
    Pick(String),
    Review { row: usize, game: usize },
    Remove(usize),
    MarkAgain,
    SaveCsv,
    DismissRefusals,
    Clear,
}

impl Gradebook {
    /// The stored table, and the hand-in of the `link` that opened the page.
    pub fn open(link: Option<&str>, cx: &mut Context) -> Self {
        let mut gradebook = Self { rows: Rows::open(&cx.store), ..Self::default() };
        if let Some(link) = link {
            gradebook.begin_change();
            gradebook.add_text(link, None, cx);
            gradebook.rows.save(&cx.store);
        }
        gradebook
    }

    /// Takes in what has been read, and what other tabs have changed.
    pub fn refresh(&mut self, cx: &mut Context) {
        self.rows.refresh(&cx.store);
        if self.marking.as_ref().is_none_or(|key| self.rows.place_of(key).is_none()) {
            self.mark_next(cx);
        }
    }

    pub fn expect(&mut self, terms: Option<Terms>) {
        self.set = terms;
    }

    /// Says whether `text` held anything of ours, readable or not.
    fn add_text(&mut self, text: &str, file: Option<String>, cx: &mut Context) -> bool {
        let whole = Source { file, line: None };
        if text.len() > files::LARGEST {
            self.refuse(&whole, "", files::too_large());
            return false;
        }
        let pieces: Vec<split::Piece> = split::split(text).take(2 * MOST_ROWS + 1).collect();
        if pieces.is_empty() {
            self.refuse(&whole, "", Phrase::new(words::nothing_found));
        }
        let is_alone_in_file = whole.file.is_some() && pieces.len() == 1;
        for piece in &pieces {
            if self.rows.len().max(self.refusals.len()) >= MOST_ROWS {
                cx.notify(Phrase::new(|lang| words::too_many(lang, MOST_ROWS)));
                return false;
            }
            let source =
                Source { line: (!is_alone_in_file).then_some(piece.line), ..whole.clone() };
            match read::read(&piece.kind) {
                Ok(hand_ins) => {
                    for hand_in in hand_ins {
                        self.rows.add(hand_in, source.clone(), &cx.store);
                    }
                }
                Err(cause) => self.refuse(&source, piece.label, cause),
            }
        }
        !pieces.is_empty()
    }

    fn refuse(&mut self, source: &Source, label: &str, cause: Phrase) {
        let place = |lang| match label {
            "" => source.describe(lang),
            _ => format!("{} · {}", source.describe(lang), pieces::shorten(label)),
        };
        self.refusals.push((Phrase::new(place), cause));
    }

    pub fn add_files(&mut self, opened: Vec<OpenedFile>, cx: &mut Context) {
        self.begin_change();
        for OpenedFile { name, text } in opened {
            match text {
                Ok(text) => {
                    self.add_text(&text, Some(name), cx);
                }
                Err(cause) => self.refuse(&Source { file: Some(name), line: None }, "", cause),
            }
        }
        self.rows.save(&cx.store);
        self.mark_next(cx);
    }

    fn begin_change(&mut self) {
        self.rows.forget_latest();
        self.has_news = true;
    }

    /// Keeps to one table for as long as it can, since the solver holds one solution.
    pub fn mark_next(&mut self, cx: &mut Context) {
        let last = self.marking.as_ref().and_then(|key| self.rows.place_of(key));
        let last = last.map(|place| &self.rows[place].terms);
        let waiting = || self.rows.iter().filter(|row| row.is_waiting());
        let next = waiting().find(|row| Some(&row.terms) == last).or_else(|| waiting().next());
        match next {
            Some(row) => cx.ask(row.marking()),
            None => cx.cancel_request(),
        }
        self.marking = next.map(|row| row.entry.key.clone());
        if self.marking.is_none() && self.rows.is_loaded() && std::mem::take(&mut self.has_news) {
            let news = self.news(cx.lang).into_iter().chain([self.status(cx.lang)]);
            news.for_each(|line| cx.announce(line));
        }
    }

    pub fn on_reply(&mut self, reply: Reply, cx: &mut Context) {
        match (reply, &self.marking) {
            (Reply::Mark(mark), Some(key)) => {
                self.rows.set_mark(key, mark, &cx.store);
                self.mark_next(cx);
            }
            _ => self.marking = None,
        }
    }

    pub fn update(&mut self, action: GradebookAction, cx: &mut Context) {
        let is_confirmed = std::mem::take(&mut self.asks_to_confirm);
        match action {
            GradebookAction::Paste(text) => self.pasted = text,
            GradebookAction::Pick(place) => {
                let terms = place.parse().ok().and_then(|place| self.known_terms().nth(place));
                self.picked = terms.cloned();
            }
            GradebookAction::Review { row, game } => self.review(row, game, cx),
            GradebookAction::SaveCsv => {
                let name = "push-your-luck-class.csv".into();
                cx.download_text(name, csv::MEDIA_TYPE, self.csv(cx.lang));
            }
            GradebookAction::Add => {
                let text = std::mem::take(&mut self.pasted);
                self.begin_change();
                if !self.add_text(&text, None, cx) {
                    self.pasted = text;
                }
                self.rows.save(&cx.store);
                self.mark_next(cx);
            }
            GradebookAction::Remove(index) => {
                self.rows.remove(vec![self.rows[index].entry.key.clone()], &cx.store);
                self.begin_change();
                self.mark_next(cx);
            }
            GradebookAction::DismissRefusals => {
                self.refusals.clear();
                self.mark_next(cx);
            }
            GradebookAction::Clear if is_confirmed => {
                let keys = self.rows.iter().map(|row| row.entry.key.clone()).collect();
                self.rows.remove(keys, &cx.store);
                self.refusals.clear();
                self.begin_change();
                self.mark_next(cx);
            }
            GradebookAction::Clear => self.asks_to_confirm = true,
            GradebookAction::MarkAgain => self.mark_next(cx),
        }
    }

    fn review(&self, row: usize, game: usize, cx: &mut Context) {
        let hand_in = &self.rows[row].hand_in;
        let mut record = hand_in.games[game].record().clone();
        record.players[hand_in.seat].name = hand_in.name.clone();
        if let Ok(game) = Game::replay(&record) {
            cx.open(ReviewScreen::new(game));
        }
    }

    pub(super) fn known_terms(&self) -> impl Iterator<Item = &Terms> {
        let found = class::distinct_terms(&self.rows).into_iter();
        self.set.iter().chain(found.filter(|&terms| Some(terms) != self.set.as_ref()))
    }

    pub(super) fn expected(&self) -> Option<&Terms> {
        let picked = self.known_terms().find(|&terms| Some(terms) == self.picked.as_ref());
        picked.or(self.set.as_ref()).or_else(|| class::usual_terms(&self.rows))
    }
}
