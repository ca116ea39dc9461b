//! The wasm for a class. It has all of `play` too.

fn main() {
    #[cfg(target_arch = "wasm32")]
    platform::browser::glue::report_panics();
}

#[cfg(target_arch = "wasm32")]
mod exports {
    use classroom::Classroom;
    use classroom::browser::ClassroomSolver;
    use platform::browser::CourseHost;
    use platform::browser::glue::Guest;
    use play::browser::Mounted;
    use wasm_bindgen::prelude::*;
    use web_sys::ShadowRoot;

    #[wasm_bindgen]
    pub fn mount(shadow: &ShadowRoot, guest: Guest, attributes: JsValue) -> Mounted {
        let (host, solver) = (CourseHost::new(&guest), ClassroomSolver::default());
        Mounted::new(&Classroom, Box::new(host), Box::new(solver), shadow, guest, attributes)
    }
}
