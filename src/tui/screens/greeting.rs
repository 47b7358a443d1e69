//! The one next thing for someone who comes back. It covers the walkthrough until a key is meant
//! for that.

use std::time::Duration;

use super::daily::{self, Daily, RECENT_GAMES};
use super::learn::course;
use super::open::{editor, saved};
use super::{Nav, Reply, Screen, progress};
use crate::course::Lesson;
use crate::course::chapters::Track;
use crate::explain::{Diagram, Explanation, counted};
use crate::play::Game;
use crate::shelf::with_kind;
use crate::store::Saved;
use crate::tui::bookmark::Bookmark;
use crate::tui::keymap::{Action, Mode};
use crate::tui::page::Page;
use crate::tui::session::Session;

/// What was left this long before later games has been given up.
const WEEK: Duration = Duration::from_secs(7 * 24 * 60 * 60);

pub enum Greeting {
    /// The puzzle that is half typed.
    Typing,
    Game(Box<Saved>),
    /// The track on which they begin.
    Reviews(Track),
    Lesson(Lesson),
    Daily(Daily),
}

/// Whether a game that was solved later shows that the player will not come back to this one.
fn is_given_up(game: &Game, solved: &Game) -> bool {
    let dates = game.last_played.zip(solved.last_played);
    game.puzzle.start() == solved.puzzle.start()
        || dates.is_some_and(|(left, later)| left + WEEK < later)
}

impl Greeting {
    /// For someone who has named no puzzle. A newcomer gets none.
    pub fn of(session: &mut Session) -> Option<Self> {
        let Session { keeper, outbox, welcome, skills, drafts, .. } = session;
        let mut solved = Vec::new();
        let games = keeper.store().games(None).take(RECENT_GAMES);
        welcome.offer =
            games.filter_map(|saved| outbox.report(saved)).find(|Saved { game, .. }| {
                solved.extend(game.is_solved().then(|| game.clone()));
                // That passes over the solved game itself too.
                !solved.iter().any(|later| is_given_up(game, later))
            });

        let (course, saved) = (&skills.course, keeper.store().last_saved());
        let track = course.track();
        let is_under_way = course.place_on(track).is_some_and(|it| course.stage(it) < track.end())
            && saved.game <= saved.course.map(|left| left + WEEK);
        let has_only_learned = solved.iter().all(|game| course.lesson_of(&game.puzzle).is_some());
        let is_learning = course.has_begun() && (is_under_way || has_only_learned);

        if drafts.typing.has_clues() && saved.typing >= saved.game.max(saved.course) {
            Some(Self::Typing)
        } else if let Some(game) = welcome.offer.clone() {
            Some(Self::Game(game.into()))
        } else if let Some(track) = skills.track_to_review() {
            Some(Self::Reviews(track))
        } else if let Some(lesson) = course.next_lesson(track).filter(|_| is_learning) {
            Some(Self::Lesson(lesson))
        } else {
            (course.has_begun() || !solved.is_empty()).then(|| Self::Daily(Daily::of(session)))
        }
    }

    /// What Enter does, in a sentence and for the footer.
    fn words(&self, session: &Session) -> (String, &'static str) {
        match self {
            Self::Typing => ("Enter goes on with the puzzle that you were typing.".into(), "go on"),
            Self::Game(game) => {
                (format!("Enter resumes your game: {}.", saved::describe(game)), "resume")
            }
            Self::Reviews(_) => {
                let due = counted(session.skills.reviews_due().len(), "technique");
                (format!("Enter begins your review: you have {due} due."), "review")
            }
            Self::Lesson(lesson) => {
                (format!("Enter goes on with the course: {}.", lesson.title()), "go on")
            }
            Self::Daily(Daily { is_solved: true, .. }) => {
                ("You have solved today's puzzle. Enter shows your progress.".into(), "progress")
            }
            Self::Daily(Daily { level, .. }) => {
                (format!("Enter opens today's puzzle, which is {level}."), "play")
            }
        }
    }

    fn take(&self, session: &mut Session) -> Nav {
        match *self {
            Self::Typing => Nav::push(editor::type_in(session)),
            Self::Game(ref game) => saved::resume(Saved::clone(game), session),
            Self::Reviews(track) => Nav::Push(course::next(track, session)),
            Self::Lesson(_) => Nav::Push(course::next(session.skills.course.track(), session)),
            Self::Daily(Daily { is_solved: true, .. }) => progress::open(session),
            Self::Daily(_) => daily::open(session),
        }
    }

    /// The grid that Enter opens, with its name, if that is the user's own.
    fn own_grid(&self, session: &Session) -> Option<(String, Diagram)> {
        match self {
            Self::Game(saved) => {
                let puzzle = saved.game.snapshot();
                Some((with_kind(&saved.name, puzzle.rules()), saved::preview(&puzzle)))
            }
            Self::Typing => {
                let (puzzle, drawn) =
                    (session.drafts.typing.puzzle()?, session.drafts.typing.variant());
                let draft = (drawn != puzzle.rules().variant()).then(|| drawn.clone());
                Some(("typed puzzle".into(), Diagram { draft, ..saved::preview(puzzle) }))
            }
            _ => None,
        }
    }
}

impl Screen for Greeting {
    fn mode(&self) -> Mode {
        Mode::Watch
    }

    fn page(&self, session: &Session) -> Page {
        let (mut page, mut diagram) = (session.page(), session.diagram(&session.game.board()));
        let mut other = "Press → to step through this puzzle, or o to open another.";
        if let Some((heading, own)) = self.own_grid(session) {
            other = if own.givens == diagram.givens {
                "Press h for a hint, or → to watch it solved from the start."
            } else {
                "Press → to step through an example, or o to open a puzzle."
            };
            page = Page { heading, ..Page::default() };
            // Marks would give digits away.
            diagram = Diagram { marks: Default::default(), ..own };
        }
        let (offer, label) = self.words(session);
        let words = Explanation::titled("Welcome back").line("Next", offer).line("Or", other);
        Bookmark::Overview.show(&words, diagram, session, &mut page);
        page.keys =
            vec![Action::Accept, Action::Forward, Action::Open, Action::New, Action::Lesson];
        page.labels = vec![(Action::Accept, label), (Action::Lesson, "learn")];
        page
    }

    fn act(&mut self, action: Action, session: &mut Session) -> Nav {
        match (action, &*self) {
            (Action::Accept, next)
            | (Action::Switch, next @ Self::Game(_))
            | (Action::Edit, next @ Self::Typing) => next.take(session),
            (Action::Hint | Action::Edit, next @ Self::Game(_)) => next.take(session).then(action),
            (Action::Lesson, _) => Nav::Lesson(None),
            (Action::Back | Action::ReadBack | Action::Start, _) => Nav::Unchanged,
            _ => Nav::Pass(action),
        }
    }

    /// What was offered may have been done, renamed or deleted meanwhile.
    fn resume(&mut self, _reply: Reply, session: &mut Session) -> Nav {
        let next = match (&*self, session.welcome.offer()) {
            (Self::Game(_), Some(game)) => Some(Self::Game(game.clone().into())),
            _ => Self::of(session),
        };
        next.map_or(Nav::Pop, Nav::replace)
    }
}
