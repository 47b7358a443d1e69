//! Unique and hidden rectangles in words and pictures.

use super::rectangles::{Deadly, Escape};
use super::{Rectangle, Supposition};
use crate::logic::techniques::prelude::*;

/// What one way out adds to the words that all rectangles share.
struct WayOut {
    name: &'static str,
    /// A further fact for Look.
    fact: Prose,
    supposition: Supposition,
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
        let also = Supposition::either_way(prose!(all verb {n.digits(pair, "or")} " too"));
        let start =
            prose!({n.letter(supposed.cell)} " is " {Role::Assumed.tag(n.digit(supposed.digit))});
        let rest_of_roof = n.letters(roof.without(supposed.cell), "and");
        let nor = (n.victims().len() > 1)
            .then(|| prose!(" Nor is " rest_of_roof ", for the same reason."));
        let refuted = prose!("So " {n.names(supposed.cell.into())} " is not " {Role::Removed.tag(n.digit(supposed.digit))} "." nor);
        let floor =
            self.rectangle.corners.into_iter().filter(|&corner| self.floor.contains(corner));
        let floor = n.letters(floor, "and");
        let confined = |n: &mut Narrator, houses: &[House], digit| {
            let houses = list(houses.iter().map(|&house| n.house(house)), "and");
            prose!(" In " houses ", " {n.a(digit)} " fits only in the corners.")
        };
        match self.escape {
            Escape::Corner => WayOut {
                name: "UR Type 1",
                fact: Prose::default(),
                supposition: also,
                so: prose!("So " all " is neither. Remove " removals "."),
            },
            Escape::Digit(extra) => {
                let holders = roof & n.board.places(extra);
                let ends = corners.map(|corner| n.holder(corner)).collect_vec();
                let aligned = n.board.geometry().houses_holding(roof).next().is_some();
                WayOut {
                    name: if aligned { "UR Type 2" } else { "UR Type 5" },
                    fact: prose!(" " all " can also be " {n.mark(holders, extra, Role::Follows)} "."),
                    supposition: Supposition::either_way(
                        prose!("none of them is " {n.digit(extra)}),
                    ),
                    so: prose!("So " any " is " {Role::Follows.tag(n.digit(extra))} ". " {n.seen_from(&ends)}),
                }
            }
            Escape::Subset { house, helpers, digits } => {
                let extras = n.board.marks_of(roof) - pair;
                n.light(roof, extras, Role::Follows);
                n.light(helpers, digits, Role::Follows);
                let (helpers, house) = (n.group(helpers), n.house(house));
                let [extras, taken] = [(extras, "or"), (digits, "and")]
                    .map(|(set, word)| Role::Follows.tag(n.digits(set, word)));
                WayOut {
                    name: "UR Type 3",
                    fact: Prose::default(),
                    supposition: also,
                    so: prose!("So " any " is " extras ". That cell and " helpers " then use up " taken " in " house
                        ". Remove " removals "."),
                }
            }
            Escape::Roof(house, digit) => WayOut {
                name: "UR Type 4",
                fact: confined(n, &[house], digit),
                supposition: Supposition {
                    supposed: start,
                    leads_to: prose!("Then " house " has its " {n.digit(digit)} " in " rest_of_roof ", and " floor " have to differ from those:"),
                },
                so: refuted,
            },
            Escape::Diagonal(lines, digit) => WayOut {
                name: "UR Type 6",
                fact: confined(n, &lines, digit),
                supposition: Supposition {
                    supposed: start,
                    leads_to: prose!("Then " floor " are not, so " {lines.into_iter().find(|&line| !n.board.geometry().cells_in(line).contains(supposed.cell))}
                        " has its " {n.digit(digit)} " in " rest_of_roof ". That makes"),
                },
                so: refuted,
            },
            Escape::Hidden(lines @ [row, column], digit) => {
                let [first, beside, _, below] =
                    self.rectangle.corners.map(|corner| n.letter(corner));
                let leads_to = prose!("Then " row " has its " {n.digit(digit)} " in " below ", and " column " in " beside
                    ". So " first " is not " {n.digit(digit)} ", which makes");
                WayOut {
                    name: "Hidden UR",
                    fact: confined(n, &lines, digit),
                    supposition: Supposition { supposed: start, leads_to },
                    so: refuted,
                }
            }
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
        let WayOut { name, fact, supposition, so } = self.way_out(n, corner);
        n.end_backdrop();
        let why = self.rectangle.show_both_ways(n, supposition, corner);
        n.light(self.rectangle.cells(), pair, Role::Pattern);
        if let Escape::Digit(extra) = self.escape {
            self.roof().iter().for_each(|corner| n.strike_from(Spot::new(corner, extra)));
        }
        Wording {
            look: prose!(rectangle " " floor " can only be " {Role::Pattern.tag(n.digits(pair, "or"))} "." fact),
            why,
            so: super::because_unique(so),
            notation: self.rectangle.notation(n, name),
        }
    }
}
