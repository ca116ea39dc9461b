//! The programming exercise, for a student and for a teacher.

use harness::{Device, Tab, assert_says};
use play::app::Message;
use play::context::Effect;
use play::files::OpenedFile;
use push_your_luck::exercise::{Exercise, Stage};
use push_your_luck::greed::{Dice, Rules};
use push_your_luck::keys::Value;
use push_your_luck::{GameId, Overrides, Seed};

const GREED: &str = "view=exercise&game=greed&preset=standard";

fn cases(stage: Stage, number: &str) -> Exercise {
    Exercise::new(stage, &Overrides::default(), &Seed::new(number)).unwrap()
}

/// What a program writes that pays 300 for three 1s.
fn cheap_ones(number: &str) -> String {
    scores_with(
        "triples",
        Value::List(vec![300.0, 200.0, 300.0, 400.0, 500.0, 600.0].into()),
        number,
    )
}

fn scores_with(key: &str, value: Value, number: &str) -> String {
    let rules = Rules::new(&Overrides::default().with(key, value)).unwrap();
    let answer = |line: &str| {
        let faces = Vec::from_iter(line.bytes().map(|digit| digit - b'0'));
        let kept = Dice::new(&faces).unwrap().score(&rules);
        format!("{} {}\n", kept.points, faces.len() - kept.dice.len())
    };
    cases(Stage::Score, number).input().lines().map(answer).collect()
}

fn student(query: &str, number: &str) -> Tab {
    let mut tab = Tab::open(query);
    tab.press("My output").fill("student-number", number);
    tab
}

fn open_all(tab: &mut Tab, files: &[(&str, String)]) {
    let opened =
        files.iter().map(|(path, text)| OpenedFile::of_part("class.zip", path, Some(text.clone())));
    tab.send(Message::Files(opened.collect()));
    tab.settle();
}

#[test]
fn the_task_follows_the_rules_in_both_languages() {
    for game in GameId::ALL {
        for preset in game.rule_book().presets {
            for lang in ["en", "zh"] {
                let tab = Tab::open(&format!(
                    "view=exercise&game={}&preset={}&lang={lang}",
                    game.id(),
                    preset.name
                ));
                assert!(tab.page.all("code").len() >= 10, "{}", preset.name);
            }
        }
    }
    assert_says(&Tab::open("view=exercise&preset=five-dice").text(), "or D is less than 5");
    assert_says(&Tab::open("view=exercise&preset=farkle").text(), "“keep 15”");
    assert!(!Tab::open(GREED).text().contains("“keep 15”"));
}

#[test]
fn a_worked_example_names_a_joker_in_chinese() {
    let query = r#"view=exercise&game=ten-and-a-half&preset=folk&rules={"dealer":"fixed"}&lang=zh"#;
    let cells = Tab::open(query).page.texts("td");
    assert!(cells.iter().any(|it| it.starts_with("玩家：") && it.contains('王')), "{cells:?}");
}

#[test]
fn a_student_downloads_their_own_input_and_gets_a_mark_for_each_stage() {
    let mut tab = student(GREED, " ２０２６001 ");
    let [score, game] = [Stage::Score, Stage::Game].map(|stage| cases(stage, "2026001"));
    assert_eq!(
        tab.press("Download 2026001-game.in").downloaded(),
        ("2026001-game.in".into(), game.input())
    );
    tab.fill("paste", &game.output()).press("add");
    assert_says(&tab.text(), &format!("all {} cases are right", game.cases().len()));
    assert_says(&tab.text(), "Not checked yet");
    tab.open_file("out.txt", &score.output());
    assert_eq!(tab.reload().text().matches("Full marks").count(), 2);
    assert!(!tab.fill("student-number", "2026002").text().contains("Full marks"));
}

#[test]
fn the_first_wrong_line_and_the_changed_rule_are_named() {
    let is_three_ones = |number: &String| {
        let exercise = cases(Stage::Score, number);
        exercise
            .mark(&cheap_ones(number))
            .first
            .is_some_and(|it| it.expected.starts_with("1000 ") && it.got.starts_with("300 "))
    };
    let number = (1..).map(|number| format!("20{number}")).find(is_three_ones).unwrap();
    let text = student(GREED, &number).open_file("a.out", &cheap_ones(&number)).text();
    assert_says(&text, ": three 1s score 1000; you said 300.");
    assert_says(&text, "pays 300 for three 1s, and not 1000");
}

