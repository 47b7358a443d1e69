//! Shows that a claim is false, by following it to a contradiction.

use super::cages;
use crate::budget::Cancel;
use crate::explain::{
    Explanation, Highlight, Narrator, Prose, Role, blocking, counted, on_grid, prose,
};
use crate::grid::{Board, Combination, Symbols};
use crate::solve::{Claim, Ending, Mistake, Position, Slide, Walkthrough, commentary};

/// What a mistake supposes.
struct Supposition {
    /// The board if it were true.
    board: Board,
    supposed: Prose,
    verdict: Prose,
    shown: Highlight,
    /// Why it is false, if that takes no step.
    plain: Option<&'static str>,
}

/// The position once its mistakes are taken out.
pub(super) fn without_mistakes(mut position: Position, cancel: &Cancel) -> Option<Position> {
    // Emptying a cell can uncover a mark that was wrongly crossed out in it.
    while let wrong @ [_, ..] = position.mistakes(cancel)? {
        let mut progress = position.progress().into_owned();
        wrong.iter().for_each(|mistake| mistake.retract(&mut progress));
        position = position.after(&progress);
    }
    Some(position)
}

/// The contradiction that a mistake leads to, from a position that is otherwise right.
pub fn refute(position: &Position, mistake: impl Into<Mistake>, cancel: &Cancel) -> Vec<Slide> {
    let symbols = position.puzzle().symbols;
    let Supposition { board, supposed, verdict, shown, plain } = match mistake.into() {
        Mistake::Claim(claim) => claiming(position, claim),
        Mistake::Struck(combination) => striking(position, combination),
    };
    let opening = |why: &str| {
        let told = Explanation::titled("What it leads to")
            .line("Look", prose!("Suppose that " supposed "."));
        let told = told.line("Why", why).line("So", prose!({on_grid("So ")} verdict "."));
        Slide::new(position.board(), told.showing([shown]))
    };
    if let Some(why) = plain {
        return vec![opening(why)];
    }
    let Some(proof) = position.at(&board).quick_disproof(cancel) else {
        return vec![opening(
            "No short argument shows it, but search finds no solution from there.",
        )];
    };
    let steps = (0..proof.steps().len()).map(|step| proof.slide(step, symbols).numbered(step));
    let lead = format!("That leads to a contradiction after {}.", counted(steps.len(), "step"));
    let last =
        proof.ending.map(|ending| contradiction(&proof, ending, symbols, &supposed, &verdict));
    (steps.len() > 0).then(|| opening(&lead)).into_iter().chain(steps).chain(last).collect()
}

fn claiming(position: &Position, claim: Claim) -> Supposition {
    let (mut board, mark) = (position.board().clone(), claim.candidate());
    let (cell, d) = (Role::Assumed.tag(mark.cell), position.puzzle().symbols.show(mark.digit));
    let (supposed, verdict) = match claim {
        Claim::Entered(entry) => {
            board.place(entry);
            (prose!(cell " is " d), prose!(cell " cannot be " d))
        }
        Claim::Crossed(mark) => {
            board.eliminate(mark);
            (prose!(cell " is not " d), prose!(cell " has to keep its " d))
        }
    };
    let breaks_a_rule = board.grid().clashes().next().is_some() || board.spoilt_cage().is_some();
    let plain = (!position.board().has(mark) && !breaks_a_rule)
        .then_some("That digit is not among the cell's pencil marks any more.");
    Supposition { board, supposed, verdict, shown: Highlight::Mark(mark, Role::Assumed), plain }
}

fn striking(position: &Position, combination: Combination) -> Supposition {
    let Combination { cage, digits } = combination;
    let (mut board, mut struck) = (position.board().clone(), position.progress().struck.clone());
    struck.insert(combination);
    cages::narrow(&mut board, cage, &struck);
    let n = Narrator::new(position.board(), position.puzzle().symbols);
    let (name, digits) =
        (Role::Assumed.tag(cages::name(&n, cage)), cages::added(digits, n.symbols));
    let is_last = cages::open(position.board(), cage, &struck).is_empty();
    Supposition {
        board,
        supposed: prose!(name " is not " digits),
        verdict: prose!(name " has to keep " digits),
        shown: Highlight::Cage(cage, Role::Assumed),
        plain: is_last.then_some("It has no other combination left."),
    }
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
        Ending::WrongSum(cage) => look(blocking::how_spoilt(&mut n, cage)),
        Ending::Solved | Ending::Stuck | Ending::GaveUp => {
            unreachable!("a disproof ends in a contradiction")
        }
    };
    Slide::new(
        proof.last_board(),
        n.illustrate(told.line("So", prose!("That breaks the rules, so " verdict "."))),
    )
}
