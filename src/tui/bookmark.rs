//! The reader's place in an explanation, and the page that shows it.

use std::ops::Range;

use super::keymap::Action;
use super::page::{Page, Panel, Weight};
use super::session::Session;
use crate::explain::{Diagram, Entry, Explanation, Part};

/// A proof of more frames than this is told as an outline, in which one case at a time is open.
const MOST_FRAMES_IN_FULL: usize = 24;

#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub enum Bookmark {
    #[default]
    Overview,
    /// A move or case, with its own picture.
    Frame(usize),
    /// Past the last frame.
    Conclusion,
}

impl Bookmark {
    /// Moves on or back within the explanation, if that is the action and it goes that far.
    pub fn follow(&mut self, action: Action, explanation: &Explanation) -> bool {
        let frames = explanation.frames();
        let at = |frame| if frame < frames { Self::Frame(frame) } else { Self::Conclusion };
        let before = |frame: usize| frame.checked_sub(1).map_or(Self::Overview, Self::Frame);
        *self = match (action, *self) {
            (Action::ReadOn, Self::Overview) if frames > 0 => Self::Frame(0),
            (Action::ReadOn, Self::Frame(frame)) => at(frame + 1),
            (Action::SkipForward, _) if let Some(case) = self.open_case(explanation) => {
                at(case.end)
            }
            (Action::ReadBack, Self::Frame(frame)) => before(frame),
            (Action::ReadBack, Self::Conclusion) => before(frames),
            _ => return false,
        };
        true
    }

    /// Puts the explanation's words in the page's panel, and its picture on the diagram.
    pub fn show(
        self,
        explanation: &Explanation,
        diagram: Diagram,
        session: &Session,
        page: &mut Page,
    ) {
        let frames = explanation.frames();
        let mut panel = self.panel(explanation);
        page.diagram = Some(match self {
            Self::Frame(frame) if frame < frames => {
                panel.headline = format!("{} of {frames}", frame + 1).into();
                let (diagram, case) =
                    (diagram.illustrating_frame(explanation, frame), self.open_case(explanation));
                panel.more = Some(match case {
                    Some(_) => "↓ goes on, PgDn skips this case",
                    None if frame + 1 == frames => "↓ concludes",
                    None => "↓ goes on",
                });
                // A long case's opening scrolls out of view.
                panel.intro = case.and_then(|_| diagram.suppositions());
                diagram
            }
            _ => diagram.illustrating(explanation),
        });
        if self == Self::Overview {
            panel.more = (frames > 0).then_some("↓ shows it bit by bit");
            if session.settings.notation && !explanation.notation.is_empty() {
                panel.add("Forum", explanation.notation.as_str()).weight = Weight::Faint;
            }
        } else {
            panel.current = panel.paragraphs.len().checked_sub(1);
        }
        page.panel = panel;
    }

    fn is_in(self, case: &Range<usize>) -> bool {
        matches!(self, Self::Frame(frame) if case.contains(&frame))
    }

    /// The innermost case of an outline that the reader is in.
    fn open_case(self, explanation: &Explanation) -> Option<Range<usize>> {
        outline(explanation).into_iter().rfind(|case| self.is_in(case))
    }

    fn panel(self, explanation: &Explanation) -> Panel {
        let mut panel = Panel::titled(&explanation.title);
        panel.headline = explanation.headline.clone();
        let mut closed = outline(explanation);
        closed.retain(|case| !self.is_in(case));
        let mut next_shown = 0;
        for Entry { passage, part, depth } in explanation.entries() {
            let (label, weight) = match part {
                Part::Paragraph => (passage.label, Weight::Normal),
                Part::Summary => (passage.label, Weight::Summary),
                Part::Key => continue,
                Part::Frame(frame) if frame < next_shown => continue,
                Part::Frame(frame) => match closed.iter().find(|case| case.start == frame) {
                    Some(case) => {
                        next_shown = case.end;
                        ("+", Weight::Detail)
                    }
                    None => ("•", Weight::Detail),
                },
            };
            let paragraph = panel.add(label, passage.text.clone());
            paragraph.strip = passage.strip.clone();
            paragraph.indent = 2 * depth;
            paragraph.weight = weight;
            if matches!(part, Part::Frame(frame) if self == Self::Frame(frame)) {
                break;
            }
        }
        panel
    }
}

/// The cases that open and close. A short proof has none, because it is shown whole.
fn outline(explanation: &Explanation) -> Vec<Range<usize>> {
    let is_long = explanation.frames() > MOST_FRAMES_IN_FULL;
    if is_long { explanation.cases() } else { Vec::new() }
}
