//! The grid's rules and decorations, and the names of its rows and columns.

use std::ops::Range;

use itertools::{Itertools, iproduct};
use ratatui::layout::{Direction, Margin, Offset, Position};

use super::canvas::{Canvas, Ground};
use super::{GridLayout, MarkLayout, Rules};
use crate::explain::Scene;
use crate::grid::{Cell, Decoration, House, HouseKind};
use crate::tui::theme::Theme;

#[derive(Clone, Copy, PartialEq, Eq)]
enum Weight {
    None,
    Light,
    Heavy,
}

/// The character with these arms: up, down, left and right.
fn joint(arms: [Weight; 4]) -> char {
    const JOINTS: &str = " ╶╺╴─╼╸╾━╷┌┍┐┬┮┑┭┯╻┎┏┒┰┲┓┱┳\
                          ╵└┕┘┴┶┙┵┷│├┝┤┼┾┥┽┿╽┟┢┧╁╆┪╅╈\
                          ╹┖┗┚┸┺┛┹┻╿┞┡┦╀╄┩╃╇┃┠┣┨╂╊┫╉╋";
    let index = arms.iter().fold(0, |index, &arm| index * 3 + arm as usize);
    JOINTS.chars().nth(index).expect("every joint is listed")
}

pub fn draw(scene: &Scene, grid: &GridLayout, theme: Theme, canvas: &mut Canvas) {
    let (side, inside) = (grid.shape.side(), grid.inside());
    let cells = (0..side).map(|index| grid.cell(Cell::new(index, index))).collect_vec();
    let ys = cells.iter().map(|cell| cell.top()..cell.bottom()).collect_vec();
    let xs = cells.iter().map(|cell| cell.left()..cell.right()).collect_vec();
    let weights = match grid.rules {
        Rules::AroundCells => [Weight::Light, Weight::Heavy],
        _ => [Weight::None, Weight::Light],
    };
    let columns = (inside.left()..inside.right()).map(|x| (x, Track::at(x, &xs)));
    let rows = (inside.top()..inside.bottom()).map(|y| (y, Track::at(y, &ys)));
    for ((y, row), (x, column)) in iproduct!(rows, columns.collect_vec()) {
        let [up, down] = column.borders(HouseKind::Column, row, scene);
        let [left, right] = row.borders(HouseKind::Row, column, scene);
        let arms = [up, down, left, right];
        let (style, ground) = match arms.iter().rposition(|&arm| arm == Some(true)) {
            Some(0 | 1) => (theme.frame(), Ground::Rule(Direction::Vertical)),
            Some(_) => (theme.frame(), Ground::Rule(Direction::Horizontal)),
            None => (theme.hairline(), Ground::Free),
        };
        let arms =
            arms.map(|arm| arm.map_or(Weight::None, |is_border| weights[usize::from(is_border)]));
        if arms != [Weight::None; 4] {
            canvas.put(Position::new(x, y), joint(arms), style, ground);
        }
    }
    for &decoration in &scene.decorations {
        let (at, glyph) = match decoration {
            Decoration::Falling(cell) => (grid.cell(cell).as_position(), '╲'),
            Decoration::Window(_) => continue,
            Decoration::Rising(cell) => {
                let area = grid.cell(cell);
                (Position::new(area.right() - 1, area.y), '╱')
            }
        };
        canvas.put(at, glyph, theme.hairline(), Ground::Free);
    }
    name_lines(scene, grid, theme, canvas);
    if !theme.can_tint() {
        stress_boxes(scene, grid, theme, canvas);
    }
}

/// What a row or column of the screen runs through.
#[derive(Clone, Copy)]
enum Track {
    Cells(usize),
    /// The rule before these cells.
    Rule(usize),
}

impl Track {
    fn at(at: u16, cells: &[Range<u16>]) -> Self {
        let index = cells.partition_point(|cells| cells.end <= at);
        if cells.get(index).is_some_and(|cells| cells.contains(&at)) {
            Self::Cells(index)
        } else {
            Self::Rule(index)
        }
    }

    /// Whether its rule is a border, before and after another track crosses it. `None` where it
    /// has no rule.
    fn borders(self, kind: HouseKind, crossing: Self, scene: &Scene) -> [Option<bool>; 2] {
        let Self::Rule(line) = self else { return [None; 2] };
        let sides = match crossing {
            Self::Cells(along) => [Some(along); 2],
            Self::Rule(along) => {
                [along.checked_sub(1), (along < scene.shape.side()).then_some(along)]
            }
        };
        sides.map(|along| Some(scene.borders.at(kind, line, along?)))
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
    let is_named = |house: &House| house.kind.is_box() && scene.role_of(*house).is_some();
    for house in scene.rules.houses().filter(is_named) {
        let cells = scene.rules.cells_in(house).iter();
        let framed = cells.map(|cell| grid.cell(cell).outer(Margin::new(1, 1))).collect_vec();
        let covers = |at| framed.iter().any(|area| area.contains(at));
        let is_frame = |at: Position| {
            covers(at)
                && !iproduct!(-1..=1, -1..=1).all(|(x, y)| covers(at.offset(Offset::new(x, y))))
        };
        for at in grid.inside().positions().filter(|&at| is_frame(at)) {
            let arms = [(0, -1), (0, 1), (-1, 0), (1, 0)]
                .map(|(x, y)| is_frame(at.offset(Offset::new(x, y))));
            let direction =
                if arms[2] || arms[3] { Direction::Horizontal } else { Direction::Vertical };
            let glyph = joint(arms.map(|arm| if arm { Weight::Heavy } else { Weight::None }));
            canvas.put(at, glyph, theme.accent(), Ground::Rule(direction));
        }
    }
}

#[cfg(test)]
mod tests {
    use ratatui::buffer::Buffer;

    use super::*;
    use crate::explain::Highlight;
    use crate::tui::theme::{Charset, Palette};

    #[test]
    fn borders_follow_the_boxes_and_diagonals_are_marked() {
        let mut diagram = crate::testing::bent_diagonal();
        let mut drawn = String::new();
        for rules in [Rules::AroundCells, Rules::AroundBoxes, Rules::AroundBoxes] {
            let grid = GridLayout::new(&diagram, MarkLayout::NARROW, rules, 0);
            let mut buffer = Buffer::empty(grid.area);
            let theme = Theme::new(Palette::Mono, Charset::Unicode);
            draw(&Scene::new(&diagram), &grid, theme, &mut Canvas::new(grid.area, &mut buffer));
            for row in buffer.area.rows() {
                drawn += &(row.positions().map(|at| buffer[at].symbol()).join("") + "\n");
            }
            if rules == Rules::AroundBoxes {
                diagram.picture.highlights.push(Highlight::House(House::new(HouseKind::Region, 0)));
            }
        }
        insta::assert_snapshot!(drawn);
    }
}
