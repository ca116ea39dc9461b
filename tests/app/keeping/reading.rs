//! Records and links as people paste, save, edit and damage them.

use play::packed::{DIGITS, pack};
use play::{files, records};
use proptest::prelude::*;
use push_your_luck::{Game, Record};
use serde_json::json;
use ui::Lang;

use super::games::{any_damage, any_game, damage, greed, seeded};

fn refusal(text: &str) -> String {
    records::read(text).unwrap_err().say(Lang::En).into()
}

fn pretty(game: &Game) -> String {
    serde_json::to_string_pretty(game.record()).unwrap()
}

fn edited(field: &str, value: serde_json::Value) -> String {
    let mut record = serde_json::to_value(greed("Ann", "a").record()).unwrap();
    *record.pointer_mut(field).unwrap() = value;
    record.to_string()
}

proptest! {
    #![proptest_config(seeded(150))]

    #[test]
    fn a_game_comes_back_from_its_link_and_its_file(game in any_game()) {
        let value = pack(game.record());
        prop_assert!(value.bytes().all(|byte| DIGITS.contains(&byte)));
        prop_assert!(value.ends_with(|c: char| c.is_ascii_alphanumeric()));
        prop_assert_eq!(records::read(&value), Ok(game.clone()));
        prop_assert_eq!(records::read(&pretty(&game)), Ok(game));
    }

    #[test]
    fn a_damaged_link_is_never_another_game(game in any_game(), how in any_damage()) {
        if let Ok(read) = records::read(&damage(&pack(game.record()), &how)) {
            prop_assert_eq!(read, game);
        }
    }

    #[test]
    fn a_damaged_file_is_refused_or_legal(game in any_game(), how in any_damage()) {
        if let Ok(read) = records::read(&damage(&pretty(&game), &how)) {
            prop_assert_eq!(Game::replay(read.record()), Ok(read));
        }
    }

    #[test]
    fn any_bytes_decode_to_text_or_a_refusal(bytes in prop::collection::vec(any::<u8>(), 0..12)) {
        if let Ok(text) = files::check_text(&decoder::decode(&bytes, "com")) {
            prop_assert!(!text.trim().is_empty() && !text.contains('\0'));
        }
    }
}

#[test]
fn a_link_is_found_in_what_chat_and_mail_make_of_it() {
    let game = greed("小明 {1}", "a");
    let link = format!("https://example.org/PYL/?lang=zh#replay={}", pack(game.record()));
    let lines: Vec<&str> = link.as_bytes().chunks(60).map(|l| str::from_utf8(l).unwrap()).collect();
    for pasted in [
        format!("  {link}\r\n"),
        format!("看这局：{link}。厉害吧"),
        format!("<{link}>, [see]({link})."),
        format!("{link}\nwhat a game"),
        format!("> {}", lines.join("\r\n> ")),
        lines.join("\u{200b}"),
        link.replace("PYL/", "").replace('#', "%23").replace('=', "%3D"),
    ] {
        assert_eq!(records::read(&pasted).as_ref(), Ok(&game), "{pasted}");
    }
}

#[test]
fn a_hand_edited_file_reads_as_meant() {
    let game = greed("Ann “the bold”, PYL1 \\ \"}", "a");
    let (plain, numbered) = (greed("Ann", "a"), greed("007", "42"));
    for (text, game) in [
        (format!("\u{feff}{}\r\n", pretty(&game).replace('\n', "\r\n")), &game),
        (format!("My game:\n```json\n{}\n```", pretty(&game)), &game),
        (pretty(&game).replace("\n  ]", ",\n  ]").replace("\n}", ",\n}"), &game),
        (pretty(&game).replace("  ", "\u{a0}\u{3000}"), &game),
        (pretty(&plain).replace('"', "”").replace(':', "：").replace(',', "，"), &plain),
        (pretty(&plain).replace('1', "１").replace("throw", "Throw "), &plain),
        (edited("/rules", json!({"Target": "3,000"})), &plain),
        (pretty(&plain).replace(": 1,", ": 1.0, // don't \"edit\" }"), &plain),
        (pretty(&plain).replace(": 1,", ": 1, /* 12\" */\n // 5\" of }"), &plain),
        (edited("/version", json!("1")), &plain),
        (edited("/players/1/name", json!(null)), &plain),
        (pretty(&numbered).replace("\"42\"", "42"), &numbered),
    ] {
        assert_eq!(records::read(&text).as_ref(), Ok(game), "{text}");
    }
}

