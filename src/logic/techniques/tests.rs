//! Every technique, on its lesson's example and on random puzzles.

mod other_rules;

use std::collections::HashSet;

use itertools::Itertools;

use super::{Finder, Level, Repertoire, Technique};
use crate::budget::{Budget, Cancel};
use crate::course::Lesson;
use crate::explain::Highlight::{Mark, Sample, Written};
use crate::explain::{Highlight, Medium, Role, Term};
use crate::grid::{Board, CageId, Candidate, Grid, Puzzle, Rules, Shape, Symbols};
use crate::logic::{Reasoner, Step, Sum};
use crate::solve::{Solutions, Verdict, Walkthrough};
use crate::testing::{
    SHAPES, assert_whole, bundled, random_puzzle, seeded, walkthrough, with_typo,
};

fn steps(repertoire: Repertoire, unique_start: Option<&Board>, board: &Board) -> Vec<Step> {
    Reasoner { repertoire, unique_start, budget: &Budget::unlimited() }.all_steps(board)
}

/// At most so many steps of each technique.
fn some_of_each(steps: &[Step], most: usize) -> impl Iterator<Item = &Step> {
    let alike = steps.chunk_by(|a, b| a.technique.id == b.technique.id);
    alike.flat_map(move |steps| steps.iter().step_by(steps.len().div_ceil(most)))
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
        let text = textwrap::fill(&explanation.text(), 100);
        format!("{}\n{text}\n{}\n", technique.id, explanation.notation)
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
        let headline = told.headline.beside_grid();
        format!("{}: {headline}\n{overview}\n{}", technique.id, frames.format(""))
            .replace('\u{a0}', " ")
    });
    insta::assert_snapshot!(shown.collect_vec().join("\n"));
}

/// The grid with all its marks but those that are crossed out.
fn crossing_out(grid: &Grid, is_crossed: impl Fn(Candidate) -> bool) -> Board {
    let mut board = Board::new(grid);
    let all = board.all_marks().candidates(grid.shape()).collect_vec();
    all.into_iter().filter(|&mark| is_crossed(mark)).for_each(|mark| board.eliminate(mark));
    board
}

/// The same digits and marks, with one cage's sum miscopied.
fn with_sum(board: &Board, cage: CageId, sum: usize) -> Board {
    let mut variant = board.rules().variant().clone();
    variant.cages[cage.index()].sum = sum;
    let rules = Rules::new(board.shape(), variant).unwrap();
    crossing_out(&board.grid().under(&rules), |mark| !board.has(mark))
}

#[test]
fn none_fires_once_its_pattern_is_spoiled() {
    for (technique, example, step) in examples() {
        let (start, board) = (example.start(), example.position());
        let (shape, plain) = (board.shape(), Board::new(board.grid()));
        // Emptying a filled cell, or restoring a mark, gives some premise an option too many.
        let emptied = board.grid().placed().map(|placed| {
            let mut grid = board.grid().clone();
            grid[placed.cell] = None;
            crossing_out(&grid, |mark| plain.has(mark) && !board.has(mark))
        });
        let restoring = |kept| crossing_out(board.grid(), |mark| !board.has(mark) && mark != kept);
        let restored = start.all_marks().candidates(shape).map(restoring);
        let changes_a_premise = |spoiled: &Board| {
            step.premises.iter().any(|&p| !spoiled.options(p).eq(board.options(p)))
        };
        let breaks_the_proof =
            |spoiled: &Board| technique.needs_unique() || !step.is_proved_on(spoiled);
        let cages = step.sums().flat_map(|sum| match sum {
            Sum::Cage(cage) => std::slice::from_ref(cage),
            Sum::Leftover { cages, .. } => cages,
        });
        let miscopied = cages.flat_map(|&cage| {
            let sum = board.rules().cage(cage).sum;
            [sum - 1, sum + 1].map(|sum| with_sum(&board, cage, sum))
        });
        let spoiled = miscopied.chain(emptied.chain(restored).filter(changes_a_premise));
        let mut near_misses = spoiled.filter(breaks_the_proof).take(8).peekable();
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

    assert!(
        holds && step.conclusion.marks().all(|mark| board.has(mark)),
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
                    is_drawn(
                        &|shown| matches!(shown, Mark(it, _) | Written(it, _) | Sample(it, _) if it.digit == digit),
                    )
                }
                _ => true,
            };
            assert!(agrees, "{step:?}: {span} is not drawn for {:?}", words.beside_grid());
        }
        // Only an elimination writes in digits that the cell has lost, to strike them off one by one.
        for &shown in &picture.highlights {
            if let Mark(mark, role) = shown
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

#[test]
fn every_available_step_follows_from_its_premises_at_every_size() {
    let (mut rng, mut seen) = (seeded(5), HashSet::new());
    let mut check = |start: &Board, board: &Board, solutions: &[Grid], repertoire| {
        let found = steps(repertoire, (solutions.len() == 1).then_some(start), board);
        for step in some_of_each(&found, 8) {
            prove(board, step, solutions);
            seen.insert(step.technique.id);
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
            for step in some_of_each(&found, 3) {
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
        let rating = f32::from(*difficulty) / 10.0;
        format!("| `{id}` | {level} | {rating:.1} | {}{unique} |\n", technique.gist())
    };
    let classic = include_str!("../../../docs/techniques.md");
    for (page, is_classic) in [(classic, true), (include_str!("../../../docs/variants.md"), false)]
    {
        let listed = Technique::all().iter().filter(|it| it.rule().is_none() == is_classic);
        let table = format!("|---|---|---|---|\n{}\n", listed.map(row).join(""));
        assert!(page.contains(&table), "the manual should have:\n{table}");
    }
}

#[test]
fn a_technique_goes_by_any_name_that_it_is_printed_under() {
    for technique in Technique::all() {
        for name in [technique.name, technique.short_name(), &technique.id.to_uppercase()] {
            assert_eq!(Technique::named(name).unwrap().id, technique.id);
        }
    }
    let typed = "xwing, Singletons,msls,hidden pairs,AIC".parse::<Repertoire>();
    assert_eq!(typed, "x-wing,hidden-single,set-logic,hidden-pair,aic".parse());
    assert!(typed.is_ok() && Technique::named("").is_err() && Technique::named("wing").is_err());
}

#[test]
fn a_killer_says_why_each_mark_goes() {
    let walk = walkthrough(&bundled("killer-hard"));
    for (step, brief, words) in [
        (12, "Cage claiming: column 4", "In 3+4+7+9, r7c4 can only be 3."),
        (13, "Cage pointing: 25 cage", "they hold a 3. The 3 fits only in r1c5 and r2c5."),
        (19, "Combinations: 13 cage", "In 5+8, r6c9 can only be 5."),
        (26, "Innies less outies: rows 8 and 9", "If r7c6 were 1, 2 or 4, r8c8 would be less"),
        (32, "Combinations: 17 cage", "In 4+5+8, only r2c2 can be 8."),
    ] {
        let told = walk.explain(step - 1, Symbols::Standard);
        let overview = told.overview().map(|entry| entry.passage.text.beside_grid()).join(" ");
        assert!(overview.contains(words) && told.text().contains(words), "{overview}");
        assert_eq!(walk.steps()[step - 1].brief(Symbols::Standard), brief);
    }
}
