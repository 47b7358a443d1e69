//! Which cards of a shelf are listed, and in what order.

use std::cmp::Reverse;

use super::{Card, Grade, Headway, HeadwayByPuzzle, Shelf};
use crate::budget::Cancel;
use crate::grid::Rules;
use crate::logic::Level;
use crate::solve::Solutions;

/// How many cards are filtered between two looks at the cancel flag.
const STRIDE: usize = 1024;

#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub enum SortKey {
    /// The shelf's own.
    #[default]
    Listed,
    Easiest,
    Hardest,
    Latest,
    Furthest,
    Name,
}

impl SortKey {
    /// After the last comes the first again.
    pub fn next(self) -> Self {
        match self {
            Self::Listed => Self::Easiest,
            Self::Easiest => Self::Hardest,
            Self::Hardest => Self::Latest,
            Self::Latest => Self::Furthest,
            Self::Furthest => Self::Name,
            Self::Name => Self::Listed,
        }
    }

    pub fn name(self) -> &'static str {
        match self {
            Self::Listed => "as listed",
            Self::Easiest => "easiest first",
            Self::Hardest => "hardest first",
            Self::Latest => "latest first",
            Self::Furthest => "most done first",
            Self::Name => "by name",
        }
    }
}

/// A word of a filter. It finds the cards that have it in their name, and those whose level, size,
/// state or rule begins with it.
#[derive(Clone)]
struct Keyword {
    text: String,
    /// The side, if it is a size such as `6x6`.
    side: Option<usize>,
    is_about_grade: bool,
    is_about_state: bool,
}

const SOLVED: &str = "solved";
const UNSOLVED: &str = "unsolved";
const BEGUN: &str = "begun";
const NEW: &str = "new";

/// The words that say how far a card has been played.
fn states(headway: Option<Headway>) -> &'static [&'static str] {
    match headway {
        None => &[NEW, UNSOLVED],
        Some(Headway { is_solved: true, .. }) => &[SOLVED],
        Some(_) => &[BEGUN, UNSOLVED],
    }
}

impl Keyword {
    fn new(word: &str) -> Self {
        let text = word.to_lowercase();
        let begins = |name: &str| name.starts_with(&text);
        Self {
            side: text.split_once(['x', '×']).and_then(|(side, _)| side.parse().ok()),
            is_about_grade: Level::ALL.map(Level::name).into_iter().any(begins)
                || begins(Grade::Improper(Solutions::None).name()),
            is_about_state: [SOLVED, UNSOLVED, BEGUN, NEW].into_iter().any(begins),
            text,
        }
    }

    fn finds(&self, card: &Card, headway: &HeadwayByPuzzle) -> bool {
        let begins = |name: &str| name.starts_with(&self.text);
        let is_of_kind = |rules: &Rules| {
            self.side == Some(rules.side()) || rules.variant().rules().any(|it| begins(it.name()))
        };
        (self.is_about_grade && card.grade().map(Grade::name).is_some_and(begins))
            || (self.is_about_state && states(headway.of(card)).iter().copied().any(begins))
            || card.rules().is_some_and(is_of_kind)
            || card.name().is_some_and(|name| name.to_lowercase().contains(&self.text))
    }
}

#[derive(Clone, Default)]
pub struct Query {
    keywords: Vec<Keyword>,
    order: SortKey,
}

impl Query {
    /// It lists the cards that every one of the words finds.
    pub fn new<'a>(words: impl IntoIterator<Item = &'a str>, order: SortKey) -> Self {
        Self { keywords: words.into_iter().map(Keyword::new).collect(), order }
    }

    /// Whether its answer is complete only once every card has been graded.
    pub fn needs_grades(&self) -> bool {
        matches!(self.order, SortKey::Easiest | SortKey::Hardest)
            || self.keywords.iter().any(|keyword| keyword.is_about_grade)
    }

    /// The indices of the cards to list. Those that lack what is sorted by come last.
    pub fn answer(
        &self,
        shelf: &Shelf,
        headway: &HeadwayByPuzzle,
        cancel: &Cancel,
    ) -> Option<Vec<usize>> {
        let mut found = Vec::new();
        for (index, card) in shelf.cards().enumerate() {
            if index % STRIDE == 0 && cancel.is_raised() {
                return None;
            }
            if self.keywords.iter().all(|keyword| keyword.finds(card, headway)) {
                found.push(index);
            }
        }
        let hardness = |card: &Card| {
            let grade = card.grade()?;
            Some((
                grade.level()?,
                grade.difficulty().map(|it| (it.score, it.minutes.whole_seconds())),
            ))
        };
        let date = |card: &Card| headway.of(card)?.last_played.map(Reverse);
        let done =
            |card: &Card| headway.of(card).map(|made| Reverse((made.is_solved, made.percent)));
        Some(match self.order {
            SortKey::Listed => found,
            SortKey::Easiest => sorted(found, shelf, hardness),
            SortKey::Hardest => sorted(found, shelf, |card| hardness(card).map(Reverse)),
            SortKey::Latest => sorted(found, shelf, date),
            SortKey::Furthest => sorted(found, shelf, done),
            SortKey::Name => sorted(found, shelf, |card| card.name().map(str::to_lowercase)),
        })
    }
}

/// Each key is taken once, because another thread may grade a card in the middle of the sort.
fn sorted<K: Ord>(
    indices: Vec<usize>,
    shelf: &Shelf,
    key: impl Fn(&Card) -> Option<K>,
) -> Vec<usize> {
    let mut keyed = Vec::new();
    let mut rest = Vec::new();
    for index in indices {
        match shelf.get(index).and_then(&key) {
            Some(key) => keyed.push((key, index)),
            None => rest.push(index),
        }
    }
    keyed.sort_unstable();
    keyed.into_iter().map(|(_, index)| index).chain(rest).collect()
}
