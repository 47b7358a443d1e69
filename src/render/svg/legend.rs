//! Says what the shapes and lines of a drawing mean.

use maud::{Markup, html};

use super::arrows::curve;
use super::cells::large_digit;
use super::glyphs::{cross, glyph};
use super::plan::Point;
use crate::explain::{Ink, Meaning, Role, Scene};

const MIDDLE: Point = Point { x: 0.0, y: 0.0 };
const RADIUS: f64 = 9.0;
/// Half the length of a sample arrow.
const ARROW_REACH: f64 = 17.0;
/// Half the height of a sample, which has room for the widest shape.
const ROOM: f64 = 12.0;
/// Stands for any digit.
const PLACEHOLDER: &str = "n";

pub fn legend(scene: &Scene) -> Option<Markup> {
    // A digit that is placed is written large, over the marks that were struck off in its cell.
    let small = || scene.faces().filter(|(_, face)| large_digit(face).is_none());
    let is_drawn = |meaning: &&Meaning| match **meaning {
        Meaning::Struck(role) => {
            small().flat_map(|(_, face)| &face.marks).any(|mark| mark.ink == Ink::Struck(role))
        }
        _ => true,
    };
    let meanings = scene.legend(&scene.arrows);
    (!meanings.is_empty()).then(|| html! {
        @for &meaning in meanings.iter().filter(is_drawn) { span { (sample(meaning)) " " (meaning.name()) } " " }
    })
}

fn sample(meaning: Meaning) -> Markup {
    let drawing = match meaning {
        Meaning::Role(role) | Meaning::OneOf(role) => {
            glyph(PLACEHOLDER, Ink::Latest(role), MIDDLE, RADIUS)
        }
        Meaning::Removal => glyph(PLACEHOLDER, Ink::Latest(Role::Removed), MIDDLE, RADIUS),
        Meaning::Struck(role) => glyph(PLACEHOLDER, Ink::Struck(role), MIDDLE, RADIUS),
        Meaning::Blocked => cross(MIDDLE, ROOM / 2.0),
        Meaning::Edge(kind) => {
            let points = [-ARROW_REACH, 0.0, ARROW_REACH].map(|right| MIDDLE.shifted(right, 0.0));
            curve(kind, Ink::Latest(Role::Pattern), points)
        }
    };
    let reach = if let Meaning::Edge(_) = meaning { ARROW_REACH } else { ROOM };
    html! {
        svg.sample viewBox={ (-reach) " " (-ROOM) " " (2.0 * reach) " " (2.0 * ROOM) } aria-hidden="true" {
            (drawing)
        }
    }
}
