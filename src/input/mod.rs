//! Turns what the user names into puzzles.

pub mod bundled;

use std::collections::HashSet;
use std::fmt::Display;
use std::fs::File;
use std::io::{self, BufRead, BufReader, Cursor, Read};
use std::path::{Path, PathBuf};
use std::sync::Arc;

use bundled::Bundled;

use crate::budget::{Budget, Cancel};
use crate::format::{self, Caveat, Parsed, ReadError, ReadOptions, Template};
use crate::grid::Puzzle;
use crate::photo::{self, PictureSource, Transcript, Unreadable};
use crate::solve::{Solutions, Verdict};

/// Guesses allowed for telling box shapes apart.
const SHAPE_WORK: u64 = 20_000;
/// Guesses allowed for finding out whether a rule may be missing.
const PROSE_WORK: u64 = 200_000;

#[derive(Clone)]
pub enum Input {
    File(PathBuf),
    Stdin,
    Text(String),
    Bundled(&'static Bundled),
}

impl Input {
    /// What messages call the inputs that have no name of their own.
    pub const NAMELESS: [&str; 2] = ["standard input", "typed puzzle"];

    /// A file if there is one of this name; otherwise `-`, a bundled puzzle, or a typed one.
    pub fn from_argument(argument: &Path) -> Self {
        let text = argument.to_str().unwrap_or_default();
        match bundled::named(text) {
            _ if text == "-" => Self::Stdin,
            // Windows takes a name of dots alone, as an empty grid is, for the current folder.
            None if argument.is_dir() && format::is_typed(text) => Self::Text(text.into()),
            _ if argument.exists() => Self::File(argument.into()),
            Some(puzzle) => Self::Bundled(puzzle),
            None if format::is_typed(text) => Self::Text(text.into()),
            None => Self::File(argument.into()),
        }
    }

    pub fn name(&self) -> String {
        match self {
            Self::File(path) => format::clean(&path.to_string_lossy()),
            Self::Stdin => Self::NAMELESS[0].into(),
            Self::Text(_) => Self::NAMELESS[1].into(),
            Self::Bundled(puzzle) => puzzle.name.into(),
        }
    }

    pub(super) fn open(&self) -> io::Result<Box<dyn Read + Send>> {
        Ok(match self {
            Self::File(path) => Box::new(File::open(path)?),
            Self::Stdin => Box::new(io::stdin()),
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
    /// Its place in the source, from 1. Damaged puzzles count too.
    pub number: usize,
    pub layout: Template,
    /// Which reading was taken, where there were several. A file makes each remark once.
    pub remark: Option<String>,
    /// How it was read, if the source is a picture.
    pub transcript: Option<Box<Transcript>>,
}

pub type Puzzles = Box<dyn Iterator<Item = Result<Loaded, ReadError>> + Send>;

/// Who will look over what is read from a picture, and can correct it.
#[derive(Clone, Copy, PartialEq, Eq)]
pub enum Proofreader {
    Nobody,
    Person,
}

/// The input's puzzles, read as they are asked for. There is at least one puzzle or error.
pub fn load(input: &Input, options: ReadOptions) -> Puzzles {
    load_for(input, options, Proofreader::Nobody)
}

pub fn load_for(input: &Input, options: ReadOptions, proofreader: Proofreader) -> Puzzles {
    let source: Arc<str> = input.name().into();
    let mut bytes = match input.open() {
        Ok(bytes) => BufReader::new(bytes),
        Err(error) => return failure(&source, error),
    };
    match bytes.fill_buf() {
        Ok(head) if photo::is_picture(head) && !options.rules.is_empty() => {
            let cause = "only classic Sudoku is read from a picture; type this one in";
            return failure(&source, cause);
        }
        Ok(head) if photo::is_picture(head) => {
            return load_picture(PictureSource::File(&mut bytes), &source, proofreader);
        }
        // A keyboard that has ended its input would wait for more if it were read again.
        Ok([]) => bytes = BufReader::new(Box::new(io::empty())),
        _ => {}
    }
    let readings = format::read(Box::new(bytes), &source, options);
    let mut said = HashSet::new();
    Box::new(readings.zip(1..).map(move |(reading, number)| {
        let Parsed { mut puzzle, others, open_alphabet, layout, caveats, .. } = reading?;
        let mut remarks = Vec::new();
        if !others.is_empty() {
            puzzle = likeliest(puzzle, others);
            remarks.push(format!("read with {:?} boxes; --box changes that", puzzle.shape()));
        }
        if open_alphabet {
            let range = puzzle.symbols.range(puzzle.shape());
            remarks.push(format!("read with the symbols {range}; --symbols changes that"));
        }
        for caveat in caveats {
            remarks.extend(weighed(caveat, &puzzle, &said).map_err(|it| it.within(&source))?);
        }
        // Once is enough for a file of a thousand puzzles.
        remarks.retain(|remark| said.insert(remark.clone()));
        let remark = (!remarks.is_empty()).then(|| remarks.join("; "));
        Ok(Loaded { puzzle, source: source.clone(), number, layout, remark, transcript: None })
    }))
}

/// The remark or the refusal that a caveat comes to. A proper puzzle seldom lacks a rule.
fn weighed(
    caveat: Caveat,
    puzzle: &Puzzle,
    said: &HashSet<String>,
) -> Result<Option<String>, ReadError> {
    let solutions = || solutions(puzzle, PROSE_WORK);
    Ok(match caveat {
        Caveat::Remark(remark) => Some(remark),
        Caveat::Mention(mention) => mention
            .remark(puzzle.rules())
            .filter(|remark| !said.contains(remark))
            .filter(|_| mention.is_pointed || solutions() != Some(Solutions::One)),
        Caveat::Prose(refusal) => match solutions() {
            Some(Solutions::One) => None,
            Some(_) => return Err(refusal),
            None => Some("its rules in words were not read".into()),
        },
    })
}

/// The one puzzle of a picture.
pub fn load_picture(picture: PictureSource, source: &str, proofreader: Proofreader) -> Puzzles {
    let transcript = match (photo::read(picture), proofreader) {
        (Ok(transcript), _) => Box::new(transcript),
        (Err(Unreadable::Improper(transcript)), Proofreader::Person) => transcript,
        (Err(cause), _) => return failure(source, cause),
    };
    Box::new(std::iter::once(Ok(Loaded {
        puzzle: transcript.puzzle.clone(),
        source: source.into(),
        number: 1,
        layout: Template::default(),
        remark: transcript.caveat().filter(|_| proofreader == Proofreader::Nobody),
        transcript: Some(transcript),
    })))
}

fn failure(source: &str, cause: impl Display) -> Puzzles {
    Box::new(std::iter::once(Err(ReadError::new(source, cause))))
}

/// `None` if that takes more than so many guesses.
fn solutions(puzzle: &Puzzle, work: u64) -> Option<Solutions> {
    Some(Verdict::of(&puzzle.start(), &Budget::new(work, &Cancel::default()))?.solutions())
}

/// Chooses among readings of the same cells with different boxes. It prefers one with a single
/// solution, then one with any, then the usual one.
pub fn likeliest(usual: Puzzle, others: Vec<Puzzle>) -> Puzzle {
    if others.is_empty() {
        return usual;
    }
    let mut solvable = None;
    for puzzle in std::iter::once(&usual).chain(&others) {
        match solutions(puzzle, SHAPE_WORK).unwrap_or(Solutions::Several) {
            Solutions::One => return puzzle.clone(),
            Solutions::Several => solvable = solvable.or(Some(puzzle)),
            Solutions::None => {}
        }
    }
    solvable.unwrap_or(&usual).clone()
}
