//! What holds for any valid rules and any legal moves.

use proptest::prelude::*;
use push_your_luck::{Event, Game, GameId, Referee, greed, ten_and_half};

use crate::support::{any_finished, card_rules, finished, greed_rules, seeded};

fn check_sheet(game: &Game) {
    let Referee::Greed(referee) = game.referee() else { unreachable!() };
    let mut totals = vec![0; referee.players().len()];
    let (mut at_risk, mut winners, mut leader) = (0, Vec::new(), 0);
    let mut last_turns = None;
    for event in game.events() {
        let Event::Greed(event) = *event else { unreachable!() };
        assert!(winners.is_empty(), "{event:?} follows the win");
        match event {
            greed::Event::TurnStarted { .. } => {
                at_risk = 0;
                last_turns = last_turns.map(|turns| turns + 1);
            }
            greed::Event::Scored { keep, turn_points, .. } => {
                at_risk += keep.points.get();
                assert_eq!(turn_points.get(), at_risk);
            }
            greed::Event::Bust { lost, .. } => assert_eq!(lost.get(), at_risk),
            greed::Event::Banked { seat, points, total, .. } => {
                totals[seat] += at_risk;
                assert_eq!((points.get(), total.get()), (at_risk, totals[seat]));
                leader = if totals[seat] > totals[leader] { seat } else { leader };
            }
            greed::Event::Penalty { seat, points, total } => {
                assert_eq!(points.get(), referee.rules().bust_penalty().get().min(totals[seat]));
                totals[seat] -= points.get();
                assert_eq!(total.get(), totals[seat]);
                leader = (0..totals.len())
                    .fold(leader, |best, it| if totals[it] > totals[best] { it } else { best });
            }
            greed::Event::FinalRound { .. } => assert_eq!(last_turns.replace(0), None),
            greed::Event::Won { seat, .. } => winners.push(seat),
            _ => {}
        }
    }
    assert_eq!((winners, referee.phase()), (vec![leader], greed::Phase::Over(leader)));
    assert!(totals[leader] >= referee.rules().goal().get());
    assert_eq!(last_turns, referee.rules().final_round().then_some(totals.len() - 1));
    for (line, total) in referee.sheet().lines().iter().zip(totals) {
        assert!(line.total.get() == total && (line.is_in || total == 0));
    }
}

fn check_tallies(game: &Game) {
    let Referee::TenAndHalf(referee) = game.referee() else { unreachable!() };
    let mut results = vec![Vec::new(); referee.players().len()];
    let (mut dealt, mut ends, mut hand, mut settled) = (Vec::new(), Vec::new(), 1, 0);
    let playing = results.len() - usize::from(referee.dealer_seat().is_some());
    for event in game.events() {
        let Event::TenAndHalf(event) = *event else { unreachable!() };
        assert!(ends.is_empty(), "{event:?} follows the end");
        match event {
            ten_and_half::Event::HandStarted { number } => {
                dealt.clear();
                hand = number;
            }
            ten_and_half::Event::Dealt { card, .. } => {
                assert!(!dealt.contains(&card), "{card} is dealt twice");
                dealt.push(card);
            }
            ten_and_half::Event::Settled { seat, outcome, .. } => {
                results[seat].push(outcome.points);
                if let Some(dealer) = referee.dealer_of(hand) {
                    results[dealer].push(-outcome.points);
                }
                settled += 1;
            }
            ten_and_half::Event::HandEnded { number } => {
                assert_eq!(settled, playing * number as usize);
            }
            ten_and_half::Event::GameEnded { hands } => ends.push(hands),
            _ => {}
        }
    }
    assert!(ends == [referee.hand_number()] && ends[0] <= 10);
    for (tally, results) in referee.tallies().iter().zip(results) {
        let count = |sign| results.iter().filter(|points| points.signum() == sign).count() as u32;
        assert_eq!([tally.wins, tally.draws, tally.losses], [1, 0, -1].map(count));
        assert_eq!(tally.points, results.iter().sum::<i32>());
    }
}

const TRIED: [&str; 14] = [
    "roll",
    "bank",
    "keep",
    "keep 1",
    "keep 55",
    "keep 2",
    "throw",
    "throw 15",
    "throw 123456",
    "hit",
    "stand",
    "again",
    "card KS",
    "card joker2",
];

proptest! {
    #![proptest_config(seeded(200))]

    #[test]
    fn greed_ends_with_one_winner_and_a_sheet_that_adds_up(
        game in finished(GameId::Greed, greed_rules()),
    ) {
        check_sheet(&game);
    }

    #[test]
    fn every_hand_has_a_result_and_the_tallies_add_up(
        game in finished(GameId::TenAndHalf, card_rules()),
    ) {
        check_tallies(&game);
    }
}

proptest! {
    #![proptest_config(seeded(40))]

    #[test]
    fn a_refused_move_changes_nothing(finished in any_finished()) {
        use push_your_luck::Move::{Greed, TenAndHalf};
        let tried = TRIED.map(|text| {
            text.parse().map(Greed).or_else(|_| text.parse().map(TenAndHalf)).unwrap()
        });
        let mut game = Game::replay_to(finished.record(), 0).unwrap();
        for &next in finished.moves().iter().take(80) {
            for played in tried {
                let mut copy = game.clone();
                let is_legal = game.referee().legal_moves().contains(&played);
                if copy.play(played).is_err() {
                    prop_assert!(!is_legal && copy == game, "{played}");
                } else {
                    let text = played.to_string();
                    prop_assert!(is_legal || text.starts_with("throw") || text.starts_with("card"));
                }
            }
            game.play(next).unwrap();
        }
        prop_assert!(tried.iter().all(|&played| finished.clone().play(played).is_err()));
    }
}
