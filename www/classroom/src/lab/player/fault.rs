//! Puts a fault in a student's player into words.

use play::pieces::shorten;
use push_your_luck::GameId;
use solver::lab::{Fault, FaultKind as Kind, Recipe, Subject};
use ui::Lang;

use super::recipe::LONGEST_CODE;
use crate::words::lab_player as words;

/// What Chinese keyboards and word processors put where JavaScript wants ASCII.
const WIDE_PUNCTUATION: &str = "（）｛｝［］【】＜＞《》＝；，：？！。“”‘’";

pub fn explain(fault: &Fault, lang: Lang, subject: &Subject, recipe: Option<&Recipe>) -> String {
    let (detail, fields) = (&fault.detail, field_list(lang, subject));
    let cause = match fault.kind {
        Kind::Syntax | Kind::Unclosed if has_wide_punctuation(fault, recipe) => {
            words::wide_punctuation(lang).into()
        }
        Kind::Syntax => words::syntax(lang, detail.trim_start_matches("SyntaxError: ")),
        Kind::Unclosed => words::unclosed(lang).into(),
        Kind::Python => words::python(lang, example(subject)),
        Kind::Typed => words::typed(lang, example(subject)),
        Kind::Unused => words::unused(lang).into(),
        Kind::Number => words::number(lang, detail),
        Kind::Shorthand => words::shorthand(lang, detail),
        Kind::Operator => words::operator(lang, detail),
        Kind::Negation => words::negation(lang, detail),
        Kind::Semicolon => words::semicolon(lang).into(),
        Kind::Uncalled => words::uncalled(lang, detail),
        Kind::Part => words::no_part(lang, detail),
        Kind::Hidden => words::hidden(lang, detail),
        Kind::Thrown => explain_thrown(lang, subject, detail),
        Kind::Answer => words::wrong_answer(lang, detail),
        Kind::Field if is_of_other_game(subject, detail) => {
            words::other_games_field(lang, detail, &fields)
        }
        Kind::Field => words::no_field(lang, detail, &fields),
        Kind::Arguments => words::arguments(lang, &subject.fields().join(", ")),
        Kind::Functions if detail.is_empty() => words::no_function(lang).into(),
        Kind::Functions => words::several_functions(lang, detail),
        Kind::Slow => words::slow(lang, detail),
        Kind::Blocked => words::blocked(lang).into(),
        Kind::Columns if subject.game() == GameId::Greed => words::greed_columns(lang).into(),
        Kind::Columns => words::cards_columns(lang).into(),
        Kind::Cell if detail.is_empty() => words::empty_cell(lang).into(),
        Kind::Cell => words::bad_cell(lang, &shorten(detail)),
        Kind::Twice => words::row_twice(lang).into(),
        Kind::MissingDice => words::missing_dice(lang, detail),
        Kind::TooLong => words::too_long(lang, LONGEST_CODE / 1000),
        Kind::OtherGame => words::other_game(lang).into(),
        Kind::Tampered => words::tampered(lang).into(),
    };
    match fault.line {
        Some(line) => words::on_line(lang, line, &cause),
        None => cause,
    }
}

/// A whole player, to show how JavaScript is written.
fn example(subject: &Subject) -> &'static str {
    match subject {
        Subject::Greed(_) => "function play() { return dice > 2 || turnPoints < 300; }",
        Subject::Cards(_) => "function play() { return total < 6 && player.length < 5; }",
    }
}

fn has_wide_punctuation(fault: &Fault, recipe: Option<&Recipe>) -> bool {
    let (Some(Recipe::Code(code)), Some(line @ 1..)) = (recipe, fault.line) else {
        return false;
    };
    let statement = code.lines().nth(line - 1).and_then(|line| line.split("//").next());
    statement.is_some_and(|statement| statement.contains(|c| WIDE_PUNCTUATION.contains(c)))
}

