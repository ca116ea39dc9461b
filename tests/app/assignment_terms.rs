//! A pass mark, a limit on attempts and a title; and what must not change a teacher's lesson.

use harness::{Device, Tab, assert_says};
use play::context::Effect;

const CARDS: &str = "game=ten-and-a-half&graded=2&seed=c&pace=instant";

fn link(tab: &mut Tab) -> String {
    tab.press("copy-link").copied().unwrap().into()
}

#[test]
fn try_again_ends_at_the_limit_and_a_reload_does_not_bring_it_back() {
    let mut tab = Tab::open(&format!("{CARDS}&attempts=2"));
    assert_says(&tab.press("back").text(), "Attempts allowed: 2");
    tab.press("continue").finish_assignment();
    assert_says(&tab.text(), "Attempts left: 1");
    tab.press("try-again").finish_assignment();
    assert!(!tab.can("try-again") && !tab.reload().can("try-again"));
    assert_says(&tab.text(), "used every attempt");
    assert!(tab.can("copy-hand-in"));
}

#[test]
fn adding_terms_to_a_link_keeps_the_work_done_under_it() {
    let mut tab = Tab::open(CARDS);
    let score = tab.finish_assignment();
    tab.visit(&format!("?{CARDS}&pass=1&attempts=1&heading=Week+3&interactions=off"));
    assert_eq!(tab.press("continue").screen(), "assignment");
    assert_eq!(tab.finish_assignment(), score);
    assert_says(&tab.text(), "Week 3");
    assert_says(&tab.text(), "reaches the pass mark of 1.");
}

#[test]
fn a_bad_term_is_named_in_a_link_and_on_the_teachers_page() {
    let long = "长".repeat(101);
    for (name, bad, cause) in [
        ("pass", "101", "from 1 to 100"),
        ("pass", "59.5", "from 1 to 100"),
        ("attempts", "0", "from 1 to 99"),
        ("heading", &long, "100 characters"),
    ] {
        let alerts = Tab::open(&format!("{CARDS}&{name}={bad}")).alerts().concat();
        assert_says(&alerts, &format!("“{name}”"));
        let mut tab = Tab::open("view=teach&graded");
        assert_says(&tab.fill(name, bad).alerts().concat(), cause);
        assert!(!tab.can("copy-link") && !tab.can("save-scorm"));
    }
}

#[test]
fn the_terms_reach_the_link_and_the_preview_and_outlast_a_reload() {
    let mut tab = Tab::open("view=teach&graded");
    assert!(!link(&mut tab).contains("pass"));
    tab.fill("pass", " ６０ ").fill("attempts", "3").fill("heading", " Week  3 ");
    let set = link(tab.fill("interactions", "false"));
    assert_says(&set, "&heading=Week%203&pass=60&attempts=3&interactions=off&");
    assert_eq!(tab.page.one("push-your-luck").attribute("attempts"), Some("3"));
    assert_eq!(link(tab.reload()), set);
    assert!(!link(tab.fill("graded", "false")).contains("pass"));
}

#[test]
fn downloading_the_scorm_package_leaves_the_lesson_as_it_is() {
    let mut tab = Tab::open("view=teach&game=greed&coach=always");
    let set = link(&mut tab);
    assert_says(&tab.press("save-scorm").text(), "push-your-luck-scorm.zip");
    assert_eq!(link(&mut tab), set);
    assert_eq!(link(tab.reload()), set);

    let mut tab = Tab::open(r#"view=teach&game=greed&rules={"dice":3,"one":0,"five":0}"#);
    assert_says(&tab.settle().press("save-scorm").alerts().concat(), "do not give so many puzzles");
    assert!(tab.can("copy-link"));
}

#[test]
fn the_embed_that_moodle_adds_to_a_file_leaves_the_footer_on_show() {
    let hides_footer = |settings: Option<&str>, query| {
        let mut device = Device::framing();
        device.page.settings = settings.map(String::from);
        Tab::open_on(&device, query).effects.iter().rev().find_map(|effect| match effect {
            Effect::PageLinks(links) => Some(links.embed),
            _ => None,
        })
    };
    assert_eq!(hides_footer(None, "embed=1"), Some(false));
    assert_eq!(hides_footer(Some("game=greed&lang=zh"), "embed=1"), Some(false));
    for ours in ["embed", "embed=true", "game=greed&embed=1"] {
        assert_eq!(hides_footer(None, ours), Some(true), "{ours}");
    }
    assert_eq!(hides_footer(Some("graded=30&embed"), "embed=1"), Some(true));
}
