//! What `.sdk` and `.ss` files add after the grid: the player's entries and marks.

use crate::format::cells::{Game, ReadContext, marks, values};
use crate::format::input::{InputLine, InputLines, Result};
use crate::format::text::kind::LineKind;
use crate::format::text::rows;
use crate::grid::{Cell, Grid, Marks, Progress, Puzzle, Rules, Shape, Symbols};

/// Adds the progress that follows a 9×9 grid, if any does.
pub fn resume(puzzle: &mut Puzzle, lines: &mut InputLines, context: ReadContext) -> Result<()> {
    let shape = Shape::USUAL;
    let mut moves = Progress::none(Rules::classic(shape));
    let (mut state, mut marks) = (None, None);
    let follows = |line: &InputLine| {
        let later_section = section(line).is_some_and(|name| name != "puzzle");
        line.text.trim().is_empty() || later_section || is_move(line)
    };
    // Reads on after a fault, so that no later section is taken for a puzzle.
    let mut outcome = Ok(());
    // Lines of tabs or spaces may be the next grid's first rows.
    let mut empty = Vec::new();
    while let Some(line) = lines.next_if(follows) {
        if line.text.is_empty() || !line.text.trim().is_empty() || empty.len() == shape.side() {
            empty.clear();
        } else {
            empty.push(line.clone());
        }
        outcome = outcome.and(match section(&line).as_deref() {
            Some("state") => {
                read_state(&line, &puzzle.givens, lines, context).map(|grid| state = Some(grid))
            }
            Some("pencilmarks") => read_marks(&line, lines).map(|read| marks = Some(read)),
            // Colours look like one more grid.
            Some(_) => {
                while lines.next_if(is_in_section).is_some() {}
                Ok(())
            }
            None if is_move(&line) => play(&line, &puzzle.givens, &mut moves),
            None => Ok(()),
        });
    }
    lines.put_back(empty.into_iter());
    outcome?;
    if state.is_some() || marks.is_some() {
        let entries = state.unwrap_or(moves.entries);
        let (givens, marks) = (puzzle.givens.clone(), marks.unwrap_or_default());
        puzzle.progress = Game { givens, entries, marks }.puzzle().progress;
    } else if moves != Progress::none(Rules::classic(shape)) {
        puzzle.progress = Some(Box::new(moves));
    }
    Ok(())
}

/// The name of a section of an `.sdk` file, in lower case.
pub fn section(line: &InputLine) -> Option<String> {
    let name = line.text.trim().strip_prefix('[')?.strip_suffix(']')?.to_ascii_lowercase();
    ["puzzle", "state", "pencilmarks", "colours", "colors", "pencilmarkcolours"]
        .contains(&name.as_str())
        .then_some(name)
}

fn is_in_section(line: &InputLine) -> bool {
    LineKind::of(line) == LineKind::Row
}

fn read_state(
    head: &InputLine,
    givens: &Grid,
    lines: &mut InputLines,
    context: ReadContext,
) -> Result<Grid> {
    let state = rows::read(lines, None, context, &|_| false).into_iter().next().transpose()?;
    let state = state.map(|reading| reading.puzzle.givens);
    let fault = || head.whole().fault("expected a grid with the puzzle's givens after this line");
    state.filter(|state| state.extends(givens)).ok_or_else(fault)
}

/// Nine rows of nine lists, with commas between them.
fn read_marks(head: &InputLine, lines: &mut InputLines) -> Result<Marks> {
    let rows = std::iter::from_fn(|| lines.next_if(is_in_section)).take(10);
    let rows = values::counted(rows, 9, "rows of pencil marks", head.whole())?;
    let mut marks = Marks::default();
    for (row, line) in rows.iter().enumerate() {
        let lists = line.text.split(',').map(|list| line.word(list.trim()));
        for (col, list) in values::counted(lists, 9, "lists", line.whole())?.into_iter().enumerate()
        {
            marks[Cell::new(row, col)] = marks::group(list, Symbols::Standard, Shape::USUAL)?;
        }
    }
    Ok(marks)
}

/// Simple Sudoku's `I035` enters 5 in cell 3, and `E03005` crosses it out there.
fn is_move(line: &InputLine) -> bool {
    let digits = line.text.trim().strip_prefix(['I', 'E', 'i', 'e']).unwrap_or_default();
    (3..=5).contains(&digits.len()) && digits.bytes().all(|c| c.is_ascii_digit())
}

fn play(line: &InputLine, givens: &Grid, progress: &mut Progress) -> Result<()> {
    let (shape, text) = (givens.shape(), line.text.trim());
    let cell = text[1..3].parse().ok().and_then(|index| shape.cells().iter().nth(index));
    let cause = "expected the number of an empty cell, from 00 to 80";
    let cell = cell.filter(|&cell| givens[cell].is_none());
    let cell = cell.ok_or_else(|| line.word(&text[1..]).fault(cause))?;
    let digits = line.word(text[3..].trim_start_matches('0'));
    let digits = marks::group(digits, Symbols::Standard, shape)?;
    if text.starts_with(['I', 'i']) {
        progress.entries[cell] = digits.single();
    } else {
        progress.crossed[cell] |= digits;
    }
    Ok(())
}
