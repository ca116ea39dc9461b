//! The rungs of the ladder: short duels that each teach one idea.

mod moments;
mod rungs;

use push_your_luck::{Computer, GameId, Overrides, Player, Referee};
use ui::Lang;

pub use self::rungs::RUNGS;

type Label = fn(Lang) -> &'static str;
/// Whether a person's next press is a moment to say something.
type Moment = fn(&Referee) -> bool;

pub struct Rung {
    /// Profiles store it.
    pub id: &'static str,
    pub game: GameId,
    pub opponent: Computer,
    pub rules: fn() -> Overrides,
    pub name: Label,
    /// What the opponent says on the ladder.
    pub greeting: Label,
    /// What is new, in a line. It stays in view at the table.
    pub idea: Label,
    /// The first that fits takes the idea's place. None tells which move is best.
    tips: &'static [(Moment, Label)],
}

impl Rung {
    /// The player sits first.
    pub fn seats(&self) -> Vec<Player> {
        vec![Player::person(""), Player::computer(self.opponent)]
    }

    /// `asking` is the referee while it waits for the player.
    pub fn tip(&self, lang: Lang, asking: Option<&Referee>) -> &'static str {
        let tip = self.tips.iter().find(|(fits, _)| asking.is_some_and(fits));
        tip.map_or(self.idea, |(_, tip)| *tip)(lang)
    }
}

/// The number and name of the rung at `place`.
pub fn title(lang: Lang, place: usize) -> String {
    crate::words::ladder::numbered(lang, place + 1, (RUNGS[place].name)(lang))
}

/// Its place on the ladder, counted from 0.
pub fn place_of(id: &str) -> Option<usize> {
    RUNGS.iter().position(|rung| rung.id == id)
}
