//! The course: lessons, practice and the quiz.

pub mod drill;
pub mod lessons;
