//! Where the learner is in the course, what comes next, and what is due for review.
//!
//! A lesson is *learned* once its drills are done, or once it is read if it has none. It is
//! *passed* once all its stages are done, and its technique has been found again without its name.
//!
//! Nothing here reads a clock. Whatever depends on the time is told it.

use std::collections::BTreeMap;
use std::time::{Duration, SystemTime};

use itertools::Itertools;
use serde::{Deserialize, Serialize};

use super::chapters::{Stage, Track};
use super::lessons::Lesson;
use super::skills::Attempt;
use crate::format::{self, Format};
use crate::grid::{Puzzle, Rule};
use crate::input::{Input, load};
use crate::logic::Technique;

/// Unaided finds that end a lesson's drills.
pub const FINDS_NEEDED: u32 = 2;
/// Finding each of these unaided passes the lessons up to it. The extreme level has no test, since
/// almost any false mark would answer it.
#[rustfmt::skip]
pub const TESTS: [&str; 13] = [
    "hidden-single", "claiming", "hidden-pair", "naked-triple", "x-wing", "two-string-kite",
    "xy-wing", "unique-rectangle", "simple-coloring", "finned-x-wing", "x-chain", "aic", "als-xz",
];

const MINUTE: u64 = 60;
const DAY: u64 = 24 * 60 * MINUTE;
/// Seconds until a review, on each rung. A miss falls to the first, and a find climbs by one.
const INTERVALS: [u64; 6] = [10 * MINUTE, DAY, 3 * DAY, 7 * DAY, 21 * DAY, 60 * DAY];
const RUNG_WHEN_LEARNED: usize = 1;
const RUNG_WHEN_TESTED_OUT: usize = 3;

#[derive(Clone, Copy, Serialize, Deserialize)]
struct Review {
    /// An index into `INTERVALS`.
    rung: usize,
    /// In seconds since 1970.
    due: u64,
}

impl Review {
    fn on(rung: usize, now: SystemTime) -> Self {
        let rung = rung.min(INTERVALS.len() - 1);
        Self { rung, due: seconds(now) + INTERVALS[rung] }
    }
}

fn seconds(time: SystemTime) -> u64 {
    time.duration_since(SystemTime::UNIX_EPOCH).map_or(0, |since| since.as_secs())
}

/// Text that the reader takes back: the line of givens, or the JSON if there are other rules.
fn stored(puzzle: &Puzzle) -> String {
    if puzzle.rules().as_classic().is_some() {
        return puzzle.givens.line();
    }
    format::write(&Puzzle::new(puzzle.givens.clone()), Format::Json).expect("JSON holds any puzzle")
}

/// How one lesson stands.
#[derive(Clone, Default, Serialize, Deserialize)]
#[serde(default)]
struct Standing {
    stage: Stage,
    /// Unaided finds in the present round of drills.
    finds: u32,
    /// Its latest whole puzzle, as [`stored`] writes it.
    #[serde(skip_serializing_if = "Option::is_none")]
    puzzle: Option<String>,
    #[serde(skip_serializing_if = "Option::is_none")]
    review: Option<Review>,
    /// How often a game has shown it missed, since it was last found unaided.
    overlooked: u32,
    /// Whether a test passed it, before its drills were done.
    #[serde(skip_serializing_if = "std::ops::Not::not")]
    tested_out: bool,
    /// Whether its technique has been found unaided without its name. `None` if that is not asked
    /// for, as when it was tested out, or done under an earlier release.
    #[serde(skip_serializing_if = "Option::is_none")]
    found_unnamed: Option<bool>,
}

#[derive(Default, Serialize, Deserialize)]
#[serde(default)]
pub struct Course {
    /// The way through classic Sudoku.
    track: Track,
    /// The lesson that was opened last.
    current: Option<String>,
    #[serde(rename = "chapters")]
    lessons: BTreeMap<String, Standing>,
}

/// What the course knows.
impl Course {
    fn standing(&self, lesson: Lesson) -> Standing {
        self.lessons.get(lesson.id()).cloned().unwrap_or_default()
    }

    fn current(&self) -> Option<Lesson> {
        Lesson::named(self.current.as_deref()?).ok()
    }

    /// The track that the learner was on last.
    pub fn track(&self) -> Track {
        self.track_for(self.current().and_then(Lesson::rule))
    }

    /// The track of a further rule, or else the learner's way through classic Sudoku.
    pub fn track_for(&self, rule: Option<Rule>) -> Track {
        rule.map_or(self.track, Track::Rule)
    }

