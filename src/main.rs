//! The `sudoku-tutor` program.

fn main() -> color_eyre::Result<std::process::ExitCode> {
    // Its reports are for bugs. Users' errors are printed as one plain message.
    color_eyre::install()?;
    Ok(sudoku_tutor::run())
}
