//! Elimination and singleton: the two ways in which a digit is placed.

use super::prelude::*;
use crate::explain::blocking::{Blockade, Exclusion};
use crate::grid::Rivalry;
use crate::logic::{Step, Technique};

pub fn naked(scan: &Scan, sink: &mut Sink) -> Flow {
    scan.board.naked_singles().try_for_each(|single| offer(sink, single))
}

pub fn hidden(scan: &Scan, sink: &mut Sink) -> Flow {
    scan.board.hidden_singles().try_for_each(|single| offer(sink, single))
}

fn offer(sink: &mut Sink, (placed, premise): (Candidate, Premise)) -> Flow {
    sink.offer(Conclusion::Place(placed), [premise], Single(placed, premise))
}

impl Step {
    /// The single that a premise comes to, if it has exactly one option left.
    pub fn single(board: &Board, premise: Premise) -> Option<Self> {
        let placed = board.options(premise).exactly_one().ok()?;
        let id = if let Premise::Cell(_) = premise { "naked-single" } else { "hidden-single" };
        Some(Self {
            technique: Technique::named(id).ok()?,
            conclusion: Conclusion::Place(placed),
            premises: vec![premise],
            length: 1,
            argument: Arc::new(Single(placed, premise)),
        })
    }
}

struct Single(Candidate, Premise);

impl Argument for Single {
    fn tell(&self, n: &mut Narrator) -> Wording {
        match *self {
            Self(placed, Premise::Cell(_)) => tell_elimination(n, placed),
            Self(placed, Premise::House(house, _)) => tell_singleton(n, placed, house),
        }
    }
}

fn tell_elimination(n: &mut Narrator, placed @ Candidate { cell, digit }: Candidate) -> Wording {
    let (name, d) = (Role::Placed.tag(cell), Role::Placed.tag(n.digit(digit)));
    let mut left = n.board.shape().digits();
    let exclusions = Exclusion::all(n, cell, left.without(digit));
    n.focus(Focus::Digits);
    n.shade(cell, Role::Placed);
    n.end_backdrop();
    for exclusion in &exclusions {
        let mut text = exclusion.tell(n);
        if n.is_drawing() {
            left -= exclusion.digits;
            n.show(left.iter().map(|digit| Candidate::new(cell, digit)), Role::Possible);
            let only = (left.len() == 1).then_some("only ");
            text = prose!(text {on_grid(prose!(" That leaves " only {n.digits(left, "or")} " for " name "."))});
        }
        n.end_case(text);
    }
    let groups = || exclusions.iter().filter_map(|exclusion| exclusion.group);
    let look = if groups().next().is_none() {
        prose!(name " has one mark left.")
    } else {
        let kinds = || groups().sorted().map(Rivalry::kind).dedup().map(|it| Role::House.tag(it));
        let own = n.is_drawing().then(|| list(kinds(), "or"));
        prose!(name " cannot repeat a digit of its " {either(own, &n.words().any_group)} ".")
    };
    Wording {
        look,
        why: if n.is_drawing() { all_but(n, &exclusions, digit) } else { Prose::default() },
        so: prose!({off_grid(prose!("Only " d " is left, "))} "so " name " is " d "." {clearing(n, placed)}),
        notation: "Naked Single".into(),
    }
}

/// Draws all the exclusions at once, and sums them up.
fn all_but(n: &mut Narrator, exclusions: &[Exclusion], last: Digit) -> Prose {
    let (mut missing, mut groups, mut crossed) = (DigitSet::from(last), Vec::new(), None);
    for exclusion in exclusions {
        let sentence = exclusion.tell(n);
        groups.extend(exclusion.group);
        if exclusion.group.is_none() {
            missing |= exclusion.digits;
            crossed = Some(sentence);
        }
    }
    let but = prose!({Role::Blocker.tag("every digit")} " but " {n.digits(missing, "and")} ".");
    let present = match groups[..] {
        [] => None,
        [group] => Some(prose!("That " {group.kind()} " has " but)),
        _ => Some(prose!("Together they have " but)),
    };
    Prose::join(present.into_iter().chain(crossed), " ")
}

