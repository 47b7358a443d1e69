//! The session's dealings with the learner's record.

use std::time::SystemTime;

use super::Session;
use crate::tutor::course::Stage;
use crate::tutor::skills::Skills;
use crate::tutor::{GameReview, Lesson};

impl Session {
    /// Changes the record, here and in the store. The change is told the time.
    pub fn record(&mut self, change: impl Fn(&mut Skills, SystemTime)) {
        let now = (self.now)();
        let updated = self.skills.update(&self.store, |skills| change(skills, now));
        self.report(updated);
    }

    /// Notes the techniques that the game has newly shown missed, so that the course comes to
    /// them sooner.
    pub fn learn_from(&mut self, review: &GameReview) {
        let missed = review.missed_since(self.game.journal.reviewed);
        if !missed.is_empty() {
            self.record(|skills, now| {
                missed.iter().for_each(|technique| skills.course.overlook(technique, now));
            });
            let journal = &mut self.play().journal;
            journal.reviewed = journal.turns.len();
        }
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
