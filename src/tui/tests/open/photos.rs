use std::fs;

use super::*;
use crate::photo::tests::sketch::Sketch;
use crate::photo::tests::{SEVEN, blanks, sample};

/// Saves the picture, and drops it on the window.
fn drop_on<'a>(tutor: &'a mut Tutor, sketch: &Sketch) -> &'a mut Tutor {
    let path = tutor.home.path().join("paper.png");
    fs::write(&path, sketch.png()).unwrap();
    tutor.paste(path.to_str().unwrap())
}

#[test]
fn a_dropped_photo_is_one_key_from_a_hint() {
    let (seven, _) = blanks().find(|&(_, digit)| digit == 7).unwrap();
    let mut tutor = Tutor::open("singletons");
    drop_on(&mut tutor, &Sketch::page(&sample().0).pencil(seven, SEVEN));
    tutor.shows("Check the reading").shows("1 of yours").shows("Exactly one solution");
    assert!(tutor.app.diagram().unwrap().tracing.is_some());
    tutor.press("h").shows("Hint").shows("paper.png");
    let game = &tutor.app.session.game;
    assert_eq!(
        (game.puzzle.givens.line(), game.progress.entries.filled()),
        (sample().0, seven.into())
    );
}

#[test]
fn the_cursor_goes_from_doubt_to_doubt_and_corrections_outlast_closing() {
    let [(first, digit), (second, _)] =
        [0, 3].map(|index| blanks().filter(|&(_, digit)| digit == 3).nth(index).unwrap());
    // Handwriting that is wrong may have been misread.
    let sketch = Sketch::page(&sample().0).pencil(first, SEVEN).pencil(second, SEVEN);
    let mut tutor = Tutor::open("singletons");
    drop_on(&mut tutor, &sketch).shows("Two cells were hard to read");
    for (keys, cell) in [("", first), ("+", second), ("+", first), (&digit.to_string(), second)] {
        assert_eq!(tutor.press(keys).app.cursor(), Some(cell));
    }
    tutor.shows("One cell was hard to read").press("Esc");
    assert_eq!(drop_on(&mut tutor, &sketch).shows("One cell was hard").app.cursor(), Some(second));
    assert!(tutor.screen().lines().take(15).any(|line| line.contains('?')));
    tutor.press("Space").lacks("hard to read").shows("1 of yours").press("Enter");
    let entry = tutor.app.session.game.progress.entries[first];
    assert_eq!(entry.map(|entry| entry.value()), Some(digit.into()));
}

#[test]
fn a_reading_without_a_solution_opens_to_be_corrected() {
    let (givens, _) = sample();
    let first = givens.chars().find(|&symbol| symbol != '.').unwrap();
    let home = Rc::new(tempfile::tempdir().unwrap());
    let path = home.path().join("app.png");
    fs::write(&path, Sketch::page(&givens.replacen('.', &first.to_string(), 1)).png()).unwrap();
    let mut tutor = Tutor::start(&Input::File(path), Purpose::Puzzle, home);
    let (mistake, _) = blanks().next().unwrap();
    tutor.shows("Check the reading").visit(mistake).shows("it is mine").press("Tab Enter");
    let game = &tutor.app.session.game;
    assert_eq!(
        (game.puzzle.givens.line(), game.progress.entries.filled()),
        (givens, mistake.into())
    );
}

#[test]
fn a_reading_is_given_other_rules() {
    let mut tutor = Tutor::open("singletons");
    drop_on(&mut tutor, &Sketch::page(&sample().0)).press("= Enter 45 → → → → → → → → Space Tab");
    tutor.shows("Check the reading").shows("Exactly one solution").press("Enter ↓ Enter");
    assert_eq!(tutor.shows("paper.png").app.session.game.puzzle.rules().cages().count(), 1);
}

#[test]
fn a_photo_whose_givens_were_corrected_leads_back_to_its_game() {
    let (page, mut tutor) = (Sketch::page(&sample().0), Tutor::open("singletons"));
    let (missed, digit) = blanks().next().unwrap();
    drop_on(&mut tutor, &page).shows("Check the reading");
    tutor.press(&"Right ".repeat(missed.col()));
    tutor.press(&format!("{digit} Tab Enter")).shows("playing");
    let corrected = tutor.app.session.game.puzzle.givens.clone();
    assert_eq!(corrected[missed].map(|it| it.value()), Some(digit as usize));

    drop_on(&mut tutor, &page).shows("Enter resumes your game").press("e");
    assert_eq!(tutor.app.session.game.puzzle.givens, corrected);
    assert_eq!(tutor.app.session.keeper.store().games(None).count(), 1);
}
