//! A diagram, resolved to what each cell and mark looks like. The terminal and paper both draw
//! this, so they cannot disagree.

mod borders;
mod cages;
mod diagram;
mod face;
mod tracing;

use std::sync::Arc;

use itertools::Itertools;

pub use borders::{Borders, pieces};
pub use cages::CagePiece;
pub use diagram::{Diagram, Filter, Origin, Overlay, unmarked};
pub use face::{Face, Glyph, Ink, Sign, Tint};
pub use tracing::Tracing;

use super::{Edge, EdgeKind, Focus, Highlight, Label, Role};
use crate::grid::{
    Candidate, Cell, CellSet, Decoration, Digit, House, HouseKind, Rule, Rules, Shape, Symbols,
    Variant,
};

/// A few removed marks need a tint to be found. Many are easy to find, and would drown the pattern.
const MOST_VICTIMS_TINTED: usize = 4;

/// An edge, between two cells.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub struct Arrow {
    pub kind: EdgeKind,
    pub from: Candidate,
    pub to: Candidate,
}

impl Arrow {
    /// Joins the nearest cells of the edge's two ends. Inside one cell, the marks' shapes are enough.
    fn of(&Edge { kind, from, to }: &Edge) -> Option<Self> {
        let pairs = from.cells.iter().cartesian_product(to.cells);
        let (start, end) =
            pairs.min_by_key(|(a, b)| a.row().abs_diff(b.row()) + a.col().abs_diff(b.col()))?;
        let (from, to) = (Candidate::new(start, from.digit), Candidate::new(end, to.digit));
        (start != end).then_some(Self { kind, from, to })
    }
}

pub struct Scene {
    pub shape: Shape,
    pub rules: Rules,
    /// The rules that are drawn, which may be a draft.
    pub variant: Variant,
    pub borders: Borders,
    pub decorations: Vec<Decoration>,
    pub cages: Vec<CagePiece>,
    /// The cells of the shaded houses, whatever other tints lie over them.
    pub shaded: CellSet,
    /// The cells whose marks are held back unless the picture is about them.
    pub unmarked: CellSet,
    pub symbols: Symbols,
    faces: Vec<Face>,
    /// In the order of the argument.
    pub arrows: Vec<Arrow>,
    /// The only digit whose marks are shown, which can therefore be drawn large.
    pub solo: Option<Digit>,
    /// Whether the marks that recede may be left out, where they would crowd the argument.
    pub is_sparse: bool,
    /// The houses whose names stand out. Where one comes twice, the later role counts.
    named: Vec<(House, Role)>,
    pub tracing: Option<Arc<Tracing>>,
}

