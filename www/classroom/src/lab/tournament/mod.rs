//! A class tournament: every student's file against every other, exactly.

mod entry;
mod field;
mod files;
mod pairings;
mod short_name;
mod standings;
mod stored;

use play::context::Context;
use play::files::{OpenedFile, picker};
use play::store::Store;
use push_your_luck::GameId;
use solver::lab::{Answer, Subject, Topic};
use ui::{Lang, Phrase, View, view};

use self::entry::Entry;
use self::field::{Field, MOST_ENTRIES};
use self::files::Files;
use crate::lab::build::Build;
use crate::lab::charts::{Figures, WithFigures};
use crate::lab::parts::controls;
use crate::lab::player::{examples, slider_code};
use crate::words::lab_tournament as words;

pub struct Tournament {
    files: Files,
    field: Field,
    is_stopped: bool,
    /// The files of the last lot for which there was no room.
    left_out: Vec<String>,
}

#[derive(Clone)]
pub enum TournamentAction {
    AddOwn,
    AddExamples,
    Remove(usize),
    Clear,
    StopOrGoOn,
}

impl Tournament {
    pub fn new(game: GameId, store: &Store) -> Self {
        Self {
            files: Files::open(game, store),
            field: Field::default(),
            is_stopped: false,
            left_out: Vec::new(),
        }
    }

    /// Takes in what has been read, and what other tabs have changed. Says whether there was any.
    pub fn refresh(&mut self, store: &Store) -> bool {
        self.files.refresh(&mut self.field, store)
    }

    pub fn outdate(&mut self) {
        self.field.outdate();
    }

    pub fn open(&mut self, mut files: Vec<OpenedFile>, store: &Store) {
        let room = MOST_ENTRIES.saturating_sub(self.field.entries.len()).min(files.len());
        self.left_out = files.drain(room..).map(|file| file.name).collect();
        self.is_stopped = false;
        self.files.add(files, store);
        self.refresh(store);
    }

    pub fn update(&mut self, action: TournamentAction, build: &Build, cx: &mut Context) {
        let (lang, draft, game) = (cx.lang, &build.draft, build.draft.sliders.game());
        let file = |name: String, text: String| OpenedFile { name, text: Ok(text) };
        match action {
            TournamentAction::AddOwn => {
                self.open(vec![file(draft.name(lang), draft.entry(lang))], &cx.store)
            }
            TournamentAction::AddExamples => {
                let all = examples::of(game).iter();
                self.open(
                    all.map(|it| {
                        file((it.name)(lang).into(), slider_code::write(&it.sliders, lang))
                    })
                    .collect(),
                    &cx.store,
                );
            }
            TournamentAction::Remove(id) => {
                let entry = self.field.entries.iter().find(|entry| entry.id == id);
                let name = entry.map_or("", |entry| &entry.name);
                let what = Phrase::new(|lang| words::removed(lang, name));
                self.files.remove(&[id], what, &mut self.field, cx);
            }
            TournamentAction::Clear => {
                let ids = Vec::from_iter(self.field.entries.iter().map(|entry| entry.id));
                self.files.remove(&ids, Phrase::new(words::cleared), &mut self.field, cx);
                (self.is_stopped, self.left_out) = (false, Vec::new());
            }
            TournamentAction::StopOrGoOn => self.is_stopped = !self.is_stopped,
        }
    }

    pub fn questions(&self, subject: &Subject, most: usize) -> Vec<Topic> {
        if self.is_stopped { Vec::new() } else { self.field.questions(subject.game(), most) }
    }

    pub fn on_reply(&mut self, answers: Vec<Answer>, subject: &Subject, cx: &mut Context) {
        self.field.on_reply(answers, subject.game());
        if self.field.is_done(subject.game()) {
            cx.announce(self.summary(cx.lang, subject));
            let standings = standings::of(&self.field, subject.game());
            standings::headline(cx.lang, &standings).into_iter().for_each(|it| cx.announce(it));
        }
    }

    fn summary(&self, lang: Lang, subject: &Subject) -> String {
        let players = self.field.players().count();
        let mut sentences = vec![words::summary(lang, players, self.field.entries.len() - players)];
        sentences.extend(
            (subject.game() == GameId::Greed && players < 2).then(|| words::needs_two(lang).into()),
        );
        lang.sentences(&sentences)
    }

    fn progress(&self, lang: Lang, game: GameId) -> View<TournamentAction> {
        let all = self.field.entries.len();
        let (say, (done, all)): (fn(Lang, usize, usize) -> String, _) =
            match self.field.entries.iter().filter(|entry| entry.is_waiting()).count() {
                0 => (words::playing, self.field.progress(game)),
                waiting => (words::reading, (all - waiting, all)),
            };
        let toggle = TournamentAction::StopOrGoOn;
        controls::progress(
            lang,
            say(lang, done, all),
            done as f64 / all as f64,
            self.is_stopped,
            toggle,
        )
    }

    pub fn view(
        &self,
        subject: &Subject,
        figures: &Figures,
        lang: Lang,
    ) -> View<WithFigures<TournamentAction>> {
        let (game, entries) = (subject.game(), &self.field.entries);
        let item = |entry: &Entry| {
            view!(LabEntry {
                name: &entry.name,
                reason: entry.reason(lang, subject),
                remove_label: words::remove(lang, &entry.name),
                remove: WithFigures::Own(TournamentAction::Remove(entry.id))
            })
            .key(entry.id)
        };
        let (broken, sound): (Vec<&Entry>, Vec<&Entry>) =
            entries.iter().partition(|entry| !entry.is_waiting() && entry.player().is_none());
        let is_done = self.field.is_done(game);
        let standings = if is_done { standings::of(&self.field, game) } else { Vec::new() };
        let mut charts = Vec::new();
        if !standings.is_empty() {
            charts.push(standings::figure(lang, subject, &self.field, &standings));
            charts.extend(
                (game == GameId::Greed).then(|| pairings::figure(lang, &self.field, &standings)),
            );
        }
        let left_out = (!self.left_out.is_empty()).then(|| {
            words::left_out(lang, MOST_ENTRIES, self.left_out.len(), &lang.list(&self.left_out))
        });
        let intro = if game == GameId::Greed { words::greed_intro } else { words::cards_intro };
        view!(LabTournament {
            intro: entries.is_empty().then(|| intro(lang, MOST_ENTRIES)),
            headline: standings::headline(lang, &standings),
            picker: picker(lang, words::open(lang)),
            own_label: words::add_own(lang),
            add_own: WithFigures::Own(TournamentAction::AddOwn),
            examples_label: words::add_examples(lang),
            add_examples: WithFigures::Own(TournamentAction::AddExamples),
            clear_label: words::clear(lang),
            clear: (!entries.is_empty()).then_some(WithFigures::Own(TournamentAction::Clear)),
            left_out,
            progress: (!is_done).then(|| self.progress(lang, game).map(WithFigures::Own)),
            summary: (is_done && !entries.is_empty()).then(|| self.summary(lang, subject)),
            broken_heading: words::broken(lang),
            broken: broken.into_iter().map(item),
            figures: charts.into_iter().map(|figure| figures.view(lang, figure)),
            entries_heading: words::entries(lang, sound.len()),
            entries: sound.into_iter().map(item)
        })
    }
}