fn tell_singleton(n: &mut Narrator, placed: Candidate, house: House) -> Wording {
    let (Candidate { cell, digit }, empty) = (placed, n.board.empty_in(house));
    let (notation, house) = (format!("Hidden Single in {house}"), n.house(house));
    n.focus(Focus::Digits);
    n.end_backdrop();
    let blockades = Blockade::all(n, empty.without(cell), digit);
    for blockade in &blockades {
        let sentence = blockade.tell(n);
        n.end_move(sentence);
    }
    let (name, d) = (Role::Placed.tag(cell), Role::Placed.tag(n.digit(digit)));
    let shown = n.is_drawing().then(|| prose!("So the " d " goes in " name));
    Wording {
        look: prose!(house " still needs " {n.a(digit)} {off_grid(prose!(", and has " {counted(empty.len(), "empty cell")}))} "."),
        why: if n.is_drawing() { all_blocked(n, &blockades, digit) } else { Prose::default() },
        so: prose!({either(shown, prose!("Only " name " is left, so the " d " goes there"))} "." {clearing(n, placed)}),
        notation,
    }
}

/// Draws all the blockades at once, and sums them up.
fn all_blocked(n: &mut Narrator, blockades: &[Blockade], digit: Digit) -> Prose {
    blockades.iter().for_each(|blockade| blockade.draw(n));
    let blockers = blockades.iter().filter(|blockade| blockade.blocker.is_some()).count();
    let copies = Role::Blocker.tag(prose!({n.digit(digit)} {(blockers > 1).then_some("s")}));
    let blocks = match (blockers, blockades.len() - blockers) {
        (0, 0) => return on_grid("It has only one empty cell."),
        (0, _) => prose!("Earlier deductions rule"),
        (1, 0) => prose!("The " copies " outside it rules"),
        (_, 0) => prose!("The " copies " outside it rule"),
        _ => prose!("The " copies " outside it and earlier deductions rule"),
    };
    prose!(blocks " out all its empty cells but one.")
}

/// A sentence on the marks that a placement crosses out, if there are any.
fn clearing(n: &Narrator, Candidate { cell, digit }: Candidate) -> Option<Prose> {
    let peers = n.board.rules().peers(cell) & n.board.places(digit);
    let cells = match peers.len() {
        0 => return None,
        1..=3 => list(peers, "and"),
        count => {
            prose!({counted(count, "cell")} " that share a " {n.words().any_group} " with it")
        }
    };
    Some(off_grid(prose!(" Cross out " {n.digit(digit)} " in " cells ".")))
}

#[cfg(test)]
mod tests {
    use crate::budget::Budget;
    use crate::grid::{Cell, Symbols};
    use crate::logic::Reasoner;
    use crate::testing::board;

    #[test]
    fn a_digit_with_one_place_in_a_row_goes_there() {
        // The row 1 A 5 9 6 7 2 B C, with A in {3,4,8} and B, C in {3,4}.
        let board = board(&format!("1.59672..{}......8..{}", ".".repeat(9), ".".repeat(54)));
        let marks = |col| format!("{:?}", board.marks(Cell::new(0, col)));
        assert_eq!([marks(1), marks(7), marks(8)], ["{3, 4, 8}", "{3, 4}", "{3, 4}"]);

        let (repertoire, budget) = ("singles".parse().unwrap(), &Budget::unlimited());
        let reasoner = Reasoner { repertoire, unique_start: None, budget };
        let step = reasoner.next_step(&board).unwrap();

        assert_eq!(step.summary(Symbols::Standard), "Singleton: r1c2 is 8");
        assert_eq!(
            step.explain(&board, Symbols::Standard, &[]).text(),
            "Row 1 still needs an 8, and has three empty cells. The 8 in r3c7 rules out r1c8 and \
             r1c9. Only r1c2 is left, so the 8 goes there. Cross out 8 in nine cells that share a \
             row, column or box with it."
        );
    }
}
