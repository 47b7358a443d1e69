//! From bytes to lines and words, and errors that point at them.

mod error;
pub mod escape;
mod lines;
mod word;

pub use error::{FaultKind, ReadError, Result};
pub use escape::quoted;
pub use lines::{InputLines, plain};
pub use word::{InputLine, LineEnd, MOST_PUZZLES, Snippet, Word};
