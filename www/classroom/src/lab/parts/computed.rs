/// An answer from the worker. One that is out of date stays in view until the next arrives, so
/// that a chart moves and does not blink.
pub struct Computed<T> {
    value: Option<T>,
    is_current: bool,
}

impl<T> Default for Computed<T> {
    fn default() -> Self {
        Self { value: None, is_current: false }
    }
}

impl<T> Computed<T> {
    pub fn set(&mut self, value: T) {
        *self = Self { value: Some(value), is_current: true };
    }

    pub fn outdate(&mut self) {
        self.is_current = false;
    }

    pub fn is_needed(&self) -> bool {
        !self.is_current
    }

    pub fn current(&self) -> Option<&T> {
        self.latest().filter(|_| self.is_current)
    }

    pub fn latest(&self) -> Option<&T> {
        self.value.as_ref()
    }
}
