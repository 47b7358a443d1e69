//! Large and small digits, which tell a filled cell from a pencil mark at a glance.

use ratatui::layout::Size;

pub const SIZE: Size = Size::new(3, 3);

#[rustfmt::skip]
const FONT: [(&str, [&str; 3]); 17] = [
    ("0", ["╭─╮", "│ │", "╰─╯"]),
    ("1", ["╶╮ ", " │ ", "╶┴╴"]),
    ("2", ["╶─╮", "╭─╯", "╰─╴"]),
    ("3", ["╶─╮", " ─┤", "╶─╯"]),
    ("4", ["╷ ╷", "╰─┤", "  ╵"]),
    ("5", ["┌─╴", "└─╮", "╶─╯"]),
    ("6", ["╭─╴", "├─╮", "╰─╯"]),
    ("7", ["╶─┐", "  │", "  ╵"]),
    ("8", ["╭─╮", "├─┤", "╰─╯"]),
    ("9", ["╭─╮", "╰─┤", "╶─╯"]),
    ("A", ["╭─╮", "├─┤", "╵ ╵"]),
    ("B", ["┌╮ ", "├┴╮", "└─╯"]),
    ("C", ["╭─╴", "│  ", "╰─╴"]),
    ("D", ["┬─╮", "│ │", "┴─╯"]),
    ("E", ["┌─╴", "├─ ", "└─╴"]),
    ("F", ["┌─╴", "├─ ", "╵  "]),
    ("G", ["╭─╴", "│╶┐", "╰─╯"]),
];

const LIGHT: &str = "╭╮╰╯┌┐└┘─│├┤┬┴╶╴╷╵";
const HEAVY: &str = "┏┓┗┛┏┓┗┛━┃┣┫┳┻╺╸╻╹";

/// The three lines of a symbol drawn large, if it has that form.
pub fn large(symbol: &str) -> Option<[&'static str; 3]> {
    FONT.iter().find(|glyph| glyph.0 == symbol).map(|glyph| glyph.1)
}

/// A line of a large digit, in heavy strokes.
pub fn heavy(line: &str) -> String {
    let stroke = |light| LIGHT.chars().zip(HEAVY.chars()).find(|pair| pair.0 == light);
    line.chars().map(|light| stroke(light).map_or(light, |pair| pair.1)).collect()
}

/// A symbol with its figures as superscripts. Letters have no such form, and stay as they are.
pub fn small(symbol: &str) -> String {
    const RAISED: [char; 10] = ['⁰', '¹', '²', '³', '⁴', '⁵', '⁶', '⁷', '⁸', '⁹'];
    symbol.chars().map(|c| c.to_digit(10).map_or(c, |figure| RAISED[figure as usize])).collect()
}
