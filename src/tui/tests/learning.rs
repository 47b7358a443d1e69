use std::time::{SystemTime, UNIX_EPOCH};

use super::*;
use crate::budget::uncancelled;
use crate::course::Lesson;
use crate::course::chapters::Stage;
use crate::course::practice::{Form, Pattern};
use crate::course::record::TESTS;
use crate::explain::Diagram;
use crate::format::Format;
use crate::grid::{Digit, Grid, Puzzle};
use crate::logic::{Repertoire, Technique};
use crate::solve::Position;
use crate::testing::solution_of;

const DAY: Duration = Duration::from_secs(24 * 60 * 60);

fn learner(id: &str) -> Tutor {
    let tutor = Tutor::open("4x4").another("4x4", Purpose::Learn(Lesson::named(id).ok()));
    tutor.app.session.host.clock.set(UNIX_EPOCH);
    tutor
}

fn guided(id: &str) -> Tutor {
    let mut tutor = learner(id);
    tutor.press("End Enter").shows("Guided search");
    tutor
}

fn at_drill(id: &str) -> Tutor {
    let mut tutor = guided(id);
    tutor.find(id).press("Enter").shows("Drill:");
    tutor
}

impl Tutor {
    /// The position on the screen.
    fn position(&self) -> Position {
        let Diagram { board, givens, .. } = self.app.diagram().unwrap();
        let rules = board.rules();
        let values = rules.cells().iter().map(|c| board.value(c).filter(|_| givens.contains(c)));
        Position::new(Puzzle::new(Grid::from_values(rules, values))).at(&board)
    }

    fn pattern(&self, id: &str) -> Pattern {
        let position = self.position().allowing(Repertoire::only(Technique::named(id).unwrap()));
        let step = uncancelled(|cancel| position.next_step(cancel)).unwrap();
        Pattern::of(step, position.board(), Symbols::Standard)
    }

    fn pick(&mut self, cells: impl IntoIterator<Item = Cell>) -> &mut Self {
        cells.into_iter().for_each(|cell| _ = self.visit(cell).press("Space"));
        self
    }

    /// Answers the drill rightly.
    fn find(&mut self, id: &str) -> &mut Self {
        let pattern = self.pattern(id);
        match Form::of(pattern.step.technique) {
            Form::Move => {}
            Form::Cells => {
                _ = self.pick(pattern.cells).press("Enter").shows("The pattern is right")
            }
            Form::Chain => {
                pattern.step.links().into_iter().for_each(|mark| _ = self.write(mark));
                self.press("Enter").shows("The pattern is right");
            }
        }
        let conclusion = pattern.step.conclusion;
        self.write(conclusion.placed().unwrap_or_else(|| conclusion.eliminated()[0]));
        self.press_until("Enter", |tutor| tutor.has("Right!"))
    }

    /// The same learner, on another day.
    fn returning(&self, now: SystemTime) -> Self {
        let mut tutor = self.another("4x4", Purpose::Puzzle);
        tutor.app.session.host.clock.set(now);
        tutor.press("l");
        tutor
    }
}

