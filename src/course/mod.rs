//! The course: its lessons, its exercises, and the record of what the learner has done.

pub mod chapters;
mod contents;
mod example;
pub mod lessons;
pub mod practice;
pub mod skills;
mod slides;
mod slots;

pub use contents::Chapter;
pub use lessons::Lesson;
pub use practice::{Exercise, Judgement};
