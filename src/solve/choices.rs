//! The steps that are available in a position, as a person would choose among them.

use std::cmp::Reverse;

use fnv::FnvHashMap;
use itertools::Itertools;

use crate::budget::Cancel;
use crate::grid::{Board, Candidate, Cell, Digit};
use crate::logic::{Cascade, Cost, Index, Level, Step, Technique};
use crate::solve::{Ending, Obstacle, Position};

/// One conclusion that can be drawn, with every technique that draws it.
struct Choice {
    /// One step for each technique, the easiest first.
    ways: Vec<Step>,
    unlocks: Unlocks,
}

/// What a step leads to, once the singles that follow it are filled in.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub enum Unlocks {
    /// How many digits can then be placed that singles alone would not have given.
    Digits(usize),
    /// Singles finish the puzzle, which they would not have done before.
    TheRest,
}

/// Whether forcing chains and nets are listed. They can remove almost any false mark, so they
/// would bury the other steps.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Nets {
    AsLastResort,
    Always,
}

#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub enum Order {
    #[default]
    Easiest,
    UnlocksMost,
}

/// What a list of steps is narrowed to. A digit and a cell are those that a step changes.
#[derive(Clone, Copy, Default)]
pub struct Narrowing {
    pub technique: Option<&'static Technique>,
    pub digit: Option<Digit>,
    pub cell: Option<Cell>,
}

impl Narrowing {
    /// The choice's easiest step that passes, if any does.
    fn admit(self, choice: &Choice) -> Option<&Step> {
        let concerned = |mark: Candidate| {
            self.digit.is_none_or(|digit| digit == mark.digit)
                && self.cell.is_none_or(|cell| cell == mark.cell)
        };
        let mut ways = choice.ways.iter();
        let step =
            ways.find(|way| self.technique.is_none_or(|only| only.id == way.technique.id))?;
        step.conclusion.marks().any(concerned).then_some(step)
    }
}

/// A line of a list of steps.
#[derive(Clone)]
pub struct Listed {
    pub step: Step,
    pub unlocks: Unlocks,
    /// The other techniques that draw the same conclusion.
    pub also_by: Vec<&'static Technique>,
}

/// Every conclusion that can be drawn in a position.
pub struct Choices {
    choices: Vec<Choice>,
    /// Whether nets are allowed, but have been left out for the simpler steps.
    pub withholds_nets: bool,
}

impl Choices {
    pub fn listed(&self, narrowing: Narrowing, order: Order) -> Vec<Listed> {
        let line = |choice: &Choice| {
            let step = narrowing.admit(choice)?.clone();
            let techniques = choice.ways.iter().map(|way| way.technique);
            let also_by = techniques.filter(|other| other.id != step.technique.id).collect();
            Some(Listed { step, unlocks: choice.unlocks, also_by })
        };
        let mut lines = self.choices.iter().filter_map(line).collect_vec();
        match order {
            Order::Easiest => {
                lines.sort_by_key(|line| (hardness(&line.step), Reverse(line.unlocks)))
            }
            Order::UnlocksMost => lines.sort_by_key(|line| {
                let removed = line.step.conclusion.eliminated().len();
                (Reverse(line.unlocks), hardness(&line.step), Reverse(removed))
            }),
        }
        lines
    }

    /// The techniques that have a step within the narrowing's digit and cell, and how many each has.
    pub fn techniques(&self, narrowing: Narrowing) -> Vec<(&'static Technique, usize)> {
        let count = |technique| {
            let narrowing = Narrowing { technique: Some(technique), ..narrowing };
            (technique, self.choices.iter().filter_map(|choice| narrowing.admit(choice)).count())
        };
        Technique::all().iter().map(count).filter(|&(_, steps)| steps > 0).collect()
    }
}

/// The steps, merged by their conclusions.
fn merged(steps: Vec<Step>, board: &Board, cascade: Cascade) -> Vec<Choice> {
    let board = Index::new(board);
    let left_after = |step: Option<&Step>| {
        let mut board = board.clone();
        if let Some(step) = step {
            board.apply(&step.conclusion);
        }
        cascade.run(&mut board);
        board.empty().len()
    };
    let left_anyway = left_after(None);
    let mut choices: Vec<Choice> = Vec::new();
    let mut indices = FnvHashMap::default();
    for step in steps.into_iter().sorted_by_key(hardness) {
        let index = *indices.entry(step.conclusion.clone()).or_insert(choices.len());
        if let Some(choice) = choices.get_mut(index) {
            choice.ways.push(step);
            continue;
        }
        let unlocks = match left_after(Some(&step)) {
            0 if left_anyway > 0 => Unlocks::TheRest,
            // Without a solution, singles end where their order takes them.
            left => Unlocks::Digits(left_anyway.saturating_sub(left)),
        };
        choices.push(Choice { ways: vec![step], unlocks });
    }
    choices
}

/// A list shows each step's level, so that comes before its cost.
fn hardness(step: &Step) -> (Level, Cost) {
    (step.technique.level, step.cost())
}

