//! What stands in the grid's cells: digits, letters and signs, and where their marks go.

use itertools::Itertools;
use ratatui::layout::{Position, Rect};
use ratatui::style::Style;
use ratatui::text::Span;

use super::canvas::{Canvas, Ground};
use super::marks::Spacing;
use super::{GridLayout, MarkLayout, Rules, large};
use crate::explain::{Face, Glyph, Ink, Origin, Role, Scene, Shape, Sign, Tint};
use crate::grid::{Cell, HouseKind};
use crate::tui::theme::{Palette, Theme};

/// Where lines start and end in each cell, in reading order. `None` stands for each mark's place.
pub type Anchors = Vec<Option<Rect>>;

pub fn draw(scene: &Scene, grid: &GridLayout, theme: Theme, canvas: &mut Canvas) -> Anchors {
    let painters = scene.faces().map(|(cell, face)| Painter { scene, grid, theme, cell, face });
    painters.map(|painter| painter.draw(canvas)).collect()
}

/// Where marks stand in place, a cell's letters and sign go wherever the lines have left room.
pub fn draw_corner_tags(scene: &Scene, grid: &GridLayout, theme: Theme, canvas: &mut Canvas) {
    let painters = scene.faces().map(|(cell, face)| Painter { scene, grid, theme, cell, face });
    painters.filter(Painter::has_corner_tags).for_each(|painter| painter.corner_tags(canvas));
}

/// Whether most marks are left out, so that cells need no help to stay apart.
pub(super) fn is_thinned(scene: &Scene, grid: &GridLayout) -> bool {
    scene.solo.is_some() || (scene.is_sparse && grid.cells != MarkLayout::InPlace)
}

pub(super) fn width(spans: &[Span]) -> usize {
    spans.iter().map(Span::width).sum()
}

/// One cell, ready to draw.
pub(super) struct Painter<'a> {
    pub scene: &'a Scene,
    pub grid: &'a GridLayout,
    pub theme: Theme,
    pub cell: Cell,
    pub face: &'a Face,
}

