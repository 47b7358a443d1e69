//! Exocet: whichever two digits the base holds, they turn up again in the two targets.

use super::cover::smallest_covers;
use crate::grid::Geometry;
use crate::logic::techniques::nets::{self, Assumption, Cases, Pair, Story, Upshot};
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
struct DigitFish {
    digit: Digit,
    lines: Vec<House>,
    cover: Vec<House>,
}

#[derive(Clone)]
struct Exocet {
    base: CellSet,
    targets: [Cell; 2],
    /// One for each digit of the base.
    fish: Vec<DigitFish>,
}

/// An exocet, and a case for each way of filling its targets.
struct ExocetCases {
    exocet: Exocet,
    cases: Cases,
}

pub fn find(scan: &Scan, sink: &mut Sink) -> Flow {
    let (board, geometry) = (scan.board, scan.board.geometry());
    if geometry != Geometry::classic() {
        return GO_ON;
    }
    let mut exocets = Vec::new();
    let (boxes, lines): (Vec<_>, Vec<_>) =
        geometry.houses().partition(|house| house.kind == HouseKind::Box);
    for (&line, &block) in lines.iter().cartesian_product(&boxes) {
        let crossing = geometry.cells_in(line) & geometry.cells_in(block);
        for spare in crossing {
            let base = crossing.without(spare);
            let digits = board.marks_of(base);
            if !base.is_subset(board.empty()) || !(3..=MOST_BASE_DIGITS).contains(&digits.len()) {
                continue;
            }
            let band =
                geometry.cells_in(block).iter().map(|cell| geometry.house_of(cell, line.kind));
            let band: CellSet = band.dedup().flat_map(|line| board.empty_in(line)).collect();
            let able = (band - geometry.common_peers(base) - base).iter();
            let able = able.filter(|&cell| !(board.marks(cell) & digits).is_empty());
            for targets in able.array_combinations() {
                scan.budget.spend(TARGETS_COST)?;
                let lines = [spare, targets[0], targets[1]]
                    .map(|cell| geometry.house_of(cell, line.kind.crossing()));
                exocets.extend(Exocet::of(board, base, targets, lines));
            }
        }
    }
    for exocet in &exocets {
        let strangers = board.among(exocet.targets, geometry.digits() - exocet.digits());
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
    sink.offer_chain(length, conclusion, premises, ExocetCases { exocet, cases })
}

impl DigitFish {
    /// The smallest that the lines make, once the digit has gone from the `barred` cells.
    fn of(board: &Board, digit: Digit, lines: [House; 3], barred: CellSet) -> Option<Self> {
        let needy = lines.into_iter().filter(|&line| board.missing(line).contains(digit));
        needy.sorted().dedup().powerset().skip(1).find_map(|lines| {
            let places = places(board, digit, &lines) - barred;
            let covers = smallest_covers(board.geometry(), places, lines.len() - 1);
            let is_parallel = |house: &&House| house.kind == lines[0].kind.crossing();
            let mut cover =
                covers.into_iter().max_by_key(|cover| cover.iter().filter(is_parallel).count())?;
            cover.sort();
            Some(Self { digit, lines, cover })
        })
    }
}

fn places(board: &Board, digit: Digit, lines: &[House]) -> CellSet {
    lines.iter().fold(CellSet::EMPTY, |places, &line| places | board.places_in(line, digit))
}

impl Exocet {
    fn of(board: &Board, base: CellSet, targets: [Cell; 2], lines: [House; 3]) -> Option<Self> {
        let digits = board.marks_of(base);
        if !(digits - board.marks_of(targets.into())).is_empty() {
            return None;
        }
        let barred = board.geometry().common_peers(base) | targets.into();
        let fish = digits.iter().map(|digit| DigitFish::of(board, digit, lines, barred));
        Some(Self { base, targets, fish: fish.collect::<Option<_>>()? })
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
            Assumption::Mirrored(
                [a, b],
                Pair { cells: self.base, digits: [a.digit, b.digit].into() },
            )
        };
        both.map(filling).collect()
    }

    /// Gives the base and the targets their letters, which every picture shows.
    fn names(&self, n: &mut Narrator) -> [Label; 3] {
        [self.base, self.targets[0].into(), self.targets[1].into()].map(|cells| n.group(cells))
    }

    fn look(&self, n: &mut Narrator) -> Prose {
        let [base, ..] = self.names(n);
        n.light(self.base | self.targets.into(), self.digits(), Role::Pattern);
        prose!("The two cells of " base " hold two of " {Role::Pattern.tag(n.digits(self.digits(), "and"))} ".")
    }

    fn notation(&self, n: &Narrator) -> String {
        let (base, targets) = (self.base.iter().join(","), self.targets.iter().join(", "));
        format!("Exocet: ({}){base}, {targets}", n.run(self.digits()))
    }

    /// Shows that the digit, if it is in the base, is in a target.
    fn tell_fish(&self, n: &mut Narrator, DigitFish { digit, lines, cover }: &DigitFish) {
        let [base, first, second] = self.names(n);
        let (digit, targets) = (*digit, CellSet::from(self.targets));
        let places = places(n.board, digit, lines);
        let seen = places & n.board.seeing(self.base, digit);
        let supposed = n.mark(self.base, digit, Role::Assumed);
        for cell in seen {
            n.highlight(Highlight::Lost(Candidate::new(cell, digit), Role::Denied));
        }
        n.light(places - seen - targets, digit, Role::Pattern);
        let reached = targets & places;
        let forced = n.mark(reached, digit, Role::Follows);
        let names = [first, second]
            .into_iter()
            .filter(|name| reached.is_empty() || name.cells.intersects(reached));
        let reached = list(names, "or");
        let needy = houses(lines);
        lines.iter().for_each(|&line| _ = n.house(line));
        let need = match lines.len() {
            1 => prose!(" needs " {n.a(digit)}),
            count => prose!(" need " {number(count)} " " {n.digit(digit)} "s"),
        };
        let struck = (!seen.is_empty()).then(
            || prose!(", which rules it out in " {list(seen.iter().map(|cell| Role::Denied.tag(cell)), "and")}),
        );
        let rest = if cover.is_empty() {
            prose!("Only " reached " is left for that " forced ".")
        } else {
            cover.iter().for_each(|&house| _ = n.crossing(house));
            prose!("Apart from " first " and " second ", " {Role::Pattern.tag("the places for them")} " all lie in " {houses(cover)}
                ", which can hold just " {counted(cover.len(), &n.run(digit))} ". So the last " forced " is in " reached ".")
        };
        n.end_case(prose!("Suppose " base " has the " supposed struck ". " {Role::House.tag(needy)} need ". " rest));
    }
}

