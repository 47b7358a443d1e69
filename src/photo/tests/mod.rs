//! Pictures that we draw, read from end to end.

pub mod sketch;

use image::{ImageFormat, RgbImage, imageops};

use self::sketch::{BLUE, INK, Sketch, encoded, photographed};
use super::*;
use crate::grid::{Cell, CellSet};
use crate::input::{Input, load};
use crate::render::drawing::{Rgb, Typeface};
use crate::testing;
use crate::testing::solution_of;

const WHITE: Rgb = Rgb([255; 3]);
pub const SEVEN: &[(u8, u8)] = &[(2, 1), (5, 0), (8, 1), (6, 4), (4, 9)];
const FOUR: &[(u8, u8)] = &[(6, 9), (6, 0), (1, 6), (9, 5)];
/// A digit that has been struck out.
const SCRAWL: &[(u8, u8)] =
    &[(2, 2), (7, 1), (2, 5), (8, 4), (1, 7), (7, 7), (3, 1), (4, 8), (6, 2), (6, 9), (2, 4)];

/// The givens and the solution of a bundled puzzle, as lines.
pub fn sample() -> (String, String) {
    let puzzle = testing::bundled("xy-wing");
    (puzzle.givens.line(), solution_of(&puzzle.start()).line())
}

/// The blank cells, with their digits in the solution.
pub fn blanks() -> impl Iterator<Item = (Cell, u8)> {
    let (givens, solution) = sample();
    let cells = givens.into_bytes().into_iter().zip(solution.into_bytes()).enumerate();
    cells
        .filter(|(_, (given, _))| *given == b'.')
        .map(|(at, (_, digit))| (Cell::new(at / 9, at % 9), digit - b'0'))
}

fn line_of(digits: impl IntoIterator<Item = (Cell, u8)>) -> String {
    let mut line = [b'.'; 81];
    digits.into_iter().for_each(|(cell, digit)| line[9 * cell.row() + cell.col()] = b'0' + digit);
    String::from_utf8(line.into()).unwrap()
}

fn read_file(mut bytes: &[u8]) -> Result<Transcript, Unreadable> {
    assert!(is_picture(bytes));
    read(PictureSource::File(&mut bytes))
}

fn refusal(bytes: &[u8]) -> String {
    read_file(bytes).map(|read| read.puzzle).unwrap_err().to_string()
}

fn png(picture: &RgbImage) -> Vec<u8> {
    encoded(picture, ImageFormat::Png)
}

/// Checks the givens, and returns the entries and the doubts.
#[track_caller]
fn beyond_givens(bytes: &[u8]) -> (String, CellSet) {
    let read = read_file(bytes).unwrap();
    assert_eq!(read.puzzle.givens.line(), sample().0);
    (read.puzzle.progress.map_or(line_of([]), |progress| progress.entries.line()), read.doubts)
}

#[track_caller]
fn assert_reads_cleanly(bytes: &[u8]) {
    assert_eq!(beyond_givens(bytes), (line_of([]), CellSet::EMPTY));
}

#[test]
fn each_format_is_read_light_or_dark() {
    let light = Sketch::page(&sample().0).picture();
    assert_reads_cleanly(&encoded(&light, ImageFormat::Jpeg));
    let dark = Sketch::classic(INK, Rgb([200; 3])).givens(&sample().0).picture();
    assert_reads_cleanly(&encoded(&dark, ImageFormat::WebP));
}

#[test]
fn ink_on_a_transparent_ground_is_read_from_a_clipboard() {
    let page = Sketch::classic(WHITE, INK).givens(&sample().0).picture();
    let bytes = page.pixels().flat_map(|pixel| [0, 0, 0, !pixel[0]]).collect();
    let pixmap = Pixmap { width: page.width() as usize, height: page.height() as usize, bytes };
    assert_eq!(read(PictureSource::Pixmap(pixmap)).unwrap().puzzle.givens.line(), sample().0);
}

#[test]
fn a_poor_photo_is_read_whichever_way_up_it_is() {
    let page = Sketch::page(&sample().0).picture();
    for degrees in [8.0, 115.0, 170.0, 235.0] {
        assert_reads_cleanly(&encoded(&photographed(&page, degrees), ImageFormat::Jpeg));
    }
}

