//! `explain`: the whole walkthrough.

use std::io;

use serde::Serialize;

use super::args::ExplainArgs;
use super::batch::{self, Answer};
use super::json::{self, PremiseJson, StepJson};
use super::{Status, handout, solve, text};
use crate::grid::{Premise, Symbols};
use crate::tutor::{Ending, Position, Walkthrough, uncancelled};

#[derive(Serialize)]
pub struct WalkJson {
    status: &'static str,
    #[serde(skip_serializing_if = "Option::is_none")]
    contradiction: Option<PremiseJson>,
    steps: Vec<StepJson>,
}

impl WalkJson {
    pub fn new(walk: &Walkthrough, symbols: Symbols) -> Self {
        let (status, contradiction) = match walk.ending {
            Some(Ending::Solved) => ("solved", None),
            Some(Ending::Contradiction(premise)) => ("contradiction", Some(premise)),
            Some(Ending::Clash(clash)) => ("contradiction", Some(Premise::Cell(clash.cells[1]))),
            Some(Ending::Stuck | Ending::GaveUp) | None => ("stuck", None),
        };
        let step = |(index, step)| StepJson::new(step, walk.explain(index, symbols));
        let steps = walk.steps().iter().enumerate().map(step).collect();
        Self { status, contradiction: contradiction.map(PremiseJson), steps }
    }
}

pub fn run(args: &ExplainArgs) -> io::Result<Status> {
    let repertoire = args.techniques.repertoire();
    batch::run(&args.batch, |loaded| {
        let symbols = loaded.puzzle.symbols;
        let start = Position::new(loaded.puzzle.clone()).allowing(repertoire);
        let solutions = uncancelled(|cancel| start.solutions(cancel));
        let mut walk = uncancelled(|cancel| start.walkthrough(cancel));
        if args.short {
            walk = uncancelled(|cancel| start.short_route(&walk, cancel));
        }
        let text = if args.batch.json {
            json::record(loaded, solutions, WalkJson::new(&walk, symbols))
        } else if args.markdown {
            handout::write(loaded, solutions, &walk)
        } else {
            let [first, last] =
                [walk.board(0), walk.last_board()].map(|board| text::grid(board, symbols));
            let steps = text::walkthrough(&walk, solutions, symbols);
            format!("{}\n{first}{steps}\n{last}", text::heading(loaded, solutions))
        };
        let status =
            if walk.ending == Some(Ending::Solved) { Status::Success } else { Status::Unsolved };
        Answer { text, message: solve::clash(loaded), status }
    })
}
