//! What a new rule or computer player must be given. The engine's enums may grow, so the front
//! end has wildcard arms, and the compiler cannot ask for these.

use harness::Tab;
use platform::json;
use play::pieces;
use push_your_luck::keys::{Key, Kind, Value};
use push_your_luck::{Computer, GameId, Overrides};
use ui::Lang;

const MANUAL: &str = include_str!("../../docs/rules.md");
const TYPES: &str = include_str!("../../www/push-your-luck.d.ts");
const STYLES: &str = include_str!("../../www/play/src/pieces/pieces.css");

#[track_caller]
fn assert_all_differ<T: PartialEq>(what: &str, shown: impl Iterator<Item = (String, T)>) {
    let shown: Vec<_> = shown.collect();
    for (place, (name, own)) in shown.iter().enumerate() {
        for (other, theirs) in &shown[..place] {
            assert!(own != theirs, "{other} and {name} have the same {what}");
        }
    }
}

/// Every choice, or else the standard value and another.
fn values_of(key: &Key) -> Vec<Value> {
    let standard = key.standard.clone();
    match (&key.kind, &key.standard) {
        (Kind::Flag, _) => vec![false.into(), true.into()],
        (Kind::Choice(names), _) => names.iter().map(|&name| name.into()).collect(),
        // A combination that pays less than its parts is never scored, and so never listed.
        (Kind::Number(_), Value::Number(0.0)) => vec![standard, 2000.0.into()],
        (Kind::Number(range), Value::Number(number)) => {
            vec![standard, (number + range.step).into()]
        }
        (Kind::PerFace(range) | Kind::PerCount(range), Value::List(list)) => {
            vec![standard, Value::List(list.iter().map(|number| number + range.step).collect())]
        }
        _ => panic!("`{}` is of a new kind", key.name),
    }
}

#[test]
fn every_value_of_every_key_has_its_own_rules_page() {
    // Some keys count only when another is on.
    let switched_on = Overrides::default().with("hotDice", true).with("moreOfAKind", "flat");
    let special_hands = Overrides::default().with("specialHands", true);
    for (game, base) in [(GameId::Greed, switched_on), (GameId::TenAndHalf, special_hands)] {
        for key in game.rule_book().keys {
            let page = |value| {
                let rules = json::write(&base.clone().with(key.name, value));
                let tab = Tab::open(&format!("view=rules&game={}&rules={rules}", game.id()));
                // Not the heading, which says "House rules" of any change.
                (rules, [".steps", ".scoring"].map(|part| tab.page.one(part).text()))
            };
            assert_all_differ("rules page", values_of(key).into_iter().map(page));
        }
    }
}

#[test]
fn every_key_choice_and_preset_is_documented() {
    for book in GameId::ALL.map(GameId::rule_book) {
        let mut names: Vec<&str> = book.presets.iter().map(|preset| preset.name).collect();
        for key in book.keys {
            names.push(key.name);
            let declared =
                TYPES.lines().find(|line| line.trim().starts_with(&format!("{}:", key.name)));
            let declared = declared.unwrap_or_else(|| panic!("the types lack {}", key.name));
            if let Kind::Choice(choices) = key.kind {
                names.extend(choices);
                for choice in choices {
                    assert!(declared.contains(&format!("'{choice}'")), "the types lack {choice}");
                }
            }
        }
        for name in names {
            assert!(MANUAL.contains(&format!("`{name}`")), "docs/rules.md lacks {name}");
        }
    }
}

#[test]
fn every_computer_has_its_own_name_face_and_way_of_thinking() {
    let differ = |what: &str, show: &dyn Fn(Computer) -> Option<String>| {
        assert_all_differ(what, Computer::ALL.iter().map(|&it| (it.id().into(), show(it))));
    };
    differ("face", &|it| {
        Some(pieces::face::<()>(Some(it)).into_node().get("features").as_text()?.into())
    });
    for lang in Lang::ALL {
        differ("name", &|it| Some(pieces::computer_name(lang, it).into()));
        for game in GameId::ALL {
            differ("way of thinking", &|it| Some(pieces::thinking(lang, game, it).into()));
        }
    }
}

#[test]
fn every_computer_is_coloured_and_documented() {
    for id in Computer::ALL.iter().map(|computer| computer.id()) {
        assert!(STYLES.contains(&format!(r#"[data-who="{id}"]"#)), "pieces.css lacks {id}");
        assert!(TYPES.contains(&format!("'{id}'")), "the types lack {id}");
        assert!(MANUAL.contains(&format!("| `{id}` |")), "docs/rules.md lacks {id}");
    }
}
