//! How much of each pixel a shape covers.

use zeno::{Cap, Command, Fill, Join, Mask, Placement, Stroke};

use crate::render::drawing::{Bounds, Pen};

pub struct Stencil {
    /// Row by row, from 0 to 255.
    pub coverage: Vec<u8>,
    pub bounds: Bounds,
}

impl Stencil {
    /// Without a pen the path is filled.
    pub fn new(path: &[Command], pen: Option<Pen>) -> Self {
        let mut mask = Mask::new(path);
        let (coverage, Placement { left, top, width, height }) = match &pen {
            None => mask.style(Fill::NonZero).render(),
            Some(Pen { width, dashes }) => {
                let (mut stroke, dashes) = (Stroke::new(*width), dashes.as_slice().as_flattened());
                mask.style(stroke.cap(Cap::Round).join(Join::Round).dash(dashes, 0.0)).render()
            }
        };
        let bounds = Bounds { left, top, right: left + width as i32, bottom: top + height as i32 };
        Self { coverage, bounds }
    }
}
