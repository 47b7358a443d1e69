//! Text made of typed spans, each of which knows the cell, digit, house or group that it names.

use std::borrow::Cow;
use std::fmt::{self, Write};

use super::{Letter, Role};
use crate::grid::{Cell, Digit, House, Symbols};

/// Joins literals, variables and `{expressions}` into [`Prose`], as in
/// `prose!("In " house ", " {n.a(digit)} " fits only in " cells ".")`.
macro_rules! prose {
    (@add $prose:ident $words:literal) => {
        $prose.push($crate::explain::Term::Words($words.into()).into())
    };
    (@add $prose:ident $variable:ident) => {
        $crate::explain::Phrase::append_to(&$variable, &mut $prose)
    };
    (@add $prose:ident {$phrase:expr}) => {
        $crate::explain::Phrase::append_to(&$phrase, &mut $prose)
    };
    ($($part:tt)+) => {{
        let mut prose = $crate::explain::Prose::roomy();
        $($crate::explain::prose!(@add prose $part);)+
        prose
    }};
}
pub(crate) use prose;

/// What a span says.
#[derive(Clone, Debug, PartialEq, Eq)]
pub enum Term {
    Words(Cow<'static, str>),
    Cell(Cell),
    Digit(Digit, Symbols),
    House(House),
    /// A cell or group of a pattern. Text without a grid says once what the letter stands for.
    Letter(Letter),
    /// A cell that goes by a letter beside the grid, and by its own name elsewhere.
    Alias(Letter, Cell),
}

/// Where a span is read.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
enum Setting {
    Anywhere,
    BesideGrid,
    WithoutGrid,
}

#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Span {
    pub term: Term,
    pub role: Option<Role>,
    setting: Setting,
    opening: Opening,
}

/// Where a span starts a sentence. What comes before it may differ with the setting.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
struct Opening {
    beside_grid: bool,
    without_grid: bool,
}

impl From<Term> for Span {
    fn from(term: Term) -> Self {
        Self { term, role: None, setting: Setting::Anywhere, opening: Opening::default() }
    }
}

impl Span {
    /// How it reads beside a grid that shows the letters.
    pub fn beside_grid(&self) -> String {
        let mut text = String::new();
        match self.term {
            _ if self.setting == Setting::WithoutGrid => {}
            Term::Alias(letter, _) => text = letter.to_string(),
            _ => self.write(&mut text, self.opening.beside_grid),
        }
        text
    }

    fn write_plain(&self, text: &mut String) {
        if self.setting != Setting::BesideGrid {
            self.write(text, self.opening.without_grid);
        }
    }

    fn write(&self, text: &mut String, opens_sentence: bool) {
        let start = text.len();
        match &self.term {
            Term::Words(words) => text.push_str(words),
            Term::Cell(cell) | Term::Alias(_, cell) => text.push_str(cell.name()),
            Term::Digit(digit, symbols) => text.push_str(symbols.show(*digit)),
            Term::House(house) => _ = write!(text, "{house}"),
            Term::Letter(letter) => _ = write!(text, "{letter}"),
        }
        // A cell's name keeps its small `r`, whether it is a term or part of longer words.
        if opens_sentence
            && !text.as_bytes().get(start + 1).is_some_and(u8::is_ascii_digit)
            && let Some(initial) = text.get_mut(start..=start)
        {
            initial.make_ascii_uppercase();
        }
    }
}

/// Writes it as it reads without a grid.
impl fmt::Display for Span {
    fn fmt(&self, f: &mut fmt::Formatter) -> fmt::Result {
        let mut text = String::new();
        self.write_plain(&mut text);
        f.write_str(&text)
    }
}

/// Spans in a row. It has no `Display`, so that `format!` cannot flatten it by accident.
#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub struct Prose(Vec<Span>);

impl Prose {
    /// Empty, with room for a usual sentence.
    pub fn roomy() -> Self {
        Self(Vec::with_capacity(16))
    }

    pub fn push(&mut self, span: Span) {
        self.0.push(span);
    }

    /// The phrases, with `gap` between them.
    pub fn join(phrases: impl IntoIterator<Item = impl Phrase>, gap: &'static str) -> Self {
        let mut prose = Self::default();
        for (index, phrase) in phrases.into_iter().enumerate() {
            match index {
                0 => prose = Self::roomy(),
                _ => prose.push(Term::Words(gap.into()).into()),
            }
            phrase.append_to(&mut prose);
        }
        prose
    }

