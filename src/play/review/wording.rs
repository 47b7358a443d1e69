//! A game's review in words. It says what the moves show, and not what the player thought.

use itertools::Itertools;

use super::{GameReview, Observation, Remark};
use crate::explain::{Explanation, Highlight, Prose, Role, counted, list, prose};
use crate::grid::Symbols;
use crate::logic::Technique;
use crate::solve::{Claim, Slide};

impl GameReview {
    pub fn summary(&self) -> Explanation {
        let count = |wanted: fn(&Observation) -> bool| {
            self.remarks.iter().filter(|remark| wanted(&remark.finding)).count()
        };
        let mistakes = count(|finding| matches!(finding, Observation::Mistake(..)));
        let stalls = count(|finding| matches!(finding, Observation::Pause(_) | Observation::Hint));
        let leaps =
            count(|finding| matches!(finding, Observation::Leap(..) | Observation::Tried(_)));
        let trouble = [(mistakes, "mistake"), (stalls, "stall"), (leaps, "leap")];
        let trouble = trouble.into_iter().filter(|&(count, _)| count > 0).collect_vec();

        let finds = self.remarks.iter().filter_map(|remark| match &remark.finding {
            Observation::Find(_, step) => Some(step.technique.short_name()),
            _ => None,
        });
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
        let about = |title: &str, claim, role, verdict: &str| {
            Explanation::titled(title)
                .section("Move", prose!("You " {deed(claim, role, symbols)} ". " verdict))
                .showing(shown(claim, role))
        };
        let told = match &self.finding {
            &Observation::Mistake(claim, _) => {
                about("A mistake", claim, Role::Conflict, &self.objection(claim))
            }
            Observation::Pause(pause) => Explanation::titled("A stall").section(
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
                "That is right, but no allowed technique short of a net shows it yet.",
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
                about("A leap", claim, Role::Assumed, "That is right, but it came from a trial.")
            }
            Observation::Find(claim, step) => about(
                "A find",
                *claim,
                Role::Placed,
                &format!("The simplest technique that shows it is this: {}.", step.technique.name),
            )
            .headline(step.technique.short_name()),
        };
        match &self.missed {
            Some(step) => told
                .section("Then", format!("This was there to be found: {}.", step.technique.name)),
            None => told,
        }
    }

    /// The house that has a wrong entry's digit already, if it is as plain as that.
    fn objection(&self, claim: Claim) -> String {
        let (board, mark) = (self.position.board(), claim.candidate());
        let mut houses = board.rules().houses_of(mark.cell);
        match (claim, houses.find(|&house| !board.missing(house).contains(mark.digit))) {
            (Claim::Entered(_), Some(house)) => format!("But {house} has that digit already."),
            _ => "No solution allows that; w shows why.".into(),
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
            Observation::Pause(_) | Observation::Hint | Observation::Tried(_) => {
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
