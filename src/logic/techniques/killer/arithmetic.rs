//! Sums in words and pictures: what a cage still needs, and how the 45 rule comes to a total.

use crate::logic::techniques::prelude::*;

/// An overview gives only the total of more terms than this.
const MOST_TERMS: usize = 7;
/// More combinations than this are counted, not listed.
pub const MOST_LISTED: usize = 4;
/// A sum of up to this many characters stays on one line of the narrowest panel.
const LONGEST_UNBROKEN: usize = 26;

/// Arithmetic that a screen keeps on one line, without the spaces round its signs if it has to.
pub fn unbroken(sum: Prose) -> Prose {
    let spaced = sum.plain();
    let tight = spaced.replace(" + ", "+").replace(" - ", "-");
    match [spaced, tight].into_iter().find(|text| text.len() <= LONGEST_UNBROKEN) {
        Some(text) => either(text.replace(' ', "\u{a0}"), sum),
        None => sum,
    }
}

/// Such as `45 - 41 = `.
pub fn less(from: impl Phrase, taken: impl Phrase) -> Prose {
    unbroken(prose!(from " - " taken " = "))
}

/// Such as `1+2+4`.
pub fn combination(n: &Narrator, digits: impl IntoIterator<Item = Digit>) -> Prose {
    Prose::join(digits.into_iter().map(|digit| n.digit(digit)), "+")
}

/// Such as `1+8 or 2+7`.
pub fn listed(n: &Narrator, all: &[DigitSet], conjunction: &'static str) -> Prose {
    list(all.iter().map(|&digits| combination(n, digits)), conjunction)
}

/// Such as `12(2) r1c1,r1c2`, or `Innies of box 5: r4c4 = 4`.
pub fn notation(equation: &Equation) -> String {
    let Equation { left, right, total, .. } = equation;
    let names = |cells: &CellSet| cells.iter().join("+");
    let less = if right.is_empty() { String::new() } else { format!("{} + ", names(right)) };
    let source = match &equation.sum {
        Sum::Cage(_) => "Cage".into(),
        Sum::Leftover { houses: zone, .. } => format!("45 on {}", houses(zone).plain()),
    };
    format!("{source}: {} = {less}{total}", names(left))
}

/// The colours of an equation's two sides. Those of a cage need none of their own.
pub fn roles(equation: &Equation) -> [Role; 2] {
    match equation.sum {
        Sum::Cage(_) => [Role::Pattern; 2],
        Sum::Leftover { .. } => [0, 1].map(|side| Role::Group(Colour::nth(side))),
    }
}

/// Names and tints some empty cells of a sum: `these two cells`, and without a grid their names.
fn these(n: &mut Narrator, cells: CellSet, role: Role) -> Prose {
    n.shade(cells, role);
    role.tag(match cells.single() {
        Some(cell) => prose!(cell),
        None => either(prose!("these " {counted(cells.len(), "cell")}), list(cells, "and")),
    })
}

/// Draws a sum, and says in a sentence what its empty cells come to. The 45 rule first gets the
/// moves that lead there.
pub fn introduce(n: &mut Narrator, equation: &Equation) -> Prose {
    match &equation.sum {
        &Sum::Cage(id) => rest_of_cage(n, id, equation),
        Sum::Leftover { houses, cages } => {
            let rule = Rule45::new(n.board, houses, cages, equation);
            if n.is_drawing() {
                rule.tell_in_moves(n);
            }
            let in_full =
                prose!({rule.total(n)} " " {rule.covered(n, false)} " So " {rule.result(n)});
            prose!({either(recall(n, equation), in_full)} ".")
        }
    }
}

/// The same for a step that goes on to other houses or cages. Only the moves then draw the 45 rule.
pub fn start_from(n: &mut Narrator, equation: &Equation) -> Prose {
    let in_full = introduce(n, equation);
    let Sum::Leftover { houses: zone, cages } = &equation.sum else { return in_full };
    n.take_picture();
    let result = Rule45::new(n.board, zone, cages, equation).result(n);
    either(prose!({by_the_rule(n, houses(zone))} " " result "."), in_full)
}

/// Gives the reason a move of its own, with what has been drawn, after those of the 45 rule.
pub fn dwell_on(n: &mut Narrator, equation: &Equation, why: &Prose) {
    if !equation.is_cage() {
        n.dwell(on_grid(why));
    }
}

