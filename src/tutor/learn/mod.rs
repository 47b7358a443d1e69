//! Lessons, exercises, and the tally of what the learner has mastered.

pub mod lessons;
pub mod practice;
pub mod skills;
