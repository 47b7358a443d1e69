//! What a net's explanation says around its moves, and how forums write it.

use super::cases::{Cases, Upshot};
use super::net::{Net, NetEnd, NetMove};
use super::story::{Story, broken, extent};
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
        NetMove::Forced(mark, _) => placed(mark),
        NetMove::Refuted(side) => format!("[{}]", notation(n, &side.net)),
    });
    let end = match net.end {
        NetEnd::Broken(Premise::Cell(cell)) => Some(format!("{cell} empty")),
        NetEnd::Broken(Premise::House(house, digit)) => {
            Some(format!("no {} in {house}", n.digit(digit)))
        }
        NetEnd::RulesOut(_) => None,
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
            Upshot::Left(_) => prose!("Only one way is left: " {n.headline()} "."),
            Upshot::Agreed(_) => prose!("One of the cases is true, so remove " {n.removals()} "."),
        }
    }
}

impl Argument for Refutation {
    fn tell(&self, n: &mut Narrator) -> Wording {
        let Self { mark, net } = self;
        Story::default().tell_alone(n, net);
        n.recap_last();
        let forced = net.forced().count();
        let moves = if forced == net.moves.len() {
            prose!("follow " {Role::Follows.tag(counted(forced, "forced move"))} ", letter by letter")
        } else {
            prose!("follow " {extent(net)})
        };
        let end = net.broken().map(|premise| broken(n, premise));
        let (cell, digit) =
            (n.alias(mark.cell, n.nth_letter(0)), Role::Removed.tag(n.digit(mark.digit)));
        Wording {
            look: prose!("Try " digit " in " cell ", in pencil only, and write in what it would force."),
            why: prose!("Starting from " cell ", " moves ". Then " end "."),
            so: prose!("That is impossible, so " cell " cannot be " digit "."),
            notation: notation(n, net),
        }
    }
}

impl Argument for SplitNet {
    fn tell(&self, n: &mut Narrator) -> Wording {
        let options = n.board.options(self.premise).collect_vec();
        let cells: CellSet = options.iter().map(|option| option.cell).collect();
        let letters = n.letters(cells, "or");
        let why = Story::default().tell_cases(n, &self.cases);
        let choice = match self.premise {
            Premise::Cell(cell) => {
                prose!(letters " is " {Role::Pattern.tag(n.digits(n.board.marks(cell), "or"))})
            }
            Premise::House(house, digit) => {
                prose!({n.house(house)} " has its " {Role::Pattern.tag(n.digit(digit))} " in " letters)
            }
        };
        options.iter().for_each(|&option| n.highlight(Highlight::Mark(option, Role::Pattern)));
        let tried = match self.cases.outcome {
            Upshot::Left(_) if options.len() == 2 => "one",
            Upshot::Left(_) => "all but one",
            Upshot::Agreed(_) => "each",
        };
        Wording {
            look: prose!(choice ". Try " tried ", in pencil only, and write in what that forces."),
            why,
            so: self.cases.so(n),
            notation: self.cases.notation(n),
        }
    }
}
