//! A puzzle's rules as JSON states them, in records and in saved games.

use itertools::Itertools;
use serde::{Deserialize, Serialize};

use crate::grid::{Cage, Cell, CellSet, Digit, Rules, Shape, Symbols, Variant};

/// The value of `rules`. It holds only the rules that apply.
#[derive(Serialize, Deserialize)]
#[serde(deny_unknown_fields)]
pub struct RulesJson {
    #[serde(default, skip_serializing_if = "std::ops::Not::not")]
    diagonals: bool,
    #[serde(default, skip_serializing_if = "std::ops::Not::not")]
    windows: bool,
    /// One symbol a cell.
    #[serde(default, skip_serializing_if = "Option::is_none")]
    regions: Option<String>,
    #[serde(default, skip_serializing_if = "Vec::is_empty")]
    cages: Vec<CageJson>,
}

#[derive(Serialize, Deserialize)]
#[serde(deny_unknown_fields)]
struct CageJson {
    sum: usize,
    cells: Vec<String>,
}

/// The value of `box`, which a jigsaw does not have.
pub fn box_json(rules: &Rules) -> Option<[usize; 2]> {
    rules.regular_boxes().map(|boxes| [boxes.shape().box_rows(), boxes.shape().box_cols()])
}

impl RulesJson {
    /// Classic rules are left unsaid.
    pub fn of(rules: &Rules) -> Option<Self> {
        let Variant { diagonals, windows, regions, cages } = rules.variant();
        let symbol = |cell| Symbols::Standard.show(Digit::from_index(rules.box_of(cell).number()));
        let cage = |cage: &Cage| CageJson {
            sum: cage.sum,
            cells: cage.cells.iter().map(|cell| cell.to_string()).collect(),
        };
        rules.as_classic().is_none().then(|| Self {
            diagonals: *diagonals,
            windows: *windows,
            regions: regions.as_ref().map(|_| rules.cells().iter().map(symbol).collect()),
            cages: cages.iter().map(cage).collect(),
        })
    }

    /// The rules, or why these are none.
    pub fn rules(&self, shape: Shape) -> Result<Rules, String> {
        let variant = Variant {
            diagonals: self.diagonals,
            windows: self.windows,
            regions: self.regions.as_deref().map(|map| regions(map, shape)).transpose()?,
            cages: self.cages.iter().map(CageJson::cage).try_collect()?,
        };
        Rules::new(shape, variant).map_err(|fault| fault.to_string())
    }
}

fn regions(map: &str, shape: Shape) -> Result<Vec<CellSet>, String> {
    let (found, wanted) = (map.chars().count(), shape.cells().len());
    if found != wanted {
        return Err(format!("expected {wanted} symbols for the regions, but found {found}"));
    }
    let regions = map.chars().zip(shape.cells()).into_group_map();
    Ok(regions.into_values().map(CellSet::from_iter).collect())
}

impl CageJson {
    fn cage(&self) -> Result<Cage, String> {
        let mut cells = CellSet::EMPTY;
        for name in &self.cells {
            let cell = Cell::named(name)
                .ok_or_else(|| format!("expected a cell such as r1c2, but found {name:?}"))?;
            if cells.contains(cell) {
                return Err(format!("a cage has {cell} twice"));
            }
            cells.insert(cell);
        }
        Ok(Cage { cells, sum: self.sum })
    }
}
