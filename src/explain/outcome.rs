//! Tells what a step changes, and puts a technique's words together into an explanation.

use std::mem;

use itertools::Itertools;

use super::document::Block;
use super::{
    ANY_HOUSE, EdgeKind, Explanation, Highlight, Label, Narrator, Passage, Phrase, Prose, Role,
    Span, Spot, Term, counted, list, prose,
};
use crate::grid::{Candidate, Cell, CellSet, Conclusion, DigitSet, House};

/// A technique's words for one of its patterns.
pub struct Wording {
    /// What is on the board.
    pub look: Prose,
    /// The reasoning. If that is told in moves or cases, this sums them up.
    pub why: Prose,
    /// The conclusion.
    pub so: Prose,
    /// The pattern as forums write it, without its conclusion.
    pub notation: String,
}

/// The most houses that a conclusion names, to show how its victims are seen.
const MOST_HOUSES_NAMED: usize = 6;

/// Beside the grid, more coordinates than this are slower to read than the grid itself.
const MOST_NAMED: usize = 3;

/// Cells, one of which may hold the digit that a step is about, and what the text calls them.
pub struct Holder {
    pub name: Prose,
    pub cells: CellSet,
}

/// Cells that all lose the same digits.
#[derive(Clone, Copy)]
struct Loss {
    cells: CellSet,
    digits: DigitSet,
}

impl<'a> Narrator<'a> {
    /// Lets it speak of what the step changes.
    pub fn concluding(mut self, conclusion: &'a Conclusion) -> Self {
        self.conclusion = Some(conclusion);
        self
    }

