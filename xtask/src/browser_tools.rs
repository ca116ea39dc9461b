//! Finds or installs the browsers and compilers that the browser tests need.

use std::path::PathBuf;
use std::process::Command;
use std::{env, fs};

use anyhow::{Result, ensure};

use crate::node;
use crate::shell::{Shell, step};

/// A command that drives Chromium, which it finds in `CHROMIUM` or else among Playwright's own.
pub fn with_chromium(shell: &Shell, line: &str) -> Result<Command> {
    node::ensure(shell)?;
    if chromium(shell).is_none() {
        if can_use_apt(shell) {
            apt_install(shell, "Chromium (about two minutes)", "chromium fonts-noto-cjk")?;
        } else {
            let purpose = "fetching Playwright's Chromium (about a minute, the first time)";
            step(purpose, &mut shell.command("npx playwright install chromium"))?;
        }
    }
    let mut command = shell.command(line);
    command.envs(chromium(shell).map(|path| ("CHROMIUM", path)));
    Ok(command)
}

/// Firefox, and WebKit with a screen to open on; see tests/browser/support/engines.js.
pub fn ensure_other_browsers(shell: &Shell) -> Result<()> {
    let has = |program| shell.find(program).is_some();
    let has_firefox = env::var_os("FIREFOX").is_some() || has("firefox-esr");
    let needs = [
        (has_firefox, "firefox-esr"),
        (has("WebKitWebDriver"), "webkit2gtk-driver"),
        (has("Xvfb"), "xvfb"),
    ];
    let missing: Vec<&str> = needs.iter().filter(|(has, _)| !has).map(|(_, name)| *name).collect();
    if missing.is_empty() {
        return Ok(());
    }
    let packages = missing.join(" ");
    ensure!(can_use_apt(shell), "--all-browsers needs what Debian packages as: {packages}");
    apt_install(shell, "Firefox and WebKit (about three minutes)", &packages)
}

/// What compiles the exercise's starter files. Elsewhere, a missing one skips its test.
pub fn ensure_compilers(shell: &Shell) -> Result<()> {
    let needs = [("g++", "g++"), ("javac", "default-jdk-headless"), ("python3", "python3")];
    let missing =
        Vec::from_iter(needs.iter().filter(|it| shell.find(it.0).is_none()).map(|it| it.1));
    if missing.is_empty() || !can_use_apt(shell) {
        return Ok(());
    }
    apt_install(shell, "compilers for the exercise (about two minutes)", &missing.join(" "))
}

fn chromium(shell: &Shell) -> Option<PathBuf> {
    let on_path = || ["chromium", "google-chrome"].iter().find_map(|name| shell.find(name));
    env::var_os("CHROMIUM").map(PathBuf::from).or_else(on_path)
}

/// Only Debian's `chromium` is a real package; Ubuntu's installs a snap.
fn can_use_apt(shell: &Shell) -> bool {
    let release = fs::read_to_string("/etc/os-release").unwrap_or_default();
    release.lines().any(|line| line == "ID=debian") && shell.read("id -u").as_deref() == Some("0")
}

fn apt_install(shell: &Shell, what: &str, packages: &str) -> Result<()> {
    shell.run("apt-get update --quiet")?;
    let mut install = shell.command(&format!("apt-get install --yes --quiet {packages}"));
    step(&format!("installing {what}"), install.env("DEBIAN_FRONTEND", "noninteractive"))
}
