use harness::{Tab, assert_says};

use crate::coach::follow_coach;

fn reviewed(query: &str) -> Tab {
    let mut tab = Tab::open(&format!("{query}&lang=en&pace=instant"));
    tab.play_to_end().press("review").settle();
    tab
}

fn figure(text: &str) -> f64 {
    text.trim_matches(['<', '%']).replace('−', "-").parse().unwrap()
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
    let rows = tab.press("show-answers").page.one(".review-verdict").texts("data-grade");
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

    let board = tab.press("later").page.one(".review-board");
    let shown = [board.all(".kept"), board.all("data-lying=true")].concat();
    let mut shown: Vec<&str> =
        shown.iter().filter_map(|die| die.one(".die").attribute("data-face")).collect();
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

#[test]
fn the_better_move_is_hidden_until_it_is_tried_or_asked_for() {
    let mut tab = reviewed("game=greed&opponents=master&seed=a");
    let answers = |tab: &Tab| tab.page.one(".review-all").text().matches("Better").count();
    assert!(!tab.text().contains("Better"));
    assert!(tab.press("retry").settle().page.all(".hint").is_empty());
    assert_eq!(answers(tab.press("back")), 0);
    assert_eq!(answers(tab.press("retry").settle().press("bank").press("done")), 1);
    let errors = tab.press("show-answers").page.one(".review-all").all("data-action=retry").len();
    assert!(errors > 1 && answers(&tab) == errors);
}

#[test]
fn a_verdict_goes_when_other_dice_are_picked() {
    let mut tab = reviewed("game=greed&preset=tavern&opponents=timid&seed=a");
    let rows = tab.press("show-answers").page.one(".review-verdict").texts("data-grade");
    let keep = rows.iter().position(|row| row.contains("Better: Keep")).unwrap();
    tab.press_nth("retry", keep).settle().play_until("bank").press("bank");
    assert_says(&tab.text(), "that costs");
    assert!(!tab.press("pick-keep").text().contains("that costs"));
    assert!(tab.can("pick-keep") && tab.can("done"));
}

#[test]
fn no_error_is_said_to_cost_nothing() {
    let mut small = 0;
    for seed in 0..6 {
        let mut tab = reviewed(&format!("game=greed&opponents=reckless&seed={seed}"));
        for player in ["You", "Reckless"] {
            let text = tab.press(player).text();
            assert!(!text.contains("Cost 0.0%"), "{text}");
            small += text.matches("Cost <0.1%").count();
        }
    }
    assert!(small > 0);
}

#[test]
fn each_move_has_a_line_of_its_own() {
    for (table, says) in [
        ("game=greed&preset=tavern&opponents=steady", "Steady chose: Throw"),
        ("game=ten-and-a-half&opponents=reckless", "Reckless chose: Hit on"),
        ("game=ten-and-a-half&preset=hole-card&opponents=reckless", "is face down"),
    ] {
        let mut tab = reviewed(&format!("{table}&seed=a"));
        let line = |tab: &Tab| tab.page.one(".review-steps").texts("span").pop().unwrap();
        let mut lines = vec![line(tab.fill("moment", "0"))];
        while tab.can("later") {
            lines.push(line(tab.press("later")));
        }
        assert_eq!(lines.windows(2).find(|pair| pair[0] == pair[1]), None, "{table}");
        assert_says(&lines.concat(), says);
    }
}

#[test]
fn only_the_viewers_own_game_says_you() {
    let mut own = reviewed("game=greed&opponents=master&seed=a");
    assert!(own.reload().settle().can("You"));
    assert_says(&own.press("retry").reload().settle().text(), "You");

    let address = own.press("back").address();
    let by_address = Tab::open(&address[address.find('#').unwrap()..]);
    for mut friends in [own.press("share").press("replay-link").follow_copied(), by_address] {
        assert!(friends.settle().can("Player 1") && !friends.text().contains("You"));
        assert_says(&friends.press("retry").settle().text(), "Player 1");
    }
}
