use std::ops::RangeInclusive;

use super::solver::optimal_dealer_draws;
use super::{Card, Dealer, Event, Hand, Holder, Move, MoveError, Outcome, Rules, Shape};
use super::{HalfPoints, Snapshot, Tally};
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

/// Runs one game of Ten and a Half, and plays the dealer unless the deal rotates. It holds only
/// what every player can see.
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
    /// The most hands in a game.
    pub const HANDS: u32 = 10;

    /// Gives each player an ID and waits for the first card.
    pub fn new(rules: Rules, players: Vec<Player>) -> Result<Self, SeatingError> {
        let players = player::seat(players, rules.seats())?;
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
            (Phase::Deciding(seat), Move::Hit) => self.phase = Phase::Dealing(self.holder(seat)),
            (Phase::Deciding(seat), Move::Stand) if self.dealer_seat() == Some(seat) => {
                self.end_hand(announce)
            }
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
        self.phase = Phase::Dealing(self.first());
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
            (None, Holder::Dealer) => self.start_turn(self.first(), announce),
            (None, Holder::Seat(seat)) => match self.after(seat) {
                Holder::Dealer if self.rules.hole_card() => {
                    announce(self, Event::HoleCardLaid);
                    self.start_turn(self.first(), announce);
                }
                next => self.phase = Phase::Dealing(next),
            },
        }
    }

    fn order(&self) -> impl Iterator<Item = usize> + use<> {
        self.order_in(self.hand_number)
    }

    /// The seats that play against the dealer in a hand, from the dealer's left.
    pub fn order_in(&self, hand_number: u32) -> impl Iterator<Item = usize> + use<> {
        let seats = self.players.len();
        let (first, count) =
            self.dealer_of(hand_number).map_or((0, seats), |dealer| (dealer + 1, seats - 1));
        (first..first + count).map(move |seat| seat % seats)
    }

    fn first(&self) -> Holder {
        self.order().next().map_or(Holder::Dealer, Holder::Seat)
    }

    fn after(&self, seat: usize) -> Holder {
        self.order().skip_while(|&other| other != seat).nth(1).map_or(Holder::Dealer, Holder::Seat)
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
        let may_draw = self.unsettled().next().is_some() && self.rules.can_draw(dealer);
        match self.dealer_seat() {
            _ if dealer.cards == 0 => self.phase = Phase::Dealing(Holder::Dealer),
            Some(seat) if may_draw => self.phase = Phase::Deciding(seat),
            None if may_draw && self.dealer_draws() => self.phase = Phase::Dealing(Holder::Dealer),
            _ => self.end_hand(announce),
        }
    }

    fn end_hand(&mut self, announce: Announce) {
        let dealer = self.dealer.shape();
        let stood: Vec<usize> = self.unsettled().collect();
        if !stood.is_empty() && !dealer.is_bust() {
            announce(self, Event::Stood { holder: Holder::Dealer, total: dealer.total });
        }
        for seat in stood {
            self.settle(seat, self.rules.settle(self.hands[seat].shape(), dealer), announce);
        }
        self.phase = Phase::BetweenHands;
        announce(self, Event::HandEnded { number: self.hand_number });
        if self.hand_number == self.hands_in_game() {
            self.end_game(announce);
        }
    }

    fn dealer_draws(&self) -> bool {
        match self.rules.dealer() {
            Dealer::Fixed(draws_to) => self.dealer.total() <= draws_to,
            Dealer::Optimal | Dealer::Rotating => optimal_dealer_draws(self),
        }
    }

    /// Whether `seat` has finished its turn and waits for the dealer.
    pub(super) fn has_stood(&self, seat: usize) -> bool {
        let has_played = match self.turn {
            None => false,
            Some(Holder::Seat(playing)) => {
                self.order().take_while(|&it| it != playing).any(|it| it == seat)
            }
            Some(Holder::Dealer) => self.dealer_seat() != Some(seat),
        };
        has_played && self.outcomes[seat].is_none()
    }

    /// The hands that wait for the dealer, leaving out that of `except`.
    pub(super) fn stood_except(&self, except: Option<usize>) -> Vec<Shape> {
        let stood = self.unsettled().filter(|&seat| self.has_stood(seat) && Some(seat) != except);
        stood.map(|seat| self.hands[seat].shape()).collect()
    }

    fn unsettled(&self) -> impl Iterator<Item = usize> {
        self.order().filter(|&seat| self.outcomes[seat].is_none())
    }

    fn settle(&mut self, seat: usize, outcome: Outcome, announce: Announce) {
        self.outcomes[seat] = Some(outcome);
        self.tallies[seat].add(outcome.points);
        if let Some(dealer) = self.dealer_seat() {
            self.tallies[dealer].add(-outcome.points);
        }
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

    /// The hands in a whole game. A rotating deal goes round a whole number of times.
    pub fn hands_in_game(&self) -> u32 {
        let round = if self.dealer_seat().is_some() { self.players.len() as u32 } else { 1 };
        Self::HANDS / round * round
    }

    /// The seat that deals this hand, if the deal rotates.
    pub fn dealer_seat(&self) -> Option<usize> {
        self.dealer_of(self.hand_number)
    }

    /// The same for any hand. The last seat deals the first.
    pub fn dealer_of(&self, hand_number: u32) -> Option<usize> {
        let seats = self.players.len();
        (self.rules.dealer() == Dealer::Rotating)
            .then(|| (hand_number as usize + seats - 2) % seats)
    }

    /// What events call `seat` in this hand.
    pub fn holder(&self, seat: usize) -> Holder {
        if self.dealer_seat() == Some(seat) { Holder::Dealer } else { Holder::Seat(seat) }
    }

    /// The cards that `seat` plays, which are the dealer's if it deals.
    pub fn hand_of(&self, seat: usize) -> &Hand {
        if self.dealer_seat() == Some(seat) { &self.dealer } else { &self.hands[seat] }
    }

    /// What the dealer would win by standing now, from each of those who stood.
    pub fn dealer_results(&self) -> Vec<i32> {
        let dealer = self.dealer.shape();
        self.stood_except(None)
            .into_iter()
            .map(|player| -self.rules.settle(player, dealer).points)
            .collect()
    }

    /// The total that `seat` is up against: the dealer's, or for the dealer the highest that stood.
    pub fn total_against(&self, seat: usize) -> HalfPoints {
        match self.holder(seat) {
            Holder::Seat(_) => self.dealer.total(),
            Holder::Dealer => {
                self.stood_except(None).iter().map(|it| it.total).max().unwrap_or_default()
            }
        }
    }

    /// Each seat's cards. A seat that deals has none here.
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
            dealer_seat: self.dealer_seat(),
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
        let shape = self.hand_of(seat).shape();
        let busting = self.unseen().filter(|card| shape.with(card.value()).is_bust());
        busting.count() as f64 / self.unseen().count() as f64
    }
}