/// Such as `columns 3, 4 and 7`, or `row 2 and box 5`.
fn houses(houses: &[House]) -> Prose {
    match houses {
        [first, _, ..]
            if first.kind != HouseKind::Box
                && houses.iter().all(|house| house.kind == first.kind) =>
        {
            prose!({first.kind.name()} "s " {list(houses.iter().map(|house| house.number() + 1), "and")})
        }
        _ => list(houses, "and"),
    }
}

impl Argument for Exocet {
    fn tell(&self, n: &mut Narrator) -> Wording {
        let [base, first, second] = self.names(n);
        n.end_backdrop();
        self.fish.iter().for_each(|fish| self.tell_fish(n, fish));
        let lines =
            self.fish.iter().flat_map(|fish| fish.lines.clone()).sorted().dedup().collect_vec();
        lines.iter().for_each(|&line| _ = n.house(line));
        Wording {
            look: prose!({self.look(n)} " Follow each of those to " first " and " second "."),
            why: prose!("Whichever digit " base " has, " {Role::House.tag(houses(&lines))} " have room for it only with the help of "
                first " or " second "."),
            so: prose!(base " has two digits, and each is in " first " or " second " too. So " first " and " second " hold just those two. Remove " {n.removals()} "."),
            notation: self.notation(n),
        }
    }
}

impl Argument for ExocetCases {
    fn tell(&self, n: &mut Narrator) -> Wording {
        let Self { exocet, cases } = self;
        let [base, first, second] = exocet.names(n);
        n.end_backdrop();
        let mirrored = prose!(first " and " second " hold the same two digits as " base);
        n.case_with(prose!("First see why " mirrored "."), |n| {
            exocet.fish.iter().for_each(|fish| exocet.tell_fish(n, fish));
        });
        let ways = counted(cases.nets.len() + 1, "way");
        n.light(exocet.base | exocet.targets.into(), exocet.digits(), Role::Pattern);
        n.end_case(prose!("So " base "'s two digits fill " first " and " second ". The marks allow " ways " to do that."));
        let outline = Story::default().tell_cases(n, cases);
        let mut left = Vec::new();
        if let Upshot::Left(filling) = cases.outcome {
            for (name, mark) in [first, second].iter().zip(filling.marks()) {
                left.push(prose!(name " is " {n.digit(mark.digit)}));
            }
        }
        Wording {
            look: prose!({exocet.look(n)} " " mirrored ", in one of " ways "."),
            why: outline,
            so: prose!("In the only way left, " {list(left, "and")} ", and " base " holds both. Remove " {n.removals()} "."),
            notation: format!("{}: {}", exocet.notation(n), cases.notation(n)),
        }
    }
}
