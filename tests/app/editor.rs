//! The house-rules editor.

use harness::{Device, Tab, assert_says};
use push_your_luck::GameId;

fn editor_on(device: &Device, game: GameId) -> Tab {
    let mut tab = Tab::open_on(device, "");
    tab.press_nth("setup", game as usize).press("house-rules");
    tab
}

fn editor(game: GameId) -> Tab {
    editor_on(&Device::default(), game)
}

fn error_beside(tab: &Tab, key: &str) -> String {
    tab.page.one(&format!("id={key}-error")).text()
}

fn copied_query(tab: &mut Tab) -> String {
    let link = tab.press("copy-link").copied().unwrap();
    link.strip_prefix("https://example.org/games/index.html?").unwrap().into()
}

#[test]
fn every_key_has_a_field_and_every_preset_a_button() {
    for game in GameId::ALL {
        let (mut tab, book) = (editor(game), game.rule_book());
        for key in book.keys {
            assert!(tab.can(key.name), "{}", key.name);
        }
        for (index, preset) in book.presets.iter().enumerate() {
            let query = copied_query(tab.press_nth("choose", index));
            assert_eq!(query, format!("game={}&preset={}", game.id(), preset.name));
            assert_eq!(tab.controls("choose")[index].attribute("aria-pressed"), Some("true"));
        }
    }
}

#[test]
fn a_refused_value_is_explained_beside_its_field() {
    for (game, key, text, cause) in [
        (GameId::Greed, "target", "3025", "a multiple of 50 from 500 to 20000"),
        (GameId::Greed, "target", "", "a multiple of 50"),
        (GameId::Greed, "one", "lots", "from 0 to 10000"),
        (GameId::Greed, "five", "-50", "from 0 to 10000"),
        (GameId::Greed, "dice", "2", "Too few dice"),
        (GameId::Greed, "dice", "9", "a whole number from 3 to 8"),
        (GameId::Greed, "triples", "7", "six multiples of 50"),
        (GameId::Greed, "entryPoints", "9000", "one turn in a thousand"),
        (GameId::TenAndHalf, "dealerDrawsTo", "7.25", "a multiple of 0.5 from 0.5 to 10"),
        (GameId::TenAndHalf, "fiveSmallPays", "21", "a whole number from 1 to 20"),
    ] {
        let mut tab = editor(game);
        tab.fill(key, text);
        assert_says(&error_beside(&tab, key), cause);
        let field = tab.controls(key)[0];
        assert_eq!(field.attribute("aria-invalid"), Some("true"), "{key}");
        assert_eq!(field.attribute("value"), Some(text));
        assert!(!tab.can("done") && !tab.can("copy-link"));
    }
}

#[test]
fn two_refused_fields_are_both_explained_until_mended() {
    let mut tab = editor(GameId::Greed);
    tab.fill("target", "1").fill("five", "1");
    assert!(!error_beside(&tab, "target").is_empty() && !error_beside(&tab, "five").is_empty());
    tab.fill("target", "500").fill("five", "0");
    assert!(tab.alerts().is_empty() && tab.can("done"));
}

#[test]
fn rules_in_which_nothing_scores_are_refused() {
    let mut tab = editor(GameId::Greed);
    tab.fill("one", "0").fill("five", "0").fill("sixOnes", "0");
    (0..6).for_each(|face| _ = tab.fill_nth("triples", face, "0"));
    assert_says(&tab.alerts().concat(), "Nothing scores");
}

#[test]
fn numbers_read_as_people_type_them() {
    let query = |game, key, text| copied_query(editor(game).fill(key, text));
    for typed in [" 5000 ", "5,000", "５０００", "５，０００"] {
        assert_eq!(query(GameId::Greed, "target", typed), query(GameId::Greed, "target", "5000"));
    }
    let limit = |text| query(GameId::TenAndHalf, "dealerDrawsTo", text);
    assert_eq!(limit("6½"), limit("6.5"));
}

#[test]
fn the_link_opens_a_table_under_the_same_rules() {
    let mut tab = editor(GameId::Greed);
    tab.press("Tavern").fill("target", "1500").fill("finalRound", "true");
    tab.fill("moreOfAKind", "add").fill_nth("triples", 2, "350");
    let mut linked = Tab::open(&copied_query(&mut tab));
    let rules = tab.press("done").press("rules").text();
    assert_says(&rules, "3, 3, 3 350");
    assert_eq!(linked.press("show-rules").text(), rules);
}

#[test]
fn rules_are_remembered_for_each_game() {
    let device = Device::default();
    editor_on(&device, GameId::Greed).fill("target", "4500").press("done");
    editor_on(&device, GameId::TenAndHalf).press("Folk").press("done");
    assert_says(&Tab::open_on(&device, "").press("play").text(), "4500");
    assert_says(&Tab::open_on(&device, "").press_nth("setup", 1).text(), "Folk");
}

#[test]
fn leaving_changes_no_rules_and_keeps_the_draft() {
    for typed in ["12", "4500"] {
        let mut tab = editor(GameId::Greed);
        assert_says(&tab.fill("target", typed).press("back").text(), "Standard");
        let target = |tab: &Tab| tab.controls("target")[0].attribute("value") == Some(typed);
        assert!(target(tab.press("house-rules")) && target(tab.reload()), "{typed}");
        assert_says(&Tab::open_on(&tab.device, "").press("setup").text(), "Standard");
    }
}

#[test]
fn typed_rules_are_a_press_away_after_looking_at_presets() {
    let target = |tab: &Tab| tab.controls("target")[0].attribute("value").map(String::from);
    let mut tab = editor(GameId::Greed);
    assert!(!tab.can("House rules"));
    tab.fill("target", "4500").press("Farkle").press("Standard").reload();
    assert_eq!(target(tab.press("House rules")).unwrap(), "4500");
    tab.press("done").press("house-rules").press("Farkle").press("back").press("house-rules");
    assert_eq!(target(tab.press("House rules")).unwrap(), "4500");
}
