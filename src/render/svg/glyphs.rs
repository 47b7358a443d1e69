//! A digit or a mark, with the shape that says what it is to the argument.
//!
//! What is true is solid, and what is false is hollow.

use maud::{Markup, html};

use super::class;
use super::plan::Point;
use crate::explain::{Ink, Role};

/// How far a diamond's points reach beyond the circle that it stands in for.
const DIAMOND: f64 = 1.25;
/// How far a stroke through a circle reaches along each axis.
const DIAGONAL: f64 = std::f64::consts::FRAC_1_SQRT_2;

/// Writes the symbol, in a shape that reaches `radius` from its middle.
pub fn glyph(symbol: &str, ink: Ink, at: Point, radius: f64) -> Markup {
    let text = |class: Option<&str>| html! { text class=[class] x=(at.x) y=(at.y) { (symbol) } };
    match ink {
        Ink::Plain => text(None),
        Ink::Receded => text(Some("receded")),
        Ink::Lit => text(Some("lit")),
        Ink::Struck(role) => html! { g.struck.(class(role)) { (text(None)) (stroke(at, radius)) } },
        Ink::Earlier(role) | Ink::Latest(role) => {
            let is_solid =
                matches!(role, Role::Assumed | Role::Follows | Role::Placed | Role::Conflict);
            html! {
                g.badge.(class(role)).solid[is_solid].earlier[ink == Ink::Earlier(role)] {
                    (shape(role, at, radius))
                    (text(None))
                }
            }
        }
    }
}

fn shape(role: Role, at: Point, radius: f64) -> Markup {
    let circle =
        |class: Option<&str>| html! { circle class=[class] cx=(at.x) cy=(at.y) r=(radius) {} };
    let square = |side: f64| {
        let corner = at.shifted(-side / 2.0, -side / 2.0);
        html! { rect x=(corner.x) y=(corner.y) width=(side) height=(side) rx="2" {} }
    };
    match role {
        Role::House | Role::Possible => Markup::default(),
        Role::Pattern | Role::Blocker | Role::Group(_) | Role::Conflict => {
            square(2.0 * radius - 1.0)
        }
        Role::Follows | Role::Placed => circle(None),
        Role::Denied => circle(Some("hollow")),
        Role::Removed | Role::Cleared => html! { (circle(Some("heavy"))) (stroke(at, radius)) },
        Role::Assumed => {
            let reach = radius * DIAMOND;
            let points = [(0.0, -reach), (reach, 0.0), (0.0, reach), (-reach, 0.0)];
            html! { polygon points={ @for (right, down) in points { (at.shifted(right, down)) " " } } {} }
        }
    }
}

fn stroke(at: Point, radius: f64) -> Markup {
    let reach = radius * DIAGONAL;
    html! { path.stroke d={ "M" (at.shifted(-reach, reach)) "L" (at.shifted(reach, -reach)) } {} }
}

/// The sign of a cell that cannot take the digit in question.
pub fn cross(at: Point, reach: f64) -> Markup {
    let arm = |down: f64| format!("M{}L{}", at.shifted(-reach, down), at.shifted(reach, -down));
    html! { path.cross d={ (arm(reach)) (arm(-reach)) } {} }
}
