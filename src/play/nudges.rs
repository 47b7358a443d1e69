//! What a hint says before it gives the move away: its name, its region, and its pattern.

use itertools::Itertools;

use super::cages;
use crate::budget::{Budget, Cancel};
use crate::explain::{
    Colour, Explanation, Focus, Highlight, Narrator, Prose, Role, counted, list, number, prose,
};
use crate::grid::{
    Board, Candidate, Cell, CellSet, Combination, Digit, House, HouseKind, Premise, Writing,
};
use crate::logic::{Step, Sum};
use crate::solve::{Claim, Mistake, Position, Solutions};

/// The most houses, or mistakes, that are worth naming.
const MOST_PLACES: usize = 3;
/// The cells that a sum leaves.
const LEFT_OVER: Role = Role::Group(Colour::Violet);

/// One line under a title, with what it draws.
fn told(
    position: &Position,
    title: &str,
    label: &'static str,
    say: impl FnOnce(&mut Narrator) -> Prose,
) -> Explanation {
    let mut n = Narrator::new(position.board(), position.puzzle().symbols);
    let text = say(&mut n);
    n.illustrate(Explanation::titled(title).line(label, text))
}

/// One nudge for each stage before the move. The first says how far away the next digit is.
pub fn towards_step(position: &Position, step: &Step, steps_to_digit: usize) -> Vec<Explanation> {
    let what = told(position, "Hint: what to look for", "What", |n| {
        prose!({ n.rules().words().reword(&step.technique.gist()) })
    });
    let steps = counted(steps_to_digit, "step");
    let what = match steps_to_digit {
        0 => what,
        1 => what.line("Then", "This one step gives you a digit."),
        _ => what.line("Then", format!("The next digit is {steps} away. This is the first.")),
    };
    let all = [
        doubting(what, position),
        told(position, "Hint: where to look", "Where", |n| region(n, step)),
        told(position, "Hint: the pattern", "Look", |n| pattern(n, step)),
    ];
    all.map(|nudge| nudge.headline(Role::Pattern.tag(step.technique.name))).into()
}

/// The digit, if the step is about only one; or else the part of the grid.
fn region(n: &mut Narrator, step: &Step) -> Prose {
    if let Some(Sum::Leftover { houses, .. }) = sums(step).first() {
        return prose!("Add up the cages of " {n.houses(houses)} ".");
    }
    if let [Premise::House(house, _)] = step.premises[..] {
        return prose!("Look at " {n.house(house)} ".");
    }
    if let Some(digit) = only_digit(step) {
        // They are lit, so that they also show for a player who has the marks hidden.
        n.light(n.board.empty(), digit, Role::Possible);
        n.focus(Focus::Solo(digit));
        return prose!("Look at the places that are left for " {Role::Pattern.tag(n.a(digit))} ".");
    }
    let rules = n.board.rules();
    let cells = cells_of(n.board, step);
    let shared = rules.houses_holding(cells);
    // The emptiest house gives the least away.
    if let Some(house) = shared.max_by_key(|&house| n.board.empty_in(house).len()) {
        return prose!("Look at " {n.house(house)} ".");
    }
    let boxes = cells.iter().map(|cell| rules.house_of(cell, HouseKind::Box));
    let boxes = boxes.sorted().dedup().collect_vec();
    match step.conclusion.marks().next() {
        Some(target) if boxes.len() > MOST_PLACES => {
            let house = rules.house_of(target.cell, HouseKind::Box);
            prose!("It settles something about " {Role::Pattern.tag(n.a(target.digit))} " in " {n.house(house)} ".")
        }
        _ => prose!("Look at " {list(boxes.into_iter().map(|house| n.house(house)), "and")} "."),
    }
}

