//! What a drill's screen asks, and which keys it offers.

use super::{Drill, Guidance, Occasion, Phase, Stroke};
use crate::course::Lesson;
use crate::course::practice::{Finding, OwnChain};
use crate::explain::{Diagram, Explanation, Filter, Highlight, Picture, Role, counted, prose};
use crate::grid::{Candidate, Cell, DigitSet, Rule};
use crate::logic::Level;
use crate::tui::keymap::{Action, MOVE, SYMBOLS};
use crate::tui::page::{Page, Panel};
use crate::tui::screens::Screen;
use crate::tui::screens::learn::lessons::under;
use crate::tui::session::Session;

/// The panel's paragraphs, each under its label.
type Parts = Vec<(&'static str, Explanation)>;

impl Drill {
    fn task(&self) -> Explanation {
        let rules = self.exercise.position.board().rules();
        let technique = self.technique();
        let unnamed = match (&self.phase, &self.occasion) {
            (Phase::Picking(_), Occasion::Practice | Occasion::Placement(_)) => {
                let task = Lesson::Technique(technique).task(rules);
                let proviso = (!self.is_about_sums()).then_some(" It has to lead to a move.");
                return Explanation::saying(prose!(task proviso));
            }
            _ if self.occasion.names(technique) => {
                return Explanation::saying(Lesson::Technique(technique).task(rules));
            }
            _ if self.aided => {
                return Explanation::saying(
                    prose!({Role::Pattern.tag(technique.name)} ". " {rules.words().reword(&technique.gist())}),
                );
            }
            (_, Occasion::Quiz) => {
                return Explanation::saying(format!(
                    "There is a step of {} level here.",
                    technique.level
                ));
            }
            (Phase::Picking(_), _) => {
                "Find any pattern that crosses out a mark, and pick its cells."
            }
            (Phase::Linking(_), _) => "Build any chain that crosses out a mark.",
            _ if technique.is_single() => "Find any digit that you can be sure of.",
            _ if technique.level <= Level::Hard => "Find any move that goes beyond the singles.",
            _ => "Find any mark that leads to a contradiction.",
        };
        Explanation::saying(unnamed)
    }

    fn is_about_sums(&self) -> bool {
        self.technique().rule() == Some(Rule::Killer)
    }

    /// Whether the learner has to know cages' combinations, and is past learning them.
    fn lists_combinations(&self) -> bool {
        let is_seeking = matches!(self.phase, Phase::Picking(_) | Phase::Moving(Stroke::CrossOut));
        is_seeking && self.technique().level > Level::Easy && self.pattern.cages().next().is_some()
    }

    fn opening(&self) -> Explanation {
        self.exercise.opening(&self.pattern, self.overlay.filter == self.exercise.best_filter())
    }

    fn moving(&self, stroke: Stroke) -> Parts {
        let mut parts = vec![("Task", self.task())];
        match self.help {
            Guidance::None => {}
            help if self.technique().is_single() => {
                parts.push(("Look", self.exercise.single_clue(help == Guidance::Guide)))
            }
            Guidance::Nudge => parts.push(("Look", self.opening())),
            Guidance::Guide => {
                let finding = self.exercise.finding(&self.pattern);
                parts = vec![("Look", finding.shown), ("Then", finding.consequence)];
            }
        }
        parts.push(("Keys", answer_keys(stroke)));
        parts
    }

    fn picking(&self, picks: &[Cell]) -> Parts {
        let rules = self.exercise.position.board().rules();
        let picked = self.pattern.meant_by(picks.iter().copied().collect(), rules);
        let is_lit =
            self.exercise.best_filter().is_none_or(|best| self.overlay.filter == Some(best));
        let mut keys = "Move with the arrows. Space picks a cell, or puts it back.";
        let clue = match self.help {
            Guidance::None if self.is_about_sums() => {
                keys = "Space picks a cell, or a cage by any of its cells. Enter checks.";
                None
            }
            Guidance::None => {
                keys = "A digit lights its marks, and v the cells with two. Move with the arrows, pick each cell with Space, and then press Enter.";
                None
            }
            Guidance::Nudge => Some(self.opening()),
            Guidance::Guide if picks.is_empty() && !is_lit => {
                return vec![("Task", self.task()), ("First", self.opening())];
            }
            Guidance::Guide => {
                let clues = self.exercise.clues(&self.pattern);
                let Some(clue) = clues.into_iter().find(|clue| !clue.cells.is_subset(picked))
                else {
                    return vec![
                        ("Task", self.task()),
                        ("Now", Explanation::saying("That is all of it. Press Enter.")),
                    ];
                };
                Some(clue.caption)
            }
        };
        let label = if self.help == Guidance::Guide { "Now" } else { "Look" };
        let clue = clue.map(|clue| (label, clue));
        [("Task", self.task())]
            .into_iter()
            .chain(clue)
            .chain([("Keys", Explanation::saying(keys))])
            .collect()
    }

    fn linking(&self, chain: &OwnChain) -> Parts {
        let marks = chain.marks();
        let mut parts = match marks {
            [] => vec![("Task", self.task())],
            _ => vec![("Chain", self.exercise.caption(|n| chain.tell(n)))],
        };
        let links = self.pattern.step.links();
        match self.help {
            Guidance::Guide if links.starts_with(marks) => {
                parts.push(("Now", self.exercise.link_clue(&links, marks.len())))
            }
            Guidance::Guide => parts.push((
                "Now",
                Explanation::saying("The guide takes another way. Backspace goes back to it."),
            )),
            Guidance::Nudge if marks.is_empty() => {
                parts.push(("Look", self.exercise.link_clue(&links, 0)))
            }
            Guidance::None | Guidance::Nudge => {}
        }
        let keys = match marks {
            [] => {
                "Move to a cell, and press the digit of a mark to suppose it false. ] lights one digit, and v the cells with two marks."
            }
            _ if chain.ends_true() => {
                "Add a mark that this rules out, or press Enter if the chain is whole."
            }
            _ => "Add the mark that then has to be true: move to it, and press its digit.",
        };
        parts.push(("Keys", Explanation::saying(keys)));
        parts
    }

    fn concluding(&self, finding: &Finding, crossed: &[Candidate]) -> Parts {
        let mut parts = vec![("Look", finding.shown.clone())];
        if !crossed.is_empty() {
            let left = finding.conclusion.eliminated().len() - crossed.len();
            let text = format!(
                "Right. It rules out {} too: go on, or press Enter to see them all.",
                counted(left, "more mark")
            );
            let picture =
                crossed.iter().map(|&mark| Highlight::Mark(mark, Role::Removed)).collect();
            parts.push(("Then", Explanation::saying(text).pictured(picture)));
            return parts;
        }
        let stroke = self.stroke().unwrap_or(Stroke::CrossOut);
        parts.push((
            "Then",
            match (self.help, stroke) {
                (Guidance::None, Stroke::CrossOut) => {
                    Explanation::saying("Which mark does that rule out?")
                }
                (Guidance::None, Stroke::Write) => {
                    Explanation::saying("Which digit does that place?")
                }
                _ => finding.consequence.clone(),
            },
        ));
        parts.push(("Keys", answer_keys(stroke)));
        parts
    }

    fn combining(&self, finding: &Finding, given: DigitSet) -> Parts {
        let then = match (given.is_empty(), self.help) {
            (true, Guidance::None) => Explanation::saying("Which digits make that?"),
            (true, _) => finding.consequence.clone(),
            (false, _) => self.exercise.caption(|n| {
                prose!("Yes, it has " {Role::Pattern.tag(n.digits(given, "and"))} ". What else?")
            }),
        };
        let keys = Explanation::saying("Press each digit, in any order.");
        vec![("Look", finding.shown.clone()), ("Then", then), ("Keys", keys)]
    }

    /// The cursor's tint hides that its cell is picked, so picked cells get letters as well.
    fn picked(&self, picks: &[Cell]) -> Picture {
        let digits = match self.overlay.filter {
            Some(Filter::Digit(digit)) => digit.into(),
            _ if self.is_about_sums() => DigitSet::EMPTY,
            _ => self.exercise.position.board().shape().digits(),
        };
        let drawn = self.exercise.caption(|n| {
            picks.iter().for_each(|&cell| n.light(cell, digits, Role::Pattern));
            n.letters(picks.iter().copied(), "and")
        });
        drawn.picture
    }

    fn keys(&self, session: &Session) -> (Vec<Action>, Vec<(Action, &'static str)>) {
        use Action::{Accept, Backspace, Close, Hint, Lesson, Pencil, Pick, Why};
        let (mut keys, digits, enter) = match (&self.phase, self.stroke()) {
            (Phase::Picking(_), _) => {
                (vec![Pick, Accept, SYMBOLS, Hint, Close, Lesson], "light", "check")
            }
            (Phase::Linking(_), _) => {
                (vec![SYMBOLS, Backspace, Accept, Hint, Close], "add", "check")
            }
            (Phase::Concluding { crossed, .. }, _) if !crossed.is_empty() => {
                (vec![SYMBOLS, Accept, MOVE], "cross out", "go on")
            }
            (Phase::Combining { .. }, _) => (vec![SYMBOLS, Hint, Close, Lesson], "note", ""),
            (_, Some(Stroke::Write)) => {
                (vec![Why, MOVE, SYMBOLS, Hint, Close, Pencil, Lesson], "write", "")
            }
            _ => (vec![Why, MOVE, SYMBOLS, Hint, Close, Pencil, Lesson], "cross out", ""),
        };
        keys.retain(|&action| self.applies(action, session));
        let pencil = if self.stroke() == Some(Stroke::Write) { "pencil" } else { "pen" };
        let hint = if self.help == Guidance::Guide { "answer" } else { "hint" };
        (keys, vec![(Hint, hint), (SYMBOLS, digits), (Accept, enter), (Pencil, pencil)])
    }

    pub(super) fn describe(&self, session: &Session) -> Page {
        let position = &self.exercise.position;
        let mut diagram =
            under(self.overlay, Diagram::new(position.puzzle(), position.board(), self.overlay));
        diagram.cursor = Some(self.cursor.cell);
        let mut picture = Picture::default();
        let (title, mut parts): (String, _) = match &self.phase {
            Phase::Moving(stroke) if self.occasion == Occasion::Quiz => {
                ("What comes next?".into(), self.moving(*stroke))
            }
            Phase::Moving(stroke) => ("Find it".into(), self.moving(*stroke)),
            Phase::Picking(picks) => {
                diagram.selected = picks.iter().copied().collect();
                picture = self.picked(picks);
                ("Find the pattern".into(), self.picking(picks))
            }
            Phase::Linking(chain) => ("Build the chain".into(), self.linking(chain)),
            Phase::Concluding { findings, crossed } => {
                let title = format!("The pattern is right: {}", findings[0].technique.short_name());
                (title, self.concluding(&findings[0], crossed))
            }
            Phase::Combining { finding, given } => {
                ("The cage is right".into(), self.combining(finding, *given))
            }
        };
        // A mark cannot be crossed out unseen, and a killer shows few of them.
        if self.stroke() == Some(Stroke::CrossOut) || self.lists_combinations() {
            diagram.unmarked -= self.cursor.cell.into();
        }
        if self.lists_combinations() && self.remark.is_none() {
            parts.extend(self.exercise.cage_note(self.cursor.cell).map(|note| ("Here", note)));
        }
        if let Some(remark) = &self.remark {
            // The footer has the keys too, and a small window has no room for both.
            parts.retain(|&(label, _)| label != "Keys");
            parts.push(("Yours", remark.clone()));
        }
        let mut panel = Panel::titled(title);
        for (label, caption) in parts {
            picture.add(&caption.picture);
            panel.add(label, caption.opening());
        }
        let (keys, labels) = self.keys(session);
        Page {
            heading: self.occasion.heading(self.technique()),
            facts: Vec::from_iter(self.occasion.progress(self.technique(), session)),
            progress: self.cursor.cell.to_string(),
            diagram: Some(diagram.showing(&picture)),
            panel,
            keys,
            labels,
            ..Page::default()
        }
    }
}

fn answer_keys(stroke: Stroke) -> Explanation {
    Explanation::saying(match stroke {
        Stroke::Write => "Move to the cell with the arrows, and press the digit that goes there.",
        Stroke::CrossOut => "Move to a cell that loses a mark, and press that digit.",
    })
}
