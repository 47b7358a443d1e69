//! Fish: some rows have a digit only in as many columns, or the other way round.

mod wording;

use super::prelude::*;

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
    let (digits, slack) = (scan.unsettled(sink.changes.digits), |_| 0);
    bases(scan, digits, SIZE, slack, |digit, base, spread| {
        if spread.len() == SIZE { offer(scan.board, sink, digit, base, spread) } else { GO_ON }
    })
}

pub fn finned<const SIZE: usize>(boxes: RegularBoxes, scan: &Scan, sink: &mut Sink) -> Flow {
    let (shape, digits) = (boxes.shape(), scan.unsettled(sink.changes.digits));
    let slack = |kind| box_extent(shape, kind).1;
    bases(scan, digits, SIZE, slack, |digit, base, spread| {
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
                let in_box = Slots::span(start..start + along);
                let needed = outside | (spread - in_box);
                let Some(spare) = SIZE.checked_sub(needed.len()) else { continue };
                for extra in (spread - needed).iter().combinations(spare) {
                    let mut cover = needed;
                    extra.into_iter().for_each(|slot| cover.insert(slot));
                    if cover - in_box != cover {
                        offer(scan.board, sink, digit, base, cover)?;
                    }
                }
            }
        }
        GO_ON
    })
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
        let all = houses.map(|house| (house, scan.board.slots(house, digit)));
        lines.extend(all.filter(|line| line.1.len() >= 2));
        let widest = size + slack(kind);
        if lines.len() > size {
            let fits = |spread: Slots| spread.len() <= widest;
            choices(&lines, size..=size, fits, |base, spread| visit(digit, base, spread))?;
        }
    }
    GO_ON
}

fn offer(board: &Board, sink: &mut Sink, digit: Digit, base: &[BaseLine], cover: Slots) -> Flow {
    let crossing = base[0].0.kind.crossing();
    let base = || base.iter().map(|line| line.0);
    let cover = || cover.iter().map(move |number| House::new(crossing, number));
    let (in_base, in_cover) =
        (places_along(board, digit, base()), places_along(board, digit, cover()));
    let fins = in_base - in_cover;
    let rules = board.rules();
    let in_box = |fin| rules.cells_in(rules.house_of(fin, HouseKind::Box));
    let victims = (in_cover - in_base) & fins.first().map_or(in_cover, in_box);
    if victims.is_empty() {
        return GO_ON;
    }
    let fish = Fish { digit, base: base().collect(), cover: cover().collect(), fins };
    let premises = base().map(|line| Premise::House(line, digit));
    sink.offer(Conclusion::remove(digit, victims), premises, fish)
}
