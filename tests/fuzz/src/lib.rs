//! Fuzz targets for all that the game reads. Each has a folder in `tests/fuzz/inputs`, with its seeds
//! and what it has found; see docs/development.md.

mod json;
mod targets;

use play::files;

pub use self::json::mutate_json;

/// Says whether the text was accepted, and panics at a fault.
pub type Target = fn(&str) -> bool;

pub fn target(name: &str) -> Target {
    match name {
        "address" => targets::address,
        "entry" => targets::entry,
        "hand-in" => targets::hand_in,
        "options" => targets::options,
        "output" => targets::output,
        "profile" => targets::profile,
        "record" => targets::record,
        "rules" => targets::rules,
        "storage" => targets::storage,
        _ => panic!("there is no fuzz target `{name}`"),
    }
}

/// Reads `input` as an opened file is read. Of a zip, it reads the first few files.
pub fn run(target: Target, input: &[u8]) -> bool {
    let read = |text: &str| files::check_text(text).is_ok_and(|text| target(&text));
    match decoder::unzip(input, "com") {
        Some(parts) => parts.iter().take(3).filter_map(|part| part.1.as_deref()).all(read),
        None => read(&decoder::decode(input, "com")),
    }
}

#[cfg(test)]
mod tests {
    use std::fs;
    use std::path::{Path, PathBuf};

    fn inside(folder: &Path) -> impl Iterator<Item = (String, PathBuf)> + use<> {
        let entries = fs::read_dir(folder).unwrap().map(Result::unwrap);
        entries.map(|entry| (entry.file_name().into_string().unwrap(), entry.path()))
    }

    /// A seed that its reader refuses would leave the fuzzer at the door.
    #[test]
    fn seeds_are_accepted_and_nothing_once_found_is_a_fault_again() {
        for (target, folder) in inside(&Path::new(env!("CARGO_MANIFEST_DIR")).join("inputs")) {
            for (name, file) in inside(&folder) {
                println!("{target}/{name}");
                let is_accepted = super::run(super::target(&target), &fs::read(file).unwrap());
                assert!(is_accepted || !name.starts_with("seed"), "it is refused");
            }
        }
    }
}
