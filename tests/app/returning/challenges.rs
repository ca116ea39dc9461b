use harness::{Device, Tab, assert_says};

use super::{Expert, QUICK, device, open};

/// Ann's link, after a game in which she banked or stood at every chance.
fn challenge(tab: &mut Tab) -> String {
    tab.play_to_end().press("share").fill("name", "Ann").press("challenge");
    tab.copied().unwrap().split_once('#').unwrap().1.into()
}

fn arrive(device: &Device, link: &str) -> Tab {
    let mut friend = Tab::open_on(device, &format!("{QUICK}#{link}"));
    friend.settle();
    friend
}

#[test]
fn the_friend_sees_what_to_beat_and_ends_with_both_games_side_by_side() {
    for game in ["game=greed&preset=tavern&opponents=steady&seat=2", "game=ten-and-a-half"] {
        let link = challenge(&mut Tab::open(&format!("{QUICK}&{game}&seed=b")));
        let mut friend = arrive(&device(), &link);
        assert_says(&friend.text(), "Ann challenges you");
        assert_says(&friend.reload().settle().page.one(".versus-side").text(), "Accuracy");

        friend.press("accept").make_move();
        Expert::default().play_to_end(friend.reload());
        let text = friend.reload().settle().press("Side by side").settle().text();
        assert_says(&text, "you chose better than Ann");
        let better = friend.page.texts("data-better=true");
        assert!(!better.is_empty() && better.iter().all(|it| it.starts_with("You")), "{text}");
        assert_eq!(friend.reload().settle().text(), text);
    }
}

#[test]
fn home_names_the_sender_of_an_unfinished_challenge() {
    let theirs = format!("{QUICK}&game=greed&preset=tavern&opponents=steady&seat=2&seed=b");
    let mut friend = arrive(&device(), &challenge(&mut Tab::open(&theirs)));
    friend.press("accept").make_move();
    let home = Tab::open_on(&friend.device, QUICK);
    assert_says(&home.page.one(".unfinished").text(), "Ann challenges you");
}

#[test]
fn the_same_choices_give_the_same_game_and_no_fork() {
    let link = challenge(&mut Tab::open(&format!("{QUICK}&game=greed&opponents=timid&seed=c")));
    let mut friend = arrive(&device(), &link);
    let text = friend.press("accept").play_to_end().press("again").settle().text();
    assert_says(&text, "Level with Ann");
    assert_says(&text, "you chose the same");
    let mut again = arrive(&friend.device, &link);
    assert_says(&again.text(), "already played");
    assert_eq!(again.press("compare").settle().text(), text);
}

#[test]
fn a_link_that_is_cut_short_says_so_and_still_deals_the_same_luck() {
    let mut ann = Tab::open(&format!("{QUICK}&game=greed&opponents=timid&seed=c"));
    let link = challenge(&mut ann);
    let mut friend = arrive(&device(), &link[..link.len() - 20]);
    assert_says(&friend.alerts().concat(), "The challenger's game cannot be opened");
    assert_eq!(
        friend.press("use-defaults").play_to_end().records()[0].moves,
        ann.records()[0].moves
    );
}

#[test]
fn a_challenge_to_todays_game_is_the_attempt_at_it() {
    let link = challenge(open(&device(), "daily").press("play"));
    let device = device();
    let mut friend = arrive(&device, &link);
    assert_says(&friend.text(), "also your attempt");
    friend.press("accept").play_to_end();
    assert!(open(&device, "daily").can("replay"));
}

#[test]
fn a_replay_of_the_daily_game_is_no_challenge() {
    let device = device();
    open(&device, "daily").press("play").play_to_end();
    let mut replay = open(&device, "daily");
    Expert::default().play_to_end(replay.settle().press("replay"));
    assert_says(&replay.press("share").text(), "its luck was known");
    assert!(!replay.can("challenge"));
}
