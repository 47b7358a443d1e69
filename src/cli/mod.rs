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

use args::{Cli, CliCommand};
use commands::{
    check, convert, count, examine, explain, generate, hint, learn, rate, sheet, solve, tutor,
    verify,
};
use output::{Status, fail, print_with};

/// Runs the program with the process's arguments.
pub fn run() -> ExitCode {
    let cli = call::parse();
    let result = match cli.command {
        None => tutor::run(&cli.tutor),
        Some(CliCommand::Solve(args)) => solve::run(&args),
        Some(CliCommand::Convert(args)) => convert::run(&args),
        Some(CliCommand::Hint(args)) => hint::run(&args),
        Some(CliCommand::Check(args)) => check::run(&args),
        Some(CliCommand::Rate(args)) => rate::run(&args),
        Some(CliCommand::Generate(args)) => generate::run(&args),
        Some(CliCommand::Verify(args)) => verify::run(&args),
        Some(CliCommand::Examine(args)) => examine::run(&args),
        Some(CliCommand::Sheet(args)) => sheet::run(&args),
        Some(CliCommand::Learn { lesson }) => learn::run(lesson),
        Some(CliCommand::Completions { shell }) => print_with(|out| {
            clap_complete::generate(shell, &mut Cli::command(), env!("CARGO_PKG_NAME"), out);
            Ok(())
        }),
        Some(CliCommand::Man) => {
            print_with(|out| clap_mangen::Man::new(Cli::command()).render(out))
        }
        Some(CliCommand::Count(args)) => count::run(&args),
        Some(CliCommand::Explain(args)) => explain::run(&args),
    };
    let status = match result {
        Ok(status) => status,
        // The reader has seen all that it wants, as in `solve | head`.
        Err(error) if error.kind() == io::ErrorKind::BrokenPipe => Status::Success,
        Err(error) => fail(error),
    };
    ExitCode::from(status.code())
}
