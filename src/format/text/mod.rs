//! Puzzles as plain text: on one line, in rows, or in one column.

pub mod column;
pub mod kind;
pub mod maps;
pub mod margins;
pub mod one_line;
pub mod rows;
mod spaces;
mod split;
mod table;
