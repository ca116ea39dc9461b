//! What a student hands in, and the teacher's table of it.

use harness::{Device, Tab, assert_says};
use play::app::Message;
use play::files::OpenedFile;

use crate::assignment::DICE;

const CARDS: &str = "game=ten-and-a-half&graded=4&pace=instant";

pub struct Work {
    pub score: String,
    pub link: String,
    pub file: String,
}

pub fn hand_in(tab: &mut Tab, name: &str) -> Work {
    let score = format!("{:.1}", tab.finish_assignment());
    let link = tab.fill("name", name).press("copy-hand-in").copied().unwrap().into();
    Work { score, link, file: tab.press("save-hand-in").downloaded().1 }
}

pub fn work(name: &str, seed: &str) -> Work {
    hand_in(&mut Tab::open(&format!("{CARDS}&seed={seed}")), name)
}

pub fn paste(text: &str) -> Tab {
    let mut tab = Tab::open("view=teach");
    tab.press("Mark hand-ins").fill("paste", text).press("add").settle();
    tab
}

pub fn names(tab: &Tab) -> Vec<String> {
    tab.page.texts("bdi")
}

pub fn scores(tab: &Tab) -> Vec<String> {
    tab.page.texts(".gradebook-accuracy")
}

fn flags(tab: &Tab) -> Vec<String> {
    tab.page.texts(".gradebook-flags")
}

pub fn refusals(tab: &Tab) -> String {
    tab.page.texts(".gradebook-refusals").concat()
}

#[test]
fn forty_links_and_files_give_each_students_own_score() {
    let students: Vec<String> = (1..=40).map(|number| format!("学生 {number}")).collect();
    let class: Vec<Work> = students.iter().map(|name| work(name, name)).collect();
    let links: Vec<&str> = class[..20].iter().map(|work| work.link.as_str()).collect();
    let file = |work: &Work| OpenedFile { name: "a.json".into(), text: Ok(work.file.clone()) };
    let mut tab = paste(&links.join("\n"));
    tab.send(Message::Files(class[20..].iter().map(file).collect()));
    assert!(!tab.can("save-csv"), "half of the scores are still missing");
    assert_eq!(names(tab.settle()), students);
    assert_eq!(scores(&tab), Vec::from_iter(class.into_iter().map(|work| work.score)));
    let other_seeds = students[1..].iter().map(|seed| format!("Other seed: “{seed}”."));
    assert_eq!(flags(&tab).concat() + &refusals(&tab), String::from_iter(other_seeds));
    assert_eq!(tab.press("review").settle().screen(), "review");
}

#[test]
fn a_link_opens_the_table_and_fits_a_chat_message() {
    let work = hand_in(&mut Tab::open(&format!("{DICE}&graded=30")), "Ann");
    assert!(work.link.len() < 600, "{}", work.link.len());
    let query = work.link.strip_prefix("https://example.org/games/index.html?").unwrap();
    assert_eq!(scores(Tab::open(&query.replace('#', "&")).settle()), [work.score]);
}

#[test]
fn the_best_attempt_is_the_one_handed_in() {
    let mut tab = Tab::open(&format!("{CARDS}&seed=c"));
    let mut all = vec![tab.finish_assignment()];
    while all.last() >= all.iter().max_by(|a, b| a.total_cmp(b)) {
        all.push(tab.press("try-again").finish_assignment());
    }
    tab.reload();
    let best = all.into_iter().fold(0.0, f64::max);
    assert_eq!(scores(&paste(&hand_in(&mut tab, "Ann").link)), [format!("{best:.1}")]);
}

