//! Unique and hidden rectangles in words and pictures.

use super::Rectangle;
use super::rectangles::{Deadly, Escape};
use crate::logic::techniques::prelude::*;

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

    fn name(&self, rules: &Rules) -> &'static str {
        match self.escape {
            Escape::Corner => "UR Type 1",
            Escape::Digit(_) if rules.houses_holding(self.roof()).next().is_some() => "UR Type 2",
            Escape::Digit(_) => "UR Type 5",
            Escape::Subset { .. } => "UR Type 3",
            Escape::Confined { name, .. } => name,
        }
    }

    /// Shows how one corner's further marks make a naked set with the helpers, and concludes.
    fn tell_subset(
        &self,
        n: &mut Narrator,
        house: House,
        helpers: CellSet,
        digits: DigitSet,
    ) -> Prose {
        let (roof, group) = (self.roof(), n.group(helpers));
        let any =
            n.letters(self.rectangle.corners.into_iter().filter(|&it| roof.contains(it)), "or");
        let extras = n.board.marks_of(roof) - self.rectangle.pair;
        n.light(roof, extras, Role::Follows);
        n.end_case(prose!("So " any " is " {Role::Follows.tag(n.digits(extras, "or"))} "."));
        let draw = |n: &mut Narrator| {
            n.light(roof, extras, Role::Follows);
            n.light(helpers, digits, Role::Follows);
            n.house(house)
        };
        let all = n.digits(digits, "and");
        let text = prose!("That corner and " group " are " {counted(digits.len(), "cell")} " of " {draw(n)}
            " with only " all " between them, so they use those up.");
        n.end_case(text);
        let joins = on_grid(prose!("So " any " joins " group " in using up " all ". "));
        prose!(joins "The rest of " {draw(n)} " " {cannot_be(n, digits)} "." {remove(n)})
    }

    /// Draws and says why a corner has to take its digit, once the `known` ones are filled.
    fn reason(&self, n: &mut Narrator, mark: Candidate, known: &[Candidate]) -> Option<Prose> {
        let (rules, name) = (n.board.rules(), n.letter(mark.cell));
        let digit = Role::Follows.tag(n.digit(mark.digit));
        if self.floor.contains(mark.cell) {
            let &cause = known.iter().find(|other| other.digit != mark.digit)?;
            let lost = Candidate::new(mark.cell, cause.digit);
            n.highlight(Highlight::Mark(lost, Role::Denied));
            n.edge(EdgeKind::Weak, cause, lost);
            let (house, other) = (n.joining([mark.cell, cause.cell]), n.letter(cause.cell));
            let lost = Role::Denied.tag(n.digit(cause.digit));
            return Some(
                prose!(name " shares " house " with " other ", so it is not " lost " but " digit "."),
            );
        }
        let Escape::Confined { houses, digit: confined, .. } = &self.escape else { return None };
        let (&house, taken) = houses.iter().cartesian_product(known).find(|&(&house, other)| {
            *confined == mark.digit
                && CellSet::from([mark.cell, other.cell]).is_subset(rules.cells_in(house))
        })?;
        let (house, other, d) = (n.house(house), n.letter(taken.cell), n.digit(mark.digit));
        Some(
            prose!(house " has its " d " in " other " or " name ". With " other " taken, " name " is " digit "."),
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

    /// Follows a removed mark to a second solution.
    fn tell_confined(&self, n: &mut Narrator, mark: Candidate, is_first: bool) {
        n.highlight(Highlight::Written(mark, Role::Assumed));
        let claim = prose!({n.letter(mark.cell)} " is " {Role::Assumed.tag(n.digit(mark.digit))});
        let opening = prose!("Suppose " {(!is_first).then_some("instead that ")} claim ".");
        n.suppose(&claim, opening, |n| {
            self.tell_forced(n, mark);
            if is_first {
                self.rectangle.tell_twin(n, mark);
            } else {
                self.rectangle.draw_swap(n, mark);
                n.end_case("These can swap in the same way, which gives two solutions again.");
            }
        });
    }
}

impl Argument for Deadly {
    fn tell(&self, n: &mut Narrator) -> Wording {
        let Rectangle { corners, pair } = self.rectangle;
        let (floor, roof): (Vec<_>, Vec<_>) =
            corners.into_iter().partition(|&corner| self.floor.contains(corner));
        let mut look = prose!({self.rectangle.introduce(n)} {off_grid(prose!(" " {n.letters(floor, "and")} " can only be " {n.digits(pair, "or")} "."))});
        let first = self.first_supposed(n);
        let opening = if let Escape::Confined { ref houses, digit, .. } = self.escape {
            self.tell_confined(n, first, true);
            for &other in n.removed().iter().filter(|&&mark| mark != first) {
                self.tell_confined(n, other, false);
            }
            look = prose!({off_grid(prose!(look " "))} "In " {n.houses(houses)} ", " {n.a(digit)} " fits only in the rectangle's corners.");
            prose!("If " {n.letters(victims(n), "or")} " is " {n.digit(first.digit)} ", they hold")
        } else {
            let claim = prose!("the corners hold only " {n.digits(pair, "and")});
            let opening = prose!("Suppose " claim ", say " {self.rectangle.write(n, first)} ".");
            n.suppose(&claim, opening, |n| self.rectangle.tell_twin(n, first));
            prose!("Leave them")
        };
        let so = match self.escape {
            Escape::Digit(extra) => one_of(n, &roof, extra),
            Escape::Subset { house, helpers, digits } => {
                self.tell_subset(n, house, helpers, digits)
            }
            _ => {
                let losing = corners.into_iter().filter(|&corner| victims(n).contains(corner));
                let losing = losing.collect_vec();
                let only = matches!(self.escape, Escape::Corner)
                    .then_some(", the only one with other marks,");
                prose!("So " {n.letters(losing, "and")} only " " {cannot_be(n, removed_digits(n))} ".")
            }
        };
        n.light(self.rectangle.cells(), pair, Role::Pattern);
        let (why, name) = (self.rectangle.summary(n, opening), self.name(n.rules()));
        Wording { look, why, so, notation: self.rectangle.notation(n, name) }
    }
}
