//! The choice of rules, and of a size.

use super::desk::{Desk, Layer};
use super::{Editing, Editor, NAME};
use crate::explain::Diagram;
use crate::grid::{MAX_SIDE, Rule, Shape};
use crate::tui::keymap::Action;
use crate::tui::screens::dialogs::Menu;
use crate::tui::screens::{Nav, Screen};
use crate::tui::session::Session;

pub fn boxes(shape: Shape) -> String {
    format!("Boxes of {} rows and {} columns", shape.box_rows(), shape.box_cols())
}

pub(super) fn sizes(desk: &Desk) -> Menu {
    let mut menu = Menu::new("Start again on an empty grid of which size?");
    let is_jigsaw = desk.layer == Layer::Regions;
    let shapes = (1..=MAX_SIDE).filter_map(Shape::for_jigsaw);
    for shape in shapes.filter(|shape| is_jigsaw || shape.has_boxes()) {
        let text = match is_jigsaw {
            true => format!("Regions of {} cells", shape.side()),
            false => boxes(shape),
        };
        menu.add(shape.to_string(), text, move |_| Nav::Pass(Action::StartOn(shape)));
        if shape.side() == desk.shape().side() {
            menu.point_at_last();
        }
    }
    menu
}

impl Editor {
    pub(super) fn rules_menu(&self, session: &Session) -> Menu {
        use Action::{AddRule, Classic, DropRule};
        use Rule::{Diagonal, Jigsaw, Killer, Windoku};
        let mut menu = Menu::new("Which rules does it have?");
        menu.intro = Some("They can be combined.".into());
        menu.heading = Some(NAME.into()).filter(|_| self.editing == Editing::NewPuzzle);
        let items = [
            (AddRule(Killer), "Killer", "Draw cages with sums"),
            (AddRule(Jigsaw), "Jigsaw", "Draw the regions"),
            (AddRule(Diagonal), "Diagonal", "Add both diagonals"),
            (DropRule(Diagonal), "Diagonal", "Take them away"),
            (AddRule(Windoku), "Windoku", "Add four windows"),
            (DropRule(Windoku), "Windoku", "Take them away"),
            (DropRule(Killer), "No cages", "Take them all away"),
            (DropRule(Jigsaw), "Boxes", "Take the regions away"),
            (Classic, "Classic", "It has no other rules"),
        ];
        for (action, label, text) in items {
            if self.applies(action, session) {
                let diagram = self.preview(action);
                menu.add(label, text, move |_| Nav::Pass(action)).preview(move |_| diagram.clone());
            }
        }
        menu
    }

    /// Shows the houses that an action would add, for someone who does not know their name.
    fn preview(&self, action: Action) -> Diagram {
        let mut variant = self.manuscript().variant();
        variant.diagonals |= action == Action::AddRule(Rule::Diagonal);
        variant.windows |= action == Action::AddRule(Rule::Windoku);
        Diagram { draft: Some(variant), ..self.diagram() }
    }
}
