//! Documents with nesting: JSON, the lists of programming languages, and XML.

pub mod lists;
pub mod opening;
mod scanner;
mod states;
pub mod tree;
pub mod xml;