    /// The marks that the step removes.
    pub fn removed(&self) -> &'a [Candidate] {
        self.conclusion.map_or(&[], Conclusion::eliminated)
    }

    /// The cells that lose a mark.
    pub fn victims(&self) -> CellSet {
        self.removed().iter().map(|mark| mark.cell).collect()
    }

    pub fn victim_names(&self) -> Prose {
        self.names(self.victims())
    }

    /// Cells that lose a mark. Beside the grid, one that has a letter goes by it.
    pub fn names(&self, victims: CellSet) -> Prose {
        list(victims.iter().map(|cell| Role::Removed.tag(self.name(cell))), "and")
    }

    fn name(&self, cell: Cell) -> Span {
        let label = self.backdrop.labels.iter().find(|label| label.cells == cell.into());
        label.map_or(Term::Cell(cell), |label| Term::Alias(label.letter, cell)).into()
    }

    /// Such as `five cells marked ×`. A cell with a letter has no room for that sign.
    fn marked_victims(&self) -> Option<Prose> {
        let victims = self.victims();
        let lettered = self.backdrop.labels.iter().any(|label| label.cells.intersects(victims));
        (!lettered)
            .then(|| prose!({counted(victims.len(), "cell")} " marked " {Role::Removed.tag("×")}))
    }

    pub fn removed_digits(&self) -> DigitSet {
        self.removed().iter().map(|mark| mark.digit).collect()
    }

    /// Shows the removed marks that cannot stand if the spot's digit is true. One arrow in each
    /// house points at them, since more would hide the pattern.
    pub fn strike_from(&mut self, spot: impl Into<Spot>) {
        let (spot, geometry) = (spot.into(), self.board.geometry());
        let seen = geometry.common_peers(spot.cells);
        let removed = self.removed().iter().copied();
        let struck = removed.filter(|mark| mark.digit == spot.digit && seen.contains(mark.cell));
        struck.clone().for_each(|mark| self.highlight(Highlight::Mark(mark, Role::Removed)));
        let aims = struck.unique_by(|mark| self.house_joining(spot.cells, mark.cell)).collect_vec();
        aims.into_iter().for_each(|mark| self.edge(EdgeKind::Weak, spot, mark));
    }

    /// The same, and shades the houses through which it does, for a picture that has room for them.
    pub fn strike_along(&mut self, spot: impl Into<Spot>) {
        let spot = spot.into();
        self.strike_from(spot);
        for mark in self.removed().iter().filter(|mark| mark.digit == spot.digit) {
            let house = self.house_joining(spot.cells, mark.cell);
            house.into_iter().for_each(|house| _ = self.crossing(house));
        }
    }

    /// Of the houses that hold these cells and a victim, the one with most victims, so that few are named.
    fn house_joining(&self, cells: CellSet, victim: Cell) -> Option<House> {
        let (geometry, victims) = (self.board.geometry(), self.victims());
        let houses = geometry.houses_holding(cells.with(victim));
        houses.min_by_key(|&house| (victims - geometry.cells_in(house)).len())
    }

    /// Ends a case beside the grid, whose picture strikes the removed marks: ` So r5c2 is not 7.`
    pub fn removal_in_case(&self) -> Prose {
        self.removal_of(|| self.crowd(self.victims()))
    }

    /// The same where these cells hold the digit: ` So r5c2, in B's row, is not 7.`
    pub fn removal_by(&self, cells: impl Into<CellSet>) -> Prose {
        self.removal_of(|| self.victims_beside(cells.into()))
    }

    fn removal_of(&self, victims: impl FnOnce() -> Prose) -> Prose {
        if !self.is_drawing() {
            return Prose::default();
        }
        let said = match self.losses()[..] {
            [Loss { cells, digits }] => {
                let verb = if cells.len() == 1 { " is not " } else { " are not " };
                prose!(" So " {victims()} verb {Role::Removed.tag(self.digits(digits, "or"))} ".")
            }
            _ => prose!(" That would remove " {self.removals()} "."),
        };
        Prose::either(said, Prose::default())
    }

    /// The victims, and where they lie if one house joins each to these cells:
    /// `r5c2, in B's row, and r1c4, in B's box,`.
    pub fn victims_beside(&self, cells: CellSet) -> Prose {
        let Some(gathered) = self.victims_by_house(cells) else {
            return self.crowd(self.victims());
        };
        let label = self.backdrop.labels.iter().find(|label| label.cells == cells);
        let is_one = cells.len() == 1;
        let those = match self.removed_digits().single().map(|digit| self.digit(digit)) {
            Some(d) if is_one => prose!("that " d),
            Some(d) => prose!("those " d "s"),
            None => prose!("those marks"),
        };
        // Once is enough to say what the houses are shared with.
        let mut with = Some(prose!(" with " those));
        let placed = gathered.into_iter().map(|(house, victims)| match label.filter(|_| is_one) {
            Some(label) => {
                prose!({self.crowd(victims)} ", in " label "'s " {house.kind.name()} ",")
            }
            None => {
                prose!({self.crowd(victims)} ", in " {Role::Pattern.tag(house)} {with.take()} ",")
            }
        });
        Prose::join(placed, " and ")
    }

    /// The victims, gathered by the house that joins them to these cells, if each has one.
    fn victims_by_house(&self, cells: CellSet) -> Option<Vec<(House, CellSet)>> {
        let (geometry, mut left) = (self.board.geometry(), self.victims());
        let mut gathered = Vec::new();
        while let Some(victim) = left.first() {
            let house = self.house_joining(cells, victim)?;
            gathered.push((house, left & geometry.cells_in(house)));
            left -= geometry.cells_in(house);
        }
        Some(gathered)
    }

    /// Such as `row 7 with A and box 7 with B`, if one house joins the victims to each end.
    fn houses_shared(&self, victims: CellSet, ends: &[Holder]) -> Option<Prose> {
        let through = |end: &Holder| {
            let house = self.board.geometry().houses_holding(end.cells | victims).next()?;
            Some(prose!(house " with " {end.name}))
        };
        Some(list(ends.iter().map(through).collect::<Option<Vec<_>>>()?, "and"))
    }

    /// The victims, gathered by the houses through which they are seen, if those are few.
    fn victims_seen_alike(&self, ends: &[Holder]) -> Option<Vec<(CellSet, Prose)>> {
        let mut gathered: Vec<(CellSet, Prose)> = Vec::new();
        for victim in self.victims() {
            let joined = gathered
                .iter_mut()
                .find_map(|known| Some((self.houses_shared(known.0.with(victim), ends)?, known)));
            match joined {
                Some((houses, known)) => *known = (known.0.with(victim), houses),
                None => gathered.push((victim.into(), self.houses_shared(victim.into(), ends)?)),
            }
        }
        (gathered.len() * ends.len() <= MOST_HOUSES_NAMED).then_some(gathered)
    }

    /// The victims' names, or beside the grid their sign if they are many.
    fn crowd(&self, victims: CellSet) -> Prose {
        let is_crowd = victims == self.victims() && victims.len() > MOST_NAMED;
        match self.marked_victims().filter(|_| is_crowd) {
            Some(marked) => Prose::either(prose!("the " marked), self.names(victims)),
            None => self.names(victims),
        }
    }

    /// Such as `r4c7 shares`, or `The five cells marked × share`.
    fn sharing(&self, victims: CellSet) -> Prose {
        let names = self.crowd(victims);
        prose!(names {if victims.len() == 1 { " shares " } else { " share " }})
    }

    /// The usual conclusion. One of the `ends` has the digit, and the victims are peers of them all.
    pub fn seen_from(&self, ends: &[Holder]) -> Prose {
        let losses = self.losses();
        let gathered = self.victims_seen_alike(ends).filter(|_| losses.len() == 1);
        let gathered = gathered.unwrap_or_else(|| {
            let each = match ends.len() {
                1 => "",
                2 => "both ",
                _ => "each of ",
            };
            let names = list(ends.iter().map(|end| &end.name), "and");
            vec![(self.victims(), prose!("a " ANY_HOUSE " with " each names))]
        });
        let so = if gathered.len() == 1 { ", so " } else { ". So " };
        let sentences =
            gathered.iter().map(|(cells, houses)| prose!({self.sharing(*cells)} houses));
        let seen = Prose::join(sentences, "; ");
        let they = if self.victims().len() == 1 { "it" } else { "they" };
        match losses[..] {
            [Loss { digits, .. }] => {
                prose!(seen so they " cannot be " {Role::Removed.tag(self.digits(digits, "or"))} ".")
            }
            _ => prose!(seen ". Remove " {self.removals()} "."),
        }
    }

    /// A lettered cell, as an end of an argument.
    pub fn holder(&mut self, cell: Cell) -> Holder {
        Holder { name: self.letter(cell), cells: cell.into() }
    }

    /// The eliminations, gathered into as few groups of cells and digits as is easy.
    fn losses(&self) -> Vec<Loss> {
        let mut losses: Vec<Loss> = Vec::new();
        for digit in self.removed_digits() {
            let marks = self.removed().iter().filter(|mark| mark.digit == digit);
            let cells = marks.map(|mark| mark.cell).collect();
            match losses.iter_mut().find(|loss| loss.cells == cells) {
                Some(loss) => loss.digits |= digit.into(),
                None => losses.push(Loss { cells, digits: digit.into() }),
            }
        }
        losses
    }

    /// The eliminations, as in `2 from r7c4 and r9c9`.
    pub fn removals(&self) -> Prose {
        let clause = |digits, cells: Prose| prose!({Role::Removed.tag(self.digits(digits, "and"))} " from " cells);
        let losses = self.losses();
        let clauses = losses.iter().map(|loss| clause(loss.digits, self.names(loss.cells)));
        let in_full = Prose::join(clauses, "; ");
        let digits = self.removed_digits();
        let named = losses.iter().map(|loss| loss.cells.len()).sum::<usize>();
        let some_stay = self.board.among(self.victims(), digits).count() > self.removed().len();
        if named <= if some_stay { 2 * MOST_NAMED } else { MOST_NAMED } {
            return in_full;
        }
        let cells = match self.marked_victims() {
            Some(marked) => prose!("the " marked),
            None => self.victim_names(),
        };
        let in_short = match losses.len() {
            1 => clause(digits, cells),
            _ if some_stay => {
                prose!({Role::Removed.tag(counted(self.removed().len(), "mark"))} " from " cells)
            }
            _ => prose!("any " {Role::Removed.tag(self.digits(digits, "or"))} " from " cells),
        };
        Prose::either(in_short, in_full)
    }

    /// The conclusion in a few words.
    pub fn headline(&self) -> Prose {
        match self.conclusion.and_then(Conclusion::placed) {
            Some(Candidate { cell, digit }) => {
                Role::Placed.tag(prose!({self.name(cell)} " is " {self.digit(digit)}))
            }
            None => prose!("removes " {self.removals()}),
        }
    }

    /// Highlights what the step changes, and writes that as forums do.
    fn show_conclusion(&mut self) -> String {
        if let Some(placed @ Candidate { cell, digit }) =
            self.conclusion.and_then(Conclusion::placed)
        {
            // Crossing out would cover the marks of a lettered argument.
            if self.backdrop.labels.is_empty() {
                self.light(self.board.geometry().peers(cell), digit, Role::Cleared);
            }
            self.highlight(Highlight::Cell(cell, Role::Placed));
            // Among the cell's other marks, the digit would be hard to make out.
            let is_hidden = self.backdrop.labels.is_empty() && self.board.marks(cell).len() > 1;
            let shown = if is_hidden { Highlight::Sample } else { Highlight::Mark };
            self.highlight(shown(placed, Role::Placed));
            return format!("{cell} = {}", self.digit(digit));
        }
        let losses = self.losses();
        let show = |Loss { cells, digits }| {
            self.light(cells, digits, Role::Removed);
            format!("{} <> {}", cells.iter().join(","), self.run(digits))
        };
        losses.into_iter().map(show).join(", ")
    }

    /// Such as `Here A = r1c4; B = r2c1 and r2c2.`, if any letter is in use.
    fn key(&self) -> Option<Passage> {
        let meaning = |label: &Label| prose!(label " = " {list(label.cells, "and")});
        let labels = &self.backdrop.labels;
        let text = || prose!("Here " {Prose::join(labels.iter().map(meaning), "; ")} ".");
        (!labels.is_empty()).then(|| Passage::new("Cells", text()))
    }

    /// Explains the tag of a cell that has two letters. Text without a grid has its key instead.
    fn overlap_note(&self) -> Option<Prose> {
        let mut pairs = self.backdrop.labels.iter().tuple_combinations();
        let (a, b) = pairs.find(|(a, b)| a.cells.intersects(b.cells))?;
        let within = |part: &Label, whole: &Label| prose!(" Group " whole " has " {counted(whole.cells.len(), "cell")} " and includes " part ", which is marked " a b ".");
        let note = match (a.cells.is_subset(b.cells), b.cells.is_subset(a.cells)) {
            (true, _) => within(a, b),
            (_, true) => within(b, a),
            _ => prose!(" A cell with several letters belongs to each."),
        };
        Some(Prose::either(note, Prose::default()))
    }

    /// Look, Why, the moves and So, with the conclusion drawn on top of the overview.
    pub fn finish(mut self, title: &str, wording: Wording) -> Explanation {
        let notation = format!("{} => {}", wording.notation, self.show_conclusion());
        let mut explanation =
            Explanation { notation, ..Explanation::titled(title) }.headline(self.headline());
        let mut look = wording.look;
        self.overlap_note().append_to(&mut look);
        let look = Passage { strip: mem::take(&mut self.strip), ..Passage::new("Look", look) };
        // The key, Look, Why and So stand beside the moves.
        explanation.blocks.reserve_exact(self.moves.len() + 4);
        explanation.blocks.extend(self.key().map(Block::Key));
        explanation.blocks.push(Block::Paragraph(look));
        let why = Passage::new("Why", wording.why);
        let why = if self.moves.is_empty() { Block::Paragraph(why) } else { Block::Summary(why) };
        explanation.blocks.push(why);
        self.illustrate(explanation).section("So", wording.so)
    }
}
