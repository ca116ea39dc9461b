//! A lesson's settings, and its preview.

use push_your_luck::{Computer, GameId};

use super::{Teach, TeachAction, words};
use crate::app::{self, Context};
use crate::options::{Choice, CoachMode};
use crate::packed;
use crate::pieces::{self, chip, chips};
use crate::screens::{coach, house_rules};
use crate::view::View;
use crate::words::Lang;

impl Teach {
    pub(super) fn form(&self, cx: &Context) -> View {
        let (lang, lesson, outcome) = (cx.lang, &self.lesson, &self.outcome);
        let errors = outcome.errors.iter().map(|error| pieces::paragraph(error.say(lang)));
        let games_needed = outcome.games_needed.filter(|_| outcome.errors.is_empty());
        let view = View::new("teach-form")
            .text("settings-heading", words::settings(lang))
            .children("groups", self.groups(cx))
            .text("seed-label", words::seed(lang))
            .text("seed-hint", words::seed_hint(lang))
            .text("typed-seed", &lesson.seed)
            .edit("seed", TeachAction::Seed)
            .text("lock-label", words::lock(lang))
            .flag("is-locked", lesson.is_locked || lesson.is_graded)
            .text("grade-label", words::grade(lang))
            .flag("is-graded", lesson.is_graded)
            .edit("graded", |on| TeachAction::Grade(on == "true"))
            .text("choices-label", words::choices(lang))
            .text("typed-choices", &lesson.choices)
            .edit("choices", TeachAction::Choices)
            .text_if("length", games_needed.map(|games| words::length(lang, games)))
            .text("grade-hint", words::grade_hint(lang))
            .children("errors", errors)
            .text("preview-heading", words::preview(lang))
            .children("preview", outcome.errors.is_empty().then(|| self.preview(cx)))
            .child("ways", self.ways(cx));
        match lesson.is_graded {
            true => view,
            false => view.edit("locked", |on| TeachAction::Lock(on == "true")),
        }
    }

    fn groups(&self, cx: &Context) -> Vec<View> {
        let (lang, lesson) = (cx.lang, &self.lesson);
        let games = GameId::ALL.map(|game| {
            chip(app::words::game(lang, game), game == lesson.game, TeachAction::Game(game))
        });
        let (book, chosen) = (lesson.game.rule_book(), cx.rules(lesson.game).preset());
        let presets = book.presets.iter().enumerate().map(|(index, preset)| {
            let name = house_rules::preset_name(lang, preset.name);
            chip(name, chosen == Some(preset), TeachAction::Preset(index))
        });
        let own = chip(words::own_rules(lang), chosen.is_none(), TeachAction::EditRules);
        let langs = [None].into_iter().chain(Lang::ALL.map(Some)).map(|choice| {
            let name = choice.map_or(words::students_choice(lang), Lang::name);
            chip(name, choice == lesson.lang, TeachAction::Lang(choice))
        });
        let coaches = (CoachMode::ALL.iter())
            .map(|&mode| chip(mode.label(lang), mode == lesson.coach, TeachAction::Coach(mode)));
        let mut groups = vec![
            chips(words::game(lang), games),
            chips(app::words::rules(lang), presets.chain([own])),
            self.opponents(lang),
            chips(words::language(lang), langs),
        ];
        groups.extend((!lesson.is_graded).then(|| chips(coach::words::coach(lang), coaches)));
        groups
    }

    fn opponents(&self, lang: Lang) -> View {
        let (game, seated) = (self.lesson.game, &self.lesson.opponents);
        let may_remove = game.seats().contains(&seated.len());
        let opponent = |(index, &computer): (usize, &Computer)| {
            let name = pieces::computer_name(lang, computer);
            View::new("teach-opponent")
                .child("face", pieces::face(Some(computer)))
                .text("name", name)
                .text("label", words::remove(lang, name))
                .press_if("remove-opponent", may_remove, TeachAction::RemoveOpponent(index))
        };
        let may_add = game.seats().contains(&(seated.len() + 2));
        let candidate = |&computer: &Computer| {
            let name = pieces::computer_name(lang, computer);
            View::new("teach-candidate")
                .text("name", name)
                .text("label", words::add(lang, name))
                .text("thinking", pieces::thinking(lang, game, computer))
                .press_if("add-opponent", may_add, TeachAction::AddOpponent(computer))
        };
        View::new("teach-opponents")
            .text("label", words::opponents(lang))
            .children("seated", seated.iter().enumerate().map(opponent))
            .children("candidates", Computer::ALL.iter().map(candidate))
    }

    /// A real element, with the options that students will get.
    fn preview(&self, cx: &Context) -> View {
        let address =
            self.address(cx).map_or(courseware::SINGLE_FILE.into(), |address| address.page);
        // An element reads its address only once.
        let view = View::new("teach-preview")
            .key(packed::hash(address.as_bytes()) as usize)
            .text("address", address)
            .text("lang", cx.lang.id());
        self.outcome.parameters.iter().fold(view, |view, (name, value)| view.text(name, value))
    }
}
