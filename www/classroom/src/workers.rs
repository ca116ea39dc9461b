use play::context::Context;

/// Each worker has its own tables, so more would take too much memory.
const MOST: usize = 4;

/// How many requests are worth asking at once on this device.
pub fn count(cx: &Context) -> usize {
    cx.page().cores.clamp(1, MOST)
}
