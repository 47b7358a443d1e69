//! Paths as people type them, and as terminals paste them when a file is dropped on the window.
//! No shell has seen the text, so quotes, escapes and `~` are dealt with here.

use std::path::{self, MAIN_SEPARATOR, Path, PathBuf};

use itertools::Itertools;
use percent_encoding::percent_decode_str;

use crate::format::clean;

const QUOTES: [char; 2] = ['"', '\''];

#[derive(Clone, Copy, PartialEq, Eq)]
enum PathStyle {
    /// A backslash escapes the next character.
    Unix,
    /// A backslash is a separator, and a path may begin with a drive.
    Windows,
}

const NATIVE: PathStyle = if cfg!(windows) { PathStyle::Windows } else { PathStyle::Unix };

/// The path that the text names. A file whose name really has quotes or backslashes comes first.
pub fn parse(text: &str) -> PathBuf {
    expand_home(&plain(text.trim()))
}

/// The file that pasted text names, if the text is nothing but a path. One that does not exist has
/// to be a whole path with a folder in it, since `/theme` is a command.
pub fn dropped_file(text: &str) -> Option<PathBuf> {
    let path = parse(text);
    let is_whole = path.has_root() && path.iter().count() > 2;
    (path.is_file() || (is_whole && !text.trim().contains(char::is_control))).then_some(path)
}

/// What Tab makes of the beginning of a path.
pub struct Completion {
    /// The path, as far as all the names agree.
    pub text: String,
    /// The names that fit, in order. Those of folders end with a separator.
    pub names: Vec<String>,
}

/// `None` if no name begins that way. Hidden files are offered only after their dot is typed.
pub fn complete(text: &str) -> Option<Completion> {
    let mut text = plain(text.trim_start());
    if text == "~" {
        text.push(MAIN_SEPARATOR);
    }
    let (folder, begun) = text.split_at(text.rfind(path::is_separator).map_or(0, |at| at + 1));
    let mut names = Vec::new();
    for entry in Path::new(".").join(expand_home(folder)).read_dir().ok()?.flatten() {
        let Ok(mut name) = entry.file_name().into_string() else { continue };
        let hidden = name.starts_with('.') && begun.is_empty();
        if name.starts_with(begun) && !hidden && name == clean(&name) {
            if entry.path().is_dir() {
                name.push(MAIN_SEPARATOR);
            }
            names.push(name);
        }
    }
    names.sort();
    // In a sorted list, whatever the first and the last name share, all of them share.
    let pairs = names.first()?.chars().zip(names.last()?.chars());
    let shared: String = pairs.take_while(|(a, b)| a == b).map(|(a, _)| a).collect();
    Some(Completion { text: format!("{folder}{shared}"), names })
}

fn plain(text: &str) -> String {
    if expand_home(text).exists() {
        return text.into();
    }
    from_url(text, NATIVE).or_else(|| unquote(text, NATIVE)).unwrap_or_else(|| text.into())
}

/// The path of a `file://` address on this computer.
fn from_url(text: &str, style: PathStyle) -> Option<String> {
    let address = text.strip_prefix("file://")?;
    let encoded = address.strip_prefix("localhost").unwrap_or(address);
    let path = percent_decode_str(encoded).decode_utf8().ok()?;
    let from_root = path.strip_prefix('/')?;
    Some(if style == PathStyle::Windows { from_root.into() } else { path.into() })
}

/// `None` if the text is not quoted or escaped. A closing quote may be still to come.
fn unquote(text: &str, style: PathStyle) -> Option<String> {
    let quote = text.chars().next().filter(|first| QUOTES.contains(first));
    if style == PathStyle::Windows {
        let inside = text.strip_prefix(quote?)?;
        return Some(inside.strip_suffix(quote?).unwrap_or(inside).into());
    }
    // An apostrophe inside a bare name, as in `Ann's.txt`, is not a quote.
    if quote.is_none() && !text.contains('\\') {
        return None;
    }
    let words = match shell_words::split(text) {
        Ok(words) => words,
        Err(_) => shell_words::split(&format!("{text}{}", quote?)).ok()?,
    };
    words.into_iter().exactly_one().ok()
}

