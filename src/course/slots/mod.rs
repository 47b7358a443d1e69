//! Fills the `{slots}` of a lesson's sentences from a board and the pattern on it. What a slot
//! names is also drawn, so the words cannot disagree with the picture.
//!
//! | Slot | Reads as |
//! |---|---|
//! | `A B`, `A or B`, `r4c5`, `pattern`, `cell`, `victims` | Cells: by the step's letters, by a fresh letter, all of the pattern, the one that is filled, those that lose a mark |
//! | `house`, `houses`, `target`, `row 4`, `column 2 5`, `box of CELLS`, `house of CELLS` | Houses: the premises' first or all, the one that loses marks, or as named |
//! | `marks CELLS`, `digits CELLS`, `common CELLS` | `1 or 7`, `1 and 7`, and the marks that all have |
//! | `spoiler CELL`, `where CELL` | A cell that spoils a pattern; a cell by its coordinates |
//! | `places HOUSE`, `gaps HOUSE`, `missing HOUSE`, `present HOUSE` | `two places`, `three empty cells`, and the digits that it lacks or has |
//! | `blocked HOUSE` | The house, with rays from the digits that block its cells |
//! | `crossings`, `crossings HOUSES` | The lines in which the pattern's, or these, have the digit |
//! | `line`, `cross` | `row` or `column`: the pattern's direction, and the other |
//! | `digit`, `a digit`, `removed` | The digits in question, and those that go |
//! | `first`, `victim` | As `CELLS`: the pattern's first cell, and the first that the step changes |
//! | `victims CELLS` | Cells that lose the lit digits, where the lesson has no step for it |
//! | `these CELLS`, `those CELLS` | `these two cells`, tinted in one colour or in another |
//! | `try r4c2=5 r4c3=7` | `5+7`, written in those cells |
//! | `diagonals` | `both diagonals` |
//! | `why` | The step's own reasoning |
//!
//! `r45c7` is two cells. [`cages`] has the slots for a killer.

mod cages;

use itertools::Itertools;

pub use cages::combinations;

use super::example;
use super::practice::Pattern;
use crate::explain::blocking::Blockade;
use crate::explain::{
    Colour, Highlight, Narrator, Phrase, Prose, Role, counted, either, houses, list, off_grid,
    prose,
};
use crate::grid::{Candidate, Cell, CellSet, DigitSet, House};

/// Cells that the step has no letter for get theirs from here on, which is P.
const FIRST_FRESH_LETTER: usize = 13;

pub struct Filler<'a, 'n> {
    n: &'a mut Narrator<'n>,
    pattern: Option<&'a Pattern>,
    /// The digits whose marks are lit in what is named. Without any, cells light all their marks.
    lit: DigitSet,
    /// The cells that have got fresh letters.
    lettered: Vec<Cell>,
    /// Whether a house is shaded, so that lines across it would make a plaid.
    is_shaded: bool,
}

impl<'a, 'n> Filler<'a, 'n> {
    pub fn new(n: &'a mut Narrator<'n>, pattern: Option<&'a Pattern>, lit: DigitSet) -> Self {
        Self { n, pattern, lit, lettered: Vec::new(), is_shaded: false }
    }

    /// A slot that cannot be filled stays as it is written, which the tests look for.
    pub fn fill(mut self, template: &str) -> Prose {
        let mut text = Prose::default();
        for (index, piece) in template.split(['{', '}']).enumerate() {
            let is_slot = index % 2 == 1;
            let words = piece.split(' ').collect_vec();
            let filled = if is_slot { self.slot(&words) } else { Some(piece.into()) };
            filled.unwrap_or_else(|| prose!("{" piece "}")).append_to(&mut text);
        }
        text
    }

