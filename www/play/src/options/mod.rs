//! The element's attributes, which are also the link parameters.

mod address;
mod choices;
mod parameters;
mod reader;
mod sources;

use platform::Page;
use push_your_luck::exercise::Stage;
use push_your_luck::keys::Settings;
use push_your_luck::puzzle::Search;
use push_your_luck::{Computer, GameId, Player, Seed};
use ui::{Lang, Phrase};

pub use self::address::Address;
pub use self::choices::{Choice, CoachMode, FirstView, Pace, Switch, Task};
pub use self::parameters::Parameters;
pub use self::sources::{PageLinks, Sources};
use crate::games::{describe, fill_seats};
use crate::link;

/// How many choices an assignment takes, unless it says otherwise.
pub const USUAL_CHOICES: usize = 30;
pub const MOST_CHOICES: usize = 500;
pub const MOST_ATTEMPTS: u32 = 99;
/// In characters. A SCORM 1.2 platform need not keep more than 200.
pub const LONGEST_HEADING: usize = 100;

impl Task {
    /// The largest `graded`.
    pub fn most_choices(self) -> usize {
        match self {
            Self::Games => MOST_CHOICES,
            Self::Puzzles => Search::MOST,
        }
    }
}

/// Checked options. One that is absent or refused is `None`.
#[derive(Clone, Debug, Default)]
pub struct Options {
    pub game: Option<GameId>,
    pub lang: Option<Lang>,
    /// From `preset` and `rules`, for each game that they fit.
    rules: [Option<Settings>; 2],
    pub opponents: Option<Vec<Computer>>,
    pub seed: Option<Seed>,
    /// Which game of the seed comes first, counted from 1.
    pub number: Option<u32>,
    /// Where the person sits among the opponents, counted from 1.
    pub seat: Option<u32>,
    pub replay: Option<push_your_luck::Game>,
    /// A friend's finished game, whose luck the other options deal again.
    pub challenge: Option<push_your_luck::Game>,
    pub puzzle: Option<push_your_luck::Game>,
    pub pace: Option<Pace>,
    pub coach: Option<CoachMode>,
    pub view: FirstView,
    pub locked: bool,
    /// How many real choices the assignment takes.
    pub graded: Option<usize>,
    pub task: Task,
    /// Tells an assignment from another with the same settings.
    pub assignment: Option<String>,
    pub hand_in: Option<String>,
    /// The least score that passes an assignment.
    pub pass: Option<u32>,
    /// How many attempts an assignment allows.
    pub attempts: Option<u32>,
    /// The teacher's title for an assignment.
    pub heading: Option<String>,
    /// Whether a learning platform gets a row for each choice.
    pub interactions: Switch,
    /// The stages of the exercise. It is empty for all of them.
    pub stages: Vec<Stage>,
}

impl Options {
    pub const NAMES: [&str; 24] = [
        "game",
        "lang",
        "preset",
        "rules",
        "opponents",
        "seed",
        "number",
        "seat",
        "replay",
        "challenge",
        "puzzle",
        "pace",
        "coach",
        "view",
        "locked",
        "graded",
        "task",
        "assignment",
        "hand-in",
        "pass",
        "attempts",
        "heading",
        "interactions",
        "stages",
    ];

    /// The options that can change without leaving the game.
    pub const LIVE: [&str; 3] = ["lang", "pace", "coach"];

    /// The options, and a message for each that is refused.
    pub fn parse(given: &Parameters) -> (Self, Vec<Phrase>) {
        reader::read(given)
    }

    /// Whether they lead past the first screen.
    pub fn opens_a_screen(&self) -> bool {
        let brings_a_game =
            self.replay.is_some() || self.challenge.is_some() || self.puzzle.is_some();
        self.game.is_some() || brings_a_game || self.view != FirstView::Play
    }

    /// False for the other game, when they lock one.
    pub fn allows(&self, game: GameId) -> bool {
        !self.locked || self.game.is_none_or(|locked| locked == game)
    }

    /// The rules that the options fix for `game`; `None` leaves them to the player's last choice.
    pub fn rules(&self, game: GameId) -> Option<Settings> {
        let is_fixed = self.game == Some(game) || self.locked;
        self.rules[game as usize].clone().or_else(|| is_fixed.then(|| game.rule_book().standard()))
    }

    /// A person and the opponents.
    pub fn seats(&self, game: GameId) -> Vec<Player> {
        let usual = describe(game).usual_opponents;
        let given =
            self.opponents.as_deref().filter(|given| given.len() + 1 >= *game.seats().start());
        let opponents = given.unwrap_or(usual).iter().copied().map(Player::computer);
        let mut seats: Vec<Player> = opponents.take(game.seats().end() - 1).collect();
        seats.insert(seats.len().min(self.seat.unwrap_or(1) as usize - 1), Player::person(""));
        if let Some(rules) = self.rules(game) {
            fill_seats(game, &rules, &mut seats);
        }
        seats
    }

    /// Names the options that shape a game, so that it resumes only where it began.
    /// Saved games carry this text, so it must stay the same from release to release.
    pub fn origin(&self, page: &Page) -> String {
        let mut parts = Vec::new();
        parts.extend(self.game.map(|game| ("game", game.id().to_string())));
        for rules in self.rules.iter().flatten().map(Settings::overrides) {
            parts.extend((!rules.is_empty()).then(|| ("rules", platform::json::write(&rules))));
        }
        let ids = |opponents: &Vec<Computer>| {
            opponents.iter().map(|c| c.id()).collect::<Vec<_>>().join(",")
        };
        parts.extend(self.opponents.as_ref().map(|opponents| ("opponents", ids(opponents))));
        parts.extend(self.seed.as_ref().map(|seed| ("seed", seed.as_str().to_string())));
        for (name, count) in [("number", self.number), ("seat", self.seat)] {
            parts.extend(count.filter(|&count| count > 1).map(|count| (name, count.to_string())));
        }
        parts.extend(self.locked.then(|| ("locked", String::new())));
        parts.extend(self.graded.map(|graded| ("graded", graded.to_string())));
        let is_puzzles = self.graded.is_some() && self.task == Task::Puzzles;
        parts.extend(is_puzzles.then(|| ("task", self.task.id().into())));
        parts.extend(self.graded.and(self.assignment.clone()).map(|id| ("assignment", id)));
        parts.extend((!page.is_ours).then(|| ("place", page.place.clone())));
        link::query(&parts)
    }
}
