//! Keeps the screen on.

use std::cell::{Cell, RefCell};
use std::rc::Rc;

use wasm_bindgen::prelude::*;

use super::glue::Promise;

// web-sys has these only among its unstable APIs.
#[wasm_bindgen]
extern "C" {
    #[wasm_bindgen(catch, js_namespace = ["navigator", "wakeLock"])]
    fn request() -> Result<Promise, JsValue>;

    #[wasm_bindgen(catch, js_namespace = ["document", "featurePolicy"], js_name = allowsFeature)]
    fn allows_feature(name: &str) -> Result<bool, JsValue>;

    type Sentinel;

    #[wasm_bindgen(method, getter)]
    fn released(this: &Sentinel) -> bool;

    #[wasm_bindgen(method)]
    fn release(this: &Sentinel);
}

#[derive(Default)]
pub struct WakeLock(Rc<State>);

#[derive(Default)]
struct State {
    is_wanted: Cell<bool>,
    /// Stays true after a refusal, so that a frame which may not ask does so only once.
    has_asked: Cell<bool>,
    held: RefCell<Option<Sentinel>>,
}

impl WakeLock {
    /// The browser lets go whenever the page is hidden, so call it again at each move.
    pub fn set(&self, is_wanted: bool) {
        let state = self.0.clone();
        state.is_wanted.set(is_wanted);
        state.let_go_unless_wanted();
        let is_held = state.held.borrow().as_ref().is_some_and(|held| !held.released());
        if !is_wanted || is_held || state.has_asked.replace(true) {
            return;
        }
        // Chromium logs an error on the host's page if a frame asks without leave.
        if allows_feature("screen-wake-lock").is_ok_and(|is_allowed| !is_allowed) {
            return;
        }
        let Ok(asked) = request() else { return };
        let granted = Closure::once_into_js(move |sentinel: Sentinel| {
            state.has_asked.set(false);
            state.held.replace(Some(sentinel));
            state.let_go_unless_wanted();
        });
        asked.then(&granted, &Closure::once_into_js(|_refusal: JsValue| {}));
    }
}

impl State {
    fn let_go_unless_wanted(&self) {
        if let Some(held) = self.held.borrow_mut().take_if(|_| !self.is_wanted.get()) {
            held.release();
        }
    }
}

impl Drop for WakeLock {
    fn drop(&mut self) {
        self.set(false);
    }
}
