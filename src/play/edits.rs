//! The moves that a player can make.

use itertools::Itertools;

use super::game::{Game, Marking};
use super::journal::MadeBy;
use crate::grid::{
    Board, Candidate, Cell, CellColours, CellSet, Conclusion, Crayon, Digit, DigitSet, Marks,
    Progress, Rule,
};
use crate::solve::{Claim, Mistake, Position};

impl Game {
    /// The pencil marks that the player sees: the tutor's, or their own notes.
    pub fn marks(&self) -> Marks {
        if self.marking == Marking::Automatic {
            return self.candidates().all_marks().clone();
        }
        let mut notes = Marks::default();
        self.board().empty().iter().for_each(|cell| notes[cell] = self.progress.notes[cell]);
        notes
    }

    /// The cells in which the player sees a mark of `digit`.
    pub fn marked_with(&self, digit: Digit) -> CellSet {
        let marks = self.marks();
        self.puzzle.shape().cells().iter().filter(|&cell| marks[cell].contains(digit)).collect()
    }

    pub fn enter(&mut self, entry: Candidate) {
        self.enter_all(MadeBy::Player, &[entry]);
    }

    /// Writes the digits, and rubs out the notes that they rule out around them and in their cages.
    /// A digit that clashes is most likely a slip, so it leaves the notes alone.
    pub(super) fn enter_all(&mut self, by: MadeBy, entries: &[Candidate]) {
        let (givens, rules) = (&self.puzzle.givens, self.puzzle.rules());
        let (mut next, mut cages) = (self.progress.clone(), Vec::new());
        for &Candidate { cell, digit } in entries {
            let holders = givens.cells_with(digit) | next.entries.cells_with(digit);
            next.entries[cell] = Some(digit);
            if !rules.peers(cell).intersects(holders) {
                rules.peers(cell).iter().for_each(|peer| next.notes[peer] -= digit.into());
                cages.extend(rules.cage_of(cell));
            }
        }
        cages.into_iter().unique().for_each(|cage| self.trim_notes(cage, &mut next));
        self.play(by, |progress| *progress = next);
    }

    /// Takes out the cells' entries or, if they have none, their colours or, failing those, the
    /// player's work on their marks.
    pub fn erase(&mut self, cells: CellSet) {
        let marking = self.marking;
        self.play(MadeBy::Player, |progress| {
            let has_entries = cells.intersects(progress.entries.filled());
            let has_colours = cells.iter().any(|cell| progress.colours.contains_key(&cell));
            for cell in cells {
                match marking {
                    _ if has_entries => progress.entries[cell] = None,
                    _ if has_colours => progress.set_colours(cell, CellColours::default()),
                    Marking::Automatic => progress.crossed[cell] = DigitSet::EMPTY,
                    Marking::ByHand => progress.notes[cell] = DigitSet::EMPTY,
                }
            }
        });
    }

    /// Gives the cells a mark, or takes it from them. Returns whether any of them can have it.
    ///
    /// Where only some have it, the tutor's marks are crossed out and notes are jotted down,
    /// because that is how work on each kind goes forward.
    pub fn toggle_mark(&mut self, cells: CellSet, digit: Digit) -> bool {
        let marked = self.marked_with(digit) & cells;
        let mut restored = self.progress.clone();
        cells.iter().for_each(|cell| restored.crossed[cell] -= digit.into());
        let board = self.candidates_after(&restored);
        let marking = self.marking;
        // A note in one cell is the player's own affair. A sweep over several skips the blocked.
        let is_free = marking == Marking::ByHand && cells.len() == 1;
        let open = cells & if is_free { board.empty() } else { board.places(digit) };
        let removes = match marking {
            Marking::Automatic => !marked.is_empty(),
            Marking::ByHand => open.is_subset(marked),
        };
        self.play(MadeBy::Player, |progress| {
            for cell in if removes { marked } else { open } {
                match (marking, removes) {
                    (Marking::Automatic, true) => progress.crossed[cell] |= digit.into(),
                    (Marking::Automatic, false) => progress.crossed[cell] -= digit.into(),
                    (Marking::ByHand, true) => progress.notes[cell] -= digit.into(),
                    (Marking::ByHand, false) => {
                        progress.notes[cell] |= digit.into();
                        progress.crossed[cell] -= digit.into();
                    }
                }
            }
        });
        !(open | marked).is_empty()
    }

    /// Colours the cells. If they all have that colour already, it comes off.
    pub fn colour_cells(&mut self, cells: CellSet, crayon: Crayon) {
        let has_it = |cell| self.progress.colours_of(cell).cell == Some(crayon);
        let crayon = (!cells.iter().all(has_it)).then_some(crayon);
        self.recolour(cells, |colours| colours.cell = crayon);
    }

