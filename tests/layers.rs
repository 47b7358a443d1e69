//! Imports run one way.

use std::fs;
use std::path::Path;

/// The source of a module and its submodules, without their tests.
fn source(path: &Path) -> String {
    if path.file_stem().is_some_and(|name| name == "tests") {
        String::new()
    } else if path.is_dir() {
        fs::read_dir(path).unwrap().map(|entry| source(&entry.unwrap().path())).collect()
    } else {
        fs::read_to_string(path).unwrap().split("#[cfg(test)]\nmod tests {").next().unwrap().into()
    }
}

#[test]
fn no_layer_imports_one_above_or_beside_it() {
    let layers: [&[&str]; 5] =
        [&["grid"], &["logic", "search", "format"], &["tutor"], &["tui"], &["cli"]];
    for (height, layer) in layers.iter().enumerate() {
        for module in *layer {
            let code = source(&Path::new(env!("CARGO_MANIFEST_DIR")).join("src").join(module));
            for other in layers[height..].concat().iter().filter(|other| *other != module) {
                assert!(!code.contains(&format!("crate::{other}")), "{module} imports {other}");
            }
            assert_eq!(code.contains("ratatui::"), *module == "tui", "{module}");
        }
    }
}
