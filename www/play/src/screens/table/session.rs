//! One game being played: its referee, its luck and its computer players.

use push_your_luck::keys::Settings;
use push_your_luck::{
    Chance, Computer, Game, GameId, Move, Player, Referee, Seed, SetupError, greed,
};
use ui::Lang;

use super::StandIn;
use super::seats::may_change_first_seat;
use crate::board::{Computers, Voice};
use crate::context::Context;
use crate::games;
use crate::store::{Occasion, Seating, Slot};

pub struct Session {
    game: Game,
    pub(super) seed: Seed,
    pub(super) number: u32,
    computers: Computers,
    /// The options that it began with.
    pub(super) origin: String,
    pub(super) slot: Slot,
    pub(super) seating: Seating,
    pub(super) is_saved: bool,
    stand_in: Option<StandIn>,
    /// Whether Calculator has made a choice for Master, since the solver was missing.
    pub(super) master_missed: bool,
    pub(super) occasion: Occasion,
}

impl Session {
    pub fn new(
        id: GameId,
        rules: &Settings,
        mut players: Vec<Player>,
        cx: &Context,
    ) -> Result<Self, SetupError> {
        games::fill_seats(id, rules, &mut players);
        let game = Game::new(id, &rules.overrides(), players)?;
        let number = cx.options.number.unwrap_or(1);
        let seed = cx.options.seed.clone().unwrap_or_else(|| cx.random_seed());
        Ok(Self {
            origin: cx.options.origin(cx.page()),
            is_saved: false,
            ..Self::unsaved(game, seed, number)
        })
    }

    /// A game that has no place in storage: a finished one, or one that an assignment keeps.
    pub fn unsaved(game: Game, seed: Seed, number: u32) -> Self {
        let computers = Computers::new(game.referee());
        Self {
            game,
            seed,
            number,
            computers,
            origin: String::new(),
            slot: Slot::default(),
            seating: Seating::default(),
            is_saved: true,
            stand_in: None,
            master_missed: false,
            occasion: Occasion::default(),
        }
    }

    pub(super) fn with_luck(self, seed: Seed, number: u32) -> Self {
        Self { seed, number, ..self }
    }

    pub(super) fn with_occasion(self, occasion: Occasion) -> Self {
        Self { occasion, ..self }
    }

    /// The same rules for `players`. A random seed is not used twice, since a finished record shows it.
    pub fn rematch(&self, mut players: Vec<Player>, cx: &Context) -> Result<Self, SetupError> {
        cx.store.update_names(&mut players, &self.seating);
        let mut seating = self.seating.clone();
        if may_change_first_seat(self.game.id(), cx) && !self.has_stand_in() {
            seating.pass_first_seat(&mut players);
        }
        let mut next = Self::new(self.game.id(), self.game.referee().settings(), players, cx)?;
        if next.seed == self.seed {
            next.number = self.number.saturating_add(1);
        }
        next.seating = seating;
        next.stand_in.clone_from(&self.stand_in);
        Ok(next)
    }

    pub fn with_stand_in(self, stand_in: StandIn) -> Self {
        Self { stand_in: Some(stand_in), ..self }
    }

    pub fn has_stand_in(&self) -> bool {
        self.stand_in.is_some()
    }

    pub fn is_stand_ins_turn(&self) -> bool {
        self.stand_in.as_ref().is_some_and(|it| it.is_moving(self.game.referee()))
    }

    pub fn voice(&self, lang: Lang) -> Voice {
        if let Some(stand_in) = &self.stand_in {
            return stand_in.voice(lang, self.game.referee());
        }
        Voice::new(lang, self.game.referee())
    }

    pub fn game(&self) -> &Game {
        &self.game
    }

    /// The game as history tells it. One that Master did not play in full is Calculator's.
    pub fn credited_game(&self) -> Game {
        let mut record = self.game.record().clone();
        for player in record.players.iter_mut().filter(|_| self.master_missed) {
            if player.computer == Some(Computer::Master) {
                player.computer = Some(Computer::Calculator);
            }
        }
        Game::replay(&record).unwrap_or_else(|_| self.game.clone())
    }

    /// The game as it was before its last move, to be saved afresh.
    pub(super) fn before_last_move(&self) -> Option<Self> {
        let mut record = self.game.record().clone();
        record.moves.pop();
        // They are shown only once a game is over.
        (record.seed, record.number) = (None, None);
        Some(Self {
            origin: self.origin.clone(),
            seating: self.seating.clone(),
            stand_in: self.stand_in.clone(),
            master_missed: self.master_missed,
            occasion: self.occasion.clone(),
            is_saved: false,
            ..Self::unsaved(Game::replay(&record).ok()?, self.seed.clone(), self.number)
        })
    }

    /// Whether others get the same luck, so that master must play as it does on their devices.
    pub(super) fn is_shared(&self, cx: &Context) -> bool {
        cx.options.seed.is_some() || cx.supervisor.is_some() || !self.occasion.is_plain()
    }

    pub fn seed(&self) -> &str {
        self.seed.as_str()
    }

    pub fn players(&self) -> &[Player] {
        self.game.referee().players()
    }

    /// Returns whether the referee took it.
    pub fn play(&mut self, played: Move) -> bool {
        let is_legal = self.game.play(played).is_ok();
        self.is_saved &= !is_legal;
        self.game.reveal_seed(&self.seed, self.number);
        is_legal
    }

    /// Throws the dice or deals the card that the referee is waiting for.
    pub fn play_outcome(&mut self) -> bool {
        let outcome = self.game.outcome(&Chance::new(&self.seed, self.number));
        outcome.is_some_and(|outcome| self.play(outcome))
    }

    pub fn note_coach_seen(&mut self) {
        let before = self.game.record().coach_seen.len();
        self.game.note_coach_seen();
        self.is_saved &= self.game.record().coach_seen.len() == before;
    }

    pub fn calculator(&self) -> Option<&greed::Calculator> {
        self.computers.calculator()
    }

    /// Makes the next move, unless it is a person's to make.
    pub fn play_unasked(&mut self, masters_move: Option<Move>) -> bool {
        let referee = self.game.referee();
        if let Some(stand_in) = self.stand_in.as_ref().filter(|it| it.is_moving(referee)) {
            return match (stand_in.choose)(referee) {
                Some(choice) => self.play(choice),
                None => self.play_outcome(),
            };
        }
        let choice = match (referee.chooser().map(|seat| self.players()[seat].computer), referee) {
            (Some(Some(Computer::Master)), _) => {
                self.master_missed |= masters_move.is_none();
                masters_move.or_else(|| self.computers.choose(Computer::Calculator, referee))
            }
            (Some(Some(computer)), _) => self.computers.choose(computer, referee),
            // A person is not asked to pick the only dice that they can keep.
            (Some(None), _) => match referee.legal_moves()[..] {
                [only @ Move::Greed(greed::Move::Keep(_))] => Some(only),
                _ => None,
            },
            (None, Referee::Greed(referee))
                if referee.throws_this_turn() == 0
                    && referee.players()[referee.seat()].computer.is_none() =>
            {
                None
            }
            (None, _) => return self.play_outcome(),
        };
        choice.is_some_and(|choice| self.play(choice))
    }
}
