//! A list with one item pointed at.

use crate::explain::Prose;
use crate::tui::keymap::{Action, Direction};
use crate::tui::page::{Panel, Weight};

/// How far PgUp and PgDn go.
const PAGE: usize = 10;
/// Items put on a panel on each side of the current one: more than any window shows.
const LISTED: usize = 70;

pub struct ChoiceList<T> {
    items: Vec<T>,
    index: usize,
}

impl<T> Default for ChoiceList<T> {
    fn default() -> Self {
        Self { items: Vec::new(), index: 0 }
    }
}

impl<T> FromIterator<T> for ChoiceList<T> {
    fn from_iter<I: IntoIterator<Item = T>>(items: I) -> Self {
        Self { items: items.into_iter().collect(), index: 0 }
    }
}

impl<T> ChoiceList<T> {
    pub fn push(&mut self, item: T) -> &mut T {
        self.items.push_mut(item)
    }

    pub fn len(&self) -> usize {
        self.items.len()
    }

    pub fn index(&self) -> usize {
        self.index
    }

    /// `None` if the list is empty.
    pub fn current(&self) -> Option<&T> {
        self.items.get(self.index)
    }

    /// An index past the end points at the last item.
    pub fn point_at(&mut self, index: usize) {
        self.index = index.min(self.len().saturating_sub(1));
    }

    pub fn point_at_last(&mut self) {
        self.point_at(self.len());
    }

    /// Follows a key that moves through a list. Returns whether the action was one.
    pub fn follow(&mut self, action: Action) -> bool {
        self.point_at(match action {
            Action::Move(Direction::Up) => self.index.saturating_sub(1),
            Action::Move(Direction::Down) => self.index + 1,
            Action::SkipBack => self.index.saturating_sub(PAGE),
            Action::SkipForward => self.index + PAGE,
            Action::Start => 0,
            Action::End => self.len(),
            _ => return false,
        });
        true
    }

    /// About `reach` items on each side of the current one, with their indices.
    pub fn nearby(&self, reach: usize) -> impl Iterator<Item = (usize, &T)> {
        self.items.iter().enumerate().skip(self.index.saturating_sub(reach)).take(2 * reach)
    }

    /// Lists the items, each by a label and a text. All but the current one are faint.
    pub fn show(&self, panel: &mut Panel, line: impl Fn(&T) -> (String, Prose)) {
        for (index, item) in self.nearby(LISTED) {
            let (label, text) = line(item);
            if index == self.index {
                panel.current = Some(panel.paragraphs.len());
                panel.add(label, text);
            } else {
                panel.add(label, text).weight = Weight::Faint;
            }
        }
    }

    /// Such as `3 of 40`, or nothing if it is empty.
    pub fn place(&self) -> String {
        self.current().map(|_| format!("{} of {}", self.index + 1, self.len())).unwrap_or_default()
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn keys_move_through_the_list_and_stop_at_its_ends() {
        let mut list = ChoiceList { items: (0..15).collect(), index: 0 };
        for (action, expected) in [
            (Action::Move(Direction::Up), 0),
            (Action::SkipForward, 10),
            (Action::SkipForward, 14),
            (Action::Move(Direction::Down), 14),
            (Action::SkipBack, 4),
            (Action::Start, 0),
            (Action::End, 14),
        ] {
            assert!(list.follow(action));
            assert_eq!(list.current(), Some(&expected), "{action:?}");
        }
        assert!(!list.follow(Action::Hint));
    }

    #[test]
    fn an_empty_list_has_no_current_item() {
        let mut list = ChoiceList::<u8>::default();
        list.follow(Action::End);
        assert_eq!(list.current(), None);
    }
}
