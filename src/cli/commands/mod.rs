//! One module for each command: its arguments, and what it does with them.

pub mod check;
pub mod convert;
pub mod count;
pub mod examine;
pub mod explain;
pub mod generate;
pub mod hint;
pub mod learn;
pub mod rate;
pub mod sheet;
pub mod solve;
pub mod tutor;
pub mod verify;
