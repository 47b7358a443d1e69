//! The reader's place in an explanation, and the page that shows it.

use super::keymap::Action;
use super::page::{Page, Panel, Weight};
use super::session::Session;
use crate::explain::{Diagram, Entry, Explanation, Frame, Part, Prose};

/// In a proof of more frames than this, the reader is told their place in the open case, and can
/// skip it.
const MOST_FRAMES_AT_ONE_GO: usize = 24;

/// Notation of more characters than this is cut to a line, so that ↓ has none to page through.
const LONGEST_NOTATION: usize = 150;

#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub enum Bookmark {
    #[default]
    Overview,
    /// A move or case, with its own picture.
    Frame(usize),
}

impl Bookmark {
    /// Moves on or back within the explanation, if that is the action and it goes that far.
    pub fn follow(&mut self, action: Action, explanation: &Explanation) -> bool {
        let next = match (action, *self) {
            (Action::ReadOn, Self::Overview) => Some(0),
            (Action::ReadOn, Self::Frame(frame)) => Some(frame + 1),
            (Action::SkipForward, Self::Frame(frame)) if is_long(explanation) => {
                explanation.frame(frame).and_then(|frame| frame.case).map(|case| case.end)
            }
            (Action::ReadBack, Self::Frame(0)) => {
                *self = Self::Overview;
                return true;
            }
            (Action::ReadBack, Self::Frame(frame)) => Some(frame - 1),
            _ => None,
        };
        let next = next.filter(|&next| next < explanation.frame_count());
        next.inspect(|&next| *self = Self::Frame(next)).is_some()
    }

    /// Puts the explanation's words in the page's panel, and its picture on the diagram.
    pub fn show(
        self,
        explanation: &Explanation,
        diagram: Diagram,
        session: &Session,
        page: &mut Page,
    ) {
        if let Self::Frame(index) = self
            && let Some(frame) = explanation.frame(index)
        {
            page.panel = frame_panel(explanation, &frame, index);
            page.diagram = Some(diagram.showing(&frame.picture));
            return;
        }
        page.panel = overview_panel(explanation);
        page.diagram = Some(diagram.showing(&explanation.picture));
        if session.settings.notation && !explanation.notation.is_empty() {
            page.panel.add("", cut(&explanation.notation)).weight = Weight::Faint;
        }
    }
}

fn cut(notation: &str) -> String {
    match notation.char_indices().nth(LONGEST_NOTATION) {
        None => notation.into(),
        Some(_) => {
            let head: String = notation.chars().take(LONGEST_NOTATION / 3).collect();
            head.replace('\n', " ") + "… (x copies it all)"
        }
    }
}

fn is_long(explanation: &Explanation) -> bool {
    explanation.frame_count() > MOST_FRAMES_AT_ONE_GO
}

fn overview_panel(explanation: &Explanation) -> Panel {
    let mut panel = Panel::titled(&explanation.title);
    panel.headline = explanation.headline.clone();
    panel.more = (explanation.frame_count() > 0).then_some("↓ shows why");
    for Entry { passage, part, .. } in explanation.overview() {
        panel.add(if *part == Part::Paragraph { passage.label } else { "" }, passage.text.clone());
    }
    panel
}

fn frame_panel(explanation: &Explanation, frame: &Frame, index: usize) -> Panel {
    let mut panel = Panel::titled(&explanation.title);
    let (count, is_long) = (explanation.frame_count(), is_long(explanation));
    panel.headline = match frame.place {
        (at, of) if is_long && !frame.headings.is_empty() => format!("{at} of {of} in this case"),
        _ => format!("{} of {count}", index + 1),
    }
    .into();
    panel.more = Some(match frame.case {
        Some(_) if is_long => "↓ goes on, PgDn skips the case",
        _ if index + 1 == count => "↑ goes back",
        _ => "↓ goes on",
    });
    if !frame.headings.is_empty() {
        panel.add("", Prose::join(&frame.headings, " › ")).weight = Weight::Faint;
    }
    panel.add("", frame.text.clone());
    panel
}
