//! The loop of elimination and singletons that a beginner programs, one test at a time.
//!
//! The walkthrough jumps straight to the next single. This visits every cell and every house in
//! order, as a student's loops do, and goes round until a whole pass changes nothing.

use std::sync::Arc;

use itertools::Itertools;

use super::{Listing, sums, told};
use crate::explain::{Explanation, Narrator, Prose, Role, blocking, counted, list, prose};
use crate::grid::{Board, Candidate, Premise, Rule, Rules, Symbols};
use crate::search::backtracker::within_sums;
use crate::solve::commentary::{self, NO_SOLUTION};

/// More places than this are counted rather than named beside the code.
const MOST_PLACES_NAMED: usize = 2;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
enum LoopEvent {
    Start,
    NewPass,
    /// A cell's candidates, or a digit's places in a house, are counted.
    Test(Premise),
    Fill(Filling),
    EndOfPass,
    /// The start breaks a rule, so there is no pass.
    Refusal,
}

/// A digit that the loop has filled in.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Filling {
    pub placed: Candidate,
    /// What it was the only option of.
    pub premise: Premise,
    /// Counts from 1.
    pub pass: usize,
}

#[derive(Clone)]
pub struct SinglesLoop {
    start: Arc<Board>,
    board: Board,
    fillings: Vec<Filling>,
    pass: usize,
    /// How many of the pass's tests lie behind it.
    tested: usize,
    event: LoopEvent,
    events: u64,
}

/// The tests of one pass: the cells, and then each digit of the rows, the columns and so on.
fn tests(rules: &Rules) -> impl Iterator<Item = Premise> + use<> {
    let places = rules.houses().sorted().cartesian_product(rules.digits());
    let cells = rules.cells().iter().map(Premise::Cell);
    cells.chain(places.map(|(house, digit)| Premise::House(house, digit)))
}

impl SinglesLoop {
    pub(super) fn new(start: &Board) -> Self {
        Self {
            start: Arc::new(start.clone()),
            board: within_sums(start.clone()),
            fillings: Vec::new(),
            pass: 0,
            tested: 0,
            event: LoopEvent::Start,
            events: 0,
        }
    }

    pub(super) fn start(&self) -> &Board {
        &self.start
    }

    pub fn board(&self) -> &Board {
        &self.board
    }

    pub fn fillings(&self) -> &[Filling] {
        &self.fillings
    }

    pub(super) fn events(&self) -> u64 {
        self.events
    }

    pub(super) fn has_just_filled(&self) -> bool {
        matches!(self.event, LoopEvent::Fill(_))
    }

    pub(super) fn has_ended_pass(&self) -> bool {
        self.event == LoopEvent::EndOfPass
    }

    /// Whether it has stopped with cells left, although nothing is wrong.
    pub fn is_stuck(&self) -> bool {
        self.has_ended_pass() && self.is_over() && !self.board.empty().is_empty()
    }

    pub(super) fn is_over(&self) -> bool {
        match self.event {
            LoopEvent::Refusal => true,
            LoopEvent::Test(premise) => self.board.options(premise).next().is_none(),
            LoopEvent::EndOfPass => self.filled_this_pass() == 0,
            LoopEvent::Start | LoopEvent::NewPass | LoopEvent::Fill(_) => false,
        }
    }

    fn filled_this_pass(&self) -> usize {
        self.fillings.iter().filter(|filling| filling.pass == self.pass).count()
    }

    pub(super) fn advance(&mut self) {
        if self.is_over() {
            return;
        }
        self.event = match self.event {
            LoopEvent::Start if self.is_doomed() => LoopEvent::Refusal,
            LoopEvent::Start | LoopEvent::EndOfPass => {
                (self.pass, self.tested) = (self.pass + 1, 0);
                LoopEvent::NewPass
            }
            LoopEvent::Test(premise) => self.fill(premise).unwrap_or_else(|| self.next_test()),
            _ => self.next_test(),
        };
        self.events += 1;
    }

    fn is_doomed(&self) -> bool {
        self.start.grid().clashes().next().is_some() || self.start.spoilt_cage().is_some()
    }

    fn next_test(&mut self) -> LoopEvent {
        for premise in tests(self.board.rules()).skip(self.tested) {
            self.tested += 1;
            if !self.board.meets(premise) {
                return LoopEvent::Test(premise);
            }
        }
        LoopEvent::EndOfPass
    }

