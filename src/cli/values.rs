//! How the lower layers' enums are spelled and described as values of arguments.

use clap::ValueEnum;
use clap::builder::PossibleValue;

use crate::search::backtracker::Strategy;
use crate::tutor::generate::Symmetry;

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
            Self::Rotational => PossibleValue::new("rotational")
                .help("The pattern of givens is the same upside down"),
            Self::None => PossibleValue::new("none").help("Any pattern"),
        })
    }
}
