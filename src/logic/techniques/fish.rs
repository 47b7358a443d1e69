//! Fish: some rows have a digit only in as many columns, or the other way round.

use super::prelude::*;
use crate::grid::Geometry;
use crate::logic::slots::{Slots, choices};

/// The base lines each need the digit. The cover lines cross them, and are where they can have it.
struct Fish {
    digit: Digit,
    base: Vec<House>,
    cover: Vec<House>,
    /// Places in the base lines that the cover misses. They all lie in one box.
    fins: CellSet,
}

/// A base line, and the cover lines in which it has the digit.
type BaseLine = (House, Slots);

pub fn basic<const SIZE: usize>(scan: &Scan, sink: &mut Sink) -> Flow {
    bases(
        scan,
        sink.changes.digits,
        SIZE,
        |_| 0,
        |digit, base, spread| {
            if spread.len() == SIZE { offer(scan.board, sink, digit, base, spread) } else { GO_ON }
        },
    )
}

pub fn finned<const SIZE: usize>(scan: &Scan, sink: &mut Sink) -> Flow {
    let geometry = scan.board.geometry();
    bases(
        scan,
        sink.changes.digits,
        SIZE,
        |kind| box_extent(geometry, kind).1,
        |digit, base, spread| {
            if spread.len() <= SIZE {
                return GO_ON;
            }
            let (across, along) = box_extent(geometry, base[0].0.kind);
            for band in base.iter().map(|line| line.0.number() / across).dedup() {
                let outside = base.iter().filter(|line| line.0.number() / across != band);
                let outside = outside.fold(Slots::default(), |union, line| union | line.1);
                if outside.len() > SIZE {
                    continue;
                }
                for start in (0..geometry.side()).step_by(along) {
                    // All that lies outside the fins' box has to be covered.
                    let needed = outside | (spread - Slots::span(start..start + along));
                    let Some(spare) = SIZE.checked_sub(needed.len()) else { continue };
                    for extra in (spread - needed).iter().combinations(spare) {
                        let mut cover = needed;
                        extra.into_iter().for_each(|slot| cover.insert(slot));
                        if !(cover & Slots::span(start..start + along)).is_empty() {
                            offer(scan.board, sink, digit, base, cover)?;
                        }
                    }
                }
            }
            GO_ON
        },
    )
}

/// How many lines of this kind pass through a box, and how many of each line's cells it holds.
fn box_extent(geometry: Geometry, kind: HouseKind) -> (usize, usize) {
    match kind {
        HouseKind::Row => (geometry.box_rows(), geometry.box_cols()),
        _ => (geometry.box_cols(), geometry.box_rows()),
    }
}

/// Visits each set of `size` parallel lines in which a digit spreads over at most `slack` more.
fn bases(
    scan: &Scan,
    digits: DigitSet,
    size: usize,
    slack: impl Fn(HouseKind) -> usize,
    mut visit: impl FnMut(Digit, &[BaseLine], Slots) -> Flow,
) -> Flow {
    let geometry = scan.board.geometry();
    let mut lines = Vec::new();
    for (digit, kind) in digits.iter().cartesian_product([HouseKind::Row, HouseKind::Column]) {
        let houses = (0..geometry.side()).map(|number| House::new(kind, number));
        lines.clear();
        lines.extend(
            houses.map(|house| (house, scan.slots(house, digit))).filter(|line| line.1.len() >= 2),
        );
        let widest = size + slack(kind);
        if lines.len() > size {
            choices(
                &lines,
                size..=size,
                |spread| spread.len() <= widest,
                |base, spread| visit(digit, base, spread),
            )?;
        }
    }
    GO_ON
}

fn offer(board: &Board, sink: &mut Sink, digit: Digit, base: &[BaseLine], cover: Slots) -> Flow {
    let crossing = base[0].0.kind.crossing();
    let base = || base.iter().map(|line| line.0);
    let cover = || cover.iter().map(move |number| House::new(crossing, number));
    let (in_base, in_cover) = (places(board, digit, base()), places(board, digit, cover()));
    let fins = in_base - in_cover;
    let victims = (in_cover - in_base) & board.geometry().common_peers(fins);
    if victims.is_empty() {
        return GO_ON;
    }
    let fish = Fish { digit, base: base().collect(), cover: cover().collect(), fins };
    sink.offer(
        Conclusion::remove(digit, victims),
        base().map(|line| Premise::House(line, digit)),
        fish,
    )
}

