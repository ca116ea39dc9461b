//! What release 0.1.0 has in `push_your_luck::ten_and_half`.

use std::error::Error;
use std::fmt::{Debug, Display};
use std::hash::Hash;
use std::ops::{Add, RangeInclusive};
use std::str::FromStr;

use push_your_luck::ten_and_half::{
    Card, Dealer, Decision, Event, Habit, HalfPoints, Hand, Holder, Move, MoveError, Outcome,
    Phase, Position, PositionError, Rank, Reason, Referee, Rules, Shape, Solution, Special,
    Strategy, StrategyError, Suit, Summary, Tally, Ties, choose,
};
use push_your_luck::{Computer, Player, SeatingError, keys};

use crate::is;

fn card() {
    implements!(Card: Clone, Copy, Debug, PartialEq, Eq, Hash, Display);
    let _ = |jokers: bool| is::<Option<Card>>(&Card::deck(jokers).next());
    let _: fn(&str) -> Option<Card> = Card::from_name;
    let _: fn(Card) -> Rank = Card::rank;
    let _: fn(Card) -> Option<Suit> = Card::suit;
    let _: fn(Card) -> HalfPoints = Card::value;
}

fn dealer(it: Dealer) {
    implements!(Dealer: Clone, Copy, Debug, PartialEq, Eq);
    match it {
        Dealer::Fixed(field) => is::<HalfPoints>(&field),
        Dealer::Optimal => {}
        _ => {}
    }
}

fn decision(it: Decision) {
    implements!(Decision: Clone, Copy, Debug, PartialEq);
    let Decision { hit, stand, .. } = it;
    is::<(Option<f64>, f64)>(&(hit, stand));
}

fn event(it: Event) {
    implements!(Event: Clone, Copy, Debug, PartialEq, Eq);
    match it {
        Event::HandStarted { number } => is::<u32>(&number),
        Event::Dealt { holder, card, shape } => is::<(Holder, Card, Shape)>(&(holder, card, shape)),
        Event::HoleCardLaid => {}
        Event::TurnStarted { holder } => is::<Holder>(&holder),
        Event::Stood { holder, total } => is::<(Holder, HalfPoints)>(&(holder, total)),
        Event::Settled { seat, outcome, total, dealer, tally } => {
            is::<(usize, Outcome, HalfPoints, HalfPoints, Tally)>(&(
                seat, outcome, total, dealer, tally,
            ))
        }
        Event::HandEnded { number } => is::<u32>(&number),
        Event::GameEnded { hands } => is::<u32>(&hands),
        _ => {}
    }
}

fn habit(it: Habit) {
    implements!(Habit: Clone, Debug, PartialEq);
    let Habit { position, hits, per_hand, cost, .. } = it;
    is::<(Position, bool, f64, f64)>(&(position, hits, per_hand, cost));
}

fn half_points() {
    implements!(HalfPoints: Clone, Copy, Debug, Default, PartialEq, Eq, PartialOrd, Ord, Hash, Add<Output = HalfPoints>, Display);
    const _: HalfPoints = HalfPoints::LIMIT;
    let _: fn(u8) -> HalfPoints = HalfPoints::from_halves;
    const fn from_halves(halves: u8) -> HalfPoints {
        HalfPoints::from_halves(halves)
    }
    let _: fn(HalfPoints) -> u8 = HalfPoints::halves;
    const fn halves(it: HalfPoints) -> u8 {
        HalfPoints::halves(it)
    }
    let _: fn(HalfPoints) -> f64 = HalfPoints::get;
}

fn hand() {
    implements!(Hand: Clone, Debug, Default, PartialEq, Eq);
    let _: fn(&Hand) -> &[Card] = Hand::cards;
    let _: fn(&Hand) -> Shape = Hand::shape;
    let _: fn(&Hand) -> HalfPoints = Hand::total;
}

fn holder(it: Holder) {
    implements!(Holder: Clone, Copy, Debug, PartialEq, Eq);
    match it {
        Holder::Seat(field) => is::<usize>(&field),
        Holder::Dealer => {}
    }
}

fn move_type(it: Move) {
    implements!(Move: Clone, Copy, Debug, PartialEq, Eq, Display, FromStr<Err = MoveError>);
    match it {
        Move::Card(field) => is::<Card>(&field),
        Move::Hit => {}
        Move::Stand => {}
        Move::Again => {}
        Move::Leave => {}
        _ => {}
    }
}

