//! Finds a student's answer to one puzzle among all that their solver printed.
//!
//! A report's part about a puzzle starts at its exact copy, and ends where another puzzle starts.
//! The last word in that part is the answer.

use std::io::{Cursor, Read};

use itertools::Itertools;

use crate::format::{self, DenialKind, Printout, ReadError, ReadOptions, RuleList, Statement};
use crate::grid::{Grid, Puzzle, Rule};
use crate::input::Input;
use crate::photo::{self, PictureSource};

/// More than any report that is short enough to be read, in any encoding.
const MOST_BYTES: u64 = 16 << 20;
const NO_ANSWER: &str = "there is no answer here: expected a grid, or \"No solution found\"";
const CRASHED: &str = "there is no answer here: the solver crashed";

/// What a student offers for a puzzle.
pub struct Submission {
    /// Full grids that were printed before the last word, as by a solver that lists every solution.
    pub earlier: Vec<Grid>,
    /// `None` if the last word is that there is no solution.
    pub grid: Option<Grid>,
    /// The grid that a solver showed when it said that it could not go on.
    pub given_up: Option<Grid>,
    pub closing: Closing,
}

/// How a report's part about a puzzle ends, which may say why the work is not finished.
#[derive(Clone, Default)]
pub struct Closing {
    /// Whether the solver says that it cannot go on.
    pub has_given_up: bool,
    pub has_crashed: bool,
    /// The report's last line, if that is words and no other puzzle comes before it.
    pub last_words: Option<String>,
}

/// All that a solver printed.
pub struct Report {
    pub source: String,
    statements: Vec<Said>,
    last_words: Option<String>,
}

type Said = Result<Statement, ReadError>;

/// All the digits of a photographed answer, as a line. No mark may rest on a doubtful reading.
fn digits_in(mut picture: &[u8]) -> Result<String, String> {
    let read = photo::read(PictureSource::File(&mut picture)).map_err(|cause| cause.to_string())?;
    match read.caveat() {
        Some(caveat) => Err(format!("this answer has to be marked by eye: {caveat}")),
        None => Ok(read.puzzle.position().grid().line()),
    }
}

impl Report {
    /// Reads a report on puzzles of this one's size, in the alphabet that `options` names. Without
    /// one, the puzzle's own comes first, and then whichever the report shows.
    pub fn read(input: &Input, puzzle: &Puzzle, options: ReadOptions) -> Result<Self, ReadError> {
        let source = input.name();
        let mut bytes = Vec::new();
        let copied = input.open().and_then(|open| open.take(MOST_BYTES).read_to_end(&mut bytes));
        copied.map_err(|error| ReadError::new(&source, error))?;
        if photo::is_picture(&bytes) {
            bytes = digits_in(&bytes).map_err(|cause| ReadError::new(&source, cause))?.into();
        }
        let side = puzzle.shape().side();
        // Only the digits are wanted, but a side such as 7 is read only as a jigsaw's.
        let rules = RuleList::from_iter((!puzzle.shape().has_boxes()).then_some(Rule::Jigsaw));
        let read_as = |symbols| {
            let bytes = Box::new(Cursor::new(bytes.clone()));
            format::read_report(bytes, &source, side, ReadOptions { symbols, rules, ..options })
        };
        let mut printout = read_as(options.symbols.or(Some(puzzle.symbols)))?;
        let faults = |it: &Printout| it.statements.iter().filter(|said| said.is_err()).count();
        if options.symbols.is_none() && side > 9 && faults(&printout) > 0 {
            printout = std::cmp::min_by_key(printout, read_as(None)?, faults);
        }
        let Printout { mut statements, last_words } = printout;
        // Figures can make a small grid by chance, so another size counts only on its own.
        let is_other_size = |said: &Said| grid_of(said).is_some_and(|g| g.shape().side() != side);
        if statements.iter().any(|said| !is_other_size(said)) {
            statements.retain(|said| !is_other_size(said));
        }
        Ok(Self { source, statements, last_words })
    }

    /// Whether it holds no grid, no claim and no crash, as a program's source does.
    pub fn is_empty(&self) -> bool {
        self.statements.is_empty()
    }

