//! A student's number, which is the seed of their cases and the start of their files' names.

use push_your_luck::exercise::Stage;
use push_your_luck::typed;

pub const LONGEST: usize = 40;
/// A platform adds numbers of its own to a file's name. Only so many are tried.
const MOST_GUESSES: usize = 8;
/// A shorter number in a name is more likely part of a date.
const SHORTEST_USUAL: usize = 4;

/// Its letters and digits, so that `２０２６-001` and `2026001` are one student.
pub fn read(text: &str) -> Option<String> {
    let number: String = typed::fold(text).chars().filter(|c| c.is_alphanumeric()).collect();
    let is_number =
        number.chars().all(|c| c.is_ascii_alphanumeric()) && (1..=LONGEST).contains(&number.len());
    is_number.then_some(number)
}

fn parts(path: &str) -> Vec<String> {
    typed::fold(path)
        .rsplit(|c: char| !c.is_ascii_alphanumeric())
        .filter(|it| !it.is_empty())
        .map(String::from)
        .collect()
}

/// The number and the stage in a name that follows the task's pattern, such as `2026001-score.out`.
pub fn named(path: &str, stages: &[Stage]) -> (Option<String>, Option<Stage>) {
    let parts = parts(path.rsplit(['/', '\\']).next().unwrap_or_default());
    let stage_at =
        |(place, part): (usize, &String)| Some((place, *stages.iter().find(|it| it.id() == part)?));
    match parts.iter().enumerate().find_map(stage_at) {
        Some((place, stage)) => (parts.get(place + 1).and_then(|part| read(part)), Some(stage)),
        None => (None, None),
    }
}

/// What could be a student's number in `path`, the likeliest first.
pub fn guesses(path: &str, stages: &[Stage]) -> Vec<String> {
    let has_digits = |text: &String| text.matches(|c: char| c.is_ascii_digit()).count() > 1;
    let mut others = Vec::from_iter(parts(path).into_iter().filter(has_digits));
    // A number may be written with hyphens, and follow a class's.
    for run in typed::fold(path).split(|c: char| !c.is_ascii_digit() && c != '-') {
        let groups = Vec::from_iter(run.split('-').filter(|group| !group.is_empty()));
        others.extend(
            (2..=3)
                .flat_map(|count| groups.windows(count))
                .map(<[&str]>::concat)
                .filter(|_| groups.len() <= 4),
        );
    }
    others.sort_by_key(|other| other.len() < SHORTEST_USUAL);
    let mut guesses = Vec::new();
    for guess in named(path, stages).0.into_iter().chain(others.iter().filter_map(|it| read(it))) {
        if !guesses.contains(&guess) && guesses.len() < MOST_GUESSES {
            guesses.push(guess);
        }
    }
    guesses
}

/// Whose an output is, if it fits no number's input and the name leaves no doubt.
pub fn likeliest(path: &str, stages: &[Stage]) -> Option<String> {
    let is_usual = |number: &String| {
        number.len() >= SHORTEST_USUAL && number.contains(|c: char| c.is_ascii_digit())
    };
    match (named(path, stages).0.filter(is_usual), &guesses(path, stages)[..]) {
        (Some(number), _) => Some(number),
        (None, [only]) if is_usual(only) || only.chars().all(|c| c.is_ascii_digit()) => {
            Some(only.clone())
        }
        _ => None,
    }
}

#[cfg(test)]
mod tests {
    use super::{Stage, guesses, named, read};

    const STAGES: [Stage; 2] = [Stage::Score, Stage::Game];

    #[test]
    fn a_number_is_the_same_however_it_is_typed() {
        for text in ["s2026001", " S2026001\n", "Ｓ２０２６００１", "s 2026-001"] {
            assert_eq!(read(text).as_deref(), Some("s2026001"), "{text}");
        }
        for text in ["", " - ", "李明", &"1".repeat(41)] {
            assert_eq!(read(text), None, "{text}");
        }
    }

    #[test]
    fn the_number_is_found_among_what_platforms_add() {
        let moodle = "class.zip/Li Ming_88123_assignsubmission_file_/2026001-Game (1).out.txt";
        assert_eq!(named(moodle, &STAGES), (Some("2026001".into()), Some(Stage::Game)));
        assert_eq!(guesses(moodle, &STAGES), ["2026001", "88123"]);
        let blackboard = "Greed_2026041_attempt_2026-10-12-21-33-05_score.txt";
        assert!(guesses(blackboard, &STAGES).contains(&"2026041".into()));
        assert_eq!(super::likeliest(blackboard, &STAGES), None);
        assert_eq!(super::likeliest("hw3-score.out", &STAGES), None);
        assert!(guesses("计科2301-2026-056-王芳.zip/a.txt", &STAGES).contains(&"2026056".into()));
        assert_eq!(guesses("game.zip/2026001李明/output.txt", &STAGES), ["2026001"]);
        assert_eq!(named("game.zip/2026001李明/output.txt", &STAGES), (None, None));
    }
}
