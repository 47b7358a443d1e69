//! Drawing regions and cages. The arrows or the mouse trace one at a time, so each cell takes about
//! one key. A region ends when it is full, and a cage when the next sum is typed.

use std::mem;

use super::canvas::{Canvas, Pen};
use super::draft::{Layer, Outline};
use crate::grid::Cell;
use crate::tui::keymap::Action;

/// Returns a remark if a cell was taken from another outline, which may have been a slip.
pub fn draw(canvas: &mut Canvas, action: Action) -> Option<String> {
    let was_in_sum = mem::take(&mut canvas.is_in_sum);
    match (action, canvas.pen) {
        (Action::Move(_), Pen::Down) => {
            let mut ahead = canvas.cursor;
            ahead.follow(action);
            // The cursor goes round the edges of the grid, but the pen stops there.
            let is_beside = canvas.shape().beside(canvas.cursor.cell.into()).contains(ahead.cell);
            return is_beside.then(|| trace(canvas, ahead.cell)).flatten();
        }
        (Action::Move(_), _) => {
            canvas.pen = Pen::Up;
            canvas.cursor.follow(action);
        }
        (Action::Point(cell), _) => (canvas.cursor.cell, canvas.pen) = (cell, Pen::UnderMouse),
        (Action::DragTo(cell), Pen::UnderMouse) => return drag_to(canvas, cell),
        (Action::Symbol(key), _) => type_figure(canvas, key.to_digit(10)? as usize, was_in_sum),
        (Action::Erase, _) => release(canvas),
        (Action::Pen | Action::Accept, _) if canvas.is_in_mid_cage() => {
            canvas.go_to(Layer::Cages, canvas.next_start()?);
        }
        (Action::Pen | Action::Close, Pen::Down) => canvas.pen = Pen::Up,
        (Action::Pen, _) => canvas.pen = Pen::Down,
        (Action::Accept, _) if !canvas.draft.has_houses() => {
            return canvas.point_out_a_fault();
        }
        (Action::Accept | Action::Switch | Action::Close, _) => canvas.go_on_with_digits(),
        _ => {}
    }
    None
}

fn release(canvas: &mut Canvas) {
    canvas.draft.redraw(canvas.layer, canvas.cursor.cell.into(), None);
    canvas.pen = Pen::Up;
}

/// A quick drag is reported in leaps, so the cells between are traced too.
fn drag_to(canvas: &mut Canvas, end: Cell) -> Option<String> {
    let towards = |at: usize, end: usize| at + usize::from(at < end) - usize::from(at > end);
    let mut remark = None;
    while canvas.cursor.cell != end {
        let at = canvas.cursor.cell;
        let next = Cell::new(towards(at.row(), end.row()), towards(at.col(), end.col()));
        remark = trace(canvas, next).or(remark);
    }
    remark
}

/// Moves on to a cell, and adds it to the outline that the cursor comes from.
fn trace(canvas: &mut Canvas, cell: Cell) -> Option<String> {
    let own = canvas.outline();
    canvas.cursor.cell = cell;
    if own.cells.contains(cell) {
        return None;
    }
    let (had_gaps, was_free) = (!canvas.free().is_empty(), canvas.free().contains(cell));
    canvas.draft.put(canvas.layer, Outline { cells: own.cells.with(cell), ..own });
    if canvas.layer == Layer::Regions && own.cells.len() + 1 == canvas.shape().side() {
        end_region(canvas);
    }
    if had_gaps && canvas.free().is_empty() && canvas.pen == Pen::Down {
        canvas.pen = Pen::Up;
    }
    let noun = canvas.layer.noun();
    (!was_free).then(|| format!("{cell} was in another {noun}. Backspace gives it back."))
}

fn end_region(canvas: &mut Canvas) {
    let (free, side) = (canvas.free(), canvas.shape().side());
    if free.len() == side && canvas.outlines().iter().all(|region| region.cells.len() == side) {
        canvas.draft.put(canvas.layer, Outline { cells: free, sum: 0 });
    }
    if canvas.pen == Pen::Down {
        canvas.go_on_drawing(Layer::Regions);
    }
}

/// A figure goes on with the sum before it, as long as that leaves a sum of digits.
fn type_figure(canvas: &mut Canvas, figure: usize, was_in_sum: bool) {
    let sum = canvas.outline().sum;
    let is_longer = was_in_sum && sum > 0 && sum * 10 + figure <= canvas.shape().house_sum();
    if !is_longer && figure == 0 {
        // It erases, as it does elsewhere, for keyboards that have no Del.
        if !was_in_sum && canvas.pen != Pen::Down {
            release(canvas);
        }
        return;
    }
    if !is_longer && sum > 0 && canvas.pen == Pen::Down {
        canvas.cursor.cell = canvas.next_start().unwrap_or(canvas.cursor.cell);
    }
    if !canvas.is_in_outline() {
        canvas.pen = if canvas.next_start().is_some() { Pen::Down } else { Pen::Up };
    }
    let sum = if is_longer { sum * 10 + figure } else { figure };
    canvas.draft.put(canvas.layer, Outline { sum, ..canvas.outline() });
    canvas.is_in_sum = true;
}
