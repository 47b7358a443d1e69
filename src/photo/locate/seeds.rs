//! Patches of paper that lines close in on four sides. Any of them may be a cell or a box.

use image::GrayImage;

use super::lines::Basis;
use crate::photo::raster::{Octave, Vector};

/// A pixel is compared with those up to this far away.
const REACH: usize = 5;
/// The grey levels by which a line differs from its surroundings.
const FAINTEST_LINE: i32 = 2;
const SMALLEST_SIDE: usize = 9;

/// A parallelogram.
#[derive(Clone, Copy)]
pub struct Seed {
    pub centre: Vector,
    pub sides: Basis,
}

/// Paper in one row of pixels, up to but without `end`.
#[derive(Clone, Copy)]
struct Stretch {
    row: usize,
    start: usize,
    end: usize,
}

/// The seeds between dark lines, and those between light ones.
pub fn seeds(octave: &Octave) -> Vec<Seed> {
    let relief = relief(&octave.grey);
    let width = octave.grey.width() as usize;
    let patches = [-1, 1].map(|sign| patches(&relief, width, |rise| sign * rise < FAINTEST_LINE));
    let enlarged = |Seed { centre, sides }| Seed {
        centre: centre * octave.scale.recip(),
        sides: sides.scaled(octave.scale.recip()),
    };
    patches.iter().flatten().filter_map(|patch| parallelogram(patch)).map(enlarged).collect()
}

/// How much lighter each pixel is than its surroundings.
fn relief(grey: &GrayImage) -> Vec<i16> {
    const AREA: i32 = (2 * REACH as i32 + 1).pow(2);
    let (width, height) = (grey.width() as usize, grey.height() as usize);
    let row = |y: usize| &grey.as_raw()[y.saturating_sub(REACH).min(height - 1) * width..][..width];
    let mut relief = Vec::with_capacity(width * height);
    for y in 0..height {
        let mut columns = vec![0u16; width + 2 * REACH];
        for near in y..=y + 2 * REACH {
            columns[REACH..].iter_mut().zip(row(near)).for_each(|(sum, &p)| *sum += u16::from(p));
        }
        let (first, last) = (columns[REACH], columns[REACH + width - 1]);
        columns[..REACH].fill(first);
        columns[REACH + width..].fill(last);
        let around = columns.array_windows::<{ 2 * REACH + 1 }>().map(|c| c.iter().sum::<u16>());
        let rise = |(&pixel, sum)| ((i32::from(pixel) * AREA - i32::from(sum)) / AREA) as i16;
        relief.extend(row(y + REACH).iter().zip(around).map(rise));
    }
    relief
}

/// The connected patches of paper, each as the outermost ends of its rows, so that holes are filled.
fn patches(relief: &[i16], width: usize, is_paper: impl Fn(i32) -> bool) -> Vec<Vec<Stretch>> {
    fn root(parents: &mut [usize], mut index: usize) -> usize {
        while parents[index] != index {
            parents[index] = parents[parents[index]];
            index = parents[index];
        }
        index
    }
    let (mut stretches, mut parents) = (Vec::<Stretch>::new(), Vec::new());
    let mut above = 0..0;
    for (row, rises) in relief.chunks_exact(width).enumerate() {
        let (first, mut end) = (stretches.len(), 0);
        while let Some(gap) = rises[end..].iter().position(|&rise| is_paper(rise.into())) {
            let start = end + gap;
            end = start + rises[start..].iter().take_while(|&&rise| is_paper(rise.into())).count();
            let own = stretches.len();
            parents.push(own);
            above.start += above.clone().take_while(|&other| stretches[other].end <= start).count();
            for other in above.clone().take_while(|&other| stretches[other].start < end) {
                let (a, b) = (root(&mut parents, own), root(&mut parents, other));
                parents[a.max(b)] = a.min(b);
            }
            stretches.push(Stretch { row, start, end });
        }
        above = first..stretches.len();
    }
    let mut patches = vec![Vec::<Stretch>::new(); stretches.len()];
    for (index, stretch) in stretches.into_iter().enumerate() {
        let patch = &mut patches[root(&mut parents, index)];
        match patch.last_mut() {
            Some(last) if last.row == stretch.row => last.end = stretch.end,
            _ => patch.push(stretch),
        }
    }
    patches.retain(|patch| patch.len() >= SMALLEST_SIDE);
    patches
}

/// The patch's shape, if that is near enough to a square.
fn parallelogram(patch: &[Stretch]) -> Option<Seed> {
    let ends = |s: &Stretch| [s.start, s.end].map(|x| Vector::new(x as f32, s.row as f32 + 0.5));
    let outline: Vec<_> = patch.iter().flat_map(ends).collect();
    let utmost = |measure: &dyn Fn(Vector) -> f32| {
        outline.iter().copied().max_by(|&a, &b| measure(a).total_cmp(&measure(b)))
    };
    let middle = outline.iter().fold(Vector::default(), |sum, &spot| sum + spot)
        * (outline.len() as f32).recip();
    let a = utmost(&|spot| (spot - middle).length())?;
    let c = utmost(&|spot| (spot - a).length())?;
    let (b, d) = (utmost(&|spot| spot.cross(c - a))?, utmost(&|spot| -spot.cross(c - a))?);
    let sides = Basis { across: (b - a + c - d) * 0.5, down: (d - a + c - b) * 0.5 };

    let (wide, high) = (sides.across.length(), sides.down.length());
    let filled = patch.iter().map(|stretch| stretch.end - stretch.start).sum::<usize>() as f32;
    let is_squarish = wide.min(high) >= (SMALLEST_SIDE as f32).max(0.55 * wide.max(high))
        && sides.area() > 0.85 * wide * high
        && (a - b + c - d).length() < 0.25 * wide.min(high)
        && (0.88..1.3).contains(&(filled / sides.area()));
    is_squarish.then(|| Seed { centre: (a + b + c + d) * 0.25, sides: sides.upright() })
}
