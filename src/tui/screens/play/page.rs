//! What the player's screen says, and which keys it offers.

use super::combinations::Listing;
use super::ending::{clock_face, congratulate};
use super::status::status;
use super::{Awaited, Hand, Hint, Play, Tool, WITH_CAGES};
use crate::explain::{Colour, Diagram, Explanation, Filter, Highlight, Role, prose};
use crate::grid::{Board, Candidate, CellSet, Crayon, Digit, Rule};
use crate::play::sums::Reckoning;
use crate::play::{Game, Remedy};
use crate::tui::bookmark::Bookmark;
use crate::tui::keymap::{Action, SYMBOLS};
use crate::tui::page::{Button, Page};
use crate::tui::session::Session;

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

/// The digits that are still to be placed. A click is that digit's key.
fn digit_buttons(diagram: &Diagram) -> Vec<Button> {
    let Diagram { board, symbols, overlay, .. } = diagram;
    let button = |digit: Digit| {
        let symbol = symbols.show(digit);
        let is_lit = overlay.filter == Some(Filter::Digit(digit));
        let role = if is_lit { Role::House } else { Role::Possible };
        let is_done = board.grid().cells_with(digit).len() >= board.shape().side();
        let label = if is_done { prose!({ "·".repeat(symbol.len()) }) } else { role.tag(symbol) };
        let key = symbols.compact().show(digit).chars().next()?;
        Some(Button { label, action: Action::Symbol(key) })
    };
    // It comes last, so that in a narrow panel the digits keep a line to themselves.
    let caption = Button { label: "still to place (click one)".into(), action: Action::Tick };
    board.shape().digits().iter().filter_map(button).chain([caption]).collect()
}

fn progress(board: &Board, session: &Session) -> String {
    let doing = match board.empty().len() {
        _ if session.game.is_solved() => "solved".into(),
        left if session.game.trial.is_some() => format!("trying · {left} left"),
        left => format!("playing · {left} left"),
    };
    let time = clock_face(session.game.time_played());
    if session.settings.clock_hidden {
        doing
    } else if session.game.is_clock_running() || session.game.is_solved() {
        format!("{doing} · {time}")
    } else {
        format!("{doing} · paused at {time}")
    }
}

/// The one key that the state of the game calls for. `i` takes over the chore of cells with one mark
/// left, in a puzzle that is about more than those.
fn timely_key(session: &Session) -> Action {
    let (game, marks) = (&session.game, session.game.marks());
    let sees_single = session.settings.overlay.marks
        && game.board().empty().iter().any(|cell| marks[cell].len() == 1);
    match game.is_under_way() {
        true if sees_single && !game.is_given_away_by_singles() => Action::FillSingles,
        true => Action::Undo,
        false => Action::Switch,
    }
}

pub fn diagram(hand: &Hand, session: &Session) -> Diagram {
    let game = session.game.in_hand();
    let pencilled = session.game.pencilled();
    let mut diagram = Diagram {
        marks: game.marks(),
        unmarked: CellSet::EMPTY,
        entries: game.progress.entries.filled() - pencilled,
        guesses: pencilled,
        cursor: Some(hand.cell()),
        selected: hand.selection.cells(),
        ..session.diagram(&game.board())
    };
    diagram.picture.highlights = colours(game, &diagram);
    diagram
}

