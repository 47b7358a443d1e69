//! The course: its lessons, its exercises, and the record of what the learner has done.

mod caption;
pub mod course;
mod frames;
pub mod lessons;
pub mod practice;
pub mod skills;
mod slots;

pub use caption::Caption;
pub use frames::Frame;
