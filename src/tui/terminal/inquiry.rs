//! Questions to the terminal. Its replies come through our own decoder, in among the keys.

use std::io::{self, stdout};
use std::sync::Arc;
use std::sync::atomic::{AtomicBool, Ordering};
use std::sync::mpsc::{self, Receiver, Sender};
use std::time::{Duration, Instant};

use crossterm::cursor::MoveTo;
use crossterm::style::{Attribute, Print, SetAttribute};
use crossterm::terminal::{Clear, ClearType};
use crossterm::{execute, queue};

use super::answers::{ABILITIES, ATTRIBUTES, Answer, BACKGROUND, CHARACTER_SIZE, KITTY};
use crate::tui::detect::{Answers, background_matters, is_multiplexed};

/// How long the first screen waits for the answers, so that its look need not change.
const FIRST_SCREEN_WAIT: Duration = Duration::from_millis(250);
/// How long a terminal that may never answer is given.
const FIRST_PATIENCE: Duration = Duration::from_secs(1);
/// How long one that has answered before is given, with a picture ahead of the question.
const PATIENCE: Duration = Duration::from_secs(3);

pub struct Inquiry {
    replies: Receiver<Answer>,
    answers: Answers,
    /// Until when a reply is awaited.
    due: Option<Instant>,
    has_asked: Arc<AtomicBool>,
    /// Once the user is at work, the screen keeps its look.
    pub is_in_use: bool,
}

/// The other end of an inquiry, for the thread that reads the terminal.
pub struct Informant {
    pub replies: Sender<Answer>,
    /// Set with each question.
    #[cfg_attr(windows, expect(dead_code, reason = "the console is not asked"))]
    pub has_asked: Arc<AtomicBool>,
}

impl Inquiry {
    pub fn new() -> (Self, Informant) {
        let ((sender, replies), has_asked) = (mpsc::channel(), Arc::default());
        let informant = Informant { replies: sender, has_asked: Arc::clone(&has_asked) };
        let answers = Answers::default();
        (Self { replies, answers, due: None, has_asked, is_in_use: false }, informant)
    }

    /// Asks all that the first screen depends on, and waits a moment.
    pub fn begin(&mut self) -> io::Result<()> {
        if background_matters() {
            // A multiplexer would take kitty's question for a title.
            let kitty = if is_multiplexed() { "" } else { KITTY };
            // Some terminals print a question that they do not know.
            execute!(stdout(), SetAttribute(Attribute::Hidden))?;
            self.ask(&[BACKGROUND, CHARACTER_SIZE, ABILITIES, kitty].concat(), FIRST_PATIENCE)?;
            queue!(stdout(), SetAttribute(Attribute::Reset))?;
            execute!(stdout(), Clear(ClearType::All), MoveTo(0, 0))?;
            self.listen(FIRST_SCREEN_WAIT);
        }
        Ok(())
    }

    /// The reply shows that the terminal has caught up, and whether its font has changed.
    pub fn ask_again(&mut self) -> io::Result<()> {
        self.ask(CHARACTER_SIZE, PATIENCE)
    }

    /// A Windows console would hand the replies over as keys.
    fn ask(&mut self, questions: &str, patience: Duration) -> io::Result<()> {
        if cfg!(unix) {
            self.due = Some(Instant::now() + patience);
            self.has_asked.store(true, Ordering::SeqCst);
            execute!(stdout(), Print(questions), Print(ATTRIBUTES))?;
        }
        Ok(())
    }

    /// How much longer a reply is awaited, if one is.
    pub fn awaited(&self) -> Option<Duration> {
        self.due?.checked_duration_since(Instant::now())
    }

    /// All that has been answered so far.
    pub fn answers(&mut self) -> &Answers {
        while let Ok(answer) = self.replies.try_recv() {
            self.hear(answer);
        }
        &self.answers
    }

    /// Call it before the terminal is given back, or the shell would get the reply as keys.
    pub fn finish(&mut self) {
        self.listen(PATIENCE);
    }

    fn listen(&mut self, longest: Duration) {
        let began = Instant::now();
        while let Some(wait) = self.awaited()
            && let Ok(answer) =
                self.replies.recv_timeout(wait.min(longest.saturating_sub(began.elapsed())))
        {
            self.hear(answer);
        }
    }

    fn hear(&mut self, answer: Answer) {
        let is_timely = self.awaited().is_some() && !self.is_in_use;
        let answers = &mut self.answers;
        match answer {
            Answer::Background(..) if self.is_in_use => {}
            Answer::Background(palette, colour) => answers.background = Some((palette, colour)),
            Answer::Name(name) => answers.name = name,
            Answer::CharacterSize(size) => answers.character = Some(size),
            Answer::FineMouse => answers.has_fine_mouse = true,
            Answer::SixelColours(colours) => answers.sixel_colours = Some(colours),
            Answer::LargestSixel(size) => answers.largest_sixel = Some(size),
            Answer::Kitty => answers.has_kitty = true,
            Answer::Attributes { has_sixel } => {
                answers.has_sixel = has_sixel;
                answers.were_timely |= is_timely;
                self.due = None;
            }
        }
    }
}
