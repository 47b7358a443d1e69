//! The few kinds of thing that a drawing is made of.

use std::ops::Range;

use zeno::{Command, PathBuilder, Point};

use super::Rgb;

/// A rectangle of whole pixels. Its right and bottom edges lie just outside it.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Bounds {
    pub left: i32,
    pub top: i32,
    pub right: i32,
    pub bottom: i32,
}

impl Bounds {
    /// The smallest that holds both corners.
    pub fn between(least: Point, most: Point) -> Self {
        let (least, most) = (least.floor(), most.ceil());
        let [left, top, right, bottom] = [least.x, least.y, most.x, most.y].map(|it| it as i32);
        Self { left, top, right, bottom }
    }

    pub fn rows(self) -> Range<i32> {
        self.top..self.bottom
    }

    pub fn width(self) -> usize {
        (self.left..self.right).len()
    }

    pub fn height(self) -> usize {
        self.rows().len()
    }

    pub fn moved(self, [x, y]: [i32; 2]) -> Self {
        let Self { left, top, right, bottom } = self;
        Self { left: left + x, top: top + y, right: right + x, bottom: bottom + y }
    }

    /// What both cover, which may be nothing.
    pub fn cut_to(self, other: Self) -> Self {
        Self {
            left: self.left.max(other.left),
            top: self.top.max(other.top),
            right: self.right.min(other.right),
            bottom: self.bottom.min(other.bottom),
        }
    }

    pub fn meets(self, other: Self) -> bool {
        let common = self.cut_to(other);
        common.width() > 0 && common.height() > 0
    }
}

/// Something written, as the disc that other things have to stay out of.
#[derive(Clone, Copy)]
pub struct Room {
    pub at: Point,
    pub radius: f32,
}

impl Room {
    pub fn is_within(self, distance: f32, point: Point) -> bool {
        (point - self.at).length_squared() < (self.radius + distance).powi(2)
    }
}

/// A line with round ends and corners.
#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Pen {
    pub width: f32,
    /// The lengths of a dash and of a gap.
    pub dashes: Option<[f32; 2]>,
}

impl Pen {
    pub fn solid(width: f32) -> Self {
        Self { width, dashes: None }
    }
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub struct Typeface {
    /// The height of a digit or a capital.
    pub height: u16,
    /// 400 is regular and 700 is bold.
    pub weight: u16,
}

#[derive(Clone, Debug, PartialEq)]
pub enum Form {
    /// It fills its bounds.
    Block,
    /// How much of each pixel within its bounds it covers, row by row.
    Shaded(Vec<u8>),
    /// Without a pen it is filled.
    Path(Vec<Command>, Option<Pen>),
    /// `foot` is the middle of its baseline.
    Text { text: String, typeface: Typeface, foot: [i32; 2] },
}

#[derive(Clone, Debug, PartialEq)]
pub struct Figure {
    pub form: Form,
    pub colour: Rgb,
    /// Nothing of it lies outside them.
    pub bounds: Bounds,
}

impl Figure {
    pub fn block(bounds: Bounds, colour: Rgb) -> Self {
        Self { form: Form::Block, colour, bounds }
    }

    pub fn filled(path: Vec<Command>, colour: Rgb) -> Self {
        Self { bounds: around(&path, 0.0), form: Form::Path(path, None), colour }
    }

    pub fn stroked(path: Vec<Command>, pen: Pen, colour: Rgb) -> Self {
        Self { bounds: around(&path, pen.width), form: Form::Path(path, Some(pen)), colour }
    }

    /// Its baseline falls between two rows of pixels, which keeps small figures sharp.
    pub fn text(text: impl Into<String>, typeface: Typeface, middle: Point, colour: Rgb) -> Self {
        let (text, height) = (text.into(), f32::from(typeface.height));
        let foot = [middle.x, middle.y + height / 2.0].map(|along| along.round() as i32);
        let reach = Point::new(0.75 * text.chars().count() as f32, 1.0) * height;
        let bounds = Bounds::between(middle - reach, middle + reach);
        Self { form: Form::Text { text, typeface, foot }, colour, bounds }
    }
}

fn around(path: &[Command], margin: f32) -> Bounds {
    let held = zeno::bounds(path, zeno::Fill::NonZero, None);
    Bounds::between(held.min - margin.into(), held.max + margin.into())
}

pub fn circle(middle: Point, radius: f32) -> Vec<Command> {
    let mut path = Vec::new();
    path.add_circle(middle, radius);
    path
}

/// It has rounded corners, and reaches this far from its middle.
pub fn rectangle(middle: Point, reach: Point) -> Vec<Command> {
    let corners = [(-1, -1), (1, -1), (1, 1), (-1, 1)];
    rounded(&corners.map(|corner| middle + Point::from(corner) * reach), reach.y * 0.35)
}

pub fn polygon(corners: &[Point]) -> Vec<Command> {
    let onward = corners[1..].iter().map(|&corner| Command::LineTo(corner));
    [Command::MoveTo(corners[0])].into_iter().chain(onward).chain([Command::Close]).collect()
}

/// A closed path through the corners, which are rounded off this far along each side.
pub fn rounded(corners: &[Point], radius: f32) -> Vec<Command> {
    let mut path = Vec::new();
    for (index, &corner) in corners.iter().enumerate() {
        let [before, after] = [corners.len() - 1, 1]
            .map(|step| towards(corner, corners[(index + step) % corners.len()], radius));
        path.push(if index == 0 { Command::MoveTo(before) } else { Command::LineTo(before) });
        path.push(Command::QuadTo(corner, after));
    }
    path.push(Command::Close);
    path
}

/// A straight line from `middle - reach` to `middle + reach`.
pub fn through(middle: Point, reach: Point) -> Vec<Command> {
    vec![Command::MoveTo(middle - reach), Command::LineTo(middle + reach)]
}

/// The point that lies `length` from `from`, on the way to `to`.
pub fn towards(from: Point, to: Point, length: f32) -> Point {
    from + (to - from).normalize() * length
}