/// What the step rests on, without what follows from it.
fn pattern(n: &mut Narrator, step: &Step) -> Prose {
    match step.premises[..] {
        _ if !sums(step).is_empty() => arithmetic(n, step),
        [Premise::Cell(cell)] => {
            n.board.rules().houses_of(cell).for_each(|house| n.highlight(Highlight::House(house)));
            let crossed = Board::new(n.board.grid()).marks(cell) - n.board.marks(cell);
            let question = prose!("Which digit is left for " {ask_for(n, cell, Role::Pattern)} "?");
            match crossed.is_empty() {
                true => question,
                false => prose!(question " It is known not to be " {n.digits(crossed, "or")} "."),
            }
        }
        [Premise::House(house, digit)] => {
            for cell in n.board.grid().cells_with(digit) {
                n.highlight(Highlight::Cell(cell, Role::Blocker));
            }
            prose!("Where in " {n.house(house)} " can " {Role::Blocker.tag(n.a(digit))} " go?")
        }
        _ => {
            let board = n.board;
            for mark in step.premises.iter().flat_map(|&premise| board.options(premise)) {
                n.highlight(Highlight::Shade(mark.cell, Role::Pattern));
                n.highlight(Highlight::Mark(mark, Role::Pattern));
            }
            let cells = counted(cells_of(board, step).len(), "cell");
            prose!("It lies in the " {Role::Pattern.tag("highlighted marks")} " of " cells ". What follows from them?")
        }
    }
}

/// Names the cell that a question is about. Its marks are left out, since they may be the answer.
fn ask_for(n: &mut Narrator, cell: Cell, role: Role) -> Prose {
    for digit in n.board.shape().digits() {
        n.highlight(Highlight::Unwritten(Candidate::new(cell, digit)));
    }
    n.cell(cell, role)
}

/// The sums of a killer's pattern, those of the 45 rule first. A net has too many to name.
fn sums(step: &Step) -> Vec<&Sum> {
    let sums = step.sums().filter(|_| !step.technique.is_net());
    sums.sorted_by_key(|sum| matches!(sum, Sum::Cage(_))).collect()
}

/// The cages to reckon with. Their marks would only be in the way, since few players write them.
fn arithmetic(n: &mut Narrator, step: &Step) -> Prose {
    let sums = sums(step);
    if let Sum::Leftover { houses, cages } = sums[0] {
        let (innies, outies, _) = sums[0].terms(n.rules());
        let (zone, left) = (n.houses(houses), (innies | outies) & n.board.empty());
        cages.iter().for_each(|&cage| n.highlight(Highlight::Cage(cage, Role::Pattern)));
        n.shade(left, LEFT_OVER);
        let left = match left.single() {
            Some(cell) => ask_for(n, cell, LEFT_OVER),
            None => LEFT_OVER.tag(counted(left.len(), "cell")),
        };
        let lit = if cages.len() == 1 { "highlighted cage" } else { "highlighted cages" };
        return prose!("Set the " {Role::Pattern.tag(lit)} " against the total of " zone ". What follows for " left "?");
    }
    let cages =
        sums.iter().filter_map(|sum| if let Sum::Cage(id) = sum { Some(*id) } else { None });
    let names = list(cages.map(|cage| n.cage(cage, Role::Pattern)).collect_vec(), "and");
    match step.conclusion.placed() {
        Some(placed) => {
            prose!("What does the sum of " names " leave for " {ask_for(n, placed.cell, LEFT_OVER)} "?")
        }
        None => prose!("Which combinations fit " names "? What follows from them?"),
    }
}

fn only_digit(step: &Step) -> Option<Digit> {
    let digits = step.premises.iter().map(|premise| match premise {
        Premise::House(_, digit) => Some(*digit),
        Premise::Cell(_) => None,
    });
    digits.into_iter().all_equal_value().ok().flatten()
}

fn cells_of(board: &Board, step: &Step) -> CellSet {
    step.premises.iter().flat_map(|&premise| board.options(premise)).map(|mark| mark.cell).collect()
}

/// A classic grid without exactly one solution may be a variant that was typed in without its
/// rules. Then what looks like a mistake may be right.
pub fn doubt(position: &Position) -> Option<String> {
    position.puzzle().rules().as_classic()?;
    let solutions = position.known_solutions().filter(|&count| count != Solutions::One)?;
    Some(format!("This puzzle has {solutions}. Does it have other rules?"))
}

/// Adds that doubt, if there is one.
pub(super) fn doubting(told: Explanation, position: &Position) -> Explanation {
    doubt(position).into_iter().fold(told, |told, doubt| told.line("But", doubt))
}