fn expand_home(text: &str) -> PathBuf {
    if let Ok(rest) = Path::new(text).strip_prefix("~")
        && let Some(home) = std::env::home_dir()
    {
        return home.join(rest);
    }
    text.into()
}

#[cfg(test)]
mod tests {
    use std::fs;

    use super::*;

    #[test]
    fn quotes_and_escapes_are_read_as_each_system_means_them() {
        for (style, typed, meant) in [
            (PathStyle::Unix, r#""a b.txt""#, Some("a b.txt")),
            (PathStyle::Unix, "'a b.txt'", Some("a b.txt")),
            (PathStyle::Unix, r"a\ b.txt", Some("a b.txt")),
            (PathStyle::Unix, r"'Ann'\''s.txt'", Some("Ann's.txt")),
            (PathStyle::Unix, "'a b", Some("a b")),
            (PathStyle::Unix, "Ann's and Bob's #1.txt", None),
            (PathStyle::Unix, "'one.txt' 'two.txt'", None),
            (PathStyle::Windows, r#""C:\my games\a.txt""#, Some(r"C:\my games\a.txt")),
            (PathStyle::Windows, r"'C:\a b.txt'", Some(r"C:\a b.txt")),
            (PathStyle::Windows, r"games\ b.txt", None),
        ] {
            assert_eq!(unquote(typed, style).as_deref(), meant, "{typed}");
        }
    }

    #[test]
    fn only_local_file_addresses_are_paths() {
        for (style, address, meant) in [
            (PathStyle::Unix, "file:///a%20b/%C3%A9+.txt", Some("/a b/é+.txt")),
            (PathStyle::Unix, "file://localhost/a.txt", Some("/a.txt")),
            (PathStyle::Unix, "file://elsewhere/a.txt", None),
            (PathStyle::Windows, "file:///C:/a%20b.txt", Some("C:/a b.txt")),
        ] {
            assert_eq!(from_url(address, style).as_deref(), meant, "{address}");
        }
    }

    #[test]
    fn a_tilde_is_home_only_as_a_whole_first_part() {
        let home = std::env::home_dir().unwrap();
        assert_eq!(parse("~"), home);
        assert_eq!(parse(" \"~/a b.txt\" "), home.join("a b.txt"));
        assert_eq!(parse("~draft.txt"), Path::new("~draft.txt"));
    }

    #[test]
    #[cfg(unix)]
    fn a_name_that_exists_is_taken_as_it_stands() {
        let folder = tempfile::tempdir().unwrap();
        let path = folder.path().join(r"a\b.txt");
        fs::write(&path, "").unwrap();
        assert_eq!(parse(path.to_str().unwrap()), path);
    }

    #[test]
    fn commands_and_grids_are_no_dropped_files() {
        for text in ["/theme", "/theme\r/clock", "missing.txt", "", "1..4/.41./2..3/.32.", "1\0"] {
            assert_eq!(dropped_file(text), None, "{text}");
        }
    }

    #[test]
    fn completion_goes_as_far_as_the_names_agree() {
        let folder = tempfile::tempdir().unwrap();
        for name in ["day one.txt", "day two.txt", ".hidden"] {
            fs::write(folder.path().join(name), "").unwrap();
        }
        fs::create_dir(folder.path().join("old")).unwrap();
        let inside = |name: &str| format!("{}{MAIN_SEPARATOR}{name}", folder.path().display());
        let completed = |typed: String| complete(&typed).map(|completion| completion.text);
        assert_eq!(completed(inside("d")), Some(inside("day ")));
        assert_eq!(completed(format!("\"{}", inside("day t"))), Some(inside("day two.txt")));
        assert_eq!(completed(inside("o")), Some(inside(&format!("old{MAIN_SEPARATOR}"))));
        assert_eq!(completed(inside(".")), Some(inside(".hidden")));
        assert_eq!(completed(inside("x")), None);
        assert_eq!(complete(&inside("")).unwrap().names.len(), 3);
    }
}
