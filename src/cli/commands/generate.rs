//! `generate`: new puzzles.

use std::io;
use std::num::NonZeroUsize;

use clap::Args;

use crate::budget::Cancel;
use crate::cli::batch::{self, Answer};
use crate::cli::options::ReadingArgs;
use crate::cli::output::{Status, fail};
use crate::export::export;
use crate::format::{Format, ReadOptions};
use crate::generate::{self, GenerateError, PuzzleRequest, Symmetry};
use crate::grid::{Puzzle, Shape};
use crate::logic::{Level, Technique};

#[derive(Args)]
pub struct GenerateArgs {
    /// easy, medium, hard, expert or extreme [default: the technique's, or else easy]
    #[arg(long, value_parser = Level::named)]
    level: Option<Level>,
    /// A technique that the walkthrough has to use; `learn` lists them
    #[arg(long, value_name = "ID", value_parser = Technique::named)]
    technique: Option<&'static Technique>,
    /// The side of the grid
    #[arg(long, value_name = "N", default_value = "9", conflicts_with = "shape", value_parser = usual_shape)]
    size: Shape,
    #[command(flatten)]
    reading: ReadingArgs,
    /// How many to make
    #[arg(long, value_name = "N", default_value = "1")]
    count: usize,
    /// The same seed gives the same puzzles [default: a new one each time]
    #[arg(long, value_name = "N")]
    seed: Option<u64>,
    /// The pattern of the givens, regions and cages
    #[arg(long, value_enum, default_value_t)]
    symmetry: Symmetry,
    /// The form to write
    #[arg(long, value_name = "FORMAT", default_value = "compact")]
    to: Format,
    /// The same as --to json
    #[arg(long, conflicts_with = "to")]
    json: bool,
    /// Make this many puzzles at once [default: one per core]
    #[arg(long, value_name = "N")]
    threads: Option<NonZeroUsize>,
}

fn usual_shape(text: &str) -> Result<Shape, String> {
    let side = text.parse().map_err(|_| "expected a number, such as 9")?;
    Shape::for_jigsaw(side).ok_or_else(|| GenerateError::side(side).to_string())
}

pub fn run(args: &GenerateArgs) -> io::Result<Status> {
    let ReadOptions { shape, symbols, rules } = args.reading.options();
    let level =
        args.level.or(args.technique.map(|technique| technique.level)).unwrap_or(Level::Easy);
    let classic = PuzzleRequest::new(shape.unwrap_or(args.size), level);
    let request = PuzzleRequest { technique: args.technique, symmetry: args.symmetry, ..classic }
        .under(rules);
    if let Err(error) = request.check() {
        return Ok(fail(error));
    }
    let seed = args.seed.unwrap_or_else(generate::fresh_seed);
    let form = if args.json { Format::Json } else { args.to };
    batch::run_over(args.count, args.threads, |index| {
        let made = request.generate(
            &mut generate::random(seed, index as u64),
            &Cancel::default(),
            &|_| (),
        );
        let written = made.map_err(|error| error.to_string()).and_then(|puzzle| {
            export(&Puzzle { symbols: symbols.unwrap_or_default(), ..puzzle }, form, shape)
        });
        written.map_or_else(Answer::refusal, Answer::from)
    })
}