    pub fn track_of(&self, lesson: Lesson) -> Track {
        self.track_for(lesson.rule())
    }

    pub fn has_begun(&self) -> bool {
        self.current.is_some()
    }

    /// The lesson that was opened last. On a track that has been left since, it is the first that
    /// is half done, or else the last that is done.
    pub fn place_on(&self, track: Track) -> Option<Lesson> {
        let begun = track.lessons().into_iter().filter(|&it| self.stage(it) > Stage::Lesson);
        match self.current() {
            Some(current) if current.rule() == track.rule() => Some(current),
            _ => begun.find_or_last(|&lesson| !self.is_done(lesson)),
        }
    }

    pub fn stage(&self, lesson: Lesson) -> Stage {
        self.standing(lesson).stage
    }

    pub fn finds(&self, lesson: Lesson) -> u32 {
        self.standing(lesson).finds
    }

    pub fn overlooked(&self, lesson: Lesson) -> u32 {
        self.standing(lesson).overlooked
    }

    pub fn is_tested_out(&self, lesson: Lesson) -> bool {
        self.standing(lesson).tested_out
    }

    /// Whether it has no stage left.
    pub fn is_done(&self, lesson: Lesson) -> bool {
        self.stage(lesson) >= self.track_of(lesson).end()
    }

    pub fn is_passed(&self, lesson: Lesson) -> bool {
        self.is_done(lesson) && !self.awaits_unnamed_find(lesson)
    }

    pub fn awaits_unnamed_find(&self, lesson: Lesson) -> bool {
        self.standing(lesson).found_unnamed == Some(false)
    }

    pub fn is_learned(&self, lesson: Lesson) -> bool {
        self.stage(lesson) > Stage::Drills
    }

    pub fn learned(&self, track: Track) -> Vec<&'static Technique> {
        track.techniques().filter(|it| self.is_learned(Lesson::Technique(it))).collect()
    }

    /// The first of the [`TESTS`] that is not learned.
    pub fn next_test(&self) -> Option<&'static Technique> {
        let mut tests = TESTS.into_iter().flat_map(Technique::named);
        tests.find(|it| !self.is_learned(Lesson::Technique(it)))
    }

    /// How long it is until the lesson's review, if it has one. It is zero once that is due.
    pub fn wait(&self, lesson: Lesson, now: SystemTime) -> Option<Duration> {
        Some(Duration::from_secs(self.standing(lesson).review?.due.saturating_sub(seconds(now))))
    }

    /// The techniques that are due for review, the longest overdue first.
    pub fn due(&self, track: Track, now: SystemTime) -> Vec<&'static Technique> {
        let due = |it| self.standing(Lesson::Technique(it)).review.map(|review| review.due);
        let overdue = track.techniques().filter(|it| due(it).is_some_and(|at| at <= seconds(now)));
        overdue.sorted_by_key(|it| due(it)).collect()
    }

    /// The lesson where the learner stopped, if it is unfinished, and otherwise the one to follow.
    pub fn next_lesson(&self, track: Track) -> Option<Lesson> {
        match self.place_on(track).filter(|lesson| track.lessons().contains(lesson)) {
            Some(lesson) if !self.is_done(lesson) => Some(lesson),
            place => self.following(track, place),
        }
    }

    pub fn lesson_after(&self, lesson: Lesson) -> Option<Lesson> {
        self.following(self.track_of(lesson), Some(lesson))
    }

    /// The first technique that games have shown missed and that is not learned yet. Without one,
    /// the next unfinished lesson, coming round to those that were passed over.
    fn following(&self, track: Track, lesson: Option<Lesson>) -> Option<Lesson> {
        let mut others = track.lessons();
        let place = others.iter().position(|&other| Some(other) == lesson);
        others.retain(|&other| Some(other) != lesson);
        let missed =
            others.iter().copied().find(|&it| self.overlooked(it) > 0 && !self.is_learned(it));
        others.rotate_left(place.unwrap_or(0));
        missed.or_else(|| others.into_iter().find(|&other| !self.is_done(other)))
    }

    /// The whole puzzle that was last set for the lesson.
    pub fn puzzle(&self, lesson: Lesson) -> Option<Puzzle> {
        let givens = Input::Text(self.standing(lesson).puzzle?);
        Some(load(&givens, Default::default()).next()?.ok()?.puzzle)
    }

    /// The lesson for which this puzzle was last set.
    pub fn lesson_of(&self, puzzle: &Puzzle) -> Option<Lesson> {
        let text = Some(stored(puzzle));
        let is_set = |standing: &Standing| standing.puzzle == text;
        Lesson::named(self.lessons.iter().find(|(_, standing)| is_set(standing))?.0).ok()
    }
}

