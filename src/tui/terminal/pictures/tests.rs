//! Plays a terminal: reads the pictures back, and compares them with the drawing.

use std::io::Cursor;

use base64::prelude::{BASE64_STANDARD, Engine};

use super::*;
use crate::explain::{Diagram, Overlay, Scene};
use crate::grid::Cell;
use crate::render::drawing::{Axes, Drawing, Measures, Rgb, Scheme};
use crate::testing::bundled;
use crate::tui::graphics::Graphics;

const PROTOCOLS: [Protocol; 4] =
    [Protocol::Kitty, Protocol::Iterm2, Protocol::Sixel, Protocol::WholeSixel];
const CHARACTER: Size = Size::new(9, 19);
const AREA: Rect = Rect::new(1, 1, 46, 22);
const GROUND: Rgb = Rgb([22, 22, 28]);

fn plate(protocol: Protocol, cursor: Cell) -> Plate {
    let puzzle = bundled("xy-wing");
    let diagram = Diagram::new(&puzzle, &puzzle.start(), Overlay::default());
    let scene = Scene::new(&Diagram { cursor: Some(cursor), ..diagram });
    let measures = Measures::new(scene.shape, scene.symbols, [17, 14], 44, Axes::Named(8));
    let graphics = Graphics {
        protocol,
        character: CHARACTER,
        largest: Size::MAX,
        has_fine_mouse: false,
        is_trusted: true,
    };
    Plate { area: AREA, drawing: Drawing::new(&scene, &measures, &Scheme::dark(GROUND)), graphics }
}

fn sent(projector: &mut Projector, plate: Option<Plate>) -> String {
    let mut bytes = Vec::new();
    projector.show(plate, &mut bytes).unwrap();
    String::from_utf8(bytes).unwrap()
}

fn numbers(text: &str) -> Vec<usize> {
    text.split(';').filter_map(|number| number.parse().ok()).collect()
}

/// Each pixel that is set, as its column, row and colour.
fn read_sixel(text: &str) -> Vec<(usize, usize, Rgb)> {
    let mut rest = text.strip_prefix("\x1bP0;1q").unwrap().strip_suffix("\x1b\\").unwrap();
    let (mut pixels, mut palette) = (Vec::new(), [Rgb::BLACK; 256]);
    let (mut x, mut top, mut colour, mut count) = (0, 0, 0, 1);
    while let Some(command) = rest.bytes().next() {
        let after = rest[1..].trim_start_matches(|c: char| c.is_ascii_digit() || c == ';');
        match (command, &numbers(&rest[1..rest.len() - after.len()])[..]) {
            (b'"', [1, 1, _, _]) => {}
            (b'#', &[index]) => colour = index,
            (b'#', &[index, 2, r, g, b]) => {
                palette[index] = Rgb([r, g, b].map(|it| (it * 255 / 100) as u8))
            }
            (b'!', &[times]) => count = times,
            (b'$', []) => x = 0,
            (b'-', []) => (x, top) = (0, top + 6),
            (b'?'..=b'~', []) => {
                let bits = (0..6).filter(|bit| (command - b'?') >> bit & 1 == 1);
                pixels.extend(
                    bits.cartesian_product(x..x + count)
                        .map(|(bit, x)| (x, top + bit, palette[colour])),
                );
                (x, count) = (x + count, 1);
            }
            other => panic!("{other:?}"),
        }
        rest = after;
    }
    pixels
}

fn read_png(base64: &str) -> Vec<(usize, usize, Rgb)> {
    let mut decoder = png::Decoder::new(Cursor::new(BASE64_STANDARD.decode(base64).unwrap()));
    decoder.set_transformations(png::Transformations::EXPAND);
    let mut reader = decoder.read_info().unwrap();
    let mut bytes = vec![0; reader.output_buffer_size().unwrap()];
    let width = reader.next_frame(&mut bytes).unwrap().width as usize;
    let pixel = |(index, &[red, green, blue, alpha]): (usize, &[u8; 4])| {
        assert_eq!(alpha == 0, Rgb([red, green, blue]) == GROUND);
        (index % width, index / width, Rgb([red, green, blue]))
    };
    bytes.as_chunks().0.iter().enumerate().map(pixel).collect()
}

