//! XML documents, within limits that the parser does not set itself.

use roxmltree::{Node, ParsingOptions};

use super::tree::{DEEPEST, offset_of};
use crate::format::input::{InputLine, InputLines, Result};

/// The most tags and attributes in a document, for each of which the parser takes memory.
const MOST_PARTS: usize = 1_000_000;
/// The most attributes in a tag. The parser compares each with all the others.
const MOST_ATTRIBUTES: usize = 100;

pub fn starts(line: &InputLine) -> bool {
    let openings = ["<?xml", "<!DOCTYPE", "<opensudoku", "<ksudoku"];
    openings.iter().any(|opening| line.text.trim_start().starts_with(opening))
}

/// Takes the rest of the input as one document.
pub fn gather(mut first: InputLine, lines: &mut InputLines) -> Result<InputLine> {
    // Nothing may stand before the declaration.
    first.text = first.text.trim_start().into();
    for line in lines {
        first.append(&line)?;
    }
    Ok(first)
}

/// The parser recurses and expands entities, so deep elements and definitions are refused first.
fn check_limits(document: &InputLine) -> Result<()> {
    if let Some((at, _)) = document.text.match_indices(['<', '=']).nth(MOST_PARTS) {
        let cause = format!("expected at most {MOST_PARTS} tags and attributes");
        return Err(document.fault(at, cause));
    }
    let (mut at, mut depth) = (0, 0usize);
    while let Some(start) = document.text[at..].find('<').map(|start| at + start) {
        let rest = &document.text[start..];
        let opaque = [("<!--", "-->"), ("<![CDATA[", "]]>"), ("<?", "?>")];
        if let Some((open, close)) = opaque.into_iter().find(|(open, _)| rest.starts_with(open)) {
            let length = rest[open.len()..].find(close).map(|end| open.len() + end);
            at = start + length.unwrap_or(rest.len());
            continue;
        }
        let mut quote = None;
        let closes = |c| {
            if c == '"' || c == '\'' {
                quote = if quote == Some(c) { None } else { quote.or(Some(c)) };
            }
            c == '>' && quote.is_none()
        };
        let tag = &rest[..rest.find(closes).unwrap_or(rest.len())];
        if tag.starts_with("<!") && tag.contains('[') {
            return Err(document.fault(start, "expected XML that defines no entities"));
        } else if tag.matches('=').count() > MOST_ATTRIBUTES {
            let cause = format!("expected at most {MOST_ATTRIBUTES} attributes in a tag");
            return Err(document.fault(start, cause));
        } else if tag.starts_with("</") {
            depth = depth.saturating_sub(1);
        } else if !tag.starts_with("<!") && !tag.ends_with('/') {
            depth += 1;
        }
        if depth > DEEPEST {
            let cause = format!("expected elements nested at most {DEEPEST} deep");
            return Err(document.fault(start, cause));
        }
        at = start + tag.len();
    }
    Ok(())
}

pub fn parse(document: &InputLine) -> Result<roxmltree::Document<'_>> {
    check_limits(document)?;
    let options = ParsingOptions { allow_dtd: true, ..ParsingOptions::default() };
    roxmltree::Document::parse_with_options(&document.text, options).map_err(|error| {
        let at =
            offset_of(&document.text, error.pos().row as usize - 1, error.pos().col as usize - 1);
        document.fault(at, format!("expected well-formed XML: {error}"))
    })
}

/// The first element of this name within `node`.
pub fn child<'a, 'input>(node: Node<'a, 'input>, name: &str) -> Option<Node<'a, 'input>> {
    node.descendants().find(|child| child.has_tag_name(name))
}
