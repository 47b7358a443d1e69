//! What each backtracking strategy takes on one puzzle, side by side.

use itertools::Itertools;

use crate::grid::Board;
use crate::logic::figure;
use crate::search::backtracker::{Backtracker, Event, Strategy};

/// The width of a chart, and of its column in the table.
const COLUMNS: usize = 20;
const CHART_LINES: usize = 5;

/// A search, with a summary of its depth over time.
#[derive(Clone)]
pub struct MeasuredSearch {
    pub search: Backtracker,
    /// The greatest depth in each `stride` events. The stride doubles as the run grows.
    depths: Vec<usize>,
    stride: u64,
    /// The events after which it is cut short.
    allowance: u64,
}

impl MeasuredSearch {
    pub fn new(board: &Board, strategy: Strategy) -> Self {
        // Some ten seconds' worth on a 9×9.
        let allowance = match strategy {
            Strategy::Textbook => 300_000_000,
            Strategy::Fewest => 30_000_000,
            Strategy::Singles => 3_000_000,
        };
        Self { search: Backtracker::new(board, strategy), depths: Vec::new(), stride: 1, allowance }
    }

    pub fn stop(&mut self) {
        self.allowance = 0;
    }

    pub fn can_go_on(&self) -> bool {
        !self.search.is_over() && self.search.events() < self.allowance
    }

    /// Does a thousandth of the allowance, so that the caller can report or stop in between.
    pub fn advance(&mut self) {
        for _ in 0..self.allowance / 1000 {
            if self.search.is_over() {
                return;
            }
            // The stride is a power of two.
            if self.search.events() & (self.stride - 1) == 0 {
                if self.depths.len() == 8 * COLUMNS {
                    self.depths = self.depths.chunks(2).map(|pair| pair[0].max(pair[1])).collect();
                    self.stride *= 2;
                }
                self.depths.push(0);
            }
            self.search.advance();
            if let Some(depth) = self.depths.last_mut() {
                *depth = self.search.stack().len().max(*depth);
            }
        }
    }

    pub fn finish(mut self) -> Self {
        while self.can_go_on() {
            self.advance();
        }
        self
    }

    pub fn deepest(&self) -> usize {
        self.depths.iter().copied().max().unwrap_or(0)
    }

    pub fn result(&self) -> &'static str {
        match self.search.event() {
            Event::Solved => "solved",
            Event::Exhausted => "no solution",
            _ if self.can_go_on() => "still running",
            _ => "cut short",
        }
    }

    /// One line of the chart, counted from the bottom.
    fn chart_line(&self, line: usize, full_height: usize) -> String {
        let bar = |column: usize| {
            let from = column * self.depths.len() / COLUMNS;
            let to = ((column + 1) * self.depths.len() / COLUMNS).max(from + 1);
            let depth = self.depths.get(from..to).and_then(|span| span.iter().max()).unwrap_or(&0);
            let eighths = (depth * CHART_LINES * 8).div_ceil(full_height.max(1)).max(1);
            [' ', '▁', '▂', '▃', '▄', '▅', '▆', '▇', '█'][eighths.saturating_sub(line * 8).min(8)]
        };
        (0..COLUMNS).map(bar).collect()
    }
}

/// Lines of a table with a column for each run, each with its label.
pub fn table(runs: &[MeasuredSearch]) -> Vec<(&'static str, String)> {
    let row = |entry: &dyn Fn(&MeasuredSearch) -> String| {
        runs.iter().map(|run| format!("{:COLUMNS$}", entry(run))).join("  ").trim_end().to_string()
    };
    let count =
        |run: &MeasuredSearch, count| figure(count) + if run.search.is_over() { "" } else { "+" };
    let mut lines = vec![
        ("Strategy", row(&|run| run.search.strategy().name().into())),
        ("Result", row(&|run| run.result().into())),
        ("Guesses", row(&|run| count(run, run.search.effort().guesses))),
        ("Dead ends", row(&|run| count(run, run.search.effort().dead_ends))),
        ("Events", row(&|run| count(run, run.search.events()))),
        ("Deepest", row(&|run| run.deepest().to_string())),
    ];
    let full_height = runs.iter().map(MeasuredSearch::deepest).max().unwrap_or(0);
    let labels: [_; CHART_LINES] = ["", "", "", "over time", "Depth"];
    lines.extend(
        (0..CHART_LINES)
            .rev()
            .map(|line| (labels[line], row(&|run| run.chart_line(line, full_height)))),
    );
    lines
}
