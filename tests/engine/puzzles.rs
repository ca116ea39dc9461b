//! Sets of puzzles: that their answers are right, and that no rule of thumb finds them.

use push_your_luck::puzzle::{Focus, Puzzle, PuzzleError, PuzzleSet, Search, Theme};
use push_your_luck::{
    Analysis, Computer, Move, Overrides, Referee, Seed, Task, greed, ten_and_half,
};

fn dice(rules: &Overrides) -> Analysis {
    greed::Solver::new(&greed::Rules::new(rules).unwrap(), 2).unwrap().run().into()
}

fn cards(preset: &str) -> Analysis {
    let rules = ten_and_half::Rules::new(&Overrides::preset(preset)).unwrap();
    ten_and_half::Solution::new(&rules).into()
}

fn every_preset() -> Vec<(String, Analysis)> {
    use push_your_luck::GameId::{Greed, TenAndHalf};
    let at_dice = Greed.rule_book().presets.iter();
    // Shortened, since the long games take seconds to solve.
    let short = |name| Overrides::preset(name).with("target", 3000);
    let at_dice = at_dice.map(|it| (format!("greed {}", it.name), dice(&short(it.name))));
    let at_cards = TenAndHalf.rule_book().presets.iter();
    at_dice.chain(at_cards.map(|it| (format!("cards {}", it.name), cards(it.name)))).collect()
}

fn set(analysis: &Analysis, seed: &str, count: usize) -> PuzzleSet {
    Search::new(analysis.clone(), &Seed::new(seed), count, Focus::default()).unwrap().run()
}

/// Each computer player but master, "always throw" and "throw when behind".
fn rules_of_thumb(referee: &Referee) -> Vec<Move> {
    let computers = Computer::ALL.iter().copied().filter(|&it| it != Computer::Master);
    match referee {
        Referee::Greed(table) => {
            let players = greed::Players::new(table.rules());
            let total = |seat| table.sheet().line(seat).total;
            let is_behind = total(table.seat()) < total(1 - table.seat());
            let plain = |rolls| match table.keeps().first() {
                Some(richest) => greed::Move::Keep(richest.dice),
                None if rolls => greed::Move::Roll,
                None => greed::Move::Bank,
            };
            let moves = computers.map(|it| players.choose(it, table, None).unwrap());
            moves.chain([plain(true), plain(is_behind)]).map(Move::Greed).collect()
        }
        Referee::TenAndHalf(table) => {
            use ten_and_half::Move::{Hit, Stand};
            let is_behind = table.hands()[0].total() < table.dealer().total();
            let moves = computers.map(|it| ten_and_half::choose(it, table, None).unwrap());
            moves.chain([Hit, if is_behind { Hit } else { Stand }]).map(Move::TenAndHalf).collect()
        }
    }
}

#[test]
fn no_rule_of_thumb_nor_its_opposite_gets_more_than_65_percent() {
    for (name, analysis) in every_preset() {
        for (seed, count) in [("a", 30), ("b", 30), ("week 1", 30), ("c", 20), ("d", 10)] {
            let set = set(&analysis, seed, count);
            assert_eq!((set.puzzles.len(), set.is_balanced), (count, true), "{name} {seed}");
            let mut right = [0; 6];
            for puzzle in &set.puzzles {
                for (right, played) in right.iter_mut().zip(rules_of_thumb(puzzle.game.referee())) {
                    *right += usize::from(played == puzzle.best);
                }
            }
            let is_near_half = |&right: &usize| 100 * right.max(count - right) <= 65 * count;
            assert!(right.iter().all(is_near_half), "{name} {seed}: {right:?} of {count}");
        }
    }
}

#[test]
fn each_puzzle_is_a_persons_choice_whose_wrong_answer_costs_half_a_point() {
    for (name, analysis) in every_preset() {
        let puzzles = set(&analysis, "e", 30).puzzles;
        for (place, puzzle) in puzzles.iter().enumerate() {
            let referee = puzzle.game.referee();
            assert_eq!(referee.players()[referee.chooser().unwrap()].computer, None);
            let options = analysis.options(referee);
            assert_eq!((puzzle.best, puzzle.cost), (options[0].0, options[0].1 - options[1].1));
            assert!(puzzle.cost >= 0.005, "{name}: {}", puzzle.cost);
            assert_eq!(Puzzle::of(&puzzle.game, &analysis).as_ref(), Some(puzzle));
            assert!(!puzzles[..place].iter().any(|other| other.game == puzzle.game));
        }
    }
}

#[test]
fn a_seed_gives_the_set_that_it_gave_in_every_release() {
    let analyses = [
        dice(&Overrides::default()),
        dice(&Overrides::preset("tavern")),
        cards("standard"),
        cards("folk"),
    ];
    let mut lines = String::new();
    for puzzle in analyses.iter().flat_map(|analysis| set(analysis, "week 1", 10).puzzles) {
        let moves = &puzzle.game.record().moves;
        let last = moves[moves.len().saturating_sub(3)..].join(", ");
        lines += &format!("{} moves, ending {last}: {}\n", moves.len(), puzzle.best);
    }

    assert_eq!(lines, include_str!("../fixtures/v2/puzzle-sets.txt"));
}

#[test]
fn another_seed_gives_other_puzzles() {
    let analysis = dice(&Overrides::default());
    let (one, other) = (set(&analysis, "1", 30).puzzles, set(&analysis, "2", 30).puzzles);
    assert!(one.iter().all(|puzzle| !other.contains(puzzle)));
}

#[test]
fn a_theme_or_a_drill_has_only_its_positions_and_not_always_the_same_answer() {
    let analysis = dice(&Overrides::preset("tavern"));
    let themes = [Theme::Chasing, Theme::Leading, Theme::Keeping, Theme::LastTurn];
    let drill = Focus { theme: Some(Theme::Chasing), size: Some(2) };
    for focus in
        themes.map(|theme| Focus { theme: Some(theme), size: None }).into_iter().chain([drill])
    {
        let search = Search::new(analysis.clone(), &Seed::new("f"), 10, focus).unwrap();
        let puzzles = search.for_practice().run().puzzles;
        assert_eq!(puzzles.len(), 10, "{focus:?}");
        assert!(puzzles.iter().all(|puzzle| focus.fits(puzzle.game.referee())));
        let surprises = puzzles.iter().filter(|puzzle| puzzle.is_surprising).count();
        assert!((2..=8).contains(&surprises), "{focus:?}: {surprises}");
    }
}

#[test]
fn an_estimate_or_a_count_out_of_range_is_refused_and_rules_without_choices_give_none() {
    let refusal =
        |analysis, count| Search::new(analysis, &Seed::new("g"), count, Focus::default()).err();
    let rough = greed::Solver::new(&greed::Rules::default(), 2).unwrap().with_budget(0.0).run();
    assert_eq!(refusal(rough.into(), 5), Some(PuzzleError::NotExact));
    for count in [0, Search::MOST + 1] {
        assert_eq!(refusal(cards("standard"), count), Some(PuzzleError::Count));
    }
    let only_triples = Overrides::default().with("dice", 3).with("one", 0).with("five", 0);
    assert_eq!(set(&dice(&only_triples.with("target", 500)), "h", 3).puzzles, []);
}
