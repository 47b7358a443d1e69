//! Grids of other rules in characters, looked at without a screen round them.

use itertools::Itertools;
use ratatui::layout::{Position, Rect};
use ratatui::style::Modifier;

use super::*;
use crate::explain::{Colour, Diagram, Highlight, Label, Letter, Overlay, Role};
use crate::grid::{Cage, Candidate, Cell, Digit, Grid, House, HouseKind, Puzzle, Shape, Variant};
use crate::testing::{self, bent_diagonal, cells, small_killer};
use crate::tui::page::Page;
use crate::tui::theme::{Charset, Palette};
use crate::tui::view::layout::{self, Layout};

const NO_MARKS: Overlay = Overlay { marks: false, filter: None };

fn mono() -> Theme {
    Theme::new(Palette::Mono, Charset::Unicode)
}

fn painted(diagram: &Diagram, grid: &GridLayout, theme: Theme) -> Buffer {
    let mut buffer = Buffer::empty(grid.area);
    draw(Brief { scene: &Scene::new(diagram), grid, theme }, &mut buffer);
    buffer
}

/// Without colour. An underlined blank is written as an underscore.
fn drawn(diagram: &Diagram, cells: MarkLayout, rules: Rules) -> String {
    let buffer = painted(diagram, &GridLayout::new(diagram, cells, rules, 0), mono());
    let symbol = |at: Position| match buffer[at].symbol() {
        " " | "·" if buffer[at].modifier.contains(Modifier::UNDERLINED) => "_",
        symbol => symbol,
    };
    buffer.area.rows().map(|row| row.positions().map(symbol).join("") + "\n").collect()
}

fn drafted(shape: Shape, draft: Variant) -> Diagram {
    let puzzle = Puzzle::new(Grid::empty(crate::grid::Rules::classic(shape)));
    Diagram { draft: Some(draft), ..Diagram::new(&puzzle, &puzzle.start(), NO_MARKS) }
}

#[test]
fn borders_follow_the_regions_and_diagonals_are_marked() {
    let mut diagram = bent_diagonal();
    let plain = drawn(&diagram, MarkLayout::WIDE, Rules::AroundBoxes);
    let underlined = drawn(&diagram, MarkLayout::NARROWEST, Rules::Underlined);
    diagram.picture.highlights.push(Highlight::House(House::new(HouseKind::Region, 0)));
    let framed = drawn(&diagram, MarkLayout::WALLED, Rules::AroundBoxes);
    insta::assert_snapshot!([plain, underlined, framed].concat());
}

#[test]
fn windows_have_brackets() {
    let puzzle = Puzzle::new(Grid::empty(testing::bundled("windoku").rules()));
    let mut diagram = Diagram::new(&puzzle, &puzzle.start(), NO_MARKS);
    diagram.picture.highlights.push(Highlight::House(House::new(HouseKind::Window, 1)));
    insta::assert_snapshot!(drawn(&diagram, MarkLayout::WIDE, Rules::AroundBoxes));
}

#[test]
fn cages_have_walls_and_sums_in_every_layout() {
    let mut diagram = small_killer();
    let letter = Letter::nth(0, diagram.symbols, diagram.board.shape());
    let role = Role::Group(Colour::Blue);
    diagram.picture.labels.push(Label { letter, cells: Cell::new(1, 1).into(), role });
    let mark = |digit| Candidate::new(Cell::new(1, 1), Digit::new(digit).unwrap());
    diagram.picture.highlights =
        vec![Highlight::Mark(mark(4), Role::Removed), Highlight::Mark(mark(2), Role::Pattern)];
    let layouts = [
        (MarkLayout::WALLED, Rules::AroundBoxes),
        (MarkLayout::InPlace, Rules::AroundCells),
        (MarkLayout::NARROWEST, Rules::Underlined),
    ];
    insta::assert_snapshot!(layouts.map(|(cells, rules)| drawn(&diagram, cells, rules)).concat());
}

