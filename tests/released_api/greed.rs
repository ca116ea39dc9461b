//! What release 0.1.0 has in `push_your_luck::greed`.

use std::error::Error;
use std::fmt::{Debug, Display};
use std::hash::Hash;
use std::ops::{Add, AddAssign, RangeInclusive};
use std::str::FromStr;
use std::sync::Arc;

use push_your_luck::greed::{
    Calculator, ChoiceTable, Combination, Comparison, ComparisonError, Decision, Dice, EntryRule,
    Event, Habit, Habits, Keep, Line, Move, MoveError, Pattern, Phase, Players, Points, Position,
    PositionError, Questions, Referee, Rules, ScoreSheet, Slip, Solution, Solver, Strategy,
    TableError, bust_chance, score_spread,
};
use push_your_luck::{Computer, Player, SeatingError, Task, keys};

use crate::is;

fn calculator() {
    implements!(Calculator: Clone, Debug);
    let _: fn(&Rules) -> Calculator = Calculator::new;
    let _: fn(&Calculator) -> f64 = Calculator::average;
    let _: fn(&Calculator, usize) -> Option<Points> = Calculator::bank_from;
}

fn choice_table() {
    implements!(ChoiceTable: Clone, Debug, PartialEq);
    let _ = |questions: &Questions, rolls: &mut dyn FnMut(&Position) -> bool| -> ChoiceTable {
        ChoiceTable::tabulate(questions, rolls)
    };
    let _: fn(&Questions, &[u8]) -> Result<ChoiceTable, TableError> = ChoiceTable::from_bytes;
    let _: fn(&ChoiceTable) -> &[u8] = ChoiceTable::as_bytes;
    let _: fn(&ChoiceTable) -> &Rules = ChoiceTable::rules;
}

fn combination(it: Combination) {
    implements!(Combination: Clone, Copy, Debug, PartialEq, Eq);
    let Combination { pattern, points, .. } = it;
    is::<(Pattern, Points)>(&(pattern, points));
    let _: fn(&Combination) -> Dice = Combination::dice;
}

fn comparison() {
    implements!(Comparison: Debug, Task<Output = Result<f64, ComparisonError>>);
    let _: fn(&Rules, Strategy, Strategy) -> Comparison = Comparison::new;
    let _: fn(Comparison, Arc<Solution>) -> Comparison = Comparison::with_solution;
}

fn comparison_error(it: ComparisonError) {
    implements!(ComparisonError: Clone, Copy, Debug, PartialEq, Eq, Error, Display);
    match it {
        ComparisonError::NeverFinishes => {}
        ComparisonError::TooLarge => {}
        ComparisonError::OtherRules => {}
        _ => {}
    }
    const _: () = assert!(ComparisonError::NeverFinishes as u8 == 0);
    const _: () = assert!(ComparisonError::TooLarge as u8 == 1);
    const _: () = assert!(ComparisonError::OtherRules as u8 == 2);
}

fn decision(it: Decision) {
    implements!(Decision: Clone, Copy, Debug, PartialEq);
    let Decision { roll, bank, .. } = it;
    is::<(Option<f64>, Option<f64>)>(&(roll, bank));
}

fn dice() {
    implements!(Dice: Clone, Copy, Debug, Default, PartialEq, Eq, Hash, Display);
    const _: usize = Dice::MOST;
    let _: fn(&[u8]) -> Option<Dice> = Dice::new;
    let _: fn(&Dice) -> &[u8] = Dice::faces;
    let _: fn(&Dice) -> usize = Dice::len;
    let _: fn(&Dice) -> bool = Dice::is_empty;
    let _: fn(&Dice) -> Dice = Dice::sorted;
    let _: fn(&Dice, &Rules) -> Keep = Dice::score;
}

fn entry_rule(it: EntryRule) {
    implements!(EntryRule: Clone, Copy, Debug, PartialEq, Eq);
    match it {
        EntryRule::Throw => {}
        EntryRule::ThrowBank => {}
        EntryRule::ThrowWait => {}
        EntryRule::Turn => {}
        _ => {}
    }
    const _: () = assert!(EntryRule::Throw as u8 == 0);
    const _: () = assert!(EntryRule::ThrowBank as u8 == 1);
    const _: () = assert!(EntryRule::ThrowWait as u8 == 2);
    const _: () = assert!(EntryRule::Turn as u8 == 3);
}

