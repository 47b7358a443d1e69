//! Alternating inference chains: if the first node is false, link by link the last is true.

mod links;
mod lists;
mod spread;
mod telling;
mod wording;

use std::ops::RangeInclusive;

use super::prelude::*;
use crate::logic::changes::Changes;
use crate::logic::graph::{LinkKind, Node, Strength};
use links::Subgraph;
use spread::{MOST_ENDS, Spread};
pub use wording::tell_pairs;

/// Which links a chain may use.
#[derive(Clone, Copy, PartialEq, Eq)]
enum Family {
    /// One digit's places in houses.
    X,
    /// Cells with two marks.
    Xy,
    /// Both of those.
    Plain,
    /// Also places that a box and a line share, taken as one.
    Grouped,
    /// Three almost locked sets.
    AlsWing,
    /// Four or more.
    AlsOnly,
    /// Everything.
    WithAls,
}

impl Family {
    fn links(self) -> &'static [LinkKind] {
        use LinkKind::{Cell, Group, House, Set};
        match self {
            Self::X => &[House],
            Self::Xy => &[Cell],
            Self::Plain => &[Cell, House],
            Self::Grouped => &[Cell, House, Group],
            Self::AlsWing | Self::AlsOnly => &[Cell, Set],
            Self::WithAls => &[Cell, House, Group, Set],
        }
    }

    fn lengths(self) -> RangeInclusive<usize> {
        match self {
            Self::AlsWing => 3..=3,
            Self::AlsOnly => 4..=usize::MAX,
            _ => 2..=usize::MAX,
        }
    }

    /// Whether "this cell is 3, so it is not 5" counts as a link.
    fn switches_digits(self) -> bool {
        matches!(self, Self::Plain | Self::Grouped | Self::WithAls)
    }
}

/// If `from` is false, `to` is true.
#[derive(Clone, Copy)]
struct Link {
    from: Node,
    to: Node,
    reason: Strength,
}

impl Link {
    /// The almost locked set that it runs through, which may be a single cell.
    fn set(&self) -> Option<Als> {
        match self.reason {
            Strength::Cell(cell) => {
                Some(Als { cells: cell.into(), digits: [self.from.digit, self.to.digit].into() })
            }
            Strength::Set(als) => Some(als),
            Strength::House(_) => None,
        }
    }

    /// The cells whose letter stands for one of its ends.
    fn owner(&self, end: Node) -> CellSet {
        self.set().map_or(end.cells, |als| als.cells)
    }

    /// In a loop, a set loses one of the link's two digits, and so holds all its others.
    fn locked_victims<'a>(&self, board: &'a Board) -> impl Iterator<Item = Candidate> + use<'a> {
        let linked = DigitSet::from([self.from.digit, self.to.digit]);
        self.set().into_iter().flat_map(move |als| {
            let victims = move |digit| board.among(als.seeing(board, digit), digit);
            (als.digits - linked).iter().flat_map(victims)
        })
    }
}

/// Where a chain starts and ends in sets, it runs the same for every digit that both can spare.
fn further_victims(board: &Board, first: &Link, last: &Link) -> Vec<Candidate> {
    let Some((start, end)) = first.set().zip(last.set()) else { return Vec::new() };
    let digits = start.digits.without(first.to.digit) & end.digits.without(last.from.digit);
    let seeing = |digit| start.seeing(board, digit) & end.seeing(board, digit);
    digits.iter().flat_map(|digit| board.among(seeing(digit), digit)).collect()
}

/// Each link's `to` rules out the next one's `from`.
struct Chain {
    family: Family,
    links: Vec<Link>,
    /// The last rules out the first as well, so the argument holds from any point on it.
    is_loop: bool,
}

macro_rules! finders {
    ($($name:ident: $family:ident),*) => {$(
        pub fn $name(scan: &Scan, sink: &mut Sink) -> Flow {
            search(scan, sink, Family::$family)
        }
    )*};
}

finders!(x_chain: X, xy_chain: Xy, aic: Plain, grouped_aic: Grouped, als_xy_wing: AlsWing, als_chain: AlsOnly, als_aic: WithAls);

/// The work of tracing one chain and judging it.
const CHAIN_COST: usize = 30;

/// Offers a shortest chain between each two nodes, if anything follows from it.
fn search(scan: &Scan, sink: &mut Sink, family: Family) -> Flow {
    let (board, Changes { digits, cells }) = (scan.board, sink.changes);
    let digits = if family == Family::X { scan.unsettled(digits) } else { board.shape().digits() };
    if digits.is_empty() || (family == Family::Xy && !scan.bivalue().intersects(cells)) {
        return GO_ON;
    }
    let mut graph = scan.graph();
    family.links().iter().try_for_each(|&kind| links::add(scan, &mut graph, kind))?;
    let graph = Subgraph::new(&graph, family, digits);
    for first in (0..graph.nodes.len()).step_by(MOST_ENDS) {
        let ends = first..graph.nodes.len().min(first + MOST_ENDS);
        let mut spread = Spread::new(board, &graph, family, ends);
        // Idle loops are many. One that removes a mark at a joint is also a chain from that joint,
        // so none is traced until some chain has a victim. Only a loop through sets needs none.
        let mut is_fruitful = family.links().contains(&LinkKind::Set);
        for length in 1..=*family.lengths().end() {
            if !sink.wants(length) || !spread.lengthen() {
                break;
            }
            scan.budget.spend((graph.strong.len() + graph.weak.len()) / 8)?;
            is_fruitful = is_fruitful || spread.has_victim();
            if is_fruitful && family.lengths().contains(&length) {
                for path in spread.paths() {
                    scan.budget.spend(CHAIN_COST)?;
                    let links = path.into_iter().map(|hop| spread.link(hop)).collect();
                    offer(board, sink, family, links)?;
                }
            }
        }
    }
    GO_ON
}

fn offer(board: &Board, sink: &mut Sink, family: Family, mut links: Vec<Link>) -> Flow {
    // Told from its wider end, a chain that comes back to its start is plainly a contradiction.
    let (first, last) = (links[0].from, links[links.len() - 1].to);
    if first.digit == last.digit && first != last && first.cells.is_subset(last.cells) {
        links.reverse();
        links.iter_mut().for_each(|link| std::mem::swap(&mut link.from, &mut link.to));
    }
    let (first, last) = (links[0].from, links[links.len() - 1].to);
    let is_loop = last.rules_out(&first);
    let conclusion = match first.cell {
        Some(cell) if first == last && family.switches_digits() => {
            Conclusion::Place(Candidate::new(cell, first.digit))
        }
        _ if is_loop => {
            let joints = links.iter().circular_tuple_windows();
            let at_joints =
                joints.flat_map(|(link, next)| link.to.common_victims(&next.from, board));
            let in_sets = links.iter().flat_map(|link| link.locked_victims(board));
            Conclusion::eliminate(at_joints.chain(in_sets))
        }
        _ if first.digit == last.digit => {
            let further = further_victims(board, &links[0], &links[links.len() - 1]);
            Conclusion::eliminate(first.common_victims(&last, board).into_iter().chain(further))
        }
        _ => Conclusion::eliminate(first.common_victims(&last, board)),
    };
    if conclusion.is_empty() {
        return GO_ON;
    }
    let premises = links.iter().flat_map(|link| link.reason.premises(link.from.digit)).collect();
    sink.offer_chain(links.len(), conclusion, premises, Chain { family, links, is_loop })
}
