//! The course's lists: of a track's chapters, of a chapter's lessons, and of a lesson's stages.

use super::{next, onward, open, standing};
use crate::course::Lesson;
use crate::course::chapters::{Chapter, Stage, Track};
use crate::course::record::FINDS_NEEDED;
use crate::explain::{Role, number, prose};
use crate::grid::Rule;
use crate::tui::screens::dialogs::Menu;
use crate::tui::screens::learn::drill;
use crate::tui::screens::{Nav, progress};
use crate::tui::session::Session;

/// The width of the column of titles, where the progress follows.
const TITLE_WIDTH: usize = 28;

/// The track of the open puzzle's rule, or else the one that the learner was on last.
pub fn home(session: &Session) -> Menu {
    let rule = session.subject.puzzle().rules().variant().rules().last();
    around(rule.map(Lesson::Rule), session)
}

/// The track that has the lesson, or else the one that the learner was on last.
pub fn around(lesson: Option<Lesson>, session: &Session) -> Menu {
    let course = &session.skills.course;
    chapters(lesson.map_or_else(|| course.track(), |lesson| course.track_of(lesson)), session)
}

fn chapters(track: Track, session: &Session) -> Menu {
    list(track, !session.skills.course.learned(track).is_empty(), session)
}

/// The next thing to do, the other ways in, and then every chapter. It has the same rows for as
/// long as it is open, so the cursor keeps its place.
fn list(track: Track, offers_mixed: bool, session: &Session) -> Menu {
    let mut menu = Menu::new(title(track));
    menu.rebuild = Some(Box::new(move |session| {
        list(session.skills.course.track_for(track.rule()), offers_mixed, session)
    }));
    menu.headline = standing::of_track(track, session).into();
    let basis =
        track.rule().map(|_| " It assumes the classic singles, and later pointing and pairs.");
    menu.intro = Some(prose!("Enter always leads on, and nothing is locked." basis
        " A technique is learned when its drills are done, and passed when you find it again in a review."));

    let coming = Role::Placed.tag(standing::what_is_next(track, session));
    menu.add("", coming, move |session| Nav::Push(next(track, session)));
    if offers_mixed {
        let text = "Mixed drills in what you have learned: another way to pass";
        menu.add("", text, move |session| Nav::Push(drill::mixed(track, session)));
    }
    if track.rule().is_none() {
        add_classic_ways(&mut menu, track);
    }
    let others = match track.rule() {
        None => "Other rules: diagonal, windoku, jigsaw and killer",
        Some(_) => "Classic Sudoku, and the other rules",
    };
    menu.add("", others, move |session| Nav::push(other_tracks(track, session)));
    menu.add("", "Progress: what is learned, what is due, and your best times", progress::open);
    for (number, chapter) in (1..).zip(track.chapters()) {
        let text = prose!({column(chapter.title)} {standing::of_chapter(&chapter, session)});
        menu.add(format!("{number:>2}"), text, move |session| match chapter.parts[..] {
            [lesson] => choose(lesson, session),
            _ => Nav::push(parts(chapter.clone(), session)),
        });
    }
    menu
}

/// The tests, and the change between the whole course and the students' track.
fn add_classic_ways(menu: &mut Menu, track: Track) {
    menu.add("", "Know some already? Test out, for as long as you keep finding them", |session| {
        drill::test(session).map_or(Nav::Stay, Nav::Push)
    });
    let (text, other) = match track {
        Track::Students => ("Back to the whole course", Track::Full),
        _ => ("For programming students: two basic methods, then backtracking", Track::Students),
    };
    menu.add("", text, move |session| {
        session.skills.record(move |skills, _| skills.course.follow(other));
        Nav::replace(chapters(other, session))
    });
}

fn other_tracks(shown: Track, session: &Session) -> Menu {
    let mut menu = Menu::picker("Which rules?");
    for rule in [None].into_iter().chain(Rule::ALL.map(Some)).filter(|&it| it != shown.rule()) {
        let track = session.skills.course.track_for(rule);
        let text = column(title(track)) + &standing::of_track(track, session);
        menu.add("", text, move |session| Nav::replace(chapters(track, session)));
    }
    menu
}

fn title(track: Track) -> &'static str {
    match track {
        Track::Full => "The classic course",
        Track::Students => "The students' track",
        Track::Rule(rule) => Lesson::Rule(rule).title(),
    }
}

fn column(title: &str) -> String {
    format!("{title:TITLE_WIDTH$}")
}

/// The lessons of a chapter that has several, with the cursor on the first that is not done.
fn parts(chapter: Chapter, session: &Session) -> Menu {
    let mut menu = Menu::new(chapter.title);
    menu.headline = chapter.parts[0].group().into();
    let next = chapter.parts.iter().copied().find(|&part| !session.skills.course.is_done(part));
    for &part in &chapter.parts {
        let text = prose!({column(part.title())} {standing::of_lesson(part, session)});
        menu.add("", text, move |session| choose(part, session));
        if Some(part) == next {
            menu.point_at_last();
        }
    }
    menu.rebuild = Some(Box::new(move |session| parts(chapter.clone(), session)));
    menu
}

/// Opens a lesson that is only read. A technique's has stages to choose from, with the cursor on
/// the one that is next.
fn choose(lesson: Lesson, session: &mut Session) -> Nav {
    let Some(technique) = lesson.technique() else {
        return Nav::Push(open(lesson, Stage::Lesson, session));
    };
    let (course, tally) = (&session.skills.course, session.skills.tally(technique));
    let reached = course.stage(lesson);
    let mut menu = Menu::new(lesson.title());
    menu.intro = Some(lesson.gist().into());
    menu.headline = match [tally.unaided, tally.hinted, tally.missed] {
        [0, 0, 0] => lesson.group().into(),
        [unaided, hinted, missed] => {
            format!("{unaided} unaided, {hinted} hinted, {missed} missed").into()
        }
    };
    let drills = format!("Drills, until you have found {} unaided", number(FINDS_NEEDED));
    let texts = ["The lesson", "A guided search", &drills, "A whole puzzle that needs it"];
    for (stage, text) in Stage::WORK.into_iter().zip(texts) {
        let label = match stage < reached {
            true if course.is_tested_out(lesson) => "tested out",
            true => "done",
            false => "to do",
        };
        menu.add(label, text.to_string(), move |session| {
            Nav::Replace(open(lesson, stage, session))
        });
        if stage == reached {
            menu.point_at_last();
        }
    }
    if let Some(next) = course.lesson_after(lesson) {
        let label = if reached == Stage::Done { "next" } else { "skip" };
        menu.add(label, format!("On to {}", next.title()), move |session| onward(lesson, session));
    }
    Nav::push(menu)
}
