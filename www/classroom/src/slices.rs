use platform::Host;

/// Work stops after this long, so that the page can draw and take presses.
const SLICE_MS: f64 = 30.0;

/// Calls `step` for a short while. Returns whether it has more to do.
pub fn for_a_while(host: &dyn Host, mut step: impl FnMut() -> bool) -> bool {
    let began = host.now();
    while step() {
        if (host.now() - began).abs() >= SLICE_MS {
            return true;
        }
    }
    false
}