fn move_error(it: MoveError) {
    implements!(MoveError: Clone, Copy, Debug, PartialEq, Eq, Error, Display);
    match it {
        MoveError::Unreadable => {}
        MoveError::OutOfOrder => {}
        MoveError::GameOver => {}
        MoveError::NotInDeck(field) => is::<Card>(&field),
        _ => {}
    }
}

fn outcome(it: Outcome) {
    implements!(Outcome: Clone, Copy, Debug, PartialEq, Eq);
    let Outcome { points, reason, .. } = it;
    is::<(i32, Reason)>(&(points, reason));
}

fn phase(it: Phase) {
    implements!(Phase: Clone, Copy, Debug, PartialEq, Eq);
    match it {
        Phase::Dealing(field) => is::<Holder>(&field),
        Phase::Deciding(field) => is::<usize>(&field),
        Phase::BetweenHands => {}
        Phase::Over => {}
        _ => {}
    }
}

fn position(it: Position) {
    implements!(Position: Clone, Debug, PartialEq, Eq);
    let Position { total, player, dealer, .. } = it;
    is::<(HalfPoints, Vec<Rank>, Vec<Rank>)>(&(total, player, dealer));
}

fn position_error(it: PositionError) {
    implements!(PositionError: Clone, Copy, Debug, PartialEq, Eq, Error, Display);
    match it {
        PositionError::NoPlayerCard => {}
        PositionError::TooManyCopies(field) => is::<Rank>(&field),
        PositionError::NoJokers => {}
        PositionError::Over => {}
        PositionError::TooManyCards => {}
        PositionError::DealerCardHidden => {}
        PositionError::DealerCardMissing => {}
        PositionError::TooManyDealerCards => {}
        _ => {}
    }
}

fn rank() {
    implements!(Rank: Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Hash);
    const _: Rank = Rank::JOKER;
    let _ = || is::<Option<Rank>>(&Rank::all().next());
    let _: fn(&str) -> Option<Rank> = Rank::from_name;
    let _: fn(Rank) -> &'static str = Rank::name;
    let _: fn(Rank) -> HalfPoints = Rank::value;
}

fn reason(it: Reason) {
    implements!(Reason: Clone, Copy, Debug, PartialEq, Eq);
    match it {
        Reason::Bust => {}
        Reason::DealerBust => {}
        Reason::Higher => {}
        Reason::Lower => {}
        Reason::Tie(field) => is::<Ties>(&field),
        Reason::Special(field) => is::<Special>(&field),
        Reason::DealerSpecial(field) => is::<Special>(&field),
        _ => {}
    }
}

fn referee() {
    implements!(Referee: Clone, Debug, PartialEq);
    const _: RangeInclusive<usize> = Referee::SEATS;
    const _: u32 = Referee::HANDS;
    let _: fn(Rules, Vec<Player>) -> Result<Referee, SeatingError> = Referee::new;
    let _: fn(&mut Referee, Move) -> Result<Vec<Event>, MoveError> = Referee::play;
    let _: fn(&Referee) -> &Rules = Referee::rules;
    let _: fn(&Referee) -> &[Player] = Referee::players;
    let _: fn(&Referee) -> Phase = Referee::phase;
    let _: fn(&Referee) -> u32 = Referee::hand_number;
    let _: fn(&Referee) -> &[Hand] = Referee::hands;
    let _: fn(&Referee) -> &Hand = Referee::dealer;
    let _: fn(&Referee) -> &[Option<Outcome>] = Referee::outcomes;
    let _: fn(&Referee) -> &[Tally] = Referee::tallies;
    let _ = |it: &Referee| is::<Option<Card>>(&Referee::unseen(it).next());
    let _: fn(&Referee) -> f64 = Referee::bust_chance;
}

fn rules() {
    implements!(Rules: Clone, Debug, PartialEq, Default);
    let _: fn(&keys::Overrides) -> Result<Rules, keys::RulesError> = Rules::new;
    let _: fn(&Rules) -> &keys::Settings = Rules::settings;
    let _: fn(&Rules) -> Dealer = Rules::dealer;
    let _: fn(&Rules) -> Ties = Rules::ties;
    let _: fn(&Rules) -> bool = Rules::jokers;
    let _: fn(&Rules) -> bool = Rules::hole_card;
    let _: fn(&Rules) -> bool = Rules::special_hands;
    let _: fn(&Rules, Special) -> i32 = Rules::pays;
    let _: fn(&Rules, Shape) -> Option<Special> = Rules::special;
    let _: fn(&Rules, Shape, Shape) -> Outcome = Rules::settle;
}

