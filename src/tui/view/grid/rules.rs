//! The grid's rules, and the names of its rows and columns.

use ratatui::layout::{Direction, Margin, Position, Rect};

use super::canvas::{Canvas, Ground};
use super::{GridLayout, MarkLayout, Rules};
use crate::explain::Scene;
use crate::grid::{Cell, House, HouseKind};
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

/// The rules that run in one direction, each with its row or column of the screen.
fn rules(grid: &GridLayout, direction: Direction) -> Vec<(u16, Rule)> {
    let (side, level) = (grid.shape.side(), direction == Direction::Horizontal);
    let per_box = if level { grid.shape.box_rows() } else { grid.shape.box_cols() };
    let framed = !level || grid.rules != Rules::BetweenBoxes;
    let before = (0..side).filter_map(|index| {
        let rule = match index {
            0 => framed.then_some(Rule::First)?,
            _ if index.is_multiple_of(per_box) => Rule::BetweenBoxes,
            _ => (grid.rules == Rules::AroundCells).then_some(Rule::BetweenCells)?,
        };
        let cell = grid.cell(Cell::new(index, index));
        Some((if level { cell.y } else { cell.x } - 1, rule))
    });
    let end = if level { grid.area.bottom() } else { grid.area.right() } - 1;
    before.chain(framed.then_some((end, Rule::Last))).collect()
}

pub fn draw(scene: &Scene, grid: &GridLayout, theme: Theme, canvas: &mut Canvas) {
    let (upright, level) = (rules(grid, Direction::Vertical), rules(grid, Direction::Horizontal));
    let (inside, ruled) = (grid.inside(), grid.rules == Rules::AroundCells);
    let mut put = |x, y, glyph, rule, direction| match rule {
        Rule::BetweenCells => {
            canvas.put(Position::new(x, y), glyph, theme.hairline(), Ground::Free)
        }
        _ => canvas.put(Position::new(x, y), glyph, theme.frame(), Ground::Rule(direction)),
    };
    for &(x, rule) in &upright {
        let glyph = if ruled && rule != Rule::BetweenCells { '┃' } else { '│' };
        (inside.y..inside.bottom()).for_each(|y| put(x, y, glyph, rule, Direction::Vertical));
    }
    let joints = if ruled { HEAVY } else { LIGHT };
    for &(y, rule) in &level {
        let glyph = if ruled && rule != Rule::BetweenCells { '━' } else { '─' };
        (inside.x..inside.right()).for_each(|x| put(x, y, glyph, rule, Direction::Horizontal));
        for &(x, across) in &upright {
            let joint = joints[rule as usize][across as usize];
            match rule {
                Rule::BetweenCells => put(x, y, joint, across, Direction::Vertical),
                _ => put(x, y, joint, rule, Direction::Horizontal),
            }
        }
    }
    name_lines(scene, grid, theme, canvas);
    if !theme.can_tint() {
        stress_boxes(scene, grid, theme, canvas);
    }
}

fn name_lines(scene: &Scene, grid: &GridLayout, theme: Theme, canvas: &mut Canvas) {
    let bare = grid.cells == MarkLayout::NARROWEST && grid.shape.side() > 9;
    let name = |letter, index: usize| format!("{}{}", if bare { "" } else { letter }, index + 1);
    let style = |kind, index| {
        scene.role_of(House::new(kind, index)).map_or(theme.faint(), |role| theme.axis(role))
    };
    for index in 0..grid.shape.side() {
        let (col, row) = (name("c", index), name("r", index));
        let centre = grid.centre(Cell::new(index, index), 1);
        let above = Position::new(centre.x - col.len() as u16 / 2, grid.area.y);
        canvas.write(above, &col, style(HouseKind::Column, index), Ground::Bystander);
        let left = Position::new(grid.inside().x - row.len() as u16, centre.y);
        canvas.write(left, &row, style(HouseKind::Row, index), Ground::Bystander);
    }
}

/// Without tints, a box under discussion gets a heavy frame, as a line gets a marked name.
fn stress_boxes(scene: &Scene, grid: &GridLayout, theme: Theme, canvas: &mut Canvas) {
    let is_named = |house: &House| house.kind == HouseKind::Box && scene.role_of(*house).is_some();
    for house in scene.rules.houses().filter(is_named) {
        let cells = scene.rules.cells_in(house).iter().map(|cell| grid.cell(cell));
        let frame = cells.reduce(Rect::union).unwrap_or_default().outer(Margin::new(1, 1));
        for at in frame.intersection(grid.inside()).positions() {
            let sides = [
                [at.x == frame.left(), at.x + 1 == frame.right()],
                [at.y == frame.top(), at.y + 1 == frame.bottom()],
            ];
            let (glyph, direction) = match sides {
                [[false, false], [false, false]] => continue,
                [_, [false, false]] => ('┃', Direction::Vertical),
                [[false, false], _] => ('━', Direction::Horizontal),
                [[_, right], [_, bottom]] => {
                    (HEAVY[3 * usize::from(bottom)][3 * usize::from(right)], Direction::Horizontal)
                }
            };
            canvas.put(at, glyph, theme.accent(), Ground::Rule(direction));
        }
    }
}
