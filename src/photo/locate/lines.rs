//! Looks for a ruled line near where one is expected. It may be dark, light, or only a change of shade.

use std::array;

use crate::photo::raster::{Octave, Pyramid, Vector};

/// Samples across one cell.
const STEPS: f32 = 32.0;
/// A line is looked for up to so many samples to either side.
const REACH: usize = 7;
/// A line is compared with the paper so many samples away.
const FLANKS: [usize; 2] = [2, 4];
const OFFSETS: usize = 2 * REACH + 1;
/// The contrast, in grey levels, from which a line is believed.
pub const BELIEVED: f32 = 1.0;

/// The steps from a crossing of lines to the next ones.
#[derive(Clone, Copy)]
pub struct Basis {
    pub across: Vector,
    pub down: Vector,
}

impl Basis {
    /// Negative if they are a mirror image.
    pub fn area(self) -> f32 {
        self.across.cross(self.down)
    }

    pub fn side(self) -> f32 {
        self.area().abs().sqrt()
    }

    pub fn scaled(self, factor: f32) -> Self {
        Self { across: self.across * factor, down: self.down * factor }
    }

    pub fn swapped(self) -> Self {
        Self { across: self.down, down: self.across }
    }

    /// The same lines, with `across` as near to the right as it can be.
    pub fn upright(self) -> Self {
        let turned = |basis: &Self| Some(Self { across: basis.down, down: basis.across * -1.0 });
        let turns = std::iter::successors(Some(self), turned).take(4);
        turns.max_by(|a, b| a.across.x.total_cmp(&b.across.x)).unwrap_or(self)
    }
}

/// Where a line was found, as a share of a cell from where it was expected.
#[derive(Clone, Copy)]
pub struct Ridge {
    pub offset: f32,
    pub contrast: f32,
}

/// The two lines that cross near a spot: the one that runs across, and the one that runs down.
pub fn crossing(pyramid: &Pyramid, spot: Vector, basis: Basis) -> [Ridge; 2] {
    let octave = pyramid.resolving(basis.side(), 0.7 * STEPS);
    [basis, basis.swapped()].map(|basis| {
        let arms = [-1.0, 1.0].map(|way| contrasts(octave, spot, basis.across * way, basis.down));
        let offset = |index: usize| (index as f32 - REACH as f32) / STEPS;
        // Roots favour a line with both arms over a stronger stroke on one side.
        let merit = |index: usize| {
            (arms[0][index].sqrt() + arms[1][index].sqrt()) * (1.0 - 6.0 * offset(index).powi(2))
        };
        let best = (0..OFFSETS).max_by(|&a, &b| merit(a).total_cmp(&merit(b))).unwrap_or(REACH);
        Ridge { offset: offset(best), contrast: arms[0][best].max(arms[1][best]) }
    })
}

/// The contrast of the line between two neighbouring crossings. `aside` is one cell, square to it.
pub fn border(pyramid: &Pyramid, from: Vector, to: Vector, aside: Vector) -> f32 {
    let octave = pyramid.resolving(aside.length(), 0.7 * STEPS);
    let contrasts = contrasts(octave, from, to - from, aside);
    contrasts[REACH - 1..=REACH + 1].iter().copied().fold(0.0, f32::max)
}

/// The contrast of a line along `length` at each offset. Only what holds all the way along counts,
/// so the strokes of digits and the grain of the paper come to nothing.
fn contrasts(octave: &Octave, start: Vector, length: Vector, aside: Vector) -> [f32; OFFSETS] {
    const PIECES: usize = 5;
    /// The share at each end that belongs to the lines which cross.
    const CORNER: f32 = 0.12;
    const MARGIN: usize = FLANKS[1];
    let (mut sums, mut squares) = ([0.0; OFFSETS], [0.0; OFFSETS]);
    for piece in 0..PIECES {
        let ends = [0.25, 0.75].map(|at| {
            start + length * (CORNER + (1.0 - 2.0 * CORNER) * (piece as f32 + at) / PIECES as f32)
        });
        let profile: [f32; OFFSETS + 2 * MARGIN] = array::from_fn(|index| {
            let shift = aside * ((index as f32 - (REACH + MARGIN) as f32) / STEPS);
            (octave.grey_at(ends[0] + shift) + octave.grey_at(ends[1] + shift)) / 2.0
        });
        for (index, at) in (MARGIN..MARGIN + OFFSETS).enumerate() {
            let flanks: f32 = FLANKS.iter().map(|far| profile[at - far] + profile[at + far]).sum();
            let rise = profile[at] - flanks / 4.0;
            sums[index] += rise;
            squares[index] += rise * rise;
        }
    }
    array::from_fn(|index| {
        let mean = sums[index] / PIECES as f32;
        let spread = (squares[index] / PIECES as f32 - mean * mean).max(0.0).sqrt();
        (mean.abs() - 1.2 * spread).max(0.0)
    })
}
