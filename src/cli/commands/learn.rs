//! `learn`: the lessons, on the screen or as text.

use std::io::{self, Write};

use super::tutor::{open, unfit_output};
use crate::cli::output::{Status, print_with};
use crate::course::Lesson;
use crate::format::ReadOptions;
use crate::input::{Input, bundled};
use crate::logic::Repertoire;
use crate::render::{lessons, locale};
use crate::tui::Purpose;

pub fn run(lesson: Option<Lesson>) -> io::Result<Status> {
    if unfit_output().is_none() {
        return open(
            &Input::Bundled(&bundled::PUZZLES[0]),
            ReadOptions::default(),
            Repertoire::all(),
            Purpose::Learn(lesson),
            None,
        );
    }
    let text = locale::fit(lesson.map_or_else(lessons::list, lessons::lesson));
    print_with(|out| out.write_all(text.as_bytes()))
}
