use std::fmt;

use super::Value;
use crate::typed;

/// One rule that a table may change.
#[derive(Debug, PartialEq)]
#[non_exhaustive]
pub struct Key {
    /// The name in JSON.
    pub name: &'static str,
    /// What it accepts.
    pub kind: Kind,
    /// Its value in the `standard` preset.
    pub standard: Value,
}

/// What a key accepts.
#[derive(Debug, PartialEq)]
#[non_exhaustive]
pub enum Kind {
    /// `true` or `false`.
    Flag,
    /// One of these names.
    Choice(&'static [&'static str]),
    /// A number.
    Number(Range),
    /// Six numbers, one for each face of a die.
    PerFace(Range),
    /// Three numbers, for four, five and six dice alike.
    PerCount(Range),
}

/// The multiples of `step` from `least` to `most`.
#[derive(Clone, Copy, Debug, PartialEq)]
#[allow(missing_docs)]
pub struct Range {
    pub least: f64,
    pub most: f64,
    pub step: f64,
}

impl Range {
    pub(crate) const fn new(least: f64, most: f64, step: f64) -> Self {
        Self { least, most, step }
    }

    /// Whether `number` is one of the multiples.
    pub fn contains(&self, number: f64) -> bool {
        (self.least..=self.most).contains(&number) && (number / self.step).fract() == 0.0
    }
}

impl Key {
    pub(crate) const fn flag(name: &'static str) -> Self {
        Self { name, kind: Kind::Flag, standard: Value::Flag(false) }
    }

    /// The first of `names` is the standard one.
    pub(crate) const fn choice(name: &'static str, names: &'static [&'static str]) -> Self {
        Self { name, kind: Kind::Choice(names), standard: Value::name(names[0]) }
    }

    pub(crate) const fn number(name: &'static str, range: Range, standard: f64) -> Self {
        Self { name, kind: Kind::Number(range), standard: Value::Number(standard) }
    }

    /// The clean form of `value`, if this key accepts it.
    pub fn accept(&self, value: &Value) -> Option<Value> {
        match (&self.kind, value) {
            (Kind::Flag, Value::Flag(_)) => Some(value.clone()),
            (Kind::Flag, Value::Text(text)) => typed::fold(text).parse().ok().map(Value::Flag),
            (Kind::Choice(names), Value::Text(text)) => {
                names.iter().find(|name| typed::is_name(text, name)).map(|name| Value::name(name))
            }
            (Kind::Number(range), _) => {
                value.as_number().filter(|&number| range.contains(number)).map(Value::Number)
            }
            (Kind::PerFace(range) | Kind::PerCount(range), Value::List(list)) => {
                let len = if matches!(self.kind, Kind::PerFace(_)) { 6 } else { 3 };
                let fits = list.len() == len && list.iter().all(|&number| range.contains(number));
                fits.then(|| value.clone())
            }
            _ => None,
        }
    }
}

impl fmt::Display for Range {
    fn fmt(&self, f: &mut fmt::Formatter) -> fmt::Result {
        write!(f, "from {} to {} in steps of {}", self.least, self.most, self.step)
    }
}

impl fmt::Display for Kind {
    fn fmt(&self, f: &mut fmt::Formatter) -> fmt::Result {
        match self {
            Self::Flag => f.write_str("true or false"),
            Self::Choice(names) => write!(f, "one of {}", names.join(", ")),
            Self::Number(range) => write!(f, "a number {range}"),
            Self::PerFace(range) => write!(f, "six numbers {range}"),
            Self::PerCount(range) => write!(f, "three numbers {range}"),
        }
    }
}
