//! Tournament entries that are tables of limits.

use harness::{Tab, assert_says};

use crate::lab::{lab, table};

const GREED: &str = r#"view=lab&game=greed&rules={"target":1000}&pace=instant"#;
const CARDS: &str = "view=lab&game=ten-and-a-half&pace=instant";
const LIMITS: &str = "dice,bank\n1,200\n2,250\n3,400\n4,1000\n5,3000\n6,9000\n";

/// Each entry's name and its figures, best first.
fn ranking(query: &str, files: &[(&str, &str)]) -> Vec<Vec<String>> {
    let mut tab = lab(query, "Tournament");
    for (name, text) in files {
        tab.open_file(name, text).settle();
    }
    table(&mut tab, "ranking").split_off(1)
}

fn exported(query: &str) -> String {
    Tab::downloaded(lab(query, "Best play").press("export-limits").settle()).1
}

#[test]
fn best_play_is_exported_in_the_form_that_is_read() {
    let best = exported(GREED);
    assert!(best.starts_with("\u{feff}dice,score,opponent,bank\r\n1,,,"), "{best}");
    let rows = ranking(GREED, &[("plain.csv", LIMITS), ("best.csv", &best)]);
    assert_says(&rows[0].join(" "), "best");

    let rows = ranking(CARDS, &[("plain.csv", "stand\n6\n"), ("best.csv", &exported(CARDS))]);
    assert_says(&rows[0].join(" "), "best");
}

#[test]
fn a_table_is_read_however_it_was_written() {
    let clean = ranking(GREED, &[("a.csv", LIMITS), ("b.csv", LIMITS)]);
    let pandas =
        ",dice_left,Threshold\n0,1,200.0\n1,2,250.0\n2,3,400.0\n3,4,1000.0\n4,5,3000.0\n5,6,inf\n";
    let numpy = "1.000e+00 2.000e+02\n2.000e+00 2.500e+02\n3.000e+00 4.000e+02\n4.000e+00 1.000e+03\n5.000e+00 3.000e+03\n6.000e+00 9.000e+03\n";
    for text in [
        pandas,
        numpy,
        &LIMITS.replace(',', ";").replace('\n', "\r\n"),
        &LIMITS.replace(',', "\t"),
        &format!("sep=;\nMy limits, week 3\n\n{}", LIMITS.replace(',', ";").replace("000", ".000")),
        &LIMITS.replace('\n', ",a remark\n"),
        &LIMITS.replace(',', ", "),
        &LIMITS.replace("dice,bank", "\"骰子\",\"收手\"").replace("1000", "\"1,000\""),
    ] {
        assert_eq!(ranking(GREED, &[("a.csv", LIMITS), ("b.csv", text)]), clean, "{text}");
    }
    let [stands, hits] = ["dealer,stand\nK,6\n5,7\n", "dealer;hit\n0,5;5,5\n5;6,5\n"]
        .map(|text| ranking(CARDS, &[("a.csv", text)]));
    assert_eq!(stands, hits);
}

#[test]
fn a_bad_table_is_refused_with_its_cause() {
    for (text, cause) in [
        ("name,age\nLi,19\n", "needs the columns “dice” and “bank”"),
        (&LIMITS.replace("400", "lots"), "“lots” is not a number"),
        (&LIMITS.replace("3,400\n", ""), "this number of dice: 3"),
        (&format!("{LIMITS}2,300\n"), "An earlier row gives another limit"),
    ] {
        assert_says(&lab(GREED, "Tournament").open_file("a.csv", text).settle().text(), cause);
    }
}
