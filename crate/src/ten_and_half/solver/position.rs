use super::holdings::{self, Pile};
use crate::ten_and_half::{Card, Dealer, HalfPoints, Rank, Rules};

/// What a [`Strategy`](super::Strategy) is asked about.
///
/// Only a card's value matters to the odds, so one position stands for all that have the same
/// values. The cards come in rising order of value. Those worth ½ are named as they lie in the
/// deck: four jacks, then queens, kings and jokers, the dealer's before the player's.
#[derive(Clone, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub struct Position {
    /// The player's total.
    pub total: HalfPoints,
    /// The player's cards.
    pub player: Vec<Rank>,
    /// The dealer's card; none while it is face down.
    pub dealer: Vec<Rank>,
}

impl Position {
    pub(super) fn of(player: usize, dealer: usize) -> Self {
        let total = holdings::ALL[player].shape.total;
        let dealer = ranks(dealer, 0);
        let jacks_taken = dealer.iter().filter(|rank| rank.value().halves() == 1).count();
        Self { total, player: ranks(player, jacks_taken), dealer }
    }
}

fn ranks(holding: usize, halves_taken: usize) -> Vec<Rank> {
    let copies = holdings::ALL[holding].pile.0.map(|copies| copies as usize);
    let halves = Card::deck(true).filter(|card| card.value().halves() == 1).skip(halves_taken);
    let mut ranks: Vec<Rank> = halves.take(copies[0]).map(Card::rank).collect();
    for (rank, copies) in Rank::all().zip(&copies[1..]) {
        ranks.resize(ranks.len() + copies, rank);
    }
    ranks
}

/// Why these cards are no position at which a player could be asked.
#[derive(Clone, Copy, Debug, PartialEq, Eq, thiserror::Error)]
#[non_exhaustive]
pub enum PositionError {
    /// The player has no card.
    #[error("the player needs at least one card")]
    NoPlayerCard,
    /// More cards of this rank than the deck has.
    #[error("the deck does not have that many of the card {}", .0.name())]
    TooManyCopies(Rank),
    /// A joker, without the `jokers` key.
    #[error("these rules have no jokers")]
    NoJokers,
    /// The player is over 10½.
    #[error("the player's cards are over 10.5")]
    Over,
    /// More than five cards, where five win at once.
    #[error("under `specialHands` a hand ends at five cards")]
    TooManyCards,
    /// A card for the dealer, under `holeCard`.
    #[error("under `holeCard` the dealer's card is face down, so the dealer shows no card")]
    DealerCardHidden,
    /// No card for the dealer, without `holeCard`.
    #[error("the dealer's face-up card is missing")]
    DealerCardMissing,
    /// Several cards for the dealer.
    #[error("the dealer has only one card while the player chooses")]
    TooManyDealerCards,
    /// The dealer's choice was asked about, but no player deals.
    #[error("only a `rotating` dealer has a choice")]
    HouseDealer,
}

/// The places of the two hands among the holdings.
pub(super) fn check(
    rules: &Rules,
    player: &[Rank],
    dealer: &[Rank],
) -> Result<(usize, usize), PositionError> {
    match (rules.hole_card(), dealer.len()) {
        _ if player.is_empty() => return Err(PositionError::NoPlayerCard),
        (true, 1..) => return Err(PositionError::DealerCardHidden),
        (false, 0) => return Err(PositionError::DealerCardMissing),
        (false, 2..) => return Err(PositionError::TooManyDealerCards),
        _ => {}
    }
    find_hands(rules, player, dealer)
}

/// The same while the dealer chooses, against a player who has stood.
pub(super) fn check_for_dealer(
    rules: &Rules,
    player: &[Rank],
    dealer: &[Rank],
) -> Result<(usize, usize), PositionError> {
    match (player, dealer) {
        _ if rules.dealer() != Dealer::Rotating => Err(PositionError::HouseDealer),
        ([], _) => Err(PositionError::NoPlayerCard),
        (_, []) => Err(PositionError::DealerCardMissing),
        _ => find_hands(rules, player, dealer),
    }
}

fn find_hands(
    rules: &Rules,
    player: &[Rank],
    dealer: &[Rank],
) -> Result<(usize, usize), PositionError> {
    let mut deck: Vec<Card> = Card::deck(rules.jokers()).collect();
    for &rank in player.iter().chain(dealer) {
        match deck.iter().position(|card| card.rank() == rank) {
            Some(place) => deck.swap_remove(place),
            None if rank == Rank::JOKER && !rules.jokers() => return Err(PositionError::NoJokers),
            None => return Err(PositionError::TooManyCopies(rank)),
        };
    }
    let find = |ranks: &[Rank]| {
        let pile = ranks.iter().fold(Pile::default(), |pile, rank| pile.with(rank.value()));
        holdings::find(pile).ok_or(PositionError::Over)
    };
    let places = (find(player)?, find(dealer)?);
    if rules.special_hands() && player.len().max(dealer.len()) > 5 {
        return Err(PositionError::TooManyCards);
    }
    Ok(places)
}
