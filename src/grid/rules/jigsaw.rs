//! Jigsaw Sudoku: irregular regions stand in place of the boxes.

use super::RuleError;
use super::variant::union;
use crate::grid::{CellSet, Shape};

/// The regions in the order of their first cells, if they share out the grid evenly.
pub fn checked(shape: Shape, mut regions: Vec<CellSet>) -> Result<Vec<CellSet>, RuleError> {
    regions.retain(|cells| !cells.is_empty());
    regions.sort_by_key(|cells| cells.first());
    let covered = union(shape, regions.iter().copied(), RuleError::TwoRegions)?;
    if let Some(cell) = (shape.cells() - covered).first() {
        return Err(RuleError::NoRegion(cell));
    }
    let side = shape.side();
    let fault = regions.iter().filter(|cells| cells.len() != side).find_map(|cells| {
        Some(RuleError::RegionSize { first: cells.first()?, cells: cells.len(), side })
    });
    fault.map_or(Ok(regions), Err)
}
