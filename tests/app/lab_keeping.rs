//! A student's players and a teacher's tournament are kept.

use harness::{Device, Tab, assert_says};
use play::app::Message;
use play::files::OpenedFile;

use crate::lab::{lab, table};

const SMALL: &str = r#"view=lab&game=greed&rules={"target":500}&pace=instant"#;

fn value(tab: &Tab, field: &str) -> String {
    tab.controls(field)[0].attribute("value").unwrap().into()
}

#[test]
fn changing_an_example_keeps_the_students_own_code() {
    let mut tab = lab(SMALL, "Build a player");
    tab.press("JavaScript").fill("code", "dice > 3").press("Count the dice");
    let changed = value(&tab, "code") + " ";
    tab.fill("code", &changed).reload();
    assert_eq!(value(tab.press("My code"), "code"), "dice > 3");
    assert_eq!(value(tab.press("My code 2"), "code"), changed);
    assert!(!tab.press("remove-version").can("My code 2"));
    assert_eq!(value(tab.press("bring-back").reload(), "code"), changed);
}

#[test]
fn a_slider_that_passes_through_another_versions_value_leaves_it_alone() {
    let mut tab = lab(SMALL, "Build a player");
    tab.fill("slide", "100").press("One limit").fill("slide", "50");
    tab.fill("slide", "100").fill("slide", "150");
    assert_eq!(value(tab.press("My sliders"), "slide"), "100");
    assert_eq!(value(tab.press("My sliders 2"), "slide"), "150");
}

#[test]
fn a_second_tab_takes_up_the_first_ones_code_and_does_not_overwrite_it() {
    let device = Device::default();
    let [mut first, mut second] = [(); 2].map(|()| Tab::open_on(&device, SMALL));
    second.press("Build a player");
    first.press("Build a player").press("JavaScript").fill("code", "dice > 3");
    second.notice_storage();
    second.fill("player-name", "Ann");
    assert_eq!(value(first.reload(), "code"), "dice > 3");
    assert_eq!(value(&first, "player-name"), "Ann");
}

fn tournament() -> Tab {
    let mut tab = lab(SMALL, "Tournament");
    let broken = OpenedFile::of_part("folder", "", None);
    tab.press("add-examples").send(Message::Files(vec![broken]));
    tab.settle();
    tab
}

#[test]
fn a_tournament_outlasts_a_reload_with_its_broken_entries() {
    let mut tab = tournament();
    let ranking = table(&mut tab, "ranking");
    assert_says(&ranking.concat().concat(), "If it is a folder");
    assert_eq!(table(tab.reload().settle(), "ranking"), ranking);
}

#[test]
fn a_file_that_is_opened_again_is_entered_once() {
    let mut tab = tournament();
    let ranking = table(&mut tab, "ranking");
    let again = OpenedFile::of_part("folder", "", None);
    tab.send(Message::Files(vec![again]));
    assert_eq!(table(tab.settle(), "ranking"), ranking);
}

#[test]
fn removing_entries_can_be_undone() {
    let mut tab = tournament();
    let ranking = table(&mut tab, "ranking");
    tab.press_nth("remove", 1).press("clear").settle();
    assert!(
        tab.page.all(".lab-entry").is_empty() && tab.device.database.texts().borrow().is_empty()
    );
    tab.press("undo").press("undo").settle();
    assert_eq!(table(tab.reload().settle(), "ranking"), ranking);
}
