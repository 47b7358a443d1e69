//! Puts a technique's words and pictures together into an explanation.
//!
//! The overview says what the pattern is and what it gives, in three short lines. The moves say
//! why, one inference each. Text without a grid has the moves in place of the second line.

use super::document::{Move, MoveKind};
use super::{
    Entry, Explanation, Focus, Highlight, Label, Narrator, Part, Picture, Prose, Role, Span, list,
    notation, off_grid, on_grid, outcome, prose,
};
use crate::grid::{Board, Candidate, Conclusion, Symbols};

/// A technique's words for one of its patterns.
pub struct Wording {
    /// What is on the board.
    pub look: Prose,
    /// The reasoning. If that is told in moves, this sums them up.
    pub why: Prose,
    /// The conclusion.
    pub so: Prose,
    /// The pattern as forums write it, without its conclusion.
    pub notation: String,
}

impl Wording {
    /// What the narrator has drawn since its last move is the overview.
    pub fn explain(self, title: &str, conclusion: &Conclusion, n: Narrator) -> Explanation {
        let Self { look, why, so, mut notation } = self;
        let (board, symbols, is_drawing) = (n.board, n.symbols, n.is_drawing());
        notation::conclude(&n, conclusion, &mut notation);
        let headline = match conclusion {
            Conclusion::Eliminate(_) if !is_drawing => prose!("removes " {outcome::removals(&n)}),
            _ => outcome::headline(conclusion, symbols),
        };
        let mut told = n.finish();
        if is_drawing {
            draw_conclusion(&mut told, conclusion);
            told.picture.mute_unnamed(&[&look, &why, &so], |role| role != Role::Pattern);
            let last = (!told.moves.is_empty()).then(|| still(so.clone(), told.picture.clone()));
            let single = conclusion.placed().filter(|_| is_single(&told));
            told.moves
                .extend(last.into_iter().chain(single.and_then(|it| clearing(board, symbols, it))));
        }
        let why = if told.without_grid().next().is_some() { on_grid(why) } else { why };
        let line = |label, text| Entry::new(Part::Line, label, text);
        told.entries.insert(0, line("Why", why));
        told.entries.insert(0, line("Look", look));
        if !told.labels().is_empty() {
            told.entries.insert(0, line("Here", off_grid(key(told.labels()))));
        }
        told.entries.push(line("So", so));
        (told.title, told.headline, told.notation) = (title.into(), headline, notation);
        told
    }
}

/// Such as `Here A = r1c4; B = r2c1 and r2c2.`
fn key(labels: &[Label]) -> Prose {
    let meaning = |label: &Label| prose!(label " = " {list(label.cells, "and")});
    prose!("Here " {Prose::join(labels.iter().map(meaning), "; ")} ".")
}

/// Whether it argues from the digits that stand on the board, and not from marks.
fn is_single(told: &Explanation) -> bool {
    told.backdrop.focus == Some(Focus::Digits)
}

fn still(text: Prose, picture: Picture) -> Move {
    Move { text: Prose::sentences(on_grid(text)), picture, kind: MoveKind::Still, depth: 0 }
}

fn draw_conclusion(told: &mut Explanation, conclusion: &Conclusion) {
    told.backdrop.focus.get_or_insert(Focus::Marks);
    told.picture.focus.get_or_insert(Focus::Marks);
    // An argument among marks needs the cell's other marks too.
    let shown = if is_single(told) { Highlight::Sample } else { Highlight::Mark };
    let highlights = &mut told.picture.highlights;
    // Nothing is supposed in the overview, so no one mark is known to be true.
    for highlight in highlights.iter_mut() {
        if let Highlight::Mark(_, role @ Role::Follows) = highlight {
            *role = Role::OneOf;
        }
    }
    for &mark in conclusion.eliminated() {
        if !highlights.contains(&Highlight::Unwritten(mark)) {
            highlights.push(Highlight::Mark(mark, Role::Removed));
        }
    }
    if let Some(placed) = conclusion.placed() {
        highlights
            .extend([Highlight::Cell(placed.cell, Role::Placed), shown(placed, Role::Placed)]);
    }
}

/// Shows the marks that a single takes with it, and so what it is for a cell to see another.
fn clearing(board: &Board, symbols: Symbols, placed: Candidate) -> Option<Move> {
    let (Candidate { cell, digit }, rules) = (placed, board.rules());
    let cleared = board.seeing(cell, digit);
    let picture: Picture = (rules.houses_of(cell).map(Highlight::House))
        .chain(board.among(cleared, digit).map(|mark| Highlight::Mark(mark, Role::Cleared)))
        .chain([Highlight::Cell(cell, Role::Placed), Highlight::Sample(placed, Role::Placed)])
        .collect();
    let kinds = Role::House.tag(list(rules.ways_to_see(cell, rules.peers(cell)), "and"));
    let text = prose!({Role::Placed.tag(cell)} " sees the other cells of its " kinds
        ". They lose the pencil mark " {Role::Cleared.tag(Span::digit(digit, symbols))} ".");
    (!cleared.is_empty()).then(|| still(text, Picture { focus: Some(Focus::Digits), ..picture }))
}
