//! Input, signals and job control on Linux and macOS.

use std::fs::File;
use std::io::{self, IsTerminal, Read, stdin, stdout};
use std::os::fd::AsFd;
use std::sync::Arc;
use std::sync::atomic::{AtomicBool, Ordering};
use std::sync::mpsc::{self, Receiver, RecvTimeoutError, Sender};
use std::time::{Duration, Instant};
use std::{mem, thread};

use crossterm::style::Print;
use crossterm::{event, execute, terminal};
use rustix::event::{PollFd, PollFlags, poll};
use rustix::io::Errno;
use rustix::process::{Signal, getpgrp, kill_current_process_group};
use signal_hook::consts::{SIGCONT, SIGHUP, SIGINT, SIGQUIT, SIGTERM, SIGTTIN, SIGWINCH};
use signal_hook::iterator::Signals;

use super::Event;
use super::burst::receive;
use super::decode::{Decoded, Decoder, QUERY};
use crate::tui::detect::{Background, background_matters};

/// How long the first screen waits for the background, so that its colours need not change.
const FIRST_SCREEN_WAIT: Duration = Duration::from_millis(40);
/// A tutor that ends this soon after asking waits for the reply, or the shell would get it as keys.
const SLOWEST_REPLY: Duration = Duration::from_secs(1);
/// The time that a signal, which may have come with the one that woke the job, gets to be handled.
const SIGNAL_WAIT: Duration = Duration::from_millis(100);
const ENDING_SIGNALS: [i32; 4] = [SIGTERM, SIGHUP, SIGINT, SIGQUIT];

/// The threads that listen to the terminal and to signals. They end with the process.
pub struct Host {
    /// The replies to the query, once they are complete.
    replies: Receiver<Option<Background>>,
    /// When the query was sent, as long as it has no answer.
    asked: Option<Instant>,
    is_ending: Arc<AtomicBool>,
}

impl Host {
    /// Call it in raw mode.
    pub fn listen(arrivals: Sender<Vec<event::Event>>, events: Sender<Event>) -> io::Result<Self> {
        let is_ending = Arc::default();
        watch_signals(events.clone(), &is_ending)?;
        let pieces = read_keyboard(Arc::clone(&is_ending))?;
        let (answer, replies) = mpsc::channel();
        thread::spawn(move || decode(&pieces, &arrivals, &events, &answer));
        Ok(Self { replies, asked: None, is_ending })
    }

    /// A reply that comes too late for this, but before the first key, arrives as an event.
    pub fn ask_background(&mut self) -> io::Result<Option<Background>> {
        if !background_matters() {
            return Ok(None);
        }
        execute!(stdout(), Print(QUERY))?;
        let reply = self.replies.recv_timeout(FIRST_SCREEN_WAIT);
        self.asked = reply.is_err().then(Instant::now);
        Ok(reply.ok().flatten())
    }

    /// Call it before the terminal is given back.
    pub fn await_reply(&mut self) {
        if let Some(asked) = self.asked.take() {
            let _ = self.replies.recv_timeout(SLOWEST_REPLY.saturating_sub(asked.elapsed()));
        }
    }

    /// Stops the job, and returns when it runs again.
    pub fn stop(&self) -> io::Result<()> {
        Ok(kill_current_process_group(Signal::TSTP)?)
    }

    /// Stays stopped until the job is in the foreground, or is to end. `kill` wakes a stopped job
    /// in the background, where touching the terminal would stop it again before it could end.
    pub fn await_foreground(&self) -> io::Result<()> {
        while is_in_background() {
            thread::sleep(SIGNAL_WAIT);
            if self.is_ending() {
                break;
            } else if is_in_background() {
                kill_current_process_group(Signal::TTOU)?;
            }
        }
        Ok(())
    }

    pub fn is_ending(&self) -> bool {
        self.is_ending.load(Ordering::SeqCst)
    }
}

