//! Turns what the user names into puzzles.

use std::fs::File;
use std::io::{self, BufRead, BufReader, Cursor};
use std::path::{Path, PathBuf};
use std::sync::Arc;

use super::bundled::{self, Bundled};
use super::{Solutions, Verdict};
use crate::budget::{Budget, Cancel};
use crate::format::{self, Layout, Options, ReadError, Reading};
use crate::grid::Puzzle;

/// Guesses allowed for telling box shapes apart.
const SHAPE_WORK: u64 = 20_000;

#[derive(Clone)]
pub enum Input {
    File(PathBuf),
    Stdin,
    Text(String),
    Bundled(&'static Bundled),
}

impl Input {
    /// A file if there is one of this name; otherwise `-`, a bundled puzzle, or a typed one.
    pub fn from_argument(argument: &Path) -> Self {
        let text = argument.to_str().unwrap_or_default();
        let cells = text.chars().filter(|c| c.is_ascii_digit() || "._".contains(*c)).count();
        match bundled::named(text) {
            _ if text == "-" => Self::Stdin,
            _ if argument.exists() => Self::File(argument.into()),
            Some(puzzle) => Self::Bundled(puzzle),
            None if cells >= 16 && !text.contains('/') => Self::Text(text.into()),
            None => Self::File(argument.into()),
        }
    }

    pub fn name(&self) -> String {
        match self {
            Self::File(path) => format::clean(&path.to_string_lossy()),
            Self::Stdin => "standard input".into(),
            Self::Text(_) => "typed puzzle".into(),
            Self::Bundled(puzzle) => puzzle.name.into(),
        }
    }

    fn open(&self) -> io::Result<Box<dyn BufRead + Send>> {
        Ok(match self {
            Self::File(path) => Box::new(BufReader::new(File::open(path)?)),
            Self::Stdin => Box::new(BufReader::new(io::stdin())),
            Self::Text(text) => Box::new(Cursor::new(text.clone())),
            Self::Bundled(puzzle) => Box::new(puzzle.text.as_bytes()),
        })
    }
}

/// A puzzle and where it came from.
#[derive(Clone)]
pub struct Loaded {
    pub puzzle: Puzzle,
    pub source: Arc<str>,
    pub layout: Layout,
    /// Which reading was taken, where there were several.
    pub remark: Option<String>,
}

pub type Puzzles = Box<dyn Iterator<Item = Result<Loaded, ReadError>> + Send>;

/// The input's puzzles, read as they are asked for. There is at least one puzzle or error.
pub fn load(input: &Input, options: Options) -> Puzzles {
    let source: Arc<str> = input.name().into();
    match input.open() {
        Ok(text) => Box::new(
            format::read(text, &source, options)
                .map(move |reading| reading.map(|reading| choose(reading, &source))),
        ),
        Err(error) => Box::new(std::iter::once(Err(ReadError::new(&source, error)))),
    }
}

/// Prefers a reading with one solution, then one with any.
fn choose(Reading { mut choices, layout }: Reading, source: &Arc<str>) -> Loaded {
    let open = choices.len() > 1;
    if open {
        choices.sort_by_cached_key(|puzzle| {
            let verdict =
                Verdict::of(&puzzle.start(), &Budget::new(SHAPE_WORK, &Cancel::default()));
            match verdict.map(|verdict| verdict.solutions()) {
                Some(Solutions::One) => 0,
                Some(Solutions::Several) | None => 1,
                Some(Solutions::None) => 2,
            }
        });
    }
    let puzzle = choices.swap_remove(0);
    let remark =
        open.then(|| format!("read with {:?} boxes; --box changes that", puzzle.geometry()));
    Loaded { puzzle, source: source.clone(), layout, remark }
}
