//! The readable search, which can be watched one event at a time.
//!
//! It is the textbook's recursion with the call stack made into data, so that it can pause:
//!
//! ```text
//! solve():  choose an empty cell; if there is none, the grid is solved
//!           for each of its candidates:  guess it;  solve();  undo the guess
//! ```
//!
//! In a cage, a digit is a candidate only if the sum can still be made with it.

use std::sync::Arc;

use super::Effort;
use crate::grid::{Board, Cage, Candidate, Cell, CellSet, DigitSet, Grid, House, Marks, Premise};

/// How the next cell is chosen.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Strategy {
    /// The first empty cell, and its candidates in order.
    Textbook,
    /// The cell with the fewest candidates.
    Fewest,
    /// The cell with the fewest candidates, with singles filled in between guesses.
    Singles,
}

impl Strategy {
    pub const ALL: [Self; 3] = [Self::Textbook, Self::Fewest, Self::Singles];

    /// Its spelling on the command line and in JSON, which has to stay as it is.
    pub fn id(self) -> &'static str {
        match self {
            Self::Textbook => "textbook",
            Self::Fewest => "fewest",
            Self::Singles => "singles",
        }
    }

    pub fn name(self) -> &'static str {
        match self {
            Self::Textbook => "First empty cell",
            Self::Fewest => "Fewest candidates",
            Self::Singles => "Fewest, with singles",
        }
    }
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Event {
    Start,
    Choose(Cell),
    Guess(Candidate),
    /// The premise had one option left.
    Fill(Candidate, Premise),
    DeadEnd(Premise),
    /// A guess is taken back. These candidates of its cell are still untried.
    Undo(Candidate, DigitSet),
    Solved,
    /// Every possibility has failed.
    Exhausted,
}

/// One level of the recursion.
#[derive(Clone, Copy, Debug)]
pub struct Frame {
    pub cell: Cell,
    pub tried: DigitSet,
    pub left: DigitSet,
    /// The singles that followed from the present guess, and go when it does.
    filled: CellSet,
}

#[derive(Clone)]
pub struct Backtracker {
    start: Arc<Board>,
    strategy: Strategy,
    grid: Grid,
    empty: CellSet,
    missing: [DigitSet; House::COUNT],
    /// The marks at the start, less those that the cages no longer want.
    marks: Marks,
    stack: Vec<Frame>,
    event: Event,
    events: u64,
    effort: Effort,
    solutions: u64,
    first_solution: Option<Arc<Grid>>,
}

/// The further digits with which a cage can still come to its sum.
fn wanted(Cage { cells, sum }: Cage, grid: &Grid) -> DigitSet {
    let held = grid.digits_in(cells);
    let all = grid.shape().combinations(cells.len(), sum).iter();
    all.filter(|&&digits| held.is_subset(digits)).fold(held, |all, &digits| all | digits) - held
}

/// The board without the marks that would put their cage's sum out of reach.
pub fn within_sums(mut board: Board) -> Board {
    for id in board.rules().cages() {
        let cage = board.rules().cage(id);
        let unwanted = board.shape().digits() - wanted(cage, board.grid());
        let marks: Vec<_> = board.among(cage.cells, unwanted).collect();
        marks.into_iter().for_each(|mark| board.eliminate(mark));
    }
    board
}

impl Backtracker {
    pub fn new(start: &Board, strategy: Strategy) -> Self {
        let mut missing = [DigitSet::EMPTY; House::COUNT];
        start.rules().houses().for_each(|house| missing[house.index()] = start.missing(house));
        Self {
            marks: within_sums(start.clone()).all_marks().clone(),
            start: Arc::new(start.clone()),
            strategy,
            grid: start.grid().clone(),
            empty: start.empty(),
            missing,
            stack: Vec::new(),
            event: Event::Start,
            events: 0,
            effort: Effort::default(),
            solutions: 0,
            first_solution: None,
        }
    }

    pub fn start(&self) -> &Board {
        &self.start
    }

    pub fn strategy(&self) -> Strategy {
        self.strategy
    }

    pub fn grid(&self) -> &Grid {
        &self.grid
    }

