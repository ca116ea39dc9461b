//! The split into luck and skill, the grades and the accuracy.

use proptest::prelude::*;
use push_your_luck::{Analysis, Computer, Game, GameId, Grade, Move, Overrides, Player};
use push_your_luck::{PlayerReview, Referee, Review, Reviewer, Step, Task, greed, ten_and_half};
use serde_json::{Value, json};

use crate::support::{
    card_rules, chance, finished, greed_rules, overrides, people, play_out, seeded,
};

fn solve(game: &Game) -> Analysis {
    match game.referee() {
        Referee::Greed(referee) => {
            greed::Solver::new(referee.rules(), referee.players().len()).unwrap().run().into()
        }
        Referee::TenAndHalf(referee) => ten_and_half::Solution::new(referee.rules()).into(),
    }
}

fn scripted(id: GameId, rules: Value, seats: usize, script: &str) -> Game {
    let mut game = Game::new(id, &overrides(rules), people(seats)).unwrap();
    for text in script.split_terminator(", ") {
        game.play(game.read_move(text).unwrap()).unwrap();
    }
    game
}

fn review(game: &Game) -> Review {
    Reviewer::new(game, solve(game)).run()
}

#[track_caller]
fn assert_close(found: f64, wanted: f64, tolerance: f64) {
    assert!((found - wanted).abs() <= tolerance, "found {found}, wanted {wanted}");
}

/// The reviews of `games` seeded games between `computers`.
fn reviews(id: GameId, rules: &Overrides, computers: &[Computer], games: u32) -> Vec<Review> {
    let players = computers.iter().copied().map(Player::computer).collect();
    let fresh = Game::new(id, rules, players).unwrap();
    let analysis = solve(&fresh);
    let dice_players = greed::Rules::new(rules).map(|rules| greed::Players::new(&rules));
    let choose = |game: &Game| {
        let Some(seat) = game.referee().chooser() else {
            return Move::TenAndHalf(ten_and_half::Move::Again);
        };
        match (game.referee(), &analysis) {
            (Referee::Greed(referee), Analysis::Greed(solution)) => {
                let players = dice_players.as_ref().unwrap();
                Move::Greed(players.choose(computers[seat], referee, Some(solution)).unwrap())
            }
            (Referee::TenAndHalf(referee), Analysis::TenAndHalf(solution)) => Move::TenAndHalf(
                ten_and_half::choose(computers[seat], referee, Some(solution)).unwrap(),
            ),
            _ => unreachable!(),
        }
    };
    let play = |number| play_out(fresh.clone(), &chance("review", number), choose);
    (1..=games).map(|number| Reviewer::new(&play(number), analysis.clone()).run()).collect()
}

fn check_split(game: &Game) {
    let review = review(game);
    assert_eq!(review.values.len(), game.moves().len() + 1);
    assert_eq!(review.players.len(), game.referee().players().len());
    for (seat, player) in review.players.iter().enumerate() {
        assert_close(
            player.start + player.luck - player.errors + player.gifts,
            player.result,
            1e-9,
        );
        let result = match game.referee() {
            Referee::Greed(referee) => (referee.phase() == greed::Phase::Over(seat)).into(),
            Referee::TenAndHalf(referee) => f64::from(referee.tallies()[seat].points),
        };
        assert_eq!((player.start, player.result), (review.values[0][seat], result));

        let own: Vec<_> = review.choices.iter().filter(|choice| choice.seat == seat).collect();
        assert_eq!((own.len() as u32, own.is_empty()), (player.choices, player.accuracy.is_none()));
        assert_close(own.iter().map(|choice| choice.cost).sum(), player.errors, 1e-9);
        let scores = own.iter().map(|choice| choice.accuracy).sum();
        assert_close(player.accuracy.unwrap_or(0.0) * own.len() as f64, scores, 1e-6);
    }
    for choice in &review.choices {
        assert_eq!(choice.played, game.moves()[choice.place]);
        assert!((0.0..=100.0).contains(&choice.accuracy));
        assert_eq!(choice.grade == Grade::Best, choice.best == choice.played);
        if review.exact {
            let [before, after] = [0, 1].map(|k| review.values[choice.place + k][choice.seat]);
            assert_close(before - after, choice.cost, 1e-5);
        }
    }
}

