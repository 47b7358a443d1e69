//! The learner's record. It can be read freely, but changed only in a way that gets it saved.

use std::ops::Deref;
use std::time::SystemTime;

use super::host::Clock;
use super::{OpenGame, Outbox};
use crate::course::chapters::{Stage, Track};
use crate::course::skills::Skills;
use crate::grid::Rule;
use crate::logic::Technique;
use crate::play::GameReview;
use crate::store::{Fault, Store};

type Change = Box<dyn Fn(&mut Skills)>;

pub struct Record {
    skills: Skills,
    /// Those that the store does not have yet. They are made again there, where another tutor may
    /// have made some too.
    changes: Vec<Change>,
    clock: Clock,
}

impl Deref for Record {
    type Target = Skills;

    fn deref(&self) -> &Skills {
        &self.skills
    }
}

impl Record {
    pub(super) fn load(store: &Store, clock: &Clock, outbox: &mut Outbox) -> Self {
        let skills = outbox.report(Skills::load(store)).unwrap_or_default();
        Self { skills, changes: Vec::new(), clock: clock.clone() }
    }

    pub(super) fn save(&mut self, store: &Store) -> Result<(), Fault> {
        if !self.changes.is_empty() {
            Skills::update(store, |skills| self.changes.iter().for_each(|change| change(skills)))?;
            self.changes.clear();
        }
        Ok(())
    }

    /// Makes a change, which is told the time.
    pub fn record(&mut self, change: impl Fn(&mut Skills, SystemTime) + 'static) {
        let now = self.clock.now();
        change(&mut self.skills, now);
        self.changes.push(Box::new(move |skills| change(skills, now)));
    }

    /// Notes the techniques that the game has newly shown missed, so that the course comes to
    /// them sooner.
    pub fn learn_from(&mut self, review: &GameReview, game: &mut OpenGame) {
        let missed = review.missed_since(game.journal.reviewed);
        if !missed.is_empty() {
            self.record(move |skills, now| {
                missed.iter().for_each(|technique| skills.course.overlook(technique, now));
            });
            let journal = &mut game.change().journal;
            journal.reviewed = journal.turns.len();
        }
    }

    /// Ends a chapter, if the game is of its whole puzzle and has been solved.
    pub(super) fn credit(&mut self, game: &OpenGame) {
        if game.is_played()
            && game.is_solved()
            && let Some(lesson) = self.course.lesson_of(&game.puzzle)
            && self.course.stage(lesson) < Stage::Done
        {
            self.record(move |skills, now| skills.course.reach(lesson, Stage::Done, now));
        }
    }

    /// The techniques of a track that are due for review.
    pub fn due(&self, track: Track) -> Vec<&'static Technique> {
        self.course.due(track, self.clock.now())
    }

    /// The same on every track, beginning with the learner's own.
    pub fn reviews_due(&self) -> Vec<&'static Technique> {
        let mut rules = Vec::from_iter([None].into_iter().chain(Rule::ALL.map(Some)));
        rules.sort_by_key(|&rule| rule != self.course.track().rule());
        rules.into_iter().flat_map(|rule| self.due(self.course.track_for(rule))).collect()
    }

    /// The first that has reviews due.
    pub fn track_to_review(&self) -> Option<Track> {
        Some(self.course.track_for(self.reviews_due().first()?.rule()))
    }
}
