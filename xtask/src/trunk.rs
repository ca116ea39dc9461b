//! Runs Trunk.

use std::env;
use std::process::Command;

use anyhow::Result;

use crate::shell::{Shell, cargo_home, step};
use crate::{build_tools, node};

#[derive(Clone, Copy, Default, clap::Args)]
pub struct Profile {
    /// Build quickly, without optimising
    #[arg(long)]
    dev: bool,
}

pub fn build(shell: &Shell, profile: Profile) -> Result<()> {
    step("building dist/ (a few minutes, the first time)", &mut trunk(shell, "build", profile)?)
}

pub fn serve(shell: &Shell, profile: Profile, port: u16) -> Result<()> {
    let mut serve = trunk(shell, &format!("serve --port {port}"), profile)?;
    let purpose = "building (a few minutes, the first time), then serving";
    step(&format!("{purpose} http://localhost:{port}/"), &mut serve)
}

fn trunk(shell: &Shell, subcommand: &str, profile: Profile) -> Result<Command> {
    build_tools::ensure(shell)?;
    node::ensure(shell)?;
    let mut trunk = shell.command(&format!("trunk {subcommand} --skip-version-check"));
    trunk.args((!profile.dev).then_some("--release"));
    trunk.env("XTASK", env::current_exe()?).env("CARGO_ENCODED_RUSTFLAGS", wasm_flags(shell));
    // Trunk accepts only "true" and "false" here, and the convention is "1".
    if env::var_os("NO_COLOR").is_some() {
        trunk.env("NO_COLOR", "true");
    }
    if build_tools::has_wasm_opt(shell) {
        // This stops Trunk fetching tools, but also stops cargo fetching crates.
        shell.run("cargo fetch --quiet")?;
        trunk.env("TRUNK_OFFLINE", "true");
    }
    Ok(trunk)
}

/// These replace the flags in .cargo/config.toml, and keep the builder's paths out of the wasm.
pub fn wasm_flags(shell: &Shell) -> String {
    let folders = [cargo_home(), Some(shell.root().to_path_buf())].into_iter().flatten();
    let remaps = folders.map(|folder| format!("--remap-path-prefix={}=.", folder.display()));
    let flags: Vec<String> = remaps.chain(["-Ctarget-feature=+simd128".to_string()]).collect();
    flags.join("\x1f")
}
