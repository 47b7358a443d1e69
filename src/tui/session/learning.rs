//! The session's dealings with the learner's record.

use std::ops::Deref;
use std::time::SystemTime;

use super::Session;
use crate::course::Lesson;
use crate::course::chapters::{Stage, Track};
use crate::course::skills::Skills;
use crate::grid::Rule;
use crate::logic::Technique;
use crate::play::GameReview;
use crate::store::{Fault, Store};

type Change = Box<dyn Fn(&mut Skills)>;

/// The learner's record. It can be read freely, but changed only by `Session::record`.
#[derive(Default)]
pub struct Record {
    skills: Skills,
    /// Those that the store does not have yet. They are made again there, where another tutor may
    /// have made some too.
    changes: Vec<Change>,
}

impl Deref for Record {
    type Target = Skills;

    fn deref(&self) -> &Skills {
        &self.skills
    }
}

impl Record {
    pub(super) fn load(store: &Store) -> Result<Self, Fault> {
        Ok(Self { skills: Skills::load(store)?, changes: Vec::new() })
    }

    pub(super) fn save(&mut self, store: &Store) -> Result<(), Fault> {
        if !self.changes.is_empty() {
            Skills::update(store, |skills| self.changes.iter().for_each(|change| change(skills)))?;
            self.changes.clear();
        }
        Ok(())
    }
}

impl Session {
    /// Changes the record. The change is told the time.
    pub fn record(&mut self, change: impl Fn(&mut Skills, SystemTime) + 'static) {
        let now = (self.now)();
        change(&mut self.skills.skills, now);
        self.skills.changes.push(Box::new(move |skills| change(skills, now)));
    }

    /// Notes the techniques that the game has newly shown missed, so that the course comes to
    /// them sooner.
    pub fn learn_from(&mut self, review: &GameReview) {
        let missed = review.missed_since(self.game.journal.reviewed);
        if !missed.is_empty() {
            self.record(move |skills, now| {
                missed.iter().for_each(|technique| skills.course.overlook(technique, now));
            });
            let journal = &mut self.game.change().journal;
            journal.reviewed = journal.turns.len();
        }
    }

    /// On every track, beginning with the learner's own.
    pub fn reviews_due(&self) -> Vec<&'static Technique> {
        let course = &self.skills.course;
        let mut rules = Vec::from_iter([None].into_iter().chain(Rule::ALL.map(Some)));
        rules.sort_by_key(|&rule| rule != course.track().rule());
        rules
            .into_iter()
            .flat_map(|rule| course.due(course.track_for(rule), (self.now)()))
            .collect()
    }

    /// The first that has reviews due.
    pub fn track_to_review(&self) -> Option<Track> {
        Some(self.skills.course.track_for(self.reviews_due().first()?.rule()))
    }

    /// The chapter whose whole puzzle is open, if one is.
    pub fn chapter(&self) -> Option<Lesson> {
        self.skills.course.chapter_of(self.subject.puzzle())
    }

    /// Ends the chapter whose whole puzzle has been solved.
    pub(super) fn credit_chapter(&mut self) {
        if self.game.is_played()
            && self.game.is_solved()
            && let Some(lesson) = self.chapter()
            && self.skills.course.stage(lesson) < Stage::Done
        {
            self.record(move |skills, now| skills.course.reach(lesson, Stage::Done, now));
        }
    }
}