#[test]
fn a_program_that_lets_the_target_win_is_told_so() {
    let exercise = cases(Stage::Game, "7");
    let early = |line: &str| {
        let totals = Vec::from_iter(line.split(' ').skip(3));
        let winner = totals
            .iter()
            .position(|&total| total == "3000")
            .filter(|_| !line.starts_with("winner"));
        winner.map_or(line.into(), |seat| format!("winner {} {}", seat + 1, totals.join(" ")))
    };
    let output = Vec::from_iter(exercise.output().lines().map(early)).join("\n");
    assert_says(
        &student(GREED, "7").open_file("a", &output).text(),
        "Your program lets exactly 3000 win.",
    );
}

#[test]
fn a_program_that_wants_more_than_300_to_get_in_is_told_so() {
    let right = cases(Stage::Game, "7").output();
    let lines = Vec::from_iter(right.lines().map(|line| Vec::from_iter(line.split(' '))));
    let turned_away = |(before, line): (&Vec<&str>, &Vec<&str>)| {
        let player: usize = line[0].parse().ok()?;
        let totals = before.get(3..).filter(|_| before[0] == line[0] && line[1] == "300")?;
        let next = player % totals.len() + 1;
        (totals[player - 1] == "-").then(|| format!("{next} 0 6 {}", totals.join(" ")))
    };
    let later =
        lines.iter().zip(&lines[1..]).map(|pair| turned_away(pair).unwrap_or(pair.1.join(" ")));
    let output = Vec::from_iter([lines[0].join(" ")].into_iter().chain(later)).join("\n");
    assert_says(
        &student(GREED, "7").open_file("a", &output).text(),
        "needs more than 300 to get in",
    );
}

#[test]
fn what_is_no_output_is_refused_and_the_mark_stays() {
    let mut tab = student(GREED, "77");
    tab.open_file("77-score.out", &cases(Stage::Score, "77").output());
    for (name, text, cause) in [
        (
            "greed.py",
            include_str!("../../www/classroom/starters/greed.py").into(),
            "It is source code",
        ),
        (
            "Greed.java",
            include_str!("../../www/classroom/starters/Greed.java").into(),
            "It is source code",
        ),
        ("77-score.in", cases(Stage::Score, "77").input(), "It is the input"),
        ("game.txt", cases(Stage::Game, "77").input(), "It is the input"),
        ("a.txt", cases(Stage::Game, "77").input(), "It is the input"),
        (
            "78-score.out",
            cases(Stage::Score, "78").output(),
            "the input of 78, but you typed the number 77",
        ),
        ("loop.out", "0 6\n".repeat(300_000), "over 1 MB"),
    ] {
        assert_says(&tab.open_file(name, &text).alerts().concat(), cause);
        assert_says(&tab.text(), "Full marks");
    }
    assert_says(&tab.press("add").alerts().concat(), "It is empty");
    assert_says(
        &student(GREED, "").open_file("a", "0 6").alerts().concat(),
        "Type your student number first",
    );
}

#[test]
fn a_students_link_has_the_teachers_rules_and_stages_and_no_teachers_side() {
    let mut teacher = Tab::open("view=teach");
    teacher.press("exercise").press("Farkle").press("game: referee whole games").reload();
    let mut student = teacher.fill("address", "example.org").press("copy-link").follow_copied();
    assert_says(&student.text(), "Farkle");
    assert!(student.text().contains("Stage score") && !student.text().contains("Stage game"));
    assert!(!student.can("Mark hand-ins"));
    assert!(!student.visit("#/exercise/set-up/greed").can("save-file"));
    assert_says(
        &teacher.press("copy-own-link").follow_copied().press("Mark hand-ins").text(),
        "Farkle",
    );
}

