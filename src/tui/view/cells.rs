//! What stands in the grid's cells: values, pencil marks and highlights.

use itertools::Itertools;
use ratatui::buffer::Buffer;
use ratatui::layout::Rect;
use ratatui::style::Style;
use ratatui::text::{Line, Span};

use crate::explain::{Diagram, Filter, Highlight, Origin, Prose, Role, prose};
use crate::grid::{Cell, CellSet, Digit, DigitSet, MAX_SIDE};
use crate::tui::layout::{GridLayout, Look};
use crate::tui::theme::{Shade, Theme};

/// The most cells whose marks are listed beside a grid that has no room for them.
const MOST_LISTED: usize = 12;

/// The highlights that fall on one cell.
#[derive(Clone, Copy, Default)]
struct Lit {
    shade: Option<Shade>,
    role: Option<Role>,
    marks: [Option<Role>; MAX_SIDE],
    /// The mark that was highlighted last, and so matters most.
    main: Option<(Digit, Role)>,
    blocked: bool,
}

fn highlights(diagram: &Diagram) -> Vec<Lit> {
    let mut lit = vec![Lit::default(); Cell::COUNT];
    for peer in diagram.cursor.iter().flat_map(|&cursor| diagram.board.geometry().peers(cursor)) {
        lit[peer.index()].shade = Some(Shade::Beam);
    }
    for &mark in diagram.picture.earlier_highlights.iter().chain(&diagram.picture.highlights) {
        match mark {
            Highlight::House(house) => {
                for cell in diagram.board.geometry().cells_in(house) {
                    lit[cell.index()].shade = Some(Shade::House);
                }
            }
            Highlight::Beam(cell) => _ = lit[cell.index()].shade.get_or_insert(Shade::Beam),
            Highlight::Blocked(cell) => lit[cell.index()].blocked = true,
            Highlight::Cell(cell, role) => lit[cell.index()].role = Some(role),
            Highlight::Lost(_) => {}
            Highlight::Mark(candidate, role) | Highlight::Written(candidate, role) => {
                let lit = &mut lit[candidate.cell.index()];
                lit.marks[candidate.digit.index()] = Some(role);
                if role != Role::Cleared {
                    lit.main = Some((candidate.digit, role));
                }
            }
        }
    }
    diagram.cursor.iter().for_each(|cursor| lit[cursor.index()].shade = Some(Shade::Cursor));
    lit
}

/// One cell, ready to draw.
struct Painter<'a> {
    diagram: &'a Diagram,
    grid: &'a GridLayout,
    theme: Theme,
    cell: Cell,
    lit: Lit,
}

pub fn draw(diagram: &Diagram, grid: &GridLayout, theme: Theme, buffer: &mut Buffer) {
    let lit = highlights(diagram);
    for cell in grid.geometry.cells() {
        Painter { diagram, grid, theme, cell, lit: lit[cell.index()] }.draw(buffer);
    }
}

/// The marks that the overlay lets through, and any that the explanation is about.
fn visible(diagram: &Diagram, cell: Cell, lit: &Lit) -> DigitSet {
    let marks = diagram.marks[cell];
    let chosen = match diagram.overlay.filter {
        Some(Filter::Digit(digit)) => marks & digit.into(),
        Some(Filter::Pairs) if marks.len() == 2 => marks,
        None if diagram.overlay.marks => marks,
        Some(Filter::Pairs) | None => DigitSet::EMPTY,
    };
    let discussed =
        |digit: &Digit| lit.marks[digit.index()].is_some_and(|role| role != Role::Cleared);
    chosen | diagram.board.geometry().digits().iter().filter(discussed).collect()
}

/// What parts marks on one line: symbols of two characters would run together.
fn separator(diagram: &Diagram) -> &'static str {
    if diagram.symbols.width(diagram.board.geometry()) > 1 { "," } else { "" }
}

fn listed_length(diagram: &Diagram, marks: DigitSet) -> usize {
    let gap = separator(diagram).len();
    marks
        .iter()
        .map(|digit| diagram.symbols.show(digit).len() + gap)
        .sum::<usize>()
        .saturating_sub(gap)
}

