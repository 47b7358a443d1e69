//! The patterns with which experts open the hardest puzzles.

mod cover;
pub mod exocet;
pub mod set_logic;
pub mod tridagon;
