//! What has been released, and so has to keep working. A failure here is a broken promise: mend the
//! program, not the test. Fields may be added, and wording and ratings may improve.

mod classroom;
mod json;
mod rust;
mod statuses;

use std::process::Output;

use assert_cmd::cargo::cargo_bin_cmd;

const PROPER: &str = "1..4.41.2..3.32.";
const SOLUTION: &str = "1234341221434321";
const CLASHING: &str = "11..............";
/// Nothing clashes, but r1c4 has no candidate.
const IMPOSSIBLE: &str = "123....4........";
/// It has two solutions, and no deduction applies.
const AMBIGUOUS: &str = "..343412..434321";

fn run(args: &str) -> Output {
    cargo_bin_cmd!().args(args.split_whitespace()).write_stdin("").output().unwrap()
}
