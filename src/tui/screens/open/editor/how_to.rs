//! What to do next, so that nobody needs the manual.

use super::desk::{Desk, Layer};
use super::pen::Pen;
use crate::explain::{Narrator, Prose, Role, prose};

const ADD_CELLS: &str = "To add cells, drag out of it, or press Space and use the arrows.";
const TRACE: &str = "with the arrows. You may go back over its cells.";

pub fn type_digits(desk: &Desk) -> Prose {
    Prose::from(match desk.layer {
        Layer::Entries => {
            "The digits that you wrote yourself. Space passes over a given, and Tab switches back to the givens."
        }
        _ => {
            "Row by row, with Space, 0 or a dot for a blank. If you have begun it on paper, Tab switches to your own entries."
        }
    })
}

pub fn draw_regions(desk: &Desk) -> Prose {
    let (len, side) = (desk.outlines().begun_at(desk.cursor.cell).cells.len(), desk.shape().side());
    let cells = Role::Pattern.tag(format!("{len} of {side} cells"));
    match desk.pen {
        Pen::Down if desk.outlines().is_empty() => {
            "Trace the first region with the arrows, or drag over it. Once it is full, the next begins.".into()
        }
        Pen::Down if len < side => prose!("Trace this region " TRACE " It has " cells "."),
        Pen::Down => "Each cell that the arrows reach joins this region.".into(),
        _ if desk.outline().is_none() => {
            "Press Space and trace a region from here with the arrows, or drag over it.".into()
        }
        _ if len == side && !desk.free().is_empty() => {
            "Drag over the next region, or go to it and press Space.".into()
        }
        _ if len > side => {
            "Go to the region that lacks a cell. Drag out of that, or press Space and use the arrows.".into()
        }
        _ => prose!("This region has " cells ". " ADD_CELLS),
    }
}

pub fn draw_cages(desk: &Desk, n: &mut Narrator) -> Prose {
    let has_sum = desk.outline().is_some_and(|cage| cage.sum.is_some());
    match (desk.pen, desk.next_start()) {
        (Pen::Down, Some(next)) if has_sum => prose!(
            "Trace this cage " TRACE " Then type the next sum, which begins a cage at "
            {n.cell(next, Role::Pattern)} "."
        ),
        (Pen::Down, None) if has_sum => "Each cell that the arrows reach joins this cage.".into(),
        (Pen::UnderMouse, Some(_)) if desk.is_in_sum => {
            "Drag over the next cage, and type its sum.".into()
        }
        _ if has_sum => {
            prose!("Type to change this cage's sum. " ADD_CELLS " Del takes a cell out.")
        }
        (Pen::Up | Pen::UnderMouse, _) if desk.outline().is_some() => "Type this cage's sum.".into(),
        _ => "Type this cage's sum, and trace its cells with the arrows. Or drag over a cage, and then type its sum.".into(),
    }
}
