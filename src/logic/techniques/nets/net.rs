//! The record of an assumption and what follows from it, trimmed to the moves that its end needs.

use std::slice;

use super::squeeze::{Effect, Squeeze};
use crate::logic::techniques::prelude::*;
use crate::logic::{Dependencies, Sequence};

/// Where a net's moves start in its graph of dependencies: after the assumption.
const FIRST_MOVE: usize = 1;

#[derive(Clone, Copy)]
pub enum Assumption {
    Mark(Candidate),
    /// Both marks are true, and a pair of cells holds their two digits in either order.
    Mirrored([Candidate; 2], Pair),
}

/// Two cells of one house that hold two digits between them.
#[derive(Clone, Copy)]
pub struct Pair {
    pub cells: CellSet,
    pub digits: DigitSet,
}

impl Pair {
    pub fn rules_out(self, mark: Candidate, rules: &Rules) -> bool {
        if self.digits.contains(mark.digit) {
            rules.common_peers(self.cells).contains(mark.cell)
        } else {
            self.cells.contains(mark.cell)
        }
    }
}

impl Assumption {
    /// The marks that it takes to be true.
    pub fn marks(&self) -> &[Candidate] {
        match self {
            Self::Mark(mark) => slice::from_ref(mark),
            Self::Mirrored(marks, _) => marks,
        }
    }

    pub fn pair(self) -> Option<Pair> {
        match self {
            Self::Mark(_) => None,
            Self::Mirrored(_, pair) => Some(pair),
        }
    }

    pub fn rules_out(self, mark: Candidate, rules: &Rules) -> bool {
        self.marks().iter().any(|assumed| assumed.rules_out(mark, rules))
            || self.pair().is_some_and(|pair| pair.rules_out(mark, rules))
    }
}

/// If the assumption holds, the moves follow, and lead to the end.
#[derive(Clone)]
pub struct Net {
    pub assumed: Assumption,
    pub moves: Vec<Move>,
    pub end: End,
}

#[derive(Clone)]
pub enum End {
    /// This premise has no option left.
    Broken(Premise),
    /// A sum cannot be met.
    Missed(Arc<Squeeze>),
    /// These marks are gone.
    RulesOut(Vec<Candidate>),
}

#[derive(Clone)]
pub enum Move {
    /// The premise's last option is placed.
    Forced(Candidate, Premise),
    /// A side case rules out its own assumption. Several branches may share one.
    Refuted(Arc<Side>),
    Squeezed(Arc<Squeeze>),
}

impl Move {
    fn rules_out(&self, mark: Candidate, rules: &Rules) -> bool {
        match self {
            Self::Forced(placed, _) => placed.rules_out(mark, rules),
            Self::Refuted(side) => side.mark == mark,
            Self::Squeezed(squeeze) => squeeze.rules_out(mark, rules),
        }
    }

    pub fn premise(&self) -> Option<Premise> {
        if let &Self::Forced(_, premise) = self { Some(premise) } else { None }
    }

    pub fn squeeze(&self) -> Option<&Squeeze> {
        if let Self::Squeezed(squeeze) = self { Some(squeeze) } else { None }
    }

    pub fn side(&self) -> Option<&Arc<Side>> {
        if let Self::Refuted(side) = self { Some(side) } else { None }
    }

    fn written(&self) -> Option<Candidate> {
        match (self, self.squeeze().map(|squeeze| squeeze.effect)) {
            (&Self::Forced(mark, _), _) | (_, Some(Effect::Fills(mark))) => Some(mark),
            _ => None,
        }
    }
}

/// A net inside another, which refutes one mark.
pub struct Side {
    pub mark: Candidate,
    pub net: Net,
    /// The board's marks that the moves around it have to take away.
    needs_gone: Vec<Candidate>,
    /// The marks that it writes in, at any depth.
    writes: Vec<Candidate>,
}

impl Side {
    /// The `root` is the position before any assumption.
    pub fn new(mark: Candidate, net: Net, root: &Board) -> Self {
        let played = NetOnBoard { net: &net, base: root };
        let needs =
            (FIRST_MOVE..=net.last()).flat_map(|at| played.needs_gone(at).map(move |it| (at, it)));
        let outside = needs.filter(|&(at, gone)| !(0..at).any(|by| played.takes_away(by, gone)));
        let needs_gone = outside.map(|(_, gone)| gone).sorted().dedup().collect();
        let deeper = net.moves.iter().filter_map(Move::side).flat_map(|side| &side.writes);
        let writes = net.written().chain([mark]).chain(deeper.copied()).collect();
        Self { mark, net, needs_gone, writes }
    }

    /// Whether the very same moves refute its mark in this position.
    pub fn holds_in(&self, board: &Board) -> bool {
        self.writes.iter().all(|&mark| board.has(mark))
            && self.needs_gone.iter().all(|&mark| !board.possible(mark.cell).contains(mark.digit))
    }
}

