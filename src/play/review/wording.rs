//! A game's review in words. It says what the moves show, and not what the player thought.

use itertools::Itertools;

use super::{GameReview, Observation, Remark};
use crate::explain::{Explanation, Highlight, Narrator, Phrase, Prose, Role, counted, list, prose};
use crate::grid::{Board, Combination, Symbols};
use crate::logic::Technique;
use crate::play::{cages, nudges};
use crate::solve::{Claim, Mistake, Slide};

const NO_SOLUTION_ALLOWS: &str = "No solution allows that; w shows why.";

impl GameReview {
    pub fn summary(&self) -> Explanation {
        let count = |wanted: fn(&Observation) -> bool| {
            self.remarks.iter().filter(|remark| wanted(&remark.finding)).count()
        };
        let mistakes = count(|finding| matches!(finding, Observation::Mistake(..)));
        let stalls = count(|finding| matches!(finding, Observation::Pause(..) | Observation::Hint));
        let leaps =
            count(|finding| matches!(finding, Observation::Leap(..) | Observation::Tried(_)));
        let trouble = [(mistakes, "mistake"), (stalls, "stall"), (leaps, "leap")];
        let trouble = trouble.into_iter().filter(|&(count, _)| count > 0).collect_vec();

        let finds = self.remarks.iter().filter_map(|remark| match &remark.finding {
            Observation::Find(_, step) => Some(step.technique.short_name()),
            _ => None,
        });
        let finds = finds.chain(self.arithmetic.iter().map(|technique| technique.short_name()));
        let finds =
            finds.sorted().dedup_with_count().map(|(times, name)| format!("{name} ×{times}"));
        let singles = (self.singles > 0).then(|| format!("Single ×{}", self.singles));
        let found = singles.into_iter().chain(finds).collect_vec();

        let mut told = Explanation::titled("Your game");
        if !found.is_empty() {
            told = told.section("Found", prose!({list(found, "and")} "."));
        }
        told = told.section(
            "Missed",
            match &trouble[..] {
                [] => prose!("Nothing: no mistake, no long pause or hint, and no leap."),
                _ => prose!({list(trouble.iter().map(|&(n, noun)| counted(n, noun)), "and")} "."),
            },
        );
        if self.unjudged > 0 {
            let moves = counted(self.unjudged, "move");
            told = told.section(
                "But",
                format!("While a mistake was on the grid, you made {moves}. That is not judged."),
            );
        }
        told
    }
}

/// Such as `wrote 5 in r1c2`.
fn deed(claim: Claim, role: Role, symbols: Symbols) -> Prose {
    let mark = claim.candidate();
    let (digit, cell) = (symbols.show(mark.digit), role.tag(mark.cell));
    match claim {
        Claim::Entered(_) => prose!("wrote " digit " in " cell),
        Claim::Crossed(_) => prose!("crossed out " digit " in " cell),
    }
}

fn shown(claim: Claim, role: Role) -> [Highlight; 2] {
    let mark = claim.candidate();
    match claim {
        Claim::Entered(_) => [Highlight::Shade(mark.cell, role), Highlight::Written(mark, role)],
        Claim::Crossed(_) => [Highlight::Shade(mark.cell, role), Highlight::Mark(mark, role)],
    }
}

