//! The course: its lists, lessons and drills, and the quiz.

pub mod course;
pub mod drill;
pub mod lessons;
