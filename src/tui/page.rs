//! What a screen shows, before it is fitted to a window.

use super::keymap::Action;
use crate::grid::{Board, Cell, CellSet, Digit, Geometry, Marks, Puzzle, Symbols};
use crate::logic::{Explanation, Level, Picture, Prose};

#[derive(Default)]
pub struct Page {
    pub heading: String,
    /// Short notes beside the heading. The last ones go first when room is short.
    pub facts: Vec<String>,
    /// Where the user is, such as `step 3 of 40`.
    pub progress: String,
    pub scene: Option<Scene>,
    pub panel: Panel,
    /// A list that is shown when there is room for it.
    pub aside: Option<Panel>,
    pub room: Room,
    pub terrain: Option<Terrain>,
    /// Other names for some of the keys, where the usual one would mislead. The last one counts.
    pub labels: Vec<(Action, &'static str)>,
    /// The keys that matter now, the most important first.
    pub keys: Vec<Action>,
}

/// What gets the room when there is not enough for everything.
#[derive(Clone, Copy, Default, PartialEq, Eq)]
pub enum Room {
    #[default]
    ForMarks,
    ForAside,
}

/// Where along a walkthrough its hard steps lie.
pub struct Terrain {
    pub levels: Vec<Level>,
    pub at: usize,
}

/// Text, or a list to choose from.
#[derive(Clone, Default)]
pub struct Panel {
    pub title: String,
    pub headline: Prose,
    /// A note under the title. It does not scroll.
    pub intro: Option<Prose>,
    pub paragraphs: Vec<Paragraph>,
    /// The paragraph that is pointed at, and kept in view.
    pub current: Option<usize>,
}

#[derive(Clone, Default)]
pub struct Paragraph {
    pub label: String,
    pub text: Prose,
    pub indent: usize,
    pub weight: Weight,
}

#[derive(Clone, Copy, Default, PartialEq, Eq)]
pub enum Weight {
    #[default]
    Normal,
    Faint,
    /// Shown only if everything fits.
    Optional,
}

impl Panel {
    pub fn titled(title: impl Into<String>) -> Self {
        Self { title: title.into(), ..Self::default() }
    }

    pub fn add(&mut self, label: impl Into<String>, text: impl Into<Prose>) -> &mut Paragraph {
        self.paragraphs.push_mut(Paragraph {
            label: label.into(),
            text: text.into(),
            ..Paragraph::default()
        })
    }
}

/// A grid and all that is drawn on it.
#[derive(Clone)]
pub struct Scene {
    pub board: Board,
    /// The board's own, or the ones that the player has written.
    pub marks: Marks,
    pub symbols: Symbols,
    /// The fullest that the marks get. Columns are sized to these, so that they hold still.
    pub fullest: Marks,
    pub givens: CellSet,
    pub entries: CellSet,
    pub guesses: CellSet,
    pub overlay: Overlay,
    pub picture: Picture,
    pub cursor: Option<Cell>,
}

/// How a filled cell got its digit.
#[derive(Clone, Copy, PartialEq, Eq)]
pub enum Origin {
    Given,
    Deduced,
    Guessed,
    Entered,
}

impl Scene {
    pub fn new(puzzle: &Puzzle, board: &Board, overlay: Overlay) -> Self {
        Self {
            board: board.clone(),
            marks: board.all_marks().clone(),
            cursor: None,
            symbols: puzzle.symbols,
            fullest: puzzle.start().all_marks().clone(),
            givens: puzzle.givens.filled(),
            entries: CellSet::EMPTY,
            guesses: CellSet::EMPTY,
            overlay,
            picture: Picture::new(),
        }
    }

    /// With the explanation's highlights, and its digit's overlay unless the user has chosen one.
    pub fn illustrating(mut self, explanation: &Explanation) -> Self {
        if self.overlay.marks && self.overlay.filter.is_none() {
            self.overlay.filter = explanation.focus.map(Filter::Digit);
        }
        Self { picture: explanation.picture.clone(), ..self }
    }

    pub fn origin(&self, cell: Cell) -> Origin {
        let sets = [
            (self.givens, Origin::Given),
            (self.entries, Origin::Entered),
            (self.guesses, Origin::Guessed),
        ];
        sets.iter().find(|(cells, _)| cells.contains(cell)).map_or(Origin::Deduced, |set| set.1)
    }
}

/// Which pencil marks are shown.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Overlay {
    pub marks: bool,
    pub filter: Option<Filter>,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Filter {
    Digit(Digit),
    /// The cells with exactly two marks.
    Pairs,
}

impl Default for Overlay {
    fn default() -> Self {
        Self { marks: true, filter: None }
    }
}

impl Overlay {
    pub fn toggle_marks(&mut self) {
        (self.marks, self.filter) = (!self.marks, None);
    }

    pub fn forget_digit(&mut self) {
        self.filter.take_if(|filter| matches!(filter, Filter::Digit(_)));
    }

    pub fn toggle(&mut self, filter: Filter) {
        self.filter = (self.filter != Some(filter)).then_some(filter);
    }

    /// Moves through the digits, with no filter between the last and the first.
    pub fn cycle(&mut self, by: isize, geometry: Geometry) {
        let now = if let Some(Filter::Digit(digit)) = self.filter { digit.value() } else { 0 };
        let next = (now as isize + by).rem_euclid(geometry.side() as isize + 1);
        self.filter = Digit::new(next as usize).map(Filter::Digit);
    }

    /// What the header says about it.
    pub fn note(self, symbols: Symbols) -> Option<String> {
        match self.filter {
            Some(Filter::Digit(digit)) => Some(format!("only {}s", symbols.show(digit))),
            Some(Filter::Pairs) => Some("only two-mark cells".into()),
            None => (!self.marks).then(|| "marks off".into()),
        }
    }
}