    pub fn stack(&self) -> &[Frame] {
        &self.stack
    }

    /// What has just happened.
    pub fn event(&self) -> Event {
        self.event
    }

    /// How many events there have been.
    pub fn events(&self) -> u64 {
        self.events
    }

    pub fn effort(&self) -> Effort {
        self.effort
    }

    /// How many solutions it has reached.
    pub fn solutions(&self) -> u64 {
        self.solutions
    }

    pub fn first_solution(&self) -> Option<&Grid> {
        self.first_solution.as_deref()
    }

    /// Whether it has reached a solution, or run out of candidates.
    pub fn is_over(&self) -> bool {
        matches!(self.event, Event::Solved | Event::Exhausted)
    }

    /// Makes the next event happen, unless the search is exhausted. After a solution it goes on
    /// as from a dead end, to look for another.
    pub fn advance(&mut self) {
        self.event = match self.event {
            Event::Exhausted => return,
            Event::Start if self.grid.clashes().next().is_some() => Event::Exhausted,
            Event::Start if self.start.spoilt_cage().is_some() => Event::Exhausted,
            Event::Start | Event::Guess(_) | Event::Fill(..) => self.look(),
            Event::Choose(_) => self.guess(),
            Event::Undo(_, left) if !left.is_empty() => self.guess(),
            Event::Undo(..) => {
                self.stack.pop();
                self.undo()
            }
            Event::DeadEnd(_) | Event::Solved => self.undo(),
        };
        self.events += 1;
    }

    fn look(&mut self) -> Event {
        let chosen = match self.strategy {
            Strategy::Textbook => self.empty.first(),
            Strategy::Fewest | Strategy::Singles => {
                self.empty.iter().min_by_key(|&cell| self.candidates(cell).len())
            }
        };
        let Some(cell) = chosen else { return self.solved() };
        let left = self.candidates(cell);
        if left.is_empty() {
            return self.dead_end(Premise::Cell(cell));
        }
        if self.strategy == Strategy::Singles
            && let Some(event) = self.deduce(cell, left)
        {
            return event;
        }
        self.stack.push(Frame { cell, tried: DigitSet::EMPTY, left, filled: CellSet::EMPTY });
        Event::Choose(cell)
    }

    /// A single, or a digit with no place. `cell` is the one with the fewest candidates.
    ///
    /// It looks afresh each time, because the index of `logic` cannot take a guess back.
    fn deduce(&mut self, cell: Cell, candidates: DigitSet) -> Option<Event> {
        let rules = self.grid.rules().clone();
        let mut single =
            candidates.single().map(|digit| (Candidate::new(cell, digit), Premise::Cell(cell)));
        for house in rules.houses() {
            for digit in self.missing[house.index()] {
                let cells = (rules.cells_in(house) & self.empty).iter();
                let mut places = cells.filter(|&cell| self.candidates(cell).contains(digit));
                match (places.next(), places.next()) {
                    (None, _) => return Some(self.dead_end(Premise::House(house, digit))),
                    (Some(only), None) => {
                        single = single
                            .or(Some((Candidate::new(only, digit), Premise::House(house, digit))))
                    }
                    _ => {}
                }
            }
        }
        let (placed, premise) = single?;
        self.place(placed);
        if let Some(frame) = self.stack.last_mut() {
            frame.filled.insert(placed.cell);
        }
        Some(Event::Fill(placed, premise))
    }

    fn solved(&mut self) -> Event {
        self.solutions += 1;
        self.first_solution.get_or_insert_with(|| Arc::new(self.grid.clone()));
        Event::Solved
    }

    fn dead_end(&mut self, premise: Premise) -> Event {
        self.effort.dead_ends += 1;
        Event::DeadEnd(premise)
    }

    fn guess(&mut self) -> Event {
        let frame = self.stack.last_mut().expect("a cell has been chosen");
        let guess =
            Candidate::new(frame.cell, frame.left.first().expect("it has a candidate left"));
        (frame.tried, frame.left) =
            (frame.tried.with(guess.digit), frame.left.without(guess.digit));
        self.place(guess);
        self.effort.guesses += 1;
        Event::Guess(guess)
    }

