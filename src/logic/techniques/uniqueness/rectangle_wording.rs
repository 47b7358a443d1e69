//! Unique and hidden rectangles in words and pictures.

use std::slice;

use super::Rectangle;
use super::rectangles::{Deadly, Escape};
use crate::logic::techniques::prelude::*;

/// What one way out adds to the words that all rectangles share.
struct WayOut {
    name: &'static str,
    /// A further fact for Look.
    fact: Prose,
    /// What would leave the corners with only the pair.
    supposed: Prose,
    so: Prose,
}

impl Deadly {
    /// A mark of the pair that is removed, or else one whose filling agrees best with the marks.
    fn first_supposed(&self, n: &Narrator) -> Candidate {
        let Rectangle { corners, pair } = self.rectangle;
        let removed = n.removed().iter().copied();
        let removed =
            removed.filter(|mark| corners.contains(&mark.cell) && pair.contains(mark.digit));
        let unmarked = |&mark: &Candidate| {
            self.rectangle.filling(mark).into_iter().filter(|&mark| !n.board.has(mark)).count()
        };
        let any = n.board.among(corners[0], pair).min_by_key(unmarked);
        removed.min_by_key(unmarked).or(any).expect("the first corner holds the pair")
    }

    /// `supposed` is the mark of the pair that the argument starts from.
    fn way_out(&self, n: &mut Narrator, supposed: Candidate) -> WayOut {
        let (pair, roof, removals) = (self.rectangle.pair, self.roof(), n.removals());
        let corners = self.rectangle.corners.into_iter().filter(|&corner| roof.contains(corner));
        let (any, all) = (n.letters(corners.clone(), "or"), n.letters(corners.clone(), "and"));
        let verb = if roof.len() == 1 { " is " } else { " are each " };
        let also = prose!(all verb {n.digits(pair, "or")} " too");
        let start =
            prose!({n.letter(supposed.cell)} " is " {Role::Assumed.tag(n.digit(supposed.digit))});
        let verb = if n.victims().len() == 1 { " is not " } else { " are not " };
        let refuted =
            prose!("So " {n.victim_names()} verb {Role::Removed.tag(n.digit(supposed.digit))} ".");
        let confined = |n: &Narrator, houses: &[House], digit| {
            let houses = list(houses.iter().map(|&house| Role::House.tag(house)), "and");
            prose!(" In " houses ", " {n.a(digit)} " fits only in the corners.")
        };
        match self.escape {
            Escape::Corner => WayOut {
                name: "UR Type 1",
                fact: Prose::default(),
                supposed: also,
                so: prose!("So " all " is neither. Remove " removals "."),
            },
            Escape::Digit(extra) => {
                let holders = roof & n.board.places(extra);
                let ends = corners.map(|corner| n.holder(corner)).collect_vec();
                let aligned = n.board.geometry().houses_holding(roof).next().is_some();
                WayOut {
                    name: if aligned { "UR Type 2" } else { "UR Type 5" },
                    fact: prose!(" " all " can also be " {n.mark(holders, extra, Role::Follows)} "."),
                    supposed: prose!("none of them is " {n.digit(extra)}),
                    so: prose!("So " any " is " {Role::Follows.tag(n.digit(extra))} ". " {n.seen_from(&ends)}),
                }
            }
            Escape::Subset { house, digits, .. } => WayOut {
                name: "UR Type 3",
                fact: Prose::default(),
                supposed: also,
                so: prose!("No other cell of " house " can be " {n.digits(digits, "or")} ". Remove " removals "."),
            },
            Escape::Roof(..) | Escape::Diagonal(..) | Escape::Hidden(..) => WayOut {
                name: match self.escape {
                    Escape::Roof(..) => "UR Type 4",
                    Escape::Diagonal(..) => "UR Type 6",
                    _ => "Hidden UR",
                },
                fact: self
                    .confinement()
                    .map(|(houses, digit)| confined(n, houses, digit))
                    .unwrap_or_default(),
                supposed: start,
                so: refuted,
            },
        }
    }

    /// Shows how one corner's further marks make a naked set with the helpers. Returns that in short.
    fn tell_subset(
        &self,
        n: &mut Narrator,
        house: House,
        helpers: CellSet,
        digits: DigitSet,
    ) -> Prose {
        let roof = self.roof();
        let (any, extras) = (n.letters(roof, "or"), n.board.marks_of(roof) - self.rectangle.pair);
        n.light(roof, extras, Role::Pattern);
        n.end_move(super::because_unique(
            prose!("So " any " is " {Role::Pattern.tag(n.digits(extras, "or"))} "."),
        ));
        let group = n.group(helpers);
        n.light(helpers, digits, group.role);
        let others = if helpers.len() == 1 {
            prose!(group)
        } else {
            prose!("the " {counted(helpers.len(), "cell")} " of " group)
        };
        let all = n.digits(digits, "and");
        let shaded = n.house(house);
        n.end_move(prose!("In " shaded ", " others " can only be " {n.digits(n.board.marks_of(helpers), "or")} "."));
        n.light(roof, extras, Role::Pattern);
        n.light(helpers, digits, group.role);
        n.house(house);
        n.end_move(prose!("With that corner, whichever it is, that makes " {counted(digits.len(), "cell")} " of " shaded
            " with only " all " between them. So they use up all " {number(digits.len())} "."));
        n.light(roof, extras, Role::Pattern);
        n.light(helpers, digits, group.role);
        prose!(" So " any " is " {n.digits(extras, "or")} ", and with " others " uses up " all ".")
    }

