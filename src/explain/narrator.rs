//! Builds the phrases and pictures of an explanation. Naming a thing also highlights it, so the
//! words and the grid always agree.

use std::mem;

use super::document::{Move, MoveKind};
use super::grammar::article;
use super::{
    Colour, Edge, EdgeKind, Entry, Explanation, Focus, Highlight, Label, Letter, Part, Passage,
    Phrase, Picture, Prose, Role, Span, Spot, Term, counted, either, houses, list, notation,
    off_grid, on_grid, prose,
};
use crate::grid::rules::Words;
use crate::grid::{
    Board, CageId, Candidate, Cell, CellSet, Conclusion, Digit, DigitSet, House, Premise, Rivalry,
    Rules, Symbols,
};

/// Enough for a single, which most steps are.
const USUAL_ENTRIES: usize = 8;

/// The steps that led to a board.
pub trait History {
    /// The number of the step that crossed the mark out, counting from 1.
    fn step_that_removed(&self, mark: Candidate) -> Option<usize>;
}

pub struct Narrator<'a> {
    pub board: &'a Board,
    pub symbols: Symbols,
    history: Option<&'a dyn History>,
    removed: &'a [Candidate],
    medium: Medium,
    /// The moves so far. Its picture is what has been drawn since the last.
    told: Explanation,
    /// How many cases are open.
    depth: usize,
}

/// What an explanation is wanted for.
#[derive(Clone, Copy, PartialEq, Eq)]
pub enum Medium {
    Pictures,
    /// Text without a grid. Leaving out what would be drawn saves a good part of the time.
    Words,
}

impl<'a> Narrator<'a> {
    pub fn new(board: &'a Board, symbols: Symbols) -> Self {
        let entries = Vec::with_capacity(USUAL_ENTRIES);
        let told = Explanation { entries, ..Explanation::default() };
        Self {
            board,
            symbols,
            history: None,
            removed: &[],
            medium: Medium::Pictures,
            told,
            depth: 0,
        }
    }

    pub fn in_medium(self, medium: Medium) -> Self {
        Self { medium, ..self }
    }

    /// Whether there is a grid beside the words. Without one, pictures and summaries go unused.
    pub fn is_drawing(&self) -> bool {
        self.medium == Medium::Pictures
    }

    /// Lets it say which step crossed a mark out.
    pub fn after(self, history: &'a dyn History) -> Self {
        Self { history: Some(history), ..self }
    }

    pub(super) fn step_that_removed(&self, mark: Candidate) -> Option<usize> {
        self.history?.step_that_removed(mark)
    }

    /// Lets it speak of what a step changes.
    pub fn concluding(self, conclusion: &'a Conclusion) -> Self {
        Self { removed: conclusion.eliminated(), ..self }
    }

    /// The marks that the step removes.
    pub fn removed(&self) -> &'a [Candidate] {
        self.removed
    }

    /// The words that `tell` returns, with all that it draws.
    pub fn caption(mut self, tell: impl FnOnce(&mut Self) -> Prose) -> Explanation {
        let text = tell(&mut self);
        self.illustrate(Explanation::saying(text))
    }

    /// Puts what has been drawn on the explanation, and the moves after its paragraphs.
    pub fn illustrate(self, explanation: Explanation) -> Explanation {
        let (Explanation { title, headline, mut entries, .. }, mut told) =
            (explanation, self.finish());
        entries.append(&mut told.entries);
        Explanation { title, headline, entries, ..told }
    }

    /// The moves, with what has been drawn since the last as the picture of the whole.
    #[inline]
    pub(super) fn finish(mut self) -> Explanation {
        if self.is_drawing() {
            let last = mem::replace(&mut self.told.picture, self.told.backdrop.clone());
            self.told.picture.add(&last);
        }
        self.told
    }
}

/// Words.
impl<'a> Narrator<'a> {
    pub fn digit(&self, digit: Digit) -> Span<'static> {
        Span::digit(digit, self.symbols)
    }

    /// `a 7`, or `an 8`.
    pub fn a(&self, digit: Digit) -> Prose {
        prose!({article(self.symbols.show(digit))} {self.digit(digit)})
    }

    pub fn digits(&self, digits: DigitSet, conjunction: &'static str) -> Prose {
        list(digits.iter().map(|digit| self.digit(digit)), conjunction)
    }

    /// Such as `a 1 and an 8`.
    pub fn each(&self, digits: DigitSet, conjunction: &'static str) -> Prose {
        list(digits.iter().map(|digit| self.a(digit)), conjunction)
    }

    /// Such as `these three cells`, in the colour of a pattern. Without a grid, it names them.
    pub fn some_cells(&self, opening: &str, cells: CellSet) -> Prose {
        let count = || Role::Pattern.tag(prose!(opening {counted(cells.len(), "cell")}));
        either(self.is_drawing().then(count), list(cells, "and"))
    }

    /// `sees`, which text without a grid spells out.
    pub fn sees(&self) -> Prose {
        either("sees", prose!("shares a " {self.words().any_group} " with"))
    }

    pub fn rules(&self) -> &'a Rules {
        self.board.rules()
    }

    pub fn words(&self) -> &Words {
        self.rules().words()
    }

    /// Digits as notation writes them: `127`.
    pub fn run(&self, digits: impl Into<DigitSet>) -> String {
        notation::run(self, digits.into())
    }

    /// Such as `the 12 cage`. Without a grid, it says where that is.
    pub fn cage_name(&self, id: CageId) -> Prose {
        let cage = self.rules().cage(id);
        prose!("the " {cage.sum} " cage" {off_grid(prose!(" at " {cage.first()}))})
    }

    /// What makes `cells` rivals, such as `row 7`. It is not shaded.
    pub fn shared(&self, cells: impl Into<CellSet>) -> Prose {
        match self.rules().why_rivals(cells) {
            Some(Rivalry::House(house)) => house.into_prose(),
            Some(Rivalry::Cage(id)) => self.cage_name(id),
            None => prose!("each other's " {self.words().any_group}),
        }
    }
}

