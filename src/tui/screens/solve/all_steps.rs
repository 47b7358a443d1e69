//! The list of every step that is available in a position, to choose the next one from.

use std::cell::OnceCell;

use crate::budget::Cancel;
use crate::course::Lesson;
use crate::explain::{Diagram, Explanation, Filter, Prose, Role, counted, list, prose};
use crate::logic::Technique;
use crate::solve::choices::{self, Choices, Listed, Narrowing, Nets, Order, Unlocks};
use crate::solve::{Obstacle, Position};
use crate::tui::keymap::{Action, MOVE, Mode, SYMBOLS};
use crate::tui::page::{Page, Panel};
use crate::tui::screens::dialogs::{Menu, Waiting, refuse};
use crate::tui::screens::{Nav, Reply, Screen};
use crate::tui::session::Session;
use crate::tui::widgets::{ChoiceList, GridCursor};

/// The most other techniques that are named for one conclusion.
const MOST_ALSO: usize = 2;
/// A line counts the marks of a step that removes more than this.
const MOST_MARKS_NAMED: usize = 3;

/// It answers with the step that is chosen.
pub struct AllSteps {
    position: Position,
    diagram: Diagram,
    choices: Choices,
    view: ListOptions,
    lines: ChoiceList<Listed>,
    /// The current step in words, for its picture.
    told: OnceCell<Explanation>,
    cursor: GridCursor,
    /// Whether the arrows move the cursor over the grid, to pick a cell.
    picking: bool,
}

/// How the user wants the steps listed.
#[derive(Clone, Copy, Default)]
struct ListOptions {
    narrowing: Narrowing,
    order: Order,
}

/// Finds the steps of the position, and lists them over its diagram.
pub fn open(position: Position, diagram: Diagram, session: &Session) -> Nav {
    Nav::push(finding(position, diagram, Nets::AsLastResort, ListOptions::default(), session))
}

fn finding(
    position: Position,
    diagram: Diagram,
    nets: Nets,
    view: ListOptions,
    session: &Session,
) -> impl Screen + use<> {
    let asked = position.clone();
    let work = move |cancel: &Cancel| choices::available(&asked, nets, cancel);
    let backdrop = diagram.clone();
    let show = move |found: Result<Choices, Obstacle>, session: &mut Session| {
        let Ok(choices) = found else {
            session.say(match found {
                Err(Obstacle::Mistakes(_)) => "A mistake comes first. Press h to be shown where.",
                _ => "No step is available here.",
            });
            return Nav::Pop;
        };
        let mut screen = AllSteps {
            position: position.clone(),
            diagram: diagram.clone(),
            choices,
            view,
            lines: ChoiceList::default(),
            told: OnceCell::new(),
            cursor: GridCursor::first_empty(&diagram.board)
                .at(view.narrowing.cell.or(diagram.cursor)),
            picking: false,
        };
        screen.relist();
        Nav::replace(screen)
    };
    Waiting::new("Finding every step…", session, work, show).over(backdrop)
}

impl AllSteps {
    fn relist(&mut self) -> Nav {
        self.lines =
            self.choices.listed(self.view.narrowing, self.view.order).into_iter().collect();
        self.told.take();
        Nav::Stay
    }

    fn narrow_to_cursor(&mut self) -> Nav {
        self.view.narrowing.cell = Some(self.cursor.cell);
        self.relist()
    }

    fn technique_menu(&self) -> Menu {
        let mut menu = Menu::new("Steps of which technique?");
        menu.add("", "Every technique", |_| Nav::Reply(Reply::Technique(None)));
        for (technique, steps) in self.choices.techniques(self.view.narrowing) {
            let text = format!("{}: {}", technique.short_name(), counted(steps, "step"));
            menu.add(technique.level.name(), text, move |_| {
                Nav::Reply(Reply::Technique(Some(technique)))
            });
            if self.view.narrowing.technique.is_some_and(|chosen| chosen.id == technique.id) {
                menu.point_at_last();
            }
        }
        menu
    }

    /// Such as `Only Pointing, the 4s and r1c2`.
    fn narrowing_note(&self) -> Option<Prose> {
        let Narrowing { technique, digit, cell } = self.view.narrowing;
        let parts = [
            technique.map(|technique| technique.short_name().to_string()),
            digit.map(|digit| format!("the {}s", self.diagram.symbols.show(digit))),
            cell.map(|cell| cell.to_string()),
        ];
        let is_narrowed = parts.iter().any(Option::is_some);
        is_narrowed.then(|| prose!("Only " {list(parts.into_iter().flatten(), "and")} "."))
    }

