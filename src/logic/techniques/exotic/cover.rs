//! Covers: a few houses that hold some cells between them. Each house has a digit only once, so
//! the size of a cover limits how often those cells can have it.

use crate::grid::{CellSet, House, Rules};

/// No cover is smaller than this. It counts cells of which no two are peers.
pub fn fewest_houses(rules: &Rules, cells: CellSet) -> usize {
    let rest = |cells: &CellSet| cells.first().map(|cell| cells.without(cell) - rules.peers(cell));
    std::iter::successors(rest(&cells), rest).count()
}

/// Every smallest cover of the cells. There are none if it would take more than `most` houses.
pub fn smallest_covers(rules: &Rules, cells: CellSet, most: usize) -> Vec<Vec<House>> {
    let mut covers = Vec::new();
    for size in fewest_houses(rules, cells)..=most {
        extend(rules, cells, size, &mut Vec::new(), &mut covers);
        if !covers.is_empty() {
            break;
        }
    }
    covers
}

fn extend(
    rules: &Rules,
    uncovered: CellSet,
    size: usize,
    chosen: &mut Vec<House>,
    covers: &mut Vec<Vec<House>>,
) {
    let Some(first) = uncovered.first() else {
        covers.push(chosen.clone());
        return;
    };
    if chosen.len() + fewest_houses(rules, uncovered) <= size {
        for house in rules.houses_of(first) {
            chosen.push(house);
            extend(rules, uncovered - rules.cells_in(house), size, chosen, covers);
            chosen.pop();
        }
    }
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::grid::{Cell, HouseKind, Shape};

    #[test]
    fn a_cover_may_mix_kinds_of_house() {
        let cells = [(0, 0), (1, 1), (4, 3), (4, 8)].map(|(row, col)| Cell::new(row, col)).into();
        let mixed = vec![House::new(HouseKind::Box, 0), House::new(HouseKind::Row, 4)];
        assert_eq!(smallest_covers(Rules::classic(Shape::USUAL), cells, 3), [mixed]);
        assert!(smallest_covers(Rules::classic(Shape::USUAL), cells, 1).is_empty());
    }
}
