//! Tells the givens from the player's digits, by their ink, their strokes and the shade behind them.

use itertools::{Itertools, iproduct};

use super::givens::FEWEST_GIVENS;
use super::patch::Penmanship;
use super::raster::{luma, median};
use super::sight::Sight;
use crate::grid::{Rules, Shape};

/// How unlikely it is, as a natural logarithm, that the evident styles mislead.
const MISLEADING: f32 = 5.0;
/// Shades of paper within so many levels are the same.
const SAME_SHADE: f32 = 10.0;
/// In radians. Navy and royal blue are 0.2 apart.
const OTHER_HUE: f32 = 0.17;
const MOST_SPOILT: usize = 5;

/// One view of which digits are the givens.
pub struct Casting {
    /// For each cell, the probability that its digit, if it has one, is a given.
    pub given: Vec<f32>,
    /// How unlikely this view is.
    pub cost: f32,
}

/// The views that are worth a try, the likeliest first.
pub fn castings(sights: &[Sight]) -> Vec<Casting> {
    let each = |given: &dyn Fn(&Sight) -> f32| sights.iter().map(given).collect_vec();
    let styles = styles(sights);
    let common = styles.iter().filter(|style| style.len() >= FEWEST_GIVENS);
    let common = common.sorted_by(|a, b| formality(b).total_cmp(&formality(a))).collect_vec();
    let mut views = common.iter().map(|print| cast(print, &styles, sights)).collect_vec();
    views.push(each(&|sight| 1.0 - sight.handwritten));

    // Some apps mark the givens only by a shade that no empty cell has.
    let is_shaded = |sight: &Sight| {
        !sights.iter().any(|other| other.filled() < 0.5 && have_same_shade(sight, other))
    };
    views.push(each(&|sight| if is_shaded(sight) { 1.0 - sight.handwritten } else { 0.0 }));
    // A puzzle may be copied out by hand, or set in a font that looks like it.
    if common.is_empty() {
        views.push(each(&|_| 1.0));
    }
    let casting = |(given, rank): (_, u8)| Casting {
        given,
        cost: if rank == 0 { 0.0 } else { MISLEADING + f32::from(rank) },
    };
    views.into_iter().zip(0..).map(casting).collect()
}

/// The probability that each cell's digit is a given, if the givens are in the style of `print`.
fn cast(print: &[&Sight], styles: &[Vec<&Sight>], sights: &[Sight]) -> Vec<f32> {
    let has_handwriting = sights.iter().any(Sight::is_handwritten);
    let given = |sight: &Sight| {
        let typeset = 1.0 - sight.handwritten;
        if print.iter().any(|given| Unlikeness::of(sight, given).is_slight()) {
            return typeset;
        }
        match styles.iter().find(|style| holds(style, sight)) {
            Some(style) if !has_handwriting => {
                let is_players = stands_out(style, print) && !is_recoloured(style, print, sights);
                typeset * if is_players { 0.03 } else { 0.6 }
            }
            _ => typeset / (typeset + 20.0 * sight.handwritten),
        }
    };
    sights.iter().map(given).collect()
}

fn holds(style: &[&Sight], sight: &Sight) -> bool {
    style.iter().any(|member| member.cell == sight.cell)
}

/// Whether a style differs from the print by far more than uneven light makes the print itself vary.
fn stands_out(style: &[&Sight], print: &[&Sight]) -> bool {
    // Glare or a blot can change a few digits in every way but their hue.
    if style.len() <= MOST_SPOILT {
        let from_print =
            |ones: &[&Sight]| median(iproduct!(ones, print).map(|(a, b)| hue_angle(a, b)));
        return from_print(style) > OTHER_HUE.max(5.0 * from_print(print));
    }
    let measures: [fn(Unlikeness) -> f32; 2] = [|apart| apart.colour, |apart| apart.stroke];
    measures.into_iter().any(|measure| {
        let between = |ones: &[&Sight]| {
            median(iproduct!(ones, print).map(|(a, b)| measure(Unlikeness::of(a, b))))
        };
        between(style) > (4.0 * between(print)).max(1.0)
    })
}

