//! What holds for any puzzle and any bytes.

use rand::RngExt;
use rand::rngs::ChaCha8Rng;
use rand::seq::{IndexedRandom, IteratorRandom};

use super::*;
use crate::format::write;
use crate::grid::{Board, Candidate, Progress, Rules, Shape};
use crate::testing::{SHAPES, empty_board, seeded};

/// Some givens that do not clash, and a few moves.
fn random_game(shape: Shape, rng: &mut ChaCha8Rng) -> Puzzle {
    let mut board = empty_board(shape);
    let mut pick = |board: &Board| board.all_marks().candidates(shape).choose(rng);
    for _ in 0..shape.cells().len() * 2 / 5 {
        pick(&board).into_iter().for_each(|given| board.place(given));
    }
    let (puzzle, mut progress) =
        (Puzzle::new(board.grid().clone()), Progress::none(Rules::classic(shape)));
    if let Some(entry) = pick(&board) {
        progress.entries[entry.cell] = Some(entry.digit);
        board.place(entry);
    }
    for Candidate { cell, digit } in (0..3).filter_map(|_| pick(&board)) {
        progress.crossed[cell] |= digit.into();
    }
    Puzzle { progress: Some(Box::new(progress)), title: Some("=A1, \"b\" #3".into()), ..puzzle }
}

#[test]
fn streams_of_every_format_read_back() {
    let mut rng = seeded(6);
    for (rows, cols) in SHAPES.into_iter().chain([(3, 2), (2, 5)]).cycle().take(40) {
        let shape = Shape::new(rows, cols).unwrap();
        let games = [(); 3].map(|()| random_game(shape, &mut rng));
        for &format in Format::ALL {
            if shape.side() != 9 && matches!(format, Format::Sdk | Format::Library) {
                assert!(write(&games[0], format).is_err());
                continue;
            }
            let texts = games.each_ref().map(|game| as_text(game, format));
            let text = texts.join(if texts[0].lines().count() > 1 { "\n" } else { "" });
            let found = readings(&text);
            assert_eq!(found.len(), games.len(), "{text}");
            for (game, found) in games.iter().zip(found) {
                let Parsed { puzzle, others, .. } = found.unwrap_or_else(|error| panic!("{error}"));
                let read = others.into_iter().chain([puzzle]).find(|p| p.shape() == shape);
                assert_same(game, &read.unwrap(), format);
            }
        }
    }
}

fn assert_same(game: &Puzzle, read: &Puzzle, format: Format) {
    let shown = |puzzle| as_text(puzzle, Format::Sukaku);
    match format {
        Format::Json => assert_eq!(read, game),
        Format::Library => {
            assert_eq!((&read.givens, &read.progress), (&game.givens, &game.progress))
        }
        Format::Sdk => assert_eq!((&read.givens, &read.title), (&game.givens, &game.title)),
        Format::Marks | Format::Sukaku => assert_eq!(shown(read), shown(game)),
        _ => assert_eq!(read.givens, game.givens, "{format:?}"),
    }
}

#[test]
fn mangled_files_give_puzzles_or_clean_messages() {
    let mut rng = seeded(7);
    let game = random_game(Shape::USUAL, &mut rng);
    let mut samples = Format::ALL.iter().map(|&f| write(&game, f).unwrap()).collect_vec();
    samples.push(format!("<opensudoku>\n<game data='{PUZZLE}'/></opensudoku>"));
    samples.push(format!("b = [{}]", rows(PUZZLE, "None", ",", "[{}],\n")));
    samples.push(format!("https://a.b/?bd=S9B{PUZZLE}{PUZZLE}\n2x2:a1b2_3j\n"));
    let killer = puzzle(
        "1..4.41.2..3.32.,regions=AAABABBBCCCDCDDD,cages=aabbcddecffeggg.,sums=3,7,5,5,5,5,9",
    );
    samples.push(one_line(&killer));
    samples.push(write::with_rules(&write(&killer, Format::Grid).unwrap(), killer.rules()));
    samples.extend(write::link(&killer, write::Site::SudokuPad));
    samples.push("3 = r1c1 r1c2\n7 (0,2) (0,3)\n5 B1 C1\n4jk:a2n,b_d_ca_____aa,aaa_ab_a_______a_,3a7a5_5a5a5b9b1".into());
    for _ in 0..4000 {
        let mut bytes = samples.choose(&mut rng).unwrap().clone().into_bytes();
        for _ in 0..rng.random_range(1..6) {
            let start = rng.random_range(0..=bytes.len());
            let end = bytes.len().min(start + rng.random_range(0..4));
            let donor = samples.choose(&mut rng).unwrap().as_bytes();
            let (stray, from) = ([rng.random()], rng.random_range(0..donor.len()));
            let piece = if rng.random() { &stray } else { &donor[from..donor.len().min(from + 9)] };
            bytes.splice(start..end, piece.iter().copied());
        }
        let found = readings(&bytes);
        assert!(!found.is_empty());
        for found in found {
            let text = match found {
                Ok(Parsed { puzzle, layout, .. }) => layout.fill(&puzzle.givens, puzzle.symbols),
                Err(error) => error.to_string(),
            };
            assert!(!text.contains(|c: char| c.is_control() && !"\n\r\t".contains(c)), "{text:?}");
        }
    }
}
