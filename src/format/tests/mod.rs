//! The reader and the writers, on puzzles of our own dressed in each format.

mod damage;
mod foreign;
mod forms;
mod games;
mod layouts;
mod properties;
mod sizes;
mod stated;
mod typed;
mod variants;

use std::io::Cursor;

use itertools::Itertools;

use super::input::Result;
use super::{Format, Parsed, ReadOptions};
use crate::grid::Puzzle;

const PUZZLE: &str =
    "..9.......2.4.8.3.5..9.6.843..5926....2.8.5....5164..773.8.1..2.4.7.3.5.......1..";

const REGIONS: &str =
    "111122333111222333112222333444555566444555666444556666777788999777888999778888999";

fn lettered(map: &str) -> String {
    map.bytes().map(|digit| char::from(digit - b'1' + b'a')).collect()
}

fn jigsaw() -> String {
    format!("{PUZZLE},rules=jigsaw,regions={}", lettered(REGIONS).to_uppercase())
}

/// The same puzzle turned upside down, as a neighbour for it.
fn other() -> String {
    PUZZLE.chars().rev().collect()
}

fn solution() -> String {
    PUZZLE.parse::<crate::Sudoku>().unwrap().solve().unwrap().to_string()
}

fn readings(bytes: impl AsRef<[u8]>) -> Vec<Result<Parsed>> {
    readings_with(bytes, ReadOptions::default())
}

fn readings_with(bytes: impl AsRef<[u8]>, options: ReadOptions) -> Vec<Result<Parsed>> {
    super::read(Box::new(Cursor::new(bytes.as_ref().to_vec())), "in", options).collect()
}

fn as_text(puzzle: &Puzzle, format: Format) -> String {
    super::write(puzzle, format).unwrap()
}

fn one_line(puzzle: &Puzzle) -> String {
    as_text(puzzle, Format::Compact).trim_end().into()
}

/// Each puzzle as a line with its rules, and each error in brief.
fn read(bytes: impl AsRef<[u8]>) -> Vec<String> {
    let show = |found: Result<Parsed>| found.map_or_else(|e| e.brief(), |r| one_line(&r.puzzle));
    readings(bytes).into_iter().map(show).collect()
}

#[track_caller]
fn assert_reads(texts: impl IntoIterator<Item = String>) {
    texts.into_iter().for_each(|text| assert_gives(&text, &[PUZZLE]));
}

#[track_caller]
fn assert_gives(text: &str, puzzles: &[&str]) {
    assert_eq!(read(text), puzzles, "\n{text}");
}

#[track_caller]
fn assert_refused(text: impl AsRef<[u8]>, message: &str) {
    let found = read(&text);
    let start = String::from_utf8_lossy(text.as_ref()).chars().take(500).join("");
    assert!(found.len() == 1 && found[0].contains(message), "{found:?}\n{start}");
}

#[track_caller]
fn only(text: &str) -> Parsed {
    let found = readings(text).into_iter().exactly_one();
    found.unwrap_or_else(|_| panic!("{text}\n{:?}", read(text))).unwrap_or_else(|e| panic!("{e}"))
}

fn puzzle(text: &str) -> Puzzle {
    only(text).puzzle
}

fn written(text: &str, format: Format) -> String {
    as_text(&puzzle(text), format)
}

/// The cells of a line in rows, each row in place of the `{}` of `template`.
fn rows(line: &str, blank: &str, separator: &str, template: &str) -> String {
    let cells = line.chars().map(|c| if c == '.' { blank.into() } else { c.to_string() });
    let row = |row: &[String]| template.replace("{}", &row.join(separator));
    cells.collect_vec().chunks(line.len().isqrt()).map(row).collect()
}

fn compact(line: &str) -> String {
    rows(line, ".", "", "{}\n")
}

fn spaced(line: &str) -> String {
    rows(line, ".", " ", "{}\n")
}

/// The text with `extra` after every `count` lines.
fn every(count: usize, extra: &str, text: &str) -> String {
    text.split_inclusive('\n').collect_vec().chunks(count).map(|run| run.concat() + extra).collect()
}
