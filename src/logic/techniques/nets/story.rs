//! Nets in words and pictures. Each forced digit is written in, and a mark that it takes is struck
//! when a later move needs that.

use std::cmp::Reverse;
use std::collections::BTreeMap;

use super::cases::Cases;
use super::net::{Assumption, End, Move, Net, Pair, Side};
use super::squeeze::{Effect, Squeeze};
use super::wording::{failure, preview, sum_name};
use crate::logic::techniques::killer::arithmetic;
use crate::logic::techniques::prelude::*;

/// What takes marks away.
#[derive(Clone, Copy)]
enum Cause {
    Written(Candidate),
    Pair(Pair),
    /// A side case has refuted this mark.
    Refuted(Candidate),
    /// A sum has no use for these marks of a cell.
    Squeezed(Cell, DigitSet),
}

impl Cause {
    fn rules_out(self, mark: Candidate, rules: &Rules) -> bool {
        match self {
            Self::Written(written) => written.rules_out(mark, rules),
            Self::Pair(pair) => pair.rules_out(mark, rules),
            Self::Refuted(refuted) => refuted == mark,
            Self::Squeezed(cell, digits) => cell == mark.cell && digits.contains(mark.digit),
        }
    }
}

struct NamedCause {
    cause: Cause,
    name: Prose,
}

/// Tells nets one after the other, and remembers what it has told.
#[derive(Default)]
struct Story {
    /// What holds in the case that is being told, and in those around it.
    sources: Vec<NamedCause>,
    /// The side cases that have been told, with their numbers.
    told: Vec<(Arc<Side>, String)>,
}

/// Tells each case in turn.
pub fn tell(n: &mut Narrator, cases: &Cases) {
    let (mut story, count) = (Story::default(), cases.nets.len());
    for (number, net) in (1usize..).zip(&cases.nets) {
        let (claim, preview) = (story.assume(n, net.assumed), preview(net));
        if count == 1 {
            return n.suppose(&claim, prose!("Suppose " claim "." preview), |n| {
                story.tell_moves(n, net, "")
            });
        }
        let case = prose!("Case " number {on_grid(prose!(" of " count))} ": ");
        let (opening, prefix) = (prose!(case "suppose " claim "." preview), format!("{number}."));
        n.case_with(prose!(case claim), opening, |n| story.tell_moves(n, net, &prefix));
        story.sources.clear();
    }
}

impl Story {
    fn note(&mut self, cause: Cause, name: Prose) {
        self.sources.push(NamedCause { cause, name });
    }

    /// Writes a digit in, and says so.
    fn write(&mut self, n: &mut Narrator, mark: Candidate, role: Role) -> Prose {
        let name = name(n, mark.cell);
        n.highlight(Highlight::Written(mark, role));
        n.shade(mark.cell, role);
        let claim = role.tag(prose!(name " is " {n.digit(mark.digit)}));
        self.note(Cause::Written(mark), name);
        claim
    }

    fn assume(&mut self, n: &mut Narrator, assumed: Assumption) -> Prose {
        let claims = assumed.marks().iter().map(|&mark| self.write(n, mark, Role::Assumed));
        let claim = list(claims.collect_vec(), "and");
        let Some(pair) = assumed.pair() else { return claim };
        n.light(pair.cells, pair.digits, Role::Assumed);
        let name = label(n, pair.cells).unwrap_or_else(|| list(pair.cells, "and"));
        let claim = prose!(claim ", so " name " holds both");
        self.note(Cause::Pair(pair), name);
        claim
    }

    fn written_in(&self, cell: Cell) -> Option<Candidate> {
        self.sources.iter().find_map(|source| match source.cause {
            Cause::Written(mark) if mark.cell == cell => Some(mark),
            _ => None,
        })
    }

