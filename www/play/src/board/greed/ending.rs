use push_your_luck::Event as AnyEvent;
use push_your_luck::greed::{Event, Phase, Points, Referee};

use crate::board::{Ending, Voice};
use crate::words::greed as words;

pub fn ending(voice: &Voice, referee: &Referee, events: &[AnyEvent]) -> Ending {
    let winner = if let Phase::Over(seat) = referee.phase() { seat } else { 0 };
    let (lang, name) = (voice.lang, voice.names.of(winner));
    let players = referee.players();
    let headline = if voice.names.is_you(winner) {
        words::you_win(lang).into()
    } else {
        words::wins(lang, &name)
    };
    let turning_point = lasting_lead(events, players.len(), winner);
    Ending {
        is_won: players[winner].computer.is_none(),
        winner: Some(players[winner].computer.into()),
        headline,
        detail: turning_point
            .map(|(round, points)| words::turning_point(lang, round, &name, points)),
    }
}

/// The round and points of the bank with which `winner` took the lead for good.
fn lasting_lead(events: &[AnyEvent], seats: usize, winner: usize) -> Option<(u32, Points)> {
    let (mut totals, mut round, mut lead) = (vec![Points::ZERO; seats], 1, None);
    for event in events {
        match *event {
            AnyEvent::Greed(Event::TurnStarted { seat: 0, .. }) => round += 1,
            AnyEvent::Greed(Event::Banked { seat, points, total, .. }) => {
                totals[seat] = total;
                lead = lead.or((seat == winner).then_some(Some((round, points))));
            }
            AnyEvent::Greed(Event::Penalty { seat, total, points }) if points > Points::ZERO => {
                totals[seat] = total;
                // No bank gave a lead that came from another's penalty.
                lead = lead.or((totals[winner] > Points::ZERO).then_some(None));
            }
            _ => {}
        }
        lead = lead.filter(|_| totals.iter().all(|&other| other <= totals[winner]));
    }
    lead.flatten()
}
