//! Rules that stand in plain text around a grid: their names, maps of regions and cages, and sums.
//!
//! A puzzle takes the parts above and below its grid, until one comes that it has already.

mod heading;
mod keys;
mod killer;
mod meaning;
pub mod one_line;
mod part;

pub use self::heading::Heading;
use self::keys::Key;
use self::part::Part;
use super::cells::Naming;
use super::cells::values::SMALLEST_GRID;
use super::input::{InputLine, InputLines, Word};
use super::text::kind::{self, LineKind};
use super::text::maps::{self, Ahead, is_filler, next_past};
use crate::grid::{Rule, Shape};

/// A longer line between a grid and its map is no caption.
const LONGEST_CAPTION: usize = 40;
/// More lines under a puzzle, with the empty ones, are no note on it.
const LONGEST_FOOTER: usize = 8;

/// The parts of one puzzle, in the file's order.
#[derive(Clone, Default)]
pub struct Stated {
    parts: Vec<Part>,
}

#[derive(Clone, Copy, PartialEq, Eq)]
pub enum Side {
    Above,
    Below,
}

/// What came of looking for parts.
pub struct Gathered {
    /// The comments and captions between them.
    pub passed: Vec<InputLine>,
    pub has_grown: bool,
    /// Whether the next puzzle's parts follow.
    pub is_cut_off: bool,
}

impl Stated {
    fn of(parts: impl IntoIterator<Item = Part>) -> Self {
        Self { parts: parts.into_iter().collect() }
    }

    pub fn is_empty(&self) -> bool {
        self.parts.is_empty()
    }

    pub fn len(&self) -> usize {
        self.parts.len()
    }

    pub fn is_title(&self) -> bool {
        self.parts.iter().all(|part| part.key == Key::Title)
    }

    fn get(&self, key: Key) -> Option<&Part> {
        self.parts.iter().find(|part| part.key == key)
    }

    fn has(&self, key: Key) -> bool {
        self.get(key).is_some()
    }

    fn has_no_givens(&self) -> bool {
        self.get(Key::Givens).is_some_and(|part| !part.first().text.is_empty())
    }

    /// Whether they say more than that a classic puzzle follows.
    pub fn has_rules(&self) -> bool {
        [Key::Regions, Key::Cages, Key::Sums].into_iter().any(|key| self.has(key))
            || !self.named().is_ok_and(|named| named.is_empty())
    }

    /// Takes in a line of text, if it announces a variant.
    pub fn add_title(&mut self, line: &InputLine) {
        if is_title(line) {
            self.parts.retain(|part| part.key != Key::Title);
            self.parts.insert(0, Part::new(Key::Title, line.whole()));
        }
    }

    /// Takes a title from the end of a puzzle's own line, if it can mean nothing else.
    pub fn add_trailing_title(&mut self, line: &InputLine) {
        let is_open = !self.has(Key::Title) && !part::opens_object(line);
        let mut pieces = pieces(line).into_iter().filter(|_| is_open);
        let title = pieces.find(|piece| {
            let naming = Naming::of(piece.text);
            naming.is_title && naming.is_alone
        });
        self.parts.extend(title.map(|title| Part::new(Key::Title, title)));
    }

    /// Whether the rules are listed, which overrules what any title or note says.
    pub fn has_list(&self) -> bool {
        self.has(Key::Rules)
    }

    /// Takes the parts that come next, as long as they belong to this puzzle.
    pub fn gather(&mut self, lines: &mut InputLines, side: Side) -> Gathered {
        let mut gathered = Gathered { passed: Vec::new(), has_grown: false, is_cut_off: false };
        loop {
            let is_first = side == Side::Above && self.is_title();
            let is_under = side == Side::Below || self.has(Key::Cages);
            let next = self.next_part(lines, is_first);
            let title = || (is_under && !self.has(Key::Title)).then(|| footing_title(lines))?;
            let Some((start, part, end)) = next.or_else(title) else { break };
            let belongs = match part.key {
                key if self.has(key) => false,
                Key::Givens => side == Side::Above,
                Key::Rules | Key::Box if is_under => {
                    self.has(Key::Givens) && !self.has(Key::Rules) || is_footer(lines, start, end)
                }
                _ => true,
            };
            if !belongs {
                gathered.is_cut_off = true;
                break;
            }
            gathered.passed.extend(lines.by_ref().take(start));
            lines.by_ref().take(end - start).for_each(drop);
            gathered.has_grown = true;
            self.parts.push(part);
        }
        gathered
    }

    /// The next part, with how far ahead it starts and ends. Only a frame may precede the first.
    fn next_part(&self, lines: &mut InputLines, is_first: bool) -> Option<(usize, Part, usize)> {
        let is_waiting = |cages: &&Part| !self.has(Key::Sums) && !part::is_listed(cages.first());
        let cages = self.get(Key::Cages).filter(is_waiting).map_or(0, Part::cages);
        let found = |lines: &mut InputLines, at| {
            Part::find(lines, at, cages).map(|(part, end)| (at, part, end))
        };
        if is_first {
            let is_framed = kind::is_rule(&lines.peek()?.text);
            return found(lines, usize::from(is_framed));
        }
        let at = next_past(lines, 0, says_nothing)?;
        found(lines, at).or_else(|| {
            lines.peek_at(at).filter(|line| is_caption(line))?;
            let at = next_past(lines, at + 1, says_nothing)?;
            found(lines, at)
        })
    }

