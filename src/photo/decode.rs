//! From a file's bytes to pixels, within limits.

use std::io::{Cursor, Read};

use image::{DynamicImage, ImageDecoder, ImageFormat, ImageReader, Limits, RgbImage, RgbaImage};

use super::raster::halved;
use super::{Pixmap, Unreadable};

pub const MOST_FILE_MB: u64 = 64;
/// The full size of a 50-megapixel camera is a little over 50.
pub const MOST_MEGAPIXELS: u64 = 52;
pub const MOST_MEMORY_MB: u64 = 160;
/// A larger picture is halved before anything else is done with it.
const MOST_WORKING_PIXELS: u32 = 4_400_000;

/// The format that a file's first bytes announce, or the refusal of one that we do not decode.
pub fn format(head: &[u8]) -> Option<Result<ImageFormat, Unreadable>> {
    let other = |name| Some(Err(Unreadable::Format(name)));
    match (head.get(..4)?, head.get(4..12)?) {
        (_, b"ftypheic" | b"ftypheix" | b"ftypmif1" | b"ftypmsf1") => return other("HEIC"),
        (_, b"ftypavif") => return other("AVIF"),
        ([b'B', b'M', ..], [_, _, 0, 0, 0, 0, ..]) => return other("BMP"),
        _ => {}
    }
    // The signatures of the remaining formats are so short that a text can begin with one.
    match image::guess_format(head).ok()? {
        format @ (ImageFormat::Png | ImageFormat::Jpeg | ImageFormat::WebP) => Some(Ok(format)),
        ImageFormat::Gif => other("GIF"),
        ImageFormat::Tiff => other("TIFF"),
        _ => None,
    }
}

/// The picture as a viewer would show it, at a size that is enough to read.
pub fn file(file: &mut dyn Read) -> Result<RgbImage, Unreadable> {
    let mut bytes = Vec::new();
    file.take((MOST_FILE_MB << 20) + 1).read_to_end(&mut bytes)?;
    if bytes.len() as u64 > MOST_FILE_MB << 20 {
        return Err(Unreadable::Enormous);
    }
    let format = format(&bytes).unwrap_or(Err(Unreadable::Damaged))?;
    if format == ImageFormat::Jpeg && !has_end_marker(&bytes) {
        return Err(Unreadable::Damaged);
    }
    let mut reader = ImageReader::with_format(Cursor::new(bytes), format);
    let mut limits = Limits::default();
    limits.max_alloc = Some(MOST_MEMORY_MB << 20);
    reader.limits(limits);
    let mut decoder = reader.into_decoder()?;
    let (width, height) = decoder.dimensions();
    if u64::from(width) * u64::from(height) > MOST_MEGAPIXELS * 1_000_000
        || decoder.total_bytes() > MOST_MEMORY_MB << 20
    {
        return Err(Unreadable::Enormous);
    }
    let orientation = decoder.orientation()?;
    let mut picture = DynamicImage::from(flattened(DynamicImage::from_decoder(decoder)?));
    picture.apply_orientation(orientation);
    Ok(picture.into_rgb8())
}

/// The decoder fills what is missing of a JPEG with grey, which would pass for empty cells.
fn has_end_marker(jpeg: &[u8]) -> bool {
    const START_OF_SCAN: u8 = 0xda;
    // The segments before the scan may hold a thumbnail, with an end of its own.
    let mut rest = &jpeg[2..];
    while let [0xff, marker @ ..=0xfe, high, low, ..] = *rest
        && marker != START_OF_SCAN
    {
        rest = rest.get(2 + usize::from(u16::from_be_bytes([high, low]))..).unwrap_or_default();
    }
    rest.windows(2).any(|marker| marker == [0xff, 0xd9])
}

pub fn pixmap(Pixmap { width, height, bytes }: Pixmap) -> Result<RgbImage, Unreadable> {
    if bytes.len() as u64 > MOST_MEMORY_MB << 20 {
        return Err(Unreadable::Enormous);
    }
    let picture =
        RgbaImage::from_raw(width as u32, height as u32, bytes).ok_or(Unreadable::Damaged)?;
    Ok(flattened(picture.into()))
}

/// Lays the picture on white, and brings it down to a working size.
fn flattened(picture: DynamicImage) -> RgbImage {
    let (width, height) = (picture.width(), picture.height());
    let mut flat = if picture.color().has_alpha() {
        let mut bytes = picture.into_rgba8().into_raw();
        // In place, since a second copy could double the memory.
        for pixel in 0..bytes.len() / 4 {
            let alpha = u16::from(bytes[4 * pixel + 3]);
            for channel in 0..3 {
                let ink = u16::from(!bytes[4 * pixel + channel]) * alpha / 255;
                bytes[3 * pixel + channel] = !(ink as u8);
            }
        }
        bytes.truncate(bytes.len() / 4 * 3);
        RgbImage::from_raw(width, height, bytes).expect("there are three bytes for each pixel")
    } else {
        picture.into_rgb8()
    };
    while flat.width() * flat.height() > MOST_WORKING_PIXELS {
        flat = halved(&flat);
    }
    flat
}
