//! A picture at several scales, and the places between its pixels.

use std::array;
use std::ops::{Add, Mul, Sub};

use image::{GrayImage, ImageBuffer, Pixel, RgbImage};

/// A place or a step in the picture, in its pixels, with the top left corner at 0.
#[derive(Clone, Copy, Debug, Default, PartialEq)]
pub struct Vector {
    pub x: f32,
    pub y: f32,
}

impl Vector {
    pub fn new(x: f32, y: f32) -> Self {
        Self { x, y }
    }

    pub fn dot(self, other: Self) -> f32 {
        self.x * other.x + self.y * other.y
    }

    /// Positive if `other` is clockwise from this step.
    pub fn cross(self, other: Self) -> f32 {
        self.x * other.y - self.y * other.x
    }

    pub fn length(self) -> f32 {
        self.dot(self).sqrt()
    }

    pub fn towards(self, other: Self, share: f32) -> Self {
        self + (other - self) * share
    }
}

impl Add for Vector {
    type Output = Self;

    #[inline]
    fn add(self, other: Self) -> Self {
        Self::new(self.x + other.x, self.y + other.y)
    }
}

impl Sub for Vector {
    type Output = Self;

    #[inline]
    fn sub(self, other: Self) -> Self {
        Self::new(self.x - other.x, self.y - other.y)
    }
}

impl Mul<f32> for Vector {
    type Output = Self;

    #[inline]
    fn mul(self, factor: f32) -> Self {
        Self::new(self.x * factor, self.y * factor)
    }
}

/// The picture at one scale.
pub struct Octave {
    colour: RgbImage,
    pub grey: GrayImage,
    /// Its pixels for each of the picture's.
    pub scale: f32,
}

impl Octave {
    #[inline]
    pub fn grey_at(&self, spot: Vector) -> f32 {
        between_pixels::<_, 1>(&self.grey, spot * self.scale)[0]
    }

    #[inline]
    pub fn colour_at(&self, spot: Vector) -> [f32; 3] {
        between_pixels(&self.colour, spot * self.scale)
    }
}

/// The picture, then its half, its quarter and so on.
pub struct Pyramid {
    pub octaves: Vec<Octave>,
}

impl Pyramid {
    /// The fewest pixels on a side in which a grid can be read.
    const SMALLEST: u32 = 90;

    /// `None` for a picture that is too small to hold a grid.
    pub fn new(picture: RgbImage) -> Option<Self> {
        let halves = std::iter::successors(Some(picture), |colour| Some(halved(colour)));
        let octaves: Vec<_> = halves
            .take_while(|colour| colour.width().min(colour.height()) >= Self::SMALLEST)
            .zip(0..)
            .map(|(colour, depth)| Octave {
                grey: grey(&colour),
                colour,
                scale: 0.5f32.powi(depth),
            })
            .collect();
        (!octaves.is_empty()).then_some(Self { octaves })
    }

    /// The coarsest octave in which this length still has so many pixels.
    pub fn resolving(&self, length: f32, pixels: f32) -> &Octave {
        let fine_enough = self.octaves.iter().rfind(|octave| length * octave.scale >= pixels);
        fine_enough.unwrap_or(&self.octaves[0])
    }

    pub fn contains(&self, spot: Vector) -> bool {
        let (width, height) = self.octaves[0].grey.dimensions();
        (0.0..=width as f32).contains(&spot.x) && (0.0..=height as f32).contains(&spot.y)
    }
}

pub fn luma([red, green, blue]: [f32; 3]) -> f32 {
    0.3 * red + 0.59 * green + 0.11 * blue
}

/// 0 if there are no values.
pub fn median(values: impl Iterator<Item = f32>) -> f32 {
    let mut values: Vec<_> = values.collect();
    let middle = values.len() / 2;
    if values.is_empty() { 0.0 } else { *values.select_nth_unstable_by(middle, f32::total_cmp).1 }
}

fn grey(colour: &RgbImage) -> GrayImage {
    let pixels = colour.as_chunks::<3>().0.iter();
    let greys = pixels.map(|pixel| (luma(pixel.map(f32::from)) + 0.5) as u8).collect();
    GrayImage::from_raw(colour.width(), colour.height(), greys).expect("the sizes are the same")
}

/// The mean of each square of four pixels. This takes a tenth of the time of a general resize.
pub fn halved(picture: &RgbImage) -> RgbImage {
    let mut half = RgbImage::new(picture.width() / 2, picture.height() / 2);
    let row = (3 * picture.width() as usize).max(1);
    let half_row = (3 * half.width() as usize).max(1);
    for (rows, means) in picture.chunks_exact(2 * row).zip(half.chunks_exact_mut(half_row)) {
        let (upper, lower) = (rows[..row].as_chunks::<6>().0, rows[row..].as_chunks::<6>().0);
        for ((a, b), mean) in upper.iter().zip(lower).zip(means.as_chunks_mut::<3>().0) {
            let sum = |c: usize| a[c] as u16 + a[c + 3] as u16 + b[c] as u16 + b[c + 3] as u16;
            *mean = [0, 1, 2].map(|channel| ((sum(channel) + 2) / 4) as u8);
        }
    }
    half
}

/// Bilinear interpolation. Beyond the picture, its edge goes on.
#[inline]
fn between_pixels<P: Pixel<Subpixel = u8>, const CHANNELS: usize>(
    picture: &ImageBuffer<P, Vec<u8>>,
    spot: Vector,
) -> [f32; CHANNELS] {
    let split = |place: f32, size: u32| {
        let place = (place - 0.5).clamp(0.0, size as f32 - 1.0);
        let whole = (place as u32).min(size - 2);
        (whole as usize, place - whole as f32)
    };
    let ((x, right), (y, down)) = (split(spot.x, picture.width()), split(spot.y, picture.height()));
    let (pixels, width) = (picture.as_chunks::<CHANNELS>().0, picture.width() as usize);
    let square = &pixels[y * width + x..][..width + 2];
    array::from_fn(|channel| {
        let at = |index: usize| f32::from(square[index][channel]);
        let upper = at(0) + (at(1) - at(0)) * right;
        let lower = at(width) + (at(width + 1) - at(width)) * right;
        upper + (lower - upper) * down
    })
}
