//! A hint in stages: where to look, which technique, the whole explanation, and the move itself.

use itertools::Itertools;

use super::journal::MadeBy;
use super::refutation::refute;
use crate::budget::{Budget, Cancel};
use crate::explain::{Explanation, Highlight, Narrator, Prose, Role, counted, list, number, prose};
use crate::grid::{Board, Cell, CellSet, Conclusion, HouseKind, Premise, Symbols};
use crate::logic::Step;
use crate::tutor::position::unless_cancelled;
use crate::tutor::{Claim, Game, Lesson, Obstacle, Position, Slide, Walkthrough};

/// The most houses, or mistakes, that are worth naming.
const MOST_PLACES: usize = 3;

#[derive(Clone)]
pub struct Advice {
    /// What is said before the answer is given away, the vaguest first.
    pub nudges: Vec<Explanation>,
    pub slides: Vec<Slide>,
    pub remedy: Option<Remedy>,
}

/// The move that a hint offers to make.
#[derive(Clone)]
pub enum Remedy {
    Take(Conclusion),
    Retract(Claim),
}

impl Position {
    /// Advice on the mistakes if there are any, or else on the next step, or why there is none.
    pub fn hint(&self, cancel: &Cancel) -> Option<Advice> {
        match self.next_step(cancel)? {
            Ok(step) => Some(Advice::on_step(self.board(), &step, self.puzzle().symbols)),
            Err(obstacle) => self.advice_on(&obstacle, cancel),
        }
    }

    /// What to say when there is no step to offer.
    pub fn advice_on(&self, obstacle: &Obstacle, cancel: &Cancel) -> Option<Advice> {
        let advice = match obstacle {
            Obstacle::Mistakes(wrong) => Advice::about_mistakes(self, wrong, cancel),
            Obstacle::Ended(ending) => {
                let mut walk = Walkthrough::starting(self.board().clone());
                walk.ending = Some(*ending);
                let slides = walk.slides(self.solutions(cancel)?, self.puzzle().symbols);
                Advice { nudges: Vec::new(), slides, remedy: None }
            }
        };
        unless_cancelled(advice, cancel)
    }
}

impl Advice {
    pub fn on_step(board: &Board, step: &Step, symbols: Symbols) -> Self {
        let nudge = |title: &str| {
            let mut n = Narrator::new(board, symbols);
            let place = where_to_look(&mut n, step);
            n.illustrate(Explanation::titled(title).section("Where", place))
        };
        let mut what = prose!({Role::Pattern.tag(step.technique.name)} ". " {Lesson::Technique(step.technique).gist()});
        let digits = step.premises.iter().map(|premise| match premise {
            Premise::House(_, digit) => Some(*digit),
            Premise::Cell(_) => None,
        });
        if let Ok(Some(digit)) = digits.into_iter().all_equal_value() {
            what = prose!(what " Try the digit " {symbols.show(digit)} ".");
        }
        Self {
            nudges: vec![
                nudge("Hint: where to look"),
                nudge("Hint: which technique").section("What", what),
            ],
            slides: vec![Slide::of_step(board, step, symbols)],
            remedy: Some(Remedy::Take(step.conclusion.clone())),
        }
    }

    pub(in crate::tutor) fn about_mistakes(
        position: &Position,
        wrong: &[Claim],
        cancel: &Cancel,
    ) -> Self {
        let mut n = Narrator::new(position.board(), position.puzzle().symbols);
        let verb = if wrong.len() == 1 { "is" } else { "are" };
        let count = format!(
            "There {verb} {} so far, so no step is safe yet.",
            counted(wrong.len(), "mistake")
        );
        let start = position.puzzle().start();
        let budget = Budget::until(cancel);
        let named = wrong
            .iter()
            .take(MOST_PLACES)
            .map(|claim| claim.accuse(&mut n, &start, &budget))
            .dedup();
        let named = Prose::join(named, " ");
        let more = wrong.len().checked_sub(MOST_PLACES).filter(|&more| more > 0);
        let more = more.map(|more| format!(" And {} more.", number(more))).unwrap_or_default();
        for claim in wrong {
            n.highlight(Highlight::Cell(claim.candidate().cell, Role::Conflict));
        }
        let place = n.illustrate(
            Explanation::titled("Here is the mistake").section("Where", prose!(named more)),
        );

        let mut right = position.progress().into_owned();
        for claim in wrong {
            claim.retract(&mut right);
        }
        Self {
            nudges: vec![
                Explanation::titled("A mistake comes first").section("Look", count),
                place,
            ],
            slides: refute(&position.after(&right), wrong[0], cancel),
            remedy: Some(Remedy::Retract(wrong[0])),
        }
    }

    /// The last nudge and the whole explanation, for someone who has asked outright.
    pub fn in_full(mut self, board: &Board) -> Vec<Slide> {
        if let Some(nudge) = self.nudges.pop() {
            self.slides.insert(0, Slide::new(board, nudge));
        }
        self.slides
    }
}

impl Remedy {
    /// The first cell that it changes.
    pub fn cell(&self) -> Option<Cell> {
        match self {
            Self::Take(conclusion) => conclusion
                .placed()
                .or(conclusion.eliminated().first().copied())
                .map(|mark| mark.cell),
            Self::Retract(claim) => Some(claim.candidate().cell),
        }
    }

    pub fn apply(&self, game: &mut Game) {
        match self {
            Self::Take(conclusion) => game.apply(conclusion),
            Self::Retract(claim) => game.play(MadeBy::Hint, |progress| claim.retract(progress)),
        }
    }
}

/// The houses of the step's premises, which give away neither the cell nor the digit.
fn where_to_look(n: &mut Narrator, step: &Step) -> Prose {
    let geometry = n.board.geometry();
    let cells = step
        .premises
        .iter()
        .filter_map(|premise| if let Premise::Cell(cell) = premise { Some(*cell) } else { None });
    let shared = geometry.houses_holding(cells.collect::<CellSet>()).last();
    let houses = step.premises.iter().map(|premise| match *premise {
        Premise::House(house, _) => house,
        Premise::Cell(cell) => shared.unwrap_or(geometry.house_of(cell, HouseKind::Box)),
    });
    let houses = houses.sorted().dedup().collect_vec();
    if houses.len() <= MOST_PLACES {
        return prose!("Look at " {list(houses.into_iter().map(|house| n.house(house)), "and")} ".");
    }
    let involved: CellSet = step
        .premises
        .iter()
        .flat_map(|&premise| n.board.options(premise))
        .map(|mark| mark.cell)
        .collect();
    for cell in involved {
        n.highlight(Highlight::Cell(cell, Role::Pattern));
    }
    prose!("Look at the " {counted(involved.len(), "cell")} " that are " {Role::Pattern.tag("highlighted")} ".")
}
