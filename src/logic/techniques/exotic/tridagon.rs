//! Tridagon: twelve cells in four boxes that three digits cannot fill. So one of their other
//! marks, the guardians, is true.

use crate::logic::techniques::nets::{self, Assumption, Cases};
use crate::logic::techniques::prelude::*;

/// With more guardians than this, there is little to learn from one of them being true.
const MOST_GUARDIANS: usize = 4;
/// The work of trying one set of three digits.
const DIGITS_COST: usize = 300;

/// Three cells of a box, one in each of its rows and columns, from the top.
#[derive(Clone, Copy)]
struct Diagonal([Cell; 3]);

impl Diagonal {
    fn all_in(board: &Board, block: usize) -> Vec<Self> {
        let (top, left) = (block / 3 * 3, block % 3 * 3);
        let of_columns =
            |cols: Vec<usize>| Self([0, 1, 2].map(|row| Cell::new(top + row, cols[row])));
        let all = (left..left + 3).permutations(3).map(of_columns);
        all.filter(|diagonal| diagonal.cells().is_subset(board.empty())).collect()
    }

    fn cells(self) -> CellSet {
        self.0.into()
    }

    /// Whether it runs down to the right, coming back in at the left where it leaves its box.
    fn slants_right(self) -> bool {
        (self.0[0].col() + 1) % 3 == self.0[1].col() % 3
    }

    /// The two ways to fill it beside a filled diagonal, with which it shares these lines.
    fn beside(self, filled: Filling, lines: HouseKind) -> [Filling; 2] {
        let line = |cell: Cell| if lines == HouseKind::Row { cell.row() } else { cell.col() } % 3;
        [1, 2].map(|turn| {
            self.0.map(|cell| {
                let other = filled.iter().find(|other| line(other.cell) == (line(cell) + turn) % 3);
                Candidate::new(cell, other.expect("a diagonal meets each line").digit)
            })
        })
    }
}

/// A digit for each cell of a diagonal.
type Filling = [Candidate; 3];

#[derive(Clone)]
struct Tridagon {
    digits: DigitSet,
    /// Clockwise, from the top left.
    diagonals: [Diagonal; 4],
    /// A case for each guardian, where they prove nothing by themselves.
    cases: Option<Cases>,
}

pub fn find(boxes: RegularBoxes, scan: &Scan, sink: &mut Sink) -> Flow {
    let (board, shape) = (scan.board, boxes.shape());
    if shape != Shape::USUAL {
        return GO_ON;
    }
    let diagonals = (0..shape.side()).map(|block| Diagonal::all_in(board, block)).collect_vec();
    let two_of_three = || (0..3).tuple_combinations();
    for digits in shape.digits().iter().array_combinations::<3>().map(DigitSet::from) {
        scan.budget.spend(DIGITS_COST)?;
        let fitting = |block: usize| {
            let is_open = (digits - board.missing(House::new(HouseKind::Box, block))).is_empty();
            diagonals[block].iter().copied().filter(move |diagonal| {
                is_open
                    && diagonal.0.iter().all(|&cell| (board.marks(cell) & digits).len() >= 2)
                    && board.among(diagonal.cells(), shape.digits() - digits).count()
                        <= MOST_GUARDIANS
            })
        };
        for ((top, bottom), (left, right)) in two_of_three().cartesian_product(two_of_three()) {
            let boxes = [3 * top + left, 3 * top + right, 3 * bottom + right, 3 * bottom + left];
            for chosen in boxes.map(fitting).into_iter().multi_cartesian_product() {
                let diagonals = std::array::from_fn(|index| chosen[index]);
                if chosen.iter().filter(|diagonal| diagonal.slants_right()).count() % 2 == 1 {
                    offer(scan, sink, Tridagon { digits, diagonals, cases: None })?;
                }
            }
        }
    }
    GO_ON
}

fn offer(scan: &Scan, sink: &mut Sink, tridagon: Tridagon) -> Flow {
    let (board, rules) = (scan.board, scan.board.rules());
    let guardians = tridagon.guardians(board);
    let conclusion = match guardians[..] {
        [] => return GO_ON,
        [only] => Conclusion::Place(only),
        _ if guardians.len() > MOST_GUARDIANS => return GO_ON,
        _ => {
            let is_lost = |&mark: &Candidate| guardians.iter().all(|it| it.rules_out(mark, rules));
            Conclusion::eliminate(board.among(board.empty(), rules.digits()).filter(is_lost))
        }
    };
    let premises = tridagon.cells().iter().map(Premise::Cell).collect_vec();
    if !conclusion.is_empty() {
        return sink.offer(conclusion, premises, tridagon);
    }
    let mut proofs = nets::agreements(scan, &guardians)?;
    if proofs.is_empty() && sink.wants(premises.len() + guardians.len()) {
        let assumptions = guardians.into_iter().map(Assumption::Mark).collect_vec();
        proofs.extend(nets::all_but_one(scan, &assumptions)?);
    }
    for cases in proofs {
        let (length, conclusion) = (premises.len() + cases.length(), cases.conclusion(board));
        let premises = [premises.clone(), cases.premises()].concat();
        let tridagon = Tridagon { cases: Some(cases), ..tridagon };
        sink.offer_chain(length, conclusion, premises, tridagon)?;
    }
    GO_ON
}

