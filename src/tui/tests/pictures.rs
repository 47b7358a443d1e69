//! The grid in pixels: when it is used, where it lies, and what a click on it does.

use ratatui::layout::Size;

use super::*;
use crate::render::drawing::Form;
use crate::tui::graphics::{Graphics, Plate, Protocol};

const KITTY: Graphics = Graphics {
    protocol: Protocol::Kitty,
    character: Size::new(9, 19),
    largest: Size::MAX,
    has_fine_mouse: true,
    is_trusted: true,
};

impl Tutor {
    fn with_graphics(mut self, graphics: Graphics) -> Self {
        self.app.session.host.theme.graphics = Some(graphics);
        self.settle();
        self
    }

    fn plate(&mut self) -> Option<Plate> {
        self.buffer.reset();
        self.app.draw(&mut self.buffer).plate
    }

    /// Each text of the picture, with the window's pixel in its middle.
    fn texts(&mut self) -> Vec<(String, [u16; 2])> {
        let Plate { area, drawing, graphics: Graphics { character, .. } } = self.plate().unwrap();
        let text = |form| match form {
            Form::Text { text, typeface, foot: [x, y] } => {
                let (left, top) = (area.x * character.width, area.y * character.height);
                Some((text, [left + x as u16, top + y as u16 - typeface.height / 2]))
            }
            _ => None,
        };
        drawing.figures.into_iter().filter_map(|figure| text(figure.form)).collect()
    }

    /// The window's pixel in the middle of a cell, by the names of its row and column.
    fn middle_of(&mut self, cell: Cell) -> [u16; 2] {
        let texts = self.texts();
        let named = |name: String| texts.iter().find(|text| text.0 == name).unwrap().1;
        [named(format!("c{}", cell.col() + 1))[0], named(format!("r{}", cell.row() + 1))[1]]
    }
}

#[test]
fn the_picture_has_its_area_to_itself_and_leaves_the_words_their_room() {
    for character in [Size::new(8, 16), Size::new(9, 19), Size::new(10, 20), Size::new(17, 36)] {
        for keys in ["→", "Tab", "b →"] {
            let mut tutor = Tutor::open("xy-wing").with_graphics(Graphics { character, ..KITTY });
            tutor.press(keys);
            for (width, height) in [(80, 24), (120, 40), (200, 60), (60, 70)] {
                let Plate { area, drawing, .. } = tutor.resize(width, height).plate().unwrap();
                assert!(area.y > 0 && area.bottom() < height, "{area:?} in {width}x{height}");
                assert!(area.right() + 34 <= width || area.bottom() + 11 < height);
                assert!(area.positions().all(|at| tutor.buffer[at].symbol() == " "));
                let blocks = drawing.figures.iter().filter(|figure| figure.form == Form::Block);
                for bounds in blocks.map(|figure| figure.bounds) {
                    assert!(bounds.right <= i32::from(area.width * character.width));
                    assert!(bounds.bottom <= i32::from(area.height * character.height) / 6 * 6);
                }
            }
        }
    }
}

#[test]
fn marks_that_would_be_too_small_are_left_to_characters() {
    let mut tutor = Tutor::open("16x16").with_graphics(KITTY);
    assert!(tutor.plate().is_none() && tutor.has("│"));
    let marks = tutor.app.diagram().map(|it| it.marks.candidates(it.board.shape()).count());
    assert!(tutor.resize(120, 41).texts().len() > marks.unwrap());
    assert!(Tutor::open("pairs").with_graphics(KITTY).resize(60, 18).plate().is_none());
}

#[test]
fn help_and_menus_take_the_picture_away_and_the_browser_has_its_own() {
    let mut tutor = Tutor::open("pairs").with_graphics(KITTY);
    for key in ["?", "/"] {
        assert!(tutor.press(key).plate().is_none());
        assert!(tutor.press("Esc").plate().is_some());
    }
    assert!(tutor.run("browse").press("←").plate().is_some_and(|plate| plate.area.x > 40));
}

