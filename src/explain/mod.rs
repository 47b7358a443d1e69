//! Explanations that keep their structure: words that know what they name, and the pictures that
//! go with them. Nothing here knows a technique, or what the explanation will be drawn on.

pub mod blocking;
mod document;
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
mod wording;

pub use document::{Entry, Explanation, Frame, Part, Passage};
pub use grammar::{counted, figure, houses, list, number};
pub use letter::Letter;
pub use narrator::{History, Medium, Narrator};
pub use picture::{Edge, EdgeKind, Focus, Highlight, Label, Picture, Spot};
pub(crate) use prose::prose;
pub use prose::{Phrase, Prose, either, off_grid, on_grid};
pub use role::{Colour, Role, Shape};
pub use scene::{
    Arrow, Borders, CagePiece, Diagram, Face, Filter, Glyph, Ink, Origin, Overlay, Scene, Sign,
    Tint, Tracing, pieces, unmarked,
};
pub use span::{Span, Term};
pub use wording::Wording;
