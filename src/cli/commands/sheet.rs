//! `sheet`: puzzles or exercises to print.

use std::io;
use std::num::NonZeroUsize;
use std::path::PathBuf;

use clap::Args;
use clap::builder::{RangedU64ValueParser, TypedValueParser};

use crate::budget::uncancelled;
use crate::cli::batch::Answer;
use crate::cli::options::ReadingArgs;
use crate::cli::output::Status;
use crate::cli::page::{self, MOST_PUZZLES};
use crate::course::Exercise;
use crate::generate;
use crate::logic::Technique;
use crate::render::html::exercises;
use crate::render::html::sheet::{Problem, SheetOptions, sheet};
use crate::solve::Solutions;

/// More grids than this on a page are too small to read.
const MOST_PER_PAGE: u64 = 12;

#[derive(Args)]
pub struct SheetArgs {
    /// Files, - for standard input, bundled puzzles' names, or puzzles typed out
    #[arg(value_name = "INPUT")]
    inputs: Vec<PathBuf>,
    /// Grids on each page, up to 12 [default: 6 small, 4 of 9x9, or 1 large]
    #[arg(long, value_name = "N", value_parser = up_to(MOST_PER_PAGE))]
    per_page: Option<NonZeroUsize>,
    /// Add the key, on pages of its own
    #[arg(long)]
    answers: bool,
    /// Print the pencil marks in the empty cells
    #[arg(long)]
    marks: bool,
    /// The heading of every page
    #[arg(long, value_name = "TEXT")]
    title: Option<String>,
    /// Make exercises in this technique instead, with each answer drawn and explained
    #[arg(long, value_name = "ID", value_parser = Technique::named, conflicts_with_all = ["inputs", "shape", "symbols", "rules"])]
    find: Option<&'static Technique>,
    /// How many exercises to make
    #[arg(long, value_name = "N", default_value = "4", requires = "find", conflicts_with = "inputs", value_parser = up_to(MOST_PUZZLES as u64))]
    count: NonZeroUsize,
    /// The same seed gives the same exercises [default: a new one each time]
    #[arg(long, value_name = "N", requires = "find", conflicts_with = "inputs")]
    seed: Option<u64>,
    /// Work on this many puzzles at once [default: one per core]
    #[arg(long, value_name = "N")]
    threads: Option<NonZeroUsize>,
    #[command(flatten)]
    reading: ReadingArgs,
}

fn up_to(most: u64) -> impl TypedValueParser<Value = NonZeroUsize> {
    RangedU64ValueParser::<usize>::new().range(1..=most).try_map(NonZeroUsize::try_from)
}

pub fn run(args: &SheetArgs) -> io::Result<Status> {
    let SheetArgs { per_page, marks, answers, threads, .. } = *args;
    let options = SheetOptions { title: args.title.as_deref(), per_page, marks, answers };
    if let Some(technique) = args.find {
        let seed = args.seed.unwrap_or_else(generate::fresh_seed);
        let make = |index: usize| {
            let mut random = generate::random(seed, index as u64);
            let made =
                uncancelled(|cancel| Exercise::for_technique(technique, &mut random, cancel));
            (made, Answer::default())
        };
        let gathered = page::gather(args.count.get(), threads, make)?;
        return gathered.print(|made| exercises::sheet(technique, made, options));
    }
    let gathered = page::from_puzzles(&args.inputs, &args.reading, threads, |loaded| {
        let problem = uncancelled(|cancel| Problem::new(&loaded.puzzle, cancel));
        let message = (problem.solutions != Solutions::One)
            .then(|| format!("puzzle {} has {}", loaded.number, problem.solutions));
        (problem, Answer { message, ..Answer::default() })
    })?;
    gathered.print(|problems| sheet(problems, options))
}
