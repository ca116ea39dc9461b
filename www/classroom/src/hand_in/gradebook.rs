//! The teacher's table: takes pasted text and files, and has each hand-in marked.

use std::ops::Range;

use play::context::Context;
use play::files::{self, OpenedFile};
use play::pieces;
use play::screens::review::ReviewScreen;
use push_your_luck::Game;
use solver::Reply;
use ui::Phrase;

use super::class::{self, Row};
use super::source::Source;
use super::{Terms, kept, read, split};
use crate::csv;
use crate::words::hand_in as words;

/// Rows, and apart from them refusals.
const MOST_ROWS: usize = 500;

#[derive(Default)]
pub struct Gradebook {
    pub(super) pasted: String,
    pub(super) rows: Vec<Row>,
    /// Where each came from, and why it was not read.
    pub(super) refusals: Vec<(Phrase, Phrase)>,
    /// The rows that the teacher has just added.
    pub(super) latest: Range<usize>,
    /// Whether the table has changed since it was last announced.
    has_news: bool,
    /// The assignment that the page is set to, and the one that the teacher picked from the list.
    set: Option<Terms>,
    picked: Option<Terms>,
    /// The row that the solver is working on.
    pub(super) marking: Option<usize>,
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
    /// The stored table, and the hand-in of the `link` that opened the page. A link that is opened
    /// twice adds one row.
    pub fn open(link: Option<&str>, cx: &mut Context) -> Self {
        let mut gradebook = Self { rows: kept::others(&[], &cx.store), ..Self::default() };
        let Some(link) = link else { return gradebook };
        let before = gradebook.rows.len();
        let rows = gradebook.place_of(link).map(|place| place..place + 1).unwrap_or_else(|| {
            gradebook.add_text(link, None, cx);
            before..gradebook.rows.len()
        });
        gradebook.note_latest(rows);
        gradebook
    }

    fn place_of(&self, link: &str) -> Option<usize> {
        let hand_ins = read::read(&split::split(link).next()?.kind).ok()?;
        self.rows.iter().position(|row| hand_ins.contains(&row.hand_in))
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
                        self.rows.push(kept::add(
                            hand_in,
                            source.clone(),
                            self.rows.len(),
                            &cx.store,
                        ));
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
        let before = self.rows.len();
        for OpenedFile { name, text } in opened {
            match text {
                Ok(text) => {
                    self.add_text(&text, Some(name), cx);
                }
                Err(cause) => self.refuse(&Source { file: Some(name), line: None }, "", cause),
            }
        }
        self.note_latest(before..self.rows.len());
        self.mark_next(cx);
    }

    fn note_latest(&mut self, rows: Range<usize>) {
        (self.latest, self.has_news) = (rows, true);
    }

    /// Takes in what other tabs have added. Keeps to one table for as long as it can, since the
    /// solver holds one solution.
    pub fn mark_next(&mut self, cx: &mut Context) {
        self.rows.extend(kept::others(&self.rows, &cx.store));
        let last = self.marking.and_then(|index| self.rows.get(index)).map(|row| &row.terms);
        let waiting = || self.rows.iter().enumerate().filter(|(_, row)| row.is_waiting());
        let next = waiting().find(|(_, row)| Some(&row.terms) == last).or_else(|| waiting().next());
        match next {
            Some((_, row)) => cx.ask(row.marking()),
            None => cx.cancel_request(),
        }
        self.marking = next.map(|(index, _)| index);
        if self.marking.is_none() && std::mem::take(&mut self.has_news) {
            let news = self.news(cx.lang).into_iter().chain([self.status(cx.lang)]);
            news.for_each(|line| cx.announce(line));
        }
    }

    pub fn on_reply(&mut self, reply: Reply, cx: &mut Context) {
        match (reply, self.marking) {
            (Reply::Mark(mark), Some(index)) => {
                self.rows[index].mark = Some(mark);
                kept::note_mark(&self.rows[index], &cx.store);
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
                let (text, before) = (std::mem::take(&mut self.pasted), self.rows.len());
                if !self.add_text(&text, None, cx) {
                    self.pasted = text;
                }
                self.note_latest(before..self.rows.len());
                self.mark_next(cx);
            }
            GradebookAction::Remove(index) => {
                cx.store.remove(&self.rows.remove(index).key);
                self.note_latest(0..0);
                self.mark_next(cx);
            }
            GradebookAction::DismissRefusals => {
                self.refusals.clear();
                self.mark_next(cx);
            }
            GradebookAction::Clear if is_confirmed => {
                self.rows.drain(..).for_each(|row| cx.store.remove(&row.key));
                self.refusals.clear();
                self.note_latest(0..0);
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