/// Words that also draw.
impl Narrator<'_> {
    /// Names a cell, and highlights it.
    pub fn cell(&mut self, cell: Cell, role: Role) -> Prose {
        self.highlight(Highlight::Cell(cell, role));
        role.tag(cell)
    }

    /// Names a digit, and highlights its marks in `cells`.
    pub fn mark(&mut self, cells: impl Into<CellSet>, digit: Digit, role: Role) -> Prose {
        self.light(cells, digit, role);
        role.tag(self.digit(digit))
    }

    /// Names a house, and shades it.
    pub fn house(&mut self, house: House) -> Prose {
        self.highlight(Highlight::House(house));
        Role::House.tag(house)
    }

    /// Names houses, and shades them.
    pub fn houses(&mut self, shaded: &[House]) -> Prose {
        shaded.iter().for_each(|&house| self.highlight(Highlight::House(house)));
        Role::House.tag(houses(shaded))
    }

    /// Names a cage, and highlights it.
    pub fn cage(&mut self, id: CageId, role: Role) -> Prose {
        self.highlight(Highlight::Cage(id, role));
        role.tag(self.cage_name(id))
    }

    /// Names a house or a cage, and shades it.
    pub fn rivalry(&mut self, rivalry: Rivalry) -> Prose {
        match rivalry {
            Rivalry::House(house) => self.house(house),
            Rivalry::Cage(id) => self.cage(id, Role::House),
        }
    }

    /// Names what makes `cells` rivals, and shades it.
    pub fn joining(&mut self, cells: impl Into<CellSet>) -> Option<Prose> {
        Some(self.rivalry(self.rules().why_rivals(cells)?))
    }

    /// Says that a premise has no option left, and highlights it.
    pub fn broken(&mut self, premise: Premise) -> Prose {
        match premise {
            Premise::Cell(cell) => prose!({self.cell(cell, Role::Conflict)} " has no digit left"),
            Premise::House(house, digit) => {
                let digit = Role::Conflict.tag(self.a(digit));
                prose!({self.house(house)} " has no place left for " digit)
            }
        }
    }

    /// Names a cell by a letter, which every frame shows in it. The same cell keeps its letter.
    pub fn letter(&mut self, cell: Cell) -> Prose {
        self.label(cell.into(), Role::Pattern).into_prose()
    }

    /// Names each of the cells by a letter, as in `A, B and C`.
    pub fn letters(
        &mut self,
        cells: impl IntoIterator<Item = Cell>,
        conjunction: &'static str,
    ) -> Prose {
        list(cells.into_iter().map(|cell| self.letter(cell)), conjunction)
    }

    /// Gives cells one letter and a colour of their own. The same cells keep both.
    pub fn group(&mut self, cells: CellSet) -> Label {
        let groups = self.labels().iter().filter(|label| label.role != Role::Pattern);
        self.label(cells, Role::Group(Colour::nth(groups.count())))
    }

    /// Gives cells the next letter, unless they have one.
    pub fn label(&mut self, cells: CellSet, role: Role) -> Label {
        let letter = Letter::nth(self.labels().len(), self.symbols, self.board.shape());
        let labels = &mut self.told.backdrop.labels;
        let known = labels.iter().find(|label| label.cells == cells).copied();
        known.unwrap_or_else(|| *labels.push_mut(Label { letter, cells, role }))
    }

    /// Shows a letter that another explanation of this board has given.
    pub fn show_label(&mut self, label: Label) -> Prose {
        self.told.picture.labels.push(label);
        label.into_prose()
    }

    /// Shows a letter in only these of its cells, in this picture.
    pub fn confine(&mut self, label: Label, cells: CellSet) {
        self.told.picture.labels.push(Label { cells: label.cells & cells, ..label });
    }

    /// Tints a group in place of lettering it, in a picture whose words do not name it.
    pub fn unletter(&mut self, label: Label, role: Role) {
        self.confine(label, CellSet::EMPTY);
        self.shade(label.cells, role);
    }

    /// The letters that every frame shows.
    pub fn labels(&self) -> &[Label] {
        &self.told.backdrop.labels
    }

    /// Names a cell by the letter with this index in this picture, and by its own name elsewhere.
    pub fn alias(&mut self, cell: Cell, index: usize, role: Role) -> Prose {
        let letter = Letter::nth(index, self.symbols, self.board.shape());
        self.told.picture.labels.push(Label { letter, cells: cell.into(), role });
        role.tag(Span::from(Term::Alias(letter, cell)))
    }
}

