use super::*;
use crate::budget::uncancelled;
use crate::play::game::Marking;
use crate::play::journal::{HintStage, HintTaken};
use crate::solve::Walkthrough;
use crate::testing::{KILLER, bundled, puzzle, walkthrough};

fn begin(name: &str) -> (Walkthrough, Game) {
    let puzzle = bundled(name);
    (walkthrough(&puzzle), Game::new(&puzzle))
}

fn make(step: &Step, game: &mut Game) {
    if let Some(entry) = step.conclusion.placed() {
        game.enter(entry);
    }
    for mark in step.conclusion.eliminated() {
        game.toggle_mark(mark.cell.into(), mark.digit);
    }
}

fn review(game: &Game) -> GameReview {
    uncancelled(|cancel| super::review(&Position::new(game.puzzle.clone()), game, cancel))
}

fn easiest_step(game: &Game) -> Step {
    uncancelled(|cancel| advice::easiest_step(&Position::new(game.puzzle.clone()), cancel)).unwrap()
}

fn titles(game: &Game) -> Vec<String> {
    review(game).remarks.iter().map(|remark| remark.explanation().title).collect()
}

#[test]
fn a_game_that_follows_the_walkthrough_has_only_finds_and_each_step_once() {
    let (walk, mut game) = begin("beyond-singles");
    walk.steps().iter().for_each(|step| make(step, &mut game));
    assert_eq!(titles(&game), vec!["A find"; walk.beyond_singles().count()]);
    assert_eq!(review(&game).routine.len(), walk.board(0).empty().len());
    assert!(review(&game).missed_since(0).is_empty());
}

#[test]
fn a_mistake_is_told_once_though_it_was_undone_or_led_to_more() {
    let (walk, mut game) = begin("singletons");
    let board = game.board();
    let is_false = |mark: &Candidate| walk.last_board().value(mark.cell) != Some(mark.digit);
    game.enter(board.all_marks().candidates(board.shape()).find(is_false).unwrap());
    assert_eq!(titles(&game.without_history()), ["A mistake"], "it came with the game");
    let forced = |game: &Game| {
        let board = game.board();
        board.empty().iter().find_map(|cell| grounds::single_in(&board, cell))
    };
    while let Some(step) = forced(&game) {
        make(&step, &mut game);
    }
    assert!(game.progress.entries.placed().filter(is_false).count() > 1);
    while game.undo().is_some() {}
    assert_eq!(titles(&game), ["A mistake"]);
    let proof = review(&game).remarks[0].proof();
    assert_eq!(proof.last().unwrap().explanation.title, "A contradiction");
}

#[test]
fn a_long_pause_or_a_hint_counts_as_stuck_with_the_easiest_step_that_was_there() {
    let (walk, mut game) = begin("singletons");
    for (step, seconds) in walk.steps().iter().zip([10, 69, 130]) {
        game.clock = Duration::from_secs(seconds);
        make(step, &mut game);
    }
    let technique = Some("naked-single".into());
    game.journal.hints.push(HintTaken { technique, stage: HintStage::Name });
    make(&walk.steps()[3], &mut game);
    let review = review(&game);
    assert_eq!(review.remarks.iter().map(|remark| remark.turn).collect_vec(), [2, 3]);
    assert!(review.remarks.iter().all(|remark| remark.technique().unwrap().is_single()));
    assert!(!review.missed_since(3).is_empty() && review.missed_since(4).is_empty());
}

#[test]
fn a_pause_that_ends_in_the_easiest_step_says_that_it_was_found() {
    let mut game = Game { clock: Duration::from_secs(600), ..Game::new(&bundled("singletons")) };
    make(&easiest_step(&game), &mut game);
    assert!(review(&game).remarks[0].explanation().text().contains("You found"));
    let summary = "Singleton once. You made no mistakes, were stuck once and never guessed.";
    assert_eq!(review(&game).summary().text(), summary);
}

