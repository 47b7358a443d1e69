//! The grid's rules, and the names of its rows and columns.

use ratatui::layout::{Direction, Position};
use ratatui::style::{Modifier, Style};

use super::canvas::{Canvas, Ground};
use super::layout::Track;
use super::{Brief, Rules};
use crate::explain::Role;
use crate::grid::{Cell, CellSet, House, HouseKind};

#[derive(Clone, Copy, PartialEq, Eq)]
enum Weight {
    None,
    Light,
    Heavy,
}

/// The character with these arms: up, down, left and right.
fn joint(arms: [Weight; 4]) -> char {
    const JOINTS: &str = " ╶╺╴─╼╸╾━╷┌┍┐┬┮┑┭┯╻┎┏┒┰┲┓┱┳\
                          ╵└┕┘┴┶┙┵┷│├┝┤┼┾┥┽┿╽┟┢┧╁╆┪╅╈\
                          ╹┖┗┚┸┺┛┹┻╿┞┡┦╀╄┩╃╇┃┠┣┨╂╊┫╉╋";
    let index = arms.iter().fold(0, |index, &arm| index * 3 + arm as usize);
    JOINTS.chars().nth(index).expect("every joint is listed")
}

/// What the rule between two cells stands for. Where several meet, the last gives the colour.
#[derive(Clone, Copy, PartialEq, Eq, PartialOrd, Ord)]
enum Kind {
    /// It only parts them.
    Plain,
    /// A border that runs through a cage. It is broken, so that the cage is seen to go on.
    Crossed,
    Cage,
    Border,
}

/// The rule between two cells, or beside one at the edge of the grid.
#[derive(Clone, Copy)]
struct Arm {
    kind: Kind,
    /// That of a cage or a house under discussion which it bounds.
    role: Option<Role>,
}

struct Ruler<'a> {
    brief: Brief<'a>,
    /// The houses under discussion that need a frame to be seen.
    framed: Vec<CellSet>,
}

pub fn draw(brief @ Brief { grid, .. }: Brief, canvas: &mut Canvas) {
    let ruler = Ruler::new(brief);
    for (at, [row, column]) in grid.tracks() {
        let [up, down] = ruler.arms(HouseKind::Column, column, row);
        let [left, right] = ruler.arms(HouseKind::Row, row, column);
        if let Some((glyph, style, ground)) = ruler.joint([up, down, left, right]) {
            canvas.put(at, glyph, style, ground);
        }
    }
    name_lines(brief, canvas);
}

/// Underlines all that stands over a rule which has no row of its own.
pub fn underline(brief @ Brief { scene, grid, .. }: Brief, canvas: &mut Canvas) {
    let ruler = Ruler::new(brief);
    let top = |row| grid.cell(Cell::new(row, 0)).y;
    for (at, [row, column]) in grid.tracks().filter(|_| grid.rules == Rules::Underlined) {
        let Track::Cells(row) = row else { continue };
        let is_unruled = row + 1 < scene.shape.side() && top(row + 1) == at.y + 1;
        let arms = ruler.arms(HouseKind::Row, Track::Rule(row + 1), column);
        if is_unruled
            && let [Some(left), Some(right)] = arms
            && let Some(arm) = [left, right].into_iter().max_by_key(|arm| arm.kind)
            && arm.kind >= Kind::Cage
        {
            let character = &mut canvas.buffer[at];
            if [" ", "·"].contains(&character.symbol()) {
                character.set_style(ruler.style(arm.kind, arm.role));
            }
            character.modifier |= Modifier::UNDERLINED;
        }
    }
}

impl<'a> Ruler<'a> {
    fn new(brief @ Brief { scene, theme, .. }: Brief<'a>) -> Self {
        // Without tints a box gets a frame, as a line gets a marked name.
        let is_framed = |house: &House| house.kind.is_box() && scene.role_of(*house).is_some();
        let framed = scene.rules.houses().filter(|house| !theme.can_tint() && is_framed(house));
        Self { brief, framed: framed.map(|it| scene.rules.cells_in(it)).collect() }
    }

    /// A track's rule, before and after another track crosses it.
    fn arms(&self, kind: HouseKind, track: Track, crossing: Track) -> [Option<Arm>; 2] {
        let Track::Rule(line) = track else { return [None; 2] };
        crossing
            .sides(self.brief.scene.shape.side())
            .map(|along| Some(self.arm(kind, line, along?)))
    }

