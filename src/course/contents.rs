//! The order in which lessons are taught, and those that share a chapter.

use itertools::Itertools;

use super::Lesson;

/// Lessons in a row, by their ids.
enum Run {
    /// Each is a chapter.
    Apart(&'static [&'static str]),
    /// They teach one idea, as the parts of a chapter with this title.
    Together(&'static str, &'static [&'static str]),
}

use Run::{Apart, Together};

/// Each technique comes after those that its lesson builds on, and the rare ones of a level come
/// last. Techniques that are not listed follow, in the solver's order.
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

impl Chapter {
    /// The chapters of lessons that are in teaching order.
    pub fn gather(lessons: impl IntoIterator<Item = Lesson>) -> Vec<Self> {
        let title = |lesson: &Lesson| {
            let shared = CONTENTS.iter().find_map(|run| match *run {
                Together(title, ids) => ids.contains(&lesson.id()).then_some(title),
                Apart(_) => None,
            });
            shared.unwrap_or(lesson.title())
        };
        let runs = lessons.into_iter().chunk_by(title);
        runs.into_iter().map(|(title, parts)| Self { title, parts: parts.collect() }).collect()
    }
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::grid::Rule;

    #[test]
    fn every_track_follows_the_teaching_order_and_never_drops_a_level() {
        let tracks = || [None].into_iter().chain(Rule::ALL.map(Some)).map(Lesson::under);
        assert_eq!(
            tracks().flatten().map(Lesson::id).collect_vec(),
            teaching_order().collect_vec()
        );
        for track in tracks() {
            assert!(track.filter_map(Lesson::technique).is_sorted_by_key(|it| it.level));
        }
    }

    #[test]
    fn a_chapter_keeps_to_one_level_and_no_lesson_is_lost() {
        let chapters = Chapter::gather(Lesson::all());
        assert!(chapters.iter().all(|it| it.parts.iter().map(|part| part.group()).all_equal()));
        assert!(chapters.iter().map(|chapter| chapter.title).all_unique());
        assert!(chapters.into_iter().flat_map(|chapter| chapter.parts).eq(Lesson::all()));
    }
}
