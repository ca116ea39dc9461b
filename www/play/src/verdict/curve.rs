//! One player's prospects through a game, as a line in a box.

use push_your_luck::{GameId, Grade};
use solver::Review;

use crate::games::{Measure, describe};

pub struct Curve<'a> {
    game: GameId,
    review: &'a Review,
    seat: usize,
    /// The values at the foot and at the top of the box.
    pub low: f64,
    pub high: f64,
    /// The box's left, top, width and height.
    pub frame: [f64; 4],
}

impl<'a> Curve<'a> {
    /// In a square of 1000, which a view stretches to fit.
    pub fn new(game: GameId, review: &'a Review, seat: usize) -> Self {
        let (low, high) = match describe(game).measure {
            Measure::Chance => (0.0, 1.0),
            Measure::Points => {
                let sizes = review.values.iter().map(|values| values[seat].abs());
                let reach = sizes.fold(1.0, f64::max).ceil();
                (-reach, reach)
            }
        };
        Self { game, review, seat, low, high, frame: [0.0, 0.0, 1000.0, 1000.0] }
    }

    /// Where the line is after so many moves, as in an SVG path.
    pub fn point(&self, moves: usize) -> String {
        let ([left, top, width, height], values) = (self.frame, &self.review.values);
        let x = left + width * moves as f64 / (values.len() - 1).max(1) as f64;
        let y = top + height * (self.high - values[moves][self.seat]) / (self.high - self.low);
        format!("{} {}", x as i32, y as i32)
    }

    pub fn line(&self) -> String {
        let points = Vec::from_iter((0..self.review.values.len()).map(|moves| self.point(moves)));
        format!("M{}", points.join("L"))
    }

    pub fn area(&self) -> String {
        let [left, top, _, height] = self.frame;
        format!("{}V{}H{}z", self.line(), (top + height) as i32, left as i32)
    }

    /// A dot at each of the player's errors.
    pub fn slips(&self) -> String {
        let own = self.review.choices.iter().filter(|choice| choice.seat == self.seat);
        let slips = own.filter(|choice| Grade::of(self.game, choice.cost) > Grade::Good);
        slips.map(|choice| format!("M{}h0", self.point(choice.place))).collect()
    }
}
