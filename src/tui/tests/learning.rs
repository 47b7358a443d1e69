use super::*;
use crate::logic::Technique;
use crate::tutor::{Exercise, Lesson, uncancelled};

/// Opens practice, and works out the same exercise as the tutor does.
fn practise(id: &str) -> (Tutor, Exercise) {
    let mut tutor =
        Tutor::open("4x4").another("4x4", Purpose::Learn(Some(Lesson::named(id).unwrap())));
    let seed = rand::RngExt::random(&mut tutor.app.session.random.clone());
    tutor.settle().press("Enter").shows("Find it");
    let technique = Technique::named(id).unwrap();
    let mut random = generate::random(seed, 0);
    (tutor, uncancelled(|cancel| Exercise::for_technique(technique, &mut random, cancel)))
}

#[test]
fn one_key_goes_from_a_step_to_its_lesson_and_back() {
    let mut tutor = Tutor::open("singletons");
    let step = tutor.press("→").screen();
    tutor.press("l").shows("Lesson: Elimination").shows("Idea").press("End").shows("Example:");
    assert_eq!(tutor.press("l").screen(), step);
}

#[test]
fn every_page_of_every_lesson_can_be_shown() {
    for lesson in Lesson::all() {
        let mut tutor = Tutor::open("4x4").another("4x4", Purpose::Learn(Some(lesson)));
        tutor.settle().shows("Lesson:").press("→ → → End").shows("Example:");
    }
}

#[test]
fn practice_tells_right_from_true_from_false_and_remembers() {
    let (mut tutor, Exercise { position, step }) = practise("x-wing");
    let board = position.board();
    let solution = Verdict::certain(board).found.remove(0);
    let (truths, others): (Vec<_>, Vec<_>) = board
        .all_marks()
        .candidates(board.geometry())
        .partition(|mark| solution[mark.cell] == Some(mark.digit));
    let elsewhere = others
        .into_iter()
        .find(|mark| mark.digit != step.conclusion.eliminated()[0].digit)
        .unwrap();
    tutor.write(elsewhere).shows("That is true");
    tutor
        .write(step.conclusion.eliminated()[0])
        .shows("Right! X-Wing")
        .press("Enter")
        .shows("1 found unaided");
    tutor.press("hh").shows("which technique").press("h").shows("Here it is");
    tutor.press("Esc").shows("1 unaided, 0 hinted, 1 missed").shows("suggested: X-Wing");
    tutor.another("4x4", Purpose::Learn(None)).shows("1 unaided, 0 hinted, 1 missed");

    let (mut tutor, _) = practise("x-wing");
    tutor
        .write(truths[0])
        .shows("Not right")
        .press("End")
        .shows("has to keep")
        .press("Enter")
        .shows("Try again");
}

#[test]
fn a_quiz_hides_the_next_step_until_it_is_tried() {
    let mut tutor = Tutor::open("1..4.41.2..3.32.");
    tutor
        .run("quiz")
        .shows("What comes next?")
        .visit(Cell::new(3, 3))
        .press("1")
        .shows("Right!")
        .shows("step 1 of");
    tutor.lacks("2 Elimination").press("→ hhh").shows("Here it is").shows("step 2 of");
    tutor.press("→ Esc →").shows("step 3 of").lacks("quiz");
}