#[test]
fn a_refusal_names_the_move_or_the_place() {
    let file = pretty(&greed("Ann", "a"));
    for (text, cause) in [
        (edited("/moves/0", json!("throw 12")), "Move 1, “throw 12”, is refused. The number of"),
        (edited("/moves/0", json!("bank")), "Move 1, “bank”, is refused. The referee is waiting"),
        (edited("/moves/4", json!("hit")), "Move 5, “hit”, is refused. It is not a move"),
        (edited("/rules", json!({"dice": 2})), "rules are refused. “dice”"),
        (edited("/game", json!("chess")), "“chess”"),
        (edited("/players", json!([{}])), "too few players"),
        (edited("/version", json!(3)), "format version 3"),
        (r#"{"version": 3, "turns": []}"#.into(), "format version 3"),
        (file.replace("\"moves\"", "\"move\""), "“moves” is missing"),
        (file.replace("\"greed\"", "7"), "“game” cannot be “7”"),
        (edited("/version", json!(1.5)), "“version” cannot be “1.5”"),
        (edited("/moves/6", json!(3)), "Move 7, “3”, is refused. A move is text"),
        (
            edited("/players/1/computer", json!("bob")),
            "Player 2: There is no computer player “bob”",
        ),
        (
            edited("/players/0/name", json!(["A"])),
            r#"Player 1: The field “name” cannot be “["A"]”"#,
        ),
        (r#"{"players": [{"name": "小明"}] "version": 1}"#.into(), "line 1, column 30"),
        (file.replace("\"greed\",", "\"greed\""), "mistake at line 4"),
        (file.lines().take(20).collect::<Vec<_>>().join("\n"), "breaks off at line 20"),
        (format!("{file}\n{file}"), "mistake at line"),
        ("hello".into(), "no game record"),
        ("#replay=PYL2abcd".into(), "newer version"),
    ] {
        assert!(refusal(&text).contains(cause), "{} lacks {cause}", refusal(&text));
    }
    let in_chinese = records::read(&edited("/moves/0", json!("bank"))).unwrap_err();
    assert!(in_chinese.say(Lang::Zh).starts_with("第 1 步"));
}

#[test]
fn a_cut_link_names_the_move_where_it_stops() {
    let game = greed("Ann", "a");
    let mut record = game.record().clone();
    record.moves.truncate(12);
    // Without the closing `"]}` and the end, which take seven digits.
    let value = &pack(game.record())[..pack(&record).len() - 7];
    assert!(refusal(value).contains("breaks off at move 12."), "{}", refusal(value));
    assert!(refusal(&value[..20]).contains("before the first move"));
}

#[test]
fn input_past_a_limit_is_refused() {
    assert!(refusal(&" ".repeat(files::LARGEST + 1)).contains("5 MB"));
    assert!(refusal(&format!("PYL1AAAA{}", "1".repeat(files::LARGEST / 10))).contains("5 MB"));
    let moves = json!(vec!["roll"; Record::MOST_MOVES + 1]);
    assert!(refusal(&edited("/moves", moves)).contains("up to 100000 moves"));
    assert!(refusal(&format!("{{\"rules\":{}", "[".repeat(100_000))).contains("line 1"));

    let mut batch = 0;
    assert!(files::admit(files::LARGEST + 1, files::LARGEST, &mut batch).is_err());
    let admitted = (0..30)
        .filter(|_| files::admit(files::LARGEST, files::LARGEST, &mut batch).is_ok())
        .count();
    assert_eq!(admitted, files::LARGEST_BATCH / files::LARGEST);
}

#[test]
fn a_file_that_is_not_text_is_refused_as_what_it_is() {
    let read = |bytes: &[u8]| files::check_text(&decoder::decode(bytes, "com"));
    assert_eq!(read(b"name,answer\nAnn\0,the link").as_deref(), Ok("name,answer\nAnn,the link"));
    for (bytes, cause) in [
        (&b"PK\x03\x04\0\0\0\0"[..], "Unpack it first"),
        (b"\xff\xd8\xff\xe0\0\x10JFIF\0\x01", "not a text file"),
        (b"{\0\"\0v\0", "save it again as UTF-8"),
        (b"\xef\xbb\xbf\r\n", "empty"),
    ] {
        assert!(read(bytes).unwrap_err().say(Lang::En).contains(cause), "{cause}");
    }
}

#[test]
fn the_record_in_the_manual_is_a_finished_game() {
    let (_, rest) = include_str!("../../../docs/records.md").split_once("```json").unwrap();
    assert!(records::read(rest.split("```").next().unwrap()).unwrap().is_over());
}
