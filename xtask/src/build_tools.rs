//! Finds or installs what a build needs: the wasm32 target, Trunk, wasm-opt and wasm-bindgen.

use std::env;
use std::path::Path;

use anyhow::{Result, ensure};

use crate::shell::{Shell, step};

pub const WASM: &str = "wasm32-unknown-unknown";
const RUST: &str = "1.96.0";
const TRUNK: &str = "0.21.14";
/// As in Trunk.toml.
const BINARYEN: &str = "121";
/// As in Cargo.toml.
const WASM_BINDGEN: &str = "0.2.129";
/// Leaves out the AVX-512 code of Trunk's locked libdeflate, which GCC 16 does not compile.
const PLAIN_LIBDEFLATE: &str = "-DLIBDEFLATE_ASSEMBLER_DOES_NOT_SUPPORT_AVX512VNNI \
                                -DLIBDEFLATE_ASSEMBLER_DOES_NOT_SUPPORT_VPCLMULQDQ";

pub fn ensure(shell: &Shell) -> Result<()> {
    let complete = has_wasm_target(shell) && shell.find("trunk").is_some() && has_wasm_opt(shell);
    if !complete && shell.find("micromamba").is_some() {
        let packages =
            format!("rust={RUST} rust-std-{WASM}={RUST} trunk={TRUNK} binaryen={BINARYEN}");
        let purpose = "installing Rust for wasm32, Trunk and wasm-opt (about a minute, 1.9 GB)";
        if let Err(error) = from_conda_forge(shell, purpose, "env", &packages) {
            eprintln!("{error:#}; trying rustup and cargo instead");
        }
    }
    if !has_wasm_target(shell) {
        ensure!(shell.find("rustup").is_some(), "install rustup or micromamba, to get {WASM}");
        let purpose = "adding the wasm32 target (under a minute)";
        step(purpose, &mut shell.command(&format!("rustup target add {WASM}")))?;
    }
    if shell.find("trunk").is_none() {
        cargo_install(shell, "Trunk (about five minutes)", &format!("trunk --version {TRUNK}"))?;
    }
    if !shell.read("wasm-bindgen --version").is_some_and(|text| text.contains(WASM_BINDGEN)) {
        let package = "--no-default-features --bin wasm-bindgen wasm-bindgen-cli";
        let package = format!("{package} --version {WASM_BINDGEN}");
        cargo_install(shell, "wasm-bindgen (about two minutes)", &package)?;
    }
    Ok(())
}

/// Without it, Trunk downloads its own.
pub fn has_wasm_opt(shell: &Shell) -> bool {
    shell
        .read("wasm-opt --version")
        .is_some_and(|text| text.contains(&format!("version {BINARYEN}")))
}

fn has_wasm_target(shell: &Shell) -> bool {
    let folder = shell.read(&format!("rustc --print target-libdir --target {WASM}"));
    folder.is_some_and(|folder| Path::new(&folder).is_dir())
}

pub fn from_conda_forge(shell: &Shell, purpose: &str, folder: &str, packages: &str) -> Result<()> {
    let line = format!("micromamba create --yes --quiet --channel conda-forge {packages} --prefix");
    step(purpose, shell.command(&line).arg(shell.tools().join(folder)))
}

fn cargo_install(shell: &Shell, what: &str, package: &str) -> Result<()> {
    // A cache restores .tools/bin without cargo's list of what it installed, so cargo must be forced.
    let line = format!("cargo install --locked --force --debug {package} --root");
    let c_flags = format!("{} {PLAIN_LIBDEFLATE}", env::var("CFLAGS").unwrap_or_default());
    let mut install = shell.command(&line);
    install.arg(shell.tools()).env("CARGO_PROFILE_DEV_DEBUG", "0").env("CFLAGS", c_flags);
    step(&format!("compiling {what}"), &mut install)
}

#[cfg(test)]
mod tests {
    use super::{BINARYEN, WASM_BINDGEN};

    #[test]
    fn the_tools_are_the_versions_that_the_build_asks_for() {
        assert!(include_str!("../../Trunk.toml").contains(&format!("version_{BINARYEN}\"")));
        assert!(include_str!("../../Cargo.toml").contains(&format!("\"={WASM_BINDGEN}\"")));
    }
}
