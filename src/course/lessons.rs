//! The lessons under `assets/lessons`.
//!
//! A lesson's file has a gist, and then sections under `## ` headings. Each paragraph of a section
//! is one slide, written with the [slots](super::slots) that its [example](super::example) fills.
//! Three sections are for drills: `Pick` says what one asks for, `Hint` where to begin, and `Then`
//! what follows from the pattern.

use itertools::Itertools;

use super::chapters::teaching_order;
use super::example::{EXAMPLE, POSITION, STEP};
use crate::grid::{Rule, Rules};
use crate::logic::{Level, Repertoire, Technique, gist};

const PICK: &str = "Pick";
pub(super) const HINT: &str = "Hint";
pub(super) const THEN: &str = "Then";
const NOT_SLIDES: [&str; 6] = [PICK, HINT, THEN, EXAMPLE, POSITION, STEP];
const SEARCH: &str = "search";

/// The subject of a chapter, or of one part of a chapter.
#[derive(Clone, Copy)]
pub enum Lesson {
    Basics,
    Marks,
    /// What a further rule says. Its track begins with this.
    Rule(Rule),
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
    /// In the order in which they are taught.
    pub fn all() -> impl Iterator<Item = Self> {
        let readings = [Self::Basics, Self::Marks, Self::Stuck, Self::Backtracking].into_iter();
        let techniques = Technique::all().iter().map(Self::Technique);
        let lessons = readings.chain(Rule::ALL.map(Self::Rule)).chain(techniques);
        lessons.sorted_by_cached_key(|lesson| teaching_order().position(|id| id == lesson.id()))
    }

    /// The lessons that teach a further rule, or else classic Sudoku as a person solves it.
    pub fn under(rule: Option<Rule>) -> impl Iterator<Item = Self> {
        Self::all().filter(move |lesson| lesson.rule() == rule && lesson.group() != SEARCH)
    }

    /// The lessons that lead from the classic rules to the hardest technique.
    pub fn course() -> impl Iterator<Item = Self> {
        Self::under(None)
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
            Self::Rule(rule) => rule.name(),
            Self::Technique(technique) => technique.id,
            Self::Stuck => "stuck",
            Self::Backtracking => "backtracking",
        }
    }

    pub fn title(self) -> &'static str {
        match self {
            Self::Basics => "The basics",
            Self::Marks => "Pencil marks",
            Self::Rule(Rule::Diagonal) => "Diagonal Sudoku",
            Self::Rule(Rule::Windoku) => "Windoku",
            Self::Rule(Rule::Jigsaw) => "Jigsaw Sudoku",
            Self::Rule(Rule::Killer) => "Killer Sudoku",
            // A single's other name means nothing to a beginner until its lesson has given it.
            Self::Technique(technique) if technique.is_single() => technique.short_name(),
            Self::Technique(technique) => technique.name,
            Self::Stuck => "Where singles stop",
            Self::Backtracking => "Backtracking",
        }
    }

    pub fn technique(self) -> Option<&'static Technique> {
        if let Self::Technique(technique) = self { Some(technique) } else { None }
    }

    /// The further rule whose track it is on.
    pub fn rule(self) -> Option<Rule> {
        if let Self::Rule(rule) = self { Some(rule) } else { self.technique()?.rule() }
    }

    /// What it is listed under: its technique's level, or else `start` or `search`.
    pub fn group(self) -> &'static str {
        match self {
            Self::Basics | Self::Marks | Self::Rule(_) => "start",
            Self::Technique(technique) => technique.level.name(),
            Self::Stuck | Self::Backtracking => SEARCH,
        }
    }

    /// The techniques of its track up to this lesson, with its own. The track of a further rule
    /// assumes the classic ones of the same level, as far as medium.
    pub fn taught(self) -> Repertoire {
        let so_far = Self::under(self.rule()).take_while_inclusive(|&lesson| lesson != self);
        let so_far = so_far.collect_vec();
        let level = self.technique().map_or(Level::Easy, |own| own.level.min(Level::Medium));
        let is_assumed = |technique: &Technique| {
            self.rule().is_some() && technique.rule().is_none() && technique.level <= level
        };
        Repertoire::of(|technique| {
            is_assumed(technique) || so_far.iter().any(|lesson| lesson.id() == technique.id)
        })
    }

    /// The same without its own.
    pub fn taught_before(self) -> Repertoire {
        self.taught().keeping(|other| other.id != self.id())
    }

    fn source(self) -> &'static str {
        match self {
            Self::Basics => include_str!("../../assets/lessons/basics.md"),
            Self::Marks => include_str!("../../assets/lessons/marks.md"),
            Self::Rule(Rule::Diagonal) => include_str!("../../assets/lessons/diagonal.md"),
            Self::Rule(Rule::Windoku) => include_str!("../../assets/lessons/windoku.md"),
            Self::Rule(Rule::Jigsaw) => include_str!("../../assets/lessons/jigsaw.md"),
            Self::Rule(Rule::Killer) => include_str!("../../assets/lessons/killer.md"),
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

    pub(super) fn section(self, wanted: &str) -> Option<String> {
        self.sections().find(|&(label, _)| label == wanted).map(|(_, text)| unwrapped(text))
    }

    /// The paragraphs that become slides, each with its section's label.
    pub(super) fn paragraphs(self) -> impl Iterator<Item = (&'static str, String)> {
        let shown = self.sections().filter(|(label, _)| !NOT_SLIDES.contains(label));
        shown.flat_map(|(label, text)| {
            text.trim().split("\n\n").map(move |paragraph| (label, unwrapped(paragraph)))
        })
    }

    /// What a drill asks the learner to find.
    pub fn task(self, rules: &Rules) -> String {
        rules.words().reword(&self.section(PICK).unwrap_or_else(|| self.gist()))
    }
}

fn unwrapped(text: &str) -> String {
    text.split_whitespace().join(" ")
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn up_to_hard_a_lesson_teaches_the_search_and_shows_a_near_miss() {
        for technique in Technique::all().iter().filter(|it| it.level <= Level::Hard) {
            let lesson = Lesson::Technique(technique);
            for label in ["Idea", "Why", "Search", "Near miss", PICK] {
                assert!(lesson.section(label).is_some(), "{} lacks {label}", technique.id);
            }
            assert_eq!(lesson.section(THEN).is_none(), technique.is_single(), "{}", technique.id);
        }
    }

    #[test]
    fn a_track_assumes_the_classic_basics_and_the_classic_course_assumes_no_track() {
        let taught = |id| Lesson::named(id).unwrap().taught().iter().map(|it| it.id).join(" ");
        assert_eq!(taught("last-cell"), "last-cell naked-single hidden-single");
        assert!(taught("scattered-subset").ends_with("hidden-triple scattered-subset"));
        assert!(Lesson::Backtracking.taught().iter().all(|it| it.rule().is_none()));
    }
}
