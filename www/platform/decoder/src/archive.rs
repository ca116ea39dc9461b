//! The files inside a zip, as a learning platform packs a class's work.

use std::io::{Cursor, Read};

use zip::ZipArchive;

const MOST_FILES: usize = 5000;
const LARGEST_FILE: u64 = 5_000_000;
/// For all the files together, once unpacked.
const MOST_BYTES: u64 = 100_000_000;
/// Some platforms zip each student's own zip.
const MOST_DEPTH: usize = 3;

/// Each file's path, and its text unless it is too large or cannot be read. `None` if the zip is
/// damaged, or past a limit.
pub fn unzip(bytes: &[u8], region: &str) -> Option<Vec<(String, Option<String>)>> {
    let mut unpacked = Unpacked { region, files: Vec::new(), bytes: 0 };
    unpacked.add_all(bytes, "", 1)?;
    (!unpacked.is_over_limit()).then_some(unpacked.files)
}

struct Unpacked<'a> {
    region: &'a str,
    files: Vec<(String, Option<String>)>,
    bytes: u64,
}

impl Unpacked<'_> {
    fn is_over_limit(&self) -> bool {
        self.files.len() > MOST_FILES || self.bytes > MOST_BYTES
    }

    fn add_all(&mut self, bytes: &[u8], folder: &str, depth: usize) -> Option<()> {
        let mut archive = ZipArchive::new(Cursor::new(bytes)).ok()?;
        for index in 0..archive.len() {
            // Windows writes names in the computer's own encoding.
            let name = crate::decode(archive.by_index_raw(index).ok()?.name_raw(), self.region);
            if self.is_over_limit() {
                break;
            } else if name.ends_with(['/', '\\'])
                || name.contains("__MACOSX/")
                || name.ends_with(".DS_Store")
            {
                continue;
            }
            let mut content = Vec::new();
            let file = archive.by_index(index).ok().filter(|file| file.size() <= LARGEST_FILE);
            let is_read =
                file.is_some_and(|file| file.take(LARGEST_FILE).read_to_end(&mut content).is_ok());
            self.bytes += content.len() as u64;
            let path = format!("{folder}{name}");
            let is_zip = is_read && depth < MOST_DEPTH && name.to_lowercase().ends_with(".zip");
            if !is_zip || self.add_all(&content, &format!("{path}/"), depth + 1).is_none() {
                self.files.push((path, is_read.then(|| crate::decode(&content, self.region))));
            }
        }
        Some(())
    }
}
