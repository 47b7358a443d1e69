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
use super::decode::{Decoded, Decoder};
use super::inquiry::Informant;

/// The time that a signal, which may have come with the one that woke the job, gets to be handled.
const SIGNAL_WAIT: Duration = Duration::from_millis(100);
const ENDING_SIGNALS: [i32; 4] = [SIGTERM, SIGHUP, SIGINT, SIGQUIT];

/// The threads that listen to the terminal and to signals. They end with the process.
pub struct Host {
    is_ending: Arc<AtomicBool>,
}

impl Host {
    /// Call it in raw mode.
    pub fn listen(
        arrivals: Sender<Vec<event::Event>>,
        events: Sender<Event>,
        informant: Informant,
    ) -> io::Result<Self> {
        let is_ending = Arc::default();
        watch_signals(events.clone(), &is_ending)?;
        let pieces = read_keyboard(Arc::clone(&is_ending))?;
        thread::spawn(move || decode(&pieces, &arrivals, &events, &informant));
        Ok(Self { is_ending })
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
    informant: &Informant,
) {
    let mut decoder = Decoder::default();
    let mut last_heard = Instant::now();
    loop {
        let found = match pieces.recv_timeout(decoder.patience().unwrap_or(Duration::MAX)) {
            Ok(bytes) => {
                if informant.has_asked.swap(false, Ordering::SeqCst) {
                    decoder.expect_reply();
                }
                decoder.feed(&bytes, mem::replace(&mut last_heard, Instant::now()).elapsed())
            }
            Err(RecvTimeoutError::Timeout) => decoder.lull(),
            Err(RecvTimeoutError::Disconnected) => return,
        };
        let (mut arrival, mut is_answered) = (Vec::new(), false);
        for decoded in found {
            match decoded {
                Decoded::Input(input) => arrival.push(input),
                Decoded::Answer(answer) => {
                    let _ = informant.replies.send(answer);
                    is_answered = true;
                }
            }
        }
        if is_answered {
            let _ = events.send(Event::Answered);
        }
        let _ = arrivals.send(arrival);
    }
}
