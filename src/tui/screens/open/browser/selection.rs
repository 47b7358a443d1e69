//! The cards that answer a query, with a cursor. Filtering, sorting and grading all go on in the
//! background, so a key costs the same however long the shelf is.

use std::ops::Range;
use std::sync::Arc;
use std::time::{Duration, Instant};

use itertools::Itertools;

use crate::budget::Cancel;
use crate::shelf::{Card, Headway, HeadwayByPuzzle, Query, Shelf, Thoroughness};
use crate::tui::keymap::Action;
use crate::tui::widgets::{ChoiceList, Job, Waker};

/// Rows on each side of the cursor that are shown and graded: all that a tall window holds.
const REACH: usize = 60;
/// While cards or grades are still coming in, the list is made afresh this often.
const REFRESH: Duration = Duration::from_millis(250);

#[derive(Default)]
pub struct Shortlist {
    shelf: Arc<Shelf>,
    headway: Arc<HeadwayByPuzzle>,
    query: Query,
    /// Indices into the shelf.
    rows: ChoiceList<usize>,
    /// The card that the cursor stays on as the list changes. Without one it stays at the top.
    anchor: Option<usize>,
    listing: Job<Vec<usize>>,
    /// What the latest listing was begun from. `None` if the shelf or the query has changed since.
    listed: Option<Revision>,
    listed_at: Option<Instant>,
    /// Whether the rows still answer an earlier query.
    is_outdated: bool,
    grading: Job<()>,
    /// Whether more is missing than the scores of extreme puzzles beside the cursor.
    is_ungraded: bool,
    /// What the latest grading was begun for.
    graded: Option<GradingPlan>,
}

/// All that a query's answer depends on.
#[derive(Clone, Copy, PartialEq, Eq)]
struct Revision {
    cards: usize,
    gradings: usize,
}

/// Which cards to grade, by their indices.
#[derive(Clone, PartialEq, Eq)]
struct GradingPlan {
    /// The nearest to the cursor first.
    nearby: Vec<usize>,
    /// The whole shelf, if the query depends on grades.
    all: Range<usize>,
}

impl GradingPlan {
    /// Every quick grade comes before any full one, as a single full one can take many seconds.
    fn run(self, shelf: &Shelf, waker: &Waker, cancel: &Cancel) {
        let quick = self.nearby.clone().into_iter().chain(self.all.clone());
        let full = self.nearby.into_iter().chain(self.all);
        let quick = quick.map(|index| (index, Thoroughness::Quick));
        let tasks = quick.chain(full.map(|index| (index, Thoroughness::Full)));
        for (index, thoroughness) in tasks.take_while(|_| !cancel.is_raised()) {
            if let Some(card) = shelf.get(index) {
                let is_slow = card.grade().is_some() && card.needs_grade(thoroughness);
                shelf.grade(card, thoroughness, cancel);
                if is_slow {
                    waker.wake();
                }
            }
        }
    }
}

impl Shortlist {
    /// Changes what is listed. The cursor keeps its index.
    pub fn stock(&mut self, shelf: Arc<Shelf>, headway: Arc<HeadwayByPuzzle>) {
        if !Arc::ptr_eq(&shelf, &self.shelf) {
            self.graded = None;
            self.grading.stop();
        }
        self.shelf = shelf;
        self.headway = headway;
        self.listed = None;
        self.is_outdated = true;
    }

    /// Changes the query, and puts the cursor at the top.
    pub fn ask(&mut self, query: Query) {
        self.query = query;
        self.anchor = None;
        self.listed = None;
        self.is_outdated = true;
    }

    /// Puts the cursor on a card, or on the nearest to it that is listed.
    pub fn point_at(&mut self, index: usize) {
        self.anchor = Some(index);
    }

    /// A key that is about a row must meet the rows that were asked for, however fast it follows.
    pub fn catch_up(&mut self, action: Action) {
        let is_about_a_row = matches!(
            action,
            Action::Accept
                | Action::Erase
                | Action::Rename
                | Action::Move(_)
                | Action::SkipBack
                | Action::SkipForward
                | Action::End
        );
        if self.is_outdated
            && is_about_a_row
            && let Some(rows) = self.listing.wait()
        {
            self.take(rows);
        }
    }

