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
//! | `boxes` | Numbers the boxes |
//! | `proof` | Stands for the step's own explanation. A technique's lesson without it ends with it |
//! | `search` | Stands for a backtracking search of the example |

use itertools::Itertools;

use super::Caption;
use super::caption::sentences;
use super::lessons::Lesson;
use super::practice::Pattern;
use super::slots::Filler;
use crate::explain::{Diagram, Entry, Filter, Highlight, Overlay, Part, Prose, Role};
use crate::grid::{Board, Digit, DigitSet, HouseKind, Puzzle};
use crate::search::backtracker::Strategy;
use crate::tutor::Replay;

/// Each line defines a term: its spellings, a colon, and its meaning.
const GLOSSARY: &str = include_str!("../../../assets/lessons/glossary.txt");
const MOST_SENTENCES: usize = 2;
/// A proof of more moves than this is only summed up.
const MOST_MOVES: usize = 24;

pub struct Frame {
    /// The part of the lesson, such as `Idea`.
    pub label: &'static str,
    pub text: Prose,
    /// A row of digits that shows what the text says.
    pub strip: Prose,
    /// The meanings of the terms that the lesson has not used before.
    pub terms: String,
    pub diagram: Diagram,
    /// Whether it is a part of the worked example, which text without a grid gives whole.
    pub is_worked: bool,
}

impl Frame {
    fn new(label: &'static str, text: Prose, diagram: Diagram) -> Self {
        let (strip, terms) = Default::default();
        Self { label, text, strip, terms, diagram, is_worked: false }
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
        diagram.focus = lit.single();
        // Where the words name the key, the lighting is left to the reader.
        if !template.contains("{key}") {
            let pairs = settings.contains(&"pairs").then_some(Filter::Pairs);
            diagram.overlay.filter = pairs.or(lit.single().map(Filter::Digit));
        }
        let mut diagram = caption.illustrate(diagram);
        if settings.contains(&"boxes") {
            let boxes = self.board.geometry().houses().filter(|house| house.kind == HouseKind::Box);
            diagram.named.extend(boxes.map(|house| (house, Role::House)));
        }
        Frame::new(label, caption.text, diagram)
    }

    fn proof(&self, label: &'static str, settings: &[&str]) -> Vec<Frame> {
        let Some(pattern) = &self.pattern else { return Vec::new() };
        let blank = self.diagram(&self.board, settings);
        let whole = blank.clone().illustrating(&pattern.told);
        let premises = Diagram { picture: pattern.picture.clone(), ..whole.clone() };
        let by_moves = pattern.told.frames() <= MOST_MOVES;
        let entries = pattern.told.entries();
        let mut frames = Vec::new();
        for (index, Entry { passage, part, .. }) in entries.iter().enumerate() {
            let is_last = index + 1 == entries.len();
            let diagram = match part {
                Part::Frame(frame) if by_moves => {
                    blank.clone().illustrating_frame(&pattern.told, *frame)
                }
                Part::Summary if !by_moves => whole.clone(),
                Part::Paragraph if is_last => whole.clone(),
                Part::Paragraph => premises.clone(),
                Part::Frame(_) | Part::Summary | Part::Key => continue,
            };
            let mut said = sentences(&passage.text);
            if is_last && !blank.overlay.marks {
                // The rest is about pencil marks.
                said.truncate(1);
            }
            for (later, chunk) in said.rchunks(MOST_SENTENCES).enumerate().rev() {
                // The marks that go are not shown until the words reach them.
                let diagram = if is_last && later > 0 { &premises } else { &diagram };
                let frame = Frame::worked(label, Prose::join(chunk, " "), diagram.clone());
                frames.push(Frame { strip: passage.strip.clone(), ..frame });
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
            let text = Prose::join(told.entries().iter().map(|entry| &entry.passage.text), " ");
            let diagram = Diagram { guesses: self.board.empty(), ..self.diagram(&board, &[]) };
            frames.push(Frame::worked(label, text, diagram.illustrating(&told)));
        }
        frames
    }
}

fn explain_terms(frames: &mut [Frame]) {
    let mut unexplained = GLOSSARY.lines().filter_map(|line| line.split_once(": ")).collect_vec();
    for frame in frames {
        let text = frame.text.plain();
        let used = unexplained
            .extract_if(.., |(spellings, _)| spellings.split(", ").any(|term| text.contains(term)));
        frame.terms = used.map(|(_, meaning)| meaning).join(" ");
    }
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::explain::Picture;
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
            let Diagram { picture, overlay, focus, named, .. } = &frame.diagram;
            let text = frame.text.plain();
            assert!(sentences(&frame.text).len() <= MOST_SENTENCES, "{text}");
            let is_lit = overlay.filter.is_some() || focus.is_some() || text.contains("Press v");
            assert!(*picture != Picture::default() || is_lit || !named.is_empty(), "{text}");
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
