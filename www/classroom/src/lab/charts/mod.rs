//! Charts in SVG, each with its figures as a table and as CSV. Shape, lightness or text carries
//! every meaning, and hue none.

mod bars;
mod drawing;
mod grid;
mod plot;
mod sheet;

use std::rc::Rc;

use play::context::Context;
use push_your_luck::GameId;
use ui::{Action, Lang, View, view};

pub use self::bars::{Bar, bars};
pub use self::drawing::{Drawing, clip};
pub use self::grid::{Grid, Shade, Tile};
pub use self::plot::{Axis, Plot};
pub use self::sheet::{Cell, Sheet, percent, signed};
use crate::csv;
use crate::words::lab_charts as words;

pub struct Figure<A> {
    /// Also names its file.
    pub id: &'static str,
    pub title: String,
    /// How to read it.
    pub note: String,
    pub controls: Option<View<A>>,
    pub drawing: Drawing,
    pub sheet: Sheet,
}

/// What the buttons under a figure do.
#[derive(Clone)]
pub enum FigureAction {
    ToggleTable(&'static str),
    SaveTable(&'static str, Rc<Sheet>),
}

/// An action of a view that has figures in it.
#[derive(Clone)]
pub enum WithFigures<A> {
    Own(A),
    Figure(FigureAction),
}

impl<A> WithFigures<A> {
    pub fn map<B>(self, convert: fn(A) -> B) -> WithFigures<B> {
        match self {
            Self::Own(action) => WithFigures::Own(convert(action)),
            Self::Figure(action) => WithFigures::Figure(action),
        }
    }
}

/// Shows figures, and knows whose tables are open.
#[derive(Default)]
pub struct Figures {
    open: Vec<&'static str>,
}

impl Figures {
    pub fn update(&mut self, action: FigureAction, game: GameId, cx: &mut Context) {
        match action {
            FigureAction::ToggleTable(id) if self.open.contains(&id) => {
                self.open.retain(|&open| open != id)
            }
            FigureAction::ToggleTable(id) => self.open.push(id),
            FigureAction::SaveTable(id, sheet) => {
                let name = format!("{}-{id}.csv", game.id());
                cx.download_text(name, csv::MEDIA_TYPE, sheet.to_csv());
            }
        }
    }

    pub fn view<A: Action>(&self, lang: Lang, figure: Figure<A>) -> View<WithFigures<A>> {
        let Figure { id, title, note, controls, drawing, sheet } = figure;
        let is_open = self.open.contains(&id);
        view!(LabFigure {
            id,
            note,
            controls: controls.map(|view| view.map(WithFigures::Own)),
            drawing: drawing.view(&words::picture_of(lang, &title)),
            table_label: words::table(lang),
            table_name: words::table_of(lang, &title),
            is_open,
            table: WithFigures::Figure(FigureAction::ToggleTable(id)),
            sheet: is_open.then(|| sheet.view(&title)),
            csv_name: words::csv_of(lang, &title),
            csv: WithFigures::Figure(FigureAction::SaveTable(id, Rc::new(sheet))),
            title
        })
    }
}
