use serde::{Deserialize, Serialize};

use super::limits::Limits;
use super::sliders::Sliders;

/// How a student's player is written.
#[derive(Clone, Serialize, Deserialize)]
pub enum Recipe {
    Sliders(Sliders),
    Code(String),
    Limits(Limits),
}
