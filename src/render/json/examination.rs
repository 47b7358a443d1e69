//! What `examine` found, in JSON.

use serde::Serialize;

use crate::examine::{Examination, Finding, Suspect};
use crate::render::examination::{in_words, watch_command};

/// The most bytes from the end of each output.
const LONGEST_OUTPUT: usize = 4000;

#[derive(Serialize)]
struct ExaminationJson<'a> {
    passed: bool,
    tried: usize,
    failed: usize,
    findings: Vec<FindingJson<'a>>,
}

#[derive(Serialize)]
struct FindingJson<'a> {
    puzzle: String,
    suspect: Suspect,
    text: String,
    output: &'a str,
    errors: &'a str,
    watch: String,
}

pub fn examination<'a>(examination: &'a Examination) -> String {
    let Examination { assignment, tried, failed, findings } = examination;
    let ending =
        |text: &'a str| &text[text.ceil_char_boundary(text.len().saturating_sub(LONGEST_OUTPUT))..];
    let finding = |finding: &'a Finding| FindingJson {
        puzzle: finding.attempt.probe.givens.line(),
        suspect: finding.suspect,
        text: in_words(finding),
        output: ending(&finding.attempt.execution.output),
        errors: ending(&finding.attempt.execution.errors),
        watch: watch_command(finding, *assignment),
    };
    let findings = findings.iter().map(finding).collect();
    let record = ExaminationJson { passed: *failed == 0, tried: *tried, failed: *failed, findings };
    serde_json::to_string(&record).expect("every key is a string") + "\n"
}
