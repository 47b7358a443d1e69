//! The one checker that proves any step from its premises, without knowing its technique.

use crate::grid::{Board, Conclusion, Premise};

/// Whether the premises cannot all be met if any part of the conclusion is false.
pub fn follows(board: &Board, premises: &[Premise], conclusion: &Conclusion) -> bool {
    let refuted = |deny: &dyn Fn(&mut Board)| {
        let mut board = board.clone();
        deny(&mut board);
        !can_meet(&board, premises)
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

fn can_meet(board: &Board, premises: &[Premise]) -> bool {
    let open = premises.iter().filter(|&&premise| !board.meets(premise));
    open.min_by_key(|&&premise| board.options(premise).count()).is_none_or(|&tightest| {
        board.options(tightest).any(|option| {
            let mut next = board.clone();
            next.place(option);
            can_meet(&next, premises)
        })
    })
}
