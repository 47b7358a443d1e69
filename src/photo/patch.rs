//! Straightens a grid, and cuts it into the patches that the network was trained on.

use std::array;
use std::ops::Range;

use image::{Rgb, RgbImage, imageops};
use itertools::{Itertools, iproduct};

use super::locate::Mesh;
use super::raster::{Pyramid, halved, luma, median};
use crate::explain::Tracing;
use crate::grid::{Cell, Shape};

// The side, the span, the middle, `FAINT` and `REVERSED` are the same in tools/digits/cells.py.
pub const SIDE: usize = 32;
/// A straightened cell's side, and what is kept around it. Together they span 1.1 cells.
const PITCH: u32 = 58;
const MARGIN: u32 = 3;
/// The rows and columns of a patch that are clear of the cell's borders.
const MIDDLE: Range<usize> = 7..25;
/// Ink with less than this share of the print's contrast is left faint.
const FAINT: f32 = 0.4;
/// A cell's ink is on the other side of the paper from the grid's if it goes so many times as far.
const REVERSED: f32 = 2.5;
/// The cell of this rank in contrast holds a given, since a puzzle has 17 or more.
const SURELY_PRINTED: usize = 12;

/// A cell, row by row, with its paper at 0 and its ink at 1.
pub type Patch = [f32; SIDE * SIDE];

/// The grid alone, made square.
#[derive(Clone, Debug, Default)]
pub struct Straightened(RgbImage);

impl Straightened {
    pub(super) fn of(pyramid: &Pyramid, mesh: &Mesh) -> Self {
        let octave = pyramid.resolving(mesh.pitch(), 0.75 * PITCH as f32);
        let cells = |pixel: u32| (pixel as f32 + 0.5 - MARGIN as f32) / PITCH as f32;
        let side = 9 * PITCH + 2 * MARGIN;
        Self(RgbImage::from_fn(side, side, |x, y| {
            Rgb(octave.colour_at(mesh.at(cells(x), cells(y))).map(|value| (value + 0.5) as u8))
        }))
    }

    pub(super) fn turned_clockwise(&self, quarters: usize) -> Self {
        Self((0..quarters).fold(self.0.clone(), |grid, _| imageops::rotate90(&grid)))
    }

    /// With the middle of each cell enlarged to fill it.
    pub(super) fn magnified(&self) -> Self {
        const POWER: f32 = 1.7;
        let source = |pixel: u32| {
            let middle = MARGIN + (pixel.saturating_sub(MARGIN) / PITCH).min(8) * PITCH + PITCH / 2;
            middle as f32 + (pixel as f32 - middle as f32) / POWER
        };
        let seen = |x, y| imageops::interpolate_bilinear(&self.0, source(x), source(y));
        Self(RgbImage::from_fn(self.0.width(), self.0.height(), |x, y| {
            seen(x, y).expect("it lies within a cell")
        }))
    }

    /// The ink inside each cell's borders, as it would look in even light.
    pub fn tracing(&self) -> Tracing {
        const INSIDE: Range<u32> = 7..57;
        let cuttings = Cuttings::of(self);
        let trace = |cutting: &Cutting| {
            let full = cuttings.full_ink(cutting);
            let grey = |(y, x)| luma(cutting.colours.get_pixel(x, y).0.map(f32::from));
            let paper = median(iproduct!(INSIDE, INSIDE).map(grey));
            iproduct!(INSIDE, INSIDE).map(|at| (255.0 * (grey(at) - paper) / full) as u8).collect()
        };
        Tracing::new(INSIDE.len(), cuttings.iter().map(trace).collect())
    }

    /// The colours of a cell and its margin.
    fn cut(&self, cell: Cell) -> RgbImage {
        let (side, corner) = (PITCH + 2 * MARGIN, |at: usize| at as u32 * PITCH);
        imageops::crop_imm(&self.0, corner(cell.col()), corner(cell.row()), side, side).to_image()
    }
}

/// The cells of a straightened grid.
pub struct Cuttings {
    cells: Vec<Cutting>,
    /// The contrast of its printed digits.
    print: f32,
}

impl Cuttings {
    pub fn of(grid: &Straightened) -> Self {
        let cells = Shape::USUAL.cells().iter();
        let mut cells = cells.map(|cell| Cutting::of(grid, cell)).collect_vec();
        let is_light_on_dark = cells.iter().map(|cell| cell.shades.lean()).sum::<f32>() > 0.0;
        for cell in &mut cells {
            let Greyscale { darker, lighter, .. } = cell.shades;
            let bias = if is_light_on_dark { REVERSED } else { REVERSED.recip() };
            cell.depth = if lighter * bias > darker { lighter } else { -darker };
        }
        let strongest =
            cells.iter().map(Cutting::contrast).k_largest_by(SURELY_PRINTED, f32::total_cmp);
        // An empty grid has only noise, which must not be made to look like ink.
        let print = strongest.last().unwrap_or(0.0).max(0.08);
        Self { cells, print }
    }

