//! Leads a learner to an exercise's pattern in the order in which one would search for it.

use itertools::Itertools;

use super::chain::either_or;
use super::{Exercise, Pattern};
use crate::course::lessons::HINT;
use crate::explain::blocking::Blockade;
use crate::explain::{
    Explanation, Filter, Highlight, Label, Narrator, Prose, Role, counted, list, number, prose,
};
use crate::grid::{Candidate, Cell, CellSet, HouseKind, Premise, Rule};

/// Asks for some cells of the pattern.
pub struct Clue {
    pub caption: Explanation,
    pub cells: CellSet,
}

impl Exercise {
    /// The overlay under which the pattern stands out, if there is one.
    pub fn best_filter(&self) -> Option<Filter> {
        let (board, rule) = (self.board(), self.step.technique.rule());
        self.step.premises.iter().find_map(|&premise| match premise {
            Premise::Cell(_) if rule == Some(Rule::Killer) => None,
            Premise::House(..) if rule == Some(Rule::Jigsaw) => None,
            Premise::Cell(cell) => (board.marks(cell).len() == 2).then_some(Filter::Pairs),
            Premise::House(_, digit) => Some(Filter::Digit(digit)),
        })
    }

    /// How to begin. It asks for the overlay's key unless that is on already.
    pub fn opening(&self, pattern: &Pattern, is_lit: bool) -> Explanation {
        if let Some(hint) = self.lesson().section(HINT) {
            return self.sentence(&hint, pattern);
        }
        self.caption(|n| match self.best_filter() {
            Some(Filter::Digit(digit)) if is_lit => prose!("It is among the lit " {n.digit(digit)} "s."),
            Some(Filter::Pairs) if is_lit => "It uses some of the lit cells.".into(),
            Some(Filter::Digit(digit)) => {
                prose!("Search one digit at a time. Here it is among the " {n.digit(digit)} "s: press ] until they are lit.")
            }
            Some(Filter::Pairs) => "Begin with the cells that have just two marks. Press v to light them.".into(),
            None => {
                let first = self.step.premises.iter().find_map(|&premise| n.board.options(premise).next());
                let block = first.map(|mark| n.board.rules().house_of(mark.cell, HouseKind::Box));
                prose!("Begin in " {block.map(|block| n.house(block))} ".")
            }
        })
    }

    /// Where a single is. The closer clue leaves only the last part of the work.
    pub fn single_clue(&self, is_close: bool) -> Explanation {
        let Some(Candidate { cell, digit }) = self.step.conclusion.placed() else {
            return Explanation::default();
        };
        let board = self.board();
        let houses = board.rules().houses_of(cell);
        self.caption(|n| match self.step.premises[..] {
            [Premise::House(house, _)] if is_close => {
                let blocked = board.empty_in(house).without(cell);
                Blockade::all(n, blocked, digit).iter().for_each(|blockade| blockade.draw(n));
                prose!("The crossed cells of " {n.house(house)} " cannot be " {n.digit(digit)}
                    ". Write it in the one that is left.")
            }
            [Premise::House(house, _)] => {
                let copies = board.grid().cells_with(digit);
                copies.iter().for_each(|copy| n.highlight(Highlight::Cell(copy, Role::Blocker)));
                let d = Role::Blocker.tag(n.digit(digit));
                prose!({n.house(house)} " lacks " {n.a(digit)} ". Rule out each of its cells that shares a " {n.words().any_group} " with one of the "
                    d "s, and see which one escapes.")
            }
            _ if is_close => {
                let houses = list(houses.map(|house| n.house(house)), "and");
                prose!("Try " {n.cell(cell, Role::Placed)} ". Which digit is missing from all of " houses "?")
            }
            _ => {
                let fullest = houses.min_by_key(|&house| board.missing(house).len());
                let house = fullest.expect("a cell has houses");
                let missing = board.missing(house);
                let next = match missing.len() {
                    1 => "It goes in the only gap.",
                    _ => "Test those in each gap against the digits around it, until you find a gap where just one fits.",
                };
                let mut gaps = board.rules().houses().map(|other| board.missing(other).len());
                let is_fullest = gaps.all(|gaps| gaps == 0 || gaps >= missing.len());
                let (house, missing) = (n.house(house), n.digits(missing, "and"));
                if is_fullest {
                    prose!("Start where the grid is fullest: " house " lacks only " missing ". " next)
                } else {
                    prose!("Try " house ", which lacks " missing ". " next)
                }
            }
        })
    }