/// Asks for clicks and drags. crossterm's own command would have every movement reported too.
pub fn capture_mouse() -> io::Result<()> {
    execute!(stdout(), Print("\x1b[?1000h\x1b[?1002h\x1b[?1006h"))
}

/// Has the keypad send plain digits, whatever the program before has left it in.
pub fn reset_keypad() -> io::Result<()> {
    execute!(stdout(), Print("\x1b>"))
}

/// Whether the shell has given the terminal to another job.
pub fn is_in_background() -> bool {
    rustix::termios::tcgetpgrp(stdout()).is_ok_and(|group| group != getpgrp())
}

fn watch_signals(events: Sender<Event>, is_ending: &Arc<AtomicBool>) -> io::Result<()> {
    for signal in ENDING_SIGNALS {
        signal_hook::flag::register(signal, is_ending.clone())?;
    }
    let mut signals = Signals::new(ENDING_SIGNALS.into_iter().chain([SIGCONT, SIGWINCH, SIGTTIN]))?;
    thread::spawn(move || {
        for signal in &mut signals {
            let event = match signal {
                SIGCONT => Event::Resumed,
                SIGWINCH => {
                    let Ok((width, height)) = terminal::size() else { continue };
                    Event::Input(event::Event::Resize(width, height))
                }
                // It is caught only so that the reading thread cannot stop a job that is to end.
                SIGTTIN => continue,
                _ => Event::Ended,
            };
            let _ = events.send(event);
        }
    });
    Ok(())
}

/// The terminal's bytes as they come. The channel closes with the terminal, which signals only its
/// shell, and that need not pass the signal on.
fn read_keyboard(is_ending: Arc<AtomicBool>) -> io::Result<Receiver<Vec<u8>>> {
    let mut keyboard = if stdin().is_terminal() {
        File::from(stdin().as_fd().try_clone_to_owned()?)
    } else {
        File::open("/dev/tty")?
    };
    let (sender, pieces) = mpsc::channel();
    thread::spawn(move || {
        let mut bytes = [0; 4096];
        loop {
            // A read in the background raises SIGTTIN over and over, which starves the other threads.
            if poll(&mut [PollFd::new(&keyboard, PollFlags::IN)], None) == Err(Errno::INTR) {
                continue;
            } else if is_in_background() {
                thread::sleep(SIGNAL_WAIT);
                continue;
            }
            match keyboard.read(&mut bytes) {
                Ok(count @ 1..) => _ = sender.send(bytes[..count].to_vec()),
                Err(error) if error.kind() == io::ErrorKind::Interrupted => {}
                Ok(0) | Err(_) => break,
            }
        }
        is_ending.store(true, Ordering::SeqCst);
    });
    Ok(pieces)
}

fn decode(
    pieces: &Receiver<Vec<u8>>,
    arrivals: &Sender<Vec<event::Event>>,
    events: &Sender<Event>,
    answer: &Sender<Option<Background>>,
) {
    let mut decoder = Decoder::new(background_matters());
    let mut background = None;
    // Once the user is at work, the screen keeps its look.
    let mut is_in_use = false;
    let mut last_heard = Instant::now();
    loop {
        let found = match receive(pieces, decoder.patience()) {
            Ok(bytes) => {
                decoder.feed(&bytes, mem::replace(&mut last_heard, Instant::now()).elapsed())
            }
            Err(RecvTimeoutError::Timeout) => decoder.lull(),
            Err(RecvTimeoutError::Disconnected) => return,
        };
        let mut arrival = Vec::new();
        for decoded in found {
            match decoded {
                Decoded::Input(input) => {
                    is_in_use = true;
                    arrival.push(input);
                }
                Decoded::Background(told) => {
                    background = Some(told);
                    if !is_in_use {
                        let _ = events.send(Event::Background(told));
                    }
                }
                Decoded::Attributes => _ = answer.send(background),
            }
        }
        let _ = arrivals.send(arrival);
    }
}
