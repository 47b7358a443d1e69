//! Many puzzles through the real program: order and pipes.

use std::io::{BufRead, BufReader, Write};
use std::process::{Child, Command, Stdio};
use std::sync::mpsc;
use std::time::Duration;

use super::{PROGRAM, run, tutor};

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
            let mut command = tutor(&["count", "--threads", threads, source]);
            command.write_stdin(&*input).assert().success().stdout(expected.clone()).stderr("");
        }
    }
}

#[test]
fn an_input_that_cannot_be_read_does_not_stop_the_rest() {
    let args = ["count", COUNTS[0].0, "missing.txt", COUNTS[1].0];
    let run = tutor(&args).assert().code(2).stdout("1\n288\n");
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

#[test]
fn an_endless_stream_is_answered_and_a_closed_pipe_ends_it_quietly() {
    let line = run("convert --to line singletons", "").1;
    let mut child = start(&["convert", "--to", "line"]);
    let (mut input, lines) = (child.stdin.take().unwrap(), line.repeat(100));
    let feeder = std::thread::spawn(move || while input.write_all(lines.as_bytes()).is_ok() {});
    let mut first = String::new();
    BufReader::new(child.stdout.take().unwrap()).read_line(&mut first).unwrap();
    let output = child.wait_with_output().unwrap();
    feeder.join().unwrap();
    assert_eq!((first, output.status.code(), output.stderr), (line, Some(0), Vec::new()));
}
