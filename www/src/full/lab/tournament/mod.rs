//! A class tournament: every student's file against every other, exactly.

mod entry;
mod field;
mod pairings;
mod standings;
mod words;

use push_your_luck::GameId;
use solver::lab::{Answer, Subject, Topic};

use self::entry::Entry;
use self::field::{Field, MOST_ENTRIES};
use super::build::Build;
use super::charts::Figures;
use super::player::{examples, slider_code};
use super::{LabAction, controls};
use crate::app::Context;
use crate::full::files::{self, OpenedFile};
use crate::pieces;
use crate::view::View;
use crate::words::Lang;

#[derive(Default)]
pub struct Tournament {
    field: Field,
    is_stopped: bool,
    /// The files of the last lot for which there was no room.
    left_out: Vec<String>,
}

#[derive(Clone)]
pub enum Act {
    AddOwn,
    AddExamples,
    Remove(usize),
    Clear,
    StopOrGoOn,
}

impl Tournament {
    pub fn outdate(&mut self) {
        self.field.outdate();
    }

    pub fn open(&mut self, files: Vec<OpenedFile>, game: GameId) {
        (self.is_stopped, self.left_out) = (false, Vec::new());
        for file in files {
            let name = pieces::shorten(&file.name);
            self.left_out.extend((!self.field.enter(file, game)).then_some(name));
        }
    }

    pub fn update(&mut self, act: Act, build: &Build, lang: Lang) {
        let (draft, game) = (&build.draft, build.draft.sliders.game());
        let file = |name: String, text: String| OpenedFile { name, text: Ok(text) };
        match act {
            Act::AddOwn => self.open(vec![file(draft.name(lang), draft.entry(lang))], game),
            Act::AddExamples => {
                let all = examples::of(game).iter();
                self.open(
                    all.map(|it| {
                        file((it.name)(lang).into(), slider_code::write(&it.sliders, lang))
                    })
                    .collect(),
                    game,
                );
            }
            Act::Remove(id) => self.field.remove(id),
            Act::Clear => *self = Self::default(),
            Act::StopOrGoOn => self.is_stopped ^= true,
        }
    }

    pub fn question(&self, subject: &Subject) -> Option<Topic> {
        if self.is_stopped { None } else { self.field.question(subject.game()) }
    }

    pub fn hear(&mut self, answer: Answer, subject: &Subject, cx: &mut Context) {
        self.field.hear(answer, subject.game());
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

    fn progress(&self, lang: Lang, game: GameId) -> View {
        let all = self.field.entries.len();
        let (say, (done, all)): (fn(Lang, usize, usize) -> String, _) =
            match self.field.entries.iter().filter(|entry| entry.is_waiting()).count() {
                0 => (words::playing, self.field.progress(game)),
                waiting => (words::reading, (all - waiting, all)),
            };
        let toggle = LabAction::Tournament(Act::StopOrGoOn);
        controls::progress(
            lang,
            say(lang, done, all),
            done as f64 / all as f64,
            self.is_stopped,
            toggle,
        )
    }

    pub fn view(&self, subject: &Subject, figures: &Figures, lang: Lang) -> View {
        let (act, game, entries) = (LabAction::Tournament, subject.game(), &self.field.entries);
        let item = |entry: &Entry| {
            View::new("lab-entry")
                .key(entry.id)
                .text("name", &entry.name)
                .text_if("reason", entry.reason(lang, subject))
                .text("remove-label", words::remove(lang, &entry.name))
                .press("remove", act(Act::Remove(entry.id)))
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
        let left_out = self
            .left_out
            .first()
            .map(|first| words::left_out(lang, MOST_ENTRIES, self.left_out.len(), first));
        let intro = if game == GameId::Greed { words::greed_intro } else { words::cards_intro };
        View::new("lab-tournament")
            .text_if("intro", entries.is_empty().then(|| intro(lang, MOST_ENTRIES)))
            .text_if("headline", standings::headline(lang, &standings))
            .child("picker", files::picker(lang, words::open(lang)))
            .text("own-label", words::add_own(lang))
            .press("add-own", act(Act::AddOwn))
            .text("examples-label", words::add_examples(lang))
            .press("add-examples", act(Act::AddExamples))
            .text("clear-label", words::clear(lang))
            .press_if("clear", !entries.is_empty(), act(Act::Clear))
            .text_if("left-out", left_out)
            .children("progress", (!is_done).then(|| self.progress(lang, game)))
            .text_if(
                "summary",
                (is_done && !entries.is_empty()).then(|| self.summary(lang, subject)),
            )
            .text("broken-heading", words::broken(lang))
            .children("broken", broken.into_iter().map(item))
            .children("figures", charts.into_iter().map(|figure| figures.view(lang, figure)))
            .text("entries-heading", words::entries(lang, sound.len()))
            .children("entries", sound.into_iter().map(item))
    }
}
