//! Hundreds of hand-ins are read a few at a time, and each is accounted for.

use harness::{Device, Tab, assert_says};
use play::app::Message;
use play::files::OpenedFile;

use crate::hand_in::{names, paste, refusals, scores, stored_table, work};

/// One student's work under `count` names.
fn class(count: usize) -> Vec<OpenedFile> {
    let file = work("NAME", "a").file;
    let named = |number| OpenedFile {
        name: format!("{number}.json"),
        text: Ok(file.replace("NAME", &format!("S{number}"))),
    };
    (1..=count).map(named).collect()
}

fn on_a_slow_device(files: Vec<OpenedFile>) -> Tab {
    let mut tab = stored_table(&Device::default());
    tab.device.ms_a_look.set(2);
    tab.send(Message::Files(files));
    tab
}

#[test]
fn four_hundred_are_read_in_slices_and_all_kept() {
    let mut tab = on_a_slow_device(class(400));
    assert!((1..50).contains(&names(&tab).len()), "the page gets a turn early");
    assert_says(&tab.text(), "Reading: ");
    assert!(!tab.can("save-csv"));
    assert_says(&tab.settle().text(), "Hand-ins: 400");
    assert!(!tab.reload().can("save-csv"), "stored rows come in slices too");
    assert_eq!(names(tab.settle().press("351–400")).last().unwrap(), "S400");
    assert_eq!(scores(&tab), vec![work("Ann", "a").score; 50]);
    assert_eq!(tab.press("save-csv").downloaded().1.lines().count(), 401);
}

#[test]
fn a_reload_while_reading_says_where_it_stopped() {
    let mut tab = on_a_slow_device(class(30));
    let read = names(&tab).len();
    assert_eq!(names(tab.reload().settle()).len(), read);
    assert_says(
        &refusals(&tab),
        &format!("{}.json The page was left with {}", read + 1, 30 - read),
    );
}

#[test]
fn each_file_past_the_limit_is_refused_by_name() {
    let mut tab = stored_table(&Device::default());
    tab.send(Message::Files(class(2002)));
    assert_says(&tab.text(), "Marked 0 of 2000");
    for name in ["2001.json", "2002.json"] {
        assert_says(&refusals(&tab), &format!("{name} The table holds up to 2000"));
    }
}

#[test]
fn refusals_outlast_a_reload_in_either_language() {
    let mut tab = paste(&format!("Ann {}", &work("Ann", "a").link[..90]));
    let told = refusals(&tab);
    assert_says(&told, "cut short");
    assert_eq!(refusals(tab.reload()), told);
    assert_says(&refusals(tab.press("language")), "链接");
    assert_eq!(refusals(tab.press("dismiss-refusals").reload()), "");
}
