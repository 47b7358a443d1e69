use super::*;
use crate::testing::puzzle;

/// Chooses an entry of the export menu, and returns what it copied.
fn copy(tutor: &mut Tutor, entry: &str) -> String {
    let chosen = format!("› Copy {entry}");
    tutor.press("x").press_until("↓", |tutor| tutor.has(&chosen)).press("Enter");
    tutor.app.session.outbox.copied.take().unwrap()
}

#[test]
fn a_step_is_copied_as_a_forum_post_whose_grid_is_its_position() {
    let mut tutor = Tutor::open("xy-wing");
    tutor.press("x").lacks("forum post").press("Esc");
    tutor.press_until("PgDn", |tutor| tutor.has("XY-Wing") && tutor.has("shows why"));
    let post = copy(&mut tutor, "This step");
    let (code, words) = post.strip_prefix("[code]\n").unwrap().split_once("[/code]\n").unwrap();
    let givens = tutor.app.session.game.puzzle.givens.line();
    assert_eq!(code, format!("{}\n{givens}\n", copy(&mut tutor, "The position, as a grid")));
    assert!(words.starts_with("[b]XY-Wing[/b]: (") && words.contains(" => "), "{words}");
    assert_eq!(words.lines().count(), 1, "{words}");
}

#[test]
fn a_sudokuwiki_link_keeps_givens_entries_and_marks() {
    let mut tutor = Tutor::open("singletons");
    let zeros = tutor.app.session.game.puzzle.givens.line().replace('.', "0");
    assert_eq!(
        copy(&mut tutor, "A SudokuWiki"),
        format!("https://www.sudokuwiki.org/sudoku.htm?bd={zeros}")
    );

    let answer = *tutor.press("Tab").answers().last().unwrap();
    let mark = tutor.write(answer).false_mark();
    let link = copy(tutor.press("p").write(mark), "A SudokuWiki");
    let game = &tutor.app.session.game;
    assert!(link.contains("?bd=S9B") && !game.board().has(mark));
    assert_eq!(puzzle(&link).givens, game.puzzle.givens);
    assert_eq!(puzzle(&link).position(), game.board());
}

#[test]
fn a_sudoku_exchange_link_holds_the_givens_of_a_9x9() {
    let mut tutor = Tutor::open("singletons");
    let link = copy(tutor.press("→ →"), "A Sudoku Exchange");
    assert!(link.starts_with("https://sudokuexchange.com/play/?s="));
    assert_eq!(puzzle(&link).position(), tutor.app.session.game.puzzle.start());
    Tutor::open("6x6").press("→ x").shows("forum post").lacks("link");
}

#[test]
fn the_post_and_a_link_can_be_saved_where_nothing_can_be_copied() {
    let mut tutor = Tutor::open("singletons");
    tutor.press("→");
    for entry in ["This step", "A Sudoku Exchange"] {
        let (text, path) = (copy(&mut tutor, entry), tutor.home.path().join(entry));
        tutor.press("x End Enter").press_until("↓", |tutor| tutor.has(&format!("› {entry}")));
        tutor.press("Enter").paste(path.to_str().unwrap()).press("Enter");
        assert_eq!(std::fs::read_to_string(path).unwrap(), text);
    }
}

#[test]
fn all_that_is_copied_of_a_variant_keeps_its_rules() {
    let killer = "rules=killer,cages=aabbcddecffegggh,sums=3,7,5,5,5,5,9,1";
    let mut tutor = Tutor::open("singletons");
    tutor
        .paste(&format!("1..4.41.2..3.32.,{killer}"))
        .press("→ x")
        .lacks("SudokuWiki")
        .press("Esc");
    let givens = tutor.app.session.game.puzzle.givens.clone();
    assert_eq!(givens.rules().cages().count(), 8);
    for entry in ["This step", "The puzzle", "The position with", "The position, as", "A SudokuPad"]
    {
        assert_eq!(puzzle(&copy(&mut tutor, entry)).givens, givens, "{entry}");
    }
}
