//! Why a drill is set, which decides what its outcome counts for and what follows it.

use rand::seq::IndexedRandom;

use super::Drill;
use crate::budget::Cancel;
use crate::course::chapters::{Stage, Track};
use crate::course::record::FINDS_NEEDED;
use crate::course::skills::Attempt;
use crate::course::{Exercise, Lesson};
use crate::grid::Rule;
use crate::logic::{Step, Technique};
use crate::solve::Position;
use crate::tui::screens::dialogs::Waiting;
use crate::tui::screens::learn::course;
use crate::tui::screens::{Nav, Screen};
use crate::tui::session::Session;

const GO_ON: &str = "go on with the course";

#[derive(Clone, Copy, PartialEq, Eq)]
pub enum Occasion {
    /// The first of a lesson, with every clue given.
    Guided,
    Practice,
    /// So many further reviews are to follow it.
    Review {
        further: usize,
    },
    Mixed,
    /// Finding it unaided passes the lessons up to it.
    Test,
    /// The walkthrough's next step is hidden.
    Quiz,
    /// A position that the caller chose.
    Replay,
}

/// What Enter does once the answer is shown.
pub(super) struct Sequel {
    /// How the learner stands now.
    pub remark: String,
    pub label: &'static str,
    pub follow: Follow,
}

type Follow = Box<dyn Fn(&mut Session) -> Nav>;

pub fn start(
    occasion: Occasion,
    technique: &'static Technique,
    session: &mut Session,
) -> Box<dyn Screen> {
    let mut random = session.host.fork_random();
    let work = move |cancel: &Cancel| Exercise::for_technique(technique, &mut random, cancel);
    let heading = occasion.heading(technique);
    let waiting = Waiting::new("Finding a position…", session, work, move |exercise, session| {
        Nav::replace(Drill::new(occasion, exercise, session))
    });
    Box::new(waiting.headed(heading))
}

/// A drill on a step that is available in a position without mistakes. It does not name the
/// technique, and closes when it is done.
pub fn replay(position: &Position, step: &Step, session: &Session) -> Nav {
    Nav::push(Drill::new(Occasion::Replay, Exercise::of_step(position, step), session))
}

/// What has yet to be found unnamed comes first. Otherwise singles come only to someone who has
/// learned nothing else.
pub fn mixed(track: Track, session: &mut Session) -> Box<dyn Screen> {
    let course = &session.skills.course;
    let mut learned = course.learned(track);
    let is_awaited = |&it: &&'static Technique| course.awaits_unnamed_find(Lesson::Technique(it));
    if learned.iter().any(is_awaited) {
        learned.retain(is_awaited);
    } else if learned.iter().any(|technique| !technique.is_single()) {
        learned.retain(|technique| !technique.is_single());
    }
    let chosen = learned.choose(&mut session.host.random).copied();
    let technique = chosen.or_else(|| track.techniques().next()).expect("a track has techniques");
    start(Occasion::Mixed, technique, session)
}

/// The next test, if there is one.
pub fn test(session: &mut Session) -> Option<Box<dyn Screen>> {
    let next = session.skills.course.next_test();
    if next.is_none() {
        session.say("There is no test left: you have learned all that they ask.");
    }
    Some(start(Occasion::Test, next?, session))
}

impl Occasion {
    pub(super) fn names(self, technique: &Technique) -> bool {
        match self {
            Self::Guided | Self::Practice | Self::Test => true,
            // A killer has simpler steps all over the grid, and any of them would answer.
            Self::Review { .. } | Self::Mixed | Self::Replay => {
                technique.rule() == Some(Rule::Killer)
            }
            Self::Quiz => false,
        }
    }

    pub(super) fn heading(self, technique: &Technique) -> String {
        match self {
            Self::Guided => format!("Guided search: {}", technique.short_name()),
            Self::Practice => format!("Drill: {}", technique.short_name()),
            Self::Review { .. } => "Review".into(),
            Self::Mixed => "Mixed drill".into(),
            Self::Test => format!("Testing out: {}", technique.short_name()),
            Self::Quiz => "Quiz".into(),
            Self::Replay => "Try it again".into(),
        }
    }