    /// Whether a killer is whole without a grid, since none comes straight after it.
    pub fn needs_no_grid(&self, lines: &mut InputLines) -> bool {
        let is_headed = self.parts.last().is_some_and(|last| last.key == Key::Givens);
        let is_passed = |line: &InputLine| is_filler(line) && !kind::is_comment(line);
        let is_row = |line: &InputLine| {
            LineKind::of(line) == LineKind::Row && keys::split(line.whole()).1.is_empty()
        };
        let mut has_grid =
            || next_past(lines, 0, is_passed).and_then(|at| lines.peek_at(at)).is_some_and(is_row);
        self.has_no_givens() || (self.has(Key::Cages) && !is_headed && !has_grid())
    }
}

/// Whether the line starts a part, and so ends the rows above it.
pub fn is_heading(line: &InputLine) -> bool {
    keys::heading(line).is_some()
}

/// Whether the next grid has a side that allows no boxes, and a map of regions under it.
pub fn is_jigsaw_ahead(lines: &mut InputLines) -> bool {
    let is_boxless = |cells: usize| Shape::for_jigsaw(cells).is_some_and(|it| !it.has_boxes());
    let Some(first) = lines.peek().filter(|it| part::may_be_typed(it)).map(maps::content) else {
        return false;
    };
    let width = maps::width(first);
    let is_whole = width.isqrt().pow(2) == width;
    if !is_boxless(if is_whole { width.isqrt() } else { width }) {
        return false;
    }
    let end = maps::rows(Ahead::new(first, 1), lines).end;
    let part = next_past(lines, end, is_filler).and_then(|at| Part::find(lines, at, 0));
    part.is_some_and(|(part, _)| part.key == Key::Regions)
}

/// The line before its trailing comment, and that comment.
pub fn pieces(line: &InputLine) -> [Word<'_>; 2] {
    let content = maps::content(line);
    [content, line.word(&line.text[content.text.len()..])]
}

/// The lines of text under a puzzle that are about it, rather than about the next.
pub fn footer(lines: &mut InputLines) -> Vec<InputLine> {
    let is_note = |line: &&InputLine| {
        is_wording(line) && LineKind::of(line) != LineKind::Row && !is_heading(line)
    };
    let note = |at| lines.peek_at(at).filter(is_note).cloned();
    let mut notes: Vec<_> = (0..LONGEST_FOOTER).map_while(note).collect();
    if !notes.is_empty() && lines.peek_at(notes.len()).is_some() {
        let gap = notes.iter().position(|line| line.text.trim().is_empty());
        notes.truncate(gap.filter(|_| lines.is_next_touching()).unwrap_or(0));
    }
    notes
}

/// A title under a puzzle counts only if it says nothing else, unlike `Try our Sudoku X`.
fn footing_title(lines: &mut InputLines) -> Option<(usize, Part, usize)> {
    let at = next_past(lines, 0, says_nothing)?;
    let line =
        lines.peek_at(at).filter(|line| is_title(line) && Naming::of(&line.text).is_alone)?;
    let part = Part::new(Key::Title, line.whole());
    is_footer(lines, at, at + 1).then_some((at, part, at + 1))
}

/// A bare `diagonal` is a title too, unless it is a comment, which may be about symmetry.
fn is_title(line: &InputLine) -> bool {
    let is_house = |name: &&str| matches!(name.parse(), Ok(Rule::Diagonal | Rule::Windoku));
    let announces = |Naming { names, is_title, is_alone }| {
        is_title || (is_alone && !kind::is_comment(line) && names.iter().any(is_house))
    };
    is_wording(line) && announces(Naming::of(&line.text))
}

/// Whether the line cannot hold a puzzle, since it is a comment or has too few cells.
fn is_wording(line: &InputLine) -> bool {
    let mut cells = line.text.bytes().filter(|byte| b"0123456789._".contains(byte));
    kind::is_comment(line) || (part::may_be_typed(line) && cells.nth(SMALLEST_GRID - 1).is_none())
}

fn says_nothing(line: &InputLine) -> bool {
    is_filler(line) && keys::heading(line).is_none() && !is_title(line)
}

fn is_caption(line: &InputLine) -> bool {
    line.text.len() <= LONGEST_CAPTION
        && LineKind::of(line) == LineKind::Text
        && !is_title(line)
        && line.text.trim_start().starts_with(char::is_alphabetic)
}

/// Whether a title or a line of rules ends the puzzle above it: it is the last, or it touches only that one.
fn is_footer(lines: &mut InputLines, start: usize, end: usize) -> bool {
    let touches = start == 0 && lines.is_next_touching();
    let is_parted = lines.peek_at(end).is_some_and(|line| line.text.trim().is_empty());
    (touches && is_parted) || next_past(lines, end, is_filler).is_none()
}
