//! The arguments that settle what a file leaves open.

use clap::Args;

use crate::format::Options;
use crate::grid::Geometry;

#[derive(Args)]
pub struct ReadingArgs {
    /// The boxes' rows and columns, where the file leaves them open, such as 2x3
    #[arg(long = "box", value_name = "RxC", value_parser = box_shape)]
    shape: Option<Geometry>,
}

impl ReadingArgs {
    pub fn options(&self) -> Options {
        Options { shape: self.shape }
    }
}

fn box_shape(text: &str) -> Result<Geometry, &'static str> {
    let parse = || {
        let (rows, cols) = text.split_once(['x', 'X', '×'])?;
        Geometry::new(rows.parse().ok()?, cols.parse().ok()?)
    };
    parse().ok_or("expected rows x columns, such as 2x3: at least 2 each way and at most 16 cells")
}
