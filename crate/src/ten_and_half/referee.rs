use std::ops::RangeInclusive;

use super::solver::optimal_dealer_draws;
use super::{Card, Dealer, Event, Hand, Holder, Move, MoveError, Outcome, Rules, Shape};
use super::{Snapshot, Tally};
use crate::player::{self, Player, SeatingError};

/// Told of each event, once the referee's position shows its effect.
type Announce<'a> = &'a mut dyn FnMut(&Referee, Event);

/// What the referee is waiting for.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub enum Phase {
    /// A [`Move::Card`] for this holder.
    Dealing(Holder),
    /// A [`Move::Hit`] or a [`Move::Stand`] from this seat.
    Deciding(usize),
    /// A [`Move::Again`] or a [`Move::Leave`].
    BetweenHands,
    /// Nothing: the game is over.
    Over,
}

/// Runs one game of Ten and a Half, and plays the dealer. It holds only what every player can see.
#[derive(Clone, Debug, PartialEq)]
pub struct Referee {
    rules: Rules,
    players: Vec<Player>,
    phase: Phase,
    hand_number: u32,
    hands: Vec<Hand>,
    dealer: Hand,
    /// Who is playing; `None` while the first cards go round.
    turn: Option<Holder>,
    outcomes: Vec<Option<Outcome>>,
    tallies: Vec<Tally>,
}

impl Referee {
    /// How many may sit against the dealer.
    pub const SEATS: RangeInclusive<usize> = 1..=5;
    /// The hands in a whole game.
    pub const HANDS: u32 = 10;

