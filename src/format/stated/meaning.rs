//! The rules that the parts of a typed puzzle state.

use itertools::Itertools;

use super::keys::{self, Key};
use super::part::{self, Part};
use super::{Stated, killer};
use crate::format::cells::{
    Caveat, Naming, Parsed, ReadContext, RuleList, WrittenAs, regions, values, variants,
};
use crate::format::input::{Result, Word, quoted};
use crate::format::text::maps;
use crate::format::write::Template;
use crate::grid::rules::RuleError::{CageSize, CageSum, NoRegion, Outside, RegionSize, TwoCages};
use crate::grid::{Cell, CellSet, Grid, Puzzle, Rule, Rules, Shape, Variant};

/// Between two commas, more words than this are a sentence.
const LONGEST_NAME: usize = 3;
const SENTENCE: &str = "this sentence speaks of a variant; name its rules instead, from diagonal, \
    windoku, jigsaw and killer";
const SUMS_ALONE: &str = "these sums need a map of the killer's cages";
const MARKS_BEFORE_REGIONS: &str =
    "the pencil marks above were read with boxes; write `rules: jigsaw` before them";

impl Stated {
    /// The puzzle under these rules. A killer may do without a grid.
    pub fn apply(&self, grid: Option<Parsed>, context: ReadContext) -> Result<Parsed> {
        let named = self.named()?;
        let context = self.settle(context);
        let region_map = self.map(Key::Regions)?;
        let cage_map = self.map(Key::Cages)?;
        let mut parsed = match grid {
            Some(parsed) => parsed,
            None => self.empty_grid(region_map.as_ref().or(cage_map.as_ref()), context)?,
        };
        let shape = parsed.puzzle.shape();
        let is_unfit = |map: &&Vec<Word>| map.len() != shape.cells().len();
        if let Some(map) = region_map.iter().chain(&cage_map).find(is_unfit) {
            let side = map.len().isqrt();
            return Err(map[0].fault(format!("this map is {side}×{side}, but the grid is {shape}")));
        }
        if let Some(part) = self.get(Key::Box).filter(|_| region_map.is_none()) {
            let stated = context.options.shape.or(keys::shape(part.first()));
            let cause = || format!("expected boxes that fit a {shape}, such as {shape:?}");
            parsed = parsed.shaped(stated).ok_or_else(|| part.first().fault(cause()))?;
        }
        let cages = match (self.get(Key::Cages), &cage_map, self.get(Key::Sums)) {
            (_, Some(map), sums) => killer::mapped(map, sums, shape)?,
            (_, None, Some(sums)) => return Err(sums.first().fault(SUMS_ALONE)),
            (Some(list), None, None) => killer::listed(list)?,
            (None, None, None) => Vec::new(),
        };
        let variant = Variant {
            regions: region_map.as_ref().map(|map| labelled_regions(map, shape)).transpose()?,
            cages: cages.iter().map(|placed| placed.0).collect(),
            ..named.houses()
        };
        let lacking = named.iter().filter(|&rule| !parsed.puzzle.rules().has(rule));
        if let Some(cause) = RuleList::from_iter(lacking).lacking_in(&variant) {
            return Err(self.place().fault(cause));
        }
        let has_marks = parsed.form == WrittenAs::MarkedRows || parsed.puzzle.excluded.is_some();
        let mut parsed = parsed.with(&variant).map_err(|fault| {
            let in_regions = |cell| Some(region_map.as_ref()?[regions::number(cell, shape)]);
            let in_cages = |cell| cages.iter().rfind(|it| it.0.cells.contains(cell)).map(|it| it.1);
            let place = match fault {
                RegionSize { first: cell, .. } | NoRegion(cell) => in_regions(cell),
                CageSize { first, .. } | CageSum { first, .. } => in_cages(first),
                TwoCages(cell) | Outside(cell) => in_cages(cell),
                _ => None,
            };
            place.unwrap_or(self.place()).fault(fault)
        })?;
        let regions = variant.regions.iter().flatten().map(|&cells| ("region", cells));
        let cages =
            variant.cages.iter().filter(|_| cage_map.is_some()).map(|it| ("cage", it.cells));
        parsed.caveats.extend(regions.chain(cages).find_map(in_pieces));
        let is_cut_down = has_marks && shape.has_boxes() && parsed.puzzle.rules().has(Rule::Jigsaw);
        let misread = region_map.filter(|_| is_cut_down);
        misread.map_or(Ok(parsed), |map| Err(map[0].fault(MARKS_BEFORE_REGIONS)))
    }

