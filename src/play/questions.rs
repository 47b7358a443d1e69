//! "Why not this digit here?" and "How do I get this cell?". Both are answered from premises.

use super::{advice, sums};
use crate::budget::{Cancel, unless_cancelled};
use crate::explain::{Explanation, Highlight, Narrator, Prose, Role, counted, prose};
use crate::grid::{Board, Candidate, Cell, Puzzle};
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
    let inquiry = Inquiry {
        position: position.allowing(Repertoire::all()),
        puzzle: position.puzzle(),
        solutions: position.solutions(cancel)?,
        past,
        cancel,
    };
    let slides = match question {
        Question::WhyNot(mark) => inquiry.why_not(mark),
        Question::How(cell) => inquiry.how(cell),
    };
    unless_cancelled(slides, cancel)
}

/// What a question is answered from.
struct Inquiry<'a> {
    /// Where `past` starts. It has no mistakes.
    position: Position,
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
        if let Some(step) = self.past.steps().iter().position(fills) {
            return self.past.route_to(step).slides(self.solutions, self.puzzle.symbols);
        }
        // An entry of the player's is worked out afresh, as if it were not there.
        let mut grid = self.past.last_board().grid().clone();
        let from = match grid[cell].take() {
            Some(_) => Puzzle { givens: grid, ..self.puzzle.clone() }.start(),
            None => self.past.last_board().clone(),
        };
        self.argue(&from, cell, fills)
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
                let (whose, name) = (
                    if is_given(&rival) { "the given" } else { "your" },
                    n.cell(rival.cell, Role::Blocker),
                );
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
        let from = if now.has(mark) {
            now.clone()
        } else {
            Puzzle { givens: now.grid().clone(), ..self.puzzle.clone() }.start()
        };
        let mut slides = self.argue(&from, cell, |step| {
            step.conclusion.placed() == Some(mark) || step.conclusion.rules_out(mark, from.rules())
        });
        let places = |slide: &Slide| {
            let shown = [Highlight::Mark, Highlight::Sample].map(|shown| shown(mark, Role::Placed));
            slide.explanation.picture.highlights.iter().any(|highlight| shown.contains(highlight))
        };
        let is_true = slides.last().is_some_and(places);
        if let Some(last) = slides.last_mut().filter(|last| last.technique.is_some() && !is_true) {
            last.explanation.picture.highlights.push(Highlight::Mark(mark, Role::Removed));
        }
        if is_true || slides.len() > 1 {
            slides.splice(..0, self.outlook(mark, is_true, slides.len()));
        }
        slides
    }

    /// The answer in short, before the steps that lead to it.
    fn outlook(
        &self,
        Candidate { cell, digit }: Candidate,
        is_true: bool,
        steps: usize,
    ) -> Vec<Slide> {
        let (title, role, verb) = match is_true {
            true => ("Nothing rules it out", Role::Placed, " is "),
            false => ("It goes, but not at once", Role::Removed, " is not "),
        };
        self.remark(title, |n| {
            prose!({role.tag(cell)} verb {n.mark(cell, digit, role)} ". It takes " {counted(steps, "step")} " to show that.")
        })
    }

    /// Deduces on until a step `settles` the question, and keeps what that step depends on.
    fn argue(&self, from: &Board, cell: Cell, settles: impl Fn(&Step) -> bool) -> Vec<Slide> {
        let mut walk = Walkthrough::starting(from.clone());
        for next in self.position.steps_from(from, self.cancel).into_iter().flatten() {
            walk.extend(next);
            if walk.steps().last().is_some_and(&settles) {
                return walk
                    .route_to(walk.steps().len() - 1)
                    .or_one_step(&self.position, &settles, self.cancel)
                    .slides(self.solutions, self.puzzle.symbols);
            }
        }
        self.remark("No deduction settles it", |n| {
            prose!("The steps run out before they decide " {n.cell(cell, Role::Pattern)} ". The puzzle has " {self.solutions.to_string()} ".")
        })
    }
}
