//! A diagram, resolved to what each cell and mark looks like. The terminal and paper both draw
//! this, so they cannot disagree.

use itertools::Itertools;

use super::{
    Colour, Diagram, Edge, EdgeKind, Filter, Highlight, Label, Meaning, Origin, Picture, Role,
    legend,
};
use crate::grid::{Candidate, Cell, Digit, DigitSet, Geometry, House, HouseKind, Symbols};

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

/// A sign in an empty cell, which says without colour what happens there.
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

/// An edge, between two cells.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Arrow {
    pub kind: EdgeKind,
    pub from: Candidate,
    pub to: Candidate,
    /// `Latest` or `Earlier`.
    pub ink: Ink,
}

pub struct Scene {
    pub geometry: Geometry,
    pub symbols: Symbols,
    faces: Vec<Face>,
    /// The oldest first, so that a line keeps its way as later ones are added.
    pub arrows: Vec<Arrow>,
    /// The houses whose names stand out. Where one comes twice, the later role counts.
    pub named: Vec<(House, Role)>,
    /// What the colours and lines in use mean.
    pub legend: Vec<Meaning>,
}

impl Scene {
    pub fn new(diagram: &Diagram) -> Self {
        let geometry = diagram.board.geometry();
        let plain = |cell| Face {
            value: diagram.board.value(cell).map(|digit| Glyph { digit, ink: Ink::Plain }),
            origin: diagram.origin(cell),
            marks: diagram.marks[cell]
                .iter()
                .map(|digit| Glyph { digit, ink: Ink::Plain })
                .collect(),
            tint: None,
            labels: Vec::new(),
            sign: None,
        };
        let mut scene = Self {
            geometry,
            symbols: diagram.symbols,
            faces: geometry.cells().iter().map(plain).collect(),
            arrows: arrows(&diagram.picture),
            named: Vec::new(),
            legend: Vec::new(),
        };
        if let Some(cursor) = diagram.cursor {
            geometry.peers(cursor).iter().for_each(|peer| scene.at(peer).tint = Some(Tint::Beam));
            scene.name_lines(cursor, Role::House);
        }
        diagram.picture.earlier_highlights.iter().for_each(|&earlier| scene.remember(earlier));
        diagram.picture.highlights.iter().for_each(|&highlight| scene.highlight(highlight));
        diagram.picture.labels.iter().for_each(|&label| scene.label(label));
        let argument = Focus::of(&scene);
        geometry.cells().iter().for_each(|cell| scene.at(cell).finish(diagram, argument));
        scene.named.extend(&diagram.named);
        scene.name_outcomes();
        diagram.selected.iter().for_each(|cell| scene.at(cell).tint = Some(Tint::Selected));
        if let Some(cursor) = diagram.cursor {
            scene.at(cursor).tint = Some(Tint::Cursor);
        }
        scene.legend = legend::of(&scene);
        scene
    }

    fn index(&self, cell: Cell) -> usize {
        cell.row() * self.geometry.side() + cell.col()
    }

    pub fn face(&self, cell: Cell) -> &Face {
        &self.faces[self.index(cell)]
    }

    /// In reading order.
    pub fn faces(&self) -> impl Iterator<Item = (Cell, &Face)> {
        self.geometry.cells().iter().zip(&self.faces)
    }

    /// The role in which a house's name stands out, if it does.
    pub fn role_of(&self, house: House) -> Option<Role> {
        self.named.iter().rfind(|named| named.0 == house).map(|named| named.1)
    }

    fn at(&mut self, cell: Cell) -> &mut Face {
        let index = self.index(cell);
        &mut self.faces[index]
    }

    fn name_lines(&mut self, cell: Cell, role: Role) {
        let lines = [HouseKind::Row, HouseKind::Column];
        self.named.extend(lines.map(|kind| (self.geometry.house_of(cell, kind), role)));
    }

    /// The text gives coordinates only for what a step changes, so those are made easy to find.
    fn name_outcomes(&mut self) {
        for cell in self.geometry.cells() {
            if let Some(Tint::Role(role @ (Role::Placed | Role::Removed))) = self.face(cell).tint {
                self.name_lines(cell, role);
            }
        }
    }