proptest! {
    #![proptest_config(seeded(12))]

    #[test]
    fn the_split_of_greed_adds_up(
        game in finished(GameId::Greed, greed_rules().prop_map(|rules| rules.with("target", 500))),
    ) {
        check_split(&game);
    }

    #[test]
    fn the_split_of_cards_adds_up(game in finished(GameId::TenAndHalf, card_rules())) {
        check_split(&game);
    }
}

#[test]
fn master_makes_no_errors_and_gives_no_gifts() {
    for (id, rules, seats) in [
        (GameId::Greed, json!("standard"), 2),
        (GameId::Greed, json!({"preset": "family", "target": 2000}), 2),
        (GameId::TenAndHalf, json!("hole-card"), 1),
        (GameId::TenAndHalf, json!("folk"), 3),
    ] {
        for review in reviews(id, &overrides(rules), &vec![Computer::Master; seats], 20) {
            assert!(review.exact);
            for player in review.players {
                assert_eq!((player.errors, player.accuracy.unwrap_or(100.0)), (0.0, 100.0));
                assert_close(player.gifts, 0.0, 1e-4);
            }
        }
    }
}

/// The mean of a figure of `seat`, and its standard error.
fn mean(reviews: &[Review], seat: usize, figure: fn(&PlayerReview) -> Option<f64>) -> (f64, f64) {
    let sample: Vec<f64> = reviews.iter().filter_map(|each| figure(&each.players[seat])).collect();
    let count = sample.len() as f64;
    let mean = sample.iter().sum::<f64>() / count;
    (mean, sample.iter().map(|x| (x - mean).powi(2)).sum::<f64>().sqrt() / count)
}

#[test]
fn luck_averages_to_zero_however_badly_one_plays() {
    for (id, preset, computers, games) in [
        (GameId::Greed, "standard", &[Computer::Reckless, Computer::Master][..], 1000),
        (GameId::TenAndHalf, "hole-card", &[Computer::Reckless], 1000),
        (GameId::TenAndHalf, "folk", &[Computer::Reckless, Computer::Timid], 300),
    ] {
        let reviews = reviews(id, &Overrides::preset(preset), computers, games);
        for seat in 0..computers.len() {
            let (luck, error) = mean(&reviews, seat, |player| Some(player.luck));
            assert_close(luck, 0.0, 3.5 * error);
        }
        let (errors, _) = mean(&reviews, 0, |player| Some(player.errors));
        let (_, error) = mean(&reviews, 0, |player| Some(player.luck));
        assert!(errors > 3.5 * error, "errors counted as luck would go unnoticed");
    }
}

#[test]
fn accuracy_ranks_the_players_of_greed_whoever_they_face() {
    let accuracy = |computer, opponent| {
        let reviews = reviews(GameId::Greed, &Overrides::default(), &[computer, opponent], 200);
        mean(&reviews, 0, |player| player.accuracy).0
    };
    let against = |opponent| -> Vec<f64> {
        Computer::ALL.iter().map(|&computer| accuracy(computer, opponent)).collect()
    };
    let (strong, weak) = (against(Computer::Master), against(Computer::Reckless));
    assert!(strong.is_sorted() && weak.is_sorted(), "{strong:?} {weak:?}");
}

#[test]
fn accuracy_ranks_the_players_of_cards_by_their_points() {
    let solution = ten_and_half::Solution::new(&ten_and_half::Rules::default());
    let mut computers = Computer::ALL.to_vec();
    let points = |&computer: &Computer| solution.evaluate_computer(computer).expected;
    computers.sort_by(|a, b| points(a).total_cmp(&points(b)));
    let accuracy = |computer| {
        let reviews = reviews(GameId::TenAndHalf, &Overrides::default(), &[computer], 200);
        mean(&reviews, 0, |player| player.accuracy).0
    };
    let accuracies: Vec<f64> = computers.into_iter().map(accuracy).collect();
    assert!(accuracies.is_sorted(), "{accuracies:?}");
}

