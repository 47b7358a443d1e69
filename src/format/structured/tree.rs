//! Nested lists and objects, as a tree of places in their text.

use std::borrow::Cow;

use itertools::Itertools;

use crate::format::input::{InputLine, Word};

/// The deepest nesting of lists or elements. Walking a document recurses this far.
pub const DEEPEST: usize = 32;

/// The offset of a line and column that count from 0, which is how parsers report a fault.
pub fn offset_of(text: &str, line: usize, column: usize) -> usize {
    let mut lines = text.split_inclusive('\n');
    let start: usize = lines.by_ref().take(line).map(str::len).sum();
    let before = lines.next().unwrap_or_default().chars().take(column);
    start + before.map(char::len_utf8).sum::<usize>()
}

/// The values of a document in reading order. The first is a list of its outermost values.
pub struct DataTree {
    pub document: InputLine,
    pub values: Vec<DataValue>,
}

/// Where one value stands. A document can have millions, so it is kept small.
#[derive(Clone, Copy)]
pub struct DataValue {
    pub kind: DataKind,
    pub start: u32,
    pub end: u32,
    /// The index of the first value that is not inside this one.
    pub after: u32,
}

#[derive(Clone, Copy, PartialEq, Eq)]
pub enum DataKind {
    /// A number or a word, such as `5`, `null` or `_`.
    Bare,
    Quoted,
    List,
    /// Its keys and values take turns.
    Object,
}

impl DataTree {
    pub fn root(&self) -> DataNode<'_> {
        DataNode { tree: self, index: 0 }
    }
}

/// A value, with access to what is inside it.
#[derive(Clone, Copy)]
pub struct DataNode<'a> {
    tree: &'a DataTree,
    index: usize,
}

impl<'a> DataNode<'a> {
    fn value(self) -> DataValue {
        self.tree.values[self.index]
    }

    pub fn kind(self) -> DataKind {
        self.value().kind
    }

    /// The value as it is written, with its quotes or brackets.
    pub fn source(self) -> &'a str {
        let DataValue { start, end, .. } = self.value();
        &self.tree.document.text[start as usize..end as usize]
    }

    /// The text of a number, a word or a string. Escapes stay as they are written.
    pub fn text(self) -> Option<&'a str> {
        let source = self.source();
        match self.kind() {
            DataKind::Bare => Some(source),
            DataKind::Quoted => Some(&source[1..source.len() - 1]),
            DataKind::List | DataKind::Object => None,
        }
    }

    /// The text, with escapes such as `\n` undone.
    pub fn unescaped(self) -> Option<Cow<'a, str>> {
        let text = self.text()?;
        let unescaped = text.contains('\\').then(|| json5::from_str::<String>(self.source()).ok());
        Some(unescaped.flatten().map_or(text.into(), Cow::from))
    }

    /// The text and its place. A list or an object shows as its opening bracket.
    pub fn word(self) -> Word<'a> {
        self.tree.document.word(self.text().unwrap_or_else(|| &self.source()[..1]))
    }

    fn children(self) -> impl Iterator<Item = Self> + Clone {
        let end = self.value().after as usize;
        let at = move |index| (index < end).then_some(Self { index, ..self });
        std::iter::successors(at(self.index + 1), move |child| at(child.value().after as usize))
    }

    /// The items of a list. Other values have none.
    pub fn items(self) -> impl Iterator<Item = Self> + Clone {
        self.children().take_while(move |_| self.kind() == DataKind::List)
    }

    /// The keys and values of an object. Other values have none.
    pub fn entries(self) -> impl Iterator<Item = (&'a str, Self)> {
        let children = self.children().take_while(move |_| self.kind() == DataKind::Object);
        children.tuples().map(|(key, value)| (key.word().text, value))
    }

    /// The value under a key in either case, unless it is null.
    pub fn get(self, key: &str) -> Option<Self> {
        let (_, value) = self.entries().find(|(name, _)| name.eq_ignore_ascii_case(key))?;
        Some(value).filter(|value| !matches!(value.source(), "null" | "None"))
    }

    /// The items of a list of whole numbers.
    pub fn numbers(self) -> Option<Vec<usize>> {
        let numbers = self.items().map(|item| item.text()?.parse().ok());
        (self.kind() == DataKind::List).then(|| numbers.collect())?
    }
}
