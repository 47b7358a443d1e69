//! What the words of a file mean: values, pencil marks, games in progress, and variants.

pub mod cages;
pub mod games;
pub mod marks;
mod naming;
mod parsed;
pub mod regions;
mod rule_list;
mod square;
pub mod values;
pub mod variants;

pub use games::Game;
pub use naming::{Mention, Naming};
pub use parsed::{Caveat, Parsed, ReadContext, ReadOptions, WrittenAs};
pub use rule_list::RuleList;
pub use square::{is_recognised, read, with_entries};
