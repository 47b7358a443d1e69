//! What the walkthrough's screen says, and which keys it offers.

use std::borrow::Cow;

use super::{Stop, WalkthroughScreen, methods};
use crate::diagnose::OtherRules;
use crate::explain::{Explanation, counted};
use crate::input::bundled;
use crate::logic::Repertoire;
use crate::search::LongSearch;
use crate::solve::{Ending, Solutions, commentary};
use crate::tui::keymap::Action;
use crate::tui::page::{Page, Panel};
use crate::tui::screens::open::saved;
use crate::tui::screens::search::AFTER_SOLVING;
use crate::tui::screens::{Screen, diagnose};
use crate::tui::session::Session;

/// The steps that are listed: more than any window shows.
const LISTED: usize = 60;

fn offer(other: &OtherRules, session: &Session) -> Explanation {
    let keys = if session.welcome.offer().is_some() { "d and then Enter" } else { "Enter" };
    let houses = other.houses();
    Explanation::titled(diagnose::question(other))
        .line("Look", format!("By the classic rules it has several solutions. If {houses} hold each digit once too, it has exactly one."))
        .line("Next", format!("Press {keys} to open it so, or → to go on as it is."))
}

fn with_saved_game(opening: Explanation, session: &Session) -> Explanation {
    match session.welcome.offer() {
        Some(saved) => {
            opening.line("Yours", format!("Enter resumes your game: {}.", saved::describe(saved)))
        }
        None => opening,
    }
}

