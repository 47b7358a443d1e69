use std::time::{Duration, UNIX_EPOCH};

use tempfile::TempDir;

use super::*;
use crate::course::Lesson;
use crate::course::skills::{Attempt, Skills};
use crate::grid::{
    Cage, Candidate, Cell, CellSet, Crayon, Digit, Grid, Progress, Puzzle, Rules, Shape, Symbols,
    Variant,
};
use crate::logic::Technique;
use crate::play::Game;
use crate::play::game::Marking;
use crate::play::journal::{HintStage, MadeBy};
use crate::testing::bundled;

fn fixtures(version: u32) -> Store {
    let folder = format!("tests/fixtures/version-{version}");
    Store::at(&Path::new(env!("CARGO_MANIFEST_DIR")).join(folder))
}

/// An empty store, and the folder that has to outlive it.
fn scratch() -> (Store, TempDir) {
    let home = tempfile::tempdir().unwrap();
    (Store::at(home.path()), home)
}

fn latest(store: &Store) -> Saved {
    store.games(None).next().unwrap().unwrap()
}

#[test]
fn a_version_1_game_opens_whole() {
    let Saved { name, mut game, .. } = latest(&fixtures(1));
    assert_eq!((name.as_str(), game.marking, game.hints), ("tiny.txt", Marking::ByHand, 2));
    assert_eq!(game.puzzle.title.as_deref(), Some("A small one"));
    let writing = game.progress.writing(Cell::new(1, 0));
    assert_eq!(format!("{:?} {:?}", writing.crossed, writing.notes), "{3} {2, 3}");
    game.redo();
    assert_eq!(game.board().grid().line(), "12.4.41.2..3.321");
    while game.undo().is_some() {}
    assert_eq!(game.progress, Progress::none(game.puzzle.rules()));
}

#[test]
fn a_version_1_game_gets_a_date_and_a_journal_and_loses_nothing_when_saved_again() {
    let mut game = latest(&fixtures(1)).game;
    assert!(game.last_played.take().is_some());
    game.redo();
    let turns = game.journal.turns.iter().map(|turn| (turn.by, turn.clock)).collect_vec();
    let untimed = (MadeBy::Unknown, None);
    assert_eq!(turns, [untimed, untimed, (MadeBy::Redo, Some(Duration::ZERO))]);
    assert_eq!(game.beginning(), Progress::none(game.puzzle.rules()));

    let (store, _home) = scratch();
    store.save("tiny.txt", &game, &mut Slot::default()).unwrap();
    let again = latest(&store).game;
    assert_eq!(Game { last_played: None, ..again }, game);
}

const VERSION_2: &str = include_str!("../../tests/fixtures/version-2/games/kept-1.json");

