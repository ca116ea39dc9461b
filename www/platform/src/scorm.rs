/// A learning platform's SCORM 1.2 API, already initialised.
pub trait Scorm {
    fn get(&self, name: &str) -> String;

    /// Returns whether the platform accepted it.
    fn set(&self, name: &str, value: &str) -> bool;

    /// Returns the platform's answer, which can be "true" although nothing arrived.
    fn commit(&self) -> bool;

    /// Whether we have set anything since the platform's page loaded, also before a reload of our
    /// frame. If so, `get` may give values that never reached the server.
    fn has_been_written(&self) -> bool;

    /// False when the browser knows that it has no network.
    fn is_online(&self) -> bool;
}
