//! What a screen shows, as plain data: a template's name and a value for each of its blanks.
//!
//! | In a template | Means |
//! | --- | --- |
//! | `<p>{name}</p>` | the element's text |
//! | `:aria-label="name"` | an attribute, left out when there is no value |
//! | `:--share="name"` | a CSS custom property |
//! | `.value="name"` | a property |
//! | `:if="name"` | hidden unless there is a value that is not empty or false |
//! | `:children="name"` | the element's children |
//! | `data-action="name"` | a control, which is disabled when there is no value |
//! | `data-focus` | unless false, where a focus that has lost its node goes; the last one counts |

use std::ops::Deref;
use std::rc::Rc;

use crate::app::Action;

/// Every `.html` file under `src`, as build.rs has gathered them.
pub const TEMPLATES: &str = include_str!(concat!(env!("OUT_DIR"), "/all.html"));

/// One pointer wide, with methods that are never inlined: builder chains are much of the wasm.
#[derive(Clone)]
pub struct View(Box<Node>);

#[derive(Clone)]
pub struct Node {
    pub template: &'static str,
    /// Among siblings, the same template and key keep the same nodes. A new key restarts animations.
    pub key: usize,
    pub fields: Vec<(&'static str, Value)>,
}

#[derive(Clone)]
pub enum Value {
    Text(String),
    Flag(bool),
    Children(Vec<View>),
    Control(Control),
}

#[derive(Clone)]
pub enum Control {
    Press(Action),
    /// Given the field's text, or `true` or `false` for a checkbox.
    Edit(Rc<dyn Fn(String) -> Action>),
}

impl View {
    #[inline(never)]
    pub fn new(template: &'static str) -> Self {
        Self(Box::new(Node { template, key: 0, fields: Vec::new() }))
    }

    pub fn key(mut self, key: usize) -> Self {
        self.0.key = key;
        self
    }

    #[inline(never)]
    pub fn text(self, name: &'static str, text: impl Into<String>) -> Self {
        self.with(name, Value::Text(text.into()))
    }

    #[inline(never)]
    pub fn text_if(self, name: &'static str, text: Option<impl Into<String>>) -> Self {
        match text {
            Some(text) => self.text(name, text),
            None => self,
        }
    }

    #[inline(never)]
    pub fn flag(self, name: &'static str, flag: bool) -> Self {
        self.with(name, Value::Flag(flag))
    }

    #[inline(never)]
    pub fn child(self, name: &'static str, child: View) -> Self {
        self.children(name, [child])
    }

    pub fn children(self, name: &'static str, children: impl IntoIterator<Item = View>) -> Self {
        let mut list = Vec::new();
        for child in children {
            list.push(child);
        }
        self.with(name, Value::Children(list))
    }

    #[inline(never)]
    pub fn press(self, name: &'static str, action: impl Into<Action>) -> Self {
        self.with(name, Value::Control(Control::Press(action.into())))
    }

    #[inline(never)]
    pub fn press_if(self, name: &'static str, enabled: bool, action: impl Into<Action>) -> Self {
        if enabled { self.press(name, action) } else { self }
    }

    pub fn edit<A: Into<Action>>(
        self,
        name: &'static str,
        edit: impl Fn(String) -> A + 'static,
    ) -> Self {
        self.with(name, Value::Control(Control::Edit(Rc::new(move |text| edit(text).into()))))
    }

    fn with(mut self, name: &'static str, value: Value) -> Self {
        self.0.fields.push((name, value));
        self
    }

    pub fn get(&self, name: &str) -> Option<&Value> {
        self.fields.iter().rev().find(|(field, _)| *field == name).map(|(_, value)| value)
    }
}

impl Deref for View {
    type Target = Node;

    fn deref(&self) -> &Node {
        &self.0
    }
}

impl Value {
    pub fn is_present(&self) -> bool {
        match self {
            Self::Text(text) => !text.is_empty(),
            Self::Flag(flag) => *flag,
            Self::Children(children) => !children.is_empty(),
            Self::Control(_) => true,
        }
    }

    pub fn as_text(&self) -> Option<&str> {
        match self {
            Self::Text(text) => Some(text),
            Self::Flag(flag) => Some(if *flag { "true" } else { "false" }),
            Self::Children(_) | Self::Control(_) => None,
        }
    }
}
