//! Paints a drawing in pixels, a part at a time.
//!
//! A drawing has few colours, and a soft edge lies between two of them. So a pixel is an index
//! into a palette from the start, as sixel needs and PNG likes, and nothing is quantised.

mod font;
mod palette;
mod stencil;

use std::collections::HashMap;

use super::drawing::{Bounds, Drawing, Figure, Form, Rgb};
pub use font::Font;
use palette::Mixer;
use stencil::Stencil;

/// Rows of pixels. The first colour is the ground.
pub struct Bitmap {
    pub width: usize,
    pub pixels: Vec<u8>,
    pub colours: Vec<Rgb>,
}

impl Bitmap {
    pub fn height(&self) -> usize {
        self.pixels.len() / self.width
    }

    /// The ground is transparent.
    pub fn to_png(&self) -> Result<Vec<u8>, png::EncodingError> {
        let mut file = Vec::new();
        let mut encoder = png::Encoder::new(&mut file, self.width as u32, self.height() as u32);
        encoder.set_color(png::ColorType::Indexed);
        encoder.set_palette(self.colours.iter().flat_map(|colour| colour.0).collect::<Vec<_>>());
        encoder.set_trns(&[0][..]);
        // The quick compressor shortens only runs of zeros, which this filter makes of flat colour.
        encoder.set_compression(png::Compression::Fastest);
        encoder.set_filter(png::Filter::Up);
        let mut writer = encoder.write_header()?;
        writer.write_image_data(&self.pixels)?;
        writer.finish()?;
        Ok(file)
    }
}

/// Paints the parts of one drawing.
pub struct Rasteriser<'a> {
    drawing: &'a Drawing,
    font: &'a mut Font,
    /// Those of the paths so far, by their figures' indices. One may cross many parts.
    stencils: HashMap<usize, Stencil>,
}

impl<'a> Rasteriser<'a> {
    pub fn new(drawing: &'a Drawing, font: &'a mut Font) -> Self {
        Self { drawing, font, stencils: HashMap::new() }
    }

    pub fn paint(&mut self, part: Bounds) -> Bitmap {
        let mut mixer = Mixer::new(self.drawing.ground);
        // The figures' own colours come first, so that only edges suffer if the palette fills.
        let inks: Vec<_> =
            self.drawing.within(part).map(|(_, figure)| mixer.ink(figure.colour)).collect();
        let mut pixels = vec![0; part.width() * part.height()];
        for ((index, Figure { form, bounds, .. }), ink) in self.drawing.within(part).zip(inks) {
            let (coverage, placed) = match form {
                Form::Block => {
                    let common = bounds.cut_to(part);
                    common.rows().for_each(|y| pixels[stretch(part, common, y)].fill(ink));
                    continue;
                }
                Form::Shaded(coverage) => (coverage, *bounds),
                Form::Path(path, pen) => {
                    let it = self.stencils.entry(index).or_insert_with(|| Stencil::new(path, *pen));
                    (&it.coverage, it.bounds)
                }
                Form::Text { text, typeface, foot } => {
                    let it = self.font.set(text, *typeface);
                    (&it.coverage, it.bounds.moved(*foot))
                }
            };
            let common = placed.cut_to(part);
            for y in common.rows().filter(|_| placed.meets(part)) {
                let covers = &coverage[stretch(placed, common, y)];
                for (pixel, &cover) in pixels[stretch(part, common, y)].iter_mut().zip(covers) {
                    if cover > 0 {
                        *pixel = mixer.over(*pixel, ink, cover);
                    }
                }
            }
        }
        Bitmap { width: part.width(), pixels, colours: mixer.colours }
    }
}

/// Where one row of `inner` lies among the pixels of `outer`.
fn stretch(outer: Bounds, inner: Bounds, y: i32) -> std::ops::Range<usize> {
    let start = (y - outer.top) as usize * outer.width() + (inner.left - outer.left) as usize;
    start..start + inner.width()
}
