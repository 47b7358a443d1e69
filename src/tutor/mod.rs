//! What a tutor does with deduction and search, apart from how it is shown.

pub mod bundled;
pub mod commentary;
mod load;
mod route;
mod verdict;
mod walkthrough;

pub use load::{Input, Loaded, Puzzles, load};
pub use verdict::{Solutions, Verdict};
pub use walkthrough::{Ending, Walker, Walkthrough};
