//! The tutor's results as text, Markdown and JSON. Nothing here prints or knows of a terminal.

pub mod comparison;
pub mod diagnosis;
pub mod json;
pub mod lessons;
pub mod locale;
pub mod markdown;
pub mod text;
