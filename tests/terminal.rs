//! The real program in a pseudo-terminal.
#![cfg(unix)]

use std::io::{Read, Write};
use std::rc::Rc;
use std::sync::mpsc::{self, Receiver};
use std::time::{Duration, Instant};

use portable_pty::{Child, CommandBuilder, MasterPty, PtySize, native_pty_system};
use rustix::process::{Pid, Signal, kill_process};
use tempfile::TempDir;

const TUTOR: &str = env!("CARGO_BIN_EXE_sudoku-tutor");
const SMALL: &str = "1..4.41.2..3.32.";
const LIGHT_BACKGROUND: &str = "\x1b]11;rgb:ffff/ffff/f1f1\x1b\\\x1b[?62;22c";
/// Whatever takes this long is taken to hang.
const HANG: Duration = Duration::from_secs(30);

struct Terminal {
    child: Box<dyn Child + Send + Sync>,
    keyboard: Box<dyn Write + Send>,
    output: Receiver<Vec<u8>>,
    parser: vt100::Parser,
    /// All that the program has written.
    transcript: String,
    has_alternate_screen: bool,
    master: Box<dyn MasterPty + Send>,
    modes_before: String,
    home: Rc<TempDir>,
}

fn new_home() -> Rc<TempDir> {
    Rc::new(tempfile::tempdir().unwrap())
}

fn command(home: &TempDir, term: &str, arguments: &[&str]) -> CommandBuilder {
    let mut command = CommandBuilder::new(arguments[0]);
    command.args(&arguments[1..]);
    command.env_clear();
    command.env("HOME", home.path());
    command.env("TERM", term);
    command
}

/// The exit status of a program that is about to end.
fn status(child: &mut dyn Child) -> u32 {
    let began = Instant::now();
    while began.elapsed() < HANG {
        if let Some(status) = child.try_wait().unwrap() {
            return status.exit_code();
        }
        std::thread::sleep(Duration::from_millis(10));
    }
    child.kill().unwrap();
    panic!("it does not end");
}

impl Terminal {
    /// The tutor on a small puzzle, in a terminal that never answers unless the test does.
    fn tutor(home: Rc<TempDir>) -> Self {
        let mut terminal = Self::start(home, "xterm-256color", &[TUTOR, SMALL], "");
        terminal.press("", "typed puzzle");
        terminal
    }

    fn start(home: Rc<TempDir>, term: &str, arguments: &[&str], typed_ahead: &str) -> Self {
        let pty = native_pty_system().openpty(PtySize::default()).unwrap();
        let modes_before = format!("{:?}", pty.master.get_termios());
        let mut keyboard = pty.master.take_writer().unwrap();
        keyboard.write_all(typed_ahead.as_bytes()).unwrap();
        let child = pty.slave.spawn_command(command(&home, term, arguments)).unwrap();
        let mut reader = pty.master.try_clone_reader().unwrap();
        let (sender, output) = mpsc::channel();
        std::thread::spawn(move || {
            let mut bytes = [0; 4096];
            while let Ok(count @ 1..) = reader.read(&mut bytes) {
                let _ = sender.send(bytes[..count].to_vec());
            }
        });
        let parser = vt100::Parser::new(24, 80, 0);
        let master = pty.master;
        Self {
            child,
            keyboard,
            output,
            parser,
            transcript: String::new(),
            has_alternate_screen: true,
            master,
            modes_before,
            home,
        }
    }

    #[track_caller]
    fn until(&mut self, holds: impl Fn(&vt100::Screen) -> bool) {
        while !holds(self.parser.screen()) {
            let Ok(mut bytes) = self.output.recv_timeout(HANG) else {
                panic!("the screen stopped at:\n{}", self.parser.screen().contents());
            };
            if !self.has_alternate_screen {
                bytes = String::from_utf8_lossy(&bytes).replace("\x1b[?1049h", "").into();
            }
            self.process(&bytes);
        }
    }

    fn process(&mut self, bytes: &[u8]) {
        self.parser.process(bytes);
        self.transcript += &String::from_utf8_lossy(bytes);
    }

    /// Reads on until the program has written this, and returns all up to there.
    #[track_caller]
    fn until_sent(&mut self, code: &str) -> String {
        while !self.transcript.contains(code) {
            let bytes = self.output.recv_timeout(HANG).unwrap_or_else(|_| panic!("no {code:?}"));
            self.process(&bytes);
        }
        let end = self.transcript.find(code).unwrap() + code.len();
        self.transcript.drain(..end).collect()
    }

    #[track_caller]
    fn press(&mut self, keys: &str, then: &str) {
        self.keyboard.write_all(keys.as_bytes()).unwrap();
        self.until(|screen| screen.contents().contains(then));
    }

    fn has_saved(&self) -> bool {
        self.home.path().read_dir().unwrap().next().is_some()
    }