/// The marks of the cells under discussion, where the grid has no room for them.
pub fn hidden_marks(diagram: &Diagram, grid: &GridLayout) -> Option<Prose> {
    let lit = highlights(diagram);
    let hidden = |&cell: &Cell| match grid.look {
        Look::Ruled | Look::Shaded => false,
        Look::Listed => listed_length(diagram, diagram.marks[cell]) > grid.room(cell.col()),
        Look::Values => !diagram.marks[cell].is_empty(),
    };
    let discussed = diagram.picture.highlights.iter().rev().filter_map(|mark| match *mark {
        Highlight::Mark(_, Role::Cleared) => None,
        Highlight::Mark(candidate, _) => Some(candidate.cell),
        Highlight::Cell(cell, _) => Some(cell),
        _ => None,
    });
    let cells: CellSet = diagram
        .cursor
        .into_iter()
        .chain(discussed)
        .filter(hidden)
        .unique()
        .take(MOST_LISTED)
        .collect();
    let entry = |cell: Cell| {
        let mark = |digit: Digit| {
            let symbol = diagram.symbols.show(digit);
            lit[cell.index()].marks[digit.index()].map_or(symbol.into(), |role| role.tag(symbol))
        };
        prose!(cell ":" {Prose::join(diagram.marks[cell].iter().map(mark), separator(diagram))})
    };
    (diagram.overlay.marks && !cells.is_empty()).then(|| Prose::join(cells.iter().map(entry), "  "))
}

