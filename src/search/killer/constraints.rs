//! The groups and equations of one board. They are numbered in the order in which they are applied.

use itertools::Itertools;

use super::equation::{Equation, MOST_OPEN};
use super::group::Group;
use super::state::{DeadEnd, Links, State};
use super::sums::{self, Reach};
use crate::grid::{Board, Cell, CellSet};

pub struct Constraints {
    groups: Vec<Group>,
    equations: Vec<Equation>,
    /// The cells of each.
    members: Vec<CellSet>,
    links: Box<[Links; Cell::COUNT]>,
}

impl Constraints {
    /// `None` if it is plain already that there is no solution.
    pub fn new(board: &Board, reach: Reach) -> Option<Self> {
        let (rules, shape) = (board.rules(), board.shape());
        let sums = sums::of(board, reach)?;
        let cages = sums.iter().filter(|sum| sum.added.len() > 1 && sum.is_cage(rules));
        let cages = cages.map(|sum| (sum.added, usize::try_from(sum.total).unwrap_or(0)));
        let houses = rules.houses().map(|house| (rules.cells_in(house), shape.house_sum()));
        let group = |(cells, sum)| (cells, Group::new(cells, sum, shape));
        let (mut members, groups): (Vec<_>, Vec<_>) = cages.chain(houses).map(group).unzip();
        members.extend(sums.iter().map(|sum| sum.cells()));

        let mut links = vec![Links::default(); Cell::COUNT];
        for cell in board.empty() {
            if board.marks(cell).is_empty() {
                return None;
            }
            links[cell.index()].peers = rules.peers(cell);
            links[cell.index()].empty_peers.extend(rules.peers(cell) & board.empty());
        }
        for (number, &cells) in members.iter().enumerate() {
            for cell in cells {
                let links = &mut links[cell.index()];
                links.constraints.insert_if(number, true);
                if number >= groups.len() && cells.len() > MOST_OPEN {
                    links.sleepers.push(number as u16);
                }
            }
        }
        let equations = sums.into_iter().map(Equation::new).collect();
        Some(Self { groups, equations, members, links: links.try_into().ok()? })
    }

    /// The cells of each equation.
    pub fn sums(&self) -> impl Iterator<Item = CellSet> {
        self.members[self.groups.len()..].iter().copied()
    }

    pub fn start(&self, board: &Board) -> State<'_> {
        let sums = self.sums().map(|cells| cells.len() as i8 - MOST_OPEN as i8);
        let waits = self.groups.iter().map(|_| 0).chain(sums).collect_vec();
        State::new(board, &self.links, &waits)
    }

    /// Draws all that follows. The error is the cells of the constraint that cannot be met.
    pub fn settle(&self, state: &mut State) -> Result<(), CellSet> {
        loop {
            state.fill_singles()?;
            let Some(number) = state.next_due() else { return Ok(()) };
            let applied = match number.checked_sub(self.groups.len()) {
                None => self.groups[number].apply(state),
                Some(index) => self.equations[index].apply(state).map(|()| state.finish(number)),
            };
            applied.map_err(|DeadEnd| self.members[number])?;
        }
    }
}
