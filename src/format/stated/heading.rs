//! Rules that head a file, and so hold for the later grids too.

use super::Stated;
use super::keys::Key;
use super::part::Part;
use crate::format::cells::{Caveat, Parsed, ReadContext};
use crate::format::input::Result;
use crate::format::write::Template;
use crate::grid::{Grid, Variant};

/// What a file has stated so far.
#[derive(Default)]
pub struct Heading {
    lasting: Stated,
    /// Whether any puzzle has had rules, so that any grid may have some under it.
    pub has_rules: bool,
}

impl Heading {
    /// The context of a grid that has these parts above it.
    pub fn settle(&self, above: &Stated, context: ReadContext) -> ReadContext {
        self.over(above.clone()).settle(context)
    }

    /// The puzzle under its own parts, of which `above` came before its grid, and the file's.
    pub fn apply(
        &mut self,
        own: Stated,
        above: usize,
        grid: Result<Option<Parsed>>,
        context: ReadContext,
    ) -> Result<Parsed> {
        self.has_rules |= own.has_rules();
        let above = Stated::of(own.parts[..above].iter().cloned());
        // A full grid under a killer's cages is their solution, rather than their givens.
        let is_solvable = above.has(Key::Cages) && !above.has(Key::Givens);
        let without_solution = |mut parsed: Parsed| {
            if is_solvable && parsed.puzzle.givens.is_full() {
                parsed.layout = Template::Spaced;
                parsed.readings().for_each(|it| it.givens = Grid::empty(it.rules()));
            }
            parsed
        };
        let next = lasting(above);
        let count = own.parts.len();
        let all = self.over(own);
        let found = grid.and_then(|grid| all.apply(grid.map(without_solution), context));
        match next {
            // A title that is refused was about its own puzzle.
            Some(next) if found.is_err() && next.is_title() => self.lasting = Stated::default(),
            Some(next) => self.lasting = next,
            None => {}
        }
        found.map(|parsed| remarked(parsed, &all, count))
    }

    pub fn is_empty(&self) -> bool {
        self.lasting.is_empty()
    }

    /// Adds the lasting parts that a puzzle lacks, unless it names its own rules.
    fn over(&self, mut own: Stated) -> Stated {
        if !own.has(Key::Rules) && !own.has(Key::Title) {
            let lacking = self.lasting.parts.iter().filter(|part| !own.has(part.key));
            let lacking: Vec<_> = lacking.cloned().collect();
            own.parts.extend(lacking);
        }
        own
    }
}

/// What the parts above a grid leave for later ones. `None` if they change nothing.
fn lasting(above: Stated) -> Option<Stated> {
    let is_own = above.has(Key::Givens) || above.has(Key::Cages) || !above.has_rules();
    let is_lasting = |part: &Part| matches!(part.key, Key::Title | Key::Rules | Key::Regions);
    let lasting = Stated::of(above.parts.into_iter().filter(is_lasting));
    (!lasting.is_empty()).then(|| if is_own { Stated::default() } else { lasting })
}

/// Says where the rules are from, if that is a title or any but the first `own` parts.
fn remarked(mut parsed: Parsed, all: &Stated, own: usize) -> Parsed {
    let adds_houses = || all.named().is_ok_and(|named| named.houses() != Variant::default());
    let source = match all.parts.get(own) {
        Some(lasting) => format!("line {}", lasting.first().line.number),
        None if !all.has(Key::Rules) && adds_houses() => "its title".into(),
        None => return parsed,
    };
    let remark = |name| format!("read as {name}, as {source} says; `rules: classic` ends that");
    let name = parsed.puzzle.rules().variant().name();
    parsed.caveats.extend(name.map(remark).map(Caveat::Remark));
    parsed
}
