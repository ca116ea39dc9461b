//! Screens that lie on top of each other.

/// Only the top screen is shown. The others wait, so that Back finds them as they were.
/// It is never empty.
pub struct Stack<S> {
    root: S,
    above: Vec<S>,
}

impl<S> Stack<S> {
    pub fn new(root: S) -> Self {
        Self { root, above: Vec::new() }
    }

    pub fn top(&self) -> &S {
        self.above.last().unwrap_or(&self.root)
    }

    pub fn top_mut(&mut self) -> &mut S {
        self.above.last_mut().unwrap_or(&mut self.root)
    }

    /// How many screens wait under the top one.
    pub fn depth(&self) -> usize {
        self.above.len()
    }

    /// The screens over the root, from the bottom up.
    pub fn above_root(&self) -> &[S] {
        &self.above
    }

    pub fn push(&mut self, screen: S) {
        self.above.push(screen);
    }

    /// `None` at the root, which stays.
    pub fn pop(&mut self) -> Option<S> {
        self.above.pop()
    }
}