#[test]
fn enter_leads_from_the_first_screen_through_a_whole_chapter() {
    let mut tutor = Tutor::open("singletons");
    tutor
        .shows("l learn")
        .press("l")
        .shows("0 of")
        .lacks("Mixed")
        .press("Enter")
        .shows("Lesson: The basics");
    tutor.press_until("Enter", |tutor| tutor.has("Lesson: Elimination")).shows("marks off");
    tutor.press_until("Enter", |tutor| tutor.has("Guided search")).shows("lacks only");
    tutor.find("elimination").press("Enter").shows("0 of 2 found unaided").shows("marks off");
    tutor.press("h").find("elimination").shows("a hint, so still 0 of 2");
    tutor.press("Enter").find("elimination").shows("1 of 2 found unaided");

    let mut tutor = tutor.another("4x4", Purpose::Learn(None));
    tutor.shows("Drill: Elimination").shows("1 of 2").find("elimination").shows("· learned");
    tutor.press("Enter").shows("Elimination puzzle");
    let answers = tutor.answers();
    tutor.write(answers[0]);

    let mut tutor = tutor.another("4x4", Purpose::Learn(None));
    assert_eq!(tutor.answers(), answers[1..]);
    answers[1..].iter().for_each(|&answer| _ = tutor.write(answer));
    tutor.shows("To pass Elimination").press("Enter").shows("Review of your game");
    tutor.press("End Enter").shows("Try it again").press("Esc");
    tutor.shows("Enter go on with the course").press("Enter").shows("Lesson: Singleton");

    let mut tutor = tutor.returning(SystemTime::now());
    tutor.shows("2 of 20 chapters learned, 1 still to pass").shows("learned; review in");
    tutor.press("↓").shows("› Mixed").press("Enter h").find("elimination").lacks("passed");
    tutor.press("Enter").find("elimination").shows("You have now passed Elimination");
    tutor.press("Esc").shows("2 of 20 chapters learned").lacks("still to pass").shows("■ passed");
}

#[test]
fn what_was_learned_comes_back_unnamed_when_it_is_due() {
    let mut tutor = at_drill("pointing");
    tutor.find("pointing").press("Enter").find("pointing").shows("· learned");
    tutor.returning(UNIX_EPOCH + DAY / 2).lacks("Review").lacks("due for");

    let mut tutor = tutor.returning(UNIX_EPOCH + DAY);
    tutor.shows("Review one technique").press("Enter").shows("Find any pattern").lacks("Pointing");
    tutor.find("pointing").press("Enter").shows("Pointing puzzle");
    tutor.returning(UNIX_EPOCH + 3 * DAY).lacks("Review").lacks("due for");

    let mut tutor = tutor.returning(UNIX_EPOCH + 4 * DAY);
    tutor.shows("due for review").press("Enter hhh").shows("Here it is. Pointing");
    tutor.returning(UNIX_EPOCH + 4 * DAY + DAY / 24).shows("Review one technique");
}

#[test]
fn enter_goes_through_every_moment_of_a_game_s_review_and_tries_each_miss_once() {
    let mut tutor = at_drill("elimination");
    tutor.find("elimination").press("Enter").find("elimination").press("Enter");
    let wrong = tutor.false_mark();
    tutor.write(wrong).press("u");
    tutor.answers().into_iter().for_each(|answer| _ = tutor.write(answer));
    let (mut offered, mut tried) = (Vec::new(), 0);
    tutor.press("Enter").shows("Press Enter to go through").press_until("Enter", |tutor| {
        if tutor.has("Enter try it") {
            offered.push(tutor.screen());
        } else if tutor.has("Try it again") {
            tried += 1;
            tutor.press("hhh");
        }
        tutor.has("Lesson: Singleton")
    });
    assert!(tried > 1 && tried == offered.len() && offered.iter().all_unique());
}

#[test]
fn a_drill_says_which_part_of_an_answer_is_right() {
    let mut tutor = at_drill("x-wing");
    let (pattern, position) = (tutor.pattern("x-wing"), tutor.position());
    let (board, corners) = (position.board(), pattern.cells.iter().collect_vec());
    let victim = pattern.step.conclusion.eliminated()[0];
    tutor.press("Enter").shows("Nothing is picked yet");
    tutor.pick(corners[..2].to_vec()).press("Enter").shows("It has two more cells");
    tutor.pick([corners[2], victim.cell]).press("Enter").shows("Three of those are in the pattern");
    tutor.pick([corners[3]]).press("Enter").shows("The pattern is right: X-Wing");

    let solution = solution_of(board);
    let marks = board.all_marks().candidates(board.shape());
    let (truths, others): (Vec<_>, Vec<_>) =
        marks.partition(|mark| solution[mark.cell] == Some(mark.digit));
    let elsewhere = others.into_iter().find(|mark| mark.digit != victim.digit).unwrap();
    tutor.write(elsewhere).shows("does not follow from your pattern");
    tutor.write(truths[0]).shows("Your pattern is right, but").shows("w why");
    tutor.press("w End").shows("has to keep").press("Enter").write(victim);
    tutor.press_until("Enter", |tutor| tutor.has("Right!")).shows("a miss, so still 0 of 2");
    let tally = tutor.app.session.skills.tally(pattern.step.technique);
    assert_eq!([tally.unaided, tally.hinted, tally.missed], [0, 0, 1]);
}

