//! The sliders that matter under the rules in force.

use push_your_luck::keys::Range;
use solver::lab::sliders::{ALL_OUT_FROM, CHASE, CHASE_FROM, STAND_FROM, WITH_FOUR_CARDS};
use solver::lab::{Sliders, Subject, most_dice};
use ui::{Lang, View};

use super::BuildAction;
use crate::lab::parts::{Slider, SliderInput, labels};
use crate::words::lab_player as words;

pub fn views(
    sliders: &Sliders,
    latest: Option<&SliderInput>,
    subject: &Subject,
    lang: Lang,
) -> Vec<View<BuildAction>> {
    let slider = |index: usize, label: &str, [least, most, step]: [f64; 3]| {
        let (value, range) = (sliders.get(index), Range { least, most, step });
        let slider = Slider { index, label, value, range, end: most, zero_is_off: true };
        slider.view(lang, latest).map(BuildAction::Slide)
    };
    let mut views = Vec::new();
    match subject {
        Subject::Greed(rules) => {
            for dice in 1..=most_dice(rules) {
                let label = words::bank_from(lang, &labels::dice(lang, dice));
                views.push(slider(dice - 1, &label, [50.0, 3000.0, 50.0]));
            }
            views.push(slider(CHASE, words::chase(lang), [0.0, 500.0, 25.0]));
            let target = rules.target().get().into();
            views.push(slider(ALL_OUT_FROM, words::all_out_from(lang), [0.0, target, 50.0]));
        }
        Subject::Cards(rules) => {
            views.push(slider(STAND_FROM, words::stand_from(lang), [0.5, 10.5, 0.5]));
            if !rules.hole_card() {
                views.push(slider(CHASE_FROM, words::chase_from(lang), [0.0, 10.0, 1.0]));
            }
            views.push(slider(WITH_FOUR_CARDS, words::with_four_cards(lang), [0.0, 10.0, 0.5]));
        }
    }
    views
}
