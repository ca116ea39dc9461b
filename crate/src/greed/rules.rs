use super::dice::Counts;
use super::scoring::Scoring;
use super::{Combination, Dice, Keep, Points, RULE_BOOK, entry};
use crate::keys::{Overrides, RulesError, Settings, Value};

/// How a player gets in.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub enum EntryRule {
    /// With the turn's first throw, and the turn goes on.
    Throw,
    /// With the turn's first throw, whose best score is banked.
    ThrowBank,
    /// With the turn's first throw, and the turn ends with nothing banked.
    ThrowWait,
    /// By banking enough from a whole turn.
    Turn,
}

/// A checked rule set for Greed. The default is `standard`.
#[derive(Clone, Debug, PartialEq)]
pub struct Rules {
    settings: Settings,
    scoring: Scoring,
    dice: usize,
    target: Points,
    must_exceed: bool,
    final_round: bool,
    entry_points: Points,
    entry_rule: EntryRule,
    choose_keep: bool,
    hot_dice: bool,
    must_throw_hot_dice: bool,
    least_bank: Points,
    bust_penalty: Points,
}

impl Rules {
    /// So many turns in a row that bank nothing bring the penalty.
    pub const STRIKES: u8 = 3;

    /// Checks `overrides`, key by key and as a whole.
    pub fn new(overrides: &Overrides) -> Result<Self, RulesError> {
        let rules = Self::from_settings(RULE_BOOK.resolve(overrides)?);
        if rules.combinations().is_empty() {
            return Err(RulesError::NothingScores);
        }
        entry::check(&rules)?;
        Ok(rules)
    }

    /// These rules with one key changed. Only that key is checked, which is quick.
    pub(crate) fn with(&self, key: &str, value: Value) -> Option<Self> {
        RULE_BOOK.resolve(&self.settings.overrides().with(key, value)).ok().map(Self::from_settings)
    }

    fn from_settings(settings: Settings) -> Self {
        let dice = settings.number("dice") as usize;

        Self {
            scoring: Scoring { combinations: Combination::all(&settings) },
            dice,
            target: Points::from_setting(settings.number("target")),
            must_exceed: settings.choice("win") == "exceed",
            final_round: settings.flag("finalRound"),
            entry_points: Points::from_setting(settings.number("entryPoints")),
            entry_rule: match settings.choice("entryRule") {
                "throw-bank" => EntryRule::ThrowBank,
                "throw-wait" => EntryRule::ThrowWait,
                "turn" => EntryRule::Turn,
                _ => EntryRule::Throw,
            },
            choose_keep: settings.choice("keep") == "choose",
            hot_dice: settings.flag("hotDice"),
            must_throw_hot_dice: settings.flag("hotDice") && settings.flag("mustThrowHotDice"),
            least_bank: Points::from_setting(settings.number("leastBank")),
            bust_penalty: Points::from_setting(settings.number("bustPenalty")),
            settings,
        }
    }

    /// Every key's value.
    pub fn settings(&self) -> &Settings {
        &self.settings
    }

    /// How many dice a turn starts with.
    pub fn dice(&self) -> usize {
        self.dice
    }

    /// The `target` key.
    pub fn target(&self) -> Points {
        self.target
    }

    /// The least total that wins, or starts the final round.
    pub fn goal(&self) -> Points {
        self.target + Points::from_units(self.must_exceed.into())
    }

    /// Whether the others get a last turn once someone has the goal.
    pub fn final_round(&self) -> bool {
        self.final_round
    }

    /// What it takes to get in; zero if everyone starts in.
    pub fn entry_points(&self) -> Points {
        self.entry_points
    }

    /// How a player gets in.
    pub fn entry_rule(&self) -> EntryRule {
        self.entry_rule
    }

    /// Whether the player, not the referee, picks the dice to set aside.
    pub fn choose_keep(&self) -> bool {
        self.choose_keep
    }

    /// Whether all the dice may be thrown again once every die has scored.
    pub fn hot_dice(&self) -> bool {
        self.hot_dice
    }

    /// Whether there are hot dice, and they must be thrown.
    pub fn must_throw_hot_dice(&self) -> bool {
        self.must_throw_hot_dice
    }

    /// The fewest turn points that may be banked.
    pub fn least_bank(&self) -> Points {
        self.least_bank
    }

    /// What the last of [`Rules::STRIKES`] turns in a row that bank nothing takes off the total.
    pub fn bust_penalty(&self) -> Points {
        self.bust_penalty
    }

    /// Whether a player who has set dice aside, and has `dice_left` to throw, must throw them.
    pub fn must_throw(&self, dice_left: usize) -> bool {
        self.must_throw_hot_dice && dice_left == self.dice
    }

    /// Every combination that pays and that the dice can show.
    pub fn combinations(&self) -> &[Combination] {
        &self.scoring.combinations
    }

    /// What may be set aside from `throw`, richest first: nothing after a bust, and only the
    /// richest under `keep: all`.
    pub fn keeps(&self, throw: &Dice) -> Vec<Keep> {
        self.keeps_of(throw.counts())
    }

    /// The best split of `kept` into combinations, if every die belongs to one.
    pub fn split(&self, kept: &Dice) -> Option<Vec<Combination>> {
        self.scoring.split(kept.counts())
    }

    /// How many dice can be thrown after keeping `kept` of `thrown`.
    pub fn dice_after(&self, thrown: usize, kept: usize) -> usize {
        if thrown == kept && self.hot_dice { self.dice } else { thrown.saturating_sub(kept) }
    }

    pub(crate) fn keeps_of(&self, throw: Counts) -> Vec<Keep> {
        let mut keeps = self.scoring.keeps(throw);
        if !self.choose_keep {
            keeps.truncate(1);
        }
        keeps
    }

    pub(crate) fn scoring(&self) -> &Scoring {
        &self.scoring
    }
}

impl Default for Rules {
    fn default() -> Self {
        Self::from_settings(RULE_BOOK.standard())
    }
}
