//! The lessons under `assets/lessons`: a gist, labelled sections, and an example position.

use itertools::Itertools;

use crate::budget::Budget;
use crate::explain::{Explanation, Highlight, Role};
use crate::grid::{Geometry, HouseKind, Puzzle};
use crate::logic::{Reasoner, Repertoire, Step, Technique};
use crate::search::backtracker::Strategy;
use crate::tutor::{Input, Replay, Slide, load};

/// Each line defines a term: its spellings, a colon, and its meaning.
const GLOSSARY: &str = include_str!("../../../assets/lessons/glossary.txt");
const EXAMPLE: &str = "Example";

#[derive(Clone, Copy)]
pub enum Lesson {
    Basics,
    Technique(&'static Technique),
    Backtracking,
}

impl Lesson {
    /// Every lesson, in the order in which they are best taken.
    pub fn all() -> impl Iterator<Item = Self> {
        let (singles, rest): (Vec<_>, Vec<_>) =
            Technique::all().iter().partition(|t| t.is_single());
        let lessons = |techniques: Vec<_>| techniques.into_iter().map(Self::Technique);
        [Self::Basics]
            .into_iter()
            .chain(lessons(singles))
            .chain([Self::Backtracking])
            .chain(lessons(rest))
    }

    pub fn named(id: &str) -> Result<Self, String> {
        Self::all()
            .find(|lesson| lesson.id() == id)
            .map_or_else(|| Technique::named(id).map(Self::Technique), Ok)
    }

    pub fn id(self) -> &'static str {
        match self {
            Self::Basics => "basics",
            Self::Technique(technique) => technique.id,
            Self::Backtracking => "backtracking",
        }
    }

    pub fn title(self) -> &'static str {
        match self {
            Self::Basics => "The basics",
            Self::Technique(technique) => technique.name,
            Self::Backtracking => "Backtracking",
        }
    }

    pub fn technique(self) -> Option<&'static Technique> {
        if let Self::Technique(technique) = self { Some(technique) } else { None }
    }

    /// What it is listed under: its technique's level, or else `start` or `search`.
    pub fn group(self) -> &'static str {
        match self {
            Self::Basics => "start",
            Self::Technique(technique) => technique.level.name(),
            Self::Backtracking => "search",
        }
    }

    fn source(self) -> &'static str {
        match self {
            Self::Basics => include_str!("../../../assets/lessons/basics.md"),
            Self::Technique(technique) => technique.lesson,
            Self::Backtracking => include_str!("../../../assets/lessons/backtracking.md"),
        }
    }

    /// The idea in one line.
    pub fn gist(self) -> String {
        unwrapped(self.source().split("\n## ").next().unwrap_or_default())
    }

    fn sections(self) -> impl Iterator<Item = (&'static str, String)> {
        let parts = self.source().split("\n## ").skip(1).filter_map(|part| part.split_once('\n'));
        parts.map(|(label, text)| (label, unwrapped(text)))
    }

    pub fn example(self) -> Puzzle {
        let text = self.sections().find(|&(label, _)| label == EXAMPLE).map(|(_, text)| text);
        let loaded =
            text.and_then(|text| load(&Input::Text(text), Default::default()).next()?.ok());
        loaded.expect("a test reads every lesson's example").puzzle
    }

    /// The step that the example shows.
    pub fn example_step(self, example: &Puzzle) -> Option<Step> {
        let repertoire = self.technique().map_or_else(Repertoire::all, Repertoire::only);
        Reasoner { repertoire, unique_start: Some(&example.start()), budget: &Budget::unlimited() }
            .next_step(&example.position())
    }

    /// Each section, with the meanings of the terms that it is the first to use.
    pub fn pages(self) -> Vec<Explanation> {
        let mut unexplained =
            GLOSSARY.lines().filter_map(|line| line.split_once(": ")).collect_vec();
        let page = |(label, text): (&'static str, String)| {
            let used = unexplained.extract_if(.., |(spellings, _)| {
                spellings.split(", ").any(|term| text.contains(term))
            });
            let meanings = used.map(|(_, meaning)| meaning).join(" ");
            let page =
                Explanation::titled(self.title()).showing(named_cells(&text)).section(label, text);
            if meanings.is_empty() { page } else { page.section("Words", meanings) }
        };
        self.sections().filter(|&(label, _)| label != EXAMPLE).map(page).collect()
    }

    /// The example, worked through.
    pub fn worked(self, example: &Puzzle) -> Vec<Slide> {
        let board = example.position();
        let mut slides = Vec::new();
        if let Self::Backtracking = self {
            let mut replay = Replay::new(&board, Strategy::Textbook);
            while !replay.now().is_over() {
                replay.forward();
                let board = replay.board();
                slides.push(Slide::new(&board, replay.explain(&board, example.symbols)));
            }
        } else {
            slides.extend(
                self.example_step(example)
                    .map(|step| Slide::of_step(&board, &step, example.symbols)),
            );
        }
        slides.iter_mut().for_each(|slide| slide.explanation.title.insert_str(0, "Example: "));
        slides
    }

    /// The pages, over the example's pattern, and then the example.
    pub fn slides(self, example: &Puzzle) -> Vec<Slide> {
        let (board, worked) = (example.position(), self.worked(example));
        let pattern = worked
            .first()
            .filter(|_| self.technique().is_some())
            .map(|slide| slide.explanation.clone())
            .unwrap_or_default();
        let page = |mut page: Explanation| {
            page.focus = pattern.focus;
            page.picture = pattern.picture.clone();
            Slide::new(&board, page)
        };
        self.pages().into_iter().map(page).chain(worked).collect()
    }
}

/// Highlights each cell that the text names, with its row and column.
fn named_cells(text: &str) -> Vec<Highlight> {
    let named = Geometry::classic().cells().iter().filter(|cell| text.contains(&cell.to_string()));
    let lines = |cell| {
        [HouseKind::Row, HouseKind::Column]
            .map(|kind| Highlight::House(Geometry::classic().house_of(cell, kind)))
    };
    named
        .flat_map(|cell| lines(cell).into_iter().chain([Highlight::Cell(cell, Role::Pattern)]))
        .collect()
}

fn unwrapped(text: &str) -> String {
    text.split_whitespace().join(" ")
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::tutor::{Solutions, Verdict};

    #[test]
    fn every_technique_has_a_whole_lesson_whose_example_needs_it() {
        for technique in Technique::all() {
            let lesson = Lesson::Technique(technique);
            let labels = lesson.sections().map(|section| section.0).collect_vec();
            assert_eq!(labels, ["Idea", "Spot it", "Why", "Slip", EXAMPLE], "{}", technique.id);
            let example = lesson.example();
            assert_eq!(Verdict::certain(&example.position()).solutions(), Solutions::One);
            let reasoner = Reasoner {
                repertoire: Repertoire::all(),
                unique_start: Some(&example.start()),
                budget: &Budget::unlimited(),
            };
            assert_eq!(reasoner.next_step(&example.position()).unwrap().technique.id, technique.id);
        }
    }

    #[test]
    fn a_term_is_explained_once_where_it_first_appears() {
        let pages = Lesson::named("aic").unwrap().pages();
        let explained = pages.iter().positions(|page| page.text().contains("A strong link joins"));
        assert_eq!(explained.collect_vec(), [0]);
    }
}
