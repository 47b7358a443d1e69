//! Prints answers and their messages, around the progress bar.

use std::io::{self, IsTerminal, Write};

use super::answer::Answer;
use super::meter::Meter;
use crate::cli::output::{Status, warn};

/// Text is written when this many bytes have gathered, or else at the next lull.
const BUFFER: usize = 64 * 1024;

pub struct Printer {
    pending: String,
    /// Whether the answers go to a terminal, where the bar is too.
    on_screen: bool,
    /// Whether the last answer had several lines.
    after_block: bool,
    meter: Meter,
    done: u64,
    status: Status,
}

impl Printer {
    pub fn new(meter: Meter) -> Self {
        Self {
            pending: String::new(),
            on_screen: io::stdout().is_terminal(),
            after_block: false,
            meter,
            done: 0,
            status: Status::Success,
        }
    }

    pub fn print(&mut self, answer: Answer) -> io::Result<()> {
        self.done += 1;
        self.print_part(answer)
    }

    /// Prints what a job has to say so far. Text that comes early must be a single line.
    pub fn print_part(&mut self, answer: Answer) -> io::Result<()> {
        self.status = self.status.max(answer.status);
        if !answer.text.is_empty() {
            // Answers of several lines are kept apart by an empty one.
            let block = answer.text.trim_end().contains('\n');
            if std::mem::replace(&mut self.after_block, block) {
                self.pending.push('\n');
            }
            self.pending += &answer.text;
        }
        for message in answer.remark.iter().chain(&answer.message) {
            self.flush()?;
            self.meter.aside(|| warn(message));
        }
        if self.pending.len() >= BUFFER { self.catch_up() } else { Ok(()) }
    }

    /// Shows all that is done so far.
    pub fn catch_up(&mut self) -> io::Result<()> {
        self.flush()?;
        self.meter.update(self.done);
        Ok(())
    }

    pub fn finish(&mut self) -> io::Result<Status> {
        self.flush()?;
        Ok(self.status)
    }

    fn flush(&mut self) -> io::Result<()> {
        if self.pending.is_empty() {
            return Ok(());
        }
        let mut out = io::stdout().lock();
        let mut write = || out.write_all(self.pending.as_bytes()).and_then(|()| out.flush());
        let written = if self.on_screen { self.meter.aside(write) } else { write() };
        self.pending.clear();
        if written.as_ref().is_err_and(|error| error.kind() == io::ErrorKind::BrokenPipe) {
            // The reader has seen all that it wants. Returning would wait for the workers, who may
            // be deep in a puzzle or waiting for input.
            self.meter.clear();
            std::process::exit(Status::Success.code().into());
        }
        written
    }
}

impl Drop for Printer {
    fn drop(&mut self) {
        self.meter.clear();
    }
}
