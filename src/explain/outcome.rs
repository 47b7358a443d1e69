//! Words for what a step changes. Beside the grid they count the marks that go, which the picture
//! shows. Without a grid they name them.

use itertools::Itertools;

use super::grammar::article;
use super::{
    Highlight, Narrator, Phrase, Prose, Role, Span, Spot, counted, either, list, number, off_grid,
    on_grid, prose,
};
use crate::grid::{Candidate, Cell, CellSet, Conclusion, Digit, DigitSet, House, Symbols};

/// More houses than this, all shaded, would cover most of the grid.
const MOST_SHADED: usize = 3;

/// The cells that lose a mark.
pub fn victims(n: &Narrator) -> CellSet {
    n.removed().iter().map(|mark| mark.cell).collect()
}

pub fn removed_digits(n: &Narrator) -> DigitSet {
    n.removed().iter().map(|mark| mark.digit).collect()
}

/// The marks, gathered into cells that all lose the same digits.
pub(super) fn losses(marks: &[Candidate]) -> Vec<(CellSet, DigitSet)> {
    let mut losses: Vec<(CellSet, DigitSet)> = Vec::new();
    for digit in marks.iter().map(|mark| mark.digit).collect::<DigitSet>() {
        let cells = marks.iter().filter(|mark| mark.digit == digit).map(|mark| mark.cell).collect();
        match losses.iter_mut().find(|loss| loss.0 == cells) {
            Some(loss) => loss.1 |= digit.into(),
            None => losses.push((cells, digit.into())),
        }
    }
    losses
}

/// Such as `2 from r7c4 and r9c9`.
fn named(marks: &[Candidate], symbols: Symbols) -> Prose {
    let clause = |(cells, digits): (CellSet, DigitSet)| {
        let digits = digits.iter().map(|digit| Span::digit(digit, symbols));
        prose!({list(digits, "and")} " from " {list(cells, "and")})
    };
    Prose::join(losses(marks).into_iter().map(clause), "; ")
}

/// Such as `a 2`, `three 2s` or `five marks`.
fn tally(marks: &[Candidate], symbols: Symbols) -> Prose {
    let digit = marks.iter().map(|mark| mark.digit).all_equal_value();
    let noun = digit.map_or("mark", |digit| symbols.show(digit));
    Role::Removed.tag(match marks.len() {
        1 => format!("{}{noun}", article(noun)),
        count => counted(count, noun),
    })
}

/// What the step removes, to follow the word "remove".
pub fn removals(n: &Narrator) -> Prose {
    if let [only] = n.removed() {
        return Role::Removed.tag(prose!({n.digit(only.digit)} " from " {only.cell}));
    }
    either(n.is_drawing().then(|| tally(n.removed(), n.symbols)), named(n.removed(), n.symbols))
}

/// The conclusion in a few words.
pub fn headline(conclusion: &Conclusion, symbols: Symbols) -> Prose {
    let marks = conclusion.eliminated();
    match conclusion.placed() {
        Some(it) => Role::Placed.tag(prose!({it.cell} " is " {Span::digit(it.digit, symbols)})),
        None => Role::Removed
            .tag(prose!("removes " {either(tally(marks, symbols), named(marks, symbols))})),
    }
}

/// The sentence that names the marks which go, for text without a grid.
pub fn remove(n: &Narrator) -> Prose {
    off_grid(prose!(" Remove " {removals(n)} "."))
}

/// Such as `cannot be 2 or 5`.
pub fn cannot_be(n: &Narrator, digits: impl Into<DigitSet>) -> Prose {
    Role::Removed.tag(prose!("cannot be " {n.digits(digits.into(), "or")}))
}

/// The conclusion where a pattern uses up some digits of its houses.
pub fn rest_of(n: &Narrator, houses: impl Phrase, digits: impl Into<DigitSet>) -> Prose {
    prose!("So the rest of " houses " " {cannot_be(n, digits)} "." {remove(n)})
}

/// The houses that hold all the cells and lose a mark. One that has every victim stands alone.
pub fn losing_houses(n: &Narrator, cells: CellSet) -> Vec<House> {
    let (rules, victims) = (n.rules(), victims(n));
    let losing =
        || rules.houses_holding(cells).filter(|&it| rules.cells_in(it).intersects(victims));
    match losing().find(|&house| victims.is_subset(rules.cells_in(house))) {
        Some(house) => vec![house],
        None => losing().sorted().collect(),
    }
}

