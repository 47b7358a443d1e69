//! A class's marks as a table of students by puzzles, with totals.

use itertools::Itertools;
use unicode_width::UnicodeWidthStr;

use crate::verify::Mark;

/// Each student's name, and their mark for each puzzle.
pub type Gradebook = [(String, Vec<Mark>)];

pub fn text(class: &Gradebook) -> String {
    let rows = rows(class, str::to_owned);
    let width = |col: usize| rows.iter().map(|row| row[col].width()).max().unwrap_or(0);
    let widths = (0..rows[0].len()).map(width).collect_vec();
    let padded =
        |(cell, width): (&String, &usize)| cell.clone() + &" ".repeat(width - cell.width());
    let line =
        |row: &Vec<String>| row.iter().zip(&widths).map(padded).join("  ").trim_end().to_owned();
    rows.iter().map(|row| line(row) + "\n").collect()
}

pub fn csv(class: &Gradebook) -> String {
    let mut writer = csv::Writer::from_writer(Vec::new());
    for row in rows(class, as_text) {
        writer.write_record(row).expect("all rows are equally long");
    }
    String::from_utf8(writer.into_inner().expect("memory can be written"))
        .expect("every cell is text")
}

/// An apostrophe keeps a spreadsheet from taking a name for a formula, a number or a date.
fn as_text(name: &str) -> String {
    let is_formula = name.trim_start().starts_with(['=', '+', '-', '@']);
    let is_figure = name.parse::<f64>().is_ok() || !name.contains(char::is_alphabetic);
    if is_formula || is_figure { format!("'{name}") } else { name.into() }
}

fn rows(class: &Gradebook, show_name: fn(&str) -> String) -> Vec<Vec<String>> {
    let puzzles = class.first().map_or(0, |(_, marks)| marks.len());
    let row =
        |first: String, cells: Vec<String>, last: String| [vec![first], cells, vec![last]].concat();
    let student = |(name, marks): &(String, Vec<Mark>)| {
        row(
            show_name(name),
            marks.iter().map(|mark| mark.word().into()).collect(),
            correct(marks.iter()),
        )
    };
    let titles = (1..=puzzles).map(|number| format!("Puzzle {number}")).collect();
    let totals =
        (0..puzzles).map(|at| correct(class.iter().map(|(_, marks)| &marks[at]))).collect();
    let total = correct(class.iter().flat_map(|(_, marks)| marks));
    let mut rows = vec![row("Student".into(), titles, "Correct".into())];
    rows.extend(class.iter().map(student));
    rows.push(row("Correct".into(), totals, total));
    rows
}

fn correct<'a>(marks: impl Iterator<Item = &'a Mark>) -> String {
    marks.filter(|mark| mark.is_correct()).count().to_string()
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn names_stay_text() {
        for name in ["=1+1.txt", "+a", " -b", "@c", "007", "1e5", "2024-01-02"] {
            assert_eq!(as_text(name), format!("'{name}"));
        }
        assert_eq!(["ann.txt", "007.txt"].map(as_text), ["ann.txt", "007.txt"]);
    }
}
