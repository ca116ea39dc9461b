//! The build script of a crate with screens. It compiles templates and words to Rust.

mod templates;
mod words;

use std::error::Error;
use std::path::{Path, PathBuf};
use std::{env, fs};

use walkdir::WalkDir;

use crate::Lang;

/// Writes `templates.rs` from the `.html` files under `src`, and `words.rs` from the crate's file
/// in each language's folder under `words`.
pub fn run(words: &Path) {
    println!("cargo::rerun-if-changed=src");
    println!("cargo::rerun-if-changed={}", words.display());
    if let Err(error) = write_files(words) {
        println!("cargo::error={}", error.to_string().replace('\n', " "));
    }
}

fn write_files(words: &Path) -> Result<(), Box<dyn Error>> {
    let out = PathBuf::from(env::var("OUT_DIR")?);

    let mut code = String::new();
    for entry in WalkDir::new("src").sort_by_file_name() {
        let path = entry?.into_path();
        if path.extension().is_some_and(|extension| extension == "html") {
            code += &templates::compile(&read(&path)?).map_err(|cause| in_file(&path, &cause))?;
        }
    }
    fs::write(out.join("templates.rs"), code)?;

    let name = format!("{}.toml", env::var("CARGO_PKG_NAME")?);
    let mut files = Vec::new();
    for lang in Lang::ALL {
        files.push((lang, read(&words.join(lang.id()).join(&name))?));
    }
    let code = words::compile(&files).map_err(|cause| in_file(Path::new(&name), &cause))?;
    Ok(fs::write(out.join("words.rs"), code)?)
}

fn read(path: &Path) -> Result<String, String> {
    fs::read_to_string(path).map_err(|cause| in_file(path, &cause.to_string()))
}

fn in_file(path: &Path, cause: &str) -> String {
    format!("{}: {cause}", path.display())
}
