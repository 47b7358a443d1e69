//! What a drill's screen asks, and which keys it offers.

use super::{Drill, Guidance, Occasion, Phase, Stroke};
use crate::course::practice::{Finding, OwnChain};
use crate::explain::{
    Diagram, Explanation, Filter, Highlight, Narrator, Picture, Prose, Role, counted, prose,
};
use crate::grid::{Candidate, Cell, DigitSet, Rule};
use crate::logic::Level;
use crate::tui::keymap::{Action, MOVE, SYMBOLS};
use crate::tui::page::{Page, Panel};
use crate::tui::screens::Screen;
use crate::tui::screens::learn::lessons::under;
use crate::tui::session::Session;

const KEYS: &str = "Keys";
const LIGHTS: &str = "The key ] lights each digit in turn, and v the cells with two marks.";

/// A paragraph of the panel, under its label.
type Part = (&'static str, Explanation);

fn words(label: &'static str, text: impl Into<Prose>) -> Part {
    (label, Explanation::saying(text.into()))
}

impl Drill {
    fn task(&self) -> Part {
        let (rules, technique) = (self.exercise.board().rules(), self.technique());
        let own = || self.exercise.lesson().task(rules);
        let task = match (&self.phase, self.occasion) {
            (Phase::Picking(_), Occasion::Practice | Occasion::Test) if !self.is_about_sums() => {
                prose!({own()} " It only counts if it rules out a mark.")
            }
            _ if self.occasion.names(technique) => own().into(),
            _ if self.aided => {
                prose!({Role::Pattern.tag(technique.name)} ". " {rules.words().reword(&technique.gist())})
            }
            (_, Occasion::Quiz) => {
                prose!("There is a step of " {technique.level.name()} " level here.")
            }
            (Phase::Picking(_), _) => {
                "Find any pattern that crosses out a mark, and pick its cells.".into()
            }
            (Phase::Linking(_), _) => "Build any chain that crosses out a mark.".into(),
            _ if technique.is_single() => "Find any digit that you can be sure of.".into(),
            _ if technique.level <= Level::Hard => {
                "Find any move that goes beyond the singles.".into()
            }
            _ => "Find any mark that leads to a contradiction.".into(),
        };
        words("Task", task)
    }

    fn is_about_sums(&self) -> bool {
        self.technique().rule() == Some(Rule::Killer)
    }

    /// Whether the learner has to know cages' combinations, and is past learning them.
    fn lists_combinations(&self) -> bool {
        let is_seeking = matches!(self.phase, Phase::Picking(_) | Phase::Moving(Stroke::CrossOut));
        is_seeking && self.technique().level > Level::Easy && self.pattern.cages().next().is_some()
    }

    /// Whether lighting a digit may help the search. It must not give an unnamed technique away.
    fn offers_light(&self) -> bool {
        !self.is_named() || matches!(self.exercise.best_filter(), Some(Filter::Digit(_)))
    }

    fn is_lit(&self) -> bool {
        self.exercise.best_filter().is_none_or(|best| self.overlay.filter == Some(best))
    }

    fn opening(&self) -> Explanation {
        self.exercise.opening(&self.pattern, self.is_lit())
    }

    fn moving(&self, stroke: Stroke) -> Vec<Part> {
        let mut parts = match self.help {
            Guidance::None => vec![self.task()],
            help if self.technique().is_single() => {
                vec![self.task(), ("Look", self.exercise.single_clue(help == Guidance::Guide))]
            }
            Guidance::Nudge => vec![self.task(), ("Look", self.opening())],
            Guidance::Guide => {
                let finding = self.exercise.finding(&self.pattern);
                vec![("Look", finding.shown), ("Then", finding.consequence)]
            }
        };
        let light = self.offers_light().then_some(" The key ] lights each digit in turn.");
        parts.push(words(KEYS, prose!({stroke.keys()} light)));
        parts
    }

    fn picking(&self, picks: &[Cell]) -> Vec<Part> {
        let keys = words(KEYS, "Move with the arrows. Space picks a cell, or puts it back.");
        let rest = match self.help {
            Guidance::None if self.is_about_sums() => {
                vec![words(
                    KEYS,
                    "Space picks a cell, or a cage by any of its cells. Enter checks.",
                )]
            }
            Guidance::None => {
                let picks =
                    "Move with the arrows, pick each cell with Space, and then press Enter.";
                vec![words(KEYS, prose!(LIGHTS " " picks))]
            }
            Guidance::Nudge => vec![("Look", self.opening()), keys],
            Guidance::Guide if picks.is_empty() && !self.is_lit() => {
                vec![("First", self.opening())]
            }
            Guidance::Guide => {
                let rules = self.exercise.board().rules();
                let picked = self.pattern.meant_by(picks.iter().copied().collect(), rules);
                let mut clues = self.exercise.clues(&self.pattern).into_iter();
                match clues.find(|clue| !clue.cells.is_subset(picked)) {
                    Some(clue) => vec![("Now", clue.caption), keys],
                    None => vec![words("Now", "That is all of it. Press Enter.")],
                }
            }
        };
        [vec![self.task()], rest].concat()
    }

    fn linking(&self, chain: &OwnChain) -> Vec<Part> {
        let (marks, links) = (chain.marks(), self.pattern.step.links());
        let mut parts = match marks {
            [] => vec![self.task()],
            _ => vec![("Chain", self.exercise.caption(|n| chain.tell(n)))],
        };
        parts.extend(match self.help {
            Guidance::None => None,
            Guidance::Nudge => Some(("Look", self.opening())),
            Guidance::Guide if links.starts_with(marks) => {
                Some(("Now", self.exercise.link_clue(&links, marks.len())))
            }
            Guidance::Guide => {
                Some(words("Now", "The guide takes another way. Backspace goes back to it."))
            }
        });
        let keys = match marks {
            [] => {
                prose!("Move to a cell, and press the digit of a mark to suppose it false. " LIGHTS)
            }
            _ if chain.ends_true() => {
                "Add a mark that this rules out, or press Enter if the chain is whole.".into()
            }
            _ => "Add the mark that then has to be true: move to it, and press its digit.".into(),
        };
        parts.push(words(KEYS, keys));
        parts
    }

    fn concluding(&self, finding: &Finding, crossed: &[Candidate]) -> Vec<Part> {
        let look = ("Look", finding.shown.clone());
        if !crossed.is_empty() {
            let left = counted(finding.conclusion.eliminated().len() - crossed.len(), "more mark");
            let text =
                prose!("Right. It rules out " left " too: go on, or press Enter to see them all.");
            let gone = crossed.iter().map(|&mark| Highlight::Mark(mark, Role::Removed));
            return vec![look, ("Then", Explanation::saying(text).showing(gone))];
        }
        let stroke = self.stroke().unwrap_or(Stroke::CrossOut);
        let then = match (self.help, stroke) {
            (Guidance::None, Stroke::CrossOut) => words("Then", "Which mark does that rule out?"),
            (Guidance::None, Stroke::Write) => words("Then", "Which digit does that place?"),
            _ => ("Then", finding.consequence.clone()),
        };
        vec![look, then, words(KEYS, stroke.keys())]
    }

    fn combining(&self, finding: &Finding, given: DigitSet) -> Vec<Part> {
        let then = match self.help {
            Guidance::None => words("Then", "Which digits make that?"),
            Guidance::Nudge | Guidance::Guide => ("Then", finding.consequence.clone()),
        };
        let so_far = |n: &mut Narrator| prose!("Yes, it has " {Role::Pattern.tag(n.digits(given, "and"))} ". What else?");
        let last = match given.is_empty() {
            true => words(KEYS, "Press each digit, in any order."),
            false => ("So far", self.exercise.caption(so_far)),
        };
        vec![("Look", finding.shown.clone()), then, last]
    }

    /// The cursor's tint hides that its cell is picked, so picked cells get letters as well.
    fn picked(&self, picks: &[Cell]) -> Picture {
        let digits = match self.overlay.filter {
            Some(Filter::Digit(digit)) => digit.into(),
            _ if self.is_about_sums() => DigitSet::EMPTY,
            _ => self.exercise.board().shape().digits(),
        };
        let drawn = self.exercise.caption(|n| {
            picks.iter().for_each(|&cell| n.light(cell, digits, Role::Pattern));
            n.letters(picks.iter().copied(), "and")
        });
        drawn.picture
    }

    fn keys(&self, session: &Session) -> (Vec<Action>, Vec<(Action, &'static str)>) {
        use Action::{Accept, Backspace, Close, Hint, Lesson, Pencil, Pick, Why};
        let writes = self.stroke() == Some(Stroke::Write);
        let (digits, pencil) = if writes { ("write", "pencil") } else { ("cross out", "pen") };
        let (mut keys, digits) = match &self.phase {
            Phase::Picking(_) => (vec![Pick, Accept, SYMBOLS, Hint, Close, Lesson], "light"),
            Phase::Linking(_) => (vec![SYMBOLS, Backspace, Accept, Hint, Close], "add"),
            Phase::Concluding { crossed, .. } if !crossed.is_empty() => {
                (vec![SYMBOLS, Accept, MOVE], digits)
            }
            Phase::Combining { .. } => (vec![SYMBOLS, Hint, Close, Lesson], "note"),
            _ => (vec![Why, MOVE, SYMBOLS, Hint, Close, Pencil, Lesson], digits),
        };
        keys.retain(|&action| self.applies(action, session));
        let enter = if self.finding().is_some() { "go on" } else { "check" };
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
            parts.retain(|&(label, _)| label != KEYS);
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
            facts: Vec::from_iter(self.occasion.progress(self.exercise.lesson(), session)),
            progress: self.cursor.cell.to_string(),
            diagram: Some(diagram.showing(&picture)),
            panel,
            keys,
            labels,
            ..Page::default()
        }
    }
}

impl Stroke {
    fn keys(self) -> &'static str {
        match self {
            Self::Write => "Move to the cell with the arrows, and press the digit that goes there.",
            Self::CrossOut => "Move to a cell that loses a mark, and press that digit.",
        }
    }
}