    /// How far the learner has got.
    pub(super) fn progress(self, lesson: Lesson, session: &Session) -> Option<String> {
        let finds = session.skills.course.finds(lesson);
        match self {
            Self::Guided | Self::Test => course::place(lesson, session),
            Self::Practice => Some(format!("{finds} of {FINDS_NEEDED} found unaided")),
            Self::Review { further } => Some(format!("{} to go", further + 1)),
            Self::Mixed | Self::Quiz | Self::Replay => None,
        }
    }

    /// Puts the outcome on the record. The technique that was `found` may not be the one that was `set`.
    pub(super) fn record(
        self,
        set: &'static Technique,
        found: &'static Technique,
        attempt: Attempt,
        session: &mut Session,
    ) {
        if self == Self::Guided {
            return;
        }
        let lesson = Lesson::Technique(found);
        let was_passed = session.skills.course.is_passed(lesson);
        session.skills.record(move |skills, now| {
            skills.note(found, attempt, now);
            if matches!(self, Self::Review { .. }) && found.id != set.id {
                skills.course.postpone(set, now);
            }
            match self {
                _ if attempt != Attempt::Unaided => {}
                Self::Practice => skills.course.find(lesson, now),
                Self::Test => skills.course.test_out(lesson, now),
                Self::Review { .. } | Self::Mixed => skills.course.find_unnamed(lesson),
                Self::Guided | Self::Quiz | Self::Replay => {}
            }
        });
        if !was_passed && session.skills.course.is_passed(lesson) {
            session.say(format!("You have now passed {}.", lesson.title()));
        }
    }

    pub(super) fn sequel(self, lesson: Lesson, attempt: Attempt, session: &mut Session) -> Sequel {
        let course = &session.skills.course;
        let (track, finds) = (course.track_of(lesson), course.finds(lesson));
        let open =
            |stage| -> Follow { Box::new(move |s| Nav::Replace(course::open(lesson, stage, s))) };
        let go_on = |reviews| -> Follow {
            Box::new(move |s| Nav::Replace(course::review(track, reviews, s)))
        };
        let (remark, label, follow): (String, _, Follow) = match (self, attempt) {
            (Self::Guided, _) => {
                session
                    .skills
                    .record(move |skills, now| skills.course.reach(lesson, Stage::Drills, now));
                (String::new(), "now on your own", open(Stage::Drills))
            }
            (Self::Practice, Attempt::Unaided) if finds > 0 => (
                format!("{finds} of {FINDS_NEEDED} found unaided"),
                "next drill",
                open(Stage::Drills),
            ),
            (Self::Practice, Attempt::Unaided) if track == Track::Students => {
                ("learned".into(), GO_ON, Box::new(move |session| course::onward(lesson, session)))
            }
            (Self::Practice, Attempt::Unaided) => {
                ("learned".into(), "a whole puzzle", open(Stage::Puzzle))
            }
            (Self::Practice, _) => {
                let cause = if attempt == Attempt::Hinted { "hint" } else { "miss" };
                let remark = format!("a {cause}, so still {finds} of {FINDS_NEEDED}");
                (remark, "next drill", open(Stage::Drills))
            }
            (Self::Review { further: 0 }, _) => ("done".into(), GO_ON, go_on(0)),
            (Self::Review { further }, _) => {
                (format!("{further} to go"), "next review", go_on(further))
            }
            (Self::Mixed, _) => {
                (String::new(), "another", Box::new(move |s| Nav::Replace(mixed(track, s))))
            }
            (Self::Test, Attempt::Unaided) if course.next_test().is_some() => {
                (String::new(), "next test", Box::new(|s| test(s).map_or(Nav::Pop, Nav::Replace)))
            }
            (Self::Test, _) => ("the test ends here".into(), GO_ON, go_on(0)),
            (Self::Quiz | Self::Replay, _) => (String::new(), "back", Box::new(|_| Nav::Pop)),
        };
        Sequel { remark, label, follow }
    }
}
