//! The one checker that proves any step from its premises, without knowing its technique.

use super::Sum;
use crate::grid::{Board, CellSet, Conclusion, Digit, DigitSet, Premise};

/// Whether the premises cannot all be met if any part of the conclusion is false.
pub fn follows(board: &Board, premises: &[Premise], conclusion: &Conclusion) -> bool {
    follows_with_sums(board, premises, &[], conclusion)
}

#[cfg(test)]
impl super::Step {
    /// Whether its conclusion follows from its premises and its sums.
    pub fn is_proved_on(&self, board: &Board) -> bool {
        follows_with_sums(board, &self.premises, &Vec::from_iter(self.sums()), &self.conclusion)
    }
}

fn follows_with_sums(
    board: &Board,
    premises: &[Premise],
    sums: &[&Sum],
    conclusion: &Conclusion,
) -> bool {
    let sums: Vec<_> = sums.iter().map(|sum| sum.terms(board.rules())).collect();
    let refuted = |deny: &dyn Fn(&mut Board)| {
        let mut board = board.clone();
        deny(&mut board);
        !can_meet(&board, premises, &sums)
    };
    match conclusion {
        Conclusion::Place(placed) => refuted(&|board| board.eliminate(*placed)),
        Conclusion::Eliminate(marks) => {
            marks.iter().all(|&mark| refuted(&|board| board.place(mark)))
        }
    }
}

/// The premises without those that the conclusion can do without.
pub fn essential(
    board: &Board,
    mut premises: Vec<Premise>,
    conclusion: &Conclusion,
) -> Vec<Premise> {
    for index in (0..premises.len()).rev() {
        let doubted = premises.remove(index);
        if !follows(board, &premises, conclusion) {
            premises.insert(index, doubted);
        }
    }
    premises
}

/// The cells that count towards a total, those that count against it, and the total.
type Terms = (CellSet, CellSet, isize);

fn is_in_reach(board: &Board, &(added, subtracted, total): &Terms) -> bool {
    let sum = |cells: CellSet, end: fn(DigitSet) -> Option<Digit>| -> isize {
        cells
            .iter()
            .filter_map(|cell| end(board.possible(cell)))
            .map(|it| it.value() as isize)
            .sum()
    };
    let least = sum(added, DigitSet::first) - sum(subtracted, DigitSet::last);
    (least..=sum(added, DigitSet::last) - sum(subtracted, DigitSet::first)).contains(&total)
}

fn can_meet(board: &Board, premises: &[Premise], sums: &[Terms]) -> bool {
    if !sums.iter().all(|sum| is_in_reach(board, sum)) {
        return false;
    }
    let open = premises.iter().filter(|&&premise| !board.meets(premise));
    open.min_by_key(|&&premise| board.options(premise).count()).is_none_or(|&tightest| {
        board.options(tightest).any(|option| {
            let mut next = board.clone();
            next.place(option);
            can_meet(&next, premises, sums)
        })
    })
}
