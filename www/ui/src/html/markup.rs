//! HTML as a tree. It is stricter than a browser: a tag that is left open is an error.

use std::fmt;

use html_escape::{encode_double_quoted_attribute, encode_text};
use html5gum::{Token, Tokenizer};

use crate::Binding;

const VOID_TAGS: [&str; 5] = ["br", "col", "hr", "img", "input"];

/// An element.
#[derive(Clone, Default)]
pub struct Markup {
    pub tag: String,
    pub attributes: Vec<(String, String)>,
    pub content: Vec<Content>,
}

#[derive(Clone)]
pub enum Content {
    Text(String),
    Element(Markup),
}

impl Markup {
    /// The elements at the top of `html`. Comments are dropped, and white space is collapsed.
    pub fn parse(html: &str) -> Result<Vec<Self>, String> {
        let text = |bytes: &[u8]| String::from_utf8_lossy(bytes).into_owned();
        let (mut current, mut parents) = (Self::default(), Vec::new());
        for token in Tokenizer::new(html).flatten() {
            let closes = match token {
                Token::StartTag(start) => {
                    let pairs = start.attributes.iter();
                    let attributes = pairs.map(|(name, value)| (text(name), text(value))).collect();
                    let element = Self { tag: text(&start.name), attributes, content: Vec::new() };
                    parents.push(std::mem::replace(&mut current, element));
                    start.self_closing || current.is_void()
                }
                Token::EndTag(end) if text(&end.name) == current.tag => true,
                Token::EndTag(end) => {
                    return Err(format!("</{}> does not close <{}>", text(&end.name), current.tag));
                }
                Token::String(string) => {
                    current.content.push(Content::Text(collapse(&text(&string))));
                    false
                }
                _ => false,
            };
            if closes && let Some(parent) = parents.pop() {
                let closed = std::mem::replace(&mut current, parent);
                current.content.push(Content::Element(closed));
            }
        }
        if !parents.is_empty() {
            return Err(format!("<{}> is left open", current.tag));
        }
        Ok(current.children().cloned().collect())
    }

    pub fn attribute(&self, name: &str) -> Option<&str> {
        self.attributes.iter().find(|(known, _)| known == name).map(|(_, value)| value.as_str())
    }

    pub fn children(&self) -> impl Iterator<Item = &Self> {
        self.content.iter().filter_map(|content| match content {
            Content::Element(element) => Some(element),
            Content::Text(_) => None,
        })
    }

    /// Each slot that this element names, with what it sets.
    pub fn bindings(&self) -> Vec<(&str, Binding)> {
        let mut bindings = Vec::new();
        if let [Content::Text(text)] = &self.content[..] {
            bindings.extend(Binding::slot_in_text(text).map(|slot| (slot, Binding::Text)));
        }
        for (attribute, slot) in &self.attributes {
            bindings.extend(Binding::of_attribute(attribute).map(|it| (slot.as_str(), it)));
        }
        bindings
    }

    fn is_void(&self) -> bool {
        VOID_TAGS.contains(&self.tag.as_str())
    }
}

fn collapse(text: &str) -> String {
    let mut collapsed = String::new();
    for character in text.chars() {
        if !character.is_ascii_whitespace() {
            collapsed.push(character);
        } else if !collapsed.ends_with(' ') {
            collapsed.push(' ');
        }
    }
    collapsed
}

impl fmt::Display for Markup {
    fn fmt(&self, out: &mut fmt::Formatter) -> fmt::Result {
        write!(out, "<{}", self.tag)?;
        for (name, value) in &self.attributes {
            write!(out, " {name}=\"{}\"", encode_double_quoted_attribute(value))?;
        }
        write!(out, ">")?;
        for content in &self.content {
            match content {
                Content::Text(text) => write!(out, "{}", encode_text(text))?,
                Content::Element(element) => write!(out, "{element}")?,
            }
        }
        if self.is_void() { Ok(()) } else { write!(out, "</{}>", self.tag) }
    }
}
