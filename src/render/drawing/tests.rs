//! Drawings, looked at without a terminal.

use itertools::Itertools;
use zeno::{Command, Point, Verb};

use super::*;
use crate::course::Lesson;
use crate::explain::{
    CagePiece, Colour, Diagram, Edge, EdgeKind, Highlight, Ink, Label, Letter, Overlay, Role,
};
use crate::grid::{
    Board, Cage, Candidate, Cell, Digit, Grid, House, HouseKind, Marks, Shape, Symbols, Variant,
};
use crate::logic::Technique;
use crate::render::raster::{Font, Rasteriser};
use crate::render::svg;
use crate::testing::{bundled, cells, small_killer, zigzag};

const PITCH: u16 = 44;

fn dark() -> Scheme {
    Scheme::dark(Rgb([22, 22, 28]))
}

fn measures(shape: Shape) -> Measures {
    Measures::new(shape, Symbols::Standard, [18, 14], PITCH, Axes::Named(8))
}

/// The overview of each technique's example and each of its moves, with the technique's id.
fn scenes() -> impl Iterator<Item = (&'static str, Scene)> {
    Technique::all().iter().flat_map(|technique| {
        let example = Lesson::Technique(technique).example();
        let step = Lesson::Technique(technique).example_step(&example).unwrap();
        let told = step.explain(&example.position(), example.symbols, &[]);
        let diagram = Diagram::new(&example, &example.position(), Overlay::default());
        let pictures = told.frames().map(|frame| frame.picture).chain([told.picture.clone()]);
        pictures.map(|it| (technique.id, Scene::new(&diagram.clone().showing(&it)))).collect_vec()
    })
}

/// A 4×4 with a house, a group, an arrow and a mark of each shape.
fn sample() -> Scene {
    let puzzle = bundled("4x4");
    let mut diagram =
        Diagram::new(&puzzle, &Board::new(&Grid::empty(puzzle.rules())), Overlay::default());
    let mark = |row, col, digit| Candidate::new(Cell::new(row, col), Digit::new(digit).unwrap());
    let (supposed, denied, follows, removed) =
        (mark(0, 0, 1), mark(0, 3, 1), mark(0, 3, 4), mark(3, 3, 4));
    diagram.marks = Marks::default();
    diagram.picture.highlights = vec![
        Highlight::House(House::new(HouseKind::Row, 0)),
        Highlight::Mark(supposed, Role::Assumed),
        Highlight::Mark(denied, Role::Denied),
        Highlight::Mark(follows, Role::Follows),
        Highlight::Mark(removed, Role::Removed),
        Highlight::Mark(mark(2, 0, 2), Role::Pattern),
        Highlight::Mark(mark(1, 1, 3), Role::Placed),
    ];
    diagram.picture.edges =
        vec![Edge { kind: EdgeKind::Weak, from: supposed.into(), to: denied.into() }];
    diagram.picture.labels = vec![Label {
        letter: Letter::nth(0, puzzle.symbols, puzzle.shape()),
        cells: cells(&[(2, 0), (3, 0), (3, 1)]),
        role: Role::Group(Colour::nth(1)),
    }];
    Scene::new(&diagram)
}

#[test]
fn on_paper() {
    let drawing = svg::draw(&sample(), svg::NAMED, "A sample").into_string();
    insta::assert_snapshot!(drawing.replace("<g ", "\n<g "));
}

/// The snapshot has a character for each pixel, the denser the brighter.
#[test]
fn in_pixels() {
    let scene = sample();
    let measures = Measures::new(scene.shape, scene.symbols, [1, 1], 36, Axes::Bare);
    let drawing = Drawing::new(&scene, &measures, &dark());
    let whole = Bounds::between(Point::ZERO, measures.size().map(f32::from).into());
    let bitmap = Rasteriser::new(&drawing, &mut Font::default()).paint(whole);
    let shade = |&index: &u8| {
        let [red, green, blue] = bitmap.colours[usize::from(index)].0.map(usize::from);
        char::from(b" .:+*#@@"[(red + 2 * green + blue) / 128])
    };
    let mut rows = bitmap.pixels.chunks(bitmap.width).map(|row| row.iter().map(shade).join(""));
    insta::assert_snapshot!(rows.join("\n"));
}