    /// Shows the world that the earlier moves have made.
    fn remember(&mut self, highlight: Highlight) {
        match highlight {
            Highlight::Mark(mark, role) => self.at(mark.cell).write(mark.digit, Ink::Earlier(role)),
            Highlight::Lost(mark, _) => self.at(mark.cell).erase(mark.digit),
            Highlight::Blocked(cell) => self.at(cell).sign = Some(Sign::Blocked),
            Highlight::Written(Candidate { cell, digit }, role) => {
                self.geometry.peers(cell).iter().for_each(|peer| self.at(peer).erase(digit));
                self.at(cell).fill(digit, Ink::Earlier(role));
            }
            Highlight::Sample(mark) => {
                self.at(mark.cell).fill(mark.digit, Ink::Earlier(Role::Assumed))
            }
            _ => {}
        }
    }

    fn highlight(&mut self, highlight: Highlight) {
        match highlight {
            Highlight::House(house) => {
                self.named.push((house, Role::House));
                for cell in self.geometry.cells_in(house) {
                    let tint = &mut self.at(cell).tint;
                    if !matches!(tint, Some(Tint::Role(_))) {
                        *tint = Some(Tint::House);
                    }
                }
            }
            Highlight::Crossing(house) => {
                self.named.push((house, Role::Pattern));
                self.geometry
                    .cells_in(house)
                    .iter()
                    .for_each(|cell| self.highlight(Highlight::Beam(cell)));
            }
            Highlight::Beam(cell) => _ = self.at(cell).tint.get_or_insert(Tint::Beam),
            Highlight::Blocked(cell) => self.at(cell).sign = Some(Sign::Blocked),
            Highlight::Cell(cell, role) => {
                let face = self.at(cell);
                face.tint = Some(Tint::Role(role));
                if let Some(value) = &mut face.value {
                    value.ink = Ink::Latest(role);
                }
                if role == Role::Conflict {
                    face.sign = Some(Sign::Conflict);
                }
            }
            Highlight::Coloured(cell, colour) => {
                let face = self.at(cell);
                face.tint = Some(Tint::Role(Role::Group(colour)));
                face.sign = Some(Sign::Coloured(colour));
            }
            Highlight::Key(cell, key) => self.at(cell).sign = Some(Sign::Key(key)),
            Highlight::Sample(mark) => {
                self.at(mark.cell).fill(mark.digit, Ink::Latest(Role::Assumed))
            }
            Highlight::Shade(cell, role) => self.at(cell).tint = Some(Tint::Role(role)),
            Highlight::Written(Candidate { cell, digit }, role)
                if self.face(cell).value.is_some() =>
            {
                self.at(cell).value = Some(Glyph { digit, ink: Ink::Latest(role) });
            }
            Highlight::Mark(mark, role) | Highlight::Written(mark, role) => {
                let face = self.at(mark.cell);
                let struck = role == Role::Cleared;
                face.write(mark.digit, if struck { Ink::Struck(role) } else { Ink::Latest(role) });
                if role == Role::Removed {
                    face.sign = Some(Sign::Loses);
                    face.tint = Some(Tint::Role(role));
                }
            }
            Highlight::Lost(mark, role) => self.at(mark.cell).write(mark.digit, Ink::Struck(role)),
        }
    }

    fn label(&mut self, label: Label) {
        for cell in label.cells {
            let face = self.at(cell);
            if !face.labels.contains(&label) {
                face.labels.push(label);
            }
            if let Role::Group(_) = label.role {
                face.tint = Some(Tint::Role(label.role));
            }
        }
    }
}

/// What the picture argues about, which decides what recedes.
#[derive(Clone, Copy, PartialEq, Eq)]
enum Focus {
    Nothing,
    /// Digits that stand on the board, as in a single.
    Digits,
    Marks,
}

