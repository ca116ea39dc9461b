//! The wasm that `index.html` loads for a player.

fn main() {
    #[cfg(target_arch = "wasm32")]
    platform::browser::glue::report_panics();
}

#[cfg(target_arch = "wasm32")]
mod exports {
    use platform::browser::BrowserHost;
    use platform::browser::glue::Guest;
    use play::Play;
    use play::browser::{Mounted, WorkerSolver};
    use wasm_bindgen::prelude::*;
    use web_sys::ShadowRoot;

    #[wasm_bindgen]
    pub fn mount(shadow: &ShadowRoot, guest: Guest, attributes: JsValue) -> Mounted {
        let (host, solver) = (BrowserHost::new(&guest), WorkerSolver::default());
        Mounted::new(&Play, Box::new(host), Box::new(solver), shadow, guest, attributes)
    }
}
