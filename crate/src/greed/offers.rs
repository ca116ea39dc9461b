//! Throws grouped by the keeps they offer. Points here are in units of 50.

use super::{Dice, EntryRule, Keep, Points, Rules};

/// A table of a turn has a row for each turn total, and a cell for each number of dice left.
pub(super) const CELLS_PER_ROW: usize = Dice::MOST + 1;

/// A keep, as the cell that it leads to, counted from the start of the present row.
pub(super) type Offer = usize;

/// Which of a throw's legal keeps are worth a look.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(super) enum Keeps {
    /// The one that pays most.
    Richest,
    /// Of those that use the same number of dice, the one that pays most.
    RichestOfEachSize,
    /// All of them, for games in which more points can be worse.
    Every,
}

/// The throws that make the same offers. It lists only those that a smaller group, its parent,
/// lacks, so the best of the rest is found once for both.
#[derive(Clone, Copy, Debug)]
pub(super) struct Group {
    /// Counted from 1, with 0 for none.
    pub parent: usize,
    /// Where its own offers lie in [`Throw::offers`]. There is at least one.
    pub first: usize,
    pub end: usize,
    pub chance: f64,
    pub rounded_chance: f32,
}

/// All that one throw of some number of dice can bring.
#[derive(Clone, Debug, Default)]
pub(super) struct Throw {
    /// Parents come before their children.
    pub groups: Vec<Group>,
    pub offers: Vec<Offer>,
    pub bust: f64,
    /// Whether any group makes more than one offer.
    pub has_choices: bool,
}

impl Throw {
    /// The average worth of the best keep, where `worth` takes points and dice left, and a bust
    /// is worth 0.
    pub fn expect(&self, worth: &dyn Fn(usize, usize) -> f64) -> f64 {
        let mut best = Vec::with_capacity(self.groups.len() + 1);
        best.push(0.0);
        let mut sum = 0.0;
        for group in &self.groups {
            let offers = self.offers[group.first..group.end].iter();
            let worths = offers.map(|offer| worth(offer / CELLS_PER_ROW, offer % CELLS_PER_ROW));
            let most = worths.fold(best[group.parent], |a, b| if a > b { a } else { b });
            best.push(most);
            sum += group.chance * most;
        }
        sum
    }
}

/// Every throw that a turn can have.
#[derive(Clone, Debug)]
pub(super) struct Throws {
    /// For no dice, one die, and so on up to all of them.
    pub by_dice: Vec<Throw>,
    /// The first throw of a player who gets in by a throw. Its bust is a miss, and a keep that
    /// leaves no dice ends the turn.
    pub entry: Throw,
    /// The number of dice that must be thrown again, or one that is never left.
    pub forced: usize,
    /// The chance that a player with `forced` dice comes to a bank, if nothing else matters.
    pub escape: f64,
}

impl Throws {
    pub fn new(rules: &Rules, wanted: Keeps) -> Self {
        let enters_by_throw =
            rules.entry_points() > Points::ZERO && rules.entry_rule() != EntryRule::Turn;
        let mut by_dice = Vec::new();
        let mut entry = Tally::default();
        for dice in 0..=rules.dice() {
            let mut tally = Tally::default();
            for (throw, chance) in Dice::throws(dice) {
                let offers = offers(rules, dice, &rules.keeps_of(throw), wanted);
                tally.add(&offers, chance);
                if dice == rules.dice() && enters_by_throw {
                    let best = offers.first().map_or(0, |offer| offer / CELLS_PER_ROW);
                    match rules.entry_rule() {
                        _ if best < rules.entry_points().units() as usize => entry.add(&[], chance),
                        EntryRule::ThrowBank => entry.add(&[best * CELLS_PER_ROW], chance),
                        EntryRule::ThrowWait => entry.add(&[0], chance),
                        _ => entry.add(&offers, chance),
                    }
                }
            }
            by_dice.push(tally.into_throw());
        }
        let forced = if rules.must_throw_hot_dice() { rules.dice() } else { CELLS_PER_ROW };
        let all = &by_dice[rules.dice()];
        // Any throw that neither frees the player nor busts gives hot dice again.
        let frees = all.expect(&|_, left| f64::from(left != forced));
        let escape = if frees > 0.0 { frees / (frees + all.bust) } else { 0.0 };
        Self { by_dice, entry: entry.into_throw(), forced, escape }
    }

    /// How many dice a turn starts with.
    pub fn dice(&self) -> usize {
        self.by_dice.len() - 1
    }

    /// How many groups and offers there are to look at for one turn total.
    pub fn size(&self) -> usize {
        let size = |throw: &Throw| {
            throw.groups.len() + if throw.has_choices { throw.offers.len() } else { 0 }
        };
        self.by_dice.iter().map(size).sum()
    }
}

/// The wanted keeps, richest first and without repeats.
fn offers(rules: &Rules, dice: usize, keeps: &[Keep], wanted: Keeps) -> Vec<Offer> {
    let mut offers: Vec<Offer> = Vec::new();
    for keep in keeps {
        let left = rules.dice_after(dice, keep.dice.len());
        let offer = keep.points.units() as usize * CELLS_PER_ROW + left;
        let covers = |&known: &Offer| match wanted {
            Keeps::Richest => true,
            Keeps::RichestOfEachSize => known % CELLS_PER_ROW == left,
            Keeps::Every => known == offer,
        };
        if !offers.iter().any(covers) {
            offers.push(offer);
        }
    }
    offers
}

/// Each different list of offers, with its chance: shortest first.
#[derive(Default)]
struct Tally(Vec<(Vec<Offer>, f64)>);

impl Tally {
    fn add(&mut self, offers: &[Offer], chance: f64) {
        let order =
            |(known, _): &(Vec<Offer>, f64)| (known.len(), &known[..]).cmp(&(offers.len(), offers));
        match self.0.binary_search_by(order) {
            Ok(index) => self.0[index].1 += chance,
            Err(index) => self.0.insert(index, (offers.to_vec(), chance)),
        }
    }

    fn into_throw(mut self) -> Throw {
        // The empty list is the bust, and the parent of last resort.
        self.add(&[], 0.0);
        let mut throw = Throw { bust: self.0[0].1, ..Throw::default() };
        for (index, (offers, chance)) in self.0.iter().enumerate().skip(1) {
            let fits = |(smaller, _): &(Vec<Offer>, f64)| {
                smaller.len() < offers.len() && smaller.iter().all(|offer| offers.contains(offer))
            };
            let parent = self.0[..index].iter().rposition(fits).unwrap_or(0);
            let first = throw.offers.len();
            throw.offers.extend(offers.iter().filter(|offer| !self.0[parent].0.contains(offer)));
            let (end, rounded_chance) = (throw.offers.len(), *chance as f32);
            throw.groups.push(Group { parent, first, end, chance: *chance, rounded_chance });
            throw.has_choices |= offers.len() > 1;
        }
        throw
    }
}