    /// Fills in the premise's option, if it has just one.
    fn fill(&mut self, premise: Premise) -> Option<LoopEvent> {
        let placed = self.board.options(premise).exactly_one().ok()?;
        let filling = Filling { placed, premise, pass: self.pass };
        self.board.place(placed);
        self.board = within_sums(self.board.clone());
        self.fillings.push(filling);
        Some(LoopEvent::Fill(filling))
    }
}

/// Words.
impl SinglesLoop {
    pub(super) fn explain(&self, symbols: Symbols) -> Explanation {
        let mut n = Narrator::new(&self.board, symbols);
        let explanation = match self.event {
            LoopEvent::Start => self.tell_start(),
            LoopEvent::NewPass => {
                let look =
                    prose!("The grid has " {counted(self.board.empty().len(), "empty cell")} ".");
                let so = "The loop starts at the top, and has changed nothing yet.";
                told(&format!("Pass {}", self.pass), look, so)
            }
            LoopEvent::Test(premise) if self.is_over() => {
                let sum = sums::remark(&mut n, &self.start, premise, Role::Conflict);
                let so = "Every digit so far was forced, so the grid cannot be completed.";
                told(NO_SOLUTION, prose!({n.broken(premise)} "." sum), so)
            }
            LoopEvent::Test(premise) => tell_test(&mut n, &self.start, premise),
            LoopEvent::Fill(Filling { placed, premise, .. }) => {
                let look =
                    prose!({n.cell(placed.cell, Role::Placed)} " is " {n.digit(placed.digit)} ".");
                let so = "The grid has changed, so another pass will follow this one.";
                told(method(premise), look, so)
            }
            LoopEvent::EndOfPass => self.tell_end_of_pass(),
            LoopEvent::Refusal => {
                let cause = match self.start.grid().clashes().next() {
                    Some(clash) => Some(commentary::clash(&mut n, clash)),
                    None => self.start.spoilt_cage().map(|cage| blocking::how_spoilt(&mut n, cage)),
                };
                let look = prose!(cause ".");
                told(NO_SOLUTION, look, "The grid cannot be completed, so the loop need not start.")
            }
        };
        n.illustrate(explanation)
    }

    fn tell_start(&self) -> Explanation {
        let house = &self.board.rules().words().any_house;
        let opening = Explanation::titled("Elimination and singletons")
            .line("How", prose!("Fill each cell that has one candidate, and then each digit that has one place in a " house "."))
            .line("Rule", "Repeat until a pass changes nothing.");
        sums::with_rule(opening, &self.board)
    }

    fn tell_end_of_pass(&self) -> Explanation {
        let look =
            prose!("Pass " {self.pass} " filled " {counted(self.filled_this_pass(), "cell")} ".");
        let (title, so) = match self.board.empty().len() {
            _ if !self.is_over() => (
                "End of the pass",
                prose!("Those digits may have made new singles, so the loop goes round again."),
            ),
            0 => ("Solved", prose!("The loop ends with the grid full, and not one guess.")),
            left => (
                "No more singles",
                prose!("Another pass would change nothing either, so the loop ends with " {counted(left, "empty cell")} "."),
            ),
        };
        told(title, look, so)
    }