#[test]
fn cages_under_discussion_colour_their_walls_and_sums_and_stay_apart() {
    let mut diagram = small_killer();
    let ids = diagram.board.rules().cages().take(2);
    diagram.picture.highlights.extend(ids.map(|id| Highlight::Cage(id, Role::Pattern)));
    let theme = Theme::new(Palette::Dark, Charset::Unicode);
    let grid = GridLayout::new(&diagram, MarkLayout::WALLED, Rules::AroundBoxes, 0);
    let buffer = painted(&diagram, &grid, theme);
    let corner = |row, col| grid.cell(Cell::new(row, col)).as_position();
    let above = |at: Position| &buffer[(at.x, at.y - 1)];
    let before = |at: Position| &buffer[(at.x - 1, at.y)];
    let amber = theme.phrase(Role::Pattern).fg.unwrap();
    assert_eq!(
        [(0, 0), (0, 2), (1, 0)].map(|(row, col)| above(corner(row, col)).fg == amber),
        [true, true, false]
    );
    let tint = buffer[corner(0, 0)].bg;
    let (inside, between) = (before(corner(0, 1)), before(corner(0, 2)));
    assert_eq!((inside.symbol(), inside.bg), (" ", tint));
    assert!(between.fg == amber && between.bg != tint && buffer[corner(0, 2)].bg == tint);
}

#[test]
fn a_draft_shows_what_it_has_so_far() {
    let shape = Shape::new(2, 2).unwrap();
    let regions = vec![cells(&[(0, 0), (0, 1), (0, 2), (0, 3), (1, 0)]), cells(&[(3, 3)])];
    let cages = vec![
        Cage { cells: cells(&[(0, 0), (1, 0), (2, 0)]), sum: 7 },
        Cage { cells: cells(&[(0, 1), (0, 2)]), sum: 0 },
    ];
    let drafts = [
        Variant { regions: Some(regions), ..Variant::default() },
        Variant { cages, ..Variant::default() },
        Variant { cages: vec![Cage { cells: cells(&[]), sum: 0 }], ..Variant::default() },
    ];
    let draw = |draft| drawn(&drafted(shape, draft), MarkLayout::WALLED, Rules::AroundBoxes);
    insta::assert_snapshot!(drafts.map(draw).concat());
}

/// What stands in a cell of this width, with these marks, of which a step is about some.
fn line(walls: bool, width: u16, marks: &str, roles: &[(&str, Role)]) -> String {
    let variant =
        if walls { testing::zigzag(Shape::USUAL, true, false) } else { Variant::default() };
    let (mut diagram, cell) = (drafted(Shape::USUAL, variant), Cell::new(0, 0));
    let digits =
        |all: &str| all.bytes().flat_map(|it| Digit::new((it - b'0').into())).collect_vec();
    diagram.overlay.marks = true;
    diagram.marks[cell] = digits(marks).into_iter().collect();
    for &(some, role) in roles {
        let lit = |digit| Highlight::Mark(Candidate::new(cell, digit), role);
        diagram.picture.highlights.extend(digits(some).into_iter().map(lit));
    }
    let grid = GridLayout::new(&diagram, MarkLayout::Line(width), Rules::AroundBoxes, 0);
    let buffer = painted(&diagram, &grid, mono());
    grid.cell(cell).positions().map(|at| buffer[at].symbol()).join("").trim().into()
}

