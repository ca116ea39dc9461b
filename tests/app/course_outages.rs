//! An assignment on a learning platform, when requests fail or vanish.

use harness::{Device, Lms, Network, Tab, assert_says};
use play::app::Message;

use crate::assignment::count;
use crate::course_grades::{SCORE, STATUS, short};

fn enter(device: &Device, lms: &Lms) -> Tab {
    lms.leave();
    Tab::open_on(&device.on(lms), &short())
}

fn play_to(tab: &mut Tab, choices: usize) {
    while count(tab.settle()) != format!("{choices}/9 choices") {
        if !tab.make_move() {
            tab.press("again");
        }
    }
}

/// Makes the last choices while requests meet `network`, and gives the score.
fn finish_under(network: Network, lms: &Lms, device: &Device) -> (Tab, f64) {
    let mut tab = enter(device, lms);
    play_to(&mut tab, 4);
    lms.set_network(network);
    let score = tab.finish_assignment();
    assert_eq!([lms.get(STATUS), lms.get(SCORE)], ["incomplete", ""]);
    assert!(!tab.text().contains("recorded") && tab.can("copy-hand-in"));
    lms.set_network(Network::Up);
    (tab, score)
}

/// The grade, every row, and the finished attempt, as another device would find them.
#[track_caller]
fn assert_arrived(lms: &Lms, score: f64) {
    assert_eq!((lms.get(STATUS), lms.get(SCORE).parse()), ("completed".into(), Ok(score)));
    assert_eq!([lms.get("cmi.core.score.min"), lms.get("cmi.core.score.max")], ["0", "100"]);
    assert_eq!(lms.column("student_response"), ["bank"; 9]);
    assert_eq!(lms.column("type"), ["fill-in"; 9]);
    let text = enter(&Device::default(), lms).text();
    assert_says(&text, &format!("has recorded {score:.1}"));
    assert_says(&text, "9 of 9");
}

#[test]
fn trying_the_platform_again_delivers_a_grade_that_was_refused_or_lost() {
    for (network, line) in [(Network::Busy, "has not confirmed"), (Network::Dead, "cannot see")] {
        let lms = Lms::with(&[]);
        let (mut tab, score) = finish_under(network, &lms, &Device::default());
        assert_says(&tab.text(), line);
        assert_says(&tab.press("send-again").text(), "was sent");
        assert!(tab.can("copy-hand-in"));
        assert_arrived(&lms, score);
    }
}

#[test]
fn going_offline_warns_and_reconnecting_sends_the_grade() {
    let lms = Lms::with(&[]);
    let (mut tab, score) = finish_under(Network::Offline, &lms, &Device::default());
    assert_says(&tab.text(), "You are offline");
    tab.send(Message::Reconnected);
    assert!(!tab.page.one(".assignment").text().contains("offline"));
    assert_arrived(&lms, score);
}

#[test]
fn the_table_warns_at_the_first_choice_that_may_be_lost_and_reconnecting_sends_it() {
    let lms = Lms::with(&[]);
    let mut tab = enter(&Device::default(), &lms);
    lms.set_network(Network::Offline);
    play_to(&mut tab, 2);
    assert_eq!(tab.alerts().len(), 1);
    assert_says(&tab.alerts()[0], "You are offline");
    lms.set_network(Network::Up);
    tab.send(Message::Reconnected);
    assert_eq!(count(&enter(&Device::default(), &lms)), "2/9 choices");
}

#[test]
fn work_that_never_arrived_is_sent_at_the_next_visit_on_that_device() {
    for network in [Network::Busy, Network::Offline, Network::Dead] {
        let (lms, device) = (Lms::with(&[]), Device::default());
        let (_, score) = finish_under(network, &lms, &device);
        assert!(!enter(&device, &lms).settle().text().contains("recorded"));
        assert_arrived(&lms, score);
        let has_backup = || device.storage.borrow().keys().any(|key| key.contains("backup"));
        assert!(has_backup());
        enter(&device, &lms);
        assert!(!has_backup(), "it goes once the platform is known to have the work");
    }
}

#[test]
fn a_backup_is_not_taken_up_after_the_teacher_has_reset_the_attempt() {
    let (lms, device) = (Lms::with(&[]), Device::default());
    finish_under(Network::Offline, &lms, &device);
    lms.reset();
    play_to(&mut enter(&Device::default(), &lms), 1);
    assert_eq!(count(&enter(&device, &lms)), "1/9 choices");
}

#[test]
fn reloading_only_our_frame_does_not_take_the_pages_copy_for_the_servers() {
    let lms = Lms::with(&[]);
    let (mut tab, score) = finish_under(Network::Dead, &lms, &Device::default());
    tab.device.is_denied.set(true);
    assert!(!tab.reload().settle().text().contains("recorded"));
    assert_arrived(&lms, score);
}

/// A resend takes four requests: placeholders and real values, for the grade and for the rows.
#[test]
fn whichever_requests_of_a_resend_fail_nothing_false_is_stored_or_said() {
    let networks = [Network::Up, Network::Busy, Network::Dead];
    for case in 0..3_usize.pow(4) {
        let plan = [0, 1, 2, 3].map(|place| networks[case / 3_usize.pow(place) % 3]);
        let (lms, device) = (Lms::with(&[]), Device::default());
        let query = "game=ten-and-a-half&graded=2&seed=c&pace=instant";
        let mut tab = Tab::open_on(&device.on(&lms), query);
        lms.set_network(Network::Busy);
        let score = tab.finish_assignment();
        lms.set_network(Network::Up);
        lms.plan_requests(&plan);
        assert!(!tab.press("send-again").text().contains("recorded"), "{plan:?}");
        let stored = lms.get(SCORE).parse::<f64>().ok();
        assert!(stored.is_none_or(|stored| (stored - score).abs() < 0.02), "{plan:?}");

        lms.plan_requests(&[]);
        lms.leave();
        let text = Tab::open_on(&device.on(&lms), query).settle().text();
        assert_eq!(text.contains(&format!("has recorded {score:.1}")), stored.is_some());
        assert_eq!((lms.get(STATUS), lms.get(SCORE).parse()), ("completed".into(), Ok(score)));
    }
}
