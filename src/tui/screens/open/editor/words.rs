//! What to do next, so that nobody needs the manual, and how the draft stands.

use super::canvas::{Canvas, Pen};
use super::draft::Layer;
use super::flaw::{Flaw, Kind, flaws};
use super::{Editing, Editor};
use crate::diagnose::Total;
use crate::explain::{Highlight, Narrator, Prose, Role, counted, prose};
use crate::grid::{CellSet, Rule};
use crate::solve::{Solutions, commentary};
use crate::tui::screens::diagnose;

pub const TYPE_GIVENS: &str = "Row by row, with Space, 0 or a dot for a blank. If you have begun it on paper, Tab switches to your own entries.";
pub const TYPE_ENTRIES: &str = "The digits that you wrote yourself. Space passes over a given, and Tab switches back to the givens.";
const ADD_CELLS: &str = "To add cells, drag out of it, or press Space and use the arrows.";
const TRACE: &str = "with the arrows. You may go back over its cells.";

pub fn proofread(doubts: CellSet) -> Prose {
    if doubts.is_empty() {
        return "Compare this with your picture. To correct a cell, go to it and type.".into();
    }
    let verb = if doubts.len() == 1 { "was" } else { "were" };
    let cells = Role::Pattern.tag(counted(doubts.len(), "cell"));
    prose!({cells} " " {verb} " hard to read. Type what the picture has, or Space for a blank.")
}

pub fn draw_regions(canvas: &Canvas) -> Prose {
    let (len, side) = (canvas.outline().cells.len(), canvas.shape().side());
    let cells = Role::Pattern.tag(format!("{len} of {side} cells"));
    match canvas.pen {
        Pen::Down if canvas.outlines().is_empty() => {
            "Trace the first region with the arrows, or drag over it. Once it is full, the next begins.".into()
        }
        Pen::Down if len < side => prose!("Trace this region " TRACE " It has " cells "."),
        Pen::Down => "Each cell that the arrows reach joins this region.".into(),
        _ if !canvas.is_in_outline() => {
            "Press Space and trace a region from here with the arrows, or drag over it.".into()
        }
        _ if len == side && !canvas.free().is_empty() => {
            "Drag over the next region, or go to it and press Space.".into()
        }
        _ if len > side => {
            "Go to the region that lacks a cell. Drag out of that, or press Space and use the arrows.".into()
        }
        _ => prose!("This region has " cells ". " ADD_CELLS),
    }
}

pub fn draw_cages(canvas: &Canvas, n: &mut Narrator) -> Prose {
    let has_sum = canvas.outline().sum > 0;
    match (canvas.pen, canvas.next_start()) {
        (Pen::Down, Some(next)) if has_sum => prose!(
            "Trace this cage " TRACE " Then type the next sum, which begins a cage at "
            {n.cell(next, Role::Pattern)} "."
        ),
        (Pen::Down, None) if has_sum => "Each cell that the arrows reach joins this cage.".into(),
        (Pen::UnderMouse, Some(_)) if canvas.is_in_sum => {
            "Drag over the next cage, and type its sum.".into()
        }
        _ if has_sum => {
            prose!("Type to change this cage's sum. " ADD_CELLS " Del takes a cell out.")
        }
        (Pen::Up | Pen::UnderMouse, _) if canvas.is_in_outline() => "Type this cage's sum.".into(),
        _ => "Type this cage's sum, and trace its cells with the arrows. Or drag over a cage, and then type its sum.".into(),
    }
}

