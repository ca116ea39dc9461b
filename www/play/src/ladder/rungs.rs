use push_your_luck::{Computer, GameId, Overrides};

use super::Rung;
use super::moments::*;
use crate::words::rungs as words;

fn farkle_to(target: i32) -> Overrides {
    Overrides::preset("farkle").with("target", target)
}

/// From the bottom up.
pub static RUNGS: [Rung; 12] = [
    Rung {
        id: "banking",
        game: GameId::Greed,
        opponent: Computer::Timid,
        rules: Overrides::default,
        name: words::banking,
        greeting: words::banking_greeting,
        idea: words::banking_idea,
        tips: &[(is_not_in, words::banking_entry), (is_choice, words::banking_choice)],
    },
    Rung {
        id: "dice-left",
        game: GameId::Greed,
        opponent: Computer::Reckless,
        rules: || {
            Overrides::default().with("entryPoints", 0).with("win", "reach").with("target", 2500)
        },
        name: words::dice_left,
        greeting: words::dice_left_greeting,
        idea: words::dice_left_idea,
        tips: &[(has_few_dice, words::few_dice), (has_many_dice, words::many_dice)],
    },
    Rung {
        id: "hitting",
        game: GameId::TenAndHalf,
        opponent: Computer::Reckless,
        rules: Overrides::default,
        name: words::hitting,
        greeting: words::hitting_greeting,
        idea: words::hitting_idea,
        tips: &[(is_choice, words::hitting_choice)],
    },
    Rung {
        id: "choosing",
        game: GameId::Greed,
        opponent: Computer::Steady,
        rules: || farkle_to(2500).with("hotDice", false),
        name: words::choosing,
        greeting: words::choosing_greeting,
        idea: words::choosing_idea,
        tips: &[(may_keep_less, words::choosing_keep)],
    },
    Rung {
        id: "hot-dice",
        game: GameId::Greed,
        opponent: Computer::Reckless,
        rules: || farkle_to(3000),
        name: words::hot_dice,
        greeting: words::hot_dice_greeting,
        idea: words::hot_dice_idea,
        tips: &[(has_hot_dice, words::hot_dice_now)],
    },
    Rung {
        id: "dealers-card",
        game: GameId::TenAndHalf,
        opponent: Computer::Steady,
        rules: Overrides::default,
        name: words::dealers_card,
        greeting: words::dealers_card_greeting,
        idea: words::dealers_card_idea,
        tips: &[(dealer_must_draw, words::dealer_draws), (dealer_must_stand, words::dealer_stands)],
    },
    Rung {
        id: "runs",
        game: GameId::Greed,
        opponent: Computer::Steady,
        rules: || Overrides::preset("tavern").with("target", 3000),
        name: words::runs,
        greeting: words::runs_greeting,
        idea: words::runs_idea,
        tips: &[(has_a_run, words::run_now)],
    },
    Rung {
        id: "hole-card",
        game: GameId::TenAndHalf,
        opponent: Computer::Calculator,
        rules: || Overrides::default().with("holeCard", true),
        name: words::hole_card,
        greeting: words::hole_card_greeting,
        idea: words::hole_card_idea,
        tips: &[(is_choice, words::hole_card_choice)],
    },
    Rung {
        id: "the-score",
        game: GameId::Greed,
        opponent: Computer::Calculator,
        rules: || farkle_to(3000),
        name: words::the_score,
        greeting: words::the_score_greeting,
        idea: words::the_score_idea,
        tips: &[(is_far_behind, words::far_behind), (is_far_ahead, words::far_ahead)],
    },
    Rung {
        id: "special-hands",
        game: GameId::TenAndHalf,
        opponent: Computer::Calculator,
        rules: || Overrides::preset("folk"),
        name: words::special_hands,
        greeting: words::special_hands_greeting,
        idea: words::special_hands_idea,
        tips: &[(is_near_five_cards, words::five_cards)],
    },
    Rung {
        id: "last-turn",
        game: GameId::Greed,
        opponent: Computer::Calculator,
        rules: || Overrides::preset("five-dice").with("target", 2000),
        name: words::last_turn,
        greeting: words::last_turn_greeting,
        idea: words::last_turn_idea,
        tips: &[
            (is_last_turn, words::last_turn_now),
            (may_open_final_round, words::opening_last_turn),
        ],
    },
    Rung {
        id: "master",
        game: GameId::Greed,
        opponent: Computer::Master,
        rules: || farkle_to(4000),
        name: words::master,
        greeting: words::master_greeting,
        idea: words::master_idea,
        tips: &[],
    },
];
