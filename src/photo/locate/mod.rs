//! Finds the grids in a picture.
//!
//! `seeds` finds shapes that may be cells, `lattice` grows the crossings of `lines` outwards from
//! one, `borders` measures how well it is drawn, and `mesh` takes the nine by nine cells that make a grid.

mod borders;
mod fit;
mod lattice;
mod lines;
mod mesh;
mod seeds;

use itertools::Itertools;

pub use self::mesh::{GridKind, Mesh};

use self::borders::Borders;
use self::lattice::Lattice;
use self::mesh::FLAWLESS;
use self::seeds::Seed;
use super::raster::Pyramid;

/// No more lattices are grown in an octave that has given so many crossings.
const MOST_CROSSINGS: usize = 600;
const FEWEST_CROSSINGS: usize = 12;

/// What the lines of a picture make up.
pub struct Findings {
    /// What may be 9×9 grids, the likeliest first.
    pub grids: Vec<Mesh>,
    /// The side of a grid that is plainly too small.
    pub smaller: Option<usize>,
}

pub fn survey(pyramid: &Pyramid) -> Findings {
    let mut smaller = None;
    let mut meshes: Vec<Mesh> = Vec::new();
    for octave in pyramid.octaves.iter().rev() {
        let mut lattices: Vec<Lattice> = Vec::new();
        for seed in by_company(seeds::seeds(octave)) {
            if lattices.iter().map(Lattice::len).sum::<usize>() < MOST_CROSSINGS
                && !lattices.iter().any(|lattice| lattice.covers(seed))
                && let Some(lattice) = Lattice::grow(pyramid, seed)
            {
                if lattice.len() >= FEWEST_CROSSINGS {
                    let borders = Borders::of(pyramid, &lattice);
                    match borders.whole_side() {
                        side @ Some(4..=7) => smaller = smaller.max(side),
                        _ => meshes.extend(mesh::best_in(pyramid, &lattice, &borders)),
                    }
                }
                lattices.push(lattice);
            }
        }
        // Finer octaves cost more, and add only smaller grids.
        if meshes.iter().any(|mesh| mesh.fit() > FLAWLESS) {
            break;
        }
    }
    meshes.sort_by(|a, b| b.fit().total_cmp(&a.fit()));
    let mut grids: Vec<Mesh> = Vec::new();
    for mesh in meshes {
        if !grids.iter().any(|better| better.repeats(&mesh)) {
            grids.push(mesh);
        }
    }
    grids.sort_by(|a, b| b.prominence().total_cmp(&a.prominence()));
    Findings { grids, smaller }
}

/// Puts first the seeds that have neighbours of their own size, as cells do.
fn by_company(mut seeds: Vec<Seed>) -> Vec<Seed> {
    const MOST_SEEDS: usize = 400;
    seeds.sort_by(|a, b| b.sides.area().total_cmp(&a.sides.area()));
    seeds.truncate(MOST_SEEDS);
    let company = |seed: &&Seed| {
        let side = seed.sides.side();
        let is_alike = |other: &&Seed| (0.85..1.18).contains(&(other.sides.side() / side));
        let is_near = |other: &&Seed| (other.centre - seed.centre).length() < 2.0 * side;
        std::cmp::Reverse(seeds.iter().filter(is_alike).filter(is_near).count())
    };
    seeds.iter().sorted_by_cached_key(company).copied().collect()
}
