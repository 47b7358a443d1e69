//! What the tutor says when it is not explaining a step.

use crate::explain::{
    Explanation, Highlight, Narrator, Prose, Role, blocking, counted, list, prose,
};
use crate::grid::{Board, Clash, Rule, Symbols};
use crate::search::{Effort, LongSearch, MOST_DEAD_ENDS};
use crate::solve::{Ending, Solutions, Verdict, Walkthrough};

pub const NO_SOLUTION: &str = "No solution found";

/// Names a clash, such as `r1c2 and r1c3 both hold 9 in row 1`.
pub fn clash(n: &mut Narrator, Clash { cells, digit, why }: Clash) -> Prose {
    let [first, second] = cells.map(|cell| n.cell(cell, Role::Conflict));
    prose!(first " and " second " both hold " {n.digit(digit)} " in " {n.rivalry(why)})
}

/// Says what a search took, such as `3 guesses and 2 dead ends`.
pub fn effort(effort: Effort) -> String {
    format!("{} and {}", counted(effort.guesses, "guess"), counted(effort.dead_ends, "dead end"))
}

/// The rules, and if that is wanted what pencil marks are.
pub fn opening(board: &Board, symbols: Symbols, explains_marks: bool) -> Explanation {
    let mut n = Narrator::new(board, symbols);
    let range = symbols.range(board.shape());
    let goal = format!("Fill every {} with {range}, each once.", board.rules().words().every_house);
    let mut told = Explanation::titled("Ready").line("Goal", goal);
    if board.rules().has(Rule::Killer) {
        told = told.line("Cages", about_cages(&mut n));
    } else if explains_marks {
        told = told.line("Marks", about_marks(&mut n));
    }
    n.illustrate(told)
}

fn about_marks(n: &mut Narrator) -> Prose {
    let board = n.board;
    let example = board.empty().iter().find(|&cell| board.marks(cell).len() > 1).map(|cell| {
        n.light(cell, board.marks(cell), Role::Pattern);
        let (name, digits) = (n.cell(cell, Role::Pattern), n.digits(board.marks(cell), "or"));
        let (row, col) = (cell.row() + 1, cell.col() + 1);
        prose!(" " name " (row " row ", column " col ") could be " digits ".")
    });
    prose!("The small pencil marks are the digits that a cell could still hold." example)
}

fn about_cages(n: &mut Narrator) -> Prose {
    let rules = n.board.rules();
    let example = rules.cages().find(|&id| rules.cage(id).cells.len() > 1).map(|id| {
        let cells = counted(rules.cage(id).cells.len(), "cell");
        prose!(" So the " cells " of " {n.cage(id, Role::Pattern)} " make " {rules.cage(id).sum} ".")
    });
    prose!("The digits of a cage differ, and add up to the number in its corner." example)
}

/// Why a walkthrough ends where it does.
pub fn ending(
    walk: &Walkthrough,
    ending: Ending,
    solutions: Option<Solutions>,
    symbols: Symbols,
) -> Explanation {
    let board = walk.last_board();
    let mut n = Narrator::new(board, symbols).after(walk);
    let left = counted(board.empty().len(), "empty cell");
    let proved = match walk.steps() {
        [] => "The grid cannot be completed.",
        _ => "The grid cannot be completed. Each step was forced, so they are the proof.",
    };
    let explanation = match ending {
        Ending::Solved if walk.steps().is_empty() => {
            Explanation::titled("Solved").line("Done", "The grid is full, and no digit repeats.")
        }
        Ending::Solved => Explanation::titled("Solved")
            .line("Done", format!("{}, and not one guess.", counted(walk.steps().len(), "step")))
            .line("Used", format!("It used {}.", tally(walk))),
        Ending::Clash(first) => {
            let clashing = board.grid().clashes().flat_map(|clash| clash.cells);
            clashing.for_each(|cell| n.highlight(Highlight::Cell(cell, Role::Conflict)));
            Explanation::titled(NO_SOLUTION)
                .headline("two digits clash")
                .line("Look", prose!({clash(&mut n, first)} "."))
                .line("So", "A digit cannot repeat there, so the grid cannot be completed.")
        }
        Ending::Contradiction(premise) => Explanation::titled(NO_SOLUTION)
            .headline("a contradiction")
            .line("Look", prose!({n.broken(premise)} "."))
            .line("Why", blocking::how_broken(&mut n, premise))
            .line("So", proved),
        Ending::WrongSum(cage) => Explanation::titled(NO_SOLUTION)
            .headline("a sum fails")
            .line("Look", prose!({blocking::how_spoilt(&mut n, cage)} "."))
            .line("So", proved),
        Ending::Stuck | Ending::GaveUp => {
            let look = match ending {
                Ending::GaveUp => {
                    format!("The hunt for a further step was stopped, with {left} to go.")
                }
                _ => format!("None of the techniques in use applies here, with {left} to go."),
            };
            let explanation = Explanation::titled("No more deductions").line("Look", look);
            match solutions {
                Some(Solutions::Several) => explanation.line(
                    "Also",
                    "The puzzle has several solutions, so its givens do not decide every cell.",
                ),
                Some(Solutions::None) => explanation.line(
                    "Also",
                    "The puzzle has no solution. Exhaustive search proves it: every guess fails.",
                ),
                Some(Solutions::One) | None => explanation,
            }
        }
    };
    n.illustrate(explanation)
}

/// The techniques of a walkthrough, simplest first, with how often each is used.
fn tally(walk: &Walkthrough) -> String {
    list(walk.techniques().map(|(technique, uses)| format!("{} ×{uses}", technique.name)), "and")
        .plain()
}

/// What finishing by backtracking from `board` found, and what it took.
pub fn search_result(board: &Board, verdict: &Verdict) -> Explanation {
    let (cells, took) = (counted(board.empty().len(), "cell"), effort(verdict.effort));
    let (title, result) = match (verdict.solutions(), verdict.effort.guesses) {
        (Solutions::None, 0) => {
            (NO_SOLUTION, "The digits that are forced lead to a dead end.".into())
        }
        (Solutions::None, _) => {
            (NO_SOLUTION, format!("Every possibility fails. Trying them all took {took}."))
        }
        (Solutions::One, 0) => ("Solved", format!("The tutor filled {cells} without a guess.")),
        (Solutions::One, _) => {
            ("Solved", format!("The tutor filled {cells} by trial and error, which took {took}."))
        }
        (Solutions::Several, _) => (
            "Several solutions",
            format!("This is one solution, but there are others. Finding two took {took}."),
        ),
    };
    Explanation::titled(title).line("Done", result)
}

/// How a long search stands, without a capital or a full stop.
pub fn long_search(news: LongSearch) -> String {
    match news {
        LongSearch::Going { percent } => {
            format!("still searching, {percent}% of the way to giving up")
        }
        LongSearch::GaveUp => format!(
            "the search gave up after {} or more, so the number of solutions is not known; \
             more givens would make it easier",
            counted(MOST_DEAD_ENDS, "dead end")
        ),
    }
}

/// What a screen shows in place of the result of a search that gave up.
pub fn search_gave_up() -> Explanation {
    let text = Prose::sentences(long_search(LongSearch::GaveUp) + ".");
    Explanation::titled("Too hard to search").line("Look", text)
}

/// Says that search is the proof, for a puzzle whose impossibility no deduction shows.
pub fn proof_by_search(took: Effort) -> String {
    format!(
        "No proof by deduction turned up, so exhaustive search is the proof: every possibility fails, after {}.",
        effort(took)
    )
}
