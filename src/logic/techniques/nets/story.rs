//! Nets in words and pictures. Each forced digit is written in, under the next letter.

use std::cmp::Reverse;
use std::collections::BTreeMap;
use std::sync::Arc;
use std::{mem, slice};

use super::cases::{Cases, Upshot};
use super::net::{Assumption, Net, NetEnd, NetMove, Pair, Side, sides_of};
use crate::grid::Geometry;
use crate::logic::techniques::prelude::*;
use crate::logic::{Dependencies, Sequence};

/// An outline names each case only if there are no more than this.
const MOST_OUTLINED: usize = 3;

/// What takes marks away.
#[derive(Clone, Copy)]
enum MarkTaker {
    Written(Candidate),
    Pair(Pair),
    /// A side case has refuted this mark.
    Refuted(Candidate),
}

impl MarkTaker {
    fn rules_out(self, mark: Candidate, geometry: Geometry) -> bool {
        match self {
            Self::Written(written) => written.rules_out(mark, geometry),
            Self::Pair(pair) => pair.rules_out(mark, geometry),
            Self::Refuted(refuted) => refuted == mark,
        }
    }
}

struct NamedTaker {
    cause: MarkTaker,
    name: Prose,
}

/// Some causes, and after them a move that needs the `lost` marks gone.
struct Takers<'a> {
    causes: Vec<MarkTaker>,
    lost: &'a [Candidate],
    geometry: Geometry,
}

impl Sequence for Takers<'_> {
    fn needs_gone(&self, at: usize) -> impl Iterator<Item = Candidate> {
        self.lost.iter().copied().filter(move |_| at == self.causes.len())
    }

    fn takes_away(&self, at: usize, mark: Candidate) -> bool {
        self.causes[at].rules_out(mark, self.geometry)
    }
}

/// Tells nets one after the other, and remembers what it has told.
#[derive(Default)]
pub struct Story {
    /// What holds in the case that is being told, and in those around it.
    sources: Vec<NamedTaker>,
    /// The side cases that have been told, with their numbers.
    told: Vec<(Arc<Side>, String)>,
    has_told_a_side: bool,
}

impl Story {
    /// Tells each case in turn, and returns their outline.
    pub fn tell_cases(&mut self, n: &mut Narrator, cases: &Cases) -> Prose {
        if let [only] = &cases.nets[..] {
            let claim = self.tell_alone(n, only);
            return prose!("If " claim ", then " {extent(only)} " end in a contradiction.");
        }
        let mut outline = Vec::new();
        for (number, net) in (1usize..).zip(&cases.nets) {
            let claim = self.assume(n, net.assumed);
            outline.push(prose!("case " number ", where " claim ", takes " {extent(net)} "."));
            n.case_with(prose!("Case " number ": suppose " claim "." {preview(net)}), |n| {
                self.tell_moves(n, net, &format!("{number}."));
            });
            self.sources.clear();
        }
        let ending = match cases.outcome {
            Upshot::Left(_) => "ends in a contradiction",
            Upshot::Agreed(_) => "has the same result",
        };
        let outline = if outline.len() <= MOST_OUTLINED {
            Prose::join(outline, " ")
        } else {
            let longest = cases.nets.iter().max_by_key(|net| net.length());
            prose!("The longest takes " {longest.map(extent)} ".")
        };
        prose!("Each of " {counted(cases.nets.len(), "case")} " " ending ". " outline)
    }

    /// Tells a net that is the only case, and returns its assumption in words.
    pub(super) fn tell_alone(&mut self, n: &mut Narrator, net: &Net) -> Prose {
        let claim = self.assume(n, net.assumed);
        n.end_move(prose!("Suppose " claim "."));
        self.tell_moves(n, net, "");
        claim
    }

