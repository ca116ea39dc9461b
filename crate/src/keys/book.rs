use super::{Key, Kind, Overrides, RulesError, Value};
use crate::typed;

/// A game's keys and presets.
#[derive(Debug, PartialEq)]
#[non_exhaustive]
pub struct RuleBook {
    /// Every key, in the order an editor shows them.
    pub keys: &'static [Key],
    /// Every preset, `standard` first.
    pub presets: &'static [Preset],
}

/// A named rule set.
#[derive(Debug, PartialEq)]
#[non_exhaustive]
pub struct Preset {
    /// The name in links and JSON.
    pub name: &'static str,
    pub(crate) keys: &'static [(&'static str, Value)],
}

/// An accepted value for every key of a book.
#[derive(Clone, Debug, PartialEq)]
pub struct Settings {
    book: &'static RuleBook,
    values: Vec<Value>,
}

impl RuleBook {
    /// Checks each key on its own, and fills in the rest from the preset.
    pub(crate) fn resolve(&'static self, overrides: &Overrides) -> Result<Settings, RulesError> {
        let is_preset = |name| typed::is_name(name, Overrides::PRESET);
        let preset = match overrides.iter().filter(|(name, _)| is_preset(name)).last() {
            None => &self.presets[0],
            Some((_, Value::Text(name))) => self.preset(name)?,
            Some(_) => return Err(RulesError::UnknownPreset(String::new())),
        };
        let mut settings = self.settings_of(preset);
        for (name, value) in overrides.iter().filter(|(name, _)| !is_preset(name)) {
            let index = self.keys.iter().position(|key| typed::is_name(name, key.name));
            let index = index.ok_or_else(|| RulesError::UnknownKey(name.to_string()))?;
            let key = &self.keys[index];
            settings.values[index] = key.accept(value).ok_or_else(|| refusal(key, value))?;
        }
        Ok(settings)
    }

    /// The preset called `name`, in any letter case.
    pub fn preset(&self, name: &str) -> Result<&'static Preset, RulesError> {
        let found = self.presets.iter().find(|preset| typed::is_name(name, preset.name));
        found.ok_or_else(|| RulesError::UnknownPreset(name.to_string()))
    }

    /// Every key's value under `standard`.
    pub fn standard(&'static self) -> Settings {
        self.settings_of(&self.presets[0])
    }

    /// Every key's value under `preset`.
    pub fn settings_of(&'static self, preset: &Preset) -> Settings {
        let value_of = |key: &Key| {
            let changed = preset.keys.iter().find(|(name, _)| *name == key.name);
            changed.map_or(&key.standard, |(_, value)| value).clone()
        };
        Settings { book: self, values: self.keys.iter().map(value_of).collect() }
    }
}

/// The course names too few dice as an error of its own.
fn refusal(key: &'static Key, value: &Value) -> RulesError {
    match (&key.kind, value.as_number()) {
        (Kind::Number(range), Some(dice)) if key.name == "dice" && dice < range.least => {
            RulesError::TooFewDice(key)
        }
        _ => RulesError::BadValue(key),
    }
}

impl Settings {
    /// Every key with its value, in the book's order.
    pub fn iter(&self) -> impl Iterator<Item = (&'static Key, &Value)> {
        self.book.keys.iter().zip(&self.values)
    }

    /// The keys that differ from `standard`. Equal rules give equal overrides.
    pub fn overrides(&self) -> Overrides {
        let mut overrides = Overrides::default();
        for (key, value) in self.iter().filter(|(key, value)| key.standard != **value) {
            overrides.set(key.name, value.clone());
        }
        overrides
    }

    /// The preset that these rules are, if any.
    pub fn preset(&self) -> Option<&'static Preset> {
        self.book.presets.iter().find(|preset| self.book.settings_of(preset).values == self.values)
    }

    fn get(&self, name: &str) -> &Value {
        match self.iter().find(|(key, _)| key.name == name) {
            Some((_, value)) => value,
            None => panic!("`{name}` is not in the rule book"),
        }
    }

    pub(crate) fn flag(&self, name: &str) -> bool {
        *self.get(name) == Value::Flag(true)
    }

    pub(crate) fn number(&self, name: &str) -> f64 {
        self.get(name).as_number().unwrap_or_default()
    }

    pub(crate) fn choice(&self, name: &str) -> &str {
        if let Value::Text(text) = self.get(name) { text } else { "" }
    }

    pub(crate) fn list(&self, name: &str) -> &[f64] {
        if let Value::List(list) = self.get(name) { list } else { &[] }
    }
}