/// Apps give another colour to the digits that are selected, or that clash, even if they are givens.
fn is_recoloured(style: &[&Sight], print: &[&Sight], sights: &[Sight]) -> bool {
    let is_selected = |sight: &Sight| {
        let mut ordinary = sights.iter().filter(|other| !other.is_typeset() || holds(print, other));
        !ordinary.any(|other| have_same_shade(sight, other))
    };
    let clashes = |sight: &Sight| {
        let peers = Rules::classic(Shape::USUAL).peers(sight.cell);
        let mut rivals =
            sights.iter().filter(|other| other.is_typeset() && peers.contains(other.cell));
        rivals.any(|other| other.likeliest().0 == sight.likeliest().0)
    };
    style.len() <= 9 && style.iter().all(|sight| is_selected(sight) || clashes(sight))
}

/// Groups the typeset digits, so that each is like some other in its group.
fn styles(sights: &[Sight]) -> Vec<Vec<&Sight>> {
    let mut styles: Vec<Vec<&Sight>> = Vec::new();
    for sight in sights.iter().filter(|sight| sight.is_typeset()) {
        let is_like = |style: &mut Vec<&Sight>| {
            style.iter().any(|other| Unlikeness::of(sight, other).is_slight())
        };
        let joined = styles.extract_if(.., is_like).flatten().chain([sight]).collect();
        styles.push(joined);
    }
    styles
}

/// How two digits differ. Each measure is below 1 if they look as if they were printed together.
#[derive(Clone, Copy)]
struct Unlikeness {
    colour: f32,
    stroke: f32,
}

impl Unlikeness {
    fn of(a: &Sight, b: &Sight) -> Self {
        let (a, b) = (a.penmanship, b.penmanship);
        let apart = |a: [f32; 3], b: [f32; 3]| {
            let [red, green, blue] = [0, 1, 2].map(|channel| a[channel] - b[channel]);
            let tint = (red - green).abs().max((blue - green).abs());
            (luma([red, green, blue]).abs() / 30.0).max(tint / 22.0)
        };
        // A highlight on a screen leaves the ink as it is. A shadow dims ink and paper alike.
        let in_full_light =
            |p: Penmanship| [0, 1, 2].map(|c| 200.0 * p.ink[c] / (p.paper[c] + 1.0));
        Self {
            colour: apart(a.ink, b.ink).min(apart(in_full_light(a), in_full_light(b))),
            stroke: (a.stroke / b.stroke).ln().abs() / 0.19,
        }
    }

    fn is_slight(self) -> bool {
        self.colour.max(self.stroke) < 1.0
    }
}

/// The angle between two inks, each as a change from its paper's colour.
fn hue_angle(a: &Sight, b: &Sight) -> f32 {
    let [a, b] = [a.penmanship, b.penmanship].map(|p| [0, 1, 2].map(|c| p.ink[c] - p.paper[c]));
    let dot = |a: [f32; 3], b: [f32; 3]| (0..3).map(|c| a[c] * b[c]).sum::<f32>();
    (dot(a, b) / (dot(a, a) * dot(b, b)).sqrt().max(1.0)).clamp(-1.0, 1.0).acos()
}

fn have_same_shade(a: &Sight, b: &Sight) -> bool {
    a.penmanship.paper.iter().zip(b.penmanship.paper).all(|(a, b)| (a - b).abs() < SAME_SHADE)
}

/// Givens tend to be greyer, stronger and bolder than entries.
fn formality(style: &[&Sight]) -> f32 {
    median(style.iter().map(|sight| {
        let Penmanship { ink: ink @ [red, green, blue], paper, stroke } = sight.penmanship;
        let tint = red.max(green).max(blue) - red.min(green).min(blue);
        ((luma(ink) - luma(paper)).abs() - 2.0 * tint) / 255.0 + stroke.ln()
    }))
}
