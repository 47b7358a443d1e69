//! Puzzles laid out for paper, and their answer key.

use std::num::NonZeroUsize;

use itertools::Itertools;
use maud::{Markup, html};

use super::worked::diagram;
use crate::budget::Cancel;
use crate::explain::{Diagram, Scene};
use crate::grid::{Board, CellSet, DigitSet, Grid, Puzzle, Rules, Shape, Symbols};
use crate::input::bundled;
use crate::logic::Level;
use crate::render::drawing::Axes;
use crate::render::{svg, text};
use crate::solve::commentary::NO_SOLUTION;
use crate::solve::{Position, Solutions};

/// The millimetres under a page's heading that both A4 and Letter have, inside the margins.
const PAGE_WIDTH: usize = 180;
const PAGE_HEIGHT: usize = 224;
/// The millimetres between grids, and those of a grid's caption.
const GAP: usize = 8;
const CAPTION: usize = 7;
/// Larger cells would be no easier to write in.
const LARGEST_CELL: usize = 22;
const LARGEST_CLASSIC_SIDE: usize = 9;

/// A puzzle, with what a sheet and its key say about it.
pub struct Problem {
    puzzle: Puzzle,
    /// Only a puzzle with one solution has a level.
    level: Option<Level>,
    solution: Option<Grid>,
    pub solutions: Solutions,
}

impl Problem {
    /// `None` if cancelled.
    pub fn new(puzzle: &Puzzle, cancel: &Cancel) -> Option<Self> {
        let start = Position::new(puzzle.clone());
        let verdict = start.verdict(cancel)?;
        let level = match verdict.solutions() {
            Solutions::One => Some(start.walkthrough(cancel)?.difficulty().level),
            Solutions::None | Solutions::Several => None,
        };
        let solution = verdict.found.first().cloned();
        Some(Self { puzzle: puzzle.clone(), level, solution, solutions: verdict.solutions() })
    }
}

/// What the teacher has asked for.
#[derive(Clone, Copy, Default)]
pub struct SheetOptions<'a> {
    pub title: Option<&'a str>,
    /// By default it follows from the size of the grids.
    pub per_page: Option<NonZeroUsize>,
    pub marks: bool,
    pub answers: bool,
}

/// One numbered grid of a page.
pub(super) struct Tile {
    pub number: usize,
    pub title: Option<String>,
    /// What stands at the right of the caption.
    pub note: String,
    pub diagram: Diagram,
    /// The most grids on a page that has this one.
    pub per_page: usize,
}

pub fn sheet(problems: &[Problem], options: SheetOptions) -> String {
    let title = options.title.unwrap_or("Sudoku");
    let alphabet_of = |Problem { puzzle, .. }: &Problem| alphabet(puzzle.symbols, puzzle.shape());
    let common = problems.iter().map(alphabet_of).all_equal_value().ok();
    let task = format!(
        "Fill every {} with {}, each once.",
        Rules::classic(Shape::USUAL).words().every_house,
        common.as_deref().unwrap_or("the digits named above its grid")
    );
    let numbered = || (1..).zip(problems);
    let puzzles = numbered().map(|(number, problem)| {
        puzzle_tile(number, problem, common.is_none().then(|| alphabet_of(problem)), options)
    });
    let mut parts = pages(|tiles| heading(title, &task, tiles), &puzzles.collect_vec(), Axes::Bare);
    if options.answers {
        let key = numbered().map(|(number, problem)| answer_tile(number, problem));
        parts.extend(pages(|_| key_heading(title), &key.collect_vec(), Axes::Bare));
    }
    super::document(title, &parts)
}

/// Whether the board cannot be worked on without its marks, because some have been crossed out.
pub(super) fn needs_marks(board: &Board) -> bool {
    board.all_marks() != Board::new(board.grid()).all_marks()
}

/// With marks in every empty cell. In a cage they are the digits that its sum allows.
fn fully_marked(puzzle: &Puzzle, board: &Board) -> Diagram {
    let mut diagram = Diagram { unmarked: CellSet::EMPTY, ..diagram(puzzle, board, true) };
    for id in board.rules().cages() {
        let allowed: DigitSet = board.combinations(id).flatten().collect();
        board.rules().cage(id).cells.iter().for_each(|cell| diagram.marks[cell] &= allowed);
    }
    diagram
}