    fn signal(&self, signal: Signal) {
        let pid = Pid::from_raw(self.child.process_id().unwrap().try_into().unwrap());
        kill_process(pid.unwrap(), signal).unwrap();
    }

    #[track_caller]
    fn ends_restored(&mut self) {
        self.until(|screen| !screen.alternate_screen() && !screen.hide_cursor());
        assert_eq!(status(self.child.as_mut()), 0);
        assert!(!self.parser.screen().bracketed_paste());
        assert_eq!(self.parser.screen().mouse_protocol_mode(), vt100::MouseProtocolMode::None);
        assert_eq!(format!("{:?}", self.master.get_termios()), self.modes_before);
    }
}

impl Drop for Terminal {
    fn drop(&mut self) {
        if let Ok(None) = self.child.try_wait() {
            let _ = self.child.kill();
        }
    }
}

#[test]
fn steps_solves_quits_and_restores_the_terminal() {
    let mut terminal = Terminal::tutor(new_home());
    terminal.press("\x1b[C", "step 1 of");
    terminal.press("s", "The tutor filled");
    terminal.press("q", "");
    terminal.ends_restored();
    assert!(!terminal.has_saved(), "watching saves nothing");
}

#[test]
fn a_signal_restores_the_terminal_and_keeps_the_game() {
    for signal in [Signal::TERM, Signal::HUP, Signal::INT, Signal::QUIT] {
        let mut terminal = Terminal::tutor(new_home());
        terminal.press("\x1b[?6c\t2", "7 left");
        terminal.signal(signal);
        terminal.ends_restored();
        Terminal::tutor(terminal.home.clone()).press("\t", "7 left");
    }
}

#[test]
fn a_game_outlives_being_killed() {
    let mut terminal = Terminal::tutor(new_home());
    terminal.press("\t2\x1b[C3", "6 left");
    terminal.press("\x1b[B", "r2c3");
    terminal.signal(Signal::KILL);
    status(terminal.child.as_mut());
    Terminal::tutor(terminal.home.clone()).press("\t", "6 left");
}

#[test]
fn the_tutor_ends_with_its_terminal_even_if_no_signal_comes() {
    let pty = native_pty_system().openpty(PtySize::default()).unwrap();
    let home = new_home();
    let mut tutor = command(&home, "xterm", &[TUTOR]);
    tutor.set_controlling_tty(false);
    let mut child = pty.slave.spawn_command(tutor).unwrap();
    pty.master.try_clone_reader().unwrap().read_exact(&mut [0; 100]).unwrap();
    drop(pty);
    assert_ne!(status(child.as_mut()), 101, "it panics");
}

#[test]
fn a_suspended_tutor_can_be_resumed_or_killed() {
    let mut terminal = Terminal::start(new_home(), "xterm", &["/bin/sh", "-i"], "");
    terminal.press(&format!("'{TUTOR}' {SMALL}\n"), "typed puzzle");
    terminal.press("\x1a", "Stopped");
    terminal.press("bg; sleep 0.3; fg; echo again=$?\n", "typed puzzle");
    terminal.press("\x1b[C", "step 1 of");
    terminal.press("\x1a", "again=1");
    // Most shells send the second signal by themselves.
    terminal.press("kill %1; kill -CONT %1\n", "");
    terminal
        .press("while kill -0 %1; do sleep 0.1; jobs; done >/dev/null; echo gone=$?\n", "gone=0");
    assert!(!terminal.parser.screen().alternate_screen());
}

#[test]
fn a_late_reply_sets_the_colours_and_never_makes_a_move() {
    let mut terminal = Terminal::tutor(new_home());
    let has_rich_colours = |screen: &vt100::Screen| {
        let mut cells =
            (0..24).flat_map(|row| (0..80).filter_map(move |col| screen.cell(row, col)));
        cells.any(|cell| matches!(cell.fgcolor(), vt100::Color::Idx(16..)))
    };
    assert!(!has_rich_colours(terminal.parser.screen()));
    terminal.press(LIGHT_BACKGROUND, "");
    terminal.until(has_rich_colours);
    terminal.press("\t", "8 left");
    terminal.press(&format!("{LIGHT_BACKGROUND}q"), "");
    terminal.ends_restored();
    assert!(!terminal.has_saved(), "a move was saved");
}

const QUESTION: &str = "\x1b[c";
const END_OF_FRAME: &str = "\x1b[?2026l";
const KITTY_TILE: &str = "\x1b_Ga=T";

/// The tutor in a kitty, once it has sent its first picture. The flag keeps the pictures even if
/// this machine is so busy that the answers are late.
fn in_kitty() -> Terminal {
    let arguments = [TUTOR, "--grid", "pixels", "xy-wing"];
    let mut terminal = Terminal::start(new_home(), "xterm-kitty", &arguments, "");
    terminal.until_sent(QUESTION);
    let answers = "\x1b[6;20;10t\x1b[?1016;2$y\x1b_Gi=31;OK\x1b\\";
    terminal.press(&format!("{answers}{LIGHT_BACKGROUND}"), "");
    terminal.until_sent(KITTY_TILE);
    terminal.until_sent(END_OF_FRAME);
    terminal
}

