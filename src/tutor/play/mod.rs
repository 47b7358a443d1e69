//! A player's game, and the help that a position gives them.

pub mod advice;
pub mod game;
pub mod journal;
pub mod questions;
pub mod refutation;
