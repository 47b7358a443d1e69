//! What a net's explanation says around its moves, and how forums write it.

use super::cases::{Cases, Outcome};
use std::slice;

use super::net::{End, Move, Net, equations_of};
use super::outline::{extent, failure};
use super::squeeze::Effect;
use super::story::{Story, name};
use crate::logic::sums::Equation;
use crate::logic::techniques::killer::arithmetic;
use crate::logic::techniques::prelude::*;

/// A mark, and the net that refutes it.
pub struct Refutation {
    pub mark: Candidate,
    pub net: Net,
}

/// A cell or a house, and a case for each of its options.
pub struct SplitNet {
    pub premise: Premise,
    pub cases: Cases,
}

fn notation(n: &Narrator, net: &Net) -> String {
    let placed = |mark: &Candidate| format!("{}={}", mark.cell, n.digit(mark.digit));
    let moves = net.moves.iter().map(|step| match step {
        Move::Forced(mark, _) => placed(mark),
        Move::Refuted(side) => format!("[{}]", notation(n, &side.net)),
        Move::Squeezed(squeeze) => match squeeze.effect {
            Effect::Fills(mark) => placed(&mark),
            Effect::Excludes(mark) => format!("{}<>{}", mark.cell, n.digit(mark.digit)),
            Effect::Fails => String::new(),
        },
    });
    let end = match net.end {
        End::Broken(Premise::Cell(cell)) => Some(format!("{cell} empty")),
        End::Broken(Premise::House(house, digit)) => {
            Some(format!("no {} in {house}", n.digit(digit)))
        }
        End::Missed(ref squeeze) => {
            Some(format!("not {}", arithmetic::notation(squeeze.equation())))
        }
        End::RulesOut(_) => None,
    };
    [net.assumed.marks().iter().map(placed).join(",")]
        .into_iter()
        .chain(moves)
        .chain(end)
        .join(" -> ")
}

impl Cases {
    pub fn notation(&self, n: &Narrator) -> String {
        self.nets.iter().map(|net| notation(n, net)).join(" || ")
    }

    /// The conclusion, where each case supposes one mark.
    pub fn so(&self, n: &Narrator) -> Prose {
        match self.outcome {
            Outcome::Left(left) => {
                let claim =
                    |mark: &Candidate| prose!({name(n, mark.cell)} " is " {n.digit(mark.digit)});
                prose!("Only one case is left: " {Role::Placed.tag(list(left.marks().iter().map(claim), "and"))} ".")
            }
            Outcome::Agreed(_) => prose!("One of the cases is true, so remove " {removals(n)} "."),
        }
    }
}

impl Argument for Refutation {
    fn equations(&self) -> Vec<&Equation> {
        equations_of(slice::from_ref(&self.net))
    }

    fn tell(&self, n: &mut Narrator) -> Wording {
        let Self { mark, net } = self;
        let (cell, d) = (n.letter(mark.cell), n.digit(mark.digit));
        Story::default().tell_alone(n, net);
        net.written().for_each(|mark| n.highlight(Highlight::Mark(mark, Role::Pattern)));
        for lost in net.broken().into_iter().flat_map(|premise| n.board.options(premise)) {
            n.highlight(Highlight::Mark(lost, Role::Denied));
        }
        let end = failure(n, net);
        Wording {
            look: prose!("Try " {Role::Removed.tag(d)} " in " cell ", in pencil only."),
            why: match net.moves[..] {
                [] => prose!("Then " end "."),
                _ => prose!("After " {Role::Pattern.tag(extent(net))} ", " end "."),
            },
            so: prose!("That is impossible, so " cell " " {Role::Removed.tag(prose!("cannot be " d))} "."),
            notation: notation(n, net),
        }
    }
}

impl Argument for SplitNet {
    fn equations(&self) -> Vec<&Equation> {
        equations_of(&self.cases.nets)
    }

    fn tell(&self, n: &mut Narrator) -> Wording {
        let options = n.board.options(self.premise).collect_vec();
        let cells: CellSet = options.iter().map(|option| option.cell).collect();
        let letters = n.letters(cells, "or");
        Story::default().tell_cases(n, &self.cases);
        let choice = match self.premise {
            Premise::Cell(cell) => {
                prose!(letters " is " {Role::Pattern.tag(n.digits(n.board.marks(cell), "or"))})
            }
            Premise::House(house, digit) => {
                prose!({n.house(house)} " has its " {Role::Pattern.tag(n.digit(digit))} " in " letters)
            }
        };
        options.iter().for_each(|&option| n.highlight(Highlight::Mark(option, Role::Pattern)));
        let longest = self.cases.nets.iter().max_by_key(|net| net.length()).map(extent);
        let within = if self.cases.nets.len() == 1 { "after " } else { "within " };
        let result = match self.cases.outcome {
            Outcome::Left(_) if options.len() == 2 => prose!("That case fails"),
            Outcome::Left(_) => prose!("Each case fails"),
            Outcome::Agreed(_) => {
                prose!("Each case rules out " {Role::Removed.tag(if n.removed().len() == 1 { "the same mark" } else { "the same marks" })})
            }
        };
        Wording {
            look: prose!(choice ". Try " {number(self.cases.nets.len())} " of those, in pencil only."),
            why: prose!(result ", " within longest "."),
            so: self.cases.so(n),
            notation: self.cases.notation(n),
        }
    }
}