    /// The houses that have one digit of the pair only in the corners, if the argument needs any.
    fn confinement(&self) -> Option<(&[House], Digit)> {
        match &self.escape {
            Escape::Roof(house, digit) => Some((slice::from_ref(house), *digit)),
            Escape::Diagonal(lines, digit) | Escape::Hidden(lines, digit) => Some((lines, *digit)),
            Escape::Corner | Escape::Digit(_) | Escape::Subset { .. } => None,
        }
    }

    /// Draws and says why a corner has to take its digit, once the `known` ones are filled.
    fn reason(&self, n: &mut Narrator, mark: Candidate, known: &[Candidate]) -> Option<Prose> {
        let (geometry, name) = (n.board.geometry(), n.letter(mark.cell));
        let digit = Role::Follows.tag(n.digit(mark.digit));
        if self.floor.contains(mark.cell) {
            let &cause = known.iter().find(|other| other.digit != mark.digit)?;
            let lost = Candidate::new(mark.cell, cause.digit);
            n.highlight(Highlight::Lost(lost, Role::Denied));
            n.edge(EdgeKind::Ray, cause, lost);
            return Some(
                prose!(name " shares a " {n.shared_kind([mark.cell, cause.cell])} " with " {n.letter(cause.cell)}
                ", so it is not " {Role::Denied.tag(n.digit(cause.digit))} " but " digit "."),
            );
        }
        let (houses, _) = self.confinement().filter(|confined| confined.1 == mark.digit)?;
        let (&house, taken) = houses.iter().cartesian_product(known).find(|&(&house, other)| {
            CellSet::from([mark.cell, other.cell]).is_subset(geometry.cells_in(house))
        })?;
        let other = n.letter(taken.cell);
        Some(
            prose!({n.house(house)} " has its " {n.digit(mark.digit)} " in " other " or " name ". With "
            other " taken, " name " is " digit "."),
        )
    }

    /// Fills the corners one by one, from the `first`.
    fn tell_forced(&self, n: &mut Narrator, first: Candidate) {
        let mut known = vec![first];
        let filling = self.rectangle.filling(first);
        while let Some((mark, reason)) = filling
            .into_iter()
            .filter(|mark| !known.contains(mark))
            .find_map(|mark| Some((mark, self.reason(n, mark, &known)?)))
        {
            n.highlight(Highlight::Written(mark, Role::Follows));
            n.end_move(reason);
            known.push(mark);
        }
    }

    /// Follows each removed mark to a second solution.
    fn tell_confined(&self, n: &mut Narrator, supposed: &Prose, first: Candidate) {
        n.highlight(Highlight::Written(first, Role::Assumed));
        n.case_with(prose!("Suppose " supposed "."), |n| {
            self.tell_forced(n, first);
            self.rectangle.tell_twin(n, first);
        });
        for &other in n.removed().iter().filter(|&&mark| mark != first) {
            n.highlight(Highlight::Written(other, Role::Assumed));
            let text = prose!("Now suppose instead that " {n.letter(other.cell)} " is " {Role::Assumed.tag(n.digit(other.digit))} ".");
            n.case_with(text, |n| {
                self.tell_forced(n, other);
                self.rectangle.draw_swap(n, other);
                n.end_case("These can swap in the same way, which gives two solutions again.");
            });
        }
    }
}

impl Argument for Deadly {
    fn tell(&self, n: &mut Narrator) -> Wording {
        let Rectangle { corners, pair } = self.rectangle;
        let rectangle = self.rectangle.introduce(n);
        let floor =
            n.letters(corners.into_iter().filter(|&corner| self.floor.contains(corner)), "and");
        let corner = self.first_supposed(n);
        let WayOut { name, fact, supposed, so } = self.way_out(n, corner);
        n.end_backdrop();
        if self.confinement().is_some() {
            self.tell_confined(n, &supposed, corner);
        } else {
            let filling = self.rectangle.write(n, corner, Role::Assumed);
            let opening = prose!("Suppose " supposed ". Then the corners hold only " {n.digits(pair, "and")} ", say " filling ".");
            n.case_with(opening, |n| self.rectangle.tell_twin(n, corner));
        }
        let others =
            self.confinement().map_or(CellSet::EMPTY, |_| n.victims().without(corner.cell));
        let likewise = (!others.is_empty())
            .then(|| prose!(" The same goes for " {n.letters(others, "and")} "."));
        let mut why = prose!({self.rectangle.summary(n, &supposed)} likewise);
        let so = match self.escape {
            Escape::Subset { house, helpers, digits } => {
                why = prose!(why {self.tell_subset(n, house, helpers, digits)});
                so
            }
            _ => super::because_unique(so),
        };
        for &house in self.confinement().iter().flat_map(|confined| confined.0) {
            n.house(house);
        }
        n.light(self.rectangle.cells(), pair, Role::Pattern);
        if let Escape::Digit(extra) = self.escape {
            self.roof().iter().for_each(|corner| n.strike_from(Spot::new(corner, extra)));
        }
        Wording {
            look: prose!(rectangle " " floor " can only be " {Role::Pattern.tag(n.digits(pair, "or"))} "." fact),
            why,
            so,
            notation: self.rectangle.notation(n, name),
        }
    }
}
