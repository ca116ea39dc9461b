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
        let (host, solver) = (CourseHost::new(&guest), ClassroomSolver::default());
        Handle(Mounted::new(
            &Classroom,
            Box::new(host),
            Box::new(solver),
            shadow,
            guest,
            attributes,
        ))
    }
}
