//! Times the real program in pseudo-terminals: from its start to its first screen, and from a key
//! to its repaint. `SUDOKU_PUZZLES` names one more puzzle to try.

use std::error::Error;
use std::io::{Read, Write};
use std::sync::mpsc::{self, Receiver};
use std::sync::{Arc, Mutex};
use std::time::{Duration, Instant};

use portable_pty::{CommandBuilder, PtySize, native_pty_system};

/// A frame of characters ends by hiding the cursor, or by showing and placing it.
const HIDE_CURSOR: &[u8] = b"\x1b[?25l";
const SHOW_CURSOR: &[u8] = b"\x1b[?25h";
/// One with a picture ends its synchronised update.
const END_OF_UPDATE: &[u8] = b"\x1b[?2026l";
/// The last of the tutor's questions.
const QUESTION: &[u8] = b"\x1b[c";
const PRESSES: usize = 400;
/// Between keys: about that of a key held down.
const PAUSE: Duration = Duration::from_millis(15);

const RIGHT: &str = "\x1b[C";
const LEFT: &str = "\x1b[D";
const DOWN: &str = "\x1b[B";

/// What is being done, the keys that lead there, and the keys that are timed in turn.
type Script = (&'static str, &'static str, &'static [&'static str]);

const SCRIPTS: [Script; 4] = [
    ("step", "", &[RIGHT, DOWN, DOWN, RIGHT, LEFT]),
    ("solve", "", &["s", LEFT]),
    ("play", "\t", &["1", RIGHT, "h", "u", DOWN]),
    ("backtrack", "b", &[RIGHT, RIGHT, RIGHT, LEFT]),
];
/// Each of these keys changes the picture.
const PICTURE_SCRIPTS: [Script; 2] = [
    ("step", "", &[RIGHT, RIGHT, RIGHT, RIGHT, RIGHT, LEFT, LEFT, LEFT, LEFT, LEFT]),
    ("cursor", "\t", &[RIGHT, RIGHT, RIGHT, DOWN]),
];

/// Each protocol, and the replies that make the tutor use it.
const PROTOCOLS: [(&str, &str); 4] = [
    ("kitty", "\x1b_Gi=31;OK\x1b\\\x1b[?62c"),
    ("iTerm2", "\x1bP>|WezTerm\x1b\\\x1b[?62c"),
    ("sixel", "\x1b[?62;4c"),
    ("xterm", "\x1bP>|XTerm(379)\x1b\\\x1b[?62;4c"),
];
/// Columns and lines, and a character's width and height. The second has a picture of 1,400 pixels.
const WINDOWS: [[u16; 4]; 2] = [[80, 24, 10, 20], [128, 41, 18, 36]];

struct Terminal {
    name: String,
    size: PtySize,
    /// What it says to every question. Without any, it is a plain terminal, which is not asked.
    replies: Option<String>,
}

impl Terminal {
    fn plain() -> Self {
        let size = PtySize { rows: 60, cols: 200, ..PtySize::default() };
        Self { name: "characters 200×60".into(), size, replies: None }
    }

    fn with_pictures((name, replies): (&str, &str), [cols, rows, width, height]: [u16; 4]) -> Self {
        let common = format!("\x1b]11;rgb:16/16/1c\x07\x1b[6;{height};{width}t\x1b[?1016;2$y");
        let size = PtySize { rows, cols, ..PtySize::default() };
        Self { name: format!("{name} {cols}×{rows}"), size, replies: Some(common + replies) }
    }
}

type Keyboard = Arc<Mutex<Box<dyn Write + Send>>>;

fn send(keyboard: &Keyboard, text: &str) {
    keyboard.lock().unwrap().write_all(text.as_bytes()).unwrap();
}

