use std::fs;

use super::*;

pub(super) fn game_files(tutor: &Tutor) -> Vec<std::path::PathBuf> {
    let folder = fs::read_dir(tutor.home.path().join("data/games")).unwrap();
    let paths = folder.map(|entry| entry.unwrap().path());
    paths.filter(|path| path.extension().unwrap() == "json").sorted().collect()
}

#[test]
fn merely_watching_saves_nothing() {
    let mut tutor = Tutor::open("singletons");
    tutor.press("→ → 7 s ← Tab Tab End b");
    assert!(!tutor.home.path().join("data").exists());
}

#[test]
fn a_game_comes_back_with_its_marks_and_its_undo_history() {
    let mut first = Tutor::open("singletons");
    let (mark, answer) = (first.press("Tab").false_mark(), *first.answers().last().unwrap());
    first.write(answer).press("p").write(mark);

    let mut browsing = first.another("pairs", Purpose::Browse);
    browsing.shows("your game: singletons, with 50 cells to go").press("Enter");
    assert_eq!(*browsing.app.session.game, *first.app.session.game);
    let mut other = first.another("4x4", Purpose::Puzzle);
    other.lacks("your game").press("o ↓ ↓ Enter Enter").shows("50 left");
    first.restart("singletons").press("Tab").shows("50 left").press("u u").shows("51 left");
}

#[test]
fn two_tutors_keep_their_own_games() {
    let mut first = Tutor::open("singletons");
    let answers = first.press("Tab").answers();
    first.write(answers[0]);
    let mut second = first.another("singletons", Purpose::Puzzle);
    second.press("Enter").write(answers[1]);
    first.write(answers[2]).write(answers[3]);
    let games = first.saved().into_iter().map(|saved| saved.game).collect_vec();
    assert_eq!(games.len(), 2);
    assert!(games.contains(&first.app.session.game) && games.contains(&second.app.session.game));
}

#[test]
fn a_damaged_or_newer_save_is_reported_and_left_alone() {
    for (content, report) in
        [("{\"version\": 1, \"giv", "is damaged"), ("{\"version\": 99}", "newer version")]
    {
        let mut first = Tutor::open("4x4");
        let path = game_files(first.press("Tab").make_a_move()).remove(0);
        fs::write(&path, content).unwrap();
        let mut second = first.another("4x4", Purpose::Puzzle);
        second.resize(200, 40).shows(report).press("Tab").make_a_move();
        assert_eq!(
            (fs::read_to_string(&path).unwrap().as_str(), game_files(&second).len()),
            (content, 2)
        );
    }
}

#[test]
fn theme_and_overlay_are_remembered() {
    let mut first = Tutor::open("singletons");
    let chosen = first.run("theme").run("theme").press("c Home").styled();
    assert_eq!(first.another("singletons", Purpose::Puzzle).styled(), chosen);
}

#[test]
fn a_saved_game_is_not_overwritten_by_a_new_start_on_its_puzzle() {
    let mut first = Tutor::open("4x4");
    let played = first.press("Tab").make_a_move().app.session.game.clone();
    let mut second = first.restart("4x4");
    let games = second.press("→ → Tab").make_a_move().saved();
    assert!(games.len() == 2 && games[1].game == played);
}

#[test]
fn the_warning_survives_a_burst_of_keys() {
    let mut tutor = Tutor::open("singletons");
    fs::write(tutor.home.path().join("data"), "").unwrap();
    tutor.press("Tab");
    for key in [KeyCode::Char('1'), KeyCode::Right] {
        tutor.app.handle(Event::Key(key.into()));
        tutor.app.session.save();
    }
    tutor.draw().shows("not being saved");
}

#[test]
fn two_tutors_keep_their_own_typing() {
    let mut first = Tutor::open("singletons");
    let mut second = first.another("singletons", Purpose::Puzzle);
    first.run("type in").press("1");
    second.run("type in").press("23");
    first.press("4").shows("two givens");
    drop(second);
    let mut drafts = Vec::new();
    let mut later = first.restart("singletons");
    for _ in 0..2 {
        later.run("type in").press("Enter");
        drafts.push(later.app.session.game.puzzle.givens.line().replace('.', ""));
        later = later.another("singletons", Purpose::Puzzle);
    }
    assert_eq!(drafts.iter().sorted().collect_vec(), ["123", "14"]);
    later.run("type in").shows("no givens");
}