/// `these cells lose 3 and 4`, if no cell of the sum keeps those, and otherwise the marks that go.
pub fn losses(n: &mut Narrator, equation: &Equation) -> Prose {
    let (digits, in_full) = (removed_digits(n), prose!("remove " {removals(n)}));
    match n.board.among(equation.left, digits).count() == n.removed().len() {
        true => either(
            prose!({roles(equation)[0].tag("these cells")} " lose " {Role::Removed.tag(n.digits(digits, "and"))}),
            in_full,
        ),
        false => in_full,
    }
}

fn by_the_rule(n: &Narrator, houses: Prose) -> Prose {
    prose!("By the " {n.board.shape().house_sum()} " rule in " houses ",")
}

fn rest_of_cage(n: &mut Narrator, id: CageId, equation: &Equation) -> Prose {
    let (name, cage) = (n.cage(id, Role::Pattern), n.rules().cage(id));
    let placed = (cage.cells - equation.left).iter().filter_map(|cell| n.board.value(cell));
    let (placed, cells) = (placed.collect_vec(), equation.left.len());
    if placed.is_empty() {
        return prose!(name " has " {counted(cells, "cell")} ".");
    }
    let rest = prose!({less(cage.sum, equation.stated - equation.total)} {equation.total});
    prose!(name " has " {combination(n, placed)} ", so its other " {counted(cells, "cell")} " make " rest ".")
}

/// Draws only a sum's own cells and its houses, and says what they come to, without a full stop.
pub fn recall(n: &mut Narrator, equation: &Equation) -> Prose {
    match &equation.sum {
        &Sum::Cage(id) => {
            let name = n.cage(id, Role::Pattern);
            match equation.left == equation.touched {
                true => prose!("Take " name),
                false => prose!(name " lacks " {equation.total}),
            }
        }
        Sum::Leftover { houses, cages } => {
            let (rule, houses) = (Rule45::new(n.board, houses, cages, equation), n.houses(houses));
            prose!({by_the_rule(n, houses)} " " {rule.result(n)})
        }
    }
}

/// What is known of some houses, from the cages and the digits that lie in them.
pub struct Rule45<'a> {
    houses: &'a [House],
    cages: &'a [CageId],
    equation: &'a Equation,
    zone: CellSet,
    /// The filled cells of the zone that none of the cages has.
    digits: CellSet,
    /// What the houses add up to, and what the cages and digits do.
    whole: usize,
    known: isize,
}

impl<'a> Rule45<'a> {
    pub fn new(
        board: &Board,
        houses: &'a [House],
        cages: &'a [CageId],
        equation: &'a Equation,
    ) -> Self {
        let (rules, grid) = (board.rules(), board.grid());
        let zone = rules.cells_of(houses.iter().copied());
        let filled = equation.touched - equation.open();
        let sums: usize = cages.iter().map(|&id| rules.cage(id).sum).sum();
        Self {
            houses,
            cages,
            equation,
            zone,
            digits: filled & zone,
            whole: houses.len() * rules.shape().house_sum(),
            known: (sums + grid.sum(filled & zone)) as isize - grid.sum(filled - zone) as isize,
        }
    }

    fn innies(&self) -> CellSet {
        self.equation.open() & self.zone
    }

    fn outies(&self) -> CellSet {
        self.equation.open() - self.zone
    }

    /// The filled cells of a cage that lie outside the houses.
    fn beyond(&self, rules: &Rules, id: CageId) -> CellSet {
        rules.cage(id).cells - self.zone - self.equation.open()
    }

    /// `The digits of box 5 add up to 45.`
    pub fn total(&self, n: &mut Narrator) -> Prose {
        let each = n.board.shape().house_sum();
        let times =
            (self.houses.len() > 1).then(|| unbroken(prose!({self.houses.len()} " × " each " = ")));
        prose!("The digits of " {n.houses(self.houses)} " add up to " times {self.whole} ".")
    }

