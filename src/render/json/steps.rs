//! Steps in JSON: a whole walkthrough, or a hint.

use itertools::Either;
use serde::Serialize;

use super::verbatim::Verbatim;
use super::{line, status_name};
use crate::explain::Explanation;
use crate::grid::{Board, CageId, Candidate, Digit, House, HouseKind, Premise, Rules, Symbols};
use crate::input::Loaded;
use crate::logic::{Step, Sum};
use crate::solve::{Claim, Ending, Mistake, Obstacle, Solutions, Walkthrough};

/// The line of `explain`.
pub fn walkthrough(loaded: &Loaded, solutions: Solutions, walk: &Walkthrough) -> String {
    line(loaded, solutions, WalkJson::new(walk, loaded.puzzle.symbols))
}

/// The line of `hint`: the steps that were found on the board, or the mistakes in their way.
pub fn hint(
    loaded: &Loaded,
    solutions: Solutions,
    board: &Board,
    found: Result<Vec<Step>, Obstacle>,
) -> String {
    let (found, wrong) = match found {
        Ok(steps) => (steps, Vec::new()),
        Err(Obstacle::Mistakes(wrong)) => (Vec::new(), wrong),
        Err(Obstacle::Ended(_)) => Default::default(),
    };
    let told = found.iter().map(|step| (step, step.explain(board, loaded.puzzle.symbols, &[])));
    let mistakes = wrong.into_iter().map(|it| MistakeJson::new(it, board.rules())).collect();
    line(loaded, solutions, HintJson { mistakes, steps: steps(told) })
}

#[derive(Serialize)]
struct HintJson {
    /// A position with mistakes has no steps.
    mistakes: Vec<MistakeJson>,
    steps: Verbatim,
}

#[derive(Serialize)]
struct MistakeJson {
    kind: &'static str,
    row: usize,
    col: usize,
    #[serde(skip_serializing_if = "Option::is_none")]
    digit: Option<usize>,
    #[serde(skip_serializing_if = "Vec::is_empty")]
    digits: Vec<usize>,
}

impl MistakeJson {
    fn new(mistake: Mistake, rules: &Rules) -> Self {
        let (kind, digits) = match mistake {
            Mistake::Claim(Claim::Entered(_)) => ("entry", Vec::new()),
            Mistake::Claim(Claim::Crossed(_)) => ("removed-mark", Vec::new()),
            Mistake::Struck(it) => {
                ("removed-combination", it.digits.iter().map(Digit::value).collect())
            }
        };
        let (cell, digit) =
            (mistake.cell(rules), mistake.claim().map(|it| it.candidate().digit.value()));
        Self { kind, row: cell.row() + 1, col: cell.col() + 1, digit, digits }
    }
}

#[derive(Serialize)]
pub struct WalkJson {
    status: &'static str,
    #[serde(skip_serializing_if = "Option::is_none")]
    contradiction: Option<Verbatim>,
    steps: Verbatim,
}

impl WalkJson {
    pub fn new(walk: &Walkthrough, symbols: Symbols) -> Self {
        let contradiction = match walk.ending {
            Some(Ending::Contradiction(broken)) => Some(premise(broken)),
            Some(Ending::WrongSum(id)) => Some(cage(id)),
            Some(Ending::Clash(clash)) => Some(premise(Premise::Cell(clash.cells[1]))),
            _ => None,
        };
        let told = |(index, step)| (step, walk.explain_in_words(index, symbols));
        Self {
            status: status_name(walk.status()),
            contradiction,
            steps: steps(walk.steps().iter().enumerate().map(told)),
        }
    }
}

/// The room that a step usually takes.
const STEP_BYTES: usize = 450;

pub fn steps<'a>(told: impl Iterator<Item = (&'a Step, Explanation)>) -> Verbatim {
    let mut json = Verbatim(Vec::with_capacity(told.size_hint().0 * STEP_BYTES));
    let mut text = String::new();
    json.array(told, |json, (step, explanation)| {
        text.clear();
        explanation.write_text(&mut text);
        json.raw(r#"{"technique":""#).raw(step.technique.id);
        json.raw(r#"","place":"#).array(step.conclusion.placed(), write_candidate);
        json.raw(r#","eliminate":"#)
            .array(step.conclusion.eliminated().iter().copied(), write_candidate);
        let premises = step.sums().map(Either::Left).chain(step.premises.iter().map(Either::Right));
        json.raw(r#","premises":"#).array(premises, |json, premise| match premise {
            Either::Left(sum) => write_sum(json, sum),
            Either::Right(&premise) => write_premise(json, premise),
        });
        json.raw(r#","assumes_unique":"#).raw(if step.technique.needs_unique() {
            "true"
        } else {
            "false"
        });
        json.raw(r#","text":"#).string(&text);
        json.raw(r#","notation":"#).string(&explanation.notation).raw("}");
    });
    json
}

pub fn premise(premise: Premise) -> Verbatim {
    let mut json = Verbatim(Vec::new());
    write_premise(&mut json, premise);
    json
}

pub fn cage(id: CageId) -> Verbatim {
    let mut json = Verbatim(Vec::new());
    write_cage(&mut json, id);
    json
}

fn write_cage(json: &mut Verbatim, id: CageId) {
    json.raw(r#"{"cage":"#).number(id.index() + 1).raw("}");
}

fn write_sum(json: &mut Verbatim, sum: &Sum) {
    match sum {
        &Sum::Cage(id) => write_cage(json, id),
        Sum::Leftover { houses, cages } => {
            json.raw(r#"{"add":"#)
                .array(houses, |json, &house| _ = open_house(json, house).raw("}"));
            json.raw(r#","subtract":"#).array(cages.iter().copied(), write_cage).raw("}");
        }
    }
}

/// Leaves the object open for a digit.
fn open_house(json: &mut Verbatim, house: House) -> &mut Verbatim {
    let kind = match house.kind {
        HouseKind::Column => "col",
        HouseKind::Region => "box",
        kind => kind.name(),
    };
    json.raw(r#"{""#).raw(kind).raw(r#"":"#).number(house.number() + 1)
}

fn write_candidate(json: &mut Verbatim, Candidate { cell, digit }: Candidate) {
    json.raw(r#"{"row":"#).number(cell.row() + 1).raw(r#","col":"#).number(cell.col() + 1);
    json.raw(r#","digit":"#).number(digit.value()).raw("}");
}

fn write_premise(json: &mut Verbatim, premise: Premise) {
    match premise {
        Premise::Cell(cell) => {
            json.raw(r#"{"row":"#).number(cell.row() + 1).raw(r#","col":"#).number(cell.col() + 1)
        }
        Premise::House(house, digit) => {
            open_house(json, house).raw(r#","digit":"#).number(digit.value())
        }
    }
    .raw("}");
}