    pub fn iter(&self) -> impl Iterator<Item = &Cutting> {
        self.cells.iter()
    }

    /// The cell's contrast as a share of the print's.
    pub fn strength(&self, cutting: &Cutting) -> f32 {
        cutting.contrast() / self.print
    }

    pub fn patch(&self, cutting: &Cutting) -> Patch {
        let (Greyscale { greys, paper, .. }, full) = (&cutting.shades, self.full_ink(cutting));
        greys.map(|grey| ((grey - paper) / full).clamp(-2.0, 2.0))
    }

    /// The depth of the cell's own ink, unless that is faint.
    fn full_ink(&self, cutting: &Cutting) -> f32 {
        cutting.depth.abs().max(FAINT * self.print * cutting.light()).copysign(cutting.depth)
    }
}

pub struct Cutting {
    pub cell: Cell,
    colours: RgbImage,
    shades: Greyscale,
    /// The ink's grey less the paper's.
    depth: f32,
}

/// A cell in grey, and how far the greys of its middle go to each side of the paper's.
struct Greyscale {
    greys: Patch,
    paper: f32,
    darker: f32,
    lighter: f32,
}

impl Greyscale {
    fn of(colours: &RgbImage, filter: impl Fn([f32; 3]) -> f32) -> Self {
        let pixels = colours.as_chunks::<3>().0;
        let greys: Patch = array::from_fn(|at| filter(pixels[at].map(f32::from)));
        let mut middle = iproduct!(MIDDLE, MIDDLE).map(|(y, x)| greys[y * SIDE + x]).collect_vec();
        let [low, paper, high] = [6, middle.len() / 2, middle.len() - 7]
            .map(|rank| *middle.select_nth_unstable_by(rank, f32::total_cmp).1);
        Self { greys, paper, darker: paper - low, lighter: high - paper }
    }

    /// Positive for light ink.
    fn lean(&self) -> f32 {
        self.lighter - self.darker
    }
}

/// How a digit is drawn, whichever digit it is.
#[derive(Clone, Copy, Debug)]
pub struct Penmanship {
    pub ink: [f32; 3],
    pub paper: [f32; 3],
    /// The width of its strokes, as a share of the cell's.
    pub stroke: f32,
}

impl Cutting {
    fn of(grid: &Straightened, cell: Cell) -> Self {
        let colours = grid.cut(cell);
        let small = halved(&colours);
        // A red or blue digit can be as light as the shade behind it.
        let tinted = [0, 2].map(|channel| Greyscale::of(&small, |colour| colour[channel]));
        let shades = tinted.into_iter().fold(Greyscale::of(&small, luma), |best, other| {
            if other.lean().abs() > 2.0 * best.lean().abs() + 20.0 { other } else { best }
        });
        Self { cell, colours, shades, depth: 0.0 }
    }

    /// The ink's depth as a share of the light, which a shadow leaves the same.
    fn contrast(&self) -> f32 {
        self.depth.abs() / self.light()
    }

    fn light(&self) -> f32 {
        // In the dark there is only noise.
        self.shades.paper + self.depth.max(0.0) + 16.0
    }

    pub fn penmanship(&self) -> Penmanship {
        const INSIDE: Range<u32> = 11..53;
        let colour = |x, y| self.colours.get_pixel(x, y).0.map(f32::from);
        let middle = 2 * MIDDLE.start as u32..2 * MIDDLE.end as u32;
        let middle = iproduct!(middle.clone(), middle).map(|(x, y)| colour(x, y)).collect_vec();
        let paper = [0, 1, 2].map(|channel| median(middle.iter().map(|colour| colour[channel])));
        let away = |colour: [f32; 3]| luma(array::from_fn(|c| (colour[c] - paper[c]).abs()));
        let deepest = middle.into_iter().k_largest_by(24, |&a, &b| away(a).total_cmp(&away(b)));
        let ink =
            deepest.fold([0.0; 3], |sum, colour| array::from_fn(|c| sum[c] + colour[c] / 24.0));

        // A stroke's area is its width times half of its outline.
        let full = away(ink).max(1.0);
        let inked = |x, y| (2.0 * away(colour(x, y)) / full - 0.5).clamp(0.0, 1.0);
        let (mut area, mut outline) = (0.0, 1.0);
        for (x, y) in iproduct!(INSIDE, INSIDE) {
            let here = inked(x, y);
            area += here;
            outline += ((inked(x + 1, y) - here).powi(2) + (inked(x, y + 1) - here).powi(2)).sqrt();
        }
        Penmanship { ink, paper, stroke: (2.0 * area / outline).max(0.5) / PITCH as f32 }
    }
}
