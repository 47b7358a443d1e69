//! What the browser shows: the table, and a preview of the card under the cursor.

use std::time::SystemTime;

use chrono::{DateTime, Datelike, Local};

use super::{Browser, Source};
use crate::explain::{counted, figure, prose};
use crate::input::bundled;
use crate::render::text;
use crate::shelf::{Card, Grade, with_kind};
use crate::solve::Difficulty;
use crate::tui::keymap::{Action, MOVE, SYMBOLS};
use crate::tui::page::{Catalogue, CatalogueRow, Page, Panel};
use crate::tui::screens::Screen;
use crate::tui::screens::open::saved::preview;
use crate::tui::session::{Collection, Session};

pub const HEADING: &str = "Puzzles and games";

/// The time of day for today, the day for this year, and otherwise the month.
fn short_date(date: SystemTime) -> String {
    let date = DateTime::<Local>::from(date);
    let now = Local::now();
    let form = match date.date_naive() {
        day if day == now.date_naive() => "%H:%M",
        day if day.year() == now.year() => "%-d %b",
        _ => "%b %Y",
    };
    date.format(form).to_string()
}

fn or_blank(value: Option<impl ToString>) -> String {
    value.map(|value| value.to_string()).unwrap_or_default()
}

impl Browser {
    pub(super) fn describe(&self, session: &Session) -> Page {
        let current = self.selection.current();
        let rows = self.selection.rows();
        let mut nearby = self.selection.nearby();
        let catalogue = Catalogue {
            tabs: Source::all(session).iter().map(|&source| self.tab(source, session)).collect(),
            tab: Source::all(session).iter().position(|&source| source == self.source),
            search: prose!("Find: " {self.search.with_caret()}),
            order: self.order.name(),
            rows: self.selection.nearby().filter_map(|index| self.row(index)).collect(),
            current: current.and_then(|(current, _)| nearby.position(|index| index == current)),
            note: self.note(),
            preview: current.and_then(|(_, card)| card.puzzle().ok()).as_ref().map(preview),
        };
        let mut page = Page {
            heading: HEADING.into(),
            panel: current.map(|(index, card)| self.details(index, card)).unwrap_or_default(),
            catalogue: Some(catalogue),
            keys: vec![Action::Accept, Action::Forward, Action::Switch],
            ..Page::default()
        };
        if current.is_some() {
            page.progress =
                format!("{} of {}", figure(rows.index() as u64 + 1), figure(rows.len() as u64));
        }
        let shelf = self.selection.shelf();
        if self.selection.needs_grades() && self.is_busy() && shelf.graded() < shelf.len() {
            page.facts.push(format!("{} rated so far", figure(shelf.graded() as u64)));
        }
        if self.game().is_some() {
            page.keys.extend([Action::Erase, Action::Rename]);
        }
        page.keys.extend([Action::Close, MOVE, SYMBOLS]);
        if !self.search.text().is_empty() {
            page.labels.push((Action::Close, "clear"));
        }
        page
    }

    fn tab(&self, source: Source, session: &Session) -> String {
        let games = self.games.as_ref().map(|games| figure(games.shelf.len() as u64));
        let file = session.subject.file.as_ref().map(Collection::count);
        match source {
            Source::File => format!("This file {}", or_blank(file)),
            Source::Bundled => format!("Bundled {}", self.bundled.len()),
            Source::Saved => format!("Saved {}", games.as_deref().unwrap_or("…")),
        }
    }

    /// What the search takes, or why the list is empty.
    fn note(&self) -> &'static str {
        let is_empty = self.selection.rows().len() == 0;
        match self.source {
            _ if is_empty && self.is_busy() => "Looking…",
            _ if is_empty && !self.search.text().is_empty() => {
                "Nothing fits. Esc clears the search."
            }
            Source::Saved if is_empty => "No games yet. Your first move in one saves it.",
            _ if !self.search.text().is_empty() => "",
            Source::File => "Type a number, a level, a name, or unsolved.",
            Source::Bundled | Source::Saved => "Type a name, a level, a size, or unsolved.",
        }
    }

    fn row(&self, index: usize) -> Option<CatalogueRow> {
        let card = self.selection.shelf().get(index)?;
        let headway = self.selection.headway(card);
        let grade = card.grade();
        let difficulty = grade.and_then(Grade::difficulty);
        let name = card.name().unwrap_or_default();
        let name = card.rules().map_or_else(|| name.into(), |rules| with_kind(name, rules));
        let unrated = if card.damage().is_some() { "damaged" } else { "·" };
        Some(CatalogueRow {
            is_solved: headway.is_some_and(|headway| headway.is_solved),
            name: match self.source {
                Source::File => format!("{} {name}", figure(index as u64 + 1)),
                Source::Bundled | Source::Saved => name,
            },
            level: grade.map_or(unrated, Grade::name),
            rating: or_blank(difficulty.map(|it| it.score)),
            time: or_blank(difficulty.map(|it| it.minutes)),
            done: or_blank(headway.map(|it| format!("{}%", it.percent))),
            date: or_blank(headway.and_then(|it| it.last_played).map(short_date)),
        })
    }

    fn details(&self, index: usize, card: &Card) -> Panel {
        let mut panel = Panel::titled(match card.name() {
            Some(name) => name.into(),
            None if self.source == Source::File => format!("Puzzle {}", figure(index as u64 + 1)),
            None => String::new(),
        });
        let mut lines = Vec::new();
        match card.puzzle() {
            Ok(puzzle) => {
                let clues = match (puzzle.givens.filled().len(), puzzle.rules().cages().count()) {
                    (0, cages @ 1..) => counted(cages, "cage"),
                    (givens, _) => counted(givens, "given"),
                };
                lines.push(format!("{}, {clues}", text::kind(puzzle.rules())));
            }
            Err(damage) => lines.push(damage.into()),
        }
        lines.extend(card.grade().map(|grade| match grade {
            Grade::Rated(Difficulty { level, score, minutes }) => {
                format!("{level}, rated {score}\nabout {minutes} to solve")
            }
            Grade::Improper(solutions) => solutions.to_string(),
            Grade::Extreme | Grade::Unknown => grade.name().into(),
        }));
        if let Some(headway) = self.selection.headway(card) {
            let done = format!("{}% filled in", headway.percent);
            lines.push(if headway.is_solved { "solved".into() } else { done });
            let date = headway.last_played.map(DateTime::<Local>::from);
            lines.extend(date.map(|date| date.format("played %-d %b %Y, %H:%M").to_string()));
        }
        if self.source == Source::Bundled {
            lines.push(bundled::PUZZLES[index].about().into());
        }
        panel.intro = Some(lines.join("\n").into());
        panel
    }
}
