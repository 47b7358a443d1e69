//! The reader's place in an explanation, and the page that shows it.

use super::page::{Filter, Page, Panel, Scene, Weight};
use crate::logic::Explanation;

#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub enum Reading {
    #[default]
    Overview,
    Link(usize),
    /// Past the last link.
    Conclusion,
}

impl Reading {
    /// One link on, unless the explanation is over.
    pub fn next(self, links: usize) -> Option<Self> {
        match self {
            Self::Overview if links > 0 => Some(Self::Link(0)),
            Self::Link(link) if link + 1 < links => Some(Self::Link(link + 1)),
            Self::Link(_) => Some(Self::Conclusion),
            Self::Overview | Self::Conclusion => None,
        }
    }

    pub fn previous(self, links: usize) -> Option<Self> {
        match self {
            Self::Overview => None,
            Self::Link(link) => Some(link.checked_sub(1).map_or(Self::Overview, Self::Link)),
            Self::Conclusion => Some(links.checked_sub(1).map_or(Self::Overview, Self::Link)),
        }
    }

    /// Puts the explanation's words in the page's panel, and its highlights on the scene.
    pub fn show(self, explanation: &Explanation, mut scene: Scene, page: &mut Page) {
        let links = explanation.links.len();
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
        scene.picture = match self {
            Self::Link(link) if link < links => {
                panel.headline = format!("link {} of {links}", link + 1).into();
                explanation.picture_at(link)
            }
            _ => explanation.picture.clone(),
        };
        if self != Self::Overview {
            panel.current = panel.paragraphs.len().checked_sub(1);
        }
        if scene.overlay.marks && scene.overlay.filter.is_none() {
            scene.overlay.filter = explanation.focus.map(Filter::Digit);
        }
        page.scene = Some(scene);
        page.panel = panel;
    }

    fn add_links(self, explanation: &Explanation, panel: &mut Panel) {
        let told = if let Self::Link(link) = self { link + 1 } else { usize::MAX };
        for (index, link) in explanation.links.iter().enumerate().take(told) {
            let paragraph = panel.add((index + 1).to_string(), link.text.clone());
            paragraph.indent = 2 * link.depth;
            if self == Self::Overview {
                paragraph.weight = Weight::Optional;
            }
        }
    }
}
