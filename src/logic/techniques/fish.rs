//! Fish: some rows have a digit only in as many columns, or the other way round.

use super::prelude::*;
use crate::grid::Geometry;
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
type Line = (House, Slots);

pub fn basic<const SIZE: usize>(scan: &Scan, sink: &mut Sink) -> Flow {
    bases(
        scan,
        sink.changes.digits,
        SIZE,
        |_| 0,
        |digit, base, spread| {
            if spread.len() == SIZE { offer(scan.board, sink, digit, base, spread) } else { GO_ON }
        },
    )
}

pub fn finned<const SIZE: usize>(scan: &Scan, sink: &mut Sink) -> Flow {
    let geometry = scan.board.geometry();
    bases(
        scan,
        sink.changes.digits,
        SIZE,
        |kind| box_extent(geometry, kind).1,
        |digit, base, spread| {
            if spread.len() <= SIZE {
                return GO_ON;
            }
            let (across, along) = box_extent(geometry, base[0].0.kind);
            for band in base.iter().map(|line| line.0.number() / across).dedup() {
                let outside = base.iter().filter(|line| line.0.number() / across != band);
                let outside = outside.fold(Slots::default(), |union, line| union | line.1);
                if outside.len() > SIZE {
                    continue;
                }
                for start in (0..geometry.side()).step_by(along) {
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
fn box_extent(geometry: Geometry, kind: HouseKind) -> (usize, usize) {
    match kind {
        HouseKind::Row => (geometry.box_rows(), geometry.box_cols()),
        _ => (geometry.box_cols(), geometry.box_rows()),
    }
}

/// Visits each set of `size` parallel lines in which a digit spreads over at most `slack` more.
fn bases(
    scan: &Scan,
    digits: DigitSet,
    size: usize,
    slack: impl Fn(HouseKind) -> usize,
    mut visit: impl FnMut(Digit, &[Line], Slots) -> Flow,
) -> Flow {
    let geometry = scan.board.geometry();
    let mut lines = Vec::new();
    for (digit, kind) in digits.iter().cartesian_product([HouseKind::Row, HouseKind::Column]) {
        let houses = (0..geometry.side()).map(|number| House::new(kind, number));
        lines.clear();
        lines.extend(
            houses.map(|house| (house, scan.slots(house, digit))).filter(|line| line.1.len() >= 2),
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

fn offer(board: &Board, sink: &mut Sink, digit: Digit, base: &[Line], cover: Slots) -> Flow {
    let crossing = base[0].0.kind.crossing();
    let base = || base.iter().map(|line| line.0);
    let cover = || cover.iter().map(move |number| House::new(crossing, number));
    let (in_base, in_cover) = (places(board, digit, base()), places(board, digit, cover()));
    let fins = in_base - in_cover;
    let victims = (in_cover - in_base) & board.geometry().common_peers(fins);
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

/// Such as `rows 2 and 6`.
fn named(lines: &[House]) -> Prose {
    prose!({lines[0].kind.name()} "s " {list(lines.iter().map(|line| line.number() + 1), "and")})
}

/// Such as `r26`.
fn abbreviated(lines: &[House]) -> String {
    let gap = if lines.iter().any(|line| line.number() >= 9) { "," } else { "" };
    format!(
        "{}{}",
        &lines[0].kind.name()[..1],
        lines.iter().map(|line| line.number() + 1).join(gap)
    )
}

impl Argument for Fish {
    fn tell(&self, n: &mut Narrator) -> Wording {
        let geometry = n.board.geometry();
        n.focus(self.digit);
        self.base.iter().for_each(|&line| n.highlight(Highlight::House(line)));
        self.cover
            .iter()
            .flat_map(|&line| geometry.cells_in(line))
            .for_each(|cell| n.highlight(Highlight::Beam(cell)));
        n.light(places(n.board, self.digit, self.base.iter().copied()), self.digit, Role::Pattern);

        let (d, a, size) = (n.digit(self.digit), n.a(self.digit), number(self.base.len()));
        let (base, cover) =
            (Role::House.tag(named(&self.base)), Role::Pattern.tag(named(&self.cover)));
        let (line, crossing) = (self.base[0].kind.name(), self.cover[0].kind.name());
        let look = prose!("In " base ", " a " fits only in " cover);
        let notation = format!("{d} {} {}", abbreviated(&self.base), abbreviated(&self.cover));
        let Some(fin) = self.fins.first() else {
            return Wording {
                look: prose!(look "."),
                why: prose!("Each " line " needs " a ", and they cannot share a " crossing ". So these " size " " line "s supply the " d " of each of those " size " " crossing "s."),
                so: prose!("No other cell in those " crossing "s can be " d ". Remove " {n.removals()} "."),
                notation,
            };
        };
        let fins = n.cells(self.fins, self.digit, Role::Partner, "and");
        let (name, any) = if self.fins.len() == 1 { ("fin", "the fin") } else { ("fins", "a fin") };
        let block = geometry.house_of(fin, HouseKind::Box);
        Wording {
            look: prose!(look ", apart from " fins ": the " name "."),
            why: prose!("If " any " is " d ", no other cell of " block " is. If not, these " size " " line "s need " size " different " crossing "s for their " d "s, so they supply the " d "s of " cover "."),
            so: prose!("Either way, no other " d " fits where those " crossing "s cross " block ". Remove " {n.removals()} "."),
            notation: format!("{notation} f{}", self.fins.iter().join(",")),
        }
    }
}
