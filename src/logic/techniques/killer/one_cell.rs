//! Sums with one empty cell, which give its digit: a cage's last cell, an innie or an outie.

use super::arithmetic::{Rule45, combination, less, notation, unbroken};
use super::offer;
use crate::logic::techniques::prelude::*;

pub fn last_cell(scan: &Scan, sink: &mut Sink) -> Flow {
    scan.cages().iter().try_for_each(|cage| place(scan, sink, cage))
}

pub fn innie_or_outie(scan: &Scan, sink: &mut Sink) -> Flow {
    scan.leftovers().iter().filter(|it| it.houses() == 1).try_for_each(|it| place(scan, sink, it))
}

pub fn wide_innie_or_outie(scan: &Scan, sink: &mut Sink) -> Flow {
    scan.leftovers().iter().filter(|it| it.houses() > 1).try_for_each(|it| place(scan, sink, it))
}

fn place(scan: &Scan, sink: &mut Sink, equation: &Arc<Equation>) -> Flow {
    let &[cell] = equation.cells() else { return GO_ON };
    let digit = usize::try_from(equation.total).ok().and_then(Digit::new);
    let mark = digit.map(|digit| Candidate::new(cell, digit)).filter(|&mark| scan.board.has(mark));
    // Without that mark there is no solution, and the cell loses all the others.
    let all = || Conclusion::eliminate(scan.board.options(Premise::Cell(cell)));
    let conclusion = mark.map_or_else(all, Conclusion::Place);
    offer(sink, conclusion, [], 0, OneCell(equation.clone()))
}

struct OneCell(Arc<Equation>);

impl OneCell {
    /// `r4c4 is 45 - 41 = 4.`
    fn result(&self, n: &Narrator, subtraction: impl Phrase) -> Prose {
        let (cell, total) = (self.0.cells()[0], self.0.total);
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
        vec![&self.0]
    }

    fn tell(&self, n: &mut Narrator) -> Wording {
        let notation = notation(&self.0);
        n.focus(Focus::Digits);
        n.end_backdrop();
        let (look, why, so) = match &self.0.sum {
            &Sum::Cage(id) => {
                let (name, cage) = (n.cage(id, Role::Pattern), n.rules().cage(id));
                let (others, so_far) = (cage.cells - self.0.left, n.board.grid().sum(cage.cells));
                let placed = others.iter().filter_map(|cell| n.board.value(cell));
                let has = Role::Pattern.tag(combination(n, placed));
                let why = match others.len() {
                    0 => None,
                    1 => Some(prose!("Its other cell is " has ".")),
                    _ => Some(prose!("Its others make " has {unbroken(prose!(" = " so_far))} ".")),
                };
                let look =
                    if why.is_some() { " has one empty cell." } else { " has only one cell." };
                let result = self.result(n, why.is_some().then(|| less(cage.sum, so_far)));
                (prose!(name look), why.into_prose(), prose!("So " result))
            }
            Sum::Leftover { houses, cages } => {
                let rule = Rule45::new(n.board, houses, cages, &self.0);
                if rule.is_long() && n.is_drawing() {
                    let in_full = rule.covered(n, false);
                    n.end_aside(in_full);
                }
                let (look, why) = (rule.total(n), rule.covered(n, true));
                (look, why, prose!("So " {self.result(n, rule.subtraction())}))
            }
        };
        Wording { look, why, so, notation }
    }
}
