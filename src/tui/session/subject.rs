//! The open puzzle, with the file that it came from.

use super::Collection;
use crate::grid::{Puzzle, Shape};
use crate::search::LongSearch;
use crate::shelf::unsaid_kind;
use crate::solve::{Position, Solutions};

pub struct Subject {
    pub name: String,
    /// The puzzle as it was set. Positions that are made from this one share its verdict.
    pub start: Position,
    pub file: Option<Collection>,
    /// Whether it was photographed or typed in, until the user has their say on marks.
    pub is_from_paper: bool,
    /// Whether its solution has been shown, which goes for any game of it that is played next.
    pub(super) solution_shown: bool,
}

/// A saved game keeps nothing of where it came from but its name.
fn tells_of_paper(name: &str) -> bool {
    let is_typed =
        name.strip_prefix("typed ").is_some_and(|date| date.starts_with(char::is_numeric));
    let endings = [".jpg", ".jpeg", ".png", ".webp", "pasted picture"];
    is_typed || endings.iter().any(|ending| name.to_lowercase().ends_with(ending))
}

impl Subject {
    pub(super) fn new(name: &str, puzzle: Puzzle) -> Self {
        let start = Position::bounded(puzzle);
        Self {
            name: name.into(),
            start,
            file: None,
            is_from_paper: tells_of_paper(name),
            solution_shown: false,
        }
    }

    pub fn puzzle(&self) -> &Puzzle {
        self.start.puzzle()
    }

    /// `None` until a worker has found out.
    pub fn solutions(&self) -> Option<Solutions> {
        self.start.known_solutions()
    }

    /// Whether its file has other puzzles.
    pub fn has_more_puzzles(&self) -> bool {
        self.file.as_ref().and_then(Collection::place).is_some()
    }

    pub fn heading(&self) -> String {
        match self.file.as_ref().and_then(Collection::place) {
            Some(place) => format!("{} {place}", self.name),
            None => self.name.clone(),
        }
    }

    /// What the header says of it: only what is unusual.
    pub(super) fn facts(&self) -> Vec<String> {
        let size = Some(self.puzzle().shape()).filter(|size| size.side() != Shape::USUAL.side());
        let improper = self.solutions().filter(|&solutions| solutions != Solutions::One);
        let mut facts = Vec::from_iter(size.map(|size| size.to_string()));
        facts.extend(unsaid_kind(&self.name, self.puzzle().rules()));
        facts.extend(improper.map(|solutions| solutions.to_string()));
        facts.extend(self.start.long_search().map(|news| match news {
            LongSearch::Going { percent } => format!("searching: {percent}% of its limit"),
            LongSearch::GaveUp => "the search gave up".into(),
        }));
        facts
    }
}
