//! Times the real program in a 200×60 pseudo-terminal: from its start to its first screen, and
//! from a key to its repaint. `SUDOKU_PUZZLES` names one more puzzle to try.

use std::io::{Read, Write};
use std::sync::mpsc::{self, Receiver};
use std::time::{Duration, Instant};

use portable_pty::{CommandBuilder, PtySize, native_pty_system};

/// Every frame ends by hiding the cursor, or by showing and placing it.
const HIDE_CURSOR: &[u8] = b"\x1b[?25l";
const SHOW_CURSOR: &[u8] = b"\x1b[?25h";
const PRESSES: usize = 400;
/// Between keys: about that of a key held down.
const PAUSE: Duration = Duration::from_millis(15);

const RIGHT: &str = "\x1b[C";
const LEFT: &str = "\x1b[D";
const DOWN: &str = "\x1b[B";

/// What is being done, the keys that lead there, and the keys that are timed in turn.
const SCRIPTS: [(&str, &str, &[&str]); 4] = [
    ("step", "", &[RIGHT, DOWN, DOWN, RIGHT, LEFT]),
    ("solve", "", &["s", LEFT]),
    ("play", "\t", &["1", RIGHT, "h", "u", DOWN]),
    ("backtrack", "b", &[RIGHT, RIGHT, RIGHT, LEFT]),
];

/// Sends the moment at which each frame has arrived.
fn frames(mut output: Box<dyn Read + Send>) -> Receiver<Instant> {
    let (sender, frames) = mpsc::channel();
    std::thread::spawn(move || {
        let (mut bytes, mut frame) = (vec![0; 1 << 16], Vec::new());
        while let Ok(count @ 1..) = output.read(&mut bytes) {
            frame.extend(&bytes[..count]);
            let has = |code: &[u8]| frame.windows(code.len()).any(|part| part == code);
            let is_whole =
                frame.ends_with(HIDE_CURSOR) || (has(SHOW_CURSOR) && frame.ends_with(b"H"));
            // Taking over the terminal hides the cursor too, but draws nothing.
            if is_whole && has(b"\x1b[0m") {
                let _ = sender.send(Instant::now());
                frame.clear();
            }
        }
    });
    frames
}

fn time(
    puzzle: &str,
    (name, lead, keys): (&str, &str, &[&str]),
) -> Result<(), Box<dyn std::error::Error>> {
    let home = tempfile::tempdir()?;
    let pty = native_pty_system().openpty(PtySize { rows: 60, cols: 200, ..PtySize::default() })?;
    let mut command = CommandBuilder::new(env!("CARGO_BIN_EXE_sudoku-tutor"));
    command.env_clear();
    [("TERM", "xterm"), ("LANG", "C.UTF-8")]
        .into_iter()
        .for_each(|(name, value)| command.env(name, value));
    command.env("HOME", home.path());
    command.cwd(std::env::current_dir()?);
    command.arg(puzzle);
    let (frames, mut keyboard) =
        (frames(pty.master.try_clone_reader()?), pty.master.take_writer()?);

    let started = Instant::now();
    let mut child = pty.slave.spawn_command(command)?;
    let first_screen = frames.recv()? - started;
    keyboard.write_all(lead.as_bytes())?;
    let mut delays = Vec::new();
    for key in keys.iter().cycle().take(PRESSES) {
        std::thread::sleep(PAUSE);
        frames.try_iter().for_each(drop);
        let pressed = Instant::now();
        keyboard.write_all(key.as_bytes())?;
        delays.push(frames.recv()?.saturating_duration_since(pressed));
    }
    child.kill()?;
    delays.sort();
    let (median, slow) = (delays[PRESSES / 2], delays[PRESSES * 99 / 100]);
    println!(
        "{puzzle:14}{name:10} first screen {first_screen:>7.1?}   key: median {median:>7.1?}, 99th percentile {slow:>7.1?}"
    );
    Ok(())
}

fn main() -> Result<(), Box<dyn std::error::Error>> {
    let extra = std::env::var("SUDOKU_PUZZLES").ok();
    for puzzle in ["4x4", "nested-nets", "16x16"].into_iter().chain(extra.as_deref()) {
        SCRIPTS.into_iter().try_for_each(|script| time(puzzle, script))?;
    }
    Ok(())
}
