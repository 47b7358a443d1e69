//! The grid's rules and labels.

use ratatui::buffer::Buffer;

use crate::explain::{Diagram, Highlight};
use crate::grid::{House, HouseKind};
use crate::tui::layout::{GridLayout, Look, Span};
use crate::tui::theme::Theme;

#[derive(Clone, Copy, PartialEq, Eq)]
enum Rule {
    First,
    BetweenBoxes,
    BetweenCells,
    Last,
}

/// Where two rules meet: a row of glyphs for each horizontal rule, a column for each vertical.
const HEAVY: [[char; 4]; 4] =
    [['┏', '┳', '┯', '┓'], ['┣', '╋', '┿', '┫'], ['┠', '╂', '┼', '┨'], ['┗', '┻', '┷', '┛']];
const LIGHT: [[char; 4]; 4] =
    [['┌', '┬', '┬', '┐'], ['├', '┼', '┼', '┤'], ['├', '┼', '┼', '┤'], ['└', '┴', '┴', '┘']];

/// The rules across one axis, with their offsets.
fn rules(spans: &[Span], per_box: usize, look: Look) -> Vec<(u16, Rule)> {
    let before = spans.iter().enumerate().filter_map(|(index, span)| {
        let rule = match index {
            0 => Rule::First,
            _ if index.is_multiple_of(per_box) => Rule::BetweenBoxes,
            _ if look == Look::Ruled => Rule::BetweenCells,
            _ => return None,
        };
        Some((span.start - 1, rule))
    });
    before.chain(spans.last().map(|last| (last.start + last.length, Rule::Last))).collect()
}

pub fn draw(diagram: &Diagram, grid: &GridLayout, theme: Theme, buffer: &mut Buffer) {
    let upright = rules(&grid.cols, grid.geometry.box_cols(), grid.look);
    let level = rules(&grid.rows, grid.geometry.box_rows(), grid.look);
    let heavy = |rule| grid.look == Look::Ruled && rule != Rule::BetweenCells;
    let mut put = |x, y, glyph, thin: bool| {
        let style = if thin { theme.hairline() } else { theme.frame() };
        buffer[(grid.area.x + x, grid.area.y + y)].set_char(glyph).set_style(style);
    };
    for &(x, rule) in &upright {
        let glyph = if heavy(rule) { '┃' } else { '│' };
        (level[0].0..grid.area.height).for_each(|y| put(x, y, glyph, rule == Rule::BetweenCells));
    }
    let joints = if grid.look == Look::Ruled { HEAVY } else { LIGHT };
    for &(y, rule) in &level {
        let (glyph, thin) = (if heavy(rule) { '━' } else { '─' }, rule == Rule::BetweenCells);
        (upright[0].0..grid.area.width).for_each(|x| put(x, y, glyph, thin));
        for &(x, across) in &upright {
            put(x, y, joints[rule as usize][across as usize], thin && across == Rule::BetweenCells);
        }
    }
    labels(diagram, grid, theme, buffer);
}

fn labels(diagram: &Diagram, grid: &GridLayout, theme: Theme, buffer: &mut Buffer) {
    let style = |kind, number| {
        let house = House::new(kind, number);
        let pointed =
            diagram.cursor.is_some_and(|cursor| grid.geometry.house_of(cursor, kind) == house);
        let named = pointed || diagram.picture.highlights.contains(&Highlight::House(house));
        if named { theme.accent() } else { theme.faint() }
    };
    let bare = grid.look == Look::Values && grid.geometry.side() > 9;
    let label = |letter, index: usize| format!("{}{}", if bare { "" } else { letter }, index + 1);
    for (index, (col, row)) in grid.cols.iter().zip(&grid.rows).enumerate() {
        let text = label("c", index);
        let x = col.start + grid.indent(index, text.len());
        buffer.set_string(grid.area.x + x, grid.area.y, text, style(HouseKind::Column, index));
        let text = format!("{:>1$}", label("r", index), usize::from(grid.cols[0].start - 1));
        let y = grid.area.y + row.start + (row.length - 1) / 2;
        buffer.set_string(grid.area.x, y, text, style(HouseKind::Row, index));
    }
}