#[test]
fn exif_can_mirror_a_photo() {
    let mirrored = imageops::flip_horizontal(&Sketch::page(&sample().0).picture());
    let mut file = encoded(&mirrored, ImageFormat::Jpeg);
    let orientation_2 =
        b"\xff\xe1\0\x22Exif\0\0MM\0\x2a\0\0\0\x08\0\x01\x01\x12\0\x03\0\0\0\x01\0\x02\0\0\0\0\0\0";
    file.splice(2..2, *orientation_2);
    assert_reads_cleanly(&file);
}

#[test]
fn the_puzzle_is_chosen_over_a_small_solution_beside_it() {
    let (givens, solution) = sample();
    let mut page = RgbImage::from_pixel(780, 480, image::Rgb([250, 248, 240]));
    imageops::overlay(&mut page, &raster::halved(&Sketch::page(&solution).picture()), 10, 30);
    imageops::overlay(&mut page, &Sketch::page(&givens).picture(), 280, 0);
    assert_reads_cleanly(&png(&page));
    let caveat = |file: Vec<u8>| read_file(&file).unwrap().caveat();
    assert!(caveat(png(&page)).unwrap().contains("several grids"));
    assert_eq!(caveat(Sketch::page(&givens).png()), None);
}

#[test]
fn entries_are_told_by_colour_or_by_stroke_and_a_wrong_one_stays_wrong() {
    let mut entries: Vec<_> = blanks().step_by(4).collect();
    entries[2].1 = entries[2].1 % 9 + 1;
    let entries = line_of(entries);
    for (weight, colour) in [(600, BLUE), (250, INK)] {
        let screen = Sketch::page(&sample().0).digits(&entries, weight, colour);
        assert_eq!(beyond_givens(&screen.png()), (entries.clone(), CellSet::EMPTY));
    }
}

#[test]
fn pencil_marks_are_not_digits() {
    let marks: [&[u8]; 5] = [&[5], &[1, 2, 3, 4, 5, 6, 7, 8, 9], &[2, 5, 8], &[4, 6], &[7]];
    let marked = blanks().zip(marks.iter().cycle());
    let screen = marked
        .fold(Sketch::page(&sample().0), |screen, ((cell, _), marks)| screen.marks(cell, marks));
    assert_reads_cleanly(&screen.png());
}

#[test]
fn digits_as_small_as_pencil_marks_are_read_where_all_are() {
    let small = Typeface { height: 9, weight: 600 };
    assert_reads_cleanly(&Sketch::page("").set(&sample().0, small, INK).png());
}

#[test]
fn handwriting_is_read_where_it_is_clear_and_doubted_where_it_is_wrong_or_illegible() {
    let holding = |wanted| blanks().find(|&(_, digit)| digit == wanted).unwrap().0;
    let (seven, four, mistaken, scrawled) = (holding(7), holding(4), holding(2), holding(1));
    let page = Sketch::page(&sample().0).pencil(seven, SEVEN).pencil(four, FOUR);
    let page = page.pencil(mistaken, FOUR).pencil(scrawled, SCRAWL);
    let written = line_of([(seven, 7), (four, 4), (mistaken, 4)]);
    assert_eq!(beyond_givens(&page.png()), (written, [mistaken, scrawled].into()));
}

#[test]
fn commands_are_told_of_doubts_and_their_json_reads_back() {
    let (cell, _) = blanks().find(|&(_, digit)| digit == 3).unwrap();
    let file = tempfile::NamedTempFile::new().unwrap();
    std::fs::write(&file, Sketch::page(&sample().0).pencil(cell, SEVEN).png()).unwrap();
    let loaded =
        load(&Input::File(file.path().into()), Default::default()).next().unwrap().unwrap();
    assert_eq!(loaded.remark, Some(format!("check {cell} against the picture")));
    let json = crate::format::with_doubts(&loaded.puzzle, loaded.transcript.unwrap().doubts);
    assert!(json.contains(&format!(
        r#""doubts":[{{"row":{},"col":{}}}]"#,
        cell.row() + 1,
        cell.col() + 1
    )));
    assert_eq!(testing::puzzle(&json), loaded.puzzle);
}

