//! What the two games share: a referee, the events so far and the record.

use crate::{Chance, Event, GameId, Move, MoveError, Overrides, Player, Record, RecordError};
use crate::{Referee, Seed, SetupError, greed};

/// A game in progress or finished, with its history.
#[derive(Clone, Debug, PartialEq)]
pub struct Game {
    referee: Referee,
    moves: Vec<Move>,
    events: Vec<Event>,
    record: Record,
}

impl Game {
    /// Seats `players` under `rules`.
    pub fn new(game: GameId, rules: &Overrides, players: Vec<Player>) -> Result<Self, SetupError> {
        let referee = Referee::new(game, rules, players)?;
        let record = Record {
            version: Record::VERSION,
            game: game.id().to_string(),
            rules: referee.settings().overrides(),
            players: referee.players().to_vec(),
            seed: None,
            number: None,
            moves: Vec::new(),
            coach_seen: Vec::new(),
            real_dice: false,
        };
        Ok(Self { referee, moves: Vec::new(), events: Vec::new(), record })
    }

    /// The same for Greed with real dice, where a whole turn may be given as its total.
    pub fn with_real_dice(rules: &Overrides, players: Vec<Player>) -> Result<Self, SetupError> {
        let mut game = Self::new(GameId::Greed, rules, players)?;
        (game.record.version, game.record.real_dice) = (Record::REAL_DICE_VERSION, true);
        Ok(game)
    }

    /// Checks `record` by playing every move past the referee.
    pub fn replay(record: &Record) -> Result<Self, RecordError> {
        Self::replay_to(record, record.moves.len())
    }

    /// The game of `record` as it stood after its first `moves` moves.
    pub fn replay_to(record: &Record, moves: usize) -> Result<Self, RecordError> {
        let version = if record.real_dice { Record::REAL_DICE_VERSION } else { Record::VERSION };
        if record.version != version {
            return Err(RecordError::Version(record.version));
        }
        if record.moves.len() > Record::MOST_MOVES {
            return Err(RecordError::TooLong);
        }
        let id = GameId::from_id(&record.game);
        let id = id.ok_or_else(|| RecordError::UnknownGame(record.game.clone()))?;
        let mut game = Self::new(id, &record.rules, record.players.clone())?;
        (game.record.version, game.record.real_dice) = (version, record.real_dice);
        for (text, number) in record.moves.iter().take(moves).zip(1..) {
            if let Err(cause) = game.read_move(text).and_then(|played| game.play(played)) {
                return Err(RecordError::Move { number, text: text.clone(), cause });
            }
        }
        let seen = record.coach_seen.iter().filter(|&&place| place as usize <= moves);
        game.record.coach_seen = seen.copied().collect();
        if let Some(seed) = &record.seed {
            game.reveal_seed(&Seed::new(seed), record.number.unwrap_or(1));
        }
        Ok(game)
    }

    /// The same rules and players, before the first move.
    #[must_use]
    pub fn restarted(&self) -> Self {
        match Self::new(self.id(), &self.record.rules, self.record.players.clone()) {
            Ok(mut game) => {
                (game.record.version, game.record.real_dice) =
                    (self.record.version, self.record.real_dice);
                game
            }
            Err(_) => unreachable!("these rules and players were accepted before"),
        }
    }

    /// Reads a move as a record writes it.
    pub fn read_move(&self, text: &str) -> Result<Move, MoveError> {
        self.referee.read_move(text)
    }

    /// Makes a move and returns its events, or refuses it with nothing changed.
    pub fn play(&mut self, played: Move) -> Result<&[Event], MoveError> {
        if matches!(played, Move::Greed(greed::Move::Turn(_))) && !self.record.real_dice {
            return Err(greed::MoveError::Unreadable.into());
        }
        let first = self.events.len();
        self.events.extend(self.referee.play(played)?);
        self.moves.push(played);
        self.record.moves.push(played.to_string());
        Ok(&self.events[first..])
    }

    /// The throw or card that the referee is waiting for, if any.
    pub fn outcome(&self, chance: &Chance) -> Option<Move> {
        self.referee.outcome(chance)
    }

    /// Notes that the next choice is made with the coach's advice in view.
    pub fn note_coach_seen(&mut self) {
        let place = self.moves.len() as u32;
        if self.record.coach_seen.last() != Some(&place) {
            self.record.coach_seen.push(place);
        }
    }

    /// Writes the seed into the record, if the game is over.
    pub fn reveal_seed(&mut self, seed: &Seed, number: u32) {
        if self.is_over() {
            self.record.seed = Some(seed.as_str().to_string());
            self.record.number = Some(number);
        }
    }

    /// Which game this is.
    pub fn id(&self) -> GameId {
        self.referee.id()
    }

    /// The referee, to read the position from.
    pub fn referee(&self) -> &Referee {
        &self.referee
    }

    /// Every move so far.
    pub fn moves(&self) -> &[Move] {
        &self.moves
    }

    /// Every event so far.
    pub fn events(&self) -> &[Event] {
        &self.events
    }

    /// The record so far.
    pub fn record(&self) -> &Record {
        &self.record
    }

    /// Whether some turn was given as its total, so that its throws and choices are not known.
    pub fn has_totals(&self) -> bool {
        self.moves.iter().any(|played| matches!(played, Move::Greed(greed::Move::Turn(_))))
    }

    /// Whether the game has ended.
    pub fn is_over(&self) -> bool {
        self.referee.is_over()
    }
}
