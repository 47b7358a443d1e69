//! Imports run one way, and each interface library stays in its own layer.

use std::collections::BTreeSet;
use std::fs;
use std::path::{Path, PathBuf};

/// The lowest first. A module may import only those of lower layers.
const LAYERS: &[&[&str]] = &[
    &["budget", "grid"],
    &["explain"],
    &["logic", "search", "format"],
    &["photo"],
    &["solve"],
    &["input", "generate", "replay", "diagnose", "play"],
    &["export", "store", "verify"],
    &["course", "shelf", "examine"],
    &["render"],
    &["tui", "api"],
    &["cli"],
];
const CONFINED: [(&str, &str); 4] =
    [("image", "photo"), ("ratatui", "tui"), ("crossterm", "tui"), ("clap", "cli")];

fn root() -> &'static Path {
    Path::new(env!("CARGO_MANIFEST_DIR"))
}

/// The files in a folder and below it, apart from hidden ones and those that are named `skipped`.
fn files(path: &Path, skipped: &[&str]) -> Vec<PathBuf> {
    if !path.is_dir() {
        return vec![path.into()];
    }
    let is_wanted = |path: &PathBuf| {
        let stem = path.file_stem().unwrap().to_string_lossy();
        !stem.starts_with('.') && !skipped.contains(&&*stem)
    };
    let entries = fs::read_dir(path).unwrap().map(|entry| entry.unwrap().path());
    entries.filter(is_wanted).flat_map(|path| files(&path, skipped)).collect()
}

struct SourceFile {
    path: PathBuf,
    /// The top-level module that it belongs to.
    module: String,
    /// How many `super::` lead from it to the crate's root.
    depth: usize,
    /// Its text without comments and tests.
    code: String,
}

fn sources() -> Vec<SourceFile> {
    let src = root().join("src");
    let read = |path: PathBuf| {
        let inside = path.strip_prefix(&src).unwrap().with_extension("");
        let text = fs::read_to_string(&path).unwrap().replace('\r', "");
        let product = text.split("#[cfg(test)]\nmod tests {").next().unwrap();
        let lines = product.lines().filter(|line| !line.trim_start().starts_with("//"));
        SourceFile {
            module: inside.iter().next().unwrap().to_string_lossy().into(),
            depth: inside.iter().filter(|part| *part != "mod").count(),
            code: lines.collect::<Vec<_>>().join("\n"),
            path,
        }
    };
    let paths = files(&src, &["tests", "testing", "lib", "main"]).into_iter();
    paths.filter(|path| path.extension().is_some_and(|end| end == "rs")).map(read).collect()
}

fn first_word(code: &str) -> &str {
    code.trim_start().split(|c: char| !c.is_alphanumeric() && c != '_').next().unwrap()
}

/// The names that the code takes from the crate's root, whether one by one or in braces.
fn imports(code: &str, depth: usize) -> BTreeSet<&str> {
    let mut names = BTreeSet::new();
    for prefix in ["crate::".to_string(), "super::".repeat(depth)] {
        for path in code.split(&prefix).skip(1) {
            if !path.starts_with('{') {
                names.insert(first_word(path));
                continue;
            }
            let mut braces = 0;
            for (at, c) in path.char_indices() {
                braces += i32::from(c == '{') - i32::from(c == '}');
                match (braces, c) {
                    (0, _) => break,
                    (1, '{' | ',') => names.insert(first_word(&path[at + 1..])),
                    _ => continue,
                };
            }
        }
    }
    names.remove("");
    names
}

fn height(module: &str) -> Option<usize> {
    LAYERS.iter().position(|layer| layer.contains(&module))
}

#[test]
fn imports_are_seen_however_they_are_written() {
    let code = "use crate::{\n    grid::{Board, Cell},\n    search,\n};\n\
                use super::super::tui::App; use super::Step; fn f() { crate::cli::run(); }";
    assert_eq!(Vec::from_iter(imports(code, 2)), ["cli", "grid", "search", "tui"]);
}

#[test]
fn no_layer_imports_one_above_or_beside_it() {
    for SourceFile { path, module, depth, code } in sources() {
        let own = height(&module).unwrap_or_else(|| panic!("{module} is in no layer"));
        for name in imports(&code, depth) {
            // A name that is in no layer is a re-export, which would hide where it comes from.
            let is_lower = height(name).is_some_and(|other| other < own);
            assert!(name == module || is_lower, "{} imports {name}", path.display());
        }
    }
}

#[test]
fn interface_libraries_stay_in_their_layers() {
    let sources = sources();
    for (library, home) in CONFINED {
        let uses = |file: &&SourceFile| file.code.contains(&format!("{library}::"));
        let users: BTreeSet<_> = sources.iter().filter(uses).map(|file| &*file.module).collect();
        assert_eq!(Vec::from_iter(users), [home], "{library}");
    }
}

/// `cargo install --git` looks in every folder that is not hidden, and cannot choose between two.
#[test]
fn there_is_only_one_package_to_install() {
    let mut manifests = files(root(), &["target"]);
    manifests.retain(|path| path.ends_with("Cargo.toml"));
    assert_eq!(manifests, [root().join("Cargo.toml")]);
}
