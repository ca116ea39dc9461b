//! Links, reload, and the browser's Back and Forward.

use harness::{Device, Tab, assert_says};
use push_your_luck::Record;

const PAGE: &str = "https://example.org/games/index.html";
const SHORT: &str = r#"game=greed&rules={"target":500}&opponents=timid&seed=a&pace=instant"#;

fn finish(tab: &mut Tab) -> Record {
    (*tab.play_to_end().records().last().unwrap()).clone()
}

fn copy_from_share(control: &str) -> String {
    Tab::open(SHORT).play_to_end().press("share").press(control).copied().unwrap().into()
}

fn open_link(link: &str) -> Tab {
    Tab::open(link.strip_prefix(PAGE).unwrap().trim_start_matches('?'))
}

#[test]
fn a_challenges_dice_do_not_follow_the_player_home() {
    let mut tab = open_link(&format!("{}&coach=off", copy_from_share("challenge")));
    let challenge = finish(tab.press("accept"));
    assert_eq!(challenge.seed.as_deref(), Some("a"));
    assert_eq!(tab.press("Leave").press("back").address(), format!("{PAGE}?coach=off"));
    let [first, second] = [(); 2].map(|()| {
        let record = finish(tab.press("play"));
        tab.press("Leave");
        record
    });
    assert!(first.seed != challenge.seed && first.seed != second.seed);
    assert!(first.rules.is_empty());
}

#[test]
fn a_familys_link_opens_the_familys_rules_whatever_was_played_since() {
    let family = "game=greed&preset=family";
    let mut tab = Tab::open(family);
    tab.press("back").press("setup").press("house-rules").press("Tavern").press("done");
    tab.press("start").press("roll");
    assert_says(&Tab::open_on(&tab.device, family).press("show-rules").text(), "Family");
    assert_says(&tab.visit(&format!("?{family}")).press("show-rules").text(), "Family");
}

#[test]
fn a_replay_does_not_come_back_over_a_later_game() {
    let mut tab = open_link(&copy_from_share("replay-link"));
    assert_eq!(tab.screen(), "review");
    let game = tab.press("back").press_nth("play", 1).settle().text();
    assert_eq!(tab.reload().settle().text(), game);
}

#[test]
fn a_reload_keeps_the_language_that_was_chosen_over_a_links() {
    for device in [Device::default(), Device::framing(), Device::embedding()] {
        let mut tab = Tab::open_on(&device, "game=greed&lang=en");
        assert_eq!(tab.press("language").reload().page.attribute("lang"), Some("zh-Hans"));
    }
}

#[test]
fn a_reload_keeps_a_rematch_even_before_its_first_throw() {
    let mut tab = Tab::open(SHORT);
    tab.play_to_end().press("again");
    assert_eq!(finish(tab.reload()).number, Some(2));
}

#[test]
fn a_reload_does_not_count_a_finished_game_again() {
    let mut tab = Tab::open(SHORT);
    assert!(tab.play_to_end().settle().reload().settle().is_over());
    assert!(tab.records().is_empty());
    assert_eq!(tab.press("profile").press("History").controls("review").len(), 1);
}

#[test]
fn the_browsers_back_closes_an_open_panel_and_nothing_else() {
    for open in ["settings", "log"] {
        let mut tab = Tab::open(SHORT);
        let before = tab.play_until("bank").text();
        assert_eq!(tab.press(open).open_panels(), 1, "{open}");
        assert_eq!((tab.browser_back().open_panels(), tab.text()), (0, before));
    }
    let mut tab = Tab::open(SHORT);
    tab.play_to_end().press("share").press("challenge").press("settings");
    assert!(!tab.browser_back().can("close-settings") && tab.can("close-offer"));
    assert!(!tab.browser_back().can("close-offer") && tab.screen() == "share");
    assert!(tab.browser_back().is_over());
}

#[test]
fn what_the_page_closes_itself_leaves_no_entry_for_back() {
    let mut tab = Tab::open("");
    tab.press("setup").press("settings").press("close-settings").press("rules").press("back");
    tab.press("start").press("settings").press("back");
    assert_eq!((tab.screen(), tab.device.history.entries_behind()), ("home", 0));
}

#[test]
fn forward_opens_again_what_back_has_closed() {
    let mut tab = Tab::open("seed=a&pace=instant&coach=off");
    let game = tab.press("play").play_until("bank").text();
    tab.press("show-rules").browser_back().browser_back();
    assert_eq!(tab.screen(), "home");
    assert_eq!(tab.browser_forward().settle().text(), game);
    assert_eq!(tab.browser_forward().screen(), "rules-page");
    assert_eq!(tab.press("back").settle().text(), game);
}

