//! Elimination and singleton: the two ways in which a digit is placed.

use std::sync::Arc;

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
            Self(placed, Premise::Cell(_)) => Elimination(placed).tell(n),
            Self(placed, Premise::House(house, _)) => Singleton { placed, house }.tell(n),
        }
    }
}

struct Elimination(Candidate);

impl Argument for Elimination {
    fn tell(&self, n: &mut Narrator) -> Wording {
        let (Candidate { cell, digit }, mut left) = (self.0, n.board.shape().digits());
        let (name, d) = (Role::Placed.tag(cell), Role::Placed.tag(n.digit(digit)));
        let exclusions = Exclusion::all(n, cell, left.without(digit));
        n.focus(Focus::Digits);
        n.shade(cell, Role::Placed);
        n.end_backdrop();
        for exclusion in &exclusions {
            left -= exclusion.digits;
            let leaves = n.is_drawing().then(|| {
                for digit in left {
                    n.highlight(Highlight::Mark(Candidate::new(cell, digit), Role::Possible));
                }
                let only = (left.len() == 1).then_some("only ");
                on_grid(prose!(" That leaves " only {n.digits(left, "or")} " for " name "."))
            });
            let mut text = exclusion.tell(n);
            leaves.append_to(&mut text);
            n.end_case(text);
        }
        let any = n.words().any_group.as_str();
        let own = n.is_drawing().then(|| {
            let kinds = exclusions.iter().filter_map(|exclusion| exclusion.group).sorted();
            let kinds =
                kinds.map(Rivalry::kind).dedup().map(|it| Role::House.tag(it)).collect_vec();
            if kinds.is_empty() { any.into() } else { list(&kinds, "or") }
        });
        let is_by_marks_alone = exclusions.iter().all(|exclusion| exclusion.group.is_none());
        Wording {
            look: if is_by_marks_alone {
                prose!(name " has one mark left.")
            } else {
                prose!(name " cannot repeat a digit of its " {either(own, any)} ".")
            },
            why: if n.is_drawing() { all_but(n, &exclusions, digit) } else { Prose::default() },
            so: prose!({off_grid(prose!("Only " d " is left, "))} "so " name " is " d "." {clearing(n, self.0)}),
            notation: "Naked Single".into(),
        }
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

struct Singleton {
    placed: Candidate,
    house: House,
}

impl Argument for Singleton {
    fn tell(&self, n: &mut Narrator) -> Wording {
        let (Candidate { cell, digit }, empty) = (self.placed, n.board.empty_in(self.house));
        let house = n.house(self.house);
        n.focus(Focus::Digits);
        n.end_backdrop();
        let blockades = Blockade::all(n, empty.without(cell), digit);
        for blockade in &blockades {
            let sentence = blockade.tell(n);
            n.end_move(sentence);
        }
        blockades.iter().for_each(|blockade| blockade.draw(n));
        let blockers = blockades.iter().filter(|blockade| blockade.blocker.is_some()).count();
        let copies = Role::Blocker.tag(prose!({n.digit(digit)} {(blockers > 1).then_some("s")}));
        let blocks = match (blockers, blockades.len() - blockers) {
            (0, 0) => None,
            (0, _) => Some(prose!("Earlier deductions rule")),
            (1, 0) => Some(prose!("The " copies " outside it rules")),
            (_, 0) => Some(prose!("The " copies " outside it rule")),
            _ => Some(prose!("The " copies " outside it and earlier deductions rule")),
        };
        let (name, d) = (Role::Placed.tag(cell), Role::Placed.tag(n.digit(digit)));
        Wording {
            look: prose!(house " still needs " {n.a(digit)} {off_grid(prose!(", and has " {counted(empty.len(), "empty cell")}))} "."),
            why: match blocks {
                Some(blocks) => prose!(blocks " out all its empty cells but one."),
                None => on_grid("It has only one empty cell."),
            },
            so: prose!({either(prose!("So the " d " goes in " name), prose!("Only " name " is left, so the " d " goes there"))}
                "." {clearing(n, self.placed)}),
            notation: format!("Hidden Single in {}", self.house),
        }
    }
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
    use crate::grid::{Candidate, Cell, Digit, Symbols};
    use crate::logic::Reasoner;
    use crate::testing::board;

    #[test]
    fn a_digit_with_one_place_in_a_row_goes_there() {
        // The row 1 A 5 9 6 7 2 B C, with A in {3,4,8} and B, C in {3,4}.
        let board = board(&format!("1.59672..{}......8..{}", ".".repeat(9), ".".repeat(54)));
        let marks = |col| format!("{:?}", board.marks(Cell::new(0, col)));
        assert_eq!([marks(1), marks(7), marks(8)], ["{3, 4, 8}", "{3, 4}", "{3, 4}"]);

        let reasoner = Reasoner {
            repertoire: "singles".parse().unwrap(),
            unique_start: None,
            budget: &Budget::unlimited(),
        };
        let step = reasoner.next_step(&board).unwrap();
        assert_eq!(step.technique.id, "hidden-single");
        assert_eq!(
            step.conclusion.placed(),
            Some(Candidate::new(Cell::new(0, 1), Digit::new(8).unwrap()))
        );
        assert_eq!(
            step.explain(&board, Symbols::Standard, &[]).text(),
            "Row 1 still needs an 8, and has three empty cells. The 8 in r3c7 rules out r1c8 and \
             r1c9. Only r1c2 is left, so the 8 goes there. Cross out 8 in nine cells that share a \
             row, column or box with it."
        );
    }
}
