//! A puzzle and its rules on one line.

use itertools::Itertools;

use super::Stated;
use super::keys::{self, Key};
use super::part::Part;
use crate::format::cells::values::SMALLEST_GRID;
use crate::format::cells::{Parsed, ReadContext, cages, regions};
use crate::format::input::{InputLine, Result, Word};
use crate::format::text::margins::is_spacing;
use crate::format::text::{maps, one_line};
use crate::format::write::{NO_GIVENS, Template};
use crate::grid::{Cell, Rule};

/// Reads the puzzles of a line that states no rules.
pub type LineReader = fn(&InputLine, ReadContext) -> Vec<Result<Parsed>>;

/// Reads a line such as `1..4.41.2..3.32.,rules=diagonal`.
pub fn keyed(line: &InputLine, context: ReadContext, read: LineReader) -> Option<Result<Parsed>> {
    let (mut givens, mut keys) = keys::split(maps::content(line));
    let has_several = keys.len() > 1;
    let headed = keys.iter().position(|key| key.0 == Key::Givens);
    if let Some(at) = headed.filter(|_| givens.text.is_empty()) {
        givens = keys.remove(at).1;
    }
    keys.retain(|&(key, value)| key != Key::Box || keys::shape(value).is_some());
    if keys.iter().all(|key| key.0 == Key::Givens) {
        return None;
    } else if let Some((_, again)) = keys.iter().duplicates_by(|key| key.0 as u8).next() {
        return Some(Err(again.fault("expected each key once, and one puzzle a line")));
    }
    let is_missing = givens.text.is_empty() || givens.text.eq_ignore_ascii_case(NO_GIVENS);
    let stated = Stated::of(keys.into_iter().map(|(key, value)| Part::new(key, value)));
    let grid = match is_missing {
        true => has_several.then_some(None)?,
        false => Some(grid(givens, stated.settle(context), read)?),
    };
    Some(whole(&stated, grid, line, context))
}

/// Reads a line on which a map stands beside the givens or its sums, with no keys.
pub fn mapped(line: &InputLine, context: ReadContext) -> Option<Result<Parsed>> {
    let text = maps::content(line);
    // A table's record may quote the sums, beside a solution that would pass for the puzzle.
    let mut quoted = text.split(|c| c == '"').skip(1);
    if let Some(sums) = quoted.find(|it| cages::are_all_sums(it.text.split(is_spacing))) {
        return Some(Err(regions::refusal(Rule::Killer, sums)));
    }
    let (map, rule) = text.split(one_line::separates).flat_map(halves).find_map(|field| {
        let is_fit = (SMALLEST_GRID..=Cell::COUNT).contains(&field.text.len())
            && field.text.bytes().all(|byte| byte.is_ascii_alphanumeric());
        let labels = is_fit.then(|| field.chars().map(|label| label.text).collect_vec())?;
        Some((field, regions::mapped_rule(&labels)?))
    })?;
    let (before, after) = (&line.text[..map.at], &text.text[map.end().at..]);
    let [before, after] = [before, after].map(|it| line.word(it.trim_matches(one_line::separates)));
    if rule == Rule::Killer {
        let stated = Stated::of([Part::new(Key::Cages, map), Part::new(Key::Sums, after)]);
        return Some(match before.text.is_empty() && !after.text.is_empty() {
            true => whole(&stated, None, line, context),
            false => Err(regions::refusal(rule, map)),
        });
    }
    let stated = Stated::of([Part::new(Key::Regions, map)]);
    let mut sides = [before, after].into_iter();
    let grid = sides.find_map(|givens| grid(givens, stated.settle(context), one_line::read))?;
    Some(whole(&stated, Some(grid), line, context))
}

/// Givens and a map may touch. No square is twice another.
fn halves(field: Word) -> [Word; 2] {
    let half = field.text.len() / 2;
    let is_double = field.text.is_ascii() && 2 * half.isqrt().pow(2) == field.text.len();
    let (first, second) = field.text.split_at(if is_double { half } else { 0 });
    [field.part(first), field.part(second)]
}

fn grid(givens: Word, context: ReadContext, read: LineReader) -> Option<Result<Parsed>> {
    let is_run = !givens.text.contains(one_line::separates) && givens.text.contains(['.', '0']);
    if givens.text.len() + 1 >= SMALLEST_GRID && is_run {
        return Some(one_line::read_field(givens, context));
    }
    // The spaces keep the columns of any fault.
    let text = " ".repeat(givens.at) + givens.text;
    read(&InputLine::new(givens.line.number, text, givens.line.ending), context).into_iter().next()
}

fn whole(
    stated: &Stated,
    grid: Option<Result<Parsed>>,
    line: &InputLine,
    context: ReadContext,
) -> Result<Parsed> {
    let has_grid = grid.is_some();
    let mut parsed = stated.apply(grid.transpose()?, context)?;
    parsed.entitle(line.text.split_once(" #").map(|(_, comment)| comment));
    Ok(if has_grid { parsed } else { Parsed { layout: Template::default(), ..parsed } })
}
