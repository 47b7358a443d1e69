//! The events of backtracking, in words and as lines of the recursive function.

use super::{Listing, sums, told};
use crate::explain::{
    Explanation, Highlight, Narrator, Prose, Role, blocking, counted, figure, prose,
};
use crate::grid::{Board, Candidate, DigitSet, Premise, Symbols};
use crate::search::backtracker::{Backtracker, Event, Frame, Strategy};
use crate::solve::commentary::{self, NO_SOLUTION};

pub fn explain(search: &Backtracker, board: &Board, symbols: Symbols) -> Explanation {
    let mut n = Narrator::new(board, symbols);
    let depth = search.stack().len();
    let start = search.start();
    let explanation = match search.event() {
        Event::Start => sums::with_rule(opening(search.strategy()), board),
        Event::Choose(cell) => {
            let rule = match search.strategy() {
                Strategy::Textbook => "is the first empty cell",
                Strategy::Fewest | Strategy::Singles => "has the fewest candidates",
            };
            let digits = n.digits(board.marks(cell), "or");
            let sum = sums::remark(&mut n, start, Premise::Cell(cell), Role::House);
            let look =
                prose!({n.cell(cell, Role::Pattern)} " " rule ". It could be " digits "." sum);
            let which = if board.marks(cell).len() == 1 { "it" } else { "them in order" };
            told("Choose a cell", look, prose!("This call will try " which "."))
        }
        Event::Guess(Candidate { cell, digit }) => {
            let frame = search.stack()[depth - 1];
            let which = match (frame.tried.len(), frame.left.len()) {
                (1, 0) => "only",
                (1, _) => "first",
                _ => "next",
            };
            let look = prose!("Guess that " {n.cell(cell, Role::Assumed)} " is " {n.digit(digit)} ", its " which " candidate.");
            told(
                "Guess",
                look,
                "The function calls itself to fill the rest, as if that were right.",
            )
        }
        Event::Fill(placed, premise) => single(&mut n, start, placed, premise, depth),
        Event::DeadEnd(premise) => dead_end(&mut n, start, premise, depth),
        Event::Undo(guess, left) => undo(&mut n, guess, left, search.solutions()),
        Event::Solved => solved(&mut n, search),
        Event::Exhausted => exhausted(&mut n, search),
    };
    n.illustrate(explanation)
}

fn opening(strategy: Strategy) -> Explanation {
    let rule = match strategy {
        Strategy::Textbook => "As in the textbook, always choose the first empty cell.",
        Strategy::Fewest => "Choose the cell with the fewest candidates.",
        Strategy::Singles => {
            "Fill in every single, then choose the cell with the fewest candidates."
        }
    };
    let how = "Choose an empty cell, guess one of its candidates, and go on as if the guess were \
               right. At a dead end, undo the latest guess and try the next.";
    Explanation::titled("Backtracking").line("How", how).line("Rule", rule)
}

fn single(
    n: &mut Narrator,
    start: &Board,
    Candidate { cell, digit }: Candidate,
    premise: Premise,
    depth: usize,
) -> Explanation {
    let name = n.cell(cell, Role::Follows);
    let look = match premise {
        Premise::Cell(_) => prose!(name " has only one candidate left: " {n.digit(digit)} "."),
        Premise::House(house, _) => {
            prose!({n.house(house)} " has only one place left for " {n.a(digit)} ": " name ".")
        }
    };
    let so = match depth {
        0 => "It is filled in. That needs no guess.",
        _ => "It is filled in, and stands or falls with the guesses before it.",
    };
    told("Single", prose!(look {sums::remark_on_filled(n, start, cell, premise)}), so)
}

fn dead_end(n: &mut Narrator, start: &Board, premise: Premise, depth: usize) -> Explanation {
    if let Premise::Cell(cell) = premise {
        for house in n.board.rules().houses_of(cell) {
            n.highlight(Highlight::House(house));
        }
    }
    let so = match depth {
        0 => "No guess led here, so there is nothing to undo.",
        _ => "Some guess on the stack is wrong. The latest is undone first.",
    };
    let sum = sums::remark(n, start, premise, Role::Conflict);
    told("Dead end", prose!({n.broken(premise)} "." sum), so)
}

fn undo(n: &mut Narrator, guess: Candidate, left: DigitSet, solutions: u64) -> Explanation {
    n.highlight(Highlight::Mark(guess, Role::Removed));
    let guess =
        prose!("the guess that " {Role::Removed.tag(guess.cell)} " is " {n.digit(guess.digit)});
    let look = match solutions {
        0 => prose!(guess " led nowhere, so it is rubbed out."),
        _ => prose!("All that follows from " guess " has been tried, so it is rubbed out."),
    };
    let so = match left.first() {
        Some(next) => prose!("Its next candidate is " {n.digit(next)} "."),
        None => "It has no other candidate, so this call returns to its caller.".into(),
    };
    told("Undo", look, so)
}

