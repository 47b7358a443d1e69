//! `explain`: the whole walkthrough.

use std::io;

use serde::Serialize;

use super::args::ExplainArgs;
use super::batch::{self, Answer};
use super::json::{self, PremiseJson, StepJson};
use super::{Status, solve, text};
use crate::grid::Premise;
use crate::tutor::{Ending, Loaded, Solutions, Verdict, Walkthrough, commentary};

#[derive(Serialize)]
struct Fields {
    status: &'static str,
    #[serde(skip_serializing_if = "Option::is_none")]
    contradiction: Option<PremiseJson>,
    steps: Vec<StepJson>,
}

pub fn run(args: &ExplainArgs) -> io::Result<Status> {
    batch::run(&args.batch, |loaded| {
        let solutions = Verdict::certain(&loaded.puzzle.start()).solutions();
        let walk = Walkthrough::of(&loaded.puzzle, solutions, args.techniques.repertoire());
        let walk = if args.short { walk.short_route(args.techniques.repertoire()) } else { walk };
        let write = if args.batch.json { as_json } else { as_text };
        let solved = walk.ending == Some(Ending::Solved);
        Answer {
            text: write(loaded, solutions, &walk),
            message: solve::clash(loaded),
            status: if solved { Status::Success } else { Status::Unsolved },
        }
    })
}

fn as_json(loaded: &Loaded, solutions: Solutions, walk: &Walkthrough) -> String {
    let (status, contradiction) = match walk.ending {
        Some(Ending::Solved) => ("solved", None),
        Some(Ending::Contradiction(premise)) => ("contradiction", Some(premise)),
        Some(Ending::Clash(clash)) => ("contradiction", Some(Premise::Cell(clash.cells[1]))),
        Some(Ending::Stuck | Ending::GaveUp) | None => ("stuck", None),
    };
    let step = |(index, step)| StepJson::new(step, walk.explain(index, loaded.puzzle.symbols));
    let steps = walk.steps().iter().enumerate().map(step).collect();
    let contradiction = contradiction.map(PremiseJson);
    json::record(loaded, solutions, Fields { status, contradiction, steps })
}

fn as_text(loaded: &Loaded, solutions: Solutions, walk: &Walkthrough) -> String {
    let symbols = loaded.puzzle.symbols;
    let mut out =
        format!("{}\n{}", text::heading(loaded, solutions), text::grid(walk.board(0), symbols));
    out += &text::steps(walk, symbols);
    if let Some(ending) = walk.ending {
        let ending = commentary::ending(walk, ending, Some(solutions), symbols);
        out += &format!(
            "\n{}\n{}",
            text::explanation("", &ending),
            text::grid(walk.last_board(), symbols)
        );
    }
    out
}
