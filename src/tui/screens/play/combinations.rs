//! The combinations of the cursor's cage, and the keys that strike them out.

use itertools::Itertools;

use super::Awaited;
use super::writing::typed_digit;
use crate::explain::{Narrator, Role, counted, prose};
use crate::grid::{Board, CageId, Cell, Combination, DigitSet};
use crate::play::game::Marking;
use crate::play::journal::MadeBy;
use crate::play::{Game, cages};
use crate::tui::keymap::{Action, Direction};
use crate::tui::page::{Button, Paragraph};
use crate::tui::session::Session;

/// No cage of a 9×9 has more. A longer list is shown a page at a time.
const MOST_LISTED: usize = 12;
/// More digits than this are written without plus signs, or a dozen combinations would not fit.
const MOST_ADDED: usize = 3;

/// The combinations that a cage's digits and marks leave, struck out or not.
pub struct Listing {
    cage: CageId,
    board: Board,
    /// The digits that stand in the cage. The list leaves them out.
    placed: DigitSet,
    all: Vec<Combination>,
}

impl Listing {
    /// `None` unless the cell is in a cage that has an empty cell and a combination.
    pub fn at(cell: Cell, game: &Game) -> Option<Self> {
        let (cage, board) = (game.puzzle.rules().cage_of(cell)?, game.board());
        let cells = board.rules().cage(cage).cells;
        let placed = board.grid().digits_in(cells);
        let all = board.combinations(cage).map(|digits| Combination { cage, digits }).collect_vec();
        (cells.intersects(board.empty()) && !all.is_empty()).then_some(Self {
            cage,
            board,
            placed,
            all,
        })
    }

    /// `pointer` is the index of the one that the keys work on, if they do.
    pub fn paragraph(&self, pointer: Option<usize>, game: &Game) -> Paragraph {
        let n = Narrator::new(&self.board, game.puzzle.symbols);
        let cage = n.rules().cage(self.cage);
        let cells = counted((cage.cells & self.board.empty()).len(), "cell");
        let rest = cage.sum.saturating_sub(self.placed.sum());
        let to_go = if self.placed.is_empty() { "" } else { " to go" };
        let is_struck = |combination| game.progress.struck.contains(combination);
        let first = pointer.unwrap_or(0) / MOST_LISTED * MOST_LISTED;
        let remark = match self.all.len() {
            _ if self.all.iter().all(is_struck) => ", but every way is struck out".into(),
            ..=MOST_LISTED => String::new(),
            all => format!(", {} to {} of {all} ways", first + 1, all.min(first + MOST_LISTED)),
        };
        let button = |(index, combination): (usize, _)| {
            let &Combination { digits, .. } = combination;
            let digits = match digits - self.placed {
                few if few.len() <= MOST_ADDED => cages::added(few, n.symbols),
                many => n.run(many),
            };
            let label = if is_struck(combination) {
                prose!("✗" digits)
            } else {
                prose!(" " {Role::Possible.tag(digits)})
            };
            let lead = if pointer == Some(index) { Role::Pattern.tag("›") } else { " ".into() };
            Button { label: prose!(lead label), action: Action::Strike(*combination) }
        };
        let listed = self.all.iter().enumerate().skip(first).take(MOST_LISTED);
        Paragraph {
            label: "Cage".into(),
            text: prose!(rest to_go " in " cells remark),
            buttons: listed.map(button).collect(),
            ..Paragraph::default()
        }
    }
}

/// Hands the keys to the list, if there is one.
pub fn begin(cell: Cell, session: &mut Session) -> Option<Awaited> {
    let game = session.game.in_hand();
    session.say(match game.puzzle.rules().cage_of(cell).map(|id| game.puzzle.rules().cage(id)) {
        _ if Listing::at(cell, game).is_some() => return Some(Awaited::Combination(0)),
        Some(cage) if !cage.cells.intersects(game.board().empty()) => "This cage is full.".into(),
        Some(_) => "This cage has no combination left.".into(),
        None => format!("{cell} is in no cage."),
    });
    None
}

pub fn strike(combinations: &[Combination], session: &mut Session) {
    session.edit(|game| game.toggle_strikes(MadeBy::Player, combinations));
}

/// Takes a key for the list. Returns where its pointer is then, unless that is the end of it.
pub fn follow(action: Action, pointer: usize, cell: Cell, session: &mut Session) -> Option<usize> {
    let Listing { cage, placed, all, .. } = Listing::at(cell, session.game.in_hand())?;
    let current = *all.get(pointer)?;
    match action {
        Action::Move(Direction::Right | Direction::Down) => return Some((pointer + 1) % all.len()),
        Action::Move(_) => return Some((pointer + all.len() - 1) % all.len()),
        Action::Select => strike(&[current], session),
        Action::Strike(clicked) => {
            strike(&[clicked], session);
            return all.iter().position(|&listed| listed == clicked);
        }
        Action::Symbol(key) => {
            let digit = typed_digit(key, session);
            let has_it = |it: &Combination| digit.is_some_and(|d| (it.digits - placed).contains(d));
            match &all.iter().copied().filter(has_it).collect_vec()[..] {
                [] => session.say("No combination here has that digit."),
                having => strike(having, session),
            }
        }
        Action::Accept if session.game.in_hand().marking == Marking::ByHand => {
            session.edit(|game| game.note_cage(cage));
            session.settings.overlay.marks = true;
            session.settings.overlay.forget_digit();
            return None;
        }
        _ => return None,
    }
    Some(pointer)
}
