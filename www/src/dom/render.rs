//! Makes the DOM match a [`View`], keeping nodes in place so that focus and animations survive.

use js_sys::Reflect;
use wasm_bindgen::{JsValue, UnwrapThrowExt};
use web_sys::{DocumentFragment, Element, Node};

use super::cast;
use crate::host::glue;
use crate::view::{Control, Value, View};

thread_local! {
    static TEMPLATES: DocumentFragment =
        glue::parse_templates(crate::view::TEMPLATES);
}

/// A copy of a template, with its blanks.
pub struct Rendered {
    template: &'static str,
    key: usize,
    pub root: Element,
    blanks: Vec<Blank>,
}

struct Blank {
    name: String,
    element: Element,
    kind: Kind,
    /// What was last written, to leave unchanged nodes alone.
    written: Option<Option<String>>,
}

enum Kind {
    Text,
    Attribute(String),
    Style(String),
    Property(String),
    If,
    Children(Vec<Rendered>),
    Control(Option<Control>),
}

impl Rendered {
    pub fn new(view: &View) -> Self {
        let Some(root) = copy_template(view.template) else {
            panic!("there is no template `{}`", view.template);
        };
        let mut blanks = Vec::new();
        for element in cast::elements(root.query_selector_all("*").unwrap_throw()) {
            find_blanks(&element, &mut blanks);
        }
        find_blanks(&root, &mut blanks);
        let mut rendered = Self { template: view.template, key: view.key, root, blanks };
        rendered.update(view);
        rendered
    }

    pub fn update(&mut self, view: &View) {
        for blank in &mut self.blanks {
            blank.fill(view.get(&blank.name));
        }
    }

    /// What `element` does, if it is an enabled control.
    pub fn control(&self, element: &Element) -> Option<&Control> {
        self.blanks.iter().find_map(|blank| match &blank.kind {
            Kind::Control(control) if blank.element == *element => control.as_ref(),
            Kind::Children(children) if blank.element.contains(Some(element)) => {
                children.iter().find_map(|child| child.control(element))
            }
            _ => None,
        })
    }
}

fn copy_template(name: &str) -> Option<Element> {
    let template = TEMPLATES.with(|templates| templates.get_element_by_id(name))?;
    let mut root = cast::template_content(&template).first_element_child()?;
    // Parts of a drawing only parse inside an <svg>, which is left behind.
    if template.has_attribute("data-in-svg") {
        root = root.first_element_child()?;
    }
    let copy = web_sys::window()?.document()?.import_node_with_deep(&root, true).ok()?;
    Some(cast::element(copy))
}

fn find_blanks(element: &Element, blanks: &mut Vec<Blank>) {
    let mut add = |name: &str, kind| {
        blanks.push(Blank {
            name: name.to_string(),
            element: element.clone(),
            kind,
            written: None,
        });
    };
    if element.child_element_count() == 0
        && let Some(text) = element.text_content()
        && let Some(name) = text.strip_prefix('{').and_then(|rest| rest.strip_suffix('}'))
    {
        add(name, Kind::Text);
    }
    for attribute in element.get_attribute_names().iter().filter_map(|name| name.as_string()) {
        let kind = match attribute.split_at(1) {
            (":", "if") => Kind::If,
            (":", "children") => Kind::Children(Vec::new()),
            // The HTML parser lower-cases attribute names.
            (":", "viewbox") => Kind::Attribute("viewBox".to_string()),
            (":", name) if name.starts_with("--") => Kind::Style(name.to_string()),
            (":", name) => Kind::Attribute(name.to_string()),
            (".", name) => Kind::Property(name.to_string()),
            _ if attribute == "data-action" => Kind::Control(None),
            _ => continue,
        };
        add(&element.get_attribute(&attribute).unwrap_or_default(), kind);
        if attribute != "data-action" {
            let _ = element.remove_attribute(&attribute);
        }
    }
}

impl Blank {
    fn fill(&mut self, value: Option<&Value>) {
        let element = &self.element;
        let is_present = value.is_some_and(Value::is_present);
        let text = match &mut self.kind {
            Kind::Children(children) => {
                let views = if let Some(Value::Children(views)) = value { &views[..] } else { &[] };
                return fill_children(element, children, views);
            }
            Kind::Property(name) => return set_property(element, name, value),
            Kind::Control(control) => {
                *control =
                    if let Some(Value::Control(new)) = value { Some(new.clone()) } else { None };
                (!is_present).then_some("true")
            }
            Kind::If => (!is_present).then_some(""),
            _ => value.and_then(Value::as_text),
        };
        if self.written.as_ref().is_some_and(|written| written.as_deref() == text) {
            return;
        }
        self.written = Some(text.map(str::to_string));
        match &self.kind {
            Kind::Text => element.set_text_content(text),
            Kind::Attribute(name) => set_attribute(element, name, text),
            Kind::If => set_attribute(element, "hidden", text),
            // A disabled button would lose the focus.
            Kind::Control(_) if element.local_name() == "button" => {
                set_attribute(element, "aria-disabled", text);
            }
            Kind::Control(_) => set_attribute(element, "disabled", text),
            // A strict policy blocks the style attribute, but not this.
            Kind::Style(name) => {
                let _ = cast::html(element).style().set_property(name, text.unwrap_or_default());
            }
            Kind::Children(_) | Kind::Property(_) => {}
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
fn set_property(element: &Element, name: &str, value: Option<&Value>) {
    let name = JsValue::from(name);
    let value = match value {
        Some(Value::Flag(flag)) => JsValue::from(*flag),
        other => other.and_then(Value::as_text).unwrap_or_default().into(),
    };
    if Reflect::get(element, &name).unwrap_or_default() != value {
        let _ = Reflect::set(element, &name, &value);
    }
}

fn fill_children(parent: &Element, children: &mut Vec<Rendered>, views: &[View]) {
    let mut old = std::mem::take(children);
    for view in views {
        let same = |child: &Rendered| child.template == view.template && child.key == view.key;
        children.push(match old.iter().position(same) {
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
        let node: &Node = &child.root;
        if next.as_ref() == Some(node) {
            next = node.next_sibling();
        } else {
            let _ = parent.insert_before(node, next.as_ref());
        }
    }
}