impl Tridagon {
    fn cells(&self) -> CellSet {
        self.diagonals.iter().flat_map(|diagonal| diagonal.0).collect()
    }

    fn guardians(&self, board: &Board) -> Vec<Candidate> {
        board.among(self.cells(), board.shape().digits() - self.digits).collect()
    }

    /// Fills the first diagonal, and tries the four ways to fill its two neighbours.
    fn tell_impossible(&self, n: &mut Narrator, [a, b, c, d]: [Label; 4]) {
        let [first, across, opposite, below] = self.diagonals;
        let digits = self.digits.iter().collect_vec();
        let start: Filling = std::array::from_fn(|row| Candidate::new(first.0[row], digits[row]));
        let write = |n: &mut Narrator, filling: Filling, role| {
            filling.iter().for_each(|&mark| n.highlight(Highlight::Sample(mark, role)));
            Prose::join(filling.map(|mark| n.digit(mark.digit)), " ")
        };
        let order = either("this one", prose!({write(n, start, Role::Assumed)} " from the top"));
        n.end_move(prose!(a " then has all three. Any order works alike, so take " order "."));

        for Candidate { cell, digit } in start {
            let seen = n.rules().peers(cell) & (b.cells | d.cells);
            n.show(seen.iter().map(|cell| Candidate::new(cell, digit)), Role::Denied);
        }
        n.end_case(prose!(b " shares its rows with " a ", which leaves it two orders. So does " d ", by its columns. That makes four ways."));

        let ways = across.beside(start, HouseKind::Row).into_iter();
        for (way, (upper, lower)) in
            (1usize..).zip(ways.cartesian_product(below.beside(start, HouseKind::Column)))
        {
            let orders = [upper, lower].map(|filling| write(n, filling, Role::Follows));
            let left = |&cell: &Cell| {
                let (peers, written) = (n.rules().peers(cell), upper.iter().chain(&lower));
                let seen =
                    written.filter(|it| peers.contains(it.cell)).map(|it| it.digit).collect();
                Some(Candidate::new(cell, (self.digits - seen).single()?))
            };
            // Because one diagonal slants against the others, two cells are left the same digit.
            let forced = opposite.0.iter().filter_map(left).collect_vec();
            for &mark in &forced {
                n.highlight(Highlight::Sample(mark, Role::Conflict));
                n.shade(mark.cell, Role::Conflict);
            }
            let (twice, [of_b, of_d]) = (forced[0].digit, orders);
            n.end_case(prose!("Way " way " of 4" {off_grid(prose!(", with " of_b " in " b " and " of_d " in " d))}
                ": two cells of " c " each " {either("see", "share a line with")} " " {n.each(self.digits.without(twice), "and")} ", so "
                {Role::Conflict.tag(prose!("both are " {n.digit(twice)}))} "."));
        }
    }
}

impl Argument for Tridagon {
    fn tell(&self, n: &mut Narrator) -> Wording {
        let names = self.diagonals.map(|diagonal| n.label(diagonal.cells(), Role::Pattern));
        let (digits, guardians) = (n.digits(self.digits, "and"), self.guardians(n.board));
        let show = |n: &mut Narrator, role| n.show(guardians.iter().copied(), role);
        show(n, Role::AssumedFalse);
        // With all three marks in every cell, no order of the digits differs from another.
        let lent = self.cells().iter().cartesian_product(self.digits);
        n.show(lent.map(|(cell, digit)| Candidate::new(cell, digit)), Role::Pattern);
        let claim = prose!("the twelve cells hold only " digits);
        let opening = prose!("Suppose " claim ". To be generous, let each have all three marks.");
        n.suppose(claim, opening, |n| self.tell_impossible(n, names));
        let named = guardians.iter().map(|mark| prose!({n.digit(mark.digit)} " in " {mark.cell}));
        let named = Role::Follows.tag(list(named.collect_vec(), "or"));
        let mut notation = format!("Tridagon: {}", notation::set(n, self.digits, self.cells()));
        let one_is_true = prose!("So one of their other marks is true: " named ".");
        let so = match &self.cases {
            None if guardians.len() == 1 => prose!("So their only other mark is true: " named "."),
            None => prose!(one_is_true " Whichever it is, remove " {removals(n)} "."),
            Some(cases) => {
                show(n, Role::Follows);
                n.end_case(&one_is_true);
                nets::tell_cases(n, cases);
                notation = format!("{notation}: {}", cases.notation(n));
                prose!({on_grid(prose!("So " {Role::Follows.tag("another of their marks")} " is true. Try those. "))} {cases.so(n)})
            }
        };
        show(n, Role::Follows);
        names.into_iter().for_each(|name| n.unletter(name, Role::Pattern));
        Wording {
            look: prose!({either(Role::Pattern.tag("These twelve cells"), list(names, "and"))} " have hardly any marks but " digits "."),
            why: prose!("Those alone cannot fill them: one box always gets a digit twice."),
            so,
            notation,
        }
    }
}
