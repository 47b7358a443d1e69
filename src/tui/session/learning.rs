//! The session's dealings with the learner's record.

use std::time::SystemTime;

use super::Session;
use crate::logic::Technique;
use crate::tutor::Lesson;
use crate::tutor::course::Stage;
use crate::tutor::skills::Skills;

impl Session {
    /// Changes the record, here and in the store. The change is told the time.
    pub fn record(&mut self, change: impl Fn(&mut Skills, SystemTime)) {
        let now = (self.now)();
        let updated = self.skills.update(&self.store, |skills| change(skills, now));
        self.report(updated);
    }

    /// Notes that a game has shown the technique missed, so that the course comes to it sooner.
    #[cfg_attr(not(test), expect(dead_code, reason = "the review of a game calls it"))]
    pub fn overlooked(&mut self, technique: &'static Technique) {
        self.record(|skills, now| skills.course.overlook(technique, now));
    }

    /// The chapter whose whole puzzle is open, if one is.
    pub fn chapter(&self) -> Option<Lesson> {
        self.skills.course.chapter_of(self.subject.puzzle())
    }

    /// Ends the chapter whose whole puzzle has been solved.
    pub(super) fn credit_chapter(&mut self) {
        if let Some(lesson) = self.chapter()
            && self.skills.course.stage(lesson) < Stage::Done
            && self.game.is_solved()
        {
            self.record(|skills, now| skills.course.reach(lesson, Stage::Done, now));
        }
    }
}
