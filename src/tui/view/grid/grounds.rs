//! What lies behind the cells, and behind the rules between cells that belong together.

use itertools::Itertools;
use ratatui::style::Style;

use super::canvas::Canvas;
use super::cells::is_thinned;
use super::{GridLayout, Rules};
use crate::explain::{Arrow, EdgeKind, Scene, Tint};
use crate::grid::{Cell, CellSet, Rule};
use crate::tui::theme::Theme;

pub fn draw(scene: &Scene, grid: &GridLayout, theme: Theme, canvas: &mut Canvas) {
    let grounds = Grounds { scene, grid, theme, loose: scene.loose() };
    for cell in scene.shape.cells() {
        canvas.buffer.set_style(grid.cell(cell), grounds.of_cell(cell));
    }
    if scene.is_variant() {
        for (at, cells) in grid.seams() {
            canvas.buffer[at].set_style(grounds.between(&cells));
        }
    }
}

struct Grounds<'a> {
    scene: &'a Scene,
    grid: &'a GridLayout,
    theme: Theme,
    loose: CellSet,
}

impl Grounds<'_> {
    fn of_cell(&self, cell: Cell) -> Style {
        match self.scene.face(cell).tint {
            None if self.is_on_ray(cell) => self.theme.ray(),
            None => self.base(cell),
            tint => self.theme.tint(tint, false),
        }
    }

    /// The topmost ground that they share, so that a house or a cage is one patch.
    fn between(&self, cells: &[Cell]) -> Style {
        let Self { scene, theme, .. } = *self;
        let all = |holds: &dyn Fn(Cell) -> bool| cells.iter().all(|&cell| holds(cell));
        let cage = cells.iter().map(|&cell| scene.cage_at(cell)).all_equal_value().ok().flatten();
        let is_beam = |cell| matches!(scene.face(cell).tint, Some(Tint::Beam | Tint::Cursor));
        let tint = match cage.and_then(|cage| cage.role) {
            _ if all(&|cell| scene.face(cell).tint == Some(Tint::Selected)) => Tint::Selected,
            Some(role) => Tint::Cage(role),
            None if all(&|cell| scene.shaded.contains(cell)) => Tint::House,
            None if all(&is_beam) => Tint::Beam,
            None => {
                return cells
                    .iter()
                    .map(|&cell| self.base(cell))
                    .all_equal_value()
                    .unwrap_or_default();
            }
        };
        theme.tint(Some(tint), false)
    }

    /// What a cell has before anything is highlighted.
    fn base(&self, cell: Cell) -> Style {
        let Self { scene, grid, theme, loose } = *self;
        if !scene.is_variant() {
            let is_run_together = grid.rules != Rules::AroundCells && !is_thinned(scene, grid);
            return theme.tint(None, is_run_together && (cell.row() + cell.col()) % 2 == 1);
        }
        let (rows, cols) = (scene.shape.box_rows(), scene.shape.box_cols());
        let is_odd_box = (cell.row() / rows + cell.col() / cols) % 2 == 1;
        let is_plain_killer = scene.variant.rules().eq([Rule::Killer]);
        match loose.is_empty() {
            _ if scene.is_decorated(cell) => theme.extra_house(),
            // Lines alone cannot tell a cage from a gap between cages.
            false if !loose.contains(cell) => theme.patch(),
            // Most lines of a killer are those of its cages, so its boxes are chequered.
            true if is_plain_killer && is_odd_box => theme.patch(),
            _ => Style::new(),
        }
    }

    /// Several rays drawn as lines would be a tangle at this scale, so their cells are tinted.
    fn is_on_ray(&self, cell: Cell) -> bool {
        let passes = |&Arrow { kind, from, to }: &Arrow| {
            let cells = [from.cell, cell, to.cell];
            let in_line =
                [Cell::row, Cell::col].iter().any(|line| cells.map(line).iter().all_equal());
            kind == EdgeKind::Ray && in_line && (from.cell < cell) == (cell < to.cell)
        };
        self.scene.arrows.iter().any(passes)
    }
}
