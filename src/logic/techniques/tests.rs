//! Every technique, on its lesson's example and on random puzzles.

mod other_rules;
mod plain;

use std::collections::HashSet;

use itertools::Itertools;

use super::{Finder, Level, Repertoire, Technique};
use crate::budget::{Budget, Cancel};
use crate::course::Lesson;
use crate::explain::{Highlight, Medium, Role, Term};
use crate::grid::{Board, CageId, Candidate, Grid, Puzzle, Rules, Shape, Symbols};
use crate::logic::{Reasoner, Step, Sum};
use crate::solve::{Solutions, Verdict, Walkthrough};
use crate::testing::{SHAPES, assert_whole, random_puzzle, seeded, with_typo};

fn steps(repertoire: Repertoire, unique_start: Option<&Board>, board: &Board) -> Vec<Step> {
    Reasoner { repertoire, unique_start, budget: &Budget::unlimited() }.all_steps(board)
}

fn examples() -> impl Iterator<Item = (&'static Technique, Puzzle, Step)> {
    Technique::all().iter().map(|technique| {
        let example = Lesson::Technique(technique).example();
        let step = Lesson::Technique(technique).example_step(&example).unwrap();
        (technique, example, step)
    })
}

#[test]
fn each_fires_on_its_example_with_these_words() {
    let told = examples().map(|(technique, example, step)| {
        let explanation = step.explain(&example.position(), Symbols::Standard, &[]);
        format!(
            "{}\n{}\n{}\n",
            technique.id,
            textwrap::fill(&explanation.text(), 100),
            explanation.notation
        )
    });
    insta::assert_snapshot!(told.collect_vec().join("\n"));
}

#[test]
fn each_shows_its_example_with_these_words() {
    let shown = examples().map(|(technique, example, step)| {
        let told = step.explain(&example.position(), Symbols::Standard, &[]);
        let overview = told.overview().map(|entry| entry.passage.text.beside_grid()).join("\n");
        let frames =
            told.frames().take(16).map(|frame| format!("  ↓ {}\n", frame.text.beside_grid()));
        format!(
            "{}: {}\n{overview}\n{}",
            technique.id,
            told.headline.beside_grid(),
            frames.format("")
        )
    });
    insta::assert_snapshot!(shown.collect_vec().join("\n"));
}

/// The board with one mark put back.
fn restoring(board: &Board, restored: Candidate) -> Board {
    let mut spoiled = Board::new(board.grid());
    let crossed = spoiled
        .all_marks()
        .candidates(board.shape())
        .filter(|&mark| !board.has(mark) && mark != restored);
    crossed.collect_vec().into_iter().for_each(|mark| spoiled.eliminate(mark));
    spoiled
}

/// The same digits and marks, with one cage's sum miscopied.
fn with_sum(board: &Board, cage: CageId, sum: usize) -> Board {
    let mut variant = board.rules().variant().clone();
    variant.cages[cage.index()].sum = sum;
    let rules = Rules::new(board.shape(), variant).unwrap();
    let mut spoiled = Board::new(&board.grid().under(&rules));
    let crossed = spoiled.all_marks().candidates(board.shape()).filter(|&mark| !board.has(mark));
    crossed.collect_vec().into_iter().for_each(|mark| spoiled.eliminate(mark));
    spoiled
}

