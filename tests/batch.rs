//! Many puzzles through the real program: order, pipes and the progress bar.

use std::io::{BufRead, BufReader, Write};
use std::process::{Child, Command, Stdio};
use std::sync::mpsc;
use std::time::Duration;

const PROGRAM: &str = env!("CARGO_BIN_EXE_sudoku-tutor");

/// Puzzles and their numbers of solutions.
const COUNTS: [(&str, &str); 4] = [
    ("1..4.41.2..3.32.", "1"),
    ("................", "288"),
    ("1...............", "72"),
    ("12..............", "24"),
];

fn start(args: &[&str]) -> Child {
    let mut command = Command::new(PROGRAM);
    command.args(args).stdin(Stdio::piped()).stdout(Stdio::piped()).stderr(Stdio::piped());
    command.spawn().unwrap()
}

/// Turns a hang into a failure.
fn eventually<T: Send + 'static>(work: impl FnOnce() -> T + Send + 'static) -> T {
    let (sender, receiver) = mpsc::channel();
    std::thread::spawn(move || sender.send(work()));
    receiver.recv_timeout(Duration::from_secs(60)).expect("the program answers")
}

/// One 9×9 line with just so many digits of the first row. It has countless solutions.
fn open_grid(givens: usize) -> String {
    format!("{:.<81}\n", &"123456789"[..givens])
}

#[test]
fn answers_keep_their_order_from_a_file_or_a_pipe_on_any_number_of_threads() {
    let cases = || (0..600usize).map(|at| COUNTS[at.count_ones() as usize % COUNTS.len()]);
    let input: String = cases().map(|(puzzle, _)| format!("{puzzle}\n\n")).collect();
    let expected: String = cases().map(|(_, count)| format!("{count}\n")).collect();
    let file = tempfile::NamedTempFile::new().unwrap();
    std::fs::write(&file, &input).unwrap();
    for threads in ["1", "2", "9"] {
        for source in [file.path().to_str().unwrap(), "-"] {
            let mut command = assert_cmd::Command::new(PROGRAM);
            command.args(["count", "--threads", threads, source]).write_stdin(input.as_str());
            command.assert().success().stdout(expected.clone()).stderr("");
        }
    }
}

#[test]
fn an_input_that_cannot_be_read_does_not_stop_the_rest() {
    let args = ["count", COUNTS[0].0, "missing.txt", COUNTS[1].0];
    let run = assert_cmd::Command::new(PROGRAM).args(args).assert().code(2).stdout("1\n288\n");
    assert!(String::from_utf8_lossy(&run.get_output().stderr).contains("missing.txt"));
}

#[test]
fn each_line_of_a_slow_pipe_is_answered_before_the_next() {
    let mut child = start(&["count", "--limit", "5", "--threads", "1"]);
    let mut input = child.stdin.take().unwrap();
    let mut answers = BufReader::new(child.stdout.take().unwrap()).lines();
    eventually(move || {
        for givens in 0..9 {
            input.write_all(open_grid(givens).as_bytes()).unwrap();
            assert_eq!(answers.next().unwrap().unwrap(), "5+");
        }
    });
    assert!(child.wait().unwrap().success());
}

#[test]
fn a_closed_pipe_ends_the_program_quietly_while_its_input_is_still_open() {
    let mut child = start(&["count"]);
    let mut input = child.stdin.take().unwrap();
    drop(child.stdout.take());
    let output = eventually(move || {
        // A process that another test is just starting may hold the pipe open for an instant.
        while child.try_wait().unwrap().is_none() {
            let _ = input.write_all(open_grid(3).as_bytes());
            std::thread::sleep(Duration::from_millis(20));
        }
        child.wait_with_output().unwrap()
    });
    assert_eq!((output.status.code(), output.stderr), (Some(0), vec![]));
}

#[cfg(unix)]
#[test]
fn a_terminal_shows_the_answers_so_far_above_a_progress_bar() {
    use std::io::Read;

    use portable_pty::{CommandBuilder, PtySize, native_pty_system};

    let pty = native_pty_system().openpty(PtySize::default()).unwrap();
    let mut command = CommandBuilder::new(PROGRAM);
    // The last of these is never finished.
    let endless = open_grid(0);
    command.args(["count", "--limit", &u64::MAX.to_string(), COUNTS[1].0, COUNTS[2].0, &endless]);
    command.env("TERM", "xterm");
    let mut child = pty.slave.spawn_command(command).unwrap();
    let mut terminal = pty.master.try_clone_reader().unwrap();
    let screen = eventually(move || {
        let (mut parser, mut bytes) = (vt100::Parser::new(24, 80, 0), [0; 4096]);
        while !parser.screen().contents().contains("2 of 3") {
            let count = terminal.read(&mut bytes).unwrap();
            parser.process(&bytes[..count]);
        }
        parser.screen().contents()
    });
    child.kill().unwrap();
    let lines: Vec<_> = screen.lines().collect();
    assert!(matches!(lines[..], ["288", "72", bar] if bar.starts_with('█')), "{screen}");
}
