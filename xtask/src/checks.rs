//! `cargo xtask test`: the quick checks first, the browser last.

use std::{env, fs};

use anyhow::Result;

use crate::build_tools::{self, WASM};
use crate::shell::{Shell, step};
use crate::trunk::{self, Profile};
use crate::{browser_tools, node, weight};

const FRONT_END: [&str; 6] = ["ui", "platform", "decoder", "solver", "play", "classroom"];

pub fn run_all(shell: &Shell, all_browsers: bool) -> Result<()> {
    build_tools::ensure(shell)?;
    node::ensure(shell)?;
    browser_tools::ensure_compilers(shell)?;
    if all_browsers {
        browser_tools::ensure_other_browsers(shell)?;
    }

    shell.run("cargo fmt --all --check")?;
    let clippy = "cargo clippy --locked --all-features";
    shell.run(&format!("{clippy} --workspace --all-targets -- -D warnings"))?;
    // The code that touches the browser is compiled for wasm only.
    let front_end = FRONT_END.map(|name| format!("--package {name}")).join(" ");
    shell.run(&format!("{clippy} {front_end} --target {WASM} -- -D warnings"))?;
    shell.run("npx eslint --max-warnings 0")?;
    shell.run("npx prettier --check www/**/*.css")?;
    shell.run("npx tsc")?;
    shell.run("npx tsc --project www/install")?;
    lint_workflows(shell)?;
    shell.run("cargo test --locked --all-features --workspace")?;
    let mut reference = shell.command("cargo doc --locked --no-deps --package push-your-luck");
    step("the engine's reference", reference.env("RUSTDOCFLAGS", "-D warnings"))?;
    shell.run("cargo package --locked --allow-dirty --package push-your-luck")?;

    trunk::build(shell, Profile::default())?;
    weight::check(&shell.root().join("dist"))?;
    let mut tests = browser_tools::with_chromium(shell, "npx playwright test")?;
    step("browser tests", tests.envs(all_browsers.then_some(("ALL_BROWSERS", "1"))))
}

fn lint_workflows(shell: &Shell) -> Result<()> {
    if shell.find("actionlint").is_none() && shell.find("micromamba").is_some() {
        let purpose = "installing actionlint (under a minute)";
        build_tools::from_conda_forge(shell, purpose, "actionlint", "actionlint=1.7")?;
    }
    // Cargo cannot install it, and it should not stand between a newcomer and the tests.
    if shell.find("actionlint").is_none() && env::var_os("CI").is_none() {
        eprintln!("==> skipping the workflows: checking them needs actionlint, or micromamba");
        return Ok(());
    }
    // Named, since it finds them itself only in a git checkout.
    let workflows = fs::read_dir(shell.root().join(".github/workflows"))?;
    let paths = workflows.map(|entry| Ok(entry?.path())).collect::<Result<Vec<_>>>()?;
    step("actionlint", shell.command("actionlint").args(paths))
}
