//! HTML with named slots.
//!
//! | In a template | The slot gives |
//! | --- | --- |
//! | `<p>{name}</p>` | the element's text |
//! | `:aria-label="name"` | an attribute, which is left out when the slot is empty |
//! | `:--share="name"` | a CSS custom property |
//! | `.value="name"` | a property |
//! | `:if="name"` | whether the element shows: it is hidden when the slot is empty or false |
//! | `:children="name"` | the element's children |
//! | `data-action="name"` | what the control does. It is disabled when the slot is empty |
//!
//! When the focused node goes, the focus moves to the last `data-focus` that is not false.
//! An element with `data-piece` travels from wherever that value was before a redraw.

/// Made by the build script; see [`view!`](crate::view).
pub struct Template {
    pub name: &'static str,
    /// The whole `<template>` element.
    pub html: &'static str,
    /// The names of its slots, with spaces between them.
    pub slots: &'static str,
}

impl Template {
    pub fn index_of(&self, slot: &str) -> Option<usize> {
        self.slots.split(' ').position(|name| name == slot)
    }
}

/// What a slot sets on an element.
#[derive(Clone, Debug, PartialEq)]
pub enum Binding {
    Text,
    Attribute(String),
    Style(String),
    Property(String),
    If,
    Children,
    Control,
}

impl Binding {
    /// `None` for an ordinary attribute.
    pub fn of_attribute(attribute: &str) -> Option<Self> {
        Some(match attribute {
            "data-action" => Self::Control,
            ":if" => Self::If,
            ":children" => Self::Children,
            // HTML parsers put attribute names in lower case, and SVG needs this one as it was.
            ":viewbox" => Self::Attribute("viewBox".into()),
            _ if attribute.starts_with(":--") => Self::Style(attribute[1..].into()),
            _ if attribute.starts_with(':') => Self::Attribute(attribute[1..].into()),
            _ => Self::Property(attribute.strip_prefix('.')?.into()),
        })
    }

    /// The attribute that disables a control. A button with `disabled` would lose the focus.
    pub fn disabling(tag: &str) -> &'static str {
        if tag == "button" { "aria-disabled" } else { "disabled" }
    }

    /// The slot that an element's text names, if it names one.
    pub fn slot_in_text(text: &str) -> Option<&str> {
        text.strip_prefix('{')?.strip_suffix('}')
    }
}
