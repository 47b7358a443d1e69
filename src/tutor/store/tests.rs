use super::*;
use crate::grid::{Candidate, Cell, Digit, Progress, Symbols};
use crate::logic::Technique;
use crate::testing::bundled;
use crate::tutor::Game;
use crate::tutor::game::Marking;
use crate::tutor::skills::{Attempt, Skills};

fn version_1() -> Store {
    Store::at(&Path::new(env!("CARGO_MANIFEST_DIR")).join("tests/fixtures/version-1"))
}

#[test]
fn a_version_1_game_opens_whole() {
    let Saved { name, mut game, .. } = version_1().games(None).next().unwrap().unwrap();
    assert_eq!((name.as_str(), game.marking, game.hints), ("tiny.txt", Marking::ByHand, 2));
    assert_eq!(game.puzzle.title.as_deref(), Some("A small one"));
    assert_eq!(
        format!("{:?}", game.progress.writing(Cell::new(1, 0))),
        "Writing { entry: None, crossed: {3}, notes: {2, 3} }"
    );
    game.redo();
    assert_eq!(game.board().grid().line(), "12.4.41.2..3.321");
    while game.undo().is_some() {}
    assert_eq!(game.progress, Progress::none(game.puzzle.geometry()));
}

#[test]
fn version_1_progress_and_typing_open_whole() {
    let mut draft = Draft::of_new_puzzle();
    draft.resume(&version_1()).unwrap();
    assert_eq!(draft.puzzle().unwrap().givens.line(), "1..4............");
    let tally = Skills::load(&version_1()).unwrap().tally(Technique::named("x-wing").unwrap());
    assert_eq!([tally.unaided, tally.hinted, tally.missed], [2, 1, 3]);
}

fn played() -> Game {
    let mut game = Game::new(&crate::grid::Puzzle { symbols: Symbols::Hex, ..bundled("16x16") });
    game.enter(Candidate::new(game.board().empty().first().unwrap(), Digit::new(16).unwrap()));
    game
}

#[test]
fn without_locks_everything_is_saved_and_nothing_is_overwritten() {
    let home = tempfile::tempdir().unwrap();
    let store = Store::at(home.path());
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
    let mut second = store.games(None).next().unwrap().unwrap().slot();
    store.save("big", &games[1], &mut second).unwrap();
    store.save("big", &games[2], &mut first).unwrap();
    let hints = store.games(None).map(|saved| saved.unwrap().game.hints);
    assert_eq!(hints.sorted().collect_vec(), [1, 2]);

    let technique = &Technique::all()[0];
    Skills::default().note(technique, Attempt::Unaided, &store).unwrap();
    assert_eq!(Skills::load(&store).unwrap().tally(technique).unaided, 1);
}

#[test]
fn a_resumed_game_goes_back_into_its_own_file() {
    let home = tempfile::tempdir().unwrap();
    let store = Store::at(home.path());
    store.save("big", &played(), &mut Slot::default()).unwrap();
    let saved = store.games(None).next().unwrap().unwrap();
    store.save("big", &saved.game, &mut saved.slot()).unwrap();
    assert_eq!(store.games(None).count(), 1);
}

#[test]
fn values_out_of_range_are_damage() {
    let text = include_str!("../../../tests/fixtures/version-1/games/kept-1.json");
    for (from, to) in [
        ("\"row\":4", "\"row\":5"),
        ("\"entry\":\"2\"", "\"entry\":\"9\""),
        ("[2,2]", "[0,2]"),
        (".32.", ".32"),
        ("\"col\":2,\"entry\"", "\"col\":1,\"entry\""),
    ] {
        let home = tempfile::tempdir().unwrap();
        let store = Store::at(home.path());
        fs::write(store.prepare("games").unwrap().join("a.json"), text.replace(from, to)).unwrap();
        assert!(matches!(store.games(None).next(), Some(Err(Fault::Damaged(_)))), "{to}");
    }
}

#[test]
fn two_learners_at_once_both_count_and_a_damaged_record_is_kept() {
    let home = tempfile::tempdir().unwrap();
    let (store, technique) = (Store::at(home.path()), &Technique::all()[0]);
    for mut record in [Skills::default(), Skills::default()] {
        record.note(technique, Attempt::Unaided, &store).unwrap();
    }
    assert_eq!(Skills::load(&store).unwrap().tally(technique).unaided, 2);

    fs::write(home.path().join("progress.json"), "oops").unwrap();
    assert!(matches!(
        Skills::default().note(technique, Attempt::Missed, &store),
        Err(Fault::Damaged(_))
    ));
    assert_eq!(fs::read_to_string(home.path().join("progress.json")).unwrap(), "oops");
}
