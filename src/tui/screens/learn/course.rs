//! The course's menus, and the way from each of its parts to the next.

use itertools::Itertools;

use super::drill::{self, Occasion};
use super::lessons;
use crate::budget::Cancel;
use crate::course::chapters::{FINDS_NEEDED, PLACEMENT, Stage, Track};
use crate::course::practice::whole_puzzle;
use crate::course::skills::Attempts;
use crate::course::{Chapter, Lesson};
use crate::explain::{Prose, Role, counted, number, prose};
use crate::grid::{Puzzle, Rule};
use crate::logic::Technique;
use crate::tui::screens::dialogs::{Menu, Waiting};
use crate::tui::screens::{Nav, Screen, progress};
use crate::tui::session::Session;

/// The width of the column of titles, where the progress follows.
const TITLE_WIDTH: usize = 28;
/// The same for the squares that show it, where a note follows.
const SQUARES_WIDTH: usize = 7;

/// The track of the open puzzle's rule, or else the one that the learner was on last.
pub fn home(session: &Session) -> Menu {
    let rule = session.subject.puzzle().rules().variant().rules().last();
    list(rule.map_or_else(|| session.skills.course.track(), Track::Rule), session)
}

/// The track that has the lesson, or else the one that the learner was on last.
pub fn around(lesson: Option<Lesson>, session: &Session) -> Menu {
    let course = &session.skills.course;
    list(lesson.map_or_else(|| course.track(), |lesson| course.track_of(lesson)), session)
}

/// The next thing to do, the other ways in, and then every chapter. A track always has the same
/// rows, so the cursor keeps its place.
fn list(track: Track, session: &Session) -> Menu {
    let course = &session.skills.course;
    let mut menu = Menu::new(title(track));
    menu.rebuild =
        Some(Box::new(move |session| list(session.skills.course.track_for(track.rule()), session)));
    menu.headline = chapters_done(track, session).into();
    menu.intro = Some(match track.rule() {
        None => "A technique has a lesson, a guided search, drills and a whole puzzle. Enter always leads on, and nothing is locked.".into(),
        Some(_) => "It assumes the classic singles, and from medium on, pointing and pairs. Enter always leads on, and nothing is locked.".into(),
    });

    let label = if course.place_on(track).is_some() { "go on" } else { "begin" };
    let coming = Role::Placed.tag(what_is_next(track, session));
    menu.add(label, coming, move |session| Nav::Push(next(track, session)));
    if track.rule().is_none() {
        add_classic_ways(&mut menu, track);
    }
    let unnamed = if track == Track::Rule(Rule::Killer) { "" } else { ", without the names" };
    menu.add("mixed", format!("Drills in what you have learned{unnamed}"), move |session| {
        Nav::Push(drill::mixed(track, session))
    });
    let others = match track.rule() {
        None => "Other rules: diagonal, windoku, jigsaw and killer",
        Some(_) => "Classic Sudoku, and the other rules",
    };
    menu.add("other", others, move |session| Nav::push(other_tracks(track, session)));
    menu.add("progress", "What you have learned, what is due, and your best times", progress::open);
    let listed = if track == Track::Full { Lesson::classic().collect() } else { track.lessons() };
    for (index, chapter) in Chapter::gather(listed).into_iter().enumerate() {
        let title = format!("{:>2} {:TITLE_WIDTH$}", index + 1, chapter.title);
        match chapter.parts[..] {
            [lesson] => add_lesson(&mut menu, title, lesson, session),
            _ => {
                let text = prose!(title {standing_of_parts(&chapter, session)});
                let level = chapter.parts[0].group();
                menu.add(level, text, move |session| Nav::push(parts(&chapter, session)));
            }
        }
    }
    menu
}

fn add_lesson(menu: &mut Menu, title: String, lesson: Lesson, session: &Session) {
    menu.add(
        lesson.group(),
        prose!(title {standing(lesson, session)}),
        move |session| match lesson.technique() {
            Some(_) => Nav::push(stages(lesson, session)),
            None => Nav::Push(open(lesson, Stage::Lesson, session)),
        },
    );
}

/// The lessons of a chapter that has several, with the cursor on the first that is not done.
fn parts(chapter: &Chapter, session: &Session) -> Menu {
    let mut menu = Menu::new(chapter.title);
    let next = chapter.parts.iter().find(|&&part| session.skills.course.stage(part) < Stage::Done);
    for part in &chapter.parts {
        add_lesson(&mut menu, format!("{:TITLE_WIDTH$} ", part.title()), *part, session);
        if Some(part) == next {
            menu.point_at_last();
        }
    }
    let chapter = chapter.clone();
    menu.rebuild = Some(Box::new(move |session| parts(&chapter, session)));
    menu
}

/// The placement test, and the change between the whole course and the students' track.
fn add_classic_ways(menu: &mut Menu, track: Track) {
    let placement =
        format!("Know some already? Test out, in up to {} positions", number(PLACEMENT.len()));
    menu.add("test", placement, |session| Nav::Push(drill::placement(0, session)));
    let (label, text, other) = match track {
        Track::Students => ("full", "Back to the whole course", Track::Full),
        _ => (
            "class",
            "For students: elimination, singleton, their limit, backtracking",
            Track::Students,
        ),
    };
    menu.add(label, text, move |session| {
        session.skills.record(move |skills, _| skills.course.follow(other));
        Nav::replace(list(other, session))
    });
}

