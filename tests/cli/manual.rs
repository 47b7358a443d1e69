//! Holds the manual's examples to the program.

use super::run;

/// Runs each `$ sudoku-tutor …` of the `console` blocks. Output that ends in `…` is only the start.
fn check_examples(page: &str) {
    let blocks = page.split("```console\n").skip(1).filter_map(|rest| rest.split("```").next());
    let examples: Vec<_> =
        blocks.flat_map(|block| block.split("$ sudoku-tutor ").skip(1)).collect();
    assert!(!examples.is_empty());
    for (arguments, shown) in examples.iter().filter_map(|example| example.split_once('\n')) {
        let printed = run(arguments, "").1;
        match shown.trim_end().strip_suffix('…') {
            Some(start) => assert!(printed.starts_with(start), "{arguments}:\n{printed}"),
            None => assert_eq!(printed.trim_end(), shown.trim_end(), "{arguments}"),
        }
    }
}

#[test]
fn the_examples_print_what_they_show() {
    check_examples(include_str!("../../README.md"));
    check_examples(include_str!("../../docs/command-line.md"));
    check_examples(include_str!("../../docs/teaching.md"));
}
