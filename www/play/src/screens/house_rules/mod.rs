//! The house-rules editor. Its fields come from the engine's table of keys.

mod field;
mod groups;
mod idle;
mod naming;

use push_your_luck::keys::{Key, Preset, Settings, Value};
use push_your_luck::{GameId, Overrides, RulesError};
use ui::{Lang, Phrase, Route, View, view};

use self::field::{Field, value};
use self::naming::{Naming, NamingAction};
use crate::context::{Context, Destination, RulesOwner, Screen};
use crate::options::FirstView;
use crate::words::{common, house_rules as words};
use crate::{link, pieces, rules};

/// For each key, the text of its fields as typed.
type Fields = Vec<Vec<String>>;

pub struct Editor {
    owner: RulesOwner,
    game: GameId,
    fields: Fields,
    checked: Result<Settings, RulesError>,
    /// The latest fields that were no preset, kept while a preset is looked at.
    own: Option<Fields>,
    /// The keys that can never come into play, and why.
    idle: Vec<(&'static str, Phrase)>,
    naming: Naming,
}

#[derive(Clone)]
pub enum EditorAction {
    Preset(usize),
    Own,
    Named(Settings),
    Naming(NamingAction),
    Edit { key: usize, field: usize, text: String },
    CopyLink,
    Done,
}

impl Editor {
    /// Starts from the rules in force, or from what this tab last typed over them.
    pub fn new(owner: RulesOwner, game: GameId, cx: &Context) -> Self {
        let in_force = cx.rules_of(owner, game);
        let (fields, checked) = (fields_of(in_force), Ok(in_force.clone()));
        let is_known =
            in_force.preset().is_some() || cx.store.name_of_rules(game, in_force).is_some();
        let own = (!is_known).then(|| fields.clone());
        let mut editor = Self {
            owner,
            game,
            fields,
            checked,
            own,
            idle: Vec::new(),
            naming: Naming::new(game, cx),
        };
        let draft: Option<(Fields, Option<Fields>)> = cx.store.noted(&editor.draft_key(cx));
        let fits =
            |draft: &Fields| draft.iter().map(Vec::len).eq(editor.fields.iter().map(Vec::len));
        if let Some(draft) = draft.filter(|(fields, own)| fits(fields) && own.iter().all(fits)) {
            (editor.fields, editor.own) = draft;
        }
        editor.check();
        editor
    }

    fn draft_key(&self, cx: &Context) -> String {
        let in_force = link::to_game(self.game, cx.rules_of(self.owner, self.game));
        format!("rules-draft:{}:{}", self.owner.id(), link::query(&in_force))
    }

    fn set_fields(&mut self, fields: Fields, cx: &Context) {
        self.fields = fields;
        self.check();
        if self.preset().is_none() && !self.is_named() {
            self.own = Some(self.fields.clone());
        }
        cx.store.note_in_tab(&self.draft_key(cx), &(&self.fields, &self.own));
    }

    fn preset(&self) -> Option<&'static Preset> {
        self.checked.as_ref().ok().and_then(Settings::preset)
    }

    fn is_named(&self) -> bool {
        self.naming.sets.iter().any(|set| self.checked.as_ref() == Ok(&set.rules))
    }

    fn keys(&self) -> impl Iterator<Item = (&'static Key, &Vec<String>)> {
        self.game.rule_book().keys.iter().zip(&self.fields)
    }

    fn check(&mut self) {
        let lay = |rules: Overrides, (key, texts): (&Key, &Vec<String>)| {
            rules.with(key.name, value(texts))
        };
        self.checked = self.game.check_playable(&self.keys().fold(Overrides::default(), lay));
        self.idle = self.checked.as_ref().map(idle::find).unwrap_or_default();
    }

    /// Every refused field is explained, not only the first that the referee met.
    fn error(&self, lang: Lang, key: &'static Key, texts: &[String]) -> Option<String> {
        match &self.checked {
            Err(error) if error.key() == Some(key.name) => Some(rules::explain(lang, error)),
            _ if key.accept(&value(texts)).is_none() => {
                Some(rules::explain(lang, &RulesError::BadValue(key)))
            }
            _ => None,
        }
    }

    fn key_view(&self, lang: Lang, index: usize) -> View<EditorAction> {
        let (key, texts) = (&self.game.rule_book().keys[index], &self.fields[index]);
        let idle = self.idle.iter().filter(|(name, _)| *name == key.name);
        let note = lang.sentences(&Vec::from_iter(idle.map(|(_, why)| why.say(lang).into())));
        Field { index, key, texts, error: self.error(lang, key, texts), note }.view(lang)
    }
}

