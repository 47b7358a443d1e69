//! Grows a lattice of crossings from one cell. Each crossing is looked for where its neighbours say
//! that it is, so the lattice follows perspective, curls and creases.

use std::collections::BTreeMap;
use std::ops::Range;

use itertools::iproduct;

use super::fit::LeastSquares;
use super::lines::{self, BELIEVED, Basis};
use super::seeds::Seed;
use crate::photo::raster::{Pyramid, Vector};

/// A crossing's column and row, counted from the seed's top left corner.
pub type Knot = (i32, i32);

/// No grid has more cells on a side, and squared paper has to stop somewhere.
const WIDEST: i32 = 16;
/// A crossing is foretold by those up to so many cells away, if there are enough of them.
const NEAR: i32 = 3;

#[derive(Clone)]
pub struct Lattice {
    crossings: BTreeMap<Knot, Vector>,
}

impl Lattice {
    /// `None` unless lines cross at the seed's corners.
    pub fn grow(pyramid: &Pyramid, Seed { centre, sides }: Seed) -> Option<Self> {
        let corner = |knot @ (x, y): Knot| {
            // The middle of a line lies a little outside the paper.
            let out = |at: i32| (at as f32 - 0.5) * 1.08;
            let spot = centre + sides.across * out(x) + sides.down * out(y);
            Some((knot, confirmed(pyramid, spot, sides)?))
        };
        let crossings = iproduct!(0..2, 0..2).map(corner).collect::<Option<_>>()?;
        let mut lattice = Self { crossings };
        let mut tries = BTreeMap::new();
        // The best supported go first. One that was missed is tried again once it has more support.
        while let Some((knot, support)) = lattice.frontier(&tries) {
            tries.insert(knot, support);
            if let Some((spot, basis)) = lattice.foretell(knot)
                && (0.6..1.7).contains(&(basis.side() / sides.side()))
                && let Some(spot) = confirmed(pyramid, spot, basis)
            {
                lattice.crossings.insert(knot, spot);
            }
        }
        Some(lattice)
    }

    /// The open knot with the most crossings around it, and their number.
    fn frontier(&self, tries: &BTreeMap<Knot, usize>) -> Option<(Knot, usize)> {
        const SIDE: usize = 2 * WIDEST as usize + 4;
        let index = |at: i32| (at + WIDEST + 1) as usize;
        let mut around = [[0; SIDE]; SIDE];
        for (&(x, y), dx, dy) in iproduct!(self.crossings.keys(), -1..=1, -1..=1) {
            around[index(y + dy)][index(x + dx)] +=
                if (dx, dy) == (0, 0) { i32::MIN / 2 } else { 1 };
        }
        iproduct!(1 - WIDEST..=WIDEST, 1 - WIDEST..=WIDEST)
            .filter_map(|(x, y)| Some(((x, y), usize::try_from(around[index(y)][index(x)]).ok()?)))
            .filter(|(knot, support)| {
                *support >= 2 && tries.get(knot).is_none_or(|had| *support > had + 1)
            })
            .max_by_key(|&((x, y), support)| (support, -x.abs() - y.abs()))
    }

    /// Where the other crossings put this one: an affine fit in which the nearest count most.
    pub fn foretell(&self, (x, y): Knot) -> Option<(Vector, Basis)> {
        let within = |reach: i32| {
            let mut fit = LeastSquares::new();
            for (&(other_x, other_y), &spot) in
                self.crossings.range((x - reach, i32::MIN)..=(x + reach, i32::MAX))
            {
                let (dx, dy) = (other_x - x, other_y - y);
                if (dx, dy) != (0, 0) && dy.abs() <= reach {
                    fit.add(
                        [1.0, dx as f32, dy as f32],
                        spot,
                        ((dx * dx + dy * dy).pow(2) as f32).recip(),
                    );
                }
            }
            fit.solve()
        };
        let [spot, across, down] = within(NEAR).or_else(|| within(WIDEST))?;
        Some((spot, Basis { across, down }))
    }

    /// Where a crossing was found, or else where it should be.
    pub fn at(&self, knot: Knot) -> Option<Vector> {
        self.crossings.get(&knot).copied().or_else(|| Some(self.foretell(knot)?.0))
    }