    /// Draws the marks as lost, and picks a few causes that take them all, the oldest first.
    fn blame(&self, n: &mut Narrator, lost: Vec<Candidate>) -> Vec<(&NamedCause, Vec<Candidate>)> {
        let rules = n.board.rules();
        let takes = |source: &NamedCause| {
            lost.iter().filter(|&&mark| source.cause.rules_out(mark, rules)).count()
        };
        let ranked = (0..self.sources.len()).sorted_by_key(|&at| Reverse(takes(&self.sources[at])));
        let mut blamed: BTreeMap<usize, Vec<Candidate>> = BTreeMap::new();
        for &mark in &lost {
            let able = ranked.clone().filter(|&at| self.sources[at].cause.rules_out(mark, rules));
            if let Some(at) = able.min_by_key(|at| !blamed.contains_key(at)) {
                blamed.entry(at).or_default().push(mark);
            }
        }
        for (&index, taken) in &blamed {
            let source = &self.sources[index];
            for &mark in taken {
                n.highlight(Highlight::Mark(mark, Role::Denied));
                match source.cause {
                    Cause::Written(cause) if cause.cell != mark.cell => {
                        n.highlight(Highlight::Cell(cause.cell, Role::Blocker));
                        n.edge(EdgeKind::Ray, cause, mark);
                    }
                    Cause::Pair(pair) if !pair.cells.contains(mark.cell) => {
                        n.edge(EdgeKind::Ray, Spot::new(pair.cells, mark.digit), mark);
                    }
                    _ => {}
                }
            }
        }
        blamed.into_iter().map(|(index, taken)| (&self.sources[index], taken)).collect()
    }

    /// Draws and says what has taken the premise's options, all but the one that is `kept`.
    fn losses(&self, n: &mut Narrator, premise: Premise, kept: Option<Candidate>) -> Prose {
        let lost = n.board.options(premise).filter(|&option| Some(option) != kept).collect_vec();
        match premise {
            Premise::Cell(cell) if lost.is_empty() => prose!({name(n, cell)} " has one mark."),
            Premise::Cell(cell) => prose!({name(n, cell)} " " {self.digits_lost(n, lost)} "."),
            Premise::House(house, digit) if lost.is_empty() => {
                prose!({n.house(house)} " has one place for " {n.a(digit)} ".")
            }
            Premise::House(house, digit) => {
                let places = n.board.places_in(house, digit).len();
                prose!({n.house(house)} " had " {counted(places, "place")} " for " {n.a(digit)} ", but " {self.places_lost(n, lost, places)} ".")
            }
        }
    }

    /// Such as `now sees a 2 and a 5`, or `loses 2 to r1c4 and 5 to r7c3`.
    fn digits_lost(&self, n: &mut Narrator, lost: Vec<Candidate>) -> Prose {
        let (mut seen, mut gone, mut named) = (Vec::new(), DigitSet::EMPTY, Vec::new());
        for (source, taken) in self.blame(n, lost) {
            let digits: DigitSet = taken.iter().map(|mark| mark.digit).collect();
            named.push(prose!({n.digits(digits, "and")} " to " {source.name}));
            match source.cause {
                Cause::Written(_) => {
                    seen.extend(digits.iter().map(|digit| Role::Blocker.tag(n.a(digit))))
                }
                _ => gone |= digits,
            }
        }
        let seen = (!seen.is_empty()).then(|| prose!("now sees " {list(seen, "and")}));
        let gone = (!gone.is_empty())
            .then(|| prose!("has lost its " {Role::Denied.tag(n.digits(gone, "and"))}));
        let shown = Prose::join(gone.into_iter().chain(seen), ", and ");
        either(shown, prose!("loses " {list(named, "and")}))
    }

