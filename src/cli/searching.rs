//! What the commands say about the search for a puzzle's solutions.

use std::io;

use super::batch::{self, Answer, Early};
use super::options::BatchArgs;
use super::output::Status;
use crate::budget::{Budget, Cancel};
use crate::diagnose::{self, COUNT_LIMIT};
use crate::input::Loaded;
use crate::search::{self, LongSearch};
use crate::solve::{Position, Solutions, commentary};

/// Guesses allowed for telling several solutions from very many.
const COUNT_WORK: u64 = 20_000;

/// Answers each puzzle from its start, whose verdict is known by then.
pub fn run(
    args: &BatchArgs,
    answer: impl Fn(&Loaded, Position) -> Answer + Sync,
) -> io::Result<Status> {
    batch::run_in_parts(args, |loaded, early| {
        let start = Position::new(loaded.puzzle.clone());
        let Some(verdict) = start.watched_verdict(&Cancel::default(), &watcher(early)) else {
            return gave_up();
        };
        let count = match verdict.solutions() {
            Solutions::Several if loaded.number == 1 => {
                let budget = Budget::new(COUNT_WORK, &Cancel::default());
                search::solve(start.board(), COUNT_LIMIT, &budget).map(|outcome| outcome.count)
            }
            _ => None,
        };
        let count = count.unwrap_or(verdict.found.len() as u64);
        with_variant_remark(answer(loaded, start), loaded, count)
    })
}

/// Reports the progress of a long search.
pub fn watcher(early: Early) -> impl Fn(LongSearch) {
    move |news| {
        if news != LongSearch::GaveUp {
            early(Answer { message: Some(commentary::long_search(news)), ..Answer::default() });
        }
    }
}

pub fn gave_up() -> Answer {
    Answer::refusal(commentary::long_search(LongSearch::GaveUp))
}

/// Mentions other rules, if the count suggests them. The first puzzle speaks for its file.
pub fn with_variant_remark(mut answer: Answer, loaded: &Loaded, count: u64) -> Answer {
    if loaded.number == 1
        && let Some(remark) = diagnose::variant_remark(&loaded.puzzle, count)
    {
        let before = answer.message.map(|message| message + "\n    ").unwrap_or_default();
        answer.message = Some(before + &remark);
    }
    answer
}
