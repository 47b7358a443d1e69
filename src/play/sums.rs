//! The arithmetic that a killer player asks for: what some cells add up to, what the 45 rule leaves
//! over, and why a cage's sum keeps a digit out.

use itertools::Itertools;

use super::cages::added;
use crate::explain::{
    Colour, Explanation, Highlight, Narrator, Prose, Role, counted, houses, list, on_grid, prose,
};
use crate::grid::{Board, Cage, Candidate, CellSet, Digit, DigitSet, House, Rules};
use crate::logic::Sum;

/// More cells than this are counted, and not named. Beyond a border, they say too little to mention.
const MOST_NAMED: usize = 4;
/// A longer addition is not spelt out.
const MOST_TERMS: usize = 9;
/// Nor is a longer list of combinations.
const MOST_WAYS: usize = 6;
const INNIES: Role = Role::Pattern;
const OUTIES: Role = Role::Group(Colour::Violet);

/// What the cages and digits say about the sum of some cells.
#[derive(Default)]
struct Tally {
    /// In figures that stand on the grid: each cage that has no empty cell elsewhere, less its
    /// digits there, and then each other digit.
    terms: Vec<String>,
    total: isize,
    /// The cells that they say nothing of.
    open: CellSet,
}

impl Tally {
    fn of(board: &Board, cells: CellSet) -> Self {
        let digits = |cells: CellSet| cells.iter().filter_map(|cell| board.value(cell));
        let (mut tally, mut rest) = (Self::default(), cells);
        for cage in &board.rules().variant().cages {
            let empty = cage.cells & board.empty();
            if cage.cells.is_subset(cells) || (!empty.is_empty() && empty.is_subset(cells)) {
                let less = digits(cage.cells - cells).map(Digit::value).join("\u{a0}-\u{a0}");
                tally.terms.push(match less.is_empty() {
                    true => cage.sum.to_string(),
                    false => format!("({}\u{a0}-\u{a0}{less})", cage.sum),
                });
                tally.total += cage.sum as isize - board.grid().sum(cage.cells - cells) as isize;
                rest -= cage.cells;
            }
        }
        tally.terms.extend(digits(rest).map(|digit| digit.value().to_string()));
        tally.total += board.grid().sum(rest) as isize;
        Self { open: rest & board.empty(), ..tally }
    }

    /// Such as `(16 - 9) + 8 = 15`.
    fn addition(&self) -> String {
        let (terms, total) = (self.terms.join(" +\u{a0}"), self.total.to_string());
        let is_spelt = (1..=MOST_TERMS).contains(&self.terms.len()) && terms != total;
        if is_spelt { format!("{terms} =\u{a0}{total}") } else { total }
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
    fn each_kind(rules: &Rules, takes: impl Fn(CellSet) -> bool) -> Vec<Self> {
        let taken = rules.houses().filter(|&house| takes(rules.cells_in(house))).collect_vec();
        let zone = |houses: &[House]| {
            let (cells, _, total) =
                Sum::Leftover { houses: houses.into(), cages: vec![] }.terms(rules);
            let zone = Self { houses: houses.into(), cells, total };
            (cells.len() == houses.len() * rules.side()).then_some(zone)
        };
        // A diagonal's cells would be lost among those of both.
        taken.chunk_by(|a, b| a.kind == b.kind).chain(taken.chunks(1)).filter_map(zone).collect()
    }

    /// Such as `Box 5 adds up to 45.`
    fn statement(&self) -> Prose {
        let verb = if self.houses.len() == 1 { " adds up to " } else { " add up to " };
        prose!({houses(&self.houses)} verb {self.total.to_string()} ".")
    }
}

/// What a selection of cells comes to.
#[derive(Default)]
pub struct Reckoning {
    pub sentences: Vec<(&'static str, Prose)>,
    /// The cells that are left over, in a colour for each side of the border.
    pub left_over: Vec<(CellSet, Role)>,
}

impl Reckoning {
    pub fn of(board: &Board, selected: CellSet) -> Self {
        let (mut told, tally) = (Self::default(), Tally::of(board, selected));
        let mut around = Zone::each_kind(board.rules(), |house| house.intersects(selected))
            .into_iter()
            .filter(|zone| selected.is_subset(zone.cells))
            .sorted_by_key(|zone| zone.houses.len())
            .map(|zone| (Tally::of(board, zone.cells - selected), zone));
        match around.find(|(others, _)| others.open.is_empty()) {
            Some((_, zone)) if zone.cells == selected => told.houses(board, &zone, &tally),
            _ if tally.open.is_empty() => told.cages(board, selected, &tally),
            Some((others, zone)) => {
                let rest = Role::Possible.tag((zone.total - others.total).to_string());
                told.say("Sum", prose!({zone.statement()} " The rest there makes " {others.addition()} ". That leaves " rest "."));
            }
            None if tally.terms.is_empty() => told.say("Sum", "The cages do not settle it.".into()),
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
            count => prose!("the " {counted(count, "highlighted cell")}),
        })
    }

