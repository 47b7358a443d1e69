//! Unique and hidden rectangles in words and pictures.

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
    fn way_out(&self, n: &mut Narrator) -> WayOut {
        let (pair, roof, removals) = (self.rectangle.pair, self.roof(), n.removals());
        let corners = self.rectangle.corners.into_iter().filter(|&corner| roof.contains(corner));
        let (any, all) = (n.letters(corners.clone(), "or"), n.letters(corners.clone(), "and"));
        let (either, lost) = (n.digits(pair, "or"), n.digits(n.removed_digits(), "or"));
        let also =
            prose!(all {if roof.len() == 1 { " were " } else { " were each " }} either " too");
        let confined = |n: &mut Narrator, houses: &[House], digit| {
            let houses = list(houses.iter().map(|&house| n.house(house)), "and");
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
                    supposed: prose!("none of them were " {n.digit(extra)}),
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
                    supposed: also,
                    so: prose!("So " any " is " extras ". That cell and " helpers " then use up " taken " in " house
                        ". Remove " removals "."),
                }
            }
            Escape::Roof(house, digit) => WayOut {
                name: "UR Type 4",
                fact: confined(n, &[house], digit),
                supposed: prose!(any " were " lost ", making the other " {n.digit(digit)}),
                so: prose!("So remove " removals "."),
            },
            Escape::Diagonal(lines, digit) => WayOut {
                name: "UR Type 6",
                fact: confined(n, &lines, digit),
                supposed: prose!(any " were " lost ", making the other " lost " too"),
                so: prose!("So remove " removals "."),
            },
            Escape::Hidden(lines, digit) => {
                let [_, beside, opposite, below] = self.rectangle.corners;
                let opposite = n.letter(opposite);
                WayOut {
                    name: "Hidden UR",
                    fact: confined(n, &lines, digit),
                    supposed: prose!(opposite " were " lost ", making " {n.letters([beside, below], "and")} " " {n.digit(digit)}),
                    so: prose!("So remove " removals "."),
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
        let WayOut { name, fact, supposed, so } = self.way_out(n);
        n.end_backdrop();
        // Where a mark of the pair is removed, the first solution is the one that has it.
        let on_corner =
            |mark: &&Candidate| corners.contains(&mark.cell) && pair.contains(mark.digit);
        let corner =
            n.removed().iter().find(on_corner).copied().or(n.board.among(corners[0], pair).next());
        let why = self.rectangle.show_both_ways(
            n,
            supposed,
            corner.expect("the first corner holds the pair"),
        );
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
