//! The real program in a pseudo-terminal.
#![cfg(unix)]

use std::io::{Read, Write};
use std::sync::mpsc::{self, Receiver};
use std::time::Duration;

use portable_pty::{Child, CommandBuilder, MasterPty, PtySize, native_pty_system};

struct Terminal {
    child: Box<dyn Child + Send + Sync>,
    keyboard: Box<dyn Write + Send>,
    output: Receiver<Vec<u8>>,
    parser: vt100::Parser,
    _master: Box<dyn MasterPty + Send>,
}

impl Terminal {
    fn start(home: &std::path::Path) -> Self {
        let pty = native_pty_system().openpty(PtySize::default()).unwrap();
        let mut command = CommandBuilder::new(env!("CARGO_BIN_EXE_sudoku-tutor"));
        command.env_clear();
        command.env("HOME", home);
        command.env("TERM", "xterm");
        let child = pty.slave.spawn_command(command).unwrap();
        let mut reader = pty.master.try_clone_reader().unwrap();
        let (sender, output) = mpsc::channel();
        std::thread::spawn(move || {
            let mut bytes = [0; 4096];
            while let Ok(count @ 1..) = reader.read(&mut bytes) {
                let _ = sender.send(bytes[..count].to_vec());
            }
        });
        let keyboard = pty.master.take_writer().unwrap();
        Self { child, keyboard, output, parser: vt100::Parser::new(24, 80, 0), _master: pty.master }
    }

    fn until(&mut self, holds: impl Fn(&vt100::Screen) -> bool) {
        while !holds(self.parser.screen()) {
            let Ok(bytes) = self.output.recv_timeout(Duration::from_secs(30)) else {
                panic!("the screen stopped at:\n{}", self.parser.screen().contents());
            };
            self.parser.process(&bytes);
        }
    }

    fn press(&mut self, keys: &str, then: &str) {
        self.keyboard.write_all(keys.as_bytes()).unwrap();
        self.until(|screen| screen.contents().contains(then));
    }
}

#[test]
fn steps_solves_quits_and_restores_the_terminal() {
    let home = tempfile::tempdir().unwrap();
    let mut terminal = Terminal::start(home.path());
    terminal.press("", "pencil marks");
    terminal.press("\x1b[C", "step 1 of");
    terminal.press("s", "Solved by backtracking");
    terminal.press("q", "");
    terminal.until(|screen| !screen.alternate_screen() && !screen.hide_cursor());
    assert!(terminal.child.wait().unwrap().success());
    assert_eq!(std::fs::read_dir(home.path()).unwrap().count(), 0, "watching saves nothing");
}

#[test]
fn a_game_outlives_being_killed() {
    let home = tempfile::tempdir().unwrap();
    let mut terminal = Terminal::start(home.path());
    terminal.press("", "pencil marks");
    terminal.press("\t1\x1b[C2", "49 left");
    terminal.press("\x1b[B", "Your move: r2c2");
    let pid = terminal.child.process_id().unwrap().to_string();
    assert!(
        std::process::Command::new("sh")
            .args(["-c", "kill -9 $0", &pid])
            .status()
            .unwrap()
            .success()
    );
    terminal.child.wait().unwrap();
    Terminal::start(home.path()).press("", "with 49 cells to go");
}
