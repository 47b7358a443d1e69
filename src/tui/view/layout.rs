//! Where everything goes in a window: the first plan of a table that fits.

use ratatui::layout::{Rect, Size};

use super::grid::{GridLayout, MarkLayout, Rules, needs_walls};
use super::picture::PictureLayout;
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

pub struct Layout {
    pub header: Rect,
    pub footer: Rect,
    /// The grid in characters, or else in pixels.
    pub grid: Option<GridLayout>,
    pub picture: Option<PictureLayout>,
    pub panel: Rect,
    /// Room that neither the grid nor the explanation needs.
    pub aside: Option<Rect>,
}

impl Layout {
    /// The richest layout that fits, or else the size of window that is needed.
    pub fn new(window: Rect, page: &Page) -> Result<Self, Size> {
        let Some(diagram) = &page.diagram else { return Self::text_only(window) };
        let grid = |cells, rules, room| GridLayout::new(diagram, cells, rules, room);
        let has_code = page.listing.is_some();
        let beside = if has_code { CODE.width + ASIDE_GAP + 2 } else { 0 };
        let plans = if needs_walls(diagram) { WALLED_PLANS } else { PLANS };
        let fitting = || {
            plans.iter().flat_map(|plan| {
                plan.text.iter().filter_map(|&text| {
                    let room = window.width.saturating_sub(text.width_taken().max(beside));
                    let mut grid = grid(plan.cells, plan.rules, room);
                    let frame = Self::arrange(window, &mut grid.area, text)?;
                    let layout = Self { grid: Some(grid), ..frame };
                    Some(if has_code { layout.with_room_for_code() } else { layout })
                })
            })
        };
        let suits = |layout: &Self| {
            let holds_code = |aside: Rect| aside.width >= CODE.width && aside.height >= CODE.height;
            // Room for the code is not worth a grid's walls.
            let is_whole = layout.grid.as_ref().is_some_and(|it| it.rules != Rules::Underlined);
            !has_code || (is_whole && layout.aside.is_some_and(holds_code))
        };
        fitting().find(suits).or_else(|| fitting().next()).ok_or_else(|| {
            let Plan { cells, rules, .. } = plans[plans.len() - 1];
            let least = grid(cells, rules, 0).area;
            Size::new(
                least.width + PanelPlace::Beside(NARROWEST_TEXT).width_taken(),
                least.height + 2,
            )
        })
    }

    /// The layout with the largest picture, if the window has room for a legible one.
    pub fn in_pixels(
        window: Rect,
        page: &Page,
        graphics: Graphics,
        is_clicked: bool,
    ) -> Option<Self> {
        let (diagram, has_code) = (page.diagram.as_ref()?, page.listing.is_some());
        let fitted = |text: PanelPlace| {
            let lines = if let PanelPlace::Below(lines) = text { lines } else { 0 };
            let room = Size::new(
                window.width.checked_sub(text.width_taken())?,
                window.height.checked_sub(2 + lines)?,
            );
            Some((PictureLayout::new(diagram, room, graphics, is_clicked)?, text))
        };
        let share = (u32::from(window.width) * SHARE_OF_TEXT / 100) as u16;
        let roomy = share.max(if has_code { CODE.width } else { TEXT_BY_PICTURE });
        let beside = [roomy, TEXT_BY_PICTURE]
            .into_iter()
            .find_map(|columns| fitted(PanelPlace::Beside(columns)));
        let below = fitted(PanelPlace::Below(if has_code {
            CODE_AND_LIST + SHORTEST_TEXT
        } else {
            TALL_TEXT + 3
        }));
        let (mut picture, text) =
            below.into_iter().chain(beside).max_by_key(|(picture, _)| picture.pitch())?;
        let frame = Self::arrange(window, &mut picture.area, text)?;
        let layout = Self { picture: Some(picture), ..frame };
        Some(if has_code { layout.with_room_for_code() } else { layout })
    }