#[test]
fn links_are_found_however_they_were_pasted() {
    let [ann, bo] = [work("Ann", "a"), work("Bo {x}", "b")];
    let wrap = |text: &str, width| {
        let lines = text.as_bytes().chunks(width).map(|line| str::from_utf8(line).unwrap());
        Vec::from_iter(lines).join("\r\n> ")
    };
    let (a, b) = (&ann.link, &bo.link);
    let value = a.split_once("hand-in=").unwrap().1;
    for text in [
        format!("\u{feff}  {a}  \r\n\r\n\u{a0}{b}\u{200b}\r\n"),
        format!("安 10:02\n老师，这是我的作业{a}。谢谢！\nBo: see <{b}>."),
        format!("name,answer\n\"Ann\",\"{a}\"\nBo\t{b}"),
        format!("{a}{b}"),
        format!("Ann,{a}\nBo,\"{}\"", bo.file.replace('"', "\"\"")),
        format!("{value}{}", b.split_once("hand-in=").unwrap().1),
        format!("{value} {}", bo.file),
        format!("Ann:\n{}\nBo:\n{}", ann.file, bo.file),
    ]
    .into_iter()
    .chain((20..80).map(|width| format!("{}\nBo\n{}", wrap(a, width), wrap(b, width))))
    {
        let tab = paste(&text);
        assert_eq!(refusals(&tab), "", "{text}");
        assert_eq!(names(&tab), ["Ann", "Bo {x}"], "{text}");
        assert_eq!(scores(&tab), [ann.score.as_str(), &bo.score]);
    }
}

#[test]
fn what_cannot_be_read_is_named_and_the_rest_is_kept() {
    let (Work { link, file, .. }, last) = (work("Ann", "a"), work("Cy", "c").link);
    for (bad, cause) in [
        (link[..link.len() - 30].to_string(), "cut short"),
        (link[..link.len() - 3].to_string(), "cut short"),
        (link.replace("9B9u9u", "9B9v9u"), "has been changed"),
        (link.replace("PYLH1", "PYLH2"), "newer version"),
        ("https://example.org/?game=greed&graded=30".into(), "holds no hand-in"),
        (file.replacen("\"stand\"", "\"bank\"", 1), "Game 1: Move 3"),
        (file.replace("\"graded\":4", "\"graded\":0"), "from 1 to 500"),
        (file[..file.len() / 2].to_string(), "line 1"),
    ] {
        let tab = paste(&format!("{link}\nBo {bad}\n{last}"));
        assert_eq!(names(&tab), ["Ann", "Cy"], "{bad}");
        assert_says(&refusals(&tab), "line 2 · Bo");
        assert_says(&refusals(&tab), cause);
    }
    let tab = paste("here you are");
    assert_says(&refusals(&tab), "no hand-in");
    assert_eq!(tab.controls("paste")[0].attribute("value"), Some("here you are"));
    assert_says(&refusals(&paste(&"x".repeat(5_000_001))), "limit");
}

#[test]
fn duplicates_other_rules_a_coach_and_missing_choices_are_flagged() {
    let [ann, bo] = [work("Ann Lee", "a"), work("Bo", "b")];
    let folk = hand_in(&mut Tab::open(&format!("{CARDS}&preset=folk&seed=f")), "Di");
    let mut free = Tab::open("game=ten-and-a-half&coach=always&seed=g&pace=instant");
    let coached = play::packed::pack(free.play_to_end().records()[0]);
    let short = work("Flo", "s").file.replace("\"graded\":4", "\"graded\":5");
    let copy = bo.file.replace("Bo", "Cy");
    let all =
        [&folk.link, &ann.link, &work("ａｎｎ  lee", "c").link, &bo.link, &copy, &coached, &short];
    let mut tab = paste(&all.map(String::as_str).join("\n"));
    let expected = [
        "Other rules: Ten and a Half · Folk",
        "same name as no. 3",
        "same name as no. 2",
        "same games as no. 5",
        "same games as no. 4",
        "Coach seen: at 10 of 10",
        "Unfinished: 4 of 5",
    ];
    assert_eq!(flags(&tab).len(), expected.len());
    flags(&tab).iter().zip(expected).for_each(|(flags, part)| assert_says(flags, part));

    tab.fill("terms", "0");
    assert_eq!(flags(&tab)[0], "");
    assert_says(&flags(&tab)[1], "Other rules");
    assert!(!flags(tab.press_nth("remove", 4)).concat().contains("same games"));
}