    /// Colours the cells' marks of one digit, in the same way.
    pub fn colour_marks(&mut self, cells: CellSet, digit: Digit, crayon: Crayon) {
        let cells = cells & self.marked_with(digit);
        let has_it = |cell| self.progress.colours_of(cell).marks_in(crayon).contains(digit);
        let crayon = (!cells.iter().all(has_it)).then_some(crayon);
        self.recolour(cells, |colours| colours.colour_marks(digit.into(), crayon));
    }

    pub fn clear_colours(&mut self) {
        self.play(MadeBy::Player, |progress| progress.colours.clear());
    }

    fn recolour(&mut self, cells: CellSet, change: impl Fn(&mut CellColours)) {
        self.play(MadeBy::Player, |progress| {
            for cell in cells {
                let mut colours = progress.colours_of(cell);
                change(&mut colours);
                progress.set_colours(cell, colours);
            }
        });
    }

    /// Writes every candidate into the notes, for the player to keep by hand from here on.
    pub fn fill_in_candidates(&mut self) {
        let board = self.candidates();
        self.marking = Marking::ByHand;
        self.play(MadeBy::Candidates, |progress| {
            for cell in board.empty() {
                progress.notes[cell] = board.marks(cell);
            }
        });
    }

    /// Leaves the marks to the player, without writing them all.
    pub fn go_by_hand(&mut self) {
        self.marking = Marking::ByHand;
        let board = self.board();
        self.play(MadeBy::Candidates, |progress| note_what_was_shown(&board, progress));
    }

    /// Makes the move that a hint has shown. A cell without notes gets those that it has left, so
    /// that the move can be seen.
    pub fn apply(&mut self, conclusion: &Conclusion) {
        let marks = match conclusion {
            Conclusion::Place(placed) => return self.enter_all(MadeBy::Hint, &[*placed]),
            Conclusion::Eliminate(marks) => marks,
        };
        let board = self.board();
        let seen = self.marks();
        let is_bare = |cell: Cell| self.marking == Marking::ByHand && seen[cell].is_empty();
        let bare: CellSet = marks.iter().map(|mark| mark.cell).filter(|&c| is_bare(c)).collect();
        self.play(MadeBy::Hint, |progress| {
            for cell in bare {
                progress.notes[cell] = board.marks(cell);
            }
            for &Candidate { cell, digit } in marks {
                progress.crossed[cell] |= digit.into();
                progress.notes[cell] -= digit.into();
            }
        });
    }

    /// Takes a mistake out. A mark that was wrongly removed comes back where the player sees it.
    pub fn retract(&mut self, mistake: Mistake) {
        let claim = match mistake {
            Mistake::Claim(claim) => claim,
            Mistake::Struck(combination) => {
                return self.toggle_strikes(MadeBy::Hint, &[combination]);
            }
        };
        let marking = self.marking;
        self.play(MadeBy::Hint, |progress| {
            mistake.retract(progress);
            if let (Claim::Crossed(mark), Marking::ByHand) = (claim, marking) {
                progress.notes[mark.cell] |= mark.digit.into();
            }
        });
    }

    /// Where it stands, as a position of the same puzzle as `start`. Notes are never wrong: once the
    /// verdict is in, what they rightly rule out counts as crossed out, and any other gap is passed over.
    pub fn position(&self, start: &Position) -> Position {
        let Some(solution) = start.known_solution() else { return start.after(&self.progress) };
        let mut progress = self.by_notes();
        for Candidate { cell, digit } in solution.placed() {
            progress.crossed[cell] -= digit.into();
            progress.crossed[cell] |= self.progress.crossed[cell];
        }
        // What follows in a cage from a mistake is no further mistake, and no ground for a hint.
        let (board, narrowed) = (self.board(), self.by_cages());
        if solution.placed().all(|it| narrowed.possible(it.cell).contains(it.digit)) {
            for cell in board.empty() {
                progress.crossed[cell] |= board.marks(cell) - narrowed.marks(cell);
            }
        }
        start.after(&progress)
    }

    /// The progress as the player sees it. A few notes are only reminders. But once every empty cell
    /// has some, the player is keeping the candidates by hand, and what they lack is as if crossed out.
    pub(super) fn by_notes(&self) -> Progress {
        let mut seen = self.progress.clone();
        let board = self.board();
        let notes = &self.progress.notes;
        let is_complete = board.empty().iter().all(|cell| !notes[cell].is_empty());
        if self.marking == Marking::ByHand && is_complete {
            for cell in board.empty() {
                seen.crossed[cell] |= board.marks(cell) - notes[cell];
            }
        }
        seen
    }
}

/// A killer's walkthrough shows marks only in the cells that it has worked on. Those become notes.
pub(super) fn note_what_was_shown(board: &Board, progress: &mut Progress) {
    for cell in board.empty().iter().filter(|_| board.rules().has(Rule::Killer)) {
        if progress.notes[cell].is_empty() && !progress.crossed[cell].is_empty() {
            progress.notes[cell] = board.marks(cell);
        }
    }
}