fn text(figure: &Figure) -> Option<(&str, [i32; 2])> {
    let Form::Text { text, foot, .. } = &figure.form else { return None };
    Some((text, *foot))
}

#[test]
fn every_technique_is_drawn_with_all_its_digits_letters_and_arrows() {
    for (id, scene) in scenes() {
        let measures = measures(scene.shape);
        let figures = Drawing::new(&scene, &measures, &dark()).figures;
        let texts = figures.iter().filter_map(text);
        let written = texts.map(|(text, foot)| (text, measures.cell_at(foot))).collect_vec();
        for (cell, face) in scene.faces() {
            let is_placed = face.marks.iter().any(|mark| mark.ink == Ink::Latest(Role::Placed));
            for glyph in face.value.iter().chain(&face.marks).filter(|_| !is_placed) {
                let symbol = scene.symbols.show(glyph.digit);
                assert!(written.contains(&(symbol, Some(cell))), "{id} {cell}");
            }
            for letter in face.labels.iter().map(|label| label.letter.to_string()) {
                assert!(written.iter().any(|it| it.0 == letter), "{id} {letter}");
            }
        }
        assert_eq!(shafts(&figures).count(), scene.arrows.len(), "{id}");
    }
}

/// Points along the shaft of each arrow.
fn shafts(figures: &[Figure]) -> impl Iterator<Item = Vec<Point>> {
    figures.iter().filter_map(|figure| match &figure.form {
        Form::Path(path, Some(_)) if matches!(path[..], [_, Command::CurveTo(..)]) => {
            let mut walk = zeno::Walk::new(path);
            Some(std::iter::from_fn(|| Some(walk.step(1.0)?.0)).collect())
        }
        _ => None,
    })
}

#[test]
fn no_link_crosses_a_mark_or_a_letter_of_the_argument() {
    for (id, scene) in scenes() {
        let brief = Brief { scene: &scene, measures: &measures(scene.shape), scheme: &dark() };
        let glyphs = glyphs::place(brief);
        let letters = letters::place(brief, &glyphs);
        let argued = glyphs.iter().filter(|it| it.glyph.ink.is_discussed()).map(|it| it.at);
        let middles = argued.chain(letters.iter().map(|letter| letter.at)).collect_vec();
        let crosses = |point: &Point| middles.iter().any(|middle| middle.distance_to(*point) < 3.0);
        let figures = arrows::draw(brief, &glyphs, &letters);
        for (arrow, shaft) in scene.arrows.iter().zip(shafts(&figures)) {
            assert!(arrow.kind == EdgeKind::Ray || !shaft.iter().any(crosses), "{id} {arrow:?}");
        }
    }
}

#[test]
fn paper_has_a_line_for_each_window_shaded_house_tinted_cell_and_mark_of_the_pattern() {
    let (puzzle, cell) = (bundled("windoku"), Cell::new(0, 0));
    let board = Board::new(&Grid::empty(puzzle.rules()));
    let lines = |highlights: &[Highlight]| {
        let picture = highlights.iter().copied().collect();
        let scene =
            Scene::new(&Diagram::new(&puzzle, &board, Overlay::default()).showing(&picture));
        let figures = Drawing::new(&scene, &measures(scene.shape), &Scheme::PAPER).figures;
        figures.iter().filter(|figure| matches!(figure.form, Form::Path(_, Some(_)))).count()
    };
    let highlights = [
        Highlight::House(House::new(HouseKind::Row, 0)),
        Highlight::Shade(cell, Role::Pattern),
        Highlight::Mark(Candidate::new(cell, Digit::new(1).unwrap()), Role::Pattern),
    ];
    assert_eq!([0, 1, 2, 3].map(|count| lines(&highlights[..count])), [4, 5, 6, 7]);
}

#[test]
fn an_outline_has_a_loop_for_each_piece_and_each_hole() {
    let measures = measures(Shape::USUAL);
    let loops_and_corners = |cells| {
        let path = outline::around(cells, 1.0, &measures);
        let count = |verb| path.iter().filter(|command| command.verb() == verb).count();
        (count(Verb::MoveTo), count(Verb::QuadTo))
    };
    let ring = cells(&[(0, 0), (0, 1), (0, 2), (1, 0), (1, 2), (2, 0), (2, 1), (2, 2)]);
    assert_eq!(loops_and_corners(cells(&[(0, 0), (0, 1), (1, 1)])), (1, 6));
    assert_eq!(loops_and_corners(cells(&[(7, 7), (8, 8)])), (2, 8));
    assert_eq!(loops_and_corners(ring), (2, 8));
    assert_eq!(crate::explain::pieces(ring | cells(&[(3, 3)])), [ring, cells(&[(3, 3)])]);
}

