//! How the manuscript stands: what is wrong with it, or else whether it has a solution.

use super::desk::Layer;
use super::flaw::{Flaw, Kind, flaws};
use super::pen::Pen;
use super::{Editing, Editor};
use crate::diagnose::Total;
use crate::explain::{Highlight, Narrator, Prose, Role, prose};
use crate::solve::{Solutions, commentary};
use crate::tui::screens::diagnose;

impl Editor {
    /// Marks all that is wrong on the grid, and says the first thing, or else how it stands.
    pub(super) fn standing(&self, n: &mut Narrator) -> Prose {
        let (desk, digits) = (&self.desk, n.board.grid());
        let (gaps, mut wrong): (Vec<Flaw>, Vec<Flaw>) =
            flaws(self.manuscript()).into_iter().partition(|flaw| flaw.kind == Kind::Gaps);
        let is_halfway = wrong.extract_if(.., |flaw| desk.excuses(flaw)).count() > 0;
        for cell in digits.clashes().flat_map(|clash| clash.cells) {
            n.highlight(Highlight::Cell(cell, Role::Conflict));
        }
        // Two neighbours that were both shaded would look like one.
        let shades = wrong.iter().take(1).flat_map(Flaw::shades);
        shades.chain(wrong.iter().map(Flaw::sign)).for_each(|highlight| n.highlight(highlight));
        let gap = gaps.iter().find(|gap| gap.layer == desk.layer || gap.is_fault());
        // A few gaps are easily missed.
        if let Some(gap) = gap.filter(|gap| gap.cells.len() < desk.shape().side())
            && desk.pen != Pen::Down
        {
            n.shade(gap.cells, Role::Pattern);
        }
        let is_hopeless = self.count.solutions() == Some(Solutions::None) && !is_halfway;
        if let Some(flaw) = wrong.first() {
            Role::Conflict.tag(flaw.describe(desk.shape()))
        } else if let Some(clash) = digits.clashes().next() {
            prose!({commentary::clash(n, clash)} ".")
        } else if let Some(gap) = gap.filter(|_| !is_hopeless) {
            gap.describe(desk.shape()).into()
        } else if is_halfway {
            "Every cell is taken.".into()
        } else {
            self.verdict(Total::if_wrong(n.rules()))
        }
    }

    fn verdict(&self, total: Option<Total>) -> Prose {
        let (one, none) =
            (Role::Placed.tag("Exactly one solution."), Role::Conflict.tag("No solution."));
        let is_killer = !self.manuscript().cages.is_empty();
        if let Some(other) = self.rules_on_offer() {
            let question = Role::Placed.tag(diagnose::question(other));
            return prose!(question " As such it has exactly one solution, and Enter opens it so. Otherwise it has several.");
        } else if let Some(total) = total {
            return prose!(none " " {Prose::sentences(format!("{total}."))});
        }
        match (self.count.solutions(), self.desk.layer) {
            _ if self.is_accepted => {
                "Counting the solutions… Enter opens it without waiting.".into()
            }
            (_, Layer::Cages) if !is_killer => "No cages.".into(),
            (Some(Solutions::None), _) if is_killer => {
                prose!(none " A sum, a cage or a given is miscopied.")
            }
            (Some(Solutions::None), Layer::Regions) => {
                prose!(none " A region or a given is miscopied.")
            }
            (Some(Solutions::None), _) => {
                prose!(none " Look for a typo, or for an entry of yours that was typed as a given.")
            }
            (_, Layer::Regions) => {
                prose!({Role::Placed.tag("All regions are drawn.")} " Enter goes on to the digits.")
            }
            (Some(Solutions::One), layer)
                if layer == Layer::Cages || self.editing == Editing::Picture =>
            {
                prose!(one " Enter opens it.")
            }
            (Some(Solutions::One), _) => prose!(one " Press Enter when all the digits are in."),
            (Some(Solutions::Several), Layer::Cages) => {
                "Several solutions. If it has givens too, Tab goes on to those.".into()
            }
            (Some(Solutions::Several), _) => {
                "Several solutions. If all the givens are in, one is missing or miscopied.".into()
            }
            (None, _) if self.count.is_busy() => "Counting the solutions…".into(),
            (None, _) => "The solutions take too long to count.".into(),
        }
    }
}
