//! The JSON that commands print. Rows, columns, boxes and digits count from 1.

use serde::Serialize;
use serde::ser::{SerializeMap, Serializer};

use crate::grid::{Candidate, HouseKind, Premise};
use crate::logic::{Explanation, Step};
use crate::tutor::{Loaded, Solutions};

/// One line: the fields that every record has, then the command's own.
pub fn record(loaded: &Loaded, solutions: Solutions, fields: impl Serialize) -> String {
    #[derive(Serialize)]
    struct Record<'a, T> {
        source: &'a str,
        r#box: [usize; 2],
        givens: String,
        solutions: u8,
        #[serde(flatten)]
        fields: T,
    }
    let geometry = loaded.puzzle.geometry();
    let record = Record {
        source: &loaded.source,
        r#box: [geometry.box_rows(), geometry.box_cols()],
        givens: loaded.puzzle.givens.line(),
        solutions: solutions as u8,
        fields,
    };
    serde_json::to_string(&record).expect("every key is a string") + "\n"
}

#[derive(Serialize)]
pub struct CandidateJson {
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
        entries.iter().try_for_each(|(key, value)| map.serialize_entry(key, value))?;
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
