//! Why a drill is set, which decides what its outcome counts for and what follows it.

use rand::seq::IndexedRandom;

use super::Drill;
use crate::budget::Cancel;
use crate::course::chapters::{FINDS_NEEDED, PLACEMENT, Stage, Track};
use crate::course::skills::Attempt;
use crate::course::{Exercise, Lesson};
use crate::grid::Rule;
use crate::logic::{Step, Technique};
use crate::solve::Position;
use crate::tui::screens::dialogs::Waiting;
use crate::tui::screens::learn::course;
use crate::tui::screens::{Nav, Screen};
use crate::tui::session::Session;

/// More reviews than this wait for the next chapter's end.
const MOST_REVIEWS: usize = 5;

#[derive(Clone, PartialEq, Eq)]
pub enum Occasion {
    /// The first of a chapter, with every clue given.
    Guided,
    Practice,
    /// With the ids of the techniques that are to follow it.
    Review(Vec<&'static str>),
    Mixed,
    /// An index into `PLACEMENT`.
    Placement(usize),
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
    pub follow: Box<dyn Fn(&mut Session) -> Nav>,
}

pub fn start(
    occasion: Occasion,
    technique: &'static Technique,
    session: &mut Session,
) -> Box<dyn Screen> {
    let mut random = session.host.fork_random();
    let work = move |cancel: &Cancel| Exercise::for_technique(technique, &mut random, cancel);
    let heading = occasion.heading(technique);
    let waiting = Waiting::new("Finding a position…", session, work, move |exercise, session| {
        Nav::replace(Drill::new(occasion.clone(), exercise, session))
    });
    Box::new(waiting.headed(heading))
}

/// A drill on a step that is available in a position without mistakes. It does not name the
/// technique, and closes when it is done.
pub fn replay(position: &Position, step: &Step, session: &Session) -> Nav {
    Nav::push(Drill::new(Occasion::Replay, Exercise::of_step(position, step), session))
}

/// `None` if nothing is due.
pub fn review(due: &[&'static Technique], session: &mut Session) -> Option<Box<dyn Screen>> {
    let (first, rest) = due[..due.len().min(MOST_REVIEWS)].split_first()?;
    Some(start(
        Occasion::Review(rest.iter().map(|technique| technique.id).collect()),
        first,
        session,
    ))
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

pub fn placement(index: usize, session: &mut Session) -> Box<dyn Screen> {
    let technique = Technique::named(PLACEMENT[index]).expect("a test takes the placement test");
    start(Occasion::Placement(index), technique, session)
}

fn credit_unnamed(lesson: Lesson, session: &mut Session) {
    let was_passed = session.skills.course.is_passed(lesson);
    session.skills.record(move |skills, _| skills.course.find_unnamed(lesson));
    if !was_passed && session.skills.course.is_passed(lesson) {
        session.say(format!("You have now passed {}.", lesson.title()));
    }
}

impl Occasion {
    pub(super) fn names(&self, technique: &Technique) -> bool {
        match self {
            Self::Guided | Self::Practice | Self::Placement(_) => true,
            // A killer has simpler steps all over the grid, and any of them would answer.
            Self::Review(_) | Self::Mixed | Self::Replay => technique.rule() == Some(Rule::Killer),
            Self::Quiz => false,
        }
    }

    pub(super) fn heading(&self, technique: &Technique) -> String {
        match self {
            Self::Guided => format!("Guided search: {}", technique.short_name()),
            Self::Practice => format!("Drill: {}", technique.short_name()),
            Self::Review(_) => "Review".into(),
            Self::Mixed => "Mixed drill".into(),
            Self::Placement(_) => format!("Testing out: {}", technique.short_name()),
            Self::Quiz => "Quiz".into(),
            Self::Replay => "Try it again".into(),
        }
    }

    /// How far the learner has got.
    pub(super) fn progress(
        &self,
        technique: &'static Technique,
        session: &Session,
    ) -> Option<String> {
        let lesson = Lesson::Technique(technique);
        match self {
            Self::Guided => course::place(lesson, session),
            Self::Practice => Some(format!(
                "{} of {FINDS_NEEDED} found unaided",
                session.skills.course.finds(lesson)
            )),
            Self::Review(rest) => Some(format!("{} to go", rest.len() + 1)),
            Self::Placement(index) => {
                Some(format!("position {} of {}", index + 1, PLACEMENT.len()))
            }
            Self::Mixed | Self::Quiz | Self::Replay => None,
        }
    }

    /// Puts the outcome on the record. The technique that was `found` may not be the one that was `set`.
    pub(super) fn record(
        &self,
        set: &'static Technique,
        found: &'static Technique,
        attempt: Attempt,
        session: &mut Session,
    ) {
        if *self == Self::Guided {
            return;
        }
        let lesson = Lesson::Technique(set);
        let occasion = self.clone();
        if attempt == Attempt::Unaided && matches!(self, Self::Review(_) | Self::Mixed) {
            credit_unnamed(Lesson::Technique(found), session);
        }
        session.skills.record(move |skills, now| {
            skills.note(found, attempt, now);
            match occasion {
                Self::Practice if attempt == Attempt::Unaided => skills.course.find(lesson, now),
                Self::Placement(_) if attempt == Attempt::Unaided => {
                    skills.course.test_out(lesson, now)
                }
                Self::Review(_) if found.id != set.id => skills.course.postpone(set, now),
                _ => {}
            }
        });
    }

    pub(super) fn sequel(
        &self,
        technique: &'static Technique,
        attempt: Attempt,
        session: &mut Session,
    ) -> Sequel {
        fn sequel(
            remark: impl Into<String>,
            label: &'static str,
            follow: impl Fn(&mut Session) -> Nav + 'static,
        ) -> Sequel {
            Sequel { remark: remark.into(), label, follow: Box::new(follow) }
        }
        let lesson = Lesson::Technique(technique);
        let drill =
            move |session: &mut Session| Nav::Replace(course::open(lesson, Stage::Drills, session));
        let track = session.skills.course.track_of(lesson);
        let go_on = move |session: &mut Session| Nav::Replace(course::next_chapter(track, session));
        let is_unaided = attempt == Attempt::Unaided;
        match self {
            Self::Guided => {
                session
                    .skills
                    .record(move |skills, now| skills.course.reach(lesson, Stage::Drills, now));
                sequel("", "now on your own", drill)
            }
            Self::Practice => match session.skills.course.finds(lesson) {
                0 if is_unaided && track == Track::Students => {
                    sequel("drills done", "go on with the course", move |session| {
                        course::onward(lesson, session)
                    })
                }
                0 if is_unaided => sequel("drills done", "a whole puzzle", move |session| {
                    Nav::Replace(course::open(lesson, Stage::Puzzle, session))
                }),
                finds if is_unaided => {
                    sequel(format!("{finds} of {FINDS_NEEDED} found unaided"), "next drill", drill)
                }
                finds => {
                    let cause = if attempt == Attempt::Hinted { "hint" } else { "miss" };
                    let remark = format!("a {cause}, so still {finds} of {FINDS_NEEDED}");
                    sequel(remark, "next drill", drill)
                }
            },
            Self::Review(rest) if rest.is_empty() => sequel("done", "go on with the course", go_on),
            Self::Review(rest) => {
                let due: Vec<_> = rest.iter().flat_map(|id| Technique::named(id)).collect();
                sequel(format!("{} to go", due.len()), "next review", move |session| {
                    review(&due, session).map_or(Nav::Pop, Nav::Replace)
                })
            }
            Self::Mixed => {
                sequel("", "another", move |session| Nav::Replace(mixed(track, session)))
            }
            &Self::Placement(index) if is_unaided && index + 1 < PLACEMENT.len() => {
                sequel("passed", "next position", move |session| {
                    Nav::Replace(placement(index + 1, session))
                })
            }
            Self::Placement(_) if is_unaided => sequel("all passed", "go on from here", go_on),
            Self::Placement(_) => sequel("the test ends here", "go on", move |session| {
                if let Some(next) = session.skills.course.next_chapter(track) {
                    session.say(format!(
                        "{} is the first chapter that you have not passed.",
                        next.title()
                    ));
                }
                go_on(session)
            }),
            Self::Quiz | Self::Replay => sequel("", "back", |_| Nav::Pop),
        }
    }
}
