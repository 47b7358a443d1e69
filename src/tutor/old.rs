//! The names by which the commands still reach these modules.

pub use super::diagnose as diagnosis;

pub mod comparison {
    pub use crate::tutor::MeasuredSearch as Run;
    pub use crate::tutor::replay::comparison::table;
}

pub mod generator {
    pub use crate::tutor::generate::{PuzzleRequest as Request, *};
}
