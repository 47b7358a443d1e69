//! `learn`: the lessons, on the screen or as text.

use std::io::{self, IsTerminal, Write};

use super::tutor::open;
use crate::cli::output::{Status, print_with};
use crate::format::ReadOptions;
use crate::logic::Repertoire;
use crate::render::lessons;
use crate::tui::Purpose;
use crate::tutor::{Input, Lesson, bundled};

pub fn run(lesson: Option<Lesson>) -> io::Result<Status> {
    if io::stdout().is_terminal() {
        return open(
            &Input::Bundled(&bundled::PUZZLES[0]),
            ReadOptions::default(),
            Repertoire::all(),
            Purpose::Learn(lesson),
        );
    }
    print_with(|out| out.write_all(lesson.map_or_else(lessons::list, lessons::lesson).as_bytes()))
}
