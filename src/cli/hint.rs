//! `hint`: the next step from a position.

use std::io;

use itertools::Itertools;
use serde::Serialize;

use super::args::HintArgs;
use super::batch::{self, Answer};
use super::json::{self, StepJson};
use super::{Status, solve, text};
use crate::budget::Cancel;
use crate::tutor::{Verdict, Walker, Walkthrough, commentary};

#[derive(Serialize)]
struct Fields {
    steps: Vec<StepJson>,
}

pub fn run(args: &HintArgs) -> io::Result<Status> {
    batch::run(&args.batch, |loaded| {
        let puzzle = &loaded.puzzle;
        let (board, solutions) = (puzzle.position(), Verdict::certain(&puzzle.start()).solutions());
        let mut walker = Walker::new(
            puzzle,
            solutions,
            &board,
            args.techniques.repertoire(),
            &Cancel::default(),
        );
        let found =
            if args.all { walker.choices() } else { walker.advance().map(|step| vec![step]) };
        let told =
            found.iter().flatten().map(|step| (step, step.explain(&board, puzzle.symbols, &[])));
        let text = match found {
            _ if args.batch.json => {
                let steps =
                    told.map(|(step, explanation)| StepJson::new(step, explanation)).collect();
                json::record(loaded, solutions, Fields { steps })
            }
            Ok(_) => told.map(|(_, explanation)| text::explanation("", &explanation)).join("\n"),
            Err(ending) => {
                let walk = Walkthrough::starting(board.clone());
                text::explanation(
                    "",
                    &commentary::ending(&walk, ending, Some(solutions), puzzle.symbols),
                )
            }
        };
        Answer { message: solve::clash(loaded), ..text.into() }
    })
}
