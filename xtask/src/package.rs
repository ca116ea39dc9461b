//! `cargo xtask package`: the files of a release, for people who have no compiler.

use std::fs::{self, File};
use std::io::{self, Seek, Write};
use std::path::{Path, PathBuf};

use anyhow::Result;
use time::UtcDateTime;
use zip::write::SimpleFileOptions;
use zip::{DateTime, ZipWriter};

use crate::shell::Shell;
use crate::trunk::{self, Profile};

/// The built files that are of use on their own start with this.
const PRODUCT: &str = "push-your-luck";

pub fn run(shell: &Shell, profile: Profile) -> Result<()> {
    trunk::build(shell, profile)?;
    let out = shell.root().join("target/release-files");
    if out.exists() {
        fs::remove_dir_all(&out)?;
    }
    fs::create_dir_all(&out)?;

    let mut files = files_in(&shell.root().join("dist"))?;
    for file in files.iter().filter(|file| name(file).starts_with(PRODUCT)) {
        fs::copy(file, out.join(name(file)))?;
    }
    files.extend(["LICENSE", "CREDITS.md"].map(|name| shell.root().join(name)));
    zip(&files, File::create(out.join(format!("{PRODUCT}-site.zip")))?)?;

    shell.run("npm pack --silent ./target/npm --pack-destination target/release-files")?;
    for file in files_in(&out)? {
        eprintln!("    {:>8} bytes  {}", fs::metadata(&file)?.len(), file.display());
    }
    Ok(())
}

/// No folder inside, since hosts that unpack an upload look for `index.html` at the top.
fn zip(files: &[PathBuf], out: impl Write + Seek) -> Result<()> {
    let options = SimpleFileOptions::default().unix_permissions(0o644).last_modified_time(now()?);
    let mut zip = ZipWriter::new(out);
    for file in files {
        zip.start_file(name(file), options)?;
        io::copy(&mut File::open(file)?, &mut zip)?;
    }
    zip.finish()?;
    Ok(())
}

/// Servers tell versions apart by date and size, so zip's usual 1980 would hide an update.
fn now() -> Result<DateTime> {
    let now = UtcDateTime::now();
    let (year, (hour, minute, second)) = (now.year().try_into()?, now.as_hms());
    Ok(DateTime::from_date_and_time(year, now.month().into(), now.day(), hour, minute, second)?)
}

fn files_in(folder: &Path) -> Result<Vec<PathBuf>> {
    let paths = fs::read_dir(folder)?.map(|entry| Ok(entry?.path()));
    let mut files = paths.collect::<Result<Vec<_>>>()?;
    files.retain(|path| path.is_file());
    files.sort();
    Ok(files)
}

fn name(file: &Path) -> String {
    file.file_name().unwrap_or_default().to_string_lossy().into_owned()
}

#[cfg(test)]
mod tests {
    use std::io::Cursor;

    use zip::ZipArchive;

    use super::*;

    #[test]
    fn files_are_at_the_top_whole_and_dated() -> Result<()> {
        let file = Path::new(env!("CARGO_MANIFEST_DIR")).join("src/main.rs");
        let mut bytes = Cursor::new(Vec::new());
        zip(std::slice::from_ref(&file), &mut bytes)?;
        let mut archive = ZipArchive::new(bytes)?;
        let entry = archive.by_name("main.rs")?;
        assert!(entry.last_modified().is_some_and(|date| date.year() > 2024));
        assert_eq!(io::read_to_string(entry)?, fs::read_to_string(file)?);
        Ok(())
    }
}
