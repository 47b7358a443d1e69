//! The tutor, driven by key sequences.

mod drawing;
mod finding;
mod killer;
mod learning;
mod notes;
mod open;
mod pictures;
mod playing;
mod random;
mod returning;
mod routes;
mod saving;
mod searching;
mod sharing;
mod unsaved;
mod variants;
mod watching;

use std::fmt::Write;
use std::rc::Rc;
use std::sync::mpsc::{self, Receiver};
use std::time::{Duration, Instant, SystemTime};

use crossterm::event::{
    Event, KeyCode, KeyEvent, KeyModifiers, MouseButton, MouseEvent, MouseEventKind,
};
use itertools::Itertools;
use ratatui::buffer::Buffer;
use ratatui::layout::Rect;
use tempfile::TempDir;

use super::theme::{Charset, Palette, Theme};
use super::{App, Collection, Host, Purpose, Session, Waker, terminal};
use crate::generate;
use crate::grid::{Candidate, Cell, Symbols};
use crate::input::{Input, Proofreader, bundled, load, load_for};
use crate::store::{Saved, Store};
use crate::testing::{DIAGONAL_WINDOKU, JIGSAW, KILLER, SMALL_KILLER, solution_of};

/// The most rounds of keys that any test needs to get somewhere.
const MOST_PRESSES: usize = 1000;
/// Background work that takes this long is taken to hang.
const HANG: Duration = Duration::from_secs(300);

struct Tutor {
    app: App,
    events: Receiver<terminal::Event>,
    buffer: Buffer,
    home: Rc<TempDir>,
}

fn input(puzzle: &str) -> Input {
    bundled::named(puzzle).map_or_else(|| Input::Text(puzzle.into()), Input::Bundled)
}

impl Tutor {
    /// Opens a bundled puzzle's name, or a puzzle's text, at 80×24.
    fn open(puzzle: &str) -> Self {
        Self::start(&input(puzzle), Purpose::Puzzle, Rc::new(tempfile::tempdir().unwrap()))
    }

    /// A second tutor with the same saved data.
    fn another(&self, puzzle: &str, purpose: Purpose) -> Self {
        Self::start(&input(puzzle), purpose, self.home.clone())
    }

    /// The tutor again, with the same saved data, once this one has ended.
    fn restart(self, puzzle: &str) -> Self {
        let home = self.home.clone();
        drop(self);
        Self::start(&input(puzzle), Purpose::Puzzle, home)
    }

    fn start(input: &Input, purpose: Purpose, home: Rc<TempDir>) -> Self {
        let collection =
            Collection::open(load_for(input, Default::default(), Proofreader::Person)).unwrap();
        let (sender, events) = mpsc::channel();
        let host = Host::new(Theme::new(Palette::Dark, Charset::Unicode), 1);
        host.clock.set(SystemTime::now());
        let store = Store::at(&home.path().join("data"));
        let session = Session::new(collection, store, host, Waker::new(sender));
        let app = super::start(session, purpose);
        let mut tutor = Self { app, events, buffer: Buffer::default(), home };
        tutor.resize(80, 24);
        tutor
    }

    fn themed(mut self, palette: Palette, charset: Charset) -> Self {
        self.app.session.host.theme = Theme::new(palette, charset);
        self.settle();
        self
    }

    fn resize(&mut self, width: u16, height: u16) -> &mut Self {
        self.buffer = Buffer::empty(Rect::new(0, 0, width, height));
        self.send(Event::Resize(width, height))
    }

    /// Presses keys that are named apart by spaces. Any other word is typed letter by letter.
    fn press(&mut self, keys: &str) -> &mut Self {
        self.press_with(KeyModifiers::NONE, keys)
    }

    /// Runs an action through the menu, by words of its line there.
    #[track_caller]
    fn run(&mut self, words: &str) -> &mut Self {
        let screen = self.press("/").paste(words).screen().to_lowercase();
        let chosen = screen.lines().find(|line| line.trim_start().starts_with(['›', '>']));
        assert!(chosen.is_some_and(|line| line.contains(words)), "no {words:?} on:\n{screen}");
        self.press("Enter")
    }

    /// Presses keys until the tutor has arrived, which it may have already. Fails if it never does.
    #[track_caller]
    fn press_until(&mut self, keys: &str, mut arrived: impl FnMut(&mut Self) -> bool) -> &mut Self {
        for _ in 0..MOST_PRESSES {
            if arrived(self) {
                return self;
            }
            self.press(keys);
        }
        panic!("{keys} was pressed {MOST_PRESSES} times, and led only to:\n{}", self.screen());
    }

    fn press_with(&mut self, modifiers: KeyModifiers, keys: &str) -> &mut Self {
        for code in keys.split_whitespace().flat_map(key_codes) {
            self.send(Event::Key(KeyEvent::new(code, modifiers)));
        }
        self
    }

    fn paste(&mut self, text: &str) -> &mut Self {
        self.send(Event::Paste(text.into()))
    }

    fn click(&mut self, column: u16, row: u16) -> &mut Self {
        let kind = MouseEventKind::Down(MouseButton::Left);
        self.send(Event::Mouse(MouseEvent { kind, column, row, modifiers: KeyModifiers::NONE }))
    }

