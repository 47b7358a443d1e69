//! What a tutor does with deduction and search, apart from how it is shown.

mod advice;
pub mod bundled;
pub mod commentary;
pub mod comparison;
pub mod diagnosis;
pub mod game;
pub mod generator;
mod lessons;
mod load;
pub mod mistakes;
pub mod practice;
mod questions;
mod rating;
mod replay;
mod route;
pub mod skills;
mod slide;
pub mod store;
mod verdict;
mod walkthrough;

pub use advice::{Advice, Remedy};
pub use game::Game;
pub use lessons::Lesson;
pub use load::{Input, Loaded, Puzzles, load};
pub use questions::{Inquiry, Question};
pub use replay::Replay;
pub use slide::Slide;
pub use verdict::{Solutions, Verdict};
pub use walkthrough::{Ending, Walker, Walkthrough};
