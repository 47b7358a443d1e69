//! A game's review in words. It says what the moves show, and not what the player thought.

use std::cmp::Reverse;

use itertools::Itertools;

use super::{GameReview, Observation, Remark};
use crate::explain::{
    Explanation, Highlight, Narrator, Prose, Role, blocking, counted, list, prose,
};
use crate::grid::{Board, Combination};
use crate::logic::{Step, Technique};
use crate::play::{cages, nudges};
use crate::solve::{Claim, Mistake, Slide};

const NO_SOLUTION_ALLOWS: &str = "No solution allows that.";

fn times(count: usize) -> String {
    match count {
        1 => "once".into(),
        2 => "twice".into(),
        _ => counted(count, "time"),
    }
}

impl GameReview {
    pub fn summary(&self) -> Explanation {
        let (mut found, [mut mistakes, mut stuck, mut guesses]) = (self.routine.clone(), [0; 3]);
        for remark in &self.remarks {
            match &remark.finding {
                Observation::Mistake(..) => mistakes += 1,
                Observation::Pause(..) | Observation::Hint => stuck += 1,
                Observation::Guess(..) | Observation::Tried(_) => guesses += 1,
                Observation::Find(_, step) => found.push(step.technique),
            }
        }
        let play = [
            format!("made {}", counted(mistakes, "mistake")),
            if stuck == 0 {
                "were never stuck".into()
            } else {
                format!("were stuck {}", times(stuck))
            },
            if guesses == 0 {
                "never guessed".into()
            } else {
                format!("may have guessed {}", times(guesses))
            },
        ];
        let mut told = Explanation::titled("Your game");
        if !found.is_empty() {
            let names = found.iter().map(|technique| technique.short_name()).sorted();
            let uses = names.dedup_with_count().sorted_by_key(|&(count, _)| Reverse(count));
            let uses = uses.map(|(count, name)| format!("{name} {}", times(count)));
            told = told.section("Used", prose!({list(uses, "and")} "."));
        }
        told = told.section("Play", prose!("You " {list(play, "and")} "."));
        if self.unjudged == 0 {
            return told;
        }
        let moves = counted(self.unjudged, "move");
        told.section(
            "But",
            format!("This leaves out {moves} made while a mistake was on the grid."),
        )
    }
}

impl Remark {
    /// It names the step that was missed, but leaves it to be found.
    pub fn explanation(&self) -> Explanation {
        let told = |title, text: Prose| Explanation::titled(title).section("Move", text);
        let told = match &self.finding {
            &Observation::Mistake(Mistake::Claim(claim), _) => {
                let told = self.about("A mistake", claim, Role::Conflict, self.objection(claim));
                nudges::doubting(told, &self.position)
            }
            &Observation::Mistake(wrong @ Mistake::Struck(Combination { cage, digits }), _) => {
                let n = Narrator::new(self.position.board(), self.position.puzzle().symbols);
                let cage = Role::Conflict.tag(cages::name(&n, cage));
                let deed = prose!("You struck " {cages::added(digits, n.symbols)} " out of " cage);
                told("A mistake", prose!(deed ". " NO_SOLUTION_ALLOWS)).showing([wrong.highlight()])
            }
            Observation::Pause(pause, _) => {
                let minutes = counted(pause.as_secs() / 60, "minute");
                told("Stuck", prose!("The next move took you " minutes " or more."))
            }
            Observation::Hint => told("Stuck", "You asked for a hint here.".into()),
            Observation::Guess(claim, step) => {
                let doubt = match step {
                    Some(step) => prose!("it takes a hard step to see it: " {step.technique.name}),
                    None => "no ordinary technique showed it yet".into(),
                };
                self.about(
                    "A guess?",
                    *claim,
                    Role::Assumed,
                    prose!("That is right, but " doubt "."),
                )
            }
            &Observation::Tried(claim) => {
                let verdict = "That is right, but it came from a trial.";
                self.about("A guess", claim, Role::Assumed, verdict.into())
            }
            Observation::Find(claim, Step { technique, .. }) => {
                let verdict =
                    prose!("The simplest technique that shows it is this: " {technique.name} ".");
                self.about("A find", *claim, Role::Placed, verdict).headline(technique.short_name())
            }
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

    /// Tells and shows the player's move, and then gives the verdict on it.
    fn about(&self, title: &str, claim: Claim, role: Role, verdict: Prose) -> Explanation {
        let (verb, mark, shown) = match claim {
            Claim::Entered(mark) => ("wrote ", mark, Highlight::Written(mark, role)),
            Claim::Crossed(mark) => ("crossed out ", mark, Highlight::Mark(mark, role)),
        };
        let digit = self.position.puzzle().symbols.show(mark.digit);
        Explanation::titled(title)
            .section("Move", prose!("You " verb digit " in " {role.tag(mark.cell)} ". " verdict))
            .showing([Highlight::Shade(mark.cell, role), shown])
    }

    /// The house or cage that a wrong entry breaks, if it is as plain as that.
    fn objection(&self, claim: Claim) -> Prose {
        let Claim::Entered(entry) = claim else { return NO_SOLUTION_ALLOWS.into() };
        let mut board = Board::new(self.position.board().grid());
        let rival =
            (board.rules().peers(entry.cell) & board.grid().cells_with(entry.digit)).first();
        board.place(entry);
        let mut n = Narrator::new(&board, self.position.puzzle().symbols);
        match (rival, board.spoilt_cage()) {
            (Some(rival), _) => prose!("But " {n.shared([entry.cell, rival])} " has one already."),
            (None, Some(cage)) => prose!("But then " {blocking::how_spoilt(&mut n, cage)} "."),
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
            Observation::Guess(_, step) => step.iter().chain(&self.missed).map(slide).collect(),
            _ => self.missed.iter().map(slide).collect(),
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
