//! The teacher's table: takes pasted text and files, and has each hand-in marked.

use std::ops::Range;

use play::context::Context;
use play::files::OpenedFile;
use play::screens::review::ReviewScreen;
use play::store::TypedText;
use push_your_luck::Game;
use solver::{Marking, Reply, Request};
use ui::Phrase;

use super::intake::Intake;
use super::refusals::Refusals;
use super::row::Row;
use super::rows::Rows;
use super::{Terms, class, sheet, stored};
use crate::assignment::answers::AnswerSheet;

use crate::words::{Words, hand_in as words};
use crate::{csv, slices, workers};

#[derive(Default)]
pub struct Gradebook {
    pub(super) pasted: TypedText,
    pub(super) intake: Intake,
    pub(super) rows: Rows,
    pub(super) refusals: Refusals,
    /// Whether the table has changed since it was last announced.
    has_news: bool,
    /// The assignment that the page is set to, and the one that the teacher picked from the list.
    set: Option<Terms>,
    picked: Option<Terms>,
    /// The keys of the rows that the solver is working on.
    marking: Vec<String>,
    pub(super) page: usize,
    /// The key of the row that lists all of its games.
    pub(super) unfolded: Option<String>,
}

#[derive(Clone)]
pub enum GradebookAction {
    Paste(String),
    Add,
    Pick(String),
    Page(usize),
    Unfold(usize),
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
        let mut gradebook = Self {
            pasted: TypedText::open("hand-ins", &cx.store),
            rows: Rows::open(&cx.store),
            refusals: Refusals::open(&cx.store),
            ..Self::default()
        };
        if let Some(link) = link {
            gradebook.begin_change();
            gradebook.intake.add_pasted(link);
            gradebook.read_for_a_while(cx);
        }
        gradebook
    }

    pub fn expect(&mut self, terms: Option<Terms>) {
        self.set = terms;
    }

    pub fn is_marking(&self) -> bool {
        !self.marking.is_empty()
    }

    pub fn add_files(&mut self, opened: Vec<OpenedFile>, cx: &mut Context) {
        self.begin_change();
        self.intake.add_files(opened);
        self.advance(cx);
    }

    /// Goes on reading and marking.
    pub fn advance(&mut self, cx: &mut Context) {
        self.read_for_a_while(cx);
        if self.marking.iter().all(|key| self.rows.place_of(key).is_none()) {
            self.mark_next(cx);
        }
    }

    /// Reading files changes storage too, and their next slice waits for its timer.
    pub fn storage_changed(&mut self, cx: &mut Context) {
        if self.intake.left() == 0 {
            self.advance(cx);
        }
    }

    /// A change of screen has dropped the timer and the request.
    pub fn resume(&mut self, cx: &mut Context) {
        self.marking.clear();
        self.advance(cx);
    }

    fn read_for_a_while(&mut self, cx: &mut Context) {
        let (store, had_intake) = (&cx.store, self.intake.left() > 0);
        // What the teacher has just brought is not stored yet, so it goes first.
        let has_more = slices::for_a_while(store.host(), || {
            self.intake.read_one(&mut self.rows, &mut self.refusals, store)
                || self.rows.read_one(store)
        });
        if had_intake {
            self.rows.save(store);
            self.keep_refusals(cx);
        }
        if has_more {
            cx.set_timer(0);
        }
    }

    fn keep_refusals(&self, cx: &Context) {
        self.refusals.keep(self.intake.interruption().as_ref(), &cx.store);
    }

    fn begin_change(&mut self) {
        if self.intake.left() == 0 {
            self.rows.forget_latest();
        }
        self.has_news = true;
    }

    /// Rows with the same terms as the last come first, since their rules are solved already.
    fn mark_next(&mut self, cx: &mut Context) {
        let last = self.marking.last().and_then(|key| self.rows.place_of(key));
        let last = last.map(|place| &self.rows[place].terms);
        let waiting = self.rows.iter().filter(|row| row.is_waiting());
        let (alike, others): (Vec<_>, Vec<_>) = waiting.partition(|row| Some(&row.terms) == last);
        let next = Vec::from_iter(alike.into_iter().chain(others).take(workers::count(cx)));
        let request = |&row: &&Row| match row.puzzles.clone() {
            Some((set, answers)) => Request::MarkPuzzles { set, answers },
            None => Request::Mark {
                records: stored::records(row),
                seat: row.seat,
                choices: row.choices,
            },
        };
        match Request::each(next.iter().map(request).collect()) {
            Some(request) => cx.ask(request),
            None => cx.cancel_request(),
        }
        self.marking = next.iter().map(|row| row.entry.key.clone()).collect();
        if self.is_complete() && std::mem::take(&mut self.has_news) {
            let news = self.news(cx.lang).into_iter().chain([self.status(cx.lang)]);
            news.for_each(|line| cx.announce(line));
        }
    }

    /// Whether everything has been read and marked.
    pub(super) fn is_complete(&self) -> bool {
        self.intake.left() == 0
            && self.rows.is_loaded()
            && !self.rows.iter().any(|row| row.is_waiting())
    }

    pub fn on_reply(&mut self, reply: Reply, cx: &mut Context) {
        let mut has_failed = false;
        for (key, reply) in self.marking.iter().zip(reply.into_each()) {
            match reply {
                Reply::Mark(mark) | Reply::Marking(Marking { mark, .. }) => {
                    self.rows.set_mark(key, mark, &cx.store)
                }
                Reply::Refused(_) => self.rows.give_up_on(key),
                _ => has_failed = true,
            }
        }
        if has_failed {
            self.marking.clear();
        } else {
            self.mark_next(cx);
        }
    }

    pub fn update(&mut self, action: GradebookAction, cx: &mut Context) {
        match action {
            GradebookAction::Paste(text) => self.pasted.set(text, &cx.store),
            GradebookAction::Pick(place) => {
                let terms = place.parse().ok().and_then(|place| self.known_terms().nth(place));
                self.picked = terms.cloned();
            }
            GradebookAction::Page(page) => self.page = page,
            GradebookAction::Unfold(row) => self.unfolded = Some(self.rows[row].entry.key.clone()),
            GradebookAction::Review { row, game } => self.review(row, game, cx),
            GradebookAction::SaveCsv => {
                let name = "push-your-luck-class.csv".into();
                cx.download_text(name, csv::MEDIA_TYPE, self.csv(cx.lang));
            }
            GradebookAction::Add => {
                self.begin_change();
                if self.intake.add_pasted(self.pasted.get()) {
                    self.pasted.take(&cx.store);
                }
                self.advance(cx);
            }
            GradebookAction::Remove(index) => {
                let row = &self.rows[index];
                let what = Phrase::new(|lang| words::removed(lang, &sheet::short_name(lang, row)));
                self.remove(index..index + 1, what, cx);
            }
            GradebookAction::DismissRefusals => {
                self.refusals = Refusals::default();
                self.keep_refusals(cx);
            }
            GradebookAction::Clear => {
                self.remove(0..self.rows.len(), Phrase::new(words::cleared), cx);
            }
            GradebookAction::MarkAgain => self.resume(cx),
        }
    }

    fn remove(&mut self, places: Range<usize>, what: Phrase, cx: &mut Context) {
        let restore = self.rows.remove(places, &cx.store);
        cx.offer_undo(what, |cx| restore(&cx.store));
        self.begin_change();
        self.advance(cx);
    }

    fn review(&self, row: usize, game: usize, cx: &mut Context) {
        let row = &self.rows[row];
        if let Some((set, answers)) = row.puzzles.clone() {
            return cx.open(AnswerSheet::new(set, answers).of_student(&row.name));
        }
        let Some(mut record) = stored::records(row).into_iter().nth(game) else { return };
        record.players[row.seat].name.clone_from(&row.name);
        if let Ok(game) = Game::replay(&record) {
            cx.open(ReviewScreen::new(game));
        }
    }

    /// Puzzles are marked by the share that is right, which is not an accuracy.
    pub(super) fn mark_heading(&self) -> Words {
        if self.rows.iter().any(|row| row.puzzles.is_some()) {
            words::score
        } else {
            words::accuracy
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