fn fields_of(rules: &Settings) -> Fields {
    let texts = |(_, value): (&Key, &Value)| match value {
        Value::Flag(flag) => vec![flag.to_string()],
        Value::Number(number) => vec![rules::number(*number)],
        Value::List(numbers) => numbers.iter().copied().map(rules::number).collect(),
        Value::Text(name) => vec![name.to_string()],
        _ => Vec::new(),
    };
    rules.iter().map(texts).collect()
}

impl Destination for Editor {
    const NAME: &str = "house-rules";

    fn open(route: &Route, cx: &mut Context) -> Option<Self> {
        let is_teacher = cx.options.view == FirstView::Teach;
        let game = GameId::from_id(route.argument(0)?).filter(|_| cx.is_free() || is_teacher)?;
        let owner = RulesOwner::ALL.into_iter().find(|it| route.argument(1) == Some(it.id()));
        Some(Self::new(owner.unwrap_or(RulesOwner::Player), game, cx))
    }
}

impl Screen for Editor {
    type Action = EditorAction;

    fn title(&self, cx: &Context) -> String {
        common::house_rules(cx.lang).into()
    }

    fn route(&self) -> Option<Route> {
        let route = Route::new(Self::NAME).with(self.game.id());
        Some(if self.owner == RulesOwner::Player { route } else { route.with(self.owner.id()) })
    }

    fn storage_changed(&mut self, cx: &mut Context) {
        self.naming.refresh(cx);
    }

    fn update(&mut self, action: EditorAction, cx: &mut Context) {
        match action {
            EditorAction::Preset(index) => {
                let book = self.game.rule_book();
                self.set_fields(fields_of(&book.settings_of(&book.presets[index])), cx);
            }
            EditorAction::Own => {
                if let Some(own) = self.own.clone() {
                    self.set_fields(own, cx);
                }
            }
            EditorAction::Named(rules) => self.set_fields(fields_of(&rules), cx),
            EditorAction::Naming(action) => self.naming.update(action, cx),
            EditorAction::Edit { key, field, text } => {
                let mut fields = self.fields.clone();
                fields[key][field] = text;
                self.set_fields(fields, cx);
            }
            EditorAction::CopyLink => {
                if let Ok(rules) = &self.checked {
                    cx.offer_link(&link::to_game(self.game, rules));
                }
            }
            EditorAction::Done => {
                if let Ok(rules) = &self.checked {
                    cx.store.forget_note(&self.draft_key(cx));
                    cx.choose_rules(self.owner, self.game, rules.clone());
                    cx.back();
                }
            }
        }
    }

    fn view(&self, cx: &Context) -> View<EditorAction> {
        let lang = cx.lang;
        let chosen = self.preset();
        let presets = self.game.rule_book().presets.iter().enumerate().map(|(index, preset)| {
            let is_chosen = chosen.is_some_and(|chosen| chosen.name == preset.name);
            pieces::chip(
                rules::preset_name(lang, preset.name),
                is_chosen,
                EditorAction::Preset(index),
            )
        });
        let named = self.naming.sets.iter().map(|set| {
            pieces::chip(
                &set.name,
                self.checked.as_ref() == Ok(&set.rules),
                EditorAction::Named(set.rules.clone()),
            )
        });
        let is_own = chosen.is_none() && !self.is_named();
        let own = self
            .own
            .iter()
            .filter(|own| is_own || **own != self.fields)
            .map(|_| pieces::chip(common::house_rules(lang), is_own, EditorAction::Own));
        let group = |(heading, keys): (&str, Vec<usize>)| {
            view!(RuleSection {
                heading,
                keys: keys.into_iter().map(|key| self.key_view(lang, key))
            })
        };
        view!(HouseRules {
            presets: pieces::chips(words::start_from(lang), presets.chain(named).chain(own)),
            groups: groups::of(lang, self.game).into_iter().map(group),
            naming: self.naming.view(lang, self.checked.as_ref().ok()).map(EditorAction::Naming),
            error: self.checked.as_ref().err().map(|error| rules::explain_labelled(lang, error)),
            done_label: words::done(lang),
            done: self.checked.is_ok().then_some(EditorAction::Done),
            // The teacher's page knows better what link students can open.
            link_label: matches!(self.owner, RulesOwner::Player | RulesOwner::Lab)
                .then(|| words::copy_link(lang)),
            copy_link: self.checked.is_ok().then_some(EditorAction::CopyLink)
        })
    }
}
