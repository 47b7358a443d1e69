//! The course: its lessons, its exercises, and the record of what the learner has done.

pub mod chapters;
mod example;
pub mod lessons;
pub mod practice;
pub mod record;
pub mod skills;
mod slides;
mod slots;

pub use lessons::Lesson;
pub use practice::Exercise;
