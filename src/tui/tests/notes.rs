//! Quick input in a game: getting about, marks, colours, trials and the clock.

use super::playing::playing;
use super::*;
use crate::explain::Highlight;
use crate::grid::{CellSet, Crayon, Marks};
use crate::play::Game;

const NEWSPAPER: &str =
    "........9.263..1..57...1....3..68.....7...2.....74..5....9...25..2..736.8........";

impl Tutor {
    fn game(&self) -> &Game {
        &self.app.session.game
    }

    fn marks(&self) -> Marks {
        self.game().marks()
    }

    fn cursor(&self) -> Cell {
        self.app.cursor().unwrap()
    }

    /// Goes to the cell by the letter that `g` shows in it, and returns how many keys that took.
    fn jump(&mut self, cell: Cell) -> usize {
        if self.cursor() == cell {
            return 0;
        }
        let highlights = self.press("g").app.diagram().unwrap().picture.highlights;
        let key = ('A'..='z').find(|&key| highlights.contains(&Highlight::Key(cell, key)));
        let keys = key.map_or_else(|| cell.name().replace(['r', 'c'], ""), String::from);
        assert_eq!(self.press(&keys).cursor(), cell);
        1 + keys.len()
    }
}

#[test]
fn escape_never_leaves_a_game_and_whatever_reveals_answers_asks_first() {
    let mut tutor = playing("singletons");
    tutor.press("] Esc Esc Esc → → →").shows("p pencil").shows("51 left");
    let answer = tutor.answers()[0];
    tutor.write(answer);
    for (key, question) in [
        ("s", "Show the solution?"),
        ("Tab", "Leave your game?"),
        ("a", "List every step?"),
        ("i", "Fill in every single?"),
    ] {
        tutor.press(key).shows(question).press("Esc").shows("p pencil").shows("50 left");
    }
    tutor.press("s Enter").shows("Solved").press("Esc").shows("50 left");
}

#[test]
fn a_newspaper_puzzle_takes_at_most_three_keys_an_edit() {
    for (width, height) in [(80, 24), (120, 40)] {
        let mut tutor = playing(NEWSPAPER);
        tutor.resize(width, height);
        let position = tutor.app.session.game_position();
        let walk = crate::budget::uncancelled(|cancel| position.walkthrough(cancel));
        let (mut keys, mut edits) = (0, 0);
        for step in &walk.steps()[..=walk.beyond_singles().last().unwrap()] {
            for mark in step.conclusion.marks() {
                let is_crossing = step.conclusion.placed().is_none();
                if is_crossing != tutor.has("pencil in hand") {
                    keys += 1;
                    tutor.press("p");
                }
                keys += tutor.jump(mark.cell) + 1;
                edits += 1;
                tutor.press(Symbols::Standard.show(mark.digit));
            }
        }
        let left = tutor.game().board().empty().len();
        tutor.press("i").shows("Solved. Well done!");
        assert!(keys < 3 * (edits + left));
        tutor.press("u").shows(&format!("{left} left"));
    }
}

#[test]
fn the_cursor_goes_to_a_named_cell_the_next_empty_one_or_the_next_with_the_lit_digit() {
    let mut tutor = playing(NEWSPAPER);
    assert_eq!(tutor.press("g 2 1").cursor(), Cell::new(1, 0));
    assert_eq!(tutor.press("Enter").cursor(), Cell::new(1, 4));
    let lit = tutor.game().marked_with(crate::grid::Digit::from_index(2));
    tutor.press("f 3");
    let visited: CellSet = lit.iter().map(|_| tutor.press(".").cursor()).collect();
    assert_eq!(visited, lit);
    let here = tutor.cursor();
    assert_eq!(tutor.press(". ,").cursor(), here);
    assert!(tutor.game().undo.is_empty());
}

#[test]
fn selected_cells_lose_a_mark_or_get_a_colour_together_in_one_move() {
    let mut tutor = playing(NEWSPAPER);
    let (before, four) = (tutor.marks(), crate::grid::Digit::from_index(3));
    let cells = [0, 1, 2].map(|col| Cell::new(0, col));
    tutor.press_with(KeyModifiers::SHIFT, "→ →").shows("three cells selected").press("4");
    assert!(cells.iter().all(|&cell| tutor.marks()[cell] == before[cell] - four.into()));
    tutor.press("k 2");
    let colour = |tutor: &Tutor, cell| tutor.game().progress.colours.get(&cell)?.cell;
    assert_eq!(cells.map(|cell| colour(&tutor, cell)), [Some(Crayon::ALL[1]); 3]);
    assert_eq!(tutor.press("u u").marks(), before);
    assert_eq!(colour(&tutor, cells[0]), None);
}

#[test]
fn one_mark_is_toggled_by_key_or_click_with_the_pen_still_in_hand() {
    let mut tutor = playing(NEWSPAPER);
    let (before, cell) = (tutor.marks(), tutor.cursor());
    assert_eq!(tutor.press("- 4").shows("p pencil").marks()[cell].len(), before[cell].len() - 1);
    assert_eq!(tutor.press_with(KeyModifiers::ALT, "4").marks(), before);
    let screen = tutor.resize(120, 40).screen();
    let (row, line) =
        screen.lines().find_position(|line| line.contains('┃') && line.contains('4')).unwrap();
    let column = line.chars().position(|c| c == '4').unwrap();
    assert_ne!(tutor.click(column as u16, row as u16).marks(), before);
}

