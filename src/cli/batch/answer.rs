//! What a command has to say about one puzzle.

use crate::cli::output::Status;
use crate::input::Loaded;

#[derive(Default)]
pub struct Answer {
    /// What goes to standard output. It ends with a line break.
    pub text: String,
    /// How the puzzle was read, where that was open. It goes to standard error, before the message.
    pub remark: Option<String>,
    /// What goes to standard error.
    pub message: Option<String>,
    pub status: Status,
}

/// Prints part of an answer at once, while the rest is being worked out.
pub type Early<'a> = &'a dyn Fn(Answer);

impl Answer {
    /// The call cannot be carried out for this puzzle.
    pub fn refusal(message: String) -> Self {
        Self { message: Some(message), status: Status::Error, ..Self::default() }
    }

    /// Starts its messages with the name of the puzzle's source.
    pub fn named(self, loaded: &Loaded) -> Self {
        let named = |message: String| format!("{}: {message}", loaded.source);
        Self { message: self.message.map(named), remark: self.remark.map(named), ..self }
    }

    /// Adds the reader's remark on the puzzle, and names its source.
    pub fn about(self, loaded: &Loaded) -> Self {
        Self { remark: loaded.remark.clone(), ..self }.named(loaded)
    }
}

impl From<String> for Answer {
    fn from(text: String) -> Self {
        Self { text, ..Self::default() }
    }
}
