//! A position with all that is to be drawn on it.

use super::{Explanation, Highlight, Part, Picture, Prose, Role, Span, Term, list, prose};
use crate::grid::{
    Board, Cell, CellSet, Digit, Geometry, House, HouseKind, Marks, Puzzle, Symbols,
};

/// An overview points out the boxes that its moves name, unless it has more moves than this.
const MOST_MOVES_AT_A_GLANCE: usize = 8;

/// A grid, and all that is to be drawn on it. [`super::Scene`] resolves it cell by cell.
#[derive(Clone)]
pub struct Diagram {
    pub board: Board,
    /// The board's own, or the ones that the player has written.
    pub marks: Marks,
    pub symbols: Symbols,
    pub givens: CellSet,
    pub entries: CellSet,
    pub guesses: CellSet,
    pub overlay: Overlay,
    /// The digit that the explanation is about. Marks of the others recede.
    pub focus: Option<Digit>,
    pub picture: Picture,
    /// The houses that the text beside it names.
    pub named: Vec<(House, Role)>,
    pub cursor: Option<Cell>,
    pub selected: CellSet,
}

/// How a filled cell got its digit.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Origin {
    Given,
    Deduced,
    Guessed,
    Entered,
}

impl Diagram {
    pub fn new(puzzle: &Puzzle, board: &Board, overlay: Overlay) -> Self {
        Self {
            board: board.clone(),
            marks: board.all_marks().clone(),
            cursor: None,
            symbols: puzzle.symbols,
            selected: CellSet::EMPTY,
            givens: puzzle.givens.filled(),
            entries: CellSet::EMPTY,
            guesses: CellSet::EMPTY,
            overlay,
            focus: None,
            picture: Picture::default(),
            named: Vec::new(),
        }
    }

    /// With the picture of the whole explanation.
    pub fn illustrating(self, explanation: &Explanation) -> Self {
        let short = explanation.frames() <= MOST_MOVES_AT_A_GLANCE;
        let entries = explanation.entries();
        let named = entries.iter().flat_map(|entry| {
            houses_in(&entry.passage.text).filter(|(house, _)| {
                !matches!(entry.part, Part::Frame(_)) || (short && house.kind == HouseKind::Box)
            })
        });
        let named = named.collect();
        Self { picture: explanation.picture.clone(), focus: explanation.focus, named, ..self }
    }

    /// With the picture of one of the explanation's moves or cases.
    pub fn illustrating_frame(self, explanation: &Explanation, frame: usize) -> Self {
        let entries = explanation.entries().into_iter();
        let shown = entries.filter(|entry| entry.part == Part::Frame(frame));
        let named = shown.flat_map(|entry| houses_in(&entry.passage.text)).collect();
        Self { picture: explanation.picture_at(frame), focus: explanation.focus, named, ..self }
    }

    /// Such as `Supposed so far: A is 1 and H is 3.`, if earlier moves have supposed lettered digits.
    pub fn suppositions(&self) -> Option<Prose> {
        let claims = self.picture.earlier_highlights.iter().filter_map(|highlight| {
            let &Highlight::Written(mark, Role::Assumed) = highlight else { return None };
            let label = self.picture.labels.iter().find(|label| label.cells == mark.cell.into())?;
            let digit = Span::from(Term::Digit(mark.digit, self.symbols));
            Some(prose!(label " is " {Role::Assumed.tag(digit)}))
        });
        let claims = claims.collect::<Vec<_>>();
        (!claims.is_empty()).then(|| prose!("Supposed so far: " {list(claims, "and")} "."))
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

fn houses_in(text: &Prose) -> impl Iterator<Item = (House, Role)> {
    text.spans().iter().filter_map(|span| match span.term {
        Term::House(house) => Some((house, span.role.unwrap_or(Role::House))),
        _ => None,
    })
}

/// Whether pencil marks are shown, and which of them are lit.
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
            Some(Filter::Digit(digit)) => Some(format!("{}s lit", symbols.show(digit))),
            Some(Filter::Pairs) => Some("two-mark cells lit".into()),
            None => (!self.marks).then(|| "marks off".into()),
        }
    }
}