fn puzzle_tile(
    number: usize,
    Problem { puzzle, level, .. }: &Problem,
    symbols: Option<String>,
    options: SheetOptions,
) -> Tile {
    let (shape, start) = (puzzle.shape(), puzzle.start());
    // A bundled puzzle's title names the technique that it needs, so only the key has it.
    let is_telling = |title: &String| bundled::PUZZLES.iter().any(|it| it.about() == title);
    let notes = [symbols, puzzle.rules().variant().name(), level.map(|level| level.to_string())];
    let usual = match shape.side() {
        ..=6 => 6,
        7..=LARGEST_CLASSIC_SIDE => 4,
        _ => 1,
    };
    Tile {
        number,
        title: puzzle.title.clone().filter(|title| !is_telling(title)),
        note: notes.into_iter().flatten().join(" · "),
        diagram: if options.marks {
            fully_marked(puzzle, &start)
        } else {
            diagram(puzzle, &start, needs_marks(&start))
        },
        per_page: options.per_page.map_or(usual, NonZeroUsize::get),
    }
}

fn answer_tile(number: usize, Problem { puzzle, solution, solutions, .. }: &Problem) -> Tile {
    let note = match solutions {
        Solutions::None => NO_SOLUTION,
        Solutions::One => "",
        Solutions::Several => "one of several solutions",
    };
    Tile {
        number,
        title: puzzle.title.clone(),
        note: note.into(),
        diagram: diagram(puzzle, &Board::new(solution.as_ref().unwrap_or(&puzzle.givens)), false),
        per_page: if puzzle.shape().side() > LARGEST_CLASSIC_SIDE { 4 } else { 9 },
    }
}

/// The symbols in use, such as `1–9` or `1–9, A–G`.
pub(super) fn alphabet(symbols: Symbols, shape: Shape) -> String {
    let all = shape.digits().iter().map(|digit| symbols.show(digit)).collect_vec();
    let is_number = |symbol: &str| symbol.starts_with(|c: char| c.is_ascii_digit());
    let range = |run: &[&str]| [run[0], run[run.len() - 1]].iter().dedup().join("–");
    all.chunk_by(|a, b| is_number(a) == is_number(b)).map(range).join(", ")
}

/// The top of a page that a student fills in. It states the rules that its grids add.
pub(super) fn heading(title: &str, task: &str, tiles: &[Tile]) -> Markup {
    let rules =
        text::added_rules(&tiles.iter().map(|tile| tile.diagram.board.rules()).collect_vec());
    html! {
        header {
            h1 { (title) }
            span.name { "Name" }
            p { (task) @for (name, rule) in rules { " " b { (name) ":" } " " (rule) } }
        }
    }
}

pub(super) fn key_heading(title: &str) -> Markup {
    html! { header { h1 { (title) ": answers" } } }
}

/// The tiles in order, on as many pages as they need. Each page has a heading.
pub(super) fn pages(
    heading: impl Fn(&[Tile]) -> Markup,
    tiles: &[Tile],
    axes: Axes,
) -> Vec<Markup> {
    let (mut rest, mut pages) = (tiles, Vec::new());
    while !rest.is_empty() {
        // The largest of its grids says how many a page takes.
        let capacity = |count: usize| rest[..count].iter().map(|tile| tile.per_page).min();
        let count = (1..=rest.len()).take_while(|&count| Some(count) <= capacity(count)).count();
        // A few puzzles have the sheet to themselves, but a last page looks like those before it.
        let places = capacity(count).unwrap_or(count).min(tiles.len());
        let on_page = rest.split_off(..count).unwrap_or_default();
        let side = on_page.iter().map(|tile| tile.diagram.board.shape().side()).max();
        let (columns, width) = arrangement(places);
        let width = width.min(LARGEST_CELL * side.unwrap_or_default());
        pages.push(html! {
            section.page {
                (heading(on_page))
                div.tiles style={ "--columns:" (columns) ";--width:" (width) "mm" } {
                    @for tile in on_page { "\n" (tile.draw(axes)) }
                }
            }
        });
    }
    pages
}

impl Tile {
    fn draw(&self, axes: Axes) -> Markup {
        html! {
            figure {
                figcaption {
                    b { (self.number) }
                    span.title { @if let Some(title) = &self.title { (title) } }
                    span.note { (self.note) }
                }
                (svg::draw(&Scene::new(&self.diagram), axes, &format!("Grid {}", self.number)))
            }
        }
    }
}

/// The columns that make this many grids as large as a page allows, and each grid's millimetres.
fn arrangement(count: usize) -> (usize, usize) {
    let with_columns = |columns: usize| {
        let across = ((PAGE_WIDTH + GAP) / columns).saturating_sub(GAP);
        let down = ((PAGE_HEIGHT + GAP) / count.div_ceil(columns)).saturating_sub(GAP + CAPTION);
        (columns, across.min(down))
    };
    (1..=count).rev().map(with_columns).max_by_key(|&(_, width)| width).unwrap_or_default()
}
