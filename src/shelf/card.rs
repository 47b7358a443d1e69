//! One puzzle or game on a shelf.

use std::sync::Mutex;

use super::{Grade, Headway, Thoroughness};
use crate::format::ReadError;
use crate::grid::{Candidate, Grid, Puzzle, Rules, Symbols};
use crate::input::Loaded;
use crate::play::Game;
use crate::store::{Fault, Saved};

/// The name of the rules, unless they are classic or the puzzle's name says them already.
pub fn unsaid_kind(name: &str, rules: &Rules) -> Option<String> {
    rules.variant().name().filter(|kind| !name.to_lowercase().starts_with(kind))
}

/// Such as `killer · friday.json`. The rules come first, because a list cuts a long name short.
pub fn with_kind(name: &str, rules: &Rules) -> String {
    match unsaid_kind(name, rules) {
        Some(kind) if name.is_empty() => kind,
        Some(kind) => format!("{kind} · {name}"),
        None => name.into(),
    }
}

pub struct Card {
    content: Content,
    /// A puzzle's title, or a game's name.
    name: Option<Box<str>>,
    grade: Mutex<Option<Grade>>,
}

enum Content {
    /// Nothing but givens, kept small because a file may hold millions of these.
    Givens {
        rules: Rules,
        symbols: Symbols,
        givens: Box<[Candidate]>,
    },
    Whole(Box<Loaded>),
    Game(Box<Saved>),
    /// Why it cannot be read.
    Damaged(Box<str>),
}

impl Card {
    pub fn of_puzzle(read: Result<Loaded, ReadError>) -> Self {
        let loaded = match read {
            Ok(loaded) => loaded,
            Err(error) => return Self::new(Content::Damaged(error.brief().into()), None),
        };
        let puzzle = &loaded.puzzle;
        let title = puzzle.title.as_deref().map(Box::from);
        let has_notes = loaded.remark.is_some() || loaded.transcript.is_some();
        if puzzle.excluded.is_some() || puzzle.progress.is_some() || has_notes {
            return Self::new(Content::Whole(Box::new(loaded)), title);
        }
        let givens = puzzle.givens.placed().collect();
        Self::new(
            Content::Givens { rules: puzzle.rules().clone(), symbols: puzzle.symbols, givens },
            title,
        )
    }

    pub(super) fn of_game(read: Result<Saved, Fault>) -> Self {
        match read {
            Ok(saved) => {
                let name = saved.name.as_str().into();
                Self::new(Content::Game(Box::new(saved)), Some(name))
            }
            Err(fault) => Self::new(Content::Damaged(fault.to_string().into()), None),
        }
    }

    fn new(content: Content, name: Option<Box<str>>) -> Self {
        Self { content, name, grade: Mutex::default() }
    }

    pub(super) fn named(self, name: &str) -> Self {
        Self { name: Some(name.into()), ..self }
    }

    pub fn name(&self) -> Option<&str> {
        self.name.as_deref()
    }

    /// The puzzle with any game in it, or why it cannot be read.
    pub fn puzzle(&self) -> Result<Puzzle, &str> {
        match &self.content {
            Content::Givens { rules, symbols, givens } => {
                let mut grid = Grid::empty(rules);
                for given in givens {
                    grid[given.cell] = Some(given.digit);
                }
                let title = self.name().map(String::from);
                Ok(Puzzle { symbols: *symbols, title, ..Puzzle::new(grid) })
            }
            Content::Whole(loaded) => Ok(loaded.puzzle.clone()),
            Content::Game(saved) => Ok(saved.game.snapshot()),
            Content::Damaged(cause) => Err(cause),
        }
    }

    /// Why it cannot be read, if it cannot.
    pub fn damage(&self) -> Option<&str> {
        if let Content::Damaged(cause) = &self.content { Some(cause) } else { None }
    }

    /// `None` if it is nothing but givens.
    pub fn loaded(&self) -> Option<&Loaded> {
        if let Content::Whole(loaded) = &self.content { Some(loaded) } else { None }
    }

    pub fn saved(&self) -> Option<&Saved> {
        if let Content::Game(saved) = &self.content { Some(saved) } else { None }
    }

    pub fn rules(&self) -> Option<&Rules> {
        match &self.content {
            Content::Givens { rules, .. } => Some(rules),
            Content::Whole(loaded) => Some(loaded.puzzle.rules()),
            Content::Game(saved) => Some(saved.game.puzzle.rules()),
            Content::Damaged(_) => None,
        }
    }

    /// In reading order.
    pub(super) fn givens(&self) -> Box<[Candidate]> {
        match &self.content {
            Content::Givens { givens, .. } => givens.clone(),
            _ => self.puzzle().map(|puzzle| puzzle.givens.placed().collect()).unwrap_or_default(),
        }
    }

    /// How far the game that it holds itself has got.
    pub(super) fn own_headway(&self) -> Option<Headway> {
        match &self.content {
            Content::Game(saved) => Some(Headway::of(&saved.game)),
            Content::Whole(loaded) if loaded.puzzle.progress.is_some() => {
                Some(Headway::of(&Game::new(&loaded.puzzle)))
            }
            _ => None,
        }
    }

    /// `None` until it has been worked out.
    pub fn grade(&self) -> Option<Grade> {
        *self.grade.lock().ok()?
    }

    pub fn needs_grade(&self, thoroughness: Thoroughness) -> bool {
        match self.grade() {
            None => self.damage().is_none(),
            Some(grade) => grade == Grade::Extreme && thoroughness == Thoroughness::Full,
        }
    }

    /// Returns the grade that it had before.
    pub(super) fn set_grade(&self, grade: Grade) -> Option<Grade> {
        self.grade.lock().ok()?.replace(grade)
    }
}
