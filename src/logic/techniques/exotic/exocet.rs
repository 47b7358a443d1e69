//! Exocet: whichever two digits the base holds, they turn up again in the two targets.

use super::cover::smallest_covers;
use crate::logic::techniques::nets::{self, Assumption, Cases, Outcome, Pair};
use crate::logic::techniques::prelude::*;

const MOST_BASE_DIGITS: usize = 4;
/// Cases that take more lines than this save nothing on a nested net.
const MOST_LINES: usize = 600;
/// The fewest lines in which a case is ever told.
const LINES_PER_CASE: usize = 4;
/// The work of trying one pair of targets.
const TARGETS_COST: usize = 20;

/// Why one digit, if it is in the base, is in a target: without the targets, these lines would
/// have to share it in fewer houses than there are lines.
#[derive(Clone)]
struct Fish {
    digit: Digit,
    lines: Vec<House>,
    cover: Vec<House>,
}

#[derive(Clone)]
struct Exocet {
    base: CellSet,
    targets: [Cell; 2],
    /// One for each digit of the base.
    fish: Vec<Fish>,
    /// A case for each way of filling the targets, where they have no other digits to lose.
    cases: Option<Cases>,
}

pub fn find(boxes: RegularBoxes, scan: &Scan, sink: &mut Sink) -> Flow {
    let (board, rules) = (scan.board, scan.board.rules());
    if boxes.shape() != Shape::USUAL {
        return GO_ON;
    }
    let mut exocets = Vec::new();
    let blocks = rules.houses().filter(|house| house.kind == HouseKind::Box);
    let lines = rules.houses().filter(|house| house.kind.is_line());
    for (line, block) in lines.cartesian_product(blocks) {
        let crossing = rules.cells_in(line) & rules.cells_in(block);
        for spare in crossing {
            let base = crossing.without(spare);
            let digits = board.marks_of(base);
            if !base.is_subset(board.empty()) || !(3..=MOST_BASE_DIGITS).contains(&digits.len()) {
                continue;
            }
            let band = rules.cells_in(block).iter().map(|cell| rules.house_of(cell, line.kind));
            let band: CellSet = band.dedup().flat_map(|line| board.empty_in(line)).collect();
            let able = (band - rules.common_peers(base) - base).iter();
            let able = able.filter(|&cell| !(board.marks(cell) & digits).is_empty());
            for targets in able.array_combinations() {
                scan.budget.spend(TARGETS_COST)?;
                let lines = [spare, targets[0], targets[1]]
                    .map(|cell| rules.house_of(cell, line.kind.crossing()));
                exocets.extend(Exocet::of(board, base, targets, lines));
            }
        }
    }
    for exocet in &exocets {
        let strangers = board.among(exocet.targets, rules.digits() - exocet.digits());
        sink.offer(Conclusion::eliminate(strangers), exocet.premises(), exocet.clone())?;
    }
    // Cases are long, so they pay only where no plain net gets anywhere.
    exocets.retain(|exocet| sink.wants(LINES_PER_CASE * exocet.fillings(board).len()));
    if exocets.is_empty() || nets::plain_net_wins_a_digit(scan)? {
        return GO_ON;
    }
    exocets.into_iter().try_for_each(|exocet| offer_cases(scan, sink, exocet))
}

fn offer_cases(scan: &Scan, sink: &mut Sink, exocet: Exocet) -> Flow {
    let fillings = exocet.fillings(scan.board);
    let Some(cases) = nets::all_but_one(scan, &fillings)? else { return GO_ON };
    let conclusion = cases.conclusion(scan.board);
    if cases.nets.is_empty() || cases.length() > MOST_LINES {
        return GO_ON;
    }
    let length = exocet.premises().len() + cases.length();
    let premises = [exocet.premises(), cases.premises()].concat();
    sink.offer_chain(length, conclusion, premises, Exocet { cases: Some(cases), ..exocet })
}

impl Fish {
    /// The smallest that the lines make, once the digit has gone from the `barred` cells.
    fn of(board: &Board, digit: Digit, lines: [House; 3], barred: CellSet) -> Option<Self> {
        let needy = lines.into_iter().filter(|&line| board.missing(line).contains(digit));
        needy.sorted().dedup().powerset().skip(1).find_map(|lines| {
            let places = places_along(board, digit, lines.iter().copied()) - barred;
            let covers = smallest_covers(board.rules(), places, lines.len() - 1);
            let is_parallel = |house: &&House| house.kind == lines[0].kind.crossing();
            let mut cover =
                covers.into_iter().max_by_key(|cover| cover.iter().filter(is_parallel).count())?;
            cover.sort();
            Some(Self { digit, lines, cover })
        })
    }
}

impl Exocet {
    fn of(board: &Board, base: CellSet, targets: [Cell; 2], lines: [House; 3]) -> Option<Self> {
        let digits = board.marks_of(base);
        if !(digits - board.marks_of(targets.into())).is_empty() {
            return None;
        }
        let barred = board.rules().common_peers(base) | targets.into();
        let fish = digits.iter().map(|digit| Fish::of(board, digit, lines, barred));
        Some(Self { base, targets, fish: fish.collect::<Option<_>>()?, cases: None })
    }

