//! Makes a struct of each `<template>`, with a field for each slot.

use std::collections::BTreeMap;

use heck::{ToSnakeCase, ToUpperCamelCase};

use crate::Binding;
use crate::html::{Content, Markup};

/// The type in `ui::slot` of each slot. `None` for one that so far only `:if` names.
type Slots<'a> = BTreeMap<&'a str, Option<&'static str>>;

const TEXT: &str = "Text";

pub fn compile(html: &str) -> Result<String, String> {
    Markup::parse(html)?.iter().map(compile_one).collect()
}

fn compile_one(template: &Markup) -> Result<String, String> {
    let id = template.attribute("id").filter(|_| template.tag == "template");
    let id = id.ok_or("only <template> elements with an id may stand at the top")?;
    if template.children().count() != 1 {
        return Err(format!("`{id}` must hold exactly one element"));
    }
    let mut slots = Slots::new();
    find_slots(template, &mut slots).map_err(|cause| format!("in `{id}`, {cause}"))?;

    let (mut fields, mut values) = (String::new(), String::new());
    for (slot, kind) in &slots {
        let (field, kind) = (slot.to_snake_case(), kind.unwrap_or(TEXT));
        fields += &format!("pub r#{field}: ui::slot::Slot<ui::slot::{kind}>, ");
        values += &format!("self.r#{field}.0, ");
    }
    // A template without controls or children suits any type of action.
    let has_actions = slots.values().flatten().any(|&kind| kind != TEXT);
    let (of_type, of_method) = if has_actions { ("<A>", "") } else { ("", "<A>") };
    let (name, html) = (id.to_upper_camel_case(), template.to_string());
    let slots = Vec::from_iter(slots.into_keys()).join(" ");
    Ok(format!(
        "pub struct {name}{of_type} {{ {fields}}}
        impl{of_type} {name}{of_type} {{
            pub fn into_view{of_method}(self) -> ui::View<A> {{
                static TEMPLATE: ui::Template =
                    ui::Template {{ name: {id:?}, html: {html:?}, slots: {slots:?} }};
                ui::View::new(&TEMPLATE, vec![{values}])
            }}
        }}\n"
    ))
}

fn find_slots<'a>(element: &'a Markup, slots: &mut Slots<'a>) -> Result<(), String> {
    let bindings = element.bindings();
    let has_brace = |it: &Content| matches!(it, Content::Text(text) if text.contains('{'));
    if element.content.iter().any(has_brace) && !bindings.iter().any(|it| it.1 == Binding::Text) {
        return Err(format!("a text slot must be all that <{}> holds", element.tag));
    }
    for (slot, binding) in bindings {
        let known = slots.entry(slot).or_default();
        let Some(kind) = kind_of(&binding, &element.tag) else { continue };
        if *known.get_or_insert(kind) != kind {
            return Err(format!("`{slot}` names slots of two kinds"));
        }
    }
    element.children().try_for_each(|child| find_slots(child, slots))
}

fn kind_of(binding: &Binding, tag: &str) -> Option<&'static str> {
    match binding {
        Binding::If => None,
        Binding::Children => Some("Children<A>"),
        Binding::Control if matches!(tag, "button" | "a") => Some("Press<A>"),
        Binding::Control => Some("Edit<A>"),
        _ => Some(TEXT),
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    fn compile_body(body: &str) -> Result<String, String> {
        compile(&format!("<template id=\"my-row\">{body}</template>"))
    }

    #[test]
    fn each_slot_becomes_a_field_of_its_kind() {
        let body = r#"<p :if="go"><button data-action="go">{go-label}</button></p>"#;
        let code = compile_body(body).unwrap().replace("ui::slot::", "");
        assert!(
            code.contains("MyRow<A> { pub r#go: Slot<Press<A>>, pub r#go_label: Slot<Text>, }")
        );
    }

    #[test]
    fn a_faulty_template_is_refused_with_its_cause() {
        for (body, cause) in [
            ("<p></p><p></p>", "exactly one element"),
            ("<p><b></p>", "</p> does not close <b>"),
            ("<p>Hello, {name}</p>", "must be all that <p> holds"),
            (r#"<p :title="x" :children="x"></p>"#, "`x` names slots of two kinds"),
        ] {
            assert!(compile_body(body).unwrap_err().contains(cause), "{body}");
        }
    }
}
