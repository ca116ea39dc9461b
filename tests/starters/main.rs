//! The exercise's starter files run as handed out, and get full marks once they are filled in.
//!
//! `fillings/NAME.txt` has a part headed `== place` for each `TODO place:` of the starter `NAME`
//! that the standard rules need. The fillings follow `docs/rules.md`, and share no code with the
//! referee. A missing compiler skips its tests, except in CI.

use std::collections::BTreeMap;
use std::fs::{self, File};
use std::path::{Path, PathBuf};
use std::process::Command;

use push_your_luck::exercise::{Diagnosis, Exercise, Stage};
use push_your_luck::keys::Value;
use push_your_luck::{GameId, Overrides, Seed};

const SEEDS: [&str; 4] = ["2026001", "2026002", "B20260317", "张三"];

/// A test as handed out, and one filled in, for each starter.
macro_rules! starters {
    ($($module:ident: $game:ident, $name:literal;)*) => {$(
        mod $module {
            use super::*;

            #[test]
            fn runs_as_handed_out() {
                check_handed_out(GameId::$game, $name);
            }

            #[test]
            fn gets_full_marks_once_filled_in() {
                check_filled_in(GameId::$game, $name);
            }
        }
    )*};
}

starters! {
    greed_c: Greed, "greed.c";
    greed_cpp: Greed, "greed.cpp";
    greed_java: Greed, "Greed.java";
    greed_python: Greed, "greed.py";
    ten_and_half_c: TenAndHalf, "ten_and_half.c";
    ten_and_half_cpp: TenAndHalf, "ten_and_half.cpp";
    ten_and_half_java: TenAndHalf, "TenAndHalf.java";
    ten_and_half_python: TenAndHalf, "ten_and_half.py";
}

#[test]
fn paying_300_for_three_ones_loses_marks_and_is_diagnosed() {
    let source = filled_in("greed.py").replace("{1: 1000,", "{1: 300,");
    let Some(program) = Program::build("three-ones", "greed.py", &source) else { return };
    let triples = Value::List(vec![300.0, 200.0, 300.0, 400.0, 500.0, 600.0].into());
    for (label, exercise) in exercises(GameId::Greed) {
        let output = program.run(&exercise.input());
        let mark = exercise.mark(&output);
        assert!(0 < mark.passed && mark.passed < mark.total, "{label}: {mark:?}");
        match exercise.diagnose(&output) {
            Some(Diagnosis::Rule(key, value)) if key.name == "triples" && value == triples => {}
            other => panic!("{label}: {other:?} for {mark:?}"),
        }
    }
}

fn check_handed_out(game: GameId, name: &str) {
    let source = starter(name);
    assert!(source.is_ascii(), "compilers on Chinese Windows would read {name} as GBK");
    let Some(program) = Program::build("handed-out", name, &source) else { return };
    // These bring `keep` lines and jokers.
    let house_rules = Overrides::preset(if game == GameId::Greed { "farkle" } else { "folk" });
    for rules in [Overrides::default(), house_rules] {
        for stage in Stage::of(game) {
            let exercise = Exercise::new(stage, &rules, &Seed::new(SEEDS[0])).unwrap();
            let (input, label) = (exercise.input(), format!("{stage:?} under {rules:?}"));
            let output = program.run(&input);
            let mark = exercise.mark(&output);
            assert_eq!(output.lines().count(), input.lines().count(), "{label}");
            assert!(mark.passed < mark.total && mark.fault.is_none(), "{label}: {mark:?}");
        }
    }
}

fn check_filled_in(game: GameId, name: &str) {
    let Some(program) = Program::build("filled-in", name, &filled_in(name)) else { return };
    let (mut inputs, mut outputs) = (String::new(), String::new());
    for (label, exercise) in exercises(game) {
        let output = program.run(&exercise.input());
        let mark = exercise.mark(&output);
        assert_eq!((mark.passed, mark.first, mark.fault), (mark.total, None, None), "{label}");
        // An online judge is less forgiving than our marking.
        assert!(output.lines().eq(exercise.output().lines()), "{label}: written differently");
        inputs += &exercise.input();
        outputs += &output;
    }
    let from_windows = inputs.replace('\n', "\r\n");
    assert!(program.run(&format!("{from_windows}\r\n")) == outputs, "CRLF and an empty line");
    assert!(program.run(inputs.trim_end()) == outputs, "no end to the last line");
}

