//! The arithmetic that a killer player asks for: what some cells add up to, what the 45 rule leaves
//! over, and why a cage's sum keeps a digit out.

use itertools::Itertools;

use super::cages::added;
use crate::explain::{
    Colour, Explanation, Highlight, Narrator, Prose, Role, counted, houses, list, prose,
};
use crate::grid::{Board, Cage, Candidate, CellSet, Digit, DigitSet, House, Rules};

/// More cells than this are counted, and not named.
const MOST_NAMED: usize = 2;
/// More cells than this on the far side of a border say too little to be worth the words.
const MOST_OUTIES: usize = 4;
/// A longer addition or list is not spelt out.
const MOST_TERMS: usize = 6;

/// What the cages and digits say about the sum of some cells.
struct Tally {
    /// Each cage that has no empty cell elsewhere, less its digits there, and then each other digit.
    terms: Vec<isize>,
    /// The cells that they say nothing of.
    open: CellSet,
}

impl Tally {
    fn of(board: &Board, cells: CellSet) -> Self {
        let (mut terms, mut rest) = (Vec::new(), cells);
        for cage in &board.rules().variant().cages {
            let empty = cage.cells & board.empty();
            if cage.cells.is_subset(cells) || (!empty.is_empty() && empty.is_subset(cells)) {
                terms.push(cage.sum as isize - board.grid().sum(cage.cells - cells) as isize);
                rest -= cage.cells;
            }
        }
        terms
            .extend(rest.iter().filter_map(|cell| board.value(cell)).map(|it| it.value() as isize));
        Self { terms, open: rest & board.empty() }
    }

    fn total(&self) -> isize {
        self.terms.iter().sum()
    }

    /// Such as `13 + 8 = 21`.
    fn addition(&self) -> String {
        match self.terms.len() {
            2..=MOST_TERMS => {
                format!("{} =\u{a0}{}", self.terms.iter().join(" +\u{a0}"), self.total())
            }
            _ => self.total().to_string(),
        }
    }
}

/// Houses of one kind that do not overlap, so that the 45 rule gives their sum.
struct Zone {
    houses: Vec<House>,
    cells: CellSet,
    total: isize,
}

impl Zone {
    /// For each kind of house, those that `takes` accepts.
    fn each_kind(rules: &Rules, takes: impl Fn(CellSet) -> bool) -> impl Iterator<Item = Self> {
        let taken = rules.houses().filter(|&house| takes(rules.cells_in(house))).collect_vec();
        let zone = |houses: &[House]| {
            let cells = rules.cells_of(houses.iter().copied());
            let total = (houses.len() * rules.shape().house_sum()) as isize;
            let zone = Self { houses: houses.into(), cells, total };
            (cells.len() == houses.len() * rules.side()).then_some(zone)
        };
        // A diagonal's cells would be lost among those of both.
        let kinds = taken.chunk_by(|a, b| a.kind == b.kind).chain(taken.chunks(1));
        kinds.filter_map(zone).collect_vec().into_iter()
    }

    /// Such as `box 5 adds up to 45`.
    fn statement(&self) -> Prose {
        let verb = if self.houses.len() == 1 { " adds up to " } else { " add up to " };
        prose!({houses(&self.houses)} verb {self.total.to_string()})
    }
}

/// What a selection of cells comes to.
#[derive(Default)]
pub struct Reckoning {
    pub sentences: Vec<(&'static str, Prose)>,
    /// The cells that are left over, in a colour for each side of the border.
    pub left_over: Vec<(CellSet, Role)>,
}

const INNIES: Role = Role::Pattern;
const OUTIES: Role = Role::Group(Colour::Violet);

impl Reckoning {
    pub fn of(board: &Board, selected: CellSet) -> Self {
        let (mut told, tally) = (Self::default(), Tally::of(board, selected));
        let mut around = Zone::each_kind(board.rules(), |house| house.intersects(selected))
            .filter(|zone| selected.is_subset(zone.cells))
            .sorted_by_key(|zone| zone.houses.len())
            .map(|zone| (Tally::of(board, zone.cells - selected), zone));
        match around.find(|(others, _)| others.open.is_empty()) {
            Some((_, zone)) if zone.cells == selected => told.houses(board, &zone, &tally),
            _ if tally.open.is_empty() => told.cages(board, selected, &tally),
            Some((others, zone)) => {
                let rest = Role::Possible.tag((zone.total - others.total()).to_string());
                let others = others.addition();
                told.say("Sum", prose!({zone.statement()} ", and the other cells there to " others ". That leaves " rest "."));
            }
            None if tally.terms.is_empty() => {
                told.say("Sum", prose!("The cages do not settle it."))
            }
            None => {
                let open = told.name(tally.open, INNIES);
                told.say("Sum", prose!({tally.addition()} ", and whatever is in " open "."));
            }
        }
        told
    }

