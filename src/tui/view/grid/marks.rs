//! A cell's pencil marks: in their places, on one line, or listed beside the grid.

use itertools::Itertools;
use ratatui::layout::Position;
use ratatui::text::Span;

use super::canvas::{Canvas, Ground};
use super::cells::{Painter, width};
use super::{GridLayout, large};
use crate::explain::{Face, Glyph, Ink, Phrase, Prose, Role, Scene, Shape, Tint, prose};
use crate::grid::{Candidate, Cell, CellSet, Digit, DigitSet};
use crate::tui::theme::Theme;

/// The most cells whose marks are listed beside a grid that has no room for them.
const MOST_LISTED: usize = 12;
/// A shorter range would save no room.
const SHORTEST_RANGE: usize = 4;
/// Columns that a large grid's marks leave free. Cells that were full would make a wall of them.
const LARGE_GRID_PADDING: u16 = 2;

/// The marks of the cells under discussion, where the grid has no room for them. A killer's cell
/// that is still `unmarked`, or has every mark, has nothing to tell.
pub fn crowded_marks(
    scene: &Scene,
    unmarked: CellSet,
    grid: &GridLayout,
    theme: Theme,
) -> Option<Prose> {
    let entry = |(cell, face): (Cell, &Face)| {
        let painter = Painter { scene, grid, theme, cell, face };
        let is_wanted = face.tint == Some(Tint::Cursor) || face.is_subject();
        if painter.is_in_place() || !is_wanted || face.value.is_some() || !painter.hides_marks() {
            return None;
        }
        if unmarked.contains(cell) || scene.is_killer() && face.marks.len() == scene.shape.side() {
            return None;
        }
        let mark = |mark: &Glyph| {
            let symbol = scene.symbols.show(mark.digit);
            mark.ink.role().map_or_else(|| symbol.into_prose(), |role| role.tag(symbol))
        };
        // The words beside a walled grid are in too narrow a column for a name to be split.
        let space = if grid.is_walled { "\u{a0}" } else { " " };
        let name = face
            .labels
            .first()
            .map_or_else(|| cell.into_prose(), |label| prose!(label space "(" cell ")"));
        let marks = Prose::join(face.marks.iter().map(mark), painter.separator());
        Some(prose!(name "\u{a0}has\u{a0}" marks))
    };
    let entries = scene.faces().filter_map(entry).take(MOST_LISTED).collect_vec();
    (!entries.is_empty()).then(|| Prose::join(entries, ", "))
}

/// The mark of an empty cell that is drawn at a position, or that has its place there.
pub fn mark_at(
    scene: &Scene,
    grid: &GridLayout,
    theme: Theme,
    cell: Cell,
    at: Position,
) -> Option<Digit> {
    let face = Some(scene.face(cell)).filter(|face| face.value.is_none())?;
    let painter = Painter { scene, grid, theme, cell, face };
    if painter.is_in_place() {
        let is_there = |&digit: &Digit| {
            grid.mark(Candidate::new(cell, digit)).is_some_and(|place| place.contains(at))
        };
        return scene.shape.digits().iter().find(is_there);
    }
    let pieces = painter.listed_marks();
    let spans = pieces.iter().map(|piece| piece.span.clone()).collect_vec();
    let (start, lead) = painter.lead(&spans, painter.tags());
    let mut x = usize::from(start) + width(&lead);
    let is_there = |piece: &Piece| {
        let columns = x..x + piece.span.width();
        x = columns.end;
        columns.contains(&at.x.into())
    };
    pieces.into_iter().find(is_there)?.digits.single()
}

/// A mark on a line of marks, a range of them, or a sign between them.
pub(super) struct Piece {
    pub span: Span<'static>,
    digits: DigitSet,
}

impl From<Span<'static>> for Piece {
    fn from(span: Span<'static>) -> Self {
        Self { span, digits: DigitSet::EMPTY }
    }
}

fn shown(pieces: &[Piece]) -> DigitSet {
    pieces.iter().flat_map(|piece| piece.digits).collect()
}

fn length(pieces: &[Piece]) -> usize {
    pieces.iter().map(|piece| piece.span.width()).sum()
}

#[derive(Clone, Copy, PartialEq, Eq, PartialOrd, Ord)]
pub(super) enum Spacing {
    /// Marks that follow each other are a range, such as `¹⁻⁶`.
    Ranges,
    Tight,
    BetweenRuns,
    Wide,
}

/// What stands before and after marks of this shape. Not every terminal can strike through.
fn affixes(shape: Shape) -> [&'static str; 2] {
    match shape {
        Shape::Plain | Shape::Disc | Shape::Ring => ["", ""],
        Shape::Box => ["[", "]"],
        Shape::StruckBox => ["[✗", "]"],
        Shape::Stroke | Shape::Cross => ["✗", ""],
    }
}

