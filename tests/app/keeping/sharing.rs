//! Links and files made at the table.

use harness::{Device, Tab, assert_says};
use play::records;
use push_your_luck::Record;

use super::{QUICK, games};

fn first_record(tab: &mut Tab) -> Record {
    tab.play_to_end().records()[0].clone()
}

#[test]
fn a_replay_link_keeps_the_game_in_its_fragment_and_opens_its_review() {
    let mut tab = Tab::open(&format!("game=greed&seed=a&{QUICK}"));
    let record = first_record(&mut tab);
    tab.press("share").press("replay-link");
    let link = tab.copied().unwrap();
    assert!(link.starts_with("https://example.org/games/index.html#replay=PYL1"), "{link}");
    assert_eq!(records::read(link).unwrap().record(), &record);

    let mut friend = tab.follow_copied();
    let own_review = tab.press("back").press("review").settle().text();
    assert_eq!(friend.settle().text().replace("Player 1", "You"), own_review);
    assert_eq!(friend.press("share").press("replay-link").copied(), tab.copied());
    assert_eq!(friend.device.storage.borrow().len(), 0, "watching is not playing");
}

#[test]
fn on_a_host_page_a_link_leaves_the_hosts_query_alone() {
    let mut tab = Tab::open_on(&Device::embedding(), &format!("game=greed&{QUICK}"));
    let link = tab.play_to_end().press("share").press("replay-link").copied().unwrap();
    assert!(
        link.starts_with("https://example.org/course?id=4#push-your-luck?replay=PYL1"),
        "{link}"
    );
}

#[test]
fn a_cut_replay_link_names_the_move_and_offers_to_play() {
    let value = play::packed::pack(games::greed("Ann", "a").record());
    let mut tab = Tab::open(&format!("replay={}", &value[..value.len() / 2]));
    assert_says(&tab.alerts()[0], "“replay” is refused. The link breaks off at move");
    assert_eq!(tab.press("use-defaults").screen(), "home");
}

#[test]
fn a_challenge_deals_the_same_luck_in_any_game_of_a_seed() {
    for game in [format!("greed&opponents=reckless&{QUICK}"), "ten-and-a-half&preset=folk".into()] {
        let mut tab = Tab::open(&format!("seed=%E5%B0%8F+%26%3D.&game={game}"));
        for number in 1..=3 {
            let played = (*tab.play_to_end().records().last().unwrap()).clone();
            assert_eq!(played.number, Some(number));
            tab.press("share").press("challenge");
            assert_eq!(first_record(tab.follow_copied().press("accept")), played);
            tab.press("back").press("again");
        }
    }
}

#[test]
fn a_challenge_keeps_the_seat_and_a_random_seed() {
    let mut tab = Tab::open(QUICK);
    let played = first_record(tab.press("setup").press_nth("move-up", 1).press("start"));
    assert!(played.players[0].computer.is_some());
    tab.press("share").press("challenge");
    assert_eq!(first_record(tab.follow_copied().press("accept")), played);
}

#[test]
fn the_number_and_seat_read_as_typed_or_name_their_range() {
    let game = |options: &str| Tab::open(&format!("game=greed&seed=a&{QUICK}&{options}"));
    assert_eq!(first_record(&mut game("number=２)。")).number, Some(2));
    for bad in ["number=0", "number=1.5", "number=two", "number=99999999999"] {
        assert_says(&game(bad).alerts()[0], "“number”");
    }
    assert_says(&game("seat=4").alerts()[0], "“seat” cannot be “4”. It accepts: 1–3.");
}

#[test]
fn a_saved_record_opens_again_and_an_illegal_one_names_its_move() {
    let mut tab = Tab::open("game=ten-and-a-half&seed=a&pace=instant");
    let (name, file) = tab.play_to_end().press("share").press("save-record").downloaded();
    assert_eq!(name, "ten-and-a-half-2023-11-14.json");
    assert_eq!(tab.page.one("textarea").attribute("value"), Some(file.as_str()));

    let mut other = Tab::open("");
    other.press("open-record").open_file("bad.json", &file.replacen("stand", "again", 1));
    assert_says(&other.alerts()[0], "“bad.json” was not opened. Move 3, “again”, is refused.");
    assert_eq!(other.open_file(&name, &file).screen(), "review");
    assert_eq!(other.press("back").fill("paste", &file).press("open-pasted").screen(), "review");
}

#[test]
fn an_unfinished_record_gives_away_no_seed_and_no_face_down_card() {
    let mut tab = Tab::open("game=ten-and-a-half&preset=hole-card&seed=secret&pace=instant");
    tab.play_until("stand");
    let origin = tab.device.storage.borrow().values().find(|it| it.contains("moves")).cloned();
    let saved: serde_json::Value = serde_json::from_str(&origin.unwrap()).unwrap();
    let mut record = saved["data"]["record"].clone();
    assert_eq!(record["moves"].as_array().unwrap().len(), 1, "only the player's card is drawn");
    assert!(!record.to_string().contains("secret") && !tab.can("share"));

    record["seed"] = "secret".into();
    let mut other = Tab::open("");
    other.press("open-record").open_file("a.json", &record.to_string()).press("share");
    assert!(!other.can("challenge"));
    assert!(!other.press("save-record").downloaded().1.contains("secret"));
}

#[test]
fn of_two_people_the_winner_shares_their_own_luck_and_can_choose() {
    let won_by_bo = |seed: usize| {
        let mut tab = Tab::open(&format!("{QUICK}&seed={seed}&opponents=timid"));
        tab.press("setup").seat(1, "Person").fill("name", "Ann").fill_nth("name", 1, "Bo");
        tab.press("start").play_to_end().text().contains("Bo wins").then_some(tab)
    };
    let mut tab = (0..20).find_map(won_by_bo).unwrap();
    assert_eq!(tab.press("Profile of Bo").page.one("h1").text(), "Bo");
    assert_says(&tab.press("back").press("share").text(), "the luck that Bo had");
    assert_says(tab.press("challenge").copied().unwrap(), "seat=2");
    assert_says(&tab.press("Ann").text(), "the luck that Ann had");
    assert!(!tab.press("challenge").copied().unwrap().contains("seat="));
}
