//! Says which placed digits, or earlier steps, keep a digit out of a cell.

use std::cmp::Reverse;

use itertools::Itertools;

use super::{EdgeKind, Highlight, Narrator, Prose, Role, Spot, list, prose};
use crate::grid::{Board, Candidate, Cell, CellSet, Digit, DigitSet, House, HouseKind, Premise};

impl Narrator<'_> {
    /// Strikes `digits` off a cell, house by house. After drawing each stroke it hands `told` the
    /// sentence, and the digits that went.
    pub fn strike_off(
        &mut self,
        cell: Cell,
        mut digits: DigitSet,
        mut told: impl FnMut(&mut Self, Prose, DigitSet),
    ) {
        let (board, geometry) = (self.board, self.board.geometry());
        let lose = |n: &mut Self, digits: DigitSet| {
            for digit in digits {
                n.highlight(Highlight::Lost(Candidate::new(cell, digit), Role::Blocker));
            }
            Role::Blocker.tag(n.digits(digits, "and"))
        };
        // The fullest house first, so that the eye has the fewest places to go.
        let mut houses = geometry.houses_of(cell);
        houses.sort_by_key(|&house| board.missing(house).len());
        for house in houses {
            let blocked = digits - board.missing(house);
            if blocked.is_empty() {
                continue;
            }
            if self.is_drawing() {
                self.draw_blockers(cell, house, blocked);
            }
            let sentence = prose!({self.house(house)} " already has " {lose(self, blocked)} ".");
            told(self, sentence, blocked);
            digits -= blocked;
        }
        if !digits.is_empty() {
            let marks = digits.iter().map(|digit| Candidate::new(cell, digit));
            let crossed = lose(self, digits);
            let sentence = prose!({self.crossed_out(marks, &crossed)} ".");
            told(self, sentence, digits);
        }
    }

    /// Keeps a digit out of `cells`, blocker by blocker. After drawing each, it hands `told` the
    /// sentence.
    pub fn block_out(
        &mut self,
        mut cells: CellSet,
        digit: Digit,
        mut told: impl FnMut(&mut Self, Prose),
    ) {
        let block = |n: &mut Self, cells: CellSet| {
            cells.iter().for_each(|cell| n.highlight(Highlight::Blocked(cell)));
            list(cells, "and")
        };
        let copies = self.board.grid().cells_with(digit);
        while let Some((blocker, blocked)) = best_blocker(self.board, copies, cells) {
            if self.is_drawing() {
                self.draw_rays(blocker, blocked, digit);
            }
            let (d, name) =
                (Role::Blocker.tag(self.digit(digit)), self.cell(blocker, Role::Blocker));
            let sentence = prose!("The " d " in " name " rules out " {block(self, blocked)} ".");
            told(self, sentence);
            cells -= blocked;
        }
        if !cells.is_empty() {
            let marks = cells.iter().map(|cell| Candidate::new(cell, digit));
            let crossed = self.crossed_out(marks, &prose!("the " {self.digit(digit)}));
            let sentence = prose!(crossed " in " {block(self, cells)} ".");
            told(self, sentence);
        }
    }

    fn draw_blockers(&mut self, cell: Cell, house: House, blocked: DigitSet) {
        let board = self.board;
        let blocks = |&peer: &Cell| board.value(peer).is_some_and(|value| blocked.contains(value));
        let blockers: CellSet = board.geometry().cells_in(house).iter().filter(blocks).collect();
        blockers.iter().for_each(|peer| self.highlight(Highlight::Cell(peer, Role::Blocker)));
        if house.kind != HouseKind::Box {
            // One ray from each side threads all the blockers on that side.
            for far in furthest_each_way(cell, blockers) {
                let digit = board.value(far).expect("a blocker is filled");
                self.edge(EdgeKind::Ray, Spot::new(far, digit), Spot::new(cell, digit));
            }
        }
    }

    fn draw_rays(&mut self, blocker: Cell, blocked: CellSet, digit: Digit) {
        let geometry = self.board.geometry();
        beam(self.board, blocker, blocked)
            .iter()
            .for_each(|cell| self.highlight(Highlight::Beam(cell)));
        let lines = [HouseKind::Row, HouseKind::Column]
            .map(|kind| geometry.cells_in(geometry.house_of(blocker, kind)));
        let aside = (blocked - lines[0] - lines[1]).first();
        let in_line = lines.into_iter().flat_map(|line| furthest_each_way(blocker, line & blocked));
        for far in in_line.chain(aside) {
            self.edge(EdgeKind::Ray, Spot::new(blocker, digit), Spot::new(far, digit));
        }
    }

    /// Why marks that no placed digit blocks are gone, as in `step 4 crossed out 5`.
    fn crossed_out(&self, marks: impl IntoIterator<Item = Candidate>, what: &Prose) -> Prose {
        let steps = marks.into_iter().map(|mark| self.history?.step_that_removed(mark));
        let steps: Option<Vec<usize>> = steps.collect();
        match steps.map(|steps| steps.into_iter().sorted().dedup().collect_vec()).as_deref() {
            Some([step]) => prose!("Step " step " crossed out " what),
            Some(steps) => prose!("Steps " {list(steps, "and")} " crossed out " what),
            None => prose!("The pencil marks already rule out " what),
        }
    }

    /// Sentences on how a premise came to have no option left.
    pub fn how_broken(&mut self, premise: Premise) -> Prose {
        let mut sentences = Vec::new();
        match premise {
            Premise::Cell(cell) => {
                let digits = self.board.geometry().digits();
                self.strike_off(cell, digits, |_, sentence, _| sentences.push(sentence));
            }
            Premise::House(house, digit) => {
                let cells = self.board.empty_in(house);
                self.block_out(cells, digit, |_, sentence| sentences.push(sentence));
            }
        }
        if sentences.is_empty() { "It is full.".into() } else { Prose::join(sentences, " ") }
    }
}

/// Of cells in one line with `centre`, the furthest before it and the furthest after it.
fn furthest_each_way(centre: Cell, cells: CellSet) -> impl Iterator<Item = Cell> {
    let before = cells.first().filter(|&first| first < centre);
    before.into_iter().chain(cells.iter().last().filter(|&last| last > centre))
}

/// The one of a digit's `copies` that keeps it out of the most of `cells`, and those cells.
fn best_blocker(board: &Board, copies: CellSet, cells: CellSet) -> Option<(Cell, CellSet)> {
    copies
        .iter()
        .map(|copy| (copy, cells & board.geometry().peers(copy)))
        .filter(|(_, blocked)| !blocked.is_empty())
        .min_by_key(|(_, blocked)| Reverse(blocked.len()))
}

/// The cells that a ruler would cover from the blocker to the cells that it blocks.
fn beam(board: &Board, blocker: Cell, blocked: CellSet) -> CellSet {
    let geometry = board.geometry();
    let reach = |house: House| {
        let inside = geometry.cells_in(house);
        let ends = (inside & blocked).with(blocker);
        let (first, last) = ends.iter().minmax().into_option().unwrap_or((blocker, blocker));
        inside.iter().filter(move |cell| (first..=last).contains(cell))
    };
    let lines = [HouseKind::Row, HouseKind::Column].map(|kind| geometry.house_of(blocker, kind));
    let along_lines: CellSet = lines.into_iter().flat_map(reach).collect();
    if blocked.is_subset(along_lines) {
        along_lines
    } else {
        along_lines | geometry.cells_in(geometry.house_of(blocker, HouseKind::Box))
    }
}