#[test]
fn a_chain_is_built_by_its_marks() {
    let mut tutor = at_drill("xy-chain");
    let links = tutor.pattern("xy-chain").step.links();
    tutor.write(links[0]).shows("Suppose A is not");
    tutor.press("Enter").shows("end on a mark that is true");
    tutor.write(links[1]).shows("then A is").press("Backspace Backspace");
    tutor.find("xy-chain").shows("Your chain has").shows("1 of 2 found unaided");
}

#[test]
fn testing_out_goes_on_until_a_position_is_not_found_unaided_and_resumes_there() {
    let mut tutor = Tutor::open("4x4");
    tutor.press("l ↓ Enter").shows("chapter 3 of 20").find("singleton").press("Enter");
    tutor.find("claiming").press("Enter h").find("hidden-pair").shows("the test ends here");
    tutor.press("Enter").shows("Lesson: Naked pair").press("Esc").shows("5 of 20").press("Enter");
    for id in &TESTS[2..] {
        tutor.shows("Testing out").find(id).press("Enter");
    }
    tutor.shows("Lesson: Sue de Coq").press("Esc Enter").shows("no test left");
}

#[test]
fn every_hint_says_something_new_and_the_footer_says_when_it_is_the_answer() {
    for id in ["elimination", "singleton", "pointing", "xy-chain", "last-cell"] {
        let mut tutor = learner(id);
        for _ in [Stage::Guided, Stage::Drills] {
            let mut said = Vec::new();
            tutor.press("End Enter").press_until("h", |tutor| {
                let screen = tutor.screen();
                let lines = screen.lines().dropping(1).dropping_back(1);
                said.push(lines.flat_map(|it| it.rsplit(['│', '┃']).next()).join(" "));
                tutor.has("h answer")
            });
            assert!(said.iter().all_unique(), "{said:?}");
            tutor.press("h").shows("Here it is.");
        }
    }
}

#[test]
fn the_key_that_a_lesson_teaches_lights_a_digit_in_its_drill_too() {
    at_drill("singleton").shows("The key ] lights").press("] ]").shows("2s lit").lacks("Yours");
}

#[test]
fn the_students_track_is_four_chapters_without_whole_puzzles() {
    let mut tutor = Tutor::open("singletons");
    tutor.press("l ↓ ↓ Enter").shows("0 of 4 chapters").press("Enter");
    for id in ["elimination", "singleton"] {
        tutor.press("End Enter");
        (0..3).for_each(|_| _ = tutor.find(id).press("Enter"));
    }
    tutor.shows("Lesson: Where singles stop").press("End Enter").shows("Lesson: Backtracking");
    tutor.press("End b").shows("singletons").press("Esc Enter").shows("students' track done");
}

#[test]
fn the_list_keeps_its_place_and_nothing_is_locked() {
    let mut tutor = Tutor::open("4x4");
    tutor.press("l").press_until("↓", |tutor| tutor.has("› 7 X-Wing and swordfish"));
    tutor.press("Enter ↓ Enter Enter").shows("Lesson: Swordfish").shows("chapter 7 of 20, part 2");
    tutor.press("Esc ↑ Enter ↓ ↓ Enter").shows("Drill: X-Wing").press("Esc").shows("› X-Wing");
    tutor.press("Esc").shows("› 7 X-Wing");
}

