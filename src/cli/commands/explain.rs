//! `explain`: the whole walkthrough.

use std::io;

use clap::Args;

use crate::cli::batch::Answer;
use crate::cli::options::{BatchArgs, TechniqueArgs};
use crate::cli::output::Status;
use crate::cli::searching;
use crate::render::{json, locale, markdown, text};
use crate::tutor::{Ending, uncancelled};

#[derive(Args)]
pub struct ExplainArgs {
    /// Drop the steps that no later step depends on
    #[arg(long)]
    short: bool,
    /// Write a handout in Markdown, with the pencil marks at each step beyond singles
    #[arg(long, conflicts_with = "json")]
    markdown: bool,
    #[command(flatten)]
    techniques: TechniqueArgs,
    #[command(flatten)]
    batch: BatchArgs,
}

pub fn run(args: &ExplainArgs) -> io::Result<Status> {
    let repertoire = args.techniques.repertoire();
    searching::run(&args.batch, |loaded, start| {
        let symbols = loaded.puzzle.symbols;
        let start = start.allowing(repertoire);
        let solutions = uncancelled(|cancel| start.solutions(cancel));
        let mut walk = uncancelled(|cancel| start.walkthrough(cancel));
        if args.short {
            walk = uncancelled(|cancel| start.short_route(&walk, cancel));
        }
        let text = if args.batch.json {
            json::walkthrough(loaded, solutions, &walk)
        } else if args.markdown {
            locale::fit(markdown::handout(loaded, solutions, &walk))
        } else {
            let [first, last] =
                [walk.board(0), walk.last_board()].map(|board| text::grid(board, symbols));
            let steps = text::walkthrough(&walk, solutions, symbols);
            locale::fit(format!("{}\n{first}{steps}\n{last}", text::heading(loaded, solutions)))
        };
        let status =
            if walk.ending == Some(Ending::Solved) { Status::Success } else { Status::Unsolved };
        Answer { message: text::clash(&loaded.puzzle), status, ..text.into() }
    })
}
