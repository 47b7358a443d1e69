//! A player's game, and the help that a position gives them.

pub mod advice;
pub mod cages;
mod edits;
pub mod game;
pub mod journal;
pub mod nudges;
pub mod questions;
pub mod refutation;
pub mod review;
pub mod singles;
pub mod sums;
mod trial;

pub use advice::{Advice, Remedy};
pub use game::Game;
pub use questions::Question;
pub use review::{GameReview, Remark};
