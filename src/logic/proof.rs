//! Proves a conclusion from its premises, without knowing any technique.

use crate::grid::{Board, Conclusion, Premise};

/// Whether the premises cannot all be met if any part of the conclusion is false.
pub fn follows(board: &Board, premises: &[Premise], conclusion: &Conclusion) -> bool {
    conclusion.marks().all(|mark| {
        let mut otherwise = board.clone();
        match conclusion {
            Conclusion::Place(_) => otherwise.eliminate(mark),
            Conclusion::Eliminate(_) => otherwise.place(mark),
        }
        !can_meet(&otherwise, premises)
    })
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
