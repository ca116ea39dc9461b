//! Names are told apart, and shown as typed.

use harness::{Tab, assert_says};

fn table_of(names: &[&str]) -> Tab {
    let mut tab = Tab::open("coach=off&seed=a");
    tab.press("setup");
    for (seat, name) in names.iter().enumerate() {
        if tab.page.all(".seat").len() == seat {
            tab.press("add-seat");
        }
        tab.seat(seat, "Person").fill_nth("name", seat, name);
    }
    tab.press("start");
    tab
}

fn shown(names: &[&str]) -> Vec<String> {
    table_of(names).page.texts("bdi")
}

#[test]
fn unusual_names_are_shown_as_typed() {
    let long = "Wolfeschlegelsteinhausenbergerdorff the Younger";
    let names = ["<b>Ann</b>", "{name}", "👩‍👩‍👧 🎲", "مريم", "欧阳娜娜", long, "=1+1", "a & b"];
    assert_eq!(shown(&names), names);
}

#[test]
fn empty_and_equal_names_are_told_apart() {
    assert_eq!(shown(&["", "  ", "\u{200b}"]), ["Player 1", "Player 2", "Player 3"]);
    assert_eq!(shown(&["Ann", " Ann ", "Bo"]), ["Ann #1", "Ann #2", "Bo"]);
    assert_eq!(shown(&["Timid"]), ["Timid #1", "Timid #2", "Calculator"]);
    for names in [["Ann", "Ann", "Ann #2"], ["Player 2", "", "Bo"]] {
        let mut shown = shown(&names);
        shown.sort();
        shown.dedup();
        assert_eq!(shown.len(), 3, "{shown:?}");
    }
}

#[test]
fn long_names_that_start_alike_are_told_apart_in_sentences() {
    let long = "A name that goes on and on";
    let mut tab = table_of(&[&format!("{long} 1"), &format!("{long} 2")]);
    let log = tab.page.one(".log").text();
    assert_says(&log, "… #1");
    assert_says(&log, "… #2");
    assert_says(&tab.press("roll").settle().page.one(".log").text(), "… #1 threw");
}

#[test]
fn a_long_name_like_no_other_gets_no_number() {
    let said =
        table_of(&["Annabella Featherstone", "Bo"]).press("roll").settle().page.one(".log").text();
    assert_says(&said, "Annabella Feathersto… threw");
}

#[test]
fn a_right_to_left_name_cannot_turn_the_sentence_around_it() {
    let said = table_of(&["مريم", "Bo"]).press("roll").settle().page.one(".log").text();
    assert_says(&said, "\u{2068}مريم\u{2069} threw");
}

#[test]
fn people_who_share_a_device_are_each_asked_by_name() {
    let mut tab = table_of(&["Ann", "Bo", "Cy"]);
    let mut asked = Vec::new();
    while asked.len() < 4 {
        let question = tab.settle().page.one(".referee").one("b").text();
        asked.extend(question.strip_suffix(": Your throw.").map(String::from));
        tab.make_move();
    }
    assert_eq!(asked, ["Ann", "Bo", "Cy", "Ann"]);
}
