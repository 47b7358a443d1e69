//! What the opening screen says to someone who comes back, and where Enter takes them.

use crate::explain::{Explanation, counted};
use crate::tui::screens::learn::course;
use crate::tui::screens::open::saved;
use crate::tui::screens::{Nav, daily, progress};
use crate::tui::session::{Greeting, Session};

pub fn words(greeting: Greeting, session: &Session) -> Explanation {
    let offer = match greeting {
        Greeting::Game => {
            let game = session.welcome.offer().map(saved::describe).unwrap_or_default();
            format!("Enter resumes your game: {game}.")
        }
        Greeting::Reviews(_) => {
            let due = counted(session.skills.reviews_due().len(), "technique");
            format!("Enter begins your review: you have {due} due.")
        }
        Greeting::Daily(daily) if daily.is_solved => {
            "You have solved today's puzzle. Enter shows your progress.".into()
        }
        Greeting::Daily(daily) => format!("Enter opens today's puzzle, which is {}.", daily.level),
    };
    Explanation::titled("Welcome back")
        .line("Next", offer)
        .line("Or", "Press → to step through this puzzle, or o to open your own.")
}

pub fn take(greeting: Greeting, session: &mut Session) -> Nav {
    match greeting {
        Greeting::Game => {
            session.welcome.offer().cloned().map_or(Nav::Stay, |game| saved::resume(game, session))
        }
        Greeting::Reviews(track) => Nav::Push(course::next(track, session)),
        Greeting::Daily(daily) if daily.is_solved => progress::open(session),
        Greeting::Daily(_) => daily::open(session),
    }
}
