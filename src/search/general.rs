//! Depth-first search for every size.
//!
//! It branches on the premise with the fewest options for the number of dead ends that it has
//! caused. A contradiction in one corner is then not found again under every guess elsewhere.

use std::collections::HashMap;

use super::Outcome;
use crate::budget::{Budget, Flow, GO_ON, STOP};
use crate::grid::{Board, Premise};

struct Search<'a> {
    premises: Vec<Premise>,
    failures: HashMap<Premise, u64>,
    limit: u64,
    budget: &'a Budget,
    outcome: Outcome,
}

pub fn solve(board: &Board, limit: u64, budget: &Budget) -> Option<Outcome> {
    let geometry = board.geometry();
    let in_houses = geometry.houses().flat_map(|house| {
        board.missing(house).iter().map(move |digit| Premise::House(house, digit))
    });
    let premises = board.empty().iter().map(Premise::Cell).chain(in_houses).collect();
    let mut search =
        Search { premises, failures: HashMap::new(), limit, budget, outcome: Outcome::default() };
    let finished = search.descend(board.clone()).is_continue() || search.outcome.count == limit;
    finished.then_some(search.outcome)
}

impl Search<'_> {
    fn descend(&mut self, mut board: Board) -> Flow {
        loop {
            if let Err(broken) = self.fill_singles(&mut board) {
                *self.failures.entry(broken).or_default() += 1;
                self.outcome.effort.dead_ends += 1;
                return GO_ON;
            }
            let open = self.premises.iter().copied().filter(|&premise| !board.meets(premise));
            let tightest = open.min_by_key(|premise| {
                let failures = self.failures.get(premise).copied().unwrap_or(0);
                ((board.options(*premise).count() as u64) << 32) / (1 + failures)
            });
            let Some(guess) = tightest.and_then(|premise| board.options(premise).next()) else {
                return self.record(&board);
            };
            self.budget.spend(1)?;
            self.outcome.effort.guesses += 1;
            let mut next = board.clone();
            next.place(guess);
            self.descend(next)?;
            board.eliminate(guess);
        }
    }

    fn fill_singles(&self, board: &mut Board) -> Result<(), Premise> {
        loop {
            let before = board.empty();
            for &premise in &self.premises {
                if !board.meets(premise) {
                    let mut options = board.options(premise);
                    let (first, second) = (options.next().ok_or(premise)?, options.next());
                    drop(options);
                    if second.is_none() {
                        board.place(first);
                    }
                }
            }
            if board.empty() == before {
                return Ok(());
            }
        }
    }

    fn record(&mut self, board: &Board) -> Flow {
        self.outcome.count += 1;
        if self.outcome.solutions.len() < 2 {
            self.outcome.solutions.push(board.grid().clone());
        }
        if self.outcome.count < self.limit { GO_ON } else { STOP }
    }
}
