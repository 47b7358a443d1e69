use std::fs;

use super::*;

/// A tutor with `day one.txt` and `day two.txt` at hand, and the path of their folder.
fn with_files() -> (Tutor, String) {
    let tutor = Tutor::open("singletons");
    for name in ["day one.txt", "day two.txt"] {
        fs::write(tutor.home.path().join(name), "1..4.41.2..3.32.").unwrap();
    }
    let folder = tutor.home.path().to_str().unwrap().to_owned();
    (tutor, folder)
}

fn spellings(folder: &str) -> Vec<String> {
    let mut spellings = vec![
        format!("{folder}/day one.txt"),
        format!("\"{folder}/day one.txt\""),
        format!("'{folder}/day one.txt' "),
    ];
    if cfg!(unix) {
        spellings.push(format!("{folder}/day\\ one.txt "));
        spellings.push(format!("file://{folder}/day%20one.txt\r\n"));
    }
    spellings
}

const OPEN_PROMPT: &str = "o ↓ Enter Enter";

#[test]
fn the_prompt_has_editing_keys_and_shows_its_caret() {
    let mut tutor = Tutor::open("singletons");
    tutor.press(OPEN_PROMPT).press("qéc").shows("File qéc_").press("← ←").shows("File q│éc");
    tutor.press("Del b Home Del a End Backspace").shows("File ab_");
    tutor.press("Space cd").press_with(KeyModifiers::ALT, "b").shows("File ab │cd");
    tutor.press_with(KeyModifiers::CONTROL, "e w").shows("File ab _");
    tutor.press_with(KeyModifiers::CONTROL, "u").shows("File _");
    tutor.paste("a\x1b\x10b").shows("File ab_");
}

#[test]
fn a_path_opens_in_any_spelling_whether_typed_or_dropped() {
    let (first, folder) = with_files();
    for spelling in spellings(&folder) {
        let mut tutor = first.another("singletons", Purpose::Puzzle);
        tutor.press(OPEN_PROMPT).paste(&spelling).press("Enter").shows("day one.txt 4×4");
        let mut tutor = first.another("singletons", Purpose::Puzzle);
        tutor.paste(&spelling).shows("day one.txt 4×4");
        tutor.paste(&spelling.replace("one", "ten")).shows("There is no such file");
        tutor
            .press("o ↓ Enter")
            .paste(&spelling.replace("one", "two"))
            .press("Enter")
            .shows("two.txt 4×4");
    }
}

#[test]
fn tab_completes_a_path_or_says_why_not() {
    let (mut tutor, folder) = with_files();
    tutor.press(OPEN_PROMPT).paste(&folder).press("/d Tab").shows("Fits day one.txt day two.txt");
    tutor.press("x Tab").shows("No file's name begins like that").lacks("Fits");
    tutor.press("Backspace t Tab Enter").shows("day two.txt 4×4");
}

#[test]
fn a_quoted_name_is_saved_without_its_quotes() {
    let (mut tutor, folder) = with_files();
    tutor.press("x End Enter Enter").paste(&format!("\"{folder}/my game.txt\"")).press("Enter");
    assert!(tutor.shows("Saved").home.path().join("my game.txt").is_file());
}

#[test]
fn a_sheet_and_a_walkthrough_are_saved_under_a_suggested_name() {
    let (mut tutor, folder) = with_files();
    for (keys, name, words) in [
        ("x End ↑ ↑ Enter", "singletons-sheet.html", "answers</h1>"),
        ("x End ↑ Enter", "singletons-walkthrough.html", "1. Elimination"),
    ] {
        tutor.press(keys).shows(name).press("Home").paste(&format!("{folder}/")).press("Enter");
        let page = fs::read_to_string(tutor.shows("Saved").home.path().join(name)).unwrap();
        assert!(page.contains(words), "{name}");
    }
}
