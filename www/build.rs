//! Gathers the templates that each folder of `src` keeps beside its code.

use std::path::{Path, PathBuf};
use std::{env, fs, io};

fn main() -> io::Result<()> {
    println!("cargo::rerun-if-changed=src");
    let mut files = Vec::new();
    walk(Path::new("src"), &mut files)?;
    if env::var_os("CARGO_FEATURE_FULL").is_none() {
        files.retain(|path| !path.starts_with("src/full"));
    }
    files.retain(|path| path.extension().is_some_and(|extension| extension == "html"));
    files.sort();

    let mut all = String::new();
    for file in files {
        squeeze(&fs::read_to_string(file)?, ("<!--", "-->"), &mut all);
    }
    fs::write(PathBuf::from(env::var_os("OUT_DIR").unwrap_or_default()).join("all.html"), all)
}

fn walk(folder: &Path, files: &mut Vec<PathBuf>) -> io::Result<()> {
    for entry in fs::read_dir(folder)? {
        let path = entry?.path();
        if path.is_dir() { walk(&path, files)? } else { files.push(path) }
    }
    Ok(())
}

/// Appends `source` without comments, and with each run of white space as one space.
fn squeeze(source: &str, (open, close): (&str, &str), out: &mut String) {
    for (index, part) in source.split(open).enumerate() {
        let code =
            if index == 0 { part } else { part.split_once(close).map_or("", |(_, code)| code) };
        out.extend(code.split_whitespace().flat_map(|word| [word, " "]));
    }
}