impl Painter<'_> {
    fn draw(&self, buffer: &mut Buffer) {
        let area = self.grid.cell(self.cell);
        self.background(area, buffer);
        let marks = visible(self.diagram, self.cell, &self.lit);
        let line = match (self.diagram.board.value(self.cell), self.grid.look) {
            (Some(digit), _) => self.value(digit),
            (None, Look::Values) => self.one_mark(marks),
            (None, _) if marks.is_empty() => self.blank(),
            (None, _) if marks.len() == 1 && self.lit.role.is_some() && self.lit.main.is_some() => {
                self.one_mark(marks)
            }
            (None, Look::Listed) => self.listed(marks),
            (None, Look::Ruled | Look::Shaded) => return self.in_place(marks, area, buffer),
        };
        let x = area.x + self.grid.indent(self.cell.col(), line.width());
        buffer.set_line(x, area.y + (area.height - 1) / 2, &line, area.right() - x);
    }

    fn background(&self, area: Rect, buffer: &mut Buffer) {
        let checker =
            self.grid.look == Look::Shaded && (self.cell.row() + self.cell.col()) % 2 == 1;
        let shade = self.lit.shade.or(checker.then_some(Shade::Checker));
        if let Some(shade) = shade {
            buffer.set_style(area, self.theme.shade(shade));
        }
        if shade == Some(Shade::Cursor) {
            let style = if self.theme.can_shade() {
                self.theme.notice()
            } else {
                self.theme.notice().reversed()
            };
            buffer[(area.x, area.y + (area.height - 1) / 2)].set_char('›').set_style(style);
        } else if shade == Some(Shade::House) && !self.theme.can_shade() {
            for row in area.rows() {
                buffer[(row.x, row.y)].set_char('░').set_style(self.theme.hairline());
            }
        }
    }

    fn symbol(&self, digit: Digit) -> &'static str {
        self.diagram.symbols.show(digit)
    }

    /// A digit on a chip, as wide as the cell allows.
    fn chip(&self, text: &str, style: Style) -> Line<'static> {
        let tight = self.grid.look == Look::Values && text.len() > 1;
        Span::styled(format!("{}{text} ", if tight { "" } else { " " }), style).into()
    }

    fn value(&self, digit: Digit) -> Line<'static> {
        let origin = self.diagram.origin(self.cell);
        let mut style = self.theme.value(origin);
        match (self.lit.role, self.diagram.overlay.filter) {
            (Some(role), _) => style = self.theme.highlight(role),
            (None, Some(Filter::Digit(only))) if only != digit => style = self.theme.faint(),
            _ => {}
        }
        // Brackets tell a filled cell from a lone mark, and one origin from another.
        let [open, close] = match origin {
            Origin::Given => ["[", "]"],
            Origin::Deduced => ["(", ")"],
            Origin::Guessed => ["{", "}"],
            Origin::Entered => ["<", ">"],
        };
        if self.grid.look == Look::Values {
            return match self.lit.role {
                Some(_) => self.chip(self.symbol(digit), style),
                None if origin == Origin::Given => Span::styled(self.symbol(digit), style).into(),
                None => Span::styled(self.symbol(digit), style.not_bold()).into(),
            };
        }
        let edge = match (self.lit.role, self.lit.shade) {
            (Some(_), _) => style,
            (None, Some(_)) => self.theme.frame(),
            (None, None) => self.theme.hairline(),
        };
        let spans = [(open, edge), (self.symbol(digit), style), (close, edge)];
        spans.into_iter().map(|(text, style)| Span::styled(text, style)).collect()
    }

    fn blank(&self) -> Line<'static> {
        let stranded = self.diagram.board.marks(self.cell).is_empty();
        match self.lit.role {
            Some(role) => self.chip(if stranded { "!" } else { "?" }, self.theme.highlight(role)),
            None if self.lit.blocked => Span::styled("×", self.theme.phrase(Role::Blocker)).into(),
            None if matches!(self.grid.look, Look::Ruled | Look::Shaded) => Line::default(),
            None => Span::styled("·", self.theme.frame()).into(),
        }
    }

    /// The mark that matters most, or a dot where the overlay has a hit.
    fn one_mark(&self, marks: DigitSet) -> Line<'static> {
        match self.lit.main {
            Some((digit, role @ Role::Placed)) => {
                self.chip(self.symbol(digit), self.theme.highlight(role))
            }
            // A bare digit would pass for a filled cell.
            Some((digit, role)) => {
                let alone =
                    self.lit.marks.iter().filter(|&&other| other == Some(role)).count() == 1;
                let text = match self.diagram.overlay.filter {
                    Some(Filter::Digit(only)) if only == digit => "•".into(),
                    _ if alone => format!("{}?", self.symbol(digit)),
                    _ => "?".into(),
                };
                Span::styled(format!("{text:^3}"), self.theme.highlight(role)).into()
            }
            None if self.diagram.overlay.filter.is_none() || marks.is_empty() => self.blank(),
            None => Span::styled("•", self.theme.phrase(Role::Follows)).into(),
        }
    }

    fn mark_style(&self, digit: Digit) -> Style {
        match (self.lit.marks[digit.index()], self.lit.role) {
            (Some(role), _) => self.theme.highlight(role),
            (None, Some(role)) => self.theme.phrase(role),
            (None, None) if self.diagram.overlay.filter.is_some() => {
                self.theme.phrase(Role::Follows)
            }
            (None, None) => self.theme.pencil(),
        }
    }

    fn listed(&self, mut marks: DigitSet) -> Line<'static> {
        let room = self.grid.room(self.cell.col());
        let overflows = listed_length(self.diagram, marks) > room;
        while overflows && listed_length(self.diagram, marks) >= room {
            let dullest = marks.iter().max_by_key(|digit| self.lit.marks[digit.index()].is_none());
            marks -= dullest.into_iter().collect();
        }
        let gap = Span::styled(separator(self.diagram), self.theme.hairline());
        let spans =
            marks.iter().map(|digit| Span::styled(self.symbol(digit), self.mark_style(digit)));
        let more = overflows.then(|| Span::styled("…", self.theme.notice()));
        Itertools::intersperse(spans, gap).chain(more).collect()
    }

    fn in_place(&self, marks: DigitSet, area: Rect, buffer: &mut Buffer) {
        let geometry = self.grid.geometry;
        let width = self.diagram.symbols.width(geometry);
        let spread = (usize::from(area.height) - 1) / (geometry.box_rows() - 1);
        for digit in marks {
            let (row, col) =
                (digit.index() / geometry.box_cols(), digit.index() % geometry.box_cols());
            let x = spread + col * (width + spread) + width - self.symbol(digit).len();
            let (x, y) = (area.x + x as u16, area.y + (row * spread) as u16);
            buffer.set_string(x, y, self.symbol(digit), self.mark_style(digit));
        }
    }
}
