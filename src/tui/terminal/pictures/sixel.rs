//! DEC's sixels. Each character is a column of six pixels, and a band of those is gone over once
//! for each of its colours.

use std::io::{self, Write};

use crate::render::raster::Bitmap;

/// The height of a band.
pub const BAND: usize = 6;
/// The character of a column with no pixel set.
const BLANK: u8 = b'?';

/// The ground is painted too, because a sixel picture is drawn over the one before.
pub fn write(bitmap: &Bitmap, out: &mut impl Write) -> io::Result<()> {
    let width = bitmap.width;
    let mut text = Vec::new();
    // The pixels are square, and the terminal is not to clear their area first, which would flicker.
    write!(text, "\x1bP0;1q\"1;1;{width};{}", bitmap.height())?;
    for (index, colour) in bitmap.colours.iter().enumerate() {
        let [red, green, blue] = colour.0.map(|channel| (u16::from(channel) * 100 + 127) / 255);
        write!(text, "#{index};2;{red};{green};{blue}")?;
    }
    // For each colour, the columns of the band that have it, with their bits.
    let mut passes = vec![Vec::<(usize, u8)>::new(); bitmap.colours.len()];
    for (number, band) in bitmap.pixels.chunks(BAND * width).enumerate() {
        let rows: Vec<_> = band.chunks(width).collect();
        for x in 0..width {
            for (bit, row) in rows.iter().enumerate().filter(|(_, row)| row[x] != 0) {
                let pass = &mut passes[usize::from(row[x])];
                match pass.last_mut() {
                    Some((last, bits)) if *last == x => *bits |= 1 << bit,
                    _ => pass.push((x, 1 << bit)),
                }
            }
        }
        text.extend(if number == 0 { &b"#0"[..] } else { b"-#0" });
        repeat((1 << rows.len()) - 1, width, &mut text);
        for (index, pass) in passes.iter_mut().enumerate().filter(|(_, pass)| !pass.is_empty()) {
            text.extend(b"$#");
            push_number(index, &mut text);
            let mut reached = 0;
            for run in pass.chunk_by(|a, b| a.0 + 1 == b.0 && a.1 == b.1) {
                let (x, bits) = run[0];
                repeat(0, x - reached, &mut text);
                repeat(bits, run.len(), &mut text);
                reached = x + run.len();
            }
            pass.clear();
        }
    }
    text.extend(b"\x1b\\");
    out.write_all(&text)
}

fn repeat(bits: u8, count: usize, text: &mut Vec<u8>) {
    if count > 3 {
        text.push(b'!');
        push_number(count, text);
        text.push(BLANK + bits);
    } else {
        text.resize(text.len() + count, BLANK + bits);
    }
}

fn push_number(number: usize, text: &mut Vec<u8>) {
    text.extend(itoa::Buffer::new().format(number).as_bytes());
}
