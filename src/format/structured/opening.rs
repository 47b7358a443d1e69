//! Tells the line on which a list opens from code, prose and rows that have brackets in them.

use super::scanner::starts_comment;
use crate::format::cells::values::is_blank;
use crate::format::input::InputLine;
use crate::format::text::margins::{self, CLOSERS, OPENERS};

/// A list opens at one of a line's first few brackets, if it does at all.
const MOST_BRACKETS: usize = 8;
/// Parts of the names of functions that make lists.
const CONSTRUCTORS: [&str; 4] = ["array", "list", "matrix", "vec"];

/// Where a list or an object opens on this line.
pub fn find(line: &InputLine) -> Option<usize> {
    let brackets = line.text.match_indices(OPENERS).map(|(at, _)| at);
    let at = brackets.take(MOST_BRACKETS).find(|&at| opens(&line.text[..at], &line.text[at..]))?;
    (!is_row(line, at)).then_some(at)
}

fn opens(lead: &str, list: &str) -> bool {
    let (depth, inside) = enter(list);
    let is_empty = inside.is_empty() || starts_comment(inside) || inside.starts_with("/*");
    let first = inside.split(|c| ", ;|".contains(c) || CLOSERS.contains(&c)).next().unwrap_or("");
    let has_value = first.starts_with(|c: char| c.is_ascii_digit() || "\"'-".contains(c))
        || (!first.is_empty() && is_blank(first));
    let has_more = inside[first.len()..].starts_with([',', ' ']);

    // Whatever stands before them, two brackets and a cell begin a matrix, as in `grid([[_,`.
    let ends_in_bracket = list[..list.len() - inside.len()].trim_end().ends_with('[');
    if depth > 1 && ((has_value && has_more) || (is_empty && ends_in_bracket)) {
        return true;
    }
    let assigned = lead.rsplit_once('=').or(lead.rsplit_once("<-")).map(|(_, rest)| rest.trim());
    let is_introduced = match assigned {
        None => lead.trim().is_empty() && !list.starts_with('('),
        Some("") => true,
        Some(name) if list.starts_with('(') => {
            CONSTRUCTORS.iter().any(|part| name.to_ascii_lowercase().contains(part))
        }
        // A type or a macro, as in `new int[][] {` and `vec![`.
        Some(name) => name.ends_with([']', '>', '!', '&', '@']) && !name.contains('('),
    };
    let is_size = depth == 1 && inside[first.len()..].starts_with(']') && first.len() <= 2;
    let has_keys = list.contains('{') && inside.contains(':') && !list.starts_with('(');
    is_introduced && !is_size && (is_empty || has_value || has_keys)
}

/// Passes the brackets at the start of a list, with their names. Returns their number and the rest.
fn enter(mut text: &str) -> (usize, &str) {
    let mut depth = 0;
    loop {
        let unnamed = text.trim_start_matches(|c: char| c.is_ascii_alphabetic() || c == '!');
        let Some(inside) = unnamed.strip_prefix(OPENERS) else { return (depth, text) };
        text = inside.trim_start_matches([' ', '\t', '|']);
        depth += 1;
    }
}

/// Programs also print a grid as one list to a line. Such lines are rows of text.
fn is_row(line: &InputLine, at: usize) -> bool {
    let (lead, list) = line.text.split_at(at);
    if enter(list).1.contains(OPENERS) {
        return false;
    }
    let is_closed = list.matches(OPENERS).count() == list.matches(CLOSERS).count();
    let is_printed = lead.trim().is_empty() && list.starts_with('[') && list.contains(']');
    // NumPy leaves out the commas, and its first row opens two brackets.
    let is_numpy = is_printed
        && !list.contains([',', '"', '\''])
        && !list.trim_end().trim_end_matches(';').contains(';');
    let is_short = |item: &str| item.trim_matches([' ', '[', ']', '\'', '"']).len() <= "null".len();
    let is_cells = is_printed && is_closed && list.split(',').all(is_short);
    is_numpy || is_cells || (is_closed && margins::row_in_brackets(list).is_some())
}
