//! The bound on a search that gets nowhere, as one on a large grid of random pencil marks can.

use crate::budget::{Flow, GO_ON, STOP};

/// A watched search gives up after this many dead ends, or after more if they are cheap.
pub const MOST_DEAD_ENDS: u64 = 1_000_000;
/// Each solution earns this many more, so that a long count is not cut short.
const PER_SOLUTION: u64 = 100;
/// How many times the watcher hears from a search before it gives up.
const REPORTS: u64 = 10;

/// How far a long search has got.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum LongSearch {
    Going { percent: u64 },
    GaveUp,
}

/// Is told now and then how a long search is going. It never hears of a short one.
pub type Watcher<'a> = &'a dyn Fn(LongSearch);

pub struct Patience<'a> {
    watcher: Watcher<'a>,
    most: u64,
    next_report: u64,
}

impl<'a> Patience<'a> {
    pub fn new(most: u64, watcher: Watcher<'a>) -> Self {
        Self { watcher, most, next_report: most / REPORTS }
    }

    /// Stops a search that has too few solutions to show for its dead ends.
    pub fn test(&mut self, dead_ends: u64, solutions: u64) -> Flow {
        let dead_ends = dead_ends.saturating_sub(solutions.saturating_mul(PER_SOLUTION));
        if dead_ends >= self.most {
            (self.watcher)(LongSearch::GaveUp);
            return STOP;
        } else if dead_ends >= self.next_report {
            (self.watcher)(LongSearch::Going { percent: 100 * dead_ends / self.most });
            self.next_report += self.most / REPORTS;
        }
        GO_ON
    }
}

#[cfg(test)]
mod tests {
    use std::cell::RefCell;

    use super::*;
    use crate::budget::Budget;
    use crate::grid::{Board, Shape};
    use crate::search::general;
    use crate::search::tally::{Tally, Wanted};
    use crate::testing::{empty_board, seeded};

    /// The count, unless the search gives up, and all that the watcher hears.
    fn watch(board: &Board, limit: u64, most: u64) -> (Option<u64>, Vec<LongSearch>) {
        let heard = RefCell::new(Vec::new());
        let watcher = |news| heard.borrow_mut().push(news);
        let budget = Budget::unlimited();
        let patience = Some(Patience::new(most, &watcher));
        let mut tally = Tally::new(limit, Wanted::Count, &budget, patience);
        let flow = general::search(board, &mut tally);
        (tally.finish(flow).map(|outcome| outcome.count), heard.take())
    }

    #[test]
    fn a_search_that_gets_nowhere_reports_and_gives_up() {
        use rand::RngExt;
        let shape = Shape::new(4, 4).unwrap();
        let mut board = empty_board(shape);
        let mut rng = seeded(1);
        for candidate in board.clone().all_marks().candidates(shape) {
            if rng.random_bool(0.55) {
                board.eliminate(candidate);
            }
        }
        let (count, heard) = watch(&board, 2, 200);
        let going = (1..10).map(|tenth| LongSearch::Going { percent: 10 * tenth });
        assert_eq!((count, heard), (None, going.chain([LongSearch::GaveUp]).collect()));
    }

    #[test]
    fn a_long_count_is_not_cut_short() {
        let board = empty_board(Shape::new(2, 3).unwrap());
        assert_eq!(watch(&board, 50_000, 200), (Some(50_000), Vec::new()));
    }
}
