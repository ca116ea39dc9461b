//! Two-player Greed, solved the obvious way: in double precision, one pair of scores at a time,
//! looking at every keep of every throw, and repeating each cycle until it stops moving.
//!
//! It takes the scoring from the engine's public API and nothing else. Points are in units of 50.

use std::collections::BTreeMap;

use push_your_luck::greed::{Dice, EntryRule, Rules};

/// A total in units; `None` for a player who is not in.
pub type Score = Option<usize>;

/// A score, and a run of busts.
pub type Place = (Score, u8);

/// The first player's chance with best play.
pub fn first_player_wins(rules: &Rules) -> f64 {
    let game = PlainGreed::solve(rules);
    game.chance(game.places[0], game.places[0])
}

struct Throw {
    chance: f64,
    /// The points and dice left of each legal keep, richest first.
    keeps: Vec<(usize, usize)>,
}

/// A solved game.
pub struct PlainGreed {
    rules: Rules,
    goal: usize,
    entry: usize,
    /// Every place before the goal, lowest first.
    pub places: Vec<Place>,
    /// For each number of dice, every different throw.
    throws: Vec<Vec<Throw>>,
    /// The chance of gaining at least so much in a last turn, when not in and when in.
    last_turn: Vec<[f64; 2]>,
    chances: BTreeMap<(Place, Place), f64>,
}

impl PlainGreed {
    pub fn solve(rules: &Rules) -> Self {
        let (goal, entry) = (rules.goal().units() as usize, rules.entry_points().units() as usize);
        let not_in = (entry > 0).then_some(None);
        let runs = if rules.bust_penalty().units() > 0 { 3 } else { 1 };
        let scores = not_in.into_iter().chain((0..goal).map(Some));
        let mut game = Self {
            rules: rules.clone(),
            goal,
            entry,
            places: scores.flat_map(|score| (0..runs).map(move |run| (score, run))).collect(),
            throws: (0..=rules.dice()).map(|dice| throws(rules, dice)).collect(),
            last_turn: vec![[1.0; 2]],
            chances: BTreeMap::new(),
        };
        // A lead that is this hard to pass is as hard to build, so the error is about its square.
        while rules.final_round() && game.last_turn[game.last_turn.len() - 1][1] > 1e-5 {
            let need = game.last_turn.len();
            let passes = |(total, _): Place| f64::from(total >= Some(need));
            let chances = [None, Some(0)].map(|own| game.turn((own, 0), need, &passes));
            game.last_turn.push(chances);
        }
        if runs > 1 {
            while game.sweep() > 1e-9 {}
            return game;
        }
        let scores = game.places.clone();
        for (index, &low) in scores.iter().enumerate().rev() {
            for &high in scores[index..].iter().rev() {
                game.settle(low, high);
            }
        }
        game
    }

    /// The mover's chance at the start of a turn.
    pub fn chance(&self, own: Place, other: Place) -> f64 {
        self.chances.get(&(own, other)).copied().unwrap_or(0.5)
    }

    /// The mover's chance after throwing `dice` dice with `held` turn points, and after banking.
    pub fn decision(&self, own: Place, other: Place, held: usize, dice: usize) -> (f64, f64) {
        let ending = |total| self.ending(total, other);
        let worth = self.inside(own, held + self.longest_turn(own), &ending);
        let roll = self.throwing(&worth, held, dice, ending(self.after_bust(own)));
        (roll, ending((Some(own.0.unwrap_or(0) + held), 0)))
    }

    /// Under a penalty, plays every turn once more. Returns the largest change.
    fn sweep(&mut self) -> f64 {
        let (places, mut moved) = (self.places.clone(), 0.0_f64);
        for &own in places.iter().rev() {
            for &other in places.iter().rev() {
                let chance =
                    self.turn(own, self.longest_turn(own), &|place| self.ending(place, other));
                moved = moved.max((chance - self.chance(own, other)).abs());
                self.chances.insert((own, other), chance);
            }
        }
        moved
    }

    fn after_bust(&self, (score, run): Place) -> Place {
        match (self.rules.bust_penalty().units() as usize, run) {
            (0, _) => (score, 0),
            (penalty, 2) => (score.map(|total| total.saturating_sub(penalty)), 0),
            _ => (score, run + 1),
        }
    }

    fn settle(&mut self, a: Place, b: Place) {
        self.chances.insert((b, a), 0.5);
        loop {
            let before = self.chance(b, a);
            for (own, other) in [(a, b), (b, a)] {
                let ending = |total| self.ending(total, other);
                let chance = self.turn(own, self.longest_turn(own), &ending);
                // With equal scores a plain repeat can swing to and fro for a long time.
                let chance = if a == b { (chance + self.chance(a, a)) / 2.0 } else { chance };
                self.chances.insert((own, other), chance);
            }
            if (self.chance(b, a) - before).abs() < 1e-10 {
                return;
            }
        }
    }

