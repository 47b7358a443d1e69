//! `hint`: the next step from a position.

use std::io;
use std::path::Path;

use clap::Args;
use itertools::Itertools;

use crate::budget::uncancelled;
use crate::cli::batch::Answer;
use crate::cli::options::{BatchArgs, TechniqueArgs};
use crate::cli::output::Status;
use crate::cli::searching;
use crate::logic::Step;
use crate::play::advice;
use crate::render::{json, locale, text};
use crate::solve::{Obstacle, Position, Solutions};
use crate::store;

#[derive(Args)]
pub struct HintArgs {
    /// Print every step that is available, simplest first
    #[arg(long)]
    all: bool,
    #[command(flatten)]
    techniques: TechniqueArgs,
    #[command(flatten)]
    batch: BatchArgs,
}

pub fn run(args: &HintArgs) -> io::Result<Status> {
    searching::run(&args.batch, |loaded, start| {
        let mut position = start.allowing(args.techniques.repertoire());
        let game = store::game_in_file(Path::new(&*loaded.source), &loaded.puzzle);
        if let Some(game) = &game {
            // The verdict settles what the game's notes count for.
            uncancelled(|cancel| position.verdict(cancel).map(drop));
            position = game.position(&position);
        } else if let Some(progress) = &loaded.puzzle.progress {
            position = position.after(progress);
        }
        let found = if args.all {
            uncancelled(|cancel| position.all_steps(cancel))
        } else if let Some(game) = &game {
            let step;
            (position, step) =
                uncancelled(|cancel| advice::hinted_step(&position, &game.marks(), cancel));
            step.map(|step| vec![step])
        } else {
            uncancelled(|cancel| position.next_step(cancel)).map(|step| vec![step])
        };
        let solutions = uncancelled(|cancel| position.solutions(cancel));
        let text = if args.batch.json {
            json::hint(loaded, solutions, position.board(), found)
        } else {
            locale::fit(as_text(&position, found))
        };
        let improper =
            || format!("the puzzle has {solutions}; check says why, and how to repair it");
        let message =
            text::clash(&loaded.puzzle).or_else(|| (solutions != Solutions::One).then(improper));
        Answer { message, ..text.into() }
    })
}

fn as_text(position: &Position, found: Result<Vec<Step>, Obstacle>) -> String {
    let board = position.board();
    let explanations = match found {
        Ok(steps) => steps
            .iter()
            .map(|step| step.explain(board, position.puzzle().symbols, &[]))
            .collect_vec(),
        Err(obstacle) => {
            let advice = uncancelled(|cancel| advice::on_obstacle(position, &obstacle, cancel));
            advice.in_full(board).into_iter().map(|slide| slide.explanation).collect()
        }
    };
    explanations.iter().map(|explanation| text::explanation("", explanation)).join("\n")
}
