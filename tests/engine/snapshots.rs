//! A snapshot shows the effect of its own event, and of no later one.

use proptest::prelude::*;
use push_your_luck::{Event, Game, GameId, Referee, Snapshot, greed, ten_and_half};

use crate::support::{card_rules, finished, greed_rules, seeded};

fn steps(game: &Game) -> Vec<(Event, Snapshot)> {
    let mut referee = game.restarted().referee().clone();
    let steps: Vec<_> =
        game.moves().iter().flat_map(|&played| referee.play_in_steps(played).unwrap()).collect();
    assert_eq!(&referee, game.referee());
    assert!(steps.iter().map(|(event, _)| event).eq(game.events()));
    steps
}

fn check_greed(game: &Game) {
    use greed::{Event::*, Points};
    let Referee::Greed(start) = game.restarted().referee().clone() else { unreachable!() };
    let mut lines = start.sheet().lines().to_vec();
    let (mut mover, mut at_risk, mut winner) = (0, Points::ZERO, None);
    let (has_penalty, mut is_run_over) = (start.rules().bust_penalty() > Points::ZERO, false);
    for step in steps(game) {
        let (Event::Greed(event), Snapshot::Greed(found)) = step else { unreachable!() };
        if has_penalty && !is_run_over && matches!(event, TurnStarted { .. } | Won { .. }) {
            lines[mover].busts += 1;
        }
        is_run_over = matches!(event, Banked { .. } | FinalRound { .. } | Penalty { .. });
        match event {
            TurnStarted { seat, to_beat } => {
                (mover, at_risk) = (seat, Points::ZERO);
                assert_eq!(found.to_beat, to_beat);
            }
            Entered { seat } => lines[seat].is_in = true,
            Scored { keep, .. } => at_risk += keep.points,
            Bust { .. } => at_risk = Points::ZERO,
            Banked { seat, .. } => {
                lines[seat].total += std::mem::take(&mut at_risk);
                lines[seat].busts = 0;
            }
            Penalty { seat, total, .. } => {
                assert_eq!(lines[seat].busts, 2);
                (lines[seat].total, lines[seat].busts) = (total, 0);
            }
            Won { seat, .. } => (winner, at_risk) = (Some(seat), Points::ZERO),
            _ => {}
        }
        assert_eq!(found.sheet.lines(), lines, "{event:?}");
        assert_eq!((found.seat, found.turn_points, found.winner), (mover, at_risk, winner));
    }
}

fn check_cards(game: &Game) {
    use ten_and_half::{Event::*, Holder};
    let seats = game.referee().players().len();
    // The dealer's cards come last.
    let mut cards = vec![Vec::new(); seats + 1];
    let (mut outcomes, mut points) = (vec![None; seats], vec![0; seats]);
    let (mut hand_number, mut turn) = (1, None);
    for step in steps(game) {
        let (Event::TenAndHalf(event), Snapshot::TenAndHalf(found)) = step else { unreachable!() };
        match event {
            HandStarted { .. } => {
                hand_number += 1;
                cards.fill(Vec::new());
                outcomes.fill(None);
            }
            Dealt { holder: Holder::Seat(seat), card, .. } => cards[seat].push(card),
            Dealt { holder: Holder::Dealer, card, .. } => cards[seats].push(card),
            TurnStarted { holder } => turn = Some(holder),
            Settled { seat, outcome, .. } => {
                outcomes[seat] = Some(outcome);
                points[seat] += outcome.points;
                if let Some(dealer) = found.dealer_seat {
                    points[dealer] -= outcome.points;
                }
            }
            HandEnded { .. } => turn = None,
            _ => {}
        }
        let hands = found.hands.iter().chain([&found.dealer]);
        assert_eq!(hands.map(|hand| hand.cards()).collect::<Vec<_>>(), cards, "{event:?}");
        assert_eq!(found.tallies.iter().map(|tally| tally.points).collect::<Vec<_>>(), points);
        assert_eq!(
            (found.hand_number, found.turn, &found.outcomes),
            (hand_number, turn, &outcomes)
        );
    }
}

proptest! {
    #![proptest_config(seeded(100))]

    #[test]
    fn the_sheet_follows_the_events(game in finished(GameId::Greed, greed_rules())) {
        check_greed(&game);
    }

    #[test]
    fn the_hands_and_tallies_follow_the_events(game in finished(GameId::TenAndHalf, card_rules())) {
        check_cards(&game);
    }
}
