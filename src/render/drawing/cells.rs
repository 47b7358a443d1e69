//! What is drawn behind and round whole cells.

use itertools::Itertools;
use zeno::Point;

use super::figure::through;
use super::{Bounds, Brief, Figure, Form, Pen, Rgb, cages, outline};
use crate::explain::{Face, Ink, Label, Role, Scene, Shape, Sign, Tint};
use crate::grid::{Cell, CellSet, Decoration, HouseKind, Rule};

/// The colour behind the middle of a cell.
pub fn ground(brief @ Brief { scene, scheme, .. }: Brief, cell: Cell) -> Rgb {
    let Face { tint, marks, .. } = scene.face(cell);
    // A small mark is found sooner by its cell.
    let is_lit = marks.iter().any(|mark| mark.ink == Ink::Lit);
    match tint {
        None | Some(Tint::Beam) if is_lit => scheme.lit(),
        None | Some(Tint::Beam | Tint::House) => house_ground(brief, cell),
        Some(tint) => scheme.wash(*tint),
    }
}

/// The colour that a cell has from its houses. It shows round a cage.
fn house_ground(Brief { scene, scheme, .. }: Brief, cell: Cell) -> Rgb {
    let below = match scene.face(cell).tint {
        _ if scene.shaded.contains(cell) => scheme.wash(Tint::House),
        Some(Tint::Beam) => scheme.wash(Tint::Beam),
        _ => scheme.ground,
    };
    if scene.is_decorated(cell) { scheme.extra_house(below) } else { below }
}

/// A tinted cage lies over its cells' houses, and under the tints of single cells.
pub fn washes(brief @ Brief { scene, measures, scheme }: Brief) -> Vec<Figure> {
    let block = |cell: Cell, colour| {
        let [from, to] = [0, 1].map(|far| measures.corner(cell.row() + far, cell.col() + far));
        Figure::block(Bounds::between(from, to), colour)
    };
    let caged = all_where(scene, |face| matches!(face.tint, Some(Tint::Cage(_))));
    let below = caged.iter().map(|cell| block(cell, house_ground(brief, cell)));
    let above = (scene.shape.cells() - caged).iter().map(|cell| block(cell, ground(brief, cell)));
    below.chain(cages::washes(brief)).chain(above.filter(|it| it.colour != scheme.ground)).collect()
}

/// Strokes in each cell that a draft has yet to give a region.
pub fn hatching(Brief { scene, measures, scheme }: Brief) -> Vec<Figure> {
    let hatch = |cell| {
        let stroke = |aside: f32| {
            let reach = Point::new(1.0, -1.0) * (0.4 - aside.abs()) * measures.pitch;
            through(measures.centre(cell) + (aside * measures.pitch).into(), reach)
        };
        let path = [-0.26, -0.13, 0.0, 0.13, 0.26].map(stroke).concat();
        Figure::stroked(path, Pen::solid(measures.hairline()), scheme.grey(0.16))
    };
    scene.unpainted().iter().map(hatch).collect()
}

/// A line round the shaded houses, where other tints would hide their shading or a copier lose
/// it. A diagonal has its own line.
pub fn house_outline(Brief { scene, measures, scheme }: Brief) -> Option<Figure> {
    let houses = scene.rules.houses().filter(|house| house.kind != HouseKind::Diagonal);
    let shaded = houses.filter(|&house| scene.role_of(house).is_some());
    let shaded = shaded.map(|house| scene.rules.cells_in(house));
    let cells: CellSet = shaded.filter(|cells| cells.is_subset(scene.shaded)).flatten().collect();
    let is_hidden = !scene.cages.is_empty() || !scene.decorations.is_empty();
    // A solid line would pass for a region's border and, in black and white, for a box's.
    let (width, dashes) = match measures.border() {
        width if scheme.is_paper() => (2.2 * width, Some([0.1, 4.0 * width])),
        width if is_hidden && !scene.variant.has(Rule::Jigsaw) => (width, None),
        _ => return None,
    };
    let path = (!cells.is_empty()).then(|| outline::around(cells, 0.0, measures))?;
    Some(Figure::stroked(path, Pen { width, dashes }, scheme.house()))
}

