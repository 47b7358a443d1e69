//! What lies behind a cell, and what is written in it.

use maud::{Markup, html};

use super::class;
use super::glyphs::{cross, glyph};
use super::plan::{CELL, Measures, Point, centre, corner};
use crate::explain::{Face, Glyph, Ink, Label, Origin, Role, Sign, Tint};
use crate::grid::Cell;

/// The reach of the shape around a large digit.
pub const VALUE_RADIUS: f64 = 22.0;
const CROSS_REACH: f64 = 9.0;
/// The height of the tag that bears a letter, and its width for one character.
const TAG: f64 = 17.0;
/// How far the outline of a cell in conflict lies inside it.
const INSET: f64 = 3.0;

pub fn background(cell: Cell, face: &Face) -> Markup {
    let class = match face.tint {
        None => return Markup::default(),
        Some(Tint::Beam) => "beam",
        Some(Tint::House | Tint::Selected | Tint::Cursor) => class(Role::House),
        Some(Tint::Role(role)) => class(role),
    };
    let Point { x, y } = corner(cell);
    html! { rect.wash.(class) x=(x) y=(y) width=(CELL) height=(CELL) {} }
}

/// The digit that is written large: the cell's own, or the one that the step places there.
pub fn large_digit(face: &Face) -> Option<Glyph> {
    face.value
        .or_else(|| face.marks.iter().copied().find(|mark| mark.ink == Ink::Latest(Role::Placed)))
}

pub fn contents(cell: Cell, face: &Face, plan: &Measures) -> Markup {
    let write = |Glyph { digit, ink }, at, radius| glyph(plan.symbols.show(digit), ink, at, radius);
    html! {
        @if face.sign == Some(Sign::Conflict) { (conflict(cell, face)) }
        @if let Some(digit) = large_digit(face) {
            g.value.given[face.value.is_some() && face.origin == Origin::Given] {
                (write(digit, centre(cell), VALUE_RADIUS))
            }
        } @else {
            @if face.sign == Some(Sign::Blocked) { (cross(centre(cell), CROSS_REACH)) }
            @for &mark in &face.marks {
                (write(mark, plan.slot(cell, mark.digit.index()), plan.pitch / 2.0))
            }
        }
        @if let Some(Sign::Was(digit)) = face.sign {
            @let Point { x, y } = corner(cell).shifted(TAG * 0.75, CELL - TAG / 2.0);
            text.was x=(x) y=(y) { (plan.symbols.show(digit)) "→" }
        }
        @for (label, at) in face.labels.iter().zip(tag_places(cell, face, plan)) { (tag(label, at)) }
    }
}

fn conflict(cell: Cell, face: &Face) -> Markup {
    let (Point { x, y }, middle) = (corner(cell).shifted(INSET, INSET), centre(cell));
    let side = CELL - 2.0 * INSET;
    html! {
        rect.conflict x=(x) y=(y) width=(side) height=(side) {}
        @if face.value.is_none() && face.marks.is_empty() {
            text.alarm x=(middle.x) y=(middle.y) { "!" }
        }
    }
}

/// The slots that no mark takes, and then the cell's corners, where a tag covers least.
fn tag_places(cell: Cell, face: &Face, plan: &Measures) -> impl Iterator<Item = Point> {
    let is_small = large_digit(face).is_none();
    let is_free =
        move |slot: &usize| is_small && face.marks.iter().all(|mark| mark.digit.index() != *slot);
    let (near, far) = if is_small { (INSET, CELL - INSET) } else { (TAG / 2.0, CELL - TAG / 2.0) };
    let corners = [(near, near), (far, near), (near, far), (far, far)];
    let corners = corners.map(|(right, down)| corner(cell).shifted(right, down));
    plan.slots().filter(is_free).map(move |slot| plan.slot(cell, slot)).chain(corners)
}

fn tag(label: &Label, at: Point) -> Markup {
    let letter = label.letter.to_string();
    let width = TAG * (1.0 + letter.len() as f64) / 2.0;
    let corner = at.shifted(-width / 2.0, -TAG / 2.0);
    html! {
        g.tag {
            rect x=(corner.x) y=(corner.y) width=(width) height=(TAG) {}
            text x=(at.x) y=(at.y) { (letter) }
        }
    }
}