    fn undo(&mut self) -> Event {
        let Some(frame) = self.stack.last_mut() else { return Event::Exhausted };
        let (cell, left) = (frame.cell, frame.left);
        for filled in std::mem::take(&mut frame.filled) {
            self.clear(filled);
        }
        Event::Undo(self.clear(cell), left)
    }

    fn candidates(&self, cell: Cell) -> DigitSet {
        let houses = self.grid.rules().houses_of(cell);
        houses.fold(self.marks[cell], |digits, house| digits & self.missing[house.index()])
    }

    fn mark_cage_of(&mut self, cell: Cell) {
        let rules = self.grid.rules();
        if let Some(cage) = rules.cage_of(cell).map(|id| rules.cage(id)) {
            let wanted = wanted(cage, &self.grid);
            cage.cells.iter().for_each(|cell| self.marks[cell] = self.start.marks(cell) & wanted);
        }
    }

    fn place(&mut self, Candidate { cell, digit }: Candidate) {
        self.grid[cell] = Some(digit);
        self.empty.remove(cell);
        self.grid
            .rules()
            .houses_of(cell)
            .for_each(|house| self.missing[house.index()] -= digit.into());
        self.mark_cage_of(cell);
    }

    fn clear(&mut self, cell: Cell) -> Candidate {
        let digit = self.grid[cell].take().expect("the search filled this cell");
        self.empty.insert(cell);
        self.grid
            .rules()
            .houses_of(cell)
            .for_each(|house| self.missing[house.index()] |= digit.into());
        self.mark_cage_of(cell);
        Candidate::new(cell, digit)
    }
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::grid::Shape;
    use crate::solve::Verdict;
    use crate::testing::{SHAPES, board, random_puzzle, seeded, with_typo};

    #[test]
    fn the_textbook_search_tries_cells_and_digits_in_order() {
        // r1c1 could be 1 or 2, but r1c2 can only be 1.
        let mut search = Backtracker::new(&board("..3434.2.2434321"), Strategy::Textbook);
        let mut events = Vec::new();
        while !search.is_over() {
            search.advance();
            events.push(format!("{:?}", search.event()));
        }
        assert_eq!(
            events.join(" "),
            "Choose(r1c1) Guess(r1c1=1) DeadEnd(Cell(r1c2)) Undo(r1c1=1, {2}) Guess(r1c1=2) \
             Choose(r1c2) Guess(r1c2=1) Choose(r2c3) Guess(r2c3=1) Choose(r3c1) Guess(r3c1=1) Solved"
        );
        assert_eq!(search.effort(), Effort { guesses: 5, dead_ends: 1 });
    }

    #[test]
    fn going_on_after_each_solution_counts_them_all() {
        for (givens, count) in
            [("..3434.2.2434321", 1), ("..34341...434321", 2), (&".".repeat(16), 288)]
        {
            for strategy in Strategy::ALL {
                let mut search = Backtracker::new(&board(givens), strategy);
                while search.event() != Event::Exhausted {
                    search.advance();
                }
                assert_eq!(search.solutions(), count, "{strategy:?} {givens}");
            }
        }
    }

    #[test]
    fn every_strategy_agrees_with_the_fast_solver() {
        let mut rng = seeded(3);
        for round in 0..40 {
            let (rows, cols) = SHAPES[round % 4];
            let proper = random_puzzle(Shape::new(rows, cols).unwrap(), &mut rng);
            for board in [with_typo(&proper, &mut rng), proper].iter().map(Board::new) {
                let found = Verdict::certain(&board).found;
                for strategy in Strategy::ALL {
                    let mut search = Backtracker::new(&board, strategy);
                    while !search.is_over() {
                        search.advance();
                    }
                    assert_eq!(
                        search.event() == Event::Solved,
                        !found.is_empty(),
                        "{strategy:?} {:?}",
                        board.grid()
                    );
                    assert!(found.len() != 1 || *search.grid() == found[0]);
                }
            }
        }
    }
}