impl Painter<'_> {
    /// What parts marks on one line: symbols of two characters would run together.
    fn separator(&self) -> &'static str {
        if self.scene.symbols.width(self.scene.shape) > 1 { "," } else { "" }
    }

    fn mark(&self, mark: Glyph) -> Span<'static> {
        let ink = match (mark.ink, self.face.tint) {
            // Without tints, the marks themselves have to point their cell out.
            (Ink::Plain, Some(Tint::Role(_)))
                if !self.theme.can_tint() && !self.face.is_subject() =>
            {
                Ink::Lit
            }
            (ink, _) => ink,
        };
        let is_small = !self.is_in_place()
            && self.theme.has_digit_sizes()
            && matches!(
                ink,
                Ink::Plain | Ink::Receded | Ink::Earlier(Role::Denied | Role::Pattern)
            );
        let symbol = self.symbol(mark);
        let text = if is_small { large::small(symbol) } else { symbol.into() };
        Span::styled(text, self.theme.mark(ink))
    }

    /// The marks in runs, as in `✗25 ³⁶ 1 4`. What is false comes first, because a cross between
    /// two figures reads as arithmetic.
    pub(super) fn runs(&self, keeps: fn(Ink) -> bool, spacing: Spacing) -> Vec<Piece> {
        let gap = |least: Spacing| if spacing >= least { " " } else { "" };
        let run = |mark: &&Glyph| match (mark.ink, mark.ink.shape()) {
            // The heading says what is supposed, which spares the cell the brackets.
            (Ink::Earlier(Role::AssumedFalse), _) => (Shape::Stroke, false),
            (ink, Shape::Plain | Shape::Disc | Shape::Ring) => {
                (Shape::Plain, matches!(ink, Ink::Latest(_)))
            }
            (_, shape) => (shape, false),
        };
        let order = |mark: &&Glyph| (!run(mark).0.is_struck(), run(mark));
        let kept = self.face.marks.iter().filter(|mark| keeps(mark.ink));
        let mut pieces = Vec::new();
        for ((shape, is_large), marks) in &kept.sorted_by_key(order).chunk_by(run) {
            let marks = marks.copied().collect_vec();
            let [before, after] =
                affixes(shape).map(|affix| Span::styled(affix, self.theme.affix(marks[0].ink)));
            // Two figures at full size would read as one number.
            let separator = match self.separator() {
                "" if is_large => gap(Spacing::Wide),
                separator => separator,
            };
            pieces
                .extend((!pieces.is_empty()).then(|| Span::raw(gap(Spacing::BetweenRuns)).into()));
            pieces.push(before.into());
            for (index, piece) in self.pieces(&marks, spacing).into_iter().enumerate() {
                pieces.extend(
                    (index > 0).then(|| Span::styled(separator, self.theme.hairline()).into()),
                );
                pieces.push(piece);
            }
            pieces.push(after.into());
        }
        pieces
    }

    fn pieces(&self, marks: &[Glyph], spacing: Spacing) -> Vec<Piece> {
        let single = |&mark: &Glyph| Piece { span: self.mark(mark), digits: mark.digit.into() };
        let follows =
            |a: &Glyph, b: &Glyph| a.ink == b.ink && a.digit.index() + 1 == b.digit.index();
        let range = |marks: &[Glyph]| {
            if spacing != Spacing::Ranges || marks.len() < SHORTEST_RANGE {
                return marks.iter().map(single).collect();
            }
            let [first, last] = [marks[0], marks[marks.len() - 1]].map(|mark| self.mark(mark));
            let dash = if first.content.is_ascii() { '-' } else { '⁻' };
            let span = Span::styled(format!("{first}{dash}{last}"), first.style);
            vec![Piece { span, digits: marks.iter().map(|mark| mark.digit).collect() }]
        };
        marks.chunk_by(follows).flat_map(range).collect()
    }

    /// Whether its line leaves out marks that the reader needs.
    fn hides_marks(&self) -> bool {
        let shown = shown(&self.listed_marks());
        let mut hidden = self.face.marks.iter().filter(|mark| !shown.contains(mark.digit));
        let is_placed = self.face.marks.iter().any(|mark| mark.ink == Ink::Latest(Role::Placed));
        match () {
            _ if self.face.tint == Some(Tint::Cursor) => hidden.next().is_some(),
            // Between walls so many marks are hidden that the list has to choose.
            _ if self.grid.is_walled && is_placed => false,
            _ if self.face.is_mere_victim() => self.grid.is_walled && shown.is_empty(),
            _ => hidden.next().is_some(),
        }
    }

    /// All the marks if they fit on the line; otherwise those that matter most, or a sign for them.
    pub(super) fn listed_marks(&self) -> Vec<Piece> {
        let sign = |text, style| Piece::from(Span::styled(text, style));
        let (dot, more) =
            (sign("·", self.theme.hairline()), sign("⋯", self.theme.mark(Ink::Receded)));
        // A killer has few marks, and the reader has seen them written. Small ones can stay.
        let keeps_all = self.scene.is_killer() && self.theme.has_digit_sizes();
        if self.scene.is_sparse
            && !keeps_all
            && self.face.marks.iter().all(|mark| mark.ink == Ink::Receded)
        {
            return vec![dot];
        }
        let mut pieces = self.fitting_marks().unwrap_or_default();
        let shown = shown(&pieces).len();
        let is_killer_s_bystander = self.scene.is_killer() && !self.face.is_subject();
        match self.face.marks[..] {
            // Few such cells have room for their marks, so a dot is calmer.
            _ if shown == 0 && (self.grid.cells.is_narrowest() || is_killer_s_bystander) => {
                pieces.push(dot);
            }
            _ if shown == 0 => pieces.push(more),
            _ if shown < self.face.marks.len()
                && self.face.is_mere_victim()
                && !self.scene.is_killer()
                && length(&pieces) < self.line_room() =>
            {
                pieces.push(more);
            }
            // A lone mark at full size would pass for a filled cell.
            [mark] if mark.ink.role().is_none() && self.mark(mark).content.is_ascii() => {
                pieces.push(sign("?", self.theme.mark(Ink::Receded)));
            }
            _ => {}
        }
        pieces
    }

    /// The columns that are left for marks on one line.
    fn line_room(&self) -> usize {
        let cell_width = self.grid.cell_size.width;
        let padding = match self.scene.shape.side() {
            _ if self.grid.is_walled => 0,
            _ if self.face.is_subject() && !self.face.is_mere_victim() => 0,
            ..=9 => 1,
            _ => LARGE_GRID_PADDING.min(cell_width / 3),
        };
        usize::from(self.room().width.min(cell_width - padding)).saturating_sub(width(&self.tags()))
    }

    fn fitting_marks(&self) -> Option<Vec<Piece>> {
        // Small figures in such cells are sums.
        if self.scene.is_killer() && !self.grid.has_headroom() && !self.face.is_subject() {
            return None;
        }
        let mut choices: Vec<fn(Ink) -> bool> = vec![
            |_| true,
            |ink| !matches!(ink, Ink::Plain | Ink::Receded),
            |ink| matches!(ink, Ink::Lit | Ink::Latest(_)),
            |ink| {
                matches!(
                    ink,
                    Ink::Latest(Role::Placed | Role::Removed | Role::Follows | Role::OneOf)
                )
            },
        ];
        if self.grid.is_walled {
            choices.push(|ink| !ink.shape().is_struck());
            choices.push(|ink| ink.is_discussed() && !ink.shape().is_struck());
        }
        // Gaps are worth having only if the cell keeps one to its neighbour, and one after its letter.
        let needs_gap = !self.face.is_mere_victim() && !self.grid.is_walled;
        let spare = usize::from(needs_gap) + usize::from(!self.tags().is_empty());
        let spacings = [
            (Spacing::Wide, spare + usize::from(self.face.marks.len() > 2)),
            (Spacing::BetweenRuns, spare),
            (Spacing::Tight, 0),
        ];
        let spacings =
            spacings.into_iter().chain(self.grid.is_walled.then_some((Spacing::Ranges, 0)));
        let room = self.line_room();
        choices.into_iter().cartesian_product(spacings).find_map(|(keeps, (spacing, spare))| {
            let pieces = self.runs(keeps, spacing);
            (!pieces.is_empty() && length(&pieces) + spare <= room).then_some(pieces)
        })
    }

    pub(super) fn marks_in_place(&self, canvas: &mut Canvas) {
        for &mark in &self.face.marks {
            let Some(place) = self.grid.mark(Candidate::new(self.cell, mark.digit)) else {
                continue;
            };
            let span = self.mark(mark);
            let at = Position::new(place.right() - span.width() as u16, place.y);
            let is_latest = matches!(mark.ink, Ink::Latest(_));
            let ground = if is_latest { Ground::Subject } else { Ground::Bystander };
            canvas.write(at, &span.content, span.style, ground);
            // Marks stand one column apart, which leaves room for one character on each side.
            let [before, after] = affixes(mark.ink.shape()).map(|affix| affix.chars().last());
            for (x, affix) in [(at.x - 1, before), (place.right(), after)] {
                if let Some(affix) = affix {
                    canvas.put(Position::new(x, at.y), affix, self.theme.affix(mark.ink), ground);
                }
            }
        }
    }
}