#[test]
fn a_line_of_marks_passes_neither_for_a_digit_nor_for_all_the_marks() {
    use Role::{OneOf, Pattern, Removed};
    assert_eq!(line(false, 8, "1", &[("1", Pattern)]), "1?");
    assert_eq!(line(false, 8, "139", &[("139", Pattern)]), "¹³⁹");
    assert_eq!(line(false, 8, "139", &[("1", Removed), ("9", OneOf)]), "✗1 ³ 9");
    assert_eq!(line(true, 4, "124579", &[("7", Pattern)]), "7⋯");
    assert_eq!(line(true, 4, "1234579", &[("3", Removed), ("7", Pattern)]), "✗3⁷⋯");
    assert_eq!(line(true, 4, "12458", &[("124", Removed), ("58", Pattern)]), "5 8⋯");
    assert_eq!(line(false, 3, "12458", &[("12", Removed)]), "✗⋯");
}

#[test]
fn marks_that_follow_each_other_are_a_range_only_where_they_would_not_fit() {
    assert_eq!(["1234", "345678"].map(|marks| line(true, 4, marks, &[])), ["¹²³⁴", "³⁻⁸"]);
}

#[test]
fn a_cell_that_an_argument_only_shades_keeps_its_marks() {
    let puzzle = testing::bundled("singletons");
    let mut diagram = Diagram::new(&puzzle, &puzzle.start(), Overlay::default());
    diagram.picture.focus = Some(crate::explain::Focus::Marks);
    diagram.picture.highlights.push(Highlight::Shade(Cell::new(0, 0), Role::Possible));
    let grid = drawn(&diagram, MarkLayout::NARROW, Rules::AroundBoxes);
    assert!(grid.contains("r1│ ¹³⁹   ·"), "{grid}");
}

#[test]
fn a_cell_that_no_digit_fits_differs_from_one_whose_marks_are_left_out() {
    let puzzle = testing::puzzle(&format!("{:.<81}", ".23456789.........1"));
    let mut diagram = Diagram::new(&puzzle, &puzzle.start(), Overlay::default());
    let grid = |diagram: &Diagram| drawn(diagram, MarkLayout::NARROWEST, Rules::AroundBoxes);
    assert!(grid(&diagram).contains("r1│ ×  2") && grid(&diagram).contains("r2│ ·  ·"));
    diagram.overlay.marks = false;
    assert!(!grid(&diagram).contains('×'));
}

#[test]
fn every_size_of_jigsaw_and_killer_fits_80x24_and_has_each_cell_and_sum_in_every_window() {
    let shapes = (4..=16).filter_map(Shape::for_jigsaw);
    let kinds = shapes.cartesian_product([(true, false), (false, true), (true, true)]);
    for (shape, (has_regions, has_cages)) in kinds.filter(|(shape, it)| it.0 || shape.has_boxes()) {
        let mut diagram = drafted(shape, testing::zigzag(shape, has_regions, has_cages));
        diagram.overlay.marks = !has_cages;
        let sums = diagram.variant().cages.len();
        let page = Page { diagram: Some(diagram.clone()), ..Page::default() };
        for (width, height) in [(80, 24), (120, 40), (220, 90)] {
            let layout = Layout::new(Rect::new(0, 0, width, height), &page, None, false);
            let Ok(Layout { grid: Some(layout::Grid::Characters(grid)), panel, .. }) = layout
            else {
                panic!("{shape}")
            };
            assert!(!grid.area.intersects(panel));
            let buffer = painted(&diagram, &grid, mono());
            let is_eleven = |(a, b): &(&_, &_)| [a, b].iter().all(|it| ["1", "¹"].contains(it));
            let symbols = grid.inside().positions().map(|at| buffer[at].symbol());
            if has_cages {
                assert_eq!(symbols.tuple_windows().filter(is_eleven).count(), sums, "{shape}");
            }
            let brief = Brief { scene: &Scene::new(&diagram), grid: &grid, theme: mono() };
            for digit in shape.digits().iter().filter(|_| grid.cells == MarkLayout::InPlace) {
                let cell = Cell::new(digit.index(), 0);
                let at = grid.mark(Candidate::new(cell, digit)).as_position();
                assert!(grid.cell(cell).contains(at));
                assert_eq!(mark_at(brief, cell, at), Some(digit));
            }
        }
    }
}
