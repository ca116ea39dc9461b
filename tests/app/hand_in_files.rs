//! Finding hand-ins in spreadsheets and chats: every student is a row or a refusal.

use harness::{Tab, assert_says};
use play::files;

/// Both are 张三's.
const LINK: &str = include_str!("../fixtures/v1/hand-in-link.txt").trim_ascii();
const JSON: &str = include_str!("../fixtures/v1/hand-in.json");

struct Table {
    names: Vec<String>,
    refusals: Vec<String>,
}

fn open(bytes: impl AsRef<[u8]>) -> Table {
    let text = files::check_text(&decoder::decode(bytes.as_ref(), "com")).unwrap();
    let mut tab = Tab::open("view=teach");
    tab.press("Mark hand-ins").open_file("class", &text);
    let refusals = tab.page.texts("li").into_iter().filter(|it| it.starts_with("class")).collect();
    Table { names: tab.page.texts("bdi"), refusals }
}

fn json_of(name: &str) -> String {
    JSON.replace("张三", name)
}

fn cell(text: &str) -> String {
    format!("\"{}\"", text.replace('"', "\"\""))
}

#[test]
fn one_cut_answer_leaves_the_rest_of_the_spreadsheet() {
    let table = open(include_bytes!("../inputs/one-cut-hand-in.csv"));
    assert_eq!(table.names, ["张三", "José", "李四", "Bo"]);
    assert_eq!(table.refusals.len(), 1);
    assert_says(&table.refusals[0], "line 3 · Ann Lee, X");
    assert_says(&table.refusals[0], "breaks off");
}

#[test]
fn files_in_windows_1252_are_read() {
    let table = open(include_bytes!("../inputs/windows-1252.csv"));
    assert_eq!(table.names, ["张三", "Ann Lee", "José", "李四", "Bo"]);
    let table = open(include_bytes!("../inputs/windows-1252-hand-in.json"));
    assert_eq!(table.names, ["Müller"]);
}

#[test]
fn a_stray_brace_in_a_chat_swallows_nothing() {
    let table = open(format!("is it {{\"target\":3000 ?\n  {LINK}\n  {}\n", json_of("Bo")));
    assert_eq!(table.names, ["张三", "Bo"]);
}

#[test]
fn wherever_a_hand_in_is_cut_it_is_one_refusal_and_the_next_is_read() {
    let (ann, bo) = (json_of("Ann"), json_of("Bo"));
    let after_punctuation = ann.match_indices(['[', '{', '}', ':', ',']).map(|(at, _)| at + 1);
    for end in after_punctuation.skip(1).take(70).flat_map(|end| [end, end + 1]) {
        let cut = &ann[..end];
        for text in [format!("{cut}\n  {bo}"), format!("A;{}\nB;{}", cell(cut), cell(&bo))] {
            let table = open(&text);
            assert_eq!((table.names, table.refusals.len()), (vec!["Bo".into()], 1), "{text}");
        }
    }
}

#[test]
fn a_row_without_an_answer_is_listed() {
    let value: serde_json::Value = serde_json::from_str(&json_of("Di")).unwrap();
    let pretty = cell(&format!("Here it is:\n{value:#}"));
    let rows = format!("Name|Answer\nAnn|\n\"Lee, Bo\"|{LINK}\n|\nCy|I was ill\nDi|{pretty}\n");
    for (delimiter, line_end) in [(",", "\r\n"), (";", "\n"), ("\t", "\r")] {
        let text = format!("Week 3|\n\n{rows}").replace('|', delimiter).replace('\n', line_end);
        let table = open(text);
        assert_eq!(table.names, ["张三", "Di"]);
        assert_eq!(table.refusals.len(), 2, "{:?}", table.refusals);
        assert_says(&table.refusals[0], "line 4 · Ann");
        assert_says(&table.refusals[1], "line 7 · Cy");
    }
    assert_says(&open(format!("Ann\t\nBo\t{LINK}")).refusals[0], "line 1 · Ann");
}

#[test]
fn a_fence_or_a_rule_is_not_a_student() {
    let table = open(format!("```csv\nName,ID,Answer\n---,---,---\nAnn,1,{LINK}\n```\n"));
    assert_eq!((table.names, table.refusals), (vec!["张三".into()], vec![]));
}

#[test]
fn a_chat_is_not_taken_for_a_spreadsheet() {
    for text in [
        format!("Hi, all\nAnn, {LINK}\nThanks, Ann"),
        format!("Ann\n\t{LINK}\nBo\n\tthanks"),
        format!("Hi, all\n{JSON}\nThanks, Ann"),
    ] {
        let table = open(&text);
        assert_eq!((table.names.len(), table.refusals), (1, vec![]), "{text}");
    }
}

#[test]
fn a_student_who_hands_in_anothers_link_is_accounted_for() {
    let table = open(format!("Name,Answer\nAnn,{LINK}\nBen,{LINK}\n"));
    assert_eq!((table.names.len(), table.refusals.len()), (1, 1));
    assert_says(&table.refusals[0], "line 3 · Ben");
    assert_says(&table.refusals[0], "as on line 2");
}
