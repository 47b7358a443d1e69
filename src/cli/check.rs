//! `check`: whether a puzzle is proper; if not, why, and how to repair it.

use std::io;

use serde::Serialize;

use super::args::BatchArgs;
use super::batch::{self, Answer};
use super::explain::WalkJson;
use super::json::{self, PremiseJson};
use super::{Status, text};
use crate::budget::Cancel;
use crate::grid::{Board, Premise, Puzzle};
use crate::logic::{counted, list};
use crate::tutor::diagnosis::{self, COUNT_LIMIT, Diagnosis, Finding, Repair};
use crate::tutor::{Loaded, Solutions, commentary};

#[derive(Serialize)]
struct Fields {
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
    ambiguity: Option<Ambiguity>,
}

#[derive(Serialize)]
struct Ambiguity {
    grids: [String; 2],
    cells: Vec<PremiseJson>,
    settlement: Option<RepairJson>,
}

#[derive(Serialize)]
struct RepairJson {
    text: String,
    line: String,
}

pub fn run(args: &BatchArgs) -> io::Result<Status> {
    batch::run(args, |loaded| {
        let diagnosis =
            Diagnosis::of(&loaded.puzzle, &Cancel::default()).expect("nothing cancels it");
        let text =
            if args.json { as_json(loaded, &diagnosis) } else { as_text(loaded, &diagnosis) };
        Answer {
            status: if diagnosis.count == 1 { Status::Success } else { Status::Unsolved },
            ..text.into()
        }
    })
}

fn as_json(loaded: &Loaded, diagnosis: &Diagnosis) -> String {
    let repair =
        |repair: &Repair| RepairJson { text: repair.describe(&loaded.puzzle), line: repair.line() };
    let (mut proof, mut ambiguity) = (None, None);
    match &diagnosis.finding {
        Finding::Proper => {}
        Finding::Impossible(walk) => {
            proof = walk.as_ref().map(|walk| WalkJson::new(walk, loaded.puzzle.symbols))
        }
        Finding::Ambiguous { solutions, settlement } => {
            ambiguity = Some(Ambiguity {
                grids: solutions.each_ref().map(|grid| grid.line()),
                cells: diagnosis::differences(solutions)
                    .iter()
                    .map(Premise::Cell)
                    .map(PremiseJson)
                    .collect(),
                settlement: settlement.as_deref().map(repair),
            });
        }
    }
    let fields = Fields {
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
    json::record(loaded, Solutions::counted(diagnosis.count), fields)
}

fn as_text(Loaded { puzzle, source, .. }: &Loaded, diagnosis: &Diagnosis) -> String {
    let Puzzle { symbols, .. } = *puzzle;
    let mut out = format!("{source}: improper, {}\n", diagnosis.count_in_words());
    match &diagnosis.finding {
        Finding::Proper => return format!("{source}: proper, one solution\n"),
        Finding::Impossible(Some(proof)) => {
            if !proof.steps().is_empty() {
                out += &format!("The proof takes {}.\n", counted(proof.steps().len(), "step"));
            }
            out += &text::walkthrough(proof, Solutions::None, symbols);
        }
        Finding::Impossible(None) => {
            out += &text::plain(&commentary::proof_by_search(diagnosis.effort))
        }
        Finding::Ambiguous { solutions, settlement } => {
            out += &text::plain(&format!(
                "These two differ in {}.",
                list(diagnosis::differences(solutions), "and")
            ));
            out.extend(solutions.iter().map(|grid| text::grid(&Board::new(grid), symbols)));
            out.extend(
                settlement.iter().map(|repair| {
                    text::plain(&format!("To settle it, {}.", repair.describe(puzzle)))
                }),
            );
        }
    }
    out += &format!("\n{}", text::plain(&diagnosis.repairs_in_words()));
    out.extend(
        diagnosis
            .repairs
            .iter()
            .map(|repair| format!("  {}\n    {}\n", repair.describe(puzzle), repair.line())),
    );
    out
}
