use play::coach::GreedReason::{self, *};
use push_your_luck::greed::{self, Calculator, Dice, Event, Move, Phase, Points};
use push_your_luck::{Game, GameId, Referee};
use solver::{Advice, Prospect, Service};
use ui::Lang;

use super::{Census, advice, at_each_choice, game_after, option, rule_sets};
use crate::random_rules::any_keys;

const KINDS: usize = 27;
/// Half of the last digit that the coach shows.
const UNSEEN: f64 = 0.0005;

fn referee(game: &Game) -> &greed::Referee {
    let Referee::Greed(referee) = game.referee() else { panic!("not Greed") };
    referee
}

/// Asks the referee what a move does, so that nothing is worked out as the coach does it.
fn after(referee: &greed::Referee, played: Move) -> (greed::Referee, Vec<Event>) {
    let mut after = referee.clone();
    let events = after.play(played).unwrap_or_default();
    (after, events)
}

fn follows(
    reason: GreedReason,
    now: &greed::Referee,
    calculator: &Calculator,
    options: &[Prospect],
) -> bool {
    match (reason, now.phase()) {
        (AllButLost, _) => options.iter().all(|option| option.worth < UNSEEN),
        (AllButWon, _) => options.iter().all(|option| option.worth >= 1.0 - UNSEEN),
        (Close, _) => options[0].worth - options[1].worth < UNSEEN,
        (NeedEntry { entry }, _) => {
            now.legal_moves() == [Move::Roll]
                && entry
                    == now.rules().least_bank().max(if now.sheet().line(now.seat()).is_in {
                        Points::ZERO
                    } else {
                        now.rules().entry_points()
                    })
                && now.turn_points() < entry
        }
        (MustThrow, _) => {
            now.legal_moves() == [Move::Roll] && now.dice_left() == now.rules().dice()
        }
        (_, Phase::Keeping(_)) => follows_for_keep(reason, now, options),
        _ => follows_for_roll_or_bank(reason, now, calculator, options),
    }
}

fn follows_for_keep(reason: GreedReason, now: &greed::Referee, options: &[Prospect]) -> bool {
    let keep = |dice: Dice| option(options, &Move::Keep(dice).to_string()).unwrap();
    let pays = |dice: Dice| now.keeps().iter().find(|keep| keep.dice == dice).unwrap().points;
    let kept = |dice| after(now, Move::Keep(dice)).0;
    let then = |dice, played: &str| keep(dice).then.first().is_some_and(|it| it.played == played);
    let richest = now.keeps()[0];
    let is_best = |dice| keep(dice).worth >= options[0].worth - 1e-6;
    let is_most = |dice, points| is_best(dice) && pays(dice) == points && points == richest.points;
    let gains = |dice, given_up| {
        is_best(dice)
            && pays(dice) + given_up == richest.points
            && given_up > Points::ZERO
            && keep(dice).worth - keep(richest.dice).worth >= UNSEEN
    };
    match reason {
        KeepAndWin { dice } => {
            is_best(dice) && after(&kept(dice), Move::Bank).0.phase() == Phase::Over(now.seat())
        }
        KeepMostAndRoll { dice, points } => is_most(dice, points) && then(dice, "roll"),
        KeepMostAndBank { dice, points } => is_most(dice, points) && then(dice, "bank"),
        KeepLastDice { dice, points } => {
            is_most(dice, points)
                && dice.len() == now.dice_left()
                && kept(dice).phase() != Phase::Deciding
        }
        KeepDiceToThrow { dice, given_up } => {
            let left = now.rules().dice_after(now.dice_left(), richest.dice.len());
            gains(dice, given_up) && then(dice, "roll") && kept(dice).dice_left() > left
        }
        KeepLess { dice, given_up } => gains(dice, given_up),
        _ => false,
    }
}

