//! iTerm2's inline images. They take the place of characters, and text erases them.

use std::io::{self, Write};

use base64::prelude::{BASE64_STANDARD, Engine};
use ratatui::layout::Size;

use crate::render::raster::Bitmap;

pub fn write(bitmap: &Bitmap, size: Size, out: &mut impl Write) -> io::Result<()> {
    let (png, Size { width, height }) = (bitmap.to_png()?, size);
    write!(
        out,
        "\x1b]1337;File=inline=1;size={};width={width};height={height};preserveAspectRatio=0:{}\x07",
        png.len(),
        BASE64_STANDARD.encode(&png)
    )
}
