//! The law of leftovers. Some lines hold each digit as often as the same number of regions do, so
//! what is in the lines alone has the same digits as what is in the regions alone.

use std::cmp::Reverse;

use super::prelude::*;

/// The most cells on each side.
const MOST_CELLS: usize = 5;

/// Some houses, and those of their cells that the other side's houses do not have.
#[derive(Clone)]
struct Side {
    houses: Vec<House>,
    cells: CellSet,
}

impl Side {
    /// The digits that its cells hold or may hold.
    fn possible(&self, board: &Board) -> DigitSet {
        self.cells.iter().fold(DigitSet::EMPTY, |all, cell| all | board.possible(cell))
    }

    fn placed(&self, board: &Board) -> DigitSet {
        board.grid().digits_in(self.cells)
    }

    fn premises(&self, digits: DigitSet) -> impl Iterator<Item = Premise> {
        let each = self.houses.iter().cartesian_product(digits);
        each.map(|(&house, digit)| Premise::House(house, digit))
    }
}

/// Lines that lie side by side, each time with the regions that cover most of them.
fn bands(board: &Board) -> impl Iterator<Item = [Side; 2]> {
    let (rules, side) = (board.rules(), board.rules().side());
    let union = |all: &[House]| rules.cells_of(all.iter().copied());
    let runs =
        (1..side).flat_map(move |count| (0..=side - count).map(move |first| first..first + count));
    // The rest of the grid has the same leftovers as a band along its edge.
    let runs = runs.filter(move |run| 2 * run.len() <= side || (run.start > 0 && run.end < side));
    runs.cartesian_product([HouseKind::Row, HouseKind::Column]).filter_map(move |(run, kind)| {
        let lines = run.map(|number| House::new(kind, number)).collect_vec();
        let band = union(&lines);
        let regions = rules.houses().filter(|house| house.kind.is_box());
        let overlap = |&region: &House| Reverse((rules.cells_in(region) & band).len());
        let regions = regions.k_smallest_by_key(lines.len(), overlap).sorted().collect_vec();
        let (innies, outies) = (band - union(&regions), union(&regions) - band);
        (1..=MOST_CELLS).contains(&innies.len()).then_some([
            Side { houses: lines, cells: innies },
            Side { houses: regions, cells: outies },
        ])
    })
}

pub fn find(scan: &Scan, sink: &mut Sink) -> Flow {
    let board = scan.board;
    for sides in bands(board) {
        let length = sides[0].houses.len() + sides[0].cells.len();
        for (known, other) in [(0, 1), (1, 0)] {
            let mut offer = |claim, conclusion, premises| {
                let argument = Leftovers { sides: sides.clone(), known, claim };
                sink.offer_chain(length, conclusion, premises, argument)
            };
            let (source, target) = (&sides[known], &sides[other]);
            for digit in source.placed(board) - target.placed(board) {
                let places = board.places(digit) & target.cells;
                if !places.is_empty() {
                    let conclusion = one_of_places(board, digit, places);
                    offer(Claim::Has(digit), conclusion, target.premises(digit.into()).collect())?;
                }
            }
            let lacking = board.marks_of(target.cells) - source.possible(board);
            let conclusion = Conclusion::eliminate(board.among(target.cells, lacking));
            offer(Claim::Lacks(lacking), conclusion, source.premises(lacking).collect())?;
        }
    }
    GO_ON
}

/// What is true of one side, and so of the other.
#[derive(Clone, Copy)]
enum Claim {
    Has(Digit),
    Lacks(DigitSet),
}

struct Leftovers {
    /// The lines, and the regions.
    sides: [Side; 2],
    /// The side of which the claim is plain to see.
    known: usize,
    claim: Claim,
}

impl Argument for Leftovers {
    fn quotes(&self) -> Vec<Premise> {
        self.sides.iter().flat_map(|side| side.cells).map(Premise::Cell).collect()
    }

    fn tell(&self, n: &mut Narrator) -> Wording {
        let [lines, regions] = &self.sides;
        let labels = [0, 1].map(|at| n.label(self.sides[at].cells, Role::Group(Colour::nth(at))));
        let ([a, b], count) = (labels, lines.houses.len());
        let times = match count {
            1 => prose!("once"),
            2 => prose!("twice"),
            _ => prose!({number(count)} " times"),
        };
        let (s, they) = if count == 1 { ("s", "it") } else { ("", "them") };
        let text = prose!({n.houses(&lines.houses)} " hold" s " each digit " times ". " a " is in " they ".");
        n.end_aside(text);
        let text = prose!({n.houses(&regions.houses)} " hold" s " each digit " times " too, with " b " in place of " a ".");
        n.end_aside(text);
        n.end_aside(
            prose!("All their other cells are the same. So " a " and " b " hold the same digits."),
        );

        let (source, target) = (labels[self.known], labels[1 - self.known]);
        let so = match self.claim {
            Claim::Lacks(digits) => {
                prose!(source " has no " {n.digits(digits, "or")} ", so " target " has " {Role::Removed.tag("none")} " either."
                    {remove(n)})
            }
            Claim::Has(digit) => {
                let holder = n.board.grid().cells_with(digit) & source.cells;
                n.show(holder.iter().map(|cell| Candidate::new(cell, digit)), source.role);
                let places = n.board.places(digit) & target.cells;
                let result = match places.single() {
                    Some(cell) => prose!(", in " {Role::Placed.tag(cell)} "."),
                    None => {
                        n.light(places, digit, Role::Follows);
                        prose!(", and " {seen_by_all(n, [places])})
                    }
                };
                prose!(source " has " {n.a(digit)} ". So " target " has one too" result)
            }
        };
        let (band, cover) = (n.houses(&lines.houses), houses(&regions.houses));
        let [innies, outies] = labels.map(|label| notation::cells(n, label.cells));
        Wording {
            look: prose!(cover " cover" s " " band " but for " a ", and stick" s " out at " b "."),
            why: prose!("So " a " and " b " hold the same digits."),
            so,
            notation: format!("Law of Leftovers: {innies} = {outies}"),
        }
    }
}