fn other_tracks(shown: Track, session: &Session) -> Menu {
    let mut menu = Menu::picker("Which rules?");
    for rule in [None].into_iter().chain(Rule::ALL.map(Some)).filter(|&it| it != shown.rule()) {
        let track = session.skills.course.track_for(rule);
        let text = format!("{:TITLE_WIDTH$}{}", title(track), chapters_done(track, session));
        menu.add(rule.map_or("classic", Rule::name), text, move |session| {
            Nav::replace(list(track, session))
        });
    }
    menu
}

fn title(track: Track) -> &'static str {
    match track {
        Track::Full => "The course",
        Track::Students => "The students' track",
        Track::Rule(rule) => Lesson::Rule(rule).title(),
    }
}

fn chapters_done(track: Track, session: &Session) -> String {
    let (course, chapters) = (&session.skills.course, track.chapters());
    let done =
        chapters.iter().filter(|it| it.parts.iter().all(|&part| course.is_passed(part))).count();
    format!("{done} of {} chapters passed", chapters.len())
}

fn what_is_next(track: Track, session: &Session) -> String {
    let course = &session.skills.course;
    let chapter = course
        .next_chapter(track)
        .map(|lesson| format!("{}: {}", lesson.title(), course.stage(lesson).name()));
    match (session.skills.due(track).len(), chapter) {
        (0, Some(chapter)) => chapter,
        (0, None) => "Every chapter is done. Mixed drills keep it fresh".into(),
        (due, Some(chapter)) => format!("Review {}, then {chapter}", counted(due, "technique")),
        (due, None) => format!("Review {}", counted(due, "technique")),
    }
}

/// The reviews that are due, or else the place where the learner stopped.
pub fn next(track: Track, session: &mut Session) -> Box<dyn Screen> {
    let due = session.skills.due(track);
    drill::review(&due, session).unwrap_or_else(|| next_chapter(track, session))
}

pub(super) fn next_chapter(track: Track, session: &mut Session) -> Box<dyn Screen> {
    match session.skills.course.next_chapter(track) {
        Some(lesson) => resume(lesson, session),
        None => drill::mixed(track, session),
    }
}

/// The stage that a chapter has reached.
fn resume(lesson: Lesson, session: &mut Session) -> Box<dyn Screen> {
    open(lesson, session.skills.course.stage(lesson), session)
}

/// Leaves a chapter for the one that follows it.
pub(super) fn onward(from: Lesson, session: &mut Session) -> Nav {
    if let Some(lesson) = session.skills.course.chapter_after(from) {
        return Nav::Replace(resume(lesson, session));
    }
    if session.skills.course.track_of(from) == Track::Students {
        session.say("That is the students' track done. The whole course goes on from it.");
        session.skills.record(move |skills, _| skills.course.follow(Track::Full));
    }
    Nav::RestartWith(Box::new(around(Some(from), session)))
}

/// One stage of a chapter, which becomes the current one.
pub(super) fn open(lesson: Lesson, stage: Stage, session: &mut Session) -> Box<dyn Screen> {
    session.skills.record(move |skills, _| skills.course.visit(lesson));
    match (stage, lesson.technique()) {
        (Stage::Guided, Some(technique)) => drill::start(Occasion::Guided, technique, session),
        (Stage::Drills, Some(technique)) => drill::start(Occasion::Practice, technique, session),
        (Stage::Puzzle, Some(technique)) => Box::new(puzzle(technique, session)),
        _ => Box::new(lessons::open(lesson, session)),
    }
}

/// The stages in which a technique is taught, with the cursor on the one that is next.
fn stages(lesson: Lesson, session: &Session) -> Menu {
    let reached = session.skills.course.stage(lesson);
    let mut menu = Menu::new(lesson.title());
    menu.headline = tally(lesson, session).into();
    menu.intro = Some(lesson.gist().into());
    for stage in Stage::PARTS {
        let text = match stage {
            Stage::Lesson => "The lesson".into(),
            Stage::Guided => "A guided search".into(),
            Stage::Drills => {
                format!("Drills, until you have found {} unaided", number(FINDS_NEEDED))
            }
            Stage::Puzzle | Stage::Done => "A whole puzzle that needs it".into(),
        };
        let label = match stage < reached {
            true if session.skills.course.is_tested_out(lesson) => "passed",
            true => "done",
            false => "to do",
        };
        menu.add(label, text, move |session| Nav::Replace(open(lesson, stage, session)));
        if stage == reached {
            menu.point_at_last();
        }
    }
    if let Some(next) = session.skills.course.chapter_after(lesson) {
        let label = if reached == Stage::Done { "next" } else { "skip" };
        menu.add(label, format!("On to {}", next.title()), move |session| onward(lesson, session));
    }
    menu
}

