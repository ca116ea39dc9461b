//! What `index.html` needs before the first throw, gzipped.

use std::fs;
use std::io::Write;
use std::path::Path;

use anyhow::{Result, ensure};
use flate2::Compression;
use flate2::write::GzEncoder;

const BUDGET: usize = 390_000;
/// A browser test holds this list against what is really requested.
const FIRST_LOAD: &str = include_str!("../first-load.txt");

pub fn check(dist: &Path) -> Result<()> {
    eprintln!("==> weight of the site, gzipped");
    let mut total = 0;
    for name in FIRST_LOAD.lines() {
        let mut gzip = GzEncoder::new(Vec::new(), Compression::best());
        gzip.write_all(&fs::read(dist.join(name))?)?;
        let bytes = gzip.finish()?.len();
        eprintln!("    {bytes:>7}  {name}");
        total += bytes;
    }
    eprintln!("    {total:>7}  of {BUDGET} bytes");
    ensure!(total <= BUDGET, "the site is {} bytes over its budget", total - BUDGET);
    Ok(())
}
