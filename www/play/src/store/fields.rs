//! Lists the fields of any JSON, whether or not this release has a type for it.

use std::fmt;

use platform::json;
use serde::de::{MapAccess, SeqAccess, Visitor};
use serde::{Deserialize, Deserializer};

pub(super) struct Field {
    /// Such as `/data/players/name`. The items of a list share their paths.
    pub path: String,
    /// Its value, if that is a string.
    pub text: Option<String>,
}

/// At every depth. There are none if `text` is not JSON.
pub(super) fn fields_of(text: &str) -> Vec<Field> {
    json::parse::<Outline>(text).unwrap_or_default().fields
}

/// One value: a string, or the fields inside it. It is also its own visitor.
#[derive(Default)]
struct Outline {
    text: Option<String>,
    fields: Vec<Field>,
}

impl<'de> Deserialize<'de> for Outline {
    fn deserialize<D: Deserializer<'de>>(deserializer: D) -> Result<Self, D::Error> {
        deserializer.deserialize_any(Self::default())
    }
}

impl<'de> Visitor<'de> for Outline {
    type Value = Self;

    fn expecting(&self, formatter: &mut fmt::Formatter) -> fmt::Result {
        formatter.write_str("JSON")
    }

    fn visit_map<A: MapAccess<'de>>(mut self, mut map: A) -> Result<Self, A::Error> {
        while let Some((name, Self { text, fields })) = map.next_entry::<String, Self>()? {
            self.fields.push(Field { path: format!("/{name}"), text });
            for Field { path, text } in fields {
                self.fields.push(Field { path: format!("/{name}{path}"), text });
            }
        }
        Ok(self)
    }

    fn visit_seq<A: SeqAccess<'de>>(mut self, mut items: A) -> Result<Self, A::Error> {
        while let Some(mut item) = items.next_element::<Self>()? {
            self.fields.append(&mut item.fields);
        }
        Ok(self)
    }

    fn visit_str<E>(self, text: &str) -> Result<Self, E> {
        Ok(Self { text: Some(text.into()), ..self })
    }

    fn visit_unit<E>(self) -> Result<Self, E> {
        Ok(self)
    }

    fn visit_bool<E>(self, _: bool) -> Result<Self, E> {
        Ok(self)
    }

    fn visit_i64<E>(self, _: i64) -> Result<Self, E> {
        Ok(self)
    }

    fn visit_u64<E>(self, _: u64) -> Result<Self, E> {
        Ok(self)
    }

    fn visit_f64<E>(self, _: f64) -> Result<Self, E> {
        Ok(self)
    }
}
