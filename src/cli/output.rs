//! What every command leaves behind: text, messages and an exit status.

use std::io::{self, Write};

use crate::render::locale;

/// How a run ends. The worst of all its puzzles counts.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, PartialOrd, Ord)]
pub enum Status {
    #[default]
    Success,
    /// A puzzle is left unfinished, or does not have the one solution that was asked for.
    Unsolved,
    /// The input or the call is wrong.
    Error,
}

impl Status {
    /// The documented exit status.
    pub fn code(self) -> u8 {
        match self {
            Self::Success => 0,
            Self::Unsolved => 1,
            Self::Error => 2,
        }
    }
}

pub fn warn(message: impl std::fmt::Display) {
    // `eprintln!` would panic if standard error were closed.
    let _ = writeln!(io::stderr(), "sudoku-tutor: {}", locale::fit(message.to_string()));
}

pub fn fail(message: impl std::fmt::Display) -> Status {
    warn(message);
    Status::Error
}

/// Prints through a buffer, because some writers panic on a closed pipe.
pub fn print_with(write: impl FnOnce(&mut Vec<u8>) -> io::Result<()>) -> io::Result<Status> {
    let mut bytes = Vec::new();
    write(&mut bytes)?;
    io::stdout().write_all(&bytes).map(|()| Status::Success)
}
