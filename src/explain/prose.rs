//! Text made of typed spans, each of which knows the cell, digit, house or group that it names.

use std::cell::RefCell;

use super::span::Settings;
use super::{Role, Span, Term};
use crate::grid::{Cell, House};

/// Joins literals, variables and `{expressions}` into [`Prose`], as in
/// `prose!("In " house ", " {n.a(digit)} " fits only in " cells ".")`.
macro_rules! prose {
    (@add $prose:ident $words:literal) => {
        $prose.push($crate::explain::Term::Words($words).into())
    };
    (@add $prose:ident $variable:ident) => {
        $crate::explain::Phrase::append_to(&$variable, &mut $prose)
    };
    (@add $prose:ident {$phrase:expr}) => {
        $crate::explain::Phrase::append_to(&$phrase, &mut $prose)
    };
    ($($part:tt)+) => {{
        let mut prose = $crate::explain::Prose::default();
        $($crate::explain::prose!(@add prose $part);)+
        prose
    }};
}
pub(crate) use prose;

/// Spans in a row. It has no `Display`, so that `format!` cannot flatten it by accident.
///
/// An explanation makes and drops dozens of phrases. So an empty one has no buffer, and one that
/// is dropped leaves its buffer for the next.
#[derive(Debug, Default)]
pub struct Prose(Option<Box<Buffer>>);

#[derive(Debug, Default)]
struct Buffer {
    pieces: Vec<Piece>,
    /// The words that were made at run time, end to end.
    text: String,
}

/// A span as it is stored. It owns nothing, so a phrase joins a sentence by a plain copy.
#[derive(Clone, Copy, Debug)]
struct Piece {
    span: Span<'static>,
    /// Unless this is 0, its words are the next so many bytes of the buffer's text.
    owned: u32,
    /// Whether it ends a sentence. It is `None` for blank space, which changes nothing.
    is_stop: Option<bool>,
}

#[inline]
fn is_stop(words: &str) -> Option<bool> {
    words.trim_ascii_end().bytes().next_back().map(|last| matches!(last, b'.' | b'?'))
}

/// How many empty buffers a thread keeps.
const MOST_SPARES: usize = 256;

thread_local! {
    #[expect(clippy::vec_box, reason = "the boxes are what is used again")]
    static SPARES: RefCell<Vec<Box<Buffer>>> = const { RefCell::new(Vec::new()) };
}

impl Drop for Prose {
    #[inline]
    fn drop(&mut self) {
        if let Some(buffer) = self.0.take() {
            buffer.retire();
        }
    }
}

impl Buffer {
    #[inline(never)]
    fn spare() -> Box<Self> {
        SPARES.with_borrow_mut(Vec::pop).unwrap_or_default()
    }

    fn retire(mut self: Box<Self>) {
        self.pieces.clear();
        self.text.clear();
        // A thread that is ending has no use for it.
        _ = SPARES.try_with(|spares| {
            let mut spares = spares.borrow_mut();
            if spares.len() < MOST_SPARES {
                spares.push(self);
            }
        });
    }
}

impl Prose {
    #[inline]
    fn buffer(&mut self) -> &mut Buffer {
        self.0.get_or_insert_with(Buffer::spare)
    }

    fn pieces_mut(&mut self) -> &mut [Piece] {
        self.0.as_mut().map_or(&mut [], |buffer| &mut buffer.pieces)
    }

    #[inline]
    pub fn push(&mut self, span: Span<'static>) {
        let is_stop = if let Term::Words(words) = span.term { is_stop(words) } else { Some(false) };
        self.push_piece(Piece { span, owned: 0, is_stop });
    }

    /// A copy of this in each of thousands of phrases would be slow to compile.
    #[inline(never)]
    fn push_piece(&mut self, piece: Piece) {
        self.buffer().pieces.push(piece);
    }

