//! What stands in the grid's cells: digits, pencil marks, letters and signs.

use itertools::Itertools;
use ratatui::layout::{Margin, Position, Rect};
use ratatui::style::Style;
use ratatui::text::Span;

use super::canvas::{Canvas, Ground};
use super::{GridLayout, MarkLayout, Rules, large};
use crate::explain::{Face, Glyph, Ink, Origin, Phrase, Prose, Role, Scene, Sign, Tint, prose};
use crate::grid::{Candidate, Cell, Digit};
use crate::tui::theme::{Palette, Theme};

/// The most cells whose marks are listed beside a grid that has no room for them.
const MOST_LISTED: usize = 12;
/// The narrowest cell that can spare a column for a stroke between it and its neighbour.
const SELF_CONTAINED: u16 = 6;
/// Columns that a large grid's marks leave free. Cells that were full would make a wall of them.
const LARGE_GRID_PADDING: u16 = 2;

/// Where lines start and end in each cell, in reading order. `None` stands for each mark's place.
pub type Anchors = Vec<Option<Rect>>;

pub fn draw(scene: &Scene, grid: &GridLayout, theme: Theme, canvas: &mut Canvas) -> Anchors {
    let painters = scene.faces().map(|(cell, face)| Painter { scene, grid, theme, cell, face });
    painters.map(|painter| painter.draw(canvas)).collect()
}

/// The marks of the cells under discussion, where the grid has no room for them.
pub fn crowded_marks(scene: &Scene, grid: &GridLayout, theme: Theme) -> Option<Prose> {
    let entry = |(cell, face): (Cell, &Face)| {
        let painter = Painter { scene, grid, theme, cell, face };
        let alive = || face.marks.iter().filter(|mark| !matches!(mark.ink, Ink::Struck(_)));
        let wanted = face.tint == Some(Tint::Cursor) || painter.is_subject();
        if grid.cells == MarkLayout::InPlace || !wanted {
            return None;
        }
        let shown = painter.fitting_marks();
        let mark = |mark: &Glyph| {
            let symbol = scene.symbols.show(mark.digit);
            mark.ink.role().map_or_else(|| symbol.into_prose(), |role| role.tag(symbol))
        };
        let name =
            face.labels.first().map_or_else(|| cell.into_prose(), |label| prose!(label "=" cell));
        let hidden = alive().any(|mark| !shown.contains(mark));
        hidden.then(|| prose!(name ":" {Prose::join(alive().map(mark), painter.separator())}))
    };
    let entries = scene.faces().filter_map(entry).take(MOST_LISTED).collect_vec();
    (!entries.is_empty()).then(|| Prose::join(entries, "  "))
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
    if grid.cells == MarkLayout::InPlace {
        let is_there = |&digit: &Digit| {
            grid.mark(Candidate::new(cell, digit)).is_some_and(|place| place.contains(at))
        };
        return scene.geometry.digits().iter().find(is_there);
    }
    let painter = Painter { scene, grid, theme, cell, face };
    let (start, lead) = painter.lead(&painter.listed_marks(), painter.tags());
    let mut x = usize::from(start) + width(&lead);
    let is_there = |&mark: &Glyph| {
        let columns = x..x + painter.mark(mark).width();
        x = columns.end + painter.separator().len();
        columns.contains(&at.x.into())
    };
    painter.fitting_marks().into_iter().find(is_there).map(|mark| mark.digit)
}

fn width(spans: &[Span]) -> usize {
    spans.iter().map(Span::width).sum()
}

/// One cell, ready to draw.
struct Painter<'a> {
    scene: &'a Scene,
    grid: &'a GridLayout,
    theme: Theme,
    cell: Cell,
    face: &'a Face,
}

