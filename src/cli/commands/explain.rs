//! `explain`: the whole walkthrough.

use std::io;

use clap::Args;

use crate::budget::uncancelled;
use crate::cli::batch::Answer;
use crate::cli::options::{BatchArgs, TechniqueArgs};
use crate::cli::output::Status;
use crate::cli::{page, searching};
use crate::input::Loaded;
use crate::render::html::handout::{Handout, handouts};
use crate::render::{json, locale, markdown, text};
use crate::solve::{Ending, Position, Solutions, Walkthrough, route};

#[derive(Args)]
pub struct ExplainArgs {
    /// Search for the route that is least work to follow
    #[arg(long)]
    short: bool,
    /// Write a handout in Markdown, with the pencil marks at each step beyond singles
    #[arg(long, conflicts_with = "json")]
    markdown: bool,
    /// Write a page to print or post, with a picture of each step beyond singles
    #[arg(long, conflicts_with_all = ["json", "markdown"])]
    html: bool,
    #[command(flatten)]
    techniques: TechniqueArgs,
    #[command(flatten)]
    batch: BatchArgs,
}

pub fn run(args: &ExplainArgs) -> io::Result<Status> {
    if args.html {
        let BatchArgs { inputs, reading, threads, .. } = &args.batch;
        let gathered = page::from_puzzles(inputs, reading, *threads, |loaded| {
            let (solutions, walk) = walk_through(args, Position::new(loaded.puzzle.clone()));
            (Handout::new(&loaded.source, &loaded.puzzle, solutions, &walk), outcome(loaded, &walk))
        })?;
        return gathered.print(handouts);
    }
    searching::run(&args.batch, |loaded, start| {
        let symbols = loaded.puzzle.symbols;
        let (solutions, walk) = walk_through(args, start);
        let text = if args.batch.json {
            json::walkthrough(loaded, solutions, &walk)
        } else if args.markdown {
            locale::fit(markdown::handout(loaded, solutions, &walk))
        } else {
            let first = text::grid_with_rules(walk.board(0), symbols);
            let last = text::grid(walk.last_board(), symbols);
            let steps = text::walkthrough(&walk, solutions, symbols);
            locale::fit(format!("{}\n{first}{steps}\n{last}", text::heading(loaded, solutions)))
        };
        Answer { text, ..outcome(loaded, &walk) }
    })
}

fn walk_through(args: &ExplainArgs, start: Position) -> (Solutions, Walkthrough) {
    let start = start.allowing(args.techniques.repertoire());
    let solutions = uncancelled(|cancel| start.solutions(cancel));
    let mut walk = uncancelled(|cancel| start.walkthrough(cancel));
    if args.short {
        walk = uncancelled(|cancel| route::short(&start, &walk, cancel));
    }
    (solutions, walk)
}

/// The message and the status, which are the same in every form.
fn outcome(loaded: &Loaded, walk: &Walkthrough) -> Answer {
    let status =
        if walk.ending == Some(Ending::Solved) { Status::Success } else { Status::Unsolved };
    Answer { message: text::clash(&loaded.puzzle), status, ..Answer::default() }
}
