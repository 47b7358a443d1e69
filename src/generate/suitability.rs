//! Which sizes, rules and techniques go together.

use crate::format::RuleList;
use crate::grid::rules::RuleError;
use crate::grid::{Cage, Cell, HouseKind, Rule, Rules, Shape, Variant};
use crate::logic::Technique;

/// Why no puzzle of this shape has these rules and can use the technique.
pub fn objection(shape: Shape, rules: RuleList, technique: Option<&Technique>) -> Option<String> {
    let specimen = match specimen(shape, rules) {
        Ok(specimen) => specimen,
        Err(RuleError::NoBoxes(_)) => {
            return Some(format!("side {} has no boxes, so it has to be a jigsaw", shape.side()));
        }
        Err(error) => return Some(error.to_string()),
    };
    let technique = technique.filter(|technique| !technique.suits(&specimen))?;
    Some(match technique.rule() {
        Some(rule) => format!("that technique needs the {rule} rule"),
        None if technique.needs_unique() => "that technique is for classic Sudoku only".into(),
        None => "that technique needs boxes".into(),
    })
}

/// Rules of this kind, with makeshift regions and cages.
fn specimen(shape: Shape, rules: RuleList) -> Result<Rules, RuleError> {
    let classic = Rules::classic(shape);
    let rows = classic.houses().filter(|house| house.kind == HouseKind::Row);
    let regions = rules.has(Rule::Jigsaw).then(|| rows.map(|row| classic.cells_in(row)).collect());
    let cage = rules.has(Rule::Killer).then(|| Cage { cells: Cell::new(0, 0).into(), sum: 1 });
    Rules::new(shape, Variant { regions, cages: cage.into_iter().collect(), ..rules.houses() })
}