#[test]
fn corrections_to_the_givens_are_saved_with_each_key() {
    let mut first = Tutor::open("4x4");
    let givens = first.app.session.game.puzzle.givens.clone();
    first.press("e 1342");
    let mut second = first.restart("4x4");
    assert_eq!(second.app.session.game.puzzle.givens, givens);
    second.shows("You had begun to correct").press("e Esc").shows("kept for later");
    second.press("e Enter");
    assert!(second.app.session.game.puzzle.givens.line().starts_with("1342"));
    second.another("4x4", Purpose::Puzzle).lacks("begun to correct");
}

#[test]
fn corrections_can_be_dropped() {
    let mut tutor = Tutor::open("4x4");
    tutor.press("e 1234").shows("start again").run("start again").press("Esc");
    tutor.lacks("kept for later").another("4x4", Purpose::Puzzle).lacks("begun to correct");
}

#[test]
fn an_export_says_why_it_cannot_replace_a_file() {
    let mut tutor = Tutor::open("4x4");
    let path = tutor.home.path().join("mine.txt");
    fs::write(&path, "precious").unwrap();
    let mut permissions = fs::metadata(&path).unwrap().permissions();
    permissions.set_readonly(true);
    fs::set_permissions(&path, permissions).unwrap();
    tutor.resize(200, 40).press("x End Enter Enter").paste(path.to_str().unwrap());
    tutor.press("Enter ↓ Enter").shows("the file is read-only");
    assert_eq!(fs::read_to_string(&path).unwrap(), "precious");
}

#[test]
fn a_game_that_is_only_resumed_cannot_be_deleted_by_another_tutor() {
    let mut first = Tutor::open("4x4");
    first.press("Tab").make_a_move();
    let mut second = first.restart("4x4");
    let mut third = second.press("Enter").another("6x6", Purpose::Puzzle);
    third.run("browse").press("Del ↓ Enter").shows("Another tutor has 4x4 open");
    // Where there are no locks it can be, and then it comes back.
    fs::remove_file(&game_files(&second)[0]).unwrap();
    assert_eq!(game_files(second.press("q")).len(), 1);
}

#[test]
fn hints_and_watched_steps_are_saved_once_there_is_a_game() {
    let mut tutor = Tutor::open("singletons");
    assert_eq!(tutor.press("Tab").make_a_move().press("h").saved()[0].game.hints, 1);
    assert_eq!(tutor.press("Tab Enter → → → Tab").saved()[0].game.board().empty().len(), 48);
}

#[test]
fn correcting_a_given_keeps_the_trial_and_the_history() {
    let mut tutor = Tutor::open("1..4.41.2..3.32.");
    tutor.press("Tab 2 t → 3 e").visit(Cell::new(0, 0)).press("Del Enter").shows("trying · 7 left");
    assert!(matches!(&tutor.saved()[..], [only] if only.game.trial.is_some()));
    tutor.press("t Enter u u").shows("playing · 9 left");
}

#[test]
fn a_long_game_is_written_in_the_background_and_loses_nothing() {
    let mut tutor = Tutor::open("singletons");
    tutor.press("Tab");
    for key in "12".chars().cycle().take(400).chain("uy".chars().cycle().take(301)) {
        tutor.app.handle(Event::Key(KeyCode::Char(key).into()));
        if tutor.app.session.game.journal.turns.len() > 600 {
            tutor.app.session.save();
        }
    }
    // Each write that ends wakes the tutor, which then begins the next.
    while !tutor.saved().iter().any(|saved| saved.game == *tutor.app.session.game) {
        tutor.events.recv_timeout(HANG / 10).unwrap();
        tutor.app.poll();
        tutor.app.session.save();
    }
    assert_eq!(tutor.press("y q").saved()[0].game.journal.turns.len(), 702);
}

#[test]
fn a_game_is_started_again_with_the_earlier_one_kept() {
    let mut tutor = Tutor::open("singletons");
    tutor.press("Tab").make_a_move().wait(70).run("start again").shows("51 left · 0:00");
    assert_eq!(tutor.run("start again").saved().len(), 2);
    tutor.another("pairs", Purpose::Browse).shows("with 51 cells to go");
}

#[test]
fn what_a_killed_tutor_left_half_written_is_swept_away() {
    let mut tutor = Tutor::open("4x4");
    let left = game_files(tutor.press("Tab t"))[0].with_file_name(".sudoku-tutor-Ab12Cd");
    fs::write(&left, "{").unwrap();
    tutor.another("4x4", Purpose::Puzzle);
    assert!(!left.exists());
}
