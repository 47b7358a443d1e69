//! Deduction. Nothing here can search, so nothing here can peek at a solution.

mod als;
mod cascade;
mod changes;
mod cost;
mod dependencies;
mod graph;
mod index;
pub mod proof;
mod reasoner;
mod scan;
mod slots;
mod step;
mod sums;
mod techniques;
mod templates;

pub use cascade::Cascade;
pub use changes::Memory;
pub use cost::Cost;
pub use dependencies::{Dependencies, Sequence};
pub use index::Index;
pub use reasoner::Reasoner;
pub use step::Step;
pub use sums::{Sum, Sums};
pub use techniques::{Level, Repertoire, Technique, gist};
