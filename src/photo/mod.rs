//! Reads a classic 9×9 from a photo or a screenshot.
//!
//! | Module | Job |
//! |---|---|
//! | `decode`, `raster` | Bytes to pixels, at several scales |
//! | `locate` | Where the grid's lines cross |
//! | `patch`, `network`, `sight` | The grid made square, and the chance of each digit in each cell |
//! | `style` | Which digits are givens, and which are the player's |
//! | `givens` | The likeliest givens that have one solution |
//! | `transcript` | Those with the player's entries, and the cells that a person should check |

mod decode;
mod givens;
mod locate;
mod network;
mod patch;
mod raster;
mod refusal;
mod sight;
mod style;
#[cfg(test)]
pub mod tests;
mod transcript;

use std::io::Read;

pub use self::refusal::Unreadable;
pub use self::transcript::Transcript;

use self::givens::FEWEST_GIVENS;
use self::locate::{Findings, GridKind, Mesh};
use self::patch::Straightened;
use self::raster::Pyramid;
use self::sight::Sight;

/// The grids that are looked into, in case the most prominent are crosswords or tables.
const MOST_GRIDS: usize = 3;
/// Nearly every cell of a killer has dashes in it.
const FEWEST_CAGED: usize = 25;

/// Whether a file that begins with these bytes is a picture.
pub fn is_picture(head: &[u8]) -> bool {
    decode::format(head).is_some()
}

/// Pixels as a clipboard holds them: red, green, blue and alpha, row by row.
pub struct Pixmap {
    pub width: usize,
    pub height: usize,
    pub bytes: Vec<u8>,
}

pub enum PictureSource<'a> {
    File(&'a mut dyn Read),
    Pixmap(Pixmap),
}

pub fn read(source: PictureSource) -> Result<Transcript, Unreadable> {
    let picture = match source {
        PictureSource::File(file) => decode::file(file)?,
        PictureSource::Pixmap(pixmap) => decode::pixmap(pixmap)?,
    };
    let pyramid = Pyramid::new(picture).ok_or(Unreadable::NoGrid)?;
    let Findings { grids, smaller } = locate::survey(&pyramid);
    let mut refusal = None;
    for mesh in grids.iter().take(MOST_GRIDS) {
        match read_grid(&pyramid, mesh) {
            // Yesterday's solution is often printed beside the puzzle.
            Ok(read) if refusal.is_some() && read.puzzle.givens.filled().len() == 81 => {}
            Ok(mut read) => {
                read.has_rivals =
                    grids.iter().any(|other| other.is_clear() && other.is_beside(mesh));
                return Ok(read);
            }
            Err(Unreadable::NoGrid) => {}
            // This is a Sudoku, so a lesser grid is not the one that was meant.
            Err(improper @ Unreadable::Improper(_)) => return Err(refusal.unwrap_or(improper)),
            Err(other) => refusal = refusal.or(Some(other)),
        }
    }
    let smaller = smaller.filter(|_| !grids.iter().any(Mesh::is_clear));
    Err(smaller.map(Unreadable::OtherSize).or(refusal).unwrap_or(Unreadable::NoGrid))
}

fn read_grid(pyramid: &Pyramid, mesh: &Mesh) -> Result<Transcript, Unreadable> {
    let photo = Straightened::of(pyramid, mesh);
    let sights = sight::sights(&photo);
    if mesh.is_clear() && sights.iter().filter(|sight| sight.is_caged).count() >= FEWEST_CAGED {
        return Err(Unreadable::Cages);
    }
    let mut reading = read_upright(&photo, &sights);
    if sight::has_small_print(&sights) {
        let magnified = photo.magnified();
        let closer = read_upright(&magnified, &sight::sights(&magnified));
        reading = std::cmp::max_by_key(closer, reading, |read| (read.is_ok(), digits_of(read)));
    }
    let digits = digits_of(&reading);
    let is_in_view = mesh.is_within(pyramid);
    match (reading, mesh.kind) {
        // Uneven light and highlights can mislead about lines, but not into a proper puzzle.
        (Ok(read), kind) if is_in_view && (kind == GridKind::Classic || read.is_as_seen) => {
            Ok(read)
        }
        (_, GridKind::Sized(_)) if digits == 0 => Err(Unreadable::NoGrid),
        _ if !is_in_view && mesh.kind != GridKind::Sized(8) && digits >= FEWEST_GIVENS / 2 => {
            Err(Unreadable::CutOff)
        }
        _ if !mesh.is_clear() => Err(Unreadable::NoGrid),
        (_, GridKind::Sized(side)) => Err(Unreadable::OtherSize(side)),
        (_, GridKind::Irregular) => Err(Unreadable::Regions),
        (Err(read), _) if digits >= FEWEST_GIVENS => Err(Unreadable::Improper(read)),
        _ => Err(Unreadable::FewDigits),
    }
}

fn digits_of(reading: &Result<Transcript, Box<Transcript>>) -> usize {
    let read = reading.as_ref().unwrap_or_else(|improper| improper);
    read.puzzle.position().grid().filled().len()
}

/// Reads the grid the way up that its digits suggest, and failing that, the next likeliest way.
fn read_upright(photo: &Straightened, sights: &[Sight]) -> Result<Transcript, Box<Transcript>> {
    let turned = |quarters| {
        let photo = photo.turned_clockwise(quarters);
        match quarters {
            0 => Transcript::of(sights, photo),
            _ => Transcript::of(&sight::sights(&photo), photo),
        }
    };
    let [likeliest, next, ..] = sight::turns(sights);
    turned(likeliest)
        .or_else(|failed| turned(next).ok().filter(|read| read.is_as_seen).ok_or(failed))
}
