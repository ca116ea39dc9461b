//! The exercise's answers, and its reading of outputs.

use push_your_luck::exercise::{Exercise, ExerciseError, Fault, Line, Stage};
use push_your_luck::ten_and_half::{self, Card, Move, Rank};
use push_your_luck::{GameId, Overrides, Player, Seed};

fn standard(stage: Stage) -> Exercise {
    Exercise::new(stage, &Overrides::default(), &Seed::new("2026001")).unwrap()
}

fn all_stages() -> impl Iterator<Item = Exercise> {
    GameId::ALL.into_iter().flat_map(Stage::of).map(standard)
}

#[test]
fn a_seed_keeps_its_cases() {
    let now = String::from_iter(all_stages().flat_map(|it| [it.input(), it.output()]));
    assert!(now == include_str!("../fixtures/v2/exercise-cases.txt"));
}

#[test]
fn an_output_is_read_as_programs_write_it() {
    for exercise in all_stages() {
        let right = exercise.output();
        let padded =
            |word: &str| word.parse::<f64>().map_or(word.to_uppercase(), |it| format!("{it:.6}"));
        let as_floats = right
            .lines()
            .map(|line| Vec::from_iter(line.split(' ').map(padded)).join("\t ") + "\r\n");
        for output in [
            as_floats.collect(),
            format!("\u{feff}\n{}\u{1a}", right.replace('\n', " \n\n")),
            right.trim().replace('\n', "\r"),
        ] {
            let mark = exercise.mark(&output);
            assert_eq!((mark.passed, mark.first, mark.fault), (mark.total, None, None), "{output}");
        }
    }
}

#[test]
fn a_copied_output_gets_little_and_does_not_fit() {
    for own in all_stages() {
        let marks = Vec::from_iter((0..30).map(|seed| {
            Exercise::new(own.stage(), &Overrides::default(), &Seed::new(&seed.to_string()))
                .unwrap()
                .mark(&own.output())
        }));
        assert!(
            marks.iter().all(|mark| 4 * mark.passed < mark.total && mark.likeness < 0.55),
            "{marks:?}"
        );
    }
}

#[test]
fn a_number_that_is_only_near_is_wrong() {
    let exercise = standard(Stage::Total);
    for wrong in [".4", ".51", ".05", ""] {
        assert!(exercise.mark(&exercise.output().replace(".5", wrong)).first.is_some(), "{wrong}");
    }
}

#[test]
fn a_game_counts_only_if_all_its_lines_are_right() {
    let exercise = standard(Stage::Game);
    let right = exercise.output();
    let mark = exercise.mark(&right.replacen("winner", "loser", 1));
    let line = 1 + right.lines().position(|line| line.starts_with("winner")).unwrap();
    assert_eq!((mark.passed + 1, mark.first.unwrap().line), (mark.total, line));
}

#[test]
fn what_is_wrong_with_a_whole_output_is_named() {
    let exercise = standard(Stage::Score);
    let (right, count) = (exercise.output(), exercise.cases().len());
    let prompted = String::from_iter(right.lines().map(|line| format!("Dice? {line}\n")));
    for (output, fault) in [
        (" \n".into(), Fault::Empty),
        ("\u{7f}ELF\u{2}\u{1}\u{1}\u{3}\u{fffd}".into(), Fault::Binary),
        ("import sys\nfor line in sys.stdin:\n    print(0, 6)\n".into(), Fault::SourceCode),
        ("#include <stdio.h>\nint main() {\n}\n".into(), Fault::SourceCode),
        (exercise.input(), Fault::Input),
        (prompted, Fault::Prompt { line: 1, text: "Dice?".into() }),
        (format!("debug: x=1\n{right}"), Fault::Stray { line: 1, text: "debug: x=1".into() }),
        (
            right.split_once('\n').unwrap().1.into(),
            Fault::LineCount { got: count - 1, expected: count },
        ),
    ] {
        assert_eq!(exercise.mark(&output).fault, Some(fault));
    }
}

#[test]
fn a_hand_needs_a_fixed_dealer() {
    for dealer in ["optimal", "rotating"] {
        let rules = Overrides::default().with("dealer", dealer);
        assert_eq!(Stage::Hand.check(&rules), Err(ExerciseError::NeedsFixedDealer));
        assert_eq!(Stage::Total.check(&rules), Ok(()));
    }
}

#[test]
fn a_hand_is_settled_as_the_referee_settles_it() {
    let book = GameId::TenAndHalf.rule_book();
    for preset in book.presets {
        let rules =
            book.settings_of(preset).overrides().with("dealer", "fixed").with("holeCard", false);
        let exercise = Exercise::new(Stage::Hand, &rules, &Seed::new(preset.name)).unwrap();
        for case in exercise.cases() {
            let Line::Hand { hits, deck } = &case.lines[0] else { panic!("{case:?}") };
            assert_eq!(refereed(&rules, hits, deck), case.answers[0], "{}", case.lines[0]);
        }
    }
}

fn refereed(rules: &Overrides, hits: &[bool], deck: &[Rank]) -> String {
    let rules = ten_and_half::Rules::new(rules).unwrap();
    let mut unused = Vec::from_iter(Card::deck(rules.jokers()));
    let mut referee = ten_and_half::Referee::new(rules, vec![Player::person("")]).unwrap();
    let (mut hits, mut deck) = (hits.iter(), deck.iter());
    while !referee.legal_moves().contains(&Move::Again) {
        let next = match referee.legal_moves().first() {
            Some(_) if *hits.next().unwrap() => Move::Hit,
            Some(_) => Move::Stand,
            None => {
                let rank = *deck.next().unwrap();
                Move::Card(
                    unused.remove(unused.iter().position(|card| card.rank() == rank).unwrap()),
                )
            }
        };
        referee.play(next).unwrap();
    }
    let [own, dealer] = [&referee.hands()[0], referee.dealer()].map(|hand| hand.total().get());
    format!("{} {own} {dealer}", referee.tallies()[0].points)
}