/// A small cross in each empty cell that cannot take the digit in question.
pub fn crosses(Brief { scene, measures, scheme }: Brief) -> Vec<Figure> {
    let is_blocked = |face: &Face| {
        face.sign == Some(Sign::Blocked) && face.value.is_none() && face.marks.is_empty()
    };
    let (arm, colour) = (measures.pitch * 0.09, scheme.faded(scheme.ink(Role::Blocker), 0.8));
    let cross = |cell| {
        let path = [arm, -arm].map(|down| through(measures.centre(cell), Point::new(arm, down)));
        Figure::stroked(path.concat(), Pen::solid(measures.stroke()), colour)
    };
    all_where(scene, is_blocked).iter().map(cross).collect()
}

/// The photo of each cell. It keeps clear of the bottom right corner, where the digit then stands.
pub fn tracings(Brief { scene, measures, scheme }: Brief) -> Vec<Figure> {
    let Some(tracing) = &scene.tracing else { return Vec::new() };
    let side = (measures.pitch * 0.72).round();
    let trace = |cell: Cell| {
        let from = measures.corner(cell.row(), cell.col()) + measures.border().into();
        let (form, colour) = (Form::Shaded(tracing.scaled(cell, side as usize)), scheme.grey(0.66));
        Figure { form, colour, bounds: Bounds::between(from, from + side.into()) }
    };
    scene.shape.cells().iter().map(trace).collect()
}

/// Each label, with those of its cells that show it.
pub fn groups(scene: &Scene) -> Vec<Label> {
    let labels = scene.faces().flat_map(|(_, face)| &face.labels);
    let shown = |label: &Label| Label {
        cells: all_where(scene, |face| face.labels.contains(label)),
        ..*label
    };
    labels.unique_by(|label| (label.letter, label.cells)).map(shown).collect()
}

pub fn all_where(scene: &Scene, holds: impl Fn(&Face) -> bool) -> CellSet {
    scene.faces().filter(|(_, face)| holds(face)).map(|(cell, _)| cell).collect()
}

/// Those of windows on paper, of groups, of broken rules and of the cursor.
pub fn outlines(Brief { scene, measures, scheme }: Brief) -> Vec<Figure> {
    let draw = |cells, inset, width, colour| {
        Figure::stroked(outline::around(cells, inset, measures), Pen::solid(width), colour)
    };
    let (thin, heavy) = (measures.border() * 0.75, measures.border());
    let is_group = |label: &Label| label.cells.len() > 1 || matches!(label.role, Role::Group(_));
    let groups = groups(scene).into_iter().filter(is_group).collect_vec();
    let ink = |role| scheme.faded(scheme.ink(role), 0.85);
    let mut figures = Vec::new();
    for &decoration in scene.decorations.iter().filter(|_| scheme.is_paper()) {
        if let Decoration::Window(cells) = decoration {
            // It keeps clear of the cages' dashes.
            let inset = if measures.is_caged { heavy } else { 2.0 * heavy };
            figures.push(draw(cells, inset, thin, scheme.border()));
        }
    }
    for (index, group) in groups.iter().enumerate() {
        // Groups that share cells lie one inside the other.
        let outside = groups[..index].iter().filter(|other| other.cells.intersects(group.cells));
        let inset = thin * (0.5 + 1.5 * outside.count() as f32);
        figures.push(draw(group.cells, inset, thin, ink(group.role)));
    }
    for (cell, face) in scene.faces() {
        // A tint alone is too quiet to point out a cell with nothing in it, or any on paper.
        let is_blank = face.value.is_none() && face.marks.is_empty();
        let is_quiet = |role: Role| is_blank || (scheme.is_paper() && role.shape() == Shape::Plain);
        match face.tint {
            Some(Tint::Role(role)) if is_quiet(role) && face.labels.is_empty() => {
                figures.push(draw(cell.into(), thin / 2.0, thin, ink(role)));
            }
            _ => {}
        }
    }
    let broken = all_where(scene, |face| face.sign == Some(Sign::Conflict));
    let cursor = all_where(scene, |face| face.tint == Some(Tint::Cursor));
    for (cells, colour) in [(broken, scheme.ink(Role::Conflict)), (cursor, scheme.cursor())] {
        figures.extend(cells.iter().map(|cell| draw(cell.into(), 0.0, heavy, colour)));
    }
    figures
}