fn event(it: Event) {
    implements!(Event: Clone, Copy, Debug, PartialEq, Eq);
    match it {
        Event::TurnStarted { seat, to_beat } => is::<(usize, Option<Points>)>(&(seat, to_beat)),
        Event::Thrown { seat, dice } => is::<(usize, Dice)>(&(seat, dice)),
        Event::MissedEntry { seat, points } => is::<(usize, Points)>(&(seat, points)),
        Event::Entered { seat } => is::<usize>(&seat),
        Event::Scored { seat, keep, turn_points, dice_left } => {
            is::<(usize, Keep, Points, usize)>(&(seat, keep, turn_points, dice_left))
        }
        Event::Bust { seat, lost } => is::<(usize, Points)>(&(seat, lost)),
        Event::Banked { seat, points, total, forced } => {
            is::<(usize, Points, Points, bool)>(&(seat, points, total, forced))
        }
        Event::FinalRound { seat } => is::<usize>(&seat),
        Event::Won { seat, total } => is::<(usize, Points)>(&(seat, total)),
        _ => {}
    }
}

fn habit(it: Habit) {
    implements!(Habit: Clone, Copy, Debug, PartialEq);
    let Habit { slip, turn_points, dice, per_game, cost, .. } = it;
    is::<(Slip, Points, usize, f64, f64)>(&(slip, turn_points, dice, per_game, cost));
}

fn habits() {
    implements!(Habits: Debug, Task<Output = Vec<Habit>>);
    let _: fn(Arc<Solution>, ChoiceTable) -> Result<Habits, ComparisonError> = Habits::new;
}

fn keep(it: Keep) {
    implements!(Keep: Clone, Copy, Debug, Default, PartialEq, Eq);
    let Keep { dice, points, .. } = it;
    is::<(Dice, Points)>(&(dice, points));
}

fn line(it: Line) {
    implements!(Line: Clone, Copy, Debug, PartialEq, Eq);
    let Line { id, is_in, total, .. } = it;
    is::<(u8, bool, Points)>(&(id, is_in, total));
}

fn move_type(it: Move) {
    implements!(Move: Clone, Copy, Debug, PartialEq, Eq, Display, FromStr<Err = MoveError>);
    match it {
        Move::Throw(field) => is::<Dice>(&field),
        Move::Keep(field) => is::<Dice>(&field),
        Move::Roll => {}
        Move::Bank => {}
        _ => {}
    }
}

fn move_error(it: MoveError) {
    implements!(MoveError: Clone, Copy, Debug, PartialEq, Eq, Error, Display);
    match it {
        MoveError::Unreadable => {}
        MoveError::OutOfOrder => {}
        MoveError::GameOver => {}
        MoveError::WrongDiceCount(field) => is::<usize>(&field),
        MoveError::IllegalKeep => {}
        MoveError::UnderEntry(field) => is::<Points>(&field),
        _ => {}
    }
}

fn pattern(it: Pattern) {
    implements!(Pattern: Clone, Copy, Debug, PartialEq, Eq);
    match it {
        Pattern::Single => {}
        Pattern::OfAKind => {}
        Pattern::SixOnes => {}
        Pattern::Straight => {}
        Pattern::Run => {}
        Pattern::ThreePairs => {}
        Pattern::FourAndPair => {}
        Pattern::TwoTriples => {}
        _ => {}
    }
    const _: () = assert!(Pattern::Single as u8 == 0);
    const _: () = assert!(Pattern::OfAKind as u8 == 1);
    const _: () = assert!(Pattern::SixOnes as u8 == 2);
    const _: () = assert!(Pattern::Straight as u8 == 3);
    const _: () = assert!(Pattern::Run as u8 == 4);
    const _: () = assert!(Pattern::ThreePairs as u8 == 5);
    const _: () = assert!(Pattern::FourAndPair as u8 == 6);
    const _: () = assert!(Pattern::TwoTriples as u8 == 7);
}

fn phase(it: Phase) {
    implements!(Phase: Clone, Copy, Debug, PartialEq, Eq);
    match it {
        Phase::Throwing => {}
        Phase::Keeping(field) => is::<Dice>(&field),
        Phase::Deciding => {}
        Phase::Over(field) => is::<usize>(&field),
        _ => {}
    }
}

