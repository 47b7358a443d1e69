//! Backtracking strategies side by side: a table, with a chart of each one's depth over time.

use itertools::Itertools;

use crate::explain::figure;
use crate::replay::MeasuredSearch;
use crate::search::backtracker::Event;

/// The width of a chart, and of its column in the table.
const COLUMNS: usize = 20;
/// The labels beside the chart, one for each of its lines, from the top.
const CHART_LABELS: [&str; 5] = ["Depth", "over time", "", "", ""];
/// A character of the chart for each height, from empty to full.
const BARS: [char; 9] = [' ', '▁', '▂', '▃', '▄', '▅', '▆', '▇', '█'];
const STEPS_PER_LINE: usize = BARS.len() - 1;
/// The width of the labels in plain text.
const LABEL_WIDTH: usize = 11;

/// One line of the table.
pub struct TableLine {
    pub label: &'static str,
    /// An entry for each search, padded so that the columns line up.
    pub entries: String,
}

/// A table with a column for each search.
pub fn table(searches: &[MeasuredSearch]) -> Vec<TableLine> {
    let line = |label, entry: &dyn Fn(&MeasuredSearch) -> String| {
        let entries = searches.iter().map(|run| format!("{:COLUMNS$}", entry(run))).join("  ");
        TableLine { label, entries: entries.trim_end().into() }
    };
    let count =
        |run: &MeasuredSearch, count| figure(count) + if run.search.is_over() { "" } else { "+" };
    let mut lines = vec![
        line("Strategy", &|run| run.search.strategy().name().into()),
        line("Result", &|run| result(run).into()),
        line("Guesses", &|run| count(run, run.search.effort().guesses)),
        line("Dead ends", &|run| count(run, run.search.effort().dead_ends)),
        line("Events", &|run| count(run, run.search.events())),
        line("Deepest", &|run| run.deepest().to_string()),
    ];
    let deepest = searches.iter().map(MeasuredSearch::deepest).max().unwrap_or(0);
    for (label, height) in CHART_LABELS.into_iter().zip((0..CHART_LABELS.len()).rev()) {
        lines.push(line(label, &|run| chart_line(run.depths(), height, deepest)));
    }
    lines
}

/// The table as plain text.
pub fn text(searches: &[MeasuredSearch]) -> String {
    let mut out = String::new();
    for TableLine { label, entries } in table(searches) {
        out += format!("{label:LABEL_WIDTH$}{entries}").trim_end();
        out.push('\n');
    }
    out
}

fn result(run: &MeasuredSearch) -> &'static str {
    match run.search.event() {
        Event::Solved => "solved",
        Event::Exhausted => "no solution",
        _ if run.can_go_on() => "still running",
        _ => "cut short",
    }
}

/// The line of a chart that lies `height` lines above its bottom. `deepest` reaches the top.
fn chart_line(depths: &[usize], height: usize, deepest: usize) -> String {
    let bar = |column: usize| {
        let from = column * depths.len() / COLUMNS;
        let to = ((column + 1) * depths.len() / COLUMNS).max(from + 1);
        let depth = depths.get(from..to).and_then(|span| span.iter().max()).unwrap_or(&0);
        let steps = (depth * CHART_LABELS.len() * STEPS_PER_LINE).div_ceil(deepest.max(1)).max(1);
        BARS[steps.saturating_sub(height * STEPS_PER_LINE).min(STEPS_PER_LINE)]
    };
    (0..COLUMNS).map(bar).collect()
}