/// The steps that are available, merged by their conclusions.
pub fn available(
    position: &Position,
    nets: Nets,
    cancel: &Cancel,
) -> Option<Result<Choices, Obstacle>> {
    let allowed = position.repertoire();
    let simpler = allowed.keeping(|technique| !technique.is_net());
    let mut used = if nets == Nets::Always { allowed } else { simpler };
    let mut found = position.allowing(used).all_steps(cancel)?;
    if used != allowed && matches!(found, Err(Obstacle::Ended(Ending::Stuck))) {
        used = allowed;
        found = position.all_steps(cancel)?;
    }
    Some(found.map(|steps| Choices {
        choices: merged(steps, position.board(), Cascade::within(allowed)),
        withholds_nets: used != allowed,
    }))
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::budget::uncancelled;
    use crate::logic::Repertoire;
    use crate::solve::Walkthrough;
    use crate::testing::bundled;

    /// The position before the first step of a bundled puzzle that `wanted` accepts.
    fn before(name: &str, wanted: impl Fn(&Step) -> bool) -> Position {
        let start = Position::new(bundled(name));
        let walk = uncancelled(|cancel| start.walkthrough(cancel));
        start.at(walk.board(walk.steps().iter().position(wanted).unwrap()))
    }

    fn choices(position: &Position, nets: Nets) -> Choices {
        uncancelled(|cancel| available(position, nets, cancel)).unwrap()
    }

    fn lines(choices: &Choices) -> Vec<Listed> {
        choices.listed(Narrowing::default(), Order::Easiest)
    }

    #[test]
    fn each_conclusion_is_listed_once_by_its_easiest_step() {
        let position = before("chains", |step| !step.technique.is_single());
        let listed = lines(&choices(&position, Nets::Always));
        let all = uncancelled(|cancel| position.all_steps(cancel)).unwrap();
        assert!(listed.len() < all.len());
        assert!(listed.iter().map(|line| &line.step.conclusion).all_unique());
        assert!(listed.is_sorted_by_key(|line| line.step.technique.level));
        for step in all {
            let line = listed.iter().find(|line| line.step.conclusion == step.conclusion).unwrap();
            let mut named = line.also_by.iter().chain([&line.step.technique]);
            assert!(hardness(&line.step) <= hardness(&step));
            assert!(named.any(|technique| technique.id == step.technique.id));
        }
    }

    #[test]
    fn nets_wait_until_they_are_asked_for_or_needed() {
        let has_net = |choices: &Choices| {
            choices.techniques(Narrowing::default()).iter().any(|(technique, _)| technique.is_net())
        };
        let position = before("chains", |step| !step.technique.is_single());
        let [usual, asked] = [Nets::AsLastResort, Nets::Always].map(|n| choices(&position, n));
        assert!(usual.withholds_nets && !has_net(&usual));
        assert!(!asked.withholds_nets && has_net(&asked));

        let only_nets = Repertoire::of(Technique::is_net);
        let needed = choices(&position.allowing(only_nets), Nets::AsLastResort);
        assert!(!needed.withholds_nets && has_net(&needed));
    }

    #[test]
    fn a_step_is_said_to_leave_only_singles_just_when_it_does() {
        let position = before("xy-wing", |step| step.technique.id == "xy-wing");
        let listed =
            choices(&position, Nets::AsLastResort).listed(Narrowing::default(), Order::UnlocksMost);
        assert_eq!(listed[0].unlocks, Unlocks::TheRest);
        for line in listed {
            let mut taken = Walkthrough::starting(position.board().clone());
            taken.extend(Ok(line.step));
            let singles = position.at(taken.last_board()).allowing("singles".parse().unwrap());
            let rest = uncancelled(|cancel| singles.walkthrough(cancel));
            let expected = match rest.last_board().empty().len() {
                0 => Unlocks::TheRest,
                left => Unlocks::Digits(position.board().empty().len() - left),
            };
            assert_eq!(line.unlocks, expected);
        }
    }

    #[test]
    fn narrowing_keeps_the_steps_that_change_that_digit_and_cell_by_that_technique() {
        let choices = choices(&before("chains", |step| !step.technique.is_single()), Nets::Always);
        let all = lines(&choices);
        let merged = all.iter().find(|line| !line.also_by.is_empty()).unwrap();
        let mark = merged.step.conclusion.marks().next().unwrap();
        let by_mark = Narrowing { technique: None, digit: Some(mark.digit), cell: Some(mark.cell) };
        let expected = all.iter().filter(|line| line.step.conclusion.marks().contains(&mark));
        assert_eq!(choices.listed(by_mark, Order::Easiest).len(), expected.count());

        let technique = merged.also_by[0];
        let narrowed =
            choices.listed(Narrowing { technique: Some(technique), ..by_mark }, Order::Easiest);
        assert!(narrowed.iter().all(|line| line.step.technique.id == technique.id));
        assert!(narrowed.iter().any(|line| line.step.conclusion == merged.step.conclusion));
    }
}
