//! What the light build leaves out, to keep the first load small.

pub mod assignment;
pub mod csv;
pub mod files;
pub mod hand_in;
pub mod lab;
pub mod open_record;
pub mod profiles;
pub mod records;
#[cfg(target_arch = "wasm32")]
pub(crate) mod sandbox;
pub mod teach;
pub mod unpack;
