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

/// The throws that make the same offers: those of a smaller group, its parent, and one more. So
/// the best of the shared offers is found once for both.
#[derive(Clone, Copy, Debug)]
pub(super) struct Group {
    /// Counted from 1, with 0 for none.
    pub parent: usize,
    pub offer: Offer,
    /// It is 0 for a group that only links a larger one to its parent.
    pub chance: f64,
    pub rounded_chance: f32,
}

/// All that one throw of some number of dice can bring.
#[derive(Clone, Debug, Default)]
pub(super) struct Throw {
    /// Parents come before their children.
    pub groups: Vec<Group>,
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
            let own = worth(group.offer / CELLS_PER_ROW, group.offer % CELLS_PER_ROW);
            let most = if best[group.parent] > own { best[group.parent] } else { own };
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
    /// Shorter lists for where few dice are not thrown again. Entry `n` is like `by_dice`, for a
    /// player who banks with `n` dice or fewer. Empty if no throw has choices.
    pub banking: Vec<Vec<Throw>>,
    /// For each number of dice left, the most points of a keep that leaves them.
    pub richest: [usize; CELLS_PER_ROW],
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
        let mut tallies = Vec::new();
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
            tallies.push(tally);
        }
        let forced = if rules.must_throw_hot_dice() { rules.dice() } else { CELLS_PER_ROW };
        let by_dice: Vec<Throw> = tallies.iter().map(Tally::to_throw).collect();
        let mut richest = [0; CELLS_PER_ROW];
        for Group { offer, .. } in by_dice.iter().flat_map(|throw| &throw.groups) {
            richest[offer % CELLS_PER_ROW] =
                richest[offer % CELLS_PER_ROW].max(offer / CELLS_PER_ROW);
        }
        let levels = if by_dice.iter().any(|throw| throw.has_choices) { rules.dice() } else { 0 };
        let banking = |few| tallies.iter().map(|it| it.banking(few, rules).to_throw()).collect();
        let banking = (0..levels).map(banking).collect();
        let all = &by_dice[rules.dice()];
        // Any throw that neither frees the player nor busts gives hot dice again.
        let frees = all.expect(&|_, left| f64::from(left != forced));
        let escape = if frees > 0.0 { frees / (frees + all.bust) } else { 0.0 };
        Self { by_dice, banking, richest, entry: entry.to_throw(), forced, escape }
    }

    /// How many dice a turn starts with.
    pub fn dice(&self) -> usize {
        self.by_dice.len() - 1
    }

    pub fn most_groups(&self) -> usize {
        let all = self.by_dice.iter().chain(self.banking.iter().flatten()).chain([&self.entry]);
        all.map(|throw| throw.groups.len()).fold(0, usize::max)
    }

    /// How many groups and offers there are to look at for one turn total.
    pub fn size(&self) -> usize {
        let size = |throw: &Throw| {
            let thrown = throw.groups.iter().filter(|group| group.chance > 0.0).count();
            thrown + if throw.has_choices { throw.groups.len() } else { 0 }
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
struct Tally(Vec<(Vec<Offer>, f64)>);

impl Default for Tally {
    /// The empty list is the bust, and the parent of last resort.
    fn default() -> Self {
        Self(vec![(Vec::new(), 0.0)])
    }
}

impl Tally {
    fn add(&mut self, offers: &[Offer], chance: f64) {
        let order =
            |(known, _): &(Vec<Offer>, f64)| (known.len(), &known[..]).cmp(&(offers.len(), offers));
        match self.0.binary_search_by(order) {
            Ok(index) => self.0[index].1 += chance,
            Err(index) => self.0.insert(index, (offers.to_vec(), chance)),
        }
    }

    /// Without the keeps that are of no use while more points are better, and `few` dice or fewer
    /// are banked: such a keep beside a richer one, and any keep beside richer hot dice.
    fn banking(&self, few: usize, rules: &Rules) -> Self {
        let mut tally = Self::default();
        for (offers, chance) in &self.0 {
            let richest = offers.iter().find(|&offer| !rules.must_throw(offer % CELLS_PER_ROW));
            let hot = richest.filter(|&offer| offer % CELLS_PER_ROW == rules.dice());
            let least = hot.map_or(0, |offer| offer - rules.dice());
            let useful = offers.iter().filter(|&&offer| offer >= least).filter_map(|offer| {
                match offer % CELLS_PER_ROW {
                    left if left > few => Some(*offer),
                    left => (Some(offer) == richest).then_some(offer - left),
                }
            });
            tally.add(&Vec::from_iter(useful), *chance);
        }
        tally
    }

    fn to_throw(&self) -> Throw {
        let mut throw = Throw { bust: self.0[0].1, ..Throw::default() };
        // For each list, the number of its group.
        let mut numbers = vec![0];
        for (index, (offers, chance)) in self.0.iter().enumerate().skip(1) {
            let fits = |(smaller, _): &(Vec<Offer>, f64)| {
                smaller.len() < offers.len() && smaller.iter().all(|offer| offers.contains(offer))
            };
            let parent = self.0[..index].iter().rposition(fits).unwrap_or(0);
            let mut number = numbers[parent];
            let mut own =
                Vec::from_iter(offers.iter().filter(|offer| !self.0[parent].0.contains(offer)));
            while let Some(&offer) = own.pop() {
                let chance = if own.is_empty() { *chance } else { 0.0 };
                throw.groups.push(Group {
                    parent: number,
                    offer,
                    chance,
                    rounded_chance: chance as f32,
                });
                number = throw.groups.len();
            }
            numbers.push(number);
            throw.has_choices |= offers.len() > 1;
        }
        throw
    }
}