/// Drawing, and the moves that pictures belong to.
impl Narrator<'_> {
    pub fn highlight(&mut self, highlight: Highlight) {
        if self.is_drawing() {
            self.told.picture.highlights.push(highlight);
        }
    }

    /// Highlights these marks, whether or not the board has them.
    pub fn show(&mut self, marks: impl IntoIterator<Item = Candidate>, role: Role) {
        if self.is_drawing() {
            marks.into_iter().for_each(|mark| self.highlight(Highlight::Mark(mark, role)));
        }
    }

    /// Highlights the marks of `digits` in `cells`.
    pub fn light(&mut self, cells: impl Into<CellSet>, digits: impl Into<DigitSet>, role: Role) {
        if self.is_drawing() {
            let (board, cells) = (self.board, cells.into());
            let shown = |mark: Candidate| {
                // Marks that rule each other out cannot all be true.
                let is_shared =
                    role == Role::Follows && board.seeing(mark.cell, mark.digit).intersects(cells);
                Highlight::Mark(mark, if is_shared { Role::OneOf } else { role })
            };
            self.told.picture.highlights.extend(board.among(cells, digits).map(shown));
        }
    }

    /// Draws an arrow.
    pub fn edge(&mut self, kind: EdgeKind, from: impl Into<Spot>, to: impl Into<Spot>) {
        if self.is_drawing() {
            self.told.picture.edges.push(Edge { kind, from: from.into(), to: to.into() });
        }
    }

    /// Tints cells, and leaves what stands in them as it is.
    pub fn shade(&mut self, cells: impl Into<CellSet>, role: Role) {
        if self.is_drawing() {
            cells.into().iter().for_each(|cell| self.highlight(Highlight::Shade(cell, role)));
        }
    }

    pub fn focus(&mut self, focus: Focus) {
        self.told.picture.focus = Some(focus);
    }

    /// Sets aside what has been drawn since the last move.
    pub fn take_picture(&mut self) -> Picture {
        mem::take(&mut self.told.picture)
    }

    pub fn draw(&mut self, picture: &Picture) {
        self.told.picture.add(picture);
    }

    /// Makes what has been drawn so far part of every frame, and of the overview.
    pub fn end_backdrop(&mut self) {
        if self.is_drawing() {
            self.told.backdrop.add(&mem::take(&mut self.told.picture));
        }
    }

    fn end(&mut self, text: Prose, kind: MoveKind) {
        let (passage, depth) = (Passage::new("", text), self.depth);
        if self.is_drawing() {
            let (text, picture) = (passage.text.clone(), self.take_picture());
            self.told.moves.push(Move { text, picture, kind, depth });
        }
        self.told.entries.push(Entry { passage, part: Part::Move, depth });
    }

    /// Ends a move, which takes what has been drawn since the last. Later moves build on it.
    pub fn end_move(&mut self, text: impl Phrase) {
        self.end(text.into_prose(), MoveKind::Lasting);
    }

    /// Ends a case that is told in one frame. Later frames do not build on it.
    pub fn end_case(&mut self, text: impl Phrase) {
        self.end(text.into_prose(), MoveKind::Case(Prose::default()));
    }

    /// The same for a frame that only points at the grid, and is left out where there is none.
    pub fn end_aside(&mut self, text: impl Phrase) {
        if self.is_drawing() {
            self.end_case(on_grid(text));
        }
    }

    /// Gives what has been drawn a frame of its own, and keeps it for the next.
    pub fn dwell(&mut self, text: impl Phrase) {
        let drawn = self.told.picture.clone();
        self.end_case(text);
        self.told.picture = drawn;
    }

    /// Ends the opening of a case, whose further moves `inside` tells under the `heading`.
    pub fn case_with(
        &mut self,
        heading: Prose,
        opening: impl Phrase,
        inside: impl FnOnce(&mut Self),
    ) {
        self.end(opening.into_prose(), MoveKind::Case(heading));
        self.depth += 1;
        inside(self);
        self.depth -= 1;
    }

    /// The same, under a heading that says what is supposed.
    pub fn suppose(
        &mut self,
        claim: impl Phrase,
        opening: impl Phrase,
        inside: impl FnOnce(&mut Self),
    ) {
        self.case_with(prose!("Supposing " claim), opening, inside);
    }
}

impl Phrase for Label {
    fn append_to(&self, prose: &mut Prose) {
        let mut span = Span::from(Term::Letter(self.letter));
        span.role = Some(self.role);
        prose.push(span);
    }
}