impl Scene {
    pub fn new(diagram: &Diagram) -> Self {
        let (rules, picture) = (diagram.board.rules(), &diagram.picture);
        let plain = |digit| Glyph { digit, ink: Ink::Plain };
        let face = |cell| Face {
            value: diagram.board.value(cell).map(plain),
            origin: diagram.origin(cell),
            marks: diagram.marks[cell].iter().map(plain).collect(),
            tint: None,
            labels: Vec::new(),
            sign: None,
        };
        // A reader who lights other marks wants to see them.
        let focus = match (picture.focus, diagram.overlay.filter) {
            (Some(Focus::Solo(digit)), Some(lit)) if lit != Filter::Digit(digit) => {
                Some(Focus::Marks)
            }
            (focus, _) => focus,
        };
        // A killer's cell that loses a mark shows its others too, or it would look emptied.
        let victims = picture.highlights.iter().filter_map(|highlight| match highlight {
            Highlight::Mark(mark, Role::Removed) => Some(mark.cell),
            _ => None,
        });
        let (variant, unmarked) = (diagram.variant(), diagram.unmarked - victims.collect());
        let mut scene = Self {
            shape: rules.shape(),
            rules: rules.clone(),
            variant: variant.clone(),
            borders: Borders::of(rules.shape(), variant),
            decorations: variant.decorations(rules.shape()),
            cages: CagePiece::all(&variant.cages),
            shaded: CellSet::EMPTY,
            unmarked,
            symbols: diagram.symbols,
            faces: rules.cells().iter().map(face).collect(),
            arrows: picture.edges.iter().filter_map(Arrow::of).unique().collect(),
            solo: if let Some(Focus::Solo(digit)) = focus { Some(digit) } else { None },
            is_sparse: focus == Some(Focus::Marks)
                && diagram.overlay.filter.is_none()
                && diagram.cursor.is_none(),
            named: Vec::new(),
            tracing: diagram.tracing.clone(),
        };
        if let Some(cursor) = diagram.cursor {
            // The board does not know whom a cell sees under a draft.
            let peers = if diagram.draft.is_some() { CellSet::EMPTY } else { rules.peers(cursor) };
            peers.iter().for_each(|peer| scene.at(peer).tint = Some(Tint::Beam));
            scene.name_lines(cursor, Role::House);
        }
        picture.labels.iter().for_each(|&label| scene.label(label));
        picture.earlier.iter().for_each(|&earlier| scene.remember(earlier));
        picture.highlights.iter().for_each(|&highlight| scene.highlight(highlight));
        scene.keep_tints_in_cages();
        scene.point_out_victims();
        for cell in rules.cells() {
            let face = scene.at(cell);
            let is_wanted = !unmarked.contains(cell) || face.shows_marks_for(focus);
            face.finish(
                Overlay { marks: diagram.overlay.marks && is_wanted, ..diagram.overlay },
                focus,
            );
        }
        diagram.selected.iter().for_each(|cell| scene.at(cell).tint = Some(Tint::Selected));
        if let Some(cursor) = diagram.cursor {
            scene.at(cursor).tint = Some(Tint::Cursor);
        }
        scene
    }

    fn index(&self, cell: Cell) -> usize {
        cell.row() * self.shape.side() + cell.col()
    }

    pub fn face(&self, cell: Cell) -> &Face {
        &self.faces[self.index(cell)]
    }

    /// In reading order.
    pub fn faces(&self) -> impl Iterator<Item = (Cell, &Face)> {
        self.shape.cells().iter().zip(&self.faces)
    }

    /// The role in which a house's name stands out, if it does.
    pub fn role_of(&self, house: House) -> Option<Role> {
        self.named.iter().rfind(|named| named.0 == house).map(|named| named.1)
    }

    /// Whether the house that a decoration shows is under discussion.
    pub fn is_named(&self, decoration: Decoration) -> bool {
        let shows = |house: House| match decoration {
            Decoration::Falling(_) => house == House::new(HouseKind::Diagonal, 0),
            Decoration::Rising(_) => house == House::new(HouseKind::Diagonal, 1),
            Decoration::Window(cells) => self.rules.cells_in(house) == cells,
        };
        self.named.iter().any(|named| shows(named.0))
    }

    pub fn is_variant(&self) -> bool {
        self.variant.rules().next().is_some()
    }

    pub fn is_killer(&self) -> bool {
        self.variant.has(Rule::Killer)
    }

    /// Whether the cell is on a diagonal or in a window.
    pub fn is_decorated(&self, cell: Cell) -> bool {
        self.decorations.iter().any(|decoration| decoration.cells().contains(cell))
    }

    /// The cells that a draft has yet to give a region.
    pub fn unpainted(&self) -> CellSet {
        let left_by = |regions: &Vec<CellSet>| self.outside(regions.iter().copied());
        self.variant.regions.as_ref().map(left_by).unwrap_or_default()
    }

    /// Those, and the cells of a killer that are in no cage.
    pub fn loose(&self) -> CellSet {
        let uncaged = self.outside(self.cages.iter().map(|piece| piece.cells));
        if self.is_killer() { self.unpainted() | uncaged } else { self.unpainted() }
    }

    fn outside(&self, groups: impl Iterator<Item = CellSet>) -> CellSet {
        groups.fold(self.shape.cells(), |left, cells| left - cells)
    }

