//! A combination that would leave a cell or another cage with nothing.

use super::arithmetic::{combination, listed, losses, notation, roles, start_from};
use super::{hidden_cages, offer, orders};
use crate::logic::techniques::prelude::*;

/// The most combinations that one step strikes out.
const MOST_BLOCKED: usize = 4;
/// How many sets of blocked combinations are tried for one cage, the smallest first.
const MOST_TRIES: usize = 40;
/// Combinations with more digits than this between them are counted, not listed.
const MOST_DIGITS_LISTED: usize = 15;

/// Cells that need some digits of their own.
#[derive(Clone)]
pub enum Unit {
    Cell(Cell),
    Cage(Arc<Equation>),
}

impl Unit {
    pub fn cells(&self) -> CellSet {
        match self {
            &Self::Cell(cell) => cell.into(),
            Self::Cage(cage) => cage.left,
        }
    }

    pub fn equation(&self) -> Option<&Equation> {
        if let Self::Cage(cage) = self { Some(cage) } else { None }
    }

    /// Names it, and draws it.
    pub fn name(&self, n: &mut Narrator, role: Role) -> Prose {
        n.shade(self.cells(), role);
        match self.equation().map(|cage| &cage.sum) {
            Some(&Sum::Cage(id)) => n.cage(id, role),
            _ => role.tag(list(self.cells(), "and")),
        }
    }

    /// Such as `1 or 4`, or `1+4 or 2+3`.
    pub fn choices(&self, n: &Narrator) -> Prose {
        let Self::Cage(cage) = self else { return n.digits(n.board.marks_of(self.cells()), "or") };
        let fitting = cage.fitting(n.board);
        match fitting.len() {
            count if (1..=MOST_DIGITS_LISTED).contains(&(count * cage.cells().len())) => {
                listed(n, &fitting, "or")
            }
            count => prose!("one of " {counted(count, "combination")}),
        }
    }

    /// Whether it can still be filled, once each cell has lost what `taken` says.
    fn survives(&self, board: &Board, taken: impl Fn(Cell) -> DigitSet) -> bool {
        let left: Options = self.cells().iter().map(|it| board.marks(it) - taken(it)).collect();
        match self {
            Self::Cell(_) => !left[0].is_empty(),
            Self::Cage(cage) => left == cage.options(board) || cage.can_be_met(&left),
        }
    }
}

pub fn blocking_combination(scan: &Scan, sink: &mut Sink) -> Flow {
    let (board, rules) = (scan.board, scan.board.rules());
    for equation in scan.cages().iter().chain(hidden_cages(scan)) {
        let near = equation.left.iter().fold(CellSet::EMPTY, |all, cell| all | rules.peers(cell));
        let (near, options) = (near - equation.left, equation.options(board));
        let fitting = equation.combinations(&options).collect_vec();
        if fitting.len() < 2 || !(near | equation.touched).intersects(sink.changes.cells) {
            continue;
        }
        let is_apart = |cage: &&Arc<Equation>| {
            cage.left.intersects(near) && !cage.left.intersects(equation.left)
        };
        let cells = (near & scan.with_at_most(4)).iter().map(Unit::Cell);
        let cages = scan.cages().iter().filter(is_apart).cloned().map(Unit::Cage);
        let units = cells.chain(cages).collect_vec();
        let blocker = |&digits: &DigitSet| {
            let seeing = |digit| (digit, rules.common_peers(equation.places(&options, digit)));
            let seeing = digits.iter().map(seeing).collect_vec();
            let taken =
                |cell| seeing.iter().filter(|it| it.1.contains(cell)).map(|it| it.0).collect();
            Some((digits, units.iter().find(|unit| !unit.survives(board, taken))?.clone()))
        };
        let blocked = fitting.iter().filter_map(blocker).collect_vec();
        scan.budget.spend(fitting.len() * units.len())?;
        let choices = blocked.into_iter().powerset().skip(1).take(MOST_TRIES);
        for blocked in choices.take_while(|it| it.len() <= MOST_BLOCKED) {
            let cells = blocked.iter().flat_map(|it| it.1.cells()).collect_vec();
            let (cases, argument) =
                (blocked.len(), Blocking { equation: equation.clone(), blocked });
            let kept = Equation::narrowed_to(&options, argument.left(&fitting));
            let conclusion = Conclusion::eliminate(equation.beyond(board, &kept));
            offer(sink, conclusion, cells.into_iter().map(Premise::Cell), cases, argument)?;
        }
    }
    GO_ON
}

struct Blocking {
    equation: Arc<Equation>,
    blocked: Vec<(DigitSet, Unit)>,
}

impl Blocking {
    fn left(&self, fitting: &[DigitSet]) -> Vec<DigitSet> {
        fitting.iter().copied().filter(|&it| self.blocked.iter().all(|out| out.0 != it)).collect()
    }
}

impl Argument for Blocking {
    fn equations(&self) -> Vec<&Equation> {
        let others = self.blocked.iter().filter_map(|(_, unit)| unit.equation());
        [&*self.equation].into_iter().chain(others).collect()
    }

    fn tell(&self, n: &mut Narrator) -> Wording {
        let (equation, other) = (&self.equation, Role::Group(Colour::nth(1)));
        let role = roles(equation)[0];
        let look = start_from(n, equation);
        let overview = n.take_picture();
        for (digits, unit) in &self.blocked {
            n.draw(&overview);
            n.shade(equation.left, role);
            n.light(equation.left, *digits, Role::OneOf);
            for digit in *digits {
                let seeing = n.board.seeing(n.board.places(digit) & equation.left, digit);
                n.light(seeing & unit.cells(), digit, Role::Denied);
            }
            let text = prose!({role.tag(combination(n, *digits))} " would leave nothing for " {unit.name(n, other)} ", which is " {unit.choices(n)} ".");
            n.end_case(text);
        }
        n.draw(&overview);
        n.shade(equation.left, role);
        let struck = self.blocked.iter().map(|blocked| blocked.0).collect_vec();
        let units = self.blocked.iter().map(|blocked| &blocked.1).unique_by(|unit| unit.cells());
        let names = units.map(|unit| unit.name(n, other)).collect_vec();
        let count = if struck.len() == 1 { "that combination" } else { "those combinations" };
        let so = match orders::tell(n, equation, &self.left(&equation.fitting(n.board))) {
            Some(orders) => {
                prose!("Drop " count "." orders " So " {losses(n, equation)} ".")
            }
            None => prose!("Without " count ", " {losses(n, equation)} "."),
        };
        let why = prose!({role.tag(listed(n, &struck, "or"))} " there would leave nothing for " {list(names, "or")} ".");
        let struck = struck.iter().map(|&digits| n.run(digits)).join(",");
        Wording { look, why, so, notation: format!("{}, not {struck}", notation(equation)) }
    }
}
