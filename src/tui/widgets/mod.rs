//! The parts that screens are built from. They hold state and follow keys, and know no screen.

mod cursor;
mod job;
mod line;
mod list;

pub use cursor::GridCursor;
pub use job::{Job, Waker};
pub use line::LineInput;
pub use list::ChoiceList;
