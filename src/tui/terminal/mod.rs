//! Takes over the terminal, and gives it back on every way out.

mod answers;
mod burst;
mod clipboard;
#[cfg(unix)]
mod decode;
#[cfg_attr(unix, path = "unix.rs")]
#[cfg_attr(windows, path = "windows.rs")]
mod host;
mod inquiry;
mod pictures;
#[cfg(all(test, unix))]
mod tests;

use std::io::{self, BufWriter, Stdout, Write, stdout};
use std::mem::{self, ManuallyDrop};
use std::ops::ControlFlow;
use std::sync::atomic::{AtomicBool, Ordering};
use std::sync::mpsc::{self, Sender};
use std::time::Duration;
use std::{panic, process, thread};

use crossterm::event::{
    self, DisableBracketedPaste, DisableFocusChange, DisableMouseCapture, EnableBracketedPaste,
};
use crossterm::style::Print;
use crossterm::terminal::{
    self, BeginSynchronizedUpdate, Clear, ClearType, EndSynchronizedUpdate, EnterAlternateScreen,
    LeaveAlternateScreen,
};
use crossterm::{cursor, execute, queue};
use ratatui::Terminal;
use ratatui::backend::CrosstermBackend;
use ratatui::buffer::Buffer;
use ratatui::layout::Position;

use super::theme::Theme;
use super::view::Trimmings;
use burst::Burst;
pub use clipboard::{Clipboard, copied_picture};
use host::Host;
use inquiry::Inquiry;
use pictures::{Backlog, Projector};

/// Everything that can wake the tutor.
pub enum Event {
    Input(event::Event),
    Burst(Burst),
    /// The terminal has said something about itself.
    #[cfg_attr(windows, expect(dead_code, reason = "the console is not asked"))]
    Answered,
    /// Background work has a result.
    Wake,
    Tick,
    /// The process was stopped, and runs again.
    #[cfg_attr(windows, expect(dead_code, reason = "Windows does not stop processes"))]
    Resumed,
    /// The terminal has closed, or the process is asked to end.
    Ended,
}

/// How the terminal reports the mouse.
#[derive(Clone, Copy, PartialEq, Eq)]
pub enum Mouse {
    /// It keeps the mouse, for selecting text.
    Free,
    InCharacters,
    InPixels,
}

const MOUSE_IN_PIXELS: &str = "\x1b[?1016h";
const MOUSE_NOT_IN_PIXELS: &str = "\x1b[?1016l";

static TAKEN: AtomicBool = AtomicBool::new(false);
/// Whether the terminal has been sent pictures that it keeps until they are deleted.
static LEAVES_TILES: AtomicBool = AtomicBool::new(false);

/// The terminal, in raw mode until this is dropped.
pub struct Tty {
    // Its own drop would panic while reporting that a closed terminal has no cursor to show.
    terminal: ManuallyDrop<Terminal<CrosstermBackend<BufWriter<Stdout>>>>,
    mouse: Mouse,
    host: Host,
    inquiry: Inquiry,
    projector: Projector,
    backlog: Backlog,
    /// Whether the next frame waits for a reply.
    is_behind: bool,
    /// Whether the screen may no longer show what was drawn.
    is_stale: bool,
}

impl Tty {
    pub fn enter(events: Sender<Event>) -> io::Result<Self> {
        // A panic on any thread is fatal: the interface cannot go on in a restored terminal.
        let report = panic::take_hook();
        panic::set_hook(Box::new(move |info| {
            give_back();
            report(info);
            process::exit(101);
        }));
        let backend = CrosstermBackend::new(BufWriter::with_capacity(1 << 16, stdout()));
        let terminal = ManuallyDrop::new(Terminal::new(backend)?);
        // A job that was started in the background stops here, while signals can still end it.
        terminal::enable_raw_mode()?;
        let (keyboard, arrivals) = mpsc::channel();
        let (inquiry, informant) = Inquiry::new();
        let host = Host::listen(keyboard, events.clone(), informant).inspect_err(|_| {
            let _ = terminal::disable_raw_mode();
        })?;
        thread::spawn(move || burst::relay(&arrivals, &events));
        let tty = Self {
            terminal,
            mouse: Mouse::Free,
            host,
            inquiry,
            projector: Projector::default(),
            backlog: Backlog::default(),
            is_behind: false,
            is_stale: false,
        };
        take()?;
        Ok(tty)
    }

    /// Asks the terminal what it can show. What it says too late for the first screen comes as
    /// [`Event::Answered`].
    pub fn inquire(&mut self) -> io::Result<()> {
        self.inquiry.begin()
    }

    /// The theme that suits the terminal, by all that it has said.
    pub fn theme(&mut self) -> Theme {
        Theme::detect(self.inquiry.answers())
    }

    /// From now on, no answer changes the screen's look.
    pub fn note_use(&mut self) {
        self.inquiry.is_in_use = true;
    }

    /// Terminals move or drop their pictures when the window or its font changes.
    pub fn note_resize(&mut self) {
        self.is_stale |= self.projector.has_shown();
    }

    /// Draws a frame, unless it has to wait for the terminal. Then this returns the longest wait,
    /// which [`Event::Answered`] cuts short.
    pub fn draw(
        &mut self,
        render: impl FnOnce(&mut Buffer) -> Trimmings,
    ) -> io::Result<Option<Duration>> {
        if self.is_stale && !self.is_behind {
            return self.catch_up();
        } else if let Some(longest) = self.inquiry.awaited().filter(|_| self.is_behind) {
            return Ok(Some(longest));
        }
        let mut buffer = Buffer::empty(self.terminal.size()?.into());
        let trimmings = render(&mut buffer);
        if self.backlog.is_long() && self.projector.would_send(trimmings.plate.as_ref()) {
            return self.catch_up();
        }
        self.is_behind = false;
        self.send(buffer, trimmings).map(|()| None)
    }

