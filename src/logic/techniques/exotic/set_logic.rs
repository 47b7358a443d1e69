//! Set logic: cells that need as many digits as their houses can give them, and so take them all.

use std::cmp::Reverse;
use std::collections::BTreeMap;
use std::ops::RangeInclusive;

use super::cover::{fewest_houses, smallest_covers};
use crate::logic::techniques::prelude::*;

/// A larger grid has too many blocks to look at.
const LARGEST_SIDE: usize = 9;
/// How many rows a block has, and how many columns.
const LINES: RangeInclusive<usize> = 3..=5;
const MOST_CELLS: usize = 21;
/// How far a count by rows alone or columns alone may overshoot, for a mixed one to be tried.
const SLACK: usize = 1;
/// The work of looking at one choice of rows, and of seeking the covers for one set of cells.
const ROWS_COST: usize = 60;
const COVER_COST: usize = 300;

#[derive(Clone, Copy)]
enum Pattern {
    /// Where some rows cross some columns: a multi-sector locked set. A multifish is the same
    /// count, made from the other cells of those lines.
    Block,
    /// Two rows and two columns, within the four boxes where they cross.
    SkLoop,
}

/// Every mark of the cells is one of the digits that a house supplies, and there are as many of
/// those as cells.
struct LockedSet {
    shape: Pattern,
    cells: CellSet,
    supplies: BTreeMap<House, DigitSet>,
}

pub fn find(scan: &Scan, sink: &mut Sink) -> Flow {
    let board = scan.board;
    if board.shape().side() > LARGEST_SIDE {
        return GO_ON;
    }
    let mut shapes = sk_loops(board).map(|cells| (Pattern::SkLoop, cells)).collect_vec();
    let changed = sink.changes.cells;
    let [rows, columns] =
        [HouseKind::Row, HouseKind::Column].map(|kind| Lines::all(board, kind, changed));
    for rows in &rows {
        scan.budget.spend(ROWS_COST)?;
        for columns in &columns {
            if is_tight(rows, columns) {
                shapes.push((Pattern::Block, rows.empty & columns.empty));
            }
        }
    }
    shapes.sort_by_key(|(_, cells)| cells.len());
    // A pattern has many larger forms, which are worth telling only if they remove more.
    let mut removed = Vec::new();
    for (shape, cells) in shapes {
        if !sink.wants(cells.len()) {
            break;
        }
        scan.budget.spend(COVER_COST)?;
        let Some(set) = LockedSet::of(board, shape, cells) else { continue };
        let victims = set.victims(board);
        if victims.iter().any(|victim| !removed.contains(victim)) {
            removed.extend(&victims);
            sink.offer(Conclusion::eliminate(victims), cells.iter().map(Premise::Cell), set)?;
        }
    }
    GO_ON
}

/// For each digit, a number of lines. The last entry, which no digit needs, counts empty cells.
type LineCounts = [u8; MAX_SIDE];
const CELLS: usize = MAX_SIDE - 1;

/// Some rows, or some columns.
struct Lines {
    /// Filled up with a line beyond the grid, so that every tally takes the same few instructions.
    numbers: [u8; *LINES.end()],
    empty: CellSet,
    /// For each crossing line, a 1 for each digit that is marked where it meets these lines.
    marked: [LineCounts; MAX_SIDE],
}

impl Lines {
    /// Only those with a `changed` cell can make a new block.
    fn all(board: &Board, kind: HouseKind, changed: CellSet) -> Vec<Self> {
        let side = board.shape().side();
        let open = (0..side).filter(|&number| !board.empty_in(House::new(kind, number)).is_empty());
        let choices = LINES.flat_map(|size| open.clone().combinations(size));
        let is_changed =
            |&n: &usize| board.rules().cells_in(House::new(kind, n)).intersects(changed);
        let fresh = choices.filter(|numbers| numbers.iter().any(is_changed));
        fresh.map(|numbers| Self::new(board, kind, numbers)).collect()
    }

    fn new(board: &Board, kind: HouseKind, numbers: Vec<usize>) -> Self {
        let (mut empty, mut marked) = (CellSet::EMPTY, [LineCounts::default(); MAX_SIDE]);
        numbers.iter().for_each(|&number| empty |= board.empty_in(House::new(kind, number)));
        for cell in empty {
            let counts = &mut marked[board.rules().house_of(cell, kind.crossing()).number()];
            board.marks(cell).iter().for_each(|digit| counts[digit.index()] = 1);
            counts[CELLS] += 1;
        }
        let numbers = std::array::from_fn(|at| *numbers.get(at).unwrap_or(&LARGEST_SIDE) as u8);
        Self { numbers, empty, marked }
    }

    /// How many of the crossing lines have each digit marked where they meet these.
    #[inline(always)]
    fn tally(&self, crossing: &Self) -> LineCounts {
        let mut sum = LineCounts::default();
        for number in crossing.numbers {
            let counts = self.marked[usize::from(number) % MAX_SIDE];
            sum.iter_mut().zip(counts).for_each(|(sum, count)| *sum += count);
        }
        sum
    }
}

