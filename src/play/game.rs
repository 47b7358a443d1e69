//! A player's game: their entries and marks, and every move, so that all can be undone.

use std::time::{Duration, SystemTime, UNIX_EPOCH};

use rpds::VectorSync;
use serde::{Deserialize, Serialize};

use super::edits::note_what_was_shown;
use super::journal::{Journal, MadeBy, Turn};
use crate::budget::Cancel;
use crate::grid::{
    Board, Candidate, Cell, CellChange, CellSet, Grid, Marks, Move, Progress, Puzzle, Writing,
};
use crate::solve::Position;

/// Who keeps the pencil marks.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "kebab-case")]
pub enum Marking {
    /// The tutor keeps them. Taking a mark away claims that the digit cannot go there.
    Automatic,
    /// The player keeps them. They are notes, which claim nothing.
    ByHand,
}

#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Game {
    /// The puzzle as it was set. Any progress that its file held has moved to `progress`.
    pub puzzle: Puzzle,
    pub progress: Progress,
    /// The moves that take the game back, with the latest at the end. Clones share their history,
    /// so that a long game is copied as quickly as a short one.
    pub undo: VectorSync<Move>,
    pub redo: VectorSync<Move>,
    pub marking: Marking,
    pub hints: u32,
    /// How long it has been played, without the times when the player was away.
    pub clock: Duration,
    pub last_played: Option<SystemTime>,
    pub journal: Journal,
    /// A line of play that is being tried in pencil: a copy of the game, which goes on without it.
    pub trial: Option<Box<Game>>,
}

impl Game {
    /// Starts where the puzzle's file left off.
    pub fn new(puzzle: &Puzzle) -> Self {
        let mut puzzle = puzzle.clone();
        let progress = puzzle
            .progress
            .take()
            .map_or_else(|| Progress::none(puzzle.rules()), |progress| *progress);
        let marking =
            if progress.notes == Marks::default() { Marking::Automatic } else { Marking::ByHand };
        Self {
            puzzle,
            progress,
            undo: VectorSync::default(),
            redo: VectorSync::default(),
            marking,
            hints: 0,
            clock: Duration::ZERO,
            last_played: None,
            journal: Journal::default(),
            trial: None,
        }
    }

    /// The same game on corrected givens or rules, also in its history and in its trial. Givens take
    /// the place of what was written in their cells, and a cage that has changed loses its strikes.
    pub fn with_givens(&self, puzzle: &Puzzle) -> Self {
        let (givens, old, new) = (puzzle.givens.filled(), self.puzzle.rules(), puzzle.rules());
        let keeps_cage = |cell| {
            let [before, now] =
                [old, new].map(|rules| rules.cage_of(cell).map(|id| rules.cage(id)));
            before == now && now.is_some_and(|cage| cage.first() == cell)
        };
        let carried = |&CellChange { cell, ref writing }: &CellChange| {
            let struck = if keeps_cage(cell) { writing.struck.clone() } else { Vec::new() };
            let rest = if givens.contains(cell) { Writing::default() } else { writing.clone() };
            CellChange { cell, writing: Writing { struck, ..rest } }
        };
        let elsewhere = |made: &Move| {
            let is_open = |cell| !givens.contains(cell) || keeps_cage(cell);
            let changes = made.changes.iter().filter(|change| is_open(change.cell));
            Move { changes: changes.map(carried).collect() }
        };
        let remaining = |moves: &VectorSync<Move>| {
            moves.iter().map(elsewhere).filter(|made| !made.changes.is_empty()).collect()
        };
        let turns = self.journal.turns.iter();
        let turns = turns.map(|turn| Turn { back: elsewhere(&turn.back), ..turn.clone() });
        let mut game = Self {
            puzzle: Self::new(puzzle).puzzle,
            progress: Progress::none(new),
            undo: remaining(&self.undo),
            redo: remaining(&self.redo),
            journal: Journal { turns: turns.collect(), ..self.journal.clone() },
            trial: self.trial.as_ref().map(|trial| Box::new(trial.with_givens(puzzle))),
            ..self.clone()
        };
        game.progress.make(&elsewhere(&Progress::none(old).move_to(&self.progress)));
        game
    }

    /// Changes the entries to these, as one move. A trial gets the same changes, or keeping it would
    /// take them back.
    pub fn retype_entries(&mut self, entries: &Grid) {
        if let Some(trial) = &mut self.trial {
            let cells = entries.shape().cells().iter();
            let changed = cells.filter(|&cell| entries[cell] != self.progress.entries[cell]);
            trial.play(MadeBy::Player, |progress| {
                changed.for_each(|cell| progress.entries[cell] = entries[cell]);
            });
        }
        self.play(MadeBy::Player, |progress| {
            progress.entries = entries.under(progress.entries.rules());
        });
    }

    /// A game that has reached this position of the puzzle.
    pub fn at(puzzle: &Puzzle, board: &Board) -> Self {
        let mut game = Self::new(puzzle);
        game.take_over(board);
        game
    }

