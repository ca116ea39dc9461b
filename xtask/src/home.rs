//! Renders Home ahead, by running the App natively.

use std::fs;
use std::process::Stdio;

use anyhow::{Context, Result, ensure};

use crate::shell::Shell;

/// A `<template>` for each language that has a folder in www/words.
pub fn templates(shell: &Shell) -> Result<String> {
    let mut languages = Vec::new();
    for entry in fs::read_dir(shell.root().join("www/words"))? {
        let entry = entry?;
        if entry.path().is_dir() {
            languages.push(entry.file_name().to_string_lossy().into_owned());
        }
    }
    languages.sort();
    languages.iter().map(|language| template(shell, language)).collect()
}

fn template(shell: &Shell, language: &str) -> Result<String> {
    eprintln!("==> rendering Home ({language})");
    // That folder already has play compiled, for xtask itself.
    let mut render = shell
        .command("cargo run --quiet --target-dir target/xtask --package play --example home --");
    // Trunk was given flags that are for wasm only.
    render.arg(language).env_remove("CARGO_ENCODED_RUSTFLAGS").stderr(Stdio::inherit());
    let output = render.output().context("could not start cargo")?;
    ensure!(output.status.success(), "failed: rendering Home ({language})");
    let html = String::from_utf8(output.stdout)?;
    Ok(format!(r#"<template data-home="{language}">{}</template>"#, html.trim()))
}
