//! The optimal dealer, as the referee plays it.

use push_your_luck::Overrides;
use push_your_luck::ten_and_half::{Holder, Phase, Rules};

use crate::support::{PRESETS, after, rules};

fn optimal() -> Overrides {
    Overrides::default().with("dealer", "optimal")
}

fn draws(rules: &Rules, seats: usize, script: &str) -> bool {
    match after(rules, seats, script).phase() {
        Phase::Dealing(Holder::Dealer) => true,
        Phase::BetweenHands => false,
        other => panic!("`{script}` stops at {other:?}"),
    }
}

#[test]
fn the_presets_are_in_order() {
    let presets = push_your_luck::GameId::TenAndHalf.rule_book().presets;
    assert_eq!(
        presets.iter().map(|preset| preset.name).collect::<Vec<_>>(),
        [&PRESETS[..], &["home"]].concat()
    );
}

#[test]
fn stands_when_ahead_and_draws_when_behind() {
    let rules = rules(&optimal());
    assert!(!draws(&rules, 1, "AH 2S stand"));
    assert!(draws(&rules, 1, "10H 9S stand"));
}

#[test]
fn draws_on_a_tie_only_where_it_pays() {
    assert!(draws(&rules(&optimal()), 1, "AH AS stand"));
    assert!(!draws(&rules(&optimal()), 1, "9H 9S stand"));
    assert!(!draws(&rules(&optimal().with("ties", "dealer")), 1, "AH AS stand"));
}

#[test]
fn stands_when_both_choices_are_equal() {
    // On ½ no card can bust, so drawing wins as surely as standing does.
    assert!(!draws(&rules(&optimal().with("ties", "dealer")), 1, "KH KS stand"));
}

#[test]
fn stands_on_ten_and_a_half() {
    let rules = rules(&optimal().with("ties", "more-cards"));
    assert!(!draws(&rules, 2, "9H 10H 10S hit AH hit KH hit QH KS"));
}

#[test]
fn plays_for_the_sum_over_those_who_stood() {
    let rules = rules(&optimal());
    assert!(!draws(&rules, 3, "9H 2H 3H 8S stand stand stand"));
    assert!(draws(&rules, 3, "9H 2H 3H 8S stand hit 10H hit 10D"));
}

#[test]
fn risks_a_win_for_a_special_hand_that_pays_more() {
    assert!(!draws(&rules(&optimal()), 1, "2H KS stand QS JS 2S"));
    assert!(draws(&rules(&optimal().with("specialHands", true)), 1, "2H KS stand QS JS 2S"));
}
