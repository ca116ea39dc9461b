//! The project's commands. Each installs what it lacks.

mod bench;
mod browser_tools;
mod build_tools;
mod bundle;
mod checks;
mod fuzz;
mod home;
mod node;
mod package;
mod packed_wasm;
mod shell;
mod trunk;
mod weight;

use std::process::ExitCode;

use anyhow::Result;
use clap::Parser;

use crate::shell::Shell;
use crate::trunk::Profile;

#[derive(Parser)]
#[command(bin_name = "cargo xtask")]
enum Command {
    /// Build the game and serve it, rebuilding on changes
    Serve {
        #[arg(long, default_value_t = 8080)]
        port: u16,
        #[command(flatten)]
        profile: Profile,
    },
    /// Write the site, the script and the single file to dist/
    Build {
        #[command(flatten)]
        profile: Profile,
    },
    /// Run every check and test
    Test {
        /// Play in Firefox and WebKit as well as Chromium
        #[arg(long)]
        all_browsers: bool,
    },
    /// Build, and write the files of a release to target/release-files/
    Package {
        #[command(flatten)]
        profile: Profile,
    },
    /// Time the built files in Chromium
    Bench {
        /// Which of tests/bench/*.bench.js to run; all of them by default
        names: Vec<String>,
    },
    /// Fuzz the readers of links, files and storage
    Fuzz {
        /// Which of tests/fuzz/inputs/* to run; all of them by default
        names: Vec<String>,
        /// How long to run each
        #[arg(long, default_value_t = 120)]
        seconds: u32,
    },
    /// Take the README's pictures again
    Pictures,
    /// Trunk's post-build hook
    #[command(hide = true)]
    Bundle,
}

fn main() -> ExitCode {
    match run(Command::parse()) {
        Ok(()) => ExitCode::SUCCESS,
        Err(error) => {
            eprintln!("error: {error:#}");
            ExitCode::FAILURE
        }
    }
}

fn run(command: Command) -> Result<()> {
    let shell = Shell::new()?;
    match command {
        Command::Serve { port, profile } => trunk::serve(&shell, profile, port),
        Command::Build { profile } => trunk::build(&shell, profile),
        Command::Test { all_browsers } => checks::run_all(&shell, all_browsers),
        Command::Package { profile } => package::run(&shell, profile),
        Command::Bench { names } => bench::run(&shell, &names),
        Command::Fuzz { names, seconds } => fuzz::run(&shell, &names, seconds),
        Command::Pictures => {
            trunk::build(&shell, Profile::default())?;
            let mut camera = browser_tools::with_chromium(&shell, "node tests/pictures.js")?;
            shell::step("writing docs/pictures", &mut camera)
        }
        Command::Bundle => bundle::run(&shell),
    }
}