#[test]
fn a_stage_that_the_rules_do_not_allow_says_so() {
    let tab = Tab::open("view=exercise&game=ten-and-a-half&preset=home");
    assert_says(&tab.alerts().concat(), "needs a dealer who follows a fixed limit");
    assert!(tab.text().contains("Stage total") && !tab.text().contains("Stage hand"));
}

#[test]
fn a_judge_gets_numbered_files_that_answer_each_other() {
    let mut tab = Tab::open("view=exercise&game=ten-and-a-half");
    tab.press("Set up").press("Download the tests for “total”");
    let zip = tab
        .effects
        .iter()
        .find_map(|it| if let Effect::Download(file) = it { Some(&file.bytes) } else { None });
    let files = decoder::unzip(zip.unwrap(), "com").unwrap();
    assert_eq!(files.len(), 20);
    for (pair, number) in files.chunks(2).zip(1..) {
        assert_eq!([&pair[0].0, &pair[1].0], [&format!("{number}.in"), &format!("{number}.out")]);
        let [input, output] = [0, 1].map(|it| pair[it].1.as_ref().unwrap().lines());
        assert_eq!(input.clone().count(), output.clone().count());
        assert_eq!(input.zip(output).find(|it| it.0 == "1 13").unwrap().1, "0.5");
    }
}

fn marked_class(device: &Device) -> Tab {
    let mut tab = Tab::open_on(device, GREED);
    tab.press("Mark hand-ins");
    open_all(
        &mut tab,
        &[
            (
                "Li_88123_assignsubmission_file_/2026001-score.out",
                cases(Stage::Score, "2026001").output(),
            ),
            (
                "Li_88123_assignsubmission_file_/2026001-game.out",
                cases(Stage::Game, "2026001").output(),
            ),
            ("2026002王芳/hw12/output.txt", cheap_ones("2026002")),
            ("2026003/greed.c", include_str!("../../www/classroom/starters/greed.c").into()),
            ("=1+1.txt", cases(Stage::Score, "2026004").output()),
        ],
    );
    tab
}

#[test]
fn a_class_is_marked_and_nobody_drops_out_of_the_csv() {
    let device = Device::default();
    marked_class(&device);
    let mut next_day = Tab::open_on(&device, GREED);
    let (_, csv) = next_day.press("Mark hand-ins").press("save-csv").downloaded();
    let rows = Vec::from_iter(csv.lines());
    assert_eq!(rows.len(), 5, "{csv}");
    assert!(rows[1].starts_with("2026001,100.0,100.0,100.0,,"), "{csv}");
    assert!(rows[2].starts_with("2026002,") && rows[2].contains("game: no output."), "{csv}");
    assert_says(rows[3], "It is source code");
    assert_says(rows[4], "no student number");
    assert_says(&next_day.text(), "2026001 mean 100.0%");
    assert_says(&next_day.text(), "does not prove who wrote the program");
}

#[test]
fn one_student_can_be_removed_and_put_back() {
    let mut tab = marked_class(&Device::default());
    assert_says(&tab.press("remove").text(), "Students marked: 1");
    assert_says(&tab.press("undo").text(), "2026001 mean 100.0%");
}

#[test]
fn a_students_link_has_no_way_out_of_the_exercise_and_a_reload_keeps_its_tab() {
    let mut tab = Tab::open("locked&game=greed&view=exercise");
    assert!(!tab.press("My output").can("back"));
    assert!(tab.reload().can("student-number"));
}

#[test]
fn the_stages_are_kept_as_long_as_the_rules() {
    let mut tab = Tab::open("view=teach");
    tab.press("exercise").press("Farkle").press("game: referee whole games").press("back");
    let task = tab.press("Mark hand-ins").press("exercise").press("Task").text();
    assert!(
        task.contains("Farkle") && task.contains("Stage score") && !task.contains("Stage game")
    );
}

#[test]
fn each_game_keeps_its_own_stages() {
    let mut tab = Tab::open(GREED);
    tab.press("Set up").press("game: referee whole games").press("Ten and a Half").press("Greed");
    assert!(!tab.press("Task").text().contains("Stage game"));
}

