//! Puzzles as plain text: on one line, or in rows.

pub mod kind;
pub mod one_line;
pub mod rows;
mod split;
mod table;
