//! Playing and saving puzzles with other houses.

use super::playing::playing;
use super::*;
use crate::grid::{HouseKind, Rivalry};

#[test]
fn a_clash_names_the_region_the_diagonal_or_the_window() {
    for (puzzle, kind) in [
        (JIGSAW, HouseKind::Region),
        (DIAGONAL_WINDOKU, HouseKind::Diagonal),
        (DIAGONAL_WINDOKU, HouseKind::Window),
    ] {
        let mut tutor = playing(puzzle);
        let board = tutor.app.session.game.board();
        let only_clash = |(cell, digit)| {
            let mut grid = board.grid().clone();
            grid[cell] = Some(digit);
            let Rivalry::House(house) = grid.clashes().exactly_one().ok()?.why else { return None };
            (house.kind == kind).then_some((Candidate::new(cell, digit), house))
        };
        let mut entries = board.empty().iter().cartesian_product(board.shape().digits());
        let (entry, house) = entries.find_map(only_clash).unwrap();
        tutor.write(entry).shows(&format!("both hold {:?} in {house}.", entry.digit));
        tutor.press("u w").press(Symbols::Standard.show(entry.digit));
        tutor.shows(&format!("shares {house} with"));
    }
    playing(JIGSAW).go("r4c1").shows("r4c1, region 1:");
}

#[test]
fn a_variant_is_played_to_its_end_by_hints() {
    for puzzle in [JIGSAW, DIAGONAL_WINDOKU, SMALL_KILLER] {
        playing(puzzle).press_until("h", |tutor| tutor.has("Well done"));
    }
}

#[test]
fn a_saved_variant_comes_back_with_its_rules_and_is_listed_by_its_kind() {
    let mut tutor = Tutor::open(JIGSAW);
    let (answer, start) = (tutor.answers()[0], tutor.app.session.game.puzzle.givens.clone());
    tutor.press("Tab").write(answer);

    let mut tutor = tutor.restart(&start.line());
    tutor.lacks("resumes").run("browse").press("jig").press_until("→", |it| it.has("jigsaw · "));
    assert_eq!(tutor.press("Enter").app.session.game.puzzle.givens, start);
    assert_eq!(tutor.app.session.game.board().value(answer.cell), Some(answer.digit));
}

#[test]
fn a_variant_typed_in_as_a_classic_grid_is_asked_about_its_rules() {
    let bare = |puzzle| crate::testing::puzzle(puzzle).givens.line();
    playing(&bare(JIGSAW)).shows("no solution. Does it have other rules?");

    let mut tutor = playing(&bare(DIAGONAL_WINDOKU));
    tutor.press("9 h").shows("one mistake").shows("several solutions. Does it have other rules?");
    tutor.press("h h").shows("is wrong").shows("other rules?");
    tutor.press("Esc").run("review your game").press("→").shows("other rules?");

    let mut tutor = Tutor::open("singletons");
    let wrong = tutor.false_mark();
    tutor.press("Tab").write(wrong).press("h").shows("one mistake").lacks("other rules");
}
