//! What a net's explanation says around its moves, and how forums write it.

use std::slice;

use super::cases::{Cases, Outcome};
use super::net::{End, Move, Net, equations_of, sides_of};

use super::squeeze::Effect;
use super::story::{self, name};
use crate::logic::techniques::killer::arithmetic;
use crate::logic::techniques::prelude::*;

/// A case for each option of a cell or a house, or else the one case that refutes a mark.
pub struct Trial {
    pub split: Option<Premise>,
    pub cases: Cases,
}

/// Such as `41 moves and three side cases`.
pub fn extent(net: &Net) -> Prose {
    let sides = sides_of(slice::from_ref(net));
    let moves = sides.iter().map(|side| &side.net).chain([net]).flat_map(Net::lines);
    let moves = moves.filter(|line| line[0].side().is_none()).count();
    let sides = (!sides.is_empty()).then(|| prose!(" and " {counted(sides.len(), "side case")}));
    prose!({counted(moves, "forced move")} sides)
}

/// Tells the reader how far it is to the end of a case.
pub fn preview(net: &Net) -> Prose {
    if net.moves.is_empty() && net.fails() {
        return on_grid(" It fails at once.");
    }
    let ending = if net.fails() { " It will fail after " } else { " It takes " };
    on_grid(prose!(ending {extent(net)} "."))
}

/// Says and draws how a net fails, if it does.
pub fn failure(n: &mut Narrator, net: &Net) -> Option<Prose> {
    match &net.end {
        &End::Broken(premise) => Some(n.broken(premise)),
        End::Missed(squeeze) => {
            n.shade(squeeze.equation().open(), Role::Conflict);
            let sum = Role::Conflict.tag(sum_name(n, &squeeze.equation().sum));
            Some(prose!(sum " cannot be met"))
        }
        End::RulesOut(_) => None,
    }
}

pub fn sum_name(n: &Narrator, sum: &Sum) -> Prose {
    match sum {
        &Sum::Cage(id) => n.cage_name(id),
        Sum::Leftover { houses: zone, .. } => {
            prose!("the " {n.board.shape().house_sum()} " rule in " {houses(zone)})
        }
    }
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
    let assumed = net.assumed.marks().iter().map(placed).join(",");
    [assumed].into_iter().chain(moves).chain(end).join(" -> ")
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

impl Argument for Trial {
    fn equations(&self) -> Vec<&Equation> {
        equations_of(&self.cases.nets)
    }

    fn tell(&self, n: &mut Narrator) -> Wording {
        match self.split {
            Some(premise) => tell_split(n, premise, &self.cases),
            None => tell_refutation(n, &self.cases),
        }
    }
}

fn tell_refutation(n: &mut Narrator, cases: &Cases) -> Wording {
    let (board, net) = (n.board, &cases.nets[0]);
    let Candidate { cell, digit } = net.assumed.marks()[0];
    let cell = n.letter(cell);
    story::tell(n, cases);
    n.show(net.written(), Role::Pattern);
    n.show(net.broken().into_iter().flat_map(|premise| board.options(premise)), Role::Denied);
    let end = failure(n, net);
    Wording {
        look: prose!("Try " {Role::Removed.tag(n.digit(digit))} " in " cell ", in pencil only."),
        why: match net.moves[..] {
            [] => prose!("Then " end "."),
            _ => prose!("After " {Role::Pattern.tag(extent(net))} ", " end "."),
        },
        so: prose!("That is impossible, so " cell " " {cannot_be(n, digit)} "."),
        notation: cases.notation(n),
    }
}

fn tell_split(n: &mut Narrator, premise: Premise, cases: &Cases) -> Wording {
    let options = n.board.options(premise).collect_vec();
    let letters = n.letters(options.iter().map(|option| option.cell).dedup(), "or");
    story::tell(n, cases);
    let digits = Role::Pattern.tag(n.digits(options.iter().map(|it| it.digit).collect(), "or"));
    let choice = match premise {
        Premise::Cell(_) => prose!(letters " is " digits),
        Premise::House(house, _) => prose!({n.house(house)} " has its " digits " in " letters),
    };
    n.show(options.iter().copied(), Role::Pattern);
    let longest = cases.nets.iter().max_by_key(|net| net.length()).map(extent);
    let within = if cases.nets.len() == 1 { "after " } else { "within " };
    let same = if n.removed().len() == 1 { "the same mark" } else { "the same marks" };
    let result = match cases.outcome {
        Outcome::Left(_) if options.len() == 2 => prose!("That case fails"),
        Outcome::Left(_) => prose!("Each case fails"),
        Outcome::Agreed(_) => prose!("Each case rules out " {Role::Removed.tag(same)}),
    };
    Wording {
        look: prose!(choice ". Try " {number(cases.nets.len())} " of those, in pencil only."),
        why: prose!(result ", " within longest "."),
        so: cases.so(n),
        notation: cases.notation(n),
    }
}
