//! Finds demands that have too little room between them, such as nine cells with eight digits.
//!
//! Learned clauses cannot count: they would refute that case much as by trying every arrangement.
//! A matching does it at once.

use super::cover::{Cover, Demand, Literal, bits_of};
use super::trail::Trail;
use crate::grid::{Board, House, HouseKind, MAX_SIDE, Premise};

/// Dead ends between one look and the next. A crowd lasts until the guess behind it is taken back,
/// so a look now and then finds those that matter.
const INTERVAL: u64 = 16;

pub struct Pigeonholes<'a> {
    board: &'a Board,
    /// See [`groups`]. Most searches end before they are needed.
    groups: Option<Vec<Vec<Demand>>>,
    /// The number of dead ends at which to look next.
    due: u64,
}

impl<'a> Pigeonholes<'a> {
    pub fn new(board: &'a Board) -> Self {
        Self { board, groups: None, due: INTERVAL }
    }

    /// Looks for a crowd if it is time to, and after finding one, every time until none is left.
    pub fn check(&mut self, trail: &Trail, dead_ends: u64) -> Option<Vec<Literal>> {
        if dead_ends < self.due {
            return None;
        }
        let groups = self.groups.get_or_insert_with(|| groups(self.board, trail.cover));
        let found = groups.iter().find_map(|group| overcrowded(group, trail));
        if found.is_none() {
            self.due = dead_ends + INTERVAL;
        }
        found
    }
}

/// Groups of demands of which no two can be met in the same slot: the cells of each house, whose
/// slots are digits, and the rows that lack each digit, whose slots are columns.
fn groups(board: &Board, cover: &Cover) -> Vec<Vec<Demand>> {
    let rules = board.rules();
    let houses = rules.houses().map(|house| {
        let cells = board.empty_in(house).iter();
        cells.filter_map(|cell| cover.demand(Premise::Cell(cell))).collect()
    });
    let digits = rules.digits().iter().map(|digit| {
        let rows = (0..rules.side()).map(|row| House::new(HouseKind::Row, row));
        rows.filter_map(|row| cover.demand(Premise::House(row, digit))).collect()
    });
    houses.chain(digits).collect()
}

/// If some of the group have fewer slots than they need: their options in other slots. One of those
/// must be placed, but all are ruled out.
fn overcrowded(group: &[Demand], trail: &Trail) -> Option<Vec<Literal>> {
    let mut wishes = [0; MAX_SIDE];
    wishes.iter_mut().zip(group).for_each(|(wish, &demand)| *wish = trail.open(demand));
    let Crowd { members, slots } = Matching::new(wishes).complete().err()?;
    let elsewhere = bits_of(members).flat_map(|member| {
        let options = trail.cover.options(group[member]);
        options.among(options.slots() & !slots)
    });
    Some(elsewhere.collect())
}

/// Members of a group and all the slots open to them, which are fewer. Each is a bit set.
struct Crowd {
    members: u16,
    slots: u16,
}

/// Gives each member a slot of its own, moving others along where it must (Kuhn's algorithm).
struct Matching {
    /// The slots open to each member. One that is met already has none, and needs none.
    wishes: [u16; MAX_SIDE],
    /// The member in each slot that is `taken`.
    holders: [u8; MAX_SIDE],
    taken: u16,
}

impl Matching {
    fn new(wishes: [u16; MAX_SIDE]) -> Self {
        Self { wishes, holders: [0; MAX_SIDE], taken: 0 }
    }

    fn complete(mut self) -> Result<(), Crowd> {
        for member in 0..MAX_SIDE {
            let mut asked = Crowd { members: 0, slots: 0 };
            if self.wishes[member] != 0 && !self.seat(member, &mut asked) {
                return Err(asked);
            }
        }
        Ok(())
    }

    fn seat(&mut self, member: usize, asked: &mut Crowd) -> bool {
        let wishes = self.wishes[member];
        let slot = bits_of(wishes & !self.taken).next().or_else(|| {
            let fresh = wishes & !asked.slots;
            asked.members |= 1 << member;
            asked.slots |= fresh;
            bits_of(fresh).find(|&slot| self.seat(self.holders[slot].into(), asked))
        });
        let Some(slot) = slot else { return false };
        self.holders[slot] = member as u8;
        self.taken |= 1 << slot;
        true
    }
}
