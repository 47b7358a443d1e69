//! Keys that need a second key: a digit, a colour, or a yes.

use super::writing::{toggle_mark, typed_digit};
use super::{Hand, combinations};
use crate::explain::{Colour, Explanation, Filter, Role, counted, prose};
use crate::grid::{Crayon, Digit};
use crate::play::game::Marking;
use crate::play::singles::is_dead_end;
use crate::tui::keymap::{Action, MOVE, SYMBOLS};
use crate::tui::page::{Button, Page};
use crate::tui::session::Session;

#[derive(Clone, Copy)]
pub enum Awaited {
    DigitToLight,
    MarkToToggle,
    CellColour,
    MarkToColour,
    MarkColour(Digit),
    /// Which of the cage's combinations to strike out, with the index of the one that is pointed at.
    Combination(usize),
    /// Whether to keep the trial or drop it. One that has come to a dead end can only be dropped.
    TrialsEnd,
    /// Whether to go on with an action that gives the solution away.
    Consent(Action),
}

fn key_of(crayon: Crayon) -> char {
    char::from(b'1' + crayon.index() as u8)
}

impl Awaited {
    /// Any other key drops the question, and does what it always does.
    pub fn is_answered_by(self, action: Action) -> bool {
        match (self, action) {
            (_, Action::Close) => true,
            (Self::TrialsEnd, _) => {
                matches!(action, Action::Accept | Action::Erase | Action::Backspace)
            }
            (Self::Combination(_), _) => {
                use Action::*;
                matches!(action, Move(_) | Select | Strike(_) | Symbol(_) | Accept | Combinations)
            }
            (Self::Consent(_), _) => action == Action::Accept,
            _ => matches!(action, Action::Symbol(_)),
        }
    }

    /// Takes an action that answers it, and returns the next question if there is one.
    pub fn answer(self, answer: Action, hand: &mut Hand, session: &mut Session) -> Option<Self> {
        match (self, answer) {
            (_, Action::Close) => {}
            (Self::Combination(pointer), _) => {
                let pointer = combinations::follow(answer, pointer, hand.cell(), session);
                return pointer.map(Self::Combination);
            }
            (Self::TrialsEnd, Action::Accept) if !is_dead_end(&session.game.in_hand().board()) => {
                session.play().keep_trial()
            }
            (Self::TrialsEnd, _) => session.play().trial = None,
            (_, Action::Symbol(key)) => return self.answer_with_key(key, hand, session),
            _ => {}
        }
        None
    }

    fn answer_with_key(self, key: char, hand: &mut Hand, session: &mut Session) -> Option<Self> {
        let crayon = Crayon::ALL.into_iter().find(|&crayon| key_of(crayon) == key);
        match (self, typed_digit(key, session), crayon) {
            (Self::DigitToLight, Some(digit), _) => {
                session.settings.overlay.filter = Some(Filter::Digit(digit));
            }
            (Self::MarkToToggle, Some(digit), _) => toggle_mark(hand.targets(), digit, session),
            (Self::MarkToColour, Some(digit), _) => {
                if hand.targets().intersects(session.game.in_hand().marked_with(digit)) {
                    return Some(Self::MarkColour(digit));
                }
                session.say("There is no such mark here.");
            }
            (Self::CellColour, _, Some(crayon)) => {
                session.edit(|game| game.colour_cells(hand.targets(), crayon));
            }
            (Self::MarkColour(digit), _, Some(crayon)) => {
                session.edit(|game| game.colour_marks(hand.targets(), digit, crayon));
            }
            (Self::CellColour | Self::MarkColour(_), ..) => return Some(self),
            _ => {}
        }
        None
    }

    /// Puts the keys that answer it on the page, and returns the question.
    pub fn ask(self, session: &Session, page: &mut Page) -> Explanation {
        let question = |title: &str, text: &str| Explanation::titled(title).section("Next", text);
        page.keys = vec![Action::Close];
        page.labels.push((Action::Close, "cancel"));
        let mut offer = |action, label| {
            page.keys.insert(0, action);
            page.labels.push((action, label));
        };
        match self {
            Self::DigitToLight => {
                offer(SYMBOLS, "light");
                question("Light which digit?", "Press it. Then . and , go to the cells with it.")
            }
            Self::MarkToToggle => {
                offer(SYMBOLS, "mark");
                question("Which mark?", "Press a digit to take its mark away, or to put it there.")
            }
            Self::MarkToColour => {
                offer(SYMBOLS, "mark");
                question("Colour which mark?", "Press its digit, or click it.")
            }
            Self::CellColour | Self::MarkColour(_) => {
                page.buttons = Crayon::ALL.map(crayon_button).into();
                question("Which colour?", "Press its number. The same colour again takes it off.")
            }
            Self::Combination(_) => {
                let mut text = "Space strikes one out, or brings it back. A digit does so for all that have it.".to_string();
                if session.game.in_hand().marking == Marking::ByHand {
                    offer(Action::Accept, "pencil in");
                    text += " Enter pencils the rest in.";
                }
                offer(Action::Select, "strike out");
                offer(MOVE, "choose");
                page.labels.push((Action::Close, "done"));
                question("Strike out which?", &text)
            }
            Self::TrialsEnd if is_dead_end(&session.game.in_hand().board()) => {
                offer(Action::Accept, "drop it");
                question("Drop this trial?", "It has come to a dead end. Enter drops it.")
            }
            Self::TrialsEnd => {
                offer(Action::Erase, "drop it");
                offer(Action::Accept, "keep it");
                let digits = counted(session.game.pencilled().len(), "digit");
                let text = format!("It has {digits} in pencil. Enter keeps it. Del drops it.");
                question("Keep this trial?", &text)
            }
            Self::Consent(action) => {
                offer(Action::Accept, "show me");
                page.labels.push((Action::Close, "keep playing"));
                let (title, what) = match action {
                    Action::Switch => ("Leave your game?", "The walkthrough shows the answers."),
                    Action::All => ("List every step?", "The list shows what each one settles."),
                    Action::FillSingles => ("Fill in every single?", "That solves the puzzle."),
                    _ => ("Show the solution?", "Your game stays as it is."),
                };
                question(title, &format!("{what} Press Enter to see, or Esc to keep playing."))
            }
        }
    }
}

fn crayon_button(crayon: Crayon) -> Button {
    let colour = Colour::of_crayon(crayon);
    let label = prose!({key_of(crayon).to_string()} " " {colour.sign().repeat(3)});
    Button { label: Role::Group(colour).tag(label), action: Action::Symbol(key_of(crayon)) }
}
