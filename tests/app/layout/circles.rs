//! Finds folders that import each other in a circle.

use std::collections::{BTreeMap, BTreeSet, VecDeque};

use super::imports::{Imports, Path};

type Graph = BTreeMap<String, BTreeSet<String>>;

/// The shortest circle through each folder that is in one, such as `lab/ → csv.rs → lab/`.
///
/// A folder is compared with the files and folders beside it. Files of one folder may use each
/// other, since a large type's methods are spread over several.
pub fn circles(imports: &Imports) -> Vec<String> {
    let mut graph = Graph::new();
    for (user, used) in imports {
        for used in used.iter().filter(|used| *used != user) {
            let shared = user.iter().zip(used).take_while(|(a, b)| a == b).count();
            let [from, to] = [user, used].map(|module| name(module, shared, imports));
            graph.entry(from).or_default().insert(to);
        }
    }
    let folders = graph.keys().filter(|name| name.ends_with('/'));
    folders.filter_map(|folder| way_back(&graph, folder)).collect()
}

/// The file or folder that holds `module`, among those that are `depth` folders down.
fn name(module: &Path, depth: usize, imports: &Imports) -> String {
    let Some(holder) = module.get(..=depth) else {
        return [&module[..], &["mod.rs".into()]].concat().join("/");
    };
    let is_folder = imports.keys().any(|other| other.starts_with(holder) && other != holder);
    holder.join("/") + if is_folder { "/" } else { ".rs" }
}

fn way_back(graph: &Graph, start: &str) -> Option<String> {
    let (mut seen, mut waiting) = (BTreeSet::new(), VecDeque::from([(start, start.to_string())]));
    while let Some((here, way)) = waiting.pop_front() {
        for next in graph.get(here).into_iter().flatten() {
            let way = format!("{way} → {next}");
            if next == start {
                return Some(way);
            } else if seen.insert(next) {
                waiting.push_back((next, way));
            }
        }
    }
    None
}