    /// Such as `one is filled and two now see a 5`, or `r3c1 is filled and r7c2 rules out r3c2`.
    fn places_lost(&self, n: &mut Narrator, lost: Vec<Candidate>, places: usize) -> Prose {
        let copy = Role::Blocker.tag(n.a(lost[0].digit));
        let (filled, open): (Vec<_>, Vec<_>) =
            lost.into_iter().partition(|mark| self.written_in(mark.cell).is_some());
        let cells = |n: &Narrator, marks: &[Candidate]| {
            list(marks.iter().map(|mark| name(n, mark.cell)), "and")
        };
        let count = |count: usize, [one, more]: [&str; 2]| {
            let number = match count {
                2 if places == 2 => "both".into(),
                3.. if count == places => format!("all {}", number(count)),
                _ => number(count),
            };
            prose!({Role::Denied.tag(number)} {if count == 1 { one } else { more }})
        };
        let (mut shown, mut named) = (Vec::new(), Vec::new());
        let (mut seeing, mut refuted, mut squeezed) = (0, 0, 0);
        if !filled.is_empty() {
            n.show(filled.iter().copied(), Role::Denied);
            shown.push(count(filled.len(), [" is filled", " are filled"]));
            named.push(prose!({cells(n, &filled)} {if filled.len() == 1 { " is filled" } else { " are filled" }}));
        }
        for (source, taken) in self.blame(n, open) {
            named.push(prose!({source.name} " rules out " {cells(n, &taken)}));
            match source.cause {
                Cause::Refuted(_) => refuted += taken.len(),
                Cause::Squeezed(..) => squeezed += taken.len(),
                Cause::Written(_) | Cause::Pair(_) => seeing += taken.len(),
            }
        }
        shown.extend((refuted > 0).then(|| count(refuted, [" has failed", " have failed"])));
        shown.extend((squeezed > 0).then(|| count(squeezed, [" has lost it", " have lost it"])));

        shown.extend(
            (seeing > 0).then(|| prose!({count(seeing, [" now sees ", " now see "])} copy)),
        );
        either(list(shown, "and"), list(named, "and"))
    }

    /// Tells what follows the assumption. The numbers of its side cases start with `prefix`.
    fn tell_moves(&mut self, n: &mut Narrator, net: &Net, prefix: &str) {
        let (mut sides, all_sides) = (0usize, net.moves.iter().filter_map(Move::side).count());
        for line in net.lines() {
            match &line[0] {
                Move::Squeezed(_) => {
                    let text =
                        self.tell_sum(n, &line.iter().filter_map(Move::squeeze).collect_vec());
                    n.end_move(text);
                }
                Move::Forced(mark, premise) => {
                    let reason = self.losses(n, *premise, Some(*mark));
                    let text = prose!(reason " So " {self.write(n, *mark, Role::Follows)} ".");
                    n.end_move(text);
                }
                Move::Refuted(side) => {
                    sides += 1;
                    let place = prose!("Side case " sides " of " all_sides);
                    self.tell_side(n, side, place, format!("{prefix}{sides}"));
                }
            }
        }
        let text = match net.end {
            End::Broken(premise) => {
                let reason = self.losses(n, premise, None);
                let nothing = match premise {
                    Premise::Cell(cell) => {
                        n.highlight(Highlight::Cell(cell, Role::Conflict));
                        "digit"
                    }
                    Premise::House(..) => "place",
                };
                prose!(reason " " {Role::Conflict.tag(prose!("No " nothing " is left, so this case fails"))} ".")
            }
            End::Missed(ref squeeze) => self.tell_sum(n, &[squeeze]),
            End::RulesOut(ref marks) => {
                let blamed = self.blame(n, marks.clone());
                let causes = list(blamed.iter().map(|(source, _)| &source.name).dedup(), "and");
                n.show(marks.iter().copied(), Role::Removed);
                prose!("This case removes " {removals(n)} ", through " causes ".")
            }
        };
        n.end_move(text);
    }

    /// Says what has happened in the cells of a sum, and what that forces.
    fn tell_sum(&mut self, n: &mut Narrator, squeezes: &[&Squeeze]) -> Prose {
        let (equation, rules) = (squeezes[0].equation(), n.board.rules());
        let lost = squeezes.iter().flat_map(|it| it.needs_gone(rules)).copied().sorted().dedup();
        let changes = lost.chunk_by(|mark| mark.cell).into_iter().map(|(cell, marks)| {
            let digits = marks.map(|mark| mark.digit).collect();
            match self.written_in(cell) {
                Some(mark) => {
                    n.highlight(Highlight::Mark(mark, Role::Blocker));
                    prose!({name(n, cell)} " is " {Role::Blocker.tag(n.digit(mark.digit))})
                }
                None => {
                    n.light(cell, digits, Role::Denied);
                    prose!({name(n, cell)} " has lost " {Role::Denied.tag(n.digits(digits, "and"))})
                }
            }
        }).collect_vec();
        let sum = arithmetic::recall(n, equation);
        let changes = (!changes.is_empty()).then(|| prose!(" Now " {list(changes, "and")} "."));
        let result = match squeezes[0].effect {
            Effect::Fills(mark) => {
                prose!("So " {self.write(n, mark, Role::Follows)} {self.addition(n, equation)})
            }
            Effect::Fails => Role::Conflict.tag("The sum cannot be met, so this case fails"),
            Effect::Excludes(_) => self.strike(n, squeezes),
        };
        prose!(sum "." changes " " result ".")
    }

