//! Turns clicks, edits and keys into the actions of the controls on screen.

use js_sys::JsString;
use web_sys::{Element, Event, KeyboardEvent, ScrollIntoViewOptions, ScrollLogicalPosition};

use super::cast;
use super::render::Rendered;
use crate::{AnyAction, Control};

pub const EVENTS: [&str; 3] = ["click", "input", "keydown"];

const DOUBLE_CLICK_MS: f64 = 400.0;

#[derive(Default)]
pub struct Input {
    last_click: f64,
    /// The control that the latest action came from.
    pub pressed: Option<Element>,
}

impl Input {
    pub fn read(&mut self, event: &Event, screen: &Rendered) -> Option<AnyAction> {
        let target = cast::target(event)?;
        if let Some(key) = cast::key_event(event) {
            let (control, action) = read_key(key, &target, screen)?;
            self.pressed = Some(control);
            return Some(action);
        }
        let element = target.closest("[data-action]").unwrap_or_default()?;
        match (screen.control(&element)?, cast::mouse_event(event)) {
            (Control::Press(action), Some(click)) => {
                // A form is only there so that Enter presses its button.
                event.prevent_default();
                // The second half of a double click would land on whatever the first one brought.
                let is_echo = click.detail() > 1
                    && event.time_stamp() - self.last_click < DOUBLE_CLICK_MS
                    && !element.has_attribute("data-repeatable");
                if is_echo {
                    return None;
                }
                self.last_click = event.time_stamp();
                reveal(&element, screen);
                self.pressed = Some(element);
                Some(action.clone())
            }
            (Control::Edit(edit), None) => {
                let field = cast::field(&element);
                let is_checkbox = field.type_() == "checkbox";
                Some(edit(if is_checkbox { field.checked().to_string() } else { field.value() }))
            }
            _ => None,
        }
    }
}

/// Scrolls to the part of the screen that a control changes, where it names one.
fn reveal(control: &Element, screen: &Rendered) {
    let part = control
        .get_attribute("data-reveals")
        .and_then(|part| screen.root.query_selector(&part).unwrap_or_default());
    if let Some(part) = part {
        let options = ScrollIntoViewOptions::new();
        options.set_block(ScrollLogicalPosition::Nearest);
        part.scroll_into_view_with_scroll_into_view_options(&options);
    }
}

/// A key presses the control that names it in `aria-keyshortcuts`.
fn read_key(
    event: &KeyboardEvent,
    target: &Element,
    screen: &Rendered,
) -> Option<(Element, AnyAction)> {
    let is_typing = event.is_composing()
        || target
            .matches("input:not([type=checkbox], [type=range]), textarea, select")
            .unwrap_or(false);
    if is_typing || event.ctrl_key() || event.meta_key() || event.alt_key() {
        return None;
    }
    // A Chinese input method may type a full-width digit.
    let key = String::from(JsString::from(event.key()).normalize("NFKC"));
    if key.chars().count() == 1 && screen.root.matches("[data-keys=false]").unwrap_or(false) {
        return None;
    }
    if event.repeat() && key == "Enter" {
        event.prevent_default();
        return None;
    }
    let names_key = |control: &Element| {
        let keys = control.get_attribute("aria-keyshortcuts").unwrap_or_default();
        keys.split_whitespace().any(|name| name.eq_ignore_ascii_case(key.trim()))
    };
    // What is open closes first. Otherwise later controls lie over earlier ones, and win.
    let find = |selector| {
        let controls = cast::elements(screen.root.query_selector_all(selector).ok()?);
        controls.rev().filter(super::is_shown).find(names_key)
    };
    let control = find("[aria-expanded=true]").or_else(|| find("[aria-keyshortcuts]"))?;
    event.prevent_default();
    event.stop_propagation();
    match screen.control(&control)? {
        Control::Press(action) if !event.repeat() || control.has_attribute("data-repeatable") => {
            Some((control, action.clone()))
        }
        _ => None,
    }
}