    /// Code and the list under it need more lines than a list alone, so the text gives some up.
    fn with_room_for_code(mut self) -> Self {
        let stacked = self.is_stacked();
        match &mut self.aside {
            Some(aside) if stacked => {
                let lacking = CODE_AND_LIST.saturating_sub(aside.height);
                let taken = lacking.min(self.panel.height.saturating_sub(SHORTEST_TEXT));
                aside.height += taken;
                self.panel.y += taken;
                self.panel.height -= taken;
            }
            Some(_) => {}
            None if self.panel.height >= 2 * SHORTEST_TEXT => {
                let height = self
                    .panel
                    .height
                    .saturating_sub(CODE_AND_LIST)
                    .clamp(SHORTEST_TEXT + 1, TEXT_OVER_CODE);
                let below = self.panel.height - height - 1;
                self.aside =
                    Some(Rect { y: self.panel.bottom() - below, height: below, ..self.panel });
                self.panel.height = height;
            }
            None => {}
        }
        self
    }

    /// Whether the text lies under the grid, where every line counts.
    pub fn is_stacked(&self) -> bool {
        let area = self
            .grid
            .as_ref()
            .map(|grid| grid.area)
            .or(self.picture.as_ref().map(|picture| picture.area));
        area.is_some_and(|area| area.bottom() <= self.panel.y)
    }

    /// Whether the panel is so narrow a strip beside a picture that a list would crowd it.
    pub fn is_for_words_alone(&self) -> bool {
        self.picture.is_some() && self.panel.width < TEXT_AND_LIST_BY_PICTURE
    }

    fn text_only(window: Rect) -> Result<Self, Size> {
        if window.width < SMALLEST_TEXT_WINDOW.width || window.height < SMALLEST_TEXT_WINDOW.height
        {
            return Err(SMALLEST_TEXT_WINDOW);
        }
        let panel = Rect::new(1, 2, (window.width - 2).min(WIDEST_TEXT), window.height - 3);
        Ok(Self::between_bars(window, panel, None))
    }

    fn between_bars(window: Rect, panel: Rect, aside: Option<Rect>) -> Self {
        let line = |y| Rect::new(1, y, window.width - 2, 1);
        Self {
            header: line(0),
            footer: line(window.height - 1),
            grid: None,
            picture: None,
            panel,
            aside,
        }
    }

    /// Moves the grid's area to its place, and lays out all else round it.
    fn arrange(window: Rect, grid: &mut Rect, text: PanelPlace) -> Option<Self> {
        let bars = u16::from(!matches!(text, PanelPlace::BesideWithBars(_)));
        let spare_width = window.width.checked_sub(grid.width + text.width_taken())?;
        let spare_height = window.height.checked_sub(grid.height + 2 * bars)?;
        grid.y = bars;
        if let PanelPlace::Below(least) = text {
            return (spare_height >= least).then(|| Self::stacked(window, grid, spare_height));
        }
        let margin = u16::from(spare_width > 4);
        grid.x = margin;
        let x = grid.right() + 1 + margin;
        let column = Rect::new(x, 2, window.width - x - 1, window.height - 3);
        let (panel, aside) = Self::split(column);
        if bars > 0 {
            return Some(Self::between_bars(window, panel, aside));
        }
        let shorter = |area: Rect| Rect { height: area.height - KEY_LINES, ..area };
        Some(Self {
            header: Rect { y: 0, height: 1, ..column },
            footer: Rect { y: window.height - KEY_LINES, height: KEY_LINES, ..column },
            grid: None,
            picture: None,
            panel: shorter(panel),
            aside: aside.map(shorter),
        })
    }

    /// A wide column has room for a list beside the text.
    fn split(column: Rect) -> (Rect, Option<Rect>) {
        let width = column.width.saturating_sub(NARROWEST_ASIDE + ASIDE_GAP).min(WIDEST_TEXT);
        if width < ROOMY_TEXT + NARROWEST_TEXT {
            return (column, None);
        }
        let taken = width + ASIDE_GAP;
        (
            Rect { width, ..column },
            Some(Rect { x: column.x + taken, width: column.width - taken, ..column }),
        )
    }

    fn stacked(window: Rect, grid: &mut Rect, lines: u16) -> Self {
        grid.x = (window.width - grid.width).min(1);
        let width = (window.width - 2).min(WIDEST_TEXT.max(grid.width));
        let gap = u16::from(lines > TALL_TEXT + 2);
        let panel = Rect::new(1, grid.bottom() + gap, width, lines - gap);
        let x = grid.right() + ASIDE_GAP;
        let aside = Rect::new(x, 2, window.width.saturating_sub(x + 1), grid.height - 1);
        Self::between_bars(window, panel, (aside.width >= NARROWEST_ASIDE).then_some(aside))
    }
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
