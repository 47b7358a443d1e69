//! A cell's pencil marks: in their places, on one line, or listed beside the grid.

use std::borrow::Cow;

use itertools::Itertools;
use ratatui::layout::Position;
use ratatui::style::Style;
use ratatui::text::Span;

use super::canvas::{Canvas, Ground};
use super::cells::Painter;
use super::{Brief, large};
use crate::explain::{Face, Glyph, Ink, Phrase, Prose, Role, Shape, Tint, prose};
use crate::grid::{Candidate, Cell, Digit, DigitSet};

const REMOVED: Ink = Ink::Latest(Role::Removed);
/// The most cells whose marks are listed beside a grid that has no room for them.
const MOST_LISTED: usize = 12;
/// A shorter range would save no room.
const SHORTEST_RANGE: usize = 4;
/// Columns that a large grid's marks leave free. Cells that were full would make a wall of them.
const LARGE_GRID_PADDING: u16 = 2;

/// The marks of the cells under discussion, where the grid has no room for them. A killer's cell
/// that is still unmarked, or has every mark, has nothing to tell.
pub fn crowded_marks(brief @ Brief { scene, grid, .. }: Brief) -> Option<Prose> {
    let is_listed = |painter @ &Painter { cell, face, .. }: &Painter| {
        let has_all = scene.is_killer() && face.marks.len() == scene.shape.side();
        !has_all && !scene.unmarked.contains(cell) && painter.hides_marks()
    };
    let mark = |mark: &Glyph| {
        let symbol = scene.symbols.show(mark.digit);
        mark.ink.role().map_or_else(|| symbol.into_prose(), |role| role.tag(symbol))
    };
    // The words beside a walled grid are in too narrow a column for a name to be split.
    let space = if grid.is_walled { "\u{a0}" } else { " " };
    let entry = |painter @ Painter { cell, face, .. }| {
        let name = face.labels.first().map(|label| prose!(label space "(" cell ")"));
        let marks = Prose::join(face.marks.iter().map(mark), painter.separator());
        prose!({name.unwrap_or_else(|| cell.into_prose())} "\u{a0}has\u{a0}" marks)
    };
    let entries = Painter::all(brief).filter(is_listed).map(entry).take(MOST_LISTED).collect_vec();
    (!entries.is_empty()).then(|| Prose::join(entries, ", "))
}

/// The mark of an empty cell that is drawn at a position, or that has its place there.
pub fn mark_at(brief: Brief, cell: Cell, at: Position) -> Option<Digit> {
    let painter = Some(Painter::new(brief, cell)).filter(|it| it.face.value.is_none())?;
    if painter.is_in_place() {
        let is_there = |&digit: &Digit| brief.grid.mark(Candidate::new(cell, digit)).contains(at);
        return brief.scene.shape.digits().iter().find(is_there);
    }
    let mut line = painter.line(painter.listed_marks(), painter.tags()).into_iter();
    line.find(|(place, _)| place.columns().any(|column| column.x == at.x))?.1.digits.single()
}

/// A mark on a cell's line, a range of them, or anything else that stands there.
pub(super) struct Piece {
    pub span: Span<'static>,
    digits: DigitSet,
}

impl Piece {
    pub fn sign(text: impl Into<Cow<'static, str>>, style: Style) -> Self {
        Self { span: Span::styled(text, style), digits: DigitSet::EMPTY }
    }
}

pub(super) fn width(pieces: &[Piece]) -> u16 {
    pieces.iter().map(|piece| piece.span.width() as u16).sum()
}

