//! Why a mark goes although a combination that is left has its digit: no order of that combination
//! puts the digit there.

use super::arithmetic::{combination, roles};
use crate::logic::techniques::prelude::*;

/// An overview leaves more reasons than this to the moves.
const MOST_REASONS: usize = 2;

/// Some cells that have only as many digits of a combination as they need, and those digits. There
/// are always some where a mark is in no order (Hall's theorem). The easiest to see come first.
fn locked(
    board: &Board,
    cells: CellSet,
    digits: DigitSet,
) -> impl Iterator<Item = (CellSet, DigitSet)> {
    let parts = cells.iter().powerset().map(CellSet::from_iter);
    let parts = parts.map(|part| (part, board.marks_of(part) & digits));
    let locked = parts.filter(|(part, own)| part.len() == own.len());
    locked.sorted_by_key(|(part, _)| part.len().min(cells.len() - part.len()))
}

/// Gives each reason a move, and says them all, as in ` In 3+4+7+9, r7c4 can only be 3.`
pub fn tell(n: &mut Narrator, equation: &Equation, left: &[DigitSet]) -> Option<Prose> {
    let (cells, role, overview) = (equation.left, roles(equation)[0], n.take_picture());
    let (mut sentences, mut count) = (Vec::new(), 0);
    for &digits in left {
        let mut lost =
            n.removed().iter().copied().filter(|it| digits.contains(it.digit)).collect_vec();
        if lost.is_empty() {
            continue;
        }
        let (opening, mut reasons) = (prose!("In " {combination(n, digits)} ", "), Vec::new());
        for (part, own) in locked(n.board, cells, digits) {
            let is_taken =
                |mark: &mut Candidate| !part.contains(mark.cell) && own.contains(mark.digit);
            let taken = lost.extract_if(.., is_taken).collect_vec();
            if taken.is_empty() {
                continue;
            }
            // The other cells are then the only places for the other digits, which may be sooner said.
            let is_naked = 2 * part.len() <= cells.len();
            let (part, own) = if is_naked { (part, own) } else { (cells - part, digits - own) };
            let (names, held) = (list(part, "and"), role.tag(n.digits(own, "or")));
            let reason = match is_naked {
                true => prose!(names " can only be " held),
                false => prose!("only " names " can be " held),
            };
            n.shade(cells, role);
            n.light(part, own, role);
            n.show(taken.iter().copied(), Role::Denied);
            let losers = list(taken.iter().map(|mark| mark.cell).dedup(), "and");
            let denied =
                Role::Denied.tag(n.digits(taken.iter().map(|it| it.digit).collect(), "or"));
            n.end_aside(prose!(opening reason ". So " losers " cannot be " denied "."));
            reasons.push(reason);
        }
        count += reasons.len();
        sentences.push(prose!(" " opening {Prose::join(reasons, "; ")} "."));
    }
    n.draw(&overview);
    let all = Prose::join(sentences, "");
    match count {
        0 => None,
        1..=MOST_REASONS => Some(all),
        _ => Some(either(" But the marks do not allow every order.", all)),
    }
}
