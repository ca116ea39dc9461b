//! A number whose digits roll to each new value.

use ui::{View, view};

pub fn odometer<A>(number: String) -> View<A> {
    // Keyed by place value, so that each wheel stays as the number grows.
    let wheel = |(place, digit): (usize, char)| {
        view!(Wheel { digit: digit.to_string() }).key(number.len() - place)
    };
    view!(Odometer { wheels: number.char_indices().map(wheel), number: &number })
}
