/// A learning platform's SCORM 1.2 API, already initialised.
pub trait Scorm {
    fn get(&self, name: &str) -> String;

    /// Returns whether the platform took it.
    fn set(&self, name: &str, value: &str) -> bool;

    /// Returns whether the platform took it.
    fn commit(&self) -> bool;
}