#[test]
fn none_fires_once_its_pattern_is_spoiled() {
    for (technique, example, step) in examples() {
        let (start, board) = (example.start(), example.position());
        let shape = board.shape();
        // Emptying a filled cell, or restoring a mark, gives some premise an option too many.
        let emptied = board.grid().placed().map(|placed| {
            let mut grid = board.grid().clone();
            grid[placed.cell] = None;
            let mut spoiled = Board::new(&grid);
            let crossed = Board::new(board.grid())
                .all_marks()
                .candidates(shape)
                .filter(|&mark| !board.has(mark))
                .collect_vec();
            crossed.into_iter().for_each(|mark| spoiled.eliminate(mark));
            spoiled
        });
        let restored = start.all_marks().candidates(shape).map(|mark| restoring(&board, mark));
        let changes_a_premise = |spoiled: &Board| {
            step.premises.iter().any(|&p| !spoiled.options(p).eq(board.options(p)))
        };
        let breaks_the_proof =
            |spoiled: &Board| technique.needs_unique() || !step.is_proved_on(spoiled);
        let cages = step.sums().flat_map(|sum| match sum {
            Sum::Cage(cage) => std::slice::from_ref(cage),
            Sum::Leftover { cages, .. } => cages,
        });
        let mut near_misses = cages
            .flat_map(|&cage| {
                let sum = board.rules().cage(cage).sum;
                [sum - 1, sum + 1].map(|sum| with_sum(&board, cage, sum))
            })
            .chain(emptied.chain(restored).filter(changes_a_premise))
            .filter(breaks_the_proof)
            .take(8)
            .peekable();
        assert!(near_misses.peek().is_some(), "{}", technique.id);
        let fires = |spoiled: &Board| {
            let found = steps(Repertoire::only(technique), Some(&start), spoiled);
            found.iter().any(|other| {
                (&other.conclusion, &other.premises) == (&step.conclusion, &step.premises)
                    && other.sums().eq(step.sums())
            })
        };
        for spoiled in near_misses {
            assert!(!fires(&spoiled), "{}: {spoiled:?}", technique.id);
        }
    }
}

#[test]
fn uniqueness_is_used_only_when_it_is_known_and_no_given_is_a_corner() {
    for (technique, example, _) in examples().filter(|example| example.0.needs_unique()) {
        assert!(steps(Repertoire::only(technique), None, &example.position()).is_empty());
    }
    let (technique, example, _) =
        examples().find(|example| example.0.id == "avoidable-rectangle").unwrap();
    let all_given = Board::new(example.position().grid());
    assert!(steps(Repertoire::only(technique), Some(&all_given), &example.position()).is_empty());
}

/// Checks a step against its premises, or against the solution if it assumes that there is one.
fn prove(board: &Board, step: &Step, solutions: &[Grid]) {
    let holds = match solutions {
        [solution] if step.technique.needs_unique() => {
            solution.placed().all(|digit| !step.conclusion.rules_out(digit, board.rules()))
        }
        _ => step.is_proved_on(board),
    };
    let is_live = |mark: &Candidate| board.has(*mark);
    assert!(
        holds && step.conclusion.eliminated().iter().all(is_live),
        "{:?}: {step:?}",
        board.grid()
    );
    check_words(board, step);
}

/// The words are whole sentences, and the cells and marks that they speak of are on the board.
fn check_words(board: &Board, step: &Step) {
    let told = step.explain(board, Symbols::Standard, &[]);
    let text = told.text();
    assert_eq!(text, step.explain_in(Medium::Words, board, Symbols::Standard, &[]).text());
    for mark in step.conclusion.marks() {
        assert!(text.contains(mark.cell.name()), "{step:?} does not name {mark:?}: {text}");
    }
    let overview = told.overview().map(|entry| (&entry.passage.text, told.picture.clone()));
    for (words, picture) in overview.chain(told.frames().map(|frame| (frame.text, frame.picture))) {
        assert_whole(&words.beside_grid());
        for span in words.spans().filter(|span| !span.beside_grid().is_empty()) {
            let is_drawn = |wanted: &dyn Fn(Highlight) -> bool| {
                picture.highlights.iter().chain(&picture.earlier).any(|&shown| wanted(shown))
            };
            let agrees = match (&span.term, span.role) {
                (&Term::Letter(letter), _) => picture.labels.iter().any(|l| l.letter == letter),
                (&Term::House(house), Some(Role::House)) => {
                    is_drawn(&|shown| shown == Highlight::House(house))
                }
                (&Term::Digit(digit, _), Some(Role::Follows | Role::Denied | Role::Assumed)) => {
                    is_drawn(&|shown| mark_of(shown).is_some_and(|mark| mark.digit == digit))
                }
                _ => true,
            };
            assert!(agrees, "{step:?}: {span} is not drawn for {:?}", words.beside_grid());
        }
        // Only an elimination writes in digits that the cell has lost, to strike them off one by one.
        for &shown in &picture.highlights {
            if let Highlight::Mark(mark, role) = shown
                && role != Role::Possible
            {
                let is_there = board.has(mark) || board.value(mark.cell) == Some(mark.digit);
                let is_imagined = step.technique.needs_unique() || step.technique.id == "tridagon";
                assert!(is_there || is_imagined, "{step:?} draws {mark:?}");
            }
        }
    }
    told.without_grid().for_each(|entry| assert_whole(&entry.passage.text.plain()));
}