#[test]
fn each_mark_is_found_where_it_is_drawn_at_every_size() {
    for shape in [4, 6, 8, 9, 12, 16].into_iter().flat_map(Shape::with_side) {
        let measures = measures(shape);
        for (cell, digit) in shape.cells().iter().cartesian_product(shape.digits()) {
            let at = measures.mark(Candidate::new(cell, digit));
            assert_eq!((measures.cell_at(at), measures.mark_at(at)), (Some(cell), Some(digit)));
        }
        assert_eq!(measures.cell_at([17, 100]), None);
    }
}

#[test]
fn borders_follow_the_boxes_and_diagonals_are_drawn() {
    let scene = Scene::new(&crate::testing::bent_diagonal());
    let measures = measures(scene.shape);
    let drawing = Drawing::new(&scene, &measures, &dark());
    let colours_at = |point: Point| {
        let near = drawing.within(Bounds::between(point, point + Point::new(1.0, 1.0)));
        near.map(|(_, figure)| figure.colour).collect_vec()
    };
    let centre = |row, col| measures.centre(Cell::new(row, col));
    let is_parted = |row, col| {
        colours_at((centre(row, col) + centre(row, col + 1)) / 2.0).contains(&dark().region())
    };
    assert_eq!(
        [(0, 1), (0, 2), (1, 0), (1, 1)].map(|(row, col)| is_parted(row, col)),
        [false, true, true, false]
    );
    let is_struck = |col| !colours_at(centre(0, col)).is_empty();
    assert_eq!([0, 1, 2, 3].map(is_struck), [true, false, false, true]);
}

#[test]
fn cages_on_paper() {
    let mut diagram = small_killer();
    let id = diagram.board.rules().cages().nth(1).unwrap();
    let row = House::new(HouseKind::Row, 0);
    diagram.picture.highlights = vec![Highlight::House(row), Highlight::Cage(id, Role::Pattern)];
    let drawing = svg::draw(&Scene::new(&diagram), Axes::Bare, "Cages").into_string();
    insta::assert_snapshot!(drawing.replace("<g ", "\n<g "));
}

#[test]
fn a_cage_s_sum_and_outline_leave_every_mark_clear_at_every_size() {
    for (shape, pitch) in (4..=16).filter_map(Shape::for_jigsaw).cartesian_product([44, 56, 90]) {
        let measures = Measures::new(shape, Symbols::Standard, [1, 1], pitch, Axes::Bare);
        let measures = measures.under(&zigzag(shape, true, true));
        let cell = Cell::new(0, 0);
        let piece = CagePiece { cells: cell.into(), caption: "45".into(), role: None };
        let sum = cages::Caption::of(&piece, &measures).unwrap();
        let floor = measures.corner(1, 1).y - measures.cage_inset();
        for digit in shape.digits() {
            let (at, reach) = (measures.mark(Candidate::new(cell, digit)), measures.slot() * 0.3);
            assert!(at.y - reach > sum.at.y + sum.reach.y - 1.0, "{shape} {pitch} {digit:?}");
            assert!(at.y + reach < floor, "{shape} {pitch} {digit:?}");
            assert_eq!(measures.mark_at(at), Some(digit));
        }
    }
}

#[test]
fn a_draft_hatches_cells_without_a_region_and_asks_for_sums() {
    let regions = Some(vec![cells(&[(0, 0), (0, 1), (1, 1)])]);
    let cages = vec![Cage { cells: cells(&[(0, 0)]), sum: 0 }];
    let draft = Some(Variant { regions, cages, ..Variant::default() });
    let scene = Scene::new(&Diagram { draft, ..small_killer() });
    let brief = Brief { scene: &scene, measures: &measures(scene.shape), scheme: &dark() };
    assert_eq!(cells::hatching(brief).len(), 13);
    assert_eq!(cages::sums(brief).iter().filter_map(text).map(|it| it.0).collect_vec(), ["?"]);
}
