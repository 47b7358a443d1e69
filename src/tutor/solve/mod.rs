//! A solve by deduction: its steps, its shorter routes, its rating, and what is said about it.

pub mod choices;
pub mod commentary;
pub mod minutes;
pub mod rating;
mod route;
pub mod slide;
pub mod verdict;
pub mod walkthrough;
