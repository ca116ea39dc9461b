//! Does the lesson's worksheet in the lab, and checks the answers that the lesson prints.

use harness::{Tab, assert_says};

use crate::lab::{ask, lab, number, row, table};

/// For each question, the figures that the lab shows.
fn answers() -> Vec<Vec<String>> {
    let chances = |said: String| {
        said.split(' ').filter(|word| word.ends_with('%')).map(String::from).collect()
    };
    let mut answers = Vec::new();

    let mut tab = lab("view=lab&game=greed", "Odds");
    answers.push(
        ["1 die", "2 dice", "3 dice"].map(|dice| row(&mut tab, "bust", dice).remove(0)).into(),
    );
    for (tile, slider, value) in [(0, 2, "500"), (1, 1, "1000")] {
        let figure = |tab: &Tab| tab.page.all(".lab-tile")[tile].one("b").text();
        let usual = figure(&tab);
        answers.push(vec![usual, figure(tab.fill_nth("slide", slider, value).settle())]);
        tab.fill("preset", "standard").settle();
    }

    tab.press("Best play");
    for (opponent, best) in [("1500", "Bank best"), ("2750", "Throw again best")] {
        let said = ask(&mut tab, &["1500", opponent, "400", "3"]);
        assert_says(&said, best);
        answers.push(chances(said));
    }
    let mut bank_from =
        |(own, other): (&str, usize)| row(&mut tab, "when-to-bank", own).remove(other / 50);
    answers.push([("250", 250), ("250", 2250), ("2250", 250)].map(&mut bank_from).into());

    tab.press("Build a player").press("One limit").settle();
    assert_says(&tab.page.one(".lab-habits").one("li").text(), "on 1 die, where banking is better");
    let habit = tab.page.one(".lab-habits").one("b").text();
    answers.push(vec![row(&mut tab, "results", "Master").remove(0), habit]);
    tab.press("Count the dice").settle();
    answers.push(row(&mut tab, "results", "Master"));
    tab.press("Simulation").settle();
    answers.push(vec![tab.page.all(".lab-tile")[1].one("b").text()]);

    tab.press("Ten and a Half").press("Best play").settle();
    let edges = table(&mut tab, "edge");
    let hardest = edges[1..=20].iter().min_by(|a, b| number(&a[1]).total_cmp(&number(&b[1])));
    answers.push([row(&mut tab, "edge", "7"), hardest.unwrap().clone()].concat());
    answers
}

/// The figures in bold, in each numbered row of the table of answers.
fn printed(lesson: &str) -> Vec<Vec<&str>> {
    let is_answer = |line: &&str| {
        line.strip_prefix("| ").is_some_and(|rest| rest.starts_with(char::is_numeric))
    };
    let rows = lesson.rsplit("\n## ").next().unwrap().lines().filter(is_answer);
    rows.map(|row| row.split("**").skip(1).step_by(2).collect()).collect()
}

#[test]
fn the_lessons_answers_are_the_labs() {
    let answers = answers();
    assert_eq!(printed(include_str!("../../docs/lesson.md")), answers);
    assert_eq!(printed(include_str!("../../docs/lesson.zh.md")), answers);
}