    pub fn follow(&mut self, action: Action) {
        if self.rows.follow(action) {
            self.anchor = self.rows.current().copied();
        }
    }

    pub fn shelf(&self) -> &Shelf {
        &self.shelf
    }

    pub fn rows(&self) -> &ChoiceList<usize> {
        &self.rows
    }

    pub fn needs_grades(&self) -> bool {
        self.query.needs_grades()
    }

    pub fn headway(&self, card: &Card) -> Option<Headway> {
        self.headway.of(card)
    }

    /// The card under the cursor, with its index.
    pub fn current(&self) -> Option<(usize, &Card)> {
        let &index = self.rows.current()?;
        Some((index, self.shelf.get(index)?))
    }

    /// The indices of the cards around the cursor, in the order of the list.
    pub fn nearby(&self) -> impl Iterator<Item = usize> {
        self.rows.nearby(REACH).map(|(_, &index)| index)
    }

    pub fn is_busy(&self) -> bool {
        let is_grading = self.is_ungraded && self.grading.is_busy();
        self.listing.is_busy() || is_grading || self.listed != Some(self.revision())
    }

    /// `is_growing` says that more cards are on their way.
    pub fn poll(&mut self, is_growing: bool, waker: &Waker) {
        self.grading.take();
        let is_changing = is_growing || self.grading.is_busy();
        let is_due = !is_changing || self.listed_at.is_none_or(|then| then.elapsed() >= REFRESH);
        let is_stale = self.listed != Some(self.revision());
        if self.listed.is_none() || (is_stale && is_due && !self.listing.is_busy()) {
            self.list(waker);
        }
        if let Some(rows) = self.listing.take() {
            self.take(rows);
        }
        self.grade(waker);
    }

    fn revision(&self) -> Revision {
        let gradings = if self.needs_grades() { self.shelf.gradings() } else { 0 };
        Revision { cards: self.shelf.len(), gradings }
    }

    fn list(&mut self, waker: &Waker) {
        self.listed = Some(self.revision());
        self.listed_at = Some(Instant::now());
        let shelf = self.shelf.clone();
        let headway = self.headway.clone();
        let query = self.query.clone();
        self.listing = Job::once(waker, move |cancel| query.answer(&shelf, &headway, cancel));
    }

    fn take(&mut self, rows: Vec<usize>) {
        let nearest = |anchor| rows.iter().position_min_by_key(|index| index.abs_diff(anchor));
        let row = self.anchor.and_then(nearest).unwrap_or(0);
        self.rows = rows.into_iter().collect();
        self.rows.point_at(row);
        self.is_outdated = false;
    }

    /// Starts grading afresh if other cards need it than last time.
    fn grade(&mut self, waker: &Waker) {
        let needs = |index: usize, thoroughness| {
            self.shelf.get(index).is_some_and(|card| card.needs_grade(thoroughness))
        };
        let cursor = self.rows.index();
        let rows = self.rows.nearby(REACH).sorted_by_key(|(row, _)| row.abs_diff(cursor));
        let nearby =
            rows.map(|(_, &index)| index).filter(|&index| needs(index, Thoroughness::Full));
        let all = 0..if self.needs_grades() { self.shelf.len() } else { 0 };
        let plan = GradingPlan { nearby: nearby.collect(), all };
        let current = self.rows.current().filter(|&&index| needs(index, Thoroughness::Full));
        self.is_ungraded = current.is_some()
            || !plan.all.is_empty()
            || plan.nearby.iter().any(|&index| needs(index, Thoroughness::Quick));
        let is_covered = self.graded.as_ref().is_some_and(|begun| {
            let is_sweep_covered = begun.all == plan.all
                || (self.grading.is_busy() && begun.all.is_empty() == plan.all.is_empty());
            is_sweep_covered
                && (current.is_none() || current == begun.nearby.first())
                && plan.nearby.iter().all(|index| begun.nearby.contains(index))
        });
        if !is_covered {
            self.graded = Some(plan.clone());
            let (shelf, own) = (self.shelf.clone(), waker.clone());
            self.grading = Job::stream(waker, move |_, cancel| plan.run(&shelf, &own, cancel));
        }
    }
}
