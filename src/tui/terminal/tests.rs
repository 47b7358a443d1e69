//! A panic cannot be provoked in the real program, so the test runs itself in a pseudo-terminal.

use std::io::Read;
use std::sync::mpsc;

use portable_pty::{CommandBuilder, PtySize, native_pty_system};

use super::*;

const NAME: &str = "tui::terminal::tests::a_panic_on_any_thread_gives_the_terminal_back";
/// Set for the inner run.
const INSIDE: &str = "SUDOKU_TUTOR_TEST_PANIC";

#[test]
fn a_panic_on_any_thread_gives_the_terminal_back() {
    if std::env::var_os(INSIDE).is_some() {
        let (sender, _events) = mpsc::channel();
        let mut tty = Tty::enter(sender).unwrap();
        tty.capture_mouse(Mouse::InPixels).unwrap();
        let _ = thread::spawn(|| panic!("on purpose")).join();
        return;
    }
    let pty = native_pty_system().openpty(PtySize::default()).unwrap();
    let modes = pty.master.get_termios().unwrap();
    let mut command = CommandBuilder::new(std::env::current_exe().unwrap());
    command.args(["--exact", "--nocapture", NAME]);
    command.env(INSIDE, "1");
    command.env("RUST_BACKTRACE", "0");
    let mut child = pty.slave.spawn_command(command).unwrap();
    drop(pty.slave);
    let mut output = Vec::new();
    pty.master.try_clone_reader().unwrap().read_to_end(&mut output).unwrap();
    assert_eq!(child.wait().unwrap().exit_code(), 101);

    let mut parser = vt100::Parser::new(24, 80, 0);
    parser.process(&output);
    let screen = parser.screen();
    assert!(screen.contents().contains("on purpose"), "{}", screen.contents());
    assert!(!screen.alternate_screen() && !screen.hide_cursor() && !screen.bracketed_paste());
    assert_eq!(screen.mouse_protocol_mode(), vt100::MouseProtocolMode::None);
    assert_eq!(pty.master.get_termios().unwrap(), modes);
}
