//! Tells a claim that there is no solution from a mention of one.
//!
//! A claim is a clause that says so and nothing else: one negation, a word for solving, and only
//! small words around them. Headings, tallies, quoted code and remarks on one cell all say more.

/// How runtimes and shells announce that a program died.
const CRASHES: [&str; 8] = [
    "Traceback (most recent call last)",
    "Exception in thread",
    "Unhandled exception",
    "panicked at",
    "terminate called",
    "Segmentation fault",
    "(core dumped)",
    "AddressSanitizer",
];
const NEGATIONS: &str = "no not none 0 zero false isnt doesnt hasnt";
/// Negations that speak of the solver rather than of the puzzle.
const INABILITIES: &str = "cannot cant couldnt didnt unable failed";
const SOLVING: &str = "solution solutions solve solved solvable soluble answer";
/// Each is a negation and a word for solving in one.
const UNSOLVABLE: &str = "unsolvable unsolveable insolvable insoluble impossible unsatisfiable";
const SMALL_WORDS: &str = "a an any the this that it its i we there theres is are was were be been \
    has have had can could do does did to for of s sorry puzzle sudoku grid board problem input \
    given valid possible feasible find found exist exists available number count total";
/// What may follow a claim and give its figures, as in "after 40 guesses".
const BEFORE_FIGURES: &str = "after in with";
const UNITS: &str = "s ms us ns sec secs second seconds milliseconds guess guesses step steps \
    tries attempts iterations calls nodes backtracks";
