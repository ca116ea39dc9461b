//! Games of Greed that between them reach every corner of the rules.

use super::director::{Director, Playbook, units};
use super::throws::{padded, telling_patterns};
use super::{Line, Random};
use crate::greed::{Dice, EntryRule, Move, Rules};

/// How many moves of a game are left to chance.
const RANDOM_MOVES: usize = 80;

/// How many play, and what they bring about before the game is played out.
type Script = (usize, fn(&mut Director));

const SCRIPTS: [Script; 12] = [
    (2, get_in_narrowly),
    (2, stop_just_short),
    (2, tie_on_the_goal),
    (3, pass_the_leader),
    (2, score_with_every_die),
    (2, run_out_of_dice),
    (2, bust_again_and_again),
    (2, score_one_by_one),
    (2, play_by_chance),
    (3, play_by_chance),
    (4, play_by_chance),
    (8, play_by_chance),
];

pub(super) fn make(rules: &Rules, random: &mut Random) -> Vec<Vec<Line>> {
    let refused = [(1, rules.dice()), (2, rules.dice() - 1)];
    let mut cases = Vec::from(refused.map(|(players, dice)| vec![Line::Game { players, dice }]));
    let book = Playbook::new(rules, random);
    for (players, script) in SCRIPTS {
        cases.extend(Director::new(&book, players, random).map(|mut game| {
            script(&mut game);
            game.finish()
        }));
    }
    let mut patterns = telling_patterns(rules, random);
    while !patterns.is_empty()
        && let Some(mut game) = Director::new(&book, 2, random)
    {
        game.get_all_in();
        // A few to a game, so that one wrong score does not cost the mark for all.
        for pattern in patterns.split_off(patterns.len().saturating_sub(8)) {
            if game.is_over() || game.referee.to_beat().is_some() {
                patterns.extend((game.lines.len() > 12).then_some(pattern));
                continue;
            }
            let throw = padded(rules, &pattern, rules.dice(), game.random);
            game.throw(&throw, None);
            if game.is_mid_turn() {
                game.bust();
            }
        }
        cases.push(game.finish());
    }
    cases
}

fn get_in_narrowly(game: &mut Director) {
    let (book, rules) = (game.book, &game.book.rules);
    let entry = rules.entry_points().units() as usize;
    if rules.entry_rule() == EntryRule::Turn {
        match book.turns_leaving(0).rfind(|&held| held < entry) {
            Some(held) => game.reach(held, 0),
            None => game.bust(),
        }
    } else {
        let short_by = |throw: &Dice| entry.checked_sub(1 + units(&throw.score(rules)));
        game.throw_lowest(|throw, _| short_by(throw));
    }
    game.get_in();
    game.end_turn();
    // Getting in and then busting, and a small first throw once in.
    game.get_in();
    for _ in 0..3 {
        if game.is_mid_turn() {
            game.bust();
        }
        game.throw_lowest(|_, keep| Some(units(keep)).filter(|&points| points > 0));
    }
}

/// The totals that `seat` can still reach, in rising order, a little past the goal.
fn totals_in_reach(game: &Director, seat: usize) -> Vec<usize> {
    let goal = game.book.rules.goal().units() as usize;
    let ways = game.book.ways(goal + 2 * game.book.banks().next().unwrap_or(0) + 4);
    (0..ways.len())
        .filter(|&gain| ways[gain].is_some())
        .map(|gain| game.total(seat) + gain)
        .collect()
}

/// The highest total that does not win, and the next two.
fn around_the_goal(game: &Director) -> [usize; 3] {
    let (totals, goal) = (totals_in_reach(game, 0), game.book.rules.goal().units() as usize);
    let first = totals.partition_point(|&total| total < goal);
    [first.saturating_sub(1), first, first + 1].map(|place| totals.get(place).copied().unwrap_or(0))
}

fn stop_just_short(game: &mut Director) {
    game.get_all_in();
    let [short, ..] = around_the_goal(game);
    game.race(&[short, 0], 0);
}

fn tie_on_the_goal(game: &mut Director) {
    game.get_all_in();
    let [_, goal, _] = around_the_goal(game);
    game.race(&[goal, goal], 0);
}

fn pass_the_leader(game: &mut Director) {
    game.get_all_in();
    let [short, goal, more] = around_the_goal(game);
    game.race(&[more, goal, short], 1);
}

fn score_with_every_die(game: &mut Director) {
    game.get_all_in();
    game.throw_lowest(|throw, keep| (keep.dice.len() == throw.len()).then(|| units(keep)));
    if game.is_mid_turn() {
        game.throw_lowest(|throw, keep| {
            (units(keep) > 0 && keep.dice.len() < throw.len()).then(|| units(keep))
        });
        game.bust();
    }
    let (book, rules) = (game.book, &game.book.rules);
    let dice = rules.dice_after(1, 1);
    book.turns_leaving(dice).take(1).for_each(|held| game.reach(held, dice));
    game.end_turn();
    // Under `noScore` this pays, and otherwise it is a bust.
    game.throw_lowest(|throw, _| {
        let is_plain = throw.faces().iter().all(|face| ![1, 5].contains(face));
        let groups = throw.faces().chunk_by(u8::eq).count();
        is_plain.then(|| {
            (throw.faces().windows(3).any(|three| three[0] == three[2]), usize::MAX - groups)
        })
    });
}

/// On each side of `leastBank`, and a bank of as little as it allows.
fn run_out_of_dice(game: &mut Director) {
    game.get_all_in();
    let (book, least) = (game.book, game.book.rules.least_bank().units() as usize);
    let below = book.turns_leaving(0).rfind(|&held| held < least);
    for held in below.into_iter().chain(book.turns_leaving(0).find(|&held| held >= least)) {
        game.reach(held, 0);
    }
    book.banks().take(1).for_each(|held| game.bank(held));
}

/// A bank ends a run, a penalty comes off in full and then stops at 0, and the count starts again.
fn bust_again_and_again(game: &mut Director) {
    game.get_all_in();
    let (book, least) = (game.book, game.book.banks().next().unwrap_or(0));
    let [short, ..] = around_the_goal(game);
    game.race(&[short.saturating_sub(least), 0], 0);
    for turn in 0..22 {
        match turn {
            1 | 4
                if game.total(game.referee.seat()) + least < book.rules.goal().units() as usize =>
            {
                game.bank(least)
            }
            _ => game.bust(),
        }
    }
}

/// Dice of different throws must not combine.
fn score_one_by_one(game: &mut Director) {
    game.get_all_in();
    for _ in 0..game.book.rules.dice() {
        game.throw_lowest(|_, keep| (keep.dice.len() == 1).then(|| keep.dice.faces()[0]));
    }
}

fn play_by_chance(game: &mut Director) {
    for _ in 0..RANDOM_MOVES {
        let throw = Move::Throw(game.random.throw(game.referee.dice_left()));
        let played = game.random.pick(game.referee.legal_moves()).unwrap_or(throw);
        game.play(played);
    }
    if let Some(&keep @ Move::Keep(_)) = game.referee.legal_moves().first() {
        game.play(keep);
    }
}
