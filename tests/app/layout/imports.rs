//! Which files of a crate use which, read from the paths in their code.

use std::collections::{BTreeMap, BTreeSet};

use proc_macro2::{TokenStream, TokenTree};
use syn::visit::{self, Visit};
use syn::{Ident, ItemMod, Macro, UseTree};

/// The names that lead from the crate's root to a module or an item.
pub type Path = Vec<String>;

/// Each file's module, with those of the files that it uses.
pub type Imports = BTreeMap<Path, BTreeSet<Path>>;

/// `files` gives the code of each file, by its name under `src`.
pub fn read(files: &[(String, String)]) -> Imports {
    let modules = files.iter().map(|(name, _)| module_of(name));
    let mut reader = Reader { files: modules.collect(), ..Reader::default() };
    for (name, code) in files {
        reader.module = module_of(name);
        reader.visit_file(&syn::parse_file(code).unwrap_or_else(|cause| panic!("{name}: {cause}")));
    }
    let mut imports: Imports =
        reader.files.iter().map(|it| (it.clone(), BTreeSet::new())).collect();
    for (user, used) in &reader.uses {
        imports.entry(reader.file_of(user)).or_default().insert(reader.defining_file(used));
    }
    imports
}

fn module_of(file: &str) -> Path {
    let names = file.trim_end_matches(".rs").split('/');
    names.filter(|name| !["lib", "mod"].contains(name)).map(String::from).collect()
}

#[derive(Default)]
struct Reader {
    files: BTreeSet<Path>,
    /// The module that is being read.
    module: Path,
    /// A module, and something that it names.
    uses: Vec<(Path, Path)>,
    /// The names that `use` gives, with what they stand for.
    aliases: BTreeMap<Path, Path>,
}

impl Reader {
    fn inside(&self, name: &Ident) -> Path {
        [&self.module[..], &[name.to_string()]].concat()
    }

    /// Notes a path as it is written, and returns it from the root. `None` if it starts in another
    /// crate, or with a name that a `use` has brought in.
    fn note(&mut self, written: &[Ident]) -> Option<Path> {
        let first = written.first()?;
        let is_keyword = ["crate", "self", "super"].iter().any(|word| first == word);
        let is_own = is_keyword || self.files.contains(&self.inside(first));
        if !is_own || written.len() == 1 {
            return None;
        }
        let mut path = self.module.clone();
        for name in written.iter().map(Ident::to_string) {
            match name.as_str() {
                "crate" => path.clear(),
                "super" => _ = path.pop(),
                "self" => {}
                _ => path.push(name),
            }
        }
        self.uses.push((self.module.clone(), path.clone()));
        Some(path)
    }

    fn read_use(&mut self, before: &[Ident], tree: &UseTree) {
        let with = |name: &Ident| [before, std::slice::from_ref(name)].concat();
        let (name, alias) = match tree {
            UseTree::Path(path) => return self.read_use(&with(&path.ident), &path.tree),
            UseTree::Group(group) => {
                return group.items.iter().for_each(|tree| self.read_use(before, tree));
            }
            // A star names the module before it, as `self` does.
            UseTree::Glob(glob) => {
                self.note(&with(&Ident::new("self", glob.star_token.span)));
                return;
            }
            UseTree::Name(it) => (&it.ident, &it.ident),
            UseTree::Rename(it) => (&it.ident, &it.rename),
        };
        if let Some(path) = self.note(&with(name)) {
            self.aliases.insert(self.inside(alias), path);
        }
    }

    /// syn leaves a macro's arguments unparsed, so paths are found there by their colons.
    fn read_tokens(&mut self, tokens: TokenStream) {
        let (mut path, mut colons) = (Vec::new(), 0);
        for token in tokens {
            if matches!(&token, TokenTree::Punct(mark) if mark.as_char() == ':') {
                colons += 1;
                continue;
            }
            if std::mem::take(&mut colons) != 2 {
                self.note(&std::mem::take(&mut path));
            }
            match token {
                TokenTree::Ident(name) => path.push(name),
                TokenTree::Group(group) => self.read_tokens(group.stream()),
                TokenTree::Punct(_) | TokenTree::Literal(_) => {}
            }
        }
        self.note(&path);
    }

    fn file_of(&self, path: &[String]) -> Path {
        let mut starts = (0..=path.len()).rev().map(|length| &path[..length]);
        starts.find(|start| self.files.contains(*start)).unwrap_or_default().to_vec()
    }

    /// Follows re-exports.
    fn defining_file(&self, path: &[String]) -> Path {
        let file = self.file_of(path);
        let (item, rest) = path.split_at(path.len().min(file.len() + 1));
        match self.aliases.get(item).filter(|_| item != file) {
            Some(meant) => self.defining_file(&[meant, rest].concat()),
            None => file,
        }
    }
}

impl Visit<'_> for Reader {
    fn visit_item_mod(&mut self, module: &ItemMod) {
        self.module.push(module.ident.to_string());
        visit::visit_item_mod(self, module);
        self.module.pop();
    }

    fn visit_use_tree(&mut self, tree: &UseTree) {
        self.read_use(&[], tree);
    }

    fn visit_path(&mut self, path: &syn::Path) {
        self.note(&Vec::from_iter(path.segments.iter().map(|it| it.ident.clone())));
        visit::visit_path(self, path);
    }

    fn visit_macro(&mut self, call: &Macro) {
        self.read_tokens(call.tokens.clone());
        visit::visit_macro(self, call);
    }

    /// `pub(in crate::app)` imports nothing.
    fn visit_visibility(&mut self, _: &syn::Visibility) {}
}
