//! A diagnosis as plain text.

use itertools::Itertools;

use super::text;
use crate::diagnose::{self, Diagnosis, Evidence, OtherRules, Repair, differences};
use crate::explain::{Prose, counted, list};
use crate::grid::{Board, Symbols};
use crate::solve::{Solutions, commentary};

/// More repairs than this are listed in columns, without their puzzles.
const SHORT_LIST: usize = 6;
/// The room for a row of repairs, after the indent and the verb.
const LIST_WIDTH: usize = 70;
const GAP: usize = 3;

/// Whether the puzzle is proper. It is printed first, since the rest can take a while.
pub fn verdict(source: &str, count: u64, other_rules: Option<OtherRules>) -> String {
    let solutions = diagnose::count_in_words(count);
    match other_rules {
        _ if count == 1 => format!("{source}: proper, one solution\n"),
        None => format!("{source}: improper, {solutions}\n"),
        Some(other) => format!(
            "{source}: {}\nBy the classic rules it is improper, with {solutions}.\n",
            other.advice()
        ),
    }
}

/// The evidence and the repairs, of which a proper puzzle has none.
pub fn text(diagnosis: &Diagnosis, symbols: Symbols) -> String {
    let mut out = String::new();
    match &diagnosis.finding {
        Evidence::Proper => return out,
        Evidence::Impossible(Some(proof)) => {
            if !proof.steps().is_empty() {
                out += &format!("The proof takes {}.\n", counted(proof.steps().len(), "step"));
            }
            out += &text::walkthrough(proof, Solutions::None, symbols);
        }
        Evidence::Impossible(None) => {
            out += &text::plain(&commentary::proof_by_search(diagnosis.effort))
        }
        Evidence::WrongTotal(total) => {
            out += &text::plain(&Prose::sentences(format!("{total}.")).plain())
        }
        Evidence::Ambiguous { solutions, .. } => {
            let cells = list(differences(solutions), "and").plain();
            out += &text::plain(&format!("These two differ in {cells}."));
            for grid in solutions.iter() {
                out += &text::grid(&Board::new(grid), symbols);
            }
        }
    }
    out += "\n";
    out.extend(diagnosis.doubt().map(text::plain));
    out += &text::plain(&diagnosis.repairs_in_words());
    if diagnosis.repairs.len() > SHORT_LIST {
        out += &in_columns(&diagnosis.repairs, symbols);
    } else {
        for repair in &diagnosis.repairs {
            out += &format!("  {}\n", repair.describe());
            if !repair.is_of_sums() {
                out += &format!("    {}\n", repair.line_with_rules());
            }
        }
    }
    if !diagnosis.repairs.is_empty() {
        out += "If you copied the puzzle, check against the original.\n";
    }
    let symmetric = diagnosis.repairs.iter().filter(|repair| repair.restores_symmetry());
    if let Some(cell) = symmetric.flat_map(Repair::cells).next() {
        out += &text::plain(&format!(
            "Look at {cell} first: repairing it makes the givens symmetric, as in most printed puzzles."
        ));
    }
    if let Some(repair) = diagnosis.long_settlement() {
        out += &text::plain(&format!("To settle it with new givens, {}.", repair.describe()));
    }
    out
}

/// A long list, with one block for each verb and in the order of the cells.
fn in_columns(repairs: &[Repair], symbols: Symbols) -> String {
    let changes = repairs.iter().flat_map(|repair| &repair.changes);
    let changes = changes.sorted_by_key(|change| (change.verb(), change.cells().first()));
    let mut out = String::new();
    for (verb, changes) in &changes.chunk_by(|change| change.verb()) {
        let objects = changes.map(|change| change.object(symbols)).collect_vec();
        let width = objects.iter().map(String::len).max().unwrap_or(0) + GAP;
        for (index, row) in objects.chunks((LIST_WIDTH + GAP) / width).enumerate() {
            let label = if index == 0 { verb } else { "" };
            let row = row.iter().map(|object| format!("{object:width$}")).join("");
            out += &format!("  {label:7}{}\n", row.trim_end());
        }
    }
    out + "With --json, each comes with the repaired puzzle.\n"
}
