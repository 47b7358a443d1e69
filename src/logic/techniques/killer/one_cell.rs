//! Sums with one empty cell, which give its digit: a cage's last cell, an innie or an outie.

use std::sync::Arc;

use super::arithmetic::{Rule45, combination, notation};
use super::offer;
use crate::logic::sums::{Equation, Sum};
use crate::logic::techniques::prelude::*;

pub fn last_cell(scan: &Scan, sink: &mut Sink) -> Flow {
    scan.cages().iter().try_for_each(|cage| place(scan, sink, cage))
}

pub fn innie_or_outie(scan: &Scan, sink: &mut Sink) -> Flow {
    let mut of_one_house = scan.leftovers().iter().filter(|sum| sum.houses() == 1);
    of_one_house.try_for_each(|sum| place(scan, sink, sum))
}

pub fn wide_innie_or_outie(scan: &Scan, sink: &mut Sink) -> Flow {
    let mut of_several = scan.leftovers().iter().filter(|sum| sum.houses() > 1);
    of_several.try_for_each(|sum| place(scan, sink, sum))
}

fn place(scan: &Scan, sink: &mut Sink, equation: &Arc<Equation>) -> Flow {
    let &[cell] = equation.cells() else { return GO_ON };
    let digit = usize::try_from(equation.total).ok().and_then(Digit::new);
    let mark = digit.map(|digit| Candidate::new(cell, digit)).filter(|&mark| scan.board.has(mark));
    // Without that mark there is no solution, and the cell loses all the others.
    let conclusion = mark.map_or_else(
        || Conclusion::eliminate(scan.board.options(Premise::Cell(cell))),
        Conclusion::Place,
    );
    offer(sink, conclusion, [], 0, OneCell { cell, equation: equation.clone() })
}

struct OneCell {
    cell: Cell,
    equation: Arc<Equation>,
}

impl OneCell {
    /// `r4c4 is 45 - 41 = 4.`
    fn result(&self, n: &Narrator, subtraction: Prose) -> Prose {
        let (cell, total) = (self.cell, self.equation.total);
        match n.removed() {
            [] => prose!({Role::Placed.tag(cell)} " is " subtraction {Role::Placed.tag(total)} "."),
            _ => {
                prose!(cell " would be " subtraction total ", which it cannot. Remove " {removals(n)} ".")
            }
        }
    }
}

impl Argument for OneCell {
    fn equations(&self) -> Vec<&Equation> {
        vec![&self.equation]
    }

    fn tell(&self, n: &mut Narrator) -> Wording {
        let notation = notation(&self.equation);
        n.focus(Focus::Digits);
        n.end_backdrop();
        let (look, why, so) = match &self.equation.sum {
            &Sum::Cage(id) => {
                let (name, cage) = (n.cage(id, Role::Pattern), n.rules().cage(id));
                let others = cage.cells.without(self.cell);
                let (placed, so_far) =
                    (others.iter().filter_map(|it| n.board.value(it)), n.board.grid().sum(others));
                let has = Role::Pattern.tag(combination(n, placed));
                let less = prose!({cage.sum} " - " so_far " = ");
                let (look, why, less) = match others.len() {
                    0 => (" has only one cell.", Prose::default(), Prose::default()),
                    1 => (" has one empty cell.", prose!("Its other cell is " has "."), less),
                    _ => (
                        " has one empty cell.",
                        prose!("Its others make " has " = " so_far "."),
                        less,
                    ),
                };
                (prose!(name look), why, prose!("So " {self.result(n, less)}))
            }
            Sum::Leftover { houses, cages } => {
                let rule = Rule45::new(n.board, houses, cages, &self.equation);
                if rule.is_long() && n.is_drawing() {
                    let in_full = rule.covered(n, false);
                    n.end_case(on_grid(in_full));
                }
                let (look, why) = (rule.total(n), rule.covered(n, true));
                (look, why, prose!("So " {self.result(n, rule.subtraction())}))
            }
        };
        Wording { look, why, so, notation }
    }
}
