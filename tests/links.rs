//! Every relative link in the manual leads to a file, and to a heading if it names one.
//! The tests that it names exist.

use std::fs;
use std::path::{Path, PathBuf};

fn pages() -> Vec<PathBuf> {
    let root = Path::new(env!("CARGO_MANIFEST_DIR")).join("..");
    let files = ["", "crate", "docs"].into_iter().flat_map(|it| root.join(it).read_dir().unwrap());
    let paths = files.map(|file| file.unwrap().path());
    paths.filter(|path| path.extension().is_some_and(|ending| ending == "md")).collect()
}

/// The page without its blocks of code.
fn prose(page: &Path) -> String {
    fs::read_to_string(page).unwrap().split("```").step_by(2).collect()
}

fn links(prose: &str) -> Vec<String> {
    let prose: String = prose.split('`').step_by(2).collect();
    let between = |(start, end)| {
        let rests = prose.split::<&str>(start).skip(1);
        rests.filter_map(move |rest| Some(rest.split_once::<char>(end)?.0.to_string()))
    };
    [("](", ')'), ("src=\"", '"'), ("href=\"", '"')].into_iter().flat_map(between).collect()
}

/// As GitHub makes them.
fn anchors(prose: &str) -> Vec<String> {
    let anchor = |line: &str| {
        let heading = line.trim_start_matches('#').trim().to_lowercase().replace(' ', "-");
        heading.replace(|c: char| !c.is_alphanumeric() && !"-_".contains(c), "")
    };
    prose.lines().filter(|line| line.starts_with('#')).map(anchor).collect()
}

fn resolves(page: &Path, link: &str) -> bool {
    let (file, anchor) = link.split_once('#').unwrap_or((link, ""));
    let target = if file.is_empty() { page.into() } else { page.with_file_name(file) };
    target.exists() && (anchor.is_empty() || anchors(&prose(&target)).contains(&anchor.into()))
}

#[test]
fn every_relative_link_resolves() {
    let (mut checked, mut broken) = (0, Vec::new());
    for page in pages() {
        for link in links(&prose(&page)).iter().filter(|link| !link.contains(':')) {
            checked += 1;
            if !resolves(&page, link) {
                broken.push(format!("{}: {link}", page.display()));
            }
        }
    }
    assert!(checked > 0, "no links were found");
    assert!(broken.is_empty(), "{broken:#?}");
}

#[test]
fn every_test_that_the_list_of_faults_names_is_there() {
    let page = Path::new(env!("CARGO_MANIFEST_DIR")).join("../docs/faults.md");
    let text = fs::read_to_string(&page).unwrap();
    let table = &text[text.find("| Kind").unwrap()..];
    let files: Vec<_> = table.split("](").filter_map(|rest| rest.split_once(") `")).collect();
    assert!(!files.is_empty());
    for (file, names) in files {
        let source = fs::read_to_string(page.with_file_name(file)).unwrap();
        let is_test = |line: &&str| {
            ["fn ", "test(", "withPackage("].iter().any(|it| line.trim().starts_with(it))
        };
        let tests: String = source.lines().filter(is_test).collect();
        for name in names.split('`').step_by(2) {
            assert!(tests.contains(name), "{file} has no test with “{name}” in its name");
        }
    }
}
