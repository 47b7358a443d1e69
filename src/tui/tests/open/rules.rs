//! Typing in puzzles with other rules.

use super::*;
use crate::grid::{CellSet, Puzzle, Rule, Shape, Variant};
use crate::testing::puzzle as read;

/// The keys for the rules' menu.
const CAGES: &str = "= Enter";
const REGIONS: &str = "= ↓ Enter";

/// The first row of `SMALL_KILLER`, whose next cage begins at r2c3.
const FIRST_CAGES: &str = "6 ↓ 12 → ← ↓ 7 ↓ 7 →";

fn editor(sizes_down: usize) -> Tutor {
    let mut tutor = Tutor::open("singletons");
    tutor.run("type in").run("size").press("Home").press(&"↓ ".repeat(sizes_down)).press("Enter");
    tutor
}

fn small() -> Tutor {
    editor(1)
}

/// The arrows that go through all the cells from the first, and turn back at each dead end.
fn arrows(cells: CellSet) -> String {
    let (mut path, mut left) = (Vec::from_iter(cells.first()), cells);
    let mut keys = String::new();
    while let Some(&at) = path.last()
        && left.without(at) != CellSet::EMPTY
    {
        left.remove(at);
        match (Shape::USUAL.beside(at.into()) & left).first() {
            Some(next) => path.push(next),
            None => _ = path.pop(),
        }
        let to = *path.last().unwrap();
        left.remove(to);
        keys += match (to.row() > at.row(), to.row() < at.row(), to.col() > at.col()) {
            (true, ..) => " ↓",
            (_, true, _) => " ↑",
            (.., true) => " →",
            _ => " ←",
        };
    }
    keys
}

fn cage_keys(puzzle: &Puzzle) -> String {
    let cages = puzzle.rules().variant().cages.iter();
    cages.map(|cage| format!("{}{}", cage.sum, arrows(cage.cells))).join(" ")
}

/// The last region needs none.
fn region_keys(puzzle: &Puzzle) -> String {
    let regions = puzzle.rules().variant().regions.iter().flatten().dropping_back(1);
    regions.map(|&region| arrows(region)).join(" ")
}

impl Tutor {
    fn drawn(&self) -> Variant {
        self.app.diagram().unwrap().variant().clone()
    }

    /// Each cage's sum and size, such as `12/3`.
    fn cages(&self) -> String {
        self.drawn().cages.iter().map(|cage| format!("{}/{}", cage.sum, cage.cells.len())).join(" ")
    }

    #[track_caller]
    fn has_opened(&mut self, puzzle: &Puzzle) {
        assert!(self.app.session.game.puzzle.givens == puzzle.givens, "{}", self.screen());
        assert!(self.app.session.drafts.typing.puzzle().is_none());
    }

    /// Presses the button in the first cell, and drags through the others. They are named as `12`
    /// for r1c2, in a grid whose cells are one line tall.
    fn drag(&mut self, cells: &str) -> &mut Self {
        for (index, name) in cells.split(' ').enumerate() {
            let kind = if index == 0 { MouseEventKind::Down } else { MouseEventKind::Drag };
            self.point(kind(MouseButton::Left), name);
        }
        self
    }

    fn point(&mut self, kind: MouseEventKind, name: &str) -> &mut Self {
        let (row, col) = name.split_at(1);
        let screen = self.screen();
        let place = |line: &str, label: &str| line.chars().position(|c| label.starts_with(c));
        let column = place(screen.lines().nth(1).unwrap(), col).unwrap() as u16;
        let row = screen
            .lines()
            .skip(2)
            .position(|line| line.trim_start_matches([' ', 'r']).starts_with(row));
        let (row, modifiers) = (row.unwrap() as u16 + 2, KeyModifiers::NONE);
        self.send(Event::Mouse(MouseEvent { kind, column, row, modifiers }))
    }
}

#[test]
fn a_killer_is_typed_as_sums_and_arrows() {
    let (mut tutor, killer) = (small(), read(SMALL_KILLER));
    tutor.shows("Press = for a killer").press(CAGES).shows("sums: 0 of 126");
    tutor.press(&cage_keys(&killer)).shows("sums: 126 of 126").shows("Exactly one solution");
    tutor.press("Enter").shows("playing").has_opened(&killer);
}

#[test]
fn a_jigsaw_is_traced_before_or_after_its_givens() {
    let jigsaw = read(JIGSAW);
    let (regions, givens) = (region_keys(&jigsaw), jigsaw.givens.line());
    let mut tutor = editor(3);
    tutor.press(REGIONS).press(&regions).shows("9 of 9 regions").press("Enter").press(&givens);
    tutor.shows("Exactly one solution").press("Enter").has_opened(&jigsaw);

    let mut tutor = editor(3);
    tutor.press(&givens).shows("No solution").press(REGIONS).lacks("No solution").press(&regions);
    tutor.press("Enter Enter").has_opened(&jigsaw);
}