#[test]
fn a_killer_gives_time_for_its_sums_and_credit_for_an_innie() {
    let killer = puzzle(KILLER);
    let innie = easiest_step(&Game::new(&killer));
    let after = |seconds, change: &dyn Fn(&mut Game)| {
        let mut game = Game { clock: Duration::from_secs(seconds), ..Game::new(&killer) };
        change(&mut game);
        titles(&game)
    };
    assert_eq!(after(600, &|game| make(&innie, game)), ["A find"]);
    let mark = innie.conclusion.placed().unwrap();
    let jot = |game: &mut Game| {
        game.marking = Marking::ByHand;
        game.toggle_mark(mark.cell.into(), mark.digit);
    };
    assert_eq!(after(65, &jot), [""; 0]);
    assert_eq!(after(600, &jot), ["Stuck"]);
}

#[test]
fn a_lucky_digit_is_a_guess_and_never_a_find() {
    let (walk, mut game) = begin("forcing-nets");
    game.enter(walk.steps().last().unwrap().conclusion.placed().unwrap());
    assert_eq!(titles(&game), ["A guess?"]);
}

#[test]
fn jotting_notes_and_the_tutors_own_moves_show_nothing() {
    let (walk, mut game) = begin("beyond-singles");
    game.marking = Marking::ByHand;
    let board = game.board();
    for mark in board.all_marks().candidates(board.shape()) {
        game.toggle_mark(mark.cell.into(), mark.digit);
    }
    game.take_over(walk.last_board());
    assert_eq!(titles(&game), [""; 0]);
}

/// A game at its first step of the hard level, and the true digits that are left.
fn at_hard_step() -> (Game, Vec<Candidate>) {
    let ((walk, game), level) = (begin("x-wing"), crate::logic::Level::Hard);
    let board = walk.board(walk.steps().iter().position(|s| s.technique.level == level).unwrap());
    let answers = walk.last_board().grid().placed().filter(|it| board.value(it.cell).is_none());
    (Game::at(&game.puzzle, board), answers.collect())
}

fn false_rival(game: &Game, answer: Candidate) -> Candidate {
    let others = game.board().marks(answer.cell) - answer.digit.into();
    Candidate::new(answer.cell, others.first().unwrap())
}

#[test]
fn no_guess_is_a_find_whether_it_is_right_at_once_or_after_a_mistake() {
    let (stuck, answers) = at_hard_step();
    for answer in answers {
        let mut lucky = stuck.clone();
        lucky.enter(answer);
        assert!(!titles(&lucky).contains(&"A find".into()), "{answer:?}");

        let (mut unlucky, wrong) = (stuck.clone(), false_rival(&stuck, answer));
        unlucky.enter(wrong);
        unlucky.undo();
        unlucky.toggle_mark(wrong.cell.into(), wrong.digit);
        assert!(!titles(&unlucky).contains(&"A find".into()), "{wrong:?}");
    }
}

#[test]
fn a_kept_trial_is_reviewed() {
    let (stuck, answers) = at_hard_step();
    let kept = |change: &dyn Fn(&mut Game)| {
        let mut game = stuck.clone();
        game.begin_trial();
        game.in_hand_mut().enter(answers[0]);
        change(game.in_hand_mut());
        game.keep_trial();
        titles(&game)
    };
    assert_eq!(kept(&|_| {}), ["A guess"]);
    let last = *answers.last().unwrap();
    assert_eq!(kept(&|trial| trial.enter(false_rival(&stuck, last))), ["A mistake"]);
    assert_eq!(kept(&|trial| _ = trial.toggle_mark(last.cell.into(), last.digit)), ["A mistake"]);
}

#[test]
fn a_true_digit_that_the_notes_lack_is_no_mistake() {
    let (mut game, answers) = at_hard_step();
    game.fill_in_candidates();
    game.toggle_mark(answers[0].cell.into(), answers[0].digit);
    assert_eq!(titles(&game), [""; 0]);
}
