//! Words for what a step changes. Beside the grid they count the marks that go, which the picture
//! shows. Without a grid they name them.

use itertools::Itertools;

use super::grammar::article;
use super::{
    Highlight, Narrator, Phrase, Prose, Role, Span, Spot, Term, counted, either, list, number,
    on_grid, prose,
};
use crate::grid::{Candidate, Cell, CellSet, Conclusion, DigitSet, House, Symbols};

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
fn losses(marks: &[Candidate]) -> Vec<(CellSet, DigitSet)> {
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
        let digits = digits.iter().map(|digit| Span::from(Term::Digit(digit, symbols)));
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
    match conclusion {
        Conclusion::Place(Candidate { cell, digit }) => {
            Role::Placed.tag(prose!(cell " is " {Span::from(Term::Digit(*digit, symbols))}))
        }
        Conclusion::Eliminate(marks) => Role::Removed
            .tag(prose!("removes " {either(tally(marks, symbols), named(marks, symbols))})),
    }
}

/// The same for a step that leaves some cells only these digits.
pub fn leaves(digits: DigitSet, conclusion: &Conclusion, symbols: Symbols) -> Prose {
    let digits = digits.iter().map(|digit| Span::from(Term::Digit(digit, symbols)));
    either(
        Role::Pattern.tag(prose!("only " {Prose::join(digits, " ")})),
        headline(conclusion, symbols),
    )
}

/// The conclusion as forums write it.
pub(super) fn write_notation(n: &Narrator, conclusion: &Conclusion, text: &mut String) {
    if let Some(Candidate { cell, digit }) = conclusion.placed() {
        return text.extend([cell.name(), " = ", n.symbols.show(digit)]);
    }
    for (index, (cells, digits)) in losses(conclusion.eliminated()).into_iter().enumerate() {
        text.extend((index > 0).then_some(", "));
        text.extend(Itertools::intersperse(cells.iter().map(Cell::name), ","));
        text.extend([" <> ", &n.run(digits)]);
    }
}

/// The usual conclusion, where one of these cells or groups holds each digit that is removed:
/// `a cell that sees both cannot be 2.`
pub fn seen_by_all(n: &Narrator, ends: impl IntoIterator<Item = impl Into<CellSet>>) -> Prose {
    let (digits, ends) = (removed_digits(n), ends.into_iter().map_into().unique().collect_vec());
    let cells = ends.iter().fold(CellSet::EMPTY, |all, &end| all | end);
    let lost = Role::Removed.tag(prose!("cannot be " {n.digits(digits, "or")}));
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
            return either(
                prose!("a cell loses its " lost " if it sees all of theirs."),
                prose!("a cell loses its " lost " if it shares a " {n.words().any_group} " with all of theirs. Remove " {removals(n)} "."),
            );
        }
    };
    let text = prose!("a cell that shares a " {n.words().any_group} " with " all " " lost ". Remove " {removals(n)} ".");
    either(prose!("a cell that sees " all " " lost "."), text)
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
        let sees = |spot: &&Spot| {
            spot.digit == mark.digit && rules.common_peers(spot.cells).contains(mark.cell)
        };
        if let Some(spot) = spots.iter().find(sees) {
            seen.push(mark);
            add_houses(n, spot.cells, mark, &mut houses);
        } else if spots
            .iter()
            .any(|spot| spot.cells == mark.cell.into() && spot.digit != mark.digit)
        {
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
        [only] => Some(
            prose!({Role::Removed.tag(prose!("the " {n.digit(only.digit)} " in " {only.cell}))} through),
        ),
        _ => Some(prose!({tally(&seen, n.symbols)} through)),
    };
    let own = (!own.is_empty())
        .then(|| prose!("the " {Role::Removed.tag(n.digits(own, "and"))} " in the same cell"));
    on_grid(prose!(subject " rules out " {list(own.into_iter().chain(seen), "and")} "."))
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