    fn say(&mut self, label: &'static str, sentence: Prose) {
        self.sentences.push((label, Prose::sentences(sentence)));
    }

    fn name(&mut self, cells: CellSet, role: Role) -> Prose {
        self.left_over.push((cells, role));
        role.tag(match cells.len() {
            ..=MOST_NAMED => list(cells, "and"),
            count => counted(count, "cell").into(),
        })
    }

    /// Such as `leaves 4 for r4c4`.
    fn leaves(&mut self, rest: isize, cells: CellSet, role: Role) -> Prose {
        prose!("leaves " {role.tag(rest.to_string())} " for " {self.name(cells, role)})
    }

    /// Whole houses are selected, and their cages leave innies and outies.
    fn houses(&mut self, board: &Board, zone: &Zone, inside: &Tally) {
        self.say("Sum", prose!({zone.statement()} "."));
        if inside.open.is_empty() {
            return self.say("Innies", prose!("None: no cell is left over."));
        } else if !inside.terms.is_empty() {
            let has_digits = !zone.cells.is_subset(board.empty());
            let known = if has_digits { "cages and digits" } else { "cages" };
            let rest = self.leaves(zone.total - inside.total(), inside.open, INNIES);
            self.say(
                "Innies",
                prose!("The " known " inside make " {inside.addition()} ". That " rest "."),
            );
        }
        let crossing = board.rules().variant().cages.iter().map(|cage| cage.cells);
        let crossing = crossing.filter(|cells| cells.intersects(inside.open));
        let outies = (crossing.fold(CellSet::EMPTY, |a, b| a | b) & board.empty()) - zone.cells;
        let wider = Tally::of(board, zone.cells | outies);
        if wider.open.is_empty() && outies.len() <= MOST_OUTIES {
            let rest = self.leaves(wider.total() - zone.total, outies, OUTIES);
            self.say("Outies", prose!("With the cages that stick out, the total is " {wider.total().to_string()} ". That " rest "."));
        }
    }

