//! What the compiler cannot check of docs/architecture.md.

mod circles;
mod imports;

use std::fs;
use std::path::Path;

use walkdir::WalkDir;

use self::circles::circles;

const WWW: &str = concat!(env!("CARGO_MANIFEST_DIR"), "/../../www");

/// The Rust files under `folder`: each one's name from there, and its code.
fn rust_files(folder: &Path) -> Vec<(String, String)> {
    let paths = WalkDir::new(folder).into_iter().map(|entry| entry.unwrap().into_path());
    let read = |path: &Path| {
        let name = path.strip_prefix(folder).unwrap().to_string_lossy().replace('\\', "/");
        (name, fs::read_to_string(path).unwrap())
    };
    paths.filter(|path| path.extension() == Some("rs".as_ref())).map(|path| read(&path)).collect()
}

#[test]
fn folders_do_not_import_each_other_in_a_circle() {
    let mut found = Vec::new();
    for name in ["ui", "platform", "solver", "play", "classroom"] {
        let mut files = rust_files(&Path::new(WWW).join(name).join("src"));
        // A program is a crate of its own, which the library cannot import.
        files.retain(|(file, _)| !file.starts_with("bin/"));
        let imports = imports::read(&files);
        assert!(imports.values().any(|used| !used.is_empty()), "nothing of {name} was read");
        found.extend(circles(&imports).iter().map(|circle| format!("{name}: {circle}")));
    }
    assert!(found.is_empty(), "{}", found.join("\n"));
}

#[test]
fn a_circle_is_found_however_its_last_import_is_written() {
    let circles_with = |code: &str| {
        let files = [
            ("lib.rs", "mod low; mod high; mod middle; pub use self::high::Top;"),
            ("high/mod.rs", "mod top; pub use self::top::Top;"),
            ("high/top.rs", "pub struct Top(crate::middle::Middle);"),
            ("middle.rs", "use crate::low::{Low, part::Part};"),
            ("low/mod.rs", "pub mod part; pub struct Low(part::Part);"),
            ("low/part.rs", code),
        ];
        circles(&imports::read(&files.map(|(name, code)| (name.into(), code.into()))))
    };
    for harmless in ["use super::Low;", "use other::high::Top;", "mod tests { use super::*; }"] {
        assert_eq!(circles_with(harmless), [""; 0], "{harmless}");
    }
    for code in [
        "use crate::high::Top;",
        "use crate::{high::{self as other}};",
        "use crate::Top;",
        "use super::super::high::*;",
        "fn make() { Vec::<crate::high::Top>::new(); }",
        "fn show() { view!(Row { cell: (crate::high::Top::new()) }); }",
        "mod inner { use super::super::super::high::Top; }",
    ] {
        let expected = ["high/ → middle.rs → low/ → high/", "low/ → high/ → middle.rs → low/"];
        assert_eq!(circles_with(code), expected, "{code}");
    }
}

#[test]
fn a_folder_may_not_import_the_module_that_uses_it() {
    let files = [
        ("lab/mod.rs", "mod odds; pub struct Lab(odds::Odds);"),
        ("lab/odds/mod.rs", "mod chart; pub struct Odds;"),
        ("lab/odds/chart.rs", "use crate::lab::Lab;"),
    ];
    let imports = imports::read(&files.map(|(name, code)| (name.into(), code.into())));
    assert_eq!(circles(&imports), ["lab/odds/ → lab/mod.rs → lab/odds/"]);
}

#[test]
fn no_code_depends_on_a_feature() {
    let files = rust_files(Path::new(WWW));
    assert!(files.len() > 100, "the front end was not found");
    for (name, code) in files {
        // This also finds `cfg(not(feature = …))`, `cfg!` and `cfg_attr`.
        let code: String = code.split_whitespace().collect();
        assert!(!code.contains("feature=\""), "{name} has a `cfg(feature)`");
    }
}
