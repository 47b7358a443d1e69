//! Turns a lesson's paragraphs into frames: a sentence or two, each with a picture of its own.
//!
//! A paragraph may open with settings in brackets, such as `[paper digit]`:
//!
//! | Setting | Does |
//! |---|---|
//! | `paper` | Hides the pencil marks |
//! | `digit`, or digits such as `4 9` | Lights the pattern's digits, or these |
//! | `pairs` | Lights the cells with two marks |
//! | `step` | Draws the whole step, as a paragraph does that has no slot and no setting |
//! | `proof` | Stands for the step's own explanation. A technique's lesson without it ends with it |
//! | `search` | Stands for a backtracking search of the example |

use itertools::Itertools;

use super::Caption;
use super::lessons::Lesson;
use super::practice::Pattern;
use super::slots::Filler;
use crate::explain::{Diagram, Filter, Focus, Highlight, Overlay, Picture, Prose, Role};
use crate::grid::{Board, Digit, DigitSet, Puzzle};
use crate::search::backtracker::Strategy;
use crate::tutor::Replay;

/// Each line defines a term: its spellings, a colon, and its meaning.
const GLOSSARY: &str = include_str!("../../../assets/lessons/glossary.txt");
/// A proof of more moves than this is only summed up.
const MOST_MOVES: usize = 24;

pub struct Frame {
    /// The part of the lesson, such as `Idea`.
    pub label: &'static str,
    pub text: Prose,
    /// The meanings of the terms that the lesson has not used before.
    pub terms: String,
    pub diagram: Diagram,
    /// Whether it is a part of the worked example, which text without a grid gives whole.
    pub is_worked: bool,
}

impl Frame {
    fn new(label: &'static str, text: Prose, diagram: Diagram) -> Self {
        Self { label, text, terms: String::new(), diagram, is_worked: false }
    }

    fn worked(label: &'static str, text: Prose, diagram: Diagram) -> Self {
        Self { is_worked: true, ..Self::new(label, text, diagram) }
    }
}

/// What a lesson's frames are drawn on.
struct Example<'a> {
    puzzle: &'a Puzzle,
    board: Board,
    pattern: Option<Pattern>,
}

impl Lesson {
    pub fn frames(self, example: &Puzzle) -> Vec<Frame> {
        let board = example.position();
        let pattern =
            self.example_step(example).map(|step| Pattern::of(step, &board, example.symbols));
        let example = Example { puzzle: example, board, pattern };
        let mut frames = Vec::new();
        for (label, paragraph) in self.paragraphs() {
            let bracketed = paragraph.strip_prefix('[').and_then(|rest| rest.split_once(']'));
            let (settings, template) = bracketed.unwrap_or(("", &paragraph));
            let settings = settings.split_whitespace().collect_vec();
            match settings.first() {
                Some(&"proof") => frames.extend(example.proof(label, &settings)),
                Some(&"search") => frames.extend(example.search(label)),
                _ => frames.push(example.frame(label, &settings, template.trim())),
            }
        }
        if self.technique().is_some() && !frames.iter().any(|frame| frame.is_worked) {
            frames.extend(example.proof("Example", &[]));
        }
        explain_terms(&mut frames);
        frames
    }
}

