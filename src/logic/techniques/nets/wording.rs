//! A net in words, one move at a time.

use super::net::{Move, Net};
use crate::logic::techniques::prelude::*;

pub struct Refutation {
    pub net: Net,
    pub chains_only: bool,
}

/// The digits that stand at some point of the argument.
type Supposed = Vec<Candidate>;

/// Such as `5 (r1c1) or 3 (r4c2)`: each option that the premise has lost, and what took it.
fn losses(
    n: &mut Narrator,
    premise: Premise,
    kept: Option<Candidate>,
    supposed: &Supposed,
) -> Prose {
    let (board, geometry) = (n.board, n.board.geometry());
    let lost = board.options(premise).filter(|&option| Some(option) != kept).map(|option| {
        n.highlight(Highlight::Mark(option, Role::Denied));
        let cause = match supposed.iter().find(|placed| placed.rules_out(option, geometry)) {
            Some(placed) if placed.cell == option.cell => {
                prose!("it is " {n.digit(placed.digit)})
            }
            Some(placed) => prose!({placed.cell} " is " {n.digit(placed.digit)}),
            None => "ruled out above".into(),
        };
        match premise {
            Premise::Cell(_) => prose!({n.digit(option.digit)} " (" cause ")"),
            Premise::House(..) => prose!({option.cell} " (" cause ")"),
        }
    });
    let lost = list(lost, "or");
    match premise {
        Premise::Cell(cell) => prose!(cell " cannot be " lost),
        Premise::House(house, digit) => {
            prose!("the " {n.digit(digit)} " of " {n.house(house)} " cannot go in " lost)
        }
    }
}

fn claim(n: &mut Narrator, mark: Candidate, role: Role) -> Prose {
    prose!({n.cells(mark.cell, mark.digit, role, "")} " is " {n.digit(mark.digit)})
}

fn tell_moves(n: &mut Narrator, net: &Net, supposed: &mut Supposed) {
    let before = supposed.len();
    supposed.push(net.assumed);
    for step in &net.moves {
        match *step {
            Move::Forced(mark, premise) => {
                let lost = losses(n, premise, Some(mark), supposed);
                let result = claim(n, mark, Role::Follows);
                n.end_move(prose!(lost ", so " result "."));
                supposed.push(mark);
            }
            Move::Refuted(ref side) => {
                let assumption = claim(n, side.assumed, Role::Assumed);
                let opening = prose!("A side argument: suppose also that " assumption ".");
                n.case_with(opening, |n| tell_moves(n, side, supposed));
                let Candidate { cell, digit } = side.assumed;
                let cell = n.cells(cell, digit, Role::Denied, "");
                n.end_move(prose!("That is impossible, so " cell " is not " {n.digit(digit)} "."));
            }
        }
    }
    let (lost, broken) = (losses(n, net.broken, None, supposed), n.broken(net.broken));
    n.end_move(prose!("But " lost ": " broken "."));
    supposed.truncate(before);
}

fn notation(n: &Narrator, net: &Net) -> String {
    let placed = |mark: Candidate| format!("{}={}", mark.cell, n.digit(mark.digit));
    let moves = net.moves.iter().map(|step| match step {
        Move::Forced(mark, _) => placed(*mark),
        Move::Refuted(side) => format!("[{}]", notation(n, side)),
    });
    let end = match net.broken {
        Premise::Cell(cell) => format!("{cell} empty"),
        Premise::House(house, digit) => format!("no {} in {house}", n.digit(digit)),
    };
    [placed(net.assumed)].into_iter().chain(moves).chain([end]).join(" -> ")
}

impl Argument for Refutation {
    fn tell(&self, n: &mut Narrator) -> Wording {
        let net = &self.net;
        let assumption = claim(n, net.assumed, Role::Assumed);
        n.end_move(prose!("Suppose " assumption "."));
        tell_moves(n, net, &mut Vec::new());
        let mut forced = 0;
        for step in &net.moves {
            match step {
                Move::Forced(mark, _) => {
                    forced += 1;
                    n.highlight(Highlight::Mark(*mark, Role::Follows));
                }
                Move::Refuted(side) => n.highlight(Highlight::Mark(side.assumed, Role::Denied)),
            }
        }
        let (cell, d) = (Role::Removed.tag(net.assumed.cell), n.digit(net.assumed.digit));
        let (moves, broken) =
            (Role::Follows.tag(counted(forced, "forced move")), n.broken(net.broken));
        let why = match net.moves.len() - forced {
            0 if self.chains_only => {
                prose!("Chains of either-or links branch out from it, with " moves " in all. Where they meet, " broken ".")
            }
            0 => {
                prose!(moves " follow, each a single made by the moves before it. After them, " broken ".")
            }
            sides => {
                prose!("With " moves ", and " {counted(sides, "side argument")} " to rule out further marks in the same way, " broken ".")
            }
        };
        Wording {
            look: prose!("Try " d " in " cell ", in pencil only, and follow what it would force."),
            why,
            so: prose!("That is impossible, so " cell " cannot be " d "."),
            notation: notation(n, net),
        }
    }
}
