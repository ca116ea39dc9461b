use std::mem;
use std::ops::RangeInclusive;

use super::{Dice, EntryRule, Event, Keep, Move, MoveError, Points, Rules, ScoreSheet, Snapshot};
use crate::player::{self, Player, SeatingError};

/// Told of each event, once the referee's position shows its effect.
type Announce<'a> = &'a mut dyn FnMut(&Referee, Event);

/// What the referee is waiting for.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub enum Phase {
    /// A [`Move::Throw`].
    Throwing,
    /// A [`Move::Keep`] from this throw.
    Keeping(Dice),
    /// A [`Move::Roll`] or a [`Move::Bank`].
    Deciding,
    /// Nothing: this seat has won.
    Over(usize),
}

/// Runs one game of Greed (裁判). It holds only what every player can see.
#[derive(Clone, Debug, PartialEq)]
pub struct Referee {
    rules: Rules,
    players: Vec<Player>,
    sheet: ScoreSheet,
    phase: Phase,
    seat: usize,
    round: u32,
    throws_this_turn: u32,
    turn_points: Points,
    dice_left: usize,
    final_round: Option<FinalRound>,
}

#[derive(Clone, Copy, Debug, PartialEq)]
struct FinalRound {
    opener: usize,
    leader: usize,
}

impl Referee {
    /// How many may play.
    pub const SEATS: RangeInclusive<usize> = 2..=8;

    /// Gives each player an ID, clears the sheet and hands the dice to the first.
    pub fn new(rules: Rules, players: Vec<Player>) -> Result<Self, SeatingError> {
        let players = player::seat(players, Self::SEATS)?;
        Ok(Self {
            sheet: ScoreSheet::cleared(&players, rules.entry_points() == Points::ZERO),
            phase: Phase::Throwing,
            seat: 0,
            round: 1,
            throws_this_turn: 0,
            turn_points: Points::ZERO,
            dice_left: rules.dice(),
            final_round: None,
            rules,
            players,
        })
    }

    /// Makes a move, or refuses it with nothing changed.
    pub fn play(&mut self, played: Move) -> Result<Vec<Event>, MoveError> {
        let mut events = Vec::new();
        self.make_move(played, &mut |_, event| events.push(event))?;
        Ok(events)
    }

    /// Like [`play`](Self::play), but gives each event with the position just after it.
    pub fn play_in_steps(&mut self, played: Move) -> Result<Vec<(Event, Snapshot)>, MoveError> {
        let mut steps = Vec::new();
        self.make_move(played, &mut |referee, event| steps.push((event, referee.snapshot())))?;
        Ok(steps)
    }

    fn make_move(&mut self, played: Move, announce: Announce) -> Result<(), MoveError> {
        match (self.phase, played) {
            (Phase::Over(_), _) => return Err(MoveError::GameOver),
            (Phase::Throwing, Move::Throw(dice)) if dice.len() != self.dice_left => {
                return Err(MoveError::WrongDiceCount(self.dice_left));
            }
            (Phase::Throwing, Move::Throw(dice)) => self.judge_throw(dice, announce),
            (Phase::Keeping(_), Move::Keep(dice)) => {
                let sorted = dice.sorted();
                let keep = self.keeps().into_iter().find(|keep| keep.dice == sorted);
                self.keep(keep.ok_or(MoveError::IllegalKeep)?, announce);
            }
            (Phase::Deciding, Move::Roll) => self.phase = Phase::Throwing,
            (Phase::Deciding, Move::Bank) => {
                self.check_bank()?;
                self.bank(false, announce);
            }
            (Phase::Throwing, Move::Turn(points)) if self.throws_this_turn == 0 => {
                self.take_whole_turn(points, announce)?
            }
            _ => return Err(MoveError::OutOfOrder),
        }
        Ok(())
    }

    fn judge_throw(&mut self, dice: Dice, announce: Announce) {
        let seat = self.seat;
        let best = dice.score(&self.rules);
        self.throws_this_turn += 1;
        announce(self, Event::Thrown { seat, dice });

        if !self.is_in() && self.rules.entry_rule() != EntryRule::Turn {
            if best.points < self.rules.entry_points() {
                announce(self, Event::MissedEntry { seat, points: best.points });
                return self.end_empty_turn(announce);
            }
            self.enter(announce);
            match self.rules.entry_rule() {
                EntryRule::ThrowWait => return self.end_empty_turn(announce),
                EntryRule::ThrowBank => {
                    self.set_aside(best, announce);
                    return self.bank(true, announce);
                }
                _ => {}
            }
        }
        if best.dice.is_empty() {
            let lost = mem::take(&mut self.turn_points);
            announce(self, Event::Bust { seat, lost });
            self.end_empty_turn(announce);
        } else if self.rules.choose_keep() {
            self.phase = Phase::Keeping(dice);
        } else {
            self.keep(best, announce);
        }
    }

