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

/// A solid die that shows `face` on top. Its sides never change, so a throw need not draw them again.
pub fn cube<A>(face: u8) -> View<A> {
    let side = |pips| view!(Side { pips });
    view!(Cube { face: usize::from(face), top: die(face), sides: PIPS.map(side) })
}

/// Dice in a row, as one picture.
pub fn dice<A>(lang: Lang, dice: &Dice) -> View<A> {
    view!(Dice { label: faces_aloud(lang, dice), dice: dice.faces().iter().copied().map(die) })
}

pub fn faces_aloud(lang: Lang, dice: &Dice) -> String {
    lang.list(&dice.faces().iter().map(u8::to_string).collect::<Vec<_>>())
}
