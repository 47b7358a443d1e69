//! The call without a command, which opens the tutor.

use std::io::{self, BufRead, IsTerminal};
use std::path::PathBuf;

use clap::Args;
use clap::builder::{PossibleValuesParser, TypedValueParser};

use crate::cli::options::{ReadingArgs, TechniqueArgs};
use crate::cli::output::{Status, fail};
use crate::format::ReadOptions;
use crate::input::{Input, Proofreader, bundled, load_for};
use crate::logic::Repertoire;
use crate::tui::{self, GridStyle, Purpose};
use crate::verify::Assignment;

#[derive(Args)]
pub struct TutorArgs {
    /// A file or a photo, - for standard input, a bundled puzzle's name, or a puzzle typed out
    input: Option<PathBuf>,
    /// Draw the grid in pixels or in characters, from now on. auto takes pixels where they are known to work
    #[arg(long, value_name = "STYLE", value_parser = grid_style())]
    grid: Option<GridStyle>,
    /// Start by watching this algorithm run on the puzzle, as code
    #[arg(long, value_name = "ALGORITHM")]
    watch: Option<Assignment>,
    #[command(flatten)]
    techniques: TechniqueArgs,
    #[command(flatten)]
    reading: ReadingArgs,
}

fn grid_style() -> impl TypedValueParser<Value = GridStyle> {
    PossibleValuesParser::new(["auto", "pixels", "characters"])
        .try_map(|name| serde_json::from_value(name.into()))
}

pub fn run(args: &TutorArgs) -> io::Result<Status> {
    let (input, purpose) = match &args.input {
        Some(argument) => (Input::from_argument(argument), Purpose::Puzzle),
        None if is_piped() => (Input::Stdin, Purpose::Puzzle),
        None => (Input::Bundled(&bundled::PUZZLES[0]), Purpose::Browse),
    };
    let purpose = args.watch.map_or(purpose, Purpose::Watch);
    open(&input, args.reading.options(), args.techniques.repertoire(), purpose, args.grid)
}

/// Whether standard input has anything to read. Launchers often leave it empty.
fn is_piped() -> bool {
    !io::stdin().is_terminal() && io::stdin().lock().fill_buf().is_ok_and(|bytes| !bytes.is_empty())
}

/// Why standard output cannot show the tutor, if it cannot.
pub fn unfit_output() -> Option<&'static str> {
    if !io::stdout().is_terminal() {
        Some("the tutor needs a terminal, but its output is redirected")
    } else if std::env::var_os("TERM").is_some_and(|term| term == "dumb") {
        Some("the tutor needs a terminal that can move its cursor, but TERM is dumb")
    } else {
        None
    }
}

/// Takes over the terminal, with the first puzzle of the input.
pub fn open(
    input: &Input,
    options: ReadOptions,
    repertoire: Repertoire,
    purpose: Purpose,
    grid: Option<GridStyle>,
) -> io::Result<Status> {
    let collection = match tui::Collection::open(load_for(input, options, Proofreader::Person)) {
        Ok(collection) => collection,
        Err(error) => return Ok(fail(error)),
    };
    if let Some(cause) = unfit_output() {
        return Ok(fail(format!(
            "{cause}. For text, use `sudoku-tutor solve` or `sudoku-tutor explain`."
        )));
    }
    tui::run(collection, repertoire, purpose, grid).map(|()| Status::Success)
}