    pub fn cage_at(&self, cell: Cell) -> Option<&CagePiece> {
        self.cages.iter().find(|piece| piece.cells.contains(cell))
    }

    fn at(&mut self, cell: Cell) -> &mut Face {
        let index = self.index(cell);
        &mut self.faces[index]
    }

    fn name_lines(&mut self, cell: Cell, role: Role) {
        let lines = [HouseKind::Row, HouseKind::Column];
        self.named.extend(lines.map(|kind| (self.rules.house_of(cell, kind), role)));
    }

    /// Tints a cell, unless it is a part of the pattern already.
    fn wash(&mut self, cell: Cell, tint: Tint) {
        let own = &mut self.at(cell).tint;
        if !matches!(
            (&own, tint),
            (Some(Tint::Role(_)), _) | (Some(Tint::Cage(_)), Tint::House | Tint::Role(_))
        ) {
            *own = Some(tint);
        }
    }

    /// A cell that has the colour of its cage is simply a part of that.
    fn keep_tints_in_cages(&mut self) {
        for cell in self.shape.cells() {
            if let Some(role) = self.cage_at(cell).and_then(|piece| piece.role)
                && self.face(cell).tint == Some(Tint::Role(role))
            {
                self.at(cell).tint = Some(Tint::Cage(role));
            }
        }
    }

    fn point_out_victims(&mut self) {
        let loses =
            |face: &Face| face.marks.iter().any(|mark| mark.ink == Ink::Latest(Role::Removed));
        let victims =
            self.faces().filter(|(_, face)| loses(face)).map(|(cell, _)| cell).collect_vec();
        if victims.len() <= MOST_VICTIMS_TINTED {
            victims.into_iter().for_each(|cell| self.wash(cell, Tint::Role(Role::Removed)));
        }
    }

    /// Shows the world that the earlier moves have made.
    fn remember(&mut self, highlight: Highlight) {
        match highlight {
            Highlight::Mark(mark, role) => self.at(mark.cell).write(mark.digit, Ink::Earlier(role)),
            Highlight::Blocked(cell) => self.at(cell).sign = Some(Sign::Blocked),
            Highlight::Written(mark, role) | Highlight::Sample(mark, role) => {
                self.at(mark.cell).fill(mark.digit, Ink::Earlier(role));
            }
            _ => {}
        }
    }

    fn highlight(&mut self, highlight: Highlight) {
        match highlight {
            Highlight::House(house) => {
                self.named.push((house, Role::House));
                self.shaded |= self.rules.cells_in(house);
                self.rules.cells_in(house).iter().for_each(|cell| self.wash(cell, Tint::House));
            }
            Highlight::Cage(id, role) => {
                let cells = self.rules.cage(id).cells;
                let pieces = self.cages.iter_mut().filter(|piece| piece.cells.is_subset(cells));
                pieces.for_each(|piece| piece.role = Some(role));
                cells.iter().for_each(|cell| self.wash(cell, Tint::Cage(role)));
            }
            Highlight::Unwritten(mark) => {
                self.at(mark.cell).marks.retain(|it| it.digit != mark.digit)
            }
            Highlight::Named(house) => self.named.push((house, Role::Pattern)),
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
                // The words give this cell's coordinates.
                if role == Role::Placed {
                    self.name_lines(cell, role);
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
            Highlight::Shade(cell, role) => self.at(cell).tint = Some(Tint::Role(role)),
            Highlight::Written(Candidate { cell, digit }, role)
                if self.face(cell).value.is_some() =>
            {
                self.at(cell).value = Some(Glyph { digit, ink: Ink::Latest(role) });
            }
            Highlight::Mark(mark, role) | Highlight::Written(mark, role) => {
                self.at(mark.cell).write(mark.digit, Ink::Latest(role));
            }
        }
    }

    fn label(&mut self, label: Label) {
        for cell in label.cells {
            let face = self.at(cell);
            if !face.labels.contains(&label) {
                face.labels.push(label);
            }
            if label.role != Role::Possible {
                face.tint = Some(Tint::Role(label.role));
            }
        }
    }
}
