//! A browser may ignore a download without a word, so another way is always left open.

use harness::{Tab, assert_says};
use play::app::Message;
use play::context::Effect;

fn saved_record() -> Tab {
    let mut tab = Tab::open("game=ten-and-a-half&seed=a&pace=instant");
    tab.play_to_end().press("review").press("share").press("save-record");
    tab
}

fn allow_sharing(tab: &mut Tab) {
    let file = tab.effects.iter().find_map(|effect| match effect {
        Effect::Download(file) => Some(file.clone()),
        _ => None,
    });
    tab.send(Message::CanShare(file.unwrap()));
}

fn offered_text(tab: &Tab) -> &str {
    tab.page.one(".offer").one("textarea").attribute("value").unwrap()
}

#[test]
fn without_a_share_sheet_the_text_is_there_to_copy() {
    let tab = saved_record();
    assert_eq!(offered_text(&tab), tab.downloaded().1);
    assert!(!tab.can("share-file"));
}

#[test]
fn a_share_sheet_gets_the_same_file_and_its_refusal_leaves_the_text() {
    let mut tab = saved_record();
    allow_sharing(&mut tab);
    let (name, text) = tab.press("share-file").downloaded();
    let Some(Effect::Share(shared)) = tab.effects.last() else { panic!("nothing was shared") };
    assert_eq!((&shared.name, &shared.bytes[..]), (&name, text.as_bytes()));

    tab.send(Message::NotShared);
    assert_says(&tab.alerts().concat(), "would not share");
    assert_eq!(offered_text(&tab), text);
    assert!(!tab.can("share-file"));
}
