//! The reader's place in an explanation, and the page that shows it.

use super::keymap::Action;
use super::page::{Page, Panel, Scene, Weight};
use super::session::Session;
use crate::logic::Explanation;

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

    /// Puts the explanation's words in the page's panel, and its highlights on the scene.
    pub fn show(self, explanation: &Explanation, scene: Scene, session: &Session, page: &mut Page) {
        let (links, mut scene) = (explanation.links.len(), scene.illustrating(explanation));
        let mut panel =
            Panel { headline: explanation.headline.clone(), ..Panel::titled(&explanation.title) };
        for (index, section) in explanation.sections.iter().enumerate() {
            if index + 1 == explanation.sections.len() {
                self.add_links(explanation, &mut panel);
            }
            if !matches!(self, Self::Link(_)) || index + 1 < explanation.sections.len() {
                panel.add(section.label, section.text.clone());
            }
        }
        if let Self::Link(link) = self
            && link < links
        {
            panel.headline = format!("link {} of {links}", link + 1).into();
            scene.picture = explanation.picture_at(link);
        }
        if self != Self::Overview {
            panel.current = panel.paragraphs.len().checked_sub(1);
        } else if session.settings.notation && !explanation.notation.is_empty() {
            panel.add("Forum", explanation.notation.as_str()).weight = Weight::Faint;
        }
        (page.scene, page.panel) = (Some(scene), panel);
    }

    fn add_links(self, explanation: &Explanation, panel: &mut Panel) {
        let told = match self {
            Self::Link(link) => link + 1,
            Self::Overview if explanation.links.len() > MOST_LINKS => 0,
            Self::Overview | Self::Conclusion => explanation.links.len(),
        };
        for (index, link) in
            explanation.links.iter().enumerate().take(told).skip(told.saturating_sub(MOST_LINKS))
        {
            let paragraph = panel.add((index + 1).to_string(), link.text.clone());
            paragraph.indent = 2 * link.depth;
            if self == Self::Overview {
                paragraph.weight = Weight::Optional;
            }
        }
    }
}
