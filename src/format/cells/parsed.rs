//! A puzzle as it was read, and what was known before reading it.

use itertools::Itertools;

use super::{Mention, RuleList};
use crate::format::input::{ReadError, escape};
use crate::format::write::Template;
use crate::grid::rules::RuleError;
use crate::grid::{Board, Marks, Puzzle, Rule, Rules, Shape, Symbols, Variant};

/// What the user has settled that a file may leave open.
#[derive(Clone, Copy, Debug, Default)]
pub struct ReadOptions {
    pub shape: Option<Shape>,
    /// The alphabet of grids larger than 9×9.
    pub symbols: Option<Symbols>,
    /// The rules that every puzzle has, whether or not its file says so.
    pub rules: RuleList,
}

/// What is known about a puzzle before its cells are read.
#[derive(Clone, Copy, Default)]
pub struct ReadContext {
    pub options: ReadOptions,
    /// The boxes that a header or a frame shows.
    pub shape: Option<Shape>,
    /// The alphabet of the file's previous puzzle.
    pub symbols: Symbols,
}

impl ReadContext {
    pub fn allows_classic(self) -> bool {
        self.options.shape.is_none_or(|shape| shape.side() == 9)
    }

    /// A jigsaw is read without boxes, so that any side will do and no box rules a mark out.
    pub fn for_jigsaw(mut self) -> Self {
        self.options.rules = self.options.rules.with(Rule::Jigsaw);
        self
    }

    pub fn is_jigsaw(self) -> bool {
        self.options.rules.has(Rule::Jigsaw)
    }

    pub fn shaped(self, shape: Option<Shape>) -> Self {
        Self { shape: shape.or(self.shape), ..self }
    }
}

/// One puzzle of a file.
pub struct Parsed {
    /// The most usual way to read it.
    pub puzzle: Puzzle,
    /// The same cells with the other box shapes that the file allows.
    pub others: Vec<Puzzle>,
    /// Whether another alphabet fits too.
    pub open_alphabet: bool,
    pub layout: Template,
    pub form: WrittenAs,
    pub caveats: Vec<Caveat>,
}

/// Why a puzzle's rules may not be what the user expects.
pub enum Caveat {
    Remark(String),
    Mention(Mention),
    /// Prose may state a further rule. This is the refusal, unless there is exactly one solution.
    Prose(ReadError),
}

/// What a reading was made from, which decides whether it can be part of its neighbour's game.
#[derive(Clone, Copy, PartialEq, Eq)]
pub enum WrittenAs {
    Rows,
    MarkedRows,
    Other,
}

impl From<Puzzle> for Parsed {
    fn from(puzzle: Puzzle) -> Self {
        let layout = Template::default();
        let form = WrittenAs::Other;
        Self { puzzle, others: Vec::new(), open_alphabet: false, layout, form, caveats: Vec::new() }
    }
}

impl Parsed {
    /// One puzzle for each shape. There must be at least one.
    pub fn of_shapes(shapes: &[Shape], puzzle: impl Fn(Shape) -> Puzzle) -> Self {
        let others = shapes[1..].iter().map(|&shape| puzzle(shape)).collect();
        Self { others, ..puzzle(shapes[0]).into() }
    }

    pub fn readings(&mut self) -> impl Iterator<Item = &mut Puzzle> {
        self.others.iter_mut().chain([&mut self.puzzle])
    }

    /// The reading with these boxes alone, if they fit.
    pub fn shaped(self, shape: Option<Shape>) -> Option<Self> {
        let shape = shape.filter(|shape| shape.side() == self.puzzle.shape().side())?;
        let rules = Rules::new(shape, self.puzzle.rules().variant().clone()).ok()?;
        Some(Self { puzzle: self.puzzle.under(&rules), others: Vec::new(), ..self })
    }

    /// The same readings, with these rules as well as their own.
    pub fn with(self, more: &Variant) -> Result<Self, RuleError> {
        let puzzle = with(&self.puzzle, more)?;
        let others = self.others.iter().filter_map(|other| with(other, more).ok());
        let others = others.filter(|other| other.rules() != puzzle.rules()).collect_vec();
        Ok(Self { puzzle, others, ..self })
    }

    /// Gives it a title, unless it has one.
    pub fn entitle(&mut self, title: Option<&str>) {
        for puzzle in self.readings() {
            puzzle.title = puzzle.title.take().or_else(|| escape::title(title?));
        }
    }
}

fn with(puzzle: &Puzzle, more: &Variant) -> Result<Puzzle, RuleError> {
    let own = puzzle.rules().variant();
    let variant = Variant {
        diagonals: own.diagonals || more.diagonals,
        windows: own.windows || more.windows,
        regions: own.regions.clone().or_else(|| more.regions.clone()),
        cages: [&own.cages[..], &more.cages].concat(),
    };
    let rules = Rules::new(puzzle.shape(), variant)?;
    let mut puzzle = puzzle.under(&if more.regions.is_some() { rules.simplified() } else { rules });
    // Marks that the further rules forbid anyway are no part of the puzzle.
    if let Some(mut excluded) = puzzle.excluded.take() {
        let plain = Board::new(&puzzle.givens);
        plain.empty().iter().for_each(|cell| excluded[cell] &= plain.marks(cell));
        puzzle.excluded = (*excluded != Marks::default()).then_some(excluded);
    }
    Ok(puzzle)
}