#[test]
fn a_lopsided_game_does_not_hide_an_error() {
    let last_choice = |opening: &str| {
        let script = format!("{opening}throw 111552, roll");
        let game = scripted(GameId::Greed, json!({"target": 10_000}), 2, &script);
        *review(&game).choices.last().unwrap()
    };
    let (even, ahead) = (last_choice(""), last_choice(&"throw 111111, throw 223346, ".repeat(2)));
    assert_eq!((even.grade, ahead.grade), (Grade::Blunder, Grade::Good));
    assert!(even.accuracy < 10.0 && ahead.accuracy < 10.0, "{even:?} {ahead:?}");
}

#[test]
fn each_grade_starts_at_its_threshold() {
    use Grade::{Best, Blunder, Good, Inaccuracy, Mistake};
    let grades = |game, costs: [f64; 6]| costs.map(|cost| Grade::of(game, cost));
    let wanted = [Best, Good, Inaccuracy, Mistake, Mistake, Blunder];
    assert_eq!(grades(GameId::Greed, [0.0, 0.0049, 0.005, 0.02, 0.049, 0.05]), wanted);
    assert_eq!(grades(GameId::TenAndHalf, [0.0, 0.019, 0.02, 0.08, 0.19, 0.2]), wanted);
}

#[test]
fn forced_moves_are_not_choices_and_a_keep_may_be_in_any_order() {
    let rules = json!({"keep": "choose", "entryRule": "turn"});
    let forced = review(&scripted(GameId::Greed, rules.clone(), 2, "throw 523346, keep 5, roll"));
    assert_eq!((forced.choices.len(), forced.players[0].accuracy), (0, None));
    let chosen = review(&scripted(GameId::Greed, rules, 2, "throw 513346, keep 51"));
    assert_eq!(chosen.choices.len(), 1);
}

#[test]
fn leaving_early_is_neither_luck_nor_an_error() {
    let cards = |script| review(&scripted(GameId::TenAndHalf, json!({}), 1, script)).players[0];
    let (left, paused) =
        (cards("card 9H, card 8S, stand, leave"), cards("card 9H, card 8S, stand"));
    let average = ten_and_half::Solution::new(&ten_and_half::Rules::default()).summary().expected;
    for player in [left, paused] {
        assert_close(player.start, average, 1e-12);
        assert_close(player.luck, 1.0 - average, 1e-12);
        assert_close(player.result, 1.0, 1e-12);
        assert_eq!((player.errors, player.gifts, player.choices), (0.0, 0.0, 1));
    }
}

#[test]
fn progress_rises_and_a_game_without_moves_has_its_start() {
    let game = scripted(GameId::Greed, json!({}), 2, "throw 444236, roll, throw 236");
    let mut reviewer = Reviewer::new(&game, solve(&game));
    let shares = [(); 4].map(|()| reviewer.step());
    assert_eq!(shares, [0.25, 0.5, 0.75, 1.0].map(Step::Working));
    assert!(matches!(reviewer.step(), Step::Done(_)));

    let first = review(&scripted(GameId::Greed, json!({}), 2, "")).players[0];
    assert!(first.start > 0.5 && first.start == first.result);
}

#[test]
fn the_analysis_of_another_game_gives_no_figures() {
    let game = scripted(GameId::TenAndHalf, json!({}), 1, "card 9H, card 8S, stand");
    for (id, rules) in [(GameId::Greed, json!({})), (GameId::TenAndHalf, json!("folk"))] {
        let review = Reviewer::new(&game, solve(&scripted(id, rules, 2, ""))).run();
        assert!(!review.exact && review.players.is_empty() && review.choices.is_empty());
    }
}