fn follows_for_roll_or_bank(
    reason: GreedReason,
    now: &greed::Referee,
    calculator: &Calculator,
    options: &[Prospect],
) -> bool {
    let [roll, bank] = ["roll", "bank"].map(|played| option(options, played).unwrap().worth);
    let (rolls, banks) = (roll - bank >= UNSEEN, bank - roll >= UNSEEN);
    let bust = greed::bust_chance(now.rules(), now.dice_left());
    let (seat, seats, goal) = (now.seat(), now.players().len(), now.rules().goal());
    let (banked, events) = after(now, Move::Bank);
    let [own, new_total] = [now, &banked].map(|it| it.sheet().line(seat).total);
    let others = (0..seats).filter(|&other| other != seat);
    let rival = others.map(|other| now.sheet().line(other).total).max().unwrap();
    let at_stake = |risk, held| risk == bust && held == now.turn_points();
    let leads = |total| total == new_total && banked.leader() == Some(seat);
    let opens = events.contains(&Event::FinalRound { seat });
    let is_near = |short: Points| new_total + short == goal && 4 * short.get() <= goal.get();
    let busts = now.sheet().line(seat).busts;
    let bank_from = calculator.bank_from_after(busts, now.dice_left());
    let points_say_bank = bank_from.is_some_and(|from| now.turn_points() >= from);
    match reason {
        BankWins => banked.phase() == Phase::Over(seat) && bank == 1.0,
        MustBeat { total, lead } => {
            total == new_total
                && Some(lead) == now.to_beat()
                && total <= lead
                && bank == 0.0
                && roll > 0.0
        }
        CannotBust => rolls && bust == 0.0,
        LeadTooThin { total, chance } => rolls && leads(total) && !opens && chance == bank,
        RaiseTheBar { total, chance } => rolls && leads(total) && opens && chance == bank,
        WorthTheRisk { risk, held, limit } => {
            Some(limit) == bank_from
                && rolls
                && at_stake(risk, held)
                && risk > 0.0
                && !points_say_bank
        }
        Behind { gap, needed, held } => {
            rolls
                && points_say_bank
                && own + gap == rival
                && rival + needed == goal
                && own + held == new_total
                && new_total < rival
        }
        FinishNow { short, needed } => {
            rolls && points_say_bank && is_near(short) && rival + needed == goal
        }
        RollWinsMore { risk, held } => rolls && at_stake(risk, held),
        TakeTheLead { total, risk } => {
            banks && leads(total) && !opens && risk == bust && risk > 0.0
        }
        AvoidPenalty { risk, penalty } => {
            banks && busts == 2 && risk == bust && penalty == own.min(now.rules().bust_penalty())
        }
        OpenFinalRound { total } => banks && opens && banked.to_beat() == Some(total),
        TooMuchToRisk { risk, held, limit } => {
            Some(limit) == bank_from
                && banks
                && at_stake(risk, held)
                && risk > 0.0
                && points_say_bank
        }
        Ahead { gap, risk } => {
            banks
                && !points_say_bank
                && rival + gap == new_total
                && gap > Points::ZERO
                && risk == bust
                && bank > 1.0 / seats as f64
        }
        StayInReach { held, short, risk } => {
            banks && !points_say_bank && at_stake(risk, held) && is_near(short) && bank >= 0.1
        }
        BankWinsMore { risk, held } => banks && at_stake(risk, held),
        AllButLost
        | AllButWon
        | Close
        | MustThrow
        | NeedEntry { .. }
        | KeepAndWin { .. }
        | KeepMostAndRoll { .. }
        | KeepMostAndBank { .. }
        | KeepLastDice { .. }
        | KeepDiceToThrow { .. }
        | KeepLess { .. } => false,
    }
}

#[track_caller]
fn checked_reason(game: &Game, calculator: &Calculator, advice: &Advice) -> GreedReason {
    let reason = GreedReason::of(referee(game), calculator, &advice.options).unwrap();
    let figures = serde_json::json!(advice.options);
    assert!(
        follows(reason, referee(game), calculator, &advice.options),
        "“{}” beside {figures} in {}",
        reason.say(Lang::En),
        serde_json::json!(game.record())
    );
    reason
}

#[test]
fn every_kind_of_reason_is_given_and_follows_from_its_figures() {
    let keys = any_keys(GameId::Greed, |key| match key {
        "target" => 1000..=2000,
        "entryPoints" | "triples" => 0..=500,
        "one" | "five" => 50..=150,
        "leastBank" | "bustPenalty" => 0..=250,
        _ => 0..=1000,
    });
    let mut census = Census::default();
    for (rules, seats) in rule_sets(GameId::Greed, keys, 48).iter().zip([2, 2, 3].repeat(16)) {
        let calculator = Calculator::new(&greed::Rules::new(rules).unwrap());
        at_each_choice(GameId::Greed, rules, seats, 10, |game, advice| {
            census.count(checked_reason(game, &calculator, advice));
        });
    }
    // Random rules seldom give a thin lead with a chaser to come.
    let thin = game_after(
        GameId::Greed,
        r#"{"entryPoints":0,"target":500,"finalRound":true,"hotDice":true}"#,
        3,
        "throw 555123, bank, throw 222155, roll, throw 222155",
    );
    let calculator = Calculator::new(referee(&thin).rules());
    census.count(checked_reason(&thin, &calculator, &advice(&mut Service::default(), &thin)));
    census.assert_kinds(KINDS);
}

#[test]
fn no_goal_is_called_near_when_the_game_is_lost() {
    let game = game_after(GameId::Greed, r#"{"entryPoints":0}"#, 2, "throw 111111, throw 152346");
    let (calculator, advice) =
        (Calculator::new(referee(&game).rules()), advice(&mut Service::default(), &game));
    assert_eq!(checked_reason(&game, &calculator, &advice), AllButLost);
}