    /// The game as it stands, as if it had just begun there.
    pub(super) fn without_history(&self) -> Self {
        Self { progress: self.progress.clone(), marking: self.marking, ..Self::new(&self.puzzle) }
    }

    /// Notes when it was last played, to the second.
    pub fn date(&mut self, now: SystemTime) {
        let since_1970 = now.duration_since(UNIX_EPOCH).unwrap_or_default();
        self.last_played = Some(UNIX_EPOCH + Duration::from_secs(since_1970.as_secs()));
    }

    /// What was written before the first turn.
    pub fn beginning(&self) -> Progress {
        let mut progress = self.progress.clone();
        for turn in self.journal.turns.iter().rev() {
            progress.make(&turn.back);
        }
        progress
    }

    /// The puzzle with the game so far, as a file would hold it.
    pub fn snapshot(&self) -> Puzzle {
        Puzzle { progress: Some(Box::new(self.progress.clone())), ..self.puzzle.clone() }
    }

    pub fn board(&self) -> Board {
        self.puzzle.after(&self.progress)
    }

    /// Whether the player is at work on it, and has something to lose by seeing the solution.
    pub fn is_under_way(&self) -> bool {
        let is_own = |turn: &Turn| !matches!(turn.by, MadeBy::Walkthrough | MadeBy::Candidates);
        self.journal.turns.iter().any(is_own) && !self.is_solved()
    }

    pub fn is_solved(&self) -> bool {
        let mut board = self.puzzle.start();
        let legal = self.progress.entries.placed().all(|entry| {
            let allowed = board.has(entry);
            board.place(entry);
            allowed
        });
        legal
            && board.empty().is_empty()
            && self.puzzle.givens.clashes().next().is_none()
            && board.grid().wrong_sums().next().is_none()
    }

    /// Makes one move out of whatever `change` does. The givens cannot be written over.
    pub fn play(&mut self, by: MadeBy, change: impl FnOnce(&mut Progress)) {
        let mut next = self.progress.clone();
        change(&mut next);
        self.bring_back_notes(&mut next);
        for cell in self.puzzle.givens.filled() {
            next.entries[cell] = self.progress.entries[cell];
            next.crossed[cell] = self.progress.crossed[cell];
            next.notes[cell] = self.progress.notes[cell];
        }
        if next != self.progress {
            let back = self.make(&self.progress.move_to(&next), by);
            self.undo.push_back_mut(back);
            self.redo = VectorSync::default();
        }
    }

    /// Makes the move and notes it in the journal. Returns the move that takes it back.
    fn make(&mut self, next: &Move, by: MadeBy) -> Move {
        let back = self.progress.make(next);
        self.journal.note_turn(back.clone(), by, self.clock);
        back
    }

    /// Where `next` takes an entry out, puts back the notes around it that entries had rubbed out.
    fn bring_back_notes(&self, next: &mut Progress) {
        for Candidate { cell, digit } in self.progress.entries.placed() {
            if next.entries[cell] == Some(digit) {
                continue;
            }
            let rules = self.puzzle.rules();
            let cage = rules.cage_of(cell).map_or(CellSet::EMPTY, |id| rules.cage(id).cells);
            let rubbed_out = self.rubbed_out(|entries| !entries.cells_with(digit).is_empty());
            let entered = next.entries.cells_with(digit);
            for peer in rules.peers(cell) - cage {
                let is_free =
                    (rules.peers(peer) & entered).is_empty() && !next.crossed[peer].contains(digit);
                if is_free && rubbed_out[peer].contains(digit) {
                    next.notes[peer] |= digit.into();
                }
            }
            if !cage.is_empty() {
                let rubbed_out = self.rubbed_out(|entries| entries.filled().intersects(cage));
                let allowed = self.candidates_after(next);
                for mate in cage {
                    next.notes[mate] |= rubbed_out[mate] & allowed.marks(mate);
                }
            }
        }
    }

    /// The notes that last went because of an entry, and not by the player's own choice, as far
    /// back as the entries have been of interest.
    fn rubbed_out(&self, is_of_interest: impl Fn(&Grid) -> bool) -> Marks {
        let mut rubbed_out = Marks::default();
        let mut lost_later = Marks::default();
        let mut earlier = self.progress.clone();
        for back in self.undo.iter().rev() {
            if !is_of_interest(&earlier.entries) {
                break;
            }
            let is_entry =
                back.changes.iter().any(|old| old.writing.entry != earlier.entries[old.cell]);
            for CellChange { cell, writing: after } in earlier.make(back).changes {
                let lost = earlier.notes[cell] - after.notes;
                if is_entry {
                    rubbed_out[cell] |= lost - lost_later[cell];
                }
                lost_later[cell] |= lost;
            }
        }
        rubbed_out
    }

    /// Takes the latest move back, if there is one, and returns a cell that it changed.
    pub fn undo(&mut self) -> Option<Cell> {
        let back = self.undo.last()?.clone();
        let again = self.make(&back, MadeBy::Undo);
        self.undo.drop_last_mut();
        self.redo.push_back_mut(again);
        back.cells().next()
    }

