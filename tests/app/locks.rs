//! Anyone can type a route, but none leads out of a locked lesson or an assignment.

use harness::{Device, Tab};
use play::packed::pack;

const LESSON: &str = r#"game=greed&rules={"target":500}&opponents=steady&seed=a&pace=instant"#;

/// Games that differ from the lesson's in one way each.
fn other_games() -> [String; 4] {
    [
        "game=ten-and-a-half&seed=c&pace=instant".into(),
        LESSON.replace("500", "550"),
        LESSON.replace("steady", "timid"),
        LESSON.replace("seed=a", "seed=b"),
    ]
}

fn route(tab: &Tab) -> String {
    tab.address().split_once("#/").map(|(_, route)| route.into()).unwrap_or_default()
}

/// The routes of a finished and an unfinished game of each other kind, and of the profile.
fn routes_of_free_play(device: &Device) -> Vec<String> {
    let mut routes = Vec::new();
    for options in other_games() {
        let mut tab = Tab::open_on(device, &options);
        routes.push(route(tab.play_to_end()));
        routes.push(route(tab.press("profile")));
        tab.press("back").press("again").make_move();
        routes.push(route(&tab));
    }
    routes
}

/// Types `route` on an open page, and opens it afresh, with the lesson in the link or in the page.
fn each_way_of_typing(device: &Device, options: &str, route: &str) -> [Tab; 3] {
    let mut open = Tab::open_on(device, options);
    open.visit(&format!("#/{route}"));
    let mut teachers_copy = device.clone();
    teachers_copy.page.settings = Some(options.into());
    let afresh = Tab::open_on(device, &format!("{options}#/{route}"));
    [open, afresh, Tab::open_on(&teachers_copy, &format!("#/{route}"))]
}

#[track_caller]
fn assert_ignored(device: &Device, options: &str, routes: Vec<String>) {
    let usual = Tab::open_on(device, options).settle().text();
    for route in routes {
        for mut tab in each_way_of_typing(device, options, &route) {
            assert_eq!(tab.settle().text(), usual, "{route}");
        }
    }
}

fn closed_by_any_lock(device: &Device) -> Vec<String> {
    let fixed = "setup/ten-and-a-half house-rules/greed profiles open-record teach teach/mark qr/a";
    fixed.split(' ').map(String::from).chain(routes_of_free_play(device)).collect()
}

#[test]
fn no_route_gets_round_a_lock() {
    let device = Device::default();
    assert_ignored(&device, &format!("{LESSON}&locked"), closed_by_any_lock(&device));
}

#[test]
fn a_locked_lessons_own_games_have_routes() {
    let mut tab = Tab::open(&format!("{LESSON}&locked"));
    tab.press("back").fill("name", "Ann").press("start");
    let steps: [fn(&mut Tab) -> &mut Tab; 3] =
        [Tab::play_to_end, |tab| tab.press("again"), |tab| tab.press("roll")];
    for step in steps {
        let before = step(&mut tab).settle().text();
        assert_eq!(tab.reload().settle().text(), before);
    }
}

#[test]
fn the_lab_keeps_a_locked_lessons_game_and_rules() {
    let options = format!("{LESSON}&locked");
    for tab in each_way_of_typing(&Device::default(), &options, "lab/ten-and-a-half/odds") {
        assert_eq!(route(&tab), "lab/greed/odds");
        assert!(!["house-rules", "preset", "Ten and a Half"].iter().any(|it| tab.can(it)));
    }
}

#[test]
fn no_route_opens_help_or_another_table_during_an_assignment() {
    let device = Device::default();
    let mut free = Tab::open_on(&device, "game=ten-and-a-half&seed=c");
    let game = pack(free.play_to_end().records()[0]);
    let retry = route(free.press("review").settle().press("retry"));
    assert!(retry.starts_with("retry/"));

    let mut routes = closed_by_any_lock(&device);
    routes.extend(["lab", "lab/greed/best", "setup/greed", "game", &retry].map(String::from));
    routes.extend(["review", "share", "game"].map(|name| format!("{name}/{game}/1")));
    assert_ignored(&device, &format!("{LESSON}&graded=9"), routes);
}

#[test]
fn back_and_forward_do_not_open_help_again_in_a_second_attempt() {
    let mut tab = Tab::open("game=ten-and-a-half&seed=c&graded=2&pace=instant");
    tab.finish_assignment();
    assert_eq!(tab.visit("#/lab/ten-and-a-half/best").screen(), "lab");
    tab.visit("#/graded").press("continue").press("try-again");
    assert_eq!(tab.browser_back().browser_back().press("continue").screen(), "graded-table");
}

#[test]
fn back_and_forward_do_not_undo_a_choice() {
    let mut tab = Tab::open(&format!("{LESSON}&graded=9"));
    tab.press("back").press("continue").play_until("bank").press("bank").settle();
    let after = (tab.page.one("h1").text(), tab.text());
    tab.browser_back().browser_forward().settle();
    assert_eq!((tab.page.one("h1").text(), tab.text()), after);
}
