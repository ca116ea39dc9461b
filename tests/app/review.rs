use harness::{Tab, assert_says};

use crate::coach::follow_coach;

fn reviewed(query: &str) -> Tab {
    let mut tab = Tab::open(&format!("{query}&lang=en&pace=instant"));
    tab.play_to_end().press("review").settle();
    tab
}

fn figure(text: &str) -> f64 {
    text.trim_end_matches('%').replace('−', "-").parse().unwrap()
}

#[test]
fn following_the_coach_makes_no_errors_and_neither_does_master() {
    for rules in ["game=greed", "game=greed&preset=tavern", "game=ten-and-a-half&preset=folk"] {
        let mut tab = Tab::open(&format!("{rules}&opponents=master&seed=b&coach=always&lang=en"));
        while !tab.settle().is_over() {
            follow_coach(&mut tab);
        }
        tab.press("review").settle();
        for player in ["You", "Master"] {
            assert_eq!(tab.press(player).page.one(".accuracy").text(), "100 Accuracy", "{rules}");
            assert!(!tab.text().contains("Costliest"));
        }
    }
}

#[test]
fn the_split_on_screen_adds_up_for_every_player() {
    for query in ["game=greed&seed=a", "game=ten-and-a-half&opponents=timid,calculator&seed=a"] {
        let mut tab = reviewed(query);
        for player in ["You", "Timid", "Calculator"] {
            let rows = tab.press(player).page.one(".split").texts("dd");
            let rows: Vec<f64> = rows.iter().map(|row| figure(row)).collect();
            // Each of the four parts is rounded on its own.
            let rounding = if query.contains("greed") { 0.2 } else { 0.02 };
            assert!((rows[..4].iter().sum::<f64>() - rows[4]).abs() <= rounding, "{rows:?}");
        }
    }
}

#[test]
fn the_costliest_choices_come_first_and_can_be_tried_again() {
    let mut tab = reviewed("game=greed&opponents=master&seed=a");
    let costs = |list: &harness::Element| -> Vec<f64> {
        let cost = |row: &String| Some(figure(row.split("Cost ").nth(1)?.split(". ").next()?));
        list.texts("li").iter().filter_map(cost).collect()
    };
    let mut all = costs(tab.page.one(".review-all"));
    all.sort_by(|a, b| b.total_cmp(a));
    assert_eq!(costs(tab.page.one(".choices")), all[..3]);

    tab.press("retry").settle().press("bank");
    assert_says(&tab.text(), &format!("that costs {:.1}%", all[0]));
    assert_says(&tab.press("roll").text(), "That is the best move");
    assert_eq!(tab.press("done").screen(), "review");
    assert_eq!(tab.records().len(), 1, "trying again leaves the game as it was");
}

#[test]
fn a_keep_is_tried_again_with_the_dice() {
    let mut tab = reviewed("game=greed&preset=tavern&opponents=timid&seed=a");
    let rows = tab.page.one(".review-verdict").texts("data-grade");
    let keep = rows.iter().position(|row| row.contains("Better: Keep")).unwrap();
    tab.press_nth("retry", keep).settle();
    assert!(!tab.can("roll") && !tab.can("bank"));
    tab.play_until("bank").press("bank");
    follow_coach(&mut tab);
    assert_says(&tab.text(), "That is the best move");
}

#[test]
fn selecting_a_point_shows_the_table_at_that_moment() {
    let mut tab = reviewed("game=greed&opponents=master&seed=a");
    let first_throw = tab.records()[0].moves[0].replace("throw ", "");
    tab.fill("moment", "0");
    assert_says(&tab.page.one(".graph").text(), "55.3%");
    assert!(!tab.can("earlier"));

    let shown = tab.press("later").page.one(".review-board").all("data-face");
    let mut shown: Vec<&str> = shown.iter().filter_map(|die| die.attribute("data-face")).collect();
    let mut thrown: Vec<&str> = first_throw.split("").filter(|face| !face.is_empty()).collect();
    shown.sort_unstable();
    thrown.sort_unstable();
    assert_eq!(shown, thrown);
}

#[test]
fn a_player_who_never_chose_has_no_accuracy() {
    let entry_wins = r#"rules={"target":500,"entryPoints":550,"entryRule":"throw-bank"}"#;
    let tab = reviewed(&format!("game=greed&opponents=timid&seed=a&{entry_wins}"));
    assert_eq!(tab.page.one(".accuracy").text(), "– No choices");
}