/// Draws and concludes that one of the cells is the digit.
pub fn one_of(n: &mut Narrator, cells: &[Cell], digit: Digit) -> Prose {
    let cells = || cells.iter().copied();
    let d = n.mark(CellSet::from_iter(cells()), digit, Role::Follows);
    prose!("So " {n.letters(cells(), "or")} " is " d ", and " {seen_by_all(n, cells())})
}

/// The usual conclusion, where one of these cells or groups holds each digit that is removed:
/// `a cell that sees both cannot be 2.`
pub fn seen_by_all(n: &Narrator, ends: impl IntoIterator<Item = impl Into<CellSet>>) -> Prose {
    let (digits, ends) = (removed_digits(n), ends.into_iter().map_into().dedup().collect_vec());
    let cells = ends.iter().fold(CellSet::EMPTY, |all, &end| all | end);

    let all = match (ends.len(), digits.single()) {
        (1, _) if cells.len() == 1 => prose!("it"),
        (2, _) if cells.len() == 2 => prose!("both"),
        (count, _) if cells.len() == count => prose!("all " {number(count)}),
        (count, Some(digit)) => {
            let d = Role::Follows.tag(n.digit(digit));
            match n.board.among(cells, digit).count() {
                2 => prose!("both those " d "s"),
                _ => prose!("all " {if count == 1 { "its " } else { "their " }} d "s"),
            }
        }
        (_, None) => {
            let lost = Role::Removed.tag(n.digits(digits, "or"));
            return prose!("a cell loses its " lost " if it " {n.sees()} " all of theirs." {remove(n)});
        }
    };
    prose!("a cell that " {n.sees()} " " all " " {cannot_be(n, digits)} "." {remove(n)})
}

/// Draws the removed marks that these true spots rule out, and the houses through which they do.
/// The sentence is for the grid only, because text names the marks in its conclusion.
pub fn ruled_out_by(n: &mut Narrator, subject: impl Phrase, spots: &[Spot]) -> Prose {
    if !n.is_drawing() {
        return Prose::default();
    }
    let rules = n.board.rules();
    let (mut seen, mut own, mut houses) = (Vec::new(), DigitSet::EMPTY, Vec::new());
    for &mark in n.removed() {
        let sees =
            |it: &&Spot| it.digit == mark.digit && rules.common_peers(it.cells).contains(mark.cell);
        let fills = |it: &Spot| it.cells == mark.cell.into() && it.digit != mark.digit;
        if let Some(spot) = spots.iter().find(sees) {
            seen.push(mark);
            add_houses(n, spot.cells, mark, &mut houses);
        } else if spots.iter().any(fills) {
            own |= mark.digit.into();
        } else {
            continue;
        }
        n.highlight(Highlight::Mark(mark, Role::Removed));
    }
    let is_housed =
        |mark: &Candidate| houses.iter().any(|&house| rules.cells_in(house).contains(mark.cell));
    let are_named = (1..=MOST_SHADED).contains(&houses.len()) && seen.iter().all(is_housed);
    let through = are_named.then(|| {
        houses.sort();
        prose!({if seen.len() == 1 { ", through " } else { " in " }} {n.houses(&houses)})
    });
    let seen = match seen[..] {
        [] => None,
        [Candidate { cell, digit }] => {
            Some(Role::Removed.tag(prose!("the " {n.digit(digit)} " in " cell)))
        }
        _ => Some(tally(&seen, n.symbols)),
    };
    let own = (!own.is_empty())
        .then(|| prose!("the " {Role::Removed.tag(n.digits(own, "and"))} " in the same cell"));
    on_grid(prose!(subject " rules out " {list(own.into_iter().chain(seen), "and")} through "."))
}

/// Adds the houses that join the cells to a mark, unless those that are there already do.
fn add_houses(n: &Narrator, cells: CellSet, mark: Candidate, houses: &mut Vec<House>) {
    let (rules, victims) = (n.board.rules(), victims(n));
    for cell in cells {
        let joining = || rules.houses_holding([cell, mark.cell]);
        if !joining().any(|house| houses.contains(&house)) {
            let reach = |&house: &House| {
                let inside = rules.cells_in(house);
                ((inside & cells).len(), (inside & victims).len())
            };
            houses.extend(joining().max_by_key(reach));
        }
    }
}
