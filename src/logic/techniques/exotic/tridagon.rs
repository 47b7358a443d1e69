//! Tridagon: twelve cells in four boxes that three digits cannot fill. So one of their other
//! marks, the guardians, is true.

use crate::grid::Geometry;
use crate::logic::techniques::nets::{self, Assumption, Cases, Story};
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

    /// Its cells from the top if the lines are rows, and from the left if they are columns.
    fn across(self, lines: HouseKind) -> [Cell; 3] {
        let mut cells = self.0;
        if lines == HouseKind::Column {
            cells.sort_by_key(|cell| cell.col());
        }
        cells
    }
}

#[derive(Clone)]
struct Tridagon {
    digits: DigitSet,
    /// Clockwise, from the top left.
    diagonals: [Diagonal; 4],
    /// A case for each guardian, where they prove nothing by themselves.
    cases: Option<Cases>,
}

pub fn find(scan: &Scan, sink: &mut Sink) -> Flow {
    let (board, geometry) = (scan.board, scan.board.geometry());
    if geometry != Geometry::classic() {
        return GO_ON;
    }
    let diagonals = (0..geometry.side()).map(|block| Diagonal::all_in(board, block)).collect_vec();
    let two_of_three = || (0..3).tuple_combinations();
    for digits in geometry.digits().iter().array_combinations::<3>().map(DigitSet::from) {
        scan.budget.spend(DIGITS_COST)?;
        let fitting = |block: usize| {
            let is_open = (digits - board.missing(House::new(HouseKind::Box, block))).is_empty();
            diagonals[block].iter().copied().filter(move |diagonal| {
                is_open
                    && diagonal.0.iter().all(|&cell| (board.marks(cell) & digits).len() >= 2)
                    && board.among(diagonal.cells(), geometry.digits() - digits).count()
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
    let (board, geometry) = (scan.board, scan.board.geometry());
    let guardians = tridagon.guardians(board);
    let conclusion =
        match guardians[..] {
            [] => return GO_ON,
            [only] => Conclusion::Place(only),
            _ if guardians.len() > MOST_GUARDIANS => return GO_ON,
            _ => Conclusion::eliminate(board.all_marks().candidates(geometry).filter(|&mark| {
                guardians.iter().all(|guardian| guardian.rules_out(mark, geometry))
            })),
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
        sink.offer_chain(
            length,
            conclusion,
            premises,
            Tridagon { cases: Some(cases), ..tridagon },
        )?;
    }
    GO_ON
}

/// The way in which three digits follow each other, if the last is taken to lead to the first.
fn direction([a, b, c]: [Digit; 3]) -> &'static str {
    let rises = [a < b, b < c, c < a].into_iter().filter(|&rises| rises).count();
    if rises == 2 { "forwards" } else { "backwards" }
}

fn turned([a, b, c]: [Digit; 3]) -> [Digit; 3] {
    [b, c, a]
}

fn spelled(n: &Narrator, order: [Digit; 3]) -> Prose {
    Prose::join(order.map(|digit| n.digit(digit)), "")
}

/// Where reading starts, to cross these lines one after the other.
fn side(lines: HouseKind) -> &'static str {
    if lines == HouseKind::Row { "from the top" } else { "from the left" }
}

impl Tridagon {
    fn cells(&self) -> CellSet {
        self.diagonals.iter().flat_map(|diagonal| diagonal.0).collect()
    }

    fn guardians(&self, board: &Board) -> Vec<Candidate> {
        board.among(self.cells(), board.geometry().digits() - self.digits).collect()
    }

    /// Says what the two directions are, and why neighbouring groups have the same one.
    fn tell_directions(&self, n: &mut Narrator, order: [Digit; 3]) {
        let turns = |order| [order, turned(order), turned(turned(order))];
        let (forwards, backwards) = (turns(order), turns([order[2], order[1], order[0]]));
        let [ahead, back] =
            [forwards, backwards].map(|all| Prose::join(all.map(|order| spelled(n, order)), ", "));
        n.light(self.cells(), self.digits, Role::Pattern);
        for guardian in self.guardians(n.board) {
            n.highlight(Highlight::Lost(guardian, Role::Denied));
        }
        n.end_move(prose!("Suppose they hold only those, so that each group has all three. Read from the top or from the left, a group runs round those three forwards ("
            ahead ") or backwards (" back ")."));
        let [first, second, ..] = self.diagonals;
        let [a, b] = [first, second].map(|diagonal| n.group(diagonal.cells()));
        // The first group is filled as it will be for the way round: in `order` from the left.
        let from_left = first.across(HouseKind::Column);
        let order = first.0.map(|cell| {
            order[from_left.iter().position(|&other| other == cell).expect("the same cells")]
        });
        for (index, other) in turns([order[2], order[1], order[0]]).into_iter().enumerate() {
            let mut clash = Prose::default();
            for row in 0..order.len() {
                let marks = [
                    Candidate::new(first.0[row], order[row]),
                    Candidate::new(second.0[row], other[row]),
                ];
                marks.iter().for_each(|&mark| n.highlight(Highlight::Sample(mark, Role::Assumed)));
                if order[row] == other[row] {
                    marks
                        .iter()
                        .for_each(|mark| n.highlight(Highlight::Cell(mark.cell, Role::Conflict)));
                    let house = n.board.geometry().house_of(marks[0].cell, HouseKind::Row);
                    clash = prose!({n.house(house)} " has " {Role::Conflict.tag(prose!("two " {n.digit(order[row])} "s"))});
                }
            }
            n.end_case(match index {
                0 => prose!("Opposite ways clash. If " a " reads " {spelled(n, order)} " from the top and "
                    b " " {spelled(n, other)} ", " clash "."),
                _ => prose!("If " b " reads " {spelled(n, other)} ", " clash "."),
            });
        }
        n.end_move("Any other order clashes alike. So groups that share rows run the same way, read from the top. So do groups that share columns, read from the left.");
    }

    /// Goes round the four boxes with a sample filling, which comes back the wrong way round.
    fn tell_impossible(&self, n: &mut Narrator, names: [Label; 4]) {
        let mut order: [Digit; 3] = self.digits.iter().collect_array().expect("there are three");
        self.tell_directions(n, order);
        let mut lines = HouseKind::Column;
        for (index, diagonal) in self.diagonals.into_iter().enumerate() {
            let (cells, name) = (diagonal.across(lines), names[index]);
            for (cell, digit) in cells.into_iter().zip(order) {
                n.highlight(Highlight::Sample(Candidate::new(cell, digit), Role::Assumed));
            }
            let reads = prose!({side(lines)} " " name " reads " {direction(order)});
            let sample = Role::Assumed.tag(spelled(n, order));
            let arrival = match index.checked_sub(1) {
                None => prose!("Say that " reads ", such as " sample "; backwards works alike."),
                Some(before) => {
                    cells
                        .iter()
                        .for_each(|&cell| _ = n.crossing(n.board.geometry().house_of(cell, lines)));
                    prose!(name " shares its " {lines.name()} "s with " {names[before]} ", so " reads " too, such as " sample ".")
                }
            };
            lines = lines.crossing();
            let digit_in = |cell| {
                order[cells.iter().position(|&other| other == cell).expect("the same cells")]
            };
            let onward = diagonal.across(lines).map(digit_in);
            let slant =
                if diagonal.slants_right() { "right, which keeps" } else { "left, which reverses" };
            let wrapping = (diagonal.0[1].col() % 3 != 1).then_some("Wrapping round its box, ");
            n.end_move(prose!(arrival " " wrapping "it slants down to the " slant " the direction: " {side(lines)} " it reads "
                {spelled(n, onward)} ", " {direction(onward)} "."));
            order = turned(onward);
        }
        let [first, .., last] = names;
        let clashing =
            self.diagonals[0].across(lines).into_iter().zip(self.diagonals[3].across(lines));
        let in_last = turned(turned(order));
        for (((upper, lower), own), other) in clashing.zip(self.digits).zip(in_last) {
            if own == other {
                n.house(n.board.geometry().house_of(upper, lines));
                n.highlight(Highlight::Cell(upper, Role::Conflict));
                n.highlight(Highlight::Cell(lower, Role::Conflict));
            }
        }
        n.end_move(prose!("From the left, " first " reads forwards and " last " backwards, though they share their columns. So a column has "
            {Role::Conflict.tag("one digit twice")} ", whichever examples we had chosen."));
    }
}

impl Argument for Tridagon {
    fn tell(&self, n: &mut Narrator) -> Wording {
        let names = self.diagonals.map(|diagonal| n.group(diagonal.cells()));
        n.end_backdrop();
        let digits = n.digits(self.digits, "and");
        n.case_with(
            prose!("First see why " digits " alone cannot fill these twelve cells."),
            |n| self.tell_impossible(n, names),
        );
        let guardians = self.guardians(n.board);
        let show = |n: &mut Narrator| {
            n.light(self.cells(), self.digits, Role::Pattern);
            guardians.iter().for_each(|&mark| n.highlight(Highlight::Mark(mark, Role::Follows)));
        };
        let named = |mark: &Candidate| {
            let cell =
                if self.cases.is_some() { n.letter(mark.cell) } else { mark.cell.into_prose() };
            Role::Follows.tag(prose!({n.digit(mark.digit)} " in " cell))
        };
        let named = guardians.iter().map(named).collect_vec();
        let one_is_true =
            prose!("So another mark of those cells is true: " {list(named, "or")} ".");
        let mut notation =
            format!("Tridagon: ({}){}", n.run(self.digits), self.cells().iter().join(","));
        let mut outline = None;
        let so = match &self.cases {
            None if guardians.len() == 1 => {
                prose!("Their only other mark must be true: " {n.headline()} ".")
            }
            None => prose!(one_is_true " Whichever it is, remove " {n.removals()} "."),
            Some(cases) => {
                show(n);
                n.end_case(&one_is_true);
                Story::default().tell_cases(n, cases);
                outline = Some(prose!(" " one_is_true));
                notation = format!("{notation}: {}", cases.notation(n));
                cases.so(n)
            }
        };
        show(n);
        let odd = self.diagonals.iter().position(|diagonal| {
            self.diagonals
                .iter()
                .filter(|other| other.slants_right() == diagonal.slants_right())
                .count()
                == 1
        });
        let odd = names[odd.expect("one slants against the other three")];
        Wording {
            look: prose!({list(names, "and")} " are diagonals of four boxes; a diagonal may wrap round its box. Nearly all their marks are "
                {Role::Pattern.tag(&digits)} "."),
            why: prose!(odd " slants against the other three. Because of that, three digits cannot fill all twelve cells." outline),
            so,
            notation,
        }
    }
}
