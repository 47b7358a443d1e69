//! A hint in stages: where to look, which technique, the whole explanation, and the move itself.

use itertools::Itertools;

use super::mistakes::{self, Claim};
use super::{Game, Lesson, Slide, Verdict, Walker, Walkthrough};
use crate::budget::{Budget, Cancel};
use crate::grid::{Board, Cell, CellSet, HouseKind, Premise, Symbols};
use crate::logic::{
    Conclusion, Explanation, Highlight, Narrator, Repertoire, Role, Step, counted, list, number,
};

/// The most houses, or mistakes, that are worth naming.
const MOST_PLACES: usize = 3;

#[derive(Clone)]
pub struct Advice {
    /// What is said before the answer is given away, the vaguest first.
    pub nudges: Vec<Explanation>,
    pub slides: Vec<Slide>,
    pub remedy: Option<Remedy>,
}

#[derive(Clone)]
pub enum Remedy {
    Take(Conclusion),
    Retract(Claim),
}

impl Advice {
    /// Mistakes come first. `None` if cancelled.
    pub fn for_game(
        game: &Game,
        verdict: &Verdict,
        repertoire: Repertoire,
        cancel: &Cancel,
    ) -> Option<Self> {
        let wrong = mistakes::find(&game.puzzle, verdict, &game.progress, &Budget::until(cancel))?;
        if !wrong.is_empty() {
            return Some(Self::on_mistakes(game, &wrong, cancel));
        }
        let (board, symbols) = (game.board(), game.puzzle.symbols);
        match Walker::new(&game.puzzle, verdict.solutions(), &board, repertoire, cancel).advance() {
            Ok(step) => Some(Self::on_step(&board, &step, symbols)),
            Err(ending) => {
                let mut walk = Walkthrough::starting(board);
                walk.ending = Some(ending);
                Some(Self {
                    nudges: Vec::new(),
                    slides: walk.slides(verdict.solutions(), symbols),
                    remedy: None,
                })
            }
        }
    }

    pub fn on_step(board: &Board, step: &Step, symbols: Symbols) -> Self {
        let nudge = |title: &str| {
            let mut n = Narrator::new(board, symbols, &[]);
            let place = where_to_look(&mut n, step);
            n.illustrate(Explanation::titled(title).section("Where", place))
        };
        let mut what = format!(
            "{}. {}",
            Role::Pattern.tag(step.technique.name),
            Lesson::Technique(step.technique).gist()
        );
        let digits = step.premises.iter().map(|premise| match premise {
            Premise::House(_, digit) => Some(*digit),
            Premise::Cell(_) => None,
        });
        if let Ok(Some(digit)) = digits.into_iter().all_equal_value() {
            what += &format!(" Try the digit {}.", symbols.show(digit));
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

    pub fn on_mistakes(game: &Game, wrong: &[Claim], cancel: &Cancel) -> Self {
        let board = game.board();
        let mut n = Narrator::new(&board, game.puzzle.symbols, &[]);
        let verb = if wrong.len() == 1 { "is" } else { "are" };
        let count = format!(
            "There {verb} {} so far, so no step is safe yet.",
            counted(wrong.len(), "mistake")
        );
        let (start, budget) = (game.puzzle.start(), Budget::until(cancel));
        let named = wrong
            .iter()
            .take(MOST_PLACES)
            .map(|claim| claim.accuse(&mut n, &start, &budget))
            .dedup()
            .join(" ");
        let more = wrong.len().checked_sub(MOST_PLACES).filter(|&more| more > 0);
        let more = more.map(|more| format!(" And {} more.", number(more))).unwrap_or_default();
        wrong
            .iter()
            .for_each(|claim| n.highlight(Highlight::Cell(claim.candidate().cell, Role::Conflict)));
        let place = n
            .illustrate(Explanation::titled("Here is the mistake").section("Where", named + &more));

        let mut right = game.progress.clone();
        wrong.iter().for_each(|claim| claim.retract(&mut right));
        Self {
            nudges: vec![
                Explanation::titled("A mistake comes first").section("Look", count),
                place,
            ],
            slides: mistakes::refute(&game.puzzle, &game.puzzle.after(&right), wrong[0], cancel),
            remedy: Some(Remedy::Retract(wrong[0])),
        }
    }

    /// All of it at once, for someone who has asked outright.
    pub fn in_full(mut self, board: &Board) -> Vec<Slide> {
        self.nudges
            .pop()
            .map(|nudge| Slide::new(board, nudge))
            .into_iter()
            .chain(self.slides)
            .collect()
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
            Self::Retract(claim) => game.play(|progress| claim.retract(progress)),
        }
    }
}

/// The houses of the step's premises, which give away neither the cell nor the digit.
fn where_to_look(n: &mut Narrator, step: &Step) -> String {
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
        return format!("Look at {}.", list(houses.into_iter().map(|house| n.house(house)), "and"));
    }
    let involved: CellSet = step
        .premises
        .iter()
        .flat_map(|&premise| n.board.options(premise))
        .map(|mark| mark.cell)
        .collect();
    involved.iter().for_each(|cell| n.highlight(Highlight::Cell(cell, Role::Pattern)));
    format!(
        "Look at the {} that are {}.",
        counted(involved.len(), "cell"),
        Role::Pattern.tag("highlighted")
    )
}
