//! How clearly each border of a lattice's cells is drawn, and what that says about the grid.

use std::collections::BTreeMap;

use itertools::{Itertools, iproduct};

use super::lattice::{Knot, Lattice};
use super::lines::{self, BELIEVED};
use crate::photo::raster::{Pyramid, median};

/// Which way a border leaves its knot.
#[derive(Clone, Copy, PartialEq, Eq, PartialOrd, Ord)]
enum Way {
    Across,
    Down,
}

impl Way {
    const BOTH: [Self; 2] = [Self::Across, Self::Down];

    /// The knot so many cells this way, on the line so many cells aside.
    fn knot(self, (x, y): Knot, along: i32, aside: i32) -> Knot {
        match self {
            Self::Across => (x + along, y + aside),
            Self::Down => (x + aside, y + along),
        }
    }
}

pub struct Borders {
    contrasts: BTreeMap<(Knot, Way), f32>,
    /// The contrast at which a border counts half.
    faint: f32,
}

impl Borders {
    /// It reaches one cell beyond the crossings, since a grid need not have a frame.
    pub fn of(pyramid: &Pyramid, lattice: &Lattice) -> Self {
        let [columns, rows] = lattice.extent().map(|range| range.start - 1..range.end + 1);
        let spots: BTreeMap<_, _> =
            iproduct!(columns, rows).filter_map(|knot| Some((knot, lattice.at(knot)?))).collect();
        let measure = |(&knot, way): (&Knot, Way)| {
            let spot = |along, aside| spots.get(&way.knot(knot, along, aside)).copied();
            let (from, to) = (spot(0, 0)?, spot(1, 0)?);
            let aside = spot(0, 1).or(spot(0, -1))? - from;
            let is_in_view = pyramid.contains(from.towards(to, 0.5));
            is_in_view.then(|| ((knot, way), lines::border(pyramid, from, to, aside)))
        };
        let contrasts: BTreeMap<_, _> =
            iproduct!(spots.keys(), Way::BOTH).filter_map(measure).collect();
        let drawn = contrasts.values().copied().filter(|&contrast| contrast > BELIEVED);
        let faint = BELIEVED.max(median(drawn) / 8.0);
        Self { contrasts, faint }
    }

    fn contrast(&self, knot: Knot, way: Way) -> f32 {
        self.contrasts.get(&(knot, way)).copied().unwrap_or(0.0)
    }

    /// From 0 for no border to 1.
    fn presence(&self, knot: Knot, way: Way) -> f32 {
        let squared = self.contrast(knot, way).powi(2);
        squared / (squared + self.faint.powi(2))
    }

    /// The share of a square's borders that are drawn.
    pub fn completeness(&self, corner: Knot, cells: i32) -> f32 {
        let borders = iproduct!(Way::BOTH, 0..cells, 0..=cells);
        let drawn =
            borders.map(|(way, along, aside)| self.presence(way.knot(corner, along, aside), way));
        drawn.sum::<f32>() / (2 * cells * (cells + 1)) as f32
    }

    /// The top left corner of the square that is best drawn. Where a keypad or another table lines up
    /// with the grid, the heavy lines of the boxes decide.
    pub fn best_square(&self, cells: i32) -> Option<Knot> {
        let merit = |corner: Knot| {
            let lines = iproduct!(Way::BOTH, [0, cells / 3, 2 * cells / 3, cells], 0..cells);
            let weight = |(way, aside, along): (Way, _, _)| {
                (self.contrast(way.knot(corner, along, aside), way) / self.faint).ln_1p()
            };
            self.completeness(corner, cells)
                + 0.1 * lines.map(weight).sum::<f32>() / (8 * cells) as f32
        };
        let corners = self.contrasts.keys().map(|&(knot, _)| knot).dedup();
        let merits = corners.map(|corner| (corner, merit(corner)));
        merits.max_by(|a, b| a.1.total_cmp(&b.1)).map(|(corner, _)| corner)
    }

    /// The numbers of columns and of rows that most lines run through.
    pub fn size(&self) -> [usize; 2] {
        Way::BOTH.map(|way| {
            let mut drawn = BTreeMap::<i32, f32>::new();
            for &(knot, _) in self.contrasts.keys().filter(|(_, other)| *other == way) {
                let along = if way == Way::Across { knot.0 } else { knot.1 };
                *drawn.entry(along).or_default() += self.presence(knot, way);
            }
            let most = drawn.values().copied().fold(0.0, f32::max);
            drawn.values().filter(|&&lines| lines > 0.65 * most).count()
        })
    }

    /// The number of cells on a side, if they make a square with all its borders.
    pub fn whole_side(&self) -> Option<usize> {
        let [side, rows] = self.size();
        let is_whole = |corner| self.completeness(corner, side as i32) > 0.8;
        (side == rows && side > 0 && self.best_square(side as i32).is_some_and(is_whole))
            .then_some(side)
    }

    /// Whether the heavy borders of a 9×9 close in groups of nine cells that are not boxes.
    pub fn is_irregular(&self) -> bool {
        let inner = iproduct!(Way::BOTH, 0..9, 1..9)
            .map(|(way, along, aside)| (way.knot((0, 0), along, aside), way));
        let sorted = inner
            .clone()
            .map(|(knot, way)| self.contrast(knot, way))
            .sorted_by(f32::total_cmp)
            .collect_vec();
        // Nine regions of any shape need at least as many heavy borders as boxes do, which is 36.
        let between = (sorted[40] + sorted[sorted.len() - 18]) / 2.0;
        let mut regions: BTreeMap<Knot, Knot> =
            iproduct!(0..9, 0..9).map(|cell| (cell, cell)).collect();
        for (knot, way) in inner.filter(|&(knot, way)| self.contrast(knot, way) <= between) {
            let (kept, joined) = (regions[&knot], regions[&way.knot(knot, 0, -1)]);
            regions
                .values_mut()
                .filter(|region| **region == joined)
                .for_each(|region| *region = kept);
        }
        let boxes =
            regions.iter().map(|(&(x, y), region)| (region, (x / 3, y / 3))).into_group_map();
        boxes.values().filter(|boxes| boxes.len() == 9 && !boxes.iter().all_equal()).count() >= 2
    }
}
