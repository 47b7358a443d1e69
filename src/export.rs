//! Writes a puzzle so that it reads back as the same puzzle.

use crate::budget::{Budget, Cancel};
use crate::format::{self, Format, Header, ReadOptions};
use crate::grid::{Board, Grid, Puzzle, Shape};
use crate::input::{Input, load};
use crate::solve::Verdict;

/// Guesses allowed for finding out whether the givens are enough.
const WORK: u64 = 200_000;

/// The puzzle as text, or why that form would lose part of it. `named_shape` is the box shape that
/// the user has stated, and so knows to state again.
pub fn export(puzzle: &Puzzle, form: Format, named_shape: Option<Shape>) -> Result<String, String> {
    let shape = puzzle.shape();
    let text = format::write(puzzle, form)?;
    let holds_marks = matches!(form, Format::Marks | Format::Sukaku | Format::Json);
    if !holds_marks && needs_its_marks(puzzle) {
        return Err("this puzzle is set by its pencil marks, which that form would drop; \
            marks, sukaku and json hold them"
            .into());
    } else if shape == Shape::USUAL || form == Format::Json {
        return Ok(text);
    }
    let reads_back = |text: &str, shape| {
        let options = ReadOptions { shape, symbols: None };
        let read = load(&Input::Text(text.into()), options).next().and_then(Result::ok);
        read.is_some_and(|read| is_same(&read.puzzle, puzzle, holds_marks))
    };
    if matches!(form, Format::Line | Format::Sukaku) {
        return reads_back(&text, named_shape).then_some(text).ok_or_else(|| {
            format!("one line cannot show that the boxes are {shape:?}; grid, pretty and json can")
        });
    }
    let symbols = if holds_marks { puzzle.symbols.compact() } else { puzzle.symbols };
    let (boxes, symbols) = (Some(shape), Some(symbols));
    let headers = [(None, None), (boxes, None), (None, symbols), (boxes, symbols)];
    let headed =
        headers.map(|(boxes, symbols)| Header { shape: boxes, symbols }.text(shape) + &text);
    let found = headed.into_iter().find(|text| reads_back(text, None));
    found.ok_or_else(|| "in that form it would read back as another puzzle; json holds any".into())
}

fn is_same(read: &Puzzle, written: &Puzzle, with_marks: bool) -> bool {
    if !with_marks {
        return read.givens == written.givens;
    }
    // A grid of marks cannot tell a digit that is placed from a lone mark.
    let sukaku = |puzzle| format::write(puzzle, Format::Sukaku);
    read.shape() == written.shape() && sukaku(read) == sukaku(written)
}

/// Whether the givens alone may have a solution that the puzzle's own marks rule out.
fn needs_its_marks(puzzle: &Puzzle) -> bool {
    let Some(excluded) = &puzzle.excluded else { return false };
    let is_ruled_out = |grid: &Grid| grid.placed().any(|at| excluded[at.cell].contains(at.digit));
    let verdict = Verdict::of(&Board::new(&puzzle.givens), &Budget::new(WORK, &Cancel::default()));
    verdict.is_none_or(|verdict| verdict.found.len() > 1 || verdict.found.iter().any(is_ruled_out))
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::grid::Symbols;
    use crate::testing::{bundled, puzzle, random_puzzle, seeded};

    #[test]
    fn every_form_reads_back_with_its_boxes_and_digits_or_is_refused() {
        let mut rng = seeded(24);
        let alphabets = [Symbols::Standard, Symbols::Hex, Symbols::Letters, Symbols::Decimal];
        for (rows, cols) in [(2, 2), (2, 3), (3, 2), (4, 2), (2, 5), (4, 3), (2, 6), (4, 4)] {
            let shape = Shape::new(rows, cols).unwrap();
            let proper = random_puzzle(shape, &mut rng);
            // Without some digits, the givens leave the alphabet and often the boxes open.
            for (symbols, lost) in
                alphabets.into_iter().flat_map(|s| [(s, 0..0), (s, 0..1), (s, 4..16)])
            {
                let mut givens = proper.clone();
                proper
                    .placed()
                    .filter(|at| lost.contains(&at.digit.index()))
                    .for_each(|at| givens[at.cell] = None);
                let symbols = if shape.side() > 9 { symbols } else { Symbols::Standard };
                let written = Puzzle { symbols, ..Puzzle::new(givens) };
                for form in [Format::Grid, Format::Pretty, Format::Csv, Format::Json, Format::Line]
                {
                    match export(&written, form, None) {
                        Ok(text) => assert_eq!(puzzle(&text).givens, written.givens, "{text}"),
                        Err(cause) => assert!(
                            form == Format::Line && cause.contains("boxes"),
                            "{form:?} {written:?}"
                        ),
                    }
                }
            }
        }
    }

    #[test]
    fn a_header_is_written_only_where_it_is_needed_and_is_no_title() {
        let mut hex = Puzzle { symbols: Symbols::Hex, title: None, ..bundled("16x16") };
        assert!(!export(&hex, Format::Grid, None).unwrap().contains('#'));
        let zero = hex.shape().digits().first().unwrap();
        hex.givens.cells_with(zero).iter().for_each(|cell| hex.givens[cell] = None);
        let text = export(&hex, Format::Grid, None).unwrap();
        assert!(text.starts_with("# symbols 0-F\n"));
        assert_eq!(puzzle(&text), hex);
    }

    #[test]
    fn marks_are_dropped_only_if_the_givens_are_enough() {
        let all_marks = puzzle(&format!("1........{}", "123456789".repeat(80)));
        for form in [Format::Line, Format::Grid, Format::Library, Format::Sdk] {
            assert!(export(&all_marks, form, None).unwrap_err().contains("pencil marks"));
        }
        assert_eq!(puzzle(&export(&all_marks, Format::Sukaku, None).unwrap()), all_marks);

        let mut half_solved = bundled("x-wing");
        let solution = Verdict::certain(&half_solved.start()).found.remove(0);
        let mut marks = half_solved.start().all_marks().clone();
        solution.placed().for_each(|at| marks[at.cell] = marks[at.cell].without(at.digit));
        half_solved.excluded = Some(Box::new(marks));
        assert_eq!(export(&half_solved, Format::Line, None), Ok(half_solved.givens.line() + "\n"));
    }
}
