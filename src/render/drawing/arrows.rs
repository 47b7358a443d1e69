//! The arrows of an argument. Each takes the curve that crosses least of what is written.

use itertools::Itertools;
use zeno::{Command, Point};

use super::figure::{Room, circle, rounded, towards};
use super::glyphs::PlacedGlyph;
use super::letters::PlacedLetter;
use super::{Brief, Figure, Pen, cages, cells};
use crate::explain::{Arrow, EdgeKind, Glyph, Ink, Role, Tint};
use crate::grid::{Candidate, Cell, CellSet, HouseKind};

/// How far, in cells, each control point may lie from the straight line.
const BOWS: [f32; 6] = [0.15, 0.35, 0.55, 0.8, 1.1, 1.5];
/// A curve is judged at this many points for each cell of its length.
const SAMPLES: f32 = 8.0;

/// In widths of the shaft.
const HEAD_LENGTH: f32 = 4.8;

/// What a curve pays for each of those points that lies on something.
mod toll {
    pub const ARGUMENT: f32 = 30.0;
    pub const OFF_THE_GRID: f32 = 20.0;
    /// Anywhere in a cell of the argument, other than those that it joins.
    pub const ARGUED_CELL: f32 = 5.0;
    pub const SUM: f32 = 8.0;
    pub const ARROW: f32 = 3.0;
    pub const PLAIN: f32 = 3.0;
    pub const RECEDED: f32 = 1.5;
    /// A heavy line hides an arrow that runs along it.
    pub const BORDER: f32 = 1.5;
    /// This one is paid once, by an arrow that is little more than its head.
    pub const STUB: f32 = 15.0;
    /// Its head pays this many times over, or it could seem to point at what it touches.
    pub const HEAD: f32 = 3.0;
    /// This one is paid once, for each cell that it bows.
    pub const BOW: f32 = 2.0;
}

/// A cubic Bézier curve.
#[derive(Clone, Copy)]
struct Curve([Point; 4]);

impl Curve {
    /// Its control points lie to the left of the straight line by these lengths.
    fn bowed(from: Point, to: Point, [first, second]: [f32; 2], pitch: f32) -> Self {
        let way = (to - from).normalize();
        // A long curve turns aside early, and so passes between the digits for most of its way.
        let lead = way * (from.distance_to(to) / 3.0).min(pitch * 1.3);
        let left = Point::new(way.y, -way.x);
        Self([from, from + lead + left * first, to - lead + left * second, to])
    }

    /// The parts before and after a share of the way.
    fn split(self, share: f32) -> [Self; 2] {
        let [a, b, c, d] = self.0;
        let along = |from: Point, to: Point| from + (to - from) * share;
        let (ab, bc, cd) = (along(a, b), along(b, c), along(c, d));
        let (abc, bcd) = (along(ab, bc), along(bc, cd));
        let middle = along(abc, bcd);
        [Self([a, ab, abc, middle]), Self([middle, bcd, cd, d])]
    }

    fn at(self, share: f32) -> Point {
        self.split(share)[1].0[0]
    }

    fn points(self, count: usize) -> impl Iterator<Item = Point> {
        (0..=count).map(move |index| self.at(index as f32 / count as f32))
    }

    /// Roughly.
    fn length(self) -> f32 {
        let middle = self.at(0.5);
        self.0[0].distance_to(middle) + middle.distance_to(self.0[3])
    }

    fn reversed(mut self) -> Self {
        self.0.reverse();
        self
    }

    /// What is left once it has come this far from its start.
    fn beyond(self, distance: f32) -> Self {
        let (mut near, mut far) = (0.0, 1.0);
        for _ in 0..12 {
            let middle = (near + far) / 2.0;
            let is_near = self.at(middle).distance_to(self.0[0]) < distance;
            (near, far) = if is_near { (middle, far) } else { (near, middle) };
        }
        self.split(near)[1]
    }

    /// The same at its end.
    fn short_by(self, distance: f32) -> Self {
        self.reversed().beyond(distance).reversed()
    }
}

struct Router<'a> {
    brief: Brief<'a>,
    glyphs: &'a [PlacedGlyph],
    /// What an arrow should not cross in each cell, each with its toll.
    obstacles: Vec<Vec<(Room, f32)>>,
    argued: CellSet,
}

