//! Turns a picture into the bytes of a PNG file.

use wasm_bindgen::prelude::*;
use web_sys::{CanvasRenderingContext2d, HtmlCanvasElement, Path2d};

use crate::{Picture, Shape};

/// At once, since a share sheet opens only while the player's press is fresh.
pub fn png(picture: &Picture) -> Result<Vec<u8>, JsValue> {
    let window = web_sys::window().ok_or(JsValue::NULL)?;
    let canvas = window.document().ok_or(JsValue::NULL)?.create_element("canvas")?;
    let canvas: HtmlCanvasElement = canvas.unchecked_into();
    canvas.set_width(picture.width);
    canvas.set_height(picture.height);
    let pen: CanvasRenderingContext2d =
        canvas.get_context("2d")?.ok_or(JsValue::NULL)?.unchecked_into();
    pen.set_line_cap("round");
    pen.set_line_join("round");
    for (colour, shape) in &picture.shapes {
        pen.set_fill_style_str(colour);
        pen.set_stroke_style_str(colour);
        draw(&pen, shape)?;
    }
    let address = canvas.to_data_url()?;
    let (_, base64) = address.split_once(',').ok_or(JsValue::NULL)?;
    Ok(window.atob(base64)?.chars().map(|byte| byte as u8).collect())
}

fn draw(pen: &CanvasRenderingContext2d, shape: &Shape) -> Result<(), JsValue> {
    match shape {
        Shape::Area { path } => pen.fill_with_path_2d(&Path2d::new_with_path_string(path)?),
        Shape::Line { path, width } => {
            pen.set_line_width(*width);
            pen.stroke_with_path(&Path2d::new_with_path_string(path)?);
        }
        Shape::Text { text, x, y, size, room } => {
            pen.set_font(&format!("600 {size}px system-ui, sans-serif"));
            pen.fill_text_with_max_width(text, *x, *y, *room)?;
        }
    }
    Ok(())
}