fn read_kitty(commands: &str) -> Vec<(usize, usize, Rgb)> {
    let chunks = commands
        .split_terminator("\x1b\\")
        .filter_map(|command| command.split_once(';'))
        .collect_vec();
    for (index, (keys, data)) in chunks.iter().enumerate() {
        assert!(data.len() <= 4096 && keys.contains("q=2"));
        assert_eq!(keys.ends_with("m=0"), index + 1 == chunks.len());
    }
    read_png(&chunks.iter().map(|chunk| chunk.1).join(""))
}

#[test]
fn every_protocol_leaves_the_latest_drawing_on_the_screen() {
    for protocol in PROTOCOLS {
        let (first, last) = (plate(protocol, Cell::new(0, 0)), plate(protocol, Cell::new(4, 7)));
        let part = pixels_of(AREA, &last);
        let expected = Rasteriser::new(&last.drawing, &mut Font::default()).paint(part);
        let mut projector = Projector::default();
        let output = sent(&mut projector, Some(first)) + &sent(&mut projector, Some(last));
        let mut screen = vec![None; expected.pixels.len()];
        for tile in output.split("\x1b[").skip(1) {
            let (place, picture) = tile.split_once('H').unwrap();
            let [line, column] = numbers(place)[..] else { panic!("{place}") };
            let pixels = match protocol {
                Protocol::Kitty => read_kitty(picture),
                Protocol::Iterm2 => {
                    read_png(picture.split_once(':').unwrap().1.strip_suffix('\x07').unwrap())
                }
                Protocol::Sixel | Protocol::WholeSixel => read_sixel(picture),
            };
            for (x, y, colour) in pixels {
                screen[((line - 2) * 19 + y) * part.width() + (column - 2) * 9 + x] = Some(colour);
            }
        }
        for (shown, &index) in screen.iter().zip(&expected.pixels) {
            // Each tile picks the colours of its own edges.
            let (shown, wanted) = (shown.unwrap().0, expected.colours[usize::from(index)].0);
            assert!(
                (0..3).all(|at| shown[at].abs_diff(wanted[at]) <= 24),
                "{protocol:?}: {shown:?} for {wanted:?}"
            );
        }
    }
}

#[test]
fn only_what_has_changed_is_sent() {
    for protocol in PROTOCOLS {
        let mut projector = Projector::default();
        let mut cost = |col| sent(&mut projector, Some(plate(protocol, Cell::new(4, col)))).len();
        let [whole, again, moved] = [3, 3, 4].map(&mut cost);
        assert_eq!(again, 0);
        assert!(
            moved > 0 && (moved < whole / 2 || protocol == Protocol::WholeSixel),
            "{protocol:?}: {moved} of {whole}"
        );
    }
}

#[test]
fn every_tile_that_kitty_has_been_sent_is_deleted() {
    let ids = |output: &str| {
        output
            .split(",i=")
            .skip(1)
            .map(|rest| rest.split(',').next().unwrap().to_owned())
            .collect_vec()
    };
    let mut projector = Projector::default();
    let shown = ids(&sent(&mut projector, Some(plate(Protocol::Kitty, Cell::new(0, 0)))));
    let update = sent(&mut projector, Some(plate(Protocol::Kitty, Cell::new(8, 8))));
    assert_eq!(update.matches("a=d").count(), update.matches("a=T").count());
    let replaced = ids(&update);
    assert!(!replaced.is_empty() && replaced.iter().all(|id| shown.contains(id)));
    let deletion = sent(&mut projector, None);
    assert_eq!((deletion.matches("a=d").count(), ids(&deletion)), (shown.len(), shown));
    assert_eq!(sent(&mut projector, None), "");
}