/// What the learner does.
impl Course {
    fn standing_mut(&mut self, lesson: Lesson) -> &mut Standing {
        self.lessons.entry(lesson.id().into()).or_default()
    }

    /// Chooses the way through classic Sudoku. A rule's track is followed by opening its lessons.
    pub fn follow(&mut self, track: Track) {
        self.track = track;
    }

    /// Makes it the current lesson, on a track that has it.
    pub fn visit(&mut self, lesson: Lesson) {
        self.current = Some(lesson.id().into());
        if !self.track_of(lesson).lessons().contains(&lesson) {
            self.track = Track::Full;
        }
    }

    /// A lesson never goes back. Once it is learned, it comes up for review.
    pub fn reach(&mut self, lesson: Lesson, stage: Stage, now: SystemTime) {
        let standing = self.standing_mut(lesson);
        if stage > standing.stage && lesson.technique().is_some() {
            standing.found_unnamed.get_or_insert(false);
        }
        standing.stage = standing.stage.max(stage);
        if stage > Stage::Drills && lesson.technique().is_some() {
            standing.review.get_or_insert(Review::on(RUNG_WHEN_LEARNED, now));
        }
    }

    /// Counts an unaided find in the drills. The last that is needed ends the round.
    pub fn find(&mut self, lesson: Lesson, now: SystemTime) {
        let standing = self.standing_mut(lesson);
        standing.finds = standing.finds.saturating_add(1);
        if standing.finds >= FINDS_NEEDED {
            standing.finds = 0;
            self.reach(lesson, Stage::Puzzle, now);
        }
    }

    /// Notes an unaided find in a review or a mixed drill.
    pub fn find_unnamed(&mut self, lesson: Lesson) {
        self.standing_mut(lesson).found_unnamed = Some(true);
    }

    /// Passes it outright.
    pub(super) fn pass(&mut self, lesson: Lesson, now: SystemTime) {
        self.reach(lesson, Stage::Done, now);
        self.standing_mut(lesson).found_unnamed.take_if(|found| !*found);
    }

    pub fn set_puzzle(&mut self, lesson: Lesson, puzzle: &Puzzle) {
        self.standing_mut(lesson).puzzle = Some(stored(puzzle));
    }

    /// Passes every lesson up to this one, and this one too.
    pub fn test_out(&mut self, last: Lesson, now: SystemTime) {
        for lesson in Lesson::course().take_while_inclusive(|&lesson| lesson != last) {
            let standing = self.standing_mut(lesson);
            standing.tested_out |= standing.stage <= Stage::Drills;
            if lesson.technique().is_some() {
                standing.review.get_or_insert(Review::on(RUNG_WHEN_TESTED_OUT, now));
            }
            self.pass(lesson, now);
        }
        self.track = Track::Full;
        self.visit(last);
    }

    /// A game has shown the technique missed. If it was learned, its review comes soon.
    pub fn overlook(&mut self, technique: &'static Technique, now: SystemTime) {
        let standing = self.standing_mut(Lesson::Technique(technique));
        standing.overlooked = standing.overlooked.saturating_add(1);
        self.reschedule(technique, Attempt::Missed, now);
    }

    /// A review was answered with another technique, which says nothing about this one.
    pub fn postpone(&mut self, technique: &'static Technique, now: SystemTime) {
        if let Some(review) = &mut self.standing_mut(Lesson::Technique(technique)).review {
            review.due = seconds(now) + DAY;
        }
    }

