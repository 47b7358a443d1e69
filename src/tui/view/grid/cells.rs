//! What stands in the grid's cells: digits, letters and signs, and where their marks go.

use itertools::{Itertools, iproduct};
use ratatui::layout::{Position, Rect};
use ratatui::style::Style;

use super::canvas::{Canvas, Ground};
use super::marks::{Piece, Spacing, width};
use super::{Brief, GridLayout, MarkLayout, large};
use crate::explain::{Face, Glyph, Ink, Origin, Role, Scene, Shape, Sign, Tint};
use crate::grid::{Cell, DigitSet, HouseKind};
use crate::tui::theme::{Palette, Theme};

/// One cell, ready to draw.
#[derive(Clone, Copy)]
pub(super) struct Painter<'a> {
    pub scene: &'a Scene,
    pub grid: &'a GridLayout,
    pub theme: Theme,
    pub cell: Cell,
    pub face: &'a Face,
}

impl<'a> Painter<'a> {
    pub fn new(Brief { scene, grid, theme }: Brief<'a>, cell: Cell) -> Self {
        Self { scene, grid, theme, cell, face: scene.face(cell) }
    }

    /// In reading order.
    pub fn all(brief: Brief<'a>) -> impl Iterator<Item = Self> {
        brief.scene.shape.cells().iter().map(move |cell| Self::new(brief, cell))
    }

    /// Returns where arrows start and end in the cell. `None` stands for each mark's own place.
    pub fn draw(&self, canvas: &mut Canvas) -> Option<Rect> {
        self.background(canvas);
        self.tab(canvas);
        let (content, tags) = match self.face.value {
            Some(value) if matches!(self.face.sign, Some(Sign::Was(_))) => self.swap(value),
            Some(value) if self.is_in_place() => match self.large_value(value, canvas) {
                None => (vec![self.value(value)], Vec::new()),
                area => return area,
            },
            Some(value) => {
                let mut content = self.runs(|_| true, Spacing::Tight);
                content.extend((!content.is_empty()).then(|| Piece::sign(" ", Style::new())));
                content.push(self.value(value));
                (content, self.tags())
            }
            None if self.face.marks.is_empty() => (self.blank(), Vec::new()),
            None if self.is_in_place() => {
                self.marks_in_place(canvas);
                return None;
            }
            None => (self.listed_marks(), self.tags()),
        };
        let ground = match self.face.value {
            _ if self.face.is_subject() => Ground::Subject,
            Some(_) => Ground::Digit,
            None => Ground::Bystander,
        };
        let written = self.line(content, tags).into_iter().map(|(place, Piece { span, .. })| {
            canvas.write(place.as_position(), &span.content, span.style, ground)
        });
        written.reduce(Rect::union).or_else(|| Some(self.dot(canvas)))
    }

    /// Whether marks have places of their own, and digits are large. A digit that is shown alone
    /// takes the middle of the cell instead, and would be lost among large ones.
    pub fn is_in_place(&self) -> bool {
        self.grid.cells == MarkLayout::InPlace && self.scene.solo.is_none()
    }