    /// Names a cell by the letter that it has in this case, or else by the next one.
    fn name(&self, n: &mut Narrator, cell: Cell) -> Prose {
        let lettered = self.sources.iter().filter_map(|source| match source.cause {
            MarkTaker::Written(mark) | MarkTaker::Refuted(mark) => Some(mark.cell),
            MarkTaker::Pair(_) => None,
        });
        let aliased = lettered.filter(|&other| label(n, other.into()).is_none()).unique();
        let index = n.labels().len() + aliased.take_while(|&other| other != cell).count();
        label(n, cell.into()).unwrap_or_else(|| n.alias(cell, n.nth_letter(index)))
    }

    /// Writes a digit in, and says so.
    fn write(&mut self, n: &mut Narrator, mark: Candidate, role: Role) -> Prose {
        let name = self.name(n, mark.cell);
        n.highlight(Highlight::Written(mark, role));
        let claim = prose!(name " is " {role.tag(n.digit(mark.digit))});
        self.sources.push(NamedTaker { cause: MarkTaker::Written(mark), name });
        claim
    }

    fn assume(&mut self, n: &mut Narrator, assumed: Assumption) -> Prose {
        let claims = assumed.marks().iter().map(|&mark| self.write(n, mark, Role::Assumed));
        let claim = list(claims.collect_vec(), "and");
        let Some(pair) = assumed.pair() else { return claim };
        n.light(pair.cells, pair.digits, Role::Assumed);
        for mark in n.board.among(n.board.empty(), n.board.geometry().digits()) {
            if pair.rules_out(mark, n.board.geometry()) {
                n.highlight(Highlight::Lost(mark, Role::Denied));
            }
        }
        let name = label(n, pair.cells).unwrap_or_else(|| list(pair.cells, "and"));
        let claim = prose!(claim ", so " name " holds both");
        self.sources.push(NamedTaker { cause: MarkTaker::Pair(pair), name });
        claim
    }

    /// The name of a cell, if a digit has been written in it.
    fn filled(&self, cell: Cell) -> Option<&Prose> {
        let writes = |source: &&NamedTaker| matches!(source.cause, MarkTaker::Written(written) if written.cell == cell);
        self.sources.iter().find(writes).map(|source| &source.name)
    }

    /// Draws the marks as lost, and finds as few sources for that as is easy, oldest first.
    fn blame(&self, n: &mut Narrator, lost: Vec<Candidate>) -> Vec<(&NamedTaker, Vec<Candidate>)> {
        let geometry = n.board.geometry();
        let takes = |source: &NamedTaker| {
            lost.iter().filter(|&&mark| source.cause.rules_out(mark, geometry)).count()
        };
        let ranked = (0..self.sources.len())
            .sorted_by_key(|&index| Reverse(takes(&self.sources[index])))
            .collect_vec();
        let causes = ranked.iter().map(|&index| self.sources[index].cause).collect();
        let (loss, end) = (Takers { causes, lost: &lost, geometry }, ranked.len());
        let mut blamed: BTreeMap<usize, Vec<Candidate>> = BTreeMap::new();
        for edge in Dependencies::of(&loss, end + 1, [end]).edges(end) {
            blamed.entry(ranked[edge.by]).or_default().push(edge.mark);
        }
        for (&index, taken) in &blamed {
            let source = &self.sources[index];
            for &mark in taken {
                n.highlight(Highlight::Lost(mark, Role::Denied));
                match source.cause {
                    MarkTaker::Written(cause) if cause.cell == mark.cell => {
                        n.highlight(Highlight::Shade(mark.cell, Role::Denied));
                    }
                    // The cell shows a digit now, so an arrow would point at nothing.
                    _ if self.filled(mark.cell).is_some() => {}
                    MarkTaker::Written(cause) => {
                        n.highlight(Highlight::Shade(cause.cell, Role::Blocker));
                        n.edge(EdgeKind::Ray, cause, mark);
                    }
                    MarkTaker::Pair(pair) if !pair.cells.contains(mark.cell) => {
                        n.edge(EdgeKind::Ray, Spot::new(pair.cells, mark.digit), mark);
                    }
                    MarkTaker::Pair(_) | MarkTaker::Refuted(_) => {}
                }
            }
        }
        blamed.into_iter().map(|(index, taken)| (&self.sources[index], taken)).collect()
    }