#[test]
fn coloured_cells_and_marks_differ_without_colour() {
    for keys in ["k", "j 4"] {
        let coloured = |crayon: usize| {
            let mut tutor = playing(NEWSPAPER).themed(Palette::Mono, Charset::Unicode);
            tutor.press("c").press(keys).press(&crayon.to_string()).press("↓ ↓ ↓").styled()
        };
        assert!((1..=Crayon::ALL.len()).map(coloured).all_unique(), "{keys}");
    }
}

#[test]
fn a_trial_is_kept_as_one_move_or_dropped() {
    let mut tutor = playing("singletons");
    let answers = tutor.answers();
    tutor.press("t").shows("trying ·").write(answers[0]).write(answers[1]).shows("49 left");
    tutor.press("h").shows("Keep or drop").press("t").shows("Keep this trial?");
    tutor.press("Del").shows("51 left").press("t").write(answers[0]).write(answers[1]);
    tutor.press("t Enter").shows("playing · 49 left").press("u").shows("51 left");

    let wrong = tutor.false_mark();
    tutor.press("t").write(wrong).press("i Enter").shows("A dead end");
    tutor.press("t").shows("Drop this trial?").press("Enter").shows("playing · 51 left");
}

#[test]
fn the_choice_to_jot_notes_is_remembered_and_a_hint_always_changes_something() {
    let mut first = playing("beyond-singles");
    first.run("jot");
    let mut second = first.another("pairs", Purpose::Puzzle);
    assert_eq!(second.press("Tab").marks(), Marks::default());
    second.run("candidates");
    assert_eq!(&second.marks(), second.game().board().all_marks());
    let mut seen = Vec::new();
    second.press_until("hhhhh", |tutor| {
        let on_show = (tutor.marks(), tutor.game().board().empty());
        assert!(!seen.contains(&on_show), "{}", tutor.screen());
        seen.push(on_show);
        tutor.has("Solved")
    });
}

#[test]
fn the_clock_runs_while_the_player_is_there_and_can_be_hidden() {
    let mut tutor = Tutor::open("singletons");
    let answer = tutor.press("Tab").answers()[0];
    tutor.write(answer);
    tutor.wait(65);
    tutor.press("→").shows("1:05").send(Event::FocusLost).shows("paused");
    tutor.wait(600);
    tutor.send(Event::FocusGained).press("→").shows("1:05").run("clock").lacks("1:05");
}

#[test]
fn a_game_is_reviewed_and_its_miss_is_replayed_and_suggested_once() {
    let mut tutor = Tutor::open("singletons");
    let wrong = tutor.press("Tab").false_mark();
    tutor.run("review").shows("no move to review").write(wrong).press("u");
    tutor.wait(90);
    tutor.press("hhhhh");
    tutor.answers().into_iter().for_each(|answer| _ = tutor.write(answer));
    tutor.shows("Press Enter to review").press("Enter").shows("Elimination").shows("Singleton");
    tutor.shows("You made one mistake, were stuck once and may have guessed");
    tutor.press("→").shows("A mistake").press("w End").shows("A contradiction").press("Esc");
    tutor.press("→").shows("Stuck").shows("This was there to be found");
    tutor.press("Enter").shows("h hint").press("Esc Esc Enter Esc").run("course");
    tutor.shows("missed in play ×1");
}

#[test]
fn notes_are_never_wrong_and_the_saves_hint_is_the_screens() {
    let mut tutor = playing("beyond-singles");
    tutor.run("candidates").run("check");
    let (wrong, marks) = (tutor.answers(), tutor.marks());
    let lacking = wrong.into_iter().rfind(|answer| marks[answer.cell].len() > 1).unwrap();
    tutor.press("p").write(lacking).lacks("mistake").press("z").shows("no mistake");
    tutor.press_until("h", |tutor| {
        let games = tutor.home.path().join("data/games").read_dir().unwrap();
        let mut paths = games.map(|entry| entry.unwrap().path());
        let path = paths.find(|path| path.extension().unwrap() == "json").unwrap();
        let puzzle =
            load(&Input::File(path.clone()), Default::default()).next().unwrap().unwrap().puzzle;
        let game = crate::store::game_in_file(&path, &puzzle).unwrap();
        let position = game.position(&tutor.app.session.subject.start);
        let (_, step) = crate::budget::uncancelled(|cancel| {
            crate::play::advice::hinted_step(&position, &game.marks(), cancel)
        });
        let Ok(step) = step else { return true };
        tutor.press("Esc hhhh").shows(step.technique.short_name()).press("h");
        for mark in step.conclusion.marks() {
            assert!(!tutor.marks()[mark.cell].contains(mark.digit), "{step:?}");
        }
        false
    });
    tutor.shows("Solved");
}
