//! Singles, as a player meets them: the one that is easiest to spot, and all that are left.

use std::collections::BTreeSet;

use super::cages::narrowed;
use super::game::Game;
use super::journal::MadeBy;
use crate::grid::{Board, Combination, HouseKind, Marks, Premise, Rule};
use crate::logic::{Index, Repertoire, Step};

/// What the eye has to do to see a single, the least first.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
enum Look {
    /// See that a house has one empty cell left.
    LastCell,
    /// See that a cell has one pencil mark left.
    LoneMark,
    /// Follow one digit's lines through a box, a region or a window.
    CrossHatch,
    /// Try one digit in each empty cell of a row, a column or a diagonal.
    AlongLine,
    /// Count off the digits of all its houses.
    CountOff,
}

/// The single that a person who sees these pencil marks would find first. Among those that take
/// the same kind of look, it is the one with the fewest empty cells around it.
pub fn easiest(board: &Board, seen: &Marks, repertoire: Repertoire) -> Option<Step> {
    let effort = |step: &Step| match step.premises[0] {
        Premise::Cell(cell) => {
            let houses = board.rules().houses_of(cell);
            let empty = houses.map(|house| board.empty_in(house).len()).min();
            let look = match empty {
                Some(1) => Look::LastCell,
                _ if seen[cell] == board.marks(cell) => Look::LoneMark,
                _ => Look::CountOff,
            };
            (look, empty)
        }
        Premise::House(house, _) => {
            let empty = board.empty_in(house).len();
            let look = match house.kind {
                _ if empty == 1 => Look::LastCell,
                HouseKind::Box | HouseKind::Region | HouseKind::Window => Look::CrossHatch,
                _ => Look::AlongLine,
            };
            (look, Some(empty))
        }
    };
    let index = Index::new(board);
    let singles = index.singles().filter_map(|(_, premise)| Step::single(board, premise));
    singles.filter(|step| repertoire.includes(step.technique)).min_by_key(effort)
}

/// Whether the rules are broken, or can plainly not be kept.
pub fn is_dead_end(board: &Board) -> bool {
    board.grid().clashes().next().is_some() || lacks_options(board)
}

fn lacks_options(board: &Board) -> bool {
    board.contradiction().is_some() || board.spoilt_cage().is_some()
}

/// The singles that follow one another, until there are no more or the rules break. In a killer, a
/// cell is also a single if its cage's open combinations leave it one digit.
pub fn run_of_singles(board: &Board, struck: &BTreeSet<Combination>) -> Vec<Step> {
    let (mut board, mut run) = (Index::new(board), Vec::new());
    let is_sound = !is_dead_end(&board);
    while is_sound && !lacks_options(&board) {
        if board.rules().has(Rule::Killer) && board.singles().next().is_none() {
            board = Index::new(&narrowed(board.board().clone(), struck));
        }
        let next = board.singles().find_map(|(_, premise)| Step::single(&board, premise));
        let Some(step) = next else { break };
        board.apply(&step.conclusion);
        run.push(step);
    }
    run
}

impl Game {
    /// Enters all that follows by singles alone, as one move. Returns how many digits that is.
    pub fn fill_in_singles(&mut self) -> usize {
        let run = run_of_singles(&self.puzzle.after(&self.by_notes()), &self.progress.struck);
        let entries: Vec<_> = run.iter().filter_map(|step| step.conclusion.placed()).collect();
        self.enter_all(MadeBy::Singles, &entries);
        run.len()
    }

    /// Whether singles are the whole of this puzzle, and most of them are still to be found.
    pub fn is_given_away_by_singles(&self) -> bool {
        let start = self.puzzle.start();
        let empty = start.empty().len();
        2 * self.board().empty().len() > empty
            && run_of_singles(&start, &BTreeSet::new()).len() == empty
    }
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::testing::{board, bundled};

    fn premise(board: &Board, seen: &Marks) -> Premise {
        easiest(board, seen, Repertoire::all()).unwrap().premises[0]
    }

    #[test]
    fn a_lone_mark_is_easiest_only_for_someone_who_sees_the_marks() {
        let board = bundled("elimination").start();
        assert!(matches!(premise(&board, board.all_marks()), Premise::Cell(_)));
        let unmarked = premise(&board, &Marks::default());
        assert!(matches!(unmarked, Premise::House(house, _) if house.kind == HouseKind::Box));
    }

    #[test]
    fn the_last_cell_of_a_house_comes_before_all_else() {
        let board = board("1.......2...432.");
        let step = easiest(&board, board.all_marks(), Repertoire::all()).unwrap();
        let cell = step.conclusion.placed().unwrap().cell;
        assert!(board.rules().houses_of(cell).any(|h| board.empty_in(h).len() == 1));
    }

    #[test]
    fn only_allowed_singles_are_offered() {
        let board = bundled("elimination").start();
        let step = easiest(&board, &Marks::default(), "elimination".parse().unwrap()).unwrap();
        assert_eq!(step.technique.id, "naked-single");
    }
}
