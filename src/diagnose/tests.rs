use itertools::Itertools;

use super::*;
use crate::grid::{Cell, Rules, Variant};
use crate::testing::{
    SMALL_KILLER, dug, plain_count, puzzle, random_puzzle, random_solution, seeded, with_typo,
};

fn diagnose(givens: &Grid) -> Diagnosis {
    let puzzle = Puzzle::new(givens.clone());
    let outcome = count(&puzzle, &Cancel::default(), &|_| {}).unwrap();
    Diagnosis::of(&puzzle, outcome, &Cancel::default()).unwrap()
}

#[test]
fn the_repairs_are_exactly_those_that_trying_everything_finds() {
    let shape = Shape::new(2, 3).unwrap();
    let mut rng = seeded(4);
    for round in 0..30 {
        let mut givens = random_puzzle(shape, &mut rng);
        if round % 3 > 0 {
            givens = with_typo(&givens, &mut rng);
        }
        for cell in givens.filled().iter().take(usize::from(round % 3 < 2)) {
            givens[cell] = None;
        }
        let diagnosis = diagnose(&givens);
        let mut expected = Vec::new();
        for cell in shape.cells().iter().filter(|_| diagnosis.count != 1) {
            for digit in shape.digits().iter().map(Some).chain([None]) {
                let mut changed = Puzzle::new(givens.clone());
                changed.givens[cell] = digit;
                expected.extend((plain_count(&changed, 2) == 1).then(|| changed.givens.line()));
            }
        }
        let found = diagnosis.repairs.iter().map(Repair::line);
        assert_eq!(found.sorted().collect_vec(), expected.into_iter().sorted().collect_vec());
        if let Evidence::Ambiguous { settlement, .. } = diagnosis.finding {
            assert_eq!(plain_count(&settlement.unwrap().puzzle, 2), 1);
        }
    }
}

#[test]
fn the_given_that_restores_symmetry_comes_first() {
    let line = "..9.......2.4.8.3.5..9.6.843..5926....2.8.5....5164..773.8.1..2.4.7.3.5.......1..";
    let whole = puzzle(line).givens;
    let mut improper = 0;
    for cell in whole.filled().iter().filter(|&cell| cell != Cell::new(4, 4)) {
        let mut givens = whole.clone();
        givens[cell] = None;
        let diagnosis = diagnose(&givens);
        if diagnosis.count > 1 {
            improper += 1;
            assert!(diagnosis.repairs.iter().any(|repair| repair.line() == line));
            assert_eq!(diagnosis.repairs[0].cells(), cell.into());
            assert!(diagnosis.long_settlement().is_none());
        }
    }
    assert!(improper > 0);
}

#[test]
fn other_rules_are_suspected_only_where_they_could_be_the_cause() {
    let doubt = |line| diagnose(&puzzle(line).givens).doubt();
    assert!(doubt("1....1....2....2").is_some_and(|doubt| doubt.contains("variant")));
    assert_eq!(doubt("11..........2..2"), None);
}

/// The same givens under rules that have been tampered with.
fn miscopied(givens: &Grid, slip: impl FnOnce(&mut Variant)) -> Grid {
    let mut variant = givens.rules().variant().clone();
    slip(&mut variant);
    givens.under(&Rules::new(givens.shape(), variant).unwrap())
}

#[test]
fn a_miscopied_sum_or_two_swapped_ones_are_among_the_repairs() {
    let whole = puzzle(SMALL_KILLER).givens;
    let with_gap = miscopied(&whole, |variant| variant.cages.truncate(17));
    let mut found = [0; 2];
    for (right, index) in [whole, with_gap].iter().cartesian_product([0, 4, 7]) {
        let changed = miscopied(right, |variant| variant.cages[index].sum += 1);
        let swapped = miscopied(right, |variant| {
            let cages = &mut variant.cages;
            (cages[index].sum, cages[8].sum) = (cages[8].sum, cages[index].sum);
        });
        for (kind, wrong) in [changed, swapped].iter().enumerate() {
            let diagnosis = diagnose(wrong);
            let total_is_wrong = kind == 0 && Total::of(right.rules()).is_some();
            assert_eq!(matches!(diagnosis.finding, Evidence::WrongTotal(_)), total_is_wrong);
            let mut repaired = diagnosis.repairs.iter().map(|repair| &repair.puzzle.givens);
            assert!(
                repaired.clone().all(|givens| search::count(&Puzzle::new(givens.clone()), 2) == 1)
            );
            assert!(diagnosis.count == 1 || repaired.contains(right), "{kind} {index}");
            found[kind] += usize::from(diagnosis.count != 1);
        }
    }
    assert!(found.iter().all(|&cases| cases > 3), "{found:?}");
}

#[test]
fn a_bare_grid_is_told_its_rules_and_repairs_obey_them() {
    let mut rng = seeded(5);
    for (diagonals, windows, option) in [
        (true, false, "--rules diagonal"),
        (false, true, "--rules windoku"),
        (true, true, "--rules diagonal,windoku"),
    ] {
        let variant = Variant { diagonals, windows, ..Variant::default() };
        let rules = Rules::new(Shape::USUAL, variant).unwrap();
        let mut givens = dug(random_solution(&rules, &mut rng), &mut rng);
        let bare = Puzzle::new(givens.under(Rules::classic(Shape::USUAL)));
        let other = OtherRules::of(&bare, Solutions::Several, &Cancel::default()).unwrap();
        assert_eq!(other.option(), option);

        let (right, lost) = (givens.clone(), givens.filled().first().unwrap());
        givens[lost] = None;
        let (budget, mut repairs) = (Budget::unlimited(), Vec::new());
        hunt::additions(&Puzzle::new(givens), &budget, &mut repairs).unwrap();
        assert!(repairs.iter().any(|repair| repair.puzzle.givens == right));
    }
}
