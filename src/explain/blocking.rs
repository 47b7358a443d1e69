//! Says which placed digits, or earlier steps, keep a digit out of a cell.

use std::cmp::Reverse;

use itertools::Itertools;

use super::{Highlight, Narrator, Prose, Role, list, prose};
use crate::grid::{Board, Candidate, Cell, CellSet, Digit, DigitSet, House, HouseKind, Premise};

impl Narrator<'_> {
    /// Why the cell can be none of `digits`: those that stand around it, as in `row 1 already has
    /// 2 and 6`, and the rest, as in `5: step 4 crossed it out`.
    pub fn blocked_digits(
        &mut self,
        cell: Cell,
        mut digits: DigitSet,
    ) -> (Option<Prose>, Option<Prose>) {
        let (board, geometry) = (self.board, self.board.geometry());
        // The fullest house first, so that the eye has the fewest places to go.
        let mut houses = geometry.houses_of(cell);
        houses.sort_by_key(|&house| board.missing(house).len());
        let mut clauses = Vec::new();
        for house in houses {
            let blocked = digits - board.missing(house);
            if blocked.is_empty() {
                continue;
            }
            for peer in geometry.cells_in(house) {
                if board.value(peer).is_some_and(|value| blocked.contains(value)) {
                    self.highlight(Highlight::Cell(peer, Role::Blocker));
                }
            }
            let named = Role::Blocker.tag(self.digits(blocked, "and"));
            let already = if clauses.is_empty() { " already" } else { "" };
            clauses.push(prose!({self.house(house)} already " has " named));
            digits -= blocked;
        }
        let crossed = (!digits.is_empty()).then(|| {
            let marks = digits.iter().map(|digit| Candidate::new(cell, digit));
            let reason = self.crossed_out(marks, if digits.len() == 1 { "it" } else { "them" });
            prose!({self.digits(digits, "or")} ": " reason)
        });
        ((!clauses.is_empty()).then(|| Prose::join(clauses, "; ")), crossed)
    }

    /// Sentences on why none of `cells` can take the digit, if there are any such cells.
    pub fn blocked_cells(&mut self, mut cells: CellSet, digit: Digit) -> Option<Prose> {
        cells.iter().for_each(|cell| self.highlight(Highlight::Blocked(cell)));
        let mut clauses = Vec::new();
        let copies = self.board.grid().cells_with(digit);
        while let Some((blocker, blocked)) = best_blocker(self.board, copies, cells) {
            beam(self.board, blocker, blocked)
                .iter()
                .for_each(|cell| self.highlight(Highlight::Beam(cell)));
            let (d, blocker) = (self.digit(digit), self.cell(blocker, Role::Blocker));
            clauses.push(prose!("the " d " in " blocker " rules out " {list(blocked, "and")}));
            cells -= blocked;
        }
        let placed = (!clauses.is_empty()).then(|| prose!({Prose::join(clauses, "; ")} "."));
        let crossed = (!cells.is_empty()).then(|| {
            let reason =
                self.crossed_out(cells.iter().map(|cell| Candidate::new(cell, digit)), "it");
            prose!({list(cells, "and")} " cannot take it: " reason " there.")
        });
        [placed, crossed].into_iter().flatten().reduce(|first, second| prose!(first " " second))
    }

    /// Why marks that no placed digit blocks are gone, as in `step 4 crossed it out`.
    fn crossed_out(&self, marks: impl IntoIterator<Item = Candidate>, them: &str) -> Prose {
        let steps = marks.into_iter().map(|mark| self.history?.step_that_removed(mark));
        let steps: Option<Vec<usize>> = steps.collect();
        match steps.map(|steps| steps.into_iter().sorted().dedup().collect_vec()).as_deref() {
            Some([step]) => prose!("step " step " crossed " them " out"),
            Some(steps) => prose!("steps " {list(steps, "and")} " crossed " them " out"),
            None => prose!("the pencil marks already rule " them " out"),
        }
    }

    /// Sentences on how a premise came to have no option left.
    pub fn how_broken(&mut self, premise: Premise) -> Prose {
        match premise {
            Premise::Cell(cell) => {
                let (around, crossed) = self.blocked_digits(cell, self.board.geometry().digits());
                let crossed = crossed.map(|crossed| prose!("it cannot be " crossed));
                prose!({Prose::join([around, crossed].into_iter().flatten(), ". ")} ".")
            }
            Premise::House(house, digit) => self
                .blocked_cells(self.board.empty_in(house), digit)
                .unwrap_or_else(|| "It is full.".into()),
        }
    }
}

/// The one of a digit's `copies` that keeps it out of the most of `cells`, and those cells.
fn best_blocker(board: &Board, copies: CellSet, cells: CellSet) -> Option<(Cell, CellSet)> {
    copies
        .iter()
        .map(|copy| (copy, cells & board.geometry().peers(copy)))
        .filter(|(_, blocked)| !blocked.is_empty())
        .min_by_key(|(_, blocked)| Reverse(blocked.len()))
}

/// The cells that a ruler would cover from the blocker to the cells that it blocks.
fn beam(board: &Board, blocker: Cell, blocked: CellSet) -> CellSet {
    let geometry = board.geometry();
    let reach = |house: House| {
        let inside = geometry.cells_in(house);
        let ends = (inside & blocked).with(blocker);
        let (first, last) = ends.iter().minmax().into_option().unwrap_or((blocker, blocker));
        inside.iter().filter(move |cell| (first..=last).contains(cell))
    };
    let lines = [HouseKind::Row, HouseKind::Column].map(|kind| geometry.house_of(blocker, kind));
    let along_lines: CellSet = lines.into_iter().flat_map(reach).collect();
    if blocked.is_subset(along_lines) {
        along_lines
    } else {
        along_lines | geometry.cells_in(geometry.house_of(blocker, HouseKind::Box))
    }
}
