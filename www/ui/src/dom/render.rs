//! Makes the DOM match a view, keeping nodes in place so that focus and animations survive.

use std::cell::RefCell;

use js_sys::Reflect;
use wasm_bindgen::prelude::*;
use web_sys::{DocumentFragment, Element};

use super::cast;
use crate::{Binding, Control, Node, Template, Value};

#[wasm_bindgen]
extern "C" {
    /// In JavaScript, since a page may demand Trusted Types.
    #[wasm_bindgen(js_namespace = glue, js_name = parseTemplates)]
    fn parse_templates(html: &str) -> DocumentFragment;
}

thread_local! {
    /// The root element of each template that has been used.
    static PARSED: RefCell<Vec<(&'static Template, Element)>> = RefCell::default();
}

/// A copy of a template, with its slots.
pub struct Rendered {
    template: &'static Template,
    key: usize,
    pub root: Element,
    slots: Vec<Slot>,
}

struct Slot {
    /// Which of the view's values it takes.
    index: usize,
    element: Element,
    binding: Binding,
    /// What was last written, so that unchanged nodes are left alone.
    written: Option<Option<String>>,
    children: Vec<Rendered>,
    control: Option<Control>,
}

impl Rendered {
    pub fn new(view: &Node) -> Self {
        let root = copy_of(view.template).unwrap_throw();
        let mut rendered = Self { template: view.template, key: view.key, root, slots: Vec::new() };
        for element in cast::elements(rendered.root.query_selector_all("*").unwrap_throw()) {
            rendered.find_slots(&element);
        }
        rendered.find_slots(&rendered.root.clone());
        rendered.update(view);
        rendered
    }

    pub fn update(&mut self, view: &Node) {
        // Properties come last: a field's value must be among its options, or within its range.
        for takes_properties in [false, true] {
            for slot in &mut self.slots {
                if matches!(slot.binding, Binding::Property(_)) == takes_properties {
                    slot.fill(&view.values[slot.index]);
                }
            }
        }
    }

    /// What `element` does, if it is an enabled control.
    pub fn control(&self, element: &Element) -> Option<&Control> {
        self.slots.iter().find_map(|slot| match slot.binding {
            Binding::Control if slot.element == *element => slot.control.as_ref(),
            Binding::Children if slot.element.contains(Some(element)) => {
                slot.children.iter().find_map(|child| child.control(element))
            }
            _ => None,
        })
    }

    fn find_slots(&mut self, element: &Element) {
        if element.child_element_count() == 0
            && let Some(name) = element.text_content().as_deref().and_then(Binding::slot_in_text)
        {
            self.add_slot(name, element, Binding::Text);
        }
        for attribute in element.get_attribute_names().iter().filter_map(|name| name.as_string()) {
            let Some(binding) = Binding::of_attribute(&attribute) else { continue };
            let name = element.get_attribute(&attribute).unwrap_or_default();
            if binding != Binding::Control {
                let _ = element.remove_attribute(&attribute);
            }
            self.add_slot(&name, element, binding);
        }
    }

    fn add_slot(&mut self, name: &str, element: &Element, binding: Binding) {
        self.slots.push(Slot {
            index: self.template.index_of(name).unwrap_throw(),
            element: element.clone(),
            binding,
            written: None,
            children: Vec::new(),
            control: None,
        });
    }

    fn shows(&self, view: &Node) -> bool {
        std::ptr::eq(self.template, view.template) && self.key == view.key
    }
}

fn copy_of(template: &'static Template) -> Option<Element> {
    let root = PARSED.with_borrow_mut(|parsed| {
        if let Some((_, root)) = parsed.iter().find(|(known, _)| std::ptr::eq(*known, template)) {
            return Some(root.clone());
        }
        let root = parse(template)?;
        parsed.push((template, root.clone()));
        Some(root)
    })?;
    let document = web_sys::window()?.document()?;
    document.import_node_with_deep(&root, true).ok().map(cast::element)
}

fn parse(template: &Template) -> Option<Element> {
    let element = parse_templates(template.html).first_element_child()?;
    let root = cast::template_content(&element).first_element_child()?;
    // Parts of a drawing only parse inside an <svg>, which is left behind.
    if element.has_attribute("data-in-svg") { root.first_element_child() } else { Some(root) }
}

impl Slot {
    fn fill(&mut self, value: &Value) {
        let is_absent = !value.is_present();
        match &self.binding {
            Binding::Children => {
                fill_children(&self.element, &mut self.children, value.as_children())
            }
            Binding::Property(name) => set_property(&self.element, name, value),
            Binding::Control => {
                self.control = value.as_control().cloned();
                self.write(is_absent.then_some("true"));
            }
            Binding::If => self.write(is_absent.then_some("")),
            Binding::Text | Binding::Attribute(_) | Binding::Style(_) => {
                self.write(value.as_text())
            }
        }
    }

    fn write(&mut self, text: Option<&str>) {
        if self.written.as_ref().is_some_and(|written| written.as_deref() == text) {
            return;
        }
        self.written = Some(text.map(str::to_string));
        let element = &self.element;
        match &self.binding {
            Binding::Text => element.set_text_content(text),
            Binding::Attribute(name) => set_attribute(element, name, text),
            Binding::If => set_attribute(element, "hidden", text),
            Binding::Control => {
                set_attribute(element, Binding::disabling(&element.local_name()), text);
            }
            // A strict policy blocks the style attribute, but not this.
            Binding::Style(name) => {
                let _ = cast::html(element).style().set_property(name, text.unwrap_or_default());
            }
            Binding::Children | Binding::Property(_) => {}
        }
    }
}

fn set_attribute(element: &Element, name: &str, text: Option<&str>) {
    let _ = match text {
        Some(text) => element.set_attribute(name, text),
        None => element.remove_attribute(name),
    };
}

/// Compares with the element itself, since writing an equal value would move the caret.
fn set_property(element: &Element, name: &str, value: &Value) {
    let name = JsValue::from(name);
    let value = match value {
        Value::Flag(flag) => JsValue::from(*flag),
        other => other.as_text().unwrap_or_default().into(),
    };
    if Reflect::get(element, &name).unwrap_or_default() != value {
        let _ = Reflect::set(element, &name, &value);
    }
}

fn fill_children(parent: &Element, children: &mut Vec<Rendered>, views: &[Node]) {
    let mut old = std::mem::take(children);
    for view in views {
        children.push(match old.iter().position(|child| child.shows(view)) {
            Some(index) => {
                let mut child = old.remove(index);
                child.update(view);
                child
            }
            None => Rendered::new(view),
        });
    }
    old.iter().for_each(|child| child.root.remove());

    let mut next = parent.first_child();
    for child in children {
        let node: &web_sys::Node = &child.root;
        if next.as_ref() == Some(node) {
            next = node.next_sibling();
        } else {
            let _ = parent.insert_before(node, next.as_ref());
        }
    }
}