    /// Gives each player an ID and waits for the first card.
    pub fn new(rules: Rules, players: Vec<Player>) -> Result<Self, SeatingError> {
        let players = player::seat(players, Self::SEATS)?;
        Ok(Self {
            phase: Phase::Dealing(Holder::Seat(0)),
            hand_number: 1,
            hands: vec![Hand::default(); players.len()],
            dealer: Hand::default(),
            turn: None,
            outcomes: vec![None; players.len()],
            tallies: vec![Tally::default(); players.len()],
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
            (Phase::Over, _) => return Err(MoveError::GameOver),
            (Phase::Dealing(holder), Move::Card(card)) => {
                if !self.unseen().any(|unseen| unseen == card) {
                    return Err(MoveError::NotInDeck(card));
                }
                self.deal(holder, card, announce);
            }
            (Phase::Deciding(seat), Move::Hit) => self.phase = Phase::Dealing(Holder::Seat(seat)),
            (Phase::Deciding(seat), Move::Stand) => self.stand(seat, announce),
            (Phase::BetweenHands, Move::Again) => self.start_hand(announce),
            (Phase::BetweenHands, Move::Leave) => self.end_game(announce),
            _ => return Err(MoveError::OutOfOrder),
        }
        Ok(())
    }

    fn start_hand(&mut self, announce: Announce) {
        self.hand_number += 1;
        self.hands.fill(Hand::default());
        self.dealer = Hand::default();
        self.turn = None;
        self.outcomes.fill(None);
        self.phase = Phase::Dealing(Holder::Seat(0));
        announce(self, Event::HandStarted { number: self.hand_number });
    }

    fn deal(&mut self, holder: Holder, card: Card, announce: Announce) {
        let hand = match holder {
            Holder::Seat(seat) => &mut self.hands[seat],
            Holder::Dealer => &mut self.dealer,
        };
        hand.push(card);
        let shape = hand.shape();
        announce(self, Event::Dealt { holder, card, shape });
        match (self.turn, holder) {
            (Some(_), Holder::Seat(seat)) => self.judge_hit(seat, announce),
            (Some(_), Holder::Dealer) => self.play_dealer(announce),
            (None, Holder::Dealer) => self.start_turn(Holder::Seat(0), announce),
            (None, Holder::Seat(seat)) => match self.after(seat) {
                Holder::Dealer if self.rules.hole_card() => {
                    announce(self, Event::HoleCardLaid);
                    self.start_turn(Holder::Seat(0), announce);
                }
                next => self.phase = Phase::Dealing(next),
            },
        }
    }

    fn after(&self, seat: usize) -> Holder {
        if seat + 1 < self.players.len() { Holder::Seat(seat + 1) } else { Holder::Dealer }
    }

    fn start_turn(&mut self, holder: Holder, announce: Announce) {
        self.turn = Some(holder);
        announce(self, Event::TurnStarted { holder });
        match holder {
            Holder::Seat(seat) => self.phase = Phase::Deciding(seat),
            Holder::Dealer => self.play_dealer(announce),
        }
    }

    fn judge_hit(&mut self, seat: usize, announce: Announce) {
        let shape = self.hands[seat].shape();
        if let Some(outcome) = self.rules.settle_at_once(shape) {
            self.settle(seat, outcome, announce);
            self.start_turn(self.after(seat), announce);
        } else if self.rules.can_draw(shape) {
            self.phase = Phase::Deciding(seat);
        } else {
            self.stand(seat, announce);
        }
    }

    fn stand(&mut self, seat: usize, announce: Announce) {
        announce(
            self,
            Event::Stood { holder: Holder::Seat(seat), total: self.hands[seat].total() },
        );
        self.start_turn(self.after(seat), announce);
    }

    fn play_dealer(&mut self, announce: Announce) {
        let dealer = self.dealer.shape();
        let stood: Vec<usize> = self.unsettled().collect();
        let may_draw = !stood.is_empty() && self.rules.can_draw(dealer);
        if dealer.cards == 0 || (may_draw && self.dealer_draws()) {
            self.phase = Phase::Dealing(Holder::Dealer);
            return;
        }
        if !stood.is_empty() && !dealer.is_bust() {
            announce(self, Event::Stood { holder: Holder::Dealer, total: dealer.total });
        }
        for seat in stood {
            self.settle(seat, self.rules.settle(self.hands[seat].shape(), dealer), announce);
        }
        self.phase = Phase::BetweenHands;
        announce(self, Event::HandEnded { number: self.hand_number });
        if self.hand_number == Self::HANDS {
            self.end_game(announce);
        }
    }

    fn dealer_draws(&self) -> bool {
        match self.rules.dealer() {
            Dealer::Fixed(draws_to) => self.dealer.total() <= draws_to,
            Dealer::Optimal => optimal_dealer_draws(self, &self.stood_except(None)),
        }
    }

    /// Whether `seat` has finished its turn and waits for the dealer.
    pub(super) fn has_stood(&self, seat: usize) -> bool {
        let has_played = match self.turn {
            None => false,
            Some(Holder::Seat(playing)) => seat < playing,
            Some(Holder::Dealer) => true,
        };
        has_played && self.outcomes[seat].is_none()
    }

    /// The hands that wait for the dealer, leaving out that of `except`.
    pub(super) fn stood_except(&self, except: Option<usize>) -> Vec<Shape> {
        let stood = self.unsettled().filter(|&seat| self.has_stood(seat) && Some(seat) != except);
        stood.map(|seat| self.hands[seat].shape()).collect()
    }

    fn unsettled(&self) -> impl Iterator<Item = usize> {
        (0..self.players.len()).filter(|&seat| self.outcomes[seat].is_none())
    }

    fn settle(&mut self, seat: usize, outcome: Outcome, announce: Announce) {
        self.outcomes[seat] = Some(outcome);
        self.tallies[seat].add(outcome);
        let (total, dealer) = (self.hands[seat].total(), self.dealer.total());
        announce(self, Event::Settled { seat, outcome, total, dealer, tally: self.tallies[seat] });
    }

    fn end_game(&mut self, announce: Announce) {
        self.phase = Phase::Over;
        announce(self, Event::GameEnded { hands: self.hand_number });
    }

    /// The rules in force.
    pub fn rules(&self) -> &Rules {
        &self.rules
    }

    /// The players in seat order.
    pub fn players(&self) -> &[Player] {
        &self.players
    }

    /// What the referee is waiting for.
    pub fn phase(&self) -> Phase {
        self.phase
    }

    /// The hand being played, or just finished, counted from 1.
    pub fn hand_number(&self) -> u32 {
        self.hand_number
    }

    /// Each seat's cards.
    pub fn hands(&self) -> &[Hand] {
        &self.hands
    }

    /// The dealer's face-up cards.
    pub fn dealer(&self) -> &Hand {
        &self.dealer
    }

    /// Each seat's result in this hand, once it has one.
    pub fn outcomes(&self) -> &[Option<Outcome>] {
        &self.outcomes
    }

    /// Each seat's results so far.
    pub fn tallies(&self) -> &[Tally] {
        &self.tallies
    }

    /// The cards, the results and whose turn it is.
    pub fn snapshot(&self) -> Snapshot {
        let is_in_hand = !matches!(self.phase, Phase::BetweenHands | Phase::Over);
        Snapshot {
            hand_number: self.hand_number,
            hands: self.hands.clone(),
            dealer: self.dealer.clone(),
            turn: self.turn.filter(|_| is_in_hand),
            outcomes: self.outcomes.clone(),
            tallies: self.tallies.clone(),
        }
    }

    /// Every choice that [`play`](Self::play) accepts now. There are none while the referee waits
    /// for a card, or once the game is over.
    ///
    /// The order never changes: hit before stand, and again before leave.
    pub fn legal_moves(&self) -> Vec<Move> {
        match self.phase {
            Phase::Deciding(_) => vec![Move::Hit, Move::Stand],
            Phase::BetweenHands => vec![Move::Again, Move::Leave],
            Phase::Dealing(_) | Phase::Over => Vec::new(),
        }
    }

    /// Whether `card` is on the table.
    pub(crate) fn is_dealt(&self, card: Card) -> bool {
        self.hands.iter().chain([&self.dealer]).any(|hand| hand.cards().contains(&card))
    }

    /// The cards that could come next.
    pub fn unseen(&self) -> impl Iterator<Item = Card> {
        Card::deck(self.rules.jokers()).filter(|&card| !self.is_dealt(card))
    }

    /// The chance that a hit would take the deciding seat over 10½; 0 if no seat is deciding.
    pub fn bust_chance(&self) -> f64 {
        let Phase::Deciding(seat) = self.phase else { return 0.0 };
        let shape = self.hands[seat].shape();
        let busting = self.unseen().filter(|card| shape.with(card.value()).is_bust());
        busting.count() as f64 / self.unseen().count() as f64
    }
}
