//! Styles prose, and breaks styled text into lines.

use ratatui::style::Style;
use ratatui::text::{Line, Span};
use textwrap::{Options, WordSplitter};

use crate::explain::{Prose, Term};
use crate::tui::theme::Theme;

/// Keeps `row 5`, or a coloured `4 and 7`, on one line.
const UNBROKEN: &str = "\u{a0}";
/// The characters of a word that would look lost on a line of its own.
const LONGEST_STRAY: usize = 3;

pub fn styled(prose: &Prose, plain: Style, theme: Theme) -> Vec<Span<'static>> {
    let spans = prose.spans().map(|span| {
        let text = theme.spell(&span.beside_grid()).into_owned();
        let is_joined = matches!(span.term, Term::House(_)) || (span.role.is_some() && text == " ");
        let text = if is_joined { text.replace(' ', UNBROKEN) } else { text };
        Span::styled(text, span.role.map_or(plain, |role| theme.phrase(role)))
    });
    let mut spans: Vec<_> = spans.filter(|span| !span.content.is_empty()).collect();
    keep_last_word_company(&mut spans);
    spans
}

/// Joins a last word such as `7.` to the one before, so that it never has a line to itself.
fn keep_last_word_company(spans: &mut [Span]) {
    let mut length = 0;
    for span in spans.iter_mut().rev() {
        let Some((before, last)) = span.content.rsplit_once(' ') else {
            length += span.content.chars().count();
            continue;
        };
        if length + last.chars().count() <= LONGEST_STRAY {
            span.content = [before, last].join(UNBROKEN).into();
        }
        return;
    }
}

/// Breaks spans into lines. The first line starts with `lead`, and the rest with `indent` spaces.
pub fn wrap(
    spans: &[Span],
    lead: Vec<Span<'static>>,
    indent: usize,
    width: usize,
) -> Vec<Line<'static>> {
    let text: String = spans.iter().map(|span| &*span.content).collect();
    let (lead, rest) = (Line::from(lead), " ".repeat(indent));
    let first = " ".repeat(lead.width());
    let options = Options::new(width)
        .initial_indent(&first)
        .subsequent_indent(&rest)
        .word_splitter(WordSplitter::NoHyphenation);
    let (mut lead, mut from) = (Some(lead), 0);
    let restyle = |wrapped: std::borrow::Cow<str>| {
        let mut line = lead.take().unwrap_or_else(|| Line::from(rest.clone()));
        let words = wrapped.get(line.width()..).unwrap_or_default();
        from += text[from..].find(words).unwrap_or(0);
        line.extend(slice(spans, from, from + words.len()));
        from += words.len();
        line
    };
    textwrap::wrap(&text, &options).into_iter().map(restyle).collect()
}

/// The parts of the spans that lie between two byte offsets of their text.
fn slice(spans: &[Span], from: usize, to: usize) -> impl Iterator<Item = Span<'static>> {
    let mut end = 0;
    spans.iter().filter_map(move |span| {
        let start = end;
        end += span.content.len();
        let part = span.content.get(from.max(start) - start..to.min(end).checked_sub(start)?)?;
        Some(Span::styled(part.replace(UNBROKEN, " "), span.style))
    })
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn styles_stay_with_their_words_across_lines() {
        let bold = Style::new().bold();
        let spans =
            [Span::raw("is in "), Span::styled("row\u{a0}5 × and", bold), Span::raw(" is\nlast")];
        let lines = wrap(&spans, vec![Span::raw("So ")], 3, 12);
        let text: Vec<_> = lines.iter().map(ToString::to_string).collect();
        assert_eq!(text, ["So is in", "   row 5 ×", "   and is", "   last"]);
        let in_bold = lines.iter().flatten().filter(|span| span.style == bold);
        assert_eq!(in_bold.map(|span| &*span.content).collect::<String>(), "row 5 ×and");
    }
}
