//! The solver's wasm. Workers run it, and so does `PushYourLuck` for the calls that return at once.

#[cfg(target_arch = "wasm32")]
mod exports;

fn main() {
    #[cfg(target_arch = "wasm32")]
    exports::report_panics();
}