/// Both stages under the standard rules, for each seed.
fn exercises(game: GameId) -> impl Iterator<Item = (String, Exercise)> {
    Stage::of(game).into_iter().flat_map(|stage| {
        SEEDS.map(|seed| {
            let exercise = Exercise::new(stage, &Overrides::default(), &Seed::new(seed));
            (format!("{seed}-{}", stage.id()), exercise.unwrap())
        })
    })
}

fn read(folder: &str, name: &str) -> String {
    fs::read_to_string(Path::new(env!("CARGO_MANIFEST_DIR")).join(folder).join(name)).unwrap()
}

fn starter(name: &str) -> String {
    read("../www/classroom/starters", name)
}

/// The starter, with each filling in place of the lines between its `TODO` and `END TODO`.
fn filled_in(name: &str) -> String {
    let (starter, fillings) = (starter(name), read("starters/fillings", &format!("{name}.txt")));
    let fillings = format!("\n{fillings}");
    let parts = fillings.split("\n== ").skip(1).map(|part| part.split_once('\n').unwrap());
    let mut fillings = BTreeMap::from_iter(parts);
    let (mut lines, mut source) = (starter.lines(), String::new());
    while let Some(line) = lines.next() {
        source += &format!("{line}\n");
        let Some(filling) = place_of(line).and_then(|place| fillings.remove(place)) else {
            continue;
        };
        let indent = &line[..line.len() - line.trim_start().len()];
        source.extend(filling.lines().map(|line| format!("{indent}{line}\n")));
        lines.find(|line| line.ends_with("END TODO")).expect("every TODO has an END TODO");
    }
    assert!(fillings.is_empty(), "{name} has no place for {:?}", fillings.keys());
    source
}

fn place_of(line: &str) -> Option<&str> {
    let todo = line.trim_start_matches([' ', '/', '#']).strip_prefix("TODO ")?;
    Some(todo.split_once(':')?.0)
}

/// A program that is ready to run, in a folder of its own.
struct Program {
    folder: PathBuf,
    command: Vec<String>,
}

impl Program {
    /// Compiles with warnings as errors. `None` if the compiler is not installed.
    fn build(purpose: &str, name: &str, source: &str) -> Option<Self> {
        let folder = Path::new(env!("CARGO_TARGET_TMPDIR")).join("starters").join(purpose);
        let folder = folder.join(name);
        fs::create_dir_all(&folder).unwrap();
        fs::write(folder.join(name), source).unwrap();

        let (stem, ending) = name.split_once('.').unwrap();
        let binary = folder.join(stem).display().to_string();
        let strict = "-Wall -Wextra -Wshadow -pedantic -Werror";
        let (compile, command) = match ending {
            "c" => (format!("gcc -std=c99 {strict} -o {stem}"), vec![&*binary]),
            "cpp" => (format!("g++ -std=c++11 {strict} -o {stem}"), vec![&*binary]),
            // `-options` is the warning that Java 8 is old.
            "java" => (
                "javac --release 8 -Xlint:all,-options -Werror".into(),
                vec!["java", "-cp", ".", stem],
            ),
            _ => ("python3 -W error -m py_compile".into(), vec!["python3", "-W", "error", name]),
        };
        let (compiler, flags) = compile.split_once(' ').unwrap();
        if !Command::new(compiler).arg("--version").output().is_ok_and(|it| it.status.success()) {
            assert!(std::env::var_os("CI").is_none(), "{name} needs {compiler}");
            eprintln!("skipped: {name} needs {compiler}");
            return None;
        }
        output_of(Command::new(compiler).args(flags.split(' ')).arg(name).current_dir(&folder));
        Some(Self { folder, command: command.into_iter().map(String::from).collect() })
    }

    /// What it writes for `input`, which stays in its folder as `last.in`.
    fn run(&self, input: &str) -> String {
        let path = self.folder.join("last.in");
        fs::write(&path, input).unwrap();
        let mut command = Command::new(&self.command[0]);
        command.args(&self.command[1..]).current_dir(&self.folder);
        output_of(command.stdin(File::open(path).unwrap()))
    }
}

fn output_of(command: &mut Command) -> String {
    let output = command.output().unwrap();
    let errors = String::from_utf8_lossy(&output.stderr);
    assert!(output.status.success(), "{command:?}: {}\n{errors}", output.status);
    String::from_utf8(output.stdout).unwrap()
}
