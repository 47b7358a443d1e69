//! Weighted least squares, for spots that depend on a few terms.

use crate::photo::raster::Vector;

/// The normal equations so far.
pub struct LeastSquares<const TERMS: usize> {
    moments: [[f32; TERMS]; TERMS],
    sums: [Vector; TERMS],
}

impl<const TERMS: usize> LeastSquares<TERMS> {
    pub fn new() -> Self {
        Self { moments: [[0.0; TERMS]; TERMS], sums: [Vector::default(); TERMS] }
    }

    #[inline]
    pub fn add(&mut self, terms: [f32; TERMS], spot: Vector, weight: f32) {
        for ((term, sum), moments) in terms.iter().zip(&mut self.sums).zip(&mut self.moments) {
            *sum = *sum + spot * (weight * term);
            moments
                .iter_mut()
                .zip(terms)
                .for_each(|(moment, other)| *moment += weight * term * other);
        }
    }

    /// What each term is multiplied by. `None` if the spots are too few to say, or all in a line.
    pub fn solve(self) -> Option<[Vector; TERMS]> {
        let Self { moments: mut rows, mut sums } = self;
        let least = rows[0][0] * 1e-3;
        for pivot in 0..TERMS {
            let (row, sum) = (rows[pivot], sums[pivot]);
            if row[pivot] <= least {
                return None;
            }
            for other in (0..TERMS).filter(|&other| other != pivot) {
                let factor = rows[other][pivot] / row[pivot];
                rows[other]
                    .iter_mut()
                    .zip(row)
                    .for_each(|(moment, above)| *moment -= factor * above);
                sums[other] = sums[other] - sum * factor;
            }
        }
        Some(std::array::from_fn(|term| sums[term] * rows[term][term].recip()))
    }
}
