//! The 45 rule: the cells that are left when cages are taken from whole houses.

use std::sync::Arc;

use arrayvec::ArrayVec;
use fnv::FnvHashSet;
use itertools::Itertools;

use super::{Equation, Sum};
use crate::grid::{Board, CageId, CellSet, House, HouseKind, Rule, Rules};

/// Nobody adds up more houses than this.
const MOST_HOUSES: usize = 4;
/// A sum of more empty cells than this says next to nothing.
const MOST_CELLS: usize = 6;
/// The same for innies less outies.
const MOST_IN_A_DIFFERENCE: usize = 4;

/// A cage with empty cells on both sides of a zone's border.
struct Straddler {
    id: CageId,
    inside: CellSet,
    outside: CellSet,
}

/// No two have the same empty cells, and none has just those of a cage.
pub fn find(board: &Board) -> Vec<Arc<Equation>> {
    let (rules, mut found) = (board.rules(), Vec::new());
    if !rules.has(Rule::Killer) {
        return found;
    }
    let open = |id| rules.cage(id).cells & board.empty();
    let mut known: FnvHashSet<_> = rules.cages().map(|id| [open(id), CellSet::EMPTY]).collect();
    for (houses, zone) in zones(rules) {
        let (mut within, mut straddlers) = (Vec::new(), Vec::new());
        let mut uncaged = zone & board.empty();
        for id in rules.cages().filter(|&id| rules.cage(id).cells.intersects(zone)) {
            let (inside, outside) = (open(id) & zone, open(id) - zone);
            uncaged -= inside;
            if rules.cage(id).cells.is_subset(zone) || (outside.is_empty() && !inside.is_empty()) {
                within.push(id);
            } else if !inside.is_empty() {
                straddlers.push(Straddler { id, inside, outside });
            }
        }
        // A house with no cage in it only says again that it holds every digit.
        let says_nothing = |taken: usize| within.is_empty() && taken == 0;
        for taken in choices(&straddlers, uncaged).filter(|&taken| !says_nothing(taken)) {
            let is_taken = |at: &usize| taken >> at & 1 == 1;
            let (mut innies, mut outies) = (uncaged, CellSet::EMPTY);
            for (at, cage) in straddlers.iter().enumerate() {
                if is_taken(&at) { outies |= cage.outside } else { innies |= cage.inside }
            }
            let is_difference = !innies.is_empty() && !outies.is_empty();
            let most = if is_difference { MOST_IN_A_DIFFERENCE } else { MOST_CELLS };
            let mut sides = [innies, outies];
            sides.sort_by_key(|cells| (cells.is_empty(), cells.first()));
            if (1..=most).contains(&(innies | outies).len()) && known.insert(sides) {
                let taken = (0..straddlers.len()).filter(is_taken).map(|at| straddlers[at].id);
                let cages = within.iter().copied().chain(taken).sorted().collect();
                let sum = Sum::Leftover { houses: houses.to_vec(), cages };
                found.push(Arc::new(Equation::new(board, sum)));
            }
        }
    }
    found
}

/// Which straddlers to take away whole, as a bit for each: none, all, and then any that make a
/// difference of few cells.
fn choices(straddlers: &[Straddler], uncaged: CellSet) -> impl Iterator<Item = usize> {
    let smaller = |cage: &Straddler| cage.inside.len().min(cage.outside.len());
    let fewest = uncaged.len() + straddlers.iter().map(smaller).sum::<usize>();
    let all = (fewest <= MOST_CELLS).then(|| (1 << straddlers.len()) - 1);
    let mixed = all.filter(|_| fewest <= MOST_IN_A_DIFFERENCE).map(|all| 1..all);
    all.into_iter().flat_map(|all| [0, all]).chain(mixed.into_iter().flatten())
}

type Zone = (ArrayVec<House, MOST_HOUSES>, CellSet);

/// Each house, and then ever more rows, columns or boxes that lie side by side.
fn zones(rules: &Rules) -> Vec<Zone> {
    let alone = |house| (ArrayVec::from_iter([house]), rules.cells_in(house));
    let mut zones = rules.houses().map(alone).collect_vec();
    let joins = |house: &House| !matches!(house.kind, HouseKind::Diagonal | HouseKind::Window);
    let beside = |house| (house, rules.shape().beside(rules.cells_in(house)));
    let parts = rules.houses().filter(joins).map(beside).collect_vec();
    let (mut known, mut grown) = (FnvHashSet::default(), 0);
    while let Some((houses, zone)) = zones.get(grown).filter(|it| !it.0.is_full()).cloned() {
        for &(next, beside) in parts.iter().filter(|part| part.0.kind == houses[0].kind) {
            let wider = zone | rules.cells_in(next);
            if wider != zone && beside.intersects(zone) && known.insert(wider) {
                let mut houses = houses.clone();
                houses.push(next);
                houses.sort();
                zones.push((houses, wider));
            }
        }
        grown += 1;
    }
    zones
}
