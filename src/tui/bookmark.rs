//! The reader's place in an explanation, and the page that shows it.

use super::keymap::Action;
use super::page::{Page, Panel, Weight};
use super::session::Session;
use crate::explain::{Diagram, Entry, Explanation, Part};

/// The most links that are put on a page: about all that a tall window shows.
const MOST_LINKS: usize = 60;

#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub enum Bookmark {
    #[default]
    Overview,
    Link(usize),
    /// Past the last link.
    Conclusion,
}

impl Bookmark {
    /// Moves one link on or back, if that is the action and the explanation goes that far.
    pub fn follow(&mut self, action: Action, links: usize) -> bool {
        let before = |link: usize| link.checked_sub(1).map_or(Self::Overview, Self::Link);
        *self = match (action, *self) {
            (Action::ReadOn, Self::Overview) if links > 0 => Self::Link(0),
            (Action::ReadOn, Self::Link(link)) if link + 1 < links => Self::Link(link + 1),
            (Action::ReadOn, Self::Link(_)) => Self::Conclusion,
            (Action::ReadBack, Self::Link(link)) => before(link),
            (Action::ReadBack, Self::Conclusion) => before(links),
            _ => return false,
        };
        true
    }

    /// Puts the explanation's words in the page's panel, and its highlights on the diagram.
    pub fn show(
        self,
        explanation: &Explanation,
        diagram: Diagram,
        session: &Session,
        page: &mut Page,
    ) {
        let links = explanation.frames();
        let mut diagram = diagram.illustrating(explanation);
        let mut panel =
            Panel { headline: explanation.headline.clone(), ..Panel::titled(&explanation.title) };
        let told = match self {
            Self::Link(link) => link + 1,
            Self::Overview if links > MOST_LINKS => 0,
            Self::Overview | Self::Conclusion => links,
        };
        for Entry { passage, part, depth } in explanation.without_grid() {
            let Part::Frame(link) = part else {
                panel.add(passage.label, passage.text.clone());
                continue;
            };
            if (told.saturating_sub(MOST_LINKS)..told).contains(&link) {
                let paragraph = panel.add((link + 1).to_string(), passage.text.clone());
                paragraph.indent = 2 * depth;
                if self == Self::Overview {
                    paragraph.weight = Weight::Optional;
                }
            }
            if self == Self::Link(link) {
                break;
            }
        }
        if let Self::Link(link) = self
            && link < links
        {
            panel.headline = format!("link {} of {links}", link + 1).into();
            diagram.picture = explanation.picture_at(link);
        }
        if self != Self::Overview {
            panel.current = panel.paragraphs.len().checked_sub(1);
        } else if session.settings.notation && !explanation.notation.is_empty() {
            panel.add("Forum", explanation.notation.as_str()).weight = Weight::Faint;
        }
        (page.diagram, page.panel) = (Some(diagram), panel);
    }
}