fn players() {
    implements!(Players: Clone, Debug);
    let _: fn(&Rules) -> Players = Players::new;
    let _: fn(&Players) -> &Calculator = Players::calculator;
    let _: fn(&Players, Computer, &Referee, Option<&Solution>) -> Option<Move> = Players::choose;
    let _: fn(&Players, &ChoiceTable, &Referee) -> Option<Move> = Players::choose_from;
}

fn points() {
    implements!(Points: Clone, Copy, Debug, Default, PartialEq, Eq, PartialOrd, Ord, Hash, Add<Output = Points>, AddAssign, Display);
    const _: Points = Points::ZERO;
    const _: u32 = Points::UNIT;
    let _: fn(u32) -> Option<Points> = Points::new;
    const fn new(points: u32) -> Option<Points> {
        Points::new(points)
    }
    let _: fn(Points) -> u32 = Points::get;
    const fn get(it: Points) -> u32 {
        Points::get(it)
    }
    let _: fn(Points) -> u32 = Points::units;
    const fn units(it: Points) -> u32 {
        Points::units(it)
    }
    let _: fn(Points, Points) -> Points = Points::saturating_sub;
    const fn saturating_sub(it: Points, other: Points) -> Points {
        Points::saturating_sub(it, other)
    }
}

fn position(it: Position) {
    implements!(Position: Clone, Debug, Default, PartialEq, Eq);
    let Position { scores, turn_points, dice, turns_left } = it;
    is::<(Vec<Option<u32>>, u32, usize, Option<usize>)>(&(
        scores.clone(),
        turn_points,
        dice,
        turns_left,
    ));
    let _ = Position { scores, turn_points, dice, turns_left };
}

fn position_error(it: PositionError) {
    implements!(PositionError: Clone, Copy, Debug, PartialEq, Eq, Error, Display);
    match it {
        PositionError::ScoreCount(field) => is::<usize>(&field),
        PositionError::UnevenPoints(field) => is::<u32>(&field),
        PositionError::EveryoneIsIn => {}
        PositionError::NotIn => {}
        PositionError::DiceCount(field) => is::<usize>(&field),
        PositionError::PastTheGoal(field) => is::<u32>(&field),
        PositionError::NoFinalRound => {}
        PositionError::TurnsLeft(field) => is::<usize>(&field),
        PositionError::NoOpener => {}
        _ => {}
    }
}

fn questions() {
    implements!(Questions: Clone, Debug, PartialEq);
    const _: usize = Questions::MOST;
    let _: fn(&Rules) -> Result<Questions, TableError> = Questions::new;
    let _: fn(&Questions) -> usize = Questions::count;
    let _: fn(&Questions) -> Vec<Option<u32>> = Questions::own_scores;
    let _: fn(&Questions) -> Vec<Option<u32>> = Questions::other_scores;
    let _: fn(&Questions, Option<u32>) -> u32 = Questions::most_turn_points;
    let _: fn(&Questions) -> usize = Questions::most_dice;
}

fn referee() {
    implements!(Referee: Clone, Debug, PartialEq);
    const _: RangeInclusive<usize> = Referee::SEATS;
    let _: fn(Rules, Vec<Player>) -> Result<Referee, SeatingError> = Referee::new;
    let _: fn(&mut Referee, Move) -> Result<Vec<Event>, MoveError> = Referee::play;
    let _: fn(&Referee) -> &Rules = Referee::rules;
    let _: fn(&Referee) -> &[Player] = Referee::players;
    let _: fn(&Referee) -> &ScoreSheet = Referee::sheet;
    let _: fn(&Referee) -> Phase = Referee::phase;
    let _: fn(&Referee) -> usize = Referee::seat;
    let _: fn(&Referee) -> u32 = Referee::round;
    let _: fn(&Referee) -> u32 = Referee::throws_this_turn;
    let _: fn(&Referee) -> Points = Referee::turn_points;
    let _: fn(&Referee) -> usize = Referee::dice_left;
    let _: fn(&Referee) -> Vec<Keep> = Referee::keeps;
    let _: fn(&Referee) -> bool = Referee::can_bank;
    let _: fn(&Referee) -> bool = Referee::bank_wins;
    let _: fn(&Referee) -> Option<Points> = Referee::to_beat;
    let _: fn(&Referee) -> Option<usize> = Referee::leader;
    let _: fn(&Referee) -> Option<usize> = Referee::turns_left;
}

