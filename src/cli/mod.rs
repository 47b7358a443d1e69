//! The command line.

mod args;
mod batch;
mod call;
mod commands;
mod options;
mod output;
mod page;
mod searching;
mod values;

use std::io;
use std::process::ExitCode;

use clap::CommandFactory;

use args::{Cli, Command};
use commands::{
    check, convert, count, explain, generate, hint, learn, rate, sheet, solve, tutor, verify,
};
use output::{Status, fail, print_with};

/// Runs the program with the process's arguments.
pub fn run() -> ExitCode {
    let cli = call::parse();
    let result = match cli.command {
        None => tutor::run(&cli.tutor),
        Some(Command::Solve(args)) => solve::run(&args),
        Some(Command::Convert(args)) => convert::run(&args),
        Some(Command::Hint(args)) => hint::run(&args),
        Some(Command::Check(args)) => check::run(&args),
        Some(Command::Rate(args)) => rate::run(&args),
        Some(Command::Generate(args)) => generate::run(&args),
        Some(Command::Verify(args)) => verify::run(&args),
        Some(Command::Sheet(args)) => sheet::run(&args),
        Some(Command::Learn { lesson }) => learn::run(lesson),
        Some(Command::Completions { shell }) => print_with(|out| {
            clap_complete::generate(shell, &mut Cli::command(), env!("CARGO_PKG_NAME"), out);
            Ok(())
        }),
        Some(Command::Man) => print_with(|out| clap_mangen::Man::new(Cli::command()).render(out)),
        Some(Command::Count(args)) => count::run(&args),
        Some(Command::Explain(args)) => explain::run(&args),
    };
    let status = match result {
        Ok(status) => status,
        // The reader has seen all that it wants, as in `solve | head`.
        Err(error) if error.kind() == io::ErrorKind::BrokenPipe => Status::Success,
        Err(error) => fail(error),
    };
    ExitCode::from(status.code())
}