    /// The selection's sum is known, and is set against the houses that it nearly fills.
    fn cages(&mut self, board: &Board, selected: CellSet, tally: &Tally) {
        self.say("Sum", prose!({tally.addition()} "."));
        let is_nearly_full = |house: CellSet| 2 * (house & selected).len() > house.len();
        let misfit = |zone: &Zone| (zone.cells - selected).len() + (selected - zone.cells).len();
        let Some(zone) = Zone::each_kind(board.rules(), is_nearly_full).min_by_key(misfit) else {
            return;
        };
        let (innies, outies) = (zone.cells - selected, selected - zone.cells);
        let (stated, lack) = (zone.statement(), zone.total - tally.total());
        let (label, sentence) = if outies.is_empty() {
            ("Innies", prose!(stated ". That " {self.leaves(lack, innies, INNIES)} "."))
        } else if innies.is_empty() {
            ("Outies", prose!(stated ". That " {self.leaves(-lack, outies, OUTIES)} "."))
        } else if misfit(&zone) <= MOST_OUTIES {
            let (mut more, mut less) = (self.name(innies, INNIES), self.name(outies, OUTIES));
            if lack < 0 {
                std::mem::swap(&mut more, &mut less);
            }
            let by =
                if lack == 0 { "as much as".into() } else { format!("{} more than", lack.abs()) };
            ("Apart", prose!(stated ". So " more " must make " by " " less "."))
        } else {
            return;
        };
        self.say(label, sentence);
    }
}

/// Why the sum of the mark's cage keeps it out, if the digits on the board are enough to show that.
pub fn why_not(n: &mut Narrator, mark: Candidate) -> Option<Explanation> {
    let (Candidate { cell, digit }, id) = (mark, n.rules().cage_of(mark.cell)?);
    let (Cage { cells, sum }, mut board) = (n.rules().cage(id), Board::new(n.board.grid()));
    board.has(mark).then(|| board.place(mark))?;
    if board.combinations(id).next().is_some() {
        return None;
    }
    let (name, d) = (n.cage(id, Role::House), Role::Removed.tag(n.digit(digit)));
    n.highlight(Highlight::Mark(mark, Role::Removed));
    let (others, so_far) = (cells & board.empty(), n.board.grid().sum(cells));
    let stands = match so_far {
        0 => prose!(name " has " {counted(cells.len(), "cell")} "."),
        _ => prose!(name " has " so_far " so far."),
    };
    let why = match sum.checked_sub(so_far + digit.value()) {
        _ if others.is_empty() => prose!("With " d " it would make " {so_far + digit.value()} "."),
        None | Some(0) => {
            prose!("With " d " it would make " {so_far + digit.value()} " before it is full.")
        }
        Some(rest) => {
            let used = board.grid().digits_in(cells);
            let whom = match others.single() {
                Some(other) => n.cell(other, Role::Pattern),
                None => prose!("the other " {counted(others.len(), "cell")}),
            };
            prose!("With " d ", " whom " would have to make " rest ". " {out_of_reach(n, others.len(), rest, used)})
        }
    };
    let verdict = prose!({Role::Removed.tag(cell)} " cannot be " d ".");
    Some(
        Explanation::titled("The sum rules it out")
            .line("Look", stands)
            .line("Why", why)
            .line("So", verdict),
    )
}

/// Why so many cells of a cage, which has the `used` digits, cannot make the rest of its sum.
fn out_of_reach(n: &Narrator, cells: usize, rest: usize, used: DigitSet) -> Prose {
    let shape = n.board.shape();
    let free = (shape.digits() - used).iter().map(Digit::value).collect_vec();
    let (least, most) = (free.iter().take(cells).sum(), free.iter().rev().take(cells).sum());
    let ways = shape.combinations(cells, rest).iter().filter(|&&way| (way & used).is_empty());
    match ways.map(|&way| added(way, n.symbols)).collect_vec() {
        _ if cells == 1 && rest > shape.side() => prose!("No digit is that large."),
        ways if cells == 1 && ways.is_empty() => prose!("But a digit cannot repeat in a cage."),
        _ if cells == 1 => prose!("But it sees that digit already."),
        _ if rest < least => prose!("They make at least " least "."),
        _ if rest > most => prose!("They make at most " most "."),
        ways if ways.is_empty() => prose!("They cannot, without repeating a digit of the cage."),
        ways if ways.len() > MOST_TERMS => prose!("The digits that they see spoil every way."),
        ways => {
            prose!("That takes " {list(ways, "or")} ", which the digits that they see rule out.")
        }
    }
}

#[cfg(test)]
mod tests {
    use rand::RngExt;
    use rand::seq::IteratorRandom;

    use super::*;
    use crate::grid::{Cell, Grid, Symbols};
    use crate::solve::Verdict;
    use crate::testing::{assert_whole, puzzle, seeded};

    fn killer() -> (Board, Grid) {
        let start = puzzle(include_str!("../../tests/fixtures/puzzles/killer.json")).start();
        let solution = Verdict::certain(&start).found.remove(0);
        (start, solution)
    }

    fn cells(names: &str) -> CellSet {
        names.split(' ').map(|name| Cell::named(name).unwrap()).collect()
    }