    /// The signs that stand in for tints, and the cursor's.
    fn background(&self, canvas: &mut Canvas) {
        let area = self.grid.cell(self.cell);
        let mut rule = |stretch: Option<Rect>, glyph| {
            for at in stretch.iter().flat_map(|stretch| stretch.positions()) {
                canvas.put(at, glyph, self.theme.hairline(), Ground::Free);
            }
        };
        if !self.theme.can_tint() {
            // Without tints, nothing else parts a cell's last marks from the first of the next.
            let is_last = self.scene.borders.before(HouseKind::Row, self.cell.row() + 1);
            if self.grid.runs_together(self.scene) && area.height > 1 && !is_last {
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

    fn value(&self, value: Glyph) -> Piece {
        let symbol = self.symbol(value);
        let roomy = self.grid.cell_size.width >= symbol.len() as u16 + 2 + width(&self.tags());
        let text = match self.brackets() {
            Some([open, close]) if roomy => format!("{open}{symbol}{close}"),
            _ if roomy && self.theme.is_chip(value.ink) => format!(" {symbol} "),
            _ => symbol.into(),
        };
        Piece::sign(text, self.theme.value(self.face.origin, value.ink))
    }

    /// Such as `4→1` and `A`, on one line in every layout, so that the arrow points at the new
    /// digit. A narrow cell does without the letter, and then without the old digit.
    fn swap(&self, value: Glyph) -> (Vec<Piece>, Vec<Piece>) {
        let now = Piece::sign(self.symbol(value), self.theme.value(self.face.origin, value.ink));
        let mut content = self.sign().into_iter().chain([now]).collect_vec();
        if width(&content) > self.room().width {
            content.remove(0);
        }
        let mut letters = self.letters();
        if self.has_tab() || width(&letters) + width(&content) > self.room().width {
            letters.clear();
        }
        (content, letters)
    }

    /// Draws the value large, if the theme and all of the grid's symbols allow that.
    fn large_value(&self, value: Glyph, canvas: &mut Canvas) -> Option<Rect> {
        let Self { scene, theme, .. } = *self;
        let last = scene.symbols.show(scene.shape.digits().iter().last()?);
        let lines = large::large(last).and(large::large(self.symbol(value)));
        let lines = lines.filter(|_| theme.has_digit_sizes())?;
        let middle = self.grid.centre(self.cell, large::SIZE.width);
        let area = Rect { y: middle.y - 1, height: large::SIZE.height, ..middle };
        let style = self.theme.large_value(self.face.origin, value.ink);
        // A line cannot seem to strike out a digit this large, so it may touch one.
        let ground = if self.face.is_subject() { Ground::Subject } else { Ground::Bystander };
        // Thin coloured strokes are lost on white, above all through a projector.
        let is_heavy = self.face.origin == Origin::Given || theme.palette == Palette::Light;
        for (row, line) in area.rows().zip(lines) {
            let line = if is_heavy { large::heavy(line) } else { line.into() };
            canvas.write(row.as_position(), &line, style, ground);
        }
        if let Some([open, close]) = self.brackets() {
            canvas.write(Position::new(middle.x - 1, middle.y), open, style, ground);
            canvas.write(Position::new(middle.right(), middle.y), close, style, ground);
        }
        Some(area)
    }

    fn sign(&self) -> Option<Piece> {
        let phrase = |role| self.theme.phrase(role);
        Some(match self.face.sign? {
            Sign::Blocked => Piece::sign("×", phrase(Role::Blocker)),
            Sign::Coloured(colour) => Piece::sign(colour.sign(), phrase(Role::Group(colour))),
            Sign::Key(key) => Piece::sign(key.to_string(), self.theme.cursor().reversed()),
            Sign::Was(digit) => {
                Piece::sign(format!("{}→", self.scene.symbols.show(digit)), phrase(Role::Possible))
            }
            Sign::Conflict => Piece::sign("!", self.theme.mark(Ink::Latest(Role::Conflict))),
        })
    }

    fn letters(&self) -> Vec<Piece> {
        let labels = self.face.labels.iter();
        labels.map(|it| Piece::sign(it.letter.to_string(), self.theme.phrase(it.role))).collect()
    }

    /// The cell's letters, and its sign.
    pub fn tags(&self) -> Vec<Piece> {
        self.letters().into_iter().filter(|_| !self.has_tab()).chain(self.sign()).collect()
    }

    /// Whether its letters stand on the rule above it, and leave a narrow cell to its marks.
    fn has_tab(&self) -> bool {
        let is_narrow = ![MarkLayout::InPlace, MarkLayout::WIDE].contains(&self.grid.cells);
        self.grid.has_headroom() && is_narrow && !self.is_blank()
    }

    fn is_blank(&self) -> bool {
        self.face.value.is_none() && self.face.marks.is_empty()
    }

    /// It takes the cell's tint, and keeps to the right, clear of a sum.
    fn tab(&self, canvas: &mut Canvas) {
        let (area, letters) = (self.grid.cell(self.cell), self.letters());
        let mut at = Position::new(area.right().saturating_sub(width(&letters)), area.y - 1);
        for Piece { span, .. } in letters.iter().filter(|_| self.has_tab()) {
            let style = span.style.patch(self.theme.tint(self.face.tint));
            at.x = canvas.write(at, &span.content, style, Ground::Subject).right();
        }
    }

    /// What stands in an empty cell that shows no marks, if it is more than a dot.
    fn blank(&self) -> Vec<Piece> {
        let tags = self.tags();
        match self.face.tint {
            _ if !tags.is_empty() || self.scene.solo.is_some() => tags,
            Some(Tint::Role(role)) => vec![Piece::sign("?", self.theme.phrase(role))],
            _ if self.is_dead_end() => vec![Piece::sign("×", self.theme.phrase(Role::Cleared))],
            _ => Vec::new(),
        }
    }

    /// Whether it sees every digit, in a grid where a dot would stand for marks that are left out.
    fn is_dead_end(&self) -> bool {
        let scene = self.scene;
        let seen = scene.rules.peers(self.cell).iter().filter_map(|peer| scene.face(peer).value);
        seen.map(|value| value.digit).collect::<DigitSet>() == scene.shape.digits()
            && scene.faces().any(|(_, face)| !face.marks.is_empty())
    }

    /// The sign of an empty cell, which a line may cover. Without tints it also shows a gap
    /// between cages.
    fn dot(&self, canvas: &mut Canvas) -> Rect {
        let Self { scene, grid, theme, cell, .. } = *self;
        let middle = grid.centre(cell, 1);
        if !grid.is_walled && (scene.solo.is_some() || self.is_in_place()) && self.is_blank() {
            return middle;
        }
        let sign = if !theme.can_tint() && scene.loose().contains(cell) { "░" } else { "·" };
        canvas.write(middle.as_position(), sign, theme.hairline(), Ground::Free)
    }

    /// The cell, without the column that the cursor's sign takes.
    pub fn room(&self) -> Rect {
        let area = self.grid.cell(self.cell);
        let is_inside = area.contains(self.grid.pointer(self.cell));
        let taken = u16::from(is_inside && self.face.tint == Some(Tint::Cursor));
        Rect { x: area.x + taken, width: area.width - taken, ..area }
    }

    /// The places of what fits on the middle line: `content` in its centre, and `tags` before that.
    pub fn line(&self, content: Vec<Piece>, mut tags: Vec<Piece>) -> Vec<(Rect, Piece)> {
        let (room, middle) = (self.room(), self.grid.centre(self.cell, width(&content)));
        if !tags.is_empty() && room.width > width(&content) + width(&tags) + 1 {
            tags.push(Piece::sign(" ", Style::new()));
        }
        let mut x = middle.x.saturating_sub(width(&tags)).max(room.x);
        let place = |piece: Piece| {
            let place = Rect { x, width: piece.span.width() as u16, ..middle };
            x = place.right();
            (x <= room.right()).then_some((place, piece))
        };
        tags.into_iter().chain(content).map_while(place).collect()
    }

    /// Where marks stand in place, each tag goes where it hides least and touches least, the
    /// corners first. Those of a swap and of a blank cell are on the middle line already.
    pub fn corner_tags(&self, canvas: &mut Canvas) {
        if !self.is_in_place() || self.is_blank() || matches!(self.face.sign, Some(Sign::Was(_))) {
            return;
        }
        let area = self.grid.cell(self.cell);
        for Piece { span, .. } in self.tags() {
            let length = span.width() as u16;
            let rows = [area.y, area.bottom() - 1, area.y + 1];
            let places = iproduct!(rows, [area.x, area.right() - length]);
            let crowding = |place: &Rect| {
                let grounds = || place.positions().map(|at| canvas.terrain.at(at));
                let sides = place.positions().flat_map(|at| canvas.terrain.beside(at));
                let touched = sides.filter(|side| side.is_written()).count();
                (grounds().any(Ground::is_written), !grounds().all(Ground::is_open), touched)
            };
            let places = places.map(|(y, x)| Rect::new(x, y, length, 1));
            if let Some(place) = places.min_by_key(crowding) {
                canvas.write(place.as_position(), &span.content, span.style, Ground::Subject);
            }
        }
    }
}
