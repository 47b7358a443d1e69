//! A walkthrough as a Markdown handout.

use super::text;
use crate::explain::{Diagram, Entry, Explanation, Overlay, Part};
use crate::format::markdown_text;
use crate::input::Loaded;
use crate::solve::{Solutions, Walkthrough};

pub fn handout(
    Loaded { puzzle, source, .. }: &Loaded,
    solutions: Solutions,
    walk: &Walkthrough,
) -> String {
    let fenced = |grid: String| format!("\n```text\n{grid}```\n");
    let title = markdown_text(puzzle.title.as_deref().unwrap_or(source));
    let mut out = format!("# {title}\n\n{}, {solutions}.\n", text::kind(puzzle.rules()));
    for (name, rule) in text::added_rules(&[puzzle.rules()]) {
        out += &format!("\n**{name}.** {rule}\n");
    }
    out += &fenced(text::grid_with_rules(walk.board(0), puzzle.symbols));
    for (index, slide) in walk.slides(solutions, puzzle.symbols).iter().enumerate() {
        let Explanation { title, headline, notation, .. } = &slide.explanation;
        match walk.steps().get(index) {
            Some(step) => {
                out += &format!("\n## {}. {title}: {}\n", index + 1, headline.plain());
                // Nobody writes out all the marks of a killer's untouched cells.
                let diagram = Diagram::new(puzzle, &slide.board, Overlay::default());
                if !step.technique.is_single() && diagram.unmarked.is_empty() {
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
    for Entry { passage, part, depth } in explanation.without_grid() {
        let text = passage.after_label().plain();
        out += &match part {
            Part::Move => format!("{}- {text}\n", "  ".repeat(depth + 1)),
            _ => format!("- **{}** {text}\n", passage.label),
        };
    }
    out
}
