//! Why a picture gave no puzzle, and what to do about it.

use image::ImageError;

use super::Transcript;
use super::decode::{MOST_FILE_MB, MOST_MEGAPIXELS, MOST_MEMORY_MB};

#[derive(Debug, thiserror::Error)]
pub enum Unreadable {
    #[error("{0} files cannot be read; export this one as JPEG or PNG, or take a screenshot of it")]
    Format(&'static str),
    #[error(
        "the picture is too large, with over {MOST_MEGAPIXELS} megapixels, {MOST_FILE_MB} MB as a file \
         or {MOST_MEMORY_MB} MB unpacked; crop it or scale it down"
    )]
    Enormous,
    #[error("the picture is damaged or cut short; save or download it again")]
    Damaged,
    #[error(
        "no Sudoku grid was found in the picture; show all of it, flat and in focus, or type it in"
    )]
    NoGrid,
    #[error("part of the grid is outside the picture; take it again with all four corners in view")]
    CutOff,
    #[error(
        "the grid looks like a {0}×{0}, and only 9×9 is read from pictures; type it in instead"
    )]
    OtherSize(usize),
    #[error("the grid has cages, as in Killer Sudoku; only classic puzzles are read from pictures")]
    Cages,
    #[error(
        "the grid has irregular regions, as in Jigsaw Sudoku; only classic puzzles are read from pictures"
    )]
    Regions,
    #[error(
        "the grid has too few legible digits for a classic Sudoku; if it has no cages or other rules, \
         take a sharper picture or type it in"
    )]
    FewDigits,
    /// It holds the likeliest reading, which a person can correct.
    #[error(
        "the digits that were read fit no classic puzzle with one solution; open the picture in the tutor to \
         correct them, or correct this line: {}", .0.puzzle.givens.line()
    )]
    Improper(Box<Transcript>),
    #[error(transparent)]
    Io(#[from] std::io::Error),
}

impl From<ImageError> for Unreadable {
    fn from(error: ImageError) -> Self {
        if matches!(error, ImageError::Limits(_)) { Self::Enormous } else { Self::Damaged }
    }
}
