use std::any::Any;

/// Runs a whole visit, as an assignment does. It saves its games itself, and can close the help.
pub trait Supervisor: Any {
    fn allows_help(&self) -> bool;
}
