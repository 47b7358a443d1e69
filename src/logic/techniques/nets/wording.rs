//! A net in words and pictures. Each forced digit is written in, under the next letter.

use super::net::{FIRST_MOVE, Move, Net};
use super::trial::Trial;
use crate::logic::techniques::prelude::*;

/// The overview of a longer net has no arrows between its moves, as they would hide the digits.
const MOST_MOVES_WITH_ARROWS: usize = 6;

pub struct Refutation {
    pub net: Net,
}

/// What has taken a mark away.
#[derive(Clone)]
enum Source {
    /// A digit that is written in, and its letter.
    Written(Candidate, Prose),
    SideArgument,
}

/// What the moves of the arguments around this one have settled.
struct Outside<'a> {
    source_of: &'a dyn Fn(Candidate) -> Option<Source>,
    /// How many digits they have written in.
    written: usize,
}

/// Writes a digit in under a letter, and says so.
fn write(n: &mut Narrator, mark: Candidate, index: usize, role: Role) -> (Source, Prose) {
    let name = n.alias(mark.cell, n.nth_letter(index));
    n.highlight(Highlight::Written(mark, role));
    let claim = prose!(name " is " {role.tag(n.digit(mark.digit))});
    (Source::Written(mark, name), claim)
}

/// Draws the options that a premise has lost, and says what took them.
fn losses(n: &mut Narrator, premise: Premise, lost: &[(Candidate, Source)]) -> Prose {
    let mut causes = Vec::new();
    for (option, source) in lost {
        n.highlight(Highlight::Lost(*option, Role::Denied));
        let name = match source {
            Source::Written(cause, name) => {
                n.edge(EdgeKind::Ray, *cause, *option);
                name.clone()
            }
            Source::SideArgument => "a side argument".into(),
        };
        let cause = match premise {
            Premise::Cell(_) => prose!({Role::Denied.tag(n.digit(option.digit))} " to " name),
            Premise::House(..) => name,
        };
        if !causes.contains(&cause) {
            causes.push(cause);
        }
    }
    list(causes, "and")
}

/// Tells the moves after the assumption. Returns an edge from each cause to the digit it forces.
fn tell_moves(
    n: &mut Narrator,
    net: &Net,
    start: &Trial,
    assumed: Source,
    outside: &Outside,
) -> Vec<[Candidate; 2]> {
    let graph = net.causes(start);
    let (mut sources, mut written, mut edges) = (vec![assumed], outside.written + 1, Vec::new());
    let source_of = |sources: &[Source], at: usize, mark: Candidate| {
        let inside = || graph.causes(at).iter().find(|cause| cause.mark == mark);
        (outside.source_of)(mark).or_else(|| Some(sources[inside()?.by].clone()))
    };
    let lost = |sources: &[Source], at: usize, premise| {
        let lost = start
            .options(premise)
            .filter_map(|option| Some((option, source_of(sources, at, option)?)));
        lost.collect_vec()
    };
    for (at, step) in (FIRST_MOVE..).zip(&net.moves) {
        let (source, text) = match *step {
            Move::Forced(mark, premise) => {
                let lost = lost(&sources, at, premise);
                edges.extend(lost.iter().filter_map(|(_, source)| match source {
                    Source::Written(cause, _) => Some([*cause, mark]),
                    Source::SideArgument => None,
                }));
                let causes = losses(n, premise, &lost);
                let (source, claim) = write(n, mark, written, Role::Follows);
                written += 1;
                let reason = match premise {
                    Premise::Cell(_) if lost.is_empty() => prose!("it has no other mark"),
                    Premise::Cell(_) => prose!("it loses " causes),
                    Premise::House(house, _) if lost.is_empty() => {
                        prose!({n.house(house)} " has no other")
                    }
                    Premise::House(house, _) => {
                        prose!("after " causes ", " {n.house(house)} " has no other")
                    }
                };
                (source, prose!(claim ": " reason "."))
            }
            Move::Refuted(ref side) => {
                let (assumed, claim) = write(n, side.assumed, written, Role::Assumed);
                let around = Outside { source_of: &|mark| source_of(&sources, at, mark), written };
                n.case_with(prose!("A side argument: suppose also that " claim "."), |n| {
                    tell_moves(n, side, start, assumed, &around);
                });
                n.highlight(Highlight::Lost(side.assumed, Role::Denied));
                n.highlight(Highlight::Shade(side.assumed.cell, Role::Denied));
                let denied = prose!({side.assumed.cell} " is not " {n.digit(side.assumed.digit)});
                (Source::SideArgument, prose!("So " {Role::Denied.tag(denied)} "."))
            }
        };
        n.end_move(text);
        sources.push(source);
    }
    let causes = losses(n, net.broken, &lost(&sources, sources.len(), net.broken));
    let text = match net.broken {
        Premise::Cell(_) => prose!("Now " {broken(n, net.broken)} ": it loses " causes "."),
        Premise::House(..) => prose!("Now, after " causes ", " {broken(n, net.broken)} "."),
    };
    n.end_move(text);
    edges
}

/// The contradiction. A house is tinted as a conflict, so that it stands out from the digits.
fn broken(n: &mut Narrator, premise: Premise) -> Prose {
    match premise {
        Premise::Cell(_) => n.broken(premise),
        Premise::House(house, digit) => {
            prose!({n.house_as(house, Role::Conflict)} " has no place for " {Role::Conflict.tag(n.a(digit))})
        }
    }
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
        let (assumed, claim) = write(n, net.assumed, 0, Role::Assumed);
        n.end_move(prose!("Suppose " claim "."));
        let nothing = Outside { source_of: &|_| None, written: 0 };
        let edges = tell_moves(n, net, &Trial::new(n.board), assumed, &nothing);
        n.recap_last();
        if net.moves.len() <= MOST_MOVES_WITH_ARROWS {
            edges.into_iter().for_each(|[cause, forced]| n.edge(EdgeKind::Forces, cause, forced));
        }
        let sides = net.side_assumptions().len();
        let forced = Role::Follows.tag(counted(net.moves.len() - sides, "digit"));
        let helped = (sides > 0).then(|| prose!(", helped by " {counted(sides, "side argument")}));
        let (cell, d) =
            (Role::Removed.tag(net.assumed.cell), Role::Removed.tag(n.digit(net.assumed.digit)));
        Wording {
            look: prose!("Try " d " in " cell ", in pencil only, and write in what it would force."),
            why: prose!("Starting from " {n.alias(net.assumed.cell, n.nth_letter(0))} ", singles force " forced
                " in the order of their letters" helped ". Then " {broken(n, net.broken)} "."),
            so: prose!("That is impossible, so " cell " cannot be " d "."),
            notation: notation(n, net),
        }
    }
}
