//! Takes over the terminal, and gives it back on every way out.

use std::io::{self, BufWriter, Stdout, stdout};
use std::mem::ManuallyDrop;
use std::sync::atomic::{AtomicBool, Ordering};
use std::sync::mpsc::Sender;
use std::{panic, process, thread};

use crossterm::clipboard::CopyToClipboard;
use crossterm::event::{self, DisableBracketedPaste, DisableMouseCapture, EnableBracketedPaste};
use crossterm::terminal::{self, EnterAlternateScreen, LeaveAlternateScreen};
use crossterm::{cursor, execute};
use ratatui::backend::CrosstermBackend;
use ratatui::{Frame, Terminal};

/// Everything that can wake the tutor.
pub enum Event {
    Input(event::Event),
    /// Background work has a result.
    Wake,
    Tick,
    /// The process was stopped, and runs again.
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
        let tty = Self { terminal: ManuallyDrop::new(Terminal::new(backend)?), has_mouse: false };
        take()?;
        // Detached, because `read` never returns once the terminal has closed.
        thread::spawn(move || {
            while let Ok(input) = event::read() {
                // Capture reports every movement of the mouse; only clicks are worth waking for.
                if input.as_mouse_event().is_none_or(|mouse| mouse.kind.is_down()) {
                    let _ = events.send(Event::Input(input));
                }
            }
            let _ = events.send(Event::Ended);
        });
        Ok(tty)
    }

    pub fn draw(&mut self, render: impl FnOnce(&mut Frame)) -> io::Result<()> {
        self.terminal.draw(render).map(drop)
    }

    pub fn capture_mouse(&mut self, wanted: bool) -> io::Result<()> {
        match (std::mem::replace(&mut self.has_mouse, wanted), wanted) {
            (false, true) => execute!(stdout(), event::EnableMouseCapture),
            (true, false) => execute!(stdout(), DisableMouseCapture),
            _ => Ok(()),
        }
    }

    /// Uses OSC 52, which also works over ssh. No answer tells whether the terminal obeyed.
    pub fn copy(&mut self, text: &str) -> io::Result<()> {
        execute!(stdout(), CopyToClipboard::to_clipboard_from(text))
    }

    /// Takes the terminal afresh, and forgets what was on it.
    pub fn repaint(&mut self) -> io::Result<()> {
        give_back();
        take()?;
        self.has_mouse = false;
        // `clear` would ask for the cursor's position, and wait for an answer.
        let size = self.terminal.size()?;
        self.terminal.resize(size.into())
    }

    /// Does what Ctrl-Z does outside raw mode, and returns when the job is resumed.
    pub fn suspend(&mut self) -> io::Result<()> {
        give_back();
        #[cfg(unix)]
        rustix::process::kill_current_process_group(rustix::process::Signal::TSTP)?;
        self.repaint()
    }
}

impl Drop for Tty {
    fn drop(&mut self) {
        give_back();
    }
}

fn take() -> io::Result<()> {
    terminal::enable_raw_mode()?;
    TAKEN.store(true, Ordering::SeqCst);
    execute!(stdout(), EnterAlternateScreen, cursor::Hide)?;
    // Old Windows consoles have no bracketed paste; the tutor works without it.
    let _ = execute!(stdout(), EnableBracketedPaste);
    Ok(())
}

/// Safe to call twice, and on a terminal that has gone.
fn give_back() {
    if TAKEN.swap(false, Ordering::SeqCst) {
        let _ = execute!(stdout(), DisableMouseCapture);
        let _ = execute!(stdout(), DisableBracketedPaste);
        let _ = execute!(stdout(), LeaveAlternateScreen, cursor::Show);
        let _ = terminal::disable_raw_mode();
    }
}

#[cfg(unix)]
pub fn watch_signals(events: Sender<Event>) -> io::Result<()> {
    use rustix::event::{PollFd, PollFlags, poll};
    use signal_hook::consts::{SIGCONT, SIGHUP, SIGINT, SIGQUIT, SIGTERM};

    let mut signals =
        signal_hook::iterator::Signals::new([SIGTERM, SIGHUP, SIGINT, SIGQUIT, SIGCONT])?;
    let hangup = events.clone();
    thread::spawn(move || {
        for signal in &mut signals {
            let _ = events.send(if signal == SIGCONT { Event::Resumed } else { Event::Ended });
        }
    });
    // A closing terminal signals only its shell, which need not pass the signal on.
    thread::spawn(move || {
        let output = stdout();
        let mut watched = [PollFd::new(&output, PollFlags::empty())];
        while poll(&mut watched, None) == Err(rustix::io::Errno::INTR) {}
        if watched[0].revents().contains(PollFlags::HUP) {
            let _ = hangup.send(Event::Ended);
        }
    });
    Ok(())
}

#[cfg(not(unix))]
pub fn watch_signals(_events: Sender<Event>) -> io::Result<()> {
    Ok(())
}