#[test]
fn pictures_and_the_fine_mouse_go_with_the_tutor() {
    let mut terminal = in_kitty();
    terminal.press("\t", "");
    terminal.until_sent("\x1b[?1016h");
    terminal.signal(Signal::TERM);
    let farewell = terminal.until_sent("\x1b[?1049l");
    assert!(farewell.contains("\x1b[?1016l") && farewell.contains("\x1b_Ga=d,d=A"));
    terminal.ends_restored();
}

#[test]
fn a_resized_window_is_asked_for_its_font_and_gets_all_its_tiles_again() {
    let mut terminal = in_kitty();
    terminal.master.resize(PtySize { cols: 81, ..PtySize::default() }).unwrap();
    assert!(terminal.until_sent(QUESTION).contains("\x1b[16t"));
    terminal.press("\x1b[6;20;10t\x1b[?62c", "");
    let frame = terminal.until_sent(KITTY_TILE) + &terminal.until_sent(END_OF_FRAME);
    assert!(frame.matches("a=d").count() > 1);
    assert_eq!(frame.matches("a=d").count(), frame.matches(KITTY_TILE).count());
}

#[test]
fn keys_from_before_the_start_and_during_the_query_all_count() {
    let mut terminal = Terminal::start(new_home(), "xterm-256color", &[TUTOR, SMALL], "\t2");
    terminal.until(vt100::Screen::alternate_screen);
    terminal.press(&format!("\x1b[C{LIGHT_BACKGROUND}3"), "6 left");
}

#[test]
fn a_puzzle_that_is_pasted_as_keys_opens_and_overwrites_no_cell() {
    let mut terminal = Terminal::tutor(new_home());
    terminal.press("\t", "8 left");
    terminal.press("1 2 . .\r\n. . 1 2\r\n2 . . 3\r\n. 3 2 .\r\n", "pasted puzzle");
    assert!(!terminal.has_saved(), "a move was saved");
}

#[test]
fn the_terminals_cursor_follows_the_cell_in_play() {
    let mut terminal = Terminal::tutor(new_home());
    assert!(terminal.parser.screen().hide_cursor());
    for (keys, cell) in [("\t", "r1c2"), ("\x1b[B", "r2c2")] {
        terminal.press(keys, cell);
        terminal.until(|screen| {
            let (row, col) = screen.cursor_position();
            !screen.hide_cursor() && screen.cell(row, col).unwrap().contents() == ">"
        });
    }
    let mouse = terminal.parser.screen().mouse_protocol_mode();
    assert_eq!(mouse, vt100::MouseProtocolMode::ButtonMotion);
}

#[test]
fn a_paste_that_never_ends_can_be_left() {
    for key in ["q", "\x03"] {
        let mut terminal = Terminal::tutor(new_home());
        terminal.press("\x1b[?6c\t\x1b[200~1..4", "8 left");
        // Only the pause before it tells a key from the text of the paste.
        std::thread::sleep(Duration::from_secs(2));
        terminal.press(key, "");
        terminal.ends_restored();
    }
}

#[test]
fn old_text_is_cleared_where_there_is_no_alternate_screen() {
    let mut terminal = Terminal::start(new_home(), "vt100", &[TUTOR, SMALL], "");
    terminal.has_alternate_screen = false;
    terminal.parser.process("$".repeat(80 * 23).as_bytes());
    terminal.press("", "typed puzzle");
    assert!(!terminal.parser.screen().contents().contains('$'));
}

#[test]
fn a_dumb_terminal_gets_plain_text() {
    for (argument, words, code) in [(SMALL, "sudoku-tutor explain", 2), ("learn", "nested-net", 0)]
    {
        let mut terminal = Terminal::start(new_home(), "dumb", &[TUTOR, argument], "");
        terminal.until_sent(words);
        assert_eq!(status(terminal.child.as_mut()), code);
        assert!(!terminal.parser.screen().alternate_screen());
    }
}

#[test]
fn a_batch_shows_the_answers_so_far_above_a_progress_bar() {
    // The last of these is never finished.
    let [empty, one, endless] = [".".repeat(16), format!("{:.<16}", 1), ".".repeat(81)];
    let arguments = [TUTOR, "count", "--limit", &u64::MAX.to_string(), &empty, &one, &endless];
    let mut terminal = Terminal::start(new_home(), "xterm", &arguments, "");
    terminal.press("", "2 of 3");
    let screen = terminal.parser.screen().contents();
    let lines: Vec<_> = screen.lines().collect();
    assert!(matches!(lines[..], ["288", "72", bar] if bar.starts_with('█')), "{screen}");
}