impl Painter<'_> {
    fn draw(&self, canvas: &mut Canvas) -> Option<Rect> {
        self.background(canvas);
        match (self.face.value, self.grid.cells) {
            (Some(value), MarkLayout::InPlace) => {
                let anchor = self.large_value(value, canvas);
                let anchor =
                    anchor.unwrap_or_else(|| self.line(self.value(value), Vec::new(), canvas));
                self.corner_tags(canvas);
                Some(anchor)
            }
            (None, MarkLayout::InPlace) if !self.face.marks.is_empty() => {
                self.marks_in_place(canvas);
                self.corner_tags(canvas);
                // A single is about its whole cell.
                let whole = self.grid.cell(self.cell).inner(Margin::new(1, 0));
                (self.face.tint == Some(Tint::Role(Role::Placed))).then_some(whole)
            }
            (Some(value), MarkLayout::Line(_)) => {
                Some(self.line(self.value(value), self.tags(), canvas))
            }
            (None, _) if self.face.marks.is_empty() => Some(self.blank(canvas)),
            (None, _) => Some(self.line(self.listed_marks(), self.tags(), canvas)),
        }
    }

    fn is_subject(&self) -> bool {
        let mut glyphs = self.face.value.iter().chain(&self.face.marks);
        !self.face.labels.is_empty() || glyphs.any(|glyph| glyph.ink.is_discussed())
    }

    fn background(&self, canvas: &mut Canvas) {
        let (area, geometry) = (self.grid.cell(self.cell), self.grid.geometry);
        let ruled = self.grid.rules == Rules::AroundCells;
        let odd = !ruled && (self.cell.row() + self.cell.col()) % 2 == 1;
        canvas.buffer.set_style(area, self.theme.tint(self.face.tint, odd));
        let mut rule = |stretch: Option<Rect>, glyph| {
            for at in stretch.iter().flat_map(|stretch| stretch.positions()) {
                canvas.put(at, glyph, self.theme.hairline(), Ground::Free);
            }
        };
        // Without tints, thin strokes inside the cells keep them apart.
        if !self.theme.can_tint() {
            if !ruled
                && area.height > 1
                && !(self.cell.row() + 1).is_multiple_of(geometry.box_rows())
            {
                rule(area.rows().next_back(), '_');
            }
            if matches!(self.face.tint, Some(Tint::House | Tint::Role(_) | Tint::Selected)) {
                rule(
                    area.columns().next(),
                    if self.face.tint == Some(Tint::Selected) { '▌' } else { '░' },
                );
            } else if !ruled && !self.cell.col().is_multiple_of(geometry.box_cols()) {
                rule(area.columns().next().filter(|_| area.width >= SELF_CONTAINED), '▏');
            }
        }
        if self.face.tint == Some(Tint::Cursor) {
            let at = Position::new(area.x, area.y + (area.height - 1) / 2);
            canvas.put(at, '›', self.theme.cursor(), Ground::Bystander);
        }
    }

    fn symbol(&self, glyph: Glyph) -> &'static str {
        self.scene.symbols.show(glyph.digit)
    }

    /// Brackets say what neither colour nor size can.
    fn brackets(&self) -> Option<[&'static str; 2]> {
        match self.face.origin {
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
            _ if roomy && matches!(value.ink, Ink::Latest(_)) => format!(" {symbol} "),
            _ => symbol.into(),
        };
        vec![Span::styled(text, style)]
    }

    /// Draws the value large, if the theme and its symbol allow that.
    fn large_value(&self, value: Glyph, canvas: &mut Canvas) -> Option<Rect> {
        let every_symbol = self.scene.geometry.digits().iter().map(|d| self.scene.symbols.show(d));
        let drawable =
            self.theme.has_digit_sizes() && every_symbol.last().and_then(large::large).is_some();
        let lines = large::large(self.symbol(value)).filter(|_| drawable)?;
        let middle = self.grid.centre(self.cell, large::SIZE.width.into());
        let area = Rect { y: middle.y - 1, height: large::SIZE.height, ..middle };
        let style = self.theme.large_value(self.face.origin, value.ink);
        let ground = if self.is_subject() { Ground::Subject } else { Ground::Bystander };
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
            Sign::Loses => Span::styled("×", self.theme.phrase(Role::Removed)),
            Sign::Coloured(colour) => {
                Span::styled(colour.sign(), self.theme.phrase(Role::Group(colour)))
            }
            Sign::Key(key) => Span::styled(key.to_string(), self.theme.cursor().reversed()),
            Sign::Conflict => Span::styled("!", self.theme.mark(Ink::Latest(Role::Conflict))),
        })
    }

    /// The cell's letters, and its sign.
    fn tags(&self) -> Vec<Span<'static>> {
        let letters = self.face.labels.iter();
        let letters = letters
            .map(|label| Span::styled(label.letter.to_string(), self.theme.phrase(label.role)));
        // On one line, a letter and the marks leave no room to say what the tint says already.
        let crowded = self.grid.cells != MarkLayout::InPlace
            && !self.face.labels.is_empty()
            && self.face.sign == Some(Sign::Loses);
        letters.chain(self.sign().filter(|_| !crowded)).collect()
    }

    /// An empty cell that shows no marks.
    fn blank(&self, canvas: &mut Canvas) -> Rect {
        let (tags, middle) = (self.tags(), self.grid.centre(self.cell, 1));
        match self.face.tint {
            _ if self.face.sign == Some(Sign::Blocked) => canvas.write(
                middle.as_position(),
                "×",
                self.theme.phrase(Role::Blocker),
                Ground::Bead,
            ),
            _ if !tags.is_empty() => self.line(tags, Vec::new(), canvas),
            Some(Tint::Role(role)) => {
                self.line(vec![Span::styled("?", self.theme.phrase(role))], tags, canvas)
            }
            _ if self.grid.cells == MarkLayout::InPlace => middle,
            _ => canvas.write(middle.as_position(), "·", self.theme.hairline(), Ground::Free),
        }
    }

    /// The cell, without the column that the cursor's sign takes.
    fn room(&self) -> Rect {
        let (area, taken) =
            (self.grid.cell(self.cell), u16::from(self.face.tint == Some(Tint::Cursor)));
        Rect { x: area.x + taken, width: area.width - taken, ..area }
    }

    /// The column in which a line with `content` in its middle starts, and what comes before that.
    fn lead<'s>(&self, content: &[Span], tags: Vec<Span<'s>>) -> (u16, Vec<Span<'s>>) {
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
        let ground = if self.is_subject() { Ground::Subject } else { Ground::Bystander };
        let mut at = Position::new(start, middle.y);
        for span in lead.iter().chain(&content) {
            if at.x + span.width() as u16 <= area.right() {
                at.x = canvas.write(at, &span.content, span.style, ground).right();
            }
        }
        Rect::new(start, at.y, at.x - start, 1)
    }

    /// What parts marks on one line: symbols of two characters would run together.
    fn separator(&self) -> &'static str {
        if self.scene.symbols.width(self.scene.geometry) > 1 { "," } else { "" }
    }

    fn mark(&self, mark: Glyph) -> Span<'static> {
        // The reader has to count a group's digits, so they all keep their size.
        let in_group = self.face.labels.iter().any(|label| label.cells.len() > 1);
        let counted = in_group && mark.ink == Ink::Plain;
        let listed =
            self.grid.cells != MarkLayout::InPlace && self.theme.has_digit_sizes() && !counted;
        let text = match mark.ink {
            // Not every terminal can strike through.
            Ink::Struck(_) if self.theme.palette == Palette::Mono => "×".into(),
            ink if listed && !ink.is_discussed() && ink != Ink::Lit => {
                large::small(self.symbol(mark))
            }
            _ => self.symbol(mark).into(),
        };
        Span::styled(text, self.theme.mark(mark.ink))
    }

    /// All the marks if they fit on the line; otherwise those that matter most, or none.
    fn fitting_marks(&self) -> Vec<Glyph> {
        let (cell_width, gap) = (self.grid.cell_size.width, self.separator().len());
        let padding = match self.scene.geometry.side() {
            _ if self.is_subject() => 0,
            ..=9 => 1,
            _ => LARGE_GRID_PADDING.min(cell_width / 3),
        };
        let room = usize::from(self.room().width.min(cell_width - padding))
            .saturating_sub(width(&self.tags()));
        let choices: [fn(Ink) -> bool; 4] = [
            |_| true,
            |ink| !matches!(ink, Ink::Struck(_)),
            |ink| matches!(ink, Ink::Lit | Ink::Earlier(_) | Ink::Latest(_)),
            |ink| matches!(ink, Ink::Latest(Role::Placed | Role::Removed | Role::Follows)),
        ];
        let chosen = choices.into_iter().map(|keeps| {
            self.face.marks.iter().copied().filter(|mark| keeps(mark.ink)).collect_vec()
        });
        let length = |marks: &[Glyph]| {
            marks.iter().map(|&mark| self.symbol(mark).len() + gap).sum::<usize>()
        };
        chosen.into_iter().find(|marks| length(marks) <= room + gap).unwrap_or_default()
    }

    fn listed_marks(&self) -> Vec<Span<'static>> {
        let marks = self.fitting_marks();
        match marks[..] {
            // Few cells this narrow have room for their marks, so a dot is calmer.
            [] if self.grid.cells == MarkLayout::NARROWEST => {
                vec![Span::styled("·", self.theme.hairline())]
            }
            [] => vec![Span::styled("⋯", self.theme.mark(Ink::Receded))],
            // It is about to be the cell's digit.
            [mark @ Glyph { ink: Ink::Latest(Role::Placed), .. }] => {
                let padded = format!(" {} ", self.symbol(mark));
                let fits = padded.len() + width(&self.tags()) <= self.grid.cell_size.width.into();
                vec![if fits {
                    Span::styled(padded, self.theme.mark(mark.ink))
                } else {
                    self.mark(mark)
                }]
            }
            // A lone mark at full size would pass for a filled cell.
            [mark] if mark.ink.role().is_none() && self.mark(mark).content.is_ascii() => {
                vec![self.mark(mark), Span::styled("?", self.theme.mark(Ink::Receded))]
            }
            _ => {
                let gap = Span::styled(self.separator(), self.theme.hairline());
                Itertools::intersperse(marks.into_iter().map(|mark| self.mark(mark)), gap).collect()
            }
        }
    }

    fn marks_in_place(&self, canvas: &mut Canvas) {
        for &mark in &self.face.marks {
            let Some(place) = self.grid.mark(Candidate::new(self.cell, mark.digit)) else {
                continue;
            };
            let span = self.mark(mark);
            let at = Position::new(place.right() - span.width() as u16, place.y);
            let ground = if mark.ink.is_discussed() { Ground::Subject } else { Ground::Bystander };
            canvas.write(at, &span.content, span.style, ground);
        }
    }

    /// Puts each tag where it is furthest from touching a mark, the corners first.
    fn corner_tags(&self, canvas: &mut Canvas) {
        let area = self.grid.cell(self.cell);
        for tag in self.tags() {
            let length = tag.width() as u16;
            let rows = [area.y, area.bottom() - 1, area.y + 1];
            let columns = [area.x, area.right() - length];
            let places =
                rows.into_iter().cartesian_product(columns).map(|(y, x)| Position::new(x, y));
            let taken = |from: u16, to: u16, y: u16| {
                (from.max(area.x)..to.min(area.right()))
                    .any(|x| !canvas.ground(Position::new(x, y)).is_open())
            };
            let crowding = |at: &Position| {
                (taken(at.x, at.x + length, at.y), taken(at.x - 1, at.x + length + 1, at.y))
            };
            if let Some(at) = places.min_by_key(crowding) {
                canvas.write(at, &tag.content, Style::new().patch(tag.style), Ground::Subject);
            }
        }
    }
}
