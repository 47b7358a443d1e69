//! What the editor shows: the grid so far, with its words and its keys.

use super::canvas::Pen;
use super::draft::Layer;
use super::{Editing, Editor, words};
use crate::explain::{Diagram, Explanation, Highlight, Narrator, Role, counted};
use crate::grid::{Cage, CellSet};
use crate::tui::bookmark::Bookmark;
use crate::tui::keymap::{Action, MOVE, SYMBOLS};
use crate::tui::page::{Page, Weight};
use crate::tui::screens::Screen;
use crate::tui::session::Session;

pub fn describe(editor: &Editor, session: &Session) -> Page {
    let (canvas, drawn) = (&editor.canvas, diagram(editor));
    let mut page = Page {
        heading: editor.name(session),
        facts: [canvas.shape().to_string()].into_iter().chain(drawn.variant().name()).collect(),
        progress: progress(editor),
        ..Page::default()
    };
    list_keys(editor, &mut page);
    page.keys.retain(|&action| editor.applies(action, session));
    let is_in_hand = canvas.pen != Pen::Up && canvas.is_in_outline();
    let selected = if is_in_hand { canvas.outline().cells } else { CellSet::EMPTY };
    let diagram = Diagram { cursor: Some(canvas.cursor.cell), selected, ..drawn };
    Bookmark::Overview.show(&explanation(editor, &diagram, session), diagram, session, &mut page);
    if !canvas.layer.is_drawn() && editor.draft().is_classic() {
        let hint = "Press = for a killer, a jigsaw, diagonals or windows.";
        page.panel.add("Rules", hint).weight = Weight::Faint;
    }
    page
}

/// The digits and the rules, without pencil marks or the cursor.
pub fn diagram(editor: &Editor) -> Diagram {
    let (digits, mut variant) = (editor.draft().diagram(), editor.draft().variant.clone());
    if let Some(other) = editor.rules_on_offer() {
        variant = other.0.variant().clone();
    } else if editor.canvas.layer == Layer::Cages && variant.cages.is_empty() {
        variant.cages.push(Cage { cells: CellSet::EMPTY, sum: 0 });
    }
    let is_draft = editor.canvas.layer.is_drawn() || variant != *digits.variant();
    Diagram { tracing: editor.tracing.clone(), draft: is_draft.then_some(variant), ..digits }
}

fn progress(editor: &Editor) -> String {
    let (draft, shape) = (editor.draft(), editor.canvas.shape());
    let givens = counted(draft.bare.givens.filled().len(), "given");
    match (editor.canvas.layer, draft.entries.filled().len()) {
        (Layer::Regions, _) => format!("{} of {} regions", draft.whole_regions(), shape.side()),
        (Layer::Cages, _) => {
            let total: usize = draft.variant.cages.iter().map(|cage| cage.sum).sum();
            format!("sums: {total} of {}", shape.side() * shape.house_sum())
        }
        (_, 0) => givens,
        (_, entries) => format!("{givens}, {entries} of yours"),
    }
}

fn list_keys(editor: &Editor, page: &mut Page) {
    use Action::{Accept, Backspace, Blank, Close, Erase, Hint, NextDoubt, Rules, Size, Switch};
    let canvas = &editor.canvas;
    let is_begun = !editor.draft().is_blank() || !canvas.outlines().is_empty();
    page.labels.extend(is_begun.then_some((Size, "start again")));
    if !canvas.layer.is_drawn() {
        let other = match (editor.editing, canvas.layer) {
            (Editing::Picture, _) if canvas.draft.entries[canvas.cursor.cell].is_some() => {
                "it is a given"
            }
            (Editing::Picture, _) => "it is mine",
            (_, Layer::Givens) => "my entries",
            _ => "givens",
        };
        page.labels.push((Switch, other));
        page.keys = vec![Accept, NextDoubt, Switch];
        page.keys.extend((editor.editing == Editing::Picture).then_some(Hint));
        page.keys.extend((!editor.draft().is_classic()).then_some(Rules));
        page.keys.extend([Size, Action::StartAgain, Close, Blank, SYMBOLS, Erase, MOVE]);
    } else if !is_begun {
        page.keys = vec![Size, Rules, Switch, Close];
    } else if canvas.pen == Pen::Down {
        let lift = if canvas.is_in_mid_cage() { "next cage" } else { "stop tracing" };
        page.labels.extend([(MOVE, "trace"), (Action::Pen, lift), (Close, "stop tracing")]);
        page.keys = vec![MOVE, Backspace, Action::Pen];
        page.keys.extend(canvas.is_in_mid_cage().then_some(Close));
    } else {
        page.keys = vec![Accept, Backspace, Switch, Rules, Size, Action::StartAgain, Close];
    }
}

fn explanation(editor: &Editor, diagram: &Diagram, session: &Session) -> Explanation {
    let canvas = &editor.canvas;
    let mut n = Narrator::new(&diagram.board, diagram.symbols);
    let (title, label, how) = match (canvas.layer, editor.editing) {
        (Layer::Regions, _) => ("Draw the regions", "", words::draw_regions(canvas)),
        (Layer::Cages, _) => ("Draw the cages", "", words::draw_cages(canvas, &mut n)),
        (_, Editing::Picture) => ("Check the reading", "Look", words::proofread(editor.doubts)),
        (Layer::Entries, _) => ("Type your own entries", "Type", words::TYPE_ENTRIES.into()),
        (_, Editing::NewPuzzle) => ("Type the givens", "Type", words::TYPE_GIVENS.into()),
        (_, Editing::OpenPuzzle) => ("Correct the givens", "Type", words::TYPE_GIVENS.into()),
    };
    let status = words::status(editor, &mut n);
    let mut title = format!("{title}: {}", canvas.cursor.cell);
    for cell in editor.doubts.iter().filter(|_| !canvas.layer.is_drawn()) {
        n.highlight(Highlight::Cell(cell, Role::Pattern));
        // The cursor's colour covers that of a doubt. In pixels, a sign would cover the photo.
        if cell == canvas.cursor.cell {
            title += " is in doubt";
            if session.theme().graphics.is_none() {
                n.highlight(Highlight::Key(cell, '?'));
            }
        }
    }
    n.illustrate(Explanation::titled(title).section(label, how).section("So far", status))
}
