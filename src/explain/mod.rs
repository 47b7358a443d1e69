//! Explanations that keep their structure: words that know what they name, and the pictures that
//! go with them. Nothing here knows a technique, or what the explanation will be drawn on.

pub mod blocking;
mod borders;
mod cages;
mod diagram;
mod document;
mod face;
mod grammar;
mod letter;
mod narrator;
pub mod notation;
pub mod outcome;
mod picture;
mod prose;
mod role;
mod scene;
mod span;
mod tracing;
mod wording;

pub use borders::{Borders, pieces};
pub use cages::CagePiece;
pub use diagram::{Diagram, Filter, Origin, Overlay, unmarked};
pub use document::{Entry, Explanation, Frame, Part, Passage};
pub use face::{Face, Glyph, Ink, Sign, Tint};
pub use grammar::{counted, figure, houses, list, number};
pub use letter::Letter;
pub use narrator::{History, Medium, Narrator};
pub use picture::{Edge, EdgeKind, Focus, Highlight, Label, Picture, Spot};
pub(crate) use prose::prose;
pub use prose::{Phrase, Prose, either, off_grid, on_grid};
pub use role::{Colour, Role, Shape};
pub use scene::{Arrow, Scene};
pub use span::{Span, Term};
pub use tracing::Tracing;
pub use wording::Wording;