    pub(super) fn reschedule(
        &mut self,
        technique: &'static Technique,
        attempt: Attempt,
        now: SystemTime,
    ) {
        let standing = self.standing_mut(Lesson::Technique(technique));
        if attempt == Attempt::Unaided {
            standing.overlooked = 0;
        }
        let Some(review) = &mut standing.review else { return };
        let is_due = review.due <= seconds(now);
        *review = match attempt {
            Attempt::Missed => Review::on(0, now),
            Attempt::Hinted if is_due => Review::on(review.rung.saturating_sub(1), now),
            Attempt::Unaided if is_due => Review::on(review.rung.saturating_add(1), now),
            // Before it is due, a find does not show that it has lasted.
            Attempt::Hinted | Attempt::Unaided => *review,
        };
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    fn at(seconds: u64) -> SystemTime {
        SystemTime::UNIX_EPOCH + Duration::from_secs(seconds)
    }

    fn lesson(id: &str) -> Lesson {
        Lesson::named(id).unwrap()
    }

    fn due(course: &Course, track: Track, now: u64) -> String {
        course.due(track, at(now)).iter().map(|due| due.id).join(" ")
    }

    #[test]
    fn reviews_come_at_growing_intervals_and_sooner_after_a_miss() {
        let (mut course, pointing) = (Course::default(), Technique::named("pointing").unwrap());
        course.reach(lesson("pointing"), Stage::Puzzle, at(0));
        let mut now = 0;
        for (wait, attempt) in [
            (DAY, Attempt::Unaided),
            (3 * DAY, Attempt::Unaided),
            (7 * DAY, Attempt::Hinted),
            (3 * DAY, Attempt::Missed),
            (10 * MINUTE, Attempt::Unaided),
            (DAY, Attempt::Unaided),
        ] {
            course.reschedule(pointing, Attempt::Unaided, at(now + 1));
            assert_eq!(course.wait(lesson("pointing"), at(now)), Some(Duration::from_secs(wait)));
            now += wait;
            assert_eq!([now - 1, now].map(|now| due(&course, Track::Full, now)), ["", "pointing"]);
            course.reschedule(pointing, attempt, at(now));
        }
    }

    #[test]
    fn a_miss_in_a_game_brings_its_lesson_or_its_review_forward() {
        let mut course = Course::default();
        course.test_out(lesson("claiming"), at(0));
        assert_eq!(course.next_lesson(Track::Full).unwrap().id(), "naked-pair");
        for id in ["x-wing", "pointing"] {
            course.overlook(Technique::named(id).unwrap(), at(0));
        }
        assert_eq!(course.next_lesson(Track::Full).unwrap().id(), "x-wing");
        assert_eq!(due(&course, Track::Full, DAY), "pointing");
    }

    #[test]
    fn passing_takes_an_unnamed_find_except_in_an_earlier_record() {
        let earlier =
            r#"{"chapters": {"pointing": {"stage": "done"}, "claiming": {"stage": "puzzle"}}}"#;
        let mut course: Course = serde_json::from_str(earlier).unwrap();
        let lessons = ["pointing", "claiming", "x-wing", "marks"].map(lesson);
        lessons.into_iter().for_each(|lesson| course.reach(lesson, Stage::Done, at(0)));
        let mut course: Course = serde_json::from_value(serde_json::json!(course)).unwrap();
        assert_eq!(lessons.map(|lesson| course.is_passed(lesson)), [true, false, false, true]);
        course.find_unnamed(lesson("x-wing"));
        course.test_out(lesson("claiming"), at(0));
        assert_eq!(lessons.map(|lesson| course.is_passed(lesson)), [true; 4]);
    }

    #[test]
    fn each_track_keeps_its_own_place_misses_and_reviews() {
        let (mut course, killer) = (Course::default(), Track::Rule(Rule::Killer));
        course.test_out(lesson("claiming"), at(0));
        course.visit(lesson("last-cell"));
        course.reach(lesson("last-cell"), Stage::Done, at(0));
        course.overlook(Technique::named("split-cage").unwrap(), at(0));
        let course: Course = serde_json::from_value(serde_json::json!(course)).unwrap();
        assert_eq!(course.track(), killer);
        let next = |track| course.next_lesson(track).unwrap().id();
        assert_eq!([next(Track::Full), next(killer)], ["naked-pair", "split-cage"]);
        assert_eq!(next(Track::Rule(Rule::Jigsaw)), "jigsaw");
        assert_eq!([Track::Full, killer].map(|it| due(&course, it, DAY)), ["", "last-cell"]);
    }

    #[test]
    fn the_course_comes_round_to_what_was_passed_over_and_then_ends() {
        let mut course = Course::default();
        for lesson in Lesson::course().filter(|&lesson| lesson != Lesson::Marks) {
            course.visit(lesson);
            course.reach(lesson, Stage::Done, at(0));
        }
        assert_eq!(course.next_lesson(Track::Full).unwrap().id(), "marks");
        course.reach(Lesson::Marks, Stage::Done, at(0));
        assert!(course.next_lesson(Track::Full).is_none());
    }
}
