//! What the learner has found unaided, found with a hint, and missed.

use std::collections::{BTreeMap, BTreeSet};

use serde::{Deserialize, Serialize};

use crate::logic::Technique;
use crate::tutor::store::{Fault, Store};

const FILE: &str = "progress.json";
/// Unaided finds after which a technique counts as learned.
const ENOUGH: u32 = 3;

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

/// The attempts at each technique, by its id. Ids that this version does not know are kept.
#[derive(Default, Serialize, Deserialize)]
pub struct Skills {
    techniques: BTreeMap<String, Attempts>,
    #[serde(default)]
    course: CoursePlace,
    /// When each technique comes back, by its id.
    #[serde(default)]
    reviews: BTreeMap<String, Schedule>,
}

/// Where the learner stands in the course. Chapters go by their ids.
#[derive(Default, Serialize, Deserialize)]
#[serde(default)]
struct CoursePlace {
    chapter: Option<String>,
    stage: Option<String>,
    finished: BTreeSet<String>,
}

/// When a technique that has been learned is to be reviewed.
#[derive(Default, Serialize, Deserialize)]
#[serde(default)]
struct Schedule {
    /// Seconds since 1970.
    due: u64,
    interval_days: u32,
}

impl Skills {
    pub fn load(store: &Store) -> Result<Self, Fault> {
        store.load(FILE)
    }

    pub fn has_begun(&self) -> bool {
        !self.techniques.is_empty()
    }

    pub fn tally(&self, technique: &Technique) -> Attempts {
        self.techniques.get(technique.id).copied().unwrap_or_default()
    }

    /// Counts the attempt here and in the store, where another tutor may have counted some too.
    pub fn note(
        &mut self,
        technique: &Technique,
        attempt: Attempt,
        store: &Store,
    ) -> Result<(), Fault> {
        let count = |skills: &mut Self| {
            let tally = skills.techniques.entry(technique.id.into()).or_default();
            let count = match attempt {
                Attempt::Unaided => &mut tally.unaided,
                Attempt::Hinted => &mut tally.hinted,
                Attempt::Missed => &mut tally.missed,
            };
            *count = count.saturating_add(1);
        };
        count(self);
        store.update(FILE, count)
    }

    /// The simplest technique that has been tried and not yet learned; otherwise the first after
    /// the hardest that has been.
    pub fn suggestion(&self) -> Option<&'static Technique> {
        let tried = |technique: &Technique| self.tally(technique) != Attempts::default();
        let shaky = |technique: &&Technique| {
            let tally = self.tally(technique);
            tally.unaided < ENOUGH.max(tally.missed)
        };
        let all = Technique::all();
        let next = all.iter().rposition(tried).map_or(0, |last| last + 1);
        all.iter().filter(|technique| tried(technique)).chain(&all[next..]).chain(all).find(shaky)
    }
}