/// Puts the keys that matter now on the page, the most important first.
fn offer_keys(hand: &Hand, session: &Session, page: &mut Page) {
    use Action::*;
    if hand.tool == Tool::Pencil {
        page.labels = vec![(SYMBOLS, "mark"), (Pencil, "pen")];
    }
    let keys = if !hand.selection.cells().is_empty() {
        page.labels.extend((!hand.is_past_sum(session)).then_some((SYMBOLS, "mark")));
        page.labels.extend([(Close, "deselect"), (SelectGroup, "more")]);
        vec![Close, Select, ColourCells, ColourMarks, Erase]
    } else if session.game.trial.is_some() {
        page.labels.push((Trial, "keep or drop"));
        vec![Trial, Erase, FillSingles, Undo, Pencil, GoTo]
    } else {
        let rarer = [GoTo, Undo, Switch, ToggleMark, Light, Select, ColourCells, Trial];
        [&[Erase, Hint, Pencil, ToggleMarks, timely_key(session)], &rarer[..]].concat()
    };
    let cages = WITH_CAGES.into_iter().filter(|_| session.game.puzzle.rules().has(Rule::Killer));
    for key in [SYMBOLS].into_iter().chain(cages).chain(keys) {
        page.keys.extend((!page.keys.contains(&key)).then_some(key));
    }
}

/// Puts the combinations of the cursor's cage first in the panel, where they keep their place.
fn list_combinations(hand: &Hand, pointer: Option<usize>, game: &Game, page: &mut Page) {
    if let Some(listing) = Listing::at(hand.cell(), game) {
        page.panel.paragraphs.insert(0, listing.paragraph(pointer, game));
    }
}

/// Adds what a killer player needs: the cage's combinations, or else the sum of the selection.
fn add_sums(hand: &Hand, game: &Game, page: &mut Page) {
    let (rules, selected) = (game.puzzle.rules(), hand.selection.cells());
    let cage = rules.cage_of(hand.cell()).map(|id| rules.cage(id).cells);
    if selected.is_empty() || Some(selected) == cage {
        return list_combinations(hand, None, game, page);
    }
    let Some(diagram) = page.diagram.as_mut().filter(|_| rules.has(Rule::Killer)) else { return };
    let Reckoning { sentences, left_over } = Reckoning::of(&diagram.board, selected);
    for (cells, role) in left_over {
        diagram.selected -= cells;
        diagram.picture.highlights.extend(cells.iter().map(|cell| Highlight::Shade(cell, role)));
    }
    for (label, text) in sentences {
        page.panel.add(label, text);
    }
}

pub fn describe(play: &Play, session: &Session) -> Page {
    let diagram = diagram(&play.hand, session);
    let mut page = Page {
        progress: progress(&diagram.board, session),
        buttons: digit_buttons(&diagram),
        ..session.page()
    };
    offer_keys(&play.hand, session, &mut page);
    let mut is_plain = false;
    let explanation = match (play.awaited, &play.hint) {
        (Some(awaited), _) => awaited.ask(session, &mut page),
        _ if session.game.is_solved() => congratulate(session, &mut page),
        // A hint waits behind a sum, which it may well have asked for.
        (_, Hint::Given { advice, nudge })
            if !advice.nudges.is_empty() && !play.hand.selection.is_sum() =>
        {
            let is_killer = diagram.board.rules().has(Rule::Killer);
            let aid = if is_killer { Action::SelectGroup } else { Action::ToggleMarks };
            page.keys = vec![Action::Hint, SYMBOLS, aid, Action::Close];
            page.labels.push((Action::Hint, "tell me more"));
            match advice.remedy {
                Some(Remedy::Retract(_)) => page.keys.insert(1, Action::LastRight),
                _ => page.keys.push(Action::Lesson),
            }
            advice.nudges[*nudge].clone()
        }
        (_, Hint::Coming(_)) => Explanation::titled("Looking for a hint…"),
        _ => {
            is_plain = true;
            status(&play.hand, &play.checker.wrong, &diagram, session)
        }
    };
    let colours = diagram.picture.highlights.clone();
    Bookmark::Overview.show(&explanation, diagram, session, &mut page);
    if let Some(diagram) = &mut page.diagram {
        diagram.picture.highlights.splice(..0, colours);
    }
    let game = session.game.in_hand();
    if let Some(Awaited::Combination(pointer)) = play.awaited {
        list_combinations(&play.hand, Some(pointer), game, &mut page);
    } else if is_plain {
        add_sums(&play.hand, game, &mut page);
    }
    page
}