#[test]
fn progress_from_before_the_course_goes_on_with_its_drills() {
    let tutor = Tutor::open("4x4");
    let data = tutor.home.path().join("data");
    std::fs::create_dir_all(&data).unwrap();
    let old = include_str!("../../../tests/fixtures/version-1/progress.json");
    std::fs::write(data.join("progress.json"), old).unwrap();
    let mut tutor = tutor.another("4x4", Purpose::Learn(None));
    tutor.shows("Drill: X-Wing").find("x-wing").press("Enter").find("x-wing");
    tutor.press("Esc").press_until("↓", |tutor| tutor.has("› 7"));
    tutor.press("Enter Enter").shows("4 unaided, 1 hinted, 3 missed");
}

#[test]
fn one_key_goes_from_a_step_to_its_lesson_and_back() {
    let mut tutor = Tutor::open("singletons");
    let step = tutor.press("→").screen();
    tutor.press("l").shows("Lesson: Elimination").press("c v 3 End").shows("Near miss");
    assert_eq!(tutor.press("l").screen(), step);
}

#[test]
fn every_frame_fits_the_screen_and_the_keys_that_it_names_work() {
    for lesson in Lesson::all() {
        let mut tutor = learner(lesson.id());
        for frame in lesson.slides(&lesson.example()) {
            tutor.shows("Lesson:").lacks("more lines");
            let text = frame.explanation.opening().plain();
            if let Some(key) = ["ress v", " ]"].iter().find(|&key| text.contains(key)) {
                tutor.press(&key[key.len() - 1..]);
                assert!(Some(tutor.app.diagram().unwrap().overlay) != frame.overlay, "{text}");
            }
            tutor.press("→");
        }
    }
}

#[test]
fn a_quiz_hides_the_next_step_until_it_is_tried() {
    let mut tutor = Tutor::open("1..4.41.2..3.32.");
    tutor.run("quiz").shows("What comes next?");
    tutor.visit(Cell::new(3, 3)).press("1").shows("Right!").shows("step 1 of");
    tutor.lacks("2 Elimination").press("→ hhh").shows("Here it is").shows("step 2 of");
    tutor.press("→ Esc →").shows("step 3 of").lacks("quiz");
}

#[test]
fn the_guided_search_takes_any_instance_and_refuses_a_cell_of_none() {
    let technique = Technique::named("pointing").unwrap();
    let guided = |seed| {
        let mut tutor = learner("pointing");
        tutor.app.session.host.random = generate::random(seed, 0);
        tutor.press("End Enter").shows("Guided search");
        tutor
    };
    let mut others = 0;
    for seed in 0..4 {
        let position = guided(seed).position().allowing(Repertoire::only(technique));
        let steps = uncancelled(|cancel| position.all_steps(cancel)).unwrap();
        others += steps.len() - 1;
        for step in steps {
            let cells = Pattern::of(step, position.board(), Symbols::Standard).cells;
            let given = position.board().grid().filled().first();
            let mut tutor = guided(seed);
            tutor.pick(given).shows("is not one of them");
            tutor.pick(cells).shows("That is all of it");
            tutor.press("Enter").shows("The pattern is right");
        }
    }
    assert!(others > 0);
}

#[test]
fn the_classic_course_has_one_row_for_other_rules_and_it_leads_to_their_tracks() {
    let mut tutor = Tutor::open("4x4");
    tutor.press("l End").shows("20 Tridagon").lacks("Killer").press("Home");
    tutor.press_until("↓", |tutor| tutor.has("› Other rules")).press("Enter End Enter");
    tutor.shows("Killer Sudoku").shows("0 of 16 chapters").lacks("Test out");
    tutor.press("Enter").shows("Lesson: Killer Sudoku").press("End Enter End Enter");
    tutor.shows("Guided search: Last cell").find("last-cell").press("Enter");

    let mut tutor = tutor.another("4x4", Purpose::Learn(None));
    tutor.shows("Drill: Last cell").press("Esc").shows("1 of 16 chapters");
    tutor.press("↓ Enter Enter").shows("The classic course").shows("Begin: The basics");
}