#[test]
fn a_link_that_is_opened_again_has_its_own_rules_and_stages() {
    let link = "?view=exercise&game=greed&preset=farkle&stages=score";
    let mut tab = Tab::open(&link[1..]);
    let task = tab.text();
    tab.press("Set up").press("Zilch").press("game: referee whole games");
    assert_says(&tab.reload().press("Mark hand-ins").text(), "Zilch");
    assert_eq!(tab.visit(link).text(), task);
    assert_eq!(tab.reload().text(), task);
}

#[test]
fn what_was_offered_for_saving_goes_when_the_task_changes() {
    let mut tab = Tab::open(GREED);
    assert!(tab.press("Set up").press("save-file").can("close-offer"));
    assert!(!tab.press("Zilch").can("close-offer"));
}

#[test]
fn no_student_is_invented_from_the_numbers_that_a_platform_adds() {
    let (mut tab, right) = (Tab::open(GREED), cases(Stage::Score, "2026041").output());
    open_all(
        tab.press("Mark hand-ins"),
        &[
            ("Greed_2026041_attempt_2026-10-12-21-33-05_score.txt", right.clone()),
            ("Greed_2026042_attempt_2026-10-12-21-34-06_score.txt", right.clone()),
            ("X_771224_assignsubmission_file_/2026043-score.out", right),
            ("Y_771225_assignsubmission_file_/2026044-score.out", String::new()),
            ("计科2301-2026-056-王芳.zip/a.txt", cases(Stage::Game, "2026056").output()),
        ],
    );
    let (_, csv) = tab.press("save-csv").downloaded();
    let numbers = Vec::from_iter(csv.lines().skip(1).filter_map(|row| row.split(',').next()));
    assert_eq!(numbers, ["2026041", "2026043", "2026044", "2026056", "", ""], "{csv}");
    assert_says(&csv, "another number's input");
    assert_says(&csv, "fits the input of no number");
}

#[test]
fn the_better_of_two_outputs_counts_in_either_order() {
    let mut files = [
        ("a/11-score.out", cheap_ones("11")),
        ("b/11-score.out", cases(Stage::Score, "11").output()),
    ];
    for _ in 0..2 {
        let mut tab = Tab::open(GREED);
        open_all(tab.press("Mark hand-ins"), &files);
        let (_, csv) = tab.press("save-csv").downloaded();
        assert_says(&csv, "11,100.0,,50.0");
        assert_says(&csv, "another output");
        files.reverse();
    }
}

#[test]
fn a_second_tab_adds_to_the_table_and_clearing_can_be_undone() {
    let device = Device::default();
    let mut second = Tab::open_on(&device, GREED);
    let mut first = marked_class(&device);
    open_all(second.press("Mark hand-ins"), &[("55-score.out", cheap_ones("55"))]);
    first.notice_storage();
    assert_says(&first.text(), "Students marked: 3");
    assert!(!first.press("clear-table").can("save-csv"));
    assert_says(&first.press("undo").text(), "Students marked: 3");
}

#[test]
fn changing_the_task_in_the_middle_of_marking_says_what_is_left() {
    let mut tab = Tab::open(GREED);
    tab.device.ms_a_look.set(100);
    let file = |number: &str| {
        OpenedFile::of_part("class.zip", &format!("{number}-score.out"), Some(cheap_ones(number)))
    };
    tab.press("Mark hand-ins").send(Message::Files(["11", "22", "33"].map(file).into()));
    assert_eq!(tab.press("Set up").press("Standard").alerts(), [""; 0]);
    assert_says(
        &tab.press("Farkle").alerts().concat(),
        "Marking was stopped. Files not yet marked: 2.",
    );
}

#[test]
fn the_only_stage_stays_on() {
    let mut tab = Tab::open(&format!("{GREED}&stages=score"));
    let chip =
        tab.press("Set up").page.texts("button").into_iter().find(|it| it.starts_with("score"));
    assert_says(&tab.press(&chip.unwrap()).text(), "stages=score&");
}

#[test]
fn a_missing_combination_is_not_blamed_on_the_number_of_dice() {
    let mut tab = student(GREED, "2026001");
    tab.fill("paste", &scores_with("sixOnes", Value::Number(0.0), "2026001")).press("add");
    assert_says(&tab.page.texts(".exercise-cause").concat(), "Six 1s");
}