    pub(super) fn listing(&self, symbols: Symbols) -> Listing {
        let (premise, options) = match self.event {
            LoopEvent::Test(premise) => (Some(premise), self.board.options(premise).collect()),
            LoopEvent::Fill(filling) => (Some(filling.premise), vec![filling.placed]),
            _ => (None, Vec::new()),
        };
        let (cell, house, digit) = match premise {
            Some(Premise::Cell(cell)) => (Some(cell), None, None),
            Some(Premise::House(house, digit)) => (None, Some(house), Some(symbols.show(digit))),
            None => (None, None, None),
        };
        let digits = options.iter().map(|option| symbols.show(option.digit)).join(" ");
        let candidates = cell.filter(|_| !options.is_empty()).map(|_| format!("has {digits}"));
        let places = house.map(|_| match options.len() {
            1..=MOST_PLACES_NAMED => format!("in {}", options.iter().map(|it| it.cell).join(" ")),
            count => format!("in {}", counted(count, "cell")),
        });
        let (started, stops) = (self.pass > 0, options.is_empty());
        let changed = started.then(|| format!("now {}", self.filled_this_pass() > 0));

        let mut listing = Listing::default();
        if self.is_doomed() {
            listing.add("if a rule is broken: stop", "", self.event == LoopEvent::Refusal);
        }
        let pass = started.then(|| format!("pass {}", self.pass));
        listing.add("repeat:", pass, self.event == LoopEvent::Start);
        listing.add("  changed = false", changed, self.event == LoopEvent::NewPass);
        listing.add("  for each empty cell:", cell, false);
        listing.add("    if no candidate: stop", candidates, cell.is_some() && stops);
        listing.add("    if one: fill; changed = true", "", cell.is_some() && !stops);
        listing.add(house_loop(self.board.rules()), house, false);
        listing.add("    for each missing digit:", digit, false);
        listing.add("      if no place: stop", places, house.is_some() && stops);
        listing.add("      if one: fill; changed = true", "", house.is_some() && !stops);
        listing.add("until not changed", "", self.has_ended_pass());
        listing
    }
}

impl Filling {
    /// What courses call the method that found it.
    pub fn method(self) -> &'static str {
        method(self.premise)
    }
}

fn method(premise: Premise) -> &'static str {
    match premise {
        Premise::Cell(_) => "Elimination",
        Premise::House(..) => "Singleton",
    }
}

fn house_loop(rules: &Rules) -> &'static str {
    if rules.has(Rule::Diagonal) || rules.has(Rule::Windoku) {
        "  for each row, col, etc.:"
    } else if rules.has(Rule::Jigsaw) {
        "  for each row, col, region:"
    } else {
        "  for each row, col, box:"
    }
}

fn tell_test(n: &mut Narrator, start: &Board, premise: Premise) -> Explanation {
    let board = n.board;
    let options = board.options(premise).count();
    let (look, noun): (Prose, _) = match premise {
        Premise::Cell(cell) => {
            n.light(cell, board.marks(cell), Role::Pattern);
            let digits = n.digits(board.marks(cell), "or");
            (prose!({n.cell(cell, Role::Pattern)} " could be " digits "."), "candidate")
        }
        Premise::House(house, digit) => {
            let cells = board.places_in(house, digit);
            n.light(cells, digit, Role::Pattern);
            let places = list(cells.iter().map(|cell| Role::Pattern.tag(cell)), "or");
            (prose!({n.house(house)} " needs " {n.a(digit)} ", which fits in " places "."), "place")
        }
    };
    let then = if options == 1 { "it can be filled in" } else { "the loop moves on" };
    let look = prose!(look {sums::remark(n, start, premise, Role::House)});
    let so = prose!("That is " {counted(options, noun)} ", so " then ".");
    told(&format!("Try {}", method(premise).to_lowercase()), look, so)
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::grid::{Puzzle, Shape};
    use crate::logic::{Level, Repertoire};
    use crate::solve::{Solutions, SolveStatus, Walkthrough};
    use crate::testing::{SHAPES, random_puzzle, seeded, with_typo};

    #[test]
    fn the_loop_stops_where_a_walkthrough_of_singles_does() {
        let mut rng = seeded(18);
        for (rows, cols) in SHAPES[..4].iter().cycle().take(24) {
            let proper = random_puzzle(Shape::new(*rows, *cols).unwrap(), &mut rng);
            for puzzle in [with_typo(&proper, &mut rng), proper].map(Puzzle::new) {
                let mut singles = SinglesLoop::new(&puzzle.start());
                while !singles.is_over() {
                    singles.advance();
                    let lines = singles.listing(Symbols::Standard).lines;
                    assert_eq!(lines.iter().filter(|line| line.is_running).count(), 1);
                }
                let walk =
                    Walkthrough::of(&puzzle, Solutions::Several, Repertoire::up_to(Level::Easy));
                assert_eq!(singles.is_stuck(), walk.status() == SolveStatus::Stuck);
                match walk.status() {
                    SolveStatus::Contradiction => assert!(!singles.has_ended_pass()),
                    _ => assert_eq!(singles.board(), walk.last_board()),
                }
            }
        }
    }
}
