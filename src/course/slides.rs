//! Turns a lesson's paragraphs into slides: a sentence or two, each with a picture of its own.
//!
//! A paragraph may open with settings in brackets, such as `[paper digit]`:
//!
//! | Setting | Does |
//! |---|---|
//! | `paper` | Hides the pencil marks |
//! | `digit`, or digits such as `4 9` | Lights the pattern's digits, or these |
//! | `pairs` | Lights the cells with two marks |
//! | `step` | Draws the whole step |
//! | `proof` | Stands for the step's own explanation. A technique's lesson without it ends with it |
//! | `proof moves` | The same without its opening, which the slides before it have said |
//! | `search` | Stands for a backtracking search of the example |

use itertools::Itertools;

use super::lessons::Lesson;
use super::practice::Pattern;
use super::slots::Filler;
use crate::explain::{
    Explanation, Filter, Focus, Highlight, Narrator, Overlay, Picture, Prose, Role,
};
use crate::grid::{Board, Digit, DigitSet, Puzzle};
use crate::replay::Replay;
use crate::search::backtracker::Strategy;
use crate::solve::Slide;

/// Each line defines a term: its spellings, a colon, and its meaning. A term that a track teaches
/// once has the lessons that explain it in brackets.
const GLOSSARY: &str = include_str!("../../assets/lessons/glossary.txt");
/// A proof of more moves than this is only summed up.
const MOST_MOVES: usize = 24;

/// What a lesson's slides are drawn on.
struct Example<'a> {
    puzzle: &'a Puzzle,
    board: Board,
    pattern: Option<Pattern>,
}

impl Lesson {
    pub fn slides(self, example: &Puzzle) -> Vec<Slide> {
        let board = example.position();
        let pattern =
            self.example_step(example).map(|step| Pattern::of(step, &board, example.symbols));
        let example = Example { puzzle: example, board, pattern };
        let mut slides = Vec::new();
        for (label, paragraph) in self.paragraphs() {
            let bracketed = paragraph.strip_prefix('[').and_then(|rest| rest.split_once(']'));
            let (settings, template) = bracketed.unwrap_or(("", &paragraph));
            let settings = settings.split_whitespace().collect_vec();
            match settings.first() {
                Some(&"proof") => slides.extend(example.proof(label, &settings)),
                Some(&"search") => slides.extend(example.search(label)),
                _ => slides.push(example.paragraph(label, &settings, template.trim())),
            }
        }
        if self.technique().is_some() && !slides.iter().any(|slide| slide.technique.is_some()) {
            slides.extend(example.proof("Example", &[]));
        }
        explain_terms(self, &mut slides);
        slides
    }
}

impl Example<'_> {
    /// The part of the lesson, such as `Idea`, is its title.
    fn slide(&self, part: &str, mut told: Explanation, overlay: Overlay) -> Slide {
        told.title = part.into();
        Slide { overlay: Some(overlay), ..Slide::new(&self.board, told) }
    }

    fn paragraph(&self, label: &'static str, settings: &[&str], template: &str) -> Slide {
        let pattern = self.pattern.as_ref();
        let lit: DigitSet = match pattern {
            Some(pattern) if settings.contains(&"digit") => pattern.digits(),
            _ => settings.iter().filter_map(|word| Digit::new(word.parse().ok()?)).collect(),
        };
        let mut caption = Narrator::new(&self.board, self.puzzle.symbols)
            .caption(|n| Filler::new(n, pattern, lit).fill(template));
        let mut overlay = overlay_for(settings);
        if let Some(pattern) = pattern.filter(|_| settings.contains(&"step")) {
            caption.picture.add(&pattern.told.picture);
        }
        if !overlay.marks {
            // On paper a cell is only pointed at, with nothing written in it.
            caption.picture.highlights.retain(|shown| !matches!(shown, Highlight::Mark(..)));
        }
        match lit.single() {
            _ if settings.contains(&"pairs") => overlay.filter = Some(Filter::Pairs),
            // Where the words name the key, the digit is lit as that key lights it.
            Some(digit) if overlay.marks && !template.contains(']') => {
                caption.picture.focus = Some(Focus::Solo(digit))
            }
            digit => overlay.filter = digit.map(Filter::Digit),
        }
        if overlay == Overlay::default() && !caption.picture.labels.is_empty() {
            caption.picture.focus.get_or_insert(Focus::Marks);
        }
        self.slide(label, caption, overlay)
    }

    /// The pattern, and then the argument: move by move if it is short, and otherwise in sum.
    fn proof(&self, label: &'static str, settings: &[&str]) -> Vec<Slide> {
        let Some(Pattern { told, picture, step, .. }) = &self.pattern else { return Vec::new() };
        let overlay = overlay_for(settings);
        let slide = |text: Prose, picture: &Picture| {
            let told = Explanation::saying(text).pictured(picture.clone());
            Slide { technique: Some(step.technique), ..self.slide(label, told, overlay) }
        };
        let mut slides =
            Vec::from_iter((!settings.contains(&"moves")).then(|| slide(told.opening(), picture)));
        let clears = |shown: &Highlight| matches!(shown, Highlight::Mark(_, Role::Cleared));
        let frames = told.frames().take(MOST_MOVES + 1);
        let frames = frames.filter(|it| overlay.marks || !it.picture.highlights.iter().any(clears));
        let moves = frames.map(|shown| slide(shown.text.clone(), &shown.picture)).collect_vec();
        if (1..=MOST_MOVES).contains(&moves.len()) {
            slides.extend(moves);
        } else {
            let rest = told.overview().skip(1).map(|entry| &entry.passage.text);
            slides.push(slide(Prose::join(rest, " "), &told.picture));
        }
        slides
    }

    fn search(&self, label: &'static str) -> Vec<Slide> {
        let mut replay = Replay::new(&self.board, Strategy::Textbook);
        let mut slides = Vec::new();
        while !replay.now().is_over() {
            replay.forward();
            let board = replay.board();
            let told = replay.explain(&board, self.puzzle.symbols);
            let text = Prose::join(told.overview().map(|entry| &entry.passage.text), " ");
            let guessed =
                board.grid().placed().filter(|placed| self.board.empty().contains(placed.cell));
            let earlier = guessed.map(|guess| Highlight::Sample(guess, Role::Assumed)).collect();
            let told = Explanation::saying(text).pictured(Picture { earlier, ..told.picture });
            slides.push(Slide { board, ..self.slide(label, told, Overlay::default()) });
        }
        slides
    }
}

