//! Where everything goes in a window: the first plan of a table that fits.

use std::iter::repeat;

use ratatui::layout::{Rect, Size};

use super::grid::{GridLayout, MarkLayout, Rules, needs_walls};
use super::picture::PictureLayout;
use crate::explain::Diagram;
use crate::tui::graphics::Graphics;
use crate::tui::page::Page;

/// The smallest window for a page without a grid.
const SMALLEST_TEXT_WINDOW: Size = Size::new(36, 10);
/// Longer lines are hard to read.
const WIDEST_TEXT: u16 = 78;
/// Columns of text beside a grid.
const ROOMY_TEXT: u16 = 34;
const NARROW_TEXT: u16 = 28;
const NARROWEST_TEXT: u16 = 23;
/// Columns of text beside a picture, and the hundredths of a wide window that it takes if it can.
const TEXT_BY_PICTURE: u16 = 32;
const SHARE_OF_TEXT: u32 = 38;
const TEXT_AND_LIST_BY_PICTURE: u16 = 40;
/// Lines of text below a grid.
const TALL_TEXT: u16 = 8;
const SHORTEST_TEXT: u16 = 6;
/// The least width of a list beside the text or the grid.
const NARROWEST_ASIDE: u16 = 31;
/// Columns between the text and that list.
const ASIDE_GAP: u16 = 3;
/// The least room for pseudocode with its values, over the end of a list.
const CODE: Size = Size::new(40, 12);
/// The lines for pseudocode over a useful stretch of the list.
const CODE_AND_LIST: u16 = 18;
/// The most lines of text over them.
const TEXT_OVER_CODE: u16 = 12;
/// Where the header and the keys stand beside the grid, the keys take this many lines.
const KEY_LINES: u16 = 2;

/// Where the text goes.
#[derive(Clone, Copy)]
enum PanelPlace {
    /// With at least this many columns.
    Beside(u16),
    /// The header and the keys go there too, which leaves the grid the window's whole height.
    BesideWithBars(u16),
    /// With at least this many lines.
    Below(u16),
}

struct Plan {
    cells: MarkLayout,
    rules: Rules,
    text: &'static [PanelPlace],
}

/// The richest first.
#[rustfmt::skip]
const PLANS: &[Plan] = {
    use PanelPlace::{Below, Beside, BesideWithBars};
    &[
        Plan { cells: MarkLayout::InPlace, rules: Rules::AroundCells, text: &[Beside(ROOMY_TEXT), Below(TALL_TEXT)] },
        Plan { cells: MarkLayout::InPlace, rules: Rules::AroundBoxes, text: &[Beside(NARROW_TEXT), Below(TALL_TEXT), BesideWithBars(NARROW_TEXT)] },
        Plan { cells: MarkLayout::InPlace, rules: Rules::BetweenBoxes, text: &[Beside(NARROW_TEXT), BesideWithBars(NARROW_TEXT)] },
        Plan { cells: MarkLayout::WIDE, rules: Rules::AroundCells, text: &[Below(TALL_TEXT)] },
        Plan { cells: MarkLayout::WIDE, rules: Rules::AroundBoxes, text: &[Below(TALL_TEXT), Beside(ROOMY_TEXT)] },
        Plan { cells: MarkLayout::WIDE, rules: Rules::BetweenBoxes, text: &[Below(TALL_TEXT)] },
        Plan { cells: MarkLayout::NARROW, rules: Rules::AroundBoxes, text: &[Below(TALL_TEXT), Beside(NARROW_TEXT), Below(SHORTEST_TEXT)] },
        Plan { cells: MarkLayout::NARROWEST, rules: Rules::AroundBoxes, text: &[Beside(NARROWEST_TEXT), Below(SHORTEST_TEXT)] },
    ]
};

/// For regions and cages, which need a rule between any two cells.
#[rustfmt::skip]
const WALLED_PLANS: &[Plan] = {
    use PanelPlace::{Below, Beside, BesideWithBars};
    &[
        Plan { cells: MarkLayout::InPlace, rules: Rules::AroundCells, text: &[Beside(NARROW_TEXT), Below(TALL_TEXT), BesideWithBars(NARROW_TEXT)] },
        Plan { cells: MarkLayout::WIDE, rules: Rules::AroundBoxes, text: &[Beside(ROOMY_TEXT), Below(TALL_TEXT)] },
        Plan { cells: MarkLayout::WALLED, rules: Rules::AroundBoxes, text: &[Beside(NARROW_TEXT), Below(TALL_TEXT)] },
        Plan { cells: MarkLayout::NARROWEST, rules: Rules::AroundBoxes, text: &[Beside(NARROWEST_TEXT), Below(SHORTEST_TEXT), BesideWithBars(NARROWEST_TEXT)] },
        Plan { cells: MarkLayout::NARROWEST, rules: Rules::Underlined, text: &[Beside(NARROWEST_TEXT), Below(SHORTEST_TEXT)] },
        Plan { cells: MarkLayout::BARE, rules: Rules::Underlined, text: &[Beside(NARROWEST_TEXT)] },
    ]
};

