//! Keeps the keyboard focus through a redraw. It only ever moves within the element, and is never
//! taken from the page.

use web_sys::{Element, FocusOptions, ShadowRoot};

use super::{cast, is_shown};

pub struct Focus {
    shadow: ShadowRoot,
    /// For each screen under the one on show, the control that led away from it.
    ways_out: Vec<Option<WayOut>>,
}

/// A screen gets new nodes when it comes back, so a control is found again by its name and place.
struct WayOut {
    action: String,
    index: usize,
}

impl Focus {
    pub fn new(shadow: ShadowRoot, depth: usize) -> Self {
        Self { shadow, ways_out: (0..depth).map(|_| None).collect() }
    }

    /// `redraw` shows the screen at `depth`, and `pressed` is the control that led to it.
    pub fn keep(&mut self, depth: usize, pressed: Option<&Element>, redraw: impl FnOnce()) {
        let focused = self.shadow.active_element();
        let way_back = self.ways_out.get_mut(depth).and_then(Option::take);
        if depth > self.ways_out.len() {
            self.ways_out.push(pressed.and_then(|control| self.way_out(control)));
        }
        self.ways_out.resize_with(depth, || None);
        redraw();

        let Some(focused) = focused else { return };
        let target = way_back
            .and_then(|way| self.controls(&way.action).into_iter().nth(way.index))
            .or(Some(focused).filter(|focused| focused.is_connected() && is_shown(focused)))
            .or_else(|| self.shown(".app, [data-focus]:not([data-focus=false])").pop());
        if let Some(target) = target.filter(|it| self.shadow.active_element().as_ref() != Some(it))
        {
            let options = FocusOptions::new();
            options.set_prevent_scroll(true);
            let _ = cast::html(&target).focus_with_options(&options);
        }
    }

    fn way_out(&self, control: &Element) -> Option<WayOut> {
        let action = control.get_attribute("data-action")?;
        let index = self.controls(&action).iter().position(|other| other == control)?;
        Some(WayOut { action, index })
    }

    fn controls(&self, action: &str) -> Vec<Element> {
        self.shown(&format!(".screen [data-action={action}]"))
    }

    fn shown(&self, selector: &str) -> Vec<Element> {
        let found = self.shadow.query_selector_all(selector);
        found.into_iter().flat_map(cast::elements).filter(is_shown).collect()
    }
}