fn overlay_for(settings: &[&str]) -> Overlay {
    Overlay { marks: !settings.contains(&"paper"), filter: None }
}

/// Adds the meaning of each term where the lesson first uses it.
fn explain_terms(lesson: Lesson, slides: &mut [Slide]) {
    let entry = |line: &'static str| {
        let (term, meaning) = line.split_once(": ")?;
        let (spellings, lessons) = term.split_once(" (").unwrap_or((term, lesson.id()));
        lessons.split([' ', ')']).contains(&lesson.id()).then_some((spellings, meaning))
    };
    let mut unexplained = GLOSSARY.lines().filter_map(entry).collect_vec();
    for Slide { board, explanation, .. } in slides {
        let text = explanation.opening().beside_grid();
        let used = unexplained
            .extract_if(.., |(spellings, _)| spellings.split(", ").any(|term| text.contains(term)));
        for (_, meaning) in used {
            let meaning = board.rules().words().reword(meaning);
            *explanation = std::mem::take(explanation).line("", meaning);
        }
    }
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::logic::Level;

    fn slides(lesson: Lesson) -> Vec<Slide> {
        lesson.slides(&lesson.example())
    }

    #[test]
    fn the_examples_fill_their_lessons_with_these_words() {
        let told = Lesson::all().map(|lesson| {
            let own = slides(lesson).into_iter().filter(|slide| slide.technique.is_none());
            let lines = own.map(|slide| {
                format!("{}: {}\n", slide.explanation.title, slide.explanation.opening().plain())
            });
            format!("{}\n{}", lesson.id(), lines.format(""))
        });
        let told = told.collect_vec().join("\n");
        assert!(!told.contains('{'), "{:?}", told.lines().filter(|l| l.contains('{')).format("\n"));
        insta::assert_snapshot!(told);
    }

    #[test]
    fn up_to_hard_a_slide_is_short_and_has_a_picture_of_its_own() {
        let is_early = |lesson: &Lesson| {
            lesson.group() != "search" && lesson.technique().is_none_or(|t| t.level <= Level::Hard)
        };
        for slide in Lesson::all().filter(is_early).flat_map(slides) {
            let text = slide.explanation.opening().beside_grid();
            assert!(text.split(' ').count() <= 45, "{text}");
            let is_lit = slide.overlay.unwrap().filter.is_some() || text.contains("ress ");
            assert!(slide.explanation.picture != Picture::default() || is_lit, "{text}");
        }
    }

    /// In a drill or a game, a digit's key is an answer.
    #[test]
    fn every_slide_has_whole_sentences_and_none_lights_a_digit_by_its_own_key() {
        for slide in Lesson::all().flat_map(slides) {
            let text = slide.explanation.opening().beside_grid();
            crate::testing::assert_whole(&text);
            let mut keys =
                text.split("ress ").skip(1).filter_map(|rest| rest.split([' ', ',']).next());
            assert!(keys.all(|key| key != "each" && key.parse::<u8>().is_err()), "{text}");
        }
    }

    #[test]
    fn no_lesson_calls_two_cages_by_one_name() {
        for lesson in Lesson::under(Some(crate::grid::Rule::Killer)) {
            let text = slides(lesson).iter().map(|it| it.explanation.opening().plain()).join(" ");
            let words = text.split([' ', ',', '.']).tuple_windows();
            let named = words.filter(|&(_, cage, at, _)| (cage, at) == ("cage", "at")).unique();
            let shared = named.map(|(sum, ..)| sum).duplicates().collect_vec();
            assert!(shared.is_empty(), "{}: {shared:?}", lesson.id());
        }
    }

    #[test]
    fn singles_begin_without_marks() {
        for id in ["basics", "elimination", "singleton"] {
            let slides = slides(Lesson::named(id).unwrap());
            let mut first = slides.iter().take_while(|slide| slide.explanation.title != "Search");
            assert!(first.all(|slide| !slide.overlay.unwrap().marks), "{id}");
        }
    }

    #[test]
    fn a_term_is_explained_once_where_it_first_appears() {
        let slides = slides(Lesson::named("aic").unwrap());
        let explained = slides
            .iter()
            .positions(|slide| slide.explanation.text().contains("A strong link joins"));
        assert_eq!(explained.collect_vec(), [0]);
        let explains_innies = |lesson: &Lesson| {
            self::slides(*lesson).iter().any(|it| it.explanation.text().contains("An innie is"))
        };
        let mut killer = Lesson::under(Some(crate::grid::Rule::Killer)).take(7);
        assert_eq!(killer.by_ref().find(explains_innies).map(Lesson::id), Some("innie-outie"));
        assert!(!killer.any(|lesson| explains_innies(&lesson)));
    }
}