#[test]
fn a_version_2_game_opens_whole_and_is_written_as_it_was() {
    let file: save_format::GameFile = parse(Path::new(""), VERSION_2.as_bytes()).unwrap();
    let game = file.game().unwrap();
    assert_eq!(game.clock, Duration::from_millis(61_500));
    assert_eq!(game.last_played, Some(UNIX_EPOCH + Duration::from_secs(1_700_000_000)));
    let colours = game.progress.colours_of(Cell::new(1, 0));
    assert_eq!(colours.cell, Some(Crayon::ALL[1]));
    assert_eq!(
        format!("{:?}", Crayon::ALL.map(|crayon| colours.marks_in(crayon))),
        "[{2}, {}, {}, {3}]"
    );
    assert_eq!(game.journal.turns[1].hints[0].stage, HintStage::Move);
    assert_eq!(game.beginning(), Progress::none(game.puzzle.rules()));
    assert_eq!(game.trial.as_ref().unwrap().board().grid().line(), "1234.41.2..3.32.");

    let written = encode(save_format::GameFile::new(&file.name, &game)).unwrap();
    let expected = VERSION_2.trim_end().replace(r#""version":2"#, r#""version":3"#);
    assert_eq!(String::from_utf8(written).unwrap(), expected);
}

const VERSION_3: &str = include_str!("../../tests/fixtures/version-3/games/kept-1.json");

fn struck(game: &Game) -> String {
    format!("{:?}", game.progress.struck.iter().map(|struck| struck.digits).collect_vec())
}

#[test]
fn a_version_3_game_opens_with_its_rules_and_strikes_and_is_written_as_it_was() {
    let Saved { name, mut game, .. } = latest(&fixtures(3));
    let written = encode(save_format::GameFile::new(&name, &game)).unwrap();
    assert_eq!(String::from_utf8(written).unwrap(), VERSION_3.trim_end());
    assert!(Puzzle { title: None, ..crate::testing::puzzle(VERSION_3) } == game.snapshot());

    assert_eq!(game.puzzle.rules().variant().name().unwrap(), "diagonal killer");
    assert_eq!(struck(&game), "[{2, 3}]");
    game.redo();
    assert_eq!(struck(&game), "[{2, 3}, {1, 4}]");
    while game.undo().is_some() {}
    assert_eq!(game.progress, Progress::none(game.puzzle.rules()));
}

fn is_damaged(text: &str) -> bool {
    let (store, _home) = scratch();
    fs::write(store.prepare("games").unwrap().join("a.json"), text).unwrap();
    matches!(store.games(None).next(), Some(Err(Fault::Damaged(_))))
}

#[test]
fn a_strike_or_a_rule_that_does_not_fit_is_damage() {
    for (from, to) in [
        (r#"["23"]"#, r#"["24"]"#),
        (r#""row":1,"col":1,"struck""#, r#""row":1,"col":2,"struck""#),
        (r#""r1c2""#, r#""r1c5""#),
        ("diagonals", "knights"),
        (r#""rules""#, r#""laws""#),
    ] {
        assert!(is_damaged(&VERSION_3.replace(from, to)), "{to}");
    }
}

#[test]
fn a_corrected_cage_loses_its_strikes_and_the_others_keep_theirs() {
    let game = latest(&fixtures(3)).game;
    let corrected = |change: fn(&mut Variant)| {
        let mut variant = game.puzzle.rules().variant().clone();
        change(&mut variant);
        let mut puzzle = game.puzzle.under(&Rules::new(game.puzzle.shape(), variant).unwrap());
        puzzle.givens[Cell::new(0, 0)] = Digit::new(1);
        let mut game = game.with_givens(&puzzle);
        game.redo();
        assert_eq!(save_format::GameFile::new("", &game).game().as_ref(), Some(&game));
        struck(&game)
    };
    assert_eq!(corrected(|variant| variant.cages[1].sum += 1), "[{2, 3}, {1, 4}]");
    assert_eq!(corrected(|variant| variant.cages[0].sum += 1), "[]");
}

/// Empty grids under several rules. The last has a side that allows no boxes.
fn variants() -> Vec<Puzzle> {
    let (tall, five) = (Shape::new(3, 2).unwrap(), Shape::for_jigsaw(5).unwrap());
    let column = |col| five.cells().iter().filter(|cell| cell.col() == col).collect();
    let cage = |sum| vec![Cage { cells: [Cell::new(0, 0), Cell::new(0, 1)].into(), sum }];
    [
        (Shape::USUAL, Variant::default()),
        (Shape::USUAL, Variant { diagonals: true, ..Variant::default() }),
        (Shape::USUAL, Variant { windows: true, ..Variant::default() }),
        (tall, Variant { cages: cage(5), ..Variant::default() }),
        (tall, Variant { cages: cage(6), ..Variant::default() }),
        (five, Variant { regions: Some((0..5).map(column).collect()), ..Variant::default() }),
    ]
    .map(|(shape, variant)| Puzzle::new(Grid::empty(&Rules::new(shape, variant).unwrap())))
    .into()
}

#[test]
fn the_same_givens_under_other_rules_are_another_game() {
    let (store, _home) = scratch();
    for puzzle in variants() {
        store.save("a", &Game::new(&puzzle), &mut Slot::default()).unwrap();
    }
    for puzzle in variants() {
        let saved = store.games(Some(&puzzle)).flatten().exactly_one().ok().unwrap();
        let text = fs::read_to_string(saved.slot().path().unwrap()).unwrap();
        assert_eq!(crate::testing::puzzle(&text).givens, puzzle.givens);
        assert_eq!(text.contains(r#""box":{"#), puzzle.rules().as_classic().is_none());
    }
}

#[test]
fn the_names_of_files_stay_as_they_are() {
    let stems = [VERSION_2, VERSION_3].map(|text| games::stem(&crate::testing::puzzle(text)));
    assert_eq!(stems, ["6fb50dc38d827fad", "e9beecf9b355bbda"]);
}

#[test]
fn a_draft_keeps_its_rules_whether_or_not_they_are_finished() {
    let cell = |name| CellSet::from(Cell::named(name).unwrap());
    let unfinished = Variant {
        regions: Some(vec![cell("r2c2"), CellSet::EMPTY, cell("r1c1") | cell("r2c2")]),
        cages: vec![Cage { cells: cell("r3c3"), sum: 0 }, Cage { cells: cell("r1c1"), sum: 77 }],
        windows: true,
        diagonals: false,
    };
    let mut stored = Draft::of_new_puzzle();
    stored.resume(&fixtures(3)).unwrap();
    assert_eq!((stored.puzzle().unwrap().shape().side(), stored.variant()), (5, &unfinished));

    for puzzle in variants() {
        let bare = puzzle.under(Rules::classic(puzzle.shape()));
        for (variant, expected) in [(puzzle.rules().variant(), &puzzle), (&unfinished, &bare)] {
            let home = tempfile::tempdir().unwrap();
            let (mut draft, mut again) = (Draft::of_new_puzzle(), Draft::of_new_puzzle());
            draft.keep_drawn(&bare, variant.clone());
            draft.save(&Store::at(home.path())).unwrap();
            again.resume(&Store::at(home.path())).unwrap();
            assert_eq!(again.variant(), variant);
            assert_eq!(again.puzzle().unwrap().givens, expected.givens);
        }
    }
}

#[test]
fn a_chapter_keeps_the_rules_of_its_puzzle() {
    let lesson = Lesson::named("pointing").unwrap();
    let stored = Skills::load(&fixtures(3)).unwrap().course;
    let puzzle = stored.puzzle(lesson).unwrap();
    assert!(puzzle.rules().variant().diagonals && stored.lesson_of(&puzzle) == Some(lesson));

    for set in variants() {
        let mut course = Skills::default().course;
        course.set_puzzle(lesson, &set);
        assert_eq!(course.puzzle(lesson).unwrap().givens, set.givens);
        for other in variants() {
            assert_eq!(course.lesson_of(&other).is_some(), other == set);
        }
    }
}

#[test]
fn a_saved_game_of_either_version_is_input_without_its_pencilled_trial() {
    for text in [include_str!("../../tests/fixtures/version-1/games/kept-1.json"), VERSION_2] {
        assert_eq!(crate::testing::puzzle(text).position().grid().line(), "12.4.41.2..3.32.");
    }
}

#[test]
fn version_1_progress_and_typing_open_whole() {
    let mut draft = Draft::of_new_puzzle();
    draft.resume(&fixtures(1)).unwrap();
    assert_eq!(draft.puzzle().unwrap().givens.line(), "1..4............");
    let tally = Skills::load(&fixtures(1)).unwrap().tally(Technique::named("x-wing").unwrap());
    assert_eq!([tally.unaided, tally.hinted, tally.missed], [2, 1, 3]);
}

fn played() -> Game {
    let mut game = Game::new(&Puzzle { symbols: Symbols::Hex, ..bundled("16x16") });
    game.enter(Candidate::new(game.board().empty().first().unwrap(), Digit::new(16).unwrap()));
    game
}

#[test]
fn without_locks_everything_is_saved_and_nothing_is_overwritten() {
    let (store, _home) = scratch();
    let mut games = [played(), played(), played()];
    games[1].hints = 1;
    games[2].hints = 2;
    // A folder in the place of each lock file makes locking fail.
    for number in [1, 2] {
        store.prepare(&format!("games/{}-{number}.lock", games::stem(&games[0].puzzle))).unwrap();
    }
    store.prepare("progress.lock").unwrap();

    let mut first = Slot::default();
    store.save("big", &games[0], &mut first).unwrap();
    let mut second = latest(&store).slot();
    store.save("big", &games[1], &mut second).unwrap();
    store.save("big", &games[2], &mut first).unwrap();
    let hints = store.games(None).map(|saved| saved.unwrap().game.hints);
    assert_eq!(hints.sorted().collect_vec(), [1, 2]);

    let technique = Technique::elimination();
    Skills::update(&store, |skills| skills.note(technique, Attempt::Unaided, UNIX_EPOCH)).unwrap();
    assert_eq!(Skills::load(&store).unwrap().tally(technique).unaided, 1);
}

#[test]
fn values_out_of_range_are_damage() {
    for (from, to) in [
        ("\"row\":4", "\"row\":5"),
        ("\"entry\":\"2\"", "\"entry\":\"9\""),
        ("[2,2]", "[0,2]"),
        ("\"colour\":2", "\"colour\":5"),
        ("\"4\":\"3\"", "\"0\":\"3\""),
        ("\"col\":3,\"entry\"", "\"col\":2,\"entry\""),
        ("\"by\":\"undo\"", "\"by\":\"magic\""),
        (".32.", ".32"),
        ("\"col\":2,\"entry\"", "\"col\":1,\"entry\""),
    ] {
        assert!(is_damaged(&VERSION_2.replace(from, to)), "{to}");
    }
}

#[test]
fn two_learners_at_once_both_count_and_a_damaged_record_is_kept() {
    let ((store, home), technique) = (scratch(), Technique::elimination());
    let note = || Skills::update(&store, |it| it.note(technique, Attempt::Unaided, UNIX_EPOCH));
    note().and(note()).unwrap();
    assert_eq!(Skills::load(&store).unwrap().tally(technique).unaided, 2);

    fs::write(home.path().join("progress.json"), "oops").unwrap();
    assert!(matches!(note(), Err(Fault::Damaged(_))));
    assert_eq!(fs::read_to_string(home.path().join("progress.json")).unwrap(), "oops");
}
