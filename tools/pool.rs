//! Makes `assets/pool.txt` anew, in some minutes:
//!
//! ```text
//! cargo run --release --features pool-tool --example pool
//! ```

fn main() -> std::io::Result<()> {
    let path = concat!(env!("CARGO_MANIFEST_DIR"), "/assets/pool.txt");
    std::fs::write(path, sudoku_tutor::remake_pool())
}
