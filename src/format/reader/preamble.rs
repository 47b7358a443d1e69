//! The lines above a puzzle, which may give its title and its boxes and rules.

use itertools::Itertools;

use crate::format::apps::{foreign, link, sections};
use crate::format::cells::ReadContext;
use crate::format::input::{FaultKind, InputLine, ReadError, Result};
use crate::format::stated::Stated;
use crate::format::text::kind::LineKind;
use crate::format::text::margins::LONGEST_ROW;
use crate::format::write::Header;
use crate::grid::Shape;

const EXPECTED: &str = "expected a puzzle, such as 9 rows of 9 cells or a line of 81";
/// Reading stops after this many lines without a puzzle, so that endless text gets an answer.
const MOST_LINES: usize = 100_000;
/// The most lines that are remembered.
const MOST_KEPT: usize = 32;
/// The letters of an `.sdk` file's header lines, such as `#D` for the description.
const SDK_TAGS: [char; 9] = ['A', 'B', 'C', 'D', 'H', 'L', 'N', 'S', 'U'];

#[derive(Default)]
pub struct Preamble {
    lines: Vec<(LineKind, String)>,
    /// The number of the first line.
    start: Option<usize>,
    first_text: Option<InputLine>,
    header: Header,
    /// The last line, which may turn out to be a row with a slip in it.
    pub last: Option<InputLine>,
    pub stated: Stated,
}

impl Preamble {
    /// Sees each line before it is read, and fails if the rest of the file is not worth reading.
    pub fn admit(&mut self, line: &InputLine) -> Result<()> {
        if line.number - *self.start.get_or_insert(line.number) >= MOST_LINES {
            return Err(line.whole().fault(format!("{EXPECTED}, within {MOST_LINES} lines")));
        } else if let Some(fault) = foreign::document(line) {
            return Err(fault);
        }
        if self.first_text.is_none() && !line.text.trim().is_empty() {
            self.first_text = Some(line.clone());
        }
        Ok(())
    }

    /// What to say about a file that has nothing but these lines.
    pub fn without_puzzle(self) -> ReadError {
        match self.first_text {
            Some(line) if line.text.starts_with('<') && line.text.contains('>') => {
                line.whole().fault(foreign::WEB_PAGE)
            }
            Some(line) => line
                .whole()
                .fault(format!("there is no puzzle here: {EXPECTED}"))
                .of_kind(FaultKind::Absence),
            None => ReadError::new("", "there is no puzzle here: the input is empty")
                .of_kind(FaultKind::Absence),
        }
    }

    /// Remembers a line that holds no puzzle.
    pub fn add(&mut self, line: InputLine) {
        let kind = LineKind::of(&line);
        if kind == LineKind::Empty
            || sections::section(&line).is_some()
            || self.header.read(&line.text)
        {
            return;
        }
        // The description of an `.sdk` file is free text, and the format holds only classic Sudoku.
        if !line.text.starts_with("#D ") {
            self.stated.add_title(&line);
        }
        if self.lines.len() == MOST_KEPT {
            self.lines.pop();
        }
        // A spreadsheet pads a title to the width of its table.
        let text = line.text.trim().trim_end_matches([',', ';']);
        let unquoted = text.strip_prefix('"').and_then(|text| text.strip_suffix('"'));
        let text = unquoted.unwrap_or(text);
        self.lines.push((kind, text[..text.floor_char_boundary(LONGEST_ROW)].into()));
        self.last = Some(line);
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

    /// The context with the boxes and the alphabet that these lines state.
    pub fn settle(&self, mut context: ReadContext) -> ReadContext {
        context.options.symbols = context.options.symbols.or(self.header.symbols);
        context.shaped(self.header.shape.or_else(|| self.shape()))
    }

    /// Boxes of two rows and three columns are headed `2` and `3`, or `2x3`.
    fn shape(&self) -> Option<Shape> {
        let numbers = self.lines(LineKind::Label).flat_map(|label| label.split([' ', 'x']));
        let (cols, rows) = numbers.rev().next_tuple()?;
        Shape::new(rows.parse().ok()?, cols.parse().ok()?)
    }
}
