use std::any::Any;

use crate::store::Store;

/// Runs a whole visit, as an assignment does. It saves its games itself, and can close the help.
pub trait Supervisor: Any {
    fn allows_help(&self) -> bool;

    /// The browser has a network again.
    fn on_reconnect(&mut self, store: &Store);
}
