use rand::RngExt;
use rand::seq::IndexedRandom;

use super::*;
use crate::grid::Progress;
use crate::testing::seeded;
use crate::tui::keymap::Mode;

/// Without `x`, which could write files outside the test's folder.
const KEYS: &str = "→ → → ← ↑ ↓ ↓ Home End PgUp PgDn Esc Esc Esc Tab Tab Enter Enter Del Backspace Space \
                    1 2 3 4 5 9 0 A G a b c d e f g h h i j k l m n o p r s t u v w y z [ ] < > + + = = - , ? / . é";

const GESTURES: [MouseEventKind; 3] = [
    MouseEventKind::Down(MouseButton::Left),
    MouseEventKind::Drag(MouseButton::Left),
    MouseEventKind::Down(MouseButton::Right),
];

/// Random keys alone would seldom get further than two screens deep.
const WAYS_IN: &[&str] = &[
    "s",
    "b",
    "e",
    "e = Enter 9 →",
    "e = ↓ Enter → ↓",
    "/type Enter = Enter 9 ↓",
    "/type Enter = ↓ Enter /size Enter ↑ ↑ Enter",
    "w",
    "a",
    "a Tab",
    "n",
    "o",
    "?",
    "/",
    "l Enter End Enter",
    "/quiz Enter →",
    "/browse Enter",
    "/progress Enter",
    "Tab g",
    "Tab hhhh",
    "Tab hhhhh /review Enter",
    "Tab t",
    "Tab = Space",
    "Tab + +",
];

#[test]
fn random_input_reaches_every_screen_and_never_panics() {
    let classic = ["4x4", "6x6", "singletons", "no-solution", "two-solutions", "16x16"];
    assert_eq!(modes_unseen_at_random(&classic), []);
}

#[test]
fn random_input_never_panics_under_other_rules() {
    let unseen = modes_unseen_at_random(&[SMALL_KILLER, JIGSAW, DIAGONAL_WINDOKU]);
    assert!(![Mode::Play, Mode::Tour, Mode::Review].iter().any(|mode| unseen.contains(mode)));
}

fn modes_unseen_at_random(puzzles: &[&str]) -> Vec<Mode> {
    let mut unseen = Mode::all().collect_vec();
    let keys = KEYS.split_whitespace().flat_map(key_codes).collect_vec();
    let pastes = [
        "1..4.41.2..3.32.",
        "11..............",
        "\x1b[31m\0",
        "",
        "................",
        "[[1,2],[3",
        SMALL_KILLER,
    ];
    for (seed, name) in (0..).zip(puzzles) {
        let mut rng = seeded(seed);
        for way in WAYS_IN {
            let mut tutor = Tutor::open(name);
            tutor.press(way);
            for _ in 0..60 {
                unseen.retain(|&mode| mode != tutor.app.mode());
                // Nothing is waited for, so results arrive at any moment.
                let event = match rng.random_range(0..60) {
                    0 => Event::Paste(pastes.choose(&mut rng).unwrap().to_string()),
                    1..=3 => {
                        let (width, height) = (rng.random_range(0..160), rng.random_range(0..60));
                        tutor.buffer = Buffer::empty(Rect::new(0, 0, width, height));
                        Event::Resize(width, height)
                    }
                    4..=9 => {
                        let (column, row) = (rng.random_range(0..90), rng.random_range(0..30));
                        let kind = *GESTURES.choose(&mut rng).unwrap();
                        let modifiers = KeyModifiers::NONE;
                        Event::Mouse(MouseEvent { kind, column, row, modifiers })
                    }
                    _ => Event::Key((*keys.choose(&mut rng).unwrap()).into()),
                };
                tutor.app.handle(event);
                tutor.app.tick();
                tutor.draw();
            }
        }
    }
    unseen
}

#[test]
fn undo_always_returns_to_the_start() {
    let keys = "→ ← ↑ ↓ 1 2 3 4 5 6 Del p - k u y z i = + Space Enter hhhhh Tab→→Tab"
        .split(' ')
        .collect_vec();
    for (seed, puzzle) in (0..8).zip(["6x6", SMALL_KILLER].into_iter().cycle()) {
        let (mut rng, mut tutor) = (seeded(seed), Tutor::open(puzzle));
        tutor.press("Tab");
        for _ in 0..100 {
            match *keys.choose(&mut rng).unwrap() {
                "Tab→→Tab" => tutor.press("Tab Enter → → Tab"),
                key => tutor.press(key),
            };
            tutor
                .press_until("Esc", |tutor| tutor.has("playing") || !tutor.has("Esc back"))
                .press_until("Tab", |tutor| tutor.has("playing"));
        }
        tutor.press("u").press_until("u", |tutor| tutor.has("no move that way"));
        assert_eq!(
            tutor.app.session.game.progress,
            Progress::none(tutor.app.session.game.puzzle.rules())
        );
    }
}
