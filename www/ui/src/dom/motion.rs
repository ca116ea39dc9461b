//! Moves each piece from where it was before a redraw to where it is afterwards.
//!
//! A piece is an element with `data-piece`, whose value is its identity. It may be a new node after
//! the redraw, anywhere on the screen. The custom property `--tempo` multiplies the time it takes.

use js_sys::{Array, Object, Reflect};
use wasm_bindgen::prelude::*;
use web_sys::Element;

use super::cast;

const TRAVEL_MS: f64 = 300.0;

#[wasm_bindgen]
extern "C" {
    // web-sys has `Element.animate` only among its unstable APIs.
    type Animatable;

    #[wasm_bindgen(method)]
    fn animate(this: &Animatable, keyframes: &Object, options: &Object);
}

struct Piece {
    id: String,
    element: Element,
    place: Place,
}

/// A piece's centre and width as it is drawn, part of the way through any animation.
#[derive(Clone, Copy)]
struct Place {
    x: f64,
    y: f64,
    width: f64,
}

/// Runs `redraw`, and then animates the pieces under `root` that it has moved or resized.
pub fn animate(root: &Element, redraw: impl FnOnce()) {
    let before = measure(root);
    redraw();
    if before.is_empty() {
        return;
    }
    let Some(ms) = travel_time(root) else { return };
    for piece in measure(root) {
        let old = before.iter().find(|old| old.id == piece.id);
        if let Some(old) = old.filter(|old| old.place.differs_from(piece.place)) {
            travel(old, &piece, ms);
        }
    }
}

/// `None` where nothing should move.
fn travel_time(root: &Element) -> Option<f64> {
    let window = web_sys::window()?;
    let reduced = window.match_media("(prefers-reduced-motion: reduce)").ok().flatten();
    if reduced.is_some_and(|query| query.matches()) {
        return None;
    }
    let style = window.get_computed_style(root).ok().flatten()?;
    let tempo = js_sys::parse_float(&style.get_property_value("--tempo").ok()?);
    (tempo > 0.0).then_some(tempo * TRAVEL_MS)
}

/// The pieces on show. Places are in `root`'s own pixels, so that a page which scrolls or scales
/// the whole game changes none of them.
fn measure(root: &Element) -> Vec<Piece> {
    let found = root.query_selector_all("[data-piece]");
    let elements: Vec<Element> = found.into_iter().flat_map(cast::elements).collect();
    // Measuring forces a layout, which a screen without pieces should not pay for.
    if elements.is_empty() {
        return Vec::new();
    }
    let frame = root.get_bounding_client_rect();
    let zoom = frame.width() / f64::from(cast::html(root).offset_width());
    let piece = |element: Element| {
        let area = element.get_bounding_client_rect();
        let place = Place {
            x: (area.x() + area.width() / 2.0 - frame.x()) / zoom,
            y: (area.y() + area.height() / 2.0 - frame.y()) / zoom,
            width: area.width() / zoom,
        };
        let id = element.get_attribute("data-piece")?;
        (place.width > 0.0).then_some(Piece { id, element, place })
    };
    elements.into_iter().filter_map(piece).collect()
}

impl Place {
    fn differs_from(self, other: Self) -> bool {
        let changes = [self.x - other.x, self.y - other.y, self.width - other.width];
        changes.iter().any(|change| change.abs() >= 1.0)
    }
}

fn travel(old: &Piece, new: &Piece, ms: f64) {
    let (from, to) = (old.place, new.place);
    let offset =
        format!("{}px {}px", (from.x - to.x).round() as i32, (from.y - to.y).round() as i32);
    let keyframes = object(&[
        ("translate", Array::of2(&offset.into(), &"0px 0px".into()).into()),
        ("scale", Array::of2(&(from.width / to.width).into(), &1.into()).into()),
    ]);
    // A node that stays may be on its way already. Adding to that motion avoids a jump.
    let composite = if old.element == new.element { "add" } else { "replace" };
    let options = object(&[
        ("duration", ms.into()),
        ("easing", "ease-in-out".into()),
        ("composite", composite.into()),
    ]);
    new.element.unchecked_ref::<Animatable>().animate(&keyframes, &options);
}

fn object(fields: &[(&str, JsValue)]) -> Object {
    let object = Object::new();
    for (name, value) in fields {
        let _ = Reflect::set(&object, &JsValue::from(*name), value);
    }
    object
}