/// Longer lines are not looked at.
const LONGEST: usize = 200;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum DenialKind {
    /// "No solution found".
    Outright,
    /// "Unable to solve", which is also what a solver says that only deduces.
    GaveUp,
    /// "Puzzle 2: no solution", which may be the heading of the next one.
    Numbered,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum LineMeaning {
    Denial(DenialKind),
    Crash,
    /// A test says what it expected: on the same line, or in what `follows`.
    Expectation {
        follows: bool,
    },
}

/// What the line says about the answer, if anything.
pub fn meaning(line: &str) -> Option<LineMeaning> {
    if !line.contains(char::is_alphabetic) {
        return None;
    } else if CRASHES.iter().any(|crash| line.contains(crash)) {
        return Some(LineMeaning::Crash);
    }
    let line = line.to_lowercase();
    let (label, rest) = line.split_once(':').unwrap_or((&line, ""));
    let caption = words(label);
    if caption.len() <= 3 && caption.iter().any(|word| is_in("expected reference", word)) {
        return Some(LineMeaning::Expectation { follows: rest.trim().is_empty() });
    }
    let is_code = line.trim_end().ends_with(';')
        || line.contains(['"', '?', '`', '{'])
        || line.contains("('");
    if is_code || line.len() > LONGEST {
        return None;
    }
    // A report names its file, which may well be called `unsolvable.txt`.
    let is_path = |word: &str| {
        let word = word.trim_end_matches(['.', ':']);
        word.contains(['.', '/', '\\'])
            && word.contains(char::is_alphabetic)
            && !word.contains("..")
            && !word.starts_with(|c: char| c.is_ascii_digit())
    };
    let unnamed = |word| if is_path(word) { "file-1:" } else { word };
    let line = line.split(' ').map(unnamed).collect::<Vec<_>>().join(" ");
    let line = line.replace(". ", ",").replace("...", ",").replace(" - ", ",");
    let clauses: Vec<_> = line.split([',', ';', '!', '(', ')']).collect();
    // Other clauses may add figures, but a dead end's "going back" makes it no last word.
    let goes_on =
        words(&line).iter().any(|word| is_in("backtracking trying undoing back if", word));
    clauses.into_iter().find_map(denial).filter(|_| !goes_on).map(LineMeaning::Denial)
}

/// A label that has no part in the claim, such as `Result:`, is passed over.
fn denial(clause: &str) -> Option<DenialKind> {
    let whole = claim(&words(clause));
    let Some((label, rest)) = clause.rsplit_once(':').filter(|_| whole.is_none()) else {
        return whole;
    };
    let rest = words(rest);
    // "Test: unsolvable puzzle" names a kind of puzzle, and has no verb to say that this is one.
    let is_heading = matches!(rest[..], [.., kind, _] if is_in(UNSOLVABLE, kind));
    let is_numbered = label.contains(|c: char| c.is_ascii_digit());
    let said = claim(&rest).filter(|_| !is_heading)?;
    Some(if is_numbered && said == DenialKind::Outright { DenialKind::Numbered } else { said })
}

fn claim(words: &[&str]) -> Option<DenialKind> {
    let are_figures = |from: &usize| {
        let is_figure = |word: &&str| word.starts_with(|c: char| c.is_ascii_digit());
        let rest = &words[from + 1..];
        is_in(BEFORE_FIGURES, words[*from])
            && rest.first().is_some_and(is_figure)
            && rest.iter().all(|word| is_figure(word) || is_in(UNITS, word))
    };
    let words = &words[..(0..words.len()).find(are_figures).unwrap_or(words.len())];
    let count = |list: &str| words.iter().filter(|word| is_in(list, word)).count();
    let [negations, inabilities, solving, unsolvable, small] =
        [NEGATIONS, INABILITIES, SOLVING, UNSOLVABLE, SMALL_WORDS].map(count);
    // "Impossible to solve" has both, and "unsolvable: 0" denies twice.
    let is_claim = negations + inabilities + unsolvable == 1
        && solving + unsolvable > 0
        && negations + inabilities + solving + unsolvable + small == words.len();
    let gave_up = inabilities + count("could did solved") > 0;
    is_claim.then_some(if gave_up { DenialKind::GaveUp } else { DenialKind::Outright })
}

/// Words keep their apostrophes, so that "can't" is one.
fn words(text: &str) -> Vec<&str> {
    let words = text.split(|c: char| !c.is_alphanumeric() && !"'’_".contains(c));
    words.filter(|word| word.contains(char::is_alphanumeric)).collect()
}

fn is_in(list: &str, word: &str) -> bool {
    let letters = || word.chars().filter(|&c| !"'’".contains(c));
    list.split(' ').any(|listed| listed.chars().eq(letters()))
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn a_claim_is_known_however_it_is_put() {
        for (expected, lines) in [
            (
                DenialKind::Outright,
                "No solution found|NO SOLUTION.|*** No solution exists! ***|Solution not found|\
                 0 solutions found|Solutions: 0|Number of solutions = 0|Result: no solution|Unsolvable|\
                 This puzzle is unsolvable.|Sorry, there's no valid solution for this Sudoku|\
                 No solution found after 40 guesses|No solution (0.02 s)|No solution found in 0.5 seconds|\
                 The puzzle isn't solvable|A solution doesn't exist|Impossible to solve|Solution: None|\
                 No solution found, with 12 guesses|Solving... no solution",
            ),
            (
                DenialKind::GaveUp,
                "Unable to solve|Cannot solve it.|Could not find a solution|Couldn’t solve the puzzle|\
                 This sudoku cannot be solved|Solved: False",
            ),
            (DenialKind::Numbered, "Puzzle 4: no solution|tests/p.txt: No solution found"),
        ] {
            for line in lines.split('|') {
                assert_eq!(meaning(line), Some(LineMeaning::Denial(expected)), "{line}");
            }
        }
    }

    #[test]
    fn a_mention_is_no_claim() {
        for line in [
            "    print(\"No solution found\" + n)",
            "    print('No solution found')",
            "    return NO_SOLUTION",
            "Test 2: puzzle with no solution",
            "Test: unsolvable puzzle",
            "Solved: 1, unsolvable: 0",
            "unsolvable.txt",
            "Reading tests/no solution.txt",
            "No more solutions",
            "No solution for r3c4",
            "No solution, backtracking",
            "No solution this way",
            "Is it unsolvable?",
            "Cannot be solved with elimination and singletons",
            "Solution found",
        ] {
            assert_eq!(meaning(line), None, "{line}");
        }
    }
}