    fn slot(&mut self, words: &[&str]) -> Option<Prose> {
        let board = self.n.board;
        Some(match words {
            ["digit"] => self.n.digits(self.digits()?, "and"),
            ["a", "digit"] => self.n.a(self.digits()?.single()?),
            ["removed"] => {
                let removed = Some(self.pattern?.removed_digits());
                self.n.digits(removed.filter(|digits| !digits.is_empty())?, "and")
            }
            ["line"] => self.pattern?.line()?.name().into(),
            ["cross"] => self.pattern?.line()?.crossing().name().into(),
            ["victims"] => self.victims(self.pattern?.step.conclusion.eliminated())?,
            ["victims", cells @ ..] => {
                self.victims(&board.among(self.cells(cells)?, self.lit).collect_vec())?
            }
            ["these", cells @ ..] => self.tint(cells, "these", Colour::nth(0))?,
            ["those", cells @ ..] => self.tint(cells, "those", Colour::nth(1))?,
            ["try", marks @ ..] => self.write_in(marks)?,
            ["diagonals"] => {
                self.shade(&["diagonal", "1", "2"])?;
                Role::House.tag("both diagonals")
            }
            ["why"] => self.pattern?.why(),
            ["cell"] => self.n.cell(self.cells(words)?.single()?, Role::Placed),
            ["where", cell] => self.n.cell(self.cells(&[cell])?.single()?, Role::Pattern),
            ["spoiler", cell] => self.fresh_letter(example::cells(cell)?.single()?, Role::Blocker),
            [aspect @ ("marks" | "digits" | "common"), cells @ ..] => self.marks(aspect, cells)?,
            ["crossings", houses @ ..] => self.crossings(houses)?,
            ["places", house @ ..] => {
                let cells = board.rules().cells_in(self.shade(house)?);
                let places = board.among(cells, self.digits()?).map(|mark| mark.cell).dedup();
                counted(places.count(), "place").into()
            }
            ["gaps", house @ ..] => {
                counted(board.empty_in(self.shade(house)?).len(), "empty cell").into()
            }
            ["missing", house @ ..] => {
                let missing = board.missing(self.shade(house)?);
                self.n.digits(missing, "and")
            }
            ["present", house @ ..] => {
                let missing = board.missing(self.shade(house)?);
                self.n.digits(board.shape().digits() - missing, "and")
            }
            ["blocked", house @ ..] => {
                let (house, digit) = (self.houses(house)?[0], self.digits()?.single()?);
                let blocked = board.empty_in(house) - board.places(digit);
                Blockade::all(self.n, blocked, digit)
                    .iter()
                    .for_each(|blockade| blockade.draw(self.n));
                self.n.house(house)
            }
            _ => {
                let named = self.cage_slot(words).or_else(|| self.name_houses(words));
                named.or_else(|| self.name_cells(words))?
            }
        })
    }

    fn digits(&self) -> Option<DigitSet> {
        if self.lit.is_empty() { self.pattern.map(Pattern::digits) } else { Some(self.lit) }
    }

    fn tint(&mut self, words: &[&str], pointer: &'static str, colour: Colour) -> Option<Prose> {
        let (cells, role) = (self.cells(words)?, Role::Group(colour));
        self.n.shade(cells, role);
        Some(role.tag(match cells.single() {
            Some(cell) => prose!(cell),
            None => either(prose!(pointer " " {counted(cells.len(), "cell")}), list(cells, "and")),
        }))
    }

    fn write_in(&mut self, words: &[&str]) -> Option<Prose> {
        let marks: Vec<_> = words.iter().map(|word| example::mark(word)).collect::<Option<_>>()?;
        marks.iter().for_each(|&mark| self.n.highlight(Highlight::Sample(mark, Role::Assumed)));
        let digits = Prose::join(marks.iter().map(|mark| self.n.digit(mark.digit)), "+");
        let cells = list(marks.iter().map(|mark| mark.cell), "and");
        Some(prose!({Role::Assumed.tag(digits)} {off_grid(prose!(" (in " cells ")"))}))
    }

    fn victims(&mut self, removed: &[Candidate]) -> Option<Prose> {
        removed.iter().for_each(|&mark| self.n.highlight(Highlight::Mark(mark, Role::Removed)));
        let cells = removed.iter().map(|mark| mark.cell).dedup().collect_vec();
        let named = match cells.len() {
            ..=2 => list(cells, "and"),
            count => either(counted(count, "cell"), list(cells, "and")),
        };
        (!removed.is_empty()).then(|| Role::Removed.tag(named))
    }

    fn marks(&mut self, aspect: &str, cells: &[&str]) -> Option<Prose> {
        let (board, cells) = (self.n.board, self.cells(cells)?);
        let mut digits = board.marks_of(cells);
        if aspect == "common" {
            cells.iter().for_each(|cell| digits &= board.marks(cell));
        }
        self.n.light(cells, digits, Role::Pattern);
        Some(Role::Pattern.tag(self.n.digits(digits, if aspect == "marks" { "or" } else { "and" })))
    }