#[test]
fn forward_does_not_lose_a_screen_that_has_moved_on() {
    let mut tab = Tab::open(SHORT);
    tab.press("show-rules").browser_back().play_to_end();
    assert_eq!(tab.browser_forward().screen(), "rules-page");
    assert!(tab.browser_back().is_over());
}

#[test]
fn back_and_forward_lead_between_two_links_in_one_tab() {
    for other in ["?game=ten-and-a-half&seed=b", "#opponents=steady", "#/lab/greed/odds"] {
        let mut tab = Tab::open(SHORT);
        let first = tab.play_until("bank").text();
        let second = tab.visit(other).settle().text();
        assert_ne!(first, second);
        assert_eq!(tab.browser_back().settle().text(), first, "{other}");
        assert_eq!(tab.browser_forward().settle().text(), second, "{other}");
    }
}

#[test]
fn presses_made_while_the_browser_is_still_going_back_are_kept() {
    let mut tab = Tab::open("");
    tab.is_history_slow = true;
    tab.press("setup").press("back").press("profiles").press("settings").finish_going_back();
    assert!(tab.address().ends_with("#/profiles") && tab.can("close-settings"));
    assert_eq!(tab.browser_back().screen(), "profile-list");
    assert_eq!(tab.browser_back().screen(), "home");
}

#[test]
fn an_assignment_whose_link_went_through_mail_is_still_graded() {
    let mut tab = Tab::open("game=greed&amp;preset=farkle&amp;graded=30");
    assert_eq!(tab.page.one("h1").text(), "0/30 choices");
    assert_says(&tab.press("show-rules").text(), "Farkle");
}

#[test]
fn a_link_means_the_same_after_a_full_stop_or_a_second_encoding() {
    let old_link =
        format!("{PAGE}?game=greed&rules=%7B%22target%22%3A500%7D&seed=%E7%AC%AC1%20%E8%AF%BE");
    let meant = finish(&mut open_link(&old_link));
    assert_eq!(meant.seed.as_deref(), Some("第1 课"));
    for link in [format!("{old_link}。"), old_link.replace('%', "%25")] {
        assert_eq!(finish(&mut open_link(&link)), meant, "{link}");
    }
    let replay = copy_from_share("replay-link");
    for link in [replay.replace("#replay=", "#replay%3D"), format!("{replay}。")] {
        assert_eq!(open_link(&link).screen(), "review", "{link}");
    }
    for end in [".", ",", ")", "。", "，", "）。"] {
        let tab = Tab::open(&format!("#/lab/greed/best{end}"));
        assert_eq!(tab.address(), format!("{PAGE}#/lab/greed/best"));
    }
}

#[test]
fn new_links_do_not_end_in_free_text() {
    let mut teacher = Tab::open("view=teach&game=greed&preset=farkle&coach=off");
    teacher.fill("seed", "week 1.").press("House rules…").fill("target", "500").press("done");
    let lesson = teacher.press("copy-link").copied().unwrap().to_string();
    for link in [lesson, copy_from_share("challenge")] {
        let (_, last) = link.rsplit_once('&').unwrap();
        assert!(!last.starts_with("seed="), "{link}");
        let play = |link: &str| {
            let mut tab = open_link(link);
            if tab.can("accept") {
                tab.press("accept");
            }
            finish(&mut tab)
        };
        let meant = play(&link);
        for end in [".", ")", "。"] {
            assert_eq!(play(&format!("{link}{end}")), meant, "{link}{end}");
        }
    }
}

#[test]
fn a_link_to_rules_may_end_a_sentence() {
    for query in ["preset=farkle", "rules=%7B%22dice%22%3A5%7D"] {
        let rules = |end| Tab::open(&format!("view=rules&game=greed&{query}{end}")).text();
        assert_eq!(rules(")."), rules(""));
    }
}

#[test]
fn a_misspelt_view_is_told_every_view() {
    assert_says(
        &Tab::open("view=labs").alerts()[0],
        "It accepts: play, rules, lab, teach, ladder, daily, puzzles, profiles, score, exercise.",
    );
}

#[test]
fn a_route_outlasts_a_refused_option() {
    let mut tab = Tab::open("pace=warp#/lab/greed/best");
    assert!(tab.press("use-defaults").address().ends_with("#/lab/greed/best"));
}

#[test]
fn a_route_that_names_nothing_opens_what_the_options_ask_for() {
    for route in ["", "nowhere", "game/gone", "setup/poker", "review/PYL1", "lab/greed/x", "%FF"] {
        assert_eq!(Tab::open(&format!("#/{route}")).screen(), "home", "{route}");
        assert_eq!(Tab::open(&format!("game=greed#/{route}")).screen(), "table", "{route}");
    }
}