    fn catch_up(&mut self) -> io::Result<Option<Duration>> {
        (self.is_behind, self.backlog) = (true, Backlog::default());
        self.inquiry.ask_again()?;
        Ok(Some(self.inquiry.awaited().unwrap_or_default()))
    }

    fn send(&mut self, buffer: Buffer, Trimmings { cursor, plate }: Trimmings) -> io::Result<()> {
        let has_picture = plate.is_some();
        // Text and tiles then appear together, where the terminal knows how.
        let is_synchronised = has_picture || self.projector.has_shown();
        if is_synchronised {
            queue!(self.terminal.backend_mut(), BeginSynchronizedUpdate)?;
        }
        if mem::take(&mut self.is_stale) {
            self.start_afresh()?;
        }
        let mut pictures = Vec::new();
        self.projector.show(plate, &mut pictures)?;
        self.terminal.draw(|frame| {
            // If the window has changed since, an event says so and brings another frame.
            if frame.area() == buffer.area {
                *frame.buffer_mut() = buffer;
            }
            // A picture has a cursor of its own, so there the terminal's follows it unseen.
            if let Some(cursor) = cursor.filter(|_| !has_picture) {
                frame.set_cursor_position(cursor);
            }
        })?;
        if self.projector.has_tiles_to_delete() {
            LEAVES_TILES.store(true, Ordering::SeqCst);
        }
        self.backlog.add(pictures.len());
        let out = self.terminal.backend_mut();
        out.write_all(&pictures)?;
        if let Some(Position { x, y }) = cursor.filter(|_| has_picture) {
            queue!(out, cursor::MoveTo(x, y))?;
        }
        if is_synchronised {
            queue!(out, EndSynchronizedUpdate)?;
        }
        out.flush()
    }

    /// Empties the screen, so that the next frame is drawn whole.
    fn start_afresh(&mut self) -> io::Result<()> {
        self.projector.clear(self.terminal.backend_mut())?;
        // `clear` would ask for the cursor's position, and wait for an answer.
        let size = self.terminal.size()?;
        self.terminal.resize(size.into())
    }

    /// Changes of focus are reported along with the mouse.
    pub fn capture_mouse(&mut self, wanted: Mouse) -> io::Result<()> {
        let before = mem::replace(&mut self.mouse, wanted);
        if wanted == before {
            return Ok(());
        }
        if before != Mouse::Free {
            release_mouse()?;
        }
        if wanted != Mouse::Free {
            host::capture_mouse()?;
            execute!(stdout(), event::EnableFocusChange)?;
        }
        if wanted == Mouse::InPixels {
            execute!(stdout(), Print(MOUSE_IN_PIXELS))?;
        }
        Ok(())
    }

    /// Takes the terminal afresh after the job was stopped, unless the tutor is to end instead.
    pub fn resume(&mut self) -> io::Result<ControlFlow<()>> {
        self.host.await_foreground()?;
        if self.host.is_ending() {
            return Ok(ControlFlow::Break(()));
        }
        give_back();
        take()?;
        self.mouse = Mouse::Free;
        // A stopped job hears of no change to the window.
        self.note_resize();
        self.start_afresh().map(ControlFlow::Continue)
    }

    /// Does what Ctrl-Z does outside raw mode, and returns when the job is resumed.
    pub fn suspend(&mut self) -> io::Result<ControlFlow<()>> {
        self.inquiry.finish();
        give_back();
        self.host.stop()?;
        self.resume()
    }
}

impl Drop for Tty {
    fn drop(&mut self) {
        self.inquiry.finish();
        give_back();
    }
}

fn take() -> io::Result<()> {
    terminal::enable_raw_mode()?;
    TAKEN.store(true, Ordering::SeqCst);
    // Not every terminal has an alternate screen.
    execute!(stdout(), EnterAlternateScreen, Clear(ClearType::All), cursor::Hide)?;
    host::reset_keypad()?;
    // Old Windows consoles have no bracketed paste; the tutor works without it.
    let _ = execute!(stdout(), EnableBracketedPaste);
    Ok(())
}

fn release_mouse() -> io::Result<()> {
    if cfg!(unix) {
        execute!(stdout(), Print(MOUSE_NOT_IN_PIXELS))?;
    }
    execute!(stdout(), DisableFocusChange, DisableMouseCapture)
}

/// Safe to call twice, and on a terminal that has gone.
fn give_back() {
    if TAKEN.swap(false, Ordering::SeqCst) {
        // A panic may come in the middle of a frame.
        if thread::panicking() {
            let _ = execute!(stdout(), EndSynchronizedUpdate);
        }
        let _ = release_mouse();
        let _ = execute!(stdout(), DisableBracketedPaste);
        if LEAVES_TILES.swap(false, Ordering::SeqCst) {
            let _ = execute!(stdout(), Print(pictures::DELETE_ALL));
        }
        let _ = execute!(stdout(), Clear(ClearType::All), cursor::MoveTo(0, 0));
        let _ = execute!(stdout(), LeaveAlternateScreen, cursor::Show);
        // In the background the modes are another job's, and setting them would stop this one.
        if !host::is_in_background() {
            let _ = terminal::disable_raw_mode();
        }
    }
}