    #[test]
    fn a_selection_gets_its_sum_and_what_the_45_rule_leaves() {
        let (board, _) = killer();
        let told = |names: &str| {
            let sentences = Reckoning::of(&board, cells(names)).sentences;
            sentences.iter().map(|(_, sentence)| sentence.plain()).join(" ")
        };
        assert_eq!(told("r1c4 r1c5 r1c7 r1c8"), "9 +\u{a0}16 =\u{a0}25.");
        assert_eq!(told("r1c4"), "The cages do not settle it.");
        assert_eq!(told("r1c4 r1c5 r1c6"), "9, and whatever is in r1c6.");
        assert!(told("r3c4").ends_with("That leaves 6."));
        let top = "r1c4 r1c5 r1c6 r2c4 r2c5 r2c6 r3c5 r3c6";
        assert!(told(top).ends_with("Box 2 adds up to 45. That leaves 6 for r3c4."));
        let over = told(&format!("{top} r3c4 r3c3 r4c4"));
        assert!(over.ends_with("Box 2 adds up to 45. That leaves 9 for r3c3 and r4c4."));
        let apart = told("r1c7 r1c8 r1c9 r2c7 r2c8 r2c9 r3c7 r3c8 r1c4 r1c5");
        assert!(apart.ends_with("So r1c4 and r1c5 must make 6 more than r3c9."), "{apart}");
    }

    #[test]
    fn what_is_said_of_sums_is_true_of_the_solution() {
        let ((start, solution), mut rng) = (killer(), seeded(1));
        let rules = start.rules();
        let mut remainders = 0;
        for _ in 0..300 {
            let (mut board, count) = (start.clone(), rng.random_range(0..50));
            solution.placed().sample(&mut rng, count).into_iter().for_each(|it| board.place(it));
            let house = rules.cells_in(rules.houses().choose(&mut rng).unwrap());
            let near = rules.variant().cages.iter().filter(|cage| cage.cells.intersects(house));
            let some =
                near.filter(|_| rng.random_bool(0.8)).fold(CellSet::EMPTY, |a, b| a | b.cells);
            for selected in [house, some] {
                let Reckoning { sentences, left_over } = Reckoning::of(&board, selected);
                let text = sentences.iter().map(|(_, sentence)| sentence.plain()).join(" ");
                assert_whole(&text);
                let words = text.split(' ').tuple_windows();
                let rests = words.filter(|&(verb, _, next)| (verb, next) == ("leaves", "for"));
                for ((_, rest, _), (cells, _)) in rests.zip(left_over) {
                    assert_eq!(rest, solution.sum(cells).to_string(), "{text}");
                    remainders += 1;
                }
            }
            for mark in board.among(house, rules.digits()) {
                if let Some(told) = why_not(&mut Narrator::new(&board, Symbols::Standard), mark) {
                    assert_ne!(solution[mark.cell], Some(mark.digit));
                    assert_whole(&told.text());
                }
            }
        }
        assert!(remainders > 300);
    }

    #[test]
    fn why_not_says_how_the_sum_fails() {
        let (start, _) = killer();
        let mark = |text: &str| {
            let (cell, digit) = text.split_once('=').unwrap();
            Candidate::new(Cell::named(cell).unwrap(), Digit::new(digit.parse().unwrap()).unwrap())
        };
        for (placed, asked, reason) in [
            ("", "r1c4=9", "With 9 it would make 9 before it is full."),
            ("", "r1c7=3", "r1c8 would have to make 13. No digit is that large."),
            ("", "r1c7=8", "But a digit cannot repeat in a cage."),
            ("", "r4c7=1", "the other two cells would have to make 20. They make at most 17."),
            ("r1c1=8 r1c2=9", "r2c1=3", "has 17 so far. With 3 it would make 20 before"),
            ("r1c1=9 r3c3=1", "r2c1=8", "would have to make 3. That takes 1+2, which"),
            ("r1c7=7", "r1c8=2", "has 7 so far. With 2 it would make 9."),
            ("r5c8=9", "r1c7=7", "But it sees that digit already."),
        ] {
            let mut board = start.clone();
            placed.split_whitespace().for_each(|it| board.place(mark(it)));
            let told = why_not(&mut Narrator::new(&board, Symbols::Standard), mark(asked));
            let text = told.unwrap().text();
            assert!(text.contains(reason), "{text}");
        }
    }
}
