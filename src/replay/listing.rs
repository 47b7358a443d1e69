//! A few lines of pseudocode, stopped at one of them as in a debugger.

use crate::explain::{Phrase, Prose};

#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub struct Listing {
    pub lines: Vec<CodeLine>,
}

#[derive(Clone, Debug, PartialEq, Eq)]
pub struct CodeLine {
    /// How many blocks it lies inside.
    pub depth: usize,
    pub code: &'static str,
    /// What its variable holds now. It is empty while that has no value.
    pub value: Prose,
    pub is_running: bool,
}

impl Listing {
    /// Adds a line. Its indentation is two spaces a block.
    pub(super) fn add(&mut self, line: &'static str, value: impl Phrase, is_running: bool) {
        let code = line.trim_start();
        let depth = (line.len() - code.len()) / 2;
        self.lines.push(CodeLine { depth, code, value: value.into_prose(), is_running });
    }
}
