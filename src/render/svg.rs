//! Writes a scene's drawing as SVG, for paper.

use itertools::Itertools;
use maud::{Markup, html};
use zeno::{Command, Point};

use super::drawing::{Axes, Drawing, Figure, Form, Measures, Pen, Scheme, Typeface};
use crate::explain::Scene;

/// The side of a cell.
const PITCH: u16 = 56;
/// The height of a digit, as a share of the font's size, in the fonts that a page asks for.
const DIGIT_HEIGHT: f32 = 0.71;

/// Rows and columns with their names.
pub const NAMED: Axes = Axes::Named(11);

/// The `description` is what a screen reader says in its place.
pub fn draw(scene: &Scene, axes: Axes, description: &str) -> Markup {
    let origin = if axes == Axes::Bare { [1, 1] } else { [30, 22] };
    let measures =
        Measures::new(scene.shape, scene.symbols, origin, PITCH, axes).under(&scene.variant);
    let [width, height] = measures.size();
    let figures = Drawing::new(scene, &measures, &Scheme::PAPER).figures;
    let style = |figure: &Figure| match figure.form {
        Form::Text { typeface, .. } => (figure.colour, Some(typeface)),
        _ => (figure.colour, None),
    };
    html! {
        svg.grid viewBox={ "0 0 " (width) " " (height) } text-anchor="middle" role="img" aria-label=(description) {
            @for alike in figures.chunk_by(|a, b| style(a) == style(b)) {
                @let (colour, typeface) = style(&alike[0]);
                g fill=(colour) font-size=[typeface.map(font_size)] font-weight=[typeface.map(font_weight)] {
                    @for figure in alike { (element(figure)) }
                }
            }
        }
    }
}

fn font_size(typeface: Typeface) -> f32 {
    (f32::from(typeface.height) / DIGIT_HEIGHT).round()
}

/// A reader's font may have only these two.
fn font_weight(typeface: Typeface) -> u16 {
    if typeface.weight < 600 { 400 } else { 700 }
}

fn element(Figure { form, colour, bounds }: &Figure) -> Markup {
    html! {
        @match form {
            Form::Block => rect x=(bounds.left) y=(bounds.top) width=(bounds.width()) height=(bounds.height()) {},
            // Only the editor shows a photo, and that is never printed.
            Form::Shaded(_) => {},
            Form::Path(path, None) => path d=(spelled(path)) {},
            Form::Path(path, Some(Pen { width, dashes })) => {
                path d=(spelled(path)) fill="none" stroke=(colour) stroke-width=(format!("{width:.1}")) stroke-linecap="round"
                    stroke-dasharray=[dashes.map(|[dash, gap]| format!("{dash:.1} {gap:.1}"))] {}
            }
            Form::Text { text, foot: [x, y], .. } => text x=(x) y=(y) { (text) },
        }
    }
}

fn spelled(path: &[Command]) -> String {
    let spell = |verb: char, points: &[Point]| {
        format!("{verb}{}", points.iter().map(|Point { x, y }| format!("{x:.1} {y:.1}")).join(" "))
    };
    let command = |command: &Command| match *command {
        Command::MoveTo(to) => spell('M', &[to]),
        Command::LineTo(to) => spell('L', &[to]),
        Command::QuadTo(control, to) => spell('Q', &[control, to]),
        Command::CurveTo(first, second, to) => spell('C', &[first, second, to]),
        Command::Close => spell('Z', &[]),
    };
    path.iter().map(command).collect()
}
