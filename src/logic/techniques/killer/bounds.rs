//! Least and greatest sums: what the other cells must at least make leaves only so much for one.

use super::arithmetic::{combination, dwell_on, introduce, less, notation, roles, unbroken};
use super::{changed, offer};
use crate::logic::techniques::prelude::*;

#[derive(Clone, Copy, PartialEq, Eq)]
enum Extreme {
    Least,
    Greatest,
}

impl Extreme {
    /// Digits that no way to fill the cells can go beyond.
    fn of(self, board: &Board, cells: CellSet) -> Vec<Digit> {
        let sign = if self == Self::Least { 1 } else { -1 };
        let ordered =
            |digits: DigitSet| digits.iter().sorted_by_key(|it| sign * it.value() as isize);
        let each = cells.iter().filter_map(|it| ordered(board.marks(it)).next()).collect_vec();
        let different = ordered(board.marks_of(cells)).take(cells.len()).collect_vec();
        let must_differ = board.rules().are_peers(cells) && different.len() == cells.len();
        if must_differ && sign * sum(&different) >= sign * sum(&each) { different } else { each }
    }
}

fn sum(digits: &[Digit]) -> isize {
    digits.iter().map(|digit| digit.value() as isize).sum()
}

pub fn least_and_greatest(scan: &Scan, sink: &mut Sink) -> Flow {
    let sums = changed(scan.cages().iter().chain(scan.leftovers()), sink);
    for equation in sums.filter(|it| it.right.is_empty() && it.cells().len() > 1) {
        for extreme in [Extreme::Least, Extreme::Greatest] {
            let argument = Bounded { equation: equation.clone(), extreme };
            let beyond = equation.left.iter().flat_map(|cell| argument.beyond(scan.board, cell));
            offer(sink, Conclusion::eliminate(beyond), [], 0, argument)?;
        }
    }
    GO_ON
}

struct Bounded {
    equation: Arc<Equation>,
    /// Of the other cells.
    extreme: Extreme,
}

impl Bounded {
    fn others(&self, board: &Board, cell: Cell) -> Vec<Digit> {
        self.extreme.of(board, self.equation.left.without(cell))
    }

    fn beyond(&self, board: &Board, cell: Cell) -> impl Iterator<Item = Candidate> {
        let limit = self.equation.total - sum(&self.others(board, cell));
        board.options(Premise::Cell(cell)).filter(move |mark| match self.extreme {
            Extreme::Least => mark.digit.value() as isize > limit,
            Extreme::Greatest => (mark.digit.value() as isize) < limit,
        })
    }

    /// `make at least 1+2 = 3`, and `at most 10 - 3 = 7`.
    fn tell_limit(&self, n: &Narrator, others: &[Digit]) -> [Prose; 2] {
        let (made, total) = (sum(others), self.equation.total);
        let [theirs, own] = match self.extreme {
            Extreme::Least => ["at least ", "at most "],
            Extreme::Greatest => ["at most ", "at least "],
        };
        let addition =
            (others.len() > 1).then(|| unbroken(prose!({combination(n, others.to_vec())} " = ")));
        let verb = if others.len() == 1 { " is " } else { " make " };
        [prose!(verb theirs addition {made}), prose!(own {less(total, made)} {total - made})]
    }
}

impl Argument for Bounded {
    fn equations(&self) -> Vec<&Equation> {
        vec![&self.equation]
    }

    fn tell(&self, n: &mut Narrator) -> Wording {
        let (cells, role, losers) = (self.equation.left, roles(&self.equation)[0], victims(n));
        let look = introduce(n, &self.equation);
        let overview = n.take_picture();
        let limits = losers.iter().map(|cell| (cell, self.others(n.board, cell))).collect_vec();
        let rest = if cells.len() == 2 { "other" } else { "others" };

        let (why, so) = match limits.iter().map(|limit| &limit.1).all_equal_value() {
            Ok(others) => {
                let [theirs, own] = self.tell_limit(n, others);
                let (first, then) = match losers.single() {
                    Some(cell) => (prose!("Beside " cell), prose!(cell)),
                    None if losers == cells => {
                        (prose!("Beside any one of these cells"), prose!("each"))
                    }
                    None => (prose!("Beside " {list(losers, "or")}), prose!("each of those")),
                };
                let why = prose!(first ", the " rest theirs ".");
                n.shade(cells, role);
                dwell_on(n, &self.equation, &why);
                (why, prose!("So " then " is " own "." {remove(n)}))
            }
            Err(_) => {
                for (cell, others) in &limits {
                    let [theirs, own] = self.tell_limit(n, others);
                    n.shade(cells, role);
                    n.light(cells.without(*cell), DigitSet::from_iter(others.clone()), role);
                    n.show(self.beyond(n.board, *cell), Role::Removed);
                    n.end_case(prose!("Beside " cell ", the " rest theirs ". So it is " own "."));
                }
                let size = if self.extreme == Extreme::Least { "large" } else { "small" };
                let why = prose!("Some marks are too " size " to go with the " rest ".");
                (why, prose!("So remove " {removals(n)} "."))
            }
        };
        n.draw(&overview);
        n.shade(cells, role);
        Wording { look, why, so, notation: notation(&self.equation) }
    }
}
