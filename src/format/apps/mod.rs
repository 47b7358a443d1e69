//! The files and links of particular programs.

pub mod foreign;
mod fpuzzles;
pub mod gnome;
mod hodoku;
mod killer_strings;
mod ksudoku;
pub mod link;
mod opensudoku;
pub mod saved_position;
pub mod sections;
pub mod solo;
mod sudokuwiki;
mod tutor;

use itertools::Itertools;
use roxmltree::Node;

use super::cells::{Parsed, ReadContext, RuleList, variants};
use super::input::{InputLine, InputLines, MOST_PUZZLES, ReadError, Result, quoted};
use super::structured::tree::DataNode;
use super::structured::xml::{self, child};
use super::write::Template;

/// The puzzles on this line, if some program's one-line form claims it.
pub fn read_line(line: &InputLine, context: ReadContext) -> Vec<Result<Parsed>> {
    let whole = line.whole().split(char::is_whitespace).find_map(foreign::packed).map(Err);
    let whole = whole
        .or_else(|| gnome::read_shared(line, context))
        .or_else(|| hodoku::read(line, context))
        .or_else(|| solo::read_id(line, context));
    if let Some(found) = whole {
        return vec![found];
    }
    let readers = [killer_strings::read, fpuzzles::read_links, link::read];
    let mut found = readers.into_iter().map(|read| read(line, context));
    found.find(|found| !found.is_empty()).unwrap_or_default()
}

/// The puzzle in this JSON object, if some program's keys are in it.
pub fn read_object(object: DataNode, context: ReadContext) -> Option<Result<Parsed>> {
    let refusal = || {
        let rules = object.get("rules").filter(|_| tutor::own_rules(object).is_none());
        tutor::newer_save(object)
            .or_else(|| other_rules(rules?))
            .or_else(|| object.entries().find_map(|(key, value)| variant(key, value)))
    };
    fpuzzles::read_object(object, context)
        .or_else(|| refusal().map(Err))
        .or_else(|| tutor::read(object, context))
        .or_else(|| Some(gnome::read(object, context)?.map(Parsed::from)))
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
            Parsed { layout: Template::Spaced, ..read(game, document, context)?.into() };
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

/// Refuses what stands under `rules`: any key, a name other than the classic ones, or a sentence
/// that speaks of a variant.
fn other_rules(rules: DataNode) -> Option<ReadError> {
    let is_other = |text: &&str| match text.trim() {
        sentence if sentence.contains(' ') => variants::named_in(sentence).is_some(),
        name => !variants::CLASSIC_RULES.iter().any(|rule| rule.eq_ignore_ascii_case(name)),
    };
    let name = |rule: DataNode| {
        let name = rule.get("type").or(rule.get("name")).unwrap_or(rule).source().trim_matches('"');
        rule.text().map_or(Some(name), |text| Some(text).filter(is_other)).map(quoted)
    };
    let keys = rules.entries().map(|(key, _)| quoted(key));
    let listed = rules.items().chain(rules.text().map(|_| rules)).filter_map(name);
    let mut names = keys.chain(listed).peekable();
    let first = names.peek()?;
    Some(match first.parse::<RuleList>().ok().and_then(|named| named.iter().next()) {
        Some(rule) => variants::refusal(rule.name(), rules.word()),
        None => rules.word().fault(variants::unknown(names)),
    })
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
