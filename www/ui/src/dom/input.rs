//! Turns clicks, edits and keys into the actions of the controls on screen.

use js_sys::JsString;
use web_sys::{Element, Event, KeyboardEvent, ScrollIntoViewOptions, ScrollLogicalPosition};

use super::cast;
use super::double_press::DoublePress;
use super::render::Rendered;
use crate::{AnyAction, Control, shortcut_name};

pub const EVENTS: [&str; 4] = ["click", "input", "keydown", "pointerdown"];

#[derive(Default)]
pub struct Input {
    double_press: DoublePress,
    /// The control that the latest action came from.
    pub pressed: Option<Element>,
}

impl Input {
    pub fn read(&mut self, event: &Event, screen: &Rendered) -> Option<AnyAction> {
        if let Some(down) = cast::pointer_down(event) {
            self.double_press.note_pointer(down);
            return None;
        }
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
                if self.double_press.is_second_half(click)
                    && !element.has_attribute("data-repeatable")
                {
                    return None;
                }
                self.double_press.note_press(click);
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
    let typed = String::from(JsString::from(event.key()).normalize("NFKC"));
    let (code, is_shifted) = (event.code(), event.shift_key());
    let key = shortcut_name(&typed, &code, is_shifted);
    if key.chars().count() == 1 && screen.root.matches("[data-keys=false]").unwrap_or(false) {
        return None;
    }
    if event.repeat() && key == "Enter" {
        event.prevent_default();
        return None;
    }
    let names_key = |control: &Element| {
        let keys = control.get_attribute("aria-keyshortcuts").unwrap_or_default();
        keys.split_whitespace().any(|name| name.eq_ignore_ascii_case(key))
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
