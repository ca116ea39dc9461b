//! What a screen shows, as plain data: a template, and a value for each of its slots.

use std::marker::PhantomData;
use std::rc::Rc;

use crate::action::Convert;
use crate::{Action, AnyAction, Control, Template};

/// Fills one of the calling crate's templates.
///
/// The build script makes a struct of each `<template>`, with a field for each slot. So a slot
/// that is missing, misspelt or given the wrong kind of value does not compile.
#[macro_export]
#[allow(clippy::crate_in_macro_def, reason = "the templates belong to the caller")]
macro_rules! view {
    ($template:ident { $($slot:ident $(: $value:expr)?),* $(,)? }) => {
        crate::templates::$template {
            $($slot: $crate::slot::Fill::fill($crate::view!(@value $slot $(: $value)?)),)*
        }
        .into_view()
    };
    (@value $slot:ident) => { $slot };
    (@value $slot:ident: $value:expr) => { $value };
}

/// A view whose controls give actions of type `A`.
pub struct View<A> {
    node: Box<Node>,
    action: PhantomData<A>,
}

/// A view as renderers read it.
pub struct Node {
    pub template: &'static Template,
    /// Siblings with the same template and key keep their elements. A new key restarts animations.
    pub key: usize,
    /// In the order of the template's slots.
    pub values: Vec<Value>,
}

pub enum Value {
    Empty,
    Text(String),
    Flag(bool),
    Children(Vec<Node>),
    Control(Control),
}

impl<A> View<A> {
    /// For the code that the build script writes.
    #[doc(hidden)]
    #[inline(never)]
    #[allow(clippy::vec_box, reason = "see `Slot`")]
    pub fn new(template: &'static Template, values: Vec<Box<Value>>) -> Self {
        let values = values.into_iter().map(|value| *value).collect();
        Self { node: Box::new(Node { template, key: 0, values }), action: PhantomData }
    }

    pub fn key(mut self, key: usize) -> Self {
        self.node.key = key;
        self
    }

    #[inline(never)]
    pub(crate) fn push_onto(self, nodes: &mut Vec<Node>) {
        nodes.push(self.into_node());
    }

    pub fn into_node(self) -> Node {
        *self.node
    }
}

impl<A: Action> View<A> {
    /// Turns a part's actions into those of the screen that holds it.
    pub fn map<B: Action>(mut self, convert: fn(A) -> B) -> View<B> {
        let convert: Convert = Rc::new(move |action| {
            let action = action.downcast().expect("a View<A> holds only actions of type A");
            AnyAction::new(convert(action))
        });
        self.node.map_controls(&convert);
        View { node: self.node, action: PhantomData }
    }
}

/// So that one view can stand wherever a list of them can.
impl<A> IntoIterator for View<A> {
    type Item = Self;
    type IntoIter = std::iter::Once<Self>;

    fn into_iter(self) -> Self::IntoIter {
        std::iter::once(self)
    }
}

impl Node {
    pub fn get(&self, slot: &str) -> &Value {
        self.template.index_of(slot).map_or(&Value::Empty, |index| &self.values[index])
    }

    fn map_controls(&mut self, convert: &Convert) {
        for value in &mut self.values {
            match value {
                Value::Control(control) => *control = control.map(convert),
                Value::Children(nodes) => nodes.iter_mut().for_each(|it| it.map_controls(convert)),
                Value::Empty | Value::Text(_) | Value::Flag(_) => {}
            }
        }
    }
}

impl Value {
    /// Whether `:if` shows its element.
    pub fn is_present(&self) -> bool {
        match self {
            Self::Empty => false,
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
            Self::Empty | Self::Children(_) | Self::Control(_) => None,
        }
    }

    pub fn as_children(&self) -> &[Node] {
        match self {
            Self::Children(children) => children,
            _ => &[],
        }
    }

    pub fn as_control(&self) -> Option<&Control> {
        match self {
            Self::Control(control) => Some(control),
            _ => None,
        }
    }
}
