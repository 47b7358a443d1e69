//! The puzzle as it was read, with the player's entries and the cells that a person should check.

use super::givens::{self, Proper, Readings};
use super::patch::Straightened;
use super::raster::{luma, median};
use super::sight::Sight;
use super::style::{self, Casting};
use crate::explain::{Tracing, list};
use crate::grid::{Cell, CellSet, Digit, Grid, Progress, Puzzle};

/// The probability from which a reading is clear.
const CLEAR: f32 = 0.9;
/// A cell that is less likely than this to hold a digit is blank.
const BLANK: f32 = 0.15;
/// The same on a page with handwriting, some of which may be very faint.
const BLANK_AMID_WRITING: f32 = 0.05;
/// Paper that is darker than this grey has no glare on it.
const GLARE: f32 = 200.0;

#[derive(Clone, Debug)]
pub struct Transcript {
    pub puzzle: Puzzle,
    pub doubts: CellSet,
    photo: Straightened,
    /// Whether the picture holds other grids, one of which may have been meant.
    pub has_rivals: bool,
    /// Whether the givens are much as they looked, and owe little to the search.
    pub(super) is_as_seen: bool,
}

impl Transcript {
    /// The likeliest proper puzzle. Where there is none, the error is what the cells seem to hold.
    pub(super) fn of(sights: &[Sight], photo: Straightened) -> Result<Self, Box<Self>> {
        let castings = style::castings(sights);
        let read = |givens, doubts, is_as_seen| Self {
            puzzle: Puzzle::new(givens),
            doubts,
            photo,
            has_rivals: false,
            is_as_seen,
        };
        if let Some(Proper { givens, solution, cost, doubts }) = likeliest(sights, &castings) {
            let read = read(givens, doubts, cost < givens::CLOSE);
            return Ok(read.with_entries(sights, Some(&solution)));
        }
        let givens = Readings::new(sights, &castings[0]).likeliest;
        let unclear = sights.iter().filter(|it| it.filled() > BLANK && it.likeliest().1 < CLEAR);
        let clashing = givens.clashes().flat_map(|clash| clash.cells);
        let doubts = clashing.chain(unclear.map(|sight| sight.cell)).collect();
        Err(Box::new(read(givens, doubts, true).with_entries(sights, None)))
    }

    pub fn tracing(&self) -> Tracing {
        self.photo.tracing()
    }

    /// What a person should know before they trust the reading.
    pub fn caveat(&self) -> Option<String> {
        let cells = list(self.doubts.iter().map(Cell::name), "and").plain();
        let doubts =
            (!self.doubts.is_empty()).then(|| format!("check {cells} against the picture"));
        let rivals = self
            .has_rivals
            .then(|| "the picture has several grids, so crop it if the wrong one was read".into());
        doubts.into_iter().chain(rivals).reduce(|first, second| first + "; " + &second)
    }

    fn with_entries(mut self, sights: &[Sight], solution: Option<&Grid>) -> Self {
        let mut progress = Progress::none(self.puzzle.givens.rules());
        let blank =
            if sights.iter().any(Sight::is_handwritten) { BLANK_AMID_WRITING } else { BLANK };
        for sight in sights {
            let right = solution.and_then(|solution| solution[sight.cell]);
            if self.puzzle.givens[sight.cell].is_none() {
                let (entry, is_doubtful) = entry(sight, right, blank);
                progress.entries[sight.cell] = entry;
                if is_doubtful {
                    self.doubts.insert(sight.cell);
                }
            }
            // Whether a clear digit that is right was given or entered changes nothing.
            if sight.likeliest().1 > CLEAR && Some(sight.likeliest().0) == right {
                self.doubts.remove(sight.cell);
            }
        }
        self.doubts |= hiding_places(sights) - self.puzzle.givens.filled();
        self.puzzle.progress = (!progress.entries.filled().is_empty()).then(|| Box::new(progress));
        self
    }
}

fn likeliest(sights: &[Sight], castings: &[Casting]) -> Option<Proper> {
    let mut best: Option<(f32, Proper)> = None;
    for casting in castings {
        let is_better = |cost: f32| best.as_ref().is_none_or(|(least, _)| cost < *least);
        if is_better(casting.cost)
            && let Some(proper) = Readings::new(sights, casting).choose()
            && is_better(casting.cost + proper.cost)
        {
            best = Some((casting.cost + proper.cost, proper));
        }
    }
    best.map(|(_, proper)| proper)
}

/// The cells that seem blank, but in which a blot or glare may hide a digit.
fn hiding_places(sights: &[Sight]) -> CellSet {
    let blanks = || sights.iter().filter(|sight| sight.filled() <= BLANK);
    let light = |sight: &Sight| luma(sight.penmanship.paper);
    let glare = GLARE.max(1.35 * median(sights.iter().map(light)));
    let blots: CellSet = blanks().filter(|sight| sight.is_inked).map(|sight| sight.cell).collect();
    let glared: CellSet =
        blanks().filter(|sight| light(sight) > glare).map(|sight| sight.cell).collect();
    // Many blots are pencil marks, and many bright cells are a pattern or a patch of sun.
    let few = |cells: CellSet, most| if cells.len() <= most { cells } else { CellSet::EMPTY };
    few(blots, 3) | few(glared, 6)
}

/// The player's digit, and whether it is in doubt. The `right` digit can confirm a reading but never
/// replaces one, since a mistake is what the player may have come to find.
fn entry(sight: &Sight, right: Option<Digit>, blank: f32) -> (Option<Digit>, bool) {
    let (digit, chance) = sight.likeliest();
    if Some(digit) == right && chance > 0.5 {
        (Some(digit), false)
    } else if chance > CLEAR {
        // Handwriting that seems wrong is as often misread.
        (Some(digit), sight.handwritten > 0.1 && right.is_some())
    } else {
        (None, sight.filled() > blank)
    }
}
