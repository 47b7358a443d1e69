//! The plan of the course: its tracks, their chapters and lessons, and a lesson's stages.

use itertools::Itertools;
use serde::{Deserialize, Serialize};

use super::Lesson;
use crate::grid::Rule;
use crate::logic::Technique;

const STUDENTS_TRACK: [&str; 4] = ["naked-single", "hidden-single", "stuck", "backtracking"];

/// Lessons in a row, by their ids.
enum Run {
    /// Each is a chapter.
    Apart(&'static [&'static str]),
    /// They teach one idea, as the parts of a chapter with this title.
    Together(&'static str, &'static [&'static str]),
}

use Run::{Apart, Together};

/// Each technique comes after those that its lesson builds on, and the rare ones of a level come
/// last.
#[rustfmt::skip]
const CONTENTS: &[Run] = &[
    Apart(&["basics", "naked-single", "hidden-single", "marks"]),
    Together("Pointing and claiming", &["pointing", "claiming"]),
    Together("Pairs and triples", &["naked-pair", "hidden-pair", "naked-triple", "hidden-triple"]),
    Together("X-Wing and swordfish", &["x-wing", "swordfish"]),
    Together("Skyscrapers and kites",
        &["skyscraper", "two-string-kite", "turbot-fish", "empty-rectangle"]),
    Together("XY-, XYZ- and W-Wings", &["xy-wing", "xyz-wing", "w-wing"]),
    Together("Uniqueness",
        &["unique-rectangle", "bug-plus-one", "hidden-rectangle", "avoidable-rectangle"]),
    Together("Remote pairs and colouring", &["remote-pair", "simple-coloring"]),
    Apart(&["finned-x-wing"]),
    Together("Quads and jellyfish", &["naked-quad", "hidden-quad", "jellyfish"]),
    Together("Chains", &["x-chain", "xy-chain", "aic", "grouped-aic"]),
    Together("Larger finned fish", &["finned-swordfish", "finned-jellyfish"]),
    Together("Almost locked sets",
        &["als-xz", "sue-de-coq", "als-xy-wing", "als-chain", "death-blossom", "als-aic"]),
    Together("Forcing chains and nets", &["forcing-chain", "forcing-net", "nested-net"]),
    Apart(&["set-logic", "exocet", "tridagon"]),

    Apart(&[
        "stuck", "backtracking",
        "diagonal", "crossover", "scattered-subset",
        "windoku", "hidden-window",
        "jigsaw", "leftovers",
        "killer", "last-cell", "one-combination", "combinations", "innie-outie",
        "wide-innie-outie", "cage-pointing", "cage-claiming", "hidden-cage", "split-cage",
        "least-greatest", "difference", "permutations", "blocking-combination", "killer-pair",
        "cage-chain",
    ]),
];

pub(super) fn teaching_order() -> impl Iterator<Item = &'static str> {
    CONTENTS.iter().flat_map(|(Apart(ids) | Together(_, ids))| ids.iter().copied())
}

/// One idea, in one lesson or in several of the same level.
#[derive(Clone)]
pub struct Chapter {
    pub title: &'static str,
    /// There is at least one.
    pub parts: Vec<Lesson>,
}

/// How far a lesson has got. One that is not about a technique is done once it is read.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, PartialOrd, Ord, Serialize, Deserialize)]
#[serde(rename_all = "kebab-case")]
pub enum Stage {
    #[default]
    Lesson,
    Guided,
    Drills,
    Puzzle,
    Done,
}

impl Stage {
    pub const WORK: [Self; 4] = [Self::Lesson, Self::Guided, Self::Drills, Self::Puzzle];

    pub fn name(self) -> &'static str {
        match self {
            Self::Lesson => "lesson",
            Self::Guided => "guided search",
            Self::Drills => "drills",
            Self::Puzzle => "whole puzzle",
            Self::Done => "done",
        }
    }
}

/// Which chapters follow each other.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "kebab-case")]
pub enum Track {
    #[default]
    Full,
    /// What the two programming assignments need, without the whole puzzles.
    Students,
    /// It is never stored, because the current lesson implies it.
    #[serde(skip)]
    Rule(Rule),
}

impl Track {
    pub fn rule(self) -> Option<Rule> {
        if let Self::Rule(rule) = self { Some(rule) } else { None }
    }

    /// The techniques that it reviews and mixes: those of its rule, or all the classic ones.
    pub fn techniques(self) -> impl Iterator<Item = &'static Technique> {
        Lesson::under(self.rule()).filter_map(Lesson::technique)
    }

    pub fn chapters(self) -> Vec<Chapter> {
        let title = |lesson: &Lesson| {
            let shared = CONTENTS.iter().find_map(|run| match *run {
                Together(title, ids) => ids.contains(&lesson.id()).then_some(title),
                Apart(_) => None,
            });
            shared.unwrap_or(lesson.title())
        };
        let runs = self.lessons().into_iter().chunk_by(title);
        runs.into_iter().map(|(title, parts)| Chapter { title, parts: parts.collect() }).collect()
    }

    pub fn lessons(self) -> Vec<Lesson> {
        match self {
            Self::Full | Self::Rule(_) => Lesson::under(self.rule()).collect(),
            Self::Students => STUDENTS_TRACK.iter().flat_map(|id| Lesson::named(id)).collect(),
        }
    }

    /// The stage at which it leaves a lesson.
    pub fn end(self) -> Stage {
        if self == Self::Students { Stage::Puzzle } else { Stage::Done }
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn every_lesson_has_its_place_and_no_track_or_chapter_drops_a_level() {
        assert_eq!(Lesson::all().map(Lesson::id).collect_vec(), teaching_order().collect_vec());
        for track in [Track::Full].into_iter().chain(Rule::ALL.map(Track::Rule)) {
            assert!(track.techniques().is_sorted_by_key(|it| it.level));
            let chapters = track.chapters();
            assert!(chapters.iter().all(|it| it.parts.iter().map(|part| part.group()).all_equal()));
            assert!(chapters.iter().map(|chapter| chapter.title).all_unique());
        }
    }
}