impl Remark {
    /// It names the step that was missed, but leaves it to be found.
    pub fn explanation(&self) -> Explanation {
        let symbols = self.position.puzzle().symbols;
        let about = |title: &str, claim, role, verdict: &dyn Phrase| {
            Explanation::titled(title)
                .section("Move", prose!("You " {deed(claim, role, symbols)} ". " verdict))
                .showing(shown(claim, role))
        };
        let told = match &self.finding {
            &Observation::Mistake(Mistake::Claim(claim), _) => {
                let told = about("A mistake", claim, Role::Conflict, &self.objection(claim));
                nudges::doubt(&self.position)
                    .into_iter()
                    .fold(told, |told, it| told.section("But", it))
            }
            &Observation::Mistake(Mistake::Struck(Combination { cage, digits }), _) => {
                let mut n = Narrator::new(self.position.board(), symbols);
                let deed = prose!("You struck " {cages::added(digits, symbols)} " out of " {n.cage(cage, Role::Conflict)});
                n.illustrate(
                    Explanation::titled("A mistake")
                        .section("Move", prose!(deed ". " NO_SOLUTION_ALLOWS)),
                )
            }
            Observation::Pause(pause, _) => Explanation::titled("A stall").section(
                "Move",
                format!(
                    "The next move took you {}.",
                    counted(pause.as_secs() / 60, "minute") + " or more"
                ),
            ),
            Observation::Hint => {
                Explanation::titled("A stall").section("Move", "You asked for a hint here.")
            }
            &Observation::Leap(claim, None) => about(
                "A leap",
                claim,
                Role::Assumed,
                &"That is right, but no allowed technique short of a net shows it yet.",
            ),
            Observation::Leap(claim, Some(step)) => about(
                "A leap",
                *claim,
                Role::Assumed,
                &format!(
                    "That is right, but the simplest step that shows it is a hard one: {}.",
                    step.technique.name
                ),
            ),
            &Observation::Tried(claim) => {
                about("A leap", claim, Role::Assumed, &"That is right, but it came from a trial.")
            }
            Observation::Find(claim, step) => about(
                "A find",
                *claim,
                Role::Placed,
                &format!("The simplest technique that shows it is this: {}.", step.technique.name),
            )
            .headline(step.technique.short_name()),
        };
        let Some(step) = &self.missed else { return told };
        let is_made = |claim: &Claim| claim.follows_from(&step.conclusion);
        let lead = match &self.finding {
            Observation::Pause(_, claims) if claims.iter().any(is_made) => {
                "You found it in the end"
            }
            _ => "This was there to be found",
        };
        told.section("Then", format!("{lead}: {}.", step.technique.name))
    }

    /// The house or cage that a wrong entry breaks, if it is as plain as that.
    fn objection(&self, claim: Claim) -> Prose {
        let Claim::Entered(entry) = claim else { return NO_SOLUTION_ALLOWS.into() };
        let board = Board::new(self.position.board().grid());
        let n = Narrator::new(&board, self.position.puzzle().symbols);
        let rival = (n.rules().peers(entry.cell) & board.grid().cells_with(entry.digit)).first();
        let breaks_sum = |_: &_| !cages::narrowed(board.clone(), &Default::default()).has(entry);
        match (rival, n.rules().cage_of(entry.cell).filter(breaks_sum)) {
            (Some(rival), _) => {
                prose!("But " {n.shared([entry.cell, rival])} " has that digit already.")
            }
            (None, Some(cage)) => {
                prose!("But then " {n.cage_name(cage)} " cannot come to its sum.")
            }
            (None, None) => NO_SOLUTION_ALLOWS.into(),
        }
    }

    /// Why a mistake is one, or else the step that the remark is about.
    pub fn proof(&self) -> Vec<Slide> {
        let slide =
            |step| Slide::of_step(self.position.board(), step, self.position.puzzle().symbols);
        match &self.finding {
            Observation::Mistake(_, proof) => proof.clone(),
            Observation::Find(_, step) => vec![slide(step)],
            Observation::Leap(_, step) => step.iter().chain(&self.missed).map(slide).collect(),
            Observation::Pause(..) | Observation::Hint | Observation::Tried(_) => {
                self.missed.iter().map(slide).collect()
            }
        }
    }

    /// The technique that was missed or found.
    pub fn technique(&self) -> Option<&'static Technique> {
        match &self.finding {
            Observation::Find(_, step) => Some(step.technique),
            _ => self.missed.as_ref().map(|step| step.technique),
        }
    }
}
