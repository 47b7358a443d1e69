//! A solve by deduction: its steps, its shorter routes, its rating, and what is said about it.

pub mod choices;
pub mod commentary;
pub mod minutes;
mod position;
pub mod rating;
pub mod route;
pub mod slide;
pub mod verdict;
pub mod walkthrough;

pub use minutes::Minutes;
pub use position::{Claim, Mistake, Obstacle, Position};
pub use rating::Difficulty;
pub use slide::Slide;
pub use verdict::{Solutions, Verdict};
pub use walkthrough::{Ending, SolveStatus, Walkthrough};
