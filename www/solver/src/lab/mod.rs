//! What the lab asks, and the jobs that answer it.

pub mod best_play;
mod fault;
pub mod habits;
mod jobs;
pub mod limits;
pub mod odds;
pub mod position;
mod question;
mod recipe;
pub mod simulation;
pub mod sliders;
mod subject;

pub use self::fault::{Fault, FaultKind};
pub(crate) use self::jobs::job;
pub use self::question::{Answer, Question, Topic};
pub use self::recipe::Recipe;
pub use self::sliders::Sliders;
pub use self::subject::{Detail, Subject, most_dice};