/// Browsers word their errors in English, each in its own way.
fn explain_thrown(lang: Lang, subject: &Subject, detail: &str) -> String {
    let (class, message) = detail.split_once(": ").unwrap_or_default();
    let unknown =
        message.strip_suffix(" is not defined").or(message.strip_prefix("Can't find variable: "));
    let fields = field_list(lang, subject);
    let is_recursion =
        ["Maximum call stack", "too much recursion"].iter().any(|it| detail.contains(it));
    match (class, unknown) {
        ("ReferenceError", Some(name)) if is_of_other_game(subject, name) => {
            words::other_games_field(lang, name, &fields)
        }
        ("ReferenceError", Some("True" | "False" | "None" | "len" | "print")) => {
            words::python(lang, example(subject))
        }
        ("ReferenceError", Some(name)) => words::unknown_name(lang, name, &fields),
        _ if is_recursion => words::recursion(lang).into(),
        ("TypeError", _) => words::wrong_type(lang, detail),
        _ if class.ends_with("Error") && class != "Error" => words::failed(lang, class, message),
        // What the code threw is the student's own text.
        _ => words::thrown(lang, detail),
    }
}

fn field_list(lang: Lang, subject: &Subject) -> String {
    lang.list(&subject.fields().map(String::from))
}

fn is_of_other_game(subject: &Subject, name: &str) -> bool {
    let mut others = GameId::ALL.into_iter().filter(|&game| game != subject.game());
    others.any(|game| Subject::standard(game).fields().contains(&name))
}

#[cfg(test)]
mod tests {
    use super::*;

    fn explain(lang: Lang, kind: Kind, detail: &str) -> String {
        let fault = Fault { kind, detail: detail.into(), line: None };
        super::explain(&fault, lang, &Subject::standard(GameId::Greed), None)
    }

    #[test]
    fn code_for_the_other_game_is_told_so() {
        for (kind, detail) in [
            (Kind::Thrown, "ReferenceError: total is not defined"),
            (Kind::Thrown, "ReferenceError: Can't find variable: total"),
            (Kind::Field, "total"),
        ] {
            assert!(explain(Lang::En, kind, detail).contains("“total” belongs to the other game"));
        }
    }

    #[test]
    fn a_misreading_is_answered_with_what_to_write() {
        for (kind, detail, advice) in [
            (Kind::Python, "", "function play() { return dice > 2"),
            (Kind::Thrown, "ReferenceError: True is not defined", "Python"),
            (Kind::Typed, "", "function play() { return dice > 2"),
            (Kind::Unused, "", "&&"),
            (Kind::Number, "1,500", "1000"),
            (Kind::Shorthand, "2 < dice < 5", "2 < x && x < 5"),
            (Kind::Operator, "=>", ">="),
            (Kind::Hidden, "dice", "“dice”"),
        ] {
            for lang in Lang::ALL {
                let said = explain(lang, kind, detail);
                assert!(said.contains(advice), "{said}");
            }
        }
    }

    #[test]
    fn chinese_has_none_of_a_browsers_sentences_and_all_of_a_students() {
        for (kind, detail) in [
            (Kind::Syntax, "SyntaxError: Unexpected token 'return'"),
            (Kind::Thrown, "ReferenceError: limit is not defined"),
            (Kind::Thrown, "ReferenceError: Cannot access 'limit' before initialization"),
            (Kind::Thrown, "TypeError: Cannot read properties of undefined (reading 'x')"),
            (Kind::Thrown, "RangeError: Maximum call stack size exceeded"),
            (Kind::Thrown, "too much recursion"),
        ] {
            let said = explain(Lang::Zh, kind, detail);
            let words: Vec<&str> = detail.split(' ').collect();
            assert!(!words.windows(2).any(|pair| said.contains(&pair.join(" "))), "{said}");
        }
        assert!(explain(Lang::Zh, Kind::Thrown, "Error: my own").contains("my own"));
    }
}
