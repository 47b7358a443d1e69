//! What a tutor does with deduction and search, apart from how it is shown.
//!
//! Screens and commands start from a [`Position`], and ask it.

pub mod diagnose;
pub mod examine;
mod export;
pub mod generate;
mod input;
mod learn;
mod play;
mod position;
mod replay;
pub mod shelf;
mod solve;
pub mod store;
pub mod verify;

pub use export::export;
pub use input::{
    Input, Loaded, Proofreader, Puzzles, bundled, likeliest, load, load_for, load_picture,
};
pub use learn::lessons::Lesson;
pub use learn::practice::{Exercise, Judgement};
pub use learn::{Caption, Frame, course, practice, skills};
pub use play::advice::{Advice, Remedy};
pub use play::game::{self, Game};
pub use play::journal;
pub use play::questions::Question;
pub use play::review::{GameReview, Remark};
pub use position::{Claim, Obstacle, Position, uncancelled};
pub use replay::{Algorithm, CodeLine, Listing, MeasuredSearch, Replay, Run, SinglesLoop};
pub use solve::minutes::Minutes;
pub use solve::rating::Difficulty;
pub use solve::slide::Slide;
pub use solve::verdict::{Solutions, Verdict};
pub use solve::walkthrough::{Ending, SolveStatus, Walkthrough};
pub use solve::{choices, commentary};
