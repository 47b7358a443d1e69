//! The lessons under `assets/lessons`, and the order in which they are taught.
//!
//! A lesson's file has a gist, and then sections under `## ` headings. Each paragraph of a section
//! is one slide, written with the [slots](super::slots) that its example fills. Three sections are
//! not slides: `Example` is the position, `Pick` says what a drill asks for, and `Then` says what
//! follows from the pattern.

use itertools::Itertools;

use crate::budget::Budget;
use crate::grid::{Puzzle, Rules};
use crate::input::{Input, load};
use crate::logic::{Reasoner, Repertoire, Step, Technique, gist};

const EXAMPLE: &str = "Example";
const PICK: &str = "Pick";
const THEN: &str = "Then";

/// Each technique comes after those that its lesson builds on, and the rare ones of a level come
/// last. Techniques that are not listed follow, in the solver's order.
#[rustfmt::skip]
const TEACHING_ORDER: &[&str] = &[
    "basics", "naked-single", "hidden-single", "marks",
    "pointing", "claiming", "naked-pair", "hidden-pair", "naked-triple", "hidden-triple",
    "x-wing", "skyscraper", "two-string-kite", "xy-wing", "xyz-wing", "unique-rectangle",
    "swordfish", "w-wing", "remote-pair", "turbot-fish", "simple-coloring", "empty-rectangle",
    "finned-x-wing", "bug-plus-one", "naked-quad", "hidden-rectangle", "avoidable-rectangle",
    "hidden-quad", "jellyfish",
    "x-chain", "xy-chain", "aic", "grouped-aic", "finned-swordfish", "finned-jellyfish",
    "als-xz", "sue-de-coq", "als-xy-wing", "als-chain", "death-blossom", "als-aic",
    "forcing-chain", "forcing-net", "nested-net", "set-logic", "exocet", "tridagon",
];

/// One chapter's subject.
#[derive(Clone, Copy)]
pub enum Lesson {
    Basics,
    Marks,
    Technique(&'static Technique),
    /// Where the singles stop.
    Stuck,
    Backtracking,
}

impl PartialEq for Lesson {
    fn eq(&self, other: &Self) -> bool {
        self.id() == other.id()
    }
}

impl Lesson {
    /// The chapters that lead from the rules to the hardest technique.
    pub fn course() -> impl Iterator<Item = Self> {
        let techniques = Technique::classic().map(Self::Technique);
        [Self::Basics, Self::Marks].into_iter().chain(techniques).sorted_by_key(|lesson| {
            TEACHING_ORDER.iter().position(|&id| id == lesson.id()).unwrap_or(usize::MAX)
        })
    }

    /// The course, and then the lessons on search.
    pub fn all() -> impl Iterator<Item = Self> {
        Self::course().chain([Self::Stuck, Self::Backtracking])
    }

    pub fn named(id: &str) -> Result<Self, String> {
        Self::all()
            .find(|lesson| lesson.id() == id)
            .map_or_else(|| Technique::named(id).map(Self::Technique), Ok)
    }

    pub fn id(self) -> &'static str {
        match self {
            Self::Basics => "basics",
            Self::Marks => "marks",
            Self::Technique(technique) => technique.id,
            Self::Stuck => "stuck",
            Self::Backtracking => "backtracking",
        }
    }