#[test]
fn a_jigsaw_may_have_a_side_that_has_no_boxes() {
    let mut tutor = editor(0);
    tutor.run("size").lacks("5×5").press("Esc").press(REGIONS).run("size").press("↓ Enter");
    tutor.shows("5×5").press("→ → ↓ ←  → ↓ ← ↓  ↓ → → ↓");
    let mut tutor = tutor.restart(JIGSAW);
    tutor.run("type in").shows("3 of 5 regions").press("↓ ← → ↓ ←").shows("All regions are drawn");
    tutor.press("Enter 1 Enter").shows("playing").shows("5×5");
}

#[test]
fn a_sum_ends_where_it_could_not_go_on() {
    let mut tutor = editor(3);
    tutor.press(CAGES).press("7 10 → 3 Space 14 ↓");
    assert_eq!(tutor.cages(), "7/1 10/2 3/1 14/2");
}

#[test]
fn the_pen_stops_at_the_edge() {
    assert_eq!(small().press(CAGES).press("6 ← ↑ ↓ ←").cages(), "6/2");
}

#[test]
fn slips_in_cages_are_mended_with_nothing_else_lost() {
    let mut tutor = small();
    tutor.press(CAGES).press(FIRST_CAGES);
    let right = tutor.drawn();
    tutor.press("↓ 9 Backspace Backspace");
    assert_eq!(tutor.drawn(), right);
    tutor.press("← ←").shows("r1c4 was in another cage").shows("The cage at r2c4 cannot be 7");
    tutor.press("Esc ↓ Space ↑ Esc");
    assert_eq!(tutor.drawn(), right);
    assert_eq!(tutor.press("10").cages(), "6/2 12/3 10/2 7/2");
    assert_eq!(tutor.press("← Del 3 Esc").cages(), "6/2 12/2 3/1 10/2 7/2");
    assert_eq!(tutor.press("uuuu").drawn(), right);
    assert_eq!(tutor.press("yy").cages(), "6/2 12/3 10/2 7/2");
}

#[test]
fn backspace_takes_back_no_digits_while_cages_are_drawn() {
    let mut tutor = small();
    tutor.press("12").press(CAGES).press("6 Backspace Backspace").shows("no change that way");
    tutor.press("Tab").shows("two givens").lacks("killer ");
}

#[test]
fn what_is_wrong_with_a_cage_shows_once_it_is_drawn() {
    let mut tutor = small();
    tutor.press(CAGES).press("12 →").lacks("cannot").press("Space");
    tutor.shows("cannot be 12: two cells make at most 11");
    tutor.press("uuu 5 → →").shows("three cells make at least 6");
    tutor.press("↓ ← ← ↓").shows("has seven cells, one too many");
}

#[test]
fn gaps_are_asked_about_and_a_missing_sum_is_pointed_out() {
    let mut tutor = small();
    tutor.press(CAGES).press(FIRST_CAGES).press("Space Space ↓ Space Enter").shows("has no sum");
    assert_eq!(tutor.app.cursor(), Cell::named("r2c3"));
    tutor.press("x").shows("have to be finished first").press("8 Enter");
    tutor.shows("25 cells are in no cage").press("Enter").shows("Draw the cages: r2c5");
    tutor.press("Enter ↓ Enter").shows("playing");
    assert_eq!(tutor.app.session.game.puzzle.rules().cages().count(), 5);
    tutor.press("e 7 Enter").lacks("no cage").shows("playing");
}

#[test]
fn a_miscopied_sum_leads_to_its_repair() {
    let (mut tutor, killer) = (small(), read(SMALL_KILLER));
    tutor.press(CAGES).press(&cage_keys(&killer).replacen("12", "13", 1));
    tutor.shows("1 more than the 126").press("Enter").shows("has no solution").press("Enter");
    tutor.press("End").shows("› Edit").press("Enter").shows("Draw the cages");
    tutor.press("Enter Enter Enter").shows("Done:").press("Enter").has_opened(&killer);
}

#[test]
fn cages_and_regions_are_dragged_out() {
    let mut tutor = small();
    tutor.press(CAGES).drag("11 21").press("6").drag("13 12 22").press("12").drag("16 14");
    assert_eq!(tutor.cages(), "6/2 12/3 0/3");
    tutor.point(MouseEventKind::Down(MouseButton::Right), "14").drag("15").press("7 ↓");
    assert_eq!(tutor.cages(), "6/2 12/3 7/2");

    let mut tutor = editor(0);
    tutor.press(REGIONS).drag("41 43 33").drag("11 13").shows("has 3 of 4 cells").drag("12 22");
    tutor.drag("14 44").shows("4 of 4 regions").shows("is in two pieces").drag("22 23");
    tutor.shows("has five cells, one too many").drag("21 22").shows("All regions are drawn");
}

