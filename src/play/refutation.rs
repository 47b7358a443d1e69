//! Shows that a claim is false, by following it to a contradiction.

use crate::budget::Cancel;
use crate::explain::{Explanation, Highlight, Narrator, Prose, Role, blocking, counted, prose};
use crate::grid::Symbols;
use crate::solve::{Claim, Ending, Position, Slide, Walkthrough, commentary};

/// The contradiction that a false claim leads to, from a position that is otherwise right.
pub fn refute(position: &Position, claim: Claim, cancel: &Cancel) -> Vec<Slide> {
    let board = position.board();
    let symbols = position.puzzle().symbols;
    let mark = claim.candidate();
    let (cell, d) = (Role::Assumed.tag(mark.cell), symbols.show(mark.digit));
    let mut after = board.clone();
    let (supposed, verdict) = match claim {
        Claim::Entered(entry) => {
            after.place(entry);
            (prose!(cell " is " d), prose!(cell " cannot be " d))
        }
        Claim::Crossed(mark) => {
            after.eliminate(mark);
            (prose!(cell " is not " d), prose!(cell " has to keep its " d))
        }
    };
    let opening = |why: &str| {
        let told = Explanation::titled("What it leads to")
            .line("Look", prose!("Suppose that " supposed "."));
        let told = told.line("Why", why).line("So", prose!(verdict "."));
        Slide::new(board, told.showing([Highlight::Mark(mark, Role::Assumed)]))
    };
    if !board.has(mark) && after.grid().clashes().next().is_none() {
        return vec![opening("That digit is not among the cell's pencil marks any more.")];
    }
    let Some(proof) = position.at(&after).quick_disproof(cancel) else {
        return vec![opening(
            "No short argument shows it, but search finds no solution from there.",
        )];
    };
    let steps = (0..proof.steps().len()).map(|step| proof.slide(step, symbols).numbered(step));
    let lead = format!(
        "That forces {}, which follow, and then a contradiction.",
        counted(steps.len(), "step")
    );
    let last =
        proof.ending.map(|ending| contradiction(&proof, ending, symbols, &supposed, &verdict));
    (steps.len() > 0).then(|| opening(&lead)).into_iter().chain(steps).chain(last).collect()
}

fn contradiction(
    proof: &Walkthrough,
    ending: Ending,
    symbols: Symbols,
    supposed: &Prose,
    verdict: &Prose,
) -> Slide {
    let mut n = Narrator::new(proof.last_board(), symbols).after(proof);
    let look = |broken: Prose| {
        Explanation::titled("A contradiction")
            .line("Look", prose!("If " supposed ", then " broken "."))
    };
    let told = match ending {
        Ending::Clash(clash) => look(commentary::clash(&mut n, clash)),
        Ending::Contradiction(premise) => {
            look(n.broken(premise)).line("Why", blocking::how_broken(&mut n, premise))
        }
        Ending::WrongSum(cage) => look(prose!({n.cage_name(cage)} " cannot come to its sum"))
            .line("Why", blocking::how_spoilt(&mut n, cage)),
        Ending::Solved | Ending::Stuck | Ending::GaveUp => {
            unreachable!("a disproof ends in a contradiction")
        }
    };
    Slide::new(
        proof.last_board(),
        n.illustrate(told.line("So", prose!("That breaks the rules, so " verdict "."))),
    )
}