    /// Such as `: 7+4 = 11`, if all the cells of a plain sum are written in.
    fn addition(&self, n: &Narrator, equation: &Equation) -> Option<Prose> {
        let written = equation.left.iter().map(|cell| Some(self.written_in(cell)?.digit));
        let digits: Vec<_> =
            written.collect::<Option<_>>().filter(|_| equation.right.is_empty())?;
        Some(prose!(": " {arithmetic::combination(n, digits)} " = " {equation.total}))
    }

    /// Strikes out the marks that a sum excludes, and says so.
    fn strike(&mut self, n: &mut Narrator, squeezes: &[&Squeeze]) -> Prose {
        let equation = squeezes[0].equation();
        let excluded =
            |it: &&Squeeze| if let Effect::Excludes(mark) = it.effect { Some(mark) } else { None };
        let marks = squeezes.iter().filter_map(excluded).sorted().collect_vec();
        let outside = marks.iter().filter(|mark| !equation.open().contains(mark.cell));
        let held: DigitSet = outside.map(|mark| mark.digit).collect();
        let needs = (!held.is_empty())
            .then(|| prose!("each combination that is left has " {n.each(held, "and")} ", and "));
        let losses = marks.chunk_by(|a, b| a.cell == b.cell).map(|lost| {
            let (cell, digits) = (lost[0].cell, lost.iter().map(|mark| mark.digit).collect());
            self.note(Cause::Squeezed(cell, digits), sum_name(n, &equation.sum));
            n.light(cell, digits, Role::Denied);
            prose!({name(n, cell)} " is not " {Role::Denied.tag(n.digits(digits, "or"))})
        });
        prose!("So " needs {list(losses.collect_vec(), "and")})
    }

    /// Beside the grid a side case goes by its `place` among the others, and in text by its `number`.
    fn tell_side(&mut self, n: &mut Narrator, side: &Arc<Side>, place: Prose, number: String) {
        let outside = self.sources.len();
        let (case, claim) =
            (either(place, prose!("Case " number)), self.assume(n, side.net.assumed));
        let opening = prose!(case ": " "suppose also " claim ".");
        if let Some((_, earlier)) = self.told.iter().find(|(told, _)| Arc::ptr_eq(told, side)) {
            n.show(side.net.written(), Role::Pattern);
            let end = failure(n, &side.net);
            let earlier = either("an earlier side case", prose!("case " earlier));
            n.end_case(prose!(opening " " {Role::Pattern.tag("The moves")} " of " earlier " work here too, and " end "."));
        } else {
            n.case_with(prose!(case ": " claim), prose!(opening {preview(&side.net)}), |n| {
                self.tell_moves(n, &side.net, &format!("{number}."));
            });
            self.told.push((side.clone(), number.clone()));
        }
        self.sources.truncate(outside);
        self.note(Cause::Refuted(side.mark), prose!("case " number));
        n.shade(side.mark.cell, Role::Denied);
        let lost = n.mark(side.mark.cell, side.mark.digit, Role::Denied);
        n.end_move(prose!(case " has failed, so " {name(n, side.mark.cell)} " is not " lost "." {on_grid(" Its moves are rubbed out.")}));
    }
}

/// A cell's letter if it has one, or else its coordinates.
pub(super) fn name(n: &Narrator, cell: Cell) -> Prose {
    label(n, cell.into()).unwrap_or_else(|| cell.into_prose())
}

/// The letter that the argument around the nets has given to these cells, if any.
fn label(n: &Narrator, cells: CellSet) -> Option<Prose> {
    n.labels().iter().find(|label| label.cells == cells).map(Phrase::into_prose)
}
