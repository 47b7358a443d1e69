//! What the words of a file mean: values, pencil marks, games in progress, and variants.

pub mod games;
pub mod marks;
mod parsed;
pub mod regions;
mod square;
pub mod values;
pub mod variants;

pub use parsed::{Parsed, ReadContext, ReadOptions, WrittenAs};
pub use square::{is_recognised, read, with_entries};