    /// Draws the cages and the digits, and names them, as in `four cages and a digit`.
    fn parts(&self, n: &mut Narrator) -> Prose {
        let rules = n.board.rules();
        self.houses.iter().for_each(|&house| n.highlight(Highlight::House(house)));
        self.cages.iter().for_each(|&id| n.highlight(Highlight::Cage(id, Role::Pattern)));
        for cell in self.equation.touched - self.equation.open() {
            n.highlight(Highlight::Cell(cell, Role::Pattern));
        }
        let firsts = self.cages.iter().map(|&id| rules.cage(id).first());
        let at = |cells: Prose| off_grid(prose!(" (at " cells ")"));
        let cages = prose!({counted(self.cages.len(), "cage")} {at(list(firsts, "and"))});
        let digits = prose!({counted(self.digits.len(), "digit")} {at(list(self.digits, "and"))});
        Role::Pattern
            .tag(list([cages].into_iter().chain(self.digits.first().map(|_| digits)), "and"))
    }

    /// `13 + (12 - 3) + 5 = 27`.
    fn addition(&self, n: &Narrator) -> Prose {
        let (rules, grid) = (n.rules(), n.board.grid());
        let cage = |&id: &CageId| match grid.sum(self.beyond(rules, id)) {
            0 => prose!({ rules.cage(id).sum }),
            beyond => prose!("(" {rules.cage(id).sum} " - " beyond ")"),
        };
        let digits = self.digits.iter().map(|cell| prose!({ grid.sum(cell.into()) }));
        let terms = self.cages.iter().map(cage).chain(digits).collect_vec();
        let total = (terms.len() > 1).then(|| prose!(" = " {self.known}));
        Role::Pattern.tag(unbroken(prose!({Prose::join(terms, " + ")} total)))
    }

    fn terms(&self) -> usize {
        self.cages.len() + self.digits.len()
    }

    /// `Four cages cover all but one cell: 13 + 8 + 12 + 8 = 41.` A long addition is left for ↓.
    pub fn covered(&self, n: &mut Narrator, is_brief: bool) -> Prose {
        let (parts, addition) = (self.parts(n), self.addition(n));
        let it = if self.houses.len() == 1 { "it" } else { "them" };
        let verb = if self.terms() == 1 { " covers " } else { " cover " };
        let extent = match [self.innies(), self.outies()].map(CellSet::len) {
            [innies, 0] => prose!("all but " {counted(innies, "cell")}),
            [0, outies] => prose!(it " and " {counted(outies, "cell")} " more"),
            [innies, outies] => {
                prose!("all but " {counted(innies, "cell")} ", and " {number(outies)} " outside")
            }
        };
        let in_full = prose!(": " addition);
        let in_full = match is_brief && self.is_long() {
            true => either(prose!(", and add up to " {self.known}), in_full),
            false => in_full,
        };
        let has_brackets = self.cages.iter().any(|&id| !self.beyond(n.rules(), id).is_empty());
        let brackets = (has_brackets && !(is_brief && self.is_long()))
            .then(|| on_grid(" Brackets take off digits that stand outside."));
        prose!(parts verb extent in_full "." brackets)
    }

    pub fn is_long(&self) -> bool {
        self.terms() > MOST_TERMS
    }

    /// `45 - 41 = `, or the other way round for outies.
    pub fn subtraction(&self) -> Prose {
        match self.equation.left == self.innies() {
            true => less(self.whole, self.known),
            false => less(self.known, self.whole),
        }
    }

    /// `these two cells make 45 - 33 = 12`.
    fn result(&self, n: &mut Narrator) -> Prose {
        let (&Equation { left, right, total, .. }, [near, far]) =
            (self.equation, roles(self.equation));
        let total = prose!({self.subtraction()} {total});
        let verb = if left.len() == 1 { " is " } else { " make " };
        if right.is_empty() {
            return prose!({these(n, left, near)} verb total);
        }
        let mut side = |cells: CellSet, role: Role| {
            n.shade(cells, role);
            let kind = if cells.is_subset(self.zone) { "innie" } else { "outie" };
            let name = if cells.len() == 1 { kind.into() } else { counted(cells.len(), kind) };
            role.tag(either(prose!("the " name), list(cells, "and")))
        };
        let (left, right) = (side(left, near), side(right, far));
        match self.equation.total {
            0 => prose!(left verb "the same as " right),
            _ => prose!(left verb total " more than " right),
        }
    }

    fn tell_in_moves(&self, n: &mut Narrator) {
        let total = self.total(n);
        n.end_aside(total);
        let covered = self.covered(n, false);
        self.result(n);
        n.end_aside(covered);
        self.parts(n);
        let result = self.result(n);
        n.end_aside(prose!("So " result "."));
    }
}
