//! The tutor's results as text, Markdown, HTML and JSON. Nothing here prints or knows of a
//! terminal.

pub mod assessment;
pub mod comparison;
pub mod diagnosis;
pub mod drawing;
pub mod examination;
pub mod forum;
pub mod gradebook;
pub mod html;
pub mod hues;
pub mod json;
pub mod lessons;
pub mod locale;
pub mod markdown;
pub mod raster;
mod svg;
pub mod text;
