//! The lab's sliders: typing their numbers, and whose rules they change.

use harness::{Device, Tab, assert_says};

use crate::lab::lab;

const TARGET: usize = 1;
const ENTRY: usize = 2;

/// What the slider and its field hold.
fn shown(tab: &Tab, slider: usize) -> [&str; 2] {
    ["slide", "type-number"].map(|name| tab.controls(name)[slider].attribute("value").unwrap())
}

fn lesson_link(tab: &mut Tab) -> String {
    tab.visit("#/teach").press("copy-link").copied().unwrap().into()
}

#[test]
fn a_number_is_typed_digit_by_digit_while_answers_arrive() {
    let mut tab = lab("view=lab", "Odds");
    for text in ["", "1", "10", "100"] {
        assert_eq!(
            shown(tab.fill_nth("type-number", TARGET, text).settle(), TARGET),
            ["3000", text]
        );
        assert_says(&tab.page.one(".error").text(), "a multiple of 50 from 500 to 20000");
    }
    assert_eq!(shown(tab.fill_nth("type-number", TARGET, "1000"), TARGET), ["1000"; 2]);
    assert!(tab.page.all(".error").is_empty());
    assert_eq!(shown(tab.fill_nth("slide", TARGET, "1500"), TARGET), ["1500"; 2]);
    assert_eq!(shown(tab.fill("preset", "standard"), TARGET), ["3000"; 2]);
}

#[test]
fn a_typed_rule_that_is_refused_stays_in_its_field_with_the_cause() {
    let mut tab = lab("view=lab", "Odds");
    assert_eq!(shown(tab.fill_nth("type-number", ENTRY, "9000"), ENTRY), ["300", "9000"]);
    assert_says(&tab.alerts()[0], "one turn in a thousand");
    assert_eq!(shown(tab.fill("preset", "five-dice"), ENTRY), ["300"; 2]);
}

#[test]
fn a_link_that_is_opened_again_has_its_own_rules() {
    let mut tab = lab("view=lab&game=greed&preset=standard", "Odds");
    assert_eq!(shown(tab.fill_nth("slide", TARGET, "1500").reload(), TARGET), ["1500"; 2]);
    tab.visit("?view=lab&game=greed&preset=standard").press("Odds");
    assert_eq!(shown(&tab, TARGET), ["3000"; 2]);
}

#[test]
fn every_slider_has_a_field_that_moves_it() {
    for game in ["greed", "ten-and-a-half"] {
        for section in ["Odds", "Build a player"] {
            let mut tab = Tab::open(&format!("view=lab&game={game}"));
            let sliders = tab.press(section).controls("slide").len();
            assert!(sliders > 0);
            for slider in 0..sliders {
                let step = tab.controls("slide")[slider].attribute("step").unwrap();
                let [value, step] = [shown(&tab, slider)[0], step].map(crate::lab::number);
                let next = (value + step).to_string();
                assert_eq!(shown(tab.fill_nth("type-number", slider, &next), slider)[0], next);
            }
        }
    }
}

#[test]
fn the_lab_changes_neither_the_lesson_nor_the_players_rules() {
    let changes: [fn(&mut Tab) -> &mut Tab; 3] = [
        |tab| tab.fill_nth("slide", TARGET, "4000"),
        |tab| tab.fill("preset", "tavern"),
        |tab| tab.press("house-rules").fill("target", "4000").reload().press("done"),
    ];
    let lesson = lesson_link(&mut Tab::open(""));
    for change in changes {
        let device = Device::default();
        let mut tab = Tab::open_on(&device, "#/lab");
        assert_eq!(shown(change(&mut tab).reload(), TARGET)[0], "4000");
        assert_eq!(lesson_link(&mut tab), lesson);
        assert_says(&Tab::open_on(&device, "").press("setup").text(), "Rules: Standard");
    }
}

#[test]
fn a_lessons_rules_change_neither_the_lab_nor_the_players() {
    let device = Device::default();
    let mut tab = Tab::open_on(&device, "#/teach");
    assert_eq!(shown(tab.press("Tavern").visit("#/lab"), TARGET)[0], "3000");
    assert_says(&lesson_link(&mut tab), "preset=tavern");
    assert_says(&Tab::open_on(&device, "").press("setup").text(), "Rules: Standard");
}
