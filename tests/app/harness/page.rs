//! Lays a view into its templates, as the DOM layer does.

use std::collections::BTreeMap;
use std::ptr;
use std::sync::Mutex;

use ui::html::{Content, Markup, markup_of};
use ui::{Binding, Control, Node, Template};

#[derive(Default)]
pub struct Element {
    pub template: &'static str,
    pub tag: &'static str,
    /// With properties and custom properties, without their prefixes.
    pub attributes: Vec<(&'static str, String)>,
    pub own_text: String,
    /// `None` for a control that is disabled.
    pub control: Option<Control>,
    pub children: Vec<Element>,
}

pub(crate) fn render(node: &Node) -> Element {
    fill(parsed(node.template), node).unwrap_or_default()
}

/// Each template is parsed once. They are statics, so an address tells them apart.
fn parsed(template: &'static Template) -> &'static Markup {
    static PARSED: Mutex<BTreeMap<usize, &Markup>> = Mutex::new(BTreeMap::new());
    let mut parsed = PARSED.lock().unwrap();
    let entry = parsed.entry(ptr::from_ref(template).addr());
    entry.or_insert_with(|| Box::leak(Box::new(markup_of(template))))
}

/// `None` if it is hidden.
fn fill(markup: &'static Markup, node: &Node) -> Option<Element> {
    let text = |slot| node.get(slot).as_text().map(String::from);
    let template = node.template.name;
    let mut element = Element { template, tag: &markup.tag, ..Element::default() };
    for (name, value) in &markup.attributes {
        match Binding::of_attribute(name) {
            None => element.attributes.push((name, value.clone())),
            Some(Binding::If) if !node.get(value).is_present() => return None,
            Some(Binding::If) => {}
            Some(Binding::Children) => {
                element.children.extend(node.get(value).as_children().iter().map(render));
            }
            Some(Binding::Control) => {
                element.control = node.get(value).as_control().cloned();
                element.attributes.push((name, value.clone()));
            }
            Some(_) => element.attributes.extend(text(value).map(|text| (&name[1..], text))),
        }
    }
    for content in &markup.content {
        match content {
            Content::Element(child) => element.children.extend(fill(child, node)),
            Content::Text(written) => match Binding::slot_in_text(written) {
                Some(slot) => element.own_text = text(slot).unwrap_or_default(),
                None => element.own_text += written,
            },
        }
    }
    let is_nameless = element.tag == "button" && element.label().is_empty();
    assert!(!is_nameless, "`{template}` has a nameless button");
    Some(element)
}

impl Element {
    pub fn attribute(&self, name: &str) -> Option<&str> {
        self.attributes.iter().find(|(known, _)| *known == name).map(|(_, value)| value.as_str())
    }

    /// This element and those inside it, in the page's order.
    pub fn descendants(&self) -> Vec<&Self> {
        let (mut found, mut waiting) = (Vec::new(), vec![self]);
        while let Some(element) = waiting.pop() {
            found.push(element);
            waiting.extend(element.children.iter().rev());
        }
        found
    }

    /// `selector` is `.class`, `attribute=value`, or the name of a tag or an attribute.
    pub fn all(&self, selector: &str) -> Vec<&Self> {
        let mut found = self.descendants();
        found.retain(|element| match (selector.strip_prefix('.'), selector.split_once('=')) {
            (Some(class), _) => {
                element.attribute("class").is_some_and(|all| all.split(' ').any(|c| c == class))
            }
            (_, Some((name, value))) => element.attribute(name) == Some(value),
            _ => element.tag == selector || element.attribute(selector).is_some(),
        });
        found
    }

    #[track_caller]
    pub fn one(&self, selector: &str) -> &Self {
        let found = self.all(selector).first().copied();
        found.unwrap_or_else(|| panic!("there is no `{selector}` in: {}", self.text()))
    }

    pub fn texts(&self, selector: &str) -> Vec<String> {
        self.all(selector).into_iter().map(Self::text).collect()
    }

    /// What a screen reader would read: text, and the labels of pictures.
    pub fn text(&self) -> String {
        if self.attribute("aria-hidden") == Some("true") {
            return String::new();
        }
        if self.attribute("role") == Some("img") {
            return self.attribute("aria-label").unwrap_or_default().into();
        }
        let mut parts = vec![self.own_text.trim().to_string()];
        parts.extend(self.children.iter().map(Self::text));
        parts.retain(|part| !part.is_empty());
        parts.join(" ")
    }

    pub fn label(&self) -> String {
        self.attribute("aria-label").map_or_else(|| self.text(), String::from)
    }
}