#[test]
fn a_score_written_into_a_file_is_ignored() {
    let Work { score, file, .. } = work("Ann", "a");
    assert_ne!(score, "100.0");
    assert_eq!(scores(&paste(&file.replacen('{', r#"{"score":100,"accuracy":100,"#, 1))), [score]);
}

#[test]
fn a_hand_in_that_is_opened_elsewhere_says_where_it_belongs() {
    let Work { link, file, .. } = work("Ann", "a");
    for text in [link, file] {
        let mut tab = Tab::open("");
        tab.press("open-record").fill("paste", &text).press("open-pasted");
        assert_says(&tab.alerts()[0], "Mark hand-ins");
    }
}

#[test]
fn a_name_stays_on_one_line() {
    let file = work("Ann", "a").file.replace("Ann", r"Ann\nLee\u0000");
    let (_, csv) = paste(&file).press("save-csv").downloaded();
    assert_says(&csv, "\r\n1,Ann Lee,1,");
}

#[test]
fn the_csv_opens_in_a_spreadsheet_with_every_name_as_text() {
    let names = ["张三", "=1+1", "+86", "-x", "@Bo", "Lee, \"Ann\""];
    let class = names.map(|name| work(name, name));
    let text = class.each_ref().map(|work| work.link.as_str()).join(" ") + "\nEve https://a.org";
    let mut tab = paste(&text);
    let (_, csv) = tab.press("save-csv").downloaded();
    let lines: Vec<&str> = csv.split("\r\n").collect();
    assert_eq!(lines[0], "\u{feff}No.,Name,Games,Choices,Accuracy,Attempt,Flags,Rules,Source");
    let cells = ["张三", "'=1+1", "'+86", "'-x", "'@Bo", "\"Lee, \"\"Ann\"\"\""];
    for ((cell, work), number) in cells.into_iter().zip(class).zip(1..) {
        assert_says(lines[number], &format!("{number},{cell},1,4,{},1,", work.score));
    }
    assert_says(lines[7], "line 2 · Eve");
    assert_eq!(lines[8..], [""]);
}

#[test]
fn work_under_another_seed_or_none_is_flagged_but_a_retry_is_not() {
    let mut retry = Tab::open(&format!("{CARDS}&seed=week2"));
    let first = retry.finish_assignment();
    assert!((0..50).any(|_| retry.press("try-again").finish_assignment() > first));
    let class =
        [hand_in(&mut retry, "Ann"), work("Bo", "week1"), hand_in(&mut Tab::open(CARDS), "Cy")];
    for all in [class.each_ref().map(|it| &*it.link), class.each_ref().map(|it| &*it.file)] {
        let mut tab = Tab::open(&format!("view=teach&{CARDS}&seed=week2"));
        tab.press("Mark hand-ins").fill("paste", &all.join("\n")).press("add");
        let expected = ["", "Other seed: “week1”.", "Other seed: it was played without one."];
        assert_eq!(flags(&tab), expected);
    }
}

fn follow(device: &Device, work: &Work) -> Tab {
    device.pass(1000);
    Tab::open_on(device, &work.link.split_once('?').unwrap().1.replace('#', "&"))
}

pub fn stored_table(device: &Device) -> Tab {
    let mut tab = Tab::open_on(device, "view=teach");
    tab.press("Mark hand-ins");
    tab
}

#[test]
fn links_opened_one_by_one_add_up_and_outlast_a_reload() {
    let (device, [ann, bo]) = (Device::default(), [work("Ann", "a"), work("Bo", "b")]);
    let mut first = follow(&device, &ann);
    let mut second = follow(&device, &bo);
    assert_eq!(names(first.settle()), ["Ann", "Bo"]);
    second.reload();
    assert_eq!(scores(&second), [ann.score, bo.score]);
    assert!(second.request.is_none(), "the marks are kept too");
    second.press("remove");
    assert_eq!(names(&stored_table(&device)), ["Bo"]);
}

#[test]
fn clearing_spares_what_another_tab_has_added() {
    let device = Device::default();
    let mut tab = follow(&device, &work("Ann", "a"));
    tab.settle();
    let mut other = follow(&device, &work("Bo", "b"));
    assert_eq!(names(tab.press("clear-table")), ["Bo"], "it had not been shown yet");
    tab.press("clear-table");
    other.settle();
    assert!(device.contents().is_empty());
}

#[test]
fn removing_and_clearing_are_undone_latest_first_with_the_marks() {
    let class = [work("Ann", "a"), work("Bo", "b"), work("Cy", "c")];
    let mut tab = paste(&class.each_ref().map(|work| work.link.as_str()).join("\n"));
    assert_eq!(names(tab.press_nth("remove", 1)), ["Ann", "Cy"]);
    assert_says(&tab.page.one(".undo-place").text(), "Bo was removed");
    assert!(names(tab.press("clear-table")).is_empty());
    assert_eq!(names(tab.press("undo")), ["Ann", "Cy"]);
    assert_eq!(names(tab.press("undo").reload()), ["Ann", "Bo", "Cy"]);
    assert_eq!(scores(&tab), class.map(|work| work.score));
}

#[test]
fn a_repeat_counts_once_and_other_rules_or_seeds_stay_out_of_the_mean() {
    let [ann, bo] = [work("Ann", "a"), work("Bo", "a")];
    let di = work("Di", "last week");
    let cy = hand_in(&mut Tab::open(&format!("{CARDS}&preset=folk&seed=d")), "Cy");
    let status = |tab: &Tab| tab.page.one(".gradebook").one("h2").text();
    let alone = status(&paste(&format!("{}\n{}", ann.link, bo.link)));
    let mean = alone.split(" · ").nth(1).unwrap().strip_prefix("mean").unwrap();
    let tab = paste(&format!(
        "{0}<{0}>\n{1}\n{2}\n{3}\n{4}",
        ann.link, bo.link, cy.link, bo.file, di.link
    ));
    assert_eq!(names(&tab), ["Ann", "Bo", "Cy", "Di"]);
    assert_says(&status(&tab), &format!("mean of the 2 marked for this assignment{mean}"));
    assert_says(&tab.text(), "Hand-ins added: 4. Already in the table: 2.");
}

#[test]
fn an_open_table_takes_in_links_that_are_opened_in_other_tabs() {
    let device = Device::default();
    let mut tab = follow(&device, &work("Ann", "a"));
    let mut others = [work("Bo", "b"), work("Cy", "c")].map(|work| follow(&device, &work));
    assert_eq!(tab.settle().press("save-csv").downloaded().1.lines().count(), 4);
    tab.press("remove");
    assert_eq!(names(others[0].settle()), ["Bo", "Cy"]);
}

#[test]
fn a_hand_in_has_one_row_however_often_and_wherever_it_is_added() {
    let ann = work("Ann", "a");
    let mut tab = paste(&format!("{0}<{0}>\n{1}", ann.link, ann.file));
    assert_eq!(names(&tab), ["Ann"]);
    let mut other = follow(&tab.device, &ann);
    assert_says(&other.settle().text(), "Ann is no. 1 in the table");
    assert_eq!(scores(tab.settle()), [ann.score]);
    assert_eq!(tab.device.contents().len(), 1);
}

#[test]
fn hand_ins_that_local_storage_has_no_room_for_are_all_kept() {
    let (mut tab, file) = (Tab::open("view=teach"), work("Ann", "a").file);
    let class = Vec::from_iter((1..=40).map(|number| file.replace("Ann", &format!("S{number}"))));
    tab.device.room.set(2000);
    tab.press("Mark hand-ins").fill("paste", &class.join("\n")).press("add");
    assert_eq!(tab.alerts(), [""; 0]);
    assert_eq!(names(&stored_table(&tab.device)).len(), 40);
}

#[test]
fn the_table_works_with_storage_denied() {
    let (device, ann) = (Device::default(), work("Ann", "a"));
    device.is_denied.set(true);
    let mut tab = follow(&device, &ann);
    tab.fill("paste", &ann.file).press("add").settle();
    assert_eq!(scores(&tab), [ann.score]);
    assert_says(&tab.alerts().concat(), "nothing is saved");
}

#[test]
fn what_was_added_is_announced_once_it_is_marked() {
    let (device, [ann, bo]) = (Device::default(), [work("Ann", "a"), work("Bo", "a")]);
    let mut tab = follow(&device, &ann);
    assert_eq!(tab.announcements(), ["Use in your course"]);
    let news = format!("Ann is no. 1 in the table. Accuracy: {}", ann.score);
    assert_eq!(tab.settle().announcements()[1..], [&news, "Hand-ins: 1"]);

    let mean = [&ann, &bo].map(|work| work.score.parse::<f64>().unwrap()).iter().sum::<f64>() / 2.0;
    let status = format!("Hand-ins: 2 · mean: {mean:.1} · flagged: 2");
    assert_eq!(follow(&device, &bo).settle().announcements()[2], status);
    assert_eq!(follow(&device, &ann).page.texts(".gradebook-news"), [news]);
}
