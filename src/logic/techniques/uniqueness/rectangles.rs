//! Unique rectangles of types 1 to 6, and hidden rectangles.

use super::Rectangle;
use crate::logic::als::{cells_of, marked};
use crate::logic::slots::choices;
use crate::logic::techniques::prelude::*;

/// The most cells that join the roof's extra digits in a subset.
const MOST_HELPERS: usize = 3;

/// The floor is the corners with no marks but the pair. The roof is the others.
pub(super) struct Deadly {
    pub rectangle: Rectangle,
    pub floor: CellSet,
    pub escape: Escape,
}

/// How the rectangle has to be broken.
pub(super) enum Escape {
    /// Type 1: by its only roof corner.
    Corner,
    /// Types 2 and 5: by the roof's only extra digit.
    Digit(Digit),
    /// Type 3: by an extra digit, which completes a subset.
    Subset { house: House, helpers: CellSet, digits: DigitSet },
    /// Type 4: one digit of the pair has to be in the roof.
    Roof(House, Digit),
    /// Type 6: two parallel lines have one digit of the pair only in the rectangle.
    Diagonal([House; 2], Digit),
    /// Hidden: so have the row and the column of the corner opposite the floor.
    Hidden([House; 2], Digit),
}

impl Deadly {
    pub fn roof(&self) -> CellSet {
        self.rectangle.cells() - self.floor
    }

    fn offer(self, sink: &mut Sink, conclusion: Conclusion) -> Flow {
        let (cells, houses, digit) = match self.escape {
            Escape::Corner => (self.floor, Vec::new(), None),
            Escape::Digit(_) => (self.rectangle.cells(), Vec::new(), None),
            Escape::Subset { helpers, .. } => (self.rectangle.cells() | helpers, Vec::new(), None),
            Escape::Roof(house, digit) => (self.floor, vec![house], Some(digit)),
            Escape::Diagonal(lines, digit) | Escape::Hidden(lines, digit) => {
                (self.floor, lines.into(), Some(digit))
            }
        };
        let in_houses = houses.into_iter().filter_map(|house| Some(Premise::House(house, digit?)));
        sink.offer(conclusion, cells.iter().map(Premise::Cell).chain(in_houses), self)
    }
}

/// The rectangles whose first corner holds just the pair, and whose others could hold part of it.
fn open_rectangles(unique: UniqueClassic, scan: &Scan) -> impl Iterator<Item = Rectangle> {
    let board = scan.board;
    scan.bivalue().iter().flat_map(move |corner| {
        let pair = board.marks(corner);
        let within = pair.iter().fold(CellSet::EMPTY, |cells, digit| cells | board.places(digit));
        Rectangle::at(unique, corner, pair, within)
    })
}

fn confined(board: &Board, house: House, digit: Digit, to: CellSet) -> bool {
    board.missing(house).contains(digit) && board.places_in(house, digit).is_subset(to)
}

pub fn unique_rectangle(unique: UniqueClassic, scan: &Scan, sink: &mut Sink) -> Flow {
    let (board, rules) = (scan.board, scan.board.rules());
    for rectangle in open_rectangles(unique, scan) {
        let Rectangle { corners, pair } = rectangle;
        let floor: CellSet =
            corners.into_iter().filter(|&c| (board.marks(c) - pair).is_empty()).collect();
        let roof = rectangle.cells() - floor;
        let extras = board.marks_of(roof) - pair;
        let deadly = |escape| Deadly { rectangle, floor, escape };
        if roof.len() == 1 {
            deadly(Escape::Corner).offer(sink, Conclusion::eliminate(board.among(roof, pair)))?;
        } else if let Some(extra) = extras.single() {
            deadly(Escape::Digit(extra))
                .offer(sink, Conclusion::remove(extra, board.seeing(roof, extra)))?;
        }
        if roof.len() != 2 {
            continue;
        }
        for house in rules.houses_holding(roof) {
            for digit in pair.iter().filter(|&digit| confined(board, house, digit, roof)) {
                let conclusion = Conclusion::eliminate(board.among(roof, pair.without(digit)));
                deadly(Escape::Roof(house, digit)).offer(sink, conclusion)?;
            }
            let others = marked(board, rules.cells_in(house) - roof);
            choices(
                &others,
                1..=MOST_HELPERS,
                |digits| (digits | extras).len() <= MOST_HELPERS + 1,
                |chosen, digits| {
                    let (helpers, digits) = (cells_of(chosen), digits | extras);
                    if digits.len() != chosen.len() + 1 {
                        return GO_ON;
                    }
                    let victims = board.among(rules.common_peers(roof | helpers), digits);
                    deadly(Escape::Subset { house, helpers, digits })
                        .offer(sink, Conclusion::eliminate(victims))
                },
            )?;
        }
        if floor.contains(corners[2]) {
            for (kind, digit) in
                [HouseKind::Row, HouseKind::Column].into_iter().cartesian_product(pair)
            {
                let lines = [corners[1], corners[3]].map(|corner| rules.house_of(corner, kind));
                if lines.iter().all(|&line| confined(board, line, digit, rectangle.cells())) {
                    deadly(Escape::Diagonal(lines, digit))
                        .offer(sink, Conclusion::eliminate(board.among(roof, digit)))?;
                }
            }
        }
    }
    GO_ON
}

pub fn hidden_rectangle(unique: UniqueClassic, scan: &Scan, sink: &mut Sink) -> Flow {
    let board = scan.board;
    for rectangle in open_rectangles(unique, scan) {
        let [start, _, opposite, _] = rectangle.corners;
        let lines =
            [HouseKind::Row, HouseKind::Column].map(|kind| board.rules().house_of(opposite, kind));
        for digit in rectangle.pair {
            if lines.iter().all(|&line| confined(board, line, digit, rectangle.cells())) {
                let conclusion =
                    Conclusion::eliminate(board.among(opposite, rectangle.pair.without(digit)));
                Deadly { rectangle, floor: start.into(), escape: Escape::Hidden(lines, digit) }
                    .offer(sink, conclusion)?;
            }
        }
    }
    GO_ON
}
