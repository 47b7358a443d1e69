//! How much of each pixel a shape covers.

use zeno::{Cap, Command, Fill, Join, Mask, Placement, Stroke, Style};

use crate::render::drawing::{Bounds, Pen};

pub struct Stencil {
    /// Row by row, from 0 to 255.
    pub coverage: Vec<u8>,
    placement: Placement,
}

impl Stencil {
    fn new(path: &[Command], style: Style) -> Self {
        let (coverage, placement) = Mask::new(path).style(style).render();
        Self { coverage, placement }
    }

    pub fn filled(path: &[Command]) -> Self {
        Self::new(path, Fill::NonZero.into())
    }

    pub fn stroked(path: &[Command], Pen { width, dashes }: Pen) -> Self {
        let mut stroke = Stroke::new(width);
        stroke.cap(Cap::Round).join(Join::Round).dash(dashes.as_slice().as_flattened(), 0.0);
        Self::new(path, stroke.into())
    }

    pub fn shaded(coverage: &[u8], bounds: Bounds) -> Self {
        let (width, height) = (bounds.width() as u32, bounds.height() as u32);
        let placement = Placement { left: bounds.left, top: bounds.top, width, height };
        Self { coverage: coverage.to_vec(), placement }
    }

    /// Where it lies once it is moved by so much.
    pub fn bounds(&self, right: i32, down: i32) -> Bounds {
        let Placement { left, top, width, height } = self.placement;
        let (left, top) = (left + right, top + down);
        Bounds { left, top, right: left + width as i32, bottom: top + height as i32 }
    }
}