impl WalkthroughScreen {
    pub(super) fn explanation(&self, session: &Session) -> Cow<'_, Explanation> {
        let tell = || self.walk.explain(self.steps_done(), session.subject.puzzle().symbols);
        match self.step() {
            Some(_) => Cow::Borrowed(self.told.get_or_init(tell)),
            None => Cow::Owned(self.commentary(session)),
        }
    }

    /// What is said before the first step and after the last.
    fn commentary(&self, session: &Session) -> Explanation {
        // A grid that is full or has a clash has nothing to begin.
        let is_over_at_once = self.walk.steps().is_empty()
            && matches!(self.walk.ending, Some(Ending::Solved | Ending::Clash(_)));
        match self.walk.ending {
            _ if self.stage == Stop::Opening && (self.mistakes > 0 || !is_over_at_once) => {
                self.opening(session)
            }
            Some(Ending::Solved) if self.mistakes > 0 => self.opening(session),
            Some(ending) => self.ending(ending, session),
            None if session.subject.start.long_search() == Some(LongSearch::GaveUp) => {
                commentary::search_gave_up()
            }
            None => Explanation::titled("Looking for the next step…").line(
                "Next",
                "It appears when it is found. Esc stops looking; s finishes by backtracking.",
            ),
        }
    }

    fn opening(&self, session: &Session) -> Explanation {
        if let Some(other) = self.rules_on_offer() {
            return with_saved_game(offer(other, session), session);
        }
        if self.mistakes > 0 {
            return Explanation::titled("A mistake comes first")
                .line("Look", format!("This position has {}, so no step from it is safe.", counted(self.mistakes, "mistake")))
                .line("Next", "Press h to be shown where, or Tab and then z to go back to the last right position.");
        }
        if let Some(departure) = &self.departure {
            return departure.opening.clone();
        }
        if session.subject.solutions() == Some(Solutions::None) {
            let told = Explanation::titled("This puzzle has no solution")
                .line("Look", "Perhaps a part of it was miscopied.")
                .line(
                    "Next",
                    "Press d to look for the typo, e to correct it, or → to step anyway.",
                );
            return with_saved_game(told, session);
        }
        let puzzle = session.subject.puzzle();
        let opening = if self.entries.is_empty() {
            let explains_marks = self.is_newcomer && session.settings.overlay.marks;
            // Whoever has played knows the classic rules, but perhaps no others.
            let told = match self.is_newcomer || puzzle.rules().as_classic().is_none() {
                true => commentary::opening(self.board(), puzzle.symbols, explains_marks),
                false => Explanation::titled("Ready"),
            };
            told.headline(puzzle.title.clone().unwrap_or_default())
        } else {
            let cells = counted(self.entries.len(), "cell");
            Explanation::titled("From your position")
                .line("Look", format!("You have filled {cells}, and made no mistake."))
        };
        let next = match self.walk.ending {
            Some(_) if self.walk.steps().is_empty() => {
                "There is no first deduction here. Press → to see why."
            }
            _ if bundled::named(&session.subject.name).is_some() && self.entries.is_empty() => {
                "Press → for the first step, or o to open your own puzzle."
            }
            _ => "Press → for the first step, or h for just a hint.",
        };
        with_saved_game(opening.line("Next", next), session)
    }

    fn ending(&self, ending: Ending, session: &Session) -> Explanation {
        let solutions = session.subject.solutions().filter(|_| self.mistakes == 0);
        let told =
            commentary::ending(&self.walk, ending, solutions, session.subject.puzzle().symbols);
        let next = match (ending, solutions) {
            _ if self.mistakes > 0 => {
                "The puzzle is sound, but the position was not. Press Home to see to the mistake."
            }
            _ if self.interrupted => "Press → to go on looking, or s to finish by backtracking.",
            (Ending::Solved, _) => AFTER_SOLVING,
            (Ending::Clash(_), _) => "Press d to have the typo found, or e to correct it yourself.",
            (Ending::Contradiction(_) | Ending::WrongSum(_), _) => {
                "Press d to look for a typo, and for the proof in short."
            }
            (_, Some(Solutions::Several)) => {
                "Press s to finish by backtracking, or d to see where the solutions differ."
            }
            _ if self.repertoire != Repertoire::all() => {
                "Press s to finish by backtracking, b to watch that, or m for more methods."
            }
            _ => "Press s to finish by backtracking, or b to watch that guess by guess.",
        };
        told.line("Next", next)
    }

    /// The steps so far. Those to come would give their answers away.
    fn step_list(&self, session: &Session) -> Panel {
        let mut panel = Panel::titled("Steps");
        let first = self.steps_seen().saturating_sub(LISTED);
        for (index, step) in self.walk.steps()[..self.steps_seen()].iter().enumerate().skip(first) {
            panel.add((index + 1).to_string(), step.brief(session.subject.puzzle().symbols));
        }
        panel.current = panel.paragraphs.len().checked_sub(1);
        panel
    }

    /// What kind of walkthrough it is, or else its level, for the header.
    fn standing(&self) -> Option<String> {
        let tells_level = self.walk.ending == Some(Ending::Solved)
            && self.entries.is_empty()
            && !self.diverted
            && self.repertoire == Repertoire::all();
        match self.stage {
            _ if self.mistakes > 0 => Some("after a mistake".into()),
            _ if self.quizzing => Some("quiz".into()),
            _ if self.departure.is_some() => Some("short route".into()),
            _ if !tells_level => None,
            Stop::Opening => Some(format!("{}, about {}", self.walk.level(), self.walk.minutes())),
            _ => Some(self.walk.level().to_string()),
        }
    }

    fn keys(&self, session: &Session) -> Vec<Action> {
        let is_full = self.is_full();
        let improper = session.subject.solutions().is_some_and(|count| count != Solutions::One);
        let offers = [
            (Action::Forward, true),
            (Action::Solve, !is_full),
            (Action::Backtrack, !is_full && self.page_at(self.stage) == Stop::Ending),
            (Action::New, is_full),
            (Action::Open, is_full),
            (Action::Quiz, self.quizzing),
            (Action::Diagnose, improper),
            (Action::NextPuzzle, session.subject.has_more_puzzles()),
            (Action::Lesson, true),
            (Action::ToggleMarks, !is_full),
            (Action::Switch, !is_full),
        ];
        offers.into_iter().filter_map(|(action, applies)| applies.then_some(action)).collect()
    }

    pub(super) fn describe(&self, session: &Session) -> Page {
        let mut page = session.page();
        let explanation = self.explanation(session);
        self.bookmark.show(&explanation, self.diagram(session), session, &mut page);
        page.facts.extend(self.standing());
        if self.repertoire != Repertoire::all() {
            page.facts.push(methods::name(self.repertoire, self.board().rules()));
        }
        let total = format!("{}{}", self.walk.steps().len(), if self.is_busy() { "+" } else { "" });
        page.progress = match self.page_at(self.stage) {
            Stop::Opening => format!("{total} steps"),
            Stop::Step(index) => format!("step {} of {total}", index + 1),
            Stop::Ending => format!("after {total} steps"),
        };
        page.aside = Some(self.step_list(session)).filter(|list| !list.paragraphs.is_empty());
        page.keys = self.keys(session);
        page.labels.push((Action::Lesson, "learn"));
        page.labels.push((Action::Quiz, "end quiz"));
        page
    }
}
