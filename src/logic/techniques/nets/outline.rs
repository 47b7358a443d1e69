//! What is said of a net as a whole: how long it is, and how it fails.

use std::slice;

use super::net::{End, Net, sides_of};
use crate::logic::sums::Sum;
use crate::logic::techniques::prelude::*;

/// Such as `41 moves and three side cases`.
pub fn extent(net: &Net) -> Prose {
    let sides = sides_of(slice::from_ref(net));
    let moves = sides.iter().map(|side| &side.net).chain([net]).flat_map(Net::lines);
    let moves = moves.filter(|line| line[0].side().is_none()).count();
    let sides = (!sides.is_empty()).then(|| prose!(" and " {counted(sides.len(), "side case")}));
    prose!({counted(moves, "forced move")} sides)
}

/// Tells the reader how far it is to the end of a case.
pub fn preview(net: &Net) -> Prose {
    if net.moves.is_empty() && net.fails() {
        return on_grid(" It fails at once.");
    }
    let ending = if net.fails() { " It will fail after " } else { " It takes " };
    on_grid(prose!(ending {extent(net)} "."))
}

/// Says and draws how a net fails, if it does.
pub fn failure(n: &mut Narrator, net: &Net) -> Option<Prose> {
    match &net.end {
        &End::Broken(premise) => Some(n.broken(premise)),
        End::Missed(squeeze) => {
            n.shade(squeeze.equation().open(), Role::Conflict);
            Some(
                prose!({Role::Conflict.tag(sum_name(n, &squeeze.equation().sum))} " cannot be met"),
            )
        }
        End::RulesOut(_) => None,
    }
}

pub fn sum_name(n: &Narrator, sum: &Sum) -> Prose {
    match sum {
        &Sum::Cage(id) => n.cage_name(id),
        Sum::Leftover { houses: zone, .. } => {
            prose!("the " {n.board.shape().house_sum()} " rule in " {houses(zone)})
        }
    }
}
