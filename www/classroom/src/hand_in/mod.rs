//! The teacher's table of what students hand in where there is no learning platform.

mod class;
mod gradebook;
mod intake;
mod read;
mod refusals;
mod row;
mod rows;
mod sheet;
mod source;
mod split;
mod spreadsheet;
mod stored;
mod table;
mod terms;

pub use self::gradebook::{Gradebook, GradebookAction};
pub use self::terms::Terms;
