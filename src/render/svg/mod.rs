//! Draws a scene as SVG.
//!
//! Each role has a shape as well as a colour, so that a picture keeps its meaning in black and
//! white. The colours themselves are in [`STYLE`], under the classes that [`class`] names.

mod arrows;
mod cells;
mod glyphs;
mod legend;
mod plan;

use maud::{Markup, html};

pub use legend::legend;
use plan::{CELL, Measures};

use crate::explain::{Colour, Role, Scene};
use crate::grid::{Cell, House, HouseKind};

/// The style sheet that a page needs for its drawings.
pub const STYLE: &str = include_str!("style.css");

/// The room for the names of rows and columns.
const MARGIN: f64 = 30.0;
/// The room for the outer half of the frame.
const RIM: f64 = 3.0;

/// Whether rows and columns are named along the edges. They are where a text refers to them.
#[derive(Clone, Copy, PartialEq, Eq)]
pub enum Axes {
    Named,
    Bare,
}

/// The `description` is what a screen reader says in its place.
pub fn draw(scene: &Scene, axes: Axes, description: &str) -> Markup {
    let plan = Measures::new(scene);
    let margin = if axes == Axes::Named { MARGIN } else { RIM };
    let extent = margin + plan.width() + RIM;
    html! {
        svg.grid viewBox={ (-margin) " " (-margin) " " (extent) " " (extent) }
            role="img" aria-label=(description) {
            @for (cell, face) in scene.faces() { (cells::background(cell, face)) }
            (rules(scene, &plan))
            @if axes == Axes::Named { (names(scene)) }
            @for arrow in scene.arrows.iter().rev() { (arrows::between(arrow, scene, &plan)) }
            g font-size=(plan.mark_size()) {
                @for (cell, face) in scene.faces() { (cells::contents(cell, face, &plan)) }
            }
        }
    }
}

/// The class that gives a role its colours, in a drawing and in the words beside it.
pub fn class(role: Role) -> &'static str {
    const GROUPS: [&str; Colour::COUNT] = ["teal", "pink", "orange", "violet", "olive"];
    match role {
        Role::House | Role::Possible => "grey",
        Role::Pattern | Role::Blocker => "amber",
        Role::Group(colour) => GROUPS[colour.index()],
        Role::Assumed => "purple",
        Role::Denied => "blue",
        Role::Follows | Role::Placed => "green",
        Role::Removed | Role::Cleared | Role::Conflict => "red",
    }
}

fn rules(scene: &Scene, plan: &Measures) -> Markup {
    let (geometry, width) = (scene.geometry, plan.width());
    let every = |rows: usize, cols: usize| -> String {
        let offsets = |step| (step..geometry.side()).step_by(step).map(|line| line as f64 * CELL);
        let across = offsets(rows).map(|y| format!("M0 {y}h{width}"));
        across.chain(offsets(cols).map(|x| format!("M{x} 0v{width}"))).collect()
    };
    html! {
        path.cells d=(every(1, 1)) {}
        path.boxes d={ (every(geometry.box_rows(), geometry.box_cols())) "M0 0H" (width) "V" (width) "H0z" } {}
    }
}

fn names(scene: &Scene) -> Markup {
    let stress = |kind, number| {
        scene.role_of(House::new(kind, number)).map(|role| format!("named {}", class(role)))
    };
    let edge = -MARGIN / 2.0;
    html! {
        g.axes {
            @for line in 0..scene.geometry.side() {
                @let middle = plan::centre(Cell::new(line, line)).x;
                text class=[stress(HouseKind::Column, line)] x=(middle) y=(edge) { "c" (line + 1) }
                text class=[stress(HouseKind::Row, line)] x=(edge) y=(middle) { "r" (line + 1) }
            }
        }
    }
}
