//! Fish: some rows have a digit only in as many columns, or the other way round.

mod wording;

use super::prelude::*;
use crate::grid::Shape;
use crate::logic::slots::{Slots, choices};

/// The base lines each need the digit. The cover lines cross them, and are where they can have it.
struct Fish {
    digit: Digit,
    base: Vec<House>,
    cover: Vec<House>,
    /// Places in the base lines that the cover misses. They all lie in one box.
    fins: CellSet,
}

/// A base line, and the cover lines in which it has the digit.
type BaseLine = (House, Slots);

pub fn basic<const SIZE: usize>(scan: &Scan, sink: &mut Sink) -> Flow {
    bases(
        scan,
        scan.unsettled(sink.changes.digits),
        SIZE,
        |_| 0,
        |digit, base, spread| {
            if spread.len() == SIZE { offer(scan.board, sink, digit, base, spread) } else { GO_ON }
        },
    )
}

pub fn finned<const SIZE: usize>(boxes: RegularBoxes, scan: &Scan, sink: &mut Sink) -> Flow {
    let shape = boxes.shape();
    bases(
        scan,
        scan.unsettled(sink.changes.digits),
        SIZE,
        |kind| box_extent(shape, kind).1,
        |digit, base, spread| {
            if spread.len() <= SIZE {
                return GO_ON;
            }
            let (across, along) = box_extent(shape, base[0].0.kind);
            for band in base.iter().map(|line| line.0.number() / across).dedup() {
                let outside = base.iter().filter(|line| line.0.number() / across != band);
                let outside = outside.fold(Slots::default(), |union, line| union | line.1);
                if outside.len() > SIZE {
                    continue;
                }
                for start in (0..shape.side()).step_by(along) {
                    // All that lies outside the fins' box has to be covered.
                    let needed = outside | (spread - Slots::span(start..start + along));
                    let Some(spare) = SIZE.checked_sub(needed.len()) else { continue };
                    for extra in (spread - needed).iter().combinations(spare) {
                        let mut cover = needed;
                        extra.into_iter().for_each(|slot| cover.insert(slot));
                        if !(cover & Slots::span(start..start + along)).is_empty() {
                            offer(scan.board, sink, digit, base, cover)?;
                        }
                    }
                }
            }
            GO_ON
        },
    )
}

/// How many lines of this kind pass through a box, and how many of each line's cells it holds.
fn box_extent(shape: Shape, kind: HouseKind) -> (usize, usize) {
    match kind {
        HouseKind::Row => (shape.box_rows(), shape.box_cols()),
        _ => (shape.box_cols(), shape.box_rows()),
    }
}

/// Visits each set of `size` parallel lines in which a digit spreads over at most `slack` more.
fn bases(
    scan: &Scan,
    digits: DigitSet,
    size: usize,
    slack: impl Fn(HouseKind) -> usize,
    mut visit: impl FnMut(Digit, &[BaseLine], Slots) -> Flow,
) -> Flow {
    let shape = scan.board.shape();
    let mut lines = Vec::new();
    for (digit, kind) in digits.iter().cartesian_product([HouseKind::Row, HouseKind::Column]) {
        let houses = (0..shape.side()).map(|number| House::new(kind, number));
        lines.clear();
        lines.extend(
            houses
                .map(|house| (house, scan.board.slots(house, digit)))
                .filter(|line| line.1.len() >= 2),
        );
        let widest = size + slack(kind);
        if lines.len() > size {
            choices(
                &lines,
                size..=size,
                |spread| spread.len() <= widest,
                |base, spread| visit(digit, base, spread),
            )?;
        }
    }
    GO_ON
}

fn offer(board: &Board, sink: &mut Sink, digit: Digit, base: &[BaseLine], cover: Slots) -> Flow {
    let crossing = base[0].0.kind.crossing();
    let base = || base.iter().map(|line| line.0);
    let cover = || cover.iter().map(move |number| House::new(crossing, number));
    let (in_base, in_cover) = (places(board, digit, base()), places(board, digit, cover()));
    let fins = in_base - in_cover;
    let rules = board.rules();
    let in_box = |fin| rules.cells_in(rules.house_of(fin, HouseKind::Box));
    let victims = (in_cover - in_base) & fins.first().map_or(in_cover, in_box);
    if victims.is_empty() {
        return GO_ON;
    }
    let fish = Fish { digit, base: base().collect(), cover: cover().collect(), fins };
    sink.offer(
        Conclusion::remove(digit, victims),
        base().map(|line| Premise::House(line, digit)),
        fish,
    )
}

fn places(board: &Board, digit: Digit, lines: impl Iterator<Item = House>) -> CellSet {
    lines.fold(CellSet::EMPTY, |cells, line| cells | board.places_in(line, digit))
}
