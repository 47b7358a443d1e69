//! Explanations that keep their structure: words that know what they name, and the pictures that
//! go with them. Nothing here knows a technique, or what the explanation will be drawn on.

mod blocking;
mod diagram;
mod document;
mod face;
mod grammar;
mod legend;
mod letter;
mod narrator;
mod outcome;
mod picture;
mod prose;
mod role;
mod scene;

pub use diagram::{Diagram, Filter, Origin, Overlay};
pub use document::{Entry, Explanation, Part, Passage};
pub use face::{Face, Glyph, Ink, Sign, Tint};
pub use grammar::{ANY_HOUSE, EVERY_HOUSE, counted, figure, list, number};
pub use legend::Meaning;
pub use letter::Letter;
pub use narrator::{History, Medium, Narrator};
pub use outcome::{Holder, Wording};
pub use picture::{Edge, EdgeKind, Highlight, Label, Picture, Spot};
pub(crate) use prose::prose;
pub use prose::{Phrase, Prose, Span, Term};
pub use role::{Colour, Role, Shape};
pub use scene::{Arrow, Scene};
