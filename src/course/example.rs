//! The position that a lesson speaks of, from the last sections of its file.
//!
//! | Section | Holds |
//! |---|---|
//! | `Example` | The puzzle, in any form that the reader takes on one line |
//! | `Position` | What that form cannot hold: `r3c4=1` is an entry, and `r1c23=579` the marks of two cells |
//! | `Step` | A mark that the step places or removes, where the technique has several instances |

use itertools::Itertools;

use super::Lesson;
use crate::budget::Budget;
use crate::grid::{Candidate, Cell, CellSet, Digit, DigitSet, Puzzle};
use crate::input::{Input, load};
use crate::logic::{Reasoner, Repertoire, Step};

pub(super) const EXAMPLE: &str = "Example";
pub(super) const POSITION: &str = "Position";
pub(super) const STEP: &str = "Step";

impl Lesson {
    pub fn example(self) -> Puzzle {
        self.read_example().expect("a test reads every lesson's example")
    }

    fn read_example(self) -> Option<Puzzle> {
        let text = Input::Text(self.section(EXAMPLE)?);
        let puzzle = load(&text, Default::default()).next()?.ok()?.puzzle;
        let Some(position) = self.section(POSITION) else { return Some(puzzle) };
        let mut board = puzzle.start();
        for word in position.split(' ') {
            let (cells, digits) = contents(word)?;
            let others = board.among(cells, board.shape().digits() - digits).collect_vec();
            match mark(word) {
                Some(entry) => board.place(entry),
                None => others.into_iter().for_each(|mark| board.eliminate(mark)),
            }
        }
        Some(Puzzle { progress: Some(Box::new(puzzle.progress_to(&board))), ..puzzle })
    }

    /// The step that the example shows.
    pub fn example_step(self, example: &Puzzle) -> Option<Step> {
        let repertoire = match self {
            Self::Basics | Self::Marks => Repertoire::all(),
            Self::Technique(technique) => Repertoire::only(technique),
            Self::Rule(_) | Self::Stuck | Self::Backtracking => return None,
        };
        let (start, board) = (example.start(), example.position());
        let reasoner =
            Reasoner { repertoire, unique_start: Some(&start), budget: &Budget::unlimited() };
        match self.section(STEP).as_deref().and_then(mark) {
            Some(mark) => {
                let mut steps = reasoner.all_steps(&board).into_iter();
                steps.find(|step| step.conclusion.marks().contains(&mark))
            }
            None => reasoner.next_step(&board),
        }
    }
}

/// Reads a name such as `r4c7`, or `r45c7` for two cells.
pub(super) fn cells(name: &str) -> Option<CellSet> {
    let (rows, cols) = name.strip_prefix('r')?.split_once('c')?;
    let places = digits(rows)?.iter().cartesian_product(digits(cols)?.iter().collect_vec());
    Some(places.map(|(row, col)| Cell::new(row.value() - 1, col.value() - 1)).collect())
}

/// Reads `r4c7=5`.
pub(super) fn mark(word: &str) -> Option<Candidate> {
    let (cells, digits) = contents(word)?;
    Some(Candidate::new(cells.single()?, digits.single()?))
}

fn contents(word: &str) -> Option<(CellSet, DigitSet)> {
    let (name, run) = word.split_once('=')?;
    cells(name).zip(digits(run))
}

fn digits(run: &str) -> Option<DigitSet> {
    run.chars().map(|symbol| Digit::new(symbol.to_digit(10)? as usize)).collect()
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::budget::uncancelled;
    use crate::logic::Technique;
    use crate::solve::{Position, Solutions, Verdict};

    fn position(example: &Puzzle) -> Position {
        Position::new(example.clone()).at(&example.position())
    }

    #[test]
    fn every_example_is_a_right_position_of_a_proper_puzzle() {
        for lesson in Lesson::all().filter(|&lesson| lesson != Lesson::Backtracking) {
            let example = lesson.example();
            for board in [example.start(), example.position()] {
                assert_eq!(Verdict::certain(&board).solutions(), Solutions::One, "{}", lesson.id());
            }
            assert_eq!(example.rules().variant().rules().next(), lesson.rule());
        }
    }

    #[test]
    fn a_classic_example_needs_its_technique() {
        let simplest = |lesson: Lesson| {
            let position = position(&lesson.example());
            uncancelled(|cancel| position.next_step(cancel)).unwrap().technique
        };
        for technique in Technique::classic() {
            assert_eq!(simplest(Lesson::Technique(technique)).id, technique.id);
        }
        assert!(!simplest(Lesson::Stuck).is_single());
    }

    /// A killer has simpler steps all over the grid, so its examples cannot be rid of them.
    #[test]
    fn under_other_rules_no_earlier_lesson_gives_what_the_example_does() {
        for lesson in Lesson::all().filter(|lesson| lesson.rule().is_some()) {
            let example = lesson.example();
            let Some(step) = lesson.example_step(&example) else { continue };
            let position = position(&example).allowing(lesson.taught_before());
            for other in uncancelled(|cancel| position.all_steps(cancel)).unwrap_or_default() {
                let gives = |mark| other.conclusion.marks().contains(&mark);
                assert!(!step.conclusion.marks().all(gives), "{other:?} gives {step:?}");
            }
        }
    }
}