#[test]
fn a_route_opens_in_place_of_the_links_game_and_no_game_begins() {
    let has_begun = |route: &str| {
        let mut tab = Tab::open(&format!("game=ten-and-a-half&seed=b{route}"));
        Tab::open_on(&tab.settle().device, "").can("continue")
    };
    assert!(has_begun(""));
    assert!(!has_begun("#/open-record") && !has_begun("#/teach/mark"));
}

#[test]
fn only_what_is_for_a_class_needs_the_classrooms_wasm() {
    for query in ["", "game=greed&locked", "view=rules", "#/profiles", "#/open-record"] {
        assert!(!Tab::open(query).is_classroom, "{query}");
    }
    for query in ["graded", "view=lab", "view=teach", "#/lab", "#/teach/mark"] {
        assert!(Tab::open(query).is_classroom, "{query}");
    }
}

#[test]
fn a_link_never_changes_saved_settings() {
    let links = [
        r#"game=greed&rules={"target":500}&opponents=reckless&lang=en&pace=instant&coach=off"#,
        "game=ten-and-a-half&preset=folk&opponents=steady&seat=2&locked",
        "game=ten-and-a-half&preset=folk&graded=2&pace=fast",
        "preset=farkle&opponents=steady&lang=zh&coach=always",
        "preset=farkle&seat=3",
        "view=rules&game=greed&preset=family",
        "view=lab&game=greed&preset=five-dice",
        "view=teach&game=greed&preset=family&opponents=master&lang=zh",
        "preset=family#/house-rules/greed",
    ];
    let settings = |device: &Device| {
        let mut tab = Tab::open_on(device, "");
        let chosen = tab.press("settings").page.texts("aria-pressed=true");
        let menus = [0, 1].map(|game| Tab::open_on(device, "").press_nth("setup", game).text());
        (chosen, menus)
    };
    for link in links {
        let device = Device::default();
        let mut own = Tab::open_on(&device, "");
        own.press("setup").press("house-rules").press("Tavern").press("done");
        own.press("settings").press("Slow");
        let before = settings(&device);

        let mut tab = Tab::open_on(&device, link);
        for control in ["setup", "start", "roll", "back", "start", "back", "back"] {
            if tab.can(control) {
                tab.press(control).reload();
            }
        }
        assert_eq!(settings(&device), before, "{link}");
    }
}

#[test]
fn back_from_a_links_game_leaves_the_site_only_until_it_is_played() {
    let mut tab = Tab::open("game=greed&seed=a&pace=instant");
    assert_eq!(tab.device.history.entries_behind(), 0);
    tab.press("roll").settle();
    assert_eq!(tab.browser_back().screen(), "home");
    assert_eq!(tab.device.history.entries_behind(), 0);
}

#[test]
fn a_route_that_cannot_be_opened_says_so() {
    for route in ["review/PYL1cut", "game/unknown", "profile/unknown", "nonsense"] {
        let tab = Tab::open(&format!("#/{route}"));
        assert_eq!(tab.screen(), "home");
        assert!(tab.alerts().concat().contains("cannot be opened"), "{route}");
    }
}

#[test]
fn a_tab_says_when_another_has_played_on_in_its_game() {
    let link = "game=greed&seed=a&pace=instant";
    let mut first = Tab::open(link);
    first.press("roll").settle();
    let mut second = Tab::open_on(&first.device, link);
    first.make_move();
    assert!(first.alerts().is_empty());
    second.make_move();
    assert!(second.alerts().concat().contains("another tab"));
}

#[test]
fn an_ampersand_that_wordpress_has_escaped_hides_no_option() {
    let mut tab = Tab::open("");
    assert_eq!(tab.visit("?game=greed&#038;seed=a&#38;graded=30").screen(), "graded-table");
}

#[test]
fn home_leads_to_the_classroom_and_back_again() {
    for screen in ["lab", "teach"] {
        let mut tab = Tab::open("");
        assert_eq!(tab.press(screen).screen(), screen);
        assert_eq!(tab.reload().screen(), screen);
        assert_eq!(tab.browser_back().screen(), "home");
    }
}

#[test]
fn the_lab_opens_when_it_is_pressed_before_the_browser_has_gone_back() {
    let mut tab = Tab::open("");
    tab.press("setup").is_history_slow = true;
    tab.press("back").press("lab").is_history_slow = false;
    assert_eq!(tab.finish_going_back().screen(), "lab");
    assert_eq!(tab.browser_back().screen(), "home");
}
