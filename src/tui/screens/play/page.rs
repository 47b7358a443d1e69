//! What the player's screen says, and which keys it offers.

use super::ending::{clock_face, congratulate};
use super::{Hint, Play, Tool};
use crate::explain::{
    Colour, Diagram, Explanation, Filter, Highlight, Narrator, Prose, Role, counted, prose,
};
use crate::grid::{Board, Candidate, Crayon, Digit};
use crate::tui::bookmark::Bookmark;
use crate::tui::keymap::{Action, SYMBOLS};
use crate::tui::page::{Button, Page};
use crate::tui::session::Session;
use crate::tutor::{Game, Remedy, Solutions};

/// The player's colours. A mark's colour shows only while the mark does.
fn colours(game: &Game, diagram: &Diagram) -> Vec<Highlight> {
    let mut highlights = Vec::new();
    for (&cell, colours) in &game.progress.colours {
        for crayon in Crayon::ALL {
            let colour = Colour::of_crayon(crayon);
            if colours.cell == Some(crayon) {
                highlights.push(Highlight::Coloured(cell, colour));
            }
            for digit in colours.marks_in(crayon) & diagram.marks[cell] {
                highlights.push(Highlight::Mark(Candidate::new(cell, digit), Role::Group(colour)));
            }
        }
    }
    highlights
}

/// Each digit, with how many of it are still missing. A click is that digit's key.
fn digit_buttons(diagram: &Diagram) -> Vec<Button> {
    let Diagram { board, symbols, overlay, .. } = diagram;
    let button = |digit: Digit| {
        let symbol = symbols.show(digit);
        let is_lit = overlay.filter == Some(Filter::Digit(digit));
        let role = if is_lit { Role::House } else { Role::Possible };
        let label =
            match board.geometry().side().saturating_sub(board.grid().cells_with(digit).len()) {
                0 => prose!(symbol "  "),
                missing => prose!({role.tag(symbol)} "×" missing),
            };
        let key = symbols.compact().show(digit).chars().next()?;
        Some(Button { label, action: Action::Symbol(key) })
    };
    board.geometry().digits().iter().filter_map(button).collect()
}

fn progress(board: &Board, session: &Session) -> String {
    let doing = match board.empty().len() {
        _ if session.game.is_solved() => "solved".into(),
        left if session.game.trial.is_some() => format!("trying · {left} left"),
        left => format!("playing · {left} left"),
    };
    let time = clock_face(session.time_played());
    if session.settings.clock_hidden {
        doing
    } else if session.stopwatch.is_running() || session.game.is_solved() {
        format!("{doing} · {time}")
    } else {
        format!("{doing} · paused at {time}")
    }
}

/// Whether the player can see cells with one mark left, in a puzzle that is about more than those.
fn has_chore(session: &Session) -> bool {
    let game = &session.game;
    let marks = game.marks();
    session.settings.overlay.marks
        && game.board().empty().iter().any(|cell| marks[cell].len() == 1)
        && game.is_under_way()
        && !game.is_given_away_by_singles()
}

impl Play {
    pub(super) fn diagram(&self, session: &Session) -> Diagram {
        let game = session.game.in_hand();
        let pencilled = session.game.pencilled();
        let mut diagram = Diagram {
            marks: game.marks(),
            entries: game.progress.entries.filled() - pencilled,
            guesses: pencilled,
            cursor: Some(self.cursor.cell),
            selected: self.selection.cells(),
            ..session.diagram(&game.board())
        };
        diagram.picture.highlights = colours(game, &diagram);
        diagram
    }

    /// The cursor's digit wherever else it stands, and then whatever is wrong.
    fn highlights(&self, diagram: &Diagram) -> Vec<Highlight> {
        let grid = diagram.board.grid();
        let at_cursor = grid[self.cursor.cell].filter(|_| diagram.overlay.filter.is_none());
        let equal = grid
            .placed()
            .filter(|placed| Some(placed.digit) == at_cursor && placed.cell != self.cursor.cell);
        let clashing = grid.clashes().flat_map(|clash| clash.cells);
        let wrong = clashing.chain(self.wrong.iter().map(|claim| claim.candidate().cell));
        equal
            .map(|placed| Highlight::Shade(placed.cell, Role::Pattern))
            .chain(wrong.map(|cell| Highlight::Cell(cell, Role::Conflict)))
            .collect()
    }