    pub fn len(&self) -> usize {
        self.crossings.len()
    }

    /// The columns and the rows that have a crossing.
    pub fn extent(&self) -> [Range<i32>; 2] {
        let span = |part: fn(&Knot) -> i32| {
            let parts = || self.crossings.keys().map(part);
            parts().min().unwrap_or(0)..parts().max().unwrap_or(0) + 1
        };
        [span(|knot| knot.0), span(|knot| knot.1)]
    }

    /// Whether the seed is one of this lattice's cells, from which the same lattice would grow.
    pub fn covers(&self, seed: Seed) -> bool {
        let side = seed.sides.side();
        let is_near =
            |spot: &&Vector| (0.4..1.1).contains(&((**spot - seed.centre).length() / side));
        self.crossings.values().filter(is_near).count() >= 4
    }

    /// The square of so many cells on a side, each cut into `parts` by `parts`.
    pub fn square(&self, (left, top): Knot, cells: i32, parts: i32) -> Self {
        let inside = |(&(x, y), &spot): (&Knot, &Vector)| {
            let (x, y) = (x - left, y - top);
            (x.min(y) >= 0 && x.max(y) <= cells).then_some(((x * parts, y * parts), spot))
        };
        Self { crossings: self.crossings.iter().filter_map(inside).collect() }
    }

    /// Looks again for every crossing of a 9×9, now that nothing outside it can mislead. Where only
    /// one of the two lines shows, that one is followed.
    pub fn settled(&self, pyramid: &Pyramid) -> Option<Self> {
        let settle = |knot| {
            let (spot, basis) = self.foretell(knot)?;
            // A crossing on a crease is far from where the others put it, and rightly so.
            let start = self.crossings.get(&knot).map_or(spot, |&found| found.towards(spot, 0.5));
            Some((knot, snapped(pyramid, start, basis).0))
        };
        Some(Self { crossings: iproduct!(0..=9, 0..=9).map(settle).collect::<Option<_>>()? })
    }

    /// The 9×9 on an evenly curved sheet that fits most of the crossings. This brings back those
    /// that have strayed to a frame or a table beside the grid.
    pub fn ironed(&self) -> Option<Self> {
        const ROUNDS: usize = 8;
        let terms = |(x, y): Knot| {
            let (x, y) = (x as f32 / 4.5 - 1.0, y as f32 / 4.5 - 1.0);
            [1.0, x, y, x * y, x * x, y * y]
        };
        let on = |sheet: [Vector; 6], knot| {
            sheet
                .iter()
                .zip(terms(knot))
                .fold(Vector::default(), |sum, (&part, term)| sum + part * term)
        };
        let tolerance = 0.03 * self.foretell((4, 4))?.1.side();
        let mut sheet = None;
        for _ in 0..ROUNDS {
            let mut fit = LeastSquares::new();
            for (&knot @ (x, y), &spot) in &self.crossings {
                let error =
                    sheet.map_or(0.0, |sheet| (on(sheet, knot) - spot).length() / tolerance);
                let trust = if x % 9 == 0 || y % 9 == 0 { 0.1 } else { 1.0 };
                fit.add(terms(knot), spot, trust / (1.0 + error * error));
            }
            sheet = Some(fit.solve()?);
        }
        let sheet = sheet?;
        Some(Self {
            crossings: iproduct!(0..=9, 0..=9).map(|knot| (knot, on(sheet, knot))).collect(),
        })
    }
}

/// The spot, moved onto those lines that show, and whether both do.
fn snapped(pyramid: &Pyramid, spot: Vector, basis: Basis) -> (Vector, bool) {
    let [level, plumb] = lines::crossing(pyramid, spot, basis)
        .map(|ridge| (ridge.contrast >= BELIEVED).then_some(ridge.offset));
    let shift = basis.down * level.unwrap_or(0.0) + basis.across * plumb.unwrap_or(0.0);
    (spot + shift, level.and(plumb).is_some())
}

fn confirmed(pyramid: &Pyramid, spot: Vector, basis: Basis) -> Option<Vector> {
    let (spot, is_crossing) = snapped(pyramid, spot, basis);
    (is_crossing && pyramid.contains(spot)).then_some(spot)
}