pub fn draw(brief: Brief, glyphs: &[PlacedGlyph], letters: &[PlacedLetter]) -> Vec<Figure> {
    let mut router = Router::new(brief, glyphs, letters);
    // The oldest chooses first, so that it keeps its curve while an argument grows.
    let routed = brief.scene.arrows.iter().map(|arrow| (arrow, router.route(arrow))).collect_vec();
    let (shafts, heads): (Vec<_>, Vec<_>) =
        routed.iter().map(|&(arrow, curve)| shaft_and_head(arrow, curve, brief)).unzip();
    let points = routed.iter().flat_map(|&(_, curve)| router.samples(curve)).collect_vec();
    // What cannot be avoided is passed behind, so that no arrow seems to strike a digit out.
    let is_crossed = |it: &&PlacedGlyph| points.iter().any(|&at| it.room().is_within(0.0, at));
    let gap = |glyph: &PlacedGlyph| {
        Figure::filled(circle(glyph.at, glyph.room().radius), cells::ground(brief, glyph.cell))
    };
    shafts.into_iter().chain(glyphs.iter().filter(is_crossed).map(gap)).chain(heads).collect()
}

impl<'a> Router<'a> {
    fn new(brief: Brief<'a>, glyphs: &'a [PlacedGlyph], letters: &[PlacedLetter]) -> Self {
        let discussed = glyphs.iter().filter(|it| it.glyph.ink.is_discussed()).map(|it| it.cell);
        let tinted = cells::all_where(brief.scene, |face| matches!(face.tint, Some(Tint::Role(_))));
        let argued = discussed.chain(tinted).collect();
        let mut router = Self { brief, glyphs, obstacles: vec![Vec::new(); Cell::COUNT], argued };
        for glyph in glyphs {
            let toll = match glyph.glyph.ink {
                ink if ink.is_discussed() => toll::ARGUMENT,
                Ink::Receded if !glyph.is_value() => toll::RECEDED,
                _ => toll::PLAIN,
            };
            router.avoid(glyph.room(), toll);
        }
        letters.iter().for_each(|letter| router.avoid(letter.room(), toll::ARGUMENT));
        cages::rooms(brief).for_each(|sum| router.avoid(sum, toll::SUM));
        router
    }

    fn avoid(&mut self, room: Room, toll: f32) {
        if let Some(cell) = self.brief.measures.cell_at(room.at) {
            self.obstacles[cell.index()].push((room, toll));
        }
    }

    /// Where an arrow to or from the candidate aims, and how far short of that it stops.
    fn end(&self, Candidate { cell, digit }: Candidate) -> (Point, f32) {
        let measures = self.brief.measures;
        let in_cell = || self.glyphs.iter().filter(|glyph| glyph.cell == cell);
        let own = in_cell().find(|glyph| glyph.glyph.digit == digit);
        match own.or_else(|| in_cell().find(|glyph| glyph.is_value())) {
            Some(glyph) => (glyph.at, glyph.room().radius + 1.5 * measures.stroke()),
            None => (measures.centre(cell), measures.pitch * 0.22),
        }
    }

    fn samples(&self, curve: Curve) -> impl Iterator<Item = Point> + use<> {
        let cells = curve.length() / self.brief.measures.pitch;
        curve.points((cells * SAMPLES) as usize + 2)
    }

    fn route(&mut self, arrow: &Arrow) -> Curve {
        let pitch = self.brief.measures.pitch;
        let ends @ [(from, _), (to, _)] = [arrow.from, arrow.to].map(|end| self.end(end));
        // A ray along the middle of a row or a column shows the way that the eye should take.
        let is_straight =
            arrow.kind == EdgeKind::Ray && (from.x - to.x).abs().min((from.y - to.y).abs()) <= 1.0;
        let widest = 0.4 + 0.5 * from.distance_to(to) / pitch;
        let bows = BOWS.into_iter().filter(|&bow| !is_straight && bow < widest);
        let is_even = |(first, second): &(f32, f32)| (first - second).abs() < 0.75;
        let pairs = bows.clone().cartesian_product(bows).filter(is_even);
        let choices = pairs.flat_map(|(first, second)| [[first, second], [-first, -second]]);
        let judge = |bows @ [first, second]: [f32; 2]| {
            let curve = self.joining(ends, bows);
            let bend = first.abs() + second.abs() + (first - second).abs();
            (self.toll_of(curve, arrow) + toll::BOW * bend, curve)
        };
        let cheaper =
            |best: (f32, Curve), other: (f32, Curve)| if other.0 < best.0 { other } else { best };
        let (_, curve) = choices.map(judge).fold(judge([0.0; 2]), cheaper);
        let radius = pitch / SAMPLES / 2.0;
        self.samples(curve).for_each(|at| self.avoid(Room { at, radius }, toll::ARROW));
        curve
    }

