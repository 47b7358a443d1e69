//! Keeps the terminal's picture up to date.
//!
//! A picture is sent in tiles of whole characters, and only those that have changed are painted.

mod backlog;
mod iterm2;
mod kitty;
mod sixel;
#[cfg(test)]
mod tests;

use std::io::{self, Write};

use itertools::Itertools;
use ratatui::layout::{Rect, Size};

use crate::render::drawing::Bounds;
use crate::render::raster::{Font, Rasteriser};
use crate::tui::graphics::{Plate, Protocol};
pub use backlog::Backlog;
pub use kitty::DELETE_ALL;

/// In characters. Sixels come in bands of six pixels, and six lines hold a whole number of those.
const TILE: Size = Size::new(8, 6);

#[derive(Default)]
pub struct Projector {
    font: Font,
    shown: Option<Plate>,
    has_shown: bool,
}

impl Projector {
    /// Whether there has been a picture at any time.
    pub fn has_shown(&self) -> bool {
        self.has_shown
    }

    /// Whether the picture would outlast the text.
    pub fn has_tiles_to_delete(&self) -> bool {
        self.shown.as_ref().is_some_and(|plate| plate.graphics.protocol == Protocol::Kitty)
    }

    pub fn would_send(&self, plate: Option<&Plate>) -> bool {
        plate.is_some() && plate != self.shown.as_ref()
    }

    /// Takes away what text will not overwrite, and forgets the rest.
    pub fn clear(&mut self, out: &mut impl Write) -> io::Result<()> {
        let kept = self.shown.take().filter(|plate| plate.graphics.protocol == Protocol::Kitty);
        (0..kept.iter().flat_map(tiles).count()).try_for_each(|number| kitty::delete(number, out))
    }

    /// What it writes has to follow the frame's text, which would erase some kinds of picture.
    pub fn show(&mut self, plate: Option<Plate>, out: &mut impl Write) -> io::Result<()> {
        let frame = |plate: &Plate| (plate.area, plate.graphics);
        if self.shown.as_ref().map(frame) != plate.as_ref().map(frame) {
            self.clear(out)?;
        }
        let Some(plate) = plate else { return Ok(()) };
        let mut rasteriser = Rasteriser::new(&plate.drawing, &mut self.font);
        for (number, tile) in tiles(&plate).into_iter().enumerate() {
            let part = pixels_of(tile, &plate);
            let shown = self.shown.as_ref();
            if shown.is_some_and(|shown| shown.drawing.looks_like(&plate.drawing, part)) {
                continue;
            }
            let bitmap = rasteriser.paint(part);
            write!(out, "\x1b[{};{}H", tile.y + 1, tile.x + 1)?;
            match plate.graphics.protocol {
                Protocol::Kitty => {
                    // kitty 0.26 goes on counting a tile that is only replaced, and drops them all
                    // once that count passes its quota.
                    if shown.is_some() {
                        kitty::delete(number, out)?;
                    }
                    kitty::write(&bitmap, number, tile.as_size(), out)?;
                }
                Protocol::Iterm2 => iterm2::write(&bitmap, tile.as_size(), out)?,
                Protocol::Sixel | Protocol::WholeSixel => sixel::write(&bitmap, out)?,
            }
        }
        (self.shown, self.has_shown) = (Some(plate), true);
        Ok(())
    }
}

fn tiles(&Plate { area, graphics, .. }: &Plate) -> Vec<Rect> {
    if graphics.protocol == Protocol::WholeSixel {
        return vec![area];
    }
    let rows = (area.y..area.bottom()).step_by(TILE.height.into());
    let corners = rows.cartesian_product((area.x..area.right()).step_by(TILE.width.into()));
    corners.map(|(y, x)| Rect::new(x, y, TILE.width, TILE.height).intersection(area)).collect()
}

/// The part of the drawing that a tile shows.
fn pixels_of(tile: Rect, &Plate { area, graphics, .. }: &Plate) -> Bounds {
    let across = |x: u16| i32::from(x - area.x) * i32::from(graphics.character.width);
    let down = |y: u16| i32::from(y - area.y) * i32::from(graphics.character.height);
    let mut bottom = down(tile.bottom());
    // A last band that reached into the line below could scroll the screen.
    if matches!(graphics.protocol, Protocol::Sixel | Protocol::WholeSixel) {
        bottom -= bottom % sixel::BAND as i32;
    }
    Bounds { left: across(tile.x), top: down(tile.y), right: across(tile.right()), bottom }
}
