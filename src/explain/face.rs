//! What one cell of a scene looks like.

use super::{Colour, Diagram, Filter, Label, Origin, Role};
use crate::grid::{Digit, DigitSet};

/// How a digit or a mark is written.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Ink {
    /// The step is not about it.
    Receded,
    Plain,
    /// The user's overlay picks it out.
    Lit,
    /// Ruled out on the way.
    Struck(Role),
    /// Left by an earlier move.
    Earlier(Role),
    Latest(Role),
}

impl Ink {
    pub fn role(self) -> Option<Role> {
        match self {
            Self::Receded | Self::Plain | Self::Lit => None,
            Self::Struck(role) | Self::Earlier(role) | Self::Latest(role) => Some(role),
        }
    }

    /// Whether the argument cannot do without it.
    pub fn is_discussed(self) -> bool {
        self.role().is_some_and(|role| role != Role::Cleared)
    }
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Glyph {
    pub digit: Digit,
    pub ink: Ink,
}

/// What lies behind a whole cell.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Tint {
    Beam,
    House,
    Role(Role),
    Selected,
    Cursor,
}

/// A sign in a cell, which says without colour what happens there.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Sign {
    /// It cannot take the digit in question.
    Blocked,
    /// It loses a mark.
    Loses,
    /// The rules break here.
    Conflict,
    /// The player has given it this colour.
    Coloured(Colour),
    /// This key goes to it.
    Key(char),
    /// It held this digit before a swap.
    Was(Digit),
}

/// What one cell looks like.
#[derive(Clone, Debug)]
pub struct Face {
    pub value: Option<Glyph>,
    /// How it got its value, if it has one.
    pub origin: Origin,
    /// Smallest first. A filled cell has none.
    pub marks: Vec<Glyph>,
    pub tint: Option<Tint>,
    pub labels: Vec<Label>,
    pub sign: Option<Sign>,
}

/// What the picture argues about, which decides what recedes.
#[derive(Clone, Copy, PartialEq, Eq)]
pub(super) enum Focus {
    Nothing,
    /// Digits that stand on the board, as in a single.
    Digits,
    /// Some marks are pointed out, but nothing is inferred from them yet.
    Pattern,
    Marks,
}

impl Focus {
    pub fn of(faces: &[Face], diagram: &Diagram) -> Self {
        let is_step = diagram.focus.is_some() || !diagram.picture.labels.is_empty();
        let glyphs = || faces.iter().flat_map(|face| face.value.iter().chain(&face.marks));
        let roles = || glyphs().filter_map(|glyph| glyph.ink.role());
        let written =
            glyphs().any(|glyph| matches!(glyph.ink, Ink::Earlier(_) | Ink::Latest(Role::Assumed)));
        let mut marks = faces.iter().flat_map(|face| &face.marks);
        let inferred = marks.any(|mark| {
            matches!(
                mark.ink.role(),
                Some(Role::Assumed | Role::Follows | Role::Denied | Role::Removed)
            )
        });
        if written || inferred {
            Self::Marks
        } else if diagram.picture.labels.is_empty()
            && roles().any(|role| matches!(role, Role::Blocker | Role::Placed))
        {
            Self::Digits
        } else if roles().next().is_some() && is_step {
            Self::Pattern
        } else {
            Self::Nothing
        }
    }
}

impl Face {
    /// Writes a mark, whether or not the cell has it. In a filled cell only its value counts.
    pub(super) fn write(&mut self, digit: Digit, ink: Ink) {
        if let Some(value) = self.value.as_mut().filter(|value| value.digit == digit) {
            value.ink = ink;
        }
        match self.marks.binary_search_by_key(&digit, |mark| mark.digit) {
            Ok(index) => self.marks[index].ink = ink,
            Err(index) => self.marks.insert(index, Glyph { digit, ink }),
        }
    }

    pub(super) fn fill(&mut self, digit: Digit, ink: Ink) {
        self.value = Some(Glyph { digit, ink });
        self.origin = Origin::Deduced;
    }

    /// A given stands out, and anything else goes.
    pub(super) fn reset(&mut self) {
        let given = self.value.filter(|_| self.origin == Origin::Given);
        self.value = given.map(|given| Glyph { ink: Ink::Lit, ..given });
        self.marks.clear();
    }

    pub(super) fn erase(&mut self, digit: Digit) {
        self.marks.retain(|mark| mark.digit != digit);
    }

    /// Applies the overlay, and lets all that the picture is not about recede.
    pub(super) fn finish(&mut self, diagram: &Diagram, argument: Focus) {
        let filter = diagram.overlay.filter;
        if let Some(value) = &mut self.value {
            self.marks.clear();
            value.ink = match (value.ink, filter) {
                (Ink::Plain, Some(Filter::Digit(lit))) if lit == value.digit => Ink::Plain,
                (Ink::Plain, Some(_)) => Ink::Receded,
                (Ink::Plain, None) if matches!(argument, Focus::Pattern | Focus::Marks) => {
                    Ink::Receded
                }
                (ink, _) => ink,
            };
            return;
        }
        let digits: DigitSet = self.marks.iter().map(|mark| mark.digit).collect();
        let lit = match filter {
            Some(Filter::Digit(digit)) => digit.into(),
            Some(Filter::Pairs) if digits.len() == 2 => digits,
            Some(Filter::Pairs) | None => DigitSet::EMPTY,
        };
        let discussed =
            !self.labels.is_empty() || self.marks.iter().any(|mark| mark.ink.is_discussed());
        // The reader checks a claim against the other marks of its cells and its houses.
        let checked = discussed || (self.tint == Some(Tint::House) && argument == Focus::Marks);
        for mark in self.marks.iter_mut().filter(|mark| mark.ink == Ink::Plain) {
            mark.ink = match diagram.focus {
                _ if lit.contains(mark.digit) => Ink::Lit,
                // Receded marks cannot be read on these tints.
                _ if matches!(self.tint, Some(Tint::Role(_))) => Ink::Plain,
                Some(_) if self.tint == Some(Tint::House) && argument != Focus::Digits => {
                    Ink::Plain
                }
                Some(focus) if focus == mark.digit => Ink::Plain,
                Some(_) => Ink::Receded,
                None if checked
                    || (filter.is_none()
                        && matches!(argument, Focus::Nothing | Focus::Pattern)) =>
                {
                    Ink::Plain
                }
                None => Ink::Receded,
            };
        }
        if !diagram.overlay.marks || self.sign == Some(Sign::Blocked) {
            self.marks.retain(|mark| mark.ink.is_discussed() || mark.ink == Ink::Lit);
        }
    }
}
