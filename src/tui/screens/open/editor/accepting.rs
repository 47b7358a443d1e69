//! What Enter leads to: the questions that the manuscript raises, and then the puzzle.

use super::flaw::{Flaw, flaws};
use super::manuscript::Manuscript;
use super::{Editing, Editor, NAME};
use crate::diagnose::{OtherRules, Total};
use crate::explain::{Diagram, Prose};
use crate::grid::{Grid, Puzzle, Rule};
use crate::solve::Solutions;
use crate::tui::screens::dialogs::Menu;
use crate::tui::screens::open::saved;
use crate::tui::screens::{Nav, Reply, diagnose};
use crate::tui::session::Session;

pub const ASK_ABOUT_ENTRIES: &str = "Were some of its digits your own entries?";

impl Editor {
    /// Half of a classic grid often has one solution under other rules by chance, so those are
    /// offered only once the typing has reached the last row.
    pub(super) fn rules_on_offer(&self) -> Option<&OtherRules> {
        let reached = self.manuscript().filled().with(self.desk.cursor.cell).iter().last()?;
        let is_typed = reached.row() + 1 == self.desk.shape().side();
        let is_open = !self.is_classic && !self.desk.layer.is_drawn();
        self.count.other_rules().filter(|_| is_typed && is_open)
    }

    pub(super) fn points_out_a_fault(&mut self, session: &mut Session) -> bool {
        self.desk.point_out_a_fault().map(|remark| session.say(remark)).is_some()
    }

    /// A second Enter `is_impatient`, and does not wait for the count.
    pub(super) fn accept(&mut self, is_impatient: bool, session: &mut Session) -> Nav {
        if self.points_out_a_fault(session) {
            return Nav::Stay;
        } else if self.manuscript().is_blank() {
            let clues = if self.desk.layer.is_drawn() { "sums" } else { "digits" };
            session.say(format!("Type the puzzle's {clues} first."));
            return Nav::Unchanged;
        } else if self.count.is_busy() && !is_impatient {
            self.is_accepted = true;
            return Nav::Unchanged;
        }
        self.count.forget_if_stale();
        let mut copy = FairCopy {
            editing: self.editing,
            typed: self.manuscript().typed(),
            diagram: self.diagram(),
            solutions: self.count.solutions(),
        };
        if let Some(other) = self.rules_on_offer() {
            copy.typed = copy.typed.under(&other.0);
            return copy.open(session);
        } else if self.editing == Editing::OpenPuzzle && !self.has_corrections(session) {
            return Nav::Pop;
        }
        match self.new_oddity(session) {
            Some(oddity) => {
                self.desk.go_to(oddity.layer, oddity.first());
                Nav::push(copy.ask_about(oddity))
            }
            None if copy.solutions == Some(Solutions::None) => Nav::push(copy.ask_why()),
            None => copy.open(session),
        }
    }

    /// The open puzzle's own oddities are not asked about again.
    fn new_oddity(&self, session: &Session) -> Option<Flaw> {
        let mut oddities = flaws(self.manuscript());
        if self.editing == Editing::OpenPuzzle {
            let known = flaws(&Manuscript::of_game(&session.game));
            oddities.retain(|flaw| !known.contains(flaw));
        }
        oddities.into_iter().find(Flaw::is_oddity)
    }
}

/// A manuscript that is a puzzle, though perhaps not a good one.
#[derive(Clone)]
struct FairCopy {
    editing: Editing,
    typed: Puzzle,
    diagram: Diagram,
    solutions: Option<Solutions>,
}

impl FairCopy {
    fn open(&self, session: &mut Session) -> Nav {
        let mut typed = self.typed.clone();
        if self.editing != Editing::OpenPuzzle {
            let (draft, name) = match self.editing {
                Editing::Picture => (&mut session.drafts.corrections, session.subject.name.clone()),
                _ => (&mut session.drafts.typing, NAME.into()),
            };
            draft.keep(None);
            return saved::play_own(&name, typed, session);
        }
        session.drafts.corrections.keep(None);
        let entries = typed.progress.take().map(|progress| progress.entries);
        let entries = entries.unwrap_or_else(|| Grid::empty(typed.rules()));
        if typed.givens == session.game.puzzle.givens {
            session.play().retype_entries(&entries);
        } else {
            session.correct(typed, Some(entries));
            if session.welcome.offer().is_none() {
                session.play();
            }
        }
        Nav::Reopen
    }

    fn diagnose(&self, session: &mut Session) -> Nav {
        self.open(session);
        Nav::RestartWith(Box::new(diagnose::examination(session)))
    }

    fn question(&self, title: &str, intro: impl Into<Prose>) -> Menu {
        let mut menu = Menu::new(title);
        menu.intro = Some(intro.into());
        menu.heading = Some(NAME.into()).filter(|_| self.editing == Editing::NewPuzzle);
        menu
    }

    fn answer(
        &self,
        menu: &mut Menu,
        [label, text]: [&str; 2],
        choose: impl Fn(&Self, &mut Session) -> Nav + 'static,
    ) {
        let (copy, diagram) = (self.clone(), self.diagram.clone());
        menu.add(label, text, move |session| choose(&copy, session))
            .preview(move |_| diagram.clone());
    }

    fn ask_about(&self, oddity: Flaw) -> Menu {
        let mut marked = self.clone();
        marked.diagram.picture = oddity.shades().collect();
        let mut menu = self.question("Is it printed so?", oddity.describe(self.typed.shape()));
        marked.answer(&mut menu, ["No", "Let me mend it"], |_, _| Nav::Pop);
        let copy = self.clone();
        marked.answer(&mut menu, ["Yes", "Open it as it is"], move |_, session| {
            match copy.solutions {
                Some(Solutions::None) => Nav::replace(copy.ask_why()),
                _ => copy.open(session),
            }
        });
        menu
    }

    /// One wrong entry, typed as a given, is enough to leave a puzzle without a solution. So is
    /// one miscopied sum.
    fn ask_why(&self) -> Menu {
        const TITLE: &str = "This puzzle has no solution";
        let point_out = |_: &Self, _: &mut Session| Nav::Reply(Reply::Accepted);
        let mut menu = self.question(TITLE, ASK_ABOUT_ENTRIES);
        if self.typed.rules().has(Rule::Killer) {
            let total = Total::if_wrong(self.typed.rules()).map(|total| format!("{total}."));
            menu.intro = total.map(Prose::sentences);
            self.answer(&mut menu, ["Find", "Look for what is miscopied"], Self::diagnose);
            self.answer(&mut menu, ["Back", "Let me check it myself"], |_, _| Nav::Pop);
            if !self.typed.givens.filled().is_empty() {
                self.answer(&mut menu, ["Yours?", ASK_ABOUT_ENTRIES], point_out);
            }
        } else {
            self.answer(&mut menu, ["Yes", "Let me point them out"], point_out);
            self.answer(&mut menu, ["No", "All were printed, so look for a typo"], Self::diagnose);
        }
        self.answer(&mut menu, ["Open", "Open it as it is"], Self::open);
        menu
    }
}
