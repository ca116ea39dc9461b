use push_your_luck::greed::Dice;
use ui::{Lang, View, view};

/// Each pip is a stroke of no length with a round cap.
const PIPS: [&str; 6] = [
    "M50 50h0",
    "M70 30h0M30 70h0",
    "M73 27h0M50 50h0M27 73h0",
    "M31 31h0M69 31h0M31 69h0M69 69h0",
    "M28 28h0M72 28h0M50 50h0M28 72h0M72 72h0",
    "M32 26h0M68 26h0M32 50h0M68 50h0M32 74h0M68 74h0",
];

pub fn die<A>(face: u8) -> View<A> {
    view!(Die { face: face.to_string(), pips: PIPS[usize::from(face - 1)] })
}

/// A solid die that shows `face` on top.
pub fn cube<A>(face: u8) -> View<A> {
    // Opposite faces add up to seven.
    let (front, right) = match face {
        1 | 6 => (2, 3),
        2 | 5 => (3, 6),
        _ => (5, 6),
    };
    let side = |face: u8| view!(Side { face: face.to_string(), pips: PIPS[usize::from(face - 1)] });
    let others = [7 - face, front, 7 - front, right, 7 - right].map(side);
    view!(Cube { sides: [die(face)].into_iter().chain(others) })
}

/// Dice in a row, as one picture.
pub fn dice<A>(lang: Lang, dice: &Dice) -> View<A> {
    view!(Dice { label: faces_aloud(lang, dice), dice: dice.faces().iter().copied().map(die) })
}

pub fn faces_aloud(lang: Lang, dice: &Dice) -> String {
    lang.list(&dice.faces().iter().map(u8::to_string).collect::<Vec<_>>())
}