#[derive(Clone, Copy, PartialEq, Eq)]
pub(super) enum Spacing {
    /// The marks that a step picks out are at full size, and stand apart.
    Wide,
    Tight,
    /// Marks that follow each other are also a range, such as `¹⁻⁶`.
    Ranges,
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

/// Whether a mark in this ink is said to be neither true nor false.
fn is_undecided(ink: Ink) -> bool {
    matches!(ink.shape(), Shape::Plain | Shape::Ring)
}

impl Painter<'_> {
    /// What parts marks on one line: symbols of two characters would run together.
    fn separator(&self) -> &'static str {
        if self.scene.symbols.width(self.scene.shape) > 1 { "," } else { "" }
    }

    fn ink(&self, mark: Glyph) -> Ink {
        let is_tinted = matches!(self.face.tint, Some(Tint::Role(_)));
        // Without tints, the marks themselves have to point their cell out.
        let stands_in = is_tinted && !self.theme.can_tint() && !self.face.is_subject();
        if mark.ink == Ink::Plain && stands_in { Ink::Lit } else { mark.ink }
    }

    /// Whether a mark on a line is at full size, which otherwise belongs to filled cells.
    fn is_large(&self, mark: Glyph, spacing: Spacing) -> bool {
        let Face { marks, labels, .. } = self.face;
        match mark.ink {
            Ink::Plain | Ink::Receded | Ink::Earlier(Role::Denied | Role::Pattern) => false,
            ink if ink == Ink::Lit || !is_undecided(ink) => true,
            // Where a step is about all of a cell's marks alike, size has none to pick out.
            ink if marks.len() > 1 && labels.is_empty() && marks.iter().all(|it| it.ink == ink) => {
                false
            }
            _ => spacing == Spacing::Wide,
        }
    }

    /// The marks in runs, as in `✗25 ³⁶ 1 4`. What is false comes first, because a cross between
    /// two figures reads as arithmetic.
    pub(super) fn runs(&self, keeps: fn(Ink) -> bool, spacing: Spacing) -> Vec<Piece> {
        let gap = if spacing == Spacing::Wide { " " } else { "" };
        let run = |&mark: &Glyph| match (mark.ink, mark.ink.shape()) {
            // The heading says what is supposed, which spares the cell the brackets.
            (Ink::Earlier(Role::AssumedFalse), _) => (Shape::Stroke, false),
            (ink, Shape::Plain | Shape::Disc | Shape::Ring) => {
                (Shape::Plain, matches!(ink, Ink::Latest(_)) && self.is_large(mark, spacing))
            }
            (_, shape) => (shape, false),
        };
        let mut kept = self.face.marks.iter().copied().filter(|mark| keeps(mark.ink)).collect_vec();
        kept.sort_by_key(|mark| (!run(mark).0.is_struck(), run(mark)));
        let mut pieces = Vec::new();
        for marks in kept.chunk_by(|a, b| run(a) == run(b)) {
            let (shape, is_large) = run(&marks[0]);
            let [before, after] =
                affixes(shape).map(|affix| Piece::sign(affix, self.theme.affix(marks[0].ink)));
            // Two figures at full size would read as one number.
            let separator =
                if is_large && self.separator().is_empty() { gap } else { self.separator() };
            let separator = || Piece::sign(separator, self.theme.hairline());
            pieces.extend((!pieces.is_empty()).then(|| Piece::sign(gap, Style::new())));
            pieces.push(before);
            pieces.extend(Itertools::intersperse_with(self.pieces(marks, spacing), separator));
            pieces.push(after);
        }
        pieces
    }

    fn pieces(&self, marks: &[Glyph], spacing: Spacing) -> impl Iterator<Item = Piece> {
        let single = move |&mark: &Glyph| {
            let is_small = self.theme.has_digit_sizes() && !self.is_large(mark, spacing);
            let symbol = self.symbol(mark);
            let text = if is_small { large::small(symbol) } else { symbol.into() };
            let span = Span::styled(text, self.theme.mark(self.ink(mark)));
            Piece { span, digits: mark.digit.into() }
        };
        let follows =
            |a: &Glyph, b: &Glyph| a.ink == b.ink && a.digit.index() + 1 == b.digit.index();
        marks.chunk_by(follows).flat_map(move |marks| {
            if spacing != Spacing::Ranges || marks.len() < SHORTEST_RANGE {
                return marks.iter().map(single).collect();
            }
            let [first, last] = [0, marks.len() - 1].map(|end| single(&marks[end]).span);
            let dash = if first.content.is_ascii() { '-' } else { '⁻' };
            let span = Span::styled(format!("{first}{dash}{last}"), first.style);
            vec![Piece { span, digits: marks.iter().map(|mark| mark.digit).collect() }]
        })
    }

    fn left_out_of(&self, pieces: &[Piece]) -> Vec<Ink> {
        let shown: DigitSet = pieces.iter().flat_map(|piece| piece.digits).collect();
        let hidden = self.face.marks.iter().filter(|mark| !shown.contains(mark.digit));
        hidden.map(|mark| mark.ink).collect()
    }

    /// Whether its line leaves out marks that the reader needs.
    fn hides_marks(&self) -> bool {
        let Self { face, grid, .. } = *self;
        let is_placed = face.marks.iter().any(|mark| mark.ink == Ink::Latest(Role::Placed));
        let hidden = || self.left_out_of(&self.listed_marks());
        match face.tint {
            _ if self.is_in_place() || face.value.is_some() => false,
            Some(Tint::Cursor) => !hidden().is_empty(),
            // Between walls so many marks are hidden that the list has to choose.
            _ if !face.is_subject() || (grid.is_walled && is_placed) => false,
            _ if face.is_mere_victim() => hidden().contains(&REMOVED),
            _ => !hidden().is_empty(),
        }
    }

    /// All the marks if they fit on the line; otherwise those that matter most, and a sign for the
    /// rest. There is nothing where a dot is calmer than that sign.
    pub(super) fn listed_marks(&self) -> Vec<Piece> {
        let Self { scene, grid, theme, face, .. } = *self;
        let is_argued = face.is_subject() || matches!(face.tint, Some(Tint::Role(_)));
        let recedes = scene.is_sparse && face.marks.iter().all(|mark| mark.ink == Ink::Receded);
        let is_left_out = match scene.is_killer() {
            false => recedes && !is_argued,
            // Small figures in such cells are sums.
            true if !grid.has_headroom() => !face.is_subject(),
            // A killer has few marks, and the reader has seen them written. Small ones can stay.
            true => recedes && !is_argued && !theme.has_digit_sizes(),
        };
        let faint = theme.mark(Ink::Receded);
        match self.fitting_marks() {
            _ if is_left_out => Vec::new(),
            Some(pieces) => pieces,
            None if face.marks.iter().any(|mark| mark.ink == REMOVED) => {
                vec![Piece::sign("✗", theme.affix(REMOVED)), Piece::sign("⋯", faint)]
            }
            // Few cells of such a grid have room for their marks.
            None if !is_argued && (grid.cells.is_narrowest() || scene.is_killer()) => Vec::new(),
            None => vec![Piece::sign("⋯", faint)],
        }
    }

    /// What follows the marks, where they could be taken for all of them or for a filled cell.
    fn ending(&self, pieces: &[Piece]) -> Option<Piece> {
        let (hidden, faint) = (self.left_out_of(pieces), self.theme.mark(Ink::Receded));
        let is_full_size = pieces.iter().all(|piece| piece.span.content.is_ascii());
        match self.face.marks[..] {
            _ if hidden.contains(&REMOVED) => Some(Piece::sign("⋯", self.theme.affix(REMOVED))),
            _ if !hidden.is_empty() => Some(Piece::sign("⋯", faint)),
            [mark] if is_full_size && is_undecided(mark.ink) => {
                let style =
                    if mark.ink.is_discussed() { self.theme.affix(mark.ink) } else { faint };
                Some(Piece::sign("?", style.not_underlined()))
            }
            _ => None,
        }
    }

    fn fitting_marks(&self) -> Option<Vec<Piece>> {
        let Self { grid, face, .. } = *self;
        let choices: [fn(Ink) -> bool; 6] = [
            |_| true,
            |ink| !matches!(ink, Ink::Plain | Ink::Receded),
            |ink| matches!(ink, Ink::Lit | Ink::Latest(_)),
            |ink| {
                use Role::{Follows, OneOf, Placed, Removed};
                matches!(ink, Ink::Latest(Placed | Removed | Follows | OneOf))
            },
            |ink| !ink.shape().is_struck(),
            |ink| ink.is_discussed() && !ink.shape().is_struck(),
        ];
        let padding = match grid.shape.side() {
            _ if grid.is_walled || face.is_subject() => 0,
            ..=9 => 1,
            _ => LARGE_GRID_PADDING.min(grid.cell_size.width / 3),
        };
        let tags = width(&self.tags());
        let room = self.room().width.min(grid.cell_size.width - padding).saturating_sub(tags);
        // Gaps are worth having only if the cell keeps one to its neighbour, and one after its letter.
        let spare = u16::from(!grid.is_walled && face.is_subject()) + tags.min(1);
        let spacings = [(Spacing::Wide, spare), (Spacing::Tight, 0)].into_iter();
        let spacings = spacings.chain(grid.is_walled.then_some((Spacing::Ranges, 0)));
        choices.into_iter().cartesian_product(spacings).find_map(|(keeps, (spacing, spare))| {
            let mut pieces = Some(self.runs(keeps, spacing)).filter(|runs| !runs.is_empty())?;
            pieces.extend(self.ending(&pieces));
            (width(&pieces) + spare <= room).then_some(pieces)
        })
    }

    pub(super) fn marks_in_place(&self, canvas: &mut Canvas) {
        for &mark in &self.face.marks {
            let place = self.grid.mark(Candidate::new(self.cell, mark.digit));
            let symbol = self.symbol(mark);
            let at = Position::new(place.right() - symbol.len() as u16, place.y);
            let is_latest = matches!(mark.ink, Ink::Latest(_));
            let ground = if is_latest { Ground::Subject } else { Ground::Bystander };
            canvas.write(at, symbol, self.theme.mark(self.ink(mark)), ground);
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
