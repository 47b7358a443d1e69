//! What the editor asks: the rules, the size, and what to do about a draft that is amiss.

use itertools::Itertools;

use super::canvas::Canvas;
use super::draft::{Draft, Layer};
use super::flaw::Flaw;
use super::{Editor, page};
use crate::budget::Cancel;
use crate::diagnose::{Repair, Total};
use crate::explain::{Diagram, Prose};
use crate::grid::{MAX_SIDE, Rule, Shape};
use crate::input::{Input, load};
use crate::tui::keymap::Action;
use crate::tui::screens::dialogs::{Menu, Waiting};
use crate::tui::screens::{Nav, Reply, Screen, open};
use crate::tui::session::Session;

pub const POINT_OUT_ENTRIES: &str = "Point out the digits that you wrote yourself";

/// What a screen that closes tells the editor to do.
#[derive(Clone)]
pub enum Answer {
    GoOn,
    Take(Box<Draft>),
    Repair(Box<Repair>),
    Diagnose,
    SortOutEntries,
    KeepOddity,
    Open,
}

impl From<Answer> for Nav {
    fn from(answer: Answer) -> Self {
        Self::Reply(Reply::Editor(answer))
    }
}

pub fn boxes(shape: Shape) -> String {
    format!("Boxes of {} rows and {} columns", shape.box_rows(), shape.box_cols())
}

pub fn sizes(canvas: &Canvas) -> Menu {
    let mut menu = Menu::new("Start again on an empty grid of which size?");
    let is_jigsaw = canvas.layer == Layer::Regions;
    let shapes = (1..=MAX_SIDE).filter_map(Shape::for_jigsaw);
    for shape in shapes.filter(|shape| is_jigsaw || shape.has_boxes()) {
        let text = match is_jigsaw {
            true => format!("Regions of {} cells", shape.side()),
            false => boxes(shape),
        };
        menu.add(shape.to_string(), text, move |_| Nav::Pass(Action::StartOn(shape)));
        if shape.side() == canvas.shape().side() {
            menu.point_at_last();
        }
    }
    menu
}

pub fn rules(editor: &Editor, session: &Session) -> Menu {
    use Action::{AddRule, Classic, DropRule};
    use Rule::{Diagonal, Jigsaw, Killer, Windoku};
    let mut menu = Menu::new("Which rules does it have?");
    menu.intro = Some("They can be combined.".into());
    menu.heading = Some(editor.name(session));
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
    for (action, label, text) in items.into_iter().filter(|item| editor.applies(item.0, session)) {
        // The houses that it would add are shown, for someone who does not know their name.
        let mut variant = editor.draft().variant.clone();
        variant.diagonals |= action == AddRule(Diagonal);
        variant.windows |= action == AddRule(Windoku);
        let diagram = Diagram { draft: Some(variant), ..page::diagram(editor) };
        menu.add(label, text, move |_| Nav::Pass(action)).preview(move |_| diagram.clone());
    }
    menu
}

pub fn oddity(oddity: Flaw, editor: &Editor, session: &Session) -> Menu {
    let mut menu = Menu::new("Is it printed so?");
    menu.intro = Some(oddity.describe(editor.canvas.shape()).into());
    menu.heading = Some(editor.name(session));
    let diagram = Diagram { picture: oddity.shades().collect(), ..page::diagram(editor) };
    offer(&mut menu, ["No", "Let me mend it"], Answer::GoOn, &diagram);
    offer(&mut menu, ["Yes", "Open it as it is"], Answer::KeepOddity, &diagram);
    menu
}

pub fn no_solution(editor: &Editor, session: &Session) -> Menu {
    let (mut menu, diagram) = (Menu::new("This puzzle has no solution"), page::diagram(editor));
    let total = Total::if_wrong(diagram.board.rules());
    menu.intro = total.map(|total| Prose::sentences(format!("{total}.")));
    menu.heading = Some(editor.name(session));
    offer(&mut menu, ["Find", "Look for what is miscopied"], Answer::Diagnose, &diagram);
    if editor.may_hide_entries() {
        menu.intro.get_or_insert("A typo is enough, or a wrong digit of your own.".into());
        offer(&mut menu, ["Yours", POINT_OUT_ENTRIES], Answer::SortOutEntries, &diagram);
    }
    offer(&mut menu, ["Back", "Check it yourself"], Answer::GoOn, &diagram);
    offer(&mut menu, ["Open", "Open it as it is"], Answer::Open, &diagram);
    menu
}

fn offer(menu: &mut Menu, [label, text]: [&str; 2], answer: Answer, diagram: &Diagram) {
    let diagram = diagram.clone();
    menu.add(label, text, move |_| answer.clone().into()).preview(move |_| diagram.clone());
}

/// A paste into a new puzzle brings the rules for digits that were typed, the digits for rules that
/// were drawn, or both. Any other opens as it does everywhere, and the draft is kept.
pub fn paste(text: String, draft: Draft, session: &Session) -> Nav {
    let input = Input::Text(text.clone());
    let work = move |_: &Cancel| Some(load(&input, Default::default()).exactly_one().ok());
    Nav::push(Waiting::new("Reading…", session, work, move |loaded, session| {
        if let Some(Ok(loaded)) = loaded
            && let Some(both) = draft.with(&loaded.puzzle)
        {
            session.outbox.notice = loaded.remark;
            return Answer::Take(both.into()).into();
        }
        Nav::PopThen(Box::new(open::paste(text.clone(), session)))
    }))
}
