use harness::{Tab, assert_says};
use play::app::Message;
use push_your_luck::greed::{self, Points};
use push_your_luck::{Game, Referee, Task};
use solver::{News, Reply, Request};

const DUEL: &str = "game=greed&opponents=steady&lang=en";

/// Presses what the coach marks as best, or the only thing there is to press.
pub fn follow_coach(tab: &mut Tab) {
    if tab.can("pick-keep") {
        tab.press("pick-keep");
    }
    let options = tab.page.all("data-risky");
    let best = options.iter().find(|option| !option.all(".best").is_empty());
    let takes_risk = best.is_some_and(|best| best.attribute("data-risky") == Some("true"));
    if let Some(name) = ["roll", "hit"].into_iter().find(|name| takes_risk && tab.can(name)) {
        tab.press(name);
    } else {
        tab.make_move();
    }
}

/// The game as the table last described it to the solver.
fn asked_about(tab: &Tab) -> Option<Game> {
    let Some((_, Request::Advice(record) | Request::QuickAdvice(record))) = &tab.request else {
        return None;
    };
    Some(Game::replay(record).unwrap())
}

#[test]
fn a_hint_shows_the_solvers_figures_for_one_choice() {
    let mut tab = Tab::open(&format!("{DUEL}&seed=a"));
    tab.play_until("bank");
    assert!(tab.page.all(".hint").is_empty());

    let hint = tab.press("hint").settle().page.one(".hint").text();
    tab.press("bank").play_until("bank");
    assert!(tab.page.all(".hint").is_empty());

    let record = tab.play_to_end().records()[0];
    let [seen] = record.coach_seen[..] else { panic!("seen at {:?}", record.coach_seen) };
    let game = Game::replay_to(record, seen as usize).unwrap();
    let Referee::Greed(referee) = game.referee() else { panic!() };
    let options = greed::Solver::new(referee.rules(), 2).unwrap().run().options(referee);
    for (_, chance) in [options[0], options[1]] {
        assert_says(&hint, &format!("{:.1}% to win", 100.0 * chance));
    }
    let risk = greed::bust_chance(referee.rules(), referee.dice_left());
    assert_says(&hint, &format!("{:.0}% bust", 100.0 * risk));
}

#[test]
fn a_reload_does_not_hide_that_the_coach_was_seen() {
    let mut tab = Tab::open(&format!("{DUEL}&seed=a"));
    tab.play_until("bank").press("hint").settle().reload();
    assert_eq!(tab.play_to_end().records()[0].coach_seen.len(), 1);
}

#[test]
fn with_the_coach_off_nothing_is_offered_or_solved() {
    let mut tab = Tab::open(&format!("{DUEL}&seed=a&coach=off"));
    while tab.make_move() {
        assert!(tab.request.is_none() && !tab.can("hint") && tab.page.all(".coach").is_empty());
    }
    assert!(tab.records()[0].coach_seen.is_empty());
}

#[test]
fn switching_the_coach_on_takes_effect_at_once() {
    let mut tab = Tab::open(&format!("{DUEL}&seed=a&coach=off"));
    tab.play_until("bank").press("settings").press("Always").settle();
    assert_eq!(tab.page.one(".chances").all("li").len(), 2);
    assert_says(&tab.page.one(".hint").text(), "to win");
}

#[test]
fn the_solver_hears_of_no_seed_and_of_no_throw_still_in_the_air() {
    let mut tab = Tab::open(&format!("{DUEL}&seed=a&coach=always"));
    tab.settle().press("roll");
    assert!(tab.request.is_none(), "the dice have not settled");
    while tab.request.is_none() {
        assert!(tab.tick());
    }
    let game = asked_about(&tab).unwrap();
    assert_eq!((game.moves().len(), &game.record().seed), (1, &None));
}

#[test]
fn an_estimate_is_labelled() {
    let mut tab = Tab::open("game=greed&opponents=timid,timid,timid&lang=en&seed=a&coach=always");
    tab.play_until("bank");
    assert_says(&tab.page.one(".chances").text(), "estimate");
    assert_says(&tab.page.one(".hint").text(), "estimates");
}

#[test]
fn the_reason_quotes_the_position() {
    let (mut behind, mut risks) = (0, 0);
    for seed in 0..25 {
        let mut tab = Tab::open(&format!("{DUEL}&seed={seed}&coach=always&pace=instant"));
        while !tab.is_over() {
            let game = asked_about(&tab).unwrap();
            let Referee::Greed(referee) = game.referee() else { panic!() };
            let [own, rival] = [0, 1].map(|seat| referee.sheet().line(seat).total);
            let held = referee.turn_points();
            let reason = tab.settle().page.texts(".hint").concat();
            if reason.contains("behind") {
                let needed = Points::new(3050).unwrap().saturating_sub(rival);
                let gap = rival.get() - own.get();
                assert_says(
                    &reason,
                    &format!("{gap} behind and the leader needs {needed}, so banking {held}"),
                );
                assert_says(&reason, "Throw Best");
                behind += 1;
            } else if reason.contains("On average banking pays") {
                assert_says(&reason, &format!("you hold {held}"));
                assert_says(&reason, "Bank Best");
                risks += 1;
            }
            // Throwing on at every chance falls behind.
            if tab.can("roll") && seed % 2 == 0 {
                tab.press("roll");
            } else {
                follow_coach(&mut tab);
            }
        }
    }
    assert!(behind > 0 && risks > 0, "{behind} and {risks} such positions were met");
}

#[test]
fn master_plays_on_when_the_solver_cannot_start() {
    let mut tab = Tab::open("game=greed&opponents=master&lang=en&seed=a&pace=instant");
    // The first request only warms the solver up. Master waits for a later one.
    while !tab.text().contains("Master is working out") {
        tab.press(if tab.can("bank") { "bank" } else { "roll" });
    }
    let (ticket, _) = tab.request.take().unwrap();
    tab.send(Message::Solver { ticket, news: News::Reply(Reply::Unavailable) });
    assert_says(&tab.alerts().concat(), "solver could not start");
    while tab.make_move() {
        assert!(tab.request.is_none() || tab.is_over());
    }
    assert_eq!(tab.records().len(), 1);
}

#[test]
fn a_computers_real_strength_is_shown_on_request() {
    let mut tab = Tab::open("lang=en");
    tab.press("setup").press("measure").settle();
    assert_says(&tab.text(), "wins 33.6% of games against Master");
}

#[test]
fn the_table_says_when_it_waits_for_masters_solve() {
    let mut tab = Tab::open("game=ten-and-a-half&opponents=master&lang=en&seed=a&pace=instant");
    tab.press("stand");
    assert_says(&tab.text(), "Master is working out");
    assert!(!tab.settle().text().contains("Master is working out"));
}
