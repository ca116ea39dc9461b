//! An assignment on a learning platform. The browser tests do the same under a real runtime.

use harness::{Device, Lms, Tab, assert_says};

use crate::assignment::{DICE, count};

const STATUS: &str = "cmi.core.lesson_status";
const SCORE: &str = "cmi.core.score.raw";

/// On a computer that has never seen the learner, and that stores nothing.
fn launch(lms: &Lms, query: &str) -> Tab {
    let device = Device::default().on(lms);
    device.is_denied.set(true);
    Tab::open_on(&device, query)
}

fn short() -> String {
    format!("{DICE}&graded=9")
}

#[test]
fn a_package_that_is_opened_and_not_played_stays_incomplete() {
    let lms = Lms::with(&[("cmi.core.student_name", "张, 三")]);
    assert_says(&launch(&lms, &short()).settle().text(), "张, 三");
    assert_eq!([lms.get(STATUS), lms.get(SCORE)], ["incomplete", ""]);
}

#[test]
fn every_choice_is_committed_and_the_score_with_the_last() {
    let (lms, mut made) = (Lms::with(&[]), 0);
    while lms.get(STATUS) != "completed" {
        assert_eq!(lms.get(SCORE), "");
        let mut tab = launch(&lms, &short());
        let before = count(&tab);
        assert_eq!(before, format!("{made}/9 choices"));
        while count(tab.settle()) == before {
            if !tab.make_move() {
                tab.press("again");
            }
        }
        assert_eq!(tab.alerts(), [""; 0]);
        made += 1;
    }
    assert_eq!(made, 9);
    assert_eq!(lms.get(SCORE).parse(), Ok(Tab::open(&short()).finish_assignment()));
}

#[test]
fn a_finished_game_is_committed_at_once() {
    let (lms, query) = (Lms::with(&[]), format!("{DICE}&graded=30"));
    let mut tab = launch(&lms, &query);
    tab.play_to_end();
    let mut resumed = launch(&lms, &query);
    assert_eq!(resumed.settle().text(), tab.press("again").settle().text());
}

#[test]
fn a_worse_attempt_never_lowers_the_recorded_score_and_a_better_one_raises_it() {
    let lms = Lms::with(&[(STATUS, "passed"), (SCORE, "99.5")]);
    let mut tab = launch(&lms, &short());
    assert!(tab.finish_assignment() < 99.5);
    assert_says(&tab.text(), "has recorded 99.5");
    tab.press("try-again").make_move();
    assert_eq!([lms.get(STATUS), lms.get(SCORE)], ["passed", "99.5"]);

    let lms = Lms::with(&[(STATUS, "completed"), (SCORE, "9")]);
    let score = launch(&lms, &short()).finish_assignment();
    assert!(score > 9.0);
    assert_eq!(lms.get(SCORE).parse(), Ok(score));
}

#[test]
fn a_platform_that_records_nothing_is_admitted_and_the_work_can_be_handed_in() {
    let mut visit = launch(&Lms::with(&[("cmi.core.credit", "no-credit")]), &short());
    assert_says(&visit.alerts().concat(), "not recording");
    visit.finish_assignment();
    assert!(visit.can("copy-hand-in"));

    let lms = Lms::with(&[]);
    let mut tab = launch(&lms, &short());
    lms.is_down.set(true);
    let score = tab.finish_assignment();
    assert!(tab.can("copy-hand-in") && lms.get(SCORE).is_empty());
    lms.is_down.set(false);
    assert!(!tab.press("send-again").can("copy-hand-in"));
    assert_eq!(lms.get(SCORE).parse(), Ok(score));
}

#[test]
fn learners_who_share_a_computer_do_not_share_an_attempt() {
    let device = Device::default().on(&Lms::with(&[]));
    Tab::open_on(&device, &short()).finish_assignment();
    let next = device.on(&Lms::with(&[]));
    assert_eq!(count(&Tab::open_on(&next, &short())), "0/9 choices");
}

#[test]
fn progress_from_another_assignment_or_damaged_is_not_taken_up() {
    let lms = Lms::with(&[("cmi.suspend_data", "undefined")]);
    launch(&lms, &short()).play_until("bank").press("bank");
    assert_eq!(count(&launch(&lms, "game=ten-and-a-half&graded=9")), "0/9 choices");
}