fn is_frame_of_characters(bytes: &[u8]) -> bool {
    let has = |code: &[u8]| bytes.windows(code.len()).any(|part| part == code);
    let is_whole = bytes.ends_with(HIDE_CURSOR) || (has(SHOW_CURSOR) && bytes.ends_with(b"H"));
    // Taking over the terminal hides the cursor too, but draws nothing.
    is_whole && has(b"\x1b[0m")
}

/// Answers questions, and sends the moment at which each frame has arrived, with its bytes.
fn frames(
    mut output: Box<dyn Read + Send>,
    keyboard: Keyboard,
    replies: Option<String>,
) -> Receiver<(Instant, usize)> {
    let (sender, frames) = mpsc::channel();
    std::thread::spawn(move || {
        let (mut bytes, mut frame) = (vec![0; 1 << 16], Vec::new());
        while let Ok(count @ 1..) = output.read(&mut bytes) {
            let unseen = frame.len().saturating_sub(QUESTION.len() - 1);
            frame.extend(&bytes[..count]);
            let is_whole = match &replies {
                Some(replies) => {
                    if frame[unseen..].windows(QUESTION.len()).any(|part| part == QUESTION) {
                        send(&keyboard, replies);
                    }
                    frame.ends_with(END_OF_UPDATE)
                }
                None => is_frame_of_characters(&frame),
            };
            if is_whole {
                let _ = sender.send((Instant::now(), frame.len()));
                frame.clear();
            }
        }
    });
    frames
}

fn time(
    terminal: &Terminal,
    puzzle: &str,
    (name, lead, keys): Script,
) -> Result<(), Box<dyn Error>> {
    let home = tempfile::tempdir()?;
    let pty = native_pty_system().openpty(terminal.size)?;
    let mut command = CommandBuilder::new(env!("CARGO_BIN_EXE_sudoku-tutor"));
    command.env_clear();
    command.env("TERM", if terminal.replies.is_some() { "xterm-256color" } else { "xterm" });
    command.env("LANG", "C.UTF-8");
    command.env("HOME", home.path());
    command.cwd(std::env::current_dir()?);
    command.arg(puzzle);
    let keyboard = Arc::new(Mutex::new(pty.master.take_writer()?));
    let frames = frames(pty.master.try_clone_reader()?, keyboard.clone(), terminal.replies.clone());

    let started = Instant::now();
    let mut child = pty.slave.spawn_command(command)?;
    let first_screen = frames.recv()?.0 - started;
    send(&keyboard, lead);
    let (mut delays, mut sizes) = (Vec::new(), Vec::new());
    for key in keys.iter().cycle().take(PRESSES) {
        std::thread::sleep(PAUSE);
        frames.try_iter().for_each(drop);
        let pressed = Instant::now();
        send(&keyboard, key);
        let (arrived, bytes) = frames.recv()?;
        delays.push(arrived.saturating_duration_since(pressed));
        sizes.push(bytes / 1000);
    }
    child.kill()?;
    delays.sort();
    sizes.sort();
    let (median, slow) = (delays[PRESSES / 2], delays[PRESSES * 99 / 100]);
    println!(
        "{:19}{puzzle:13}{name:10} first screen {first_screen:>7.1?}   key: median {median:>7.1?}, \
         99th percentile {slow:>7.1?}   KB: median {:>3}, most {:>3}",
        terminal.name,
        sizes[PRESSES / 2],
        sizes[PRESSES - 1],
    );
    Ok(())
}

fn main() -> Result<(), Box<dyn Error>> {
    let extra = std::env::var("SUDOKU_PUZZLES").ok();
    for puzzle in ["4x4", "nested-nets", "16x16"].into_iter().chain(extra.as_deref()) {
        SCRIPTS.into_iter().try_for_each(|script| time(&Terminal::plain(), puzzle, script))?;
    }
    for window in WINDOWS {
        for terminal in PROTOCOLS.map(|protocol| Terminal::with_pictures(protocol, window)) {
            PICTURE_SCRIPTS.into_iter().try_for_each(|script| time(&terminal, "pairs", script))?;
        }
    }
    Ok(())
}
