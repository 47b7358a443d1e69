//! The learner's stored record: how their exercises went, and how far the course has got.

use std::collections::BTreeMap;
use std::time::SystemTime;

use serde::{Deserialize, Serialize};

use super::chapters::Stage;
use super::lessons::Lesson;
use super::record::Course;
use crate::logic::Technique;
use crate::store::{Fault, Store};

const FILE: &str = "progress.json";
/// Before there was a course, a technique counted as learned after this many unaided finds.
const ENOUGH_WITHOUT_COURSE: u32 = 3;

/// How one exercise went.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Attempt {
    Unaided,
    Hinted,
    Missed,
}

/// How often each kind of attempt has been made at one technique.
#[derive(Clone, Copy, Default, PartialEq, Eq, Serialize, Deserialize)]
pub struct Attempts {
    pub unaided: u32,
    pub hinted: u32,
    pub missed: u32,
}

/// Techniques and lessons go by their ids. Those that this version does not know are kept.
#[derive(Default, Serialize, Deserialize)]
#[serde(from = "SkillsFile")]
pub struct Skills {
    techniques: BTreeMap<String, Attempts>,
    pub course: Course,
}

/// The stored form. Format 1 has no course.
#[derive(Deserialize)]
struct SkillsFile {
    techniques: BTreeMap<String, Attempts>,
    course: Option<Course>,
}

impl From<SkillsFile> for Skills {
    fn from(SkillsFile { techniques, course }: SkillsFile) -> Self {
        let course = course.unwrap_or_else(|| course_after(&techniques));
        Self { techniques, course }
    }
}

/// The course as it stands for someone who has only practised. What they had learned is done, and
/// due for review. They go on with the first that they had only tried, or else after the last.
fn course_after(techniques: &BTreeMap<String, Attempts>) -> Course {
    let mut course = Course::default();
    let mut last_learned = None;
    let mut first_tried = None;
    for lesson in Lesson::course() {
        match techniques.get(lesson.id()) {
            Some(tally) if tally.unaided >= ENOUGH_WITHOUT_COURSE.max(tally.missed) => {
                course.pass(lesson, SystemTime::UNIX_EPOCH);
                last_learned = Some(lesson);
            }
            Some(_) => {
                course.reach(lesson, Stage::Drills, SystemTime::UNIX_EPOCH);
                first_tried.get_or_insert(lesson);
            }
            None => {}
        }
    }
    if let Some(lesson) = first_tried.or(last_learned) {
        course.visit(lesson);
    }
    course
}

impl Skills {
    pub fn load(store: &Store) -> Result<Self, Fault> {
        store.load(FILE)
    }

    /// Changes the stored record, to which another tutor may have added meanwhile.
    pub fn update(store: &Store, change: impl FnOnce(&mut Self)) -> Result<(), Fault> {
        store.update(FILE, change)
    }

    pub fn tally(&self, technique: &Technique) -> Attempts {
        self.techniques.get(technique.id).copied().unwrap_or_default()
    }

    /// Counts an attempt, and moves the technique's review accordingly.
    pub fn note(&mut self, technique: &'static Technique, attempt: Attempt, now: SystemTime) {
        let tally = self.techniques.entry(technique.id.into()).or_default();
        let count = match attempt {
            Attempt::Unaided => &mut tally.unaided,
            Attempt::Hinted => &mut tally.hinted,
            Attempt::Missed => &mut tally.missed,
        };
        *count = count.saturating_add(1);
        self.course.reschedule(technique, attempt, now);
    }
}

#[cfg(test)]
mod tests {
    use itertools::Itertools;

    use super::*;
    use crate::course::chapters::Track;

    fn carried_over(techniques: &str) -> Course {
        let file = format!(r#"{{"techniques": {{{techniques}}}}}"#);
        serde_json::from_str::<Skills>(&file).unwrap().course
    }

    #[test]
    fn a_record_from_before_the_course_carries_over() {
        let learned = r#""pointing": {"unaided": 3, "hinted": 0, "missed": 1}"#;
        let tried = r#""x-wing": {"unaided": 3, "hinted": 1, "missed": 4}"#;
        let course = carried_over(&format!("{learned}, {tried}"));
        let next = course.next_lesson(Track::Full).unwrap();
        assert_eq!((next.id(), course.stage(next)), ("x-wing", Stage::Drills));
        let due = course.due(Track::Full, SystemTime::now());
        assert_eq!(due.iter().map(|technique| technique.id).collect_vec(), ["pointing"]);
        assert!(course.is_passed(Lesson::named("pointing").unwrap()));
        assert_eq!(carried_over(learned).next_lesson(Track::Full).unwrap().id(), "claiming");
        assert_eq!(carried_over("").next_lesson(Track::Full).unwrap().id(), "basics");
    }
}
