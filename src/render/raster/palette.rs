//! The palette of a bitmap, which grows as edges need colours between those of the figures.

use fnv::FnvHashMap;
use itertools::Itertools;

use crate::render::drawing::Rgb;

const MOST_COLOURS: usize = 256;
/// An edge goes from one colour to the other in this many steps. More would lengthen a sixel
/// picture, and not be seen.
const STEPS: u16 = 10;
/// An edge makes do with a colour that differs by no more than this in any channel.
const NEAR_ENOUGH: u8 = 7;

pub struct Mixer {
    pub colours: Vec<Rgb>,
    /// By what lay below, the ink and the step between them.
    mixtures: FnvHashMap<(u8, u8, u8), u8>,
}

impl Mixer {
    pub fn new(ground: Rgb) -> Self {
        Self { colours: vec![ground], mixtures: FnvHashMap::default() }
    }

    pub fn ink(&mut self, colour: Rgb) -> u8 {
        index_of(&mut self.colours, colour, 0)
    }

    /// The colour of a pixel of which the ink covers `cover` parts in 255.
    pub fn over(&mut self, below: u8, ink: u8, cover: u8) -> u8 {
        match (u16::from(cover) * STEPS + 127) / 255 {
            0 => below,
            STEPS => ink,
            step => *self.mixtures.entry((below, ink, step as u8)).or_insert_with(|| {
                let [below, ink] = [below, ink].map(|index| self.colours[usize::from(index)]);
                let mixture = below.mixed(ink, f32::from(step) / f32::from(STEPS));
                index_of(&mut self.colours, mixture, NEAR_ENOUGH)
            }),
        }
    }
}

/// Adds the colour, unless one is near enough or there is no more room.
fn index_of(colours: &mut Vec<Rgb>, wanted: Rgb, tolerance: u8) -> u8 {
    let distance = |colour: &Rgb| {
        (0..3).fold(0, |most, channel| colour.0[channel].abs_diff(wanted.0[channel]).max(most))
    };
    match colours.iter().map(distance).position_min() {
        Some(nearest)
            if distance(&colours[nearest]) <= tolerance || colours.len() == MOST_COLOURS =>
        {
            nearest as u8
        }
        _ => {
            colours.push(wanted);
            (colours.len() - 1) as u8
        }
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn a_full_palette_gives_its_nearest_colour() {
        let mut mixer = Mixer::new(Rgb::BLACK);
        let reds = (0..=255).map(|red| mixer.ink(Rgb([red, 0, 0]))).collect_vec();
        assert_eq!(reds, (0..=255).collect_vec());
        assert_eq!(mixer.ink(Rgb([90, 1, 0])), 89);
        assert_eq!([0, 128, 255].map(|cover| mixer.over(0, 200, cover)), [0, 100, 200]);
        assert_eq!(mixer.colours.len(), MOST_COLOURS);
    }
}
