//! Which dice of a throw a person has picked, and what a touch on one does.

use push_your_luck::greed::{Dice, Keep, Phase, Points, Referee};
use serde::{Deserialize, Serialize};

/// By their place in the throw.
#[derive(Clone, Copy, Default, PartialEq, Serialize, Deserialize)]
pub struct Picked([bool; Dice::MOST]);

impl Picked {
    /// The first dice of `thrown` that make up `kept`.
    pub fn of(thrown: &Dice, kept: &Dice) -> Self {
        Self::default().made_into(thrown, kept)
    }

    /// The dice of `thrown` that make up `kept`, with as few changes to these as it takes.
    fn made_into(self, thrown: &Dice, kept: &Dice) -> Self {
        let mut picked = Self::default();
        for &face in kept.faces() {
            let free = (0..thrown.len()).filter(|&it| thrown.faces()[it] == face && !picked.0[it]);
            if let Some(place) = free.min_by_key(|&place| !self.0[place]) {
                picked.0[place] = true;
            }
        }
        picked
    }

    pub(super) fn has(self, place: usize) -> bool {
        self.0[place]
    }

    pub fn count(self) -> usize {
        self.0.iter().filter(|&&is_picked| is_picked).count()
    }

    pub fn are(self, thrown: &Dice, kept: &Dice) -> bool {
        self.from(thrown).sorted() == kept.sorted()
    }

    pub fn from(self, thrown: &Dice) -> Dice {
        let faces = thrown.faces().iter().zip(self.0).filter(|(_, is_picked)| *is_picked);
        Dice::new(&faces.map(|(&face, _)| face).collect::<Vec<_>>()).unwrap_or_default()
    }

    fn includes(self, other: Self) -> bool {
        (0..Dice::MOST).all(|place| self.0[place] || !other.0[place])
    }
}

/// A person is choosing dice to keep.
pub struct Picking<A> {
    thrown: Dice,
    picked: Picked,
    keeps: Vec<Keep>,
    /// Makes the action for a new pick.
    pick: fn(Picked) -> A,
}

impl<A> Picking<A> {
    pub fn of(referee: &Referee, picked: Picked, pick: fn(Picked) -> A) -> Option<Self> {
        let Phase::Keeping(thrown) = referee.phase() else { return None };
        let is_person = referee.players()[referee.seat()].computer.is_none();
        is_person.then(|| Self { thrown, picked, keeps: referee.keeps(), pick })
    }

    pub fn is_picked(&self, place: usize) -> bool {
        self.picked.has(place)
    }

    pub fn can_keep(&self, face: u8) -> bool {
        self.keeps.iter().any(|keep| keep.dice.faces().contains(&face))
    }

    pub fn worth(&self) -> Option<Points> {
        let keep = self.keeps.iter().find(|keep| self.picked.are(&self.thrown, &keep.dice));
        keep.map(|keep| keep.points)
    }

    /// Picks what pays most. `None` if that is picked already.
    pub fn take_all(&self) -> Option<A> {
        let best = self.keeps.iter().max_by_key(|keep| (keep.points, keep.dice.len()))?;
        let all = self.picked.made_into(&self.thrown, &best.dice);
        (all != self.picked).then(|| (self.pick)(all))
    }

    /// A die brings along the dice that it scores with, and takes away those that need it.
    pub fn touch(&self, place: usize) -> A {
        let mut wanted = self.picked;
        wanted.0[place] = !wanted.0[place];
        let legal = self.keeps.iter().map(|keep| wanted.made_into(&self.thrown, &keep.dice));
        let picked = if wanted.has(place) {
            let triple = self.with_untouched_triple(wanted, place);
            let holding = legal.filter(|it| it.includes(wanted));
            holding.min_by_key(|it| (!it.includes(triple), it.count())).unwrap_or(wanted)
        } else {
            legal.filter(|it| wanted.includes(*it)).max_by_key(|it| it.count()).unwrap_or_default()
        };
        (self.pick)(picked)
    }

    /// Adds the dice like the one at `place`, if there are three or more and none was picked.
    fn with_untouched_triple(&self, mut picked: Picked, place: usize) -> Picked {
        let faces = self.thrown.faces();
        let alike = Vec::from_iter((0..faces.len()).filter(|&other| faces[other] == faces[place]));
        if alike.len() >= 3 && !alike.iter().any(|&other| self.picked.has(other)) {
            alike.into_iter().for_each(|other| picked.0[other] = true);
        }
        picked
    }
}

#[cfg(test)]
mod tests {
    use push_your_luck::Overrides;
    use push_your_luck::greed::Rules;

    use super::*;

    /// The places that are picked after touching each of `touches`.
    fn after(preset: &str, faces: [u8; 6], touches: &[usize]) -> Vec<usize> {
        let thrown = Dice::new(&faces).unwrap();
        let keeps = Rules::new(&Overrides::preset(preset)).unwrap().keeps(&thrown);
        let mut picking = Picking { thrown, picked: Picked::default(), keeps, pick: |it| it };
        for &place in touches {
            picking.picked = picking.touch(place);
        }
        (0..6).filter(|&place| picking.is_picked(place)).collect()
    }

    #[test]
    fn a_triple_comes_and_goes_as_one() {
        assert_eq!(after("farkle", [2, 1, 2, 3, 2, 5], &[4]), [0, 2, 4]);
        assert_eq!(after("farkle", [2, 1, 2, 3, 2, 5], &[1, 4, 0]), [1]);
        assert_eq!(after("farkle", [2, 2, 2, 2, 3, 5], &[3]), [0, 1, 3]);
        assert_eq!(after("tavern", [2, 2, 2, 2, 3, 5], &[3]), [0, 1, 2, 3]);
    }

    #[test]
    fn dice_that_score_alone_can_be_put_back_one_by_one() {
        assert_eq!(after("farkle", [1, 1, 1, 3, 4, 6], &[1]), [0, 1, 2]);
        assert_eq!(after("farkle", [1, 1, 1, 3, 4, 6], &[1, 0, 2]), [1]);
        assert_eq!(after("farkle", [1, 1, 5, 3, 4, 6], &[1]), [1]);
    }

    #[test]
    fn a_die_that_scores_only_in_a_straight_brings_it() {
        assert_eq!(after("family", [1, 2, 3, 4, 5, 6], &[0]), [0]);
        assert_eq!(after("family", [1, 2, 3, 4, 5, 6], &[2]), [0, 1, 2, 3, 4, 5]);
        assert_eq!(after("family", [1, 2, 3, 4, 5, 6], &[2, 3]), [0, 4]);
    }
}