    pub fn title(self) -> &'static str {
        match self {
            Self::Basics => "The basics",
            Self::Marks => "Pencil marks",
            Self::Technique(technique) => technique.name,
            Self::Stuck => "Where singles stop",
            Self::Backtracking => "Backtracking",
        }
    }

    pub fn technique(self) -> Option<&'static Technique> {
        if let Self::Technique(technique) = self { Some(technique) } else { None }
    }

    /// What it is listed under: its technique's level, or else `start` or `search`.
    pub fn group(self) -> &'static str {
        match self {
            Self::Basics | Self::Marks => "start",
            Self::Technique(technique) => technique.level.name(),
            Self::Stuck | Self::Backtracking => "search",
        }
    }

    /// The techniques of the course up to this lesson, with its own.
    pub fn taught(self) -> Repertoire {
        let so_far = Self::course().take_while_inclusive(|&lesson| lesson != self).collect_vec();
        Repertoire::of(|technique| so_far.iter().any(|lesson| lesson.id() == technique.id))
    }

    fn source(self) -> &'static str {
        match self {
            Self::Basics => include_str!("../../assets/lessons/basics.md"),
            Self::Marks => include_str!("../../assets/lessons/marks.md"),
            Self::Technique(technique) => technique.lesson,
            Self::Stuck => include_str!("../../assets/lessons/stuck.md"),
            Self::Backtracking => include_str!("../../assets/lessons/backtracking.md"),
        }
    }

    /// The idea in one line.
    pub fn gist(self) -> String {
        gist(self.source())
    }

    fn sections(self) -> impl Iterator<Item = (&'static str, &'static str)> {
        self.source().split("\n## ").skip(1).filter_map(|part| part.split_once('\n'))
    }

    fn section(self, wanted: &str) -> Option<String> {
        self.sections().find(|&(label, _)| label == wanted).map(|(_, text)| unwrapped(text))
    }

    /// The paragraphs that become slides, each with its section's label.
    pub(super) fn paragraphs(self) -> impl Iterator<Item = (&'static str, String)> {
        let shown = self.sections().filter(|(label, _)| ![EXAMPLE, PICK, THEN].contains(label));
        shown.flat_map(|(label, text)| {
            text.trim().split("\n\n").map(move |paragraph| (label, unwrapped(paragraph)))
        })
    }

    /// What a drill asks the learner to find.
    pub fn task(self, rules: &Rules) -> String {
        rules.words().reword(&self.section(PICK).unwrap_or_else(|| self.gist()))
    }

    /// What follows from the pattern, with slots for any one instance of it.
    pub(super) fn consequence(self, rules: &Rules) -> String {
        let then = self.section(THEN).map(|text| rules.words().reword(&text));
        then.unwrap_or_else(|| "Cross out a mark that this rules out.".into())
    }

    pub fn example(self) -> Puzzle {
        let read = |text| load(&Input::Text(text), Default::default()).next()?.ok();
        self.section(EXAMPLE).and_then(read).expect("a test reads every lesson's example").puzzle
    }

    /// The step that the example shows.
    pub fn example_step(self, example: &Puzzle) -> Option<Step> {
        let repertoire = match self {
            Self::Basics | Self::Marks => Repertoire::all(),
            Self::Technique(technique) => Repertoire::only(technique),
            Self::Stuck | Self::Backtracking => return None,
        };
        Reasoner { repertoire, unique_start: Some(&example.start()), budget: &Budget::unlimited() }
            .next_step(&example.position())
    }
}

fn unwrapped(text: &str) -> String {
    text.split_whitespace().join(" ")
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::budget::uncancelled;
    use crate::logic::Level;
    use crate::solve::{Position, Solutions, Verdict};

    fn simplest_step(example: &Puzzle) -> Step {
        let position = Position::new(example.clone()).at(&example.position());
        uncancelled(|cancel| position.next_step(cancel)).unwrap()
    }

    #[test]
    fn every_example_needs_its_technique() {
        for technique in Technique::classic() {
            let example = Lesson::Technique(technique).example();
            assert_eq!(Verdict::certain(&example.position()).solutions(), Solutions::One);
            assert_eq!(simplest_step(&example).technique.id, technique.id);
        }
        assert!(!simplest_step(&Lesson::Stuck.example()).technique.is_single());
    }

    #[test]
    fn up_to_hard_a_lesson_teaches_the_search_and_shows_a_near_miss() {
        for technique in Technique::classic().filter(|technique| technique.level <= Level::Hard) {
            let lesson = Lesson::Technique(technique);
            for label in ["Idea", "Why", "Search", "Near miss", PICK] {
                assert!(lesson.section(label).is_some(), "{} lacks {label}", technique.id);
            }
            assert_eq!(lesson.section(THEN).is_none(), technique.is_single(), "{}", technique.id);
        }
    }

    #[test]
    fn the_course_follows_the_teaching_order_and_never_drops_a_level() {
        let ids = Lesson::course().map(Lesson::id).collect_vec();
        assert_eq!(ids[..TEACHING_ORDER.len()], *TEACHING_ORDER);
        assert!(Lesson::course().filter_map(Lesson::technique).is_sorted_by_key(|t| t.level));
    }
}
