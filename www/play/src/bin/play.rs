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
    use solver::PlayReply;
    use wasm_bindgen::prelude::*;
    use web_sys::ShadowRoot;

    #[wasm_bindgen]
    pub struct Handle(Mounted);

    #[wasm_bindgen]
    impl Handle {
        #[wasm_bindgen(js_name = setAttributes)]
        pub fn set_attributes(&self, attributes: JsValue) {
            self.0.set_attributes(attributes);
        }
    }

    #[wasm_bindgen]
    pub fn mount(shadow: &ShadowRoot, guest: Guest, attributes: JsValue) -> Handle {
        let (host, solver) = (BrowserHost::new(&guest), WorkerSolver::<PlayReply>::default());
        Handle(Mounted::new(&Play, Box::new(host), Box::new(solver), shadow, guest, attributes))
    }
}