impl Example<'_> {
    fn diagram(&self, board: &Board, settings: &[&str]) -> Diagram {
        let overlay = Overlay { marks: !settings.contains(&"paper"), filter: None };
        Diagram::new(self.puzzle, board, overlay)
    }

    fn frame(&self, label: &'static str, settings: &[&str], template: &str) -> Frame {
        let pattern = self.pattern.as_ref();
        let lit: DigitSet = match pattern {
            Some(pattern) if settings.contains(&"digit") => pattern.digits(),
            _ => settings.iter().filter_map(|word| Digit::new(word.parse().ok()?)).collect(),
        };
        let mut caption = Caption::told(&self.board, self.puzzle.symbols, |n| {
            Filler::new(n, pattern, lit).fill(template)
        });
        let mut diagram = self.diagram(&self.board, settings);
        let is_bare = settings.is_empty() && !template.contains('{');
        if let Some(pattern) = pattern.filter(|_| is_bare || settings.contains(&"step")) {
            caption.picture.add(&pattern.told.picture);
        }
        if !diagram.overlay.marks {
            // On paper a cell is only pointed at, with nothing written in it.
            caption
                .picture
                .highlights
                .retain(|highlight| !matches!(highlight, Highlight::Mark(..)));
        }
        // Where the words name the key, the lighting is left to the reader.
        if !template.contains("{key}") {
            match lit.single() {
                _ if settings.contains(&"pairs") => diagram.overlay.filter = Some(Filter::Pairs),
                Some(digit) if diagram.overlay.marks => {
                    caption.picture.focus = Some(Focus::Solo(digit))
                }
                digit => diagram.overlay.filter = digit.map(Filter::Digit),
            }
        }
        if diagram.overlay == Overlay::default() && !caption.picture.labels.is_empty() {
            caption.picture.focus.get_or_insert(Focus::Marks);
        }
        Frame::new(label, caption.text, diagram.showing(&caption.picture))
    }

    /// The pattern, and then the argument: move by move if it is short, and otherwise in sum.
    fn proof(&self, label: &'static str, settings: &[&str]) -> Vec<Frame> {
        let Some(Pattern { told, picture, .. }) = &self.pattern else { return Vec::new() };
        let blank = self.diagram(&self.board, settings);
        let frame = |text: Prose, picture: &Picture| {
            Frame::worked(label, text, blank.clone().showing(picture))
        };
        let mut frames = vec![frame(told.opening(), picture)];
        if !(1..=MOST_MOVES).contains(&told.frame_count()) {
            let rest = told.overview().skip(1).map(|entry| &entry.passage.text);
            frames.push(frame(Prose::join(rest, " "), &told.picture));
            return frames;
        }
        let clears = |shown: &Highlight| matches!(shown, Highlight::Mark(_, Role::Cleared));
        for shown in told.frames() {
            if blank.overlay.marks || !shown.picture.highlights.iter().any(clears) {
                frames.push(frame(shown.text.clone(), &shown.picture));
            }
        }
        frames
    }

    fn search(&self, label: &'static str) -> Vec<Frame> {
        let mut replay = Replay::new(&self.board, Strategy::Textbook);
        let mut frames = Vec::new();
        while !replay.now().is_over() {
            replay.forward();
            let board = replay.board();
            let told = replay.explain(&board, self.puzzle.symbols);
            let text = Prose::join(told.overview().map(|entry| &entry.passage.text), " ");
            let diagram = Diagram { guesses: self.board.empty(), ..self.diagram(&board, &[]) };
            frames.push(Frame::worked(label, text, diagram.showing(&told.picture)));
        }
        frames
    }
}

fn explain_terms(frames: &mut [Frame]) {
    let mut unexplained = GLOSSARY.lines().filter_map(|line| line.split_once(": ")).collect_vec();
    for frame in frames {
        let text = frame.text.beside_grid();
        let used = unexplained
            .extract_if(.., |(spellings, _)| spellings.split(", ").any(|term| text.contains(term)));
        frame.terms = used.map(|(_, meaning)| meaning).join(" ");
    }
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::logic::Level;

    fn frames(lesson: Lesson) -> Vec<Frame> {
        lesson.frames(&lesson.example())
    }

    #[test]
    fn the_examples_fill_their_lessons_with_these_words() {
        let told = Lesson::all().map(|lesson| {
            let own = frames(lesson).into_iter().filter(|frame| !frame.is_worked);
            let lines = own.map(|frame| format!("{}: {}\n", frame.label, frame.text.plain()));
            format!("{}\n{}", lesson.id(), lines.format(""))
        });
        let told = told.collect_vec().join("\n");
        assert!(!told.contains('{'), "{:?}", told.lines().filter(|l| l.contains('{')).format("\n"));
        insta::assert_snapshot!(told);
    }

    #[test]
    fn up_to_hard_a_frame_is_short_and_has_a_picture_of_its_own() {
        let is_early = |lesson: &Lesson| lesson.technique().is_none_or(|t| t.level <= Level::Hard);
        for frame in Lesson::course().filter(is_early).flat_map(frames) {
            let (Diagram { picture, overlay, .. }, text) =
                (&frame.diagram, frame.text.beside_grid());
            assert!(text.split(' ').count() <= 45, "{text}");
            let is_lit =
                overlay.filter.is_some() || text.contains("Press ") || text.contains("press ");
            assert!(*picture != Picture::default() || is_lit, "{text}");
        }
    }

    #[test]
    fn every_frame_of_every_lesson_has_whole_sentences() {
        for frame in Lesson::all().flat_map(frames) {
            crate::testing::assert_whole(&frame.text.beside_grid());
        }
    }

    #[test]
    fn singles_begin_without_marks() {
        for id in ["basics", "elimination", "singleton"] {
            let frames = frames(Lesson::named(id).unwrap());
            let mut first = frames.iter().take_while(|frame| frame.label != "Search");
            assert!(first.all(|frame| !frame.diagram.overlay.marks), "{id}");
        }
    }

    #[test]
    fn a_term_is_explained_once_where_it_first_appears() {
        let frames = frames(Lesson::named("aic").unwrap());
        let explained =
            frames.iter().positions(|frame| frame.terms.contains("A strong link joins"));
        assert_eq!(explained.collect_vec(), [0]);
    }
}
