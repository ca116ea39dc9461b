//! How much is made of dice that score. The rarer they are, the more.

use push_your_luck::greed::{Combination, Dice, Pattern, Rules};
use ui::Lang;

use crate::words::greed as words;

#[derive(Clone, Copy, Default, PartialEq, PartialOrd)]
pub enum Ceremony {
    #[default]
    Tick,
    Triple,
    Event,
    /// Stops the room.
    Marvel,
}

/// The best of the dice that one throw set aside, where that has a name.
#[derive(Clone, Copy)]
pub struct Feat {
    pattern: Pattern,
    dice: Dice,
}

/// Such as "Three 1s". A single die has no name.
pub fn combination_name(lang: Lang, combination: &Combination) -> Option<String> {
    let feat = Feat { pattern: combination.pattern, dice: combination.dice() };
    (feat.pattern != Pattern::Single).then(|| feat.name(lang))
}

impl Feat {
    pub fn of(rules: &Rules, kept: &Dice) -> Option<Self> {
        // Some rules pay six alike only as two triples, but it is just as rare.
        if let Some(six) = kept.sorted().faces().chunk_by(u8::eq).find(|alike| alike.len() >= 6) {
            return Some(Self { pattern: Pattern::OfAKind, dice: Dice::new(six)? });
        }
        let named = rules.split(kept)?.into_iter().filter(|it| it.pattern != Pattern::Single);
        let best = named.max_by_key(|combination| combination.points)?;
        Some(Self { pattern: best.pattern, dice: best.dice() })
    }

    pub fn ceremony(self) -> Ceremony {
        match (self.pattern, self.dice.faces()) {
            (Pattern::OfAKind, faces) if faces.len() >= 6 => Ceremony::Marvel,
            (Pattern::OfAKind, [2..=6, _, _]) => Ceremony::Triple,
            _ => Ceremony::Event,
        }
    }

    pub fn name(self, lang: Lang) -> String {
        let face = self.dice.faces()[0];
        match (self.pattern, self.dice.len()) {
            (Pattern::Straight, _) => words::straight(lang).into(),
            (Pattern::Run, _) => words::run(lang).into(),
            (Pattern::ThreePairs, _) => words::three_pairs(lang).into(),
            (Pattern::FourAndPair, _) => words::four_and_pair(lang).into(),
            (Pattern::TwoTriples, _) => words::two_triples(lang).into(),
            (Pattern::FullHouse, _) => words::full_house(lang).into(),
            (Pattern::NoScore, _) => words::no_score(lang).into(),
            (_, 3) => words::three_of(lang, face),
            (_, 4) => words::four_of(lang, face),
            (_, 5) => words::five_of(lang, face),
            (_, 6) => words::six_of(lang, face),
            (_, count) => words::many_of(lang, count, face),
        }
    }
}

#[cfg(test)]
mod tests {
    use push_your_luck::Overrides;

    use super::*;

    #[test]
    fn ceremony_grows_with_rarity() {
        let feat = |preset, faces: &[u8]| {
            let rules = Rules::new(&Overrides::preset(preset)).unwrap();
            let feat = Feat::of(&rules, &Dice::new(faces).unwrap());
            feat.map(|it| (it.name(Lang::En), it.ceremony() as u8))
        };
        assert_eq!(feat("standard", &[1, 5]), None);
        assert_eq!(feat("standard", &[3, 3, 3, 1]), Some(("Three 3s".into(), 1)));
        assert_eq!(feat("standard", &[2, 2, 2, 1, 1, 1]), Some(("Three 1s".into(), 2)));
        assert_eq!(feat("family", &[1, 2, 3, 4, 5, 6]), Some(("Straight".into(), 2)));
        assert_eq!(feat("standard", &[2; 6]), Some(("Six 2s".into(), 3)));
    }
}
