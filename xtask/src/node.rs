//! Finds or installs Node.js and the npm packages, which the build and the tests both need.

use std::fs;

use anyhow::{Result, ensure};

use crate::build_tools;
use crate::shell::{Shell, step};

const OLDEST_NODE: u32 = 20;

pub fn ensure(shell: &Shell) -> Result<()> {
    if !has_node(shell) && shell.find("micromamba").is_some() {
        let purpose = "installing Node.js (under a minute)";
        build_tools::from_conda_forge(shell, purpose, "node", "nodejs=22")?;
    }
    ensure!(has_node(shell), "install Node.js {OLDEST_NODE} or later, or micromamba to get it");

    let wanted = fs::read(shell.root().join("package-lock.json"))?;
    let installed = shell.root().join("node_modules/.installed-lock.json");
    if fs::read(&installed).ok().as_ref() != Some(&wanted) {
        step("installing the npm packages (under a minute)", &mut shell.command("npm ci"))?;
        fs::write(installed, wanted)?;
    }
    Ok(())
}

fn has_node(shell: &Shell) -> bool {
    let major = |version: String| version.trim_start_matches('v').split('.').next()?.parse().ok();
    shell.read("node --version").and_then(major).is_some_and(|major: u32| major >= OLDEST_NODE)
}