/// That there are mistakes, a house that has the first of them, and their cells.
pub fn towards_mistakes(
    position: &Position,
    wrong: &[Mistake],
    cancel: &Cancel,
) -> Vec<Explanation> {
    let [verb, which, where_title, here_title] = match wrong {
        [_] => ["is", "It", "Where the mistake is", "Here is the mistake"],
        _ => ["are", "One", "Where a mistake is", "Here are the mistakes"],
    };
    let count = counted(wrong.len(), "mistake");
    let count = format!("There {verb} {count} so far, so no step is safe yet.");
    let house = hiding_place(position, wrong[0].cell(position.board().rules()));
    let all = [
        Explanation::titled("A mistake comes first").line("Look", count),
        told(position, where_title, "Where", |n| prose!(which " is in " {n.house(house)} ".")),
        told(position, here_title, "Where", |n| accusation(n, position, wrong, cancel)),
    ];
    all.map(|nudge| doubting(nudge, position)).into()
}

/// What a hint has taken back, and how many mistakes are left. One in the same cage is pointed out,
/// because the cage's sum now leads back to the wrong digit.
pub fn taken_back(position: &Position, mistake: Mistake, left: &[Mistake]) -> String {
    let (rules, symbols) = (position.board().rules(), position.puzzle().symbols);
    let deed = match mistake {
        Mistake::Claim(Claim::Entered(entry)) => {
            format!("Took your wrong {} out of {}.", symbols.show(entry.digit), entry.cell)
        }
        Mistake::Claim(Claim::Crossed(mark)) => {
            format!("Put the mark {} back in {}.", symbols.show(mark.digit), mark.cell)
        }
        Mistake::Struck(Combination { cage, digits }) => {
            let cage = cages::name(&Narrator::new(position.board(), symbols), cage);
            format!("Brought back {} in {cage}.", cages::added(digits, symbols))
        }
    };
    let cage = |mistake: Mistake| rules.cage_of(mistake.cell(rules));
    let shares_cage = |&other: &Mistake| cage(other).is_some() && cage(other) == cage(mistake);
    match left.len() {
        0 => deed,
        _ if left.iter().any(shares_cage) => {
            format!("{deed} Its cage has another mistake: press h.")
        }
        count => format!("{deed} That leaves {}: press h.", counted(count, "mistake")),
    }
}

/// The cell's house in which the player has written most, so that naming it gives the least away.
fn hiding_place(position: &Position, cell: Cell) -> House {
    let rules = position.board().rules();
    let progress = position.progress();
    let is_written = |&cell: &Cell| {
        let Writing { entry, crossed, struck, .. } = progress.writing(cell);
        entry.is_some() || !crossed.is_empty() || !struck.is_empty()
    };
    let written = |house: &House| rules.cells_in(*house).iter().filter(is_written).count();
    rules.houses_of(cell).max_by_key(written).expect("a cell has houses")
}

fn accusation(n: &mut Narrator, position: &Position, wrong: &[Mistake], cancel: &Cancel) -> Prose {
    let (start, budget) = (position.puzzle().start(), Budget::until(cancel));
    let named = wrong.iter().take(MOST_PLACES).map(|&wrong| accuse(n, wrong, &start, &budget));
    let named = Prose::join(named.dedup(), " ");
    let more = match wrong.len().saturating_sub(MOST_PLACES) {
        0 => String::new(),
        more => format!(" And {} more.", number(more)),
    };
    wrong.iter().for_each(|mistake| n.highlight(mistake.highlight()));
    prose!(named more)
}

/// Says what is wrong, such as `The 5 in r1c2 is wrong.`
fn accuse(n: &mut Narrator, wrong: Mistake, start: &Board, budget: &Budget) -> Prose {
    let claim = match wrong {
        Mistake::Claim(claim) => claim,
        Mistake::Struck(Combination { cage, .. }) => {
            let name = n.cage(cage, Role::Conflict).plain();
            return Prose::sentences(name + " has lost a combination that it needs.");
        }
    };
    let Candidate { cell, digit } = claim.candidate();
    let name = n.cell(cell, Role::Conflict);
    match claim {
        _ if claim.fits(start, budget) == Some(true) => {
            prose!("Your choice in " name " fits a solution, but not together with your others.")
        }
        Claim::Entered(_) => prose!("The " {n.digit(digit)} " in " name " is wrong."),
        Claim::Crossed(_) => prose!(name " has lost a pencil mark that it needs."),
    }
}