    /// The context with what these parts say about the grid that follows them.
    pub fn settle(&self, context: ReadContext) -> ReadContext {
        let is_named = || self.named().is_ok_and(|named| named.has(Rule::Jigsaw));
        let context = context.shaped(self.get(Key::Box).and_then(|part| keys::shape(part.first())));
        if self.has(Key::Regions) || is_named() { context.for_jigsaw() } else { context }
    }

    /// The rules that are named. A list of them overrules a title.
    pub(super) fn named(&self) -> Result<RuleList> {
        if let Some(list) = self.get(Key::Rules) {
            let rows = list.rows.iter().map(|row| named_in(row.word().trim()));
            return rows.map_ok(RuleList::iter).flatten_ok().collect();
        }
        let named = |title: Word| variants::rules(Naming::of(title.text).names, title);
        self.get(Key::Title).map(Part::first).map_or(Ok(RuleList::default()), named)
    }

    /// Where a fault of the whole puzzle is shown.
    pub(super) fn place(&self) -> Word<'_> {
        self.get(Key::Rules).or(self.get(Key::Title)).unwrap_or(&self.parts[0]).first()
    }

    fn map(&self, key: Key) -> Result<Option<Vec<Word<'_>>>> {
        let is_map = |part: &&Part| key == Key::Regions || !part::is_listed(part.first());
        self.get(key).filter(is_map).map(|part| maps::cells(&part.rows)).transpose()
    }

    fn empty_grid(&self, map: Option<&Vec<Word>>, context: ReadContext) -> Result<Parsed> {
        let stated = context.options.shape.or(context.shape).map(Shape::side);
        let side = match (map, self.get(Key::Cages)) {
            (Some(map), cages) if cages.is_some() || self.has_no_givens() => map.len().isqrt(),
            (None, Some(list)) => stated.unwrap_or(killer::side(&killer::listed(list)?)),
            (Some(map), _) => {
                return Err(map[0].fault("expected the givens of a jigsaw beside these regions"));
            }
            (None, None) => {
                let lacking = self.named()?.lacking_in(&Variant::default());
                let cause = match self.has(Key::Sums) {
                    true => SUMS_ALONE,
                    false => lacking.unwrap_or("expected a grid under these rules"),
                };
                return Err(self.place().fault(cause));
            }
        };
        let shapes = values::shapes(side, context, self.place())?;
        let empty = |shape| Puzzle::new(Grid::empty(Rules::classic(shape)));
        Ok(Parsed { layout: Template::Spaced, ..Parsed::of_shapes(&shapes, empty) })
    }
}

/// The rules in a list of names. A sentence that speaks of no variant has none.
fn named_in(list: Word) -> Result<RuleList> {
    let is_sentence = |piece: &str| piece.split_whitespace().count() > LONGEST_NAME;
    match list.text.parse() {
        Err(_) if list.text.split(',').any(is_sentence) => match variants::named_in(list.text) {
            Some(_) => Err(list.fault(SENTENCE)),
            None => Ok(RuleList::default()),
        },
        named => named.map_err(|cause| list.fault(cause)),
    }
}

/// Case counts only where there would be too few regions without it. A blank is in no region.
fn labelled_regions(map: &[Word], shape: Shape) -> Result<Vec<CellSet>> {
    let folded = map.iter().map(|label| label.text.to_lowercase()).collect_vec();
    let exact = || map.iter().map(|label| label.text.to_owned()).collect();
    let labels = if folded.iter().unique().count() < shape.side() { exact() } else { folded };
    let groups = regions::groups(shape, labels).into_iter();
    let groups = groups.filter(|it| !regions::is_gap(&it.0)).map(|it| it.1).collect_vec();
    let (side, found) = (shape.side(), groups.len());
    let rarest = groups.iter().min_by_key(|cells| cells.len()).and_then(|cells| cells.first());
    let Some(cell) = rarest.filter(|_| found > side) else { return Ok(groups) };
    let stray = map[regions::number(cell, shape)];
    let label = quoted(stray.text);
    Err(stray.fault(format!("expected {side} regions, but with {label} there are {found}")))
}

/// A region or a cage may be in pieces that do not touch, but more often a label is a slip.
fn in_pieces((kind, cells): (&str, CellSet)) -> Option<Caveat> {
    let (first, apart) =
        cells.pieces(&Cell::touches).into_iter().flat_map(CellSet::first).next_tuple()?;
    Some(Caveat::Remark(format!(
        "{first} and {apart} have the same label, so they were read as one {kind} in two pieces"
    )))
}
