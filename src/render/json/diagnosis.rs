//! A diagnosis in JSON.

use serde::Serialize;

use super::line;
use super::steps::{WalkJson, premise};
use super::verbatim::Verbatim;
use crate::diagnose::{COUNT_LIMIT, Diagnosis, Evidence, Repair, differences};
use crate::grid::Premise;
use crate::input::Loaded;
use crate::solve::Solutions;

/// The line of `check`.
pub fn diagnosis(loaded: &Loaded, diagnosis: &Diagnosis) -> String {
    let repair = |repair: &Repair| RepairJson { text: repair.describe(), line: repair.line() };
    let mut proof = None;
    let mut ambiguity = None;
    match &diagnosis.finding {
        Evidence::Proper => {}
        Evidence::Impossible(walk) => {
            proof = walk.as_ref().map(|walk| WalkJson::new(walk, loaded.puzzle.symbols))
        }
        Evidence::Ambiguous { solutions, settlement } => {
            ambiguity = Some(AmbiguityJson {
                grids: solutions.each_ref().map(|grid| grid.line()),
                cells: differences(solutions).iter().map(Premise::Cell).map(premise).collect(),
                settlement: settlement.as_deref().map(repair),
            });
        }
    }
    let fields = DiagnosisJson {
        proper: diagnosis.count == 1,
        count: diagnosis.count,
        limit_reached: diagnosis.count == COUNT_LIMIT,
        guesses: diagnosis.effort.guesses,
        dead_ends: diagnosis.effort.dead_ends,
        repairs: diagnosis.repairs.iter().map(repair).collect(),
        all_repairs_tried: diagnosis.all_tried,
        proof,
        ambiguity,
    };
    line(loaded, Solutions::counted(diagnosis.count), fields)
}

#[derive(Serialize)]
struct DiagnosisJson {
    proper: bool,
    count: u64,
    limit_reached: bool,
    guesses: u64,
    dead_ends: u64,
    repairs: Vec<RepairJson>,
    all_repairs_tried: bool,
    #[serde(skip_serializing_if = "Option::is_none")]
    proof: Option<WalkJson>,
    #[serde(skip_serializing_if = "Option::is_none")]
    ambiguity: Option<AmbiguityJson>,
}

#[derive(Serialize)]
struct AmbiguityJson {
    grids: [String; 2],
    cells: Vec<Verbatim>,
    settlement: Option<RepairJson>,
}

#[derive(Serialize)]
struct RepairJson {
    text: String,
    line: String,
}
