//! "Why not this digit here?" and "How do I get this cell?". Both are answered from premises.

use super::{advice, sums};
use crate::budget::{Cancel, unless_cancelled};
use crate::explain::{Explanation, Highlight, Narrator, Prose, Role, counted, prose};
use crate::grid::{Board, Candidate, Cell, Grid, Puzzle};
use crate::logic::{Repertoire, Step};
use crate::solve::{Position, Slide, Solutions, Walkthrough};

#[derive(Clone, Copy)]
pub enum Question {
    WhyNot(Candidate),
    How(Cell),
}

/// Answers a question about the board that `past`, a walkthrough of this position, has reached.
/// If the position has a mistake, the answer is about that instead.
pub fn answer(
    position: &Position,
    question: Question,
    past: &Walkthrough,
    cancel: &Cancel,
) -> Option<Vec<Slide>> {
    if let Some(obstacle) = position.blocking_mistakes(cancel)? {
        return Some(advice::on_obstacle(position, &obstacle, cancel)?.in_full(position.board()));
    }
    let (puzzle, solutions) = (position.puzzle(), position.solutions(cancel)?);
    let inquiry = Inquiry { position, puzzle, solutions, past, cancel };
    let slides = match question {
        Question::WhyNot(mark) => inquiry.why_not(mark),
        Question::How(cell) => inquiry.how(cell),
    };
    unless_cancelled(slides, cancel)
}

/// What a question is answered from.
struct Inquiry<'a> {
    /// Where `past` starts. It has no mistakes.
    position: &'a Position,
    puzzle: &'a Puzzle,
    solutions: Solutions,
    /// The steps that led to the board that the question is about.
    past: &'a Walkthrough,
    cancel: &'a Cancel,
}

impl Inquiry<'_> {
    fn remark(&self, title: &str, say: impl FnOnce(&mut Narrator) -> Prose) -> Vec<Slide> {
        let board = self.past.last_board();
        let mut n = Narrator::new(board, self.puzzle.symbols);
        let text = say(&mut n);
        vec![Slide::new(board, n.illustrate(Explanation::titled(title).line("Look", text)))]
    }

    fn how(&self, cell: Cell) -> Vec<Slide> {
        let fills =
            |step: &Step| step.conclusion.placed().is_some_and(|placed| placed.cell == cell);
        if self.puzzle.givens[cell].is_some() {
            return self.remark(
                "A given",
                |n| prose!({n.cell(cell, Role::Blocker)} " was filled in from the start."),
            );
        }
        // An entry of the player's is worked out afresh, as if it were not there.
        let mut grid = self.past.last_board().grid().clone();
        let route = match (self.past.steps().iter().position(fills), grid[cell].take()) {
            (Some(step), _) => Some(self.past.route_to(step)),
            (None, Some(_)) => self.route(self.afresh(grid), fills),
            (None, None) => self.route(self.past.last_board().clone(), fills),
        };
        let Some(route) = route else { return self.unsettled(cell) };
        route.slides(self.solutions, self.puzzle.symbols)
    }

    fn why_not(&self, mark @ Candidate { cell, digit }: Candidate) -> Vec<Slide> {
        let start = self.past.board(0);
        let now = self.past.last_board();
        let rivals =
            || start.grid().placed().filter(|placed| placed.rules_out(mark, start.rules()));
        let is_given = |placed: &Candidate| self.puzzle.givens[placed.cell].is_some();
        if now.value(cell) == Some(digit) {
            return self.how(cell);
        }
        if let Some(rival) = rivals().find(is_given).or_else(|| rivals().next()) {
            return self.remark("Blocked", |n| {
                let whose = if is_given(&rival) { "the given" } else { "your" };
                let name = n.cell(rival.cell, Role::Blocker);
                let why = start.rules().why_rivals([cell, rival.cell]);
                let Some(why) = why.filter(|_| rival.cell != cell) else {
                    return prose!(name " already holds " whose " " {n.digit(rival.digit)} ".");
                };
                n.highlight(Highlight::Mark(mark, Role::Removed));
                prose!({Role::Removed.tag(cell)} " shares " {n.rivalry(why)} " with " whose " " {n.digit(digit)} " in " name ", and a digit cannot repeat there.")
            });
        }
        if let Some(step) = self.past.remover_of(mark) {
            let mut slide = self.past.slide(step, self.puzzle.symbols).numbered(step);
            slide.explanation.picture.highlights.push(Highlight::Mark(mark, Role::Removed));
            return vec![slide];
        }
        if !self.puzzle.start().has(mark) {
            return self.remark("Ruled out from the start", |n| {
                prose!("The puzzle's own marks for " {n.cell(cell, Role::Blocker)} " leave it out.")
            });
        }
        let mut n = Narrator::new(now, self.puzzle.symbols);
        if let Some(told) = sums::why_not(&mut n, mark) {
            return vec![Slide::new(now, n.illustrate(told))];
        }
        // A mark that the player crossed out is argued for as if it were still there.
        let from = if now.has(mark) { now.clone() } else { self.afresh(now.grid().clone()) };
        let places = |step: &Step| step.conclusion.placed() == Some(mark);
        let settles = |step: &Step| places(step) || step.conclusion.rules_out(mark, now.rules());
        let Some(route) = self.route(from, settles) else { return self.unsettled(cell) };
        let mut slides = route.slides(self.solutions, self.puzzle.symbols);
        let (title, role, verb) = if route.steps().iter().any(places) {
            ("Nothing rules it out", Role::Placed, " is ")
        } else {
            let last = slides.last_mut().expect("a route has a step");
            last.explanation.picture.highlights.push(Highlight::Mark(mark, Role::Removed));
            if slides.len() == 1 {
                return slides;
            }
            ("It goes, but not at once", Role::Removed, " is not ")
        };
        let in_short = self.remark(title, |n| {
            prose!({role.tag(cell)} verb {n.mark(cell, digit, role)} ". It takes " {counted(slides.len(), "step")} " to show that.")
        });
        [in_short, slides].concat()
    }

    /// The board with these digits, and none of the player's work on its marks.
    fn afresh(&self, givens: Grid) -> Board {
        Puzzle { givens, ..self.puzzle.clone() }.start()
    }

    /// Deduces on until a step `settles` the question, and keeps what that step depends on.
    fn route(&self, from: Board, settles: impl Fn(&Step) -> bool) -> Option<Walkthrough> {
        let position = self.position.allowing(Repertoire::all());
        let mut walk = Walkthrough::starting(from.clone());
        for next in position.steps_from(&from, self.cancel)? {
            walk.extend(next);
            if walk.steps().last().is_some_and(&settles) {
                let route = walk.route_to(walk.steps().len() - 1);
                return Some(route.or_one_step(&position, &settles, self.cancel));
            }
        }
        None
    }

    fn unsettled(&self, cell: Cell) -> Vec<Slide> {
        self.remark("No deduction settles it", |n| {
            prose!("The steps run out before they decide " {n.cell(cell, Role::Pattern)} ". The puzzle has " {self.solutions.to_string()} ".")
        })
    }
}
