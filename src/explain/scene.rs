//! A diagram, resolved to what each cell and mark looks like. The terminal and paper both draw
//! this, so they cannot disagree.

use itertools::Itertools;

use super::face::Focus;
use super::{
    Diagram, Edge, EdgeKind, Face, Glyph, Highlight, Ink, Label, Meaning, Picture, Role, Sign,
    Tint, legend,
};
use crate::grid::{Candidate, Cell, CellSet, Digit, Geometry, House, HouseKind, Symbols};

/// An edge, between two cells.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Arrow {
    pub kind: EdgeKind,
    pub from: Candidate,
    pub to: Candidate,
    /// `Latest` or `Earlier`.
    pub ink: Ink,
}

impl Arrow {
    fn ends(&self) -> [Cell; 2] {
        [self.from.cell, self.to.cell]
    }

    /// Whether it points at a mark that the step removes.
    pub fn removes(&self) -> bool {
        self.ink == Ink::Latest(Role::Removed)
    }
}

pub struct Scene {
    pub geometry: Geometry,
    pub symbols: Symbols,
    faces: Vec<Face>,
    /// The oldest first, and those that remove a mark last.
    pub arrows: Vec<Arrow>,
    /// The only digit whose marks are shown, which can therefore be drawn large.
    pub solo: Option<Digit>,
    /// The houses whose names stand out. Where one comes twice, the later role counts.
    pub named: Vec<(House, Role)>,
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
            solo: None,
            named: Vec::new(),
        };
        if let Some(cursor) = diagram.cursor {
            geometry.peers(cursor).iter().for_each(|peer| scene.at(peer).tint = Some(Tint::Beam));
            scene.name_lines(cursor, Role::House);
        }
        diagram.picture.earlier_highlights.iter().for_each(|&earlier| scene.remember(earlier));
        diagram.picture.highlights.iter().for_each(|&highlight| scene.highlight(highlight));
        let unlettered = diagram.picture.unlettered();
        diagram.picture.labels.iter().for_each(|&label| scene.label(label, unlettered));
        let argument = Focus::of(&scene.faces, diagram);
        geometry.cells().iter().for_each(|cell| scene.at(cell).finish(diagram, argument));
        scene.named.extend(&diagram.named);
        scene.name_outcomes();
        diagram.selected.iter().for_each(|cell| scene.at(cell).tint = Some(Tint::Selected));
        if let Some(cursor) = diagram.cursor {
            scene.at(cursor).tint = Some(Tint::Cursor);
        }
        scene
    }

    /// What the colours and lines mean. A drawing may have had room for only some of the arrows.
    pub fn legend(&self, drawn: &[Arrow]) -> Vec<Meaning> {
        legend::of(self, drawn)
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

    pub fn has_letters(&self) -> bool {
        self.faces.iter().any(|face| !face.labels.is_empty())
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
            // A cell of a group keeps the group's tint, so only its mark tells.
            let shows = |&role: &Role| {
                let face = self.face(cell);
                face.tint == Some(Tint::Role(role))
                    || face.marks.iter().any(|mark| mark.ink == Ink::Latest(role))
            };
            if let Some(role) = [Role::Placed, Role::Removed].into_iter().find(shows) {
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
            Highlight::Sample(mark, role) => {
                self.at(mark.cell).fill(mark.digit, Ink::Earlier(role))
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
            Highlight::Sample(mark, role) => self.at(mark.cell).fill(mark.digit, Ink::Latest(role)),
            Highlight::Swapped { now, was } => {
                let face = self.at(now.cell);
                face.fill(now.digit, Ink::Latest(Role::Assumed));
                face.sign = Some(Sign::Was(was));
            }
            Highlight::OnlyGivens => self.faces.iter_mut().for_each(Face::reset),
            Highlight::Unlettered(_) => {}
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

    fn label(&mut self, label: Label, except: CellSet) {
        for cell in label.cells - except {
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

fn arrows(picture: &Picture) -> Vec<Arrow> {
    let ink = |Edge { kind, to, .. }: &Edge| {
        let removed = |cell| Highlight::Mark(Candidate::new(cell, to.digit), Role::Removed);
        let concludes = *kind != EdgeKind::Strong
            && to.cells.iter().all(|cell| picture.highlights.contains(&removed(cell)));
        Ink::Latest(if concludes { Role::Removed } else { Role::Pattern })
    };
    let latest = picture.edges.iter().map(|edge| (edge, ink(edge)));
    let earlier = picture.earlier_edges.iter().map(|edge| (edge, Ink::Earlier(Role::Pattern)));
    let mut arrows = Vec::new();
    for (edge, ink) in latest.chain(earlier).unique_by(|(edge, _)| (edge.from, edge.to)) {
        // An earlier arrow gives way to the latest on the same line, which would seem to start at it.
        let is_covered = |arrow: &Arrow| {
            let covers = |other: &Arrow| {
                matches!(other.ink, Ink::Latest(_))
                    && !other.removes()
                    && overlap(arrow.ends(), other.ends())
            };
            matches!(ink, Ink::Earlier(_)) && arrows.iter().any(covers)
        };
        let shown = arrow(edge, ink, &arrows).filter(|arrow| !is_covered(arrow));
        arrows.extend(shown);
    }
    arrows.sort_by_key(|arrow| match arrow.ink {
        Ink::Latest(Role::Removed) => 2,
        Ink::Latest(_) => 1,
        _ => 0,
    });
    arrows
}

/// Joins the nearest cells of the edge's two ends, but for those whose line another arrow has taken.
/// Inside one cell, colours are enough.
fn arrow(&Edge { kind, from, to }: &Edge, ink: Ink, others: &[Arrow]) -> Option<Arrow> {
    let pairs = from.cells.iter().cartesian_product(to.cells);
    let (start, end) = pairs.min_by_key(|&(a, b)| {
        let is_taken = others.iter().any(|other| overlap([a, b], other.ends()));
        (is_taken, a.row().abs_diff(b.row()) + a.col().abs_diff(b.col()))
    })?;
    let (from, to) = (Candidate::new(start, from.digit), Candidate::new(end, to.digit));
    (start != end).then_some(Arrow { kind, from, to, ink })
}

/// Whether the lines between two pairs of cells share a stretch of a row or a column.
fn overlap([a, b]: [Cell; 2], [c, d]: [Cell; 2]) -> bool {
    let cells = [a, b, c, d];
    let in_line =
        cells.map(Cell::row).iter().all_equal() || cells.map(Cell::col).iter().all_equal();
    in_line && a.min(b).max(c.min(d)) < a.max(b).min(c.max(d))
}