    fn take_whole_turn(&mut self, points: Points, announce: Announce) -> Result<(), MoveError> {
        let entry_rule = (!self.is_in()).then(|| self.rules.entry_rule());
        if points == Points::ZERO {
            announce(self, Event::Bust { seat: self.seat, lost: points });
            self.end_empty_turn(announce);
            return Ok(());
        }
        match (self.check_points(points), entry_rule) {
            (Err(error @ MoveError::UnderEntry(_)), _) => return Err(error),
            (_, Some(EntryRule::ThrowWait)) => {
                self.enter(announce);
                self.end_empty_turn(announce);
            }
            (Ok(()), _) | (_, Some(EntryRule::ThrowBank)) => {
                self.turn_points = points;
                self.bank(false, announce);
            }
            (Err(error), _) => return Err(error),
        }
        Ok(())
    }

    fn keep(&mut self, keep: Keep, announce: Announce) {
        self.set_aside(keep, announce);
        let Self { seat, turn_points: points, .. } = *self;
        if self.dice_left > 0 {
            self.phase = Phase::Deciding;
            return;
        }
        match self.check_points(points) {
            Ok(()) => return self.bank(true, announce),
            Err(MoveError::UnderEntry(_)) => announce(self, Event::MissedEntry { seat, points }),
            Err(_) => announce(self, Event::UnderLeastBank { seat, points }),
        }
        self.end_empty_turn(announce);
    }

    fn set_aside(&mut self, keep: Keep, announce: Announce) {
        self.turn_points += keep.points;
        self.dice_left = self.rules.dice_after(self.dice_left, keep.dice.len());
        let Self { seat, turn_points, dice_left, .. } = *self;
        announce(self, Event::Scored { seat, keep, turn_points, dice_left });
    }

    fn enter(&mut self, announce: Announce) {
        self.sheet.enter(self.seat);
        announce(self, Event::Entered { seat: self.seat });
    }

    fn bank(&mut self, forced: bool, announce: Announce) {
        let (seat, points) = (self.seat, self.turn_points);
        if !self.is_in() {
            self.enter(announce);
        }
        let passes = self.bank_passes();
        let total = self.sheet.add(seat, points);
        self.turn_points = Points::ZERO;
        announce(self, Event::Banked { seat, points, total, forced });
        match &mut self.final_round {
            _ if !passes => {}
            Some(final_round) => final_round.leader = seat,
            None if self.rules.final_round() => {
                self.final_round = Some(FinalRound { opener: seat, leader: seat });
                announce(self, Event::FinalRound { seat });
            }
            None => return self.declare_winner(seat, announce),
        }
        self.end_turn(announce);
    }

    /// Ends a turn that banked nothing.
    fn end_empty_turn(&mut self, announce: Announce) {
        let (seat, penalty) = (self.seat, self.rules.bust_penalty());
        if penalty > Points::ZERO
            && let Some(points) = self.sheet.strike(seat, penalty)
        {
            announce(self, Event::Penalty { seat, points, total: self.sheet.line(seat).total });
        }
        self.end_turn(announce);
    }

    fn end_turn(&mut self, announce: Announce) {
        let next = (self.seat + 1) % self.players.len();
        if let Some(FinalRound { leader, .. }) = self.final_round.filter(|f| f.opener == next) {
            return self.declare_winner(leader, announce);
        }
        self.round += u32::from(next == 0);
        self.seat = next;
        self.phase = Phase::Throwing;
        self.throws_this_turn = 0;
        self.turn_points = Points::ZERO;
        self.dice_left = self.rules.dice();
        announce(self, Event::TurnStarted { seat: next, to_beat: self.to_beat() });
    }

    fn declare_winner(&mut self, seat: usize, announce: Announce) {
        self.phase = Phase::Over(seat);
        self.turn_points = Points::ZERO;
        announce(self, Event::Won { seat, total: self.sheet.line(seat).total });
    }

    fn is_in(&self) -> bool {
        self.sheet.line(self.seat).is_in
    }