    fn line(&self, listed: &Listed) -> Prose {
        let symbols = self.diagram.symbols;
        // The cells tell apart the many steps that remove the same digit.
        let mut line = Prose::from(match listed.step.conclusion.eliminated().len() {
            ..=MOST_MARKS_NAMED => listed.step.summary(symbols),
            _ => listed.step.brief(symbols),
        });
        match listed.unlocks {
            Unlocks::Digits(0) => {}
            Unlocks::Digits(digits) => line = prose!(line "; unlocks " {counted(digits, "digit")}),
            Unlocks::TheRest => line = prose!(line "; " {Role::Placed.tag("leaves only singles")}),
        }
        let is_current = self.lines.current().is_some_and(|it| std::ptr::eq(it, listed));
        if is_current && !listed.also_by.is_empty() {
            line = prose!(line ". Also by " {others(&listed.also_by)});
        }
        line
    }

    fn panel(&self) -> Panel {
        let mut panel = Panel::titled("All steps");
        panel.headline = match self.view.order {
            Order::Easiest => "easiest first",
            Order::UnlocksMost => "most unlocked first",
        }
        .into();
        panel.intro = self.narrowing_note();
        self.lines.show(&mut panel, |it| (it.step.technique.level.name().into(), self.line(it)));
        if self.lines.current().is_none() {
            let or_nets = if self.choices.withholds_nets { ", or a to try nets too" } else { "" };
            panel.add("", format!("There is no such step. Press Esc for all of them{or_nets}."));
        }
        panel
    }

    fn picture(&self, session: &Session) -> Diagram {
        let mut diagram = self.diagram.clone();
        diagram.cursor = self.view.narrowing.cell;
        diagram.overlay = session.settings.overlay;
        if let Some(digit) = self.view.narrowing.digit {
            diagram.overlay.filter = Some(Filter::Digit(digit));
        }
        let Some(Listed { step, .. }) = self.lines.current() else { return diagram };
        let told = self.told.get_or_init(|| step.explain(&diagram.board, diagram.symbols, &[]));
        diagram.showing(&told.picture)
    }
}

/// Such as `X-Chain, Turbot fish and two more`.
fn others(techniques: &[&Technique]) -> Prose {
    let named = techniques.iter().take(MOST_ALSO).map(|other| other.short_name().to_string());
    let more = techniques.len().checked_sub(MOST_ALSO).filter(|&more| more > 0);
    list(named.chain(more.map(|more| format!("{more} more"))), "and")
}

impl Screen for AllSteps {
    fn mode(&self) -> Mode {
        if self.picking { Mode::StepsAt } else { Mode::Steps }
    }

    fn page(&self, session: &Session) -> Page {
        let mut page = session.page();
        page.panel = self.panel();
        page.diagram = Some(self.picture(session));
        page.progress = self.lines.place();
        page.keys = if self.picking {
            vec![MOVE, Action::Accept, SYMBOLS, Action::Close]
        } else {
            let narrowers = [SYMBOLS, Action::Methods, Action::Switch];
            let nets = self.choices.withholds_nets.then_some(Action::All);
            [Action::Accept, Action::Forward].into_iter().chain(narrowers).chain(nets).collect()
        };
        page
    }

    fn act(&mut self, action: Action, session: &mut Session) -> Nav {
        match action {
            Action::Switch => {
                self.picking = true;
                self.narrow_to_cursor()
            }
            Action::Accept if self.picking => {
                self.picking = false;
                Nav::Stay
            }
            Action::Move(_) | Action::Point(_) if self.picking => {
                self.cursor.follow(action);
                self.narrow_to_cursor()
            }
            Action::Accept => match self.lines.current() {
                Some(listed) => Nav::Reply(Reply::Step(listed.step.clone())),
                None => Nav::Unchanged,
            },
            Action::Forward => {
                self.view.order = match self.view.order {
                    Order::Easiest => Order::UnlocksMost,
                    Order::UnlocksMost => Order::Easiest,
                };
                self.relist()
            }
            Action::Symbol(key) => {
                let typed = self.diagram.symbols.typed(key, self.diagram.board.shape());
                let digit = &mut self.view.narrowing.digit;
                *digit = typed.filter(|_| typed != *digit);
                self.relist()
            }
            Action::Methods => Nav::push(self.technique_menu()),
            Action::All if self.choices.withholds_nets => {
                let position = self.position.clone();
                let diagram = self.diagram.clone();
                Nav::replace(finding(position, diagram, Nets::Always, self.view, session))
            }
            Action::Lesson => {
                let technique = self.lines.current().map(|listed| listed.step.technique);
                Nav::Lesson(technique.map(Lesson::Technique))
            }
            Action::Close if self.narrowing_note().is_some() => {
                self.picking = false;
                self.view.narrowing = Narrowing::default();
                self.relist()
            }
            Action::Close => Nav::Pop,
            _ if self.lines.follow(action) => {
                self.told.take();
                Nav::Stay
            }
            _ => refuse(action, session),
        }
    }

    fn applies(&self, action: Action, _session: &Session) -> bool {
        action != Action::All || self.choices.withholds_nets
    }

    fn resume(&mut self, reply: Reply, _session: &mut Session) -> Nav {
        if let Reply::Technique(technique) = reply {
            self.view.narrowing.technique = technique;
            self.relist();
        }
        Nav::Stay
    }
}
