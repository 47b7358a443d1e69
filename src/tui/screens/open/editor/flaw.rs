//! What is wrong or unusual about the regions and cages that have been drawn.

use super::draft::{Draft, Layer, Outline};
use crate::explain::{Highlight, Prose, Role, counted, number, pieces};
use crate::grid::{Cell, CellSet, DigitSet, Rule, Shape};

#[derive(Clone, Copy, PartialEq, Eq)]
pub struct Flaw {
    pub kind: Kind,
    /// The regions or the cages.
    pub layer: Layer,
    pub cells: CellSet,
}

/// The most telling comes first.
#[derive(Clone, Copy, PartialEq, Eq, PartialOrd, Ord)]
pub enum Kind {
    TooLarge,
    TooSmall,
    NoSum,
    ImpossibleSum(usize),
    InPieces,
    /// The cells are in no outline.
    Gaps,
}

impl Flaw {
    /// Whether the drawing is no set of rules. A puzzle may have any other flaw, and still open.
    pub fn is_fault(&self) -> bool {
        match self.kind {
            Kind::TooLarge | Kind::TooSmall | Kind::NoSum => true,
            Kind::Gaps => self.layer == Layer::Regions,
            Kind::ImpossibleSum(_) | Kind::InPieces => false,
        }
    }

    /// Whether a few puzzles are meant to be so.
    pub fn is_oddity(&self) -> bool {
        !self.is_fault() && matches!(self.kind, Kind::InPieces | Kind::Gaps)
    }

    pub fn first(&self) -> Cell {
        self.cells.first().expect("a flaw has a cell")
    }

    pub fn shades(&self) -> impl Iterator<Item = Highlight> {
        self.cells.iter().map(|cell| Highlight::Shade(cell, Role::Conflict))
    }

    /// It stands in the last cell, where it hides no sum.
    pub fn sign(&self) -> Highlight {
        Highlight::Cell(self.cells.iter().last().unwrap_or(self.first()), Role::Conflict)
    }

    pub fn describe(&self, shape: Shape) -> String {
        let (noun, first, len) = (self.layer.noun(), self.first(), self.cells.len());
        let (it, cells, side) =
            (format!("the {noun} at {first}"), counted(len, "cell"), shape.side());
        let words = match self.kind {
            Kind::TooLarge => format!("{it} has {cells}, {} too many", number(len - side)),
            Kind::TooSmall => format!("{it} has {cells}, {} too few", number(side - len)),
            Kind::NoSum => format!("{it} has no sum"),
            Kind::ImpossibleSum(sum) => {
                let least = DigitSet::up_to(len).sum();
                let (bound, limit) = match sum < least {
                    true => ("least", least),
                    false => ("most", len * (side + 1) - least),
                };
                let verb = if len == 1 { "makes" } else { "make" };
                format!("{it} cannot be {sum}: {cells} {verb} at {bound} {limit}")
            }
            Kind::InPieces => format!("{it} is in {}", counted(pieces(self.cells).len(), "piece")),
            Kind::Gaps if len == 1 => return format!("{first} is in no {noun}."),
            Kind::Gaps => format!("{cells} are in no {noun}"),
        };
        Prose::sentences(words + ".").plain()
    }
}

/// The most telling comes first.
pub fn flaws(draft: &Draft) -> Vec<Flaw> {
    let (shape, mut flaws) = (draft.shape(), Vec::new());
    for (rule, layer) in [(Rule::Jigsaw, Layer::Regions), (Rule::Killer, Layer::Cages)] {
        let mut gaps = shape.cells();
        for outline @ Outline { cells, .. } in draft.outlines(layer) {
            flaws.extend(kind_of(outline, layer, shape).map(|kind| Flaw { kind, layer, cells }));
            gaps -= cells;
        }
        if draft.variant.has(rule) && !gaps.is_empty() {
            flaws.push(Flaw { kind: Kind::Gaps, layer, cells: gaps });
        }
    }
    flaws.sort_by_key(|flaw| flaw.kind);
    flaws
}

fn kind_of(Outline { cells, sum }: Outline, layer: Layer, shape: Shape) -> Option<Kind> {
    match (layer, sum) {
        _ if cells.len() > shape.side() => Some(Kind::TooLarge),
        (Layer::Regions, _) if cells.len() < shape.side() => Some(Kind::TooSmall),
        (Layer::Cages, 0) => Some(Kind::NoSum),
        (Layer::Cages, _) if shape.combinations(cells.len(), sum).is_empty() => {
            Some(Kind::ImpossibleSum(sum))
        }
        _ => (pieces(cells).len() > 1).then_some(Kind::InPieces),
    }
}
