//! A scratch position, on which an assumption's forced moves are played out.

use super::net::{Assumption, NetMove};
use crate::grid::{MAX_SIDE, Marks, Rules};
use crate::logic::techniques::prelude::*;

/// Which forced moves count.
#[derive(Clone, Copy)]
pub enum Follow<'a> {
    /// Those whose premise had two options on this board, so that each has a single cause.
    EitherOr(&'a Board),
    Singles,
}

/// A placed digit keeps its mark here, so a premise with no options left is always broken.
#[derive(Clone)]
pub struct Trial {
    rules: Rules,
    marks: Marks,
    places: [CellSet; MAX_SIDE],
    counts: [[u8; MAX_SIDE]; House::COUNT],
    open: CellSet,
    /// How much the marks that have gone have narrowed the position.
    progress: usize,
}

/// The premises that are down to one option, oldest first: that keeps the arguments shallow.
type Queue = Vec<Premise>;
const QUEUE_ROOM: usize = 64;

/// The progress in a premise's coming down to this many options. Forced moves need tight ones.
fn worth(options: usize) -> usize {
    [0, 2, 4, 2, 1][options.min(4)]
}

impl Trial {
    pub fn new(board: &Board) -> Self {
        let rules = board.rules();
        let mut counts = [[0; MAX_SIDE]; House::COUNT];
        for Candidate { cell, digit } in board.all_marks().candidates(rules.shape()) {
            rules.houses_of(cell).for_each(|house| counts[house.index()][digit.index()] += 1);
        }
        let places = std::array::from_fn(|index| board.places(Digit::from_index(index)));
        Self {
            rules: rules.clone(),
            marks: board.all_marks().clone(),
            places,
            counts,
            open: board.empty(),
            progress: 0,
        }
    }

    pub fn rules(&self) -> &Rules {
        &self.rules
    }

    pub fn is_open(&self, mark: Candidate) -> bool {
        self.open.contains(mark.cell) && self.has(mark)
    }

    pub fn open_marks(&self) -> Vec<Candidate> {
        self.open.iter().flat_map(|cell| self.options(Premise::Cell(cell))).collect()
    }

    pub fn marks(&self, cell: Cell) -> DigitSet {
        self.marks[cell]
    }

    pub fn has(&self, mark: Candidate) -> bool {
        self.marks[mark.cell].contains(mark.digit)
    }

    pub fn progress(&self) -> usize {
        self.progress
    }

    /// The premises that still have a choice, and of how many options.
    pub fn choices(&self) -> impl Iterator<Item = (Premise, usize)> {
        let cells = self.open.iter().map(|cell| (Premise::Cell(cell), self.marks[cell].len()));
        let houses = self.rules.houses().cartesian_product(self.rules.digits());
        let houses = houses.map(|(house, digit)| {
            (Premise::House(house, digit), self.counts[house.index()][digit.index()].into())
        });
        cells.chain(houses).filter(|&(_, options)| options > 1)
    }

    pub fn options(&self, premise: Premise) -> impl Iterator<Item = Candidate> + use<> {
        let (cells, digits) = match premise {
            Premise::Cell(cell) => (cell.into(), self.marks[cell]),
            Premise::House(house, digit) => {
                (self.places[digit.index()] & self.rules.cells_in(house), digit.into())
            }
        };
        cells
            .iter()
            .flat_map(move |cell| digits.iter().map(move |digit| Candidate::new(cell, digit)))
    }

    /// Makes the assumption and plays on. Fails with the premise that breaks.
    pub fn assume(
        &mut self,
        assumed: Assumption,
        follow: Follow,
        moves: &mut Vec<NetMove>,
    ) -> Result<(), Premise> {
        let mut queue = Queue::with_capacity(QUEUE_ROOM);
        for &mark in assumed.marks() {
            self.place(mark, &mut queue)?;
        }
        if let Some(pair) = assumed.pair() {
            for mark in self.open_marks() {
                if pair.rules_out(mark, &self.rules) {
                    self.remove(mark, &mut queue)?;
                }
            }
        }
        self.play(queue, follow, moves)
    }

    /// Removes the mark and plays on.
    pub fn deny(
        &mut self,
        mark: Candidate,
        follow: Follow,
        moves: &mut Vec<NetMove>,
    ) -> Result<(), Premise> {
        let mut queue = Queue::new();
        self.remove(mark, &mut queue)?;
        self.play(queue, follow, moves)
    }

    fn play(
        &mut self,
        mut queue: Queue,
        follow: Follow,
        moves: &mut Vec<NetMove>,
    ) -> Result<(), Premise> {
        let mut next = 0;
        while let Some(&premise) = queue.get(next) {
            next += 1;
            let counts = match follow {
                Follow::EitherOr(board) => board.options(premise).count() == 2,
                Follow::Singles => true,
            };
            if let Some(mark) =
                self.options(premise).next().filter(|mark| counts && self.open.contains(mark.cell))
            {
                moves.push(NetMove::Forced(mark, premise));
                self.place(mark, &mut queue)?;
            }
        }
        Ok(())
    }

    fn place(
        &mut self,
        Candidate { cell, digit }: Candidate,
        queue: &mut Queue,
    ) -> Result<(), Premise> {
        self.open.remove(cell);
        for other in self.marks[cell].without(digit) {
            self.remove(Candidate::new(cell, other), queue)?;
        }
        for peer in self.places[digit.index()] & self.rules.peers(cell) {
            self.remove(Candidate::new(peer, digit), queue)?;
        }
        Ok(())
    }

    fn remove(
        &mut self,
        Candidate { cell, digit }: Candidate,
        queue: &mut Queue,
    ) -> Result<(), Premise> {
        self.marks[cell] -= digit.into();
        self.places[digit.index()].remove(cell);
        self.progress += worth(self.marks[cell].len());
        if self.marks[cell].is_empty() {
            return Err(Premise::Cell(cell));
        } else if self.marks[cell].single().is_some() {
            queue.push(Premise::Cell(cell));
        }
        for house in self.rules.houses_of(cell) {
            let count = &mut self.counts[house.index()][digit.index()];
            *count -= 1;
            self.progress += worth((*count).into());
            match count {
                0 => return Err(Premise::House(house, digit)),
                1 => queue.push(Premise::House(house, digit)),
                _ => {}
            }
        }
        Ok(())
    }
}
