//! Each layout with hundreds of puzzles, since an empty row or column changes how rows look.

use rand::RngExt;

use super::*;
use crate::generate::Shuffle;
use crate::grid::{Board, Shape};
use crate::testing::{random_puzzle, seeded, solution_of};

/// Sparse puzzles with their solutions. Most have an empty row or column, often at an edge.
fn samples() -> Vec<(String, String)> {
    let mut rng = seeded(24);
    let bases = [(); 10].map(|()| random_puzzle(Shape::USUAL, &mut rng));
    let sample = |index: usize| {
        let base = &bases[index % bases.len()];
        let givens = Shuffle::new(base.rules().as_classic().unwrap(), &mut rng).grid(base);
        let solution = solution_of(&Board::new(&givens)).line();
        let (row, col) = (rng.random_range(0..18), rng.random_range(0..18));
        let cells = givens.line().into_bytes().into_iter().enumerate();
        let kept = cells.map(|(at, c)| if at / 9 == row || at % 9 == col { '.' } else { c.into() });
        (kept.collect(), solution)
    };
    (0..300).map(sample).collect()
}

#[test]
fn every_layout_reads_every_puzzle() {
    // A blank, what stands between two cells, and the rows that are made of those.
    let layouts: [(_, _, &[_]); 6] = [
        (" ", "", &["{}\n", "{}\r\n"]),
        (" ", " ", &["{}\n", "{} \n", " {}\n"]),
        ("", "|", &["{}\n", "{}|\n", "|{}|\n"]),
        (" ", "|", &["{}\n", "|{}|\n"]),
        (" ", " | ", &["{}\n", "| {} |\n"]),
        (".", "", &["Row 1: {}\n"]),
    ];
    let layouts = layouts
        .iter()
        .flat_map(|&(blank, gap, rows)| rows.iter().map(move |&row| (blank, gap, row)));
    let plain = [
        ("", ","),
        ("", ";"),
        ("", "\t"),
        ("-", ""),
        ("-", " "),
        ("_", ""),
        ("_", " "),
        ("*", " "),
    ];
    let layouts = layouts.chain(plain.map(|(blank, gap)| (blank, gap, "{}\n")));
    for ((line, solution), (blank, gap, row)) in samples().iter().cartesian_product(layouts) {
        let [grid, solved] = [line, solution].map(|line| rows(line, blank, gap, row));
        assert_gives(&format!("Puzzle 7\n{grid}"), &[line]);
        assert_gives(&format!("{grid}{solved}"), &[line]);
        assert_gives(&format!("{grid}\n{grid}"), &[line, line]);
    }
}

#[test]
fn gaps_between_bands_are_told_from_empty_rows() {
    for (line, _) in samples() {
        let dashes = every(3, "---------\n", &rows(&line, "-", "", "{}\n"));
        let commas = every(3, ",,,,,,,,\n", &rows(&line, "", ",", "{}\n"));
        let framed = written(&line, Format::Pretty).replace('.', " ");
        assert_eq!(read(&framed), [line.as_str()], "\n{framed}");
        // With two empty rows, the gaps could be those, and the rows padding.
        let is_open = compact(&line).matches(".........").count() > 1;
        for text in [dashes, commas] {
            let found = read(&text);
            let is_refused = is_open && found[0].starts_with("in:");
            assert!(found == [line.as_str()] || is_refused, "\n{text}{found:?}");
        }
    }
}

#[test]
fn rows_that_lost_their_ends_are_read_unless_the_first_or_last_is_gone() {
    for ((line, _), gap) in samples().into_iter().cartesian_product(["", " "]) {
        let text = rows(&line, " ", gap, "{}\n").lines().map(str::trim_end).join("\n") + "\n";
        let found = read(&text);
        if text.starts_with('\n') || text.ends_with("\n\n") {
            assert!(found.iter().all(|fault| fault.starts_with("in:")), "\n{text}{found:?}");
        } else {
            assert_eq!(found, [line], "\n{text}");
        }
    }
}

#[test]
fn empty_rows_of_a_table_lose_no_record_and_add_none() {
    for (columns, gap) in (3..=10).cartesian_product([1, 2, 4, 6, 9]) {
        let record = |line: &str| format!("1,A name,{line}{}\n", ",4".repeat(columns - 3));
        let empty = (",".repeat(columns - 1) + "\n").repeat(gap);
        let table = [&empty, &record(PUZZLE), &empty, &record(&other()), &empty].iter().join("");
        assert_eq!(read(&table), [PUZZLE, &other()], "\n{table}");
    }
}
