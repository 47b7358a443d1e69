//! Keys that need a second key: a digit, a colour, or a yes.

use super::Play;
use super::writing::typed_digit;
use crate::explain::{Colour, Explanation, Filter, Role, counted, prose};
use crate::grid::{Crayon, Digit};
use crate::tui::keymap::{Action, SYMBOLS};
use crate::tui::page::{Button, Page};
use crate::tui::screens::Nav;
use crate::tui::session::Session;

#[derive(Clone, Copy)]
pub enum Awaited {
    DigitToLight,
    MarkToToggle,
    CellColour,
    MarkToColour,
    MarkColour(Digit),
    /// Whether to keep the trial or drop it.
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
            (Self::Consent(_), _) => action == Action::Accept,
            _ => matches!(action, Action::Symbol(_)),
        }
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
                question(
                    "Light which digit?",
                    "Press it. Then . and , go to the cells that have it.",
                )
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
            Self::TrialsEnd => {
                offer(Action::Erase, "drop it");
                offer(Action::Accept, "keep it");
                let digits = counted(session.game.pencilled().len(), "digit");
                let text = format!(
                    "It has {digits} in pencil. Enter keeps it all, as one move. Del drops it."
                );
                question("Keep this trial?", &text)
            }
            Self::Consent(action) => {
                offer(Action::Accept, "show me");
                page.labels.push((Action::Close, "keep playing"));
                let (title, what) = match action {
                    Action::Switch => ("Leave your game?", "The walkthrough shows the answers."),
                    Action::All => ("List every step?", "The list shows what each one settles."),
                    Action::FillSingles => {
                        ("Fill in every single?", "They solve the whole puzzle.")
                    }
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

impl Play {
    pub(super) fn wait_for(&mut self, awaited: Awaited) -> Nav {
        self.awaited = Some(awaited);
        Nav::Stay
    }

    pub(super) fn answer(
        &mut self,
        awaited: Awaited,
        answer: Action,
        session: &mut Session,
    ) -> Nav {
        match (awaited, answer) {
            (_, Action::Close) => Nav::Stay,
            (Awaited::Consent(action), _) => self.perform(action, session),
            (Awaited::TrialsEnd, Action::Accept) => {
                session.play().keep_trial();
                self.moved(session)
            }
            (Awaited::TrialsEnd, _) => {
                session.play().trial = None;
                self.moved(session)
            }
            (_, Action::Symbol(key)) => self.answer_with_key(awaited, key, session),
            _ => Nav::Stay,
        }
    }

    fn answer_with_key(&mut self, awaited: Awaited, key: char, session: &mut Session) -> Nav {
        let crayon = Crayon::ALL.into_iter().find(|&crayon| key_of(crayon) == key);
        match (awaited, typed_digit(key, session), crayon) {
            (Awaited::DigitToLight, Some(digit), _) => {
                session.settings.overlay.filter = Some(Filter::Digit(digit));
            }
            (Awaited::MarkToToggle, Some(digit), _) => self.toggle_mark(digit, session),
            (Awaited::MarkToColour, Some(digit), _) => {
                if self.targets().intersects(session.game.in_hand().marked_with(digit)) {
                    return self.wait_for(Awaited::MarkColour(digit));
                }
                session.say("There is no such mark here.");
            }
            (Awaited::CellColour, _, Some(crayon)) => {
                let cells = self.targets();
                self.edit(session, |game| game.colour_cells(cells, crayon));
            }
            (Awaited::MarkColour(digit), _, Some(crayon)) => {
                let cells = self.targets();
                self.edit(session, |game| game.colour_marks(cells, digit, crayon));
            }
            (Awaited::CellColour | Awaited::MarkColour(_), ..) => return self.wait_for(awaited),
            _ => {}
        }
        Nav::Stay
    }
}
