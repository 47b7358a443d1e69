//! The files and links of particular programs.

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
use super::input::{InputLine, InputLines, JoinedLines, Result};
use super::structured::lists::PuzzleFinder;
use super::structured::nested::{JsonContent, JsonNode};
use super::structured::xml::{self, child};
use super::write::Template;
use crate::grid::Puzzle;

/// The puzzle on this line, if some program's one-line form claims it.
pub fn read_line(line: &InputLine, context: ReadContext) -> Option<Result<Parsed>> {
    hodoku::read(line, context)
        .or_else(|| link::read(line, context))
        .or_else(|| solo::read_id(line, context))
}

/// The puzzle in this JSON object, if some program's keys are in it.
pub fn read_object<'a>(object: &'a JsonNode, search: PuzzleFinder<'a>) -> Option<Result<Puzzle>> {
    let refusal = || {
        let (variant, place) = object.entries().iter().find_map(variant)?;
        Some(Err(variants::refusal(variant, search.word(place))))
    };
    // A saved game comes first, because later versions may add fields of any name.
    tutor::read_save(object, search)
        .or_else(refusal)
        .or_else(|| tutor::read_printed(object, search))
        .or_else(|| gnome::read(object, search))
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

fn games(document: &JoinedLines, context: ReadContext) -> Result<Vec<Result<Parsed>>> {
    let tree = xml::parse(document)?;
    let root = tree.root_element();
    let read = match root.tag_name().name() {
        "opensudoku" => opensudoku::read,
        "ksudoku" => ksudoku::read,
        _ => return Err(document.fault(root.range().start, "expected <opensudoku> or <ksudoku>")),
    };
    let name = child(root, "name").and_then(|name| name.text());
    let titled = |game: Node| {
        let folder = game.parent().and_then(|folder| folder.attribute("name"));
        let reading = Parsed::from(read(game, document, context)?);
        Ok(Parsed { layout: Template::SPACED, ..reading.titled(folder.or(name)) })
    };
    let found =
        root.descendants().filter(|node| node.has_tag_name("game")).map(titled).collect_vec();
    if found.is_empty() {
        return Err(document.fault(root.range().start, "expected a <game> in here"));
    }
    Ok(found)
}

/// The variant that an entry such as `"anti_knight": true` or `"type": "killer"` asks for.
fn variant((key, value): &(String, JsonNode)) -> Option<(&'static str, &JsonNode)> {
    let is_set = match &value.content {
        JsonContent::Plain(text) => !["", "false", "null", "0"].contains(&text.as_str()),
        JsonContent::List(items) => !items.is_empty(),
        JsonContent::Map(entries) => !entries.is_empty(),
    };
    let names_type = ["type", "variant", "kind", "mode"].contains(&key.to_lowercase().as_str());
    let name = if names_type { value.text()? } else { key };
    Some((variants::named_in(name).filter(|_| is_set)?, value))
}