    /// Its grids, if it holds nothing but what could be puzzles. Otherwise there are none.
    pub fn puzzles(&self) -> Vec<&Grid> {
        let is_puzzle = |grid: &&Grid| !grid.is_full() && grid.clashes().next().is_none();
        let grids = self.statements.iter().map(|said| grid_of(said).filter(is_puzzle));
        grids.collect::<Option<_>>().unwrap_or_default()
    }

    pub fn has_crash(&self) -> bool {
        self.statements.iter().any(is_crash)
    }

    /// The answer to these givens, if they are all that was set.
    pub fn answer(&self, givens: &Grid) -> Result<Submission, ReadError> {
        self.answer_in(part_about(givens, &self.statements), givens)
    }

    /// The answer to one of the puzzles that were set, or `None` if the report passes it over.
    pub fn answer_among(
        &self,
        set: &[Grid],
        index: usize,
    ) -> Option<Result<Submission, ReadError>> {
        let givens = &set[index];
        // Killers may all have the same givens, so the search goes on from the last one copied.
        let copied = |said: &Said, last: Option<usize>| {
            let order = (0..set.len()).cycle().skip(last.map_or(0, |last| last + 1));
            order.take(set.len()).find(|&at| grid_of(said).is_some_and(|it| is_copy(it, &set[at])))
        };
        if !self.statements.iter().any(|said| copied(said, None).is_some()) {
            let said = bare_answer(&self.statements, set, index)?;
            return Some(self.answer_in(std::slice::from_ref(said), givens));
        }
        let mut current = None;
        let is_own = |said: &&Said| {
            current = copied(said, current).or(current);
            current.is_none_or(|at| set[at] == *givens)
        };
        let own = self.statements.iter().filter(is_own).cloned().collect_vec();
        let is_answered = own.iter().filter_map(grid_of).any(|grid| resembles(grid, givens));
        is_answered.then(|| self.answer_in(part_about(givens, &own), givens))
    }

    fn answer_in(&self, part: &[Said], givens: &Grid) -> Result<Submission, ReadError> {
        // A garbled copy of the puzzle does no harm, but a garbled ending may be the answer.
        if let Some(Err(damage)) = part.last() {
            return Err(damage.clone());
        }
        let cause = if part.iter().any(is_crash) { CRASHED } else { NO_ANSWER };
        let mut found =
            last_word(part, givens).ok_or_else(|| ReadError::new(&self.source, cause))?;
        if part.iter().rev().find_map(grid_of) == self.statements.iter().rev().find_map(grid_of) {
            found.closing.last_words = self.last_words.clone();
        }
        Ok(found)
    }
}

/// Finds a puzzle's answer in a report that copies no puzzle: by its givens or, if there is one
/// answer for each puzzle, by its place.
fn bare_answer<'a>(report: &'a [Said], set: &[Grid], index: usize) -> Option<&'a Said> {
    let answers = report.iter().filter(|said| !is_crash(said)).collect_vec();
    let in_place =
        (answers.len() == set.len() && answers.len() == report.len()).then(|| answers[index]);
    let keeps = |said: &Said, givens: &Grid| {
        grid_of(said).is_some_and(|grid| grid.extends(givens) && wrong_sums(grid, givens) == 0)
    };
    let is_spoilt = |said: &&Said| {
        grid_of(said).is_some_and(|grid| resembles(grid, &set[index]))
            && !set.iter().any(|givens| keeps(said, givens))
    };
    let mut likeliest_first = in_place.into_iter().chain(report.iter().rev());
    likeliest_first
        .find(|said| keeps(said, &set[index]))
        .or(in_place)
        .or(report.iter().rfind(is_spoilt))
}

