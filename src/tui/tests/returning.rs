//! The greeting, today's puzzle and the page of progress.

use std::fs::{self, File};
use std::time::UNIX_EPOCH;

use super::*;
use crate::course::Lesson;
use crate::course::chapters::Stage;
use crate::logic::Level;
use crate::photo::tests::sketch::Sketch;
use crate::photo::tests::{SEVEN, blanks, sample};
use crate::tui::screens::daily::Daily;

const HOUR: Duration = Duration::from_secs(60 * 60);

/// So many days after 11:00 UTC on 1 January 1970.
fn day(days: u32) -> SystemTime {
    UNIX_EPOCH + (24 * days + 11) * HOUR
}

impl Tutor {
    /// The same user, who starts the tutor without an input.
    fn back(self, now: SystemTime) -> Self {
        let Self { app, events, buffer, home } = self.restart_on("singletons", now);
        let app = super::super::start(app.session, Purpose::Browse);
        let mut tutor = Self { app, events, buffer, home };
        tutor.resize(80, 24);
        tutor
    }

    fn restart_on(self, puzzle: &str, now: SystemTime) -> Self {
        let tutor = self.restart(puzzle);
        tutor.app.session.host.clock.set(now);
        tutor
    }

    /// Fills in the rest of the game, which takes so many seconds.
    fn solve_in(&mut self, seconds: u64) -> &mut Self {
        let answers = self.answers();
        let (&last, others) = answers.split_last().unwrap();
        let game = self.app.session.play();
        game.clock += Duration::from_secs(seconds);
        others.iter().for_each(|&answer| game.enter(answer));
        self.settle().write(last).shows("Solved")
    }

    fn learn(&mut self, lessons: impl Iterator<Item = Lesson>) {
        for lesson in lessons {
            self.app.session.skills.record(move |skills, now| {
                skills.course.visit(lesson);
                skills.course.reach(lesson, Stage::Done, now);
            });
        }
        self.settle();
    }

    fn givens(&self) -> String {
        self.app.session.subject.puzzle().givens.line()
    }
}

fn newcomer() -> Tutor {
    Tutor::open("4x4").back(day(0))
}

#[test]
fn a_newcomer_and_someone_who_opens_a_file_are_not_greeted() {
    let first = Tutor::open("singletons").screen();
    let mut tutor = newcomer();
    assert_eq!(tutor.press("Enter").shows("Enter does nothing").press("Esc").screen(), first);
    tutor.press("→ c c s l Esc");
    let mut tutor = tutor.back(day(1));
    assert_eq!(tutor.screen(), first);
    tutor.learn(Lesson::course().take(3));
    tutor.restart_on("singletons", day(9)).settle().shows("Ready").lacks("Welcome");
}

#[test]
fn the_game_comes_first_then_the_reviews_and_then_today_s_puzzle() {
    let mut tutor = newcomer().restart_on("4x4", day(0));
    tutor.learn(Lesson::course().take(2));
    tutor.press("Tab").make_a_move();

    let mut tutor = tutor.back(day(1));
    tutor.shows("Welcome back").shows("your game: 4x4").lacks("review").lacks("Fill every");
    assert_eq!(tutor.shows("Enter resume ←").app.diagram().unwrap().entries.len(), 1);
    tutor.press("→").shows("singletons").shows("step 1 of").press("← Enter").solve_in(20);

    let mut tutor = tutor.back(day(1));
    tutor.shows("you have one technique due").press("Enter").shows("Review").press("hhh Esc");
    tutor.shows("today's puzzle, which is easy").press("Enter").shows("daily ").solve_in(200);
    let mut tutor = tutor.back(day(1));
    tutor.shows("solved today's puzzle").press("Enter").shows("classic 3:20");
}

#[test]
fn the_course_goes_on_while_it_is_under_way_or_is_all_that_was_done() {
    let mut tutor = newcomer();
    tutor.learn(Lesson::course().take(1));
    let mut tutor = tutor.back(day(0));
    let second = Lesson::course().nth(1).unwrap().title();
    tutor.shows(&format!("goes on with the course: {second}")).press("Enter").shows(second);
    let mut tutor = tutor.restart_on("4x4", day(0));
    tutor.press("Tab").solve_in(20);
    let mut tutor = tutor.back(day(0));
    tutor.shows("goes on with the course");
    let record = File::options().write(true).open(tutor.home.path().join("data/progress.json"));
    record.unwrap().set_modified(day(0)).unwrap();
    tutor.back(day(0)).shows("today's puzzle");
}

#[test]
fn a_half_typed_puzzle_is_offered_while_it_is_the_latest_thing() {
    let mut tutor = newcomer();
    tutor.press("Tab").make_a_move().run("type in").press("123");
    let mut tutor = tutor.back(day(0));
    tutor.shows("that you were typing").press("Enter").shows("three givens");
    let mut tutor = tutor.restart_on("4x4", day(0));
    tutor.press("Tab").make_a_move();
    tutor.back(day(0)).shows("your game: 4x4").press("h").shows("Hint").shows("4x4");
}

