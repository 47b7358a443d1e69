//! Where the heavy lines of a grid run: round it, and between cells of different boxes.

use crate::grid::{Cell, CellSet, HouseKind, MAX_SIDE, Rules, Shape, Variant};

/// Line 0 lies before the first row or column, and the last line after the last.
#[derive(Clone, Copy)]
pub struct Borders {
    /// For the lines between rows and those between columns, a bit for each cell along them.
    lines: [[u16; MAX_SIDE + 1]; 2],
}

impl Borders {
    /// The variant may be a draft. No border parts two cells that are in no region.
    pub fn of(shape: Shape, variant: &Variant) -> Self {
        let box_of = |row, col| {
            let cell = Cell::new(row, col);
            match &variant.regions {
                Some(regions) => regions.iter().position(|region| region.contains(cell)),
                None => Some(Rules::classic(shape).box_of(cell).number()),
            }
        };
        let mut lines = [[0; MAX_SIDE + 1]; 2];
        for cell in shape.cells() {
            let (row, col) = (cell.row(), cell.col());
            let own = box_of(row, col);
            lines[0][row] |= u16::from(row == 0 || box_of(row - 1, col) != own) << col;
            lines[1][col] |= u16::from(col == 0 || box_of(row, col - 1) != own) << row;
        }
        lines.iter_mut().for_each(|lines| lines[shape.side()] = lines[0]);
        Self { lines }
    }

    /// Whether a border runs before this row or column, at the cell that is so far along it.
    pub fn at(&self, kind: HouseKind, line: usize, along: usize) -> bool {
        self.lines[kind as usize][line] >> along & 1 == 1
    }

    /// Whether one does anywhere along it.
    pub fn before(&self, kind: HouseKind, line: usize) -> bool {
        self.lines[kind as usize][line] != 0
    }
}

/// The cells, in parts that are joined side to side.
pub fn pieces(cells: CellSet) -> Vec<CellSet> {
    cells.pieces(&Cell::adjoins)
}
