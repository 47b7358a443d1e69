//! Documents with nesting: JSON, the lists of programming languages, and XML.

pub mod lists;
pub mod nested;
pub mod xml;

/// The deepest nesting of lists or elements. Walking a document recurses this far.
const DEEPEST: usize = 32;