fn places(board: &Board, digit: Digit, lines: impl Iterator<Item = House>) -> CellSet {
    lines.fold(CellSet::EMPTY, |cells, line| cells | board.places_in(line, digit))
}

/// Such as `rows 2 and 6`.
fn named(lines: &[House]) -> Prose {
    prose!({lines[0].kind.name()} "s " {list(lines.iter().map(|line| line.number() + 1), "and")})
}

/// Such as `r26`.
fn abbreviated(lines: &[House]) -> String {
    let gap = if lines.iter().any(|line| line.number() >= 9) { "," } else { "" };
    format!(
        "{}{}",
        &lines[0].kind.name()[..1],
        lines.iter().map(|line| line.number() + 1).join(gap)
    )
}

impl Fish {
    /// The places in the base lines, fins aside.
    fn body(&self, board: &Board) -> CellSet {
        places(board, self.digit, self.base.iter().copied()) - self.fins
    }

    /// Draws the body, and the lines that cover it.
    fn draw_body(&self, n: &mut Narrator) {
        n.light(self.body(n.board), self.digit, Role::Pattern);
        self.cover.iter().for_each(|&line| _ = n.crossing(line));
    }

    /// Why the base lines use up the cover lines.
    fn counting(&self, n: &Narrator) -> Prose {
        let (size, line, crossing) =
            (number(self.base.len()), self.base[0].kind.name(), self.cover[0].kind.name());
        prose!("Each of these " line "s needs " {n.a(self.digit)} ", each in a different " crossing ". That uses up all " size ".")
    }

    /// One legal way in which the base lines could take the digit, if the body has one.
    fn example(&self, board: &Board) -> Option<Vec<Cell>> {
        let (geometry, body) = (board.geometry(), self.body(board));
        let options =
            self.base.iter().map(|&line| (body & geometry.cells_in(line)).iter().collect_vec());
        options.multi_cartesian_product().find(|cells| {
            cells.iter().tuple_combinations().all(|(&a, &b)| !geometry.peers(a).contains(b))
        })
    }

    /// The base lines take the cover lines one by one, as in an example.
    fn tell_count(&self, n: &mut Narrator) {
        let Some(example) = self.example(n.board) else {
            self.draw_body(n);
            return n.end_move(self.counting(n));
        };
        let (geometry, kind, d) = (n.board.geometry(), self.cover[0].kind, n.digit(self.digit));
        let mut open = self.body(n.board);
        for (index, (&line, cell)) in self.base.iter().zip(example.clone()).enumerate() {
            let places = open & geometry.cells_in(line);
            n.light(cell, self.digit, if places.len() > 1 { Role::Assumed } else { Role::Follows });
            let taken = geometry.house_of(cell, kind);
            open -= geometry.cells_in(taken);
            let choice = prose!({if places.len() > 1 { "say " } else { "which leaves " }} {n.crossing(taken)});
            let line = Role::House.tag(line);
            n.end_move(match index {
                0 if places.len() == 1 => prose!(line " needs " {n.a(self.digit)} ", and has only " {Role::Pattern.tag(taken)} " for it."),
                0 => prose!(line " needs " {n.a(self.digit)} " in one of those " {kind.name()} "s, " choice "."),
                _ => prose!("The " d " of " line " has to be in another " {kind.name()} ", " choice "."),
            });
        }
        self.cover.iter().for_each(|&line| _ = n.crossing(line));
        example.into_iter().for_each(|cell| n.light(cell, self.digit, Role::Assumed));
        let size = number(self.base.len());
        n.end_move(prose!("Whatever the choices, " size " " d "s in " size " different " {kind.name()} "s use up " {Role::Pattern.tag(named(&self.cover))} "."));
    }

