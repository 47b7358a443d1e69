//! A diagnosis in JSON.

use serde::Serialize;

use super::line;
use super::steps::{WalkJson, premise};
use super::verbatim::Verbatim;
use crate::diagnose::{COUNT_LIMIT, Diagnosis, Evidence, Repair, differences};
use crate::format::RulesJson;
use crate::grid::Premise;
use crate::input::Loaded;
use crate::solve::Solutions;

/// The line of `check`.
pub fn diagnosis(loaded: &Loaded, diagnosis: &Diagnosis) -> String {
    let repair = |repair: &Repair| RepairJson {
        text: repair.describe(),
        line: repair.line(),
        rules: RulesJson::of(repair.puzzle.rules()),
    };
    let mut proof = None;
    let mut ambiguity = None;
    let mut wrong_total = None;
    match &diagnosis.finding {
        Evidence::Proper => {}
        Evidence::Impossible(walk) => {
            proof = walk.as_ref().map(|walk| WalkJson::new(walk, loaded.puzzle.symbols))
        }
        Evidence::WrongTotal(total) => {
            wrong_total = Some(TotalJson { cages: total.cages, grid: total.grid })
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
        proper_under: diagnosis.other_rules.as_ref().map(|other| OtherRulesJson {
            rules: RulesJson::of(&other.0),
            option: other.option(),
            text: other.advice(),
        }),
        proper: diagnosis.count == 1,
        count: diagnosis.count,
        limit_reached: diagnosis.count == COUNT_LIMIT,
        guesses: diagnosis.effort.guesses,
        dead_ends: diagnosis.effort.dead_ends,
        repairs: diagnosis.repairs.iter().map(repair).collect(),
        all_repairs_tried: diagnosis.all_tried,
        proof,
        wrong_total,
        ambiguity,
    };
    line(loaded, Solutions::counted(diagnosis.count), fields)
}

#[derive(Serialize)]
struct DiagnosisJson {
    #[serde(skip_serializing_if = "Option::is_none")]
    proper_under: Option<OtherRulesJson>,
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
    wrong_total: Option<TotalJson>,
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
    #[serde(skip_serializing_if = "Option::is_none")]
    rules: Option<RulesJson>,
}

#[derive(Serialize)]
struct OtherRulesJson {
    rules: Option<RulesJson>,
    option: String,
    text: String,
}

#[derive(Serialize)]
struct TotalJson {
    cages: usize,
    grid: usize,
}