#[test]
fn the_search_settles_an_unclear_given_and_owns_up_to_a_long_shot() {
    let puzzle = testing::bundled("xy-wing");
    let given = puzzle.givens.placed().next().unwrap();
    let row = puzzle.givens.placed().filter(|other| other.cell.row() == given.cell.row());
    let clashing = row.last().unwrap().digit;
    for (chance, doubts) in [(0.3, CellSet::EMPTY), (0.02, given.cell.into())] {
        let sight = |cell| match puzzle.givens[cell] {
            _ if cell == given.cell => {
                Sight::printed(cell, &[(given.digit, chance), (clashing, 1.0 - chance)])
            }
            digit => Sight::printed(cell, digit.map(|digit| (digit, 1.0)).as_slice()),
        };
        let sights: Vec<_> = puzzle.shape().cells().iter().map(sight).collect();
        let read = Transcript::of(&sights, Straightened::default()).unwrap();
        assert_eq!((&read.puzzle.givens, read.doubts), (&puzzle.givens, doubts));
    }
}

#[test]
fn clear_digits_that_make_no_proper_puzzle_are_refused_as_they_are() {
    let (givens, _) = sample();
    let first = givens.chars().find(|&symbol| symbol != '.').unwrap();
    let clashing = givens.replacen('.', &first.to_string(), 1);
    let open = ".".repeat(18) + &givens[18..];
    for line in [clashing, open] {
        let message = refusal(&Sketch::page(&line).png());
        assert!(
            message.contains("fit no classic puzzle with one solution") && message.ends_with(&line),
            "{message}"
        );
    }
}

#[test]
fn other_kinds_of_grid_are_named() {
    let stairs = |row: usize, col: usize| row / 3 * 3 + (col + row % 3 + 8) % 9 / 3;
    let scattered = |side: usize| {
        (0..side * side).map(|at| ['3', '.', '.', '1', '.', '2', '.'][at % 7]).collect::<String>()
    };
    let sized = |rows, cols| {
        let region = |row, col| row / rows * rows + col / cols;
        Sketch::ruled(rows * cols, WHITE, INK, region).givens(&scattered(rows * cols))
    };
    for (sketch, words) in [
        (Sketch::ruled(9, WHITE, INK, stairs).givens(&scattered(9)), "irregular regions"),
        (Sketch::page("").cages(), "has cages"),
        (Sketch::page(""), "too few legible digits"),
        (sized(2, 2), "4×4"),
        (sized(2, 3), "6×6"),
        (sized(2, 4), "8×8"),
        (sized(3, 4), "12×12"),
    ] {
        let message = refusal(&sketch.png());
        assert!(message.contains(words), "{words}: {message}");
    }
}

#[test]
fn a_picture_without_a_whole_grid_is_refused() {
    let page = Sketch::page(&sample().0).picture();
    let part = |width, height| png(&imageops::crop_imm(&page, 0, 0, width, height).to_image());
    assert!(refusal(&part(476, 400)).contains("outside the picture"));
    for (width, height) in [(1, 1), (476, 1), (95, 95)] {
        assert!(refusal(&part(width, height)).starts_with("no Sudoku grid"));
    }
}

#[test]
fn files_that_cannot_be_decoded_say_why() {
    let page = Sketch::page(&sample().0).picture();
    for format in [ImageFormat::Png, ImageFormat::Jpeg, ImageFormat::WebP] {
        let file = encoded(&page, format);
        for length in [20, file.len() / 2] {
            assert!(refusal(&file[..length]).contains("damaged"), "{format:?} of {length} bytes");
        }
    }
    let mut enormous = encoded(&page, ImageFormat::Jpeg);
    let frame = enormous.windows(2).position(|marker| marker == [0xff, 0xc0]).unwrap();
    enormous[frame + 5..frame + 9].fill(0x30);
    assert!(refusal(&enormous).contains("too large"));
    assert!(
        refusal(b"\0\0\0\x18ftypheic\0\0\0\0").starts_with("HEIC files cannot be read; export")
    );
    assert!(!is_picture(b"BMW club puzzle of the week") && !is_picture(b"P1 is the first puzzle"));
}