fn rules() {
    implements!(Rules: Clone, Debug, PartialEq, Default);
    let _: fn(&Rules) -> f64 = Rules::entry_chance;
    let _: fn(&keys::Overrides) -> Result<Rules, keys::RulesError> = Rules::new;
    let _: fn(&Rules) -> &keys::Settings = Rules::settings;
    let _: fn(&Rules) -> usize = Rules::dice;
    let _: fn(&Rules) -> Points = Rules::target;
    let _: fn(&Rules) -> Points = Rules::goal;
    let _: fn(&Rules) -> bool = Rules::final_round;
    let _: fn(&Rules) -> Points = Rules::entry_points;
    let _: fn(&Rules) -> EntryRule = Rules::entry_rule;
    let _: fn(&Rules) -> bool = Rules::choose_keep;
    let _: fn(&Rules) -> bool = Rules::hot_dice;
    let _: fn(&Rules) -> &[Combination] = Rules::combinations;
    let _: fn(&Rules, &Dice) -> Vec<Keep> = Rules::keeps;
    let _: fn(&Rules, &Dice) -> Option<Vec<Combination>> = Rules::split;
    let _: fn(&Rules, usize, usize) -> usize = Rules::dice_after;
}

fn score_sheet() {
    implements!(ScoreSheet: Clone, Debug, PartialEq, Eq);
    let _: fn(&ScoreSheet) -> &[Line] = ScoreSheet::lines;
    let _: fn(&ScoreSheet, usize) -> Line = ScoreSheet::line;
}

fn slip(it: Slip) {
    implements!(Slip: Clone, Copy, Debug, PartialEq, Eq);
    match it {
        Slip::Rolls => {}
        Slip::Banks => {}
        Slip::Keeps => {}
        _ => {}
    }
    const _: () = assert!(Slip::Rolls as u8 == 0);
    const _: () = assert!(Slip::Banks as u8 == 1);
    const _: () = assert!(Slip::Keeps as u8 == 2);
}

fn solution() {
    implements!(Solution: Clone, Debug);
    let _: fn(&Solution) -> &Rules = Solution::rules;
    let _: fn(&Solution) -> usize = Solution::players;
    let _: fn(&Solution) -> bool = Solution::exact;
    let _: fn(&Solution) -> Vec<f64> = Solution::win_chances;
    let _: fn(&Solution, &Position) -> Result<Decision, PositionError> = Solution::decision;
    let _: fn(&Solution, &Position) -> Result<Vec<Points>, PositionError> = Solution::bank_from;
    let _: fn(&Solution, &Position, &Dice) -> Result<Vec<(Keep, f64)>, PositionError> =
        Solution::keeps;
    let _: fn(&Solution, &Referee) -> Vec<(Move, f64)> = Solution::options;
    let _: fn(&Solution, &Referee) -> Vec<f64> = Solution::values;
    let _: fn(&Solution) -> Vec<f32> = Solution::to_table;
    let _: fn(&Rules, usize, Vec<f32>) -> Option<Solution> = Solution::from_table;
}

fn solver() {
    implements!(Solver: Debug, Task<Output = Solution>);
    let _: fn(&Rules, usize) -> Result<Solver, SeatingError> = Solver::new;
    let _: fn(Solver, f64) -> Solver = Solver::with_budget;
}

fn strategy(it: Strategy) {
    implements!(Strategy: Clone, Debug, PartialEq, From<Computer>, From<ChoiceTable>);
    match it {
        Strategy::Computer(field) => is::<Computer>(&field),
        Strategy::Table(field) => is::<Box<ChoiceTable>>(&field),
        _ => {}
    }
}

fn table_error(it: TableError) {
    implements!(TableError: Clone, Copy, Debug, PartialEq, Eq, Error, Display);
    match it {
        TableError::TooLarge(field) => is::<usize>(&field),
        TableError::WrongLength(field) => is::<usize>(&field),
        _ => {}
    }
}

fn functions() {
    let _: fn(&Rules, usize) -> f64 = bust_chance;
    let _: fn(&Rules, usize) -> Vec<(Points, f64)> = score_spread;
}
