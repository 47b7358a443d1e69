//! The course: its menus, lessons and drills, and the quiz.

pub mod course;
pub mod drill;
pub mod lessons;