    pub fn redo(&mut self) -> Option<Cell> {
        let again = self.redo.last()?.clone();
        let back = self.make(&again, MadeBy::Redo);
        self.redo.drop_last_mut();
        self.undo.push_back_mut(back);
        again.cells().next()
    }

    /// The game as it last stood without a mistake. What is undone can be redone. If it never stood
    /// so, as when the mistakes came with the file, they are taken out and the other moves stay.
    pub fn before_mistakes(mut self, start: &Position, cancel: &Cancel) -> Option<Self> {
        let mistakes = |progress: &Progress| Some(start.after(progress).mistakes(cancel)?.to_vec());
        let mut earlier = self.clone();
        while !mistakes(&earlier.progress)?.is_empty() {
            if earlier.undo().is_none() {
                let mut mended = self.clone();
                // Emptying a cell can uncover a mark that was wrongly crossed out in it.
                while let wrong @ [_, ..] = &mistakes(&mended.progress)?[..] {
                    for &mistake in wrong {
                        mended.retract(mistake);
                    }
                }
                self.play(MadeBy::Hint, |progress| *progress = mended.progress);
                return Some(self);
            }
        }
        Some(earlier)
    }

    /// Moves to a position of the walkthrough, as one move that can be undone.
    pub fn take_over(&mut self, board: &Board) {
        if *board == self.board() {
            return;
        }
        let Progress { entries, crossed, .. } = self.puzzle.progress_to(board);
        let marking = self.marking;
        self.play(MadeBy::Walkthrough, |progress| {
            (progress.entries, progress.crossed) = (entries, crossed);
            board.empty().iter().for_each(|cell| progress.notes[cell] &= board.marks(cell));
            if marking == Marking::ByHand {
                note_what_was_shown(board, progress);
            }
        });
    }
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::grid::Digit;
    use crate::testing::puzzle;

    fn mark(row: usize, col: usize, value: usize) -> Candidate {
        Candidate::new(Cell::new(row - 1, col - 1), Digit::new(value).unwrap())
    }

    fn jot(game: &mut Game, mark: Candidate) {
        game.toggle_mark(mark.cell.into(), mark.digit);
    }

    /// A game whose only given is the 1 in r1c1, with 1 and 2 jotted in r2c3.
    fn jotted() -> Game {
        let mut game = Game { marking: Marking::ByHand, ..Game::new(&puzzle("1...............")) };
        jot(&mut game, mark(2, 3, 1));
        jot(&mut game, mark(2, 3, 2));
        game
    }

    fn notes(game: &Game) -> String {
        format!("{:?}", game.progress.notes[mark(2, 3, 1).cell])
    }

    #[test]
    fn corrected_givens_leave_the_history_and_the_trial_of_all_other_cells() {
        let mut game = Game::new(&puzzle("1..............."));
        game.enter(mark(1, 2, 2));
        game.enter(mark(1, 3, 3));
        game.begin_trial();
        game.in_hand_mut().enter(mark(2, 1, 3));
        let mut game = game.with_givens(&puzzle("14.............."));
        let mut entries = game.progress.entries.clone();
        entries[Cell::new(3, 3)] = Digit::new(1);
        game.retype_entries(&entries);
        game.keep_trial();
        assert_eq!(game.board().grid().line(), "143.3..........1");
        assert_eq!(std::iter::from_fn(|| game.undo()).count(), 3);
        assert_eq!(game.board().grid().line(), "14..............");
    }

    #[test]
    fn a_digit_that_clashes_rubs_no_note_out() {
        let mut game = jotted();
        game.enter(mark(1, 4, 1));
        game.enter(mark(4, 4, 2));
        game.enter(mark(2, 4, 2));
        assert_eq!(notes(&game), "{1, 2}");
    }

    #[test]
    fn notes_come_back_when_the_entry_is_erased_or_written_over() {
        let mut game = jotted();
        game.enter(mark(2, 4, 1));
        assert_eq!(notes(&game), "{2}");
        game.enter(mark(2, 4, 2));
        assert_eq!(notes(&game), "{1}");
        game.enter(mark(4, 1, 3));
        game.erase(mark(2, 4, 2).cell.into());
        assert_eq!(notes(&game), "{1, 2}");
        game.undo();
        assert_eq!(notes(&game), "{1}");
    }

    #[test]
    fn a_note_comes_back_with_the_last_entry_in_its_way_and_not_against_the_players_will() {
        let mut game = jotted();
        let entries = [mark(2, 1, 2), mark(4, 3, 2)];
        game.enter(entries[0]);
        game.enter(entries[1]);
        game.erase(entries[0].cell.into());
        assert_eq!(notes(&game), "{1}");
        game.erase(entries[1].cell.into());
        assert_eq!(notes(&game), "{1, 2}");

        jot(&mut game, mark(2, 3, 2));
        game.enter(entries[0]);
        game.erase(entries[0].cell.into());
        assert_eq!(notes(&game), "{1}");
    }
}