    /// An X-Wing's digits lie on one diagonal or the other, and each gets a picture.
    fn tell_diagonals(&self, n: &mut Narrator, corners: [Cell; 4]) {
        n.letters(corners, "and");
        let [a, b, c, d] = corners;
        let (beside, opposite) = if self.base[0].kind == HouseKind::Row { (b, c) } else { (c, b) };
        let cases = [("If ", [a, opposite, d, beside]), ("Otherwise ", [beside, d, opposite, a])];
        for (opening, [supposed, blocked, forced, other]) in cases {
            let spot = |cell| Spot::new(cell, self.digit);
            n.light([other, blocked], self.digit, Role::Denied);
            n.edge(EdgeKind::Weak, spot(supposed), spot(blocked));
            n.edge(EdgeKind::Strong, spot(blocked), spot(forced));
            n.strike_from(spot(supposed));
            n.strike_from(spot(forced));
            let then = if supposed == a { ", then " } else { ", so " };
            let text = prose!(opening {n.letter(supposed)} " is " {n.mark(supposed, self.digit, Role::Assumed)} then
                {n.letter(blocked)} " in its " {self.cover[0].kind.name()} " is " {Role::Denied.tag("not")}
                ". So " {self.base[1]} " has its " {n.mark(forced, self.digit, Role::Follows)} " in " {n.letter(forced)} ".");
            n.end_case(text);
        }
    }

    fn tell_finned(&self, n: &mut Narrator, look: Prose, notation: String) -> Wording {
        let (fins, d) = (n.group(self.fins), n.digit(self.digit));
        let block =
            n.board.geometry().houses_holding(self.fins).last().expect("the fins share a box");
        let fin = Spot::new(self.fins, self.digit);

        let (shaded, supposed) =
            (n.house_as(block, fins.role), n.mark(self.fins, self.digit, Role::Assumed));
        n.strike_from(fin);
        let victims = n.victim_names();
        n.end_case(prose!("If " fins " has the " supposed " of " shaded ", there is none for " victims "."));
        self.draw_body(n);
        n.light(self.fins, self.digit, Role::Denied);
        n.case_with(prose!("Otherwise " fins " has no " d ", and only " {Role::Pattern.tag("the other places")} " are left."), |n| {
            self.tell_count(n);
            let holding = self.cover.iter().filter(|&&line| n.board.geometry().cells_in(line).intersects(n.victims()));
            let holding = holding.copied().collect_vec();
            let lines = list(holding.into_iter().map(|line| n.crossing(line)), "and");
            n.light(n.victims(), self.digit, Role::Removed);
            n.end_move(prose!("That includes " lines ", so again there is no " d " for " victims "."));
        });

        n.house_as(block, fins.role);
        n.light(self.fins, self.digit, fins.role);
        self.draw_body(n);
        let crossing = self.cover[0].kind.name();
        let extra = (self.fins.len() > 1).then_some("the cells of ");
        Wording {
            look: prose!(look ", apart from " extra fins ", the fin."),
            why: prose!("Either " fins " has the " d " of " shaded ", or the other places use up the " d "s of those " crossing "s. Both leave none for " victims "."),
            so: prose!("Either way, remove " {n.removals()} "."),
            notation: format!("{notation} f{}", self.fins.iter().join(",")),
        }
    }
}

impl Argument for Fish {
    fn tell(&self, n: &mut Narrator) -> Wording {
        n.focus(self.digit);
        self.base.iter().for_each(|&line| n.highlight(Highlight::House(line)));
        n.end_backdrop();
        let (base, cover) =
            (Role::House.tag(named(&self.base)), Role::Pattern.tag(named(&self.cover)));
        let (d, crossing) = (n.digit(self.digit), self.cover[0].kind.name());
        let look = prose!("In " base ", " {n.a(self.digit)} " fits only in " cover);
        let notation = format!("{d} {} {}", abbreviated(&self.base), abbreviated(&self.cover));
        if !self.fins.is_empty() {
            return self.tell_finned(n, look, notation);
        }
        let corners = self.body(n.board).iter().collect_array().filter(|_| self.base.len() == 2);
        let either_way = corners.map(|corners| {
            self.tell_diagonals(n, corners);
            prose!("Either way, both " crossing "s get their " d " from these corners. ")
        });
        let mut look = prose!(look ".");
        if let Some([a, b, c, _]) = corners {
            let pair = if self.base[0].kind == HouseKind::Row { [a, b] } else { [a, c] };
            look = prose!(look " So " {n.letters(pair, "or")} " is " {n.digit(self.digit)} ".");
        } else {
            self.tell_count(n);
        }
        self.draw_body(n);
        Wording {
            look,
            why: self.counting(n),
            so: prose!(either_way "No other cell in those " crossing "s can be " d ". Remove " {n.removals()} "."),
            notation,
        }
    }
}
