use super::*;
use crate::budget::uncancelled;
use crate::course::Exercise;
use crate::generate::{PuzzleRequest, pool};
use crate::grid::Shape;
use crate::logic::{Reasoner, Technique, proof};
use crate::play::{Game, Question, Remedy};
use crate::testing::{SHAPES, bundled, random_puzzle, seeded, walkthrough, with_typo};

#[test]
fn looking_only_where_things_have_changed_finds_the_same_steps() {
    for name in ["chains", "almost-locked", "forcing-nets", "12x12"] {
        let puzzle = bundled(name);
        let walk = walkthrough(&puzzle);
        let afresh = Reasoner {
            repertoire: Repertoire::all(),
            unique_start: Some(walk.board(0)),
            budget: &Budget::unlimited(),
        };
        for (index, step) in walk.steps().iter().enumerate() {
            let found = afresh.next_step(walk.board(index)).unwrap();
            assert_eq!(format!("{found:?}"), format!("{step:?}"));
        }
    }
}

/// Checks each step against its premises or, if it assumes one solution, against that solution.
fn check_steps(puzzle: Puzzle) -> Walkthrough {
    let position = Position::new(puzzle);
    let found = &uncancelled(|cancel| position.verdict(cancel)).found;
    let walk = uncancelled(|cancel| position.walkthrough(cancel));
    for (index, step) in walk.steps().iter().enumerate() {
        let holds = match &found[..] {
            _ if !step.technique.needs_unique() => {
                proof::follows(walk.board(index), &step.premises, &step.conclusion)
            }
            [solution] => {
                let is_true = |mark: Candidate| solution[mark.cell] == Some(mark.digit);
                step.conclusion.placed().is_none_or(is_true)
                    && !step.conclusion.eliminated().iter().copied().any(is_true)
            }
            _ => false,
        };
        assert!(holds, "{:?}: {step:?}", position.puzzle().givens);
    }
    if walk.ending == Some(Ending::Solved) {
        assert_eq!(*found, [walk.last_board().grid().clone()]);
    }
    walk
}

#[test]
fn every_step_follows_from_its_premises() {
    let mut rng = seeded(2);
    let mut checked = 0;
    for &(rows, cols) in SHAPES[..5].iter().cycle().take(60) {
        let givens = random_puzzle(Shape::new(rows, cols).unwrap(), &mut rng);
        for givens in [with_typo(&givens, &mut rng), givens] {
            checked += check_steps(Puzzle::new(givens)).steps().len();
        }
    }
    assert!(checked > 1000, "{checked}");
}

#[test]
fn every_uniqueness_technique_agrees_with_the_solution() {
    let mut rng = seeded(3);
    for technique in Technique::all().iter().filter(|technique| technique.needs_unique()) {
        let givens = pool::pick(technique, &mut rng).expect(technique.id);
        check_steps(Puzzle::new(with_typo(&givens, &mut rng)));
        let walk = check_steps(Puzzle::new(givens));
        assert!(walk.techniques().any(|(used, _)| used.id == technique.id), "{}", technique.id);
    }
}

fn raised() -> Cancel {
    let cancel = Cancel::default();
    cancel.raise();
    cancel
}

/// The position after an entry that clashes with nothing but is wrong, and that entry.
fn with_mistake(start: &Position) -> (Position, Candidate) {
    let solution = &uncancelled(|cancel| start.verdict(cancel)).found[0];
    let mut marks = start.board().all_marks().candidates(solution.shape());
    let wrong = marks.find(|mark| solution[mark.cell] != Some(mark.digit)).unwrap();
    let mut game = Game::new(start.puzzle());
    game.enter(wrong);
    (start.after(&game.progress), wrong)
}

#[test]
fn mistakes_come_before_any_deduction() {
    let (position, wrong) = with_mistake(&Position::new(bundled("singletons")));
    let cancel = Cancel::default();
    let obstacle = Obstacle::Mistakes(vec![Claim::Entered(wrong).into()]);
    assert_eq!(position.next_step(&cancel).unwrap().unwrap_err(), obstacle);
    assert_eq!(position.all_steps(&cancel).unwrap().unwrap_err(), obstacle);
    let remedy = crate::play::advice::hint(&position, position.board().all_marks(), true, &cancel)
        .unwrap()
        .remedy;
    assert!(
        matches!(remedy, Some(Remedy::Retract(claim)) if claim == Claim::Entered(wrong).into())
    );
    assert_eq!(position.walkthrough(&cancel).unwrap().status(), SolveStatus::Contradiction);
    assert!(position.finish_by_search(&cancel).unwrap().found.is_empty());
}

#[test]
fn the_verdict_is_found_on_demand_and_shared_between_threads() {
    let start = Position::new(bundled("two-solutions"));
    assert!(start.verdict(&raised()).is_none());
    assert_eq!(start.known_solutions(), None);
    let other = start.at(start.board());
    std::thread::spawn(move || other.solutions(&Cancel::default())).join().unwrap();
    assert_eq!(start.known_solutions(), Some(Solutions::Several));
}

#[test]
fn a_puzzle_whose_solutions_are_known_is_not_searched() {
    let start = Position::with_solutions(bundled("rectangle"), Solutions::One);
    assert_eq!(uncancelled(|cancel| start.walkthrough(cancel)).ending, Some(Ending::Solved));
    assert!(start.origin.verdict.get().is_none());
}

#[test]
fn a_walk_stops_at_the_next_step_once_it_is_cancelled() {
    let start = Position::new(bundled("singletons"));
    let cancel = Cancel::default();
    let mut steps = start.steps_from(start.board(), &cancel).unwrap();
    assert!(steps.next().unwrap().is_ok());
    cancel.raise();
    assert_eq!(steps.next().unwrap().unwrap_err(), Ending::GaveUp);
    assert!(steps.next().is_none());
}

#[test]
fn cancelled_work_has_no_result() {
    let start = Position::new(bundled("chains"));
    // The verdict is known after this, so each method has to notice for itself.
    let walk = uncancelled(|cancel| start.walkthrough(cancel));
    let cancel = raised();
    let question = Question::How(start.board().empty().first().unwrap());
    assert!(start.next_step(&cancel).is_none());
    assert!(start.all_steps(&cancel).is_none());
    assert!(start.walkthrough(&cancel).is_none());
    assert!(crate::solve::route::short(&start, &walk, &cancel).is_none());
    assert!(crate::play::advice::hint(&start, start.board().all_marks(), true, &cancel).is_none());
    assert!(crate::play::questions::answer(&start, question, &walk, &cancel).is_none());
    assert!(start.finish_by_search(&cancel).is_none());
    // Mistakes take long only while the verdict is unknown.
    let (mistaken, _) = with_mistake(&start);
    let unsearched = Position::new(bundled("chains")).after(&mistaken.progress());
    assert!(unsearched.mistakes(&cancel).is_none());
}

#[test]
fn cancelled_practice_stops_within_its_first_attempt() {
    let technique = Technique::named("jellyfish").unwrap();
    let mut practice = seeded(5);
    assert!(Exercise::for_technique(technique, &mut practice, &raised()).is_none());
    // Each attempt draws random numbers, so their count shows how many there were.
    let mut one_attempt = seeded(5);
    PuzzleRequest::teaching(Shape::USUAL, technique).dig(&mut one_attempt, &raised());
    assert_eq!(practice.get_word_pos(), one_attempt.get_word_pos());
}
