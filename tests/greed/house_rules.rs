//! The figures in `reference/house-rules.json`, and two that Matt Busche has published.

use push_your_luck::greed::{Calculator, Dice, Event, Move, MoveError, Points, Rules, Solution};
use push_your_luck::{GameId, RulesError};
use serde_json::{Value, from_value, json};

use crate::support::{after, assert_close, position, rules, solve};

fn answers(name: &str) -> Vec<Value> {
    let all: Value = serde_json::from_str(include_str!("../reference/house-rules.json")).unwrap();
    let answers: Vec<Value> = from_value(all[name].clone()).unwrap();
    assert!(!answers.is_empty());
    answers
}

fn points(points: u32) -> Points {
    Points::new(points).unwrap()
}

#[test]
fn scores() {
    for answer in answers("scores") {
        let dice = Dice::new(&from_value::<Vec<u8>>(answer["dice"].clone()).unwrap()).unwrap();
        let best = dice.score(&rules(answer["rules"].clone()));
        assert_eq!(
            json!([best.points.get(), best.dice.len()]),
            json!([answer["points"], answer["diceUsed"]]),
            "{answer}"
        );
    }
}

#[test]
fn the_best_average() {
    for answer in answers("bestAverage") {
        let average = Calculator::new(&rules(answer["rules"].clone())).average();
        assert_close(&[average], &[answer["average"].as_f64().unwrap()], 1e-5);
    }
}

#[test]
fn two_players() {
    for answer in answers("twoPlayers") {
        let solution = solve(&rules(answer["rules"].clone()), 2);
        assert!(solution.exact());
        assert_close(
            &solution.win_chances()[..1],
            &[answer["firstPlayerWins"].as_f64().unwrap()],
            1e-5,
        );
        for asked in answer["decisions"].as_array().unwrap() {
            let at = &asked["position"];
            let scores: Vec<_> = from_value(at["scores"].clone()).unwrap();
            let busts: [u8; 2] = from_value(at["busts"].clone()).unwrap_or_default();
            let (held, dice) = from_value(json!([at["turnPoints"], at["dice"]])).unwrap();
            let found = solution.decision_after(&busts, &position(&scores, held, dice)).unwrap();
            let wanted =
                [&asked["roll"], &asked["bank"]].map(|chance| chance.as_f64().unwrap_or(-1.0));
            assert_close(&[found.roll, found.bank].map(|it| it.unwrap_or(-1.0)), &wanted, 1e-5);
        }
    }
}

#[test]
fn the_published_average_of_zilch() {
    assert_close(&[Calculator::new(&rules(json!("zilch"))).average()], &[620.855], 5e-4);
}

/// His totals go down to −2500, which is this game with everything 2500 higher.
#[test]
fn the_published_chance_of_the_first_player_at_facebook_farkle() {
    let solution = solve(&rules(json!({"preset": "three-strikes", "target": 12_500})), 2);
    let opening = solution.decision(&position(&[Some(2500); 2], 0, 6)).unwrap();
    assert!(solution.exact());
    assert_close(&[opening.roll.unwrap()], &[0.53487], 5e-6);
}

#[test]
fn a_bank_must_reach_the_least_even_to_win() {
    let rules = rules(json!({"entryPoints": 0, "leastBank": 550, "target": 500, "win": "reach"}));
    let mut referee = after(&rules, 2, "555236");
    assert_eq!(referee.play(Move::Bank), Err(MoveError::UnderLeastBank(points(550))));
    let mut referee = after(&rules, 2, "222334 roll 155");
    assert_eq!((referee.seat(), referee.sheet().line(0).total), (1, Points::ZERO));
    assert!(referee.play("throw 666234".parse().unwrap()).is_ok() && referee.bank_wins());
}

#[test]
fn the_bank_that_gets_a_player_in_ignores_the_least() {
    let rules = rules(json!({"entryRule": "throw-bank", "leastBank": 500}));
    assert_eq!(after(&rules, 2, "333246").sheet().line(0).total, points(300));
}

#[test]
fn hot_dice_must_be_thrown_even_to_win() {
    let rules = rules(json!({"hotDice": true, "mustThrowHotDice": true, "target": 500}));
    assert_eq!(after(&rules, 2, "111555").play(Move::Bank), Err(MoveError::MustThrow));
    assert!(after(&rules, 2, "111555 roll 122346").bank_wins());
}

#[test]
fn the_third_bust_in_a_row_costs_what_there_is_and_a_bank_ends_the_run() {
    let rules = rules(json!({"bustPenalty": 500}));
    let line = |script: &str| after(&rules, 2, &script.replace('x', "223346")).sheet().line(0);
    assert_eq!(line("666234 bank x x x x").busts, 2);
    assert_eq!(line("666234 bank x x x x x 123466 bank x x").total, points(700));
    let mut referee = after(&rules, 2, &"333246 bank x x x x x".replace('x', "223346"));
    let events = referee.play("throw 223346".parse().unwrap()).unwrap();
    assert!(events.contains(&Event::Penalty { seat: 0, points: points(300), total: Points::ZERO }));
    assert!(referee.sheet().line(0).is_in && referee.sheet().line(0).busts == 0);
}

#[test]
fn rules_under_which_nobody_can_bank_or_finish_are_refused() {
    let refusal = |keys| Rules::new(&from_value(keys).unwrap()).err().and_then(|error| error.key());
    assert_eq!(refusal(json!({"leastBank": 5000})), Some("leastBank"));
    let always_hot = json!({"dice": 3, "one": 0, "five": 0, "entryPoints": 0, "noScore": 100, "hotDice": true, "mustThrowHotDice": true});
    assert_eq!(refusal(always_hot), Some("mustThrowHotDice"));
    let sinking =
        from_value(json!({"leastBank": 1000, "bustPenalty": 5000, "target": 20_000})).unwrap();
    assert!(matches!(GameId::Greed.check_playable(&sinking), Err(RulesError::Endless(_))));
}

#[test]
fn a_table_under_a_penalty_or_of_a_race_crosses_threads_whole() {
    let rules = rules(json!({"bustPenalty": 500, "target": 1000}));
    for players in [2, 5] {
        let solution = solve(&rules, players);
        let sent = Solution::from_table(&rules, players, solution.to_table()).unwrap();
        assert_eq!((sent.win_chances(), sent.exact()), (solution.win_chances(), players == 2));
    }
}