    /// Says what took the premise's options, all but the one that is `kept`.
    fn losses(&self, n: &mut Narrator, premise: Premise, kept: Option<Candidate>) -> Option<Prose> {
        let lost = n.board.options(premise).filter(|&option| Some(option) != kept).collect_vec();
        if lost.is_empty() {
            return None;
        }
        Some(match premise {
            Premise::Cell(_) => self.digits_lost(n, lost),
            Premise::House(house, digit) => self.places_lost(n, lost, digit, kept.map(|_| house)),
        })
    }

    /// Such as `it loses 2 to A and 5 to C`.
    fn digits_lost(&self, n: &mut Narrator, lost: Vec<Candidate>) -> Prose {
        let blamed = self.blame(n, lost);
        let loss = |(source, taken): &(&NamedTaker, Vec<Candidate>)| {
            let digits = n.digits(taken.iter().map(|mark| mark.digit).collect(), "and");
            prose!({Role::Denied.tag(digits)} " to " {source.name})
        };
        prose!("it loses " {list(blamed.iter().map(loss), "and")})
    }

    /// Such as `with B filled, C rules out the other 5 of row 3`. The house is given if it keeps a place.
    fn places_lost(
        &self,
        n: &mut Narrator,
        lost: Vec<Candidate>,
        digit: Digit,
        keeping: Option<House>,
    ) -> Prose {
        let (filled, open): (Vec<_>, Vec<_>) =
            lost.into_iter().partition(|mark| self.filled(mark.cell).is_some());
        filled.iter().for_each(|mark| n.highlight(Highlight::Shade(mark.cell, Role::Denied)));
        let names = list(filled.iter().filter_map(|mark| self.filled(mark.cell)), "and");
        let house = keeping.map(|house| n.house(house));
        if open.is_empty() {
            return match house {
                Some(house) => {
                    prose!("with " names " filled, " house " has no other place for " {n.a(digit)})
                }
                None => prose!("its places were " names ", now filled"),
            };
        }
        let marks = prose!({Role::Denied.tag(n.digit(digit))} {(open.len() > 1).then_some("s")});
        let marks = match house {
            Some(house) => prose!("other " marks " of " house),
            None => prose!("last " marks),
        };
        let blamed = self.blame(n, open);
        let verb = if blamed.len() == 1 { " rules out the " } else { " rule out the " };
        let with = (!filled.is_empty()).then(|| prose!("with " names " filled, "));
        prose!(with {list(blamed.iter().map(|(source, _)| &source.name), "and")} verb marks)
    }

    /// Tells what follows the assumption. The numbers of its side cases start with `prefix`.
    fn tell_moves(&mut self, n: &mut Narrator, net: &Net, prefix: &str) {
        let mut sides = 0;
        for step in &net.moves {
            match step {
                NetMove::Forced(mark, premise) => self.tell_forced(n, *mark, *premise),
                NetMove::Refuted(side) => {
                    sides += 1;
                    self.tell_side(n, side, format!("{prefix}{sides}"));
                }
            }
        }
        let text = match net.end {
            NetEnd::Broken(premise) => {
                let causes = self.losses(n, premise, None).map(|causes| prose!(": " causes));
                prose!("Now " {broken(n, premise)} causes ".")
            }
            NetEnd::RulesOut(ref marks) => {
                let causes = self.blame(n, marks.clone());
                marks.iter().for_each(|&mark| n.highlight(Highlight::Mark(mark, Role::Removed)));
                let verb = if causes.len() == 1 { " takes " } else { " take " };
                prose!({list(causes.iter().map(|(source, _)| &source.name), "and")} verb {n.removals()} ".")
            }
        };
        n.end_move(text);
    }

