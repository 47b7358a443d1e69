//! The greeting, today's puzzle and the page of progress.

use std::time::UNIX_EPOCH;

use super::*;
use crate::course::Lesson;
use crate::course::chapters::Stage;
use crate::logic::Level;
use crate::tui::session::Daily;

const HOUR: Duration = Duration::from_secs(60 * 60);

/// So many days after 11:00 UTC on 1 January 1970.
fn day<const DAYS: u32>() -> SystemTime {
    UNIX_EPOCH + (24 * DAYS + 11) * HOUR
}

impl Tutor {
    /// The same user, who starts the tutor without an input.
    fn back(self, now: fn() -> SystemTime) -> Self {
        let Self { app, events, buffer, home } = self.restart_on("singletons", now);
        let app = super::super::start(app.session, Purpose::Browse);
        let mut tutor = Self { app, events, buffer, home };
        tutor.resize(80, 24);
        tutor
    }

    fn restart_on(self, puzzle: &str, now: fn() -> SystemTime) -> Self {
        let tutor = match bundled::named(puzzle) {
            Some(_) => self.another(puzzle, Purpose::Puzzle),
            None => self.restart(puzzle),
        };
        tutor.app.session.host.clock.set(now());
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
    Tutor::open("4x4").back(day::<0>)
}

#[test]
fn a_newcomer_and_someone_who_opens_a_file_are_not_greeted() {
    let first = Tutor::open("singletons").screen();
    let mut tutor = newcomer();
    assert_eq!(tutor.press("Enter").shows("Enter does nothing").press("Esc").screen(), first);
    tutor.press("→ c c s l Esc");
    let mut tutor = tutor.back(day::<1>);
    assert_eq!(tutor.screen(), first);
    tutor.learn(Lesson::course().take(3));
    tutor.restart_on("singletons", day::<9>).settle().shows("Ready").lacks("Welcome");
}

#[test]
fn the_game_comes_first_then_the_reviews_and_then_today_s_puzzle() {
    let mut tutor = newcomer().restart_on("4x4", day::<0>);
    tutor.learn(Lesson::course().take(2));
    let answer = tutor.press("Tab").answers()[0];
    tutor.write(answer);

    let mut tutor = tutor.back(day::<1>);
    tutor.shows("Welcome back").shows("your game: 4x4").lacks("review").lacks("Fill every");
    tutor.press("Enter").solve_in(20);

    let mut tutor = tutor.back(day::<1>);
    tutor.shows("you have one technique due").press("→").shows("step 1 of");
    tutor.press("Enter").shows("step 1 of").press("← Enter").shows("Review").press("hhh Esc");
    tutor.shows("today's puzzle, which is easy").press("Enter").shows("daily ").solve_in(200);
    let mut tutor = tutor.back(day::<1>);
    tutor.shows("solved today's puzzle").press("Enter").shows("classic 3:20");
}

#[test]
fn today_s_puzzle_is_the_same_all_day_and_follows_the_games_of_earlier_days() {
    let mut tutor = newcomer();
    let todays = tutor.run("today").givens();
    let mut tutor = tutor.restart_on("pairs", day::<0>);
    tutor.press("Tab").solve_in(300);
    let mut tutor = tutor.back(|| day::<0>() + HOUR / 60);
    assert_eq!(tutor.shows("which is easy").press("Enter").givens(), todays);

    let mut tutor = tutor.back(day::<1>);
    assert_ne!(tutor.shows("which is medium").press("Enter").givens(), todays);
    let answers = tutor.answers();
    tutor.write(answers[0]);
    assert_eq!(tutor.back(day::<1>).run("today").answers(), answers[1..]);
}

#[test]
fn the_course_raises_the_level_once_all_of_a_level_is_learned() {
    let mut tutor = newcomer();
    tutor.learn(Lesson::course().take_while(|lesson| lesson.id() != "hidden-triple"));
    assert_eq!(Daily::of(&tutor.app.session).level, Level::Easy);
    tutor.learn(Lesson::course().take_while(|lesson| lesson.id() != "swordfish"));
    let mut tutor = tutor.back(day::<0>);
    tutor.shows("which is medium");
    tutor.back(day::<1>).shows("nine techniques due");
}

#[test]
fn a_game_that_was_given_up_does_not_stand_in_the_way_for_ever() {
    let mut tutor = newcomer();
    let answer = tutor.press("Tab").answers()[0];
    tutor.write(answer);
    let mut tutor = tutor.restart_on("4x4", day::<7>);
    tutor.press("Tab").solve_in(20);
    let mut tutor = tutor.back(day::<8>);
    tutor.shows("your game: singletons");
    let mut tutor = tutor.restart_on("6x6", day::<8>);
    let answer = tutor.press("Tab").answers()[0];
    tutor.write(answer).run("start again").solve_in(20);
    tutor.back(day::<8>).shows("today's puzzle");
}

#[test]
fn progress_shows_what_is_learned_and_due_and_the_best_times_of_each_kind() {
    let mut tutor = newcomer();
    tutor.press("l").press_until("↓", |tutor| tutor.has("› progress")).press("Enter");
    tutor.shows("0 of 2").shows("Nothing is due").shows("None yet").press("Esc Esc");
    tutor.learn(Lesson::course().take(7).chain(Lesson::named("last-cell")));
    tutor.press("Tab").solve_in(250).run("start again").solve_in(190);
    tutor.run("start again").press("h").solve_in(100).run("start again").solve_in(400);
    let mut tutor = tutor.restart_on("pairs", day::<0>);
    tutor.press("Tab h").solve_in(3700);
    let mut tutor = tutor.restart_on(SMALL_KILLER, day::<1>);
    tutor.press("Tab").solve_in(65).run("progress");
    insta::assert_snapshot!(tutor.screen());
    tutor.press("Enter").shows("Review");
}

#[test]
fn a_game_sets_no_time_after_s_or_the_walkthrough() {
    for keys in ["s ← Tab", "Tab s Enter ←", "→ → Tab"] {
        let mut tutor = newcomer();
        let answer = tutor.press(keys).answers()[0];
        tutor.write(answer);
        tutor.back(day::<0>).press("Enter").solve_in(9).run("progress").shows("None yet");
    }
    let mut tutor = newcomer();
    let answer = tutor.press("Tab").answers()[0];
    tutor.write(answer);
    tutor.back(day::<0>).press("s ← Enter").solve_in(9).run("progress").shows("None yet");
}

#[test]
fn only_a_game_whose_solution_was_shown_has_a_field_for_that() {
    let mut tutor = newcomer();
    let games = tutor.home.path().join("data/games");
    let stored = || {
        let mut paths = std::fs::read_dir(&games).unwrap().map(|entry| entry.unwrap().path());
        std::fs::read_to_string(paths.find(|path| path.extension().unwrap() == "json").unwrap())
    };
    let answer = tutor.press("Tab").answers()[0];
    tutor.write(answer);
    assert!(!stored().unwrap().contains("solution_shown"));
    tutor.press("s Enter");
    assert!(stored().unwrap().contains(r#""solution_shown":true"#));
}
