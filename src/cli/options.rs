//! The arguments that several commands share.

use std::num::NonZeroUsize;
use std::path::PathBuf;

use clap::Args;

use crate::format::{ReadOptions, RuleList};
use crate::grid::{Shape, Symbols};
use crate::input::Loaded;
use crate::logic::Repertoire;

#[derive(Args)]
pub struct ReadingArgs {
    /// The boxes' rows and columns, where the file leaves them open, such as 2x3
    #[arg(long = "box", value_name = "RxC", value_parser = box_shape)]
    shape: Option<Shape>,
    /// The alphabet of grids larger than 9x9, where the file leaves it open: 1-G, 0-F, A-P or 1-16
    #[arg(long, value_name = "SET")]
    symbols: Option<Symbols>,
    /// Further rules, comma-separated: diagonal, windoku, jigsaw or killer. A jigsaw or a killer that
    /// is read needs its regions or cages in the file
    #[arg(long, value_name = "LIST")]
    rules: Option<RuleList>,
}

impl ReadingArgs {
    pub fn options(&self) -> ReadOptions {
        ReadOptions {
            shape: self.shape,
            symbols: self.symbols,
            rules: self.rules.unwrap_or_default(),
        }
    }
}

fn box_shape(text: &str) -> Result<Shape, &'static str> {
    let parse = || {
        let (rows, cols) = text.split_once(['x', 'X', '×'])?;
        Shape::new(rows.parse().ok()?, cols.parse().ok()?)
    };
    parse().ok_or("expected rows x columns, such as 2x3: at least 2 each way and at most 16 cells")
}

/// What every command that works through puzzles takes.
#[derive(Args)]
pub struct BatchArgs {
    /// Files or photos, - for standard input, bundled puzzles' names, or puzzles typed out
    #[arg(value_name = "INPUT")]
    pub inputs: Vec<PathBuf>,
    /// Print one JSON object per puzzle, one per line
    #[arg(long)]
    pub json: bool,
    /// Work on this many puzzles at once [default: one per core]
    #[arg(long, value_name = "N")]
    pub threads: Option<NonZeroUsize>,
    #[command(flatten)]
    pub reading: ReadingArgs,
}

#[derive(Args)]
pub struct NamingArgs {
    /// Begin each line with the input's name and the puzzle's number in it
    #[arg(short = 'H', long, conflicts_with = "json")]
    with_name: bool,
}

impl NamingArgs {
    /// The line, after `NAME:NUMBER: ` if that was asked for.
    pub fn name(&self, loaded: &Loaded, line: String) -> String {
        if self.with_name { format!("{}:{}: {line}", loaded.source, loaded.number) } else { line }
    }
}

#[derive(Args)]
pub struct TechniqueArgs {
    /// Deduce with only these, comma-separated: technique ids, elimination, singleton, singles, or
    /// a level (easy, medium, hard, expert, extreme)
    #[arg(long, value_name = "LIST")]
    techniques: Option<Repertoire>,
}

impl TechniqueArgs {
    pub fn are_limited(&self) -> bool {
        self.techniques.is_some()
    }

    pub fn repertoire(&self) -> Repertoire {
        self.techniques.unwrap_or_else(Repertoire::all)
    }
}
