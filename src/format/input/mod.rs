//! From bytes to lines and words, and errors that point at them.

mod document;
mod error;
pub mod escape;
mod lines;
mod word;

pub use document::JoinedLines;
pub use error::{ReadError, Result};
pub use lines::InputLines;
pub use word::{InputLine, LineEnd, Word};

/// The most that a line, or a JSON or XML document, may hold.
const LONGEST_MIB: usize = 8;
const LONGEST: usize = LONGEST_MIB << 20;
