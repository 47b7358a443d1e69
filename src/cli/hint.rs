//! `hint`: the next step from a position.

use std::io;

use itertools::Itertools;
use serde::Serialize;

use super::args::HintArgs;
use super::batch::{self, Answer};
use super::json::{self, CandidateJson, StepJson};
use super::{Status, solve, text};
use crate::budget::{Budget, Cancel};
use crate::tutor::mistakes::{self, Claim};
use crate::tutor::{Advice, Game, Loaded, Verdict, Walker, Walkthrough, commentary};

#[derive(Serialize)]
struct Fields {
    /// While there are any, there are no steps.
    mistakes: Vec<MistakeJson>,
    steps: Vec<StepJson>,
}

#[derive(Serialize)]
struct MistakeJson {
    kind: &'static str,
    #[serde(flatten)]
    candidate: CandidateJson,
}

pub fn run(args: &HintArgs) -> io::Result<Status> {
    batch::run(&args.batch, |loaded| {
        let (game, verdict) = (Game::new(&loaded.puzzle), Verdict::certain(&loaded.puzzle.start()));
        let wrong = mistakes::find(&game.puzzle, &verdict, &game.progress, &Budget::unlimited())
            .unwrap_or_default();
        let text = match &wrong[..] {
            [] => steps(args, loaded, &verdict),
            _ if args.batch.json => {
                let mistakes = wrong.iter().map(|&claim| MistakeJson {
                    kind: if matches!(claim, Claim::Entered(_)) { "entry" } else { "removed-mark" },
                    candidate: claim.candidate().into(),
                });
                json::record(
                    loaded,
                    verdict.solutions(),
                    Fields { mistakes: mistakes.collect(), steps: Vec::new() },
                )
            }
            _ => {
                let slides =
                    Advice::on_mistakes(&game, &wrong, &Cancel::default()).in_full(&game.board());
                slides.iter().map(|slide| text::explanation("", &slide.explanation)).join("\n")
            }
        };
        Answer { message: solve::clash(loaded), ..text.into() }
    })
}

fn steps(args: &HintArgs, loaded: &Loaded, verdict: &Verdict) -> String {
    let (puzzle, board, solutions) =
        (&loaded.puzzle, loaded.puzzle.position(), verdict.solutions());
    let mut walker =
        Walker::new(puzzle, solutions, &board, args.techniques.repertoire(), &Cancel::default());
    let found = if args.all { walker.choices() } else { walker.advance().map(|step| vec![step]) };
    let told = found.iter().flatten().map(|step| (step, step.explain(&board, puzzle.symbols, &[])));
    match found {
        _ if args.batch.json => {
            let steps = told.map(|(step, explanation)| StepJson::new(step, explanation)).collect();
            json::record(loaded, solutions, Fields { mistakes: Vec::new(), steps })
        }
        Ok(_) => told.map(|(_, explanation)| text::explanation("", &explanation)).join("\n"),
        Err(ending) => {
            let walk = Walkthrough::starting(board.clone());
            text::explanation(
                "",
                &commentary::ending(&walk, ending, Some(solutions), puzzle.symbols),
            )
        }
    }
}