pub enum Grid {
    Characters(GridLayout),
    Pixels(PictureLayout),
}

pub struct Layout {
    pub header: Rect,
    pub footer: Rect,
    pub grid: Option<Grid>,
    /// Whether the text lies under the grid, where every line counts.
    pub is_stacked: bool,
    pub panel: Rect,
    /// Room that neither the grid nor the explanation needs.
    pub aside: Option<Rect>,
}

impl Layout {
    /// The richest layout that fits, or else the size of window that is needed.
    pub fn new(
        window: Rect,
        page: &Page,
        graphics: Option<Graphics>,
        is_clicked: bool,
    ) -> Result<Self, Size> {
        let Some(diagram) = &page.diagram else { return Self::text_only(window) };
        let has_code = page.listing.is_some();
        let picture = graphics.and_then(|it| picture(window, diagram, has_code, it, is_clicked));
        let in_pixels =
            picture.and_then(|(it, text)| Self::arrange(window, Grid::Pixels(it), text, has_code));
        in_pixels.map_or_else(|| Self::in_characters(window, diagram, has_code), Ok)
    }

    fn in_characters(window: Rect, diagram: &Diagram, has_code: bool) -> Result<Self, Size> {
        let grid = |plan: &Plan, room| GridLayout::new(diagram, plan.cells, plan.rules, room);
        let beside = if has_code { CODE.width + ASIDE_GAP + 2 } else { 0 };
        let plans = if needs_walls(diagram) { WALLED_PLANS } else { PLANS };
        let fitted = |(plan, text): (&Plan, &PanelPlace)| {
            let grid = grid(plan, window.width.saturating_sub(text.width_taken().max(beside)));
            Some((plan.rules, Self::arrange(window, Grid::Characters(grid), *text, has_code)?))
        };
        let fitting =
            || plans.iter().flat_map(|plan| repeat(plan).zip(plan.text)).filter_map(fitted);
        let suits = |(rules, layout): &(Rules, Self)| {
            let holds_code = |aside: Rect| aside.width >= CODE.width && aside.height >= CODE.height;
            // Room for the code is not worth a grid's walls.
            !has_code || (*rules != Rules::Underlined && layout.aside.is_some_and(holds_code))
        };
        fitting().find(suits).or_else(|| fitting().next()).map(|it| it.1).ok_or_else(|| {
            let Rect { width, height, .. } = grid(&plans[plans.len() - 1], 0).area;
            Size::new(width + PanelPlace::Beside(NARROWEST_TEXT).width_taken(), height + 2)
        })
    }

    /// Code and the list under it need more lines than a list alone, so the text gives some up.
    fn make_room_for_code(&mut self) {
        let panel = &mut self.panel;
        match &mut self.aside {
            Some(aside) if self.is_stacked => {
                let lacking = CODE_AND_LIST.saturating_sub(aside.height);
                let taken = lacking.min(panel.height.saturating_sub(SHORTEST_TEXT));
                aside.height += taken;
                panel.y += taken;
                panel.height -= taken;
            }
            None if panel.height >= 2 * SHORTEST_TEXT => {
                let spare = panel.height.saturating_sub(CODE_AND_LIST);
                let height = spare.clamp(SHORTEST_TEXT + 1, TEXT_OVER_CODE);
                let below = panel.height - height - 1;
                self.aside = Some(Rect { y: panel.bottom() - below, height: below, ..*panel });
                panel.height = height;
            }
            _ => {}
        }
    }

    /// Whether the panel is so narrow a strip beside a picture that a list would crowd it.
    pub fn is_for_words_alone(&self) -> bool {
        matches!(self.grid, Some(Grid::Pixels(_))) && self.panel.width < TEXT_AND_LIST_BY_PICTURE
    }

    fn text_only(window: Rect) -> Result<Self, Size> {
        if window.width < SMALLEST_TEXT_WINDOW.width || window.height < SMALLEST_TEXT_WINDOW.height
        {
            return Err(SMALLEST_TEXT_WINDOW);
        }
        let panel = Rect::new(1, 2, (window.width - 2).min(WIDEST_TEXT), window.height - 3);
        Ok(Self::between_bars(window, (panel, None)))
    }

