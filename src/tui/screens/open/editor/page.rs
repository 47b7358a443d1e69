//! What the editor shows: the grid so far, with its words and its keys.

use super::desk::Layer;
use super::pen::Pen;
use super::{Editing, Editor, NAME, how_to};
use crate::explain::{Diagram, Explanation, Highlight, Narrator, Overlay, Role, counted};
use crate::grid::{Cage, CellSet};
use crate::tui::bookmark::Bookmark;
use crate::tui::keymap::{Action, MOVE, SYMBOLS};
use crate::tui::page::{Page, Weight};
use crate::tui::screens::Screen;
use crate::tui::session::Session;

impl Editor {
    pub(super) fn describe(&self, session: &Session) -> Page {
        let (desk, drawn) = (&self.desk, self.diagram());
        let mut page = Page {
            heading: match self.editing {
                Editing::NewPuzzle => NAME.into(),
                _ => session.subject.name.clone(),
            },
            facts: [desk.shape().to_string()].into_iter().chain(drawn.variant().name()).collect(),
            progress: self.progress(),
            ..Page::default()
        };
        self.list_keys(&mut page);
        page.keys.retain(|&action| self.applies(action, session));
        let in_hand = desk.outline().filter(|_| desk.layer.is_drawn() && desk.pen != Pen::Up);
        let selected = in_hand.map_or(CellSet::EMPTY, |outline| outline.cells);
        let diagram = Diagram { cursor: Some(desk.cursor.cell), selected, ..drawn };
        Bookmark::Overview.show(&self.explanation(&diagram), diagram, session, &mut page);
        if !desk.layer.is_drawn() && self.manuscript().is_classic() {
            let hint = "Press = for a killer, a jigsaw, diagonals or windows.";
            page.panel.add("Rules", hint).weight = Weight::Faint;
        }
        page
    }

    /// The digits and the rules, without pencil marks or the cursor.
    pub(super) fn diagram(&self) -> Diagram {
        let typed = self.manuscript().typed();
        let mut variant = self.manuscript().variant();
        if let Some(other) = self.rules_on_offer() {
            variant = other.0.variant().clone();
        } else if self.desk.layer == Layer::Cages && variant.cages.is_empty() {
            variant.cages.push(Cage { cells: CellSet::EMPTY, sum: 0 });
        }
        let is_draft = self.desk.layer.is_drawn() || variant != *typed.rules().variant();
        Diagram {
            marks: Default::default(),
            entries: self.manuscript().entries.filled(),
            tracing: self.tracing.clone(),
            draft: is_draft.then_some(variant),
            ..Diagram::new(&typed, &typed.position(), Overlay::default())
        }
    }

    fn progress(&self) -> String {
        let (manuscript, shape) = (self.manuscript(), self.desk.shape());
        let (outlines, side) = (self.desk.outlines().iter(), shape.side());
        let givens = counted(manuscript.bare.givens.filled().len(), "given");
        match (self.desk.layer, manuscript.entries.filled().len()) {
            (Layer::Regions, _) => {
                let whole = outlines.filter(|region| region.cells.len() == side).count();
                format!("{whole} of {side} regions")
            }
            (Layer::Cages, _) => {
                let total: usize = outlines.filter_map(|cage| cage.sum).sum();
                format!("sums: {total} of {}", side * shape.house_sum())
            }
            (_, 0) => givens,
            (_, entries) => format!("{givens}, {entries} of yours"),
        }
    }

    fn list_keys(&self, page: &mut Page) {
        use Action::{
            Accept, Backspace, Blank, Close, Erase, NextDoubt, Rules, Size, StartAgain, Switch,
        };
        let desk = &self.desk;
        let is_begun = !self.manuscript().is_blank() || !desk.outlines().is_empty();
        page.labels.extend(is_begun.then_some((Size, "start again")));
        if !desk.layer.is_drawn() {
            let other = match (self.editing, desk.layer) {
                (Editing::Picture, _) => self.other_kind(),
                (_, Layer::Givens) => "my entries",
                _ => "givens",
            };
            page.labels.push((Switch, other));
            page.keys = vec![Accept, NextDoubt, Switch];
            page.keys.extend((!self.manuscript().is_classic()).then_some(Rules));
            page.keys.extend([Size, StartAgain, Close, Blank, SYMBOLS, Erase, MOVE]);
        } else if !is_begun {
            page.keys = vec![Size, Rules, Switch, Close];
        } else if desk.pen == Pen::Down {
            let lift = if desk.is_in_mid_cage() { "next cage" } else { "stop tracing" };
            page.labels.extend([(MOVE, "trace"), (Action::Pen, lift), (Close, "stop tracing")]);
            page.keys = vec![MOVE, Backspace, Action::Pen];
            page.keys.extend(desk.is_in_mid_cage().then_some(Close));
        } else {
            page.keys = vec![Accept, Backspace, Switch, Rules, Size, StartAgain, Close];
        }
    }

    fn explanation(&self, diagram: &Diagram) -> Explanation {
        let desk = &self.desk;
        let mut n = Narrator::new(&diagram.board, diagram.symbols);
        let (title, label, how) = match (desk.layer, self.editing) {
            (Layer::Regions, _) => ("Draw the regions", "", how_to::draw_regions(desk)),
            (Layer::Cages, _) => ("Draw the cages", "", how_to::draw_cages(desk, &mut n)),
            (_, Editing::Picture) => ("Check the reading", "Look", self.how_to_proofread()),
            (Layer::Entries, _) => ("Type your own entries", "Type", how_to::type_digits(desk)),
            (_, Editing::NewPuzzle) => ("Type the givens", "Type", how_to::type_digits(desk)),
            (_, Editing::OpenPuzzle) => ("Correct the givens", "Type", how_to::type_digits(desk)),
        };
        let standing = self.standing(&mut n);
        for cell in self.doubts.iter().filter(|_| !desk.layer.is_drawn()) {
            n.highlight(Highlight::Cell(cell, Role::Pattern));
        }
        let explanation = Explanation::titled(format!("{title}: {}", desk.cursor.cell));
        n.illustrate(explanation.section(label, how).section("So far", standing))
    }
}