/// Whether a rough count leaves the empty cells where the lines cross few digits to spare.
#[inline]
fn is_tight(rows: &Lines, columns: &Lines) -> bool {
    let (by_column, by_row) = (rows.tally(columns), columns.tally(rows));
    let size = usize::from(by_row[CELLS]);
    let least: LineCounts = std::array::from_fn(|at| by_row[at].min(by_column[at]));
    let supply = usize::from(least.iter().sum::<u8>()) - size;
    size <= MOST_CELLS && supply <= size + SLACK
}

/// For each rectangle of filled cells in four boxes, the empty cells of its lines in those boxes.
fn sk_loops(board: &Board) -> impl Iterator<Item = CellSet> {
    let rules = board.rules();
    let apart = |width: usize| {
        (0..rules.side()).tuple_combinations().filter(move |(a, b)| a / width != b / width)
    };
    let rectangles =
        apart(rules.shape().box_rows()).cartesian_product(apart(rules.shape().box_cols()));
    rectangles.filter_map(move |((top, bottom), (left, right))| {
        let corners = [(top, left), (top, right), (bottom, left), (bottom, right)];
        let corners = corners.map(|(row, col)| Cell::new(row, col));
        let cells = corners.iter().flat_map(|&corner| cross(rules, corner) & board.empty());
        corners.iter().all(|&corner| board.value(corner).is_some()).then(|| cells.collect())
    })
}

/// The cells of its box that are in its row or its column.
fn cross(rules: &Rules, cell: Cell) -> CellSet {
    let [row, column, block] = rules.row_column_box(cell);
    (row | column) & block
}

impl LockedSet {
    fn of(board: &Board, shape: Pattern, cells: CellSet) -> Option<Self> {
        let fewest = |digit| fewest_houses(board.rules(), board.places(digit) & cells);
        if board.marks_of(cells).iter().map(fewest).sum::<usize>() > cells.len() {
            return None;
        }
        let mut supplies: BTreeMap<House, DigitSet> = BTreeMap::new();
        let mut unfilled = cells.len();
        for digit in board.marks_of(cells) {
            let places = board.places(digit);
            let removes = |cover: &Vec<House>| {
                let outside = cover.iter().map(|&house| board.places_in(house, digit) - cells);
                outside.map(CellSet::len).sum::<usize>()
            };
            let covers = smallest_covers(board.rules(), places & cells, unfilled);
            let cover = covers.into_iter().min_by_key(|cover| Reverse(removes(cover)))?;
            unfilled -= cover.len();
            for house in cover {
                *supplies.entry(house).or_default() |= digit.into();
            }
        }
        (unfilled == 0).then_some(Self { shape, cells, supplies })
    }

    fn victims(&self, board: &Board) -> Vec<Candidate> {
        let outside = |(&house, &digits)| board.among(board.empty_in(house) - self.cells, digits);
        self.supplies.iter().flat_map(outside).collect()
    }

    /// A picture for each house whose other cells lose a mark.
    fn show_losses(&self, n: &mut Narrator) {
        for (&house, &digits) in &self.supplies {
            let others = n.board.empty_in(house) - self.cells;
            let lost = n.board.marks_of(others) & digits;
            if !lost.is_empty() {
                n.light(others, lost, Role::Removed);
                n.light(self.cells & n.board.empty_in(house), lost, Role::Follows);
                let text = prose!("So the set has the " {Role::Follows.tag(n.digits(lost, "and"))} " of " {n.house(house)}
                    ", and " {Role::Removed.tag("the other cells there cannot")} ".");
                n.end_aside(text);
            }
        }
    }

    /// Counts the digits that the houses supply, one house after the other.
    fn tell_count(&self, n: &mut Narrator) {
        let (size, mut total) = (self.cells.len(), 0);
        for (&house, &digits) in &self.supplies {
            n.light(self.cells & n.board.empty_in(house), digits, Role::Pattern);
            total += digits.len();
            let marks = list(digits.iter().map(|digit| prose!({n.digit(digit)} "s")), "and");
            let text = prose!("In " {n.house(house)} ", the " {Role::Pattern.tag(marks)} " can fill only " {counted(digits.len(), "cell")}
                ". That makes " total " of " size ".");
            n.end_move(text);
        }
        n.end_move(prose!("Every mark of the set is now counted, and there is no digit to spare."));
    }
}

impl Argument for LockedSet {
    fn tell(&self, n: &mut Narrator) -> Wording {
        let size = self.cells.len();
        n.shade(self.cells, Role::Pattern);
        n.end_backdrop();
        let opening = prose!("Count how many cells of " {Role::Pattern.tag("this set")} " its marks can fill.");
        n.case_with(prose!("Counting to " size), opening, |n| self.tell_count(n));
        self.show_losses(n);
        let name = match self.shape {
            Pattern::Block => "MSLS",
            Pattern::SkLoop => "SK loop",
        };
        let link = |(house, &digits): (&House, &DigitSet)| {
            format!("{}{}{}", n.run(digits), &house.kind.name()[..1], house.number() + 1)
        };
        let links = self.supplies.iter().map(link).join(" ");
        Wording {
            look: prose!({either(Role::Pattern.tag(prose!("These " size " cells")), prose!("The " size " cells " {list(self.cells, "and")}))}
                " need " size " digits."),
            why: prose!("Counting each digit once in a " {n.words().any_house} ", their marks supply just " size "."),
            so: prose!("So each digit is " {Role::Removed.tag("used up where it was counted")} "." {remove(n)}),
            notation: format!("{name}: {size} cells, {size} links {links}"),
        }
    }
}