    /// Asks for every cell of the pattern: sum by sum, and then premise by premise in the order of
    /// its letters.
    pub fn clues(&self, pattern: &Pattern) -> Vec<Clue> {
        let board = self.board();
        if self.step.technique.rule() == Some(Rule::Jigsaw) {
            return self.leftover_clues(pattern);
        }
        let places = |premise| board.options(premise).map(|mark| mark.cell).collect::<CellSet>();
        let first_letter = |&premise: &Premise| {
            let labels = pattern.labels().iter();
            labels.take_while(|label| !label.cells.intersects(places(premise))).count()
        };
        let mut clues = self.step.sums().map(|sum| self.sum_clue(sum, pattern)).collect_vec();
        let mut left = clues.iter().fold(pattern.cells, |left, clue| left - clue.cells);
        for premise in self.step.premises.iter().copied().sorted_by_key(first_letter) {
            if !places(premise).intersects(left) {
                continue;
            }
            let mut cells = places(premise);
            let caption = self.caption(|n| match premise {
                Premise::House(house, digit) => prose!({n.house(house)} " has just "
                    {counted(cells.len(), "place")} " for " {n.a(digit)} ". Pick them."),
                Premise::Cell(cell) => by_marks(n, cell, pattern.cells, &mut cells),
            });
            clues.push(Clue { caption, cells });
            left -= cells;
        }
        if !left.is_empty() {
            let caption = self.caption(|n| {
                let names = list(left.iter().map(|cell| n.cell(cell, Role::Pattern)), "and");
                prose!("The pattern also has " names ". Pick that too.")
            });
            clues.push(Clue { caption, cells: left });
        }
        clues
    }

    /// Asks for the cells that some regions miss of their lines, and then for those that stick out.
    fn leftover_clues(&self, pattern: &Pattern) -> Vec<Clue> {
        let lines = pattern.houses();
        let clue = |(side, label): (usize, &Label)| {
            let (cells, count) = (label.cells, counted(label.cells.len(), "cell"));
            let caption = self.caption(|n| match side {
                0 => prose!("The regions that lie mostly in " {n.houses(&lines)} " miss " count " there. Pick what they miss."),
                _ => prose!("Those regions stick out of " {n.houses(&lines)} " by " count ". Pick what sticks out."),
            });
            Clue { caption, cells }
        };
        pattern.labels().iter().enumerate().map(clue).collect()
    }

    /// Asks for the mark that follows the first `done` of a chain's `marks`.
    pub fn link_clue(&self, marks: &[Candidate], done: usize) -> Explanation {
        let Some(&mark) = marks.get(done) else {
            return Explanation::saying("That is the whole chain.");
        };
        let board = self.board();
        self.caption(|n| {
            let d = n.digit(mark.digit);
            let Some(&last) = marks[..done].last() else {
                return prose!("Start by supposing that " {n.cell(mark.cell, Role::Pattern)} " is not " d ".");
            };
            match either_or(board, last, mark).filter(|_| !done.is_multiple_of(2)) {
                Some(Premise::Cell(_)) => "That cell has only one other mark, which is then true. Add it.".into(),
                Some(Premise::House(house, _)) => {
                    prose!({n.house(house)} " has only one other " d ", which is then true. Add it.")
                }
                None => prose!("That rules out the " d " in " {n.cell(mark.cell, Role::Pattern)} ". Add it."),
            }
        })
    }
}

/// Asks for a cell by its marks, in a house where no cell outside the pattern has the same.
/// Its twins in that house join the `wanted` cells.
fn by_marks(n: &mut Narrator, cell: Cell, pattern: CellSet, wanted: &mut CellSet) -> Prose {
    let (board, rules) = (n.board, n.board.rules());
    let marks = board.marks(cell);
    let alike: CellSet = board.empty().iter().filter(|&it| board.marks(it) == marks).collect();
    let twins = |house| alike & rules.cells_in(house);
    let clear = rules.houses_of(cell).filter(|&house| twins(house).is_subset(pattern));
    let Some(house) = clear.max_by_key(|&house| (rules.cells_in(house) & pattern).len()) else {
        return prose!("Pick " {n.cell(cell, Role::Pattern)} ", which is " {n.digits(marks, "or")} ".");
    };
    *wanted = twins(house);
    let cells = match wanted.len() {
        1 => "cell".into(),
        count => format!("{} cells", number(count)),
    };
    prose!("In " {n.house(house)} ", pick the " cells " whose marks are just " {n.digits(marks, "and")} ".")
}
