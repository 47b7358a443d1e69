//! Goes straight to a cell: by a letter that is shown in it, or by its row and column.

use itertools::Itertools;

use crate::explain::{Diagram, Filter, Highlight};
use crate::grid::{Cell, House, HouseKind, Symbols};
use crate::tui::keymap::{Action, Mode};
use crate::tui::page::{Page, Panel};
use crate::tui::screens::{Nav, Screen};
use crate::tui::session::Session;

pub struct GoTo {
    diagram: Diagram,
    /// Each key, and the cell that it leads to.
    signposts: Vec<(char, Cell)>,
    /// Counts from 0.
    row: Option<usize>,
}

impl GoTo {
    pub fn new(diagram: Diagram) -> Self {
        let shape = diagram.board.shape();
        // In a large grid the first capitals number the rows and columns from 10 on.
        let is_free = |&key: &char| Symbols::Standard.typed(key, shape).is_none();
        // Small letters are the quickest to press, and `I` is too like `l`.
        let keys = ('a'..='z').chain(('A'..='Z').filter(is_free).filter(|&key| key != 'I'));
        let cursor = diagram.cursor.unwrap_or(Cell::new(0, 0));
        let is_lit = |cell: Cell| match diagram.overlay.filter {
            Some(Filter::Digit(digit)) => diagram.marks[cell].contains(digit),
            Some(Filter::Pairs) | None => false,
        };
        // Where the keys run out, the cells that go without are those that arrows reach soonest.
        let need = |&cell: &Cell| {
            (is_lit(cell), cell.row().abs_diff(cursor.row()) + cell.col().abs_diff(cursor.col()))
        };
        let neediest = diagram.board.empty().iter().sorted_by_key(need).rev();
        let cells = neediest.take(keys.clone().count()).sorted();
        Self { signposts: keys.zip(cells).collect(), diagram, row: None }
    }

    fn press(&mut self, key: char) -> Nav {
        let signpost = self.signposts.iter().find(|signpost| signpost.0 == key);
        let line = Symbols::Standard.typed(key, self.diagram.board.shape());
        match (self.row, signpost, line) {
            (None, Some(&(_, cell)), _) => return Nav::Pass(Action::Point(cell)),
            (None, None, Some(row)) => self.row = Some(row.index()),
            (Some(row), _, Some(col)) => {
                return Nav::Pass(Action::Point(Cell::new(row, col.index())));
            }
            (_, _, None) => {}
        }
        Nav::Stay
    }
}

impl Screen for GoTo {
    fn mode(&self) -> Mode {
        Mode::Type
    }

    fn page(&self, session: &Session) -> Page {
        let mut diagram = self.diagram.clone();
        let mut panel = Panel::titled("Go to which cell?");
        let highlights = &mut diagram.picture.highlights;
        if let Some(row) = self.row {
            highlights.push(Highlight::House(House::new(HouseKind::Row, row)));
            panel.add("Next", format!("Row {}. Now press its column.", row + 1));
        } else {
            highlights.extend(self.signposts.iter().map(|&(key, cell)| Highlight::Key(cell, key)));
            panel.add("Next", "Press the letter in it, or its row and then its column.");
        }
        if diagram.board.shape().side() > 9 {
            panel.add("", "A is 10, B is 11, and so on.");
        }
        Page { diagram: Some(diagram), panel, keys: vec![Action::Close], ..session.page() }
    }

    fn act(&mut self, action: Action, _session: &mut Session) -> Nav {
        match action {
            Action::Symbol(key) => self.press(key),
            Action::Tick => Nav::Unchanged,
            _ => Nav::Pop,
        }
    }

    fn takes_text(&self) -> bool {
        false
    }

    fn is_timed(&self) -> bool {
        true
    }
}
