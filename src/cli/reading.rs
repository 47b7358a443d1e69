//! The arguments that settle what a file leaves open.

use clap::Args;

use crate::format::Options;
use crate::grid::{Geometry, Symbols};

#[derive(Args)]
pub struct ReadingArgs {
    /// The boxes' rows and columns, where the file leaves them open, such as 2x3
    #[arg(long = "box", value_name = "RxC", value_parser = box_shape)]
    shape: Option<Geometry>,
    /// The alphabet of grids larger than 9x9, where the file leaves it open: 1-G, 0-F, A-P or 1-16
    #[arg(long, value_name = "SET")]
    symbols: Option<Symbols>,
}

impl ReadingArgs {
    pub fn options(&self) -> Options {
        Options { shape: self.shape, symbols: self.symbols }
    }
}

fn box_shape(text: &str) -> Result<Geometry, &'static str> {
    let parse = || {
        let (rows, cols) = text.split_once(['x', 'X', '×'])?;
        Geometry::new(rows.parse().ok()?, cols.parse().ok()?)
    };
    parse().ok_or("expected rows x columns, such as 2x3: at least 2 each way and at most 16 cells")
}
