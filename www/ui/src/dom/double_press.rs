//! Spots the second half of a double click or tap, which would land on what the first one brought.

use web_sys::{MouseEvent, PointerEvent};

const WITHIN_MS: f64 = 400.0;
/// How far apart two touches of one spot can land.
const FINGERTIP_PX: i32 = 44;

#[derive(Default)]
pub struct DoublePress {
    /// Safari's clicks do not tell a finger from a mouse, so this is read as the pointer goes down.
    is_touch: bool,
    /// The time and place of the latest press that counted.
    latest: Option<(f64, [i32; 2])>,
}

impl DoublePress {
    pub fn note_pointer(&mut self, down: &PointerEvent) {
        self.is_touch = down.pointer_type() != "mouse";
    }

    pub fn note_press(&mut self, click: &MouseEvent) {
        self.latest = Some((click.time_stamp(), [click.client_x(), click.client_y()]));
    }

    /// A mouse counts its own clicks in `detail`, where a key gives 0 and a touch often gives 1.
    pub fn is_second_half(&self, click: &MouseEvent) -> bool {
        let Some((time, [x, y])) = self.latest else { return false };
        let distance = (click.client_x() - x).abs().max((click.client_y() - y).abs());
        let touches_again = self.is_touch && click.detail() > 0 && distance <= FINGERTIP_PX;
        click.time_stamp() - time < WITHIN_MS && (click.detail() > 1 || touches_again)
    }
}
