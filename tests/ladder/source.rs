//! What each module of a crate uses, on any platform, apart from its tests.

use std::collections::BTreeMap;
use std::fs;
use std::path::Path;

use proc_macro2::{Spacing, TokenStream, TokenTree};
use syn::visit::{self, Visit};
use syn::{Attribute, Item, ItemUse, UseTree};

/// The parts of a path. A full one begins with `crate` or with another crate's name.
pub type Name = Vec<String>;

#[derive(Default)]
pub struct Crate(BTreeMap<Name, Module>);

#[derive(Default)]
struct Module {
    /// The paths in its code, as they are written.
    paths: Vec<Name>,
    /// What each name that it imports stands for.
    imports: BTreeMap<String, Name>,
}

impl Crate {
    pub fn in_folder(src: &Path) -> Self {
        Self::parse(&fs::read_to_string(src.join("lib.rs")).unwrap(), src)
    }

    /// A crate whose modules are all written inline.
    pub fn of(code: &str) -> Self {
        Self::parse(code, Path::new(""))
    }

    pub fn has_module(&self, name: &[String]) -> bool {
        self.0.contains_key(name)
    }

    /// Each module with each thing that it uses, by the full name under which that is defined.
    pub fn uses(&self) -> impl Iterator<Item = (&Name, Name)> {
        let paths =
            self.0.iter().flat_map(|(user, module)| module.paths.iter().map(move |path| (user, path)));
        paths.map(|(user, path)| (user, self.resolve(user, path)))
    }

    fn parse(code: &str, folder: &Path) -> Self {
        let mut parsed = Self::default();
        parsed.add(vec!["crate".to_owned()], &syn::parse_file(code).unwrap().items, folder);
        parsed
    }

    /// `folder` is where the files of the module's children lie.
    fn add(&mut self, name: Name, items: &[Item], folder: &Path) {
        let mut module = Module::default();
        for item in items {
            match item {
                Item::Mod(child) if child.attrs.iter().any(is_for_tests) => {}
                Item::Mod(child) => {
                    let folder = folder.join(child.ident.to_string());
                    let items = child.content.clone().map_or_else(|| items_at(&folder), |(_, items)| items);
                    self.add([name.clone(), vec![child.ident.to_string()]].concat(), &items, &folder);
                }
                item => module.visit_item(item),
            }
        }
        self.0.insert(name, module);
    }

    fn resolve(&self, user: &Name, path: &[String]) -> Name {
        let mut reached = user.clone();
        for (index, part) in path.iter().enumerate() {
            let child = [reached.clone(), vec![part.clone()]].concat();
            let import = self.0.get(&reached).and_then(|module| module.imports.get(part));
            match (part.as_str(), import) {
                ("crate", _) => reached.truncate(1),
                ("super", _) => drop(reached.pop()),
                ("self", _) => {}
                _ if self.has_module(&child) => reached = child,
                // `use name::name` imports something from a crate of that name, and not itself.
                (_, Some(import)) if import[0] != *part => reached = self.resolve(&reached, import),
                _ if index == 0 => return path.to_vec(),
                _ => reached = child,
            }
        }
        reached
    }
}

fn items_at(folder: &Path) -> Vec<Item> {
    let code = fs::read_to_string(folder.with_extension("rs")).or(fs::read_to_string(folder.join("mod.rs")));
    syn::parse_file(&code.unwrap_or_else(|why| panic!("{}: {why}", folder.display()))).unwrap().items
}

fn is_for_tests(attribute: &Attribute) -> bool {
    attribute.path().is_ident("cfg") && attribute.parse_args::<syn::Ident>().is_ok_and(|it| it == "test")
}

impl Module {
    fn import(&mut self, mut path: Name, tree: &UseTree) {
        let (ident, alias) = match tree {
            UseTree::Path(step) => {
                return self.import([path, vec![step.ident.to_string()]].concat(), &step.tree);
            }
            UseTree::Group(group) => return group.items.iter().for_each(|it| self.import(path.clone(), it)),
            UseTree::Glob(_) => return self.paths.push(path),
            UseTree::Name(name) => (&name.ident, None),
            UseTree::Rename(renamed) => (&renamed.ident, Some(renamed.rename.to_string())),
        };
        path.extend((ident != "self").then(|| ident.to_string()));
        self.imports.insert(alias.unwrap_or_else(|| path[path.len() - 1].clone()), path.clone());
        self.paths.push(path);
    }

    /// The arguments of a macro or an attribute have no grammar, so any words joined by `::` count.
    fn scan(&mut self, tokens: TokenStream) {
        let (mut path, mut is_joined) = (Name::new(), false);
        for token in tokens {
            match token {
                TokenTree::Punct(it) if it.as_char() == ':' => is_joined |= it.spacing() == Spacing::Joint,
                TokenTree::Ident(word) if std::mem::take(&mut is_joined) => path.push(word.to_string()),
                TokenTree::Ident(word) => self.note(std::mem::replace(&mut path, vec![word.to_string()])),
                TokenTree::Group(group) => self.scan(group.stream()),
                TokenTree::Punct(_) | TokenTree::Literal(_) => is_joined = false,
            }
        }
        self.note(path);
    }

    /// A single word is a local name, or an import that is noted already.
    fn note(&mut self, path: Name) {
        self.paths.extend((path.len() > 1).then_some(path));
    }
}

impl Visit<'_> for Module {
    fn visit_item_use(&mut self, item: &ItemUse) {
        if !item.attrs.iter().any(is_for_tests) {
            self.import(Name::new(), &item.tree);
        }
    }

    fn visit_path(&mut self, path: &syn::Path) {
        self.note(path.segments.iter().map(|segment| segment.ident.to_string()).collect());
        visit::visit_path(self, path);
    }

    fn visit_macro(&mut self, call: &syn::Macro) {
        self.scan(call.tokens.clone());
        visit::visit_macro(self, call);
    }

    fn visit_meta_list(&mut self, list: &syn::MetaList) {
        self.scan(list.tokens.clone());
    }

    /// `pub(in crate::ui)` uses nothing.
    fn visit_visibility(&mut self, _: &syn::Visibility) {}
}
