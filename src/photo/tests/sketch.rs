//! Draws puzzles as pages and screens show them, and photographs them.

use std::io::Cursor;

use image::{ImageFormat, Rgb as Pixel, RgbImage, imageops};
use itertools::iproduct;
use zeno::{Command, Point};

use crate::grid::Cell;
use crate::render::drawing::{Bounds, Drawing, Figure, Pen, Rgb, Typeface};
use crate::render::raster::{Font, Rasteriser};

const PITCH: f32 = 44.0;
const MARGIN: f32 = 40.0;
pub const INK: Rgb = Rgb([20, 20, 20]);
pub const BLUE: Rgb = Rgb([40, 90, 220]);

pub struct Sketch {
    drawing: Drawing,
    side: usize,
    ink: Rgb,
}

fn point(across: f32, down: f32) -> Point {
    Point::new(MARGIN + across * PITCH, MARGIN + down * PITCH)
}

fn within(cell: Cell, across: f32, down: f32) -> Point {
    point(cell.col() as f32 + across, cell.row() as f32 + down)
}

impl Sketch {
    /// An empty grid, with heavy lines between cells of different regions.
    pub fn ruled(
        side: usize,
        paper: Rgb,
        ink: Rgb,
        region: impl Fn(usize, usize) -> usize,
    ) -> Self {
        let mut sketch =
            Self { drawing: Drawing { ground: paper, figures: Vec::new() }, side, ink };
        for (line, along, is_across) in iproduct!(0..=side, 0..side, [true, false]) {
            let region = |line| if is_across { region(line, along) } else { region(along, line) };
            let is_heavy = line % side == 0 || region(line - 1) != region(line);
            let ends = [along, along + 1].map(|along| match is_across {
                true => point(along as f32, line as f32),
                false => point(line as f32, along as f32),
            });
            sketch.line(&ends, Pen::solid(if is_heavy { 3.0 } else { 1.0 }), ink);
        }
        sketch
    }

    pub fn classic(paper: Rgb, ink: Rgb) -> Self {
        Self::ruled(9, paper, ink, |row, col| row / 3 * 3 + col / 3)
    }

    pub fn page(givens: &str) -> Self {
        Self::classic(Rgb([250, 248, 240]), INK).givens(givens)
    }

    fn line(&mut self, points: &[Point], pen: Pen, colour: Rgb) {
        let rest = points[1..].iter().map(|&point| Command::LineTo(point));
        let path = std::iter::once(Command::MoveTo(points[0])).chain(rest).collect();
        self.drawing.figures.push(Figure::stroked(path, pen, colour));
    }

    fn text(&mut self, text: impl ToString, at: Point, height: u16, weight: u16, colour: Rgb) {
        self.drawing.figures.push(Figure::text(
            text.to_string(),
            Typeface { height, weight },
            at,
            colour,
        ));
    }

    pub fn givens(self, line: &str) -> Self {
        let ink = self.ink;
        self.digits(line, 600, ink)
    }

    pub fn digits(self, line: &str, weight: u16, colour: Rgb) -> Self {
        self.set(line, Typeface { height: 23, weight }, colour)
    }

    pub fn set(mut self, line: &str, Typeface { height, weight }: Typeface, colour: Rgb) -> Self {
        for (index, symbol) in line.chars().enumerate().filter(|&(_, symbol)| symbol != '.') {
            let cell = Cell::new(index / self.side, index % self.side);
            self.text(symbol, within(cell, 0.5, 0.5), height, weight, colour);
        }
        self
    }

    pub fn marks(mut self, cell: Cell, digits: &[u8]) -> Self {
        for &digit in digits {
            let [across, down] =
                [(digit - 1) % 3, (digit - 1) / 3].map(|slot| 0.2 + 0.3 * f32::from(slot));
            self.text(digit, within(cell, across, down), 9, 400, self.ink);
        }
        self
    }

    /// A pencil's line through places in the cell, which run from 0 to 9 each way.
    pub fn pencil(mut self, cell: Cell, places: &[(u8, u8)]) -> Self {
        let share = |place: u8| 0.1 + f32::from(place) * 0.09;
        let points: Vec<_> =
            places.iter().map(|&(x, y)| within(cell, share(x), share(y))).collect();
        self.line(&points, Pen::solid(1.8), Rgb([105, 105, 115]));
        self
    }

    /// A cage for each three cells of a row.
    pub fn cages(mut self) -> Self {
        for (row, col) in iproduct!(0..9, [0, 3, 6]) {
            let corners = [(0.4, 0.1), (2.9, 0.1), (2.9, 0.9), (0.1, 0.9), (0.1, 0.4)];
            let points = corners.map(|(across, down)| within(Cell::new(row, col), across, down));
            self.line(&points, Pen { width: 1.0, dashes: Some([3.0, 3.0]) }, self.ink);
            self.text(10 + row + col, within(Cell::new(row, col), 0.22, 0.2), 8, 400, self.ink);
        }
        self
    }

    pub fn picture(&self) -> RgbImage {
        let far = point(self.side as f32, self.side as f32) + MARGIN.into();
        let painted = Rasteriser::new(&self.drawing, &mut Font::default())
            .paint(Bounds::between(Point::ZERO, far));
        let bytes = painted.pixels.iter().flat_map(|&index| painted.colours[usize::from(index)].0);
        RgbImage::from_raw(far.x as u32, far.y as u32, bytes.collect()).unwrap()
    }

    pub fn png(&self) -> Vec<u8> {
        encoded(&self.picture(), ImageFormat::Png)
    }
}

pub fn encoded(picture: &RgbImage, format: ImageFormat) -> Vec<u8> {
    let mut file = Cursor::new(Vec::new());
    picture.write_to(&mut file, format).unwrap();
    file.into_inner()
}

/// The page on a table: turned, in perspective, curled, dim, and half in shadow.
pub fn photographed(page: &RgbImage, degrees: f32) -> RgbImage {
    let (sin, cos) = degrees.to_radians().sin_cos();
    RgbImage::from_fn(700, 700, |column, row| {
        let [x, y] = [column, row].map(|at| (at as f32 - 350.0) / 480.0);
        let (x, y) = (x / (1.0 + 0.25 * y), y / (1.0 + 0.25 * y));
        let (x, y) = (x * cos + y * sin, y * cos - x * sin);
        let seen = imageops::sample_bilinear(page, x + 0.5, y + 0.5 + 0.012 * (7.0 * x).sin());
        let light = 0.55 + 0.2 * ((column as f32 - 300.0) / 25.0).tanh();
        Pixel(
            seen.map_or([90, 60, 40], |seen| seen.0).map(|value| (f32::from(value) * light) as u8),
        )
    })
}