fn mark_of(highlight: Highlight) -> Option<Candidate> {
    match highlight {
        Highlight::Mark(mark, _) | Highlight::Written(mark, _) | Highlight::Sample(mark, _) => {
            Some(mark)
        }
        _ => None,
    }
}

#[test]
fn every_available_step_follows_from_its_premises_at_every_size() {
    let (mut rng, mut seen) = (seeded(5), HashSet::new());
    let mut check = |start: &Board, board: &Board, solutions: &[Grid], repertoire| {
        let found = steps(repertoire, (solutions.len() == 1).then_some(start), board);
        for instances in found.chunk_by(|a, b| a.technique.id == b.technique.id) {
            instances
                .iter()
                .step_by(instances.len().div_ceil(8))
                .for_each(|step| prove(board, step, solutions));
            seen.insert(instances[0].technique.id);
        }
    };
    for (rows, cols) in SHAPES.into_iter().chain([(3, 2), (4, 2)]).cycle().take(40) {
        let proper = random_puzzle(Shape::new(rows, cols).unwrap(), &mut rng);
        for puzzle in [with_typo(&proper, &mut rng), proper].map(Puzzle::new) {
            let singles = Walkthrough::of(&puzzle, Solutions::None, Repertoire::up_to(Level::Easy));
            let level = if rows * cols > 9 { Level::Hard } else { Level::Extreme };
            let board = singles.board(singles.steps().len() * 2 / 3);
            if board.contradiction().is_none() {
                let solutions = Verdict::certain(&puzzle.start()).found;
                check(&puzzle.start(), board, &solutions, Repertoire::up_to(level));
            }
        }
    }
    for (technique, example, _) in examples() {
        // An empty killer has thousands of nets, and `other_rules` proves those of every kind.
        let repertoire =
            technique.rule().map_or(Repertoire::all(), |_| Repertoire::only(technique));
        let solutions = Verdict::certain(&example.start()).found;
        check(&example.start(), &example.position(), &solutions, repertoire);
    }
    assert_eq!(seen.len(), Technique::all().len());
}

#[test]
fn steps_above_the_hard_level_follow_from_their_premises_at_16_by_16() {
    let (mut rng, mut seen) = (seeded(16), HashSet::new());
    for _ in 0..3 {
        let puzzle = Puzzle::new(random_puzzle(Shape::new(4, 4).unwrap(), &mut rng));
        let walk = Walkthrough::of(&puzzle, Solutions::One, Repertoire::up_to(Level::Hard));
        for technique in Technique::all().iter().filter(|t| t.level > Level::Hard) {
            // A finder that runs out of work still gives what it has found.
            let budget = &Budget::new(1_000_000, &Cancel::default());
            let repertoire = Repertoire::only(technique);
            let found =
                Reasoner { repertoire, unique_start: None, budget }.all_steps(walk.last_board());
            for step in found.iter().step_by(found.len() / 3 + 1) {
                prove(walk.last_board(), step, &[]);
                seen.insert(technique.id);
            }
        }
    }
    let usual =
        ["aic", "grouped-aic", "als-xz", "als-xy-wing", "als-aic", "forcing-chain", "forcing-net"];
    assert!(usual.iter().all(|id| seen.contains(id)), "{seen:?}");
}

#[test]
fn the_manual_lists_the_techniques() {
    let row = |technique: &'static Technique| {
        let Technique { id, level, difficulty, .. } = technique;
        let unique = if technique.needs_unique() { " Needs one solution." } else { "" };
        format!(
            "| `{id}` | {level} | {}.{} | {}{unique} |\n",
            difficulty / 10,
            difficulty % 10,
            technique.gist()
        )
    };
    let table = format!("|---|---|---|---|\n{}\n", Technique::classic().map(row).join(""));
    assert!(
        include_str!("../../../docs/techniques.md").contains(&table),
        "docs/techniques.md should have:\n{table}"
    );
    let others = Technique::all().iter().filter(|technique| technique.rule().is_some());
    let table = format!("|---|---|---|---|\n{}\n", others.map(row).join(""));
    assert!(
        include_str!("../../../docs/variants.md").contains(&table),
        "docs/variants.md should have:\n{table}"
    );
}