    /// What of it is read in one setting, to be read only there.
    fn only(mut self, setting: Setting) -> Self {
        self.0.retain(|span| [Setting::Anywhere, setting].contains(&span.setting));
        self.0.iter_mut().for_each(|span| span.setting = setting);
        self
    }

    /// The text with a capital at the start of each sentence.
    pub fn sentences(text: impl Phrase) -> Self {
        let mut prose = text.into_prose();
        let mut opening = Opening { beside_grid: true, without_grid: true };
        for span in &mut prose.0 {
            span.opening = opening;
            let ends_sentence = match &span.term {
                Term::Words(words) if words.trim_ascii().is_empty() => continue,
                Term::Words(words) => words.trim_ascii_end().ends_with(['.', '?']),
                _ => false,
            };
            if span.setting != Setting::WithoutGrid {
                opening.beside_grid = ends_sentence;
            }
            if span.setting != Setting::BesideGrid {
                opening.without_grid = ends_sentence;
            }
        }
        prose
    }

    pub(super) fn in_role(mut self, role: Role) -> Self {
        for span in &mut self.0 {
            span.role.get_or_insert(role);
        }
        self
    }

    pub fn spans(&self) -> &[Span] {
        &self.0
    }

    pub fn is_empty(&self) -> bool {
        self.0.iter().all(|span| matches!(&span.term, Term::Words(words) if words.is_empty()))
    }

    /// Whether any of it is read without a grid.
    pub fn is_read_off_grid(&self) -> bool {
        self.0.iter().any(|span| span.setting != Setting::BesideGrid)
    }

    /// The words as they read beside a grid.
    pub fn beside_grid(&self) -> String {
        self.0.iter().map(Span::beside_grid).collect()
    }

    /// The words as they read without a grid.
    pub fn plain(&self) -> String {
        let mut text = String::new();
        self.write_plain(&mut text);
        text
    }

    pub(super) fn write_plain(&self, text: &mut String) {
        self.0.iter().for_each(|span| span.write_plain(text));
    }
}

/// A phrase that points at the grid, and so is left out where there is none.
pub fn on_grid(phrase: impl Phrase) -> Prose {
    phrase.into_prose().only(Setting::BesideGrid)
}

/// A phrase that says what a grid would show.
pub fn off_grid(phrase: impl Phrase) -> Prose {
    phrase.into_prose().only(Setting::WithoutGrid)
}

/// A phrase that points at the grid, and the one that stands in for it where there is none.
pub fn either(beside_grid: impl Phrase, without_grid: impl Phrase) -> Prose {
    let mut both = on_grid(beside_grid);
    both.0.append(&mut off_grid(without_grid).0);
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
    fn append_to(&self, prose: &mut Prose) {
        prose.0.extend_from_slice(&self.0);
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

macro_rules! one_span {
    ($($kind:ty => $span:expr;)*) => {$(
        impl Phrase for $kind {
            fn append_to(&self, prose: &mut Prose) {
                let span: fn(&Self) -> Span = $span;
                prose.push(span(self));
            }
        }
    )*};
}

one_span! {
    Span => Span::clone;
    Cell => |&cell| Term::Cell(cell).into();
    House => |&house| Term::House(house).into();
    str => |words| Term::Words(words.to_owned().into()).into();
    String => |words| Term::Words(words.clone().into()).into();
    usize => |number| Term::Words(number.to_string().into()).into();
    u32 => |number| Term::Words(number.to_string().into()).into();
}

impl From<String> for Prose {
    fn from(words: String) -> Self {
        Self(vec![Term::Words(words.into()).into()])
    }
}

impl From<&str> for Prose {
    fn from(words: &str) -> Self {
        words.to_owned().into()
    }
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::grid::{HouseKind, Shape};

    #[test]
    fn spans_know_what_they_name_and_sentences_get_their_capitals() {
        let (row, cell) = (House::new(HouseKind::Row, 0), Cell::new(0, 0));
        let text = prose!({Role::House.tag(row)} " is full. " cell " is " {Role::Placed.tag("4")} ". " "so.");
        let text = Prose::sentences(text);
        assert_eq!(text.plain(), "Row 1 is full. r1c1 is 4. So.");
        let spans = text.spans();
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
        assert_eq!(Prose::from("\x11title\x0f").spans()[0].role, None);
    }
}