/// Marks all that is wrong on the grid, and says the first thing, or else how it stands.
pub fn status(editor: &Editor, n: &mut Narrator) -> Prose {
    let (canvas, digits) = (&editor.canvas, n.board.grid());
    let (gaps, mut wrong): (Vec<Flaw>, Vec<Flaw>) =
        flaws(editor.draft()).into_iter().partition(|flaw| flaw.kind == Kind::Gaps);
    let is_halfway = wrong.extract_if(.., |flaw| is_excused(flaw, canvas)).count() > 0;
    for cell in digits.clashes().flat_map(|clash| clash.cells) {
        n.highlight(Highlight::Cell(cell, Role::Conflict));
    }
    // Two neighbours that were both shaded would look like one.
    let shades = wrong.iter().take(1).flat_map(Flaw::shades);
    shades.chain(wrong.iter().map(Flaw::sign)).for_each(|highlight| n.highlight(highlight));
    let gap = gaps.iter().find(|gap| gap.layer == canvas.layer || gap.is_fault());
    // A few gaps are easily missed.
    if let Some(gap) = gap.filter(|gap| gap.cells.len() < canvas.shape().side())
        && canvas.pen != Pen::Down
    {
        n.shade(gap.cells, Role::Pattern);
    }
    let is_hopeless = editor.count.solutions() == Some(Solutions::None) && !is_halfway;
    if let Some(flaw) = wrong.first() {
        Role::Conflict.tag(flaw.describe(canvas.shape()))
    } else if let Some(clash) = digits.clashes().next() {
        prose!({commentary::clash(n, clash)} ".")
    } else if let Some(gap) = gap.filter(|_| !is_hopeless) {
        gap.describe(canvas.shape()).into()
    } else if is_halfway {
        "Every cell is taken.".into()
    } else {
        verdict(editor, Total::if_wrong(n.rules()))
    }
}

fn verdict(editor: &Editor, total: Option<Total>) -> Prose {
    use Solutions::{One, Several};
    let (one, none) =
        (Role::Placed.tag("Exactly one solution."), Role::Conflict.tag("No solution."));
    let is_killer = editor.draft().variant.has(Rule::Killer);
    if let Some(other) = editor.rules_on_offer() {
        let question = Role::Placed.tag(diagnose::question(other));
        return prose!(question " As such it has exactly one solution, and Enter opens it so. Otherwise it has several.");
    } else if let Some(total) = total {
        return prose!(none " " {Prose::sentences(format!("{total}."))});
    }
    match (editor.count.solutions(), editor.canvas.layer) {
        _ if editor.waiting.is_some() => {
            "Counting the solutions… Enter opens it without waiting.".into()
        }
        (_, Layer::Cages) if !is_killer => "No cages.".into(),
        (Some(Solutions::None), _) if is_killer => {
            prose!(none " A sum, a cage or a given is miscopied.")
        }
        (Some(Solutions::None), Layer::Regions) => {
            prose!(none " A region or a given is miscopied.")
        }
        (Some(Solutions::None), _) if editor.may_hide_entries() => {
            prose!(none " Look for a typo, or for an entry of yours that was typed as a given.")
        }
        (Some(Solutions::None), _) => prose!(none " A given is miscopied."),
        (_, Layer::Regions) => {
            prose!({Role::Placed.tag("All regions are drawn.")} " Enter goes on to the digits.")
        }
        (Some(One), Layer::Cages) => prose!(one " Enter opens it."),
        (Some(One), _) if editor.editing == Editing::Picture => prose!(one " Enter opens it."),
        (Some(One), _) => prose!(one " Press Enter when all the digits are in."),
        (Some(Several), Layer::Cages) => {
            "Several solutions. If it has givens too, Tab goes on to those.".into()
        }
        _ if editor.draft().is_blank() => "No digits.".into(),
        (Some(Several), _) if editor.canvas.is_typed() => {
            "Several solutions. If all the givens are in, one is missing or miscopied.".into()
        }
        (Some(Several), _) => "Several solutions.".into(),
        _ if editor.count.is_busy() => "Counting the solutions…".into(),
        _ => "The solutions take too long to count.".into(),
    }
}

/// Whether the flaw is only that of an outline which is being drawn just now.
fn is_excused(flaw: &Flaw, canvas: &Canvas) -> bool {
    let (shape, len) = (canvas.shape(), flaw.cells.len());
    let is_in_hand = flaw.layer == canvas.layer && flaw.cells.contains(canvas.cursor.cell);
    is_in_hand
        && match flaw.kind {
            Kind::TooSmall | Kind::NoSum => canvas.pen != Pen::Up,
            Kind::ImpossibleSum(sum) => {
                let fits = |len| !shape.combinations(len, sum).is_empty();
                (canvas.pen == Pen::Down && (len..=shape.side()).any(fits))
                    || (canvas.is_in_sum && sum * 10 <= shape.house_sum())
            }
            _ => false,
        }
}