    fn longest_turn(&self, own: Place) -> usize {
        self.goal - own.0.unwrap_or(0) + self.last_turn.len()
    }

    /// The chance of a mover whose turn ends on `own`.
    fn ending(&self, own: Place, other: Place) -> f64 {
        match own.0 {
            Some(total) if total >= self.goal => {
                let need = total + 1 - other.0.unwrap_or(0);
                let chances = self.last_turn.get(need).unwrap_or(&[0.0; 2]);
                1.0 - chances[usize::from(other.0.is_some())]
            }
            _ => 1.0 - self.chance(other, own),
        }
    }

    /// The worth of a whole turn, where `ending` gives the worth of each score it can end on.
    fn turn(&self, own: Place, longest: usize, ending: &dyn Fn(Place) -> f64) -> f64 {
        let dice = self.rules.dice();
        if own.0.is_some() || self.rules.entry_rule() == EntryRule::Turn {
            return self.throwing(
                &self.inside(own, longest, ending),
                0,
                dice,
                ending(self.after_bust(own)),
            );
        }
        let worth = self.inside((Some(0), own.1), longest, ending);
        let after = |throw: &Throw| {
            let best = throw.keeps.first().map_or(0, |keep| keep.0);
            match self.rules.entry_rule() {
                _ if best < self.entry => ending(self.after_bust(own)),
                EntryRule::ThrowBank => ending((Some(best), 0)),
                EntryRule::ThrowWait => ending(self.after_bust((Some(0), own.1))),
                _ => best_keep(&worth, 0, throw),
            }
        };
        self.throws[dice].iter().map(|throw| throw.chance * after(throw)).sum()
    }

    /// The worth of each turn total and number of dice left. The last total must be banked.
    fn inside(&self, own: Place, longest: usize, ending: &dyn Fn(Place) -> f64) -> Vec<Vec<f64>> {
        let least = self.rules.least_bank().units() as usize;
        let longest = longest.max(self.entry).max(least);
        let bust = ending(self.after_bust(own));
        let mut worth = vec![vec![0.0; self.throws.len()]; longest + 1];
        for held in (1..=longest).rev() {
            let may_bank = (own.0.is_some() || held >= self.entry) && held >= least;
            let bank = may_bank.then(|| ending((Some(own.0.unwrap_or(0) + held), 0)));
            for dice in 0..self.throws.len() {
                if self.rules.must_throw(dice) {
                    // On the last total, hot dice can lead to themselves.
                    while {
                        let before = worth[held][dice];
                        worth[held][dice] = self.throwing(&worth, held, dice, bust);
                        held == longest && worth[held][dice] - before > 1e-13
                    } {}
                } else if dice == 0 || held == longest {
                    worth[held][dice] = bank.unwrap_or(bust);
                } else {
                    worth[held][dice] =
                        self.throwing(&worth, held, dice, bust).max(bank.unwrap_or(0.0));
                }
            }
        }
        worth
    }

    fn throwing(&self, worth: &[Vec<f64>], held: usize, dice: usize, bust: f64) -> f64 {
        let after = |throw: &Throw| {
            if throw.keeps.is_empty() { bust } else { best_keep(worth, held, throw) }
        };
        self.throws[dice].iter().map(|throw| throw.chance * after(throw)).sum()
    }
}

fn best_keep(worth: &[Vec<f64>], held: usize, throw: &Throw) -> f64 {
    let after =
        |&(points, left): &(usize, usize)| worth[(held + points).min(worth.len() - 1)][left];
    throw.keeps.iter().map(after).fold(0.0, f64::max)
}

fn throws(rules: &Rules, dice: usize) -> Vec<Throw> {
    let throw = |(faces, chance): (Dice, f64)| {
        let keeps = rules.keeps(&faces).into_iter();
        let keeps = keeps
            .map(|keep| (keep.points.units() as usize, rules.dice_after(dice, keep.dice.len())));
        Throw { chance, keeps: keeps.collect() }
    };
    every_throw(dice).into_iter().map(throw).collect()
}

/// Each way that `dice` dice can land, in rising order, with its chance.
pub fn every_throw(dice: usize) -> Vec<(Dice, f64)> {
    let mut throws = BTreeMap::from([(Vec::new(), 1.0)]);
    for _ in 0..dice {
        for (faces, chance) in std::mem::take(&mut throws) {
            for face in 1..=6 {
                let mut faces = [&faces[..], &[face]].concat();
                faces.sort_unstable();
                *throws.entry(faces).or_default() += chance / 6.0;
            }
        }
    }
    throws.into_iter().filter_map(|(faces, chance)| Some((Dice::new(&faces)?, chance))).collect()
}