/// A copy of the puzzle is the answer only if there is no other. A denial outlasts the unfinished
/// grids around it, but nothing outlasts a later full grid.
fn last_word(part: &[Said], givens: &Grid) -> Option<Submission> {
    let grids = part.iter().filter_map(grid_of).collect_vec();
    let attempts = grids.iter().copied().filter(|grid| !is_copy(grid, givens)).collect_vec();
    let grid = attempts.last().or(grids.last()).copied();
    let last_full = part.iter().rposition(|said| grid_of(said).is_some_and(Grid::is_full));
    let denial = part[last_full.unwrap_or(0)..]
        .iter()
        .filter_map(denial_of)
        .rfind(|&denial| denial != DenialKind::Numbered || last_full.is_none());
    // A crash may quote any text, and a denial under another puzzle is not about this one.
    let is_about_another = grids.first().is_some_and(|first| !first.extends(givens));
    let has_crashed = part.iter().any(is_crash);
    let denial = denial.filter(|_| !has_crashed && !is_about_another);
    let has_given_up = denial == Some(DenialKind::GaveUp);
    (grid.is_some() || denial.is_some()).then(|| Submission {
        earlier: attempts.iter().copied().filter(|grid| grid.is_full()).cloned().collect(),
        grid: grid.filter(|_| denial.is_none()).cloned(),
        given_up: grid.filter(|grid| has_given_up && !grid.is_full()).cloned(),
        closing: Closing { has_given_up, has_crashed, last_words: None },
    })
}

/// The part of a report that is about these givens. A report may go through several puzzles.
fn part_about<'a>(givens: &Grid, report: &'a [Said]) -> &'a [Said] {
    let grids =
        report.iter().enumerate().filter_map(|(at, said)| Some((at, grid_of(said)?))).collect_vec();
    let first = [is_copy, Grid::extends, resembles]
        .into_iter()
        .find_map(|is_like| grids.iter().position(|(_, grid)| is_like(grid, givens)));
    let Some(first) = first else {
        // It is all about other puzzles, so whatever follows its last grid is too.
        return &report[..grids.last().map_or(report.len(), |&(last, _)| last + 1)];
    };
    let from = grids[first].0;
    let is_conclusion =
        |said: &Said| grid_of(said).is_some_and(Grid::is_full) || denial_of(said).is_some();
    let concluded = report[from..].iter().position(is_conclusion).map(|offset| from + offset);
    let last_conclusion = report.iter().rposition(is_conclusion);
    let starts_another = |&&(at, grid): &&(usize, &Grid)| {
        let is_after_answer = concluded.is_some_and(|answer| answer < at);
        if grid.is_full() {
            // The first full grid is the answer, however unlike the puzzle it is.
            return is_after_answer && !resembles(grid, givens);
        }
        // A puzzle that differs by one given looks like a step of the work, but has its own answer.
        let is_answered = last_conclusion.is_some_and(|answer| answer > at);
        let is_twin = is_answered && (is_after_answer || !grid.extends(givens));
        !is_copy(grid, givens) && (is_twin || !resembles(grid, givens))
    };
    let end = grids[first + 1..].iter().find(starts_another).map_or(report.len(), |&(at, _)| at);
    // A solver may print its answer first, and the puzzle under it.
    let is_first = grids[..first].iter().all(|(_, grid)| grid.is_full() && grid.extends(givens));
    &report[if is_first { 0 } else { from }..end]
}

fn grid_of(said: &Said) -> Option<&Grid> {
    match said {
        Ok(Statement::Grid(grid)) => Some(grid),
        _ => None,
    }
}

fn denial_of(said: &Said) -> Option<DenialKind> {
    match said {
        Ok(Statement::NoSolution(denial)) => Some(*denial),
        _ => None,
    }
}

fn is_crash(said: &Said) -> bool {
    matches!(said, Ok(Statement::Crash))
}

/// How many of the puzzle's cages the grid, which is of its size, fills with a wrong sum.
fn wrong_sums(grid: &Grid, givens: &Grid) -> usize {
    grid.under(givens.rules()).wrong_sums().count()
}

/// A copy need not show the rules, but must not show others.
fn is_copy(grid: &Grid, givens: &Grid) -> bool {
    let [shown, own] = [grid, givens].map(|grid| &grid.rules().variant().cages);
    grid.filled() == givens.filled() && grid.extends(givens) && (shown.is_empty() || shown == own)
}

/// Whether the grid keeps at least two in three of the givens and sums, as an attempt at them
/// would. The report may not show the puzzle's boxes, so only the side has to be the same.
pub fn resembles(grid: &Grid, givens: &Grid) -> bool {
    let changed = givens.placed().filter(|given| grid[given.cell] != Some(given.digit)).count();
    let clues = givens.filled().len() + givens.rules().cages().count();
    grid.shape().side() == givens.shape().side()
        && 3 * (changed + wrong_sums(grid, givens)) <= clues
}