    fn tell_forced(&mut self, n: &mut Narrator, mark: Candidate, premise: Premise) {
        // Straight after a side case, the marks that went before it need not come back to be struck.
        let just_refuted = self.sources.last().and_then(|source| match source.cause {
            MarkTaker::Refuted(refuted) => {
                n.board.options(premise).find(|&option| option == refuted)
            }
            MarkTaker::Written(_) | MarkTaker::Pair(_) => None,
        });
        let alone = |n: &mut Narrator| match premise {
            Premise::Cell(_) => prose!("it has no other mark"),
            Premise::House(house, _) => prose!({n.house(house)} " has no other place for it"),
        };
        let reason = match just_refuted {
            Some(refuted) => {
                n.highlight(Highlight::Lost(refuted, Role::Denied));
                let lost = Role::Denied.tag(n.digit(refuted.digit));
                prose!("as " {self.name(n, refuted.cell)} " is not " lost ", " {alone(n)})
            }
            None => self.losses(n, premise, Some(mark)).unwrap_or_else(|| alone(n)),
        };
        let claim = self.write(n, mark, Role::Follows);
        n.end_move(prose!(claim ": " reason "."));
    }

    fn tell_side(&mut self, n: &mut Narrator, side: &Arc<Side>, number: String) {
        let outside = self.sources.len();
        let purpose = (!mem::replace(&mut self.has_told_a_side, true))
            .then_some(" This is a side case, which tests one more supposition inside the first.");
        let opening =
            prose!("Case " number ": suppose also " {self.assume(n, side.net.assumed)} "." purpose);
        if let Some((_, earlier)) = self.told.iter().find(|(told, _)| Arc::ptr_eq(told, side)) {
            side.net
                .forced()
                .for_each(|(mark, _)| n.highlight(Highlight::Mark(mark, Role::Follows)));
            let end = side.net.broken().map(|premise| broken(n, premise));
            n.end_case(
                prose!(opening " The moves of case " earlier " work here too, and " end "."),
            );
        } else {
            n.case_with(prose!(opening {preview(&side.net)}), |n| {
                self.tell_moves(n, &side.net, &format!("{number}."));
            });
            self.told.push((side.clone(), number.clone()));
        }
        self.sources.truncate(outside);
        let name = self.name(n, side.mark.cell);
        self.sources.push(NamedTaker {
            cause: MarkTaker::Refuted(side.mark),
            name: prose!("case " number),
        });
        n.highlight(Highlight::Lost(side.mark, Role::Denied));
        n.highlight(Highlight::Shade(side.mark.cell, Role::Denied));
        let rubbed = Prose::either(prose!(" Rub out its moves."), Prose::default());
        n.end_move(prose!("Case " number " has failed, so " name " is not " {Role::Denied.tag(n.digit(side.mark.digit))} "." rubbed));
    }
}

/// The letter that the argument around the nets has given to these cells, if any.
fn label(n: &Narrator, cells: CellSet) -> Option<Prose> {
    n.labels().iter().find(|label| label.cells == cells).map(Phrase::into_prose)
}

/// Such as `41 moves and three further suppositions`.
pub(super) fn extent(net: &Net) -> Prose {
    let sides = sides_of(slice::from_ref(net));
    let moves = sides.iter().map(|side| &side.net).chain([net]).flat_map(Net::forced).count();
    let sides =
        (!sides.is_empty()).then(|| prose!(" and " {counted(sides.len(), "further supposition")}));
    prose!({counted(moves, "move")} sides)
}

/// What stands for a case's moves in the outline on the screen, while it is closed.
fn preview(net: &Net) -> Option<Prose> {
    let fails = || prose!(" It fails after " {extent(net)} ".");
    net.broken().map(|_| Prose::either(fails(), Prose::default()))
}

/// The contradiction. A house is tinted as a conflict, so that it stands out from the digits.
pub(super) fn broken(n: &mut Narrator, premise: Premise) -> Prose {
    match premise {
        Premise::Cell(_) => n.broken(premise),
        Premise::House(house, digit) => {
            prose!({n.house_as(house, Role::Conflict)} " has no place for " {Role::Conflict.tag(n.a(digit))})
        }
    }
}
