//! One key of the rules, as a control.

use push_your_luck::keys::{Key, Kind, Range, Value};
use push_your_luck::typed;
use ui::{Lang, View, view};

use super::EditorAction;
use crate::words::house_rules as words;
use crate::{pieces, rules};

pub struct Field<'a> {
    /// The key's place in the rule book.
    pub index: usize,
    pub key: &'static Key,
    pub texts: &'a [String],
    pub error: Option<String>,
    pub note: String,
}

impl Field<'_> {
    pub fn view(&self, lang: Lang) -> View<EditorAction> {
        let (key, text, error, note) =
            (self.key.name, &self.texts[0], self.error.as_ref(), &self.note);
        let (label, error_id) = (rules::key_label(lang, key), &self.error_id());
        let controls = match &self.key.kind {
            Kind::Flag => view!(FlagField { key, is_on: text == "true", edit: self.edit(0) }),
            Kind::Choice(names) => {
                let option =
                    |name: &&'static str| pieces::option(name, rules::choice(lang, key, name));
                view!(ChoiceField {
                    key,
                    text,
                    choices: names.iter().map(option),
                    edit: self.edit(0)
                })
            }
            Kind::PerFace(range) | Kind::PerCount(range) => {
                let controls =
                    (0..self.texts.len()).map(|place| self.list_item(lang, range, place));
                return view!(RuleGroup { label, controls, error_id, error, note });
            }
            _ => view!(NumberField {
                key,
                text,
                is_refused: error.is_some(),
                error_id,
                edit: self.edit(0)
            }),
        };
        view!(Rule { label, controls, error_id, error, note })
    }

    fn list_item(&self, lang: Lang, range: &Range, place: usize) -> View<EditorAction> {
        let face = matches!(self.key.kind, Kind::PerFace(_)).then_some(place as u8 + 1);
        let label =
            face.map_or_else(|| words::alike(lang, place + 4), |face| words::three_of(lang, face));
        let text = &self.texts[place];
        view!(FaceField {
            key: self.key.name,
            caption: face.is_none().then_some(&label),
            label: &label,
            dice: face.into_iter().flat_map(|face| [face; 3].map(pieces::die)),
            text,
            is_refused: !typed::number(text).is_some_and(|number| range.contains(number)),
            error_id: self.error_id(),
            edit: self.edit(place)
        })
    }

    fn error_id(&self) -> String {
        format!("{}-error", self.key.name)
    }

    fn edit(&self, field: usize) -> impl Fn(String) -> EditorAction + use<> {
        let key = self.index;
        move |text| EditorAction::Edit { key, field, text }
    }
}

/// What the texts of one key's fields stand for.
pub fn value(texts: &[String]) -> Value {
    match texts {
        [text] => text.as_str().into(),
        _ => {
            Value::List(texts.iter().map(|text| typed::number(text).unwrap_or(f64::NAN)).collect())
        }
    }
}
