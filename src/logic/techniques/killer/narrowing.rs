//! Marks that are in no way to make a sum: that of a cage, of a part of one, or of the 45 rule.

use super::arithmetic::{MOST_LISTED, dwell_on, introduce, listed, notation, roles};
use super::locked::point;
use super::{changed, hidden_cages, offer, orders};
use crate::explain::blocking::Blockade;
use crate::explain::unmarked;
use crate::logic::techniques::prelude::*;

/// Every mark of a sum is tried only if it has no more empty cells than this, or is a cage.
const MOST_TRIED: usize = 4;

/// An overview says what more cells than this keep only by its picture.
const MOST_CELLS_NAMED: usize = 2;

pub fn one_combination(scan: &Scan, sink: &mut Sink) -> Flow {
    for cage in changed(scan.cages(), sink).filter(|cage| cage.cells().len() > 1) {
        if let [digits] = unused(scan.board, cage)[..] {
            offer_rest(scan.board, sink, cage, cage.cells().iter().map(|_| digits).collect(), 0)?;
        }
    }
    GO_ON
}

pub fn combinations(scan: &Scan, sink: &mut Sink) -> Flow {
    changed(scan.cages(), sink).try_for_each(|cage| narrow(scan, sink, cage, MOST_LISTED))
}

/// Innies or outies that are all in one cage.
pub fn split_cage(scan: &Scan, sink: &mut Sink) -> Flow {
    as_cages(scan, sink, |around| around.is_some())
}

pub fn hidden_cage(scan: &Scan, sink: &mut Sink) -> Flow {
    as_cages(scan, sink, |around| around.is_none())
}

pub fn permutations(scan: &Scan, sink: &mut Sink) -> Flow {
    let is_small = |it: &&Arc<Equation>| it.right.is_empty() && it.cells().len() <= MOST_TRIED;
    let sums = scan.cages().iter().chain(scan.leftovers().iter().filter(is_small));
    changed(sums, sink).try_for_each(|sum| narrow(scan, sink, sum, usize::MAX))
}

pub fn difference(scan: &Scan, sink: &mut Sink) -> Flow {
    let mut differences = changed(scan.leftovers(), sink).filter(|it| !it.right.is_empty());
    differences.try_for_each(|sum| narrow(scan, sink, sum, usize::MAX))
}

/// The cage of which innies or outies are a part.
fn cage_around(board: &Board, equation: &Equation) -> Option<CageId> {
    let cage = equation.cells().iter().map(|&cell| board.rules().cage_of(cell)).all_equal_value();
    cage.ok()?.filter(|_| !equation.is_cage() && equation.right.is_empty())
}

/// A sentence on the cage that the equation splits, if it does.
fn split(n: &Narrator, equation: &Equation) -> Option<Prose> {
    let id = cage_around(n.board, equation)?;
    Some(prose!(" That is their share of " {n.cage_name(id)} "."))
}

/// Innies or outies point only once their own marks are in order, as a real cage does.
fn as_cages(scan: &Scan, sink: &mut Sink, is_wanted: fn(Option<CageId>) -> bool) -> Flow {
    let mut parts =
        changed(hidden_cages(scan), sink).filter(|it| is_wanted(cage_around(scan.board, it)));
    parts.try_for_each(|equation| {
        let options = equation.options(scan.board);
        match equation.narrowed(&options) == options {
            true => point(scan, sink, equation),
            false => narrow(scan, sink, equation, MOST_LISTED),
        }
    })
}

/// Offers what a sum rules out, if it has no more than so many combinations.
fn narrow(scan: &Scan, sink: &mut Sink, equation: &Arc<Equation>, most: usize) -> Flow {
    let options = equation.options(scan.board);
    let ways = equation.combinations(&options).count();
    if options.len() < 2 || ways > most {
        return GO_ON;
    }
    let kept = equation.narrowed(&options);
    if kept == options {
        return GO_ON;
    }

    let cases = if equation.is_distinct() { ways.min(MOST_LISTED + 1) } else { options.len() };
    offer_rest(scan.board, sink, equation, kept, cases)
}

/// The combinations that repeat no digit which the cage has already.
fn unused(board: &Board, equation: &Equation) -> Vec<DigitSet> {
    let filled = if equation.is_cage() { equation.touched } else { CellSet::EMPTY };
    let placed = board.grid().digits_in(filled);
    let all = equation.all_combinations().iter().copied();
    all.filter(|&digits| (digits & placed).is_empty()).collect()
}

