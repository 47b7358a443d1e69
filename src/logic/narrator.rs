//! Builds the phrases of an explanation. Naming a thing also highlights it, so the words and the
//! grid always agree.

use itertools::Itertools;

use super::explanation::Link;
use super::step::{Conclusion, Wording};
use super::{Explanation, Highlight, Picture, Prose, Role, Step, list};
use crate::grid::{Board, Candidate, Cell, CellSet, Digit, DigitSet, House, Premise, Symbols};

pub struct Narrator<'a> {
    pub board: &'a Board,
    symbols: Symbols,
    earlier: &'a [Step],
    conclusion: Option<&'a Conclusion>,
    picture: Picture,
    links: Vec<Link>,
    focus: Option<Digit>,
}

impl<'a> Narrator<'a> {
    pub fn new(board: &'a Board, symbols: Symbols, earlier: &'a [Step]) -> Self {
        let (picture, links) = (Vec::with_capacity(48), Vec::new());
        Self { board, symbols, earlier, conclusion: None, picture, links, focus: None }
    }

    pub(super) fn concluding(self, conclusion: &'a Conclusion) -> Self {
        Self { conclusion: Some(conclusion), ..self }
    }

    pub fn digit(&self, digit: Digit) -> &'static str {
        self.symbols.show(digit)
    }

    /// `a 7`, or `an 8`.
    pub fn a(&self, digit: Digit) -> String {
        let symbol = self.digit(digit);
        let vowel =
            matches!(symbol, "8" | "11" | "A" | "E" | "F" | "H" | "I" | "L" | "M" | "N" | "O");
        format!("{} {symbol}", if vowel { "an" } else { "a" })
    }

    pub fn digits(&self, digits: DigitSet, conjunction: &str) -> String {
        list(digits.iter().map(|digit| self.digit(digit)), conjunction)
    }

    /// Digits as notation writes them: `127`.
    pub fn run(&self, digits: DigitSet) -> String {
        let gap = if self.symbols.width(self.board.geometry()) > 1 { "," } else { "" };
        digits.iter().map(|digit| self.digit(digit)).join(gap)
    }

    pub fn highlight(&mut self, mark: Highlight) {
        self.picture.push(mark);
    }

    /// Highlights the marks of `digits` in `cells`.
    pub fn light(&mut self, cells: impl Into<CellSet>, digits: impl Into<DigitSet>, role: Role) {
        self.picture
            .extend(self.board.among(cells, digits).map(|mark| Highlight::Mark(mark, role)));
    }

    /// Names cells, and highlights their marks of `digits`.
    pub fn cells(
        &mut self,
        cells: impl Into<CellSet>,
        digits: impl Into<DigitSet>,
        role: Role,
        conjunction: &str,
    ) -> String {
        let cells = cells.into();
        self.light(cells, digits, role);
        list(cells.iter().map(|cell| role.tag(cell)), conjunction)
    }

    /// Names a cell, and highlights it.
    pub fn cell(&mut self, cell: Cell, role: Role) -> String {
        self.highlight(Highlight::Cell(cell, role));
        role.tag(cell)
    }

    /// Names a house, and shades it.
    pub fn house(&mut self, house: House) -> String {
        self.highlight(Highlight::House(house));
        Role::House.tag(house)
    }

    /// Brings up one digit's overlay.
    pub fn focus(&mut self, digit: Digit) {
        self.focus = Some(digit);
    }

    /// Ends a link of a long argument. It takes the highlights made since the last one.
    pub fn link(&mut self, depth: usize, text: String) {
        let picture = std::mem::take(&mut self.picture);
        self.links.push(Link { text: Prose::sentences(text), picture, depth });
    }

    /// Why marks that no placed digit blocks are gone, as in `step 4 crossed it out`.
    pub fn crossed_out(&self, marks: impl IntoIterator<Item = Candidate>, them: &str) -> String {
        let remover = |mark| {
            let removes = |step: &Step| step.conclusion.eliminated().contains(&mark);
            self.earlier.iter().position(removes).map(|index| index + 1)
        };
        let steps: Option<Vec<usize>> = marks.into_iter().map(remover).collect();
        match steps.map(|steps| steps.into_iter().sorted().dedup().collect_vec()).as_deref() {
            Some([step]) => format!("step {step} crossed {them} out"),
            Some(steps) => format!("steps {} crossed {them} out", list(steps, "and")),
            None => format!("the pencil marks already rule {them} out"),
        }
    }

    /// Says that a premise has no option left, and highlights it.
    pub fn broken(&mut self, premise: Premise) -> String {
        match premise {
            Premise::Cell(cell) => format!("{} has no digit left", self.cell(cell, Role::Conflict)),
            Premise::House(house, digit) => {
                let digit = Role::Conflict.tag(self.a(digit));
                format!("{} has no place left for {digit}", self.house(house))
            }
        }
    }

    /// A house that holds all of `cells`, such as `row 7`.
    pub fn shared(&self, cells: impl Into<CellSet>) -> String {
        let house = self.board.geometry().houses_holding(cells).next();
        house.map_or_else(|| "each other's row, column or box".into(), |house| house.to_string())
    }

    fn removed(&self) -> &'a [Candidate] {
        self.conclusion.map_or(&[], Conclusion::eliminated)
    }

    /// The cells that lose a mark.
    pub fn victims(&self) -> CellSet {
        self.removed().iter().map(|mark| mark.cell).collect()
    }

    pub fn victim_names(&self) -> String {
        list(self.victims().iter().map(|cell| Role::Removed.tag(cell)), "and")
    }

    pub fn removed_digits(&self) -> DigitSet {
        self.removed().iter().map(|mark| mark.digit).collect()
    }

    /// The usual conclusion: the victims are peers of `what`, where the digit is sure to be.
    pub fn seen_by(&self, what: &str) -> String {
        let (share, they) =
            if self.victims().len() == 1 { ("shares", "it") } else { ("each share", "they") };
        let start = format!("{} {share} a row, column or box with {what}", self.victim_names());
        match self.removed_groups()[..] {
            [(_, digits)] => format!("{start}, so {they} cannot be {}.", self.digits(digits, "or")),
            _ => format!("{start}. Remove {}.", self.removals()),
        }
    }

    /// The eliminations, gathered into as few groups of cells and digits as is easy.
    fn removed_groups(&self) -> Vec<(CellSet, DigitSet)> {
        let marks = self.removed();
        let mut groups: Vec<(CellSet, DigitSet)> = Vec::new();
        for digit in self.removed_digits() {
            let cells = marks.iter().filter(|m| m.digit == digit).map(|m| m.cell).collect();
            match groups.iter_mut().find(|group| group.0 == cells) {
                Some(group) => group.1 |= digit.into(),
                None => groups.push((cells, digit.into())),
            }
        }
        groups
    }

    /// The eliminations, as in `2 from r7c4 and r9c9`.
    pub fn removals(&self) -> String {
        let clause = |(cells, digits): (CellSet, DigitSet)| {
            let cells = list(cells.iter().map(|cell| Role::Removed.tag(cell)), "and");
            format!("{} from {cells}", self.digits(digits, "and"))
        };
        self.removed_groups().into_iter().map(clause).join("; ")
    }

    /// The conclusion in a few words.
    pub fn headline(&self) -> String {
        match self.conclusion.and_then(Conclusion::placed) {
            Some(Candidate { cell, digit }) => {
                Role::Placed.tag(format_args!("{cell} is {}", self.digit(digit)))
            }
            None => format!("removes {}", self.removals()),
        }
    }

    /// Puts what has been highlighted on the explanation.
    pub fn illustrate(self, explanation: Explanation) -> Explanation {
        Explanation { picture: self.picture, links: self.links, focus: self.focus, ..explanation }
    }

    pub(super) fn finish(mut self, title: &str, wording: Wording) -> Explanation {
        let result = match self.conclusion.and_then(Conclusion::placed) {
            Some(placed @ Candidate { cell, digit }) => {
                self.light(self.board.geometry().peers(cell), digit, Role::Cleared);
                self.light(cell, self.board.marks(cell), Role::Cleared);
                self.highlight(Highlight::Cell(cell, Role::Placed));
                self.highlight(Highlight::Mark(placed, Role::Placed));
                format!("{cell} = {}", self.digit(digit))
            }
            None => {
                let mut parts = Vec::new();
                for (cells, digits) in self.removed_groups() {
                    self.light(cells, digits, Role::Removed);
                    parts.push(format!("{} <> {}", cells.iter().join(","), self.run(digits)));
                }
                parts.join(", ")
            }
        };
        let notation = format!("{} => {result}", wording.notation);
        let explanation = Explanation { notation, ..Explanation::titled(title) }
            .headline(self.headline())
            .section("Look", wording.look)
            .section("Why", wording.why)
            .section("So", wording.so);
        self.illustrate(explanation)
    }
}
