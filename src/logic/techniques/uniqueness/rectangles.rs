//! Unique rectangles of types 1 to 6, and hidden rectangles.

use super::Rectangle;
use crate::logic::techniques::prelude::*;

/// The most cells that join the roof's extra digits in a subset.
const MOST_HELPERS: usize = 3;
const LINES: [HouseKind; 2] = [HouseKind::Row, HouseKind::Column];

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
    /// Types 4 and 6, and hidden: these houses have one digit of the pair only in the rectangle.
    Confined { name: &'static str, houses: Vec<House>, digit: Digit },
}

impl Deadly {
    pub fn roof(&self) -> CellSet {
        self.rectangle.cells() - self.floor
    }

    fn offer(self, sink: &mut Sink, victims: impl Iterator<Item = Candidate>) -> Flow {
        let conclusion = Conclusion::eliminate(victims);
        if conclusion.is_empty() {
            return GO_ON;
        }
        let cells = match self.escape {
            Escape::Corner | Escape::Confined { .. } => self.floor,
            Escape::Digit(_) => self.rectangle.cells(),
            Escape::Subset { helpers, .. } => self.rectangle.cells() | helpers,
        };
        let mut premises = cells.iter().map(Premise::Cell).collect_vec();
        if let Escape::Confined { houses, digit, .. } = &self.escape {
            premises.extend(houses.iter().map(|&house| Premise::House(house, *digit)));
        }
        sink.offer_chain(premises.len(), conclusion, premises, self)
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
            deadly(Escape::Corner).offer(sink, board.among(roof, pair))?;
        } else if let Some(extra) = extras.single() {
            deadly(Escape::Digit(extra))
                .offer(sink, board.among(board.seeing(roof, extra), extra))?;
        }
        if roof.len() != 2 {
            continue;
        }
        for house in rules.houses_holding(roof) {
            for digit in pair.iter().filter(|&digit| confined(board, house, digit, roof)) {
                let escape = Escape::Confined { name: "UR Type 4", houses: vec![house], digit };
                deadly(escape).offer(sink, board.among(roof, pair.without(digit)))?;
            }
            let others = marked(board, rules.cells_in(house) - roof);
            let fits = |digits: DigitSet| (digits | extras).len() <= MOST_HELPERS + 1;
            choices(&others, 1..=MOST_HELPERS, fits, |chosen, digits| {
                if (digits | extras).len() != chosen.len() + 1 {
                    return GO_ON;
                }
                let (helpers, digits) = (cells_of(chosen), digits | extras);
                let victims = board.among(rules.common_peers(roof | helpers), digits);
                deadly(Escape::Subset { house, helpers, digits }).offer(sink, victims)
            })?;
        }
        if floor.contains(corners[2]) {
            for (kind, digit) in LINES.into_iter().cartesian_product(pair) {
                let lines = [corners[1], corners[3]].map(|corner| rules.house_of(corner, kind));
                if lines.iter().all(|&line| confined(board, line, digit, rectangle.cells())) {
                    let escape =
                        Escape::Confined { name: "UR Type 6", houses: lines.into(), digit };
                    deadly(escape).offer(sink, board.among(roof, digit))?;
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
        let lines = LINES.map(|kind| board.rules().house_of(opposite, kind));
        for digit in rectangle.pair {
            if lines.iter().all(|&line| confined(board, line, digit, rectangle.cells())) {
                let escape = Escape::Confined { name: "Hidden UR", houses: lines.into(), digit };
                let victims = board.among(opposite, rectangle.pair.without(digit));
                Deadly { rectangle, floor: start.into(), escape }.offer(sink, victims)?;
            }
        }
    }
    GO_ON
}