/// Such as `4 or 6`. Numbers that are no digits are not listed, but said to be out of range.
fn values(n: &Narrator, numbers: &[isize]) -> Prose {
    let most = n.board.shape().side() as isize;
    let words = numbers.iter().map(|&number| match number {
        ..1 => "less than 1".into(),
        _ if number > most => format!("more than {most}"),
        _ => number.to_string(),
    });
    list(words.dedup(), "or")
}

struct Narrowing {
    equation: Arc<Equation>,
    kept: Options,
    /// The digits that stay, if its cells all lose the others.
    leaves: Option<DigitSet>,
}

/// Offers the marks that are not `kept`.
fn offer_rest(
    board: &Board,
    sink: &mut Sink,
    equation: &Arc<Equation>,
    kept: Options,
    cases: usize,
) -> Flow {
    let all = kept.iter().fold(DigitSet::EMPTY, |all, &digits| all | digits);
    let loses_a_digit = !board.marks_of(equation.left).is_subset(all);
    let leaves = (loses_a_digit && equation.is_distinct() && !all.is_empty()).then_some(all);
    let conclusion = Conclusion::eliminate(equation.beyond(board, &kept));
    offer(sink, conclusion, [], cases, Narrowing { equation: equation.clone(), kept, leaves })
}

impl Narrowing {
    fn role_of(&self, cell: Cell) -> Role {
        roles(&self.equation)[usize::from(self.equation.right.contains(cell))]
    }

    fn tint(&self, n: &mut Narrator) {
        if let Sum::Cage(id) = self.equation.sum {
            n.highlight(Highlight::Cage(id, Role::Pattern));
        }
        self.equation.cells().iter().for_each(|&cell| n.shade(cell, self.role_of(cell)));
    }

    /// Tints the empty cells, and shows the marks that stay. Where most do, they are not lit, so
    /// that the few that go can be found.
    fn draw(&self, n: &mut Narrator) {
        self.tint(n);
        let staying: usize = self.kept.iter().map(|kept| kept.len()).sum();
        let is_lit = self.leaves.is_some() || staying <= n.removed().len();
        for (&cell, &kept) in self.equation.cells().iter().zip(&self.kept) {
            n.light(cell, kept, if is_lit { self.role_of(cell) } else { Role::Possible });
        }
    }

    /// Says which combinations are left, and has a move for each reason why others are not.
    fn tell_combinations(&self, n: &mut Narrator, fitting: &[DigitSet]) -> Prose {
        let (equation, total) = (&self.equation, self.equation.total);
        let (all, role) = (unused(n.board, equation), roles(equation)[0]);
        let ways = role.tag(listed(n, fitting, "or"));
        if all.len() == 1 && !self.kept[0].is_empty() {
            return prose!("Without a repeat, only " {role.tag(listed(n, &all, "or"))} " makes " total ".");
        } else if all.len() == fitting.len() {
            return prose!(total " is " ways ".");
        }
        let mut out = all.into_iter().filter(|digits| !fitting.contains(digits)).collect_vec();
        let struck = |n: &Narrator, out: &[DigitSet]| {
            let ways = match out.len() {
                ..=MOST_LISTED => listed(n, out, "and"),
                count => counted(count, "combination").into(),
            };
            prose!(ways {if out.len() == 1 { " is out." } else { " are out." }})
        };
        for digit in n.board.shape().digits() - n.board.marks_of(equation.left) {
            let with = out.extract_if(.., |digits| digits.contains(digit)).collect_vec();
            if !with.is_empty() && n.is_drawing() {
                self.tint(n);
                Blockade::all(n, equation.left, digit).iter().for_each(|it| it.draw(n));
                n.end_aside(prose!("None of these cells can be " {Role::Blocker.tag(n.digit(digit))} ", so " {struck(n, &with)}));
            }
        }
        if !out.is_empty() && n.is_drawing() {
            self.draw(n);
            n.end_aside(
                prose!("Each cell needs a different one of its own marks, so " {struck(n, &out)}),
            );
        }
        match fitting.len() {
            0 => prose!("No way to make " total " fits the marks."),
            1 => prose!("Of the ways to make " total ", only " ways " fits the marks."),
            _ => {
                prose!("Of the ways to make " total ", only " {role.tag(listed(n, fitting, "and"))} " fit the marks.")
            }
        }
    }

