//! The list of commands. Each command's own arguments stand beside its code.

use clap::{Parser, Subcommand};

use super::commands::convert::ConvertArgs;
use super::commands::count::CountArgs;
use super::commands::examine::ExamineArgs;
use super::commands::explain::ExplainArgs;
use super::commands::generate::GenerateArgs;
use super::commands::hint::HintArgs;
use super::commands::rate::RateArgs;
use super::commands::sheet::SheetArgs;
use super::commands::solve::SolveArgs;
use super::commands::tutor::TutorArgs;
use super::commands::verify::VerifyArgs;
use super::options::BatchArgs;
use crate::course::Lesson;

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
    pub command: Option<CliCommand>,
    #[command(flatten)]
    pub tutor: TutorArgs,
}

#[derive(Subcommand)]
pub enum CliCommand {
    /// Print each puzzle's solution
    Solve(SolveArgs),
    /// Count each puzzle's solutions
    Count(CountArgs),
    /// Print the whole walkthrough, without a guess
    Explain(ExplainArgs),
    /// Print the next step from a position, in full. In the tutor, h gives just a nudge
    Hint(HintArgs),
    /// Say whether a puzzle has exactly one solution; if not, why, and how to repair it
    Check(BatchArgs),
    /// Print each puzzle's level, its rating, and the techniques that it needs
    Rate(RateArgs),
    /// Print the same puzzles in another form
    Convert(ConvertArgs),
    /// Make new puzzles
    Generate(GenerateArgs),
    /// Mark students' answers to puzzles: correct, wrong or incomplete, and why
    Verify(VerifyArgs),
    /// Run your own solver on small puzzles, and find where it goes wrong
    Examine(ExamineArgs),
    /// Lay puzzles or exercises out for paper, as one HTML page
    Sheet(SheetArgs),
    /// Go on with the course; when piped, print its chapters or one lesson
    Learn {
        /// A technique's id, a rule such as killer, or basics, marks, stuck or backtracking
        #[arg(value_name = "ID", value_parser = Lesson::named)]
        lesson: Option<Lesson>,
    },
    /// Print a completion script for a shell
    Completions { shell: clap_complete::Shell },
    /// Print the manual page, in roff
    Man,
}
