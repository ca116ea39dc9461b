//! What the light build leaves out, to keep the first load small.

mod advice;
#[cfg(target_arch = "wasm32")]
pub(crate) mod api;
pub mod assignment;
mod contender;
pub mod csv;
pub mod files;
pub mod hand_in;
mod job;
pub mod lab;
pub mod open_record;
pub mod profiles;
pub mod records;
mod service;
mod solutions;
pub mod teach;
pub mod unpack;

pub use self::contender::{Contender, HandResult};
use self::job::Job;
pub use self::service::Service;
use self::solutions::Solutions;

/// Why a request or a call is refused, for programmers.
pub struct Refusal(pub String);

impl<E: std::fmt::Display> From<E> for Refusal {
    fn from(cause: E) -> Self {
        Self(cause.to_string())
    }
}
