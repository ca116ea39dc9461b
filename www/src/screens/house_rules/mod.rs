//! The house-rules editor. Its fields come from the engine's table of keys.

mod labels;
mod refusals;
mod words;

use push_your_luck::keys::{Key, Kind, Settings, Value};
use push_your_luck::{GameId, Overrides, RulesError, typed};

pub use self::labels::{choice, key_label, name_of, preset_name, title_of};
pub use self::refusals::{explain_labelled, explain_written};
use crate::app::{self, Action, Context, Screen};
use crate::view::View;
use crate::words::{Lang, Phrase};
use crate::{link, pieces};

pub struct Editor {
    game: GameId,
    /// For each key, the text of its fields as typed.
    fields: Vec<Vec<String>>,
    checked: Result<Settings, RulesError>,
    offers_link: bool,
}

#[derive(Clone)]
pub enum EditorAction {
    Preset(usize),
    Edit { key: usize, field: usize, text: String },
    CopyLink,
    Done,
}

impl Editor {
    pub fn new(game: GameId, rules: &Settings) -> Self {
        let texts = |(_, value): (&Key, &Value)| match value {
            Value::Flag(flag) => vec![flag.to_string()],
            Value::Number(number) => vec![labels::number(*number)],
            Value::List(numbers) => numbers.iter().copied().map(labels::number).collect(),
            Value::Text(name) => vec![name.to_string()],
            _ => Vec::new(),
        };
        Self {
            game,
            fields: rules.iter().map(texts).collect(),
            checked: Ok(rules.clone()),
            offers_link: true,
        }
    }

    /// For the teacher's page, which knows better what link students can open.
    pub fn without_link(self) -> Self {
        Self { offers_link: false, ..self }
    }

    fn keys(&self) -> impl Iterator<Item = (&'static Key, &Vec<String>)> {
        self.game.rule_book().keys.iter().zip(&self.fields)
    }

    fn check(&mut self) {
        let lay = |rules: Overrides, (key, texts): (&Key, &Vec<String>)| {
            rules.with(key.name, value(texts))
        };
        self.checked = self.game.check(&self.keys().fold(Overrides::default(), lay));
    }

    /// Every refused field is explained, not only the first that the referee met.
    fn error(&self, lang: Lang, key: &'static Key, texts: &[String]) -> Option<String> {
        match &self.checked {
            Err(error) if error.key() == Some(key.name) => Some(refusals::explain(lang, error)),
            _ if key.accept(&value(texts)).is_none() => {
                Some(refusals::explain(lang, &RulesError::BadValue(key)))
            }
            _ => None,
        }
    }

    fn key_view(&self, lang: Lang, index: usize, key: &'static Key, texts: &[String]) -> View {
        let edit = |field| move |text| EditorAction::Edit { key: index, field, text };
        let error = self.error(lang, key, texts);
        let field = |template, field: usize| {
            View::new(template).text("key", key.name).edit("edit", edit(field))
        };
        let error_id = format!("{}-error", key.name);
        let number_field = |template, index: usize, is_refused| {
            field(template, index)
                .text("text", &texts[index])
                .flag("is-refused", is_refused)
                .text("error-id", &error_id)
        };
        let controls = match &key.kind {
            Kind::Flag => vec![field("flag-field", 0).flag("is-on", texts[0] == "true")],
            Kind::Choice(names) => {
                let option = |name: &&'static str| {
                    pieces::option(name, labels::choice(lang, key.name, name))
                };
                let select = field("choice-field", 0).text("text", &texts[0]);
                vec![select.children("choices", names.iter().map(option))]
            }
            Kind::PerFace(range) => {
                let face_field = |(index, face): (usize, u8)| {
                    let fits =
                        typed::number(&texts[index]).is_some_and(|number| range.contains(number));
                    number_field("face-field", index, !fits)
                        .text("label", words::three_of(lang, face))
                        .children("dice", [face; 3].map(pieces::die))
                };
                (0..texts.len()).zip(1..).map(face_field).collect()
            }
            _ => vec![number_field("number-field", 0, error.is_some())],
        };
        View::new(if texts.len() > 1 { "rule-group" } else { "rule" })
            .text("label", key_label(lang, key.name))
            .children("controls", controls)
            .text("error-id", &error_id)
            .text_if("error", error)
    }
}

fn value(texts: &[String]) -> Value {
    match texts {
        [text] => text.as_str().into(),
        _ => {
            Value::List(texts.iter().map(|text| typed::number(text).unwrap_or(f64::NAN)).collect())
        }
    }
}

impl Screen for Editor {
    fn title(&self, cx: &Context) -> String {
        app::words::house_rules(cx.lang).into()
    }

    fn update(&mut self, action: Action, cx: &mut Context) {
        let Action::HouseRules(action) = action else { return };
        match action {
            EditorAction::Preset(index) => {
                let book = self.game.rule_book();
                let preset = Self::new(self.game, &book.settings_of(&book.presets[index]));
                *self = Self { offers_link: self.offers_link, ..preset };
            }
            EditorAction::Edit { key, field, text } => {
                self.fields[key][field] = text;
                self.check();
            }
            EditorAction::CopyLink => {
                if let Ok(rules) = &self.checked {
                    cx.offer_link(&link::to_game(self.game, rules));
                }
            }
            EditorAction::Done => cx.back(),
        }
    }

    fn leave(&mut self, cx: &mut Context) {
        match &self.checked {
            Ok(rules) => cx.choose_rules(self.game, rules.clone()),
            Err(error) => {
                let cause = |lang| refusals::explain_labelled(lang, error);
                cx.notify(Phrase::new(|lang| words::not_changed(lang, &cause(lang))));
            }
        }
    }

    fn view(&self, cx: &Context) -> View {
        let lang = cx.lang;
        let chosen = self.checked.as_ref().ok().and_then(Settings::preset);
        let presets = self.game.rule_book().presets.iter().enumerate().map(|(index, preset)| {
            let is_chosen = chosen.is_some_and(|chosen| chosen.name == preset.name);
            pieces::chip(preset_name(lang, preset.name), is_chosen, EditorAction::Preset(index))
        });
        let keys = self.keys().enumerate();
        View::new("house-rules")
            .child("presets", pieces::chips(words::start_from(lang), presets))
            .children(
                "keys",
                keys.map(|(index, (key, texts))| self.key_view(lang, index, key, texts)),
            )
            .text_if(
                "error",
                self.checked.as_ref().err().map(|error| refusals::explain_labelled(lang, error)),
            )
            .text("done-label", words::done(lang))
            .press_if("done", self.checked.is_ok(), EditorAction::Done)
            .text_if("link-label", self.offers_link.then(|| words::copy_link(lang)))
            .press_if("copy-link", self.checked.is_ok(), EditorAction::CopyLink)
    }
}
