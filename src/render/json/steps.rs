//! Steps in JSON: a whole walkthrough, or a hint.

use serde::Serialize;
use serde::ser::{SerializeMap, Serializer};

use super::{line, status_name};
use crate::explain::Explanation;
use crate::grid::{Board, Candidate, HouseKind, Premise, Symbols};
use crate::logic::Step;
use crate::tutor::{Claim, Ending, Loaded, Obstacle, Solutions, Walkthrough};

/// The line of `explain`.
pub fn walkthrough(loaded: &Loaded, solutions: Solutions, walk: &Walkthrough) -> String {
    line(loaded, solutions, WalkJson::new(walk, loaded.puzzle.symbols))
}

/// The line of `hint`: the steps that were found on the board, or the mistakes in their way.
pub fn hint(
    loaded: &Loaded,
    solutions: Solutions,
    board: &Board,
    found: Result<Vec<Step>, Obstacle>,
) -> String {
    let mut fields = HintJson { mistakes: Vec::new(), steps: Vec::new() };
    match found {
        Ok(steps) => {
            for step in &steps {
                let explanation = step.explain(board, loaded.puzzle.symbols, &[]);
                fields.steps.push(StepJson::new(step, explanation));
            }
        }
        Err(Obstacle::Mistakes(wrong)) => {
            fields.mistakes.extend(wrong.into_iter().map(MistakeJson::from))
        }
        Err(Obstacle::Ended(_)) => {}
    }
    line(loaded, solutions, fields)
}

#[derive(Serialize)]
struct HintJson {
    /// A position with mistakes has no steps.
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

#[derive(Serialize)]
pub struct WalkJson {
    status: &'static str,
    #[serde(skip_serializing_if = "Option::is_none")]
    contradiction: Option<PremiseJson>,
    steps: Vec<StepJson>,
}

impl WalkJson {
    pub fn new(walk: &Walkthrough, symbols: Symbols) -> Self {
        let contradiction = match walk.ending {
            Some(Ending::Contradiction(premise)) => Some(premise),
            Some(Ending::Clash(clash)) => Some(Premise::Cell(clash.cells[1])),
            _ => None,
        };
        let step = |(index, step)| StepJson::new(step, walk.explain_in_words(index, symbols));
        let steps = walk.steps().iter().enumerate().map(step).collect();
        Self {
            status: status_name(walk.status()),
            contradiction: contradiction.map(PremiseJson),
            steps,
        }
    }
}

#[derive(Serialize)]
struct CandidateJson {
    row: usize,
    col: usize,
    digit: usize,
}

impl From<Candidate> for CandidateJson {
    fn from(Candidate { cell, digit }: Candidate) -> Self {
        Self { row: cell.row() + 1, col: cell.col() + 1, digit: digit.value() }
    }
}

pub struct PremiseJson(pub Premise);

impl Serialize for PremiseJson {
    fn serialize<S: Serializer>(&self, serializer: S) -> Result<S::Ok, S::Error> {
        let entries = match self.0 {
            Premise::Cell(cell) => [("row", cell.row() + 1), ("col", cell.col() + 1)],
            Premise::House(house, digit) => {
                let kind = match house.kind {
                    HouseKind::Row => "row",
                    HouseKind::Column => "col",
                    HouseKind::Box => "box",
                };
                [(kind, house.number() + 1), ("digit", digit.value())]
            }
        };
        let mut map = serializer.serialize_map(Some(entries.len()))?;
        for (key, value) in entries {
            map.serialize_entry(key, &value)?;
        }
        map.end()
    }
}

#[derive(Serialize)]
pub struct StepJson {
    technique: &'static str,
    place: Vec<CandidateJson>,
    eliminate: Vec<CandidateJson>,
    premises: Vec<PremiseJson>,
    assumes_unique: bool,
    text: String,
    notation: String,
}

impl StepJson {
    pub fn new(step: &Step, explanation: Explanation) -> Self {
        Self {
            technique: step.technique.id,
            place: step.conclusion.placed().into_iter().map(Into::into).collect(),
            eliminate: step.conclusion.eliminated().iter().map(|&mark| mark.into()).collect(),
            premises: step.premises.iter().copied().map(PremiseJson).collect(),
            assumes_unique: step.technique.needs_unique(),
            text: explanation.text(),
            notation: explanation.notation,
        }
    }
}