    /// Goes to a cell such as `r1c2`, in a game.
    fn go(&mut self, cell: &str) -> &mut Self {
        self.press("g").press(&cell.replace(['r', 'c'], ""))
    }

    /// Walks the cursor to a cell.
    fn visit(&mut self, cell: Cell) -> &mut Self {
        self.press_until("↓", |tutor| tutor.app.cursor().unwrap().row() == cell.row())
            .press_until("→", |tutor| tutor.app.cursor() == Some(cell))
    }

    /// Moves to the cell and presses the digit's key.
    fn write(&mut self, Candidate { cell, digit }: Candidate) -> &mut Self {
        self.visit(cell).press(Symbols::Standard.show(digit))
    }

    /// Fills the game's first empty cell rightly.
    fn make_a_move(&mut self) -> &mut Self {
        self.write(self.answers()[0])
    }

    /// The saved games, the latest first.
    fn saved(&self) -> Vec<Saved> {
        self.app.session.keeper.store().games(None).map(Result::unwrap).collect()
    }

    /// The open puzzle's true digit in each empty cell of the game.
    fn answers(&self) -> Vec<Candidate> {
        let (game, board) = (&self.app.session.game, self.app.session.game.board());
        let solution = solution_of(&game.puzzle.start());
        solution.placed().filter(|placed| board.empty().contains(placed.cell)).collect()
    }

    /// A mark that clashes with nothing, but is not its cell's true digit.
    fn false_mark(&self) -> Candidate {
        let (board, answers) = (self.app.session.game.board(), self.answers());
        board.all_marks().candidates(board.shape()).find(|mark| !answers.contains(mark)).unwrap()
    }

    /// Moves the clock on.
    fn wait(&mut self, seconds: u64) -> &mut Self {
        let clock = &self.app.session.host.clock;
        clock.set(clock.now() + Duration::from_secs(seconds));
        self
    }

    fn send(&mut self, event: Event) -> &mut Self {
        self.app.handle(event);
        self.settle()
    }

    /// Waits for background work, and draws.
    fn settle(&mut self) -> &mut Self {
        let began = Instant::now();
        while self.app.is_busy()
            || self.app.session.subject.file.as_ref().is_some_and(Collection::is_reading)
        {
            assert!(began.elapsed() < HANG, "still busy on:\n{}", self.draw().screen());
            let _ = self.events.recv_timeout(Duration::from_millis(5));
            self.app.poll();
        }
        self.app.session.save();
        self.draw()
    }

    fn draw(&mut self) -> &mut Self {
        self.buffer.reset();
        self.app.draw(&mut self.buffer);
        self
    }

    fn screen(&self) -> String {
        let rows = self.buffer.content.chunks(self.buffer.area.width.max(1).into());
        rows.map(|row| row.iter().map(|cell| cell.symbol()).join("").trim_end().to_string())
            .join("\n")
    }

    /// The screen, then a letter for each character's style, then what the letters mean.
    fn styled(&self) -> String {
        let styles =
            self.buffer.content.iter().map(|c| (c.fg, c.bg, c.modifier)).unique().collect_vec();
        let letter = |index: usize| char::from(b'a' + index as u8);
        let mut text = self.screen() + "\n";
        for row in self.buffer.content.chunks(self.buffer.area.width.into()) {
            let styles = row
                .iter()
                .filter_map(|c| styles.iter().position(|&s| s == (c.fg, c.bg, c.modifier)));
            writeln!(text, "{}", styles.map(letter).join("")).unwrap();
        }
        for (index, style) in styles.iter().enumerate() {
            writeln!(text, "{} {style:?}", letter(index)).unwrap();
        }
        text
    }

    fn has(&self, words: &str) -> bool {
        // Text beside the grid wraps without it.
        let screen = self.screen();
        let beside = screen
            .lines()
            .filter_map(|line| line.rsplit(|c| ('─'..='╿').contains(&c)).next())
            .join(" ");
        [screen, beside].iter().any(|text| text.split_whitespace().join(" ").contains(words))
    }

    #[track_caller]
    fn shows(&mut self, words: &str) -> &mut Self {
        assert!(self.has(words), "expected {words:?} on:\n{}", self.screen());
        self
    }

    #[track_caller]
    fn lacks(&mut self, words: &str) -> &mut Self {
        assert!(!self.has(words), "did not expect {words:?} on:\n{}", self.screen());
        self
    }
}

fn key_codes(word: &str) -> Vec<KeyCode> {
    vec![match word {
        "→" => KeyCode::Right,
        "←" => KeyCode::Left,
        "↑" => KeyCode::Up,
        "↓" => KeyCode::Down,
        "Home" => KeyCode::Home,
        "End" => KeyCode::End,
        "PgUp" => KeyCode::PageUp,
        "PgDn" => KeyCode::PageDown,
        "Esc" => KeyCode::Esc,
        "Tab" => KeyCode::Tab,
        "Enter" => KeyCode::Enter,
        "Del" => KeyCode::Delete,
        "Backspace" => KeyCode::Backspace,
        "Space" => KeyCode::Char(' '),
        _ => return word.chars().map(KeyCode::Char).collect(),
    }]
}
