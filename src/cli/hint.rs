//! `hint`: the next step from a position.

use std::io;

use itertools::Itertools;
use serde::Serialize;

use super::args::HintArgs;
use super::batch::{self, Answer};
use super::json::{self, CandidateJson, StepJson};
use super::{Status, solve, text};
use crate::logic::Step;
use crate::tutor::{Claim, Loaded, Obstacle, Position, uncancelled};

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

impl From<Claim> for MistakeJson {
    fn from(claim: Claim) -> Self {
        let kind = match claim {
            Claim::Entered(_) => "entry",
            Claim::Crossed(_) => "removed-mark",
        };
        Self { kind, candidate: claim.candidate().into() }
    }
}

pub fn run(args: &HintArgs) -> io::Result<Status> {
    batch::run(&args.batch, |loaded| {
        let mut position =
            Position::new(loaded.puzzle.clone()).allowing(args.techniques.repertoire());
        if let Some(progress) = &loaded.puzzle.progress {
            position = position.after(progress);
        }
        let found = if args.all {
            uncancelled(|cancel| position.all_steps(cancel))
        } else {
            uncancelled(|cancel| position.next_step(cancel)).map(|step| vec![step])
        };
        let text = if args.batch.json {
            as_json(loaded, &position, found)
        } else {
            as_text(&position, found)
        };
        Answer { message: solve::clash(loaded), ..text.into() }
    })
}

fn as_json(loaded: &Loaded, position: &Position, found: Result<Vec<Step>, Obstacle>) -> String {
    let mut fields = Fields { mistakes: Vec::new(), steps: Vec::new() };
    match found {
        Ok(steps) => {
            for step in &steps {
                let explanation = step.explain(position.board(), loaded.puzzle.symbols, &[]);
                fields.steps.push(StepJson::new(step, explanation));
            }
        }
        Err(Obstacle::Mistakes(wrong)) => {
            fields.mistakes.extend(wrong.into_iter().map(MistakeJson::from))
        }
        Err(Obstacle::Ended(_)) => {}
    }
    json::record(loaded, uncancelled(|cancel| position.solutions(cancel)), fields)
}

fn as_text(position: &Position, found: Result<Vec<Step>, Obstacle>) -> String {
    let board = position.board();
    let explanations = match found {
        Ok(steps) => steps
            .iter()
            .map(|step| step.explain(board, position.puzzle().symbols, &[]))
            .collect_vec(),
        Err(obstacle) => {
            let advice = uncancelled(|cancel| position.advice_on(&obstacle, cancel));
            advice.in_full(board).into_iter().map(|slide| slide.explanation).collect()
        }
    };
    explanations.iter().map(|explanation| text::explanation("", explanation)).join("\n")
}