    /// Whether the mover may bank so many points.
    fn check_points(&self, points: Points) -> Result<(), MoveError> {
        let (entry, least) = (self.rules.entry_points(), self.rules.least_bank());
        if !self.is_in() && points < entry {
            Err(MoveError::UnderEntry(entry))
        } else if points < least {
            Err(MoveError::UnderLeastBank(least))
        } else {
            Ok(())
        }
    }

    /// Whether the turn points reach the goal or, in a final round, take the lead.
    fn bank_passes(&self) -> bool {
        let total = self.sheet.line(self.seat).total + self.turn_points;
        self.to_beat().map_or(total >= self.rules.goal(), |lead| total > lead)
    }

    /// The rules in force.
    pub fn rules(&self) -> &Rules {
        &self.rules
    }

    /// The players in seat order.
    pub fn players(&self) -> &[Player] {
        &self.players
    }

    /// The score sheet.
    pub fn sheet(&self) -> &ScoreSheet {
        &self.sheet
    }

    /// What the referee is waiting for.
    pub fn phase(&self) -> Phase {
        self.phase
    }

    /// Whose turn it is, counted from 0.
    pub fn seat(&self) -> usize {
        self.seat
    }

    /// The round, counted from 1.
    pub fn round(&self) -> u32 {
        self.round
    }

    /// How many throws this turn has had.
    pub fn throws_this_turn(&self) -> u32 {
        self.throws_this_turn
    }

    /// The points at risk.
    pub fn turn_points(&self) -> Points {
        self.turn_points
    }

    /// How many dice have not been set aside.
    pub fn dice_left(&self) -> usize {
        self.dice_left
    }

    /// The scores and whose turn it is.
    pub fn snapshot(&self) -> Snapshot {
        Snapshot {
            sheet: self.sheet.clone(),
            seat: self.seat,
            turn_points: self.turn_points,
            to_beat: self.to_beat(),
            winner: if let Phase::Over(seat) = self.phase { Some(seat) } else { None },
        }
    }

    /// Every choice that [`play`](Self::play) accepts now. There are none while the referee waits
    /// for a throw, or once the game is over.
    ///
    /// The order never changes: roll before bank, and keeps in the dictionary order of their faces.
    pub fn legal_moves(&self) -> Vec<Move> {
        match self.phase {
            Phase::Keeping(_) => {
                // Inserted in order, since a sort would add kilobytes to a wasm build.
                let mut sets: Vec<Dice> = Vec::new();
                for Keep { dice, .. } in self.keeps() {
                    sets.insert(sets.partition_point(|set| set.faces() < dice.faces()), dice);
                }
                sets.into_iter().map(Move::Keep).collect()
            }
            Phase::Deciding if self.can_bank() => vec![Move::Roll, Move::Bank],
            Phase::Deciding => vec![Move::Roll],
            Phase::Throwing | Phase::Over(_) => Vec::new(),
        }
    }

    /// The legal keeps, richest first; none unless the phase is [`Phase::Keeping`].
    pub fn keeps(&self) -> Vec<Keep> {
        if let Phase::Keeping(dice) = self.phase { self.rules.keeps(&dice) } else { Vec::new() }
    }

    /// Whether [`Move::Bank`] is legal.
    pub fn can_bank(&self) -> bool {
        self.check_bank().is_ok()
    }

    /// The same, with the reason if it is not.
    pub fn check_bank(&self) -> Result<(), MoveError> {
        if self.phase != Phase::Deciding {
            return Err(MoveError::OutOfOrder);
        }
        self.check_points(self.turn_points)?;
        if self.rules.must_throw(self.dice_left) { Err(MoveError::MustThrow) } else { Ok(()) }
    }

    /// Whether [`Move::Bank`] would win the game outright.
    pub fn bank_wins(&self) -> bool {
        let ends_game = !self.rules.final_round() || self.turns_left() == Some(0);
        self.can_bank() && self.bank_passes() && ends_game
    }

    /// In a final round, the leading total.
    pub fn to_beat(&self) -> Option<Points> {
        self.final_round.map(|final_round| self.sheet.line(final_round.leader).total)
    }

    /// In a final round, the seat that leads.
    pub fn leader(&self) -> Option<usize> {
        self.final_round.map(|final_round| final_round.leader)
    }

    /// In a final round, how many turns follow this one.
    pub fn turns_left(&self) -> Option<usize> {
        let seats = self.players.len();
        self.final_round.map(|final_round| (final_round.opener + seats - self.seat - 1) % seats)
    }
}
