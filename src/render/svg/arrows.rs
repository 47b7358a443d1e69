//! The arrows of an argument.

use maud::{Markup, html};

use super::cells::{VALUE_RADIUS, large_digit};
use super::class;
use super::plan::{Measures, Point, centre};
use crate::explain::{Arrow, EdgeKind, Ink, Role, Scene};
use crate::grid::Candidate;

const HEAD_LENGTH: f64 = 10.0;
const HEAD_REACH: f64 = 4.5;
/// The gap between an arrow and the shapes that it joins.
const CLEARANCE: f64 = 2.0;
/// How far an arrow's control point lies from the straight line, as a share of its length. A bowed
/// arrow does not strike through the marks that are in line with its ends.
const BOW: f64 = 0.16;
const WIDEST_BOW: f64 = 36.0;

/// One end of an arrow, and the room that is left around it.
struct Tip {
    at: Point,
    radius: f64,
}

impl Tip {
    fn new(Candidate { cell, digit }: Candidate, scene: &Scene, plan: &Measures) -> Self {
        let face = scene.face(cell);
        let radius = plan.pitch / 2.0 + CLEARANCE;
        if large_digit(face).is_some() {
            Self { at: centre(cell), radius: VALUE_RADIUS + CLEARANCE }
        } else if face.marks.iter().any(|mark| mark.digit == digit) {
            Self { at: plan.slot(cell, digit.index()), radius }
        } else {
            Self { at: centre(cell), radius }
        }
    }
}

pub fn between(arrow: &Arrow, scene: &Scene, plan: &Measures) -> Markup {
    let (from, to) = (Tip::new(arrow.from, scene, plan), Tip::new(arrow.to, scene, plan));
    let length = from.at.distance(to.at);
    let bow = if arrow.kind == EdgeKind::Ray { 0.0 } else { (length * BOW).min(WIDEST_BOW) };
    let middle = from.at.towards(to.at, length / 2.0);
    // An arrow along the edge of the grid bows inwards.
    let bow = if plan.holds(middle.aside(to.at, bow)) { bow } else { -bow };
    let control = middle.aside(to.at, bow);
    // Between close neighbours there is room only for the head.
    let start = from.at.towards(control, from.radius.min(length / 3.0));
    let tip = to.at.towards(control, to.radius.min(length / 3.0));
    curve(arrow.kind, arrow.ink, [start, control, tip])
}

/// An arrow from the first point to the last, which bends towards the one between.
pub fn curve(kind: EdgeKind, ink: Ink, [start, control, tip]: [Point; 3]) -> Markup {
    let line = match kind {
        EdgeKind::Strong => "strong",
        EdgeKind::Weak => "weak",
        EdgeKind::Ray => "ray",
    };
    let neck = tip.towards(control, HEAD_LENGTH);
    let colour = class(ink.role().unwrap_or(Role::Pattern));
    html! {
        g.arrow.(line).(colour).earlier[matches!(ink, Ink::Earlier(_))] {
            path d={ "M" (start) "Q" (control) " " (neck) } {}
            polygon points={ (tip) " " (neck.aside(tip, HEAD_REACH)) " " (neck.aside(tip, -HEAD_REACH)) } {}
        }
    }
}