fn solved(n: &mut Narrator, search: &Backtracker) -> Explanation {
    let Some(first) = search.first_solution().filter(|_| search.solutions() > 1) else {
        let look =
            prose!("No empty cell is left. That took " {commentary::effort(search.effort())} ".");
        let so = prose!("The stack holds the " {counted(search.stack().len(), "guess")} " that turned out right.");
        return told("Solved by backtracking", look, so);
    };
    let differing: Vec<_> =
        search.grid().placed().filter(|at| first[at.cell] != Some(at.digit)).collect();
    for placed in &differing {
        n.highlight(Highlight::Cell(placed.cell, Role::Pattern));
    }
    let cells = Role::Pattern.tag(counted(differing.len(), "cell"));
    let look = prose!("No empty cell is left, and " cells " differ from the first solution.");
    let title = format!("Solution {}", figure(search.solutions()));
    told(&title, look, "The puzzle has more than one solution from here.")
}

fn exhausted(n: &mut Narrator, search: &Backtracker) -> Explanation {
    if let Some(cage) = search.start().spoilt_cage() {
        let so = "The grid cannot be completed, so the search need not start.";
        return told(NO_SOLUTION, prose!({blocking::how_spoilt(n, cage)} "."), so);
    }
    let took = commentary::effort(search.effort());
    let (title, finding) = match search.solutions() {
        0 => (NO_SOLUTION, "is no solution".into()),
        1 => ("No other solution", "is exactly one solution".into()),
        all => ("No other solution", format!("are exactly {}", counted(all, "solution"))),
    };
    let look = prose!("The stack is empty. That took " took ".");
    told(
        title,
        look,
        prose!("Nothing was left untried, which proves that there " finding " from here."),
    )
}

/// The variables of the call that is running: its cell, its candidates and its digit.
fn variables(search: &Backtracker, symbols: Symbols) -> [Option<Prose>; 3] {
    let (cell, digit) = match search.event() {
        Event::Choose(cell) => (cell, None),
        Event::Guess(guess) => (guess.cell, Some(Role::Assumed.tag(symbols.show(guess.digit)))),
        Event::Undo(guess, _) => (guess.cell, Some(Role::Removed.tag(symbols.show(guess.digit)))),
        Event::DeadEnd(Premise::Cell(cell)) if search.strategy() != Strategy::Singles => {
            return [Some(Role::Conflict.tag(cell)), Some("none".into()), None];
        }
        Event::Solved => return [Some("none".into()), None, None],
        _ => return Default::default(),
    };
    let candidates = search.stack().last().map(|&frame| candidates(search, frame, symbols));
    [Some(prose!(cell)), candidates, digit]
}

/// The digits that the call's loop goes through: those that have failed, its guess, and the rest.
fn candidates(search: &Backtracker, frame: Frame, symbols: Symbols) -> Prose {
    let show = |digit| match symbols.show(digit) {
        symbol if search.grid()[frame.cell] == Some(digit) => Role::Assumed.tag(symbol),
        symbol if frame.tried.contains(digit) => Role::Cleared.tag(symbol),
        symbol => symbol.into(),
    };
    Prose::join((frame.tried | frame.left).iter().map(show), " ")
}

/// The recursive function. Once the search has gone on past a solution, it is the one that counts.
pub fn listing(search: &Backtracker, symbols: Symbols) -> Listing {
    let event = search.event();
    let [cell, candidates, digit] = variables(search, symbols);
    let counts = search.solutions() > u64::from(event == Event::Solved);
    let [stuck, found, recurse, fail] = if counts {
        ["  if stuck: return", "  if no cell: count; return", "    solve()", "  return"]
    } else {
        [
            "  if stuck: return false",
            "  if no cell: return true",
            "    if solve(): return true",
            "  return false",
        ]
    };
    let deduces = search.strategy() == Strategy::Singles;
    let is_dead_end = matches!(event, Event::DeadEnd(_));
    let choose = match search.strategy() {
        Strategy::Textbook => "  cell = first_empty()",
        Strategy::Fewest | Strategy::Singles => "  cell = fewest_candidates()",
    };
    let undo = if deduces { "    undo it and its singles" } else { "    grid[cell] = empty" };
    let count = counts.then(|| figure(search.solutions()) + " found");

    let mut listing = Listing::default();
    listing.add("solve():", "", event == Event::Start);
    if deduces {
        let filled = match event {
            Event::Fill(Candidate { cell, digit }, _) => {
                Some(Role::Follows.tag(prose!(cell " = " {symbols.show(digit)})))
            }
            _ => None,
        };
        listing.add("  fill in all singles", filled, matches!(event, Event::Fill(..)));
        listing.add(stuck, "", is_dead_end);
    }
    listing.add(choose, cell, matches!(event, Event::Choose(_)));
    listing.add(found, count, event == Event::Solved);
    listing.add("  for digit in candidates:", candidates, false);
    listing.add("    grid[cell] = digit", digit, matches!(event, Event::Guess(_)));
    listing.add(recurse, "", false);
    listing.add(undo, "", matches!(event, Event::Undo(..)));
    listing.add(fail, "", event == Event::Exhausted || (is_dead_end && !deduces));
    listing
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::testing;

    #[test]
    fn exactly_one_line_runs_at_every_event() {
        for givens in ["..3434.2.2434321", "1...............", "12.....3..3....."] {
            for strategy in Strategy::ALL {
                let mut search = Backtracker::new(&testing::board(givens), strategy);
                for _ in 0..300 {
                    let lines = listing(&search, Symbols::Standard).lines;
                    let running = lines.iter().filter(|line| line.is_running).count();
                    assert_eq!(running, 1, "{strategy:?} {:?}", search.event());
                    search.advance();
                }
            }
        }
    }
}
