//! The referee of either game.

use crate::keys::Settings;
use crate::variant::Variant;
use crate::{Chance, Event, GameId, Move, MoveError, Overrides, Player, RulesError, SeatingError};
use crate::{Snapshot, greed, ten_and_half};

/// Why a game cannot start.
#[derive(Clone, Debug, PartialEq, thiserror::Error)]
#[non_exhaustive]
#[allow(missing_docs)]
pub enum SetupError {
    #[error(transparent)]
    Rules(#[from] RulesError),
    #[error(transparent)]
    Seating(#[from] SeatingError),
}

/// The referee of either game.
#[derive(Clone, Debug, PartialEq)]
#[allow(missing_docs)]
pub enum Referee {
    Greed(greed::Referee),
    TenAndHalf(ten_and_half::Referee),
}

impl Referee {
    pub(crate) fn new(
        game: GameId,
        rules: &Overrides,
        players: Vec<Player>,
    ) -> Result<Self, SetupError> {
        Ok(match game {
            GameId::Greed => Self::Greed(greed::Referee::new(greed::Rules::new(rules)?, players)?),
            GameId::TenAndHalf => {
                let rules = ten_and_half::Rules::new(rules)?;
                Self::TenAndHalf(ten_and_half::Referee::new(rules, players)?)
            }
        })
    }

    fn variant(&self) -> &dyn Variant {
        match self {
            Self::Greed(referee) => referee,
            Self::TenAndHalf(referee) => referee,
        }
    }

    fn variant_mut(&mut self) -> &mut dyn Variant {
        match self {
            Self::Greed(referee) => referee,
            Self::TenAndHalf(referee) => referee,
        }
    }

    /// Which game it runs.
    pub fn id(&self) -> GameId {
        self.variant().id()
    }

    /// Every rule key's value.
    pub fn settings(&self) -> &Settings {
        self.variant().settings()
    }

    /// The players in seat order.
    pub fn players(&self) -> &[Player] {
        self.variant().players()
    }

    /// The seat that must keep dice, throw or bank, or hit or stand. Whether to play another hand
    /// is no one seat's choice.
    pub fn chooser(&self) -> Option<usize> {
        self.variant().chooser()
    }

    /// Every choice that the referee accepts now, in an order that never changes. There are none
    /// while it waits for a throw or a card, or once the game is over.
    ///
    /// A keep is listed once, with its dice [sorted](Move::sorted).
    ///
    /// ```
    /// use push_your_luck::{Game, GameId, Overrides, Player};
    ///
    /// let players = vec![Player::person("Ann"), Player::person("Bo")];
    /// let mut game = Game::new(GameId::Greed, &Overrides::preset("farkle"), players)?;
    /// game.play(game.read_move("throw 522134")?)?;
    /// let moves = game.referee().legal_moves();
    /// let texts: Vec<String> = moves.iter().map(ToString::to_string).collect();
    /// assert_eq!(texts, ["keep 1", "keep 15", "keep 5"]);
    /// # Ok::<(), Box<dyn std::error::Error>>(())
    /// ```
    pub fn legal_moves(&self) -> Vec<Move> {
        self.variant().legal_moves()
    }

    /// Whether the game has ended.
    pub fn is_over(&self) -> bool {
        self.variant().is_over()
    }

    /// Makes a move and returns its events, or refuses it with nothing changed.
    pub fn play(&mut self, played: Move) -> Result<Vec<Event>, MoveError> {
        self.variant_mut().play(played)
    }

    /// Like [`play`](Self::play), but gives each event with the position just after it, for a
    /// screen that shows the events one at a time.
    pub fn play_in_steps(&mut self, played: Move) -> Result<Vec<(Event, Snapshot)>, MoveError> {
        self.variant_mut().play_in_steps(played)
    }

    pub(crate) fn read_move(&self, text: &str) -> Result<Move, MoveError> {
        self.variant().read_move(text)
    }

    pub(crate) fn outcome(&self, chance: &Chance) -> Option<Move> {
        self.variant().outcome(chance)
    }
}
