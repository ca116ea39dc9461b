//! Who sits down when the player starts a game without choosing.

use push_your_luck::{Computer, GameId, Player};

use crate::context::Context;
use crate::games;

/// Those who played last, unless the options say who.
pub fn usual_seats(game: GameId, cx: &Context) -> Vec<Player> {
    let preferences = cx.store.preferences();
    let remembered = preferences.seats(game).filter(|_| !are_seats_given(cx));
    let mut seats = remembered.unwrap_or_else(|| cx.options.seats(game));
    preferences.name_lone_person(&mut seats);
    games::fill_seats(game, cx.rules(game), &mut seats);
    seats
}

/// Seats that the options set neither come from the saved ones nor replace them.
pub fn are_seats_given(cx: &Context) -> bool {
    cx.options.opponents.is_some() || cx.options.seat.is_some() || cx.options.locked
}

/// The same table for someone else in `seat`. Another person's seat goes to a computer.
pub fn in_place_of(players: &[Player], seat: usize) -> Vec<Player> {
    let computer =
        |player: &Player| Player::computer(player.computer.unwrap_or(Computer::Calculator));
    let mut seats = Vec::from_iter(players.iter().map(computer));
    seats[seat] = Player::person("");
    seats
}

/// The first seat has an edge at Greed. A seed promises its seats, and a lock sets them.
pub fn may_change_first_seat(game: GameId, cx: &Context) -> bool {
    game == GameId::Greed && cx.options.seed.is_none() && !cx.options.locked
}
