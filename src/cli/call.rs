//! Reads the program's arguments.

use std::env;
use std::ffi::OsString;
use std::path::Path;

use clap::error::{ContextKind, ErrorKind};
use clap::{Command, CommandFactory, Parser, Subcommand};

use super::args::{Cli, CliCommand};
use crate::format::clean;

/// Prints the help or a usage error, and exits, if the call asks for no work.
pub fn parse() -> Cli {
    let mut arguments: Vec<_> = env::args_os().collect();
    if cfg!(windows) {
        arguments = arguments.into_iter().flat_map(expand_wildcards).collect();
    }
    Cli::try_parse_from(&arguments).unwrap_or_else(|error| {
        // clap quotes arguments as they are, so its message is made again from harmless ones.
        let harmless: Vec<_> = arguments.iter().map(escaped).collect();
        match Cli::try_parse_from(&harmless) {
            Ok(_) => clap::Error::new(error.kind()),
            Err(error) => second_input(&error, &harmless).unwrap_or(error),
        }
        .exit()
    })
}

/// clap takes whatever follows the tutor's input for a command, and says so. The first of the two
/// may rather be a command that is misspelt.
fn second_input(error: &clap::Error, arguments: &[String]) -> Option<clap::Error> {
    let is_conflict = error.kind() == ErrorKind::ArgumentConflict;
    let second = error.get(ContextKind::InvalidSubcommand).filter(|_| is_conflict)?;
    let commands = CliCommand::augment_subcommands(Command::new(env!("CARGO_PKG_NAME")));
    let misspelt = commands.try_get_matches_from(arguments).err();
    let cause = format!("the tutor opens one input, so not '{second}' too; a command comes first");
    misspelt
        .filter(|error| error.get(ContextKind::SuggestedSubcommand).is_some())
        .or_else(|| Some(Cli::command().error(ErrorKind::TooManyValues, cause)))
}

/// The argument with the characters that would steer a terminal spelled out, such as `\u{1b}`.
fn escaped(argument: &OsString) -> String {
    let spell = |sign: char| match clean(&sign.to_string()) {
        shown if shown.is_empty() => sign.escape_default().to_string(),
        shown => shown,
    };
    argument.to_string_lossy().chars().map(spell).collect()
}

/// Does what Windows' shells leave to the program. An argument that matches no file stays as it is,
/// since `*` and `?` are also blanks in a typed puzzle.
fn expand_wildcards(argument: OsString) -> Vec<OsString> {
    let is_pattern = |text: &&str| text.contains(['*', '?']) && !Path::new(text).exists();
    let Some(pattern) = argument.to_str().filter(is_pattern) else { return vec![argument] };
    let options = glob::MatchOptions { case_sensitive: false, ..Default::default() };
    // Brackets are ordinary letters in Windows' names.
    let found = glob::glob_with(&pattern.replace('[', "[[]"), options).into_iter().flatten();
    let files: Vec<_> = found.flatten().filter(|path| path.is_file()).map(Into::into).collect();
    if files.is_empty() { vec![argument] } else { files }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn wildcards_give_the_files_in_order_or_stay_as_they_are() {
        let home = tempfile::tempdir().unwrap();
        let folder = home.path().join("lab [5]");
        std::fs::create_dir_all(folder.join("puzzles.txt")).unwrap();
        let inside = |name: &str| folder.join(name).into_os_string();
        for name in ["puzzle2.txt", "puzzle1.TXT", "notes.txt"] {
            std::fs::write(inside(name), "").unwrap();
        }
        for pattern in ["puzzle*.txt", "puzzle?.txt"] {
            assert_eq!(
                expand_wildcards(inside(pattern)),
                ["puzzle1.TXT", "puzzle2.txt"].map(inside)
            );
        }
        for argument in [inside("none*.txt"), "1**4*41*2**3*32*".into(), "--report".into()] {
            assert_eq!(expand_wildcards(argument.clone()), [argument]);
        }
    }
}
