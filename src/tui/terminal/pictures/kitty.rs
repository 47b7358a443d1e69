//! kitty's graphics protocol. Its pictures lie apart from the text, so they have to be deleted.

use std::io::{self, Write};

use base64::prelude::{BASE64_STANDARD, Engine};
use ratatui::layout::Size;

use crate::render::raster::Bitmap;

/// Deletes the pictures on the screen, and frees their memory.
pub const DELETE_ALL: &str = "\x1b_Ga=d,d=A,q=2\x1b\\";
/// The most bytes of one command, which come to 4096 in base 64.
const CHUNK: usize = 3072;

/// The terminal sends no reply (`q`), and leaves its cursor (`C`).
pub fn write(bitmap: &Bitmap, tile: usize, size: Size, out: &mut impl Write) -> io::Result<()> {
    let (png, Size { width, height }) = (bitmap.to_png()?, size);
    let mut keys = format!("a=T,f=100,i={},p=1,c={width},r={height},C=1,", id(tile));
    let mut chunks = png.chunks(CHUNK).peekable();
    while let Some(chunk) = chunks.next() {
        let (keys, more) = (std::mem::take(&mut keys), u8::from(chunks.peek().is_some()));
        write!(out, "\x1b_G{keys}q=2,m={more};{}\x1b\\", BASE64_STANDARD.encode(chunk))?;
    }
    Ok(())
}

/// Frees a tile, even if clearing the screen has hidden it.
pub fn delete(tile: usize, out: &mut impl Write) -> io::Result<()> {
    write!(out, "\x1b_Ga=d,d=I,i={},q=2\x1b\\", id(tile))
}

/// The protocol counts from 1.
fn id(tile: usize) -> usize {
    tile + 1
}
