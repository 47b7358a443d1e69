//! A walkthrough as a Markdown handout.

use super::text;
use crate::format::markdown_text;
use crate::logic::Explanation;
use crate::tutor::{Loaded, Solutions, Walkthrough};

pub fn handout(
    Loaded { puzzle, source, .. }: &Loaded,
    solutions: Solutions,
    walk: &Walkthrough,
) -> String {
    let fenced = |grid: String| format!("\n```text\n{grid}```\n");
    let title = markdown_text(puzzle.title.as_deref().unwrap_or(source));
    let mut out = format!("# {title}\n\n{}, {solutions}.\n", puzzle.geometry());
    out += &fenced(text::grid(walk.board(0), puzzle.symbols));
    for (index, slide) in walk.slides(solutions, puzzle.symbols).iter().enumerate() {
        let Explanation { title, headline, notation, .. } = &slide.explanation;
        match walk.steps().get(index) {
            Some(step) => {
                out += &format!("\n## {}. {title}: {headline}\n", index + 1);
                if !step.technique.is_single() {
                    out += &fenced(text::marks(puzzle, &slide.board));
                }
                out += &sections(&slide.explanation);
                out.extend((!step.technique.is_single()).then(|| format!("\n`{notation}`\n")));
            }
            None => out += &format!("\n## {title}\n{}", sections(&slide.explanation)),
        }
    }
    out + &fenced(text::grid(walk.last_board(), puzzle.symbols))
}

fn sections(explanation: &Explanation) -> String {
    let mut out = String::from("\n");
    for (index, section) in explanation.sections.iter().enumerate() {
        if index + 1 == explanation.sections.len() {
            out.extend(
                explanation
                    .links
                    .iter()
                    .map(|link| format!("{}- {}\n", "  ".repeat(link.depth + 1), link.text)),
            );
        }
        out += &format!("- **{}** {}\n", section.label, section.text);
    }
    out
}
