//! Deduction. Nothing here can search, so nothing here can peek at a solution.

mod als;
mod blocking;
mod changes;
mod explanation;
mod narrator;
pub mod proof;
mod prose;
mod reasoner;
mod scan;
mod slots;
mod step;
mod techniques;

pub use changes::Memory;
pub use explanation::{Explanation, Highlight, Picture, Role};
pub use narrator::Narrator;
pub use prose::{Prose, counted, figure, list, number};
pub use reasoner::Reasoner;
pub use step::{Conclusion, Step};
pub use techniques::{Level, Repertoire, Technique};