    fn digits(&self) -> DigitSet {
        self.fish.iter().map(|fish| fish.digit).collect()
    }

    fn premises(&self) -> Vec<Premise> {
        let lines = self
            .fish
            .iter()
            .flat_map(|fish| fish.lines.iter().map(|&line| Premise::House(line, fish.digit)));
        self.base.iter().map(Premise::Cell).chain(lines).collect()
    }

    /// Each way of putting two of the base's digits in the targets.
    fn fillings(&self, board: &Board) -> Vec<Assumption> {
        let [first, second] =
            self.targets.map(|cell| board.among(cell, self.digits()).collect_vec());
        let both = first.into_iter().cartesian_product(second).filter(|(a, b)| a.digit != b.digit);
        let filling = |(a, b): (Candidate, Candidate)| {
            let pair = Pair { cells: self.base, digits: [a.digit, b.digit].into() };
            Assumption::Mirrored([a, b], pair)
        };
        both.map(filling).collect()
    }

    /// Gives the base and the targets their letters, which every picture shows.
    fn names(&self, n: &mut Narrator) -> [Label; 3] {
        let [first, second] = self.targets.map(CellSet::from);
        [(self.base, Colour::Amber), (first, Colour::Blue), (second, Colour::Blue)]
            .map(|(cells, colour)| n.label(cells, Role::Group(colour)))
    }

    /// Shows that the digit, if it is in the base, is in a target.
    fn tell_fish(&self, n: &mut Narrator, Fish { digit, lines, cover }: &Fish) {
        let [base, first, second] = self.names(n);
        let (digit, targets, d) = (*digit, CellSet::from(self.targets), n.digit(*digit));
        let seen = n.board.seeing(self.base, digit);
        let open = places_along(n.board, digit, lines.iter().copied()) - seen;
        n.focus(Focus::Solo(digit));
        let claim = prose!(base " has the " {n.mark(self.base, digit, Role::Assumed)});
        let struck = (!seen.is_empty()).then(|| {
            prose!(" That rules out each " {n.mark(seen, digit, Role::Denied)} " that "
                {n.sees()} " it.")
        });
        n.suppose(&claim, prose!("Suppose " claim "." struck), |n| {
            let need = match lines.len() {
                1 => prose!(" needs " {n.a(digit)}),
                count => prose!(" need " {number(count)} " " d "s"),
            };
            n.light(open, digit, Role::Pattern);
            let text = prose!({n.houses(lines)} need {on_grid(prose!(", somewhere " {Role::Pattern.tag("here")}))} ".");
            n.end_move(text);
            if !cover.is_empty() {
                n.light(open - targets, digit, Role::Pattern);
                let text = prose!("Outside " first " and " second ", those places all lie in " {n.houses(cover)}
                    ", which can hold only " {counted(cover.len(), &n.run(digit))} ".");
                n.end_move(text);
            }
            let reached = [first, second].into_iter().filter(|name| name.cells.intersects(open));
            let reached = reached.collect_vec();
            let role = if reached.len() == 1 { Role::Follows } else { Role::OneOf };
            let which = if cover.is_empty() { "that " } else { "the last " };
            let text = match reached.is_empty() {
                true => prose!("That is too few, so this case never arises."),
                false => prose!("So " which {n.mark(targets & open, digit, role)} " is in " {list(reached, "or")} "."),
            };
n.end_move(text);
        });
    }
}

impl Argument for Exocet {
    fn tell(&self, n: &mut Narrator) -> Wording {
        let ([base, first, second], digits) = (self.names(n), self.digits());
        self.fish.iter().for_each(|fish| self.tell_fish(n, fish));
        let look = prose!("The two cells of " base " hold two of " {Role::Pattern.tag(n.digits(digits, "and"))} ".");
        let targets = self.targets.iter().join(", ");
        let notation = format!("Exocet: {}, {targets}", notation::set(n, digits, self.base));
        n.light(self.base | self.targets.into(), digits, Role::Pattern);
        let Some(cases) = &self.cases else {
            let why =
                prose!("Whichever " base " takes is forced into " first " or " second " as well.");
            let so = prose!("So the two digits of " base " fill " first " and " second ", leaving "
                {Role::Removed.tag("no room for others")} "." {remove(n)});
            return Wording { look, why, so, notation };
        };
        let (ways, pattern) = (counted(cases.nets.len() + 1, "way"), n.take_picture());
        n.draw(&pattern);
        n.end_case(prose!("So " first " and " second " hold the same two digits as " base ". The marks allow " ways " to do that."));
        nets::tell_cases(n, cases);
        n.draw(&pattern);
        let mut left = Vec::new();
        if let Outcome::Left(filling) = cases.outcome {
            for (name, mark) in [first, second].iter().zip(filling.marks()) {
                left.push(prose!(name " is " {n.mark(mark.cell, mark.digit, Role::Follows)}));
            }
        }
        Wording {
            look,
            why: prose!(first " and " second " must hold the same two. Of " ways " to do that, all but one fail."),
            so: prose!("So " {list(left, "and")} ", and " base " holds both. Remove " {removals(n)} "."),
            notation: format!("{notation}: {}", cases.notation(n)),
        }
    }
}