    fn cells(&self, words: &[&str]) -> Option<CellSet> {
        let cells_of = |&word: &&str| match word {
            "pattern" => Some(self.pattern?.cells),
            "cell" => Some(self.pattern?.step.conclusion.placed()?.cell.into()),
            "first" => Some(self.pattern?.cells.first()?.into()),
            "victim" => Some(self.pattern?.step.conclusion.marks().next()?.cell.into()),
            _ if word.starts_with('r') => example::cells(word),
            _ => Some(self.pattern?.label(word)?.cells),
        };
        words.iter().map(cells_of).try_fold(CellSet::EMPTY, |all, cells| Some(all | cells?))
    }

    fn name_cells(&mut self, words: &[&str]) -> Option<Prose> {
        let mut names = Vec::new();
        for &word in words.iter().filter(|&&word| word != "or") {
            if let Some(cells) = example::cells(word) {
                names.extend(cells.iter().map(|cell| self.fresh_letter(cell, Role::Pattern)));
                continue;
            }
            let labels = match word {
                "pattern" => self.pattern?.labels().to_vec(),
                letter => vec![self.pattern?.label(letter)?],
            };
            for label in labels {
                self.light(label.cells, label.role);
                let name = self.n.show_label(label);
                // Text has no key to letters that the step itself does without.
                let is_keyed = self.pattern?.told.labels().contains(&label);
                names.push(if is_keyed { name } else { either(name, list(label.cells, "and")) });
            }
        }
        (!names.is_empty()).then(|| list(names, if words.contains(&"or") { "or" } else { "and" }))
    }

    fn fresh_letter(&mut self, cell: Cell, role: Role) -> Prose {
        if !self.lettered.contains(&cell) {
            self.lettered.push(cell);
        }
        let index = self.lettered.iter().take_while(|&&earlier| earlier != cell).count();
        self.n.highlight(Highlight::Cell(cell, role));
        self.light(cell.into(), role);
        self.n.alias(cell, FIRST_FRESH_LETTER + index, role)
    }

    fn light(&mut self, cells: CellSet, role: Role) {
        let all = self.n.board.shape().digits();
        self.n.light(cells, if self.lit.is_empty() { all } else { self.lit }, role);
    }

    /// There is at least one.
    fn houses(&self, words: &[&str]) -> Option<Vec<House>> {
        let rules = self.n.board.rules();
        let houses = match words {
            ["houses"] => self.pattern?.houses(),
            ["house"] => vec![*self.pattern?.houses().first()?],
            ["target"] => vec![self.pattern?.target(rules)?],
            ["box", "of", cell] => vec![rules.box_of(self.cells(&[cell])?.first()?)],
            [kind, "of", cells @ ..] => {
                let mut holding = rules.houses_holding(self.cells(cells)?);
                vec![holding.find(|house| ["house", house.kind.name()].contains(kind))?]
            }
            [kind, numbers @ ..] => {
                let is_named = |house: &House| {
                    house.kind.name() == *kind
                        && numbers.contains(&(house.number() + 1).to_string().as_str())
                };
                rules.houses().filter(is_named).sorted().collect()
            }
            [] => Vec::new(),
        };
        (!houses.is_empty()).then_some(houses)
    }

    /// Shades the houses, and returns the first.
    fn shade(&mut self, words: &[&str]) -> Option<House> {
        let houses = self.houses(words)?;
        self.is_shaded = true;
        for &house in &houses {
            self.n.highlight(Highlight::House(house));
            // The house that loses marks is not a part of the pattern.
            if words != ["target"] {
                self.n.light(self.n.board.rules().cells_in(house), self.lit, Role::Pattern);
            }
        }
        Some(houses[0])
    }

    fn name_houses(&mut self, words: &[&str]) -> Option<Prose> {
        self.shade(words)?;
        Some(Role::House.tag(houses(&self.houses(words)?)))
    }

    fn crossings(&mut self, words: &[&str]) -> Option<Prose> {
        let (board, rules) = (self.n.board, self.n.board.rules());
        let (places, kind) = if words.is_empty() {
            (self.pattern?.ungrouped(), self.pattern?.line()?)
        } else {
            let (lines, digit) = (self.houses(words)?, self.digits()?.single()?);
            let places = lines.iter().flat_map(|&line| board.places_in(line, digit));
            (places.collect(), lines[0].kind)
        };
        self.n.light(places, self.lit, Role::Pattern);
        let crossings = places.iter().map(|cell| rules.house_of(cell, kind.crossing()));
        let crossings = crossings.sorted().dedup().collect_vec();
        if !self.is_shaded {
            return Some(self.n.houses(&crossings));
        }
        crossings.iter().for_each(|&line| self.n.highlight(Highlight::Named(line)));
        Some(Role::Pattern.tag(houses(&crossings)))
    }
}
