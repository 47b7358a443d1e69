//! The files and links of particular programs.

pub mod foreign;
mod gnome;
mod hodoku;
mod ksudoku;
pub mod link;
mod opensudoku;
pub mod saved_position;
pub mod sections;
pub mod solo;
mod tutor;

use itertools::Itertools;
use roxmltree::Node;

use super::cells::{Parsed, ReadContext, variants};
use super::input::{InputLine, InputLines, MOST_PUZZLES, ReadError, Result};
use super::structured::tree::DataNode;
use super::structured::xml::{self, child};
use super::write::Template;
use crate::grid::Puzzle;

/// The puzzles on this line, if some program's one-line form claims it.
pub fn read_line(line: &InputLine, context: ReadContext) -> Vec<Result<Parsed>> {
    let whole = line.whole().split(char::is_whitespace).find_map(foreign::packed).map(Err);
    match whole.or_else(|| hodoku::read(line, context)).or_else(|| solo::read_id(line, context)) {
        Some(found) => vec![found],
        None => link::read(line, context),
    }
}

/// The puzzle in this JSON object, if some program's keys are in it.
pub fn read_object(object: DataNode, context: ReadContext) -> Option<Result<Puzzle>> {
    // A saved game comes first, because later versions may add fields of any name.
    tutor::read_save(object, context)
        .or_else(|| object.entries().find_map(|(key, value)| variant(key, value)).map(Err))
        .or_else(|| tutor::read_printed(object, context))
        .or_else(|| gnome::read(object, context))
}

/// Reads the rest of the input as one document.
pub fn read_xml(
    first: InputLine,
    lines: &mut InputLines,
    context: ReadContext,
) -> Vec<Result<Parsed>> {
    let found = xml::gather(first, lines).and_then(|document| games(&document, context));
    lines.stop();
    found.unwrap_or_else(|fault| vec![Err(fault)])
}

fn games(document: &InputLine, context: ReadContext) -> Result<Vec<Result<Parsed>>> {
    if let Some(at) = document.text.find("<html") {
        return Err(document.fault(at, foreign::WEB_PAGE));
    }
    let tree = xml::parse(document)?;
    let root = tree.root_element();
    let read = match root.tag_name().name() {
        "opensudoku" | "opensudoku2" => opensudoku::read,
        "ksudoku" => ksudoku::read,
        _ => {
            let cause = "expected the XML of OpenSudoku or KSudoku, but this is another program's; \
                export the puzzle from it as text";
            return Err(document.fault(root.range().start, cause));
        }
    };
    let name = child(root, "name").and_then(|name| name.text());
    let titled = |game: Node| {
        let folder = game.parent().and_then(|folder| folder.attribute("name"));
        let mut parsed =
            Parsed { layout: Template::SPACED, ..read(game, document, context)?.into() };
        parsed.entitle(folder.or(name));
        Ok(parsed)
    };
    let games = root.descendants().filter(|node| node.has_tag_name("game"));
    let found = games.take(MOST_PUZZLES + 1).map(titled).collect_vec();
    if found.is_empty() {
        return Err(document.fault(root.range().start, "expected a <game> in here"));
    }
    Ok(document.whole().limit(found))
}

/// Refuses an entry such as `"anti_knight": true` or `"type": "killer"`.
fn variant(key: &str, value: DataNode) -> Option<ReadError> {
    let names_type = variants::TYPE_KEYS.iter().any(|name| name.eq_ignore_ascii_case(key));
    let variant = variants::named_in(if names_type { value.text()? } else { key })?;
    let is_set = match value.text() {
        Some(text) => !["", "false", "False", "null", "None", "0"].contains(&text),
        None => value.items().next().is_some() || value.entries().next().is_some(),
    };
    is_set.then(|| variants::refusal(variant, value.word()))
}
