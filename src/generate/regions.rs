//! A jigsaw's regions: boxes whose cells are swapped across their borders until they look well.

use itertools::Itertools;
use rand::RngExt;
use rand::seq::{IndexedRandom, IteratorRandom};

use super::{Random, Symmetry};
use crate::grid::{Cell, CellSet, Rules, Shape};

/// Swaps tried for each cell of the grid before the regions may be taken, and at most.
const FEWEST_SWAPS: usize = 4;
const MOST_SWAPS: usize = 40;
/// One in so many swaps may spoil the looks a little, which leads out of dead ends.
const RASHNESS: u32 = 12;
/// The most cells of a region that are one cell wide, and the most of those in a row.
const MOST_THIN: usize = 3;
const LONGEST_TAIL: usize = 2;
/// Smaller regions have too few shapes unless they may be thin, if they curl up in so many lines.
const SMALLEST_PLUMP: usize = 7;
const CURL: usize = 3;

/// Regions that may have no solution. `None` if they did not come to look well.
pub fn draw(shape: Shape, symmetry: Symmetry, random: &mut Random) -> Option<Vec<CellSet>> {
    let classic = Rules::classic(shape);
    let boxes = classic.houses().filter(|house| house.kind.is_box());
    let mut regions = boxes.map(|house| classic.cells_in(house)).collect_vec();
    let cells = shape.cells().len();
    for tried in 0..MOST_SWAPS * cells {
        if tried >= FEWEST_SWAPS * cells && regions.iter().all(|&it| flaws(shape, it) == 0) {
            return Some(regions);
        }
        let one = *regions.choose(random)?;
        let taken = shape.beside(one).iter().choose(random)?;
        let other = *regions.iter().find(|region| region.contains(taken))?;
        let given = (one & shape.beside(other)).iter().choose(random)?;
        let pairs = [[given, taken], [given, taken].map(|cell| symmetry.partner(shape, cell))];
        let pairs = pairs.map(CellSet::from).into_iter().dedup().collect_vec();
        let swapped = regions.iter().map(|&it| pairs.iter().fold(it, swap)).collect_vec();
        let changed = || regions.iter().zip(&swapped).filter(|(old, new)| old != new);
        let is_whole = changed().all(|(_, &new)| new.pieces(&Cell::adjoins).len() == 1);
        let is_apart = pairs.iter().tuples().all(|(a, &b)| !a.intersects(b));
        if is_whole && is_apart {
            let leeway = if random.random_ratio(1, RASHNESS) { pairs.len() } else { 0 };
            let before: usize = changed().map(|(&old, _)| flaws(shape, old)).sum();
            let after: usize = changed().map(|(_, &new)| flaws(shape, new)).sum();
            if after <= before + leeway {
                regions = swapped;
            }
        }
    }
    None
}

/// The region after two cells have changed places.
fn swap(region: CellSet, &pair: &CellSet) -> CellSet {
    if (region & pair).len() == 1 { (region - pair) | (pair - region) } else { region }
}

/// How far the region is from looking well: not like a box, not straggling, and with no snakes.
fn flaws(shape: Shape, region: CellSet) -> usize {
    let (side, classic) = (shape.side(), Rules::classic(shape));
    let [height, width] = extent(region);
    let is_rectangle = height * width == side;
    let straggle = height.max(width).saturating_sub(side.isqrt() + 2);
    let in_box = |cell| (classic.cells_in(classic.box_of(cell)) & region).len();
    let boxed = region.iter().map(in_box).max().unwrap_or(0).saturating_sub(side - side / 4);
    let is_curled = side < SMALLEST_PLUMP && height.max(width) <= CURL;
    let thin = if is_curled { CellSet::EMPTY } else { thin(shape, region) };
    let tails: usize =
        thin.pieces(&Cell::adjoins).iter().map(|it| it.len().saturating_sub(LONGEST_TAIL)).sum();
    usize::from(is_rectangle) + straggle + boxed + tails + thin.len().saturating_sub(MOST_THIN)
}

/// How many rows and columns some connected cells reach across.
pub(super) fn extent(cells: CellSet) -> [usize; 2] {
    [Cell::row, Cell::col].map(|line| {
        cells.iter().map(line).minmax().into_option().map_or(0, |(low, high)| high - low + 1)
    })
}

/// The cells that are in no 2×2 square of the region.
fn thin(shape: Shape, region: CellSet) -> CellSet {
    let corners = region.iter().filter(|cell| cell.row().max(cell.col()) + 1 < shape.side());
    let squares = corners.map(|cell| {
        let offsets = [(0, 0), (0, 1), (1, 0), (1, 1)];
        offsets.map(|(down, right)| Cell::new(cell.row() + down, cell.col() + right)).into()
    });
    squares.filter(|square: &CellSet| square.is_subset(region)).fold(region, |left, it| left - it)
}