#[test]
fn the_choice_of_characters_is_remembered_and_doubtful_pictures_need_asking_for() {
    let mut tutor = Tutor::open("pairs").with_graphics(KITTY);
    assert!(tutor.run("pixels").plate().is_none());
    let mut next = tutor.another("pairs", Purpose::Puzzle).with_graphics(KITTY);
    assert!(next.plate().is_none() && next.run("pixels").plate().is_some());

    let doubtful = Graphics { is_trusted: false, ..KITTY };
    let mut last = tutor.another("pairs", Purpose::Puzzle).with_graphics(doubtful);
    assert!(last.plate().is_none() && last.run("pixels").plate().is_some());
    Tutor::open("pairs").run("pixels").shows("can show pictures");
    for palette in [Palette::Mono, Palette::Basic] {
        let tutor = Tutor::open("pairs").themed(palette, Charset::Unicode);
        assert!(tutor.with_graphics(KITTY).plate().is_none());
    }
}

#[test]
fn a_click_in_pixels_hits_its_cell_and_then_its_mark() {
    let mut tutor = Tutor::open("pairs").with_graphics(KITTY);
    tutor.press("Tab");
    for cell in [Cell::new(0, 8), Cell::new(8, 0), Cell::new(4, 5)] {
        let [x, y] = tutor.middle_of(cell);
        for (x, y) in [(x - 20, y - 20), (x + 20, y + 20)] {
            assert_eq!(tutor.press("↓").click(x, y).app.cursor(), Some(cell));
        }
    }
    let mark = tutor.false_mark();
    let [x, y] = tutor.middle_of(mark.cell);
    let is_there = |(text, at): &(String, [u16; 2])| {
        text == Symbols::Standard.show(mark.digit) && at[0].abs_diff(x).max(at[1].abs_diff(y)) < 20
    };
    let (_, [x, y]) = tutor.texts().into_iter().find(is_there).unwrap();
    assert!(tutor.click(x, y).texts().iter().any(is_there));
    assert!(!tutor.click(x, y).texts().iter().any(is_there));
}

#[test]
fn a_click_in_characters_hits_its_cell_and_never_a_mark() {
    let mut tutor = Tutor::open("pairs").with_graphics(Graphics { has_fine_mouse: false, ..KITTY });
    let marks = tutor.press("Tab").app.diagram().unwrap().marks;
    for cell in tutor.app.session.game.board().shape().cells() {
        let [x, y] = tutor.middle_of(cell);
        for (x, y) in [(x - 14, y - 17), (x, y), (x + 14, y + 17)] {
            assert_eq!(tutor.click(x / 9, y / 19).app.cursor(), Some(cell));
        }
    }
    assert!(tutor.app.diagram().unwrap().marks == marks);
}

const JIGSAW_KILLER: &str = r#"{"box": null, "givens": "1...............", "rules": {
    "regions": "1112122233443344",
    "cages": [{"sum": 3, "cells": ["r1c1", "r1c2"]}, {"sum": 7, "cells": ["r1c3", "r1c4"]}]}}"#;

#[test]
fn a_click_hits_its_cell_between_walls_and_in_cages() {
    let mut tutor = Tutor::open(JIGSAW_KILLER);
    let cells = tutor.press("Tab").shows("jigsaw killer").app.session.game.board().shape().cells();
    for (width, height) in [(80, 24), (64, 14)] {
        let screen = tutor.resize(width, height).screen();
        let lines = screen.lines().collect_vec();
        for cell in cells {
            let y = lines
                .iter()
                .position(|line| line.trim_start().starts_with(&format!("r{}", cell.row() + 1)));
            let x = lines[1].find(&format!("c{}", cell.col() + 1));
            tutor.click(x.unwrap() as u16, y.unwrap() as u16);
            assert_eq!(tutor.app.cursor(), Some(cell), "{screen}");
        }
    }
    let mut tutor = tutor.with_graphics(KITTY);
    for cell in cells.iter().skip(1) {
        let [x, y] = tutor.resize(80, 24).middle_of(cell);
        assert_eq!(tutor.click(x, y).app.cursor(), Some(cell));
    }
}