fn shape(it: Shape) {
    implements!(Shape: Clone, Copy, Debug, Default, PartialEq, Eq, Hash);
    let Shape { total, cards } = it;
    is::<(HalfPoints, u8)>(&(total, cards));
    let _ = Shape { total, cards };
    let _: fn(Shape, HalfPoints) -> Shape = Shape::with;
    let _: fn(Shape) -> bool = Shape::is_bust;
}

fn solution() {
    implements!(Solution: Clone, Debug);
    let _: fn(&Solution, &Strategy) -> Vec<Habit> = Solution::habits;
    let _: fn(&Rules) -> Solution = Solution::new;
    let _: fn(&Solution) -> &Rules = Solution::rules;
    let _: fn(&Solution, usize) -> bool = Solution::exact;
    let _: fn(&Solution) -> Summary = Solution::summary;
    let _: fn(&Solution, &Strategy) -> Summary = Solution::evaluate;
    let _: fn(&Solution, Computer) -> Summary = Solution::evaluate_computer;
    let _: fn(&Solution, &[Rank], &[Rank]) -> Result<Decision, PositionError> = Solution::decision;
    let _: fn(&Solution, &Referee) -> Vec<(Move, f64)> = Solution::options;
    let _: fn(&Solution, &Referee) -> Vec<f64> = Solution::values;
}

fn special(it: Special) {
    implements!(Special: Clone, Copy, Debug, PartialEq, Eq);
    match it {
        Special::TenAndHalf => {}
        Special::FiveSmall => {}
        Special::HeavenlyKing => {}
        Special::FiveFaces => {}
        _ => {}
    }
    const _: () = assert!(Special::TenAndHalf as u8 == 0);
    const _: () = assert!(Special::FiveSmall as u8 == 1);
    const _: () = assert!(Special::HeavenlyKing as u8 == 2);
    const _: () = assert!(Special::FiveFaces as u8 == 3);
    const _: &[Special] = Special::ALL;
}

fn strategy() {
    implements!(Strategy: Clone, Debug, PartialEq);
    let _: fn(&Rules) -> Vec<Position> = Strategy::positions;
    let _ = |rules: &Rules, hits: &mut dyn FnMut(&Position) -> bool| -> Strategy {
        Strategy::tabulate(rules, hits)
    };
    let _: fn(&Rules, &[u8]) -> Result<Strategy, StrategyError> = Strategy::from_bytes;
    let _: fn(&Strategy) -> Vec<u8> = Strategy::to_bytes;
    let _: fn(&Strategy, &Referee) -> Option<Move> = Strategy::choose;
}

fn strategy_error(it: StrategyError) {
    implements!(StrategyError: Clone, Copy, Debug, PartialEq, Eq, Error, Display);
    match it {
        StrategyError::WrongCount { needed, given } => is::<(usize, usize)>(&(needed, given)),
        StrategyError::BadAnswer { place } => is::<usize>(&place),
        _ => {}
    }
}

fn suit(it: Suit) {
    implements!(Suit: Clone, Copy, Debug, PartialEq, Eq);
    match it {
        Suit::Spades => {}
        Suit::Hearts => {}
        Suit::Diamonds => {}
        Suit::Clubs => {}
    }
    const _: () = assert!(Suit::Spades as u8 == 0);
    const _: () = assert!(Suit::Hearts as u8 == 1);
    const _: () = assert!(Suit::Diamonds as u8 == 2);
    const _: () = assert!(Suit::Clubs as u8 == 3);
}

fn summary(it: Summary) {
    implements!(Summary: Clone, Copy, Debug, PartialEq);
    let Summary { expected, win, draw, loss, .. } = it;
    is::<(f64, f64, f64, f64)>(&(expected, win, draw, loss));
}

fn tally(it: Tally) {
    implements!(Tally: Clone, Copy, Debug, Default, PartialEq, Eq);
    let Tally { points, wins, draws, losses, .. } = it;
    is::<(i32, u32, u32, u32)>(&(points, wins, draws, losses));
}

fn ties(it: Ties) {
    implements!(Ties: Clone, Copy, Debug, PartialEq, Eq);
    match it {
        Ties::Draw => {}
        Ties::Dealer => {}
        Ties::MoreCards => {}
        _ => {}
    }
    const _: () = assert!(Ties::Draw as u8 == 0);
    const _: () = assert!(Ties::Dealer as u8 == 1);
    const _: () = assert!(Ties::MoreCards as u8 == 2);
}

fn functions() {
    let _: fn(Computer, &Referee, Option<&Solution>) -> Option<Move> = choose;
}