    /// Gives each cell that loses a mark a move, and says why. An overview has only the first.
    fn tell_cells(&self, n: &mut Narrator) -> Prose {
        let cells = self.equation.cells().iter().zip(&self.kept);
        let lost = cells.map(|(&cell, &kept)| (cell, n.board.marks(cell) - kept)).collect_vec();
        let lost = lost.into_iter().filter(|(_, digits)| !digits.is_empty());
        let all = lost.map(|(cell, digits)| self.tell_cell(n, cell, digits)).collect_vec();
        let may_repeat = !self.equation.is_distinct() && self.equation.right.is_empty();
        let more = (all.len() > 1).then_some(" Other marks fail in the same way.");
        prose!({may_repeat.then_some("Some of them may be alike. ")} {either(prose!({all.first()} more), Prose::join(&all, " "))})
    }

    /// Says why a cell cannot be some digits.
    fn tell_cell(&self, n: &mut Narrator, cell: Cell, lost: DigitSet) -> Prose {
        let Equation { left, right, total, .. } = *self.equation;
        let (others, sign) =
            (self.equation.open().without(cell), if left.contains(cell) { 1 } else { -1 });
        self.draw(n);
        n.light(cell, lost, Role::Removed);
        let needed = lost.iter().map(|digit| total - sign * digit.value() as isize);
        let needed = needed.map(|rest| if others == right { -rest } else { rest }).collect_vec();
        let rest = match others.single() {
            Some(other) => prose!(other " would be " {values(n, &needed)} ", which it cannot"),
            None if right.is_empty() || others == right || others == left => {
                prose!("the other cells would make " {list(needed, "or")} ", which their marks cannot")
            }
            None => prose!("no marks of the other cells would give a difference of " total),
        };
        let text =
            prose!("If " cell " were " {Role::Removed.tag(n.digits(lost, "or"))} ", " rest ".");
        n.end_aside(&text);
        text
    }

    fn tell_what_stays(&self, n: &Narrator) -> Prose {
        let (equation, losers) = (&self.equation, victims(n));
        let stays = equation.cells().iter().zip(&self.kept).filter(|it| losers.contains(*it.0));
        let each = stays.map(|(&cell, &kept)| match n.board.marks(cell) - kept {
            lost if lost.len() < kept.len() => {
                prose!(cell " is not " {Role::Removed.tag(n.digits(lost, "or"))})
            }
            _ => prose!(cell " is " {self.role_of(cell).tag(n.digits(kept, "or"))}),
        });
        let each = prose!({Prose::join(each, "; ")} ".");
        let is_alike = |&all: &DigitSet| {
            let mut cells = equation.cells().iter().zip(&self.kept);
            cells.all(|(&it, &kept)| kept & n.board.marks(it) == n.board.marks(it) & all)
        };
        match self.leaves.filter(is_alike) {
            _ if self.kept[0].is_empty() => prose!("So remove " {removals(n)} "."),
            Some(digits) => {
                let only = roles(equation)[0].tag(n.digits(digits, "or"));
                prose!("So " {either("these cells", list(equation.left, "and"))} " can only be " only ".")
            }
            None if losers.len() <= MOST_CELLS_NAMED => prose!("So " each),
            None => {
                prose!("So " {either(prose!("these cells keep only " {roles(equation)[0].tag("these marks")} "."), each)})
            }
        }
    }
}

impl Argument for Narrowing {
    fn equations(&self) -> Vec<&Equation> {
        vec![&self.equation]
    }

    fn leaves(&self) -> Option<DigitSet> {
        self.leaves
    }

    fn tell(&self, n: &mut Narrator) -> Wording {
        let equation = &self.equation;
        let look = prose!({introduce(n, equation)} {split(n, equation)});
        let overview = n.take_picture();
        let fitting = equation.fitting(n.board);
        let why = if equation.is_distinct() && fitting.len() <= MOST_LISTED {
            let ways = self.tell_combinations(n, &fitting);
            self.tint(n);
            dwell_on(n, equation, &ways);
            n.take_picture();
            prose!(ways {orders::tell(n, equation, &fitting)})
        } else {
            self.tell_cells(n)
        };
        n.draw(&overview);
        self.draw(n);
        if self.leaves.is_some() && n.is_drawing() {
            // Where a cell shows no marks yet, the step writes those that stay, and crosses none out.
            let blank = unmarked(n.board);
            let unwritten = n.removed().iter().filter(|mark| blank.contains(mark.cell));
            unwritten.for_each(|&mark| n.highlight(Highlight::Unwritten(mark)));
        }
        let so = self.tell_what_stays(n);
        Wording { look, why, so, notation: notation(equation) }
    }
}
