/// Why a request or a call is refused, for programmers.
pub struct Refusal(pub String);

impl<E: std::fmt::Display> From<E> for Refusal {
    fn from(cause: E) -> Self {
        Self(cause.to_string())
    }
}

/// An export that refuses a call throws an `Error`.
#[cfg(target_arch = "wasm32")]
impl From<Refusal> for wasm_bindgen::JsValue {
    fn from(Refusal(cause): Refusal) -> Self {
        wasm_bindgen::JsError::new(&cause).into()
    }
}
