//! Students who do one assignment in the same browser.

use harness::{Device, Tab, assert_says};

use crate::assignment::count;

const LINK: &str = "game=ten-and-a-half&graded=10&pace=instant";

fn play_to(tab: &mut Tab, choices: usize) -> &mut Tab {
    while count(tab.settle()) != format!("{choices}/10 choices") {
        if !tab.make_move() {
            tab.press("again");
        }
    }
    tab
}

fn with_six_choices() -> Tab {
    let mut tab = Tab::open(LINK);
    play_to(&mut tab, 6);
    tab
}

#[test]
fn whoever_opens_the_link_is_asked_whose_the_attempt_is_but_a_reload_is_not() {
    let mut first = with_six_choices();
    assert_eq!(count(first.reload()), "6/10 choices");
    let mut second = Tab::open_on(&first.device, LINK);
    assert_says(&second.text(), "Whose attempt is this?");
    assert_says(&second.reload().text(), "6 of 10");
    assert_eq!(count(second.press("continue")), "6/10 choices");
    assert_says(&first.visit(&format!("?{LINK}")).text(), "Whose attempt is this?");
}

#[test]
fn nobody_is_asked_about_an_attempt_without_a_choice() {
    let first = Tab::open(LINK);
    assert_eq!(count(&Tab::open_on(&first.device, LINK)), "0/10 choices");
}

#[test]
fn the_second_student_starts_afresh_and_both_keep_their_work() {
    let ann = with_six_choices();
    let mut bo = Tab::open_on(&ann.device, LINK);
    assert_eq!(count(bo.press("start-own")), "0/10 choices");
    let score = bo.finish_assignment();
    bo.fill("name", "Bo");

    let mut later = Tab::open_on(&ann.device, LINK);
    assert_eq!(later.controls("continue").len(), 2);
    assert_says(&later.text(), "Bo");
    assert_eq!(count(later.press_nth("continue", 1)), "6/10 choices");
    later.press("back").press("whose").press_nth("continue", 1);
    assert_eq!(later.finish_assignment(), score);
}

#[test]
fn a_tab_left_open_does_not_slip_into_the_next_students_attempt() {
    let mut ann = with_six_choices();
    play_to(Tab::open_on(&ann.device, LINK).press("start-own"), 2);
    ann.make_move();
    assert_says(&ann.text(), "Whose attempt is this?");
    assert_eq!(count(ann.press_nth("continue", 1)), "6/10 choices");
}

#[test]
fn without_room_to_keep_the_first_students_work_it_is_not_replaced() {
    let device: Device = with_six_choices().device;
    device.room.set(device.storage.borrow().values().map(String::len).sum());
    let mut tab = Tab::open_on(&device, LINK);
    assert!(!tab.press("start-own").alerts().is_empty());
    assert_eq!(count(tab.press("continue")), "6/10 choices");
}

#[test]
fn erasing_for_the_next_student_can_be_undone_and_loses_neither_attempt() {
    let mut tab = with_six_choices();
    let score = tab.finish_assignment();
    tab.fill("name", "Ann").press("next-student");
    play_to(&mut tab, 2).press("undo");
    assert_eq!(tab.finish_assignment(), score);
    assert_eq!(tab.controls("name")[0].attribute("value"), Some("Ann"));
    assert_says(&tab.press("whose").text(), "choices made: 2 of");
}

#[test]
fn the_page_says_how_long_a_browser_keeps_the_work() {
    let mut tab = with_six_choices();
    assert_says(&tab.press("back").text(), "Safari may erase it");
    tab.press("continue").finish_assignment();
    assert_says(&tab.text(), "Hand it in today");
}

#[test]
fn a_finished_attempt_is_not_inherited_either() {
    let mut first = Tab::open(LINK);
    let score = first.finish_assignment();
    first.fill("name", "Ann");
    let mut second = Tab::open_on(&first.device, LINK);
    assert_says(&second.text(), "Whose attempt is this?");
    assert_eq!(count(second.press("start-own").settle()), "0/10 choices");
    assert_eq!(Tab::open_on(&first.device, LINK).press("continue").finish_assignment(), score);
}