    fn arm(&self, kind: HouseKind, line: usize, along: usize) -> Arm {
        let scene = self.brief.scene;
        let cell = |line| {
            if kind == HouseKind::Row { Cell::new(line, along) } else { Cell::new(along, line) }
        };
        let cells = Track::Rule(line).sides(scene.shape.side()).map(|line| line.map(cell));
        let [before, after] = cells.map(|cell| scene.cage_at(cell?));
        let bounds = |house: &CellSet| {
            cells.iter().flatten().filter(|&&cell| house.contains(cell)).count() == 1
        };
        let of_cage =
            [after, before].iter().flatten().find_map(|cage| cage.role).filter(|_| before != after);
        Arm {
            kind: match scene.borders.at(kind, line, along) {
                true if before.is_some() && before == after => Kind::Crossed,
                true => Kind::Border,
                false if before != after => Kind::Cage,
                false => Kind::Plain,
            },
            role: of_cage.or(self.framed.iter().any(bounds).then_some(Role::House)),
        }
    }

    fn weight(&self, arm: Arm) -> Weight {
        let Brief { scene, grid, theme } = self.brief;
        // In a walled grid, such lines would fight with those of the regions or the cages.
        let parts_cells = grid.rules == Rules::AroundCells && !grid.is_walled;
        match arm.kind {
            Kind::Plain if parts_cells => Weight::Light,
            Kind::Plain => Weight::None,
            Kind::Crossed | Kind::Cage => Weight::Light,
            Kind::Border if parts_cells || scene.is_killer() || arm.role.is_some() => Weight::Heavy,
            // Without tints, a heavy frame is kept for the region under discussion.
            Kind::Border if grid.has_headroom() && theme.can_tint() => Weight::Heavy,
            Kind::Border => Weight::Light,
        }
    }

    /// What stands where these arms meet: up, down, left and right.
    fn joint(&self, arms: [Option<Arm>; 4]) -> Option<(char, Style, Ground)> {
        // A character has one colour, so a stressed line keeps its corners to itself.
        let role = arms.iter().flatten().find_map(|arm| arm.role);
        let shows =
            |arm: &Arm| self.weight(*arm) != Weight::None && arm.role.is_some() == role.is_some();
        let arms = arms.map(|arm| arm.filter(shows));
        let kind = arms.iter().flatten().map(|arm| arm.kind).max()?;
        let is_level = arms[2..].iter().flatten().any(|arm| arm.kind != Kind::Plain);
        let direction = if is_level { Direction::Horizontal } else { Direction::Vertical };
        let solid = arms.map(|arm| arm.filter(|arm| arm.kind != Kind::Crossed));
        let glyph = match kind {
            Kind::Crossed if is_level => '╌',
            Kind::Crossed => '╎',
            _ => joint(solid.map(|arm| arm.map_or(Weight::None, |arm| self.weight(arm)))),
        };
        let style = self.style(kind, role);
        let ground = if kind == Kind::Plain { Ground::Free } else { Ground::Rule(direction) };
        Some((glyph, style, ground))
    }

    fn style(&self, kind: Kind, role: Option<Role>) -> Style {
        match (role, kind) {
            (Some(role), _) => self.brief.theme.stress(role),
            (None, Kind::Plain) => self.brief.theme.hairline(),
            (None, Kind::Cage | Kind::Crossed) => self.brief.theme.cage(),
            (None, Kind::Border) if self.brief.grid.is_walled => self.brief.theme.wall(),
            (None, Kind::Border) => self.brief.theme.frame(),
        }
    }
}

fn name_lines(Brief { scene, grid, theme }: Brief, canvas: &mut Canvas) {
    let bare = grid.cells.is_narrowest() && grid.shape.side() > 9;
    let name = |letter, index: usize| format!("{}{}", if bare { "" } else { letter }, index + 1);
    let style = |kind, index| {
        scene.role_of(House::new(kind, index)).map_or(theme.faint(), |role| theme.axis(role))
    };
    for index in 0..grid.shape.side() {
        let (col, row) = (name("c", index), name("r", index));
        let centre = grid.centre(Cell::new(index, index), 1);
        let above = Position::new(centre.x - col.len() as u16 / 2, grid.area.y);
        canvas.write(above, &col, style(HouseKind::Column, index), Ground::Bystander);
        let left = Position::new(grid.inside().x - row.len() as u16, centre.y);
        canvas.write(left, &row, style(HouseKind::Row, index), Ground::Bystander);
    }
}
