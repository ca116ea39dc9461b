/// The tab's history. A browser may refuse a change, so read it again before relying on it.
pub trait History {
    /// The whole address, as it is now.
    fn address(&self) -> String;

    /// What was stored with the current entry. It survives a reload.
    fn state(&self) -> Option<String>;

    fn push(&self, address: &str, state: &str);

    fn replace(&self, address: &str, state: &str);

    /// This happens later, and is then reported as if the player had pressed Back.
    fn go_back(&self, entries: usize);
}
