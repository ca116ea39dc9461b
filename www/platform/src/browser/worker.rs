//! One element's connection to the worker that runs its solver.

use wasm_bindgen::prelude::*;

#[wasm_bindgen]
extern "C" {
    type Line;

    #[wasm_bindgen(js_namespace = glue, js_name = openSolver)]
    fn open_solver(listener: &Closure<dyn Fn(u32, JsValue)>) -> Line;

    #[wasm_bindgen(method)]
    fn ask(this: &Line, ticket: u32, request: &JsValue);

    #[wasm_bindgen(method)]
    fn close(this: &Line);
}

/// Dropping it stops the work.
pub struct Worker {
    line: Line,
    _listener: Closure<dyn Fn(u32, JsValue)>,
}

impl Worker {
    /// `listener` gets a request's ticket, with the share that is done or with the reply.
    pub fn open(listener: impl Fn(u32, JsValue) + 'static) -> Self {
        let listener = Closure::new(listener);
        Self { line: open_solver(&listener), _listener: listener }
    }

    /// Replaces the pending request. `null` only cancels it.
    pub fn ask(&self, ticket: u32, request: &JsValue) {
        self.line.ask(ticket, request);
    }
}

impl Drop for Worker {
    fn drop(&mut self) {
        self.line.close();
    }
}