    /// The phrases, with `gap` between them.
    pub fn join(phrases: impl IntoIterator<Item = impl Phrase>, gap: &'static str) -> Self {
        let mut prose = Self::default();
        for (index, phrase) in phrases.into_iter().enumerate() {
            if index > 0 {
                prose.push(Term::Words(gap).into());
            }
            phrase.append_to(&mut prose);
        }
        prose
    }

    /// What of it is read in one setting, to be read only there.
    fn only(mut self, setting: Settings) -> Self {
        self.pieces_mut().iter_mut().for_each(|piece| piece.span.read_in.keep(setting));
        self
    }

    /// The text with a capital at the start of each sentence.
    pub fn sentences(text: impl Phrase) -> Self {
        let (mut prose, mut opening) = (text.into_prose(), Settings::BOTH);
        for piece in prose.pieces_mut() {
            piece.span.opens_in = opening;
            if let Some(is_stop) = piece.is_stop {
                opening.set(piece.span.read_in, is_stop);
            }
        }
        prose
    }

    pub(super) fn in_role(mut self, role: Role) -> Self {
        for piece in self.pieces_mut() {
            piece.span.role.get_or_insert(role);
        }
        self
    }

    #[inline]
    pub fn spans(&self) -> impl Iterator<Item = Span<'_>> {
        let (pieces, mut text) = self.0.as_ref().map_or((&[][..], ""), |b| (&b.pieces, &b.text));
        let spans = pieces.iter().map(move |&Piece { span, owned, .. }| {
            if owned > 0 {
                let words;
                (words, text) = text.split_at(owned as usize);
                return Span { term: Term::Words(words), ..span };
            }
            span
        });
        spans.filter(|span| span.read_in != Settings::NEITHER)
    }

    pub fn is_empty(&self) -> bool {
        self.spans().all(|span| span.term == Term::Words(""))
    }

    /// Whether any of it is read without a grid.
    pub fn is_read_off_grid(&self) -> bool {
        let is_read = |piece: &Piece| piece.span.read_in.intersects(Settings::WITHOUT_GRID);
        self.0.as_ref().is_some_and(|buffer| buffer.pieces.iter().any(is_read))
    }

    /// The words as they read beside a grid.
    pub fn beside_grid(&self) -> String {
        self.spans().map(|span| span.beside_grid()).collect()
    }

    /// The words as they read without a grid.
    pub fn plain(&self) -> String {
        let mut text = String::new();
        self.write_plain(&mut text);
        text
    }

    pub(super) fn write_plain(&self, text: &mut String) {
        for span in self.spans() {
            span.write(Settings::WITHOUT_GRID, text);
        }
    }
}

impl Clone for Prose {
    fn clone(&self) -> Self {
        prose!({ self })
    }
}

impl PartialEq for Prose {
    fn eq(&self, other: &Self) -> bool {
        self.spans().eq(other.spans())
    }
}

impl Eq for Prose {}

/// A phrase that points at the grid, and so is left out where there is none.
pub fn on_grid(phrase: impl Phrase) -> Prose {
    phrase.into_prose().only(Settings::BESIDE_GRID)
}

/// A phrase that says what a grid would show.
pub fn off_grid(phrase: impl Phrase) -> Prose {
    phrase.into_prose().only(Settings::WITHOUT_GRID)
}

/// A phrase that points at the grid, and the one that stands in for it where there is none.
pub fn either(beside_grid: impl Phrase, without_grid: impl Phrase) -> Prose {
    let mut both = on_grid(beside_grid);
    off_grid(without_grid).append_to(&mut both);
    both
}

/// Anything that can stand in a sentence.
pub trait Phrase {
    fn append_to(&self, prose: &mut Prose);

    fn into_prose(self) -> Prose
    where
        Self: Sized,
    {
        let mut prose = Prose::default();
        self.append_to(&mut prose);
        prose
    }
}

impl Phrase for Prose {
    #[inline(never)]
    fn append_to(&self, prose: &mut Prose) {
        let Some(own) = &self.0 else { return };
        let buffer = prose.buffer();
        buffer.pieces.extend_from_slice(&own.pieces);
        if !own.text.is_empty() {
            buffer.text.push_str(&own.text);
        }
    }

