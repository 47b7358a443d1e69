//! A diagnosis as plain text.

use super::text;
use crate::explain::{counted, list};
use crate::grid::{Board, Puzzle};
use crate::tutor::diagnose::{Diagnosis, Finding, differences};
use crate::tutor::{Loaded, Solutions, commentary};

/// The number of solutions and, unless it is one, the evidence and the repairs.
pub fn text(Loaded { puzzle, source, .. }: &Loaded, diagnosis: &Diagnosis) -> String {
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
                list(differences(solutions), "and").plain()
            ));
            for grid in solutions.iter() {
                out += &text::grid(&Board::new(grid), symbols);
            }
            if let Some(repair) = settlement {
                out += &text::plain(&format!("To settle it, {}.", repair.describe(puzzle)));
            }
        }
    }
    out += &format!("\n{}", text::plain(&diagnosis.repairs_in_words()));
    for repair in &diagnosis.repairs {
        out += &format!("  {}\n    {}\n", repair.describe(puzzle), repair.line());
    }
    out
}
