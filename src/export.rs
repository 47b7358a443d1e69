//! Writes a puzzle so that it reads back as the same puzzle.

use crate::budget::{Budget, Cancel};
use crate::format::{self, Format, Header, ReadOptions};
use crate::grid::{Board, Grid, Puzzle, Rule, Shape};
use crate::input::{Input, load};
use crate::solve::Verdict;

/// Guesses allowed for finding out whether the givens are enough.
const WORK: u64 = 200_000;

/// The puzzle as text, or why that form would lose part of it. `named_shape` is the box shape that
/// the user has stated, and so knows to state again.
pub fn export(puzzle: &Puzzle, form: Format, named_shape: Option<Shape>) -> Result<String, String> {
    // Only JSON tells regions that are plain boxes from boxes.
    let simplified = (form != Format::Json && puzzle.rules().has(Rule::Jigsaw))
        .then(|| puzzle.under(&puzzle.rules().clone().simplified()));
    let puzzle = simplified.as_ref().unwrap_or(puzzle);
    let (shape, variant) = (puzzle.shape(), puzzle.rules().variant().name());
    let text = match (form, &variant) {
        (Format::Marks, _) => format::marks_with_rules(&format::write(puzzle, form)?, puzzle),
        (Format::Grid | Format::Pretty, _) => {
            format::with_rules(&format::write(puzzle, form)?, puzzle.rules())
        }
        (Format::Compact | Format::Json, _) | (_, None) => format::write(puzzle, form)?,
        (_, Some(variant)) => {
            let form = form.name();
            return Err(format!(
                "{form} would drop the rules of this {variant} Sudoku; grid, pretty, marks, \
                 compact and json hold them"
            ));
        }
    };
    let holds_marks = matches!(form, Format::Marks | Format::Sukaku | Format::Json);
    if !holds_marks && needs_its_marks(puzzle) {
        return Err("this puzzle is set by its pencil marks, which that form would drop; \
            marks, sukaku and json hold them"
            .into());
    } else if puzzle.rules().as_usual().is_some() || form == Format::Json {
        return Ok(text);
    }
    let reads_back = |text: &str, shape| {
        let options = ReadOptions { shape, ..ReadOptions::default() };
        let read = load(&Input::Text(text.into()), options).next().and_then(Result::ok);
        read.is_some_and(|read| is_same(&read.puzzle, puzzle, holds_marks))
    };
    if matches!(form, Format::Line | Format::Compact | Format::Sukaku) {
        return reads_back(&text, named_shape).then_some(text).ok_or_else(|| {
            format!("one line cannot show that the boxes are {shape:?}; grid, pretty and json can")
        });
    }
    let symbols = if holds_marks { puzzle.symbols.compact() } else { puzzle.symbols };
    let (boxes, symbols) = (Some(shape).filter(|_| variant.is_none()), Some(symbols));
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
    read.rules() == written.rules() && sukaku(read) == sukaku(written)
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
    use itertools::Itertools;
    use rand::RngExt;
    use rand::rngs::ChaCha8Rng;
    use rand::seq::IteratorRandom;

    use super::*;
    use crate::grid::Symbols;
    use crate::testing::{bundled, puzzle, random_puzzle, random_variant, seeded, solution_of};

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
                for at in proper.placed().filter(|at| lost.contains(&at.digit.index())) {
                    givens[at.cell] = None;
                }
                let symbols = if shape.side() > 9 { symbols } else { Symbols::Standard };
                let written = Puzzle { symbols, ..Puzzle::new(givens) };
                for form in [Format::Grid, Format::Pretty, Format::Csv, Format::Json, Format::Line]
                {
                    match export(&written, form, None) {
                        Ok(text) => assert_eq!(puzzle(&text).givens, written.givens, "{text}"),
                        Err(cause) => assert!(form == Format::Line && cause.contains("boxes")),
                    }
                }
            }
        }
    }

    #[test]
    fn json_gives_back_regions_even_if_they_are_plain_boxes() {
        let json =
            r#"{"box":null,"givens":"1..4.41.2..3.32.","rules":{"regions":"1122112233443344"}}"#;
        assert_eq!(export(&puzzle(json), Format::Json, None).unwrap().trim(), json);
        assert_eq!(export(&puzzle(json), Format::Line, None).unwrap().trim(), "1..4.41.2..3.32.");
    }

    /// Any rules at any size. A killer may have no givens.
    fn any_variant(rng: &mut ChaCha8Rng) -> Puzzle {
        let side = [4, 5, 6, 6, 7, 8, 9, 9, 9, 9, 11, 12, 16].into_iter().choose(rng).unwrap();
        let shape = Shape::with_side(side).into_iter().choose(rng).or(Shape::for_jigsaw(side));
        let givens = random_variant(shape.unwrap(), side * side * 2 / 3, rng);
        let is_bare = givens.rules().has(Rule::Killer) && rng.random();
        Puzzle::new(if is_bare { Grid::empty(givens.rules()) } else { givens })
    }

    #[test]
    fn a_variant_keeps_its_rules_alone_and_in_a_collection_or_is_refused() {
        let mut rng = seeded(28);
        for _ in 0..12 {
            let mut puzzles = (0..5).map(|_| any_variant(&mut rng)).collect_vec();
            puzzles.retain(|puzzle| puzzle.rules().as_classic().is_none());
            puzzles.insert(puzzles.len() / 2, bundled("x-wing"));
            for &form in Format::ALL {
                let texts: Result<String, _> =
                    puzzles.iter().map(|it| export(it, form, None)).collect();
                let kept =
                    [Format::Grid, Format::Pretty, Format::Marks, Format::Compact, Format::Json];
                if !kept.contains(&form) {
                    assert!(texts.unwrap_err().contains("would drop the rules"));
                    continue;
                }
                let text = texts.unwrap_or_else(|cause| panic!("{form:?}: {cause}"));
                let read = load(&Input::Text(text.clone()), ReadOptions::default());
                let read = read.map(|it| it.unwrap_or_else(|e| panic!("{form:?}: {e}")).puzzle);
                for (read, written) in read.zip_eq(&puzzles) {
                    assert!(is_same(&read, written, form == Format::Marks), "{text}");
                    let is_variant = written.rules().as_classic().is_none();
                    assert!(!is_variant || read.givens == written.givens, "{text}");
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
        let solution = solution_of(&half_solved.start());
        let mut marks = half_solved.start().all_marks().clone();
        solution.placed().for_each(|at| marks[at.cell] = marks[at.cell].without(at.digit));
        half_solved.excluded = Some(Box::new(marks));
        assert_eq!(export(&half_solved, Format::Line, None), Ok(half_solved.givens.line() + "\n"));
    }
}
