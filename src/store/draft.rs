//! What is being typed: a new puzzle with any entries, or corrections to another.

use std::path::PathBuf;

use serde::{Deserialize, Serialize};

use super::games::stem;
use super::{Fault, Slot, Store, encode, parse, read};
use crate::format::SavedPosition;
use crate::grid::{Cage, Cell, CellSet, Progress, Puzzle, Rules, Shape, Variant};

/// How the names of the files of new puzzles begin.
pub(super) const TYPING: &str = "typing";

#[derive(Serialize, Deserialize)]
struct DraftFile {
    /// Its digits, without its rules.
    puzzle: Option<SavedPosition>,
    #[serde(default)]
    drawn: VariantFile,
}

/// Rules as they have been drawn so far, in the order of their drawing. Nothing is checked but that
/// the cells exist.
#[derive(Default, Serialize, Deserialize)]
struct VariantFile {
    diagonals: bool,
    windows: bool,
    regions: Option<Vec<CellNames>>,
    cages: Vec<CageFile>,
}

#[derive(Serialize, Deserialize)]
struct CageFile {
    /// 0 until it has one.
    sum: usize,
    cells: CellNames,
}

#[derive(Serialize, Deserialize)]
struct CellNames(Vec<String>);

impl CellNames {
    fn new(cells: CellSet) -> Self {
        Self(cells.iter().map(|cell| cell.to_string()).collect())
    }

    fn cells(&self, shape: Shape) -> Option<CellSet> {
        let cells: CellSet = self.0.iter().map(|name| Cell::named(name)).collect::<Option<_>>()?;
        cells.is_subset(shape.cells()).then_some(cells)
    }
}

impl VariantFile {
    fn new(Variant { diagonals, windows, regions, cages }: &Variant) -> Self {
        let cage = |&Cage { cells, sum }| CageFile { sum, cells: CellNames::new(cells) };
        Self {
            diagonals: *diagonals,
            windows: *windows,
            regions: regions.as_ref().map(|all| all.iter().copied().map(CellNames::new).collect()),
            cages: cages.iter().map(cage).collect(),
        }
    }

    fn variant(&self, shape: Shape) -> Option<Variant> {
        let cage = |file: &CageFile| Some(Cage { cells: file.cells.cells(shape)?, sum: file.sum });
        let regions = match &self.regions {
            Some(all) => Some(all.iter().map(|names| names.cells(shape)).collect::<Option<_>>()?),
            None => None,
        };
        let cages = self.cages.iter().map(cage).collect::<Option<_>>()?;
        Some(Variant { diagonals: self.diagonals, windows: self.windows, regions, cages })
    }
}

/// Typing that has not been finished with Enter.
#[derive(Default)]
pub struct Draft {
    /// How the names of its files begin.
    stem: String,
    /// `None` if nothing has been begun.
    puzzle: Option<Puzzle>,
    variant: Variant,
    slot: Slot,
    unsaved: bool,
}

impl Draft {
    pub fn of_new_puzzle() -> Self {
        Self { stem: TYPING.into(), ..Self::default() }
    }

    pub fn correcting(puzzle: &Puzzle) -> Self {
        Self { stem: format!("correcting-{}", stem(puzzle)), ..Self::default() }
    }

    /// It is under the rules that were drawn, or under the classic ones while those are unfinished.
    pub fn puzzle(&self) -> Option<&Puzzle> {
        self.puzzle.as_ref()
    }

    /// The rules as they were drawn. They may be unfinished or wrong.
    pub fn variant(&self) -> &Variant {
        &self.variant
    }

    /// Whether any digit or rule has been typed.
    pub fn has_clues(&self) -> bool {
        let has_digits = |puzzle: &Puzzle| !puzzle.position().grid().filled().is_empty();
        self.puzzle().is_some_and(has_digits) || self.variant != Variant::default()
    }

    /// Its file goes at the next save.
    pub fn end(&mut self) {
        (self.puzzle, self.variant, self.unsaved) = (None, Variant::default(), true);
    }

    /// Changes the draft to the puzzle's digits, with these rules in place of its own.
    pub fn keep_drawn(&mut self, puzzle: &Puzzle, variant: Variant) {
        self.hold(puzzle, variant);
        self.unsaved = true;
    }

    fn hold(&mut self, puzzle: &Puzzle, variant: Variant) {
        let rules = Rules::new(puzzle.shape(), variant.clone());
        self.puzzle = Some(puzzle.under(rules.as_ref().unwrap_or(Rules::classic(puzzle.shape()))));
        self.variant = variant;
    }

    /// Takes up the latest stored draft of this kind, unless one is in hand. A file that cannot be
    /// read is reported, and does not hide the others.
    pub fn resume(&mut self, store: &Store) -> Result<(), Fault> {
        // An ended draft whose file could not be removed must not come back.
        self.save(store)?;
        let mut outcome = Ok(());
        for path in store.latest_first("", &self.stem) {
            if self.puzzle.is_none() {
                outcome = outcome.and(self.load(path));
            }
        }
        outcome
    }

    fn load(&mut self, path: PathBuf) -> Result<(), Fault> {
        let bytes = read(&path)?;
        if let DraftFile { puzzle: Some(position), drawn } = parse(&path, &bytes)? {
            let damaged = || Fault::Damaged(path.clone());
            let puzzle = position.bare_puzzle().ok_or_else(damaged)?;
            self.hold(&puzzle, drawn.variant(puzzle.shape()).ok_or_else(damaged)?);
        }
        self.slot = Slot::resumed(path, bytes);
        Ok(())
    }

    /// Writes the draft if it has changed, and removes its file once it has ended.
    pub fn save(&mut self, store: &Store) -> Result<(), Fault> {
        if self.unsaved {
            self.write(store)?;
            self.unsaved = false;
        }
        Ok(())
    }

    fn write(&mut self, store: &Store) -> Result<(), Fault> {
        let Some(puzzle) = &self.puzzle else { return Ok(self.slot.remove()?) };
        let folder = store.prepare("")?;
        let mut bare = puzzle.under(Rules::classic(puzzle.shape()));
        let progress = bare.progress.take().map_or_else(|| Progress::none(bare.rules()), |it| *it);
        let content = encode(DraftFile {
            puzzle: Some(SavedPosition::new(&bare, &progress)),
            drawn: VariantFile::new(self.variant()),
        })?;
        let numbered = |number| match number {
            1 => folder.join(format!("{}.json", self.stem)),
            _ => folder.join(format!("{}-{number}.json", self.stem)),
        };
        Ok(self.slot.write(content, numbered)?)
    }
}