#[test]
fn in_a_killer_one_key_goes_to_its_track_or_to_the_step_s_lesson() {
    let example = Lesson::named("innie-outie").unwrap().example();
    let mut tutor = Tutor::open(&crate::format::write(&example, Format::Compact).unwrap());
    tutor.press("l").shows("0 of 16 chapters").press("Esc → l").shows("Lesson: Innie or outie");
}

#[test]
fn a_cage_with_one_combination_is_answered_by_one_of_its_cells_and_its_digits() {
    let mut tutor = guided("one-combination");
    let (pattern, position) = (tutor.pattern("one-combination"), tutor.position());
    let cage = pattern.cages().next().unwrap();
    let digits = position.board().combinations(cage).next().unwrap();
    let digits = digits & position.board().marks_of(pattern.cells);
    tutor.pick(pattern.cells.first()).press("Enter").shows("The cage is right");
    let wrong = (position.board().shape().digits() - digits).first().unwrap();
    tutor.press(&wrong.value().to_string()).shows("without a repeat");
    tutor.press(&digits.iter().map(Digit::value).join(" ")).shows("Right! One combination");
}

#[test]
fn one_key_crosses_a_digit_out_of_a_whole_cage_and_a_review_names_the_technique() {
    let mut tutor = learner("combinations");
    let lesson = Lesson::named("combinations").unwrap();
    tutor.app.session.skills.record(move |skills, _| {
        skills.course.visit(lesson);
        skills.course.reach(lesson, Stage::Done, UNIX_EPOCH)
    });
    tutor.press("Esc").shows("learned; review in 24 hours to pass");
    let mut tutor = tutor.returning(UNIX_EPOCH + DAY);
    tutor
        .shows("learned; review now to pass")
        .shows("Review one technique")
        .press("Enter")
        .shows("Pick a cage that");
    let pattern = tutor.pattern("combinations");
    tutor.pick(pattern.cells.first()).press("Enter").shows("The pattern is right");
    let lost = pattern.step.conclusion.eliminated().iter().unique_by(|mark| mark.digit);
    lost.for_each(|&mark| _ = tutor.lacks("Right!").write(mark));
    tutor.shows("Right! Combinations");
}

#[test]
fn where_one_cage_is_asked_for_a_new_pick_replaces_the_old() {
    let mut tutor = guided("one-combination");
    tutor.press("h Enter").shows("Drill:");
    let (cells, position) = (tutor.pattern("one-combination").cells, tutor.position());
    tutor.pick((position.board().empty() - cells).first()).pick(cells.first());
    tutor.press("Enter").shows("The cage is right");
}

#[test]
fn a_mark_that_a_combination_uses_is_defended_by_it_whether_or_not_it_is_true() {
    let mut tutor = guided("combinations");
    let (pattern, position) = (tutor.pattern("combinations"), tutor.position());
    tutor.pick(pattern.cells.first()).press("Enter").shows("The pattern is right");
    let marks = position.board().among(pattern.cells, position.board().shape().digits());
    let kept = marks.filter(|mark| !pattern.step.conclusion.eliminated().contains(mark));
    let kept = kept.collect_vec();
    assert!(kept.len() > pattern.cells.len());
    for mark in kept {
        tutor.write(mark).shows(&format!("The {} is still used by", mark.digit.value()));
    }
}

#[test]
fn the_heading_after_a_hint_has_room_for_the_longest_name() {
    let mut tutor = at_drill("last-cell");
    let screen = tutor.press("h").find("last-cell").shows("a hint, so still 0 of 2").screen();
    let heading = screen.trim_start().split("  ").next().unwrap().lines().next().unwrap();
    let name = Technique::named("last-cell").unwrap().short_name().len();
    let longest = Technique::all().iter().map(|it| it.short_name().len()).max().unwrap();
    let widest = heading.chars().count() - name + longest;
    assert!(widest + "  marks off".len() <= 78, "{screen}");
}