/// Such as `chapter 3 of 20` or `chapter 5 of 20, part 2`, if the lesson is on the learner's track.
pub(super) fn place(lesson: Lesson, session: &Session) -> Option<String> {
    let chapters = session.skills.course.track_of(lesson).chapters();
    let (index, chapter) = chapters.iter().find_position(|it| it.parts.contains(&lesson))?;
    let part = chapter.parts.iter().position(|&part| part == lesson);
    let part = part.filter(|_| chapter.parts.len() > 1).map(|part| format!(", part {}", part + 1));
    Some(format!("chapter {} of {}{}", index + 1, chapters.len(), part.unwrap_or_default()))
}

fn squares(done: usize, all: usize) -> Prose {
    let rest = format!("{:1$}", "·".repeat(all - done), SQUARES_WIDTH.saturating_sub(done));
    prose!({Role::Placed.tag("■".repeat(done))} rest)
}

fn is_due(lesson: Lesson, session: &Session) -> bool {
    let course = &session.skills.course;
    let due = session.skills.due(course.track_of(lesson));
    due.iter().any(|technique| technique.id == lesson.id())
}

/// A square for each stage that is done, and what the lesson needs now.
fn standing(lesson: Lesson, session: &Session) -> Prose {
    let course = &session.skills.course;
    let (track, reached) = (course.track_of(lesson), course.stage(lesson));
    let stages = match lesson.technique() {
        Some(_) => Stage::PARTS.iter().filter(|&&stage| stage < track.end()).count(),
        None => 1,
    };
    let done = Stage::PARTS[..stages].iter().filter(|&&stage| stage < reached).count();
    prose!({squares(done, stages)} {need(lesson, session)})
}

/// A square for each part that is done, and what the most pressing one needs.
fn standing_of_parts(chapter: &Chapter, session: &Session) -> Prose {
    let (course, parts) = (&session.skills.course, || chapter.parts.iter().copied());
    let done = parts().filter(|&part| course.stage(part) == Stage::Done).count();
    let pressing = parts().find(|&part| is_due(part, session) || course.overlooked(part) > 0);
    let note = match (pressing, parts().find(|&part| course.stage(part) < Stage::Done)) {
        (Some(part), _) => need(part, session),
        (None, Some(_)) if parts().all(|part| course.stage(part) == Stage::Lesson) => String::new(),
        (None, Some(next)) => {
            format!("next: {}", next.technique().map_or("", |it| it.short_name()))
        }
        (None, None) => {
            let unpassed = parts().find(|&part| !course.is_passed(part));
            need(unpassed.unwrap_or(chapter.parts[done - 1]), session)
        }
    };
    prose!({squares(done, chapter.parts.len())} note)
}

fn need(lesson: Lesson, session: &Session) -> String {
    let course = &session.skills.course;
    let reached = course.stage(lesson);
    let is_done = reached >= course.track_of(lesson).end();
    match course.overlooked(lesson) {
        _ if is_due(lesson, session) => "due for review".into(),
        0 if course.is_tested_out(lesson) => "tested out".into(),
        0 if course.is_passed(lesson) => "passed".into(),
        0 if is_done => "done; to find unnamed".into(),
        0 if reached == Stage::Lesson => String::new(),
        0 => format!("next: {}", reached.name()),
        times if is_done => format!("done; missed in play ×{times}"),
        times => format!("missed in play ×{times}"),
    }
}

fn tally(lesson: Lesson, session: &Session) -> String {
    let tally = lesson.technique().map(|technique| session.skills.tally(technique));
    match tally.filter(|&tally| tally != Attempts::default()) {
        Some(Attempts { unaided, hinted, missed }) => {
            format!("{unaided} unaided, {hinted} hinted, {missed} missed")
        }
        None => String::new(),
    }
}

/// The chapter's whole puzzle: the one that was begun, or a new one.
fn puzzle(technique: &'static Technique, session: &mut Session) -> Waiting<Puzzle> {
    let (lesson, course) = (Lesson::Technique(technique), &session.skills.course);
    let begun = course.puzzle(lesson).filter(|_| course.stage(lesson) < Stage::Done);
    let mut random = session.host.fork_random();
    let work =
        move |cancel: &Cancel| begun.or_else(|| whole_puzzle(technique, &mut random, cancel));
    Waiting::new("Making a puzzle…", session, work, move |puzzle, session| {
        let set = puzzle.clone();
        session.skills.record(move |skills, _| skills.course.set_puzzle(lesson, &set));
        session.open(&format!("{} puzzle", technique.short_name()), puzzle);
        if let Some(saved) = session.welcome.offer().cloned() {
            session.resume(saved);
        }
        session.settings.overlay.marks = !technique.is_single();
        session.say(match technique.rule() {
            _ if technique.is_single() => {
                "Fill the grid as you would on paper. If you are stuck, h gives a hint.".into()
            }
            Some(Rule::Killer) => {
                format!("Look for: {}. If you are stuck, h gives a hint.", technique.name)
            }
            _ => format!(
                "When the singles run out, look for: {}. p crosses marks out.",
                technique.name
            ),
        });
        Nav::playing(session)
    })
    .headed(format!("{} puzzle", technique.short_name()))
}