    /// The curve with these bows, between what stands at its two ends.
    fn joining(&self, [(from, after), (to, before)]: [(Point, f32); 2], bows: [f32; 2]) -> Curve {
        let measures = self.brief.measures;
        let curve = Curve::bowed(from, to, bows.map(|bow| bow * measures.pitch), measures.pitch);
        // Close neighbours give up some of their room to the head.
        let spare = curve.length() - HEAD_LENGTH * measures.stroke();
        let squeeze = (spare / (after + before)).clamp(0.3, 1.0);
        curve.beyond(after * squeeze).short_by(before * squeeze)
    }

    fn toll_of(&self, curve: Curve, arrow: &Arrow) -> f32 {
        let head = HEAD_LENGTH * self.brief.measures.stroke();
        let in_head = [0.0, 0.4, 0.8].map(|back| towards(curve.0[3], curve.0[2], back * head));
        let at_head: f32 = in_head.iter().map(|&point| self.toll_at(point, arrow)).sum();
        let on_the_way: f32 = self.samples(curve).map(|point| self.toll_at(point, arrow)).sum();
        let stub = if curve.length() < 1.8 * head { toll::STUB } else { 0.0 };
        on_the_way + toll::HEAD * at_head + stub
    }

    fn toll_at(&self, point: Point, arrow: &Arrow) -> f32 {
        let Brief { scene, measures, .. } = self.brief;
        let Some(cell) = measures.cell_at(point) else { return toll::OFF_THE_GRID };
        let is_hit = |(room, _): &&(Room, f32)| room.is_within(measures.stroke(), point);
        let hits: f32 = self.obstacles[cell.index()].iter().filter(is_hit).map(|hit| hit.1).sum();
        let trespasses =
            self.argued.contains(cell) && ![arrow.from.cell, arrow.to.cell].contains(&cell);
        let box_at = |aside: f32| {
            let cell = measures.cell_at(point + (aside * measures.border()).into())?;
            Some(scene.rules.house_of(cell, HouseKind::Box))
        };
        let border = if box_at(-1.0) == box_at(1.0) { 0.0 } else { toll::BORDER };
        hits + border + if trespasses { toll::ARGUED_CELL } else { 0.0 }
    }
}

fn shaft_and_head(arrow: &Arrow, curve: Curve, brief: Brief) -> (Figure, Figure) {
    let Brief { scene, measures, scheme } = brief;
    let removed = Glyph { digit: arrow.to.digit, ink: Ink::Latest(Role::Removed) };
    let removes =
        arrow.kind != EdgeKind::Strong && scene.face(arrow.to.cell).marks.contains(&removed);
    let ink = scheme.ink(if removes { Role::Removed } else { Role::Pattern });
    let (width, colour) = match arrow.kind {
        EdgeKind::Ray => (measures.stroke() * 0.9, scheme.faded(ink, 0.8)),
        EdgeKind::Strong | EdgeKind::Weak => (measures.stroke(), ink),
    };
    let dashes = (arrow.kind == EdgeKind::Weak).then_some([2.2 * width, 2.8 * width]);
    let (tip, length) = (curve.0[3], HEAD_LENGTH * width);
    let [start, first, second, neck] = curve.short_by(length * 0.8).0;
    let base = towards(tip, neck, length);
    let wing = Point::new(base.y - tip.y, tip.x - base.x) * 0.42;
    let shaft = vec![Command::MoveTo(start), Command::CurveTo(first, second, neck)];
    let head = rounded(&[tip, base + wing, base - wing], width / 3.0);
    (Figure::stroked(shaft, Pen { width, dashes }, colour), Figure::filled(head, colour))
}