    /// The digits that the cursor's row, column and box still need.
    fn missing(&self, n: &Narrator) -> Prose {
        let needs =
            n.board.geometry().houses_of(self.cursor.cell).into_iter().filter_map(|house| {
                let missing = n.board.missing(house);
                (!missing.is_empty())
                    .then(|| prose!(house ":\u{a0}" {Role::Possible.tag(n.run(missing))}))
            });
        Prose::join(needs, "   ")
    }

    fn status(&self, diagram: &Diagram, session: &Session) -> Explanation {
        let board = &diagram.board;
        let mut n = Narrator::new(board, diagram.symbols);
        let cell = self.cursor.cell;
        let in_trial = session.game.trial.is_some();
        let mut status = Explanation::titled(match (diagram.selected.len(), self.tool) {
            (count @ 1.., _) => format!("Selected: {}", counted(count, "cell")),
            (0, Tool::Pencil) => format!("Pencil marks: {cell}"),
            (0, Tool::Pen) if in_trial => format!("Your trial: {cell}"),
            (0, Tool::Pen) => format!("Your move: {cell}"),
        });
        let missing = self.missing(&n);
        if !missing.is_empty() {
            status = status.section("Needs", missing);
        }
        let clash = board.grid().clashes().next();
        if in_trial {
            let outcome = match board.contradiction() {
                Some(premise) if clash.is_none() => prose!("A dead end: " {n.broken(premise)} "."),
                _ if session.game.in_hand().is_solved() => prose!("It solves the puzzle."),
                _ => prose!("What you write now is in pencil."),
            };
            status = status.section("Trial", prose!(outcome " Press t to keep it or drop it."));
        }
        if let Some(solutions @ (Solutions::None | Solutions::Several)) =
            session.subject.solutions()
        {
            status = status.section("But", format!("This puzzle has {solutions}. Press d to find the typo, or e to edit the givens."));
        }
        if let Some(clash) = clash {
            let [first, second] = clash.cells;
            status = status.headline(Role::Conflict.tag(format!("{first} and {second} clash")));
        } else if !self.wrong.is_empty() {
            status = status.headline(Role::Conflict.tag(counted(self.wrong.len(), "mistake")));
        }
        for highlight in self.highlights(diagram) {
            n.highlight(highlight);
        }
        n.illustrate(status)
    }

    /// Puts the keys that matter now on the page, the most important first.
    fn offer_keys(&self, session: &Session, page: &mut Page) {
        use Action::*;
        page.labels = self.tool.labels().into();
        page.keys = if !self.selection.cells().is_empty() {
            page.labels.extend([(SYMBOLS, "mark"), (Close, "deselect")]);
            vec![SYMBOLS, ColourCells, ColourMarks, Close, Select, Erase]
        } else if session.game.trial.is_some() {
            page.labels.push((Trial, "keep or drop"));
            vec![SYMBOLS, Trial, FillSingles, GoTo, Undo, Pencil, Erase]
        } else if has_chore(session) {
            vec![SYMBOLS, GoTo, FillSingles, Pencil, Hint, Undo, Switch, ToggleMark, Light, Select]
        } else {
            vec![
                SYMBOLS,
                GoTo,
                Pencil,
                Hint,
                Undo,
                Switch,
                ToggleMark,
                Light,
                Select,
                ColourCells,
                Trial,
            ]
        };
    }

    pub(super) fn describe(&self, session: &Session) -> Page {
        let diagram = self.diagram(session);
        let mut page = Page {
            progress: progress(&diagram.board, session),
            buttons: digit_buttons(&diagram),
            ..session.page()
        };
        self.offer_keys(session, &mut page);
        let explanation = match (self.awaited, &self.hint) {
            (Some(awaited), _) => awaited.ask(session, &mut page),
            _ if session.game.is_solved() => congratulate(session, &mut page),
            (_, Hint::Given { advice, nudge }) if !advice.nudges.is_empty() => {
                page.keys = vec![Action::Hint, SYMBOLS, Action::GoTo, Action::Close];
                page.labels.push((Action::Hint, "tell me more"));
                match advice.remedy {
                    Some(Remedy::Retract(_)) => page.keys.insert(1, Action::LastRight),
                    _ => page.keys.push(Action::Lesson),
                }
                advice.nudges[*nudge].clone()
            }
            (_, Hint::Coming(_)) => Explanation::titled("Looking for a hint…"),
            _ => self.status(&diagram, session),
        };
        let colours = diagram.picture.highlights.clone();
        Bookmark::Overview.show(&explanation, diagram, session, &mut page);
        if let Some(diagram) = &mut page.diagram {
            // The grid stays calm: only what is shaded has its name picked out.
            diagram.named.clear();
            diagram.picture.highlights.splice(..0, colours);
        }
        page
    }
}
