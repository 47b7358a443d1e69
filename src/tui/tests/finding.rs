use super::*;

#[test]
fn the_menu_lists_actions_with_their_keys_and_narrows_as_words_are_typed() {
    let mut tutor = Tutor::open("singletons");
    tutor.press("/").shows("› o Open").shows("s Solve at once").lacks("One step");
    tutor.press("back Space watch").shows("› b Watch backtracking").lacks("Theme");
    tutor.press("Enter").shows("guesses 0");
}

#[test]
fn the_words_that_people_type_are_found_but_not_inside_others() {
    let mut tutor = Tutor::open(SMALL_KILLER);
    for (way, words, line) in [
        ("", "answer", "s Solve"),
        ("", "photo", "o Open"),
        ("", "jigsaw", "n New puzzle"),
        ("", "eureka", "Forum notation"),
        ("", "als", "The course"),
        ("", "restart", "Start again"),
        ("Tab", "start over", "Start again"),
        ("", "reset", "Start again"),
        ("", "45", "+ Killer"),
        ("", "sum", "+ Killer"),
    ] {
        tutor.press(way).press("/").paste(words).shows(&format!("› {line}")).press("Esc");
    }
    tutor.press("Tab /hown").shows("No action");
}

#[test]
fn each_action_of_a_pair_of_keys_has_its_own_line() {
    let mut tutor = Tutor::open("singletons");
    tutor.press("Tab /redo").shows("› y Redo a move").shows("u Undo a move");
}

#[test]
fn the_menu_leaves_out_what_does_not_apply() {
    let mut tutor = Tutor::open("4x4");
    for absent in ["resume", "next Space puzzle", "undo"] {
        tutor.press("/").press(absent).shows("No action of this screen");
        tutor.press("Enter").shows("No action of this screen").press("Esc");
    }
    tutor.press("End /answer").shows("No action of this screen");
}

#[test]
fn letters_in_the_menu_are_text_and_a_key_finds_its_action() {
    let mut tutor = Tutor::open("4x4");
    tutor.press("/q").shows("› q Quit");
    assert!(tutor.app.take_request().is_none());
    tutor.press("Backspace").paste("notation").shows("› Forum notation");
}

#[test]
fn choosing_the_digits_line_writes_nothing() {
    let mut tutor = Tutor::open("4x4");
    tutor.press("Tab").run("write a digit").shows("1-4: Write a digit");
    assert!(tutor.app.session.game.progress.entries.filled().is_empty());
}

#[test]
fn the_help_leads_to_the_menu_of_the_screen_underneath() {
    Tutor::open("singletons").press("?").run("solve at once").shows("Solved");
}

#[test]
fn help_fits_one_screen_with_its_legend_and_speaks_of_this_grid() {
    for way in ["", "Tab", "b", "e", "a", "s"] {
        let mut tutor = Tutor::open("6x6");
        tutor.press(way).press("?").shows("Move").shows("then false").shows("A cell sees");
        tutor.lacks("more lines").lacks("1-9");
    }
    Tutor::open("6x6").press("?").shows("1-6 one digit").shows("Solve h hint s solve");
    Tutor::open("6x6").press("Tab ?").shows("1-6 write Del erase u/y undo").lacks("colour a mark");
    Tutor::open("6x6").run("watch the loop").press("?").shows("PgDn next digit");
}
