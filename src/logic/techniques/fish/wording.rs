//! A fish in words and pictures. A picture shades the base lines or the cover lines, since both
//! at once would make a plaid.

use super::Fish;
use crate::logic::techniques::prelude::*;

/// Such as `r26`.
fn abbreviated(lines: &[House]) -> String {
    let gap = if lines.iter().any(|line| line.number() >= 9) { "," } else { "" };
    let numbers = lines.iter().map(|line| line.number() + 1).join(gap);
    format!("{}{numbers}", &lines[0].kind.name()[..1])
}

impl Fish {
    /// The places in the base lines, fins aside.
    fn body(&self, board: &Board) -> CellSet {
        places_along(board, self.digit, self.base.iter().copied()) - self.fins
    }

    /// One way in which the base lines could take the digit within the body, if there is any.
    fn example(&self, board: &Board) -> Option<Vec<Cell>> {
        let (rules, body) = (board.rules(), self.body(board));
        let options =
            self.base.iter().map(|&line| (body & rules.cells_in(line)).iter().collect_vec());
        options.multi_cartesian_product().find(|cells| {
            cells.iter().tuple_combinations().all(|(&a, &b)| !rules.peers(a).contains(b))
        })
    }

    /// Shows that the base lines use up the cover lines.
    fn show_count(&self, n: &mut Narrator) {
        let (size, crossing) = (number(self.base.len()), self.cover[0].kind.name());
        let (body, d) = (self.body(n.board), n.digit(self.digit));
        let these = prose!("these " {n.mark(body, self.digit, Role::Pattern)} "s");
        let text = prose!({n.houses(&self.base)} " each need one of " these ". That makes " size " " d "s.");
        n.end_aside(text);

        n.light(body, self.digit, Role::Pattern);
        let text = prose!("Their places all lie in " {n.houses(&self.cover)} ". Each " {self.base[0].kind.name()} " takes a different " crossing
            ", so each of those gets one.");
        n.end_aside(text);

        let Some(example) = self.example(n.board) else { return };
        n.houses(&self.cover);
        let chosen = n.mark(example.into_iter().collect::<CellSet>(), self.digit, Role::Assumed);
        let in_cover = places_along(n.board, self.digit, self.cover.iter().copied());
        n.light(in_cover - body, self.digit, Role::Denied);
        n.light(victims(n), self.digit, Role::Removed);
        let text = prose!("Here is one way to choose the " chosen "s. In this and any other, the " crossing
            "s have no room for " {Role::Removed.tag(prose!("another " d))} ".");
        n.end_aside(text);
    }

    /// Draws the overview, and says what it shows.
    fn look(&self, n: &mut Narrator) -> Prose {
        n.light(self.body(n.board) | self.fins, self.digit, Role::Pattern);
        self.cover.iter().for_each(|&line| n.highlight(Highlight::Named(line)));
        prose!("In " {n.houses(&self.base)} ", " {n.a(self.digit)} " fits only in " {Role::Pattern.tag(houses(&self.cover))})
    }

    fn tell_finned(&self, n: &mut Narrator, notation: String) -> Wording {
        let (fin, d) = (n.group(self.fins), n.digit(self.digit));
        let supposed = n.mark(self.fins, self.digit, Role::Assumed);
        let result = ruled_out_by(n, " It then", &[Spot::new(self.fins, self.digit)]);
        n.end_aside(prose!("Suppose the fin " fin " has the " supposed "." result));

        n.light(self.body(n.board), self.digit, Role::Pattern);
        let claim = prose!(fin " has no " {n.mark(self.fins, self.digit, Role::AssumedFalse)});
        let opening = prose!("Otherwise " claim ", and " {n.houses(&self.base)} " have only their other " d "s.");
        n.suppose(&claim, on_grid(opening), |n| self.show_count(n));

        let size = number(self.base.len());
        let [line, crossing] = [self.base[0].kind, self.cover[0].kind].map(HouseKind::name);

        let sees = either(prose!("sees " fin), prose!("shares a box with " fin));
        Wording {
            look: prose!({self.look(n)} ", or fin " fin "."),
            why: prose!("Either " fin " has the " d ", or " size " " line "s fill " size " " crossing "s with " d "s."),
            so: prose!("So outside those " line "s, a cell of those " crossing "s that " sees " "
                {cannot_be(n, self.digit)} "." {remove(n)}),
            notation: format!("{notation} f{}", notation::cells(n, self.fins)),
        }
    }
}

impl Argument for Fish {
    fn tell(&self, n: &mut Narrator) -> Wording {
        n.focus(Focus::Solo(self.digit));
        n.end_backdrop();
        let d = n.digit(self.digit);
        let notation = format!("{d} {} {}", abbreviated(&self.base), abbreviated(&self.cover));
        if !self.fins.is_empty() {
            return self.tell_finned(n, notation);
        }
        if n.is_drawing() {
            self.show_count(n);
        }
        let (size, line, crossing) =
            (number(self.base.len()), self.base[0].kind.name(), self.cover[0].kind.name());

        Wording {
            look: prose!({self.look(n)} "."),
            why: prose!("These " size " " line "s need " size " " d "s, so they put one in each of those " crossing "s."),
            so: rest_of(n, prose!("those " crossing "s"), self.digit),
            notation,
        }
    }
}