impl Painter<'_> {
    fn draw(&self, canvas: &mut Canvas) -> Option<Rect> {
        self.background(canvas);
        self.tab(canvas);
        match self.face.value {
            Some(value) if matches!(self.face.sign, Some(Sign::Was(_))) => {
                Some(self.swap(value, canvas))
            }
            Some(value) if self.is_in_place() => {
                let anchor = self.large_value(value, canvas);
                Some(anchor.unwrap_or_else(|| self.line(self.value(value), Vec::new(), canvas)))
            }
            Some(value) => {
                let lost = self.runs(|_| true, Spacing::Tight).into_iter().map(|piece| piece.span);
                let gap = (!self.face.marks.is_empty()).then(|| Span::raw(" "));
                let content = lost.chain(gap).chain(self.value(value)).collect();
                Some(self.line(content, self.tags(), canvas))
            }
            None if self.face.marks.is_empty() => Some(self.blank(canvas)),
            None if self.is_in_place() => {
                self.marks_in_place(canvas);
                None
            }
            None => {
                let marks: Vec<_> =
                    self.listed_marks().into_iter().map(|piece| piece.span).collect();
                if self.tags().is_empty() && marks.iter().all(|span| span.content == "·") {
                    return Some(self.dot(canvas));
                }
                Some(self.line(marks, self.tags(), canvas))
            }
        }
    }

    /// Whether marks have places of their own, and digits are large. A digit that is shown alone
    /// takes the middle of the cell instead, and would be lost among large ones.
    pub fn is_in_place(&self) -> bool {
        self.grid.cells == MarkLayout::InPlace && self.scene.solo.is_none()
    }

    /// The signs that stand in for tints, and the cursor's.
    fn background(&self, canvas: &mut Canvas) {
        let area = self.grid.cell(self.cell);
        let is_run_together =
            self.grid.rules != Rules::AroundCells && !is_thinned(self.scene, self.grid);
        let mut rule = |stretch: Option<Rect>, glyph| {
            for at in stretch.iter().flat_map(|stretch| stretch.positions()) {
                canvas.put(at, glyph, self.theme.hairline(), Ground::Free);
            }
        };
        if !self.theme.can_tint() {
            // Without tints, nothing else parts a cell's last marks from the first of the next.
            let is_last = self.scene.borders.before(HouseKind::Row, self.cell.row() + 1);
            if is_run_together && area.height > 1 && !is_last {
                rule(area.rows().next_back(), '_');
            }
            if self.face.tint == Some(Tint::Selected) {
                rule(area.columns().next(), '▌');
            }
        }
        if self.face.tint == Some(Tint::Cursor) {
            canvas.put(self.grid.pointer(self.cell), '›', self.theme.cursor(), Ground::Bystander);
        }
    }

    pub fn symbol(&self, glyph: Glyph) -> &'static str {
        self.scene.symbols.show(glyph.digit)
    }

    /// Brackets say what neither colour nor size can.
    fn brackets(&self) -> Option<[&'static str; 2]> {
        match self.face.origin {
            _ if self.face.value.is_some_and(|value| value.ink.shape() == Shape::Box) => {
                Some(["[", "]"])
            }
            _ if self.theme.palette != Palette::Mono => None,
            Origin::Guessed => Some(["{", "}"]),
            Origin::Entered => Some(["<", ">"]),
            _ if self.theme.has_digit_sizes() => None,
            Origin::Given => Some(["[", "]"]),
            Origin::Deduced => Some(["(", ")"]),
        }
    }

    fn value(&self, value: Glyph) -> Vec<Span<'static>> {
        let style = self.theme.value(self.face.origin, value.ink);
        let symbol = self.symbol(value);
        let roomy =
            usize::from(self.grid.cell_size.width) >= symbol.len() + 2 + width(&self.tags());
        let text = match self.brackets() {
            Some([open, close]) if roomy => format!("{open}{symbol}{close}"),
            _ if roomy && self.theme.is_chip(value.ink) => format!(" {symbol} "),
            _ => symbol.into(),
        };
        vec![Span::styled(text, style)]
    }

    /// Such as `A 4→1`, on one line in every layout, so that the arrow points at the new digit.
    /// A narrow cell does without the letter, and then without the old digit.
    fn swap(&self, value: Glyph, canvas: &mut Canvas) -> Rect {
        let room = usize::from(self.room().width);
        let now = Span::styled(self.symbol(value), self.theme.value(self.face.origin, value.ink));
        let mut content = self.sign().into_iter().chain([now]).collect_vec();
        if width(&content) > room {
            content.remove(0);
        }
        let mut letters = self.letters().collect_vec();
        if self.has_tab() || width(&letters) + width(&content) > room {
            letters.clear();
        }
        self.line(content, letters, canvas)
    }

    fn ground(&self) -> Ground {
        match self.face.value {
            _ if self.face.is_subject() => Ground::Subject,
            Some(_) => Ground::Digit,
            None => Ground::Bystander,
        }
    }

    /// Draws the value large, if the theme and its symbol allow that.
    fn large_value(&self, value: Glyph, canvas: &mut Canvas) -> Option<Rect> {
        let every_symbol = self.scene.shape.digits().iter().map(|d| self.scene.symbols.show(d));
        let drawable =
            self.theme.has_digit_sizes() && every_symbol.last().and_then(large::large).is_some();
        let lines = large::large(self.symbol(value)).filter(|_| drawable)?;
        let middle = self.grid.centre(self.cell, large::SIZE.width.into());
        let area = Rect { y: middle.y - 1, height: large::SIZE.height, ..middle };
        let style = self.theme.large_value(self.face.origin, value.ink);
        // A line cannot seem to strike out a digit this large, so it may touch one.
        let ground = if self.face.is_subject() { Ground::Subject } else { Ground::Bystander };
        for (row, line) in area.rows().zip(lines) {
            let line =
                if self.face.origin == Origin::Given { large::heavy(line) } else { line.into() };
            canvas.write(row.as_position(), &line, style, ground);
        }
        for (x, bracket) in
            [middle.x - 1, middle.right()].into_iter().zip(self.brackets().into_iter().flatten())
        {
            canvas.write(Position::new(x, middle.y), bracket, style, ground);
        }
        Some(area)
    }

    fn sign(&self) -> Option<Span<'static>> {
        Some(match self.face.sign? {
            Sign::Blocked => Span::styled("×", self.theme.phrase(Role::Blocker)),
            Sign::Coloured(colour) => {
                Span::styled(colour.sign(), self.theme.phrase(Role::Group(colour)))
            }
            Sign::Key(key) => Span::styled(key.to_string(), self.theme.cursor().reversed()),
            Sign::Was(digit) => {
                let before = format!("{}→", self.scene.symbols.show(digit));
                Span::styled(before, self.theme.phrase(Role::Possible))
            }
            Sign::Conflict => Span::styled("!", self.theme.mark(Ink::Latest(Role::Conflict))),
        })
    }

    fn letters(&self) -> impl Iterator<Item = Span<'static>> {
        let labels = self.face.labels.iter();
        labels.map(|label| Span::styled(label.letter.to_string(), self.theme.phrase(label.role)))
    }

    /// The cell's letters, and its sign.
    pub fn tags(&self) -> Vec<Span<'static>> {
        self.letters().filter(|_| !self.has_tab()).chain(self.sign()).collect()
    }

    /// Whether its letters stand on the rule above it, and leave a narrow cell to its marks.
    fn has_tab(&self) -> bool {
        let is_narrow =
            self.grid.cells != MarkLayout::InPlace && self.grid.cells != MarkLayout::WIDE;
        self.grid.has_headroom()
            && is_narrow
            && (self.face.value.is_some() || !self.face.marks.is_empty())
    }

    /// It takes the cell's tint, and keeps to the right, clear of a sum.
    fn tab(&self, canvas: &mut Canvas) {
        let (area, letters) = (self.grid.cell(self.cell), self.letters().collect_vec());
        let mut at = Position::new(area.right().saturating_sub(width(&letters) as u16), area.y - 1);
        for letter in letters.iter().filter(|_| self.has_tab()) {
            let style = letter.style.patch(self.theme.tint(self.face.tint, false));
            at.x = canvas.write(at, &letter.content, style, Ground::Subject).right();
        }
    }

    /// An empty cell that shows no marks.
    fn blank(&self, canvas: &mut Canvas) -> Rect {
        let (tags, middle) = (self.tags(), self.grid.centre(self.cell, 1));
        match self.face.tint {
            _ if self.face.sign == Some(Sign::Blocked) => canvas.write(
                middle.as_position(),
                "×",
                self.theme.phrase(Role::Blocker),
                Ground::Subject,
            ),
            _ if !tags.is_empty() => self.line(tags, Vec::new(), canvas),
            _ if self.scene.solo.is_some() && self.grid.is_walled => self.dot(canvas),
            _ if self.scene.solo.is_some() => middle,
            Some(Tint::Role(role)) => {
                self.line(vec![Span::styled("?", self.theme.phrase(role))], tags, canvas)
            }
            _ if self.grid.cells == MarkLayout::InPlace && !self.grid.is_walled => middle,
            _ => self.dot(canvas),
        }
    }

    /// The sign of an empty cell, which a line may cover. Without tints it also shows a gap
    /// between cages.
    fn dot(&self, canvas: &mut Canvas) -> Rect {
        let middle = self.grid.centre(self.cell, 1).as_position();
        let is_loose = !self.theme.can_tint() && self.scene.loose().contains(self.cell);
        let sign = if is_loose { "░" } else { "·" };
        canvas.write(middle, sign, self.theme.hairline(), Ground::Free)
    }

    /// The cell, without the column that the cursor's sign takes.
    pub fn room(&self) -> Rect {
        let area = self.grid.cell(self.cell);
        let is_inside = area.contains(self.grid.pointer(self.cell));
        let taken = u16::from(is_inside && self.face.tint == Some(Tint::Cursor));
        Rect { x: area.x + taken, width: area.width - taken, ..area }
    }

    /// The column in which a line with `content` in its middle starts, and what comes before that.
    pub fn lead<'s>(&self, content: &[Span], tags: Vec<Span<'s>>) -> (u16, Vec<Span<'s>>) {
        let area = self.room();
        let middle = self.grid.centre(self.cell, width(content));
        let spare = usize::from(area.width).saturating_sub(width(content) + width(&tags));
        let gap = (!tags.is_empty() && spare > 1).then(|| Span::raw(" "));
        let lead = tags.into_iter().chain(gap).collect_vec();
        (middle.x.saturating_sub(width(&lead) as u16).max(area.x), lead)
    }

    /// Centres `content` on the middle line, with `tags` before it. Returns what they cover.
    fn line(&self, content: Vec<Span>, tags: Vec<Span>, canvas: &mut Canvas) -> Rect {
        let area = self.grid.cell(self.cell);
        let middle = self.grid.centre(self.cell, 1);
        let (start, lead) = self.lead(&content, tags);
        let ground = self.ground();
        let mut at = Position::new(start, middle.y);
        for span in lead.iter().chain(&content) {
            if at.x + span.width() as u16 <= area.right() {
                at.x = canvas.write(at, &span.content, span.style, ground).right();
            }
        }
        Rect::new(start, at.y, at.x - start, 1)
    }

    /// The tags of a swap, and of a cell that shows nothing else, stand on its middle line instead.
    fn has_corner_tags(&self) -> bool {
        self.is_in_place()
            && !matches!(self.face.sign, Some(Sign::Was(_)))
            && (self.face.value.is_some() || !self.face.marks.is_empty())
    }

    /// Puts each tag where it hides least and touches least, the corners first.
    fn corner_tags(&self, canvas: &mut Canvas) {
        let area = self.grid.cell(self.cell);
        for tag in self.tags() {
            let length = tag.width() as u16;
            let rows = [area.y, area.bottom() - 1, area.y + 1];
            let columns = [area.x, area.right() - length];
            let places =
                rows.into_iter().cartesian_product(columns).map(|(y, x)| Position::new(x, y));
            let crowding = |at: &Position| {
                let place = Rect::new(at.x, at.y, length, 1);
                let grounds = || place.positions().map(|at| canvas.terrain.at(at));
                let hides_text = grounds().any(Ground::is_written);
                let sides = place.positions().flat_map(|at| canvas.terrain.beside(at));
                let touched = sides.filter(|side| side.is_written()).count();
                (hides_text, !grounds().all(Ground::is_open), touched)
            };
            if let Some(at) = places.min_by_key(crowding) {
                canvas.write(at, &tag.content, Style::new().patch(tag.style), Ground::Subject);
            }
        }
    }
}