#[test]
fn a_drag_that_begins_between_cells_does_not_go_on_from_the_last() {
    let mut tutor = small();
    tutor.press(CAGES).drag("11 21").press("6").click(0, 1);
    for cell in ["55", "56"] {
        tutor.point(MouseEventKind::Drag(MouseButton::Left), cell);
    }
    assert_eq!(tutor.cages(), "6/2 0/2");
}

#[test]
fn unfinished_regions_keep_the_puzzle_from_opening() {
    let mut tutor = editor(0);
    tutor.press("1").press(REGIONS).press("→ → ↓ ↓ Esc Enter").shows("two too few");
    tutor.press("Tab Enter").shows("The regions have to be finished first");
    tutor.press("= End Enter").shows("Type the givens").lacks("jigsaw  ");
    assert_eq!(tutor.drawn(), Variant::default());
}

#[test]
fn a_drawing_outlasts_esc_and_the_end_of_the_tutor() {
    let mut first = small();
    first.press(CAGES).press(FIRST_CAGES).press("Space Space ↓");
    let drawn = first.drawn();
    first.press("Esc Esc").shows("kept for later").run("type in").shows("Draw the cages: r3c3");
    assert_eq!(first.drawn(), drawn);
    assert_eq!(first.restart(JIGSAW).run("type in").shows("had begun").drawn(), drawn);
}

#[test]
fn givens_clash_under_the_rules_that_are_drawn() {
    let mut tutor = editor(3);
    tutor.press("1 ↓ ↓ ↓ → → 1").lacks("both hold").press("= ↓ ↓ Enter").shows("both hold 1");
    tutor.press(REGIONS).shows("diagonal").shows("both hold 1").press("= ↓ ↓ Enter");
    tutor.lacks("both hold");
}

#[test]
fn a_bare_grid_is_offered_the_rules_that_give_it_one_solution() {
    let puzzle = read(DIAGONAL_WINDOKU);
    let mut tutor = editor(3);
    tutor.press(&puzzle.givens.line()).shows("Is this a").press("Enter").shows("playing");
    assert_eq!(tutor.app.session.game.puzzle.givens.line(), puzzle.givens.line());
    assert!(tutor.app.session.game.puzzle.rules().as_classic().is_none());

    let mut tutor = editor(3);
    tutor.paste(DIAGONAL_WINDOKU).press("= ↓ ↓ Enter = ↓ ↓ ↓ Enter").shows("Is this a");
    tutor.press("= End Enter").shows("Several solutions").press("Enter");
    assert!(tutor.app.session.game.puzzle.rules().as_classic().is_some());
}

#[test]
fn an_open_variant_is_corrected_from_its_rules_and_keeps_its_game() {
    let mut tutor = Tutor::open(SMALL_KILLER);
    tutor.press("Tab 1 e").shows("Draw the cages").press("Enter").shows("playing");
    tutor.press("e 5 Esc").shows("corrections are kept");
    let mut tutor = tutor.restart(SMALL_KILLER);
    tutor.press("Enter e").shows("sums: 125 of 126").press("Enter End Enter");
    let game = &tutor.app.session.game;
    assert_eq!(
        (game.puzzle.rules().variant().cages[0].sum, game.progress.entries.filled().len()),
        (5, 1)
    );
}

#[test]
fn a_paste_brings_its_rules_or_fills_in_those_that_are_drawn() {
    let mut tutor = editor(3);
    tutor.paste(SMALL_KILLER).shows("Exactly one solution").press("Enter");
    tutor.has_opened(&read(SMALL_KILLER));

    let (mut tutor, puzzle) = (editor(3), read(DIAGONAL_WINDOKU));
    tutor.press("= ↓ ↓ Enter = End Enter").paste(&puzzle.givens.line()).press("Enter");
    tutor.has_opened(&puzzle);
}

#[test]
fn a_paste_never_overwrites_a_draft() {
    let mut tutor = small();
    tutor.press(CAGES).press(FIRST_CAGES).paste("1 2").shows("Draw the cages");
    tutor.paste(SMALL_KILLER).shows("pasted puzzle");
    assert!(tutor.app.session.game.puzzle.rules().has(Rule::Killer));
    assert_eq!(tutor.run("type in").cages(), "6/2 12/3 7/2 7/2");
}
