//! How the lower layers' enums are spelled and described as values of arguments.

use clap::ValueEnum;
use clap::builder::PossibleValue;

use crate::format::Format;
use crate::generate::Symmetry;
use crate::search::backtracker::Strategy;
use crate::verify::Assignment;

impl ValueEnum for Format {
    fn value_variants<'a>() -> &'a [Self] {
        Self::ALL
    }

    fn to_possible_value(&self) -> Option<PossibleValue> {
        Some(PossibleValue::new(self.name()).help(match self {
            Self::Line => "One line, with . for a blank",
            Self::Compact => "The same, followed by a variant's rules",
            Self::Grid => "Rows of spaced cells, with a variant's rules as you would type them",
            Self::Pretty => "Rows in a frame that shows the boxes",
            Self::Marks => "The position's pencil marks in a frame, as forums show them",
            Self::Sukaku => "The position's pencil marks on one line",
            Self::Library => "HoDoKu's line, which keeps givens, entries and marks apart (9x9)",
            Self::Csv => "Rows for a spreadsheet",
            Self::Sdk => "The file of SudoCue and SadMan Sudoku (9x9)",
            Self::Json => "One object, with everything that is known about the puzzle",
        }))
    }
}

impl ValueEnum for Strategy {
    fn value_variants<'a>() -> &'a [Self] {
        &Self::ALL
    }

    fn to_possible_value(&self) -> Option<PossibleValue> {
        let help = match self {
            Self::Textbook => "The first empty cell, and its candidates in order",
            Self::Fewest => "The cell with the fewest candidates",
            Self::Singles => "The same, with singles filled in between guesses",
        };
        Some(PossibleValue::new(self.id()).help(help))
    }
}

impl ValueEnum for Symmetry {
    fn value_variants<'a>() -> &'a [Self] {
        &[Self::Rotational, Self::None]
    }

    fn to_possible_value(&self) -> Option<PossibleValue> {
        Some(match self {
            Self::Rotational => {
                PossibleValue::new("rotational").help("The pattern is the same upside down")
            }
            Self::None => PossibleValue::new("none").help("Any pattern"),
        })
    }
}

impl ValueEnum for Assignment {
    fn value_variants<'a>() -> &'a [Self] {
        &[Self::Singles, Self::Backtracking]
    }

    fn to_possible_value(&self) -> Option<PossibleValue> {
        Some(PossibleValue::new(self.name()).help(match self {
            Self::Singles => "Elimination and singletons, until nothing changes",
            Self::Backtracking => "Guessing, and taking wrong guesses back",
        }))
    }
}
