//! `cargo xtask fuzz`: libFuzzer on the targets in tests/fuzz, with stable Rust.

use std::fs;

use anyhow::{Context, Result, ensure};

use crate::shell::{Shell, step};

/// As cargo-fuzz sets them, less the tracing of comparisons, which slows the solvers most.
const COVERAGE: &str = "--cfg fuzzing -Cpasses=sancov-module \
    -Cllvm-args=-sanitizer-coverage-level=3 \
    -Cllvm-args=-sanitizer-coverage-inline-8bit-counters \
    -Cllvm-args=-sanitizer-coverage-pc-table";

const SETTINGS: &str = "-timeout=30 -report_slow_units=30 -max_len=16000 \
    -entropic_scale_per_exec_time=1 -print_funcs=0 -print_final_stats=1";

pub fn run(shell: &Shell, names: &[String], seconds: u32) -> Result<()> {
    let folders = fs::read_dir(shell.root().join("tests/fuzz/inputs"))?;
    let names_of_folders = folders.map(|folder| Ok(folder?.file_name().to_string_lossy().into()));
    let mut targets = names_of_folders.collect::<Result<Vec<String>>>()?;
    targets.sort();
    ensure!(names.iter().all(|name| targets.contains(name)), "the targets are {targets:?}");

    // Naming the platform keeps the flags away from build scripts.
    let host = shell.read("rustc --print host-tuple").context("rustc does not run")?;
    let mut build = shell.command(&format!("cargo build -p fuzz --profile fuzz --target {host}"));
    step("building the fuzzer (a few minutes, the first time)", build.env("RUSTFLAGS", COVERAGE))?;

    for name in if names.is_empty() { &targets } else { names } {
        let (corpus, inputs) =
            (format!("target/corpus/{name}"), format!("tests/fuzz/inputs/{name}/"));
        fs::create_dir_all(shell.root().join(&corpus))?;
        let mut fuzzer = shell.command(&format!(
            "target/{host}/fuzz/fuzz {SETTINGS} -max_total_time={seconds} \
            -artifact_prefix={inputs} {corpus} {inputs} tests/fixtures"
        ));
        step(&format!("fuzzing {name}"), fuzzer.env("FUZZ_TARGET", name))?;
    }
    Ok(())
}
