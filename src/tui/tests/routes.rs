//! The short route, the list of all steps, and long proofs.

use super::*;
use crate::budget::uncancelled;

/// In the walkthrough, at the first step beyond singles.
fn at_first_hurdle(puzzle: &str) -> Tutor {
    let mut tutor = Tutor::open(puzzle);
    tutor.press("PgDn");
    tutor
}

#[test]
fn the_short_route_says_what_it_saved_and_gives_way_again() {
    let mut tutor = Tutor::open("almost-locked");
    let plain = tutor.screen();
    tutor.press("r").shows("in place of").press("End").shows("Solved");
    assert_eq!(tutor.press("r").screen(), plain);
}

#[test]
fn a_hint_beyond_singles_says_how_far_the_next_digit_is() {
    let mut tutor = at_first_hurdle("chains");
    tutor.press("Tab h").shows("digit");
    let position = tutor.app.session.game_position();
    let way = uncancelled(|cancel| crate::solve::route::to_a_digit(&position, cancel));
    tutor.shows(way[0].technique.name);
}

#[test]
fn all_steps_are_ordered_and_narrowed_and_one_is_taken() {
    let mut tutor = at_first_hurdle("chains");
    let all = tutor.press("a").shows("easiest first").lacks("extreme").screen();
    tutor.press("→").shows("most unlocked first").press("←");
    tutor.press("4").shows("Only the 4s").press("Tab").shows("and r").press("Enter Esc");
    tutor.press("m ↓ Enter").shows("Only").press("Esc");
    assert_eq!(tutor.screen(), all);
    tutor.press("m End").lacks("Forcing").press("Esc a m End").shows("Forcing");
    tutor.press("Enter Enter").shows("Forcing").shows("step");
}
