//! A fish in words and pictures: the ways in which its base lines can take the digit.

use super::{Fish, places};
use crate::logic::techniques::prelude::*;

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
        prose!("Each of these " line "s needs " {n.a(self.digit)} ", each in a different " crossing ". That uses up all " size " " crossing "s.")
    }

    /// Every legal way in which the base lines could take the digit within the body.
    fn ways(&self, board: &Board) -> Vec<Vec<Cell>> {
        let (geometry, body) = (board.geometry(), self.body(board));
        let options =
            self.base.iter().map(|&line| (body & geometry.cells_in(line)).iter().collect_vec());
        let is_legal = |cells: &Vec<Cell>| {
            cells.iter().tuple_combinations().all(|(&a, &b)| !geometry.peers(a).contains(b))
        };
        options.multi_cartesian_product().filter(is_legal).collect()
    }

    /// Draws one way, with an arrow along each cover line that loses a mark. Returns those lines.
    fn draw_way(&self, n: &mut Narrator, way: &[Cell]) -> Vec<(Cell, House)> {
        let (geometry, mut losing) = (n.board.geometry(), Vec::new());
        for &cell in way {
            n.highlight(Highlight::Sample(Candidate::new(cell, self.digit), Role::Assumed));
            let line = geometry.house_of(cell, self.cover[0].kind);
            let victims = n.victims() & geometry.cells_in(line);
            if !victims.is_empty() {
                n.light(victims, self.digit, Role::Removed);
                n.edge(EdgeKind::Weak, Spot::new(cell, self.digit), Spot::new(victims, self.digit));
                losing.push((cell, line));
            }
        }
        losing
    }

    /// Draws one way, and says what it does to the cover lines.
    fn tell_way(&self, n: &mut Narrator, way: &[Cell]) -> Prose {
        let losing = self.draw_way(n, way);
        let d = Role::Assumed.tag(n.digit(self.digit));
        if self.fins.is_empty() {
            self.cover.iter().for_each(|&line| _ = n.crossing(line));
            let taken =
                way.iter().map(|&cell| n.board.geometry().house_of(cell, self.cover[0].kind));
            let taken = Role::Pattern.tag(named(&taken.collect_vec()));
            return prose!({Role::House.tag(named(&self.base))} " have their " d "s in " taken);
        }
        let victims = n.victim_names();
        if self.base.len() == 2 {
            let lines = losing.into_iter().map(|(_, line)| n.crossing(line)).collect_vec();
            return prose!({n.letters(way.iter().copied(), "and")} " are " d ", which leaves none in " {list(lines, "or")} " for " victims);
        }
        let taken = losing.into_iter().map(|(cell, line)| {
            let base = n.board.geometry().house_of(cell, self.base[0].kind);
            prose!({n.crossing(line)} " has its " d " in " {Role::House.tag(base)})
        });
        prose!({list(taken.collect_vec(), "and")} ", not in " victims)
    }

    /// The base lines' places in an order in which each is the only one left, if there is one.
    fn forced_way(&self, board: &Board) -> Option<Vec<Cell>> {
        let (geometry, mut open) = (board.geometry(), self.body(board));
        let next = |_| {
            let cell =
                self.base.iter().find_map(|&line| (open & geometry.cells_in(line)).single())?;
            open -= geometry.peers(cell).with(cell);
            Some(cell)
        };
        self.base.iter().map(next).collect()
    }

    /// Tells a way in which there is no choice, one base line at a time.
    fn tell_forced(&self, n: &mut Narrator, way: &[Cell]) {
        let (geometry, d) = (n.board.geometry(), n.digit(self.digit));
        let mut open = self.body(n.board);
        for (index, &cell) in way.iter().enumerate() {
            let [line, crossing] =
                [self.base[0].kind, self.cover[0].kind].map(|kind| geometry.house_of(cell, kind));
            let mark = Candidate::new(cell, self.digit);
            let place = if self.base.len() == 2 { n.letter(cell) } else { n.crossing(crossing) };
            n.highlight(Highlight::Sample(mark, Role::Follows));
            let rivals = open & geometry.peers(cell);
            open -= rivals.with(cell);
            n.light(open, self.digit, Role::Pattern);
            for rival in n.board.among(rivals, self.digit) {
                n.highlight(Highlight::Lost(rival, Role::Denied));
                n.edge(EdgeKind::Ray, mark, rival);
            }
            let mut text = prose!({if index == 0 { "Then " } else { "Now " }} {Role::House.tag(line)} " has one place left for its "
                {Role::Follows.tag(&d)} ", in " place ".");
            let victims = n.victims() & geometry.peers(cell);
            if !victims.is_empty() {
                n.strike_along(mark);
                text = prose!(text " That leaves none for " {n.names(victims)} ".");
            } else if self.base.len() == 2 && !rivals.is_empty() {
                text = prose!(text " That rules out the " {Role::Denied.tag(&d)} " of " {n.letters(rivals, "and")} ".");
            } else if !rivals.is_empty() {
                let losing =
                    self.base.iter().filter(|&&line| geometry.cells_in(line).intersects(rivals));
                let losing = list(losing.map(|&line| Role::House.tag(line)), "and");
                text = prose!(text " That rules out " {Role::Denied.tag(n.a(self.digit))} " in " losing ".");
            }
            n.end_move(text);
        }
    }

    /// Says what the base lines have to do, and shows two ways of doing it. Beyond two lines,
    /// counting is the proof, as nobody can see that a list of ways is complete.
    fn tell_ways(&self, n: &mut Narrator) {
        if let Some(way) = self.forced_way(n.board).filter(|_| !self.fins.is_empty()) {
            return self.tell_forced(n, &way);
        }
        let (size, line, crossing) =
            (number(self.base.len()), self.base[0].kind.name(), self.cover[0].kind.name());
        let (ways, d) = (self.ways(n.board), n.digit(self.digit));
        let is_listed = self.base.len() == 2 || ways.len() < 2;
        let next = match ways.len() {
            0 => prose!("That cannot be done, so this case never arises."),
            1 => prose!("There is only one way to choose them."),
            _ if is_listed => prose!("There are two ways to choose them."),
            _ => prose!("So the " size " " d "s fill all " size " " crossing "s."),
        };
        self.draw_body(n);
        n.end_case(prose!("Each of the " size " " line "s needs one of " {Role::Pattern.tag(prose!("these " d "s"))}
            ", each in a different " crossing ". " next));
        let openings =
            if is_listed { ["One way", "The other"] } else { ["For example", "Another example"] };
        for (opening, way) in openings.into_iter().zip(self.examples(n, &ways)) {
            let cells = prose!(" (" {list(way.iter().copied(), "and")} ")");
            let text = prose!(opening {Prose::either(Prose::default(), cells)} ": " {self.tell_way(n, way)} ".");
            n.end_case(text);
        }
        if !is_listed || self.fins.is_empty() {
            self.draw_body(n);
            n.light(n.victims(), self.digit, Role::Removed);
            n.end_case(prose!("However they are chosen, each of the " size " " crossing "s gets its " d " from these " line "s." {n.removal_in_case()}));
        }
    }

    /// Two ways, which differ most where marks are removed.
    fn examples<'w>(&self, n: &Narrator, ways: &'w [Vec<Cell>]) -> Vec<&'w Vec<Cell>> {
        if self.base.len() == 2 {
            return ways.iter().collect();
        }
        let geometry = n.board.geometry();
        let is_losing = |&cell: &Cell| {
            geometry.cells_in(geometry.house_of(cell, self.cover[0].kind)).intersects(n.victims())
        };
        let difference = |way: &&Vec<Cell>| {
            let moved = way.iter().copied().filter(|cell| !ways[0].contains(cell));
            (moved.clone().filter(is_losing).count(), moved.count())
        };
        // With a fin, the words name only the lines that lose a mark, and would repeat themselves.
        let is_new = |way: &&Vec<Cell>| self.fins.is_empty() || difference(way).0 > 0;
        let second = ways.iter().skip(1).max_by_key(difference).filter(is_new);
        ways.first().into_iter().chain(second).collect()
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
        if self.base.len() == 2 {
            n.letters(self.body(n.board), "and");
        }

        let (shaded, supposed) = (n.crossing(block), n.mark(self.fins, self.digit, Role::Assumed));
        n.strike_from(fin);
        let victims = n.victim_names();
        n.end_case(prose!("If " fins " has the " supposed " of " shaded ", there is none for " victims "."));
        for fin in n.board.among(self.fins, self.digit) {
            n.highlight(Highlight::Lost(fin, Role::Denied));
        }
        n.case_with(prose!("Otherwise " fins " has no " {Role::Denied.tag(&d)} "."), |n| {
            self.tell_ways(n)
        });

        n.crossing(block);
        n.light(self.fins, self.digit, fins.role);
        self.draw_body(n);
        let crossing = self.cover[0].kind.name();
        let extra = (self.fins.len() > 1).then_some("the cells marked ");
        Wording {
            look: prose!(look ", apart from " extra fins ", the fin."),
            why: prose!("Either " fins " has the " d " of " shaded ", or those " {counted(self.base.len(), self.base[0].kind.name())} " take the " d "s of those " {counted(self.base.len(), crossing)} ". Both leave none for " victims "."),
            so: prose!("Whether " fins " has the " d " or not, remove " {n.removals()} "."),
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
        let d = n.digit(self.digit);
        let look = prose!("In " base ", " {n.a(self.digit)} " fits only in " cover);
        let notation = format!("{d} {} {}", abbreviated(&self.base), abbreviated(&self.cover));
        if !self.fins.is_empty() {
            return self.tell_finned(n, look, notation);
        }
        let corners = self.body(n.board).iter().collect_array().filter(|_| self.base.len() == 2);
        let either_way = corners.map(|corners| {
            self.tell_diagonals(n, corners);
            "Either way, "
        });
        let mut look = prose!(look ".");
        if let Some([a, b, c, _]) = corners {
            let pair = if self.base[0].kind == HouseKind::Row { [a, b] } else { [a, c] };
            look = prose!(look " So " {n.letters(pair, "or")} " is " {n.digit(self.digit)} ".");
        } else {
            self.tell_ways(n);
        }
        self.draw_body(n);
        Wording {
            look,
            why: self.counting(n),
            so: prose!(either_way base " take the " d "s of " cover ", so no other cell there can be " d ". Remove " {n.removals()} "."),
            notation,
        }
    }
}