    fn into_prose(self) -> Prose {
        self
    }
}

impl<T: Phrase + ?Sized> Phrase for &T {
    fn append_to(&self, prose: &mut Prose) {
        T::append_to(self, prose);
    }
}

/// A phrase that may be missing.
impl<T: Phrase> Phrase for Option<T> {
    fn append_to(&self, prose: &mut Prose) {
        if let Some(phrase) = self {
            phrase.append_to(prose);
        }
    }
}

impl Phrase for str {
    fn append_to(&self, prose: &mut Prose) {
        let (buffer, span) = (prose.buffer(), Term::Words("").into());
        buffer.text.push_str(self);
        buffer.pieces.push(Piece { span, owned: self.len() as u32, is_stop: is_stop(self) });
    }
}

macro_rules! phrases {
    ($($kind:ty => |$it:ident, $prose:ident| $append:expr;)*) => {$(
        impl Phrase for $kind {
            fn append_to(&self, $prose: &mut Prose) {
                let $it = self;
                $append;
            }
        }
    )*};
}

phrases! {
    Span<'static> => |span, prose| prose.push(*span);
    Cell => |cell, prose| prose.push(Term::Cell(*cell).into());
    House => |house, prose| prose.push(Term::House(*house).into());
    String => |words, prose| words.as_str().append_to(prose);
    usize => |number, prose| itoa::Buffer::new().format(*number).append_to(prose);
    isize => |number, prose| itoa::Buffer::new().format(*number).append_to(prose);
    u32 => |number, prose| itoa::Buffer::new().format(*number).append_to(prose);
}

impl From<String> for Prose {
    fn from(words: String) -> Self {
        words.into_prose()
    }
}

impl From<&str> for Prose {
    fn from(words: &str) -> Self {
        words.into_prose()
    }
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::explain::Letter;
    use crate::grid::{HouseKind, Shape, Symbols};

    #[test]
    fn spans_know_what_they_name_and_sentences_get_their_capitals() {
        let (row, cell) = (House::new(HouseKind::Row, 0), Cell::new(0, 0));
        let text = prose!({Role::House.tag(row)} " is full. " cell " is " {Role::Placed.tag("4")} ". " "so.");
        let text = Prose::sentences(text);
        assert_eq!(text.plain(), "Row 1 is full. r1c1 is 4. So.");
        let spans: Vec<_> = text.spans().collect();
        assert_eq!((&spans[0].term, spans[0].role), (&Term::House(row), Some(Role::House)));
        assert_eq!((&spans[2].term, spans[2].role), (&Term::Cell(cell), None));
    }

    #[test]
    fn an_alias_is_a_letter_only_beside_a_grid() {
        let letter = Letter::nth(1, Symbols::Standard, Shape::USUAL);
        let alias = Span::from(Term::Alias(letter, Cell::new(2, 3)));
        assert_eq!([alias.beside_grid(), alias.to_string()], ["B", "r3c4"]);
    }

    #[test]
    fn an_either_inside_another_is_still_read_on_one_side_only() {
        let inner = || either("these", "r1c1");
        let text = either(prose!("See " {inner()}), prose!("Read " {inner()}));
        assert_eq!([text.beside_grid(), text.plain()], ["See these", "Read r1c1"]);
    }

    #[test]
    fn each_side_of_an_either_can_open_a_sentence() {
        let text = Prose::sentences(
            prose!({either("these", "two cells")} " " "go. " {on_grid("so ")} "stop."),
        );
        assert_eq!(
            [text.beside_grid(), text.plain()],
            ["These go. So stop.", "Two cells go. Stop."]
        );
    }

    #[test]
    fn control_characters_in_words_carry_no_role() {
        assert_eq!(Prose::from("\x11title\x0f").spans().next().unwrap().role, None);
    }
}
