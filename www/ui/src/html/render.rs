//! Writes a view as HTML, which looks the same as what `dom` builds from it.

use super::{Content, Markup};
use crate::{Binding, Node, Template};

/// The element that a view of `template` is a copy of.
pub fn markup_of(template: &Template) -> Markup {
    let parsed = Markup::parse(template.html).expect("the build script has checked it");
    let mut root = parsed[0].children().next();
    if parsed[0].attribute("data-in-svg").is_some() {
        root = root.and_then(|svg| svg.children().next());
    }
    root.expect("the build script has checked that it has a root").clone()
}

pub fn render(node: &Node) -> Markup {
    fill(&markup_of(node.template), node)
}

fn fill(markup: &Markup, node: &Node) -> Markup {
    let is_kept = |name: &str| matches!(Binding::of_attribute(name), None | Some(Binding::Control));
    let mut attributes = markup.attributes.clone();
    attributes.retain(|(name, _)| is_kept(name));
    let fill_content = |content: &Content| match content {
        Content::Element(child) => Content::Element(fill(child, node)),
        text => text.clone(),
    };
    let mut content: Vec<Content> = markup.content.iter().map(fill_content).collect();
    let mut style = String::new();
    for (slot, binding) in markup.bindings() {
        let value = node.get(slot);
        let text = value.as_text().map(String::from);
        match binding {
            Binding::Text => content = Vec::from_iter(text.map(Content::Text)),
            Binding::Children => {
                content = value.as_children().iter().map(render).map(Content::Element).collect();
            }
            Binding::Attribute(name) => attributes.extend(text.map(|text| (name, text))),
            Binding::Style(name) => style.extend(text.map(|text| format!("{name}:{text};"))),
            Binding::Property(name) if value.is_present() => {
                attributes.extend(text.map(|text| (name, text)));
            }
            Binding::If if !value.is_present() => attributes.push(("hidden".into(), String::new())),
            Binding::Control if !value.is_present() => {
                attributes.push((Binding::disabling(&markup.tag).into(), "true".into()));
            }
            Binding::Property(_) | Binding::If | Binding::Control => {}
        }
    }
    if !style.is_empty() {
        attributes.push(("style".into(), style));
    }
    Markup { tag: markup.tag.clone(), attributes, content }
}
