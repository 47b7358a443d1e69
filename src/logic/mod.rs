//! Deduction. Nothing here can search, so nothing here can peek at a solution.

mod explanation;
mod narrator;
#[cfg(test)]
pub mod proof;
mod prose;
mod scan;
mod step;
mod techniques;

pub use explanation::{Explanation, Mark, Picture, Role};
pub use narrator::Narrator;
pub use prose::{Prose, counted, list};
pub use scan::Reasoner;
pub use step::Step;
pub use techniques::{Level, Repertoire, Technique};
