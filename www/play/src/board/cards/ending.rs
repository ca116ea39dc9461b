//! Who won, after the last hand or on leaving early.

use push_your_luck::ten_and_half::{Phase, Referee, Tally};

use crate::board::{Ending, Voice};
use crate::pieces::{Character, figures};
use crate::words::{cards as words, greed};

/// The seats with the best tally, and that tally.
pub fn leaders(tallies: &[Tally]) -> (Vec<usize>, i32) {
    let best = tallies.iter().map(|tally| tally.points).max().unwrap_or_default();
    ((0..tallies.len()).filter(|&seat| tallies[seat].points == best).collect(), best)
}

pub fn ending(voice: &Voice, referee: &Referee) -> Ending {
    let (lang, players) = (voice.lang, referee.players());
    let (leaders, points) = leaders(referee.tallies());
    let names = lang.list(&Vec::from_iter(leaders.iter().map(|&seat| voice.names.of(seat))));
    let (winner, headline) = match (&leaders[..], points) {
        (_, ..0) => (Some(Character::Dealer), words::lost_to_dealer(lang).into()),
        (_, 0) if referee.dealer_seat().is_some() => (None, words::all_level(lang).into()),
        (_, 0) if leaders.len() < players.len() => (None, words::nobody_won(lang).into()),
        (_, 0) => (None, words::level_with_dealer(lang).into()),
        (&[seat], _) => {
            let headline = match voice.names.is_you(seat) {
                true if players.len() == 1 => words::beat_dealer(lang).into(),
                true => greed::you_win(lang).into(),
                false => greed::wins(lang, &names),
            };
            (Some(players[seat].computer.into()), headline)
        }
        _ => (None, words::share_the_win(lang, &names)),
    };
    let detail = match referee.hand_number() {
        _ if points <= 0 && players.len() > 1 && referee.dealer_seat().is_none() => {
            Some(words::did_best(lang, &names))
        }
        number if number == referee.hands_in_game() => None,
        _ => Some(words::farewell(lang).into()),
    };
    let is_won = points > 0 && leaders.iter().any(|&seat| players[seat].computer.is_none());
    Ending { is_won, winner, headline, detail }
}

/// What the tallies show once a hand is over, for a player who cannot see them.
pub fn standing(voice: &Voice, referee: &Referee) -> Vec<String> {
    let tally = |(seat, tally): (usize, &Tally)| {
        format!("{} {}", voice.names.of(seat), figures::signed(tally.points))
    };
    let tallies = Vec::from_iter(referee.tallies().iter().enumerate().map(tally));
    let tallies = words::tallies(voice.lang, &voice.lang.list(&tallies));
    match referee.phase() {
        Phase::BetweenHands => vec![tallies],
        Phase::Over => vec![ending(voice, referee).headline, tallies],
        _ => Vec::new(),
    }
}
