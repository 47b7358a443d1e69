//! Having a puzzle made, by level or by technique.

use super::editor;
use crate::budget::Cancel;
use crate::explain::{Prose, counted};
use crate::format::RuleList;
use crate::generate::{self, PuzzleRequest, objection};
use crate::grid::{MAX_SIDE, Rule, Shape};
use crate::logic::{Level, Technique};
use crate::tui::screens::Nav;
use crate::tui::screens::dialogs::{Menu, StatusLine, Waiting};
use crate::tui::session::Session;

/// Offers a puzzle of the same size and kind as the open one.
pub fn menu(session: &Session) -> Menu {
    let open = session.subject.puzzle();
    levels(open.shape(), open.rules().variant().rules().collect())
}

fn levels(shape: Shape, rules: RuleList) -> Menu {
    let mut menu = Menu::new(format!("A new {}", generate::description(shape, rules)));
    for level in Level::ALL {
        let request = PuzzleRequest::for_playing(shape, rules, level);
        if request.check().is_ok() {
            menu.add(level.name(), about(level, rules), move |session| generate(request, session));
        }
    }
    menu.add("technique", "One that needs a technique of your choice…", move |_| {
        Nav::push(techniques(shape, rules))
    });
    if !rules.has(Rule::Windoku) {
        menu.add("size", "Another size…", move |_| Nav::push(sizes(rules)));
    }
    let others =
        if rules.is_empty() { "Killer, jigsaw and other kinds…" } else { "Other rules…" };
    menu.add("rules", others, move |_| Nav::push(kinds(shape, rules)));
    menu
}

/// What a level adds to the one before it.
fn about(level: Level, rules: RuleList) -> &'static str {
    match (level, rules.has(Rule::Killer)) {
        (Level::Easy, true) => "Combinations, and simple uses of the 45 rule",
        (Level::Medium, true) => "Also hidden and split cages, pairs and triples",
        (Level::Hard, true) => "Also differences, killer pairs, fish and wings",
        (Level::Extreme, true) => "Also forcing chains and nets. It is slow to make",
        (Level::Hard, false) if !rules.is_empty() => "Also fish, wings and colouring",
        _ => level.about(),
    }
}

/// Those that suit the rules, their own first.
fn techniques(shape: Shape, rules: RuleList) -> Menu {
    let mut menu = Menu::new("Which technique?");
    let own = Technique::all().iter().filter(|technique| technique.rule().is_some());
    let all = own.chain(Technique::classic());
    for technique in all.filter(|&technique| objection(shape, rules, Some(technique)).is_none()) {
        menu.add(technique.level.name(), technique.name, move |session| {
            generate(PuzzleRequest::teaching(shape, technique).under(rules), session)
        });
    }
    menu
}

fn sizes(rules: RuleList) -> Menu {
    let mut sizes = Menu::picker("Which size?");
    let shapes = (1..=MAX_SIDE).filter_map(Shape::for_jigsaw);
    for shape in shapes.filter(|&shape| objection(shape, rules, None).is_none()) {
        let about = match rules.has(Rule::Jigsaw) {
            true => format!("Regions of {} cells", shape.side()),
            false => editor::boxes(shape),
        };
        sizes.add(shape.to_string(), about, move |_| Nav::replace(levels(shape, rules)));
    }
    sizes
}

/// Each rule alone, and then each that can be added to those that are chosen.
fn kinds(shape: Shape, chosen: RuleList) -> Menu {
    const MOST_PLAYED_FIRST: [Rule; 4] =
        [Rule::Killer, Rule::Jigsaw, Rule::Diagonal, Rule::Windoku];
    let mut kinds = Menu::picker("Which rules?");
    let mut add = |label: String, about: String, rules: RuleList| {
        let shape = if objection(shape, rules, None).is_none() { shape } else { Shape::USUAL };
        kinds.add(label, about, move |_| Nav::replace(levels(shape, rules)));
    };
    add("classic".into(), "Rows, columns and boxes".into(), RuleList::default());
    for rule in MOST_PLAYED_FIRST {
        let about = match rule {
            Rule::Killer => "No givens, but cages that add up to sums",
            Rule::Jigsaw => "Irregular regions in place of the boxes",
            Rule::Diagonal => "Both long diagonals hold each digit once",
            Rule::Windoku => "So do four shaded windows of a 9×9",
        };
        add(rule.to_string(), about.into(), RuleList::default().with(rule));
    }
    for rule in MOST_PLAYED_FIRST.into_iter().filter(|&it| !chosen.is_empty() && !chosen.has(it)) {
        add(format!("+ {rule}"), format!("Together with {chosen}"), chosen.with(rule));
    }
    kinds
}

fn generate(request: PuzzleRequest, session: &mut Session) -> Nav {
    let mut random = session.host.fork_random();
    let status = StatusLine::default();
    let shown = status.clone();
    let work = move |cancel: &Cancel| {
        let report = |tries| status.set(format!("Tried {} so far.", counted(tries, "puzzle")));
        Some(request.generate(&mut random, cancel, &report))
    };
    let waiting = Waiting::new("Making a puzzle…", session, work, |made, session| match made {
        Ok(puzzle) => {
            session.open("new puzzle", puzzle);
            Nav::playing(session)
        }
        Err(error) => {
            session.say(Prose::sentences(format!("{error}.")).plain());
            Nav::Pop
        }
    });
    Nav::push(waiting.showing(shown))
}
