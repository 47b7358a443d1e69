//! Runs a student's program on one puzzle, with no shell, and stops all that it started.

#[cfg_attr(unix, path = "unix.rs")]
#[cfg_attr(windows, path = "windows.rs")]
mod family;

use std::ffi::OsString;
use std::fs::{self, File};
use std::io::{self, Read, Seek};
use std::path::Path;
use std::process::{Child, Command, ExitStatus, Stdio};
use std::thread::sleep;
use std::time::{Duration, Instant};

use itertools::Itertools;

use self::family::Family;
use crate::grid::Grid;

/// The most bytes on either output. It is about as much as a report may hold.
const MOST_BYTES: u64 = 4_000_000;
const POLL: Duration = Duration::from_millis(1);
/// How long a runtime's helpers may take to follow the program when it ends.
const GRACE: Duration = Duration::from_millis(500);
const FILE_NAME: &str = "puzzle.txt";
const PLACEHOLDER: &str = "{}";

pub struct Program {
    /// Its name and arguments. `{}` stands for the puzzle's file.
    pub command: Vec<OsString>,
    pub blank: String,
    pub timeout: Duration,
}

#[derive(Clone, Debug, PartialEq, Eq)]
pub enum Exit {
    Success,
    /// It chose a status other than 0, as some solvers do when there is no solution.
    Failure(i32),
    /// The system ended it, for this reason.
    Killed(String),
    TimedOut(Duration),
    Flooded,
    LeftChildren,
}

/// One run of a program.
#[derive(Clone)]
pub struct Execution {
    pub exit: Exit,
    pub output: String,
    pub errors: String,
}

impl Program {
    pub fn run(&self, puzzle: &Grid) -> io::Result<Execution> {
        let folder = tempfile::tempdir()?;
        let path = folder.path().join(FILE_NAME);
        fs::write(&path, self.text_of(puzzle))?;
        // Files, unlike pipes, never block the program, and need no thread to drain them.
        let outputs = [tempfile::tempfile()?, tempfile::tempfile()?];
        let mut command = self.command_for(&path)?;
        command.stdout(outputs[0].try_clone()?).stderr(outputs[1].try_clone()?);
        let (mut child, family) =
            Family::spawn(&mut command).map_err(|error| self.not_started(&error))?;
        let exit = self.watch(&mut child, &family, &outputs);
        drop(family);
        // It may have left its family, or have ended already.
        let _ = child.kill();
        child.wait()?;
        // The folder's name differs from run to run.
        let [output, errors] = outputs.map(|file| {
            io::Result::Ok(text_in(file)?.replace(&*path.to_string_lossy(), FILE_NAME))
        });
        Ok(Execution { exit: exit?, output: output?, errors: errors? })
    }

    fn text_of(&self, puzzle: &Grid) -> String {
        let cells =
            puzzle.line().chars().map(|c| c.to_string().replace('.', &self.blank)).collect_vec();
        cells.chunks(puzzle.rules().side()).map(|row| row.join(" ") + "\n").collect()
    }

    fn command_for(&self, path: &Path) -> io::Result<Command> {
        let with_path = |argument: &OsString| match argument.to_str() {
            Some(text) => text.replace(PLACEHOLDER, &path.to_string_lossy()).into(),
            None => argument.clone(),
        };
        let arguments = self.command[1..].iter().map(with_path).collect_vec();
        let input =
            if arguments == self.command[1..] { File::open(path)?.into() } else { Stdio::null() };
        let mut command = Command::new(&self.command[0]);
        command.args(arguments).stdin::<Stdio>(input);
        Ok(command)
    }

    fn not_started(&self, error: &io::Error) -> io::Error {
        let name = crate::format::clean(&self.command[0].to_string_lossy());
        let hint = if Path::new(&self.command[0]).is_file() {
            format!(
                "; write a program as ./{0}, and a script as in `python3 {0}`",
                name.trim_start_matches("./")
            )
        } else if name.contains(' ') {
            "; no shell is used, so give the command without quotes around it".into()
        } else {
            String::new()
        };
        io::Error::other(format!("{name} cannot be run: {error}{hint}"))
    }

    fn watch(&self, child: &mut Child, family: &Family, outputs: &[File]) -> io::Result<Exit> {
        let start = Instant::now();
        let mut ended = None;
        loop {
            if ended.is_none() {
                ended = child.try_wait()?.map(|status| (status, Instant::now()));
            }
            let is_flooded =
                |file: &File| file.metadata().is_ok_and(|about| about.len() > MOST_BYTES);
            return Ok(match ended {
                _ if family.is_interrupted() => return Err(io::Error::other("interrupted")),
                _ if outputs.iter().any(is_flooded) => Exit::Flooded,
                Some((status, _)) if !family.has_members() => exit(status),
                Some((_, since)) if since.elapsed() > GRACE => Exit::LeftChildren,
                None if start.elapsed() > self.timeout => Exit::TimedOut(self.timeout),
                _ => {
                    sleep(POLL);
                    continue;
                }
            });
        }
    }
}

/// Windows has no signals, and gives a crash a status far below zero.
fn exit(status: ExitStatus) -> Exit {
    match status.code() {
        Some(0) => Exit::Success,
        Some(code @ -255..) => Exit::Failure(code),
        _ => Exit::Killed(status.to_string()),
    }
}

fn text_in(mut file: File) -> io::Result<String> {
    let mut bytes = Vec::new();
    file.rewind()?;
    file.take(MOST_BYTES).read_to_end(&mut bytes)?;
    Ok(String::from_utf8_lossy(&bytes).into())
}
