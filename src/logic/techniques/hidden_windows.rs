//! The five further houses that the windows of a windoku imply.
//!
//! Three rows hold each digit three times, and their two windows hold it twice. So the nine cells
//! that are left hold it once. The same goes for columns, and then for the cells that remain.

use itertools::iproduct;

use super::prelude::*;

/// The lines that run through the windows, and those that run between them.
const THROUGH: [[usize; 3]; 2] = [[1, 2, 3], [5, 6, 7]];
const BETWEEN: [usize; 3] = [0, 4, 8];

#[derive(Clone)]
struct HiddenWindow {
    cells: CellSet,
    /// It is what is left of these lines without these windows, unless it is the last of the five.
    lines: Vec<House>,
    windows: Vec<House>,
}

fn named(kind: HouseKind, numbers: impl IntoIterator<Item = usize>) -> Vec<House> {
    numbers.into_iter().map(|number| House::new(kind, number)).collect()
}

impl HiddenWindow {
    fn all() -> [Self; 5] {
        let new = |rows: [usize; 3], cols: [usize; 3], lines, windows: &[usize]| Self {
            cells: iproduct!(rows, cols).map(|(row, col)| Cell::new(row, col)).collect(),
            lines,
            windows: named(HouseKind::Window, windows.iter().copied()),
        };
        let across =
            |rows, windows: &[usize]| new(rows, BETWEEN, named(HouseKind::Row, rows), windows);
        let down =
            |cols, windows: &[usize]| new(BETWEEN, cols, named(HouseKind::Column, cols), windows);
        [
            across(THROUGH[0], &[0, 1]),
            across(THROUGH[1], &[2, 3]),
            down(THROUGH[0], &[0, 2]),
            down(THROUGH[1], &[1, 3]),
            new(BETWEEN, BETWEEN, Vec::new(), &[0, 1, 2, 3]),
        ]
    }

    /// The houses whose need of a digit puts one in it.
    fn fillers(&self) -> Vec<House> {
        match self.lines[..] {
            [] => [named(HouseKind::Row, BETWEEN), self.windows.clone()].concat(),
            _ => self.lines.clone(),
        }
    }

    /// The houses whose need of a digit leaves it no more than one.
    fn limiters(&self) -> Vec<House> {
        match self.lines[..] {
            [] => named(HouseKind::Row, THROUGH.concat()),
            _ => self.windows.clone(),
        }
    }
}

/// How a hidden window is used, for one digit.
#[derive(Clone, Copy)]
enum Use {
    /// This cell of it holds the digit.
    Has(Cell),
    /// The house has all its places in it.
    Claimed(House),
    /// It needs the digit, and has few places.
    Needs,
}

pub fn find(scan: &Scan, sink: &mut Sink) -> Flow {
    let (board, rules) = (scan.board, scan.board.rules());
    for (window, digit) in iproduct!(HiddenWindow::all(), sink.changes.digits) {
        let places = board.places(digit) & window.cells;
        let mut offer = |usage, conclusion: Conclusion, houses: Vec<House>| {
            let premises = houses.iter().map(|&house| Premise::House(house, digit)).collect();
            let length = if window.lines.is_empty() { 2 } else { 1 };
            sink.offer_chain(
                length,
                conclusion,
                premises,
                Hidden { window: window.clone(), digit, usage },
            )
        };
        if let Some(cell) = (board.grid().cells_with(digit) & window.cells).first() {
            offer(Use::Has(cell), Conclusion::remove(digit, places), window.limiters())?;
        } else if !places.is_empty() {
            offer(Use::Needs, one_of_places(board, digit, places), window.fillers())?;
            for house in rules.houses().filter(|&house| board.missing(house).contains(digit)) {
                let own = board.places_in(house, digit);
                if places.len() > 1 && own.is_subset(places) {
                    let houses = [vec![house], window.limiters()].concat();
                    offer(Use::Claimed(house), Conclusion::remove(digit, places - own), houses)?;
                }
            }
        }
    }
    GO_ON
}

struct Hidden {
    window: HiddenWindow,
    digit: Digit,
    usage: Use,
}

impl Hidden {
    /// Says why the nine cells hold each digit once.
    fn tell_why(&self, n: &mut Narrator, these: &Prose) {
        let HiddenWindow { cells, lines, windows } = &self.window;
        if lines.is_empty() {
            let others = HiddenWindow::all().into_iter().take(4);
            others.for_each(|other| n.shade(other.cells, Role::Possible));
            let text = prose!("The grid holds each digit nine times, and " {n.houses(windows)} " hold it four times. So do the hidden windows beside them.");
            n.end_case(text);
        } else {
            let text = prose!({n.houses(lines)} " hold each digit three times.");
            n.end_case(text);
            let text = prose!({n.houses(windows)} " lie in them, and hold it twice.");
            n.end_case(text);
        }
        n.shade(*cells, Role::Pattern);
        n.end_case(prose!("That leaves one of each digit for " these "."));
    }
}

impl Argument for Hidden {
    fn quotes(&self) -> Vec<Premise> {
        let rows = self.window.cells.iter().map(|cell| House::new(HouseKind::Row, cell.row()));
        rows.dedup().map(|row| Premise::House(row, self.digit)).collect()
    }

    fn tell(&self, n: &mut Narrator) -> Wording {
        let (cells, digit) = (self.window.cells, self.digit);
        let these = Role::Pattern.tag(either("these nine cells", "those nine cells"));
        n.focus(Focus::Solo(digit));
        n.end_backdrop();
        self.tell_why(n, &these);
        n.shade(cells, Role::Pattern);
        let (places, a) = (n.board.places(digit) & cells, n.a(digit));
        let (fact, so) = match (self.usage, places.single()) {
            (Use::Has(cell), _) => {
                n.show([Candidate::new(cell, digit)], Role::Blocker);
                (prose!("It has " {Role::Blocker.tag(a)} " in " cell "."), rest_of(n, "it", digit))
            }
            (Use::Claimed(house), _) => {
                let d = n.mark(n.board.places_in(house, digit), digit, Role::Follows);
                (
                    prose!({n.house(house)} " can have its " d " only in it."),
                    rest_of(n, "it", digit),
                )
            }
            (Use::Needs, Some(cell)) => {
                let placed = Role::Placed.tag(prose!(cell " is " {n.digit(digit)}));
                (prose!("It has one place left for " a "."), prose!("So " placed "."))
            }
            (Use::Needs, None) => {
                n.light(places, digit, Role::Follows);
                let few = either(counted(places.len(), "place"), list(places, "or"));
                (prose!("It has only " few " for " a "."), prose!("So " {seen_by_all(n, places)}))
            }
        };
        n.dwell(&fact);
        let named = Role::Pattern.tag(either("these nine cells", list(cells, "and")));
        Wording {
            look: prose!(named " are a hidden window, which holds each digit once."),
            why: fact,
            so,
            notation: format!("Hidden Window: {} in {}", n.digit(digit), notation::cells(n, cells)),
        }
    }
}
