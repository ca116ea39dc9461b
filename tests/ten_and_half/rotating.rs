//! The players deal in turn.

use push_your_luck::ten_and_half::{Holder, Move, Phase, Referee, Rules, Solution, choose};
use push_your_luck::{Computer, Overrides, Player, SeatingError};

use crate::support::{after, assert_close, play_game, preset, ranks, rules, table};

fn face_up() -> Rules {
    rules(&Overrides::default().with("dealer", "rotating"))
}

#[test]
fn it_needs_two_seats() {
    let alone = Referee::new(preset("home"), vec![Player::person("")]);
    assert_eq!(alone.err(), Some(SeatingError::TooFew { least: 2 }));
}

#[test]
fn the_last_seat_deals_first_and_the_others_play_from_the_dealers_left() {
    let first_hand = "2H 3H 9S stand stand";
    assert_eq!(after(&face_up(), 3, first_hand).phase(), Phase::Deciding(2));
    let second = after(&face_up(), 3, &format!("{first_hand} stand again"));
    assert_eq!((second.dealer_seat(), second.phase()), (Some(0), Phase::Dealing(Holder::Seat(1))));
    let third = after(
        &face_up(),
        3,
        &format!("{first_hand} stand again {first_hand} stand again 2H 3H 9S stand"),
    );
    assert_eq!((third.dealer_seat(), third.phase()), (Some(1), Phase::Deciding(0)));
}

#[test]
fn a_dealer_has_no_choice_on_ten_and_a_half_or_with_nobody_left() {
    assert_eq!(after(&face_up(), 2, "2H 10S stand hit KS").phase(), Phase::BetweenHands);
    assert_eq!(after(&face_up(), 2, "9H 2S hit 9D").phase(), Phase::BetweenHands);
}

#[test]
fn all_deal_equally_often_and_the_tallies_add_up_to_nothing() {
    for (seats, hands) in [(2, 10), (3, 9), (4, 8), (5, 10)] {
        let end =
            play_game(table(&preset("home"), seats), 1, |it| choose(Computer::Steady, it, None));
        assert_eq!(end.hand_number(), hands);
        assert_eq!(end.tallies().iter().map(|tally| tally.points).sum::<i32>(), 0);
    }
}

#[test]
fn no_computer_stands_as_dealer_while_behind_everyone() {
    let timid = |script| choose(Computer::Timid, &after(&face_up(), 3, script), None);
    assert_eq!(timid("9H 8H 7S stand stand"), Some(Move::Hit));
    assert_eq!(timid("9H 2H 7S stand stand"), Some(Move::Stand));
}

#[test]
fn with_two_seats_a_hand_is_one_against_the_optimal_dealer() {
    let (home, optimal) = (preset("home"), preset("home").alone());
    let (solution, alone) = (Solution::new(&home), Solution::new(&optimal));
    assert!(solution.exact(2) && !solution.exact(3));
    assert_eq!(
        solution.options(&after(&home, 2, "4H hit KS")),
        alone.options(&after(&optimal, 1, "4H hit KS"))
    );
    for dealer in ["2S", "5S", "6S", "9S"] {
        let script = format!("6H stand {dealer}");
        let options = solution.options(&after(&home, 2, &script));
        let draws = after(&optimal, 1, &script).phase() == Phase::Dealing(Holder::Dealer);
        assert_eq!(options[0].0 == Move::Hit, draws, "{dealer}");
        let decision = solution.dealer_decision(&ranks("6"), &ranks(&dealer[..1])).unwrap();
        assert_close(&[decision.stand.max(decision.hit.unwrap())], &[options[0].1], 1e-12);
    }
}

/// A choice costs what the coach said, and the dealer's card brings nobody luck on average.
#[test]
fn values_add_up_to_nothing_and_follow_the_dealers_choices() {
    for seats in 2..=4 {
        let solution = Solution::new(&preset("home"));
        let values_after = |referee: &Referee, played| {
            let mut next = referee.clone();
            next.play(played).unwrap();
            solution.values(&next)
        };
        let mut dealer_choices = 0;
        play_game(table(solution.rules(), seats), 2, |referee| {
            let (values, options) = (solution.values(referee), solution.options(referee));
            assert_close(&[values.iter().sum()], &[0.0], 1e-10);
            if let Some(dealer) =
                referee.dealer_seat().filter(|&it| referee.phase() == Phase::Deciding(it))
            {
                dealer_choices += 1;
                for &(played, points) in &options {
                    assert_close(
                        &[values[dealer] - values_after(referee, played)[dealer]],
                        &[options[0].1 - points],
                        1e-10,
                    );
                }
                let mut hit = referee.clone();
                hit.play(Move::Hit).unwrap();
                let sum: f64 =
                    hit.unseen().map(|card| values_after(&hit, Move::Card(card))[0]).sum();
                assert_close(
                    &[sum / hit.unseen().count() as f64],
                    &[solution.values(&hit)[0]],
                    1e-10,
                );
            }
            options.first().map(|best| best.0)
        });
        assert!(dealer_choices > 0);
    }
}
