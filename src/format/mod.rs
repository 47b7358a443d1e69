//! Reading and writing puzzle files.
//!
//! `reader` hands each line to the family of formats that claims it. A family finds the words that
//! stand for cells, and `cells` says what they mean. Each module imports only those listed above it:
//!
//! | Module | Job |
//! |---|---|
//! | `input` | Bytes to lines and words, and errors that point at them |
//! | `write` | Puzzles as text |
//! | `cells` | Words to values, pencil marks and games, maps, and the names of rules |
//! | `text` | Puzzles on one line, and grids in rows |
//! | `stated` | The rules that stand in plain text around a grid |
//! | `structured` | Nested lists, JSON and XML |
//! | `apps` | The files and links of particular programs |
//! | `reader` | The puzzles of a whole file |

mod apps;
mod cells;
mod input;
mod reader;
mod stated;
mod structured;
#[cfg(test)]
mod tests;
mod text;
mod write;

pub use apps::saved_position::{STORE_VERSION, SavedCells, SavedPosition};
pub use cells::{Caveat, Parsed, ReadOptions, RuleList};
pub use input::ReadError;
pub use input::escape::{clean, markdown_text};
pub use reader::{DenialKind, Printout, Statement, is_typed, read, read_report};
pub use write::{
    Format, Header, RulesJson, Site, Template, box_json, line_with_rules, link, marks_with_rules,
    with_doubts, with_rules, write,
};