    fn between_bars(window: Rect, (panel, aside): (Rect, Option<Rect>)) -> Self {
        let [header, footer] = [0, window.height - 1].map(|y| Rect::new(1, y, window.width - 2, 1));
        Self { header, footer, grid: None, is_stacked: false, panel, aside }
    }

    /// Moves the grid to its place, and lays out all else round it.
    fn arrange(window: Rect, mut grid: Grid, text: PanelPlace, has_code: bool) -> Option<Self> {
        let (Grid::Characters(GridLayout { area, .. }) | Grid::Pixels(PictureLayout { area, .. })) =
            &mut grid;
        let bars = u16::from(!matches!(text, PanelPlace::BesideWithBars(_)));
        let spare_width = window.width.checked_sub(area.width + text.width_taken())?;
        let lines = window.height.checked_sub(area.height + 2 * bars)?;
        area.y = bars;
        let mut layout = match text {
            PanelPlace::Below(least) if lines < least => return None,
            PanelPlace::Below(_) => {
                area.x = spare_width.min(1);
                Self { is_stacked: true, ..Self::between_bars(window, below(window, *area, lines)) }
            }
            _ => {
                area.x = u16::from(spare_width > 4);
                let (x, keys) = (area.right() + 1 + area.x, (1 - bars) * KEY_LINES);
                let column = Rect::new(x, 2, window.width - x - 1, window.height - 3 - keys);
                let mut layout = Self::between_bars(window, split(column));
                if bars == 0 {
                    layout.header = Rect { y: 0, height: 1, ..column };
                    layout.footer = Rect { y: window.height - keys, height: keys, ..column };
                }
                layout
            }
        };
        if has_code {
            layout.make_room_for_code();
        }
        Some(Self { grid: Some(grid), ..layout })
    }
}

/// The largest picture and the place of its text, if the window has room for a legible one.
fn picture(
    window: Rect,
    diagram: &Diagram,
    has_code: bool,
    graphics: Graphics,
    is_clicked: bool,
) -> Option<(PictureLayout, PanelPlace)> {
    let fitted = |text: PanelPlace, lines: u16| {
        let width = window.width.checked_sub(text.width_taken())?;
        let room = Size::new(width, window.height.checked_sub(2 + lines)?);
        Some((PictureLayout::new(diagram, room, graphics, is_clicked)?, text))
    };
    let share = (u32::from(window.width) * SHARE_OF_TEXT / 100) as u16;
    let widths = [share.max(if has_code { CODE.width } else { TEXT_BY_PICTURE }), TEXT_BY_PICTURE];
    let beside = widths.into_iter().find_map(|columns| fitted(PanelPlace::Beside(columns), 0));
    let lines = if has_code { CODE_AND_LIST + SHORTEST_TEXT } else { TALL_TEXT + 3 };
    fitted(PanelPlace::Below(lines), lines).into_iter().chain(beside).max_by_key(|it| it.0.pitch())
}

/// The text in a column beside the grid, and a list beside that if the column is wide.
fn split(column: Rect) -> (Rect, Option<Rect>) {
    let width = column.width.saturating_sub(NARROWEST_ASIDE + ASIDE_GAP).min(WIDEST_TEXT);
    if width < ROOMY_TEXT + NARROWEST_TEXT {
        return (column, None);
    }
    let x = column.x + width + ASIDE_GAP;
    (Rect { width, ..column }, Some(Rect { x, width: column.right() - x, ..column }))
}

/// The text in so many lines under the grid, and a list beside the grid if there is room.
fn below(window: Rect, grid: Rect, lines: u16) -> (Rect, Option<Rect>) {
    let width = (window.width - 2).min(WIDEST_TEXT.max(grid.width));
    let (gap, x) = (u16::from(lines > TALL_TEXT + 2), grid.right() + ASIDE_GAP);
    let panel = Rect::new(1, grid.bottom() + gap, width, lines - gap);
    let aside = Rect::new(x, 2, window.width.saturating_sub(x + 1), grid.height - 1);
    (panel, (aside.width >= NARROWEST_ASIDE).then_some(aside))
}

impl PanelPlace {
    /// The columns that the grid cannot have: the text's, and one on each side of it.
    fn width_taken(self) -> u16 {
        match self {
            Self::Beside(least) | Self::BesideWithBars(least) => least + 2,
            Self::Below(_) => 0,
        }
    }
}