impl Focus {
    fn of(scene: &Scene) -> Self {
        let glyphs = || scene.faces.iter().flat_map(|face| face.value.iter().chain(&face.marks));
        let roles = || glyphs().filter_map(|glyph| glyph.ink.role());
        let written =
            glyphs().any(|glyph| matches!(glyph.ink, Ink::Earlier(_) | Ink::Latest(Role::Assumed)));
        let mut marks = scene.faces.iter().flat_map(|face| &face.marks);
        let inferred = marks.any(|mark| {
            matches!(
                mark.ink.role(),
                Some(Role::Assumed | Role::Follows | Role::Denied | Role::Removed)
            )
        });
        if written || inferred {
            Self::Marks
        } else if roles().any(|role| matches!(role, Role::Blocker | Role::Placed)) {
            Self::Digits
        } else {
            Self::Nothing
        }
    }
}

impl Face {
    /// Writes a mark, whether or not the cell has it. In a filled cell only its value counts.
    fn write(&mut self, digit: Digit, ink: Ink) {
        if let Some(value) = self.value.as_mut().filter(|value| value.digit == digit) {
            value.ink = ink;
        }
        match self.marks.binary_search_by_key(&digit, |mark| mark.digit) {
            Ok(index) => self.marks[index].ink = ink,
            Err(index) => self.marks.insert(index, Glyph { digit, ink }),
        }
    }

    fn fill(&mut self, digit: Digit, ink: Ink) {
        self.value = Some(Glyph { digit, ink });
        self.origin = Origin::Deduced;
    }

    fn erase(&mut self, digit: Digit) {
        self.marks.retain(|mark| mark.digit != digit);
    }

    /// Applies the overlay, and lets all that the picture is not about recede.
    fn finish(&mut self, diagram: &Diagram, argument: Focus) {
        let filter = diagram.overlay.filter;
        if let Some(value) = &mut self.value {
            self.marks.clear();
            value.ink = match (value.ink, filter) {
                (Ink::Plain, Some(Filter::Digit(lit))) if lit == value.digit => Ink::Plain,
                (Ink::Plain, Some(_)) => Ink::Receded,
                (Ink::Plain, None) if argument == Focus::Marks => Ink::Receded,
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
                None if checked || (filter.is_none() && argument == Focus::Nothing) => Ink::Plain,
                None => Ink::Receded,
            };
        }
        if !diagram.overlay.marks || self.sign == Some(Sign::Blocked) {
            self.marks.retain(|mark| mark.ink.is_discussed() || mark.ink == Ink::Lit);
        }
    }
}

fn arrows(picture: &Picture) -> Vec<Arrow> {
    let ink = |Edge { kind, to, .. }: &Edge| {
        let removed = |cell| Highlight::Mark(Candidate::new(cell, to.digit), Role::Removed);
        let concludes = *kind != EdgeKind::Strong
            && to.cells.iter().all(|cell| picture.highlights.contains(&removed(cell)));
        Ink::Latest(if concludes { Role::Removed } else { Role::Pattern })
    };
    let latest = picture.edges.iter().map(|edge| (edge, ink(edge)));
    let earlier = picture.earlier_edges.iter().map(|edge| (edge, Ink::Earlier(Role::Pattern)));
    let arrows = latest.chain(earlier).filter_map(|(edge, ink)| arrow(edge, ink));
    let mut arrows = arrows.unique_by(|arrow| (arrow.from, arrow.to)).collect_vec();
    arrows.sort_by_key(|arrow| match arrow.ink {
        Ink::Latest(Role::Removed) => 2,
        Ink::Latest(_) => 1,
        _ => 0,
    });
    arrows
}

/// Joins the nearest cells of the edge's two ends. Inside one cell, colours are enough.
fn arrow(&Edge { kind, from, to }: &Edge, ink: Ink) -> Option<Arrow> {
    let pairs = from.cells.iter().cartesian_product(to.cells);
    let (start, end) =
        pairs.min_by_key(|(a, b)| a.row().abs_diff(b.row()) + a.col().abs_diff(b.col()))?;
    let (from, to) = (Candidate::new(start, from.digit), Candidate::new(end, to.digit));
    (start != end).then_some(Arrow { kind, from, to, ink })
}
