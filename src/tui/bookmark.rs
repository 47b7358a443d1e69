//! The reader's place in an explanation, and the page that shows it.

use std::ops::Range;

use super::keymap::Action;
use super::page::{Page, Panel, Weight};
use super::session::Session;
use crate::explain::{Diagram, Entry, Explanation, Part};

/// The most frames whose words are put on a page: about all that a tall window shows.
const MOST_FRAMES: usize = 60;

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
    /// Moves one frame on or back, if that is the action and the explanation goes that far.
    pub fn follow(&mut self, action: Action, frames: usize) -> bool {
        let before = |frame: usize| frame.checked_sub(1).map_or(Self::Overview, Self::Frame);
        *self = match (action, *self) {
            (Action::ReadOn, Self::Overview) if frames > 0 => Self::Frame(0),
            (Action::ReadOn, Self::Frame(frame)) if frame + 1 < frames => Self::Frame(frame + 1),
            (Action::ReadOn, Self::Frame(_)) => Self::Conclusion,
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
                panel.more = Some("↓ goes on");
                diagram.illustrating_frame(explanation, frame)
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

    /// The frames whose words are on the page.
    fn told(self, frames: usize) -> Range<usize> {
        let end = match self {
            Self::Frame(frame) => frame + 1,
            Self::Overview if frames > MOST_FRAMES => 0,
            Self::Overview | Self::Conclusion => frames,
        };
        end.saturating_sub(MOST_FRAMES)..end
    }

    fn panel(self, explanation: &Explanation) -> Panel {
        let mut panel = Panel::titled(&explanation.title);
        panel.headline = explanation.headline.clone();
        let told = self.told(explanation.frames());
        for Entry { passage, part, depth } in explanation.entries() {
            let (label, weight) = match part {
                Part::Paragraph => (passage.label, Weight::Normal),
                Part::Summary if told.is_empty() => (passage.label, Weight::Normal),
                Part::Summary => (passage.label, Weight::Summary),
                Part::Frame(frame) if told.contains(&frame) => ("•", Weight::Detail),
                Part::Frame(_) | Part::Key => continue,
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
