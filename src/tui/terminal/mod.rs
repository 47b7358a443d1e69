//! Takes over the terminal, and gives it back on every way out.

mod burst;
mod clipboard;
#[cfg(unix)]
mod decode;
#[cfg_attr(unix, path = "unix.rs")]
#[cfg_attr(windows, path = "windows.rs")]
mod host;
#[cfg(all(test, unix))]
mod tests;

use std::io::{self, BufWriter, Stdout, stdout};
use std::mem::ManuallyDrop;
use std::ops::ControlFlow;
use std::sync::atomic::{AtomicBool, Ordering};
use std::sync::mpsc::{self, Sender};
use std::{panic, process, thread};

use crossterm::event::{
    self, DisableBracketedPaste, DisableFocusChange, DisableMouseCapture, EnableBracketedPaste,
};
use crossterm::terminal::{self, Clear, ClearType, EnterAlternateScreen, LeaveAlternateScreen};
use crossterm::{cursor, execute};
use ratatui::backend::CrosstermBackend;
use ratatui::{Frame, Terminal};

use super::detect::Background;
use burst::Burst;
pub use clipboard::Clipboard;
use host::Host;

/// Everything that can wake the tutor.
pub enum Event {
    Input(event::Event),
    Burst(Burst),
    /// The terminal has told its background.
    #[cfg(unix)]
    Background(Background),
    /// Background work has a result.
    Wake,
    Tick,
    /// The process was stopped, and runs again.
    #[cfg_attr(windows, expect(dead_code, reason = "Windows does not stop processes"))]
    Resumed,
    /// The terminal has closed, or the process is asked to end.
    Ended,
}

static TAKEN: AtomicBool = AtomicBool::new(false);

/// The terminal, in raw mode until this is dropped.
pub struct Tty {
    // Its own drop would panic while reporting that a closed terminal has no cursor to show.
    terminal: ManuallyDrop<Terminal<CrosstermBackend<BufWriter<Stdout>>>>,
    has_mouse: bool,
    host: Host,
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
        let host = Host::listen(keyboard, events.clone()).inspect_err(|_| {
            let _ = terminal::disable_raw_mode();
        })?;
        thread::spawn(move || burst::relay(&arrivals, &events));
        let tty = Self { terminal, has_mouse: false, host };
        take()?;
        Ok(tty)
    }

    /// The terminal's background, if that is known at once.
    pub fn ask_background(&mut self) -> io::Result<Option<Background>> {
        self.host.ask_background()
    }

    pub fn draw(&mut self, render: impl FnOnce(&mut Frame)) -> io::Result<()> {
        self.terminal.draw(render).map(drop)
    }

    /// Changes of focus are reported along with the mouse.
    pub fn capture_mouse(&mut self, wanted: bool) -> io::Result<()> {
        match (std::mem::replace(&mut self.has_mouse, wanted), wanted) {
            (false, true) => {
                host::capture_mouse()?;
                execute!(stdout(), event::EnableFocusChange)
            }
            (true, false) => execute!(stdout(), DisableMouseCapture, DisableFocusChange),
            _ => Ok(()),
        }
    }

    /// Takes the terminal afresh after the job was stopped, unless the tutor is to end instead.
    pub fn resume(&mut self) -> io::Result<ControlFlow<()>> {
        self.host.await_foreground()?;
        if self.host.is_ending() {
            return Ok(ControlFlow::Break(()));
        }
        give_back();
        take()?;
        self.has_mouse = false;
        // `clear` would ask for the cursor's position, and wait for an answer.
        let size = self.terminal.size()?;
        self.terminal.resize(size.into()).map(ControlFlow::Continue)
    }

    /// Does what Ctrl-Z does outside raw mode, and returns when the job is resumed.
    pub fn suspend(&mut self) -> io::Result<ControlFlow<()>> {
        self.host.await_reply();
        give_back();
        self.host.stop()?;
        self.resume()
    }
}

impl Drop for Tty {
    fn drop(&mut self) {
        self.host.await_reply();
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

/// Safe to call twice, and on a terminal that has gone.
fn give_back() {
    if TAKEN.swap(false, Ordering::SeqCst) {
        let _ = execute!(stdout(), DisableMouseCapture);
        let _ = execute!(stdout(), DisableFocusChange, DisableBracketedPaste);
        let _ = execute!(stdout(), Clear(ClearType::All), cursor::MoveTo(0, 0));
        let _ = execute!(stdout(), LeaveAlternateScreen, cursor::Show);
        // In the background the modes are another job's, and setting them would stop this one.
        if !host::is_in_background() {
            let _ = terminal::disable_raw_mode();
        }
    }
}