    /// Says what innies or outies are left with, as in `… leaves 4 for r4c4.`
    fn leaves(&mut self, opening: Prose, rest: isize, cells: CellSet, role: Role) {
        let labels = if role == INNIES { ["Innie", "Innies"] } else { ["Outie", "Outies"] };
        let (rest, name) = (role.tag(rest.to_string()), self.name(cells, role));
        self.say(
            labels[usize::from(cells.len() > 1)],
            prose!(opening " leaves " rest " for " name "."),
        );
    }

    /// Whole houses are selected, and their cages leave innies and outies.
    fn houses(&mut self, board: &Board, zone: &Zone, inside: &Tally) {
        if inside.open.is_empty() {
            let why = match zone.cells.intersects(board.empty()) {
                true => " No empty cell is left over or sticks out.",
                false => " Every cell there is filled.",
            };
            return self.say("Sum", prose!({zone.statement()} why));
        }
        self.say("Sum", zone.statement());
        if !inside.terms.is_empty() {
            let opening = prose!("What lies inside makes " {inside.addition()} ". That");
            self.leaves(opening, zone.total - inside.total, inside.open, INNIES);
        }
        let crossing = board.rules().variant().cages.iter().map(|cage| cage.cells);
        let crossing = crossing.filter(|cells| cells.intersects(inside.open));
        let outies = (crossing.fold(CellSet::EMPTY, |a, b| a | b) & board.empty()) - zone.cells;
        let wider = Tally::of(board, zone.cells | outies);
        if wider.open.is_empty() && outies.len() <= MOST_NAMED {
            let opening = prose!("With what sticks out, it is " {wider.addition()} ". Less " {zone.total.to_string()} ", that");
            self.leaves(opening, wider.total - zone.total, outies, OUTIES);
        }
    }

    /// The selection's sum is known, and is set against the houses that it nearly fills.
    fn cages(&mut self, board: &Board, selected: CellSet, tally: &Tally) {
        self.say("Sum", prose!({tally.addition()} "."));
        let is_nearly_full = |house: CellSet| 2 * (house & selected).len() > house.len();
        let misfit = |zone: &Zone| (zone.cells - selected).len() + (selected - zone.cells).len();
        let zones = Zone::each_kind(board.rules(), is_nearly_full);
        let Some(zone) = zones.into_iter().min_by_key(misfit) else { return };
        let (innies, outies) = (zone.cells - selected, selected - zone.cells);
        let (stated, lack) = (zone.statement(), zone.total - tally.total);
        if outies.is_empty() {
            self.leaves(prose!(stated " That"), lack, innies, INNIES);
        } else if innies.is_empty() {
            self.leaves(prose!(stated " That"), -lack, outies, OUTIES);
        } else if misfit(&zone) <= MOST_NAMED {
            let (innies, outies) = (self.name(innies, INNIES), self.name(outies, OUTIES));
            let (more, less) = if lack < 0 { (outies, innies) } else { (innies, outies) };
            let by =
                if lack == 0 { "as much as".into() } else { format!("{} more than", lack.abs()) };
            self.say("Apart", prose!(stated " So " more " must make " by " " less "."));
        }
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
    let told = Explanation::titled("The sum rules it out").line("Look", stands).line("Why", why);
    Some(told.line("So", prose!({on_grid("So ")} {Role::Removed.tag(cell)} " cannot be " d ".")))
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
        ways if ways.len() > MOST_WAYS => prose!("The digits that they see spoil every way."),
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
    use crate::grid::{Cell, Symbols};
    use crate::testing::{KILLER, assert_whole, board, seeded, solution_of};

    fn text(told: &Reckoning) -> String {
        told.sentences.iter().map(|(_, sentence)| sentence.plain()).join(" ").replace('\u{a0}', " ")
    }

    #[test]
    fn a_selection_gets_its_sum_and_what_the_45_rule_leaves() {
        let board = board(KILLER);
        let told = |names: &str| {
            text(&Reckoning::of(&board, names.split(' ').filter_map(Cell::named).collect()))
        };
        assert_eq!(told("r1c4 r1c5 r1c7 r1c8"), "9 + 16 = 25.");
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
        let (start, mut rng) = (board(KILLER), seeded(1));
        let (rules, solution) = (start.rules(), solution_of(&start));
        let mut remainders = 0;
        for _ in 0..300 {
            let (mut board, count) = (start.clone(), rng.random_range(0..50));
            solution.placed().sample(&mut rng, count).into_iter().for_each(|it| board.place(it));
            let house = rules.cells_in(rules.houses().choose(&mut rng).unwrap());
            let near = rules.variant().cages.iter().filter(|cage| cage.cells.intersects(house));
            let some =
                near.filter(|_| rng.random_bool(0.8)).fold(CellSet::EMPTY, |a, b| a | b.cells);
            for selected in [house, some] {
                let told = Reckoning::of(&board, selected);
                let text = text(&told);
                assert_whole(&text);
                let words = text.split(' ').tuple_windows();
                let rests = words.filter(|&(verb, _, next)| (verb, next) == ("leaves", "for"));
                for ((_, rest, _), (cells, _)) in rests.zip(told.left_over) {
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
        let start = board(KILLER);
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
