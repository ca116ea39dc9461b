//! Charts in SVG, each with its figures as a table and as CSV. Shape, lightness or text carries
//! every meaning, and hue none.

mod bars;
mod drawing;
mod grid;
mod plot;
mod sheet;
mod words;

use std::rc::Rc;

pub use self::bars::{Bar, bars};
pub use self::drawing::{Drawing, clip};
pub use self::grid::{Grid, Shade, Tile};
pub use self::plot::{Axis, Plot};
pub use self::sheet::{Cell, Sheet, percent, signed};
use super::LabAction;
use crate::view::View;
use crate::words::Lang;

pub struct Figure {
    /// Also names its file.
    pub id: &'static str,
    pub title: String,
    /// How to read it.
    pub note: String,
    pub controls: Option<View>,
    pub drawing: Drawing,
    pub sheet: Sheet,
}

/// Shows figures, and knows whose tables are open.
#[derive(Default)]
pub struct Figures {
    open: Vec<&'static str>,
}

impl Figures {
    pub fn toggle(&mut self, id: &'static str) {
        match self.open.iter().position(|&open| open == id) {
            Some(place) => drop(self.open.remove(place)),
            None => self.open.push(id),
        }
    }

    pub fn view(&self, lang: Lang, figure: Figure) -> View {
        let Figure { id, title, note, controls, drawing, sheet } = figure;
        let is_open = self.open.contains(&id);
        View::new("lab-figure")
            .text("id", id)
            .text("note", note)
            .children("controls", controls)
            .child("drawing", drawing.view(&words::picture_of(lang, &title)))
            .text("table-label", words::table(lang))
            .text("table-name", words::table_of(lang, &title))
            .flag("is-open", is_open)
            .press("table", LabAction::ToggleTable(id))
            .children("sheet", is_open.then(|| sheet.view(&title)))
            .text("csv-name", words::csv_of(lang, &title))
            .press("csv", LabAction::SaveTable(id, Rc::new(sheet)))
            .text("title", title)
    }
}
