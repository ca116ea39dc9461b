//! What release 0.1.0 has in `push_your_luck::keys`.

use std::borrow::Cow;
use std::error::Error;
use std::fmt::{Debug, Display};

use push_your_luck::keys::{
    Key, Kind, Overrides, Preset, Range, RuleBook, RulesError, Settings, Value,
};
use serde::Serialize;
use serde::de::DeserializeOwned;

use crate::is;

fn key(it: Key) {
    implements!(Key: Debug, PartialEq);
    let Key { name, kind, standard, .. } = it;
    is::<(&'static str, Kind, Value)>(&(name, kind, standard));
    let _: fn(&Key, &Value) -> Option<Value> = Key::accept;
}

fn kind(it: Kind) {
    implements!(Kind: Debug, PartialEq, Display);
    match it {
        Kind::Flag => {}
        Kind::Choice(field) => is::<&'static [&'static str]>(&field),
        Kind::Number(field) => is::<Range>(&field),
        Kind::PerFace(field) => is::<Range>(&field),
        _ => {}
    }
}

fn overrides() {
    implements!(Overrides: Clone, Debug, Default, PartialEq, Serialize, DeserializeOwned);
    let _: fn(&str) -> Overrides = Overrides::preset;
    let _ = |it: Overrides, value: Value| -> Overrides { it.with("", value).with("", true) };
    let _: fn(&mut Overrides, &str, Value) = Overrides::set;
    let _ = |it: &Overrides| is::<Option<(&str, &Value)>>(&Overrides::iter(it).next());
    let _: fn(&Overrides) -> bool = Overrides::is_empty;
}

fn preset(it: Preset) {
    implements!(Preset: Debug, PartialEq);
    let Preset { name, .. } = it;
    is::<&'static str>(&name);
}

fn range(it: Range) {
    implements!(Range: Clone, Copy, Debug, PartialEq, Display);
    let Range { least, most, step } = it;
    is::<(f64, f64, f64)>(&(least, most, step));
    let _ = Range { least, most, step };
    let _: fn(&Range, f64) -> bool = Range::contains;
}

fn rule_book(it: RuleBook) {
    implements!(RuleBook: Debug, PartialEq);
    let RuleBook { keys, presets, .. } = it;
    is::<(&'static [Key], &'static [Preset])>(&(keys, presets));
    let _: fn(&RuleBook, &str) -> Result<&'static Preset, RulesError> = RuleBook::preset;
    let _: fn(&'static RuleBook) -> Settings = RuleBook::standard;
    let _: fn(&'static RuleBook, &Preset) -> Settings = RuleBook::settings_of;
}

fn rules_error(it: RulesError) {
    implements!(RulesError: Clone, Debug, PartialEq, Error, Display);
    match it {
        RulesError::UnknownKey(field) => is::<String>(&field),
        RulesError::UnknownPreset(field) => is::<String>(&field),
        RulesError::BadValue(field) => is::<&'static Key>(&field),
        RulesError::TooFewDice(field) => is::<&'static Key>(&field),
        RulesError::NothingScores => {}
        RulesError::EntryOutOfReach => {}
        _ => {}
    }
    let _: fn(&RulesError) -> Option<&'static str> = RulesError::key;
}

fn settings() {
    implements!(Settings: Clone, Debug, PartialEq);
    let _ = |it: &Settings| is::<Option<(&'static Key, &Value)>>(&Settings::iter(it).next());
    let _: fn(&Settings) -> Overrides = Settings::overrides;
    let _: fn(&Settings) -> Option<&'static Preset> = Settings::preset;
}

fn value(it: Value) {
    implements!(Value: Clone, Debug, PartialEq, From<bool>, From<i32>, From<f64>, From<[i32; 6]>, Serialize, DeserializeOwned);
    match it {
        Value::Flag(field) => is::<bool>(&field),
        Value::Number(field) => is::<f64>(&field),
        Value::Text(field) => is::<Cow<'static, str>>(&field),
        Value::List(field) => is::<Cow<'static, [f64]>>(&field),
        Value::Other => {}
        _ => {}
    }
    let _: fn(&str) -> Value = |text| Value::from(text);
    let _: fn(&Value) -> Option<f64> = Value::as_number;
}
