//! Puts a technique's words and pictures together into an explanation.
//!
//! The overview says what the pattern is and what it gives, in three short lines. The moves say
//! why, one inference each. Text without a grid has the moves in place of the second line.

use itertools::Itertools;

use super::document::Block;
use super::{
    Explanation, Focus, Highlight, Label, Narrator, Passage, Picture, Prose, Role, list, off_grid,
    on_grid, outcome, prose,
};
use crate::grid::{Candidate, Conclusion};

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
    pub fn explain(self, title: &str, conclusion: &Conclusion, mut n: Narrator) -> Explanation {
        n.backdrop.focus.get_or_insert(Focus::Marks);
        let is_in_moves = n.moves.iter().any(|block| match block {
            Block::Move(passage, _) | Block::Case { opening: passage, .. } => {
                passage.text.is_read_off_grid()
            }
            _ => false,
        });
        let mut overview = Picture::default();
        if n.is_drawing() {
            draw_conclusion(&mut n, conclusion);
            overview = n.backdrop.clone();
            overview.add(&n.picture);
            // Nothing is supposed there, so no one mark is known to be true.
            for highlight in &mut overview.highlights {
                if let Highlight::Mark(_, role @ Role::Follows) = highlight {
                    *role = Role::OneOf;
                }
            }
            overview.mute_unnamed(&[&self.look, &self.why, &self.so], |role| role != Role::Pattern);
            if !n.moves.is_empty() {
                n.moves.push(Block::Still(Passage::new("", on_grid(&self.so)), overview.clone()));
            }
            let clearing = conclusion.placed().and_then(|placed| clearing(&n, placed));
            n.moves.extend(clearing);
        }
        let mut notation =
            String::with_capacity(self.notation.len() + 32) + &self.notation + " => ";
        outcome::write_notation(&n, conclusion, &mut notation);
        let line = |label, text| Block::Line(Passage::new(label, text));
        let mut blocks = std::mem::take(&mut n.moves);
        if n.is_drawing() || !is_in_moves {
            blocks.insert(0, line("Why", if is_in_moves { on_grid(self.why) } else { self.why }));
        }
        blocks.insert(0, line("Look", self.look));
        if !n.labels().is_empty() {
            blocks.insert(0, line("Cells", off_grid(key(n.labels()))));
        }
        blocks.push(line("So", self.so));
        let (title, headline) = (title.into(), outcome::headline(conclusion, n.symbols));
        Explanation { title, headline, blocks, notation, picture: overview, backdrop: n.backdrop }
    }
}

/// Such as `Here A = r1c4; B = r2c1 and r2c2.`
fn key(labels: &[Label]) -> Prose {
    let meaning = |label: &Label| prose!(label " = " {list(label.cells, "and")});
    prose!("Here " {Prose::join(labels.iter().map(meaning), "; ")} ".")
}

fn draw_conclusion(n: &mut Narrator, conclusion: &Conclusion) {
    for &mark in conclusion.eliminated() {
        n.highlight(match n.pencilled.contains(mark.cell) {
            true => Highlight::Unwritten(mark),
            false => Highlight::Mark(mark, Role::Removed),
        });
    }
    if let Some(placed) = conclusion.placed() {
        n.highlight(Highlight::Cell(placed.cell, Role::Placed));
        // An argument among marks needs the cell's other marks too.
        let is_single = n.backdrop.focus == Some(Focus::Digits);
        let shown = if is_single { Highlight::Sample } else { Highlight::Mark };
        n.highlight(shown(placed, Role::Placed));
    }
}

/// Shows the marks that a single takes with it, and so what it is for a cell to see another.
fn clearing(n: &Narrator, placed @ Candidate { cell, digit }: Candidate) -> Option<Block> {
    let rules = n.board.rules();
    let cleared = n.board.among(rules.peers(cell), digit).collect_vec();
    if cleared.is_empty() || n.backdrop.focus != Some(Focus::Digits) {
        return None;
    }
    let picture: Picture = (rules.houses_of(cell).map(Highlight::House))
        .chain(cleared.iter().map(|&mark| Highlight::Mark(mark, Role::Cleared)))
        .chain([Highlight::Cell(cell, Role::Placed), Highlight::Sample(placed, Role::Placed)])
        .collect();
    let kinds = list(rules.ways_to_see(cell, rules.peers(cell)), "and");
    let text = prose!({Role::Placed.tag(cell)} " sees the other cells of its " {Role::House.tag(kinds)}
        ". They lose the pencil mark " {Role::Cleared.tag(n.digit(digit))} ".");
    Some(Block::Still(
        Passage::new("", on_grid(text)),
        Picture { focus: n.backdrop.focus, ..picture },
    ))
}