/// Every side case of the nets, at any depth. One that is shared comes once.
pub fn sides_of(nets: &[Net]) -> Vec<Arc<Side>> {
    let mut sides = Vec::new();
    each_net(nets, &mut |net| sides.extend(net.moves.iter().filter_map(Move::side)));
    sides.into_iter().unique_by(|side| Arc::as_ptr(side)).cloned().collect()
}

/// How many lines it takes to tell the nets: each assumption, move and contradiction.
pub fn length_of(nets: &[Net]) -> usize {
    let mut length = 0;
    each_net(nets, &mut |net| {
        length += FIRST_MOVE + net.lines().count() + usize::from(net.fails())
    });
    length
}

pub fn equations_of(nets: &[Net]) -> Vec<&Equation> {
    let mut equations = Vec::new();
    each_net(nets, &mut |net| equations.extend(net.squeezes().map(Squeeze::equation)));
    equations
}

/// Visits the nets, and each of their side cases once.
pub fn each_net<'a>(nets: &'a [Net], visit: &mut impl FnMut(&'a Net)) {
    let (mut waiting, mut seen) = (nets.iter().collect_vec(), Vec::new());
    while let Some(net) = waiting.pop() {
        visit(net);
        for side in net.moves.iter().filter_map(Move::side) {
            if !seen.contains(&Arc::as_ptr(side)) {
                seen.push(Arc::as_ptr(side));
                waiting.push(&side.net);
            }
        }
    }
}

impl Net {
    pub fn length(&self) -> usize {
        length_of(slice::from_ref(self))
    }

    pub fn broken(&self) -> Option<Premise> {
        if let End::Broken(premise) = self.end { Some(premise) } else { None }
    }

    pub fn fails(&self) -> bool {
        !matches!(self.end, End::RulesOut(_))
    }

    /// The digits that it forces, apart from those of its side cases.
    pub fn written(&self) -> impl Iterator<Item = Candidate> {
        self.moves.iter().filter_map(Move::written)
    }

    /// Its moves as they are told: the marks that one sum takes at once go together.
    pub fn lines(&self) -> impl Iterator<Item = &[Move]> {
        self.moves
            .chunk_by(|a, b| a.squeeze().zip(b.squeeze()).is_some_and(|(a, b)| a.goes_with(b)))
    }

    pub fn squeezes(&self) -> impl Iterator<Item = &Squeeze> {
        let last = if let End::Missed(squeeze) = &self.end { Some(&**squeeze) } else { None };
        self.moves.iter().filter_map(Move::squeeze).chain(last)
    }

    pub fn rules_out(&self, mark: Candidate, rules: &Rules) -> bool {
        self.assumed.rules_out(mark, rules)
            || self.moves.iter().any(|step| step.rules_out(mark, rules))
    }

    /// Where its end comes in its graph of dependencies.
    fn last(&self) -> usize {
        FIRST_MOVE + self.moves.len()
    }

    /// Without the moves that the end does not need, when it starts from `base`.
    pub fn trimmed(self, base: &Board) -> Self {
        let played = NetOnBoard { net: &self, base };
        let dependencies = Dependencies::of(&played, self.last() + 1, [0, self.last()]);
        let moves = (FIRST_MOVE..).zip(self.moves);
        let needed = moves.filter(|&(at, _)| dependencies.is_needed(at));
        Self { moves: needed.map(|(_, step)| step).collect(), ..self }
    }
}

/// A net, on the position that it starts from.
struct NetOnBoard<'a> {
    net: &'a Net,
    base: &'a Board,
}

impl Sequence for NetOnBoard<'_> {
    fn needs_gone(&self, at: usize) -> impl Iterator<Item = Candidate> {
        let step = at.checked_sub(FIRST_MOVE).map(|index| self.net.moves.get(index));
        let (premise, placed, listed): (_, _, &[Candidate]) = match (step, &self.net.end) {
            (None, _) => (None, None, &[]),
            (Some(Some(Move::Forced(mark, premise))), _) => (Some(*premise), Some(*mark), &[]),
            (Some(Some(Move::Refuted(side))), _) => (None, None, &side.needs_gone),
            (Some(Some(Move::Squeezed(squeeze))), _) | (Some(None), End::Missed(squeeze)) => {
                (None, None, squeeze.needs_gone(self.base.rules()))
            }
            (Some(None), End::Broken(premise)) => (Some(*premise), None, &[]),
            (Some(None), End::RulesOut(marks)) => (None, None, marks),
        };
        let options = premise.into_iter().flat_map(|premise| self.base.options(premise));
        let listed = listed.iter().copied().filter(|&mark| self.base.has(mark));
        options.filter(move |&option| Some(option) != placed).chain(listed)
    }

    fn takes_away(&self, at: usize, mark: Candidate) -> bool {
        match at.checked_sub(FIRST_MOVE) {
            None => self.net.assumed.rules_out(mark, self.base.rules()),
            Some(index) => self.net.moves[index].rules_out(mark, self.base.rules()),
        }
    }
}
