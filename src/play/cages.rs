//! A killer player's work on cages: their combinations, and the marks that those leave.

use std::collections::BTreeSet;

use itertools::Itertools;

use super::game::{Game, Marking};
use super::journal::MadeBy;
use crate::explain::Narrator;
use crate::grid::{Board, CageId, Candidate, Combination, DigitSet, Progress, Symbols};

/// The cage's combinations that fit the board, and are not struck out.
pub(super) fn open(board: &Board, cage: CageId, struck: &BTreeSet<Combination>) -> Vec<DigitSet> {
    let is_open = |&digits: &DigitSet| !struck.contains(&Combination { cage, digits });
    board.combinations(cage).filter(is_open).collect()
}

/// Such as `1+4`, which cannot be taken for fourteen.
pub fn added(digits: DigitSet, symbols: Symbols) -> String {
    digits.iter().map(|digit| symbols.show(digit)).join("+")
}

/// Such as `the 14 cage at r1c1`, also beside the grid, where several cages have one sum.
pub(super) fn name(n: &Narrator, cage: CageId) -> String {
    n.cage_name(cage).plain()
}

/// Takes from the cage's cells the marks that none of its open combinations can put there.
pub fn narrow(board: &mut Board, cage: CageId, struck: &BTreeSet<Combination>) {
    let (cells, open) = (board.rules().cage(cage).cells, open(board, cage, struck));
    let fits = |&Candidate { cell, digit }: &Candidate| {
        let mut having = open.iter().filter(|digits| digits.contains(digit));
        having.any(|digits| board.can_take(cells.without(cell), digits.without(digit)))
    };
    let unfit = board.among(cells, board.shape().digits()).filter(|mark| !fits(mark)).collect_vec();
    unfit.into_iter().for_each(|mark| board.eliminate(mark));
}

/// The board with every cage narrowed. Without cages it stays as it is.
pub fn narrowed(mut board: Board, struck: &BTreeSet<Combination>) -> Board {
    board.rules().cages().for_each(|cage| narrow(&mut board, cage, struck));
    board
}

impl Game {
    /// The board with only the marks that the cages' open combinations allow.
    pub fn candidates(&self) -> Board {
        self.candidates_after(&self.progress)
    }

    pub(super) fn candidates_after(&self, progress: &Progress) -> Board {
        narrowed(self.puzzle.after(progress), &progress.struck)
    }

    /// Rubs out of the cage's notes what its combinations no longer allow. To leave it none is most
    /// likely a slip, so that leaves the notes alone.
    pub(super) fn trim_notes(&self, cage: CageId, progress: &mut Progress) {
        let mut board = self.puzzle.after(progress);
        if !open(&board, cage, &progress.struck).is_empty() {
            narrow(&mut board, cage, &progress.struck);
            for cell in board.rules().cage(cage).cells & board.empty() {
                progress.notes[cell] &= board.marks(cell);
            }
        }
    }

    /// Strikes out some combinations of one cage. If they are all struck out, they come back.
    pub fn toggle_strikes(&mut self, by: MadeBy, combinations: &[Combination]) {
        let Some(&Combination { cage, .. }) = combinations.first() else { return };
        let mut next = self.progress.clone();
        if combinations.iter().all(|combination| next.struck.contains(combination)) {
            next.struck.retain(|struck| !combinations.contains(struck));
            let (before, after) = (self.candidates(), self.candidates_after(&next));
            for cell in self.puzzle.rules().cage(cage).cells {
                if !next.notes[cell].is_empty() {
                    next.notes[cell] |= after.marks(cell) - before.marks(cell);
                }
            }
        } else {
            next.struck.extend(combinations);
        }
        self.trim_notes(cage, &mut next);
        self.play(by, |progress| *progress = next);
    }

    /// Notes what the cage's combinations allow, in those of its cells that have no notes yet.
    pub fn note_cage(&mut self, cage: CageId) {
        let mut next = self.progress.clone();
        let board = self.candidates();
        for cell in board.rules().cage(cage).cells & board.empty() {
            if next.notes[cell].is_empty() {
                next.notes[cell] = board.marks(cell);
            }
        }
        self.trim_notes(cage, &mut next);
        self.play(MadeBy::Candidates, |progress| *progress = next);
    }

    /// The board with what the player can see of the cages: the marks that the tutor keeps, or
    /// else what their own strikes have left.
    pub(super) fn by_cages(&self) -> Board {
        if self.marking == Marking::Automatic {
            return self.candidates();
        }
        let (mut board, struck) = (self.board(), &self.progress.struck);
        struck.iter().map(|it| it.cage).dedup().for_each(|cage| narrow(&mut board, cage, struck));
        board
    }
}
