//! What is wrong or unusual about the regions and cages that have been drawn.

use super::desk::{Desk, Layer};
use super::manuscript::Manuscript;
use super::outlines::{Outline, Outlines};
use super::pen::Pen;
use crate::explain::{Highlight, Prose, Role, counted, number, pieces};
use crate::grid::{Cell, CellSet, DigitSet, Shape};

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
pub fn flaws(manuscript: &Manuscript) -> Vec<Flaw> {
    let mut flaws = Vec::new();
    let mut check = |layer, outlines: &Outlines| {
        let shape = manuscript.shape();
        let flaw = |outline: Outline| Some((kind_of(outline, layer, shape)?, outline.cells));
        let gaps = Some(shape.cells() - outlines.covered()).filter(|gaps| !gaps.is_empty());
        let found = outlines.iter().filter_map(flaw).chain(gaps.map(|gaps| (Kind::Gaps, gaps)));
        flaws.extend(found.map(|(kind, cells)| Flaw { kind, layer, cells }));
    };
    if let Some(regions) = &manuscript.regions {
        check(Layer::Regions, regions);
    }
    if !manuscript.cages.is_empty() {
        check(Layer::Cages, &manuscript.cages);
    }
    flaws.sort_by_key(|flaw| flaw.kind);
    flaws
}

fn kind_of(Outline { cells, sum }: Outline, layer: Layer, shape: Shape) -> Option<Kind> {
    match (layer, sum) {
        _ if cells.len() > shape.side() => Some(Kind::TooLarge),
        (Layer::Regions, _) if cells.len() < shape.side() => Some(Kind::TooSmall),
        (Layer::Cages, None) => Some(Kind::NoSum),
        (_, Some(sum)) if shape.combinations(cells.len(), sum).is_empty() => {
            Some(Kind::ImpossibleSum(sum))
        }
        _ => (pieces(cells).len() > 1).then_some(Kind::InPieces),
    }
}

impl Desk {
    /// Whether the flaw is only that of an outline which is being drawn just now.
    pub fn excuses(&self, flaw: &Flaw) -> bool {
        let (shape, len) = (self.shape(), flaw.cells.len());
        let is_in_hand = flaw.layer == self.layer && flaw.cells.contains(self.cursor.cell);
        is_in_hand
            && match flaw.kind {
                Kind::TooSmall | Kind::NoSum => self.pen != Pen::Up,
                Kind::ImpossibleSum(sum) => {
                    let fits = |len| !shape.combinations(len, sum).is_empty();
                    (self.pen == Pen::Down && (len..=shape.side()).any(fits))
                        || (self.is_in_sum && sum * 10 <= shape.house_sum())
                }
                _ => false,
            }
    }

    /// Goes to what keeps the drawing from being a set of rules, if anything does, and says so.
    pub fn point_out_a_fault(&mut self) -> Option<String> {
        let fault = flaws(&self.manuscript).into_iter().find(Flaw::is_fault)?;
        self.go_to(fault.layer, fault.first());
        Some(format!("The {}s have to be finished first.", fault.layer.noun()))
    }
}
