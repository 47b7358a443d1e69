//! The lines above a puzzle, which may give its title and the shape of its boxes.

use itertools::Itertools;

use super::apps::{link, sections};
use super::cells::variants;
use super::input::{InputLine, ReadError};
use super::text::kind::LineKind;
use crate::grid::Geometry;

/// The most lines that are remembered.
const LONGEST: usize = 32;
/// The letters of an `.sdk` file's header lines, such as `#D` for the description.
const SDK_TAGS: [char; 9] = ['A', 'B', 'C', 'D', 'H', 'L', 'N', 'S', 'U'];

#[derive(Default)]
pub struct Preamble {
    lines: Vec<(LineKind, String)>,
    /// Why the puzzle is refused, if a line announces a variant.
    pub variant: Option<ReadError>,
}

impl Preamble {
    pub fn add(&mut self, kind: LineKind, line: &InputLine) {
        if kind == LineKind::Empty || sections::section(line).is_some() {
            return;
        }
        if let Some(variant) = variants::announced_by(&line.text) {
            self.variant = Some(variants::refusal(variant, line.whole()));
        }
        if self.lines.len() == LONGEST {
            self.lines.pop();
        }
        // A spreadsheet pads a title to the width of its table.
        let text = line.text.trim().trim_end_matches([',', ';']);
        let unquoted = text.strip_prefix('"').and_then(|text| text.strip_suffix('"'));
        let text = unquoted.unwrap_or(text);
        self.lines.push((kind, text[..text.floor_char_boundary(1024)].into()));
    }

    fn lines(&self, kind: LineKind) -> impl DoubleEndedIterator<Item = &str> {
        self.lines.iter().filter(move |line| line.0 == kind).map(|line| line.1.as_str())
    }

    /// An `.sdk` file's description, or else the first comment.
    pub fn comment(&self) -> Option<&str> {
        let comments = self.lines(LineKind::Comment).collect_vec();
        let tagged = |line: &&str| line.strip_prefix('#').is_some_and(|l| l.starts_with(SDK_TAGS));
        let is_sdk = comments.iter().all(tagged)
            && (comments.len() > 1 || comments.iter().any(|line| line[2..].starts_with(' ')));
        if is_sdk {
            return comments.iter().find_map(|line| line.strip_prefix("#D"));
        }
        let mut texts = comments.iter().map(|line| line.trim_start_matches(['#', '%', '/']));
        texts.find(|text| text.contains(char::is_alphanumeric))
    }

    /// A comment, or else the last line of text. Markup and figures such as `Time: 9 ms`, which
    /// trail the previous grid, are no title.
    pub fn title(&self) -> Option<&str> {
        let is_title = |text: &&str| {
            let is_markup = text.starts_with(['[', '`', '<']) || text.starts_with("sep=");
            let is_header = text.matches([',', ';', '\t', '|']).count() >= 3;
            !is_markup && !is_header && !text.contains(": ") && !link::is_link(text)
        };
        self.comment().or_else(|| self.lines(LineKind::Text).next_back().filter(is_title))
    }

    /// Boxes of two rows and three columns are headed `2` and `3`, or `2x3`.
    pub fn shape(&self) -> Option<Geometry> {
        let numbers = self.lines(LineKind::Label).flat_map(|label| label.split([' ', 'x']));
        let (cols, rows) = numbers.rev().next_tuple()?;
        Geometry::new(rows.parse().ok()?, cols.parse().ok()?)
    }
}
