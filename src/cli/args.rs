//! The arguments of every command.

use std::num::{NonZeroU64, NonZeroUsize};
use std::path::PathBuf;

use clap::{Args, Parser, Subcommand};

use super::convert::ConvertArgs;
use super::generate::GenerateArgs;
use super::reading::ReadingArgs;
use crate::format::Format;
use crate::logic::Repertoire;
use crate::search::backtracker::Strategy;
use crate::tutor::Lesson;

const EXAMPLES: &str = "\
Examples:
  sudoku-tutor                       Step through a bundled puzzle
  sudoku-tutor puzzle.txt            Step through your own
  sudoku-tutor solve < puzzle.txt    Print the solution
  sudoku-tutor explain puzzle.txt    Print every step
  sudoku-tutor check puzzle.txt      Find the typo in a puzzle
  sudoku-tutor generate --level hard Make a new puzzle
  sudoku-tutor learn x-wing          Take a lesson, then practise";

/// Learn Sudoku one deduction at a time.
#[derive(Parser)]
#[command(version, args_conflicts_with_subcommands = true, after_help = EXAMPLES)]
pub struct Cli {
    #[command(subcommand)]
    pub command: Option<Command>,
    #[command(flatten)]
    pub tutor: TutorArgs,
}

#[derive(Subcommand)]
pub enum Command {
    /// Print each puzzle's solution
    Solve(SolveArgs),
    /// Count each puzzle's solutions
    Count(CountArgs),
    /// Print the whole walkthrough, without a guess
    Explain(ExplainArgs),
    /// Print the next step from a position
    Hint(HintArgs),
    /// Say whether a puzzle has exactly one solution; if not, why, and how to repair it
    Check(BatchArgs),
    /// Print each puzzle's level, its rating, and the techniques that it needs
    Rate(BatchArgs),
    /// Print the same puzzles in another form
    Convert(ConvertArgs),
    /// Make new puzzles
    Generate(GenerateArgs),
    /// Open the lessons and practice; when piped, print the list or one lesson
    Learn {
        /// A technique's id, basics or backtracking
        #[arg(value_name = "ID", value_parser = Lesson::named)]
        lesson: Option<Lesson>,
    },
    /// Print a completion script for a shell
    Completions { shell: clap_complete::Shell },
    /// Print the manual page, in roff
    Man,
}

#[derive(Args)]
pub struct TutorArgs {
    /// A file, - for standard input, a bundled puzzle's name, or a puzzle typed out
    pub input: Option<PathBuf>,
    #[command(flatten)]
    pub techniques: TechniqueArgs,
    #[command(flatten)]
    pub reading: ReadingArgs,
}

#[derive(Args)]
pub struct SolveArgs {
    /// Use deductions only, and stop where they run out
    #[arg(long)]
    pub no_guess: bool,
    /// Print the file's name and the puzzle before each solution
    #[arg(long, conflicts_with = "json")]
    pub report: bool,
    /// Search in this way, which the tutor can show, rather than in the fastest
    #[arg(long, conflicts_with = "no_guess")]
    pub strategy: Option<Strategy>,
    /// Compare the strategies' guesses and dead ends, or give those of --strategy
    #[arg(long, conflicts_with = "no_guess")]
    pub stats: bool,
    /// Answer in this form, not in the input's own layout
    #[arg(long, value_name = "FORMAT", conflicts_with = "json")]
    pub to: Option<Format>,
    #[command(flatten)]
    pub techniques: TechniqueArgs,
    #[command(flatten)]
    pub batch: BatchArgs,
}

#[derive(Args)]
pub struct CountArgs {
    /// Stop counting here, and print N+
    #[arg(long, value_name = "N", default_value = "1000")]
    pub limit: NonZeroU64,
    #[command(flatten)]
    pub batch: BatchArgs,
}

#[derive(Args)]
pub struct ExplainArgs {
    /// Drop the steps that no later step depends on
    #[arg(long)]
    pub short: bool,
    /// Write a handout in Markdown, with the pencil marks at each step beyond singles
    #[arg(long, conflicts_with = "json")]
    pub markdown: bool,
    #[command(flatten)]
    pub techniques: TechniqueArgs,
    #[command(flatten)]
    pub batch: BatchArgs,
}

#[derive(Args)]
pub struct HintArgs {
    /// Print every step that is available, simplest first
    #[arg(long)]
    pub all: bool,
    #[command(flatten)]
    pub techniques: TechniqueArgs,
    #[command(flatten)]
    pub batch: BatchArgs,
}

/// What every command that works through puzzles takes.
#[derive(Args)]
pub struct BatchArgs {
    /// Files, - for standard input, bundled puzzles' names, or puzzles typed out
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
pub struct TechniqueArgs {
    /// Deduce with only these, comma-separated: technique ids, elimination, singleton, singles, or
    /// a level (easy, medium, hard, expert, extreme)
    #[arg(long, value_name = "LIST")]
    techniques: Option<Repertoire>,
}

impl TechniqueArgs {
    pub fn repertoire(&self) -> Repertoire {
        self.techniques.unwrap_or_else(Repertoire::all)
    }
}
