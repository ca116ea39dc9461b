//! The moments at which a rung's idea comes up.

use push_your_luck::Referee;
use push_your_luck::greed::{self, Pattern, Phase};
use push_your_luck::puzzle::Theme;
use push_your_luck::ten_and_half::{Dealer, HalfPoints};

fn at_dice(referee: &Referee, test: impl Fn(&greed::Referee) -> bool) -> bool {
    matches!(referee, Referee::Greed(dice) if test(dice))
}

pub fn is_choice(referee: &Referee) -> bool {
    referee.chooser().is_some()
}

pub fn is_not_in(referee: &Referee) -> bool {
    at_dice(referee, |dice| !dice.sheet().line(dice.seat()).is_in)
}

pub fn has_few_dice(referee: &Referee) -> bool {
    at_dice(referee, |dice| dice.phase() == Phase::Deciding && dice.dice_left() <= 2)
}

pub fn has_many_dice(referee: &Referee) -> bool {
    at_dice(referee, |dice| dice.phase() == Phase::Deciding && dice.dice_left() >= 4)
}

pub fn may_keep_less(referee: &Referee) -> bool {
    at_dice(referee, |dice| dice.keeps().len() > 1)
}

pub fn has_hot_dice(referee: &Referee) -> bool {
    at_dice(referee, |dice| {
        let can_keep_all = dice.keeps().iter().any(|keep| keep.dice.len() == dice.dice_left());
        can_keep_all || (dice.phase() == Phase::Deciding && dice.dice_left() == dice.rules().dice())
    })
}

pub fn has_a_run(referee: &Referee) -> bool {
    at_dice(referee, |dice| {
        let splits = dice.keeps().into_iter().filter_map(|keep| dice.rules().split(&keep.dice));
        splits.flatten().any(|it| matches!(it.pattern, Pattern::Run | Pattern::Straight))
    })
}

/// By a quarter of the target or more.
fn leads(dice: &greed::Referee, seat: usize) -> bool {
    let lead = dice.sheet().line(seat).total.saturating_sub(dice.sheet().line(1 - seat).total);
    4 * lead.get() >= dice.rules().target().get()
}

pub fn is_far_ahead(referee: &Referee) -> bool {
    at_dice(referee, |dice| leads(dice, dice.seat()))
}

pub fn is_far_behind(referee: &Referee) -> bool {
    at_dice(referee, |dice| leads(dice, 1 - dice.seat()))
}

pub fn is_last_turn(referee: &Referee) -> bool {
    at_dice(referee, |dice| dice.to_beat().is_some())
}

pub fn may_open_final_round(referee: &Referee) -> bool {
    at_dice(referee, |dice| {
        dice.sheet().line(dice.seat()).total + dice.turn_points() >= dice.rules().goal()
    })
}

fn dealers_card(referee: &Referee) -> Option<(HalfPoints, HalfPoints)> {
    let Referee::TenAndHalf(cards) = referee else { return None };
    let Dealer::Fixed(limit) = cards.rules().dealer() else { return None };
    is_choice(referee).then_some((cards.dealer().total(), limit))
}

pub fn dealer_must_draw(referee: &Referee) -> bool {
    dealers_card(referee).is_some_and(|(card, limit)| card <= limit)
}

pub fn dealer_must_stand(referee: &Referee) -> bool {
    dealers_card(referee).is_some_and(|(card, limit)| card > limit)
}

pub fn is_near_five_cards(referee: &Referee) -> bool {
    Theme::SpecialHands.fits(referee)
}