#[test]
fn a_photo_or_a_position_that_is_opened_again_resumes_its_game() {
    let (seven, _) = blanks().find(|&(_, digit)| digit == 7).unwrap();
    let bare = Sketch::page(&sample().0).png();
    let begun = Sketch::page(&sample().0).pencil(seven, SEVEN).png();
    let position = fs::read("tests/fixtures/version-1/games/kept-1.json").unwrap();
    for (bytes, keys) in [(bare, "Enter"), (begun, "Enter"), (position, "Tab")] {
        let home = Rc::new(tempfile::tempdir().unwrap());
        let path = home.path().join("paper");
        fs::write(&path, bytes).unwrap();
        let start = || Tutor::start(&Input::File(path.clone()), Purpose::Puzzle, home.clone());
        let left = start().press(keys).make_a_move().answers();
        let mut again = start();
        assert_eq!(again.shows("Enter resumes").press("Enter").shows("p pencil").answers(), left);
        assert_eq!(again.make_a_move().saved().len(), 1);
    }
}

#[test]
fn a_puzzle_from_paper_is_played_without_marks_until_they_are_asked_for() {
    let has_marks = |tutor: &mut Tutor| tutor.app.diagram().unwrap().overlay.marks;
    let mut tutor = newcomer();
    let typing = tutor.givens() + " Enter";
    assert!(!has_marks(tutor.run("type in").press(&typing).run("theme")));
    assert!(has_marks(tutor.press("Tab")) && !has_marks(tutor.press("Tab").make_a_move()));
    tutor.run("type in").press(&typing).shows("that you had begun").shows("50 left");
    assert!(has_marks(&mut tutor.another("pairs", Purpose::Puzzle)));

    let mut tutor = tutor.another("pairs", Purpose::Browse);
    assert!(!has_marks(tutor.press("Enter")) && has_marks(tutor.press("c Tab Enter Tab")));
    assert_eq!(tutor.saved().len(), 1);
}

#[test]
fn today_s_puzzle_is_the_same_all_day_and_follows_the_games_of_earlier_days() {
    let mut tutor = newcomer();
    let todays = tutor.run("today").givens();
    let mut tutor = tutor.restart_on("pairs", day(0));
    tutor.press("Tab").solve_in(300);
    let mut tutor = tutor.back(day(0) + HOUR / 60);
    assert_eq!(tutor.shows("which is easy").press("Enter").givens(), todays);

    let mut tutor = tutor.back(day(1));
    assert_ne!(tutor.shows("which is medium").press("Enter").givens(), todays);
    let answers = tutor.answers();
    tutor.write(answers[0]);
    assert_eq!(tutor.back(day(1)).run("today").answers(), answers[1..]);
}

#[test]
fn the_course_raises_the_level_once_all_of_a_level_is_learned() {
    let mut tutor = newcomer();
    tutor.learn(Lesson::course().take_while(|lesson| lesson.id() != "hidden-triple"));
    assert_eq!(Daily::of(&tutor.app.session).level, Level::Easy);
    tutor.learn(Lesson::course().take_while(|lesson| lesson.id() != "swordfish"));
    assert_eq!(Daily::of(&tutor.app.session).level, Level::Medium);
    tutor.back(day(1)).shows("nine techniques due");
}

#[test]
fn a_game_that_was_given_up_does_not_stand_in_the_way_for_ever() {
    let mut tutor = newcomer();
    tutor.press("Tab").make_a_move();
    let mut tutor = tutor.restart_on("4x4", day(7));
    tutor.press("Tab").solve_in(20);
    let mut tutor = tutor.back(day(8));
    tutor.shows("your game: singletons");
    let mut tutor = tutor.restart_on("6x6", day(8));
    tutor.press("Tab").make_a_move().run("start again").solve_in(20);
    tutor.back(day(8)).shows("today's puzzle");
}

#[test]
fn progress_shows_what_is_learned_and_due_and_the_best_times_of_each_kind() {
    let mut tutor = newcomer();
    tutor.press("l").press_until("↓", |tutor| tutor.has("› Progress")).press("Enter");
    tutor.shows("0 of 2").shows("Nothing is due").shows("None yet").press("Esc Esc");
    tutor.learn(Lesson::course().take(7).chain(Lesson::named("last-cell")));
    tutor.press("Tab").solve_in(250).run("start again").solve_in(190);
    tutor.run("start again").press("h").solve_in(100).run("start again").solve_in(400);
    let mut tutor = tutor.restart_on("pairs", day(0));
    tutor.press("Tab h").solve_in(3700);
    let mut tutor = tutor.restart_on(SMALL_KILLER, day(1));
    tutor.press("Tab").solve_in(65).run("progress");
    insta::assert_snapshot!(tutor.screen());
    tutor.press("Enter").shows("Review");
}

#[test]
fn a_game_sets_no_time_after_s_or_the_walkthrough() {
    for keys in ["s ← Tab", "Tab s Enter ←", "→ → Tab"] {
        let mut tutor = newcomer();
        tutor.press(keys).make_a_move();
        tutor.back(day(0)).press("Enter").solve_in(9).run("progress").shows("None yet");
    }
    let mut tutor = newcomer();
    tutor.press("Tab").make_a_move();
    tutor.back(day(0)).press("s ← Enter").solve_in(9).run("progress").shows("None yet");
}

#[test]
fn only_a_game_whose_solution_was_shown_has_a_field_for_that() {
    let mut tutor = newcomer();
    let stored = |tutor: &Tutor| fs::read_to_string(&saving::game_files(tutor)[0]).unwrap();
    assert!(!stored(tutor.press("Tab").make_a_move()).contains("solution_shown"));
    assert!(stored(tutor.press("s Enter")).contains(r#""solution_shown":true"#));
}
