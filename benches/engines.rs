//! Times the engines through the public interface: `cargo bench`.
//!
//! The puzzles in `puzzles/` are random, and none has a spare given. To use others, name a file
//! with one puzzle to a line in `SUDOKU_PUZZLES`.

use std::hint::black_box;
use std::sync::LazyLock;
use std::time::{Duration, Instant};
use std::{env, fmt, fs};

use divan::Bencher;
use sudoku_tutor::Sudoku;

struct Set {
    name: String,
    puzzles: Vec<Sudoku>,
}

static SETS: LazyLock<Vec<Set>> = LazyLock::new(|| match env::var("SUDOKU_PUZZLES") {
    Ok(path) => {
        let text = fs::read_to_string(&path).unwrap_or_else(|error| panic!("{path}: {error}"));
        vec![Set::read("file", &text)]
    }
    Err(_) => vec![
        Set::read("9x9", include_str!("puzzles/9x9.txt")),
        Set::read("16x16", include_str!("puzzles/16x16.txt")),
        Set::read("killer", include_str!("puzzles/killer.jsonl")),
    ],
});

impl Set {
    fn read(name: &str, text: &str) -> Self {
        let lines = text.lines().filter(|line| !line.trim().is_empty() && !line.starts_with('#'));
        let parse = |line: &str| line.parse().unwrap_or_else(|error| panic!("{line}: {error}"));
        let puzzles: Vec<_> = lines.map(parse).collect();
        assert!(!puzzles.is_empty(), "there are no puzzles to time");
        Self { name: name.into(), puzzles }
    }

    fn all() -> impl Iterator<Item = &'static Self> {
        SETS.iter()
    }

    fn classic() -> impl Iterator<Item = &'static Self> {
        Self::all().filter(|set| set.puzzles.iter().all(|puzzle| puzzle.to_string().len() == 81))
    }
}

impl fmt::Display for Set {
    fn fmt(&self, f: &mut fmt::Formatter) -> fmt::Result {
        f.write_str(&self.name)
    }
}

/// Each sample is a whole set. One puzzle over and over would train the branch predictor.
fn over<P, T>(bencher: Bencher, puzzles: &[P], work: impl Fn(&P) -> T) {
    bencher.counter(puzzles.len()).bench_local(|| {
        for puzzle in puzzles {
            black_box(work(puzzle));
        }
    });
}

#[divan::bench(args = Set::all(), max_time = 5)]
fn count(bencher: Bencher, set: &Set) {
    over(bencher, &set.puzzles, |puzzle| puzzle.count_solutions(2));
}

/// The longest that anyone waits: the set's slowest puzzle, solved and shown to be unique.
#[divan::bench(args = Set::all(), max_time = 5)]
fn slowest(bencher: Bencher, set: &Set) {
    // The best of several passes, since any one may be interrupted.
    let mut times = vec![Duration::MAX; set.puzzles.len()];
    for _ in 0..3 {
        for (time, puzzle) in times.iter_mut().zip(&set.puzzles) {
            let start = Instant::now();
            black_box(puzzle.count_solutions(2));
            *time = start.elapsed().min(*time);
        }
    }
    let (_, slowest) = times.iter().zip(&set.puzzles).max_by_key(|(time, _)| *time).unwrap();
    bencher.bench(|| slowest.count_solutions(2));
}

#[divan::bench(args = Set::all(), max_time = 5)]
fn solve(bencher: Bencher, set: &Set) {
    over(bencher, &set.puzzles, Sudoku::solve);
}

/// Every step and its text. Larger grids with no spare given take too long to sample.
#[divan::bench(args = Set::classic(), max_time = 5)]
fn walkthrough(bencher: Bencher, set: &Set) {
    over(bencher, &set.puzzles, Sudoku::walkthrough);
}

fn main() {
    divan::main();
}
