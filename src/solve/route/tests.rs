use super::*;
use crate::budget::uncancelled;
use crate::course::Lesson;
use crate::logic::{Repertoire, proof};
use crate::testing::{bundled, walkthrough};

fn plain_and_short(name: &str, level: Level) -> [Walkthrough; 2] {
    let start = Position::new(bundled(name)).allowing(Repertoire::up_to(level));
    let walk = uncancelled(|cancel| start.walkthrough(cancel));
    let short = uncancelled(|cancel| crate::solve::route::short(&start, &walk, cancel));
    [walk, short]
}

fn cost(walk: &Walkthrough) -> Cost {
    walk.legs().iter().map(|leg| leg.step.cost() + Cost::FRESH_BOARD).sum()
}

#[test]
fn every_step_of_a_route_still_follows_and_a_stuck_one_ends_on_the_same_board() {
    for (name, level) in [
        ("almost-locked", Level::Medium),
        ("almost-locked", Level::Expert),
        ("forcing-nets", Level::Extreme),
    ] {
        let [walk, short] = plain_and_short(name, level);
        assert_eq!(short.last_board(), walk.last_board());
        let to_cells = (0..walk.steps().len()).step_by(5).map(|step| walk.route_to(step));
        for route in to_cells.chain([short]) {
            for (index, step) in route.steps().iter().enumerate() {
                let follows = proof::follows(route.board(index), &step.premises, &step.conclusion);
                assert!(follows || step.technique.needs_unique(), "{name}: {step:?}");
            }
        }
    }
}

#[test]
fn the_route_is_cheaper_than_pruning_makes_it_and_never_harder() {
    let largest = |walk: &Walkthrough| walk.steps().iter().map(|step| step.premises.len()).max();
    for name in ["almost-locked", "forcing-nets"] {
        let [walk, short] = plain_and_short(name, Level::Extreme);
        assert!(cost(&short) < cost(&walk.depended_on()), "{name}");
        assert!(short.level() <= walk.level() && largest(&short) <= largest(&walk), "{name}");
    }
}

#[test]
fn the_way_to_a_digit_places_one_with_its_last_step_and_not_before() {
    let [walk, _] = plain_and_short("almost-locked", Level::Extreme);
    for index in walk.beyond_singles() {
        let position = Position::new(bundled("almost-locked")).at(walk.board(index));
        let way = uncancelled(|cancel| crate::solve::route::to_a_digit(&position, cancel));
        let trip = Trip::new(position.board(), Goal::Placement, Cascade::within(Repertoire::all()));
        assert!(trip.ends_at(&trip.after(&trip.start, &way)));
        assert!(!trip.ends_at(&trip.after(&trip.start, &way[..way.len() - 1])));
    }
}

#[test]
fn a_step_that_speaks_of_every_cell_keeps_its_whole_board() {
    let puzzle = Lesson::named("bug-plus-one").unwrap().example();
    let walk = walkthrough(&puzzle);
    let step = walk.steps().iter().position(|step| step.technique.id == "bug-plus-one").unwrap();
    assert_eq!(walk.route_to(step).last_board(), walk.board(step + 1));
}
